#include "transcript.h"

#define MOST_TAGS 100
#define MOST_QUOTED 60
#define MOST_POINTS (BACKGAMMON_TRIPLE * BACKGAMMON_HIGHEST_CUBE)

gboolean
transcript_init (Transcript *self, MalletteImport *import, GError **error)
{
  *self = (Transcript){ import, import->find_game (import, "backgammon", error) };
  self->tags = self->game ? g_ptr_array_new_with_free_func (g_free) : NULL;

  return self->game != NULL;
}

void
transcript_finish (Transcript *self)
{
  transcript_close (self);
  g_ptr_array_unref (self->tags);
  g_free (self->names[0]);
  g_free (self->names[1]);
}

void
transcript_add_tag (Transcript *self, const char *name, const char *value)
{
  if (self->tags->len < 2 * MOST_TAGS) {
    g_ptr_array_add (self->tags, g_strdup (name));
    g_ptr_array_add (self->tags, g_strdup (value));
  }
}

gboolean
transcript_fail (Transcript *self, MalletteError code, const char *format, ...)
{
  g_autofree char *cause = NULL;
  va_list args;

  if (self->error)
    return FALSE;

  va_start (args, format);
  cause = g_strdup_vprintf (format, args);
  va_end (args);

  /* Translators: where a file is wrong (three numbers), then a sentence that says why. */
  return mallette_fail (&self->error, code, _ ("Match %d, partie %d, ligne %d : %s"),
                        self->n_records, MAX (self->game_number, 1), self->line, cause);
}

static gboolean
fail_entry (Transcript *self, MalletteError code, const char *format, const char *entry)
{
  g_autofree char *cut = g_utf8_substring (entry, 0, MIN (g_utf8_strlen (entry, -1), MOST_QUOTED));

  return transcript_fail (self, code, format, g_strstrip (cut));
}

gboolean
transcript_fail_illegal (Transcript *self, const char *entry)
{
  /* Translators: %s is a play as a file writes it, such as "31: 8/5 6/5". */
  return fail_entry (self, MALLETTE_ERROR_ILLEGAL_MOVE, _ ("« %s » est illégal."), entry);
}

gboolean
transcript_fail_unreadable (Transcript *self, const char *entry)
{
  /* Translators: %s is a piece of a file. */
  return fail_entry (self, MALLETTE_ERROR_MALFORMED, _ ("« %s » est illisible."), entry);
}

gboolean
transcript_fail_variant (Transcript *self)
{
  return transcript_fail (self, MALLETTE_ERROR_UNSUPPORTED, "%s",
                          _ ("cette variante du backgammon n’est pas prise en charge."));
}

const Tables *
transcript_get_state (Transcript *self)
{
  return mallette_match_get_state (self->match);
}

gboolean
transcript_is_game_over (Transcript *self)
{
  return transcript_get_state (self)->n_games > self->n_games_before ||
         mallette_match_get_actor (self->match) == MALLETTE_NOBODY;
}

void
transcript_close (Transcript *self)
{
  MalletteMatch *match = self->error ? NULL : self->match;

  for (int seat = 0; match && seat < 2; seat++)
    mallette_match_set_seat (match, seat, self->names[seat], MALLETTE_LEVEL_HUMAN);
  for (guint i = 0; match && i < self->tags->len; i += 2)
    mallette_match_set_tag (match, self->tags->pdata[i], self->tags->pdata[i + 1]);

  if ((match || self->error) && !self->stopped)
    self->stopped = !self->import->add (self->import, match, self->error);
  g_clear_pointer (&self->match, mallette_match_unref);
  g_clear_error (&self->error);
}

/* Replaces the match by one from @position, which may be NULL. */
static gboolean
start_from (Transcript *self, const char *position)
{
  g_autoptr (GError) error = NULL;
  MalletteSetup setup = { 2 };

  setup.options[BACKGAMMON_OPTION_RULES] = !self->is_booklet;
  setup.options[BACKGAMMON_OPTION_MATCH] = self->length;
  setup.options[BACKGAMMON_OPTION_CUBE] = self->has_no_cube;
  g_clear_pointer (&self->match, mallette_match_unref);
  self->match = mallette_match_new (self->game, &setup, position, &error);

  return self->match || transcript_fail (self, error->code, "%s", error->message);
}

static gboolean
start_from_state (Transcript *self, const Tables *start)
{
  g_autofree char *position = backgammon_write_xgid (start);

  return start_from (self, position);
}

void
transcript_open (Transcript *self)
{
  Tables start;

  transcript_close (self);
  self->n_records++;
  self->n_games_before = -1;
  self->is_unplayed = FALSE;

  if (self->length > BACKGAMMON_LONGEST_MATCH) {
    transcript_fail (self, MALLETTE_ERROR_UNSUPPORTED, "%s",
                     _ ("les matchs de plus de 25 points ne sont pas pris en charge."));
    return;
  }
  if (!start_from (self, NULL))
    return;

  start = *transcript_get_state (self);
  start.laws.jacoby = self->has_jacoby && self->length == 0 && !self->has_no_cube;
  start.laws.has_crawford &= !(self->has_no_crawford && self->length > 1);
  if (memcmp (&start.laws, &transcript_get_state (self)->laws, sizeof start.laws) != 0)
    start_from_state (self, &start);
}

void
transcript_start_game (Transcript *self, const int *scores, gboolean may_be_crawford)
{
  Tables state = *transcript_get_state (self);

  self->n_games_before = state.n_games;
  if (!scores || !self->length || (scores[0] == state.scores[0] && scores[1] == state.scores[1]))
    return;

  if (mallette_match_get_n_steps (self->match) > 0) {
    transcript_fail (self, MALLETTE_ERROR_MALFORMED,
                     /* Translators: the scores of both players. */
                     _ ("le score devrait être de %d à %d."), state.scores[0], state.scores[1]);
    return;
  }

  for (int seat = 0; seat < 2; seat++)
    state.scores[seat] = CLAMP (scores[seat], 0, self->length);
  if (may_be_crawford && scores[0] != scores[1])
    state.crawford = TABLES_IN_CRAWFORD;
  start_from_state (self, &state);
}

void
transcript_set_position (Transcript *self, const char *board, int cube, int owner)
{
  Tables state = *transcript_get_state (self);
  g_autofree char *now = backgammon_write_xgid (&state), *position = NULL;
  const char *board_now = state.won.value ? BACKGAMMON_XG_OPENING
                                          : now + strlen (BACKGAMMON_XGID_LABEL);

  if (mallette_match_get_n_steps (self->match) > 0) {
    if (strncmp (board, board_now, BACKGAMMON_XG_BOARD_SIZE) == 0 &&
        cube == (state.won.value ? 1 : state.cube))
      return;

    /* A match cannot jump, so what follows is a record of its own. */
    transcript_close (self);
    self->n_records++;
  }

  if (cube < 1 || cube > BACKGAMMON_HIGHEST_CUBE || (cube & (cube - 1))) {
    transcript_fail (self, MALLETTE_ERROR_MALFORMED, "%s",
                     _ ("Position impossible : le videau ne peut pas en être là."));
    return;
  }

  state.phase = TABLES_THROWING;
  state.mover = 0;
  state.cube = cube;
  state.cube_owner = (gint8) owner;
  position = backgammon_write_xgid (&state);
  for (int i = 0; i < BACKGAMMON_XG_BOARD_SIZE; i++)
    position[strlen (BACKGAMMON_XGID_LABEL) + i] = board[i];

  self->n_games_before = 0;
  self->is_unplayed = FALSE;
  start_from (self, position);
}

void
transcript_give_turn (Transcript *self, int seat)
{
  Tables state = *transcript_get_state (self);

  if (mallette_match_get_n_steps (self->match) == 0 && state.phase != TABLES_OPENING &&
      state.mover != seat) {
    state.mover = seat;
    start_from_state (self, &state);
  }
}

static gboolean
check_going (Transcript *self, const char *entry)
{
  if (transcript_is_game_over (self))
    return fail_entry (self, MALLETTE_ERROR_ILLEGAL_MOVE,
                       /* Translators: %s is a play as a file writes it. */
                       _ ("« %s » vient après la fin de la partie."), entry);

  return TRUE;
}

static gboolean
throw_dice (Transcript *self, int seat, const char *entry)
{
  const Tables *state = transcript_get_state (self);
  int high = MAX (entry[0], entry[1]) - '0', low = MIN (entry[0], entry[1]) - '0';
  gboolean is_reversed = state->phase == TABLES_OPENING ? seat == 1 : entry[0] < entry[1];

  if (low < 1 || high > 6 || (state->phase == TABLES_OPENING && high == low))
    return transcript_fail_illegal (self, entry);

  if (state->phase == TABLES_PLAYING) {
    if (self->is_unplayed)
      return transcript_fail (self, MALLETTE_ERROR_ILLEGAL_MOVE, "%s",
                              _ ("le lancer précédent n’a pas été joué."));

    /* The booklet's second turn must repeat the opening throw. */
    return (state->numbers[0] == high && state->numbers[1] == low) ||
           (state->numbers[0] == low && state->numbers[1] == high) ||
           transcript_fail_illegal (self, entry);
  }

  if (state->phase == TABLES_OFFERING)
    mallette_match_play (self->match, TABLES_ROLL);
  if (mallette_match_get_actor (self->match) != MALLETTE_CHANCE)
    return transcript_fail_illegal (self, entry);

  mallette_match_play (self->match, is_reversed ? low : high);
  mallette_match_play (self->match, is_reversed ? high : low);

  return TRUE;
}

gboolean
transcript_throw (Transcript *self, int seat, const char *entry, const char *const *words)
{
  transcript_give_turn (self, seat);
  if (self->error || !check_going (self, entry) || !throw_dice (self, seat, entry))
    return FALSE;

  /* Dice with no play, when there was one to make, are a throw at which the game stopped. */
  self->is_unplayed = !words || !backgammon_replay (self->match, words);

  return !self->is_unplayed || !words || !*words || transcript_fail_illegal (self, entry);
}

gboolean
transcript_decide (Transcript *self, int seat, MalletteMove move, const char *entry)
{
  TablesPhase phase;

  transcript_give_turn (self, seat);
  if (self->error || !check_going (self, entry))
    return FALSE;

  phase = transcript_get_state (self)->phase;
  if (move == TABLES_DOUBLE && phase == TABLES_ANSWERING)
    return transcript_fail (self, MALLETTE_ERROR_UNSUPPORTED, "%s",
                            _ ("le beaver n’est pas pris en charge."));
  if (move == TABLES_DOUBLE && transcript_get_state (self)->crawford == TABLES_IN_CRAWFORD)
    return transcript_fail (self, MALLETTE_ERROR_ILLEGAL_MOVE, "%s",
                            _ ("on ne double pas pendant la partie Crawford."));
  if (phase != (move == TABLES_DOUBLE ? TABLES_OFFERING : TABLES_ANSWERING))
    return transcript_fail_illegal (self, entry);

  mallette_match_play (self->match, move);

  return TRUE;
}

/* Sites seldom say whether the Jacoby rule holds, but the result does. Plays the game again with
 * the rule the other way, if that gives it @points. */
static void
consider_jacoby (Transcript *self, int points)
{
  g_autoptr (MalletteMatch) played = mallette_match_ref (self->match);
  guint n_steps = mallette_match_get_n_steps (played);
  Tables start, end;

  mallette_match_copy_state_at (played, 0, &start);
  start.laws.jacoby = !start.laws.jacoby;
  end = start;
  for (guint i = 0; i < n_steps; i++)
    backgammon_rules.apply (&end, mallette_match_get_step (played, i).move);

  if (end.won.value != points || !start_from_state (self, &start))
    return;

  for (guint i = 0; i < n_steps; i++)
    mallette_match_play (self->match, mallette_match_get_step (played, i).move);
}

static gboolean
check_points (Transcript *self, int points)
{
  const Tables *state = transcript_get_state (self);
  int needed;

  if (self->length == 0 && points != state->won.value)
    consider_jacoby (self, points);
  if (self->error)
    return FALSE;

  /* Some sites count only the points that the match still needed. */
  state = transcript_get_state (self);
  needed = self->length - (state->scores[state->won.winner] - state->won.value);
  if (points == state->won.value ||
      (state->winners && points >= (self->length ? needed : state->cube) &&
       points < state->won.value))
    return TRUE;

  return transcript_fail (self, MALLETTE_ERROR_MALFORMED,
                          g_dngettext (GETTEXT_PACKAGE, "cette partie vaut %d point.",
                                       "cette partie vaut %d points.", state->won.value),
                          state->won.value);
}

gboolean
transcript_win (Transcript *self, int seat, gint64 points, gboolean ends_match, const char *entry)
{
  const Tables *state = transcript_get_state (self);
  /* Backgammon Studio writes a resignation of the match as thousands of points. */
  gboolean is_code = points > (gint64) MOST_POINTS;

  if (points < 1)
    return transcript_fail_unreadable (self, entry);
  if (mallette_match_get_ending (self->match, NULL) != MALLETTE_ENDING_NONE)
    return TRUE;

  if (!transcript_is_game_over (self) && !(is_code && self->length))
    mallette_match_play (self->match,
                         TABLES_MOVE (TABLES_CONCEDE, !seat, 0,
                                      is_code ? BACKGAMMON_TRIPLE * state->cube : (int) points));
  else if (!is_code && !check_points (self, (int) points))
    return FALSE;

  if ((ends_match || is_code) && mallette_match_get_actor (self->match) != MALLETTE_NOBODY)
    mallette_match_end (self->match, MALLETTE_ENDING_RESIGNED,
                        is_code ? !seat : !transcript_get_state (self)->won.winner);

  return TRUE;
}
