/* The course of a challenge, from the move before it to the solution. */

#include <glib/gi18n-lib.h>

#include "core/mallette-throws.h"
#include "kit/mallette-pieces.h"
#include "kit/stage/mallette-preferences.h"
#include "mallette-challenge-page-private.h"
#include "mallette-merits.h"
#include "mallette-solver.h"
#include "players/mallette-turn.h"
#include "shell/table/mallette-voice.h"

#define LONGEST_LEAD_IN 6 /* in steps */

static int
get_seat (MalletteChallengePage *self)
{
  return mallette_attempt_get_seat (self->attempt);
}

static void
note (MalletteChallengePage *self, MalletteDeed deed)
{
  g_autoptr (GError) error = NULL;
  g_autofree char *text = NULL;

  if (mallette_progress_note (mallette_solver_get_progress (mallette_page_get_store (self)),
                              mallette_solver_make_key (self->solver, self->challenge), deed,
                              mallette_solver_get_today (), &error))
    return;

  /* Translators: %s is the system's reason. */
  text = g_strdup_printf (_ ("Votre progression n’a pas pu être enregistrée : %s"), error->message);
  mallette_page_toast (self, text);
}

static void
show_step (MalletteChallengePage *self, guint n_steps)
{
  mallette_confetti_sweep (self->confetti);
  mallette_match_seek (self->match, n_steps);
  mallette_practice_set (self->practice, self->match, get_seat (self));
}

static MalletteClue
find_clue (MalletteChallengePage *self)
{
  g_autoptr (GArray) solutions = mallette_attempt_list_solutions (self->attempt);

  return mallette_clue_find (mallette_view_get_stage (mallette_practice_get_view (self->practice)),
                             &g_array_index (solutions, MalletteCandidate, 0));
}

static void
seek_turn (MalletteChallengePage *self)
{
  self->solving = MALLETTE_SOLVING_SEEKING;
  self->turn_start = mallette_match_get_n_steps (self->match);
  mallette_practice_ask (self->practice, NULL);
  self->clue = find_clue (self);

  if (self->turns->len > 0)
    mallette_challenge_page_say (self, "tick", "right", _ ("C’est cela. Continuez !"), NULL);
  else
    mallette_challenge_page_say (self, NULL, NULL, _ ("À vous de jouer"), NULL);
}

/* The solver's own throw, or else what the others have played since the solver last did. */
static guint
find_lead_in (MalletteChallengePage *self)
{
  const MalletteRules *rules = mallette_match_get_game (self->match)->rules;
  guint end = mallette_match_get_n_steps (self->match), start = end;
  MalletteState state;

  for (; start > 0 && end - start < LONGEST_LEAD_IN; start--) {
    int actor = mallette_match_get_step (self->match, start - 1).actor;
    gboolean is_throw = mallette_match_get_step (self->match, end - 1).actor == MALLETTE_CHANCE;

    mallette_match_copy_state_at (self->match, start - 1, &state);
    if (is_throw ? !mallette_rules_throws_die (rules, &state)
                 : actor < 0 || actor == get_seat (self))
      break;
  }

  return start;
}

gboolean
mallette_challenge_page_begin (MalletteChallengePage *self, GError **error)
{
  g_autoptr (MalletteAttempt) attempt = mallette_attempt_new (self->challenge, error);
  MalletteMatch *match = attempt ? mallette_solver_sit_down (self->challenge, error) : NULL;
  MalletteMove moves[LONGEST_LEAD_IN];
  guint start;

  if (!match)
    return FALSE;

  g_clear_pointer (&self->attempt, mallette_attempt_free);
  g_clear_pointer (&self->match, mallette_match_unref);
  self->attempt = g_steal_pointer (&attempt);
  self->match = match;
  self->solving = MALLETTE_SOLVING_WATCHING;
  self->turn_start = mallette_match_get_n_steps (match);
  g_array_set_size (self->turns, 0);
  g_strlcpy (self->solver, mallette_solver_get ()->id, sizeof self->solver);

  start = find_lead_in (self);
  for (guint i = start; i < self->turn_start; i++)
    moves[i - start] = mallette_match_get_step (match, i).move;
  show_step (self, start);
  if (start < self->turn_start)
    mallette_challenge_page_say (self, NULL, NULL, _ ("Regardez…"), "");
  mallette_practice_play (self->practice, moves, (int) (self->turn_start - start));

  return TRUE;
}

void
mallette_challenge_page_played (MalletteChallengePage *self)
{
  if (self->solving == MALLETTE_SOLVING_WATCHING)
    seek_turn (self);
}

static void
congratulate (MalletteChallengePage *self)
{
  MalletteMerit merit = mallette_progress_get_merit_of_day (
    mallette_solver_get_progress (mallette_page_get_store (self)),
    mallette_solver_make_key (self->solver, self->challenge), mallette_solver_get_today ());

  /* The page may have stayed open past midnight. */
  if (merit < MALLETTE_MERIT_HELPED)
    merit = mallette_progress_get_merit (
      mallette_solver_get_progress (mallette_page_get_store (self)),
      mallette_solver_make_key (self->solver, self->challenge));

  self->solving = MALLETTE_SOLVING_SOLVED;
  if (merit == MALLETTE_MERIT_HELPED)
    mallette_challenge_page_say (self, "bulb", "right", mallette_merit_get_name (merit),
                                 _ ("Revenez un autre jour pour le réussir sans aide."));
  else
    mallette_challenge_page_say (self, mallette_merit_get_ornament (merit), "right", _ ("Bravo !"),
                                 merit == MALLETTE_MERIT_PERFECT
                                   ? _ ("Vous avez trouvé du premier coup.")
                                   : _ ("Vous avez trouvé."));
}

/* Adds to @text the first turn of @moves from where the match stands, as the log tells it. */
static void
add_turn_in_words (MalletteChallengePage *self,
                   GString *text,
                   const MalletteMove *moves,
                   int n_moves)
{
  const MalletteRules *rules = mallette_match_get_game (self->match)->rules;
  int actor = mallette_match_get_actor (self->match);
  const char *names[MALLETTE_MAX_SEATS];
  MalletteState state;

  mallette_match_get_names (self->match, names);
  memcpy (&state, mallette_match_get_state (self->match), rules->state_size);
  for (int i = 0; i < n_moves && rules->actor (&state) == actor; i++) {
    g_autofree char *words = mallette_rules_describe (rules, &state, moves[i], get_seat (self),
                                                      names);

    if (words)
      mallette_add_sentence (text, "%s", words);
    rules->apply (&state, moves[i]);
  }
}

/* At cards no one reply is the reason: the rest of the deal is. */
static void
refute (MalletteChallengePage *self, const MalletteReply *reply)
{
  g_autoptr (GString) text = g_string_new (reply->sentence);

  if (!mallette_match_get_game (self->match)->rules->observe)
    add_turn_in_words (self, text, reply->moves, reply->n_moves);
  self->solving = MALLETTE_SOLVING_REFUTED;
  mallette_challenge_page_say (self, "cross", "wrong", _ ("Ce n’est pas cela"), text->str);
}

/* Tells what the turn, which the match has just played, has come to. */
static void
take_ruling (MalletteChallengePage *self,
             const MalletteCandidate *turn,
             MalletteRuling ruling,
             const MalletteReply *reply)
{
  g_array_append_val (self->turns, *turn);

  if (ruling == MALLETTE_RULING_WRONG) {
    refute (self, reply);
  } else if (ruling == MALLETTE_RULING_SOLVED) {
    congratulate (self);
  } else {
    self->solving = MALLETTE_SOLVING_WATCHING;
    mallette_challenge_page_say (self, "tick", "right", _ ("C’est cela !"), "");
  }
}

gboolean
mallette_challenge_page_judge (MalletteChallengePage *self, const MalletteCandidate *turn)
{
  g_auto (MalletteReply) reply = { 0 };
  MalletteRuling ruling = mallette_attempt_judge (self->attempt, turn->moves, turn->n_turn, &reply);

  if (ruling == MALLETTE_RULING_UNFINISHED)
    return TRUE;

  if (ruling == MALLETTE_RULING_WRONG) {
    note (self, MALLETTE_DEED_MISSED);
    mallette_sound_play (MALLETTE_SOUND_REFUSAL);
  } else if (ruling == MALLETTE_RULING_SOLVED) {
    note (self, MALLETTE_DEED_SOLVED);
    mallette_sound_play (MALLETTE_SOUND_WIN);
    mallette_confetti_throw (self->confetti,
                             mallette_colour_get_rgb (mallette_solver_get ()->colour));
  }

  take_ruling (self, turn, ruling, &reply);
  mallette_practice_play (self->practice, reply.moves, reply.n_moves);

  return FALSE;
}

static void
play_steps (MalletteMatch *match, const MalletteMove *moves, int n_moves)
{
  for (int i = 0; i < n_moves; i++)
    mallette_match_play (match, moves[i]);
}

/* Shows the rest of the solution, and says it. Before a notation comes its first turn in words. */
static void
demonstrate (MalletteChallengePage *self)
{
  g_autoptr (MalletteMatch) ahead = NULL;
  g_autoptr (GString) text = g_string_new (NULL), line = g_string_new (NULL);
  MalletteRuling ruling = MALLETTE_RULING_RIGHT;
  const char *names[MALLETTE_MAX_SEATS];

  self->solving = MALLETTE_SOLVING_GIVEN_UP;
  show_step (self, self->turn_start);
  ahead = mallette_match_copy (self->match);
  mallette_match_get_names (ahead, names);

  while (ruling == MALLETTE_RULING_RIGHT) {
    g_autoptr (GArray) solutions = mallette_attempt_list_solutions (self->attempt);
    const MalletteCandidate *turn = &g_array_index (solutions, MalletteCandidate, 0);
    g_autofree char *words = mallette_candidate_write_turn (
      turn, mallette_match_get_game (ahead)->rules, mallette_match_get_state (ahead), names);
    g_auto (MalletteReply) reply = { 0 };

    if (line->len == 0 && mallette_rules_has_notation (mallette_match_get_game (ahead)->rules))
      add_turn_in_words (self, text, turn->moves, turn->n_turn);
    g_string_append_printf (line, "%s%s", line->len > 0 ? " → " : "", words);
    ruling = mallette_attempt_judge (self->attempt, turn->moves, turn->n_turn, &reply);
    play_steps (ahead, turn->moves, turn->n_turn);
    play_steps (ahead, reply.moves, reply.n_moves);
    mallette_practice_demonstrate (self->practice, turn);
    mallette_practice_play (self->practice, reply.moves, reply.n_moves);
  }

  mallette_add_sentence (text, text->len > 0 ? "(%s)" : "%s", line->str);
  mallette_challenge_page_say (self, "bulb", NULL, _ ("La solution"), text->str);
}

void
mallette_challenge_page_follow (MalletteChallengePage *self, MalletteChallengePage *former)
{
  mallette_match_seek (self->match, self->turn_start);
  self->solving = MALLETTE_SOLVING_WATCHING;

  for (guint i = 0; i < former->turns->len; i++) {
    const MalletteCandidate *turn = &g_array_index (former->turns, MalletteCandidate, i);
    g_auto (MalletteReply) reply = { 0 };
    MalletteRuling ruling = mallette_attempt_judge (self->attempt, turn->moves, turn->n_turn,
                                                    &reply);

    play_steps (self->match, turn->moves, turn->n_turn);
    take_ruling (self, turn, ruling, &reply);
    play_steps (self->match, reply.moves, reply.n_moves);
    if (ruling == MALLETTE_RULING_RIGHT)
      self->turn_start = mallette_match_get_n_steps (self->match);
  }

  show_step (self, mallette_match_get_n_steps (self->match));
  if (former->solving == MALLETTE_SOLVING_GIVEN_UP)
    demonstrate (self);
  else
    mallette_challenge_page_played (self);
}

static void
forget_refuted_turn (MalletteChallengePage *self)
{
  if (self->solving == MALLETTE_SOLVING_REFUTED)
    g_array_set_size (self->turns, self->turns->len - 1);
}

void
mallette_challenge_page_try_again (MalletteChallengePage *self)
{
  if (self->solving == MALLETTE_SOLVING_SOLVED || self->solving == MALLETTE_SOLVING_GIVEN_UP) {
    mallette_challenge_page_begin (self, NULL);
    return;
  }

  forget_refuted_turn (self);
  show_step (self, self->turn_start);
  seek_turn (self);
}

void
mallette_challenge_page_give_hint (MalletteChallengePage *self)
{
  MalletteView *view = mallette_practice_get_view (self->practice);
  g_autofree char *text = NULL, *names = NULL;

  if (mallette_practice_is_mid_turn (self->practice))
    mallette_challenge_page_try_again (self);

  /* The table may have another layout by now. */
  self->clue = find_clue (self);
  if (self->clue.n_targets == 0)
    return;

  note (self, MALLETTE_DEED_HELPED);
  text = mallette_clue_give (&self->clue, mallette_view_get_stage (view));
  gtk_widget_queue_draw (GTK_WIDGET (view));
  mallette_challenge_page_notify (self, text);
  names = mallette_clue_name_targets (&self->clue, mallette_view_get_stage (view));
  if (!strstr (text, names))
    mallette_announce (GTK_WIDGET (self), names);
}

void
mallette_challenge_page_give_up (MalletteChallengePage *self)
{
  note (self, MALLETTE_DEED_SHOWN);
  forget_refuted_turn (self);
  demonstrate (self);
}
