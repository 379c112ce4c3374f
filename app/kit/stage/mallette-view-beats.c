/* How a view takes its time over a step: it moves, rests or waits, and settles. */

#include "mallette-preferences.h"
#include "mallette-view-parts.h"

#define ADJUST_MS 160
#define SETTLE_MS 320
#define OVERDUE_MS 100

static void next_beat (MalletteView *self);

static void
play_sounds (guint sounds)
{
  MALLETTE_FOR_EACH_BIT (sound, sounds)
    mallette_sound_play (sound);
}

static void
animation_value_cb (double value, gpointer data)
{
  MalletteViewParts *parts = mallette_view_get_parts (data);

  parts->stage->motion = value;
  if (parts->beat == MALLETTE_BEAT_MOVING && parts->stage->scene.progress < 1)
    parts->stage->scene.progress = value;
  gtk_widget_queue_draw (data);
}

static gboolean
timeout_cb (gpointer data)
{
  MalletteViewParts *parts = mallette_view_get_parts (data);

  parts->timeout = 0;
  next_beat (data);

  return G_SOURCE_REMOVE;
}

/* Even no wait goes through the main loop, below redrawing, so instant play cannot freeze it. */
static void
wait_for (MalletteView *self, int ms)
{
  MalletteViewParts *parts = mallette_view_get_parts (self);

  g_clear_handle_id (&parts->timeout, g_source_remove);
  parts->timeout = g_timeout_add_full (G_PRIORITY_DEFAULT_IDLE, ms, timeout_cb, self, NULL);
}

static void
animation_done_cb (MalletteView *self)
{
  MalletteViewParts *parts = mallette_view_get_parts (self);

  if (parts->beat == MALLETTE_BEAT_MOVING || parts->beat == MALLETTE_BEAT_SETTLING)
    wait_for (self, 0);
}

/* A window that is minimised gets no frames, and guests must not wait for it. */
static gboolean
overdue_cb (gpointer data)
{
  MalletteViewParts *parts = mallette_view_get_parts (data);

  parts->timeout = 0;
  adw_animation_skip (parts->animation);

  return G_SOURCE_REMOVE;
}

static void
animate (MalletteView *self, int ms)
{
  MalletteViewParts *parts = mallette_view_get_parts (self);

  mallette_controls_sync (&parts->controls, parts->stage);
  adw_timed_animation_set_duration (ADW_TIMED_ANIMATION (parts->animation),
                                    ms * mallette_preferences_get ()->tempo);
  adw_animation_play (parts->animation);
  if (adw_timed_animation_get_duration (ADW_TIMED_ANIMATION (parts->animation)) == 0)
    adw_animation_skip (parts->animation);
  if ((parts->beat == MALLETTE_BEAT_MOVING || parts->beat == MALLETTE_BEAT_SETTLING) &&
      !parts->timeout)
    parts->timeout = g_timeout_add_full (G_PRIORITY_DEFAULT_IDLE,
                                         ms * mallette_preferences_get ()->tempo + OVERDUE_MS,
                                         overdue_cb, self, NULL);
  g_signal_emit_by_name (self, "changed");
}

static gboolean
has_people (MalletteStage *stage)
{
  for (int i = 0; i < stage->scene.n_seats; i++) {
    if (stage->seats[i].is_person)
      return TRUE;
  }

  return FALSE;
}

static void
start_resting (MalletteView *self)
{
  MalletteViewParts *parts = mallette_view_get_parts (self);
  MalletteStage *stage = parts->stage;
  int linger = stage->picture->linger_ms;

  play_sounds (parts->landing_sounds);

  if (linger == MALLETTE_UNTIL_CLICK && has_people (stage)) {
    parts->beat = MALLETTE_BEAT_WAITING;
    mallette_stage_offer_continue (stage, _ ("Continuer"));
    mallette_view_refresh (self);
    return;
  }

  if (linger == MALLETTE_UNTIL_CLICK)
    linger = 3000 * mallette_preferences_get ()->tempo;
  parts->beat = MALLETTE_BEAT_RESTING;
  wait_for (self, MAX (linger, stage->picture->rest_ms * mallette_preferences_get ()->tempo));
}

static void
next_beat (MalletteView *self)
{
  MalletteViewParts *parts = mallette_view_get_parts (self);

  g_clear_handle_id (&parts->timeout, g_source_remove);

  if (parts->beat == MALLETTE_BEAT_MOVING) {
    start_resting (self);
  } else if (parts->beat != MALLETTE_BEAT_SETTLING && parts->stage->picture->linger_ms) {
    parts->beat = MALLETTE_BEAT_SETTLING;
    mallette_stage_settle (parts->stage);
    animate (self, parts->stage->picture->natural_ms ? SETTLE_MS : 0);
  } else {
    parts->beat = MALLETTE_BEAT_IDLE;
    parts->stage->scene.settled = TRUE;
    g_signal_emit_by_name (self, "shown");
  }
}

gboolean
mallette_view_hurry (MalletteView *self)
{
  MalletteViewParts *parts = mallette_view_get_parts (self);

  if (parts->beat == MALLETTE_BEAT_MOVING || parts->beat == MALLETTE_BEAT_SETTLING)
    adw_animation_skip (parts->animation);
  else if (parts->beat != MALLETTE_BEAT_IDLE)
    wait_for (self, 0);

  return parts->beat != MALLETTE_BEAT_IDLE;
}

static void
interrupt (MalletteView *self, const MalletteSight *sight)
{
  MalletteViewParts *parts = mallette_view_get_parts (self);

  parts->beat = MALLETTE_BEAT_IDLE;
  /* A piece that was taken up early stays in hand through the opponent's move. */
  if (parts->stage->handling != MALLETTE_HANDLING_AHEAD)
    parts->pressed = 0;
  g_clear_handle_id (&parts->timeout, g_source_remove);
  /* The frame on the screen lags behind the stage, and may hold the last viewer's secrets. */
  if (sight->viewer != parts->viewer && sight->game->rules->observe)
    mallette_painter_conceal (parts->painter);
  parts->viewer = sight->viewer;
}

static void
show_step (MalletteView *self, const MalletteSight *sight)
{
  MalletteViewParts *parts = mallette_view_get_parts (self);
  const guint at_once = 1u << MALLETTE_SOUND_DICE | 1u << MALLETTE_SOUND_CARD |
                        1u << MALLETTE_SOUND_KNOCK;
  const MallettePicture *picture;

  interrupt (self, sight);

  if (!mallette_stage_show (parts->stage, sight)) {
    parts->beat = MALLETTE_BEAT_SETTLING;
    animate (self, 0);
    return;
  }

  picture = parts->stage->picture;
  parts->beat = MALLETTE_BEAT_MOVING;
  parts->landing_sounds = picture->sounds & ~at_once;
  play_sounds (picture->sounds & at_once);
  animate (self, picture->pace_ms >= 0 ? picture->pace_ms : picture->natural_ms);
}

static void
show_position (MalletteView *self, const MalletteSight *sight)
{
  MalletteViewParts *parts = mallette_view_get_parts (self);
  /* One person's cards must not be seen leaving by the next. */
  gboolean same_viewer = sight->viewer == parts->viewer;

  interrupt (self, sight);
  mallette_stage_show (parts->stage, sight);
  animate (self, same_viewer && parts->stage->picture->natural_ms ? SETTLE_MS : 0);
}

void
mallette_view_show (MalletteView *self, const MalletteSight *sight)
{
  MalletteViewParts *parts = mallette_view_get_parts (self);

  if (sight->change == MALLETTE_CHANGE_STEP) {
    show_step (self, sight);
    return;
  }

  if (sight->change == MALLETTE_CHANGE_JUMP)
    show_position (self, sight);
  if (mallette_stage_offer (parts->stage, sight))
    mallette_view_refresh (self);
}

void
mallette_view_refresh (MalletteView *self)
{
  MalletteViewParts *parts = mallette_view_get_parts (self);

  animate (self, parts->stage->picture->natural_ms ? ADJUST_MS : 0);
}

void
mallette_view_restyle (MalletteView *self)
{
  MalletteViewParts *parts = mallette_view_get_parts (self);

  mallette_painter_restyle (parts->painter);
  mallette_stage_update (parts->stage);
  animate (self, 0);
}

void
mallette_view_init_beats (MalletteView *self)
{
  MalletteViewParts *parts = mallette_view_get_parts (self);

  parts->animation = adw_timed_animation_new (
    GTK_WIDGET (self), 0, 1, 0, adw_callback_animation_target_new (animation_value_cb, self, NULL));
  adw_timed_animation_set_easing (ADW_TIMED_ANIMATION (parts->animation), ADW_LINEAR);
  g_signal_connect_swapped (parts->animation, "done", G_CALLBACK (animation_done_cb), self);
}

void
mallette_view_stop_beats (MalletteView *self)
{
  MalletteViewParts *parts = mallette_view_get_parts (self);

  parts->beat = MALLETTE_BEAT_IDLE;
  g_clear_object (&parts->animation);
  g_clear_handle_id (&parts->timeout, g_source_remove);
}
