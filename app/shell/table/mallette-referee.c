#include "mallette-referee-private.h"

#include "core/mallette-throws.h"
#include "kit/stage/mallette-preferences.h"
#include "shell/mallette-settings.h"

/* Pauses at the usual speed, so that a step that makes itself can be followed. */
#define THROW_PAUSE_MS 380
#define MOVE_PAUSE_MS 420
#define FORCED_PAUSE_MS 600

/* The computer takes a draw when it is this far behind, or no longer ahead in a long game. */
#define DRAW_DEFICIT 120
#define DRAW_MARGIN 20
#define DRAW_STEPS 60
#define CLOCK_SHARE 30

G_DEFINE_FINAL_TYPE (MalletteReferee, mallette_referee, G_TYPE_OBJECT)

enum {
  SIGNAL_STEPPED,
  SIGNAL_JUMPED,
  SIGNAL_CHANGED,
  SIGNAL_TICKED,
  SIGNAL_NOTICE,
  N_SIGNALS,
};

static guint signals[N_SIGNALS];

static gboolean
is_person (MalletteReferee *self, int seat)
{
  return seat >= 0 && mallette_match_get_seat (self->match, seat)->level == MALLETTE_LEVEL_HUMAN;
}

static gboolean
needs_curtain (MalletteReferee *self)
{
  return self->game->rules->observe && !(self->game->flags & MALLETTE_GAME_OPEN_HANDS) &&
         __builtin_popcount (mallette_match_get_people (self->match)) > 1;
}

static int
first_viewer (MalletteReferee *self)
{
  guint people = mallette_match_get_people (self->match);

  return people && !needs_curtain (self) ? __builtin_ctz (people) : MALLETTE_NOBODY;
}

static int
scale_pause (int ms)
{
  return ms * mallette_preferences_get ()->tempo;
}

static void
cancel_pending (MalletteReferee *self)
{
  g_cancellable_cancel (self->cancellable);
  g_clear_object (&self->cancellable);
  g_clear_handle_id (&self->timeout, g_source_remove);
  g_clear_handle_id (&self->reflex_timeout, g_source_remove);
  mallette_referee_run_clock (self, MALLETTE_NOBODY);
}

void
mallette_referee_set_phase (MalletteReferee *self, MallettePhase phase)
{
  self->phase = phase;
  g_signal_emit (self, signals[SIGNAL_CHANGED], 0);
  if ((phase >= MALLETTE_PHASE_MOVE && phase <= MALLETTE_PHASE_CONFIRM) ||
      phase == MALLETTE_PHASE_BROWSING)
    mallette_view_refresh (self->view);
}

void
mallette_referee_play (MalletteReferee *self, MalletteMove move)
{
  int actor = mallette_match_get_actor (self->match);
  gboolean timed = self->clock_seat >= 0;

  cancel_pending (self);
  /* Playing on from the past of a finished match is playing with hindsight. */
  if (self->browsing && mallette_match_is_finished (self->match))
    mallette_match_get_facts (self->match)->assisted = TRUE;
  if (self->browsing && !needs_curtain (self) && self->viewer != first_viewer (self))
    self->viewer = first_viewer (self);
  self->browsing = FALSE;
  self->script_index += self->script != NULL;
  if (!is_person (self, actor))
    self->had_choice = FALSE;

  mallette_match_play (self->match, move);
  if (timed && mallette_match_get_actor (self->match) != actor)
    mallette_match_get_seat (self->match, actor)->clock_ms +=
      mallette_match_get_facts (self->match)->increment_ms;

  self->phase = MALLETTE_PHASE_SHOWING;
  g_signal_emit (self, signals[SIGNAL_STEPPED], 0);
  g_debug ("Showing step %u", mallette_match_get_n_steps (self->match));
  mallette_view_show_step (self->view, self->match, self->viewer);
}

static gboolean
play_cb (gpointer data)
{
  MalletteReferee *self = data;

  self->timeout = 0;
  mallette_referee_play (self, self->coming);

  return G_SOURCE_REMOVE;
}

void
mallette_referee_play_after (MalletteReferee *self, MalletteMove move, int ms)
{
  self->coming = move;
  self->timeout = g_timeout_add (MAX (ms, 0), play_cb, self);
}

static void
wait_and_play (MalletteReferee *self, MalletteMove move, int ms)
{
  mallette_referee_play_after (self, move, scale_pause (ms));
  mallette_referee_set_phase (self, MALLETTE_PHASE_WAITING);
}

/* The step that a lesson wants next. */
static gboolean
get_scripted_move (MalletteReferee *self, MalletteMove *move)
{
  return self->script && self->script[self->script_index] &&
         mallette_rules_read_move (self->game->rules, mallette_match_get_state (self->match),
                                   self->script[self->script_index], move);
}

static MalletteMove
draw_chance (MalletteReferee *self)
{
  MalletteMove move;

  return get_scripted_move (self, &move) ? move : mallette_match_draw_chance (self->match);
}

static void
thought_cb (GObject *source, GAsyncResult *result, gpointer data)
{
  g_autoptr (MalletteReferee) self = data;
  MalletteChoice choice;

  if (mallette_player_choose_finish (result, &choice, NULL)) {
    mallette_referee_run_clock (self, self->clock_seat);
    g_clear_handle_id (&self->clock_timeout, g_source_remove);
    mallette_referee_play_after (self, choice.move,
                                 self->clock_seat >= 0
                                   ? 0
                                   : scale_pause (MOVE_PAUSE_MS) -
                                       (g_get_monotonic_time () - self->asked_at) / 1000);
  }
}

static void
think (MalletteReferee *self, MallettePlayer player, GAsyncReadyCallback callback)
{
  g_cancellable_cancel (self->cancellable);
  g_clear_object (&self->cancellable);
  self->cancellable = g_cancellable_new ();
  self->asked_at = g_get_monotonic_time ();
  player.seed = mallette_random_next (&self->random);
  mallette_player_choose_async (&player, self->match, self->cancellable, callback,
                                g_object_ref (self));
}

static void
ask_computer (MalletteReferee *self, int seat)
{
  const MalletteSeat *entry = mallette_match_get_seat (self->match, seat);
  MallettePlayer player = { entry->level };
  MalletteMove move;

  if (get_scripted_move (self, &move)) {
    wait_and_play (self, move, MOVE_PAUSE_MS);
    return;
  }

  if (mallette_match_get_facts (self->match)->clock_ms)
    player.move_ms = CLAMP (entry->clock_ms / CLOCK_SHARE, 1, MALLETTE_DEFAULT_MOVE_MS);
  think (self, player, thought_cb);
  mallette_referee_set_phase (self, MALLETTE_PHASE_THINKING);
}

/* A lone pass needs no click, unless seeing that nothing else can be played is part of the game. */
static gboolean
plays_itself (MalletteReferee *self, MalletteMove move)
{
  char word[MALLETTE_MOVE_TEXT_SIZE];

  if ((self->game->flags & MALLETTE_GAME_NOTICING) && !mallette_match_get_facts (self->match)->aid)
    return FALSE;
  /* After an undo it would only be played again. */
  if (mallette_match_get_n_steps (self->match) < mallette_match_get_length (self->match))
    return FALSE;

  self->game->rules->write_move (mallette_match_get_state (self->match), move, word);

  return g_str_equal (word, "pass") || g_str_equal (word, "done") ||
         g_settings_get_boolean (mallette_settings_get (), "auto-forced");
}

static void
ask_person (MalletteReferee *self, int seat)
{
  MalletteMove moves[MALLETTE_MAX_MOVES], move;
  int n_moves = self->game->rules->list_moves (mallette_match_get_state (self->match), moves);

  if (n_moves == 1 && plays_itself (self, moves[0])) {
    wait_and_play (self, moves[0], FORCED_PAUSE_MS);
    return;
  }

  self->had_choice |= n_moves > 1;
  mallette_stage_offer (self->stage, self->match, 1u << seat);
  if (get_scripted_move (self, &move))
    mallette_stage_show_hint (self->stage, move);
  mallette_referee_set_phase (self, MALLETTE_PHASE_MOVE);
}

static void
ask_chance (MalletteReferee *self, int thrower)
{
  gboolean undone = mallette_match_get_n_steps (self->match) <
                    mallette_match_get_length (self->match);

  if (mallette_match_get_facts (self->match)->real_dice &&
      mallette_rules_throws_die (self->game->rules, mallette_match_get_state (self->match))) {
    mallette_stage_offer_faces (self->stage);
    mallette_referee_set_phase (self, MALLETTE_PHASE_REAL_DIE);
  } else if (is_person (self, thrower) &&
             (undone || !g_settings_get_boolean (mallette_settings_get (), "auto-throw"))) {
    mallette_stage_offer (self->stage, self->match, 1u << thrower);
    mallette_referee_set_phase (self, MALLETTE_PHASE_THROW);
  } else {
    wait_and_play (self, draw_chance (self), thrower >= 0 ? THROW_PAUSE_MS : 0);
  }
}

static void
run_race (MalletteReferee *self)
{
  MalletteMove move;

  if (!get_scripted_move (self, &move)) {
    mallette_referee_start_race (self);
  } else if (is_person (
               self,
               self->game->rules->claim (mallette_match_get_state (self->match), move).seat)) {
    mallette_stage_offer (self->stage, self->match, mallette_match_get_people (self->match));
    mallette_stage_show_hint (self->stage, move);
    mallette_referee_set_phase (self, MALLETTE_PHASE_MOVE);
  } else {
    wait_and_play (self, move, FORCED_PAUSE_MS);
  }
}

/* Whether a person has just finished playing a throw, and could still play it otherwise. */
static gboolean
awaits_confirmation (MalletteReferee *self)
{
  int index = (int) mallette_match_get_n_steps (self->match) - 1;
  int seat;

  if (!self->stage->info.confirms_turns || !self->had_choice || self->script || index < 0)
    return FALSE;

  seat = mallette_match_get_step (self->match, index).actor;
  if (!is_person (self, seat) || mallette_referee_get_active (self) == seat)
    return FALSE;

  while (index >= 0 && mallette_match_get_step (self->match, index).actor == seat)
    index--;

  return index >= 0 && mallette_match_get_step (self->match, index).actor == MALLETTE_CHANCE;
}

static void
offer_continue (MalletteReferee *self, const char *label, MallettePhase phase)
{
  self->stage->confirming = phase == MALLETTE_PHASE_CONFIRM;
  mallette_stage_offer_continue (self->stage, label, MALLETTE_MOVE_THROW);
  mallette_referee_set_phase (self, phase);
}

/* Sets the next step going. */
static void
advance (MalletteReferee *self)
{
  int actor = mallette_match_get_actor (self->match);
  int active = mallette_referee_get_active (self);
  MalletteMove move;

  if (self->phase == MALLETTE_PHASE_STOPPED)
    return;

  if (actor == MALLETTE_NOBODY) {
    mallette_referee_set_phase (self, MALLETTE_PHASE_OVER);
  } else if (self->script && !get_scripted_move (self, &move)) {
    mallette_referee_set_phase (self, MALLETTE_PHASE_SCRIPT_DONE);
  } else if (self->gesture_index < self->gesture.n_moves) {
    wait_and_play (self, self->gesture.moves[self->gesture_index++], 0);
  } else if (self->browsing && !self->resumed && !is_person (self, active)) {
    offer_continue (self, _ ("Jouer à partir d’ici"), MALLETTE_PHASE_BROWSING);
  } else if (awaits_confirmation (self)) {
    offer_continue (self, _ ("Valider"), MALLETTE_PHASE_CONFIRM);
  } else if (needs_curtain (self) && is_person (self, active) && active != self->viewer) {
    mallette_referee_set_phase (self, MALLETTE_PHASE_CURTAIN);
  } else if (actor == MALLETTE_CHANCE) {
    ask_chance (self, active);
  } else if (actor == MALLETTE_OPEN) {
    run_race (self);
  } else {
    mallette_referee_run_clock (self, self->browsing ? MALLETTE_NOBODY : actor);
    (is_person (self, actor) ? ask_person : ask_computer) (self, actor);
  }
}

static void
shown_cb (MalletteReferee *self)
{
  if (self->phase == MALLETTE_PHASE_SHOWING)
    advance (self);
}

static void
take_gesture (MalletteReferee *self, const MalletteGesture *gesture)
{
  MalletteMove wanted;

  if (get_scripted_move (self, &wanted) && gesture->moves[0] != wanted) {
    mallette_stage_show_hint (self->stage, wanted);
    mallette_view_refresh (self->view);
    g_signal_emit (self, signals[SIGNAL_NOTICE], 0,
                   _ ("Pour cette leçon, jouez le coup indiqué en bleu."));
    return;
  }

  self->gesture = *gesture;
  self->gesture.n_moves = self->script ? 1 : gesture->n_moves;
  self->gesture_index = 1;
  mallette_referee_play (self, gesture->moves[0]);
}

static void
play_face (MalletteReferee *self, int face)
{
  const char word[] = { '0' + face, '\0' };
  MalletteMove move;

  if (mallette_rules_read_move (self->game->rules, mallette_match_get_state (self->match), word,
                                &move))
    mallette_referee_play (self, move);
}

static void
chosen_cb (MalletteReferee *self, const MalletteGesture *gesture)
{
  self->touched = TRUE;

  switch (self->phase) {
  case MALLETTE_PHASE_MOVE:
    take_gesture (self, gesture);
    break;
  case MALLETTE_PHASE_THROW:
    mallette_referee_play (self, draw_chance (self));
    break;
  case MALLETTE_PHASE_REAL_DIE:
    play_face (self, gesture->moves[0]);
    break;
  case MALLETTE_PHASE_RACE:
    mallette_referee_claim (self, gesture->moves[0]);
    break;
  case MALLETTE_PHASE_CONFIRM:
  case MALLETTE_PHASE_BROWSING:
    self->had_choice = FALSE;
    self->resumed = TRUE;
    mallette_stage_withdraw (self->stage);
    mallette_view_refresh (self->view);
    advance (self);
    break;
  default:
    break;
  }
}

static void
refused_cb (MalletteReferee *self, const char *reason)
{
  g_signal_emit (self, signals[SIGNAL_NOTICE], 0, reason);
}

/* Shows the match where it now stands, and goes on from there. */
static void
jump (MalletteReferee *self)
{
  self->gesture.n_moves = 0;
  self->had_choice = self->resumed = FALSE;
  self->browsing = mallette_match_get_n_steps (self->match) <
                   mallette_match_get_length (self->match);
  self->phase = MALLETTE_PHASE_SHOWING;

  mallette_view_show_position (self->view, self->match, self->viewer);
  g_signal_emit (self, signals[SIGNAL_JUMPED], 0);
  advance (self);
}

static void
hint_cb (GObject *source, GAsyncResult *result, gpointer data)
{
  g_autoptr (MalletteReferee) self = data;
  g_autofree char *advice = NULL;
  MalletteChoice choice;

  if (!mallette_player_choose_finish (result, &choice, NULL))
    return;

  advice = mallette_choice_explain (&choice, self->match);
  mallette_stage_show_hint (self->stage, choice.move);
  mallette_view_refresh (self->view);
  g_signal_emit (self, signals[SIGNAL_NOTICE], 0,
                 advice ? advice : _ ("Le coup conseillé est indiqué en bleu."));
}

static void
mallette_referee_dispose (GObject *object)
{
  MalletteReferee *self = MALLETTE_REFEREE (object);

  if (self->match)
    mallette_referee_stop (self);
  g_clear_object (&self->view);
  g_clear_pointer (&self->match, mallette_match_unref);
  g_clear_pointer (&self->script, g_strfreev);

  G_OBJECT_CLASS (mallette_referee_parent_class)->dispose (object);
}

static void
mallette_referee_class_init (MalletteRefereeClass *klass)
{
  static const char *const names[N_SIGNALS] = { "stepped", "jumped", "changed", "ticked",
                                                "notice" };

  G_OBJECT_CLASS (klass)->dispose = mallette_referee_dispose;

  for (int i = 0; i < N_SIGNALS; i++)
    signals[i] = g_signal_new (names[i], G_TYPE_FROM_CLASS (klass), G_SIGNAL_RUN_LAST, 0, NULL,
                               NULL, NULL, G_TYPE_NONE, i == SIGNAL_NOTICE, G_TYPE_STRING);
}

static void
mallette_referee_init (MalletteReferee *self)
{
  self->random = mallette_random_new (mallette_random_seed (), 0);
  self->clock_seat = MALLETTE_NOBODY;
}

MalletteReferee *
mallette_referee_new (MalletteMatch *match)
{
  MalletteReferee *self = g_object_new (MALLETTE_TYPE_REFEREE, NULL);

  self->match = mallette_match_ref (match);
  self->game = mallette_match_get_game (match);
  self->viewer = first_viewer (self);
  self->view = g_object_ref_sink (mallette_view_new (match, self->viewer));
  self->stage = mallette_view_get_stage (self->view);

  g_signal_connect_object (self->view, "shown", G_CALLBACK (shown_cb), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (self->view, "chosen", G_CALLBACK (chosen_cb), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (self->view, "refused", G_CALLBACK (refused_cb), self, G_CONNECT_SWAPPED);

  return self;
}

MalletteMatch *
mallette_referee_get_match (MalletteReferee *self)
{
  return self->match;
}

MalletteView *
mallette_referee_get_view (MalletteReferee *self)
{
  return self->view;
}

MallettePhase
mallette_referee_get_phase (MalletteReferee *self)
{
  return self->phase;
}

gboolean
mallette_referee_is_touched (MalletteReferee *self)
{
  return self->touched;
}

int
mallette_referee_get_viewer (MalletteReferee *self)
{
  return self->viewer;
}

int
mallette_referee_get_active (MalletteReferee *self)
{
  int actor = mallette_match_get_actor (self->match);

  return actor == MALLETTE_CHANCE
           ? mallette_rules_thrower (self->game->rules, mallette_match_get_state (self->match))
           : actor;
}

int
mallette_referee_get_person (MalletteReferee *self)
{
  int active = mallette_referee_get_active (self);

  if (is_person (self, active))
    return active;

  return is_person (self, self->viewer) ? self->viewer : MALLETTE_NOBODY;
}

void
mallette_referee_start (MalletteReferee *self)
{
  jump (self);
}

void
mallette_referee_stop (MalletteReferee *self)
{
  cancel_pending (self);
  self->phase = MALLETTE_PHASE_STOPPED;
}

void
mallette_referee_lift_curtain (MalletteReferee *self)
{
  g_return_if_fail (self->phase == MALLETTE_PHASE_CURTAIN);

  self->viewer = mallette_referee_get_active (self);
  jump (self);
}

void
mallette_referee_undo (MalletteReferee *self)
{
  cancel_pending (self);
  mallette_match_undo (self->match);
  jump (self);
}

void
mallette_referee_redo (MalletteReferee *self)
{
  cancel_pending (self);
  mallette_match_redo (self->match);
  jump (self);
}

void
mallette_referee_seek (MalletteReferee *self, guint n_steps)
{
  cancel_pending (self);
  mallette_match_seek (self->match, n_steps);
  jump (self);
}

void
mallette_referee_hint (MalletteReferee *self)
{
  g_return_if_fail (self->phase == MALLETTE_PHASE_MOVE);

  mallette_match_get_facts (self->match)->assisted = TRUE;
  g_signal_emit (self, signals[SIGNAL_NOTICE], 0, _ ("L’ordinateur cherche un conseil…"));
  think (self, (MallettePlayer){ MALLETTE_LEVEL_EXPERT, .advises = TRUE }, hint_cb);
}

void
mallette_referee_show_alternative (MalletteReferee *self, guint index, MalletteMove move)
{
  int seat = mallette_match_get_step (self->match, index).actor;

  cancel_pending (self);
  mallette_match_seek (self->match, index);
  /* The match is over, so the hand that the move was made from may be seen. */
  if (self->game->rules->observe)
    self->viewer = seat;
  jump (self);

  cancel_pending (self);
  mallette_stage_offer (self->stage, self->match, 1u << seat);
  mallette_stage_show_hint (self->stage, move);
  mallette_referee_set_phase (self, MALLETTE_PHASE_MOVE);
  g_signal_emit (self, signals[SIGNAL_NOTICE], 0,
                 _ ("Le meilleur coup est en bleu. Vous pouvez rejouer d’ici."));
}

void
mallette_referee_end (MalletteReferee *self, MalletteEnding ending, int seat)
{
  cancel_pending (self);
  mallette_match_end (self->match, ending, seat);
  jump (self);
}

void
mallette_referee_hand_over (MalletteReferee *self, int seat, MalletteLevel level)
{
  cancel_pending (self);
  /* The seat keeps its name, so that the log still makes sense. */
  mallette_match_set_seat (self->match, seat, mallette_match_get_seat (self->match, seat)->name,
                           level);
  self->viewer = first_viewer (self);
  jump (self);
}

void
mallette_referee_resign (MalletteReferee *self, int seat)
{
  const MalletteRules *rules = self->game->rules;

  if (mallette_match_get_setup (self->match)->n_seats > 2) {
    mallette_referee_hand_over (self, seat, MALLETTE_LEVEL_CASUAL);
  } else if (rules->concede) {
    self->gesture.n_moves = 0;
    self->had_choice = FALSE;
    mallette_referee_play (self, rules->concede (mallette_match_get_state (self->match), seat));
  } else {
    mallette_referee_end (self, MALLETTE_ENDING_RESIGNED, seat);
  }
}

gboolean
mallette_referee_wants_draw (MalletteReferee *self, int seat)
{
  const MalletteRules *rules = self->game->rules;
  int value = rules->evaluate ? rules->evaluate (mallette_match_get_state (self->match), seat) : 0;

  return value <= -DRAW_DEFICIT ||
         (value <= DRAW_MARGIN && mallette_match_get_n_steps (self->match) >= DRAW_STEPS);
}

void
mallette_referee_follow (MalletteReferee *self, const char *words, guint n_done)
{
  g_strfreev (self->script);
  self->script = words ? g_strsplit (words, " ", -1) : NULL;
  self->script_index = words ? MIN (n_done, g_strv_length (self->script)) : 0;

  if (self->phase != MALLETTE_PHASE_SHOWING && self->phase != MALLETTE_PHASE_STOPPED) {
    cancel_pending (self);
    mallette_stage_withdraw (self->stage);
    mallette_view_refresh (self->view);
    advance (self);
  }
}
