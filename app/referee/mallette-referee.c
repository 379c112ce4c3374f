/* The turn loop. */

#include "core/mallette-throws.h"
#include "mallette-clocks.h"
#include "mallette-referee-private.h"

#include "core/mallette-strength.h"

/* Pauses at the usual speed, so that a step that makes itself can be followed. */
#define THROW_PAUSE_MS 380
#define MOVE_PAUSE_MS 420
#define FORCED_PAUSE_MS 600
#define PASS_PAUSE_MS 1700 /* in which to read why */

/* The computer spends at most this part of its clock on a move. */
#define CLOCK_SHARE 30

G_DEFINE_FINAL_TYPE (MalletteReferee, mallette_referee, G_TYPE_OBJECT)

static guint changed_signal;

static gconstpointer
get_state (MalletteReferee *self)
{
  return mallette_match_get_state (self->match);
}

/* Those that a lesson has gone back over do not count: it plays them again. */
static gboolean
has_undone_steps (MalletteReferee *self)
{
  return !self->script &&
         mallette_match_get_n_steps (self->match) < mallette_match_get_length (self->match);
}

/* The place that plays for @seat, or NULL. */
static MallettePlace *
find_place (MalletteReferee *self, int seat)
{
  for (guint i = 0; seat >= 0 && i < self->places->len; i++) {
    if (mallette_place_get_seats (self->places->pdata[i]) >> seat & 1)
      return self->places->pdata[i];
  }

  return NULL;
}

MalletteLevel
mallette_referee_get_level (MalletteReferee *self, int seat)
{
  return self->stand_ins >> seat & 1 ? MALLETTE_LEVEL_CASUAL
                                     : mallette_match_get_seat (self->match, seat)->level;
}

MalletteLevel
mallette_referee_draw_level (MalletteReferee *self, int seat)
{
  MalletteLevel level = mallette_referee_get_level (self, seat);
  int strength = mallette_level_get_strength (
    level, mallette_match_get_seat (self->match, seat)->strength);

  return level == MALLETTE_LEVEL_ADAPTIVE ? mallette_strength_draw_level (strength, &self->random)
                                          : level;
}

gboolean
mallette_referee_is_person (MalletteReferee *self, int seat)
{
  return seat >= 0 && mallette_referee_get_level (self, seat) == MALLETTE_LEVEL_HUMAN;
}

static void
tell_places (MalletteReferee *self, MallettePhase phase, MalletteChange change)
{
  self->phase = phase;
  for (guint i = 0; i < self->places->len; i++)
    mallette_place_tell (self->places->pdata[i], change);
}

void
mallette_referee_set_phase (MalletteReferee *self, MallettePhase phase)
{
  tell_places (self, phase, MALLETTE_CHANGE_NONE);
}

void
mallette_referee_cancel (MalletteReferee *self)
{
  g_cancellable_cancel (self->cancellable);
  g_clear_object (&self->cancellable);
  self->is_passing = self->is_held = FALSE;
  mallette_referee_run_clock (self, MALLETTE_NOBODY);
  for (int alarm = 0; alarm < MALLETTE_N_ALARMS; alarm++)
    mallette_referee_set_alarm (self, alarm, -1);

  for (guint i = 0; i < self->places->len; i++) {
    MallettePlace *place = self->places->pdata[i];

    place->borrowed = MALLETTE_NOBODY;
    place->has_advice = place->is_showing = place->awaits_click = place->has_raced = FALSE;
  }
}

static void
drop_hands (MalletteReferee *self)
{
  for (guint i = 0; i < self->places->len; i++)
    MALLETTE_PLACE (self->places->pdata[i])->holder = MALLETTE_NOBODY;
}

static int
get_deal (MalletteReferee *self)
{
  return self->rules->deal ? self->rules->deal (get_state (self)) : 0;
}

void
mallette_referee_play (MalletteReferee *self, MalletteMove move)
{
  int actor = mallette_match_get_actor (self->match), deal = get_deal (self);
  gboolean timed = mallette_referee_is_timed (self) &&
                   !mallette_game_has_delay (mallette_match_get_game (self->match));

  mallette_referee_cancel (self);
  if (!mallette_match_has_room (self->match, 1, NULL)) {
    mallette_referee_end (self, MALLETTE_ENDING_DRAWN, 0);
    return;
  }

  mallette_referee_record (self, move);
  self->script_index += self->script != NULL;
  self->had_choice &= mallette_referee_is_person (self, actor);
  if (mallette_match_get_actor (self->match) != actor)
    g_array_set_size (self->queue, 0);
  if (timed && actor >= 0 && mallette_match_get_actor (self->match) != actor)
    mallette_match_get_seat (self->match, actor)->clock_ms +=
      mallette_match_get_facts (self->match)->increment_ms;
  if (get_deal (self) != deal)
    drop_hands (self);

  for (guint i = 0; i < self->places->len; i++) {
    MallettePlace *place = self->places->pdata[i];

    place->is_showing = (place->flags & MALLETTE_PLACE_ANIMATES) != 0;
  }

  self->phase = MALLETTE_PHASE_SHOWING;
  g_signal_emit (self, changed_signal, 0);
  if (self->phase == MALLETTE_PHASE_SHOWING) {
    tell_places (self, MALLETTE_PHASE_SHOWING, MALLETTE_CHANGE_STEP);
    mallette_referee_advance (self);
  }
}

void
mallette_referee_play_after (MalletteReferee *self, MalletteMove move, int ms)
{
  self->coming = move;
  mallette_referee_set_alarm (self, MALLETTE_ALARM_STEP, MAX (ms, 0));
}

static void
wait_and_play (MalletteReferee *self, MalletteMove move, int ms)
{
  mallette_referee_play_after (self, move, ms * self->manners.tempo);
  mallette_referee_set_phase (self, MALLETTE_PHASE_WAITING);
}

gboolean
mallette_referee_get_scripted_move (MalletteReferee *self, MalletteMove *move)
{
  return self->script && self->script[self->script_index] &&
         mallette_rules_read_move (self->rules, get_state (self), self->script[self->script_index],
                                   move);
}

static MalletteMove
draw_chance (MalletteReferee *self)
{
  MalletteMove move;

  return mallette_referee_get_scripted_move (self, &move)
           ? move
           : mallette_match_draw_chance (self->match);
}

void
mallette_referee_throw (MalletteReferee *self)
{
  mallette_referee_play (self, draw_chance (self));
}

static MallettePlayer
make_player (MalletteReferee *self)
{
  int actor = mallette_match_get_actor (self->match);
  const MalletteSeat *seat = mallette_match_get_seat (self->match, actor);
  MalletteLevel level = mallette_referee_draw_level (self, actor);
  MallettePlayer player = { level, mallette_random_next (&self->random), self->manners.max_nodes,
                            self->manners.move_ms };

  if (self->clock_seat >= 0)
    player.move_ms = CLAMP (seat->clock_ms / CLOCK_SHARE, 1, MALLETTE_DEFAULT_MOVE_MS);
  if (seat->level == MALLETTE_LEVEL_EXPERT)
    player.engine = self->manners.engine;
  self->asked_at = g_get_monotonic_time ();

  return player;
}

static void
take_choice (MalletteReferee *self, MalletteChoice choice)
{
  gint64 spent = g_get_monotonic_time () - self->asked_at;

  self->longest_move_us = MAX (self->longest_move_us, spent);
  mallette_referee_play_after (
    self, choice.move,
    self->clock_seat >= 0 ? 0 : MOVE_PAUSE_MS * self->manners.tempo - spent / 1000.0);
}

void
mallette_referee_think (MalletteReferee *self)
{
  MallettePlayer player = make_player (self);

  take_choice (self, mallette_player_choose (&player, mallette_match_get_game (self->match),
                                             mallette_match_get_setup (self->match)->n_seats,
                                             get_state (self), NULL));
}

static void
thought_cb (GObject *source, GAsyncResult *result, gpointer data)
{
  g_autoptr (MalletteReferee) self = data;
  MalletteChoice choice;

  if (mallette_player_choose_finish (result, &choice, NULL))
    take_choice (self, choice);
}

static void
ask_computer (MalletteReferee *self)
{
  MalletteMove move;

  if (mallette_referee_get_scripted_move (self, &move)) {
    wait_and_play (self, move, MOVE_PAUSE_MS);
    return;
  }

  if (self->source) {
    MallettePlayer player = make_player (self);

    self->cancellable = g_cancellable_new ();
    mallette_player_choose_async (&player, self->match, self->cancellable, thought_cb,
                                  g_object_ref (self));
  } else {
    mallette_referee_set_alarm (self, MALLETTE_ALARM_THINK, 0);
  }
  mallette_referee_set_phase (self, MALLETTE_PHASE_THINKING);
}

static gboolean
is_pass (MalletteReferee *self, MalletteMove move)
{
  return self->rules->is_pass && self->rules->is_pass (get_state (self), move);
}

/* A lone pass needs no click, unless seeing that nothing else can be played is part of the game. */
static gboolean
plays_itself (MalletteReferee *self, MallettePlace *place, MalletteMove move)
{
  if ((mallette_match_get_game (self->match)->flags & MALLETTE_GAME_NOTICING) &&
      !mallette_match_get_facts (self->match)->aid)
    return FALSE;
  /* After an undo it would only be played again. */
  if (has_undone_steps (self) || (place && (place->flags & MALLETTE_PLACE_SPELLS_OUT)))
    return FALSE;

  return (self->manners.plays_forced_moves && !self->script) || is_pass (self, move);
}

static void
ask_person (MalletteReferee *self, MallettePlace *place)
{
  MalletteMove moves[MALLETTE_MAX_MOVES];
  int n_moves = self->rules->list_moves (get_state (self), moves);

  if (n_moves == 1 && plays_itself (self, place, moves[0])) {
    /* The pass that ends a turn of several steps is no lost turn. */
    self->is_passing = is_pass (self, moves[0]) &&
                       !(self->had_choice && self->rules->continues_turn &&
                         self->rules->continues_turn (get_state (self)));
    wait_and_play (self, moves[0], self->is_passing ? PASS_PAUSE_MS : FORCED_PAUSE_MS);
    return;
  }

  self->had_choice |= n_moves > 1;
  mallette_referee_set_phase (self, MALLETTE_PHASE_MOVE);
}

/* Nobody can be asked to enter a die that they must not see. */
static gboolean
wants_real_die (MalletteReferee *self, MalletteMove move)
{
  return mallette_match_get_facts (self->match)->real_dice &&
         mallette_rules_throws_die (self->rules, get_state (self)) &&
         mallette_rules_observe_move (self->rules, get_state (self), move, MALLETTE_NOBODY) == move;
}

static gboolean
holds_before (MalletteReferee *self, MalletteMove move)
{
  MalletteState after;

  if (!self->rules->claim)
    return FALSE;

  memcpy (&after, get_state (self), self->rules->state_size);
  self->rules->apply (&after, move);

  return mallette_referee_hold_for (self, &after);
}

static void
ask_chance (MalletteReferee *self, int thrower)
{
  MalletteMove move = draw_chance (self);

  if (wants_real_die (self, move))
    mallette_referee_set_phase (self, MALLETTE_PHASE_REAL_DIE);
  else if (mallette_referee_is_person (self, thrower) &&
           (has_undone_steps (self) || self->script || !self->manners.throws_for_people))
    mallette_referee_set_phase (self, MALLETTE_PHASE_THROW);
  else if (!holds_before (self, move))
    wait_and_play (self, move, thrower >= 0 ? THROW_PAUSE_MS : 0);
}

static void
run_race (MalletteReferee *self)
{
  MalletteMove move;

  if (mallette_referee_hold_for (self, get_state (self)))
    return;

  if (!mallette_referee_get_scripted_move (self, &move))
    mallette_referee_start_race (self);
  else if (mallette_referee_is_person (self, self->rules->claim (get_state (self), move).seat))
    mallette_referee_set_phase (self, MALLETTE_PHASE_MOVE);
  else
    wait_and_play (self, move, FORCED_PAUSE_MS);
}

/* Whether a person has just finished playing a throw, and could still play it otherwise. */
static gboolean
awaits_confirmation (MalletteReferee *self)
{
  const MalletteNode *node = mallette_match_get_node (self->match);
  int seat = mallette_node_get_step (node).actor;
  MallettePlace *place = find_place (self, seat);

  if (!place || !(place->flags & MALLETTE_PLACE_CONFIRMS) || !self->had_choice || self->script ||
      mallette_match_get_active (self->match) == seat)
    return FALSE;

  while (mallette_node_get_step (node).actor == seat)
    node = mallette_node_get_parent (node);

  return mallette_node_get_step (node).actor == MALLETTE_CHANCE;
}

/* The next move of a gesture, if it is still legal. */
static gboolean
take_queued_move (MalletteReferee *self, MalletteMove *move)
{
  MalletteMove moves[MALLETTE_MAX_MOVES];

  if (self->queue->len == 0)
    return FALSE;

  *move = g_array_index (self->queue, MalletteMove, 0);
  g_array_remove_index (self->queue, 0);
  for (int i = self->rules->list_moves (get_state (self), moves) - 1; i >= 0; i--) {
    if (moves[i] == *move)
      return TRUE;
  }
  g_array_set_size (self->queue, 0);

  return FALSE;
}

static gboolean
is_being_shown (MalletteReferee *self)
{
  for (guint i = 0; i < self->places->len; i++) {
    if (MALLETTE_PLACE (self->places->pdata[i])->is_showing)
      return TRUE;
  }

  return FALSE;
}

/* While people look back the game stands at its last step, and a clock runs: that of the person to
 * act there, or else of the one who holds the computer up. */
static int
find_timed_seat (MalletteReferee *self)
{
  guint people = mallette_match_get_people (self->match);
  MalletteState state;
  int actor;

  if (!self->looking)
    return awaits_confirmation (self)
             ? mallette_node_get_owner (mallette_match_get_node (self->match))
             : mallette_match_get_active (self->match);

  mallette_match_copy_state_at (self->match, mallette_match_get_length (self->match), &state);
  actor = self->rules->actor (&state);
  if (actor == MALLETTE_CHANCE)
    actor = mallette_rules_thrower (self->rules, &state);

  return mallette_referee_is_person (self, actor) ? actor : g_bit_nth_lsf (people, -1);
}

void
mallette_referee_advance (MalletteReferee *self)
{
  int actor = mallette_match_get_actor (self->match);
  int active = mallette_match_get_active (self->match);
  MallettePlace *place = find_place (self, active);
  gboolean veiled = place && mallette_place_veils (place, active);
  gboolean only_watches = veiled || (place && (place->flags & MALLETTE_PLACE_REMOTE));
  MalletteMove move;

  if (self->phase == MALLETTE_PHASE_STOPPED || is_being_shown (self))
    return;

  mallette_referee_run_clock (self, find_timed_seat (self));
  if (place && place->has_open_hands)
    place->holder = active;

  if (actor == MALLETTE_NOBODY)
    mallette_referee_set_phase (self, MALLETTE_PHASE_OVER);
  else if (self->script && !mallette_referee_get_scripted_move (self, &move))
    mallette_referee_set_phase (self, MALLETTE_PHASE_SCRIPT_DONE);
  else if (take_queued_move (self, &move))
    wait_and_play (self, move, 0);
  else if (self->browsing && self->places->len > 0 && (!place || (only_watches && self->looking)))
    mallette_referee_set_phase (self, MALLETTE_PHASE_BROWSING);
  else if (awaits_confirmation (self))
    mallette_referee_set_phase (self, MALLETTE_PHASE_CONFIRM);
  else if (veiled)
    mallette_referee_set_phase (self, MALLETTE_PHASE_CURTAIN);
  else if (actor == MALLETTE_CHANCE)
    ask_chance (self, active);
  else if (actor == MALLETTE_OPEN)
    run_race (self);
  else if (place || mallette_referee_is_person (self, actor))
    ask_person (self, place);
  else
    ask_computer (self);
}

void
mallette_referee_jump (MalletteReferee *self)
{
  if (self->phase == MALLETTE_PHASE_STOPPED)
    return;

  g_array_set_size (self->queue, 0);
  self->had_choice = FALSE;
  /* Looking at the end of a side line does not have the computer carry it on. */
  self->browsing = has_undone_steps (self) ||
                   (self->looking && !mallette_match_is_on_main_line (self->match));
  self->looking &= self->browsing;

  /* Only a person who goes back within their own turn keeps their hand in view. */
  for (guint i = 0; i < self->places->len; i++) {
    MallettePlace *place = self->places->pdata[i];

    if (self->looking || place->holder != mallette_match_get_active (self->match) ||
        !mallette_referee_is_person (self, place->holder))
      place->holder = MALLETTE_NOBODY;
  }

  g_signal_emit (self, changed_signal, 0);
  if (self->phase != MALLETTE_PHASE_STOPPED) {
    tell_places (self, MALLETTE_PHASE_WAITING, MALLETTE_CHANGE_JUMP);
    mallette_referee_advance (self);
  }
}

static void
mallette_referee_dispose (GObject *object)
{
  MalletteReferee *self = MALLETTE_REFEREE (object);

  mallette_referee_stop (self);
  for (guint i = 0; i < self->places->len; i++)
    g_object_run_dispose (self->places->pdata[i]);
  g_ptr_array_set_size (self->places, 0);

  G_OBJECT_CLASS (mallette_referee_parent_class)->dispose (object);
}

static void
mallette_referee_finalize (GObject *object)
{
  MalletteReferee *self = MALLETTE_REFEREE (object);

  if (self->source) {
    g_source_destroy (self->source);
    g_source_unref (self->source);
  }
  g_ptr_array_unref (self->places);
  g_array_unref (self->queue);
  g_ptr_array_unref (self->drafts);
  g_strfreev (self->script);
  mallette_match_unref (self->match);

  G_OBJECT_CLASS (mallette_referee_parent_class)->finalize (object);
}

static void
mallette_referee_class_init (MalletteRefereeClass *klass)
{
  G_OBJECT_CLASS (klass)->dispose = mallette_referee_dispose;
  G_OBJECT_CLASS (klass)->finalize = mallette_referee_finalize;

  changed_signal = g_signal_new ("changed", G_TYPE_FROM_CLASS (klass), G_SIGNAL_RUN_LAST, 0, NULL,
                                 NULL, NULL, G_TYPE_NONE, 0);
}

static void
mallette_referee_init (MalletteReferee *self)
{
  self->places = g_ptr_array_new_with_free_func (g_object_unref);
  self->queue = g_array_new (FALSE, FALSE, sizeof (MalletteMove));
  self->drafts = g_ptr_array_new_with_free_func ((GDestroyNotify) mallette_match_unref);
  self->clock_seat = self->delay_seat = MALLETTE_NOBODY;
  for (int alarm = 0; alarm < MALLETTE_N_ALARMS; alarm++)
    self->alarms[alarm] = -1;
}

MalletteReferee *
mallette_referee_new_by_hand (MalletteMatch *match, MalletteRandom random)
{
  MalletteReferee *self = g_object_new (MALLETTE_TYPE_REFEREE, NULL);

  self->match = mallette_match_ref (match);
  self->rules = mallette_match_get_game (match)->rules;
  self->random = random;

  return self;
}

MalletteReferee *
mallette_referee_new (MalletteMatch *match)
{
  MalletteReferee *self = mallette_referee_new_by_hand (
    match, mallette_random_new (mallette_random_seed (), 0));

  mallette_referee_attach_to_main_loop (self);

  return self;
}

void
mallette_referee_set_random (MalletteReferee *self, MalletteRandom random)
{
  self->random = random;
}

void
mallette_referee_set_manners (MalletteReferee *self, const MalletteManners *manners)
{
  self->manners = *manners;
}

MallettePlace *
mallette_referee_add_place (MalletteReferee *self, guint seats)
{
  MallettePlace *place = mallette_place_new (self, seats);

  g_ptr_array_add (self->places, place);
  mallette_place_tell (place, MALLETTE_CHANGE_JUMP);

  return place;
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

void
mallette_referee_start (MalletteReferee *self)
{
  self->phase = MALLETTE_PHASE_WAITING;
  self->studying = mallette_match_get_facts (self->match)->imported ||
                   (has_undone_steps (self) && mallette_match_is_finished (self->match));
  self->looking = self->studying;
  mallette_referee_jump (self);
}

void
mallette_referee_stop (MalletteReferee *self)
{
  mallette_referee_cancel (self);
  self->phase = MALLETTE_PHASE_STOPPED;
}

gint64
mallette_referee_play_out (MalletteMatch *match,
                           const MalletteManners *manners,
                           MalletteRandom random)
{
  g_autoptr (MalletteReferee) self = mallette_referee_new_by_hand (match, random);

  mallette_referee_set_manners (self, manners);
  mallette_referee_start (self);
  mallette_referee_run (self);

  return self->longest_move_us;
}

void
mallette_referee_follow (MalletteReferee *self, const char *words, guint n_done)
{
  g_strfreev (self->script);
  self->script = words ? g_strsplit (words, " ", -1) : NULL;
  self->script_index = words ? MIN (n_done, g_strv_length (self->script)) : 0;

  if (self->phase != MALLETTE_PHASE_SHOWING) {
    mallette_referee_cancel (self);
    mallette_referee_advance (self);
  }
}
