/* Backgammon: the opening throw, the cube and the match, round the family's steps.
 * Options: rules=booklet|standard, match=single|1..25, cube=on|off. */

#include "backgammon.h"

#define MOST_CONCEDED (BACKGAMMON_TRIPLE * BACKGAMMON_HIGHEST_CUBE)

static void
lay_out (Tables *self)
{
  static const guint8 start[TABLES_N_POINTS + 1] = { [24] = 2, [13] = 5, [8] = 3, [6] = 5 };

  mallette_tables_clear (self);
  for (int point = 1; point <= TABLES_N_POINTS; point++) {
    for (int seat = 0; seat < 2 && start[point]; seat++)
      mallette_tables_add_men (self, seat, point, start[point]);
  }
  self->cube = 1;
  self->cube_owner = -1;
  self->won.value = 0;
}

static void
setup (gpointer state, const MalletteSetup *setup)
{
  gboolean booklet = setup->options[BACKGAMMON_OPTION_RULES] == 0;
  Tables *self = state;

  self->laws = (TablesLaws){
    .doubles = TABLES_DOUBLES_FOUR_TIMES,
    .refuge = TABLES_BAR,
    .opening_dice = 1,
    .copied_throw = booklet,
    .higher_enters = booklet,
    .exact_off = booklet,
    .free_at_home = booklet,
    .has_crawford = !booklet,
    .has_cube = setup->options[BACKGAMMON_OPTION_CUBE] == 0,
    .length = setup->options[BACKGAMMON_OPTION_MATCH],
  };
  self->phase = TABLES_OPENING;
  lay_out (self);
}

static void
setup_earlier (gpointer state, const MalletteSetup *settings, int rules_version)
{
  setup (state, settings);
  ((Tables *) state)->laws.ignores_match_id = TRUE;
}

gboolean
backgammon_may_double (const Tables *self, int seat)
{
  return self->laws.has_cube && self->cube < BACKGAMMON_HIGHEST_CUBE && self->cube_owner != !seat &&
         (!self->laws.length || self->scores[seat] + self->cube < self->laws.length) &&
         self->crawford != TABLES_IN_CRAWFORD;
}

static void
offer_cube (Tables *self)
{
  if (self->phase == TABLES_THROWING && backgammon_may_double (self, self->mover))
    self->phase = TABLES_OFFERING;
}

static int
find_degree (const Tables *self, int loser)
{
  if (self->men[loser][TABLES_OFF] || (self->laws.jacoby && self->cube == 1))
    return BACKGAMMON_SINGLE;

  return self->held[loser] >> TABLES_FAR_QUARTER ? BACKGAMMON_TRIPLE : BACKGAMMON_GAMMON;
}

static void
win (Tables *self, int winner, int degree, int value, int by)
{
  mallette_tables_win_game (self, winner, degree, value, by);
  self->n_falling = 0;
  self->committed = FALSE;

  if (self->scores[winner] >= self->laws.length) {
    self->winners = 1 << winner;
    self->phase = TABLES_OVER;
    return;
  }

  self->phase = TABLES_OPENING;
  if (self->crawford == TABLES_IN_CRAWFORD)
    self->crawford = TABLES_AFTER_CRAWFORD;
  else if (self->laws.has_crawford && self->crawford == TABLES_BEFORE_CRAWFORD &&
           self->scores[winner] == self->laws.length - 1)
    self->crawford = TABLES_IN_CRAWFORD;
}

static void
play (Tables *self, MalletteMove move)
{
  if (move != TABLES_PASS)
    mallette_tables_step (self, move);

  if (self->men[self->mover][TABLES_OFF] == TABLES_N_MEN) {
    int degree = find_degree (self, !self->mover);

    win (self, self->mover, degree, degree * self->cube, TABLES_STEP);
    mallette_tables_count_throw (self);
  } else if (move == TABLES_PASS || !self->left) {
    mallette_tables_end_throw (self);
    if (self->from_opening && self->laws.copied_throw && self->phase != TABLES_OVER)
      mallette_tables_give_numbers (self, self->numbers[0], self->numbers[1]);
    offer_cube (self);
  }
}

static void
apply (gpointer state, MalletteMove move)
{
  Tables *self = state;

  if (self->won.value)
    lay_out (self);

  switch (TABLES_KIND (move)) {
  case TABLES_STEP:
  case TABLES_PASS:
    play (self, move);
    break;
  case TABLES_ROLL:
    self->committed = TRUE;
    self->phase = TABLES_THROWING;
    break;
  case TABLES_DOUBLE:
    self->phase = TABLES_ANSWERING;
    break;
  case TABLES_TAKE:
    self->cube *= 2;
    self->cube_owner = !self->mover;
    self->phase = TABLES_THROWING;
    break;
  case TABLES_DROP:
    win (self, self->mover, BACKGAMMON_SINGLE, self->cube, TABLES_DROP);
    break;
  case TABLES_CONCEDE:
    win (self, !TABLES_FROM (move), BACKGAMMON_SINGLE, TABLES_NUMBER (move), TABLES_CONCEDE);
    break;
  default:
    if (self->phase == TABLES_OPENING)
      mallette_tables_open_die (self, move);
    else
      mallette_tables_throw_die (self, move);
  }
}

static gboolean
read_unlisted_move (gconstpointer state, const char *text, MalletteMove *move)
{
  g_auto (GStrv) parts = g_strsplit (text, ":", 3);
  guint64 seat, points;

  if (g_strv_length (parts) != 3 || !g_str_equal (parts[0], "concede") ||
      !g_ascii_string_to_unsigned (parts[1], 10, 1, 2, &seat, NULL) ||
      !g_ascii_string_to_unsigned (parts[2], 10, 1, MOST_CONCEDED, &points, NULL))
    return FALSE;

  *move = TABLES_MOVE (TABLES_CONCEDE, seat - 1, 0, points);

  return TRUE;
}

/* What a record means by a resignation that gives no points. */
static MalletteMove
concede (gconstpointer state, int seat)
{
  const Tables *self = state;
  int degree = self->men[!seat][TABLES_OFF] ? find_degree (self, seat) : BACKGAMMON_SINGLE;

  return TABLES_MOVE (TABLES_CONCEDE, seat, 0, self->won.value ? 1 : degree * self->cube);
}

/* The most that @loser could still lose by. */
static int
find_worst_degree (const Tables *self, int loser)
{
  int degree = find_degree (self, loser);

  if (self->won.value || self->phase == TABLES_OPENING ||
      (self->phase == TABLES_ANSWERING && self->mover != loser))
    return BACKGAMMON_SINGLE;

  /* Until the two sides have passed each other, a hit can send a checker back. */
  return degree == BACKGAMMON_GAMMON && !mallette_tables_is_race (self) ? BACKGAMMON_TRIPLE
                                                                        : degree;
}

static int
list_concessions (gconstpointer state, int seat, MalletteConcession *concessions)
{
  const Tables *self = state;
  int worst = find_worst_degree (self, seat), count = 0;
  gboolean is_last = FALSE;

  while (!is_last) {
    int points = ++count * (self->won.value ? 1 : self->cube);

    is_last = count == worst ||
              (self->laws.length && self->scores[!seat] + points >= self->laws.length);
    concessions[count - 1] =
      (MalletteConcession){ TABLES_MOVE (TABLES_CONCEDE, seat, 0, points), points,
                            is_last || backgammon_is_ample (self, !seat, points) };
  }

  return count;
}

static gboolean
read_gnubg_id (Tables *self, const char *text, GError **error)
{
  g_autoptr (GError) refusal = NULL;
  g_autofree char *xgid = self->laws.ignores_match_id
                            ? NULL
                            : backgammon_convert_gnubg_id (text, &refusal);

  if (refusal) {
    g_propagate_error (error, g_steal_pointer (&refusal));
    return FALSE;
  }

  return xgid ? backgammon_read_xgid (self, xgid, error)
              : backgammon_read_position_id (self, text, error);
}

static gboolean
read_position (gpointer state, const char *text, GError **error)
{
  gboolean is_read;

  if (strstr (text, BACKGAMMON_XGID_LABEL))
    is_read = backgammon_read_xgid (state, text, error);
  /* An id may hold a slash too, but never beside a space. */
  else if (strstr (text, " / "))
    is_read = mallette_tables_read_position (state, text, error);
  else
    is_read = read_gnubg_id (state, text, error);

  if (is_read)
    offer_cube (state);

  return is_read;
}

const MalletteRules backgammon_rules = {
  TABLES_SHARED_RULES,
  .setup = setup,
  .setup_earlier = setup_earlier,
  .list_moves = mallette_tables_list_moves,
  .apply = apply,
  .score = mallette_tables_score,
  .write_move = mallette_tables_write_move,
  .describe = backgammon_describe,
  .explain_result = backgammon_explain_result,
  .standing = backgammon_standing,
  .refusal = mallette_tables_refusal,
  .reason = backgammon_reason,
  .notate_turn = backgammon_notate_turn,
  .read_position = read_position,
  .write_position = backgammon_write_position_id,
  .read_unlisted_move = read_unlisted_move,
  .concede = concede,
  .list_concessions = list_concessions,
  .deal = mallette_tables_count_games,
};
