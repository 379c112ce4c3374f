/* The beats of a step, and the guest's touches. */

#include <glib/gi18n-lib.h>

#include "kit/stage/mallette-preferences.h"
#include "mallette-screen-private.h"

#define ADJUST_MS 160
#define SETTLE_MS 320
/* How long a reckoning stays for someone who only watches. */
#define WATCHED_LINGER_MS 3000

static void next_beat (MalletteScreen *self);

static const MalletteSight *
get_sight (MalletteScreen *self)
{
  return mallette_place_get_sight (self->place);
}

static int
at_tempo (int ms)
{
  return ms * mallette_preferences_get ()->tempo;
}

static void
timeout_cb (gpointer data)
{
  ((MalletteScreen *) data)->timeout = 0;
  next_beat (data);
}

static void
drop_beat (MalletteScreen *self)
{
  self->held_ms = self->flying_ms = -1;
  g_clear_handle_id (&self->timeout, g_source_remove);
}

void
mallette_screen_run_beat (MalletteScreen *self, int ms)
{
  drop_beat (self);
  self->timeout = g_timeout_add_once (ms, timeout_cb, self);
}

/* Touches on the pictures sent so far no longer count. */
static void
outdate_pictures (MalletteScreen *self)
{
  self->first_valid = self->line ? self->line->n_pictures + 1 : G_MAXINT;
}

static void
post_film (MalletteScreen *self, int ms)
{
  self->owes_film = TRUE;
  self->film_ms = MAX (self->film_ms, at_tempo (ms));
  mallette_screen_post (self);
}

static void
post_adjustment (MalletteScreen *self)
{
  post_film (self, self->stage->picture->natural_ms ? ADJUST_MS : 0);
}

static void
start_beat (MalletteScreen *self, MalletteBeat beat, int ms)
{
  self->beat = beat;
  self->held_ms = at_tempo (ms);
  outdate_pictures (self);
  post_film (self, ms);
}

static void
start_resting (MalletteScreen *self)
{
  const MallettePicture *picture = self->stage->picture;
  int linger = self->house->is_instant ? 0 : picture->linger_ms;

  if (linger == MALLETTE_UNTIL_CLICK && self->line && self->seats && !self->is_lent) {
    self->beat = MALLETTE_BEAT_WAITING;
    mallette_stage_offer_continue (self->stage, _ ("Continuer"));
    mallette_place_tell_step (self->place);
    outdate_pictures (self);
    post_adjustment (self);
    return;
  }

  self->beat = MALLETTE_BEAT_RESTING;
  mallette_screen_run_beat (
    self, MAX (linger == MALLETTE_UNTIL_CLICK ? at_tempo (WATCHED_LINGER_MS) : linger,
               at_tempo (picture->rest_ms)));
}

static void
next_beat (MalletteScreen *self)
{
  if (self->beat == MALLETTE_BEAT_MOVING) {
    start_resting (self);
  } else if (self->beat != MALLETTE_BEAT_SETTLING && self->stage->picture->linger_ms) {
    mallette_stage_settle (self->stage);
    start_beat (self, MALLETTE_BEAT_SETTLING, self->stage->picture->natural_ms ? SETTLE_MS : 0);
  } else {
    self->beat = MALLETTE_BEAT_IDLE;
    self->stage->scene.settled = TRUE;
    mallette_place_shown (self->place);
  }
}

static void
show_step (MalletteScreen *self, const MalletteSight *sight)
{
  const MallettePicture *picture;

  if (!mallette_stage_show (self->stage, sight)) {
    start_beat (self, MALLETTE_BEAT_SETTLING, 0);
    return;
  }

  picture = self->stage->picture;
  self->sounds |= picture->sounds;
  self->film_ms = 0;
  start_beat (self, MALLETTE_BEAT_MOVING,
              picture->pace_ms >= 0 ? picture->pace_ms : picture->natural_ms);
}

static void
show_position (MalletteScreen *self, const MalletteSight *sight)
{
  self->beat = MALLETTE_BEAT_IDLE;
  mallette_stage_show (self->stage, sight);
  outdate_pictures (self);
  post_film (self,
             sight->viewer == self->viewer && self->stage->picture->natural_ms ? SETTLE_MS : 0);
}

static void
sight_cb (MalletteScreen *self, const MalletteSight *sight)
{
  if (sight->side != self->stage->scene.viewer)
    g_clear_pointer (&self->atlas, mallette_atlas_unref);
  if (sight->change != MALLETTE_CHANGE_NONE)
    drop_beat (self);

  if (sight->change == MALLETTE_CHANGE_STEP) {
    show_step (self, sight);
    return;
  }

  if (sight->change == MALLETTE_CHANGE_JUMP)
    show_position (self, sight);
  self->viewer = sight->viewer;

  if (mallette_stage_offer (self->stage, sight)) {
    outdate_pictures (self);
    post_adjustment (self);
  }
  mallette_screen_post (self);
}

static void
notice_cb (MalletteScreen *self, const char *text)
{
  g_free (self->notice);
  self->notice = g_strdup (text);
  mallette_screen_post (self);
}

static void
play (MalletteScreen *self, MalletteGesture gesture, int ms)
{
  if (gesture.moves[0] == MALLETTE_MOVE_THROW)
    mallette_place_go_on (self->place);
  else if (get_sight (self)->phase == MALLETTE_PHASE_RACE)
    mallette_place_claim (self->place, gesture.moves[0], ms);
  else
    mallette_place_play (self->place, gesture.moves, gesture.n_moves);
}

static void
follow_outcome (MalletteScreen *self, MalletteOutcome outcome, int ms)
{
  if (outcome.gesture)
    play (self, *outcome.gesture, ms);
  else if (outcome.changed)
    post_adjustment (self);

  if (outcome.refusal) {
    self->sounds |= 1u << MALLETTE_SOUND_REFUSAL;
    notice_cb (self, outcome.refusal);
  }
}

static void
tap (MalletteScreen *self, const MalletteRequest *request)
{
  gboolean is_known = mallette_stage_find_spot (self->stage, request->target) != NULL;

  /* A drag that the browser has called off. */
  self->stage->dragged = 0;

  if (self->beat == MALLETTE_BEAT_IDLE)
    follow_outcome (self, mallette_stage_click (self->stage, is_known ? request->target : 0),
                    request->ms);
  else if (self->beat != MALLETTE_BEAT_WAITING || request->target == MALLETTE_TARGET_CONTINUE)
    mallette_screen_run_beat (self, 0);
}

static void
grab (MalletteScreen *self, const MalletteRequest *request)
{
  const MalletteSpot *spot = mallette_stage_find_spot (self->stage, request->target);

  if (!spot || self->beat != MALLETTE_BEAT_IDLE)
    return;

  self->stage->pointer = mallette_rect_centre (spot->target.rect);
  if (mallette_stage_begin_drag (self->stage, request->target))
    post_film (self, 0);
}

static void
drop (MalletteScreen *self, const MalletteRequest *request)
{
  MalletteStage *stage = self->stage;
  MallettePoint point = { (request->x - stage->offset.x) / stage->scale,
                          (request->y - stage->offset.y) / stage->scale };

  if (!stage->dragged) {
    /* Trying to drag what cannot move is taken as a tap, so that the person is told why. */
    if (mallette_stage_hit (stage, point) == request->target ||
        !mallette_scene_is_live (&stage->scene, request->target))
      tap (self, request);
  } else {
    MalletteOutcome outcome = mallette_stage_drop (stage, point);

    if (!outcome.gesture && !outcome.changed)
      mallette_stage_update (stage);
    outcome.changed = TRUE;
    follow_outcome (self, outcome, request->ms);
  }

  /* The page holds the piece under the finger until it hears from us. */
  mallette_screen_post (self);
}

static void
touch (MalletteScreen *self, const MalletteRequest *request)
{
  gboolean is_new = request->serial > self->line->serial;

  self->line->serial = MAX (self->line->serial, request->serial);
  if (!is_new || request->picture < self->first_valid || request->picture > self->line->n_pictures)
    return;

  self->is_urgent = TRUE;
  if (request->verb == MALLETTE_VERB_TAP)
    tap (self, request);
  else if (request->verb == MALLETTE_VERB_GRAB)
    grab (self, request);
  else
    drop (self, request);
}

void
mallette_screen_handle (MalletteScreen *self, const MalletteRequest *request)
{
  int seat = mallette_place_get_person (self->place);

  switch (request->verb) {
  case MALLETTE_VERB_RULES:
    mallette_screen_post_rules (self);
    break;
  case MALLETTE_VERB_HINT:
    if (self->house->allows_hints)
      mallette_place_ask_hint (self->place);
    break;
  case MALLETTE_VERB_RESIGN:
    if (mallette_referee_can_leave (self->referee, seat))
      mallette_referee_resign (self->referee, seat);
    break;
  default:
    touch (self, request);
    break;
  }
}

MalletteScreen *
mallette_screen_new (MalletteReferee *referee, guint seats, const MalletteHouseRules *house)
{
  MalletteScreen *self = g_new0 (MalletteScreen, 1);

  self->house = house;
  self->referee = g_object_ref (referee);
  self->seats = seats;
  self->place = mallette_referee_add_place (referee, seats);
  self->stage = mallette_stage_new (get_sight (self));
  self->stage->keyless = TRUE;
  self->viewer = get_sight (self)->viewer;
  self->held_ms = self->flying_ms = -1;

  mallette_place_set_flags (self->place, MALLETTE_PLACE_ANIMATES | MALLETTE_PLACE_REMOTE);
  mallette_stage_offer (self->stage, get_sight (self));
  g_signal_connect_swapped (self->place, "sight", G_CALLBACK (sight_cb), self);
  g_signal_connect_swapped (self->place, "notice", G_CALLBACK (notice_cb), self);
  g_signal_connect_swapped (self->place, "ticked", G_CALLBACK (mallette_screen_post_clocks), self);
  mallette_screen_set_line (self, NULL);

  return self;
}

static void
forget_line (MalletteScreen *self)
{
  g_cancellable_cancel (self->cancellable);
  g_clear_object (&self->cancellable);
  g_clear_pointer (&self->atlas, mallette_atlas_unref);
  g_clear_object (&self->latest_told);
  g_clear_pointer (&self->notice, g_free);
  self->is_painting = self->has_sent_rules = FALSE;
  self->sounds = 0;
}

void
mallette_screen_free (MalletteScreen *self)
{
  forget_line (self);
  drop_beat (self);
  g_clear_handle_id (&self->idle, g_source_remove);
  g_signal_handlers_disconnect_by_data (self->place, self);
  mallette_referee_remove_place (self->referee, self->place);
  g_object_unref (self->referee);
  mallette_stage_free (self->stage);
  g_free (self);
}

void
mallette_screen_set_seats (MalletteScreen *self, guint seats)
{
  self->seats = seats;
  mallette_place_set_seats (self->place, seats);
}

void
mallette_screen_set_lent (MalletteScreen *self, gboolean lent)
{
  self->is_lent = lent;
  mallette_screen_post (self);
}

void
mallette_screen_set_line (MalletteScreen *self, MalletteLine *line)
{
  forget_line (self);
  self->line = line;
  self->cancellable = g_cancellable_new ();

  if (self->flying_ms >= 0 || (!line && self->beat == MALLETTE_BEAT_WAITING))
    mallette_screen_run_beat (self, 0);
  if (self->stage->dragged)
    mallette_stage_unpick (self->stage);

  outdate_pictures (self);
  mallette_screen_restyle (self);
  mallette_place_set_away (self->place, !line);
}

gboolean
mallette_screen_is_busy (MalletteScreen *self)
{
  return self->idle || self->is_painting;
}
