/* Tric-trac: the stack, the corner and the points. Options: games=1|3|6|12, entry=number|count. */

#include "core/mallette-error.h"
#include "tric-trac.h"

#define PRIME_LENGTH 6

static void
lay_out (Tables *self)
{
  mallette_tables_clear (self);
  for (int seat = 0; seat < 2; seat++)
    mallette_tables_add_men (self, seat, TRIC_TRAC_STACK, TABLES_N_MEN);
  memset (self->falling, 0, sizeof self->falling);
  memset (self->gains, 0, sizeof self->gains);
  self->phase = TABLES_OPENING;
}

static void
setup (gpointer state, const MalletteSetup *setup)
{
  static const guint8 lengths[] = { 1, 3, 6, 12 };
  Tables *self = state;

  self->laws = (TablesLaws){
    .doubles_throw_again = TRUE,
    .refuge = TRIC_TRAC_STACK,
    .opening_dice = 2,
    .counted_entry = setup->options[TRIC_TRAC_OPTION_ENTRY],
    .length = lengths[setup->options[TRIC_TRAC_OPTION_GAMES]],
  };
  lay_out (self);
}

static gboolean
is_blocked (const Tables *self, int point)
{
  return point == TRIC_TRAC_FAR_CORNER || self->walls[self->mover] >> point & 1;
}

static int
list_single_steps (const Tables *self, int number, MalletteMove *moves)
{
  const guint8 *men = self->men[self->mover];
  guint32 sources = self->held[self->mover] & TABLES_POINTS_MASK;
  int n_moves = 0;

  if (men[TRIC_TRAC_STACK])
    sources &= 1u << TRIC_TRAC_STACK | 1u << self->landed;
  if (men[TRIC_TRAC_CORNER] == 2)
    sources &= ~(1u << TRIC_TRAC_CORNER);

  MALLETTE_FOR_EACH_BIT (from, sources) {
    int to = from - number + (from == TRIC_TRAC_STACK && !self->laws.counted_entry);

    if (to <= TRIC_TRAC_GOAL)
      moves[n_moves++] = TABLES_MOVE (TABLES_STEP, from, TABLES_OFF, number);
    else if (to != from && !is_blocked (self, to) && (to != TRIC_TRAC_CORNER || men[to]))
      moves[n_moves++] = TABLES_MOVE (TABLES_STEP, from, to, number);
  }

  return n_moves;
}

/* Whether the throw would bring two men to @point. */
static gboolean
brings_two (const Tables *self, int point)
{
  const guint8 *men = self->men[self->mover] + point;

  return men[self->numbers[0]] > tables_is_double (self) && men[self->numbers[1]];
}

gboolean
tric_trac_split_pair (const Tables *self, MalletteMove move, MalletteMove steps[2])
{
  const guint8 *men = self->men[self->mover];
  int aim = brings_two (self, TRIC_TRAC_CORNER) ? TRIC_TRAC_CORNER : TRIC_TRAC_FAR_CORNER;

  for (int i = 0; i < 2; i++) {
    int number = self->numbers[i];

    steps[i] = move == TABLES_CORNER
                 ? TABLES_MOVE (TABLES_STEP, aim + number, TRIC_TRAC_CORNER, number)
                 : TABLES_MOVE (TABLES_STEP, TRIC_TRAC_CORNER, TRIC_TRAC_CORNER - number, number);
  }

  if (self->left != 3 || men[TRIC_TRAC_STACK])
    return FALSE;
  if (move == TABLES_LEAVE)
    return men[TRIC_TRAC_CORNER] == 2 && !is_blocked (self, TABLES_TO (steps[0])) &&
           !is_blocked (self, TABLES_TO (steps[1]));

  return !men[TRIC_TRAC_CORNER] && brings_two (self, aim) &&
         (aim == TRIC_TRAC_CORNER || !self->men[!self->mover][TRIC_TRAC_CORNER]);
}

static gboolean
uses_all (const Tables *self, MalletteMove step)
{
  MalletteMove moves[TABLES_MAX_STEPS];
  Tables next = *self;

  mallette_tables_step (&next, step);

  return !next.left || next.men[next.mover][TABLES_OFF] == TABLES_N_MEN ||
         list_single_steps (&next, next.numbers[next.left - 1], moves) > 0;
}

static int
list_moves (gconstpointer state, MalletteMove *moves)
{
  const Tables *self = state;
  MalletteMove steps[2][TABLES_MAX_STEPS], pair[2];
  int numbers[2], n_steps[2] = { 0 }, n_moves = 0, side;

  if (self->phase != TABLES_PLAYING)
    return mallette_tables_list_moves (self, moves);

  for (int i = mallette_tables_list_numbers (self, numbers); i-- > 0;) {
    n_steps[i] = list_single_steps (self, numbers[i], steps[i]);
    for (int j = 0; j < n_steps[i]; j++) {
      if (uses_all (self, steps[i][j]))
        moves[n_moves++] = steps[i][j];
    }
  }

  for (MalletteMove move = TABLES_CORNER; move <= TABLES_LEAVE; move++) {
    if (tric_trac_split_pair (self, move, pair))
      moves[n_moves++] = move;
  }

  if (n_moves > 0)
    return n_moves;

  /* Only one number can be used: the higher, if it has a step. */
  side = n_steps[1] > 0;
  moves[0] = TABLES_PASS;
  memcpy (moves, steps[side], n_steps[side] * sizeof *moves);

  return MAX (n_steps[side], 1);
}

static void
gain (Tables *self, TablesGain kind, int points)
{
  self->gains[kind] += points;
  self->points[self->mover] += points;
}

/* Ends the game if the mover has the points. */
static gboolean
try_to_win (Tables *self)
{
  int behind = self->points[!self->mover];
  int degree = 1 + (behind <= 6) + (behind <= 2) + (behind == 0);

  if (self->points[self->mover] < TRIC_TRAC_GAME)
    return FALSE;

  mallette_tables_win_game (self, self->mover, degree, degree, TABLES_STEP);
  self->phase = self->n_games == self->laws.length ? TABLES_OVER : TABLES_CHOOSING;
  if (self->phase == TABLES_OVER && self->scores[0] != self->scores[1])
    self->winners = 1 << (self->scores[1] > self->scores[0]);

  return TRUE;
}

static gboolean
has_prime (const Tables *self)
{
  for (int i = 0; i < PRIME_LENGTH; i++) {
    if (self->men[self->mover][TRIC_TRAC_CORNER + i] < 2)
      return FALSE;
  }

  return TRUE;
}

static void
end_throw (Tables *self)
{
  if (!self->gains[TABLES_GAIN_PRIME] && has_prime (self))
    gain (self, TABLES_GAIN_PRIME, TRIC_TRAC_PRIME_POINTS);
  if (!try_to_win (self))
    mallette_tables_end_throw (self);
}

static void
play (Tables *self, const MalletteMove *steps, int n_steps)
{
  for (int i = 0; i < n_steps; i++) {
    gain (self, TABLES_GAIN_HIT, mallette_tables_step (self, steps[i]));
    gain (self, TABLES_GAIN_OFF, TABLES_TO (steps[i]) == TABLES_OFF);
  }

  if (self->men[self->mover][TABLES_OFF] == TABLES_N_MEN) {
    mallette_tables_add_men (self, self->mover, TABLES_OFF, -TABLES_N_MEN);
    mallette_tables_add_men (self, self->mover, TRIC_TRAC_STACK, TABLES_N_MEN);
    self->left = 0;
  }

  if (!try_to_win (self) && !self->left)
    end_throw (self);
}

static void
stay (Tables *self)
{
  self->points[self->mover] -= TRIC_TRAC_GAME;
  self->points[!self->mover] = 0;
  self->phase = TABLES_PLAYING;
  if (!self->left || self->gains[TABLES_GAIN_PRIME])
    end_throw (self);
}

static void
apply (gpointer state, MalletteMove move)
{
  Tables *self = state;
  MalletteMove pair[2];

  switch (TABLES_KIND (move)) {
  case TABLES_STEP:
    play (self, &move, 1);
    break;
  case TABLES_CORNER:
  case TABLES_LEAVE:
    tric_trac_split_pair (self, move, pair);
    play (self, pair, 2);
    break;
  case TABLES_PASS:
    end_throw (self);
    break;
  case TABLES_STAY:
    stay (self);
    break;
  case TABLES_RESTART:
    lay_out (self);
    mallette_tables_count_throw (self);
    break;
  default:
    if (self->phase == TABLES_OPENING)
      mallette_tables_open_die (self, move);
    else
      mallette_tables_throw_die (self, move);
  }
}

static void
write_move (gconstpointer state, MalletteMove move, char *text)
{
  if (TABLES_KIND (move) == TABLES_STEP && TABLES_TO (move) == TABLES_OFF)
    mallette_write_word (text, "%d/off:%d", TABLES_FROM (move), TABLES_NUMBER (move));
  else
    mallette_tables_write_move (state, move, text);
}

static gboolean
read_position (gpointer state, const char *text, GError **error)
{
  const Tables *self = state;

  if (!mallette_tables_read_position (state, text, error))
    return FALSE;

  for (int seat = 0; seat < 2; seat++) {
    const guint8 *men = self->men[seat];

    if (men[TRIC_TRAC_GOAL] || men[TRIC_TRAC_FAR_CORNER] || men[TRIC_TRAC_CORNER] == 1)
      return mallette_fail (error, MALLETTE_ERROR_MALFORMED,
                            _ ("Position impossible : un pion est seul dans son coin, ou sur le "
                               "coin ou le talon adverse."));
  }

  return TRUE;
}

const MalletteRules tric_trac_rules = {
  TABLES_SHARED_RULES,
  .setup = setup,
  .list_moves = list_moves,
  .apply = apply,
  .score = mallette_tables_score,
  .write_move = write_move,
  .describe = tric_trac_describe,
  .explain_result = tric_trac_explain_result,
  .standing = tric_trac_standing,
  .refusal = tric_trac_refusal,
  .reason = tric_trac_reason,
  .read_position = read_position,
  .write_position = mallette_tables_write_position,
  .deal = mallette_tables_count_games,
};
