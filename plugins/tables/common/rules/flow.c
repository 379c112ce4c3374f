/* Throws and turns, and the whole of a game that is a plain race from "new" to "off". */

#include "tables.h"

#define OPPOSITE_FACES 7

const MalletteFamily mallette_tables_family = { "tables", N_ ("Jeux de tables"), 70 };

const MalletteSide mallette_tables_sides[] = {
  { N_ ("Blancs"), MALLETTE_WHITE },
  { N_ ("Noirs"), MALLETTE_BLACK },
};

void
mallette_tables_give_numbers (Tables *self, int first, int second)
{
  int count = 2;

  memset (self->numbers, first, sizeof self->numbers);
  self->numbers[1] = second;

  if (first == second && self->laws.doubles == TABLES_DOUBLES_FOUR_TIMES) {
    count = 4;
  } else if (tables_is_row (self)) {
    count = self->doubled[self->mover] ? 8 : 4;
    memset (self->numbers + count / 2, OPPOSITE_FACES - first, count / 2);
    self->doubled[self->mover] = TRUE;
  }

  self->n_numbers = count;
  self->left = (1u << count) - 1;
  self->landed = TABLES_OFF;
  self->thrower = self->mover;
  self->phase = TABLES_PLAYING;
  self->n_falling = 0;
  self->committed = self->from_opening = FALSE;
  memset (self->gains, 0, sizeof self->gains);
}

void
mallette_tables_throw_die (Tables *self, int face)
{
  self->falling[self->n_falling++] = face;
  if (self->n_falling == 2)
    mallette_tables_give_numbers (self, self->falling[0], face);
}

void
mallette_tables_open_die (Tables *self, int face)
{
  int each = self->laws.opening_dice, lead = 0;
  const guint8 *played;

  if (self->n_falling == 0)
    memset (self->falling, 0, sizeof self->falling);
  self->falling[self->n_falling++] = face;
  if (self->n_falling < 2 * each)
    return;

  for (int i = 0; i < each; i++)
    lead += self->falling[i] - self->falling[each + i];
  self->n_falling = 0;
  if (lead == 0)
    return;

  self->mover = lead < 0;
  played = self->falling + (each == 2 ? 2 * self->mover : 0);
  mallette_tables_give_numbers (self, played[0], played[1]);
  self->from_opening = TRUE;
}

void
mallette_tables_count_throw (Tables *self)
{
  if (++self->n_throws >= TABLES_MAX_THROWS)
    self->phase = TABLES_OVER;
}

void
mallette_tables_end_throw (Tables *self)
{
  if (!self->laws.doubles_throw_again || !tables_is_double (self))
    self->mover = !self->mover;
  self->phase = TABLES_THROWING;
  mallette_tables_count_throw (self);
}

void
mallette_tables_win_game (Tables *self, int winner, int degree, int value, int by)
{
  self->won.winner = winner;
  self->won.degree = degree;
  self->won.value = value;
  self->won.by = by;
  self->scores[winner] += value;
  self->n_games++;
}

void
mallette_tables_set_up_race (Tables *self, const TablesLaws *laws)
{
  self->laws = *laws;
  self->laws.refuge = TABLES_BAR;
  for (int seat = 0; seat < 2; seat++)
    mallette_tables_add_men (self, seat, TABLES_NEW, TABLES_N_MEN);
}

int
mallette_tables_actor (gconstpointer state)
{
  const Tables *self = state;

  switch (self->phase) {
  case TABLES_THROWING:
  case TABLES_OPENING:
    return MALLETTE_CHANCE;
  case TABLES_ANSWERING:
    return !self->mover;
  case TABLES_OVER:
    return MALLETTE_NOBODY;
  default:
    return self->mover;
  }
}

int
mallette_tables_thrower (gconstpointer state)
{
  const Tables *self = state;
  int each = self->laws.opening_dice;

  if (self->phase == TABLES_OPENING)
    return self->n_falling % each == 0 ? self->n_falling / each : MALLETTE_NOBODY;

  return self->n_falling == 0 && !self->committed ? self->mover : MALLETTE_NOBODY;
}

int
mallette_tables_list_moves (gconstpointer state, MalletteMove *moves)
{
  static const guint8 choices[TABLES_OVER][2] = {
    [TABLES_OFFERING] = { TABLES_ROLL, TABLES_DOUBLE },
    [TABLES_ANSWERING] = { TABLES_TAKE, TABLES_DROP },
    [TABLES_CHOOSING] = { TABLES_STAY, TABLES_RESTART },
  };
  const Tables *self = state;

  if (self->phase == TABLES_PLAYING)
    return mallette_tables_list_steps (self, moves);
  if (self->phase == TABLES_THROWING || self->phase == TABLES_OPENING)
    return mallette_list_die_faces (moves);

  moves[0] = choices[self->phase][0];
  moves[1] = choices[self->phase][1];

  return 2;
}

void
mallette_tables_apply_race (gpointer state, MalletteMove move)
{
  Tables *self = state;

  if (self->phase == TABLES_THROWING) {
    mallette_tables_throw_die (self, move);
    return;
  }

  if (move != TABLES_PASS)
    mallette_tables_step (self, move);

  if (self->men[self->mover][TABLES_OFF] == TABLES_N_MEN) {
    mallette_tables_win_game (self, self->mover, 1, 1, TABLES_STEP);
    self->winners = 1 << self->mover;
    self->phase = TABLES_OVER;
  } else if (move == TABLES_PASS || !self->left) {
    mallette_tables_end_throw (self);
  }
}

int
mallette_tables_score_race (gconstpointer state, int seat)
{
  return ((const Tables *) state)->men[seat][TABLES_OFF];
}

int
mallette_tables_score (gconstpointer state, int seat)
{
  return ((const Tables *) state)->scores[seat];
}

guint
mallette_tables_winners (gconstpointer state)
{
  return ((const Tables *) state)->winners;
}

gboolean
mallette_tables_is_pass (gconstpointer state, MalletteMove move)
{
  return move == TABLES_PASS;
}

/* A turn is the play of one throw. */
gboolean
mallette_tables_continues_turn (gconstpointer state)
{
  const Tables *self = state;

  return self->phase == TABLES_CHOOSING ||
         (self->phase == TABLES_PLAYING && __builtin_popcount (self->left) < self->n_numbers);
}

int
mallette_tables_count_games (gconstpointer state)
{
  return ((const Tables *) state)->n_games;
}

void
mallette_tables_write_move (gconstpointer state, MalletteMove move, char *text)
{
  static const char *const words[] = {
    [TABLES_PASS] = "pass",   [TABLES_ROLL] = "roll", [TABLES_DOUBLE] = "double",
    [TABLES_TAKE] = "take",   [TABLES_DROP] = "drop", [TABLES_CORNER] = "corner",
    [TABLES_LEAVE] = "leave", [TABLES_STAY] = "stay", [TABLES_RESTART] = "restart",
  };
  int kind = TABLES_KIND (move);

  if (kind < TABLES_STEP)
    mallette_write_word (text, "%d", kind);
  else if (kind == TABLES_STEP)
    mallette_write_word (text, "%s/%s", mallette_tables_name_place (TABLES_FROM (move)),
                         mallette_tables_name_place (TABLES_TO (move)));
  else if (kind == TABLES_CONCEDE)
    mallette_write_word (text, "concede:%d:%d", TABLES_FROM (move) + 1, TABLES_NUMBER (move));
  else
    mallette_write_word (text, "%s", words[kind]);
}
