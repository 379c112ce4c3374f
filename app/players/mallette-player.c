#include "mallette-player.h"

#include <glib/gi18n-lib.h>
#include <math.h>
#include <string.h>

#include "mallette-engine.h"
#include "mallette-fallible.h"
#include "mallette-lapse.h"
#include "mallette-mind.h"
#include "mallette-playouts.h"
#include "mallette-search.h"

#define VALUING_SHARE 3

typedef struct
{
  MalletteState seen;
  MallettePlayer player;
  const MalletteGame *game;
  int n_seats;
  char *position; /* for an engine */
} Request;

static MalletteChoice
choose_by_judging (MalletteThought *thought, MalletteUnit (*judge) (MalletteThought *, double *))
{
  double values[MALLETTE_MAX_MOVES] = { 0 };
  MalletteUnit unit = judge (thought, values);
  int index = mallette_fallible_pick (thought, values);

  return (MalletteChoice){ .move = thought->moves[index], .unit = unit, .value = values[index] };
}

/* The game's own choice, then its value on a share of the budget more. */
static MalletteChoice
choose_and_value (MalletteThought *thought)
{
  MalletteThought second = *thought;
  gint64 start = g_get_monotonic_time ();
  MalletteChoice choice = { thought->game->choose (thought) };
  double values[MALLETTE_MAX_MOVES] = { 0 };

  if (second.max_nodes)
    second.max_nodes = MAX (second.max_nodes / VALUING_SHARE, 1);
  if (second.deadline)
    second.deadline = g_get_monotonic_time () + (second.deadline - start) / VALUING_SHARE;

  choice.unit = second.game->judge (&second, values);
  for (int i = 0; i < second.n_moves; i++) {
    if (second.moves[i] == choice.move)
      choice.value = values[i];
  }

  return choice;
}

MalletteThought *
mallette_mind_start (MalletteMind *mind,
                     const MallettePlayer *player,
                     const MalletteGame *game,
                     int n_seats,
                     gconstpointer state,
                     GCancellable *cancellable)
{
  gint64 move_ms = player->move_ms ? player->move_ms : MALLETTE_DEFAULT_MOVE_MS;
  int seat = game->rules->actor (state);

  g_assert (seat >= 0 && player->level != MALLETTE_LEVEL_HUMAN);

  mallette_rules_observe (game->rules, state, seat, &mind->seen);
  mind->thought = (MalletteThought){
    .game = game,
    .rules = game->rules,
    .state = &mind->seen,
    .n_seats = n_seats,
    .seat = seat,
    .moves = mind->moves,
    .n_moves = game->rules->list_moves (&mind->seen, mind->moves),
    .level = player->level,
    .random = mallette_random_new (player->seed, 0),
    .max_nodes = player->max_nodes,
    .deadline = player->max_nodes ? 0 : g_get_monotonic_time () + move_ms * 1000,
    .cancellable = cancellable,
    .unit = player->unit,
  };

  return &mind->thought;
}

static gboolean
can_search (const MalletteGame *game)
{
  return game->kind == MALLETTE_KIND_STRATEGY && game->rules->evaluate;
}

static MalletteChoice
think (MalletteThought *thought, gboolean advises)
{
  const MalletteGame *game = thought->game;

  if (game->choose && game->judge && advises)
    return choose_and_value (thought);
  if (game->choose)
    return (MalletteChoice){ game->choose (thought) };
  if (game->judge)
    return choose_by_judging (thought, game->judge);
  if (can_search (game))
    return (MalletteChoice){ mallette_search_choose (thought) };

  return choose_by_judging (thought, mallette_playouts_judge);
}

static MalletteChoice
choose_step (const MallettePlayer *self,
             const MalletteGame *game,
             int n_seats,
             gconstpointer state,
             GCancellable *cancellable)
{
  MalletteMind mind;
  MalletteThought *thought = mallette_mind_start (&mind, self, game, n_seats, state, cancellable);
  MalletteChoice meant;
  MalletteMove played;

  if (thought->n_moves == 1 || self->level == MALLETTE_LEVEL_RANDOM)
    return (
      MalletteChoice){ mind.moves[mallette_random_below (&thought->random, thought->n_moves)] };

  meant = think (thought, self->advises);
  played = mallette_lapse_apply (thought, meant.move);

  return played == meant.move ? meant : (MalletteChoice){ played };
}

MalletteChoice
mallette_player_choose (const MallettePlayer *self,
                        const MalletteGame *game,
                        int n_seats,
                        gconstpointer state,
                        GCancellable *cancellable)
{
  MalletteChoice choice = choose_step (self, game, n_seats, state, cancellable);

  choice.turn = (MalletteCandidate){ { choice.move }, 1, 1 };
  if (self->advises && game->rules->notate_turn)
    mallette_analyst_follow (self, game, n_seats, state, &choice.turn, 0, cancellable);

  return choice;
}

MalletteUnit
mallette_mind_judge (MalletteMind *mind, double *values)
{
  const MalletteGame *game = mind->thought.game;

  if (game->judge)
    return game->judge (&mind->thought, values);

  return can_search (game) ? mallette_search_judge (&mind->thought, values)
                           : mallette_playouts_judge (&mind->thought, values);
}

MalletteUnit
mallette_player_judge (const MallettePlayer *self,
                       const MalletteGame *game,
                       int n_seats,
                       gconstpointer state,
                       double *values,
                       GCancellable *cancellable)
{
  MalletteMind mind;

  mallette_mind_start (&mind, self, game, n_seats, state, cancellable);

  return mallette_mind_judge (&mind, values);
}

static void
request_free (gpointer data)
{
  Request *request = data;

  g_clear_pointer (&request->player.engine, mallette_engine_unref);
  g_free (request->position);
  g_free (request);
}

static void
choose_in_thread (GTask *task, gpointer source, gpointer data, GCancellable *cancellable)
{
  const Request *request = data;
  const MallettePlayer *player = &request->player;
  MalletteEngineQuestion question = { request->game, &request->seen, request->position,
                                      player->move_ms ? player->move_ms
                                                      : MALLETTE_DEFAULT_MOVE_MS };
  MalletteAnalysis analysis = { 1 };
  MalletteChoice choice = { 0 };

  if (player->engine && mallette_engine_search (player->engine, &question, &analysis, cancellable))
    choice.move = analysis.candidates[0].moves[0];
  else
    choice = mallette_player_choose (player, request->game, request->n_seats, &request->seen,
                                     cancellable);

  g_task_return_pointer (task, g_memdup2 (&choice, sizeof choice), g_free);
}

void
mallette_player_choose_async (const MallettePlayer *self,
                              MalletteMatch *match,
                              GCancellable *cancellable,
                              GAsyncReadyCallback callback,
                              gpointer data)
{
  g_autoptr (GTask) task = g_task_new (NULL, cancellable, callback, data);
  Request *request = g_new (Request, 1);

  request->player = *self;
  request->game = mallette_match_get_game (match);
  request->n_seats = mallette_match_get_setup (match)->n_seats;
  mallette_rules_observe (request->game->rules, mallette_match_get_state (match),
                          mallette_match_get_actor (match), &request->seen);

  request->player.engine = self->engine ? mallette_engine_ref (self->engine) : NULL;
  request->position = self->engine ? mallette_engine_tell_position (match) : NULL;

  g_task_set_task_data (task, request, request_free);
  g_task_run_in_thread (task, choose_in_thread);
}

gboolean
mallette_player_choose_finish (GAsyncResult *result, MalletteChoice *choice, GError **error)
{
  g_autofree MalletteChoice *found = g_task_propagate_pointer (G_TASK (result), error);

  if (found)
    *choice = *found;

  return found != NULL;
}

/* Margins and ratings mean nothing alone, so they give no figure. */
static void
add_figure (GString *text, const MalletteChoice *choice, const MalletteGame *game)
{
  double percentage = 100 * CLAMP (choice->value, 0, 1);

  if (choice->unit == MALLETTE_UNIT_CHANCE && game->kind == MALLETTE_KIND_STRATEGY)
    /* Translators: %.0f is a percentage. */
    mallette_add_sentence (text, _ ("Chances de gagner : %.0f %% (une nulle compte pour moitié)."),
                           percentage);
  else if (choice->unit == MALLETTE_UNIT_CHANCE)
    /* Translators: %.0f is a percentage. */
    mallette_add_sentence (text, _ ("Chances de gagner : %.0f %%."), percentage);
  else if (choice->unit == MALLETTE_UNIT_ROUND && game->rules->deal)
    /* Translators: %.0f is a percentage. */
    mallette_add_sentence (text, _ ("Chances de gagner cette donne : %.0f %%."), percentage);
  else if (choice->unit == MALLETTE_UNIT_POINTS)
    /* Translators: %.1f is a number of points. */
    mallette_add_sentence (text, _ ("Score espéré : %.1f."), choice->value);
  else if (choice->unit == MALLETTE_UNIT_EQUITY)
    /* Translators: equity is the gain to expect in backgammon, as a share of the stake. */
    mallette_add_sentence (text, _ ("Équité : %+.3f (une victoire simple vaut 1)."), choice->value);
}

/* A reason speaks of one step, so it is given for the last of the turn, which it names. */
static void
explain_turn (GString *text,
              const MalletteCandidate *turn,
              const MalletteRules *rules,
              gconstpointer state)
{
  g_autofree char *notation = mallette_turn_notate (rules, state, turn->moves, turn->n_turn, FALSE);
  MalletteMove last = turn->moves[turn->n_turn - 1];
  g_autofree char *reason = NULL;
  g_autofree char *step = NULL;
  MalletteState before;

  memcpy (&before, state, rules->state_size);
  for (int i = 0; i < turn->n_turn - 1; i++)
    rules->apply (&before, turn->moves[i]);
  step = mallette_turn_notate (rules, &before, &last, 1, FALSE);
  reason = rules->reason && !(rules->is_pass && rules->is_pass (&before, last))
             ? rules->reason (&before, last)
             : NULL;

  /* Translators: %s is a whole turn, such as "24/18 13/11". */
  mallette_add_sentence (text, _ ("Jouez %s."), notation);
  if (reason)
    /* Translators: one step of that turn, then a whole sentence that says why it is good. */
    mallette_add_sentence (text, _ ("Pour %s : %s"), step, reason);
}

char *
mallette_choice_explain (const MalletteChoice *choice, MalletteMatch *match)
{
  const MalletteGame *game = mallette_match_get_game (match);
  const MalletteRules *rules = game->rules;
  GString *text = g_string_new (NULL);

  if (choice->turn.n_turn > 1) {
    explain_turn (text, &choice->turn, rules, mallette_match_get_state (match));
  } else if (rules->reason) {
    g_autofree char *reason = NULL;
    MalletteState seen;

    mallette_rules_observe (rules, mallette_match_get_state (match),
                            mallette_match_get_actor (match), &seen);
    reason = rules->reason (&seen, choice->move);
    g_string_append (text, reason ? reason : "");
  }

  /* A reason may give the odds itself. */
  if (!strchr (text->str, '%'))
    add_figure (text, choice, game);

  return g_string_free (text, text->len == 0);
}
