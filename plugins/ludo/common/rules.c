/* The rules that the booklet's seven games of petits chevaux share. Option: horses. */

#include "ludo.h"

#define MAX_ROUNDS 500
#define TRIES 3
#define USUAL_LUCK 30

const MalletteFamily mallette_ludo_family = { "ludo", N_ ("Petits chevaux"), 20 };
const MalletteOption mallette_ludo_options[] = { LUDO_HORSES_OPTION, { NULL } };

guint
mallette_ludo_allies (const MalletteLudo *self, int seat)
{
  guint pawns = 0;

  for (int ally = seat % self->n_teams; ally < self->n_seats; ally += self->n_teams)
    pawns |= LUDO_PAWNS_OF (self, ally);

  return pawns;
}

guint
mallette_ludo_occupants (const MalletteLudo *self, int pawn, int progress)
{
  guint pawns = 0;

  if (progress < LUDO_RING)
    return self->on_square[mallette_ludo_square (self, pawn, progress)];

  MALLETTE_FOR_EACH_BIT (other, LUDO_PAWNS_OF (self, LUDO_SEAT_OF (pawn)))
    pawns |= (guint) (self->place[other] == progress) << other;

  return pawns;
}

int
mallette_ludo_count_settled (const MalletteLudo *self, int seat)
{
  int count = 0;

  while (mallette_ludo_occupants (self, seat * LUDO_PAWNS_EACH, LUDO_DEEPEST - count))
    count++;

  return count;
}

int
mallette_ludo_origin (const MalletteLudo *self, int pawn)
{
  int place = self->place[pawn], colour = mallette_ludo_colour (self, LUDO_SEAT_OF (pawn));

  if (!LUDO_IN_MEADOW (place))
    return place;

  return (place - LUDO_MEADOW (colour) + LUDO_N_COLOURS) % LUDO_N_COLOURS * LUDO_QUARTER - 1;
}

gboolean
mallette_ludo_has_twin (const MalletteLudo *self, int pawn)
{
  for (int other = pawn - pawn % LUDO_PAWNS_EACH; other < pawn; other++) {
    if (self->place[other] == self->place[pawn] && self->coins[other] == self->coins[pawn])
      return TRUE;
  }

  return FALSE;
}

gboolean
mallette_ludo_is_barred (const MalletteLudo *self, int pawn, int progress)
{
  guint pawns = mallette_ludo_occupants (self, pawn, progress);

  return mallette_ludo_is_pair (pawns) &&
         (self->walls || pawns & ~LUDO_PAWNS_OF (self, LUDO_SEAT_OF (pawn)));
}

MalletteLudoObstacle
mallette_ludo_find_obstacle (const MalletteLudo *self, int pawn, int to)
{
  if (to > LUDO_DEEPEST)
    return LUDO_OVERSHOOT;

  for (int progress = mallette_ludo_origin (self, pawn) + 1; progress < MIN (to, LUDO_RING);
       progress++) {
    if (mallette_ludo_is_barred (self, pawn, progress))
      return LUDO_BARRAGE;
  }

  if (to < LUDO_RING)
    return mallette_ludo_is_pair (mallette_ludo_occupants (self, pawn, to)) ? LUDO_BARRAGE
                                                                            : LUDO_CLEAR;
  if (mallette_ludo_occupants (self, pawn, to))
    return LUDO_TAKEN;
  if (LUDO_IN_HOUSE (self->place[pawn]) && !self->open_house &&
      to != LUDO_DEEPEST - mallette_ludo_count_settled (self, LUDO_SEAT_OF (pawn)))
    return LUDO_NOT_DEEPEST;

  return LUDO_CLEAR;
}

guint
mallette_ludo_victim (const MalletteLudo *self, int pawn, int to)
{
  return mallette_ludo_occupants (self, pawn, to) &
         ~mallette_ludo_allies (self, LUDO_SEAT_OF (pawn));
}

int
mallette_ludo_list_pawn (const MalletteLudo *self, int pawn, int pips, MalletteMove *moves)
{
  gboolean enters = LUDO_IN_MEADOW (self->place[pawn]);
  int to = mallette_ludo_origin (self, pawn) + (enters ? 1 : pips);

  if ((enters && pips != LUDO_ENTRY_THROW) || mallette_ludo_has_twin (self, pawn) ||
      mallette_ludo_find_obstacle (self, pawn, to))
    return 0;

  *moves = LUDO_MOVE (LUDO_FORWARD, pawn, to);
  return 1;
}

int
mallette_ludo_list_pawns (const MalletteLudo *self, int pips, MalletteMove *moves)
{
  int n_moves = 0;

  MALLETTE_FOR_EACH_BIT (pawn, LUDO_PAWNS_OF (self, self->mover))
    n_moves += mallette_ludo_list_pawn (self, pawn, pips, moves + n_moves);

  return n_moves;
}

int
mallette_ludo_or_pass (MalletteMove *moves, int n_moves)
{
  if (n_moves == 0)
    moves[n_moves++] = LUDO_PASS;

  return n_moves;
}

void
mallette_ludo_put (MalletteLudo *self, int pawn, int place)
{
  if (self->place[pawn] < LUDO_RING)
    self->on_square[mallette_ludo_square (self, pawn, self->place[pawn])] &= ~(1u << pawn);
  if (place < LUDO_RING)
    self->on_square[mallette_ludo_square (self, pawn, place)] |= 1u << pawn;
  self->place[pawn] = place;
}

void
mallette_ludo_send_back (MalletteLudo *self, guint pawns)
{
  MALLETTE_FOR_EACH_BIT (pawn, pawns)
    mallette_ludo_put (self, pawn, LUDO_MEADOW (mallette_ludo_colour (self, LUDO_SEAT_OF (pawn))));
}

static gboolean
awaits_second_die (const MalletteLudo *self)
{
  return self->n_dice == 2 && self->dice[0] && !self->dice[1];
}

static gboolean
has_none_in_play (const MalletteLudo *self)
{
  int waiting = 0;

  MALLETTE_FOR_EACH_BIT (pawn, LUDO_PAWNS_OF (self, self->mover))
    waiting += LUDO_IN_MEADOW (self->place[pawn]);

  return waiting + mallette_ludo_count_settled (self, self->mover) == self->n_horses;
}

void
mallette_ludo_throw (MalletteLudo *self, int face)
{
  if (self->has_tries && self->throws == 0 && has_none_in_play (self))
    self->tries = TRIES;
  self->tries = face == LUDO_ENTRY_THROW ? 0 : MAX (self->tries - 1, 0);

  self->moved = self->captured = self->punished = 0;
  if (awaits_second_die (self)) {
    self->dice[1] = face;
  } else {
    self->dice[0] = face;
    self->dice[1] = 0;
    self->throws = MIN (self->throws + 1, G_MAXUINT8);
  }

  if (!awaits_second_die (self))
    self->unused = (1 << self->n_dice) - 1;
}

void
mallette_ludo_move (MalletteLudo *self, MalletteMove move)
{
  self->moved = self->captured = self->punished = 0;
  if (move == LUDO_PASS)
    return;

  self->moved = 1u << LUDO_PAWN (move);
  self->captured = mallette_ludo_victim (self, LUDO_PAWN (move), LUDO_TO (move));
  mallette_ludo_send_back (self, self->captured);
  mallette_ludo_put (self, LUDO_PAWN (move), LUDO_TO (move));
}

static gboolean
has_finished (const MalletteLudo *self, int seat)
{
  return mallette_ludo_count_settled (self, seat) == self->n_horses;
}

void
mallette_ludo_conclude (MalletteLudo *self, gboolean again)
{
  self->unused = 0;
  if (has_finished (self, self->mover)) {
    self->over = has_finished (self, (self->mover + self->n_teams) % self->n_seats);
    again = FALSE;
  }
  if (self->over || again)
    return;

  self->throws = self->tries = 0;
  do {
    self->mover = (self->mover + 1) % self->n_seats;
    self->rounds += self->mover == 0;
  } while (has_finished (self, self->mover));
  self->over = self->rounds >= MAX_ROUNDS;
}

guint
mallette_ludo_leader (const MalletteLudo *self, guint pawns)
{
  int best = -1;
  guint leader = 0;

  MALLETTE_FOR_EACH_BIT (pawn, pawns & LUDO_PAWNS_OF (self, self->mover)) {
    if (self->place[pawn] < LUDO_RING && self->place[pawn] > best) {
      best = self->place[pawn];
      leader = 1u << pawn;
    }
  }

  return leader;
}

void
mallette_ludo_setup (gpointer state, const MalletteSetup *setup)
{
  MalletteLudo *self = state;

  self->n_seats = self->n_teams = setup->n_seats;
  self->n_dice = 1;
  self->luck = USUAL_LUCK;
  self->n_horses = mallette_ludo_count_horses (setup);
  for (int seat = 0; seat < self->n_seats; seat++)
    self->herd |= ((1u << self->n_horses) - 1) << LUDO_PAWNS_EACH * seat;
  mallette_ludo_send_back (self, (1u << LUDO_PAWNS_EACH * self->n_seats) - 1);
}

int
mallette_ludo_actor (gconstpointer state)
{
  const MalletteLudo *self = state;

  return self->over ? MALLETTE_NOBODY : self->unused ? self->mover : MALLETTE_CHANCE;
}

int
mallette_ludo_thrower (gconstpointer state)
{
  const MalletteLudo *self = state;

  return awaits_second_die (self) ? MALLETTE_NOBODY : self->mover;
}

gboolean
mallette_ludo_is_pass (gconstpointer state, MalletteMove move)
{
  return move == LUDO_PASS;
}

int
mallette_ludo_list_moves (gconstpointer state, MalletteMove *moves)
{
  const MalletteLudo *self = state;

  if (!self->unused)
    return mallette_list_die_faces (moves);

  return mallette_ludo_or_pass (moves, mallette_ludo_list_pawns (self, self->dice[0], moves));
}

void
mallette_ludo_apply (gpointer state, MalletteMove move)
{
  MalletteLudo *self = state;

  if (!self->unused) {
    mallette_ludo_throw (self, move);
    return;
  }

  mallette_ludo_move (self, move);
  mallette_ludo_conclude (self, self->dice[0] == LUDO_ENTRY_THROW || self->tries > 0);
}

int
mallette_ludo_score (gconstpointer state, int seat)
{
  const MalletteLudo *self = state;
  int score = 0;

  for (int ally = seat % self->n_teams; ally < self->n_seats; ally += self->n_teams)
    score += mallette_ludo_count_settled (self, ally);

  return score;
}
