#include "dice.h"

int
mallette_dice_total (const MalletteDice *self)
{
  int total = 0;

  for (int i = 0; i < self->n_faces; i++)
    total += self->faces[i];

  return total;
}

int
mallette_dice_count_face (const MalletteDice *self, int face)
{
  int count = 0;

  for (int i = 0; i < self->n_faces; i++)
    count += self->faces[i] == face;

  return count;
}

int
mallette_dice_gain (const MalletteDice *self)
{
  return self->scores[self->thrower] - self->previous;
}

guint
mallette_dice_all_seats (const MalletteDice *self)
{
  return (1u << self->n_seats) - 1;
}

int
mallette_dice_active_seat (const MalletteDice *self)
{
  return self->play_off.seats ? g_bit_nth_lsf (self->play_off.waiting, -1) : self->seat;
}

gboolean
mallette_dice_next_turn (MalletteDice *self)
{
  self->phase = MALLETTE_DICE_THROW;
  self->n_throws = 0;
  self->seat = (self->seat + 1) % self->n_seats;
  self->round += self->seat == 0;

  return self->seat == 0;
}

void
mallette_dice_next_turn_of (MalletteDice *self, int n_rounds)
{
  if (mallette_dice_next_turn (self) && self->round == n_rounds)
    mallette_dice_pick (
      self, mallette_dice_find_best (self->scores, mallette_dice_all_seats (self), FALSE), FALSE);
}

void
mallette_dice_throw_on (MalletteDice *self)
{
  self->phase = MALLETTE_DICE_THROW_ON;
}

void
mallette_dice_ask (gpointer state)
{
  ((MalletteDice *) state)->phase = MALLETTE_DICE_CHOOSE;
}

guint
mallette_dice_find_best (const int *values, guint seats, gboolean lowest)
{
  int best = G_MININT;
  guint found = 0;

  MALLETTE_FOR_EACH_BIT (seat, seats) {
    int value = lowest ? -values[seat] : values[seat];

    if (value > best)
      found = 0;
    if (value >= best) {
      best = value;
      found |= 1u << seat;
    }
  }

  return found;
}

void
mallette_dice_pick (MalletteDice *self, guint seats, gboolean lowest)
{
  self->phase = MALLETTE_DICE_THROW;
  self->play_off.seats = self->play_off.waiting = seats;
  self->play_off.lowest = lowest;
}

void
mallette_dice_win (MalletteDice *self, int seat)
{
  self->phase = MALLETTE_DICE_OVER;
  self->winners = 1u << seat;
  self->decider = seat;
}

void
mallette_dice_lose (MalletteDice *self, int seat)
{
  mallette_dice_win (self, seat);
  self->winners ^= mallette_dice_all_seats (self);
}

void
mallette_dice_setup (const MalletteDiceVariant *variant, gpointer state, const MalletteSetup *setup)
{
  MalletteDice *self = state;

  self->n_seats = setup->n_seats;
  self->n_dice = variant->n_dice;
  self->picked = MALLETTE_NOBODY;
  if (variant->start)
    variant->start (state, setup);
}

int
mallette_dice_actor (gconstpointer state)
{
  const MalletteDice *self = state;

  switch (self->phase) {
  case MALLETTE_DICE_CHOOSE:
    return self->seat;
  case MALLETTE_DICE_OPEN:
    return MALLETTE_OPEN;
  case MALLETTE_DICE_OVER:
    return MALLETTE_NOBODY;
  default:
    return MALLETTE_CHANCE;
  }
}

int
mallette_dice_thrower (gconstpointer state)
{
  const MalletteDice *self = state;

  return self->phase == MALLETTE_DICE_THROW && self->n_fallen == 0
           ? mallette_dice_active_seat (self)
           : MALLETTE_NOBODY;
}

gboolean
mallette_dice_continues_turn (gconstpointer state)
{
  const MalletteDice *self = state;

  return self->phase == MALLETTE_DICE_CHOOSE && self->n_throws > 1;
}

int
mallette_dice_list_moves (const MalletteDiceVariant *variant,
                          gconstpointer state,
                          MalletteMove *moves)
{
  return mallette_dice_actor (state) == MALLETTE_CHANCE ? mallette_list_die_faces (moves)
                                                        : variant->list_choices (state, moves);
}

static void
count_play_off (MalletteDice *self, int value)
{
  MalletteDicePlayOff *play_off = &self->play_off;

  play_off->values[self->thrower] = value;
  play_off->waiting &= ~(1u << self->thrower);
  play_off->thrown = play_off->seats & ~play_off->waiting;
  if (!play_off->waiting)
    mallette_dice_pick (
      self, mallette_dice_find_best (play_off->values, play_off->seats, play_off->lowest),
      play_off->lowest);
}

static void
drop_die (const MalletteDiceVariant *variant, MalletteDice *self, int face)
{
  self->falling[self->n_fallen++] = face;
  if (self->n_fallen < self->n_dice)
    return;

  memcpy (self->faces, self->falling, sizeof self->faces);
  memset (self->falling, 0, sizeof self->falling);
  self->n_faces = self->n_fallen;
  self->n_fallen = 0;
  self->thrower = mallette_dice_active_seat (self);
  self->previous = self->scores[self->thrower];
  self->phase = MALLETTE_DICE_THROW;

  if (self->play_off.seats) {
    count_play_off (self, variant->rate ? variant->rate (self) : mallette_dice_total (self));
  } else {
    self->play_off.thrown = 0;
    self->n_throws++;
    variant->count (self);
  }
}

void
mallette_dice_apply (const MalletteDiceVariant *variant, gpointer state, MalletteMove move)
{
  MalletteDice *self = state;

  self->picked = MALLETTE_NOBODY;
  if (mallette_dice_actor (state) == MALLETTE_CHANCE)
    drop_die (variant, self, move);
  else
    variant->choose (state, move);

  /* One pick may lead to another: the last round's winner, then the game's. */
  while (__builtin_popcount (self->play_off.seats) == 1) {
    int seat = g_bit_nth_lsf (self->play_off.seats, -1);

    self->play_off.seats = self->play_off.waiting = 0;
    if (self->picked < 0)
      self->picked = seat;
    if (variant->pick)
      variant->pick (state, seat);
    else
      mallette_dice_win (self, seat);
  }
}

int
mallette_dice_score (gconstpointer state, int seat)
{
  return ((const MalletteDice *) state)->scores[seat];
}

guint
mallette_dice_winners (gconstpointer state)
{
  return ((const MalletteDice *) state)->winners;
}

void
mallette_dice_write_move (const MalletteDiceVariant *variant,
                          gconstpointer state,
                          MalletteMove move,
                          char *text)
{
  if (mallette_dice_actor (state) == MALLETTE_CHANCE)
    mallette_write_word (text, "%d", (int) move);
  else
    variant->write_choice (state, move, text);
}
