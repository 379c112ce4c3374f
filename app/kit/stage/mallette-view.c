#include "mallette-view-private.h"

#include <adwaita.h>

#include "mallette-preferences.h"
#include "mallette-texture.h"

#define MIN_SIZE 160
#define NATURAL_SIZE 540
#define ADJUST_MS 160
#define SETTLE_MS 320
#define OVERDUE_MS 100
#define DRAG_THRESHOLD 7
/* The hardware codes of the keys 1 to 0, which need Shift on a French keyboard. */
#define FIRST_DIGIT_KEYCODE 10

typedef enum {
  BEAT_IDLE,
  BEAT_MOVING,   /* the step's animation */
  BEAT_RESTING,  /* after it, or lingering for a while */
  BEAT_WAITING,  /* lingering until a click */
  BEAT_SETTLING, /* on the way to the settled picture */
} Beat;

typedef struct
{
  MalletteStage *stage;
  MalletteControls controls;
  GdkTexture *board;
  AdwAnimation *animation;
  Beat beat;
  guint timeout;
  guint landing_sounds;
  int pressed;
  int viewer;
} MalletteViewPrivate;

G_DEFINE_ABSTRACT_TYPE_WITH_PRIVATE (MalletteView, mallette_view, GTK_TYPE_WIDGET)

enum {
  SIGNAL_CHOSEN,
  SIGNAL_SHOWN,
  SIGNAL_REFUSED,
  SIGNAL_HANDLED,
  SIGNAL_TOUCHED,
  SIGNAL_CHANGED,
  N_SIGNALS,
};

static guint signals[N_SIGNALS];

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
  MalletteViewPrivate *priv = mallette_view_get_instance_private (data);

  priv->stage->motion = value;
  if (priv->beat == BEAT_MOVING && priv->stage->scene.progress < 1)
    priv->stage->scene.progress = value;
  gtk_widget_queue_draw (data);
}

static gboolean
timeout_cb (gpointer data)
{
  MalletteViewPrivate *priv = mallette_view_get_instance_private (data);

  priv->timeout = 0;
  next_beat (data);

  return G_SOURCE_REMOVE;
}

/* Even no wait goes through the main loop, below redrawing, so instant play cannot freeze it. */
static void
wait_for (MalletteView *self, int ms)
{
  MalletteViewPrivate *priv = mallette_view_get_instance_private (self);

  g_clear_handle_id (&priv->timeout, g_source_remove);
  priv->timeout = g_timeout_add_full (G_PRIORITY_DEFAULT_IDLE, ms, timeout_cb, self, NULL);
}

static void
animation_done_cb (MalletteView *self)
{
  MalletteViewPrivate *priv = mallette_view_get_instance_private (self);

  if (priv->beat == BEAT_MOVING || priv->beat == BEAT_SETTLING)
    wait_for (self, 0);
}

/* A window that is minimised gets no frames, and guests must not wait for it. */
static gboolean
overdue_cb (gpointer data)
{
  MalletteViewPrivate *priv = mallette_view_get_instance_private (data);

  priv->timeout = 0;
  adw_animation_skip (priv->animation);

  return G_SOURCE_REMOVE;
}

static void
animate (MalletteView *self, int ms)
{
  MalletteViewPrivate *priv = mallette_view_get_instance_private (self);

  mallette_controls_sync (&priv->controls, priv->stage);
  adw_timed_animation_set_duration (ADW_TIMED_ANIMATION (priv->animation),
                                    ms * mallette_preferences_get ()->tempo);
  adw_animation_play (priv->animation);
  if (adw_timed_animation_get_duration (ADW_TIMED_ANIMATION (priv->animation)) == 0)
    adw_animation_skip (priv->animation);
  if ((priv->beat == BEAT_MOVING || priv->beat == BEAT_SETTLING) && !priv->timeout)
    priv->timeout = g_timeout_add_full (G_PRIORITY_DEFAULT_IDLE,
                                        ms * mallette_preferences_get ()->tempo + OVERDUE_MS,
                                        overdue_cb, self, NULL);
  g_signal_emit (self, signals[SIGNAL_CHANGED], 0);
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
  MalletteViewPrivate *priv = mallette_view_get_instance_private (self);
  MalletteStage *stage = priv->stage;
  int linger = stage->picture->linger_ms;

  play_sounds (priv->landing_sounds);

  if (linger == MALLETTE_UNTIL_CLICK && has_people (stage)) {
    priv->beat = BEAT_WAITING;
    mallette_stage_offer_continue (stage, _ ("Continuer"));
    mallette_view_refresh (self);
    return;
  }

  if (linger == MALLETTE_UNTIL_CLICK)
    linger = 3000 * mallette_preferences_get ()->tempo;
  priv->beat = BEAT_RESTING;
  wait_for (self, MAX (linger, stage->picture->rest_ms * mallette_preferences_get ()->tempo));
}

static void
next_beat (MalletteView *self)
{
  MalletteViewPrivate *priv = mallette_view_get_instance_private (self);

  g_clear_handle_id (&priv->timeout, g_source_remove);

  if (priv->beat == BEAT_MOVING) {
    start_resting (self);
  } else if (priv->beat != BEAT_SETTLING && priv->stage->picture->linger_ms) {
    priv->beat = BEAT_SETTLING;
    mallette_stage_settle (priv->stage);
    animate (self, priv->stage->picture->natural_ms ? SETTLE_MS : 0);
  } else {
    priv->beat = BEAT_IDLE;
    priv->stage->scene.settled = TRUE;
    g_signal_emit (self, signals[SIGNAL_SHOWN], 0);
  }
}

/* Cuts short whatever is being shown. Returns FALSE if nothing is. */
static gboolean
hurry (MalletteView *self)
{
  MalletteViewPrivate *priv = mallette_view_get_instance_private (self);

  if (priv->beat == BEAT_MOVING || priv->beat == BEAT_SETTLING)
    adw_animation_skip (priv->animation);
  else if (priv->beat != BEAT_IDLE)
    wait_for (self, 0);

  return priv->beat != BEAT_IDLE;
}

static void
interrupt (MalletteView *self, const MalletteSight *sight)
{
  MalletteViewPrivate *priv = mallette_view_get_instance_private (self);

  priv->beat = BEAT_IDLE;
  /* A piece that was taken up early stays in hand through the opponent's move. */
  if (priv->stage->handling != MALLETTE_HANDLING_AHEAD)
    priv->pressed = 0;
  g_clear_handle_id (&priv->timeout, g_source_remove);
  priv->viewer = sight->viewer;
  if (sight->side != priv->stage->scene.viewer)
    g_clear_object (&priv->board);
}

static void
show_step (MalletteView *self, const MalletteSight *sight)
{
  MalletteViewPrivate *priv = mallette_view_get_instance_private (self);
  const guint at_once = 1u << MALLETTE_SOUND_DICE | 1u << MALLETTE_SOUND_CARD |
                        1u << MALLETTE_SOUND_KNOCK;
  const MallettePicture *picture;

  interrupt (self, sight);

  if (!mallette_stage_show (priv->stage, sight)) {
    priv->beat = BEAT_SETTLING;
    animate (self, 0);
    return;
  }

  picture = priv->stage->picture;
  priv->beat = BEAT_MOVING;
  priv->landing_sounds = picture->sounds & ~at_once;
  play_sounds (picture->sounds & at_once);
  animate (self, picture->pace_ms >= 0 ? picture->pace_ms : picture->natural_ms);
}

static void
show_position (MalletteView *self, const MalletteSight *sight)
{
  MalletteViewPrivate *priv = mallette_view_get_instance_private (self);
  /* One person's cards must not be seen leaving by the next. */
  gboolean same_viewer = sight->viewer == priv->viewer;

  interrupt (self, sight);
  mallette_stage_show (priv->stage, sight);
  animate (self, same_viewer && priv->stage->picture->natural_ms ? SETTLE_MS : 0);
}

void
mallette_view_show (MalletteView *self, const MalletteSight *sight)
{
  MalletteViewPrivate *priv = mallette_view_get_instance_private (self);

  if (sight->change == MALLETTE_CHANGE_STEP) {
    show_step (self, sight);
    return;
  }

  if (sight->change == MALLETTE_CHANGE_JUMP)
    show_position (self, sight);
  if (mallette_stage_offer (priv->stage, sight))
    mallette_view_refresh (self);
}

void
mallette_view_refresh (MalletteView *self)
{
  MalletteViewPrivate *priv = mallette_view_get_instance_private (self);

  animate (self, priv->stage->picture->natural_ms ? ADJUST_MS : 0);
}

void
mallette_view_restyle (MalletteView *self)
{
  MalletteViewPrivate *priv = mallette_view_get_instance_private (self);

  g_clear_object (&priv->board);
  mallette_stage_update (priv->stage);
  animate (self, 0);
}

static void
follow_outcome (MalletteView *self, MalletteOutcome outcome)
{
  if (outcome.gesture) {
    MalletteGesture gesture = *outcome.gesture;

    g_signal_emit (self, signals[SIGNAL_CHOSEN], 0, &gesture);
    return;
  }

  if (outcome.changed)
    mallette_view_refresh (self);

  if (outcome.refusal) {
    mallette_sound_play (MALLETTE_SOUND_REFUSAL);
    g_signal_emit (self, signals[SIGNAL_REFUSED], 0, outcome.refusal);
  }
}

void
mallette_view_activate_target (MalletteView *self, int id)
{
  MalletteViewPrivate *priv = mallette_view_get_instance_private (self);
  int held = priv->stage->scene.n_picked ? priv->stage->picked[0] : 0;
  MalletteOutcome outcome;

  if (priv->stage->handling != MALLETTE_HANDLING_MOVES) {
    if (!hurry (self) || id)
      g_signal_emit (self, signals[SIGNAL_TOUCHED], 0, id, id);
    return;
  }

  if (hurry (self))
    return;

  outcome = mallette_stage_click (priv->stage, id);
  if (outcome.changed) {
    g_autofree char *words = mallette_stage_describe_click (priv->stage, id, held);

    g_signal_emit (self, signals[SIGNAL_HANDLED], 0, words);
  }

  priv->controls.answering = TRUE;
  follow_outcome (self, outcome);
  priv->controls.answering = FALSE;
}

static MallettePoint
to_canvas (MalletteStage *stage, double x, double y)
{
  return MALLETTE_POINT ((x - stage->offset.x) / stage->scale,
                         (y - stage->offset.y) / stage->scale);
}

int
mallette_view_hit (MalletteView *self, double x, double y)
{
  MalletteStage *stage = mallette_view_get_stage (self);

  return mallette_stage_hit (stage, to_canvas (stage, x, y));
}

void
mallette_view_put_down (MalletteView *self)
{
  MalletteViewPrivate *priv = mallette_view_get_instance_private (self);

  priv->pressed = priv->stage->dragged = 0;
  if (priv->stage->handling == MALLETTE_HANDLING_AHEAD)
    g_signal_emit (self, signals[SIGNAL_TOUCHED], 0, 0, 0);
  else if (priv->stage->scene.n_picked)
    mallette_view_activate_target (self, 0);
}

static void
set_hovered (MalletteView *self, int id)
{
  MalletteViewPrivate *priv = mallette_view_get_instance_private (self);

  if (priv->stage && priv->stage->scene.hovered != id) {
    priv->stage->scene.hovered = id;
    gtk_widget_queue_draw (GTK_WIDGET (self));
  }
}

static void
motion_cb (MalletteView *self, double x, double y)
{
  set_hovered (self, mallette_view_hit (self, x, y));
}

static void
leave_cb (MalletteView *self)
{
  set_hovered (self, 0);
}

static void
drag_begin_cb (MalletteView *self, double x, double y, GtkGesture *gesture)
{
  MalletteViewPrivate *priv = mallette_view_get_instance_private (self);

  priv->pressed = 0;
  if (gtk_widget_pick (GTK_WIDGET (self), x, y, GTK_PICK_INSENSITIVE) != GTK_WIDGET (self)) {
    /* Not merely denied: the button may be gone before the release comes. */
    gtk_event_controller_reset (GTK_EVENT_CONTROLLER (gesture));
    return;
  }

  gtk_root_set_focus (gtk_widget_get_root (GTK_WIDGET (self)), GTK_WIDGET (self));
  if (priv->beat == BEAT_WAITING ||
      (hurry (self) && priv->stage->handling == MALLETTE_HANDLING_MOVES))
    return;

  priv->pressed = mallette_view_hit (self, x, y);
  if (!priv->pressed)
    mallette_view_put_down (self);
}

static MallettePoint
get_drag_point (MalletteStage *stage, GtkGestureDrag *gesture, double dx, double dy)
{
  double x = 0, y = 0;

  gtk_gesture_drag_get_start_point (gesture, &x, &y);

  return to_canvas (stage, x + dx, y + dy);
}

static void
drag_update_cb (MalletteView *self, double dx, double dy, GtkGestureDrag *gesture)
{
  MalletteViewPrivate *priv = mallette_view_get_instance_private (self);
  MalletteStage *stage = priv->stage;

  if (priv->pressed && !stage->dragged && hypot (dx, dy) > DRAG_THRESHOLD) {
    if (stage->handling != MALLETTE_HANDLING_MOVES)
      stage->dragged = priv->pressed;
    else if (mallette_stage_begin_drag (stage, priv->pressed))
      mallette_view_refresh (self);
    if (stage->dragged)
      gtk_gesture_set_state (GTK_GESTURE (gesture), GTK_EVENT_SEQUENCE_CLAIMED);
  }

  if (stage->dragged) {
    stage->pointer = get_drag_point (stage, gesture, dx, dy);
    stage->scene.hovered = mallette_stage_hit (stage, stage->pointer);
    gtk_widget_queue_draw (GTK_WIDGET (self));
  }
}

static void
drag_end_cb (MalletteView *self, double dx, double dy, GtkGestureDrag *gesture)
{
  MalletteViewPrivate *priv = mallette_view_get_instance_private (self);
  int pressed = priv->pressed;
  MallettePoint point;

  if (!pressed || !priv->stage)
    return;

  /* An opponent's move since the last motion has put the piece down. */
  if (!priv->stage->dragged && hypot (dx, dy) > DRAG_THRESHOLD &&
      priv->stage->handling == MALLETTE_HANDLING_MOVES)
    mallette_stage_begin_drag (priv->stage, pressed);

  priv->pressed = 0;
  point = get_drag_point (priv->stage, gesture, dx, dy);

  if (priv->stage->handling != MALLETTE_HANDLING_MOVES) {
    if (priv->stage->dragged)
      mallette_stage_drop (priv->stage, point);
    g_signal_emit (self, signals[SIGNAL_TOUCHED], 0, pressed,
                   mallette_stage_hit (priv->stage, point));
    return;
  }

  /* Trying to drag what cannot move is taken as a click, so that the person is told why. */
  if (priv->stage->dragged)
    follow_outcome (self, mallette_stage_drop (priv->stage, point));
  else if (mallette_stage_hit (priv->stage, point) == pressed ||
           !mallette_scene_is_live (&priv->stage->scene, pressed))
    mallette_view_activate_target (self, pressed);
}

/* The first button if there is one, else the only target that can be played. */
static int
find_default_target (MalletteStage *stage)
{
  int only = 0;

  for (guint i = 0; i < stage->picture->spots->len; i++) {
    const MalletteSpot *spot = &g_array_index (stage->picture->spots, MalletteSpot, i);

    if (!mallette_scene_is_live (&stage->scene, spot->target.id))
      continue;
    if (spot->is_button)
      return spot->target.id;
    if (spot->target.glow != MALLETTE_GLOW_NONE && g_hash_table_size (stage->live) == 1)
      only = spot->target.id;
  }

  return only;
}

static gboolean
key_pressed_cb (MalletteView *self, guint keyval, guint keycode, GdkModifierType modifiers)
{
  MalletteStage *stage = mallette_view_get_stage (self);
  gunichar key = g_unichar_toupper (gdk_keyval_to_unicode (keyval));

  if (modifiers & (GDK_CONTROL_MASK | GDK_ALT_MASK))
    return GDK_EVENT_PROPAGATE;

  if (keycode >= FIRST_DIGIT_KEYCODE && keycode < FIRST_DIGIT_KEYCODE + 10)
    key = '0' + (keycode - FIRST_DIGIT_KEYCODE + 1) % 10;

  for (guint i = 0; i < stage->picture->keys->len; i++) {
    const MalletteKeyBinding *binding = &g_array_index (stage->picture->keys, MalletteKeyBinding,
                                                        i);

    if (binding->key == key) {
      mallette_view_activate_target (self, binding->target);
      return GDK_EVENT_STOP;
    }
  }

  if (keyval == GDK_KEY_Escape) {
    gboolean holds = stage->scene.n_picked > 0;

    mallette_view_put_down (self);
    return holds;
  }

  if ((keyval == GDK_KEY_space || keyval == GDK_KEY_Return || keyval == GDK_KEY_KP_Enter) &&
      gtk_widget_is_focus (GTK_WIDGET (self))) {
    mallette_view_activate_target (self, find_default_target (stage));
    return GDK_EVENT_STOP;
  }

  return GDK_EVENT_PROPAGATE;
}

/* Arrows go from target to target as they lie, and Tab through those worth trying. */
static gboolean
mallette_view_focus (GtkWidget *widget, GtkDirectionType direction)
{
  static const MallettePoint headings[] = {
    [GTK_DIR_UP] = { 0, -1 },
    [GTK_DIR_DOWN] = { 0, 1 },
    [GTK_DIR_LEFT] = { -1, 0 },
    [GTK_DIR_RIGHT] = { 1, 0 },
  };
  MalletteViewPrivate *priv = mallette_view_get_instance_private (MALLETTE_VIEW (widget));
  int from = mallette_control_get_target (gtk_widget_get_focus_child (widget));
  gboolean is_arrow = direction != GTK_DIR_TAB_FORWARD && direction != GTK_DIR_TAB_BACKWARD;
  int to;

  if (!from && !gtk_widget_is_focus (widget))
    return gtk_widget_grab_focus (widget);
  if (!from && direction == GTK_DIR_TAB_BACKWARD)
    return FALSE;

  /* Where a piece can go may be declared before it. */
  if (direction == GTK_DIR_TAB_FORWARD && mallette_stage_is_picked (priv->stage, from) &&
      !mallette_scene_is_live (&priv->stage->scene, from))
    from = 0;

  to = is_arrow
         ? mallette_stage_find_neighbour (priv->stage, from, headings[direction])
         : mallette_stage_find_next (priv->stage, from, direction == GTK_DIR_TAB_FORWARD ? 1 : -1);

  /* Only Tab leaves the table. */
  return (to && gtk_widget_grab_focus (mallette_controls_find (&priv->controls, to))) || is_arrow;
}

static void
mallette_view_set_focus_child (GtkWidget *widget, GtkWidget *child)
{
  GtkWidget *left = gtk_widget_get_focus_child (widget);

  GTK_WIDGET_CLASS (mallette_view_parent_class)->set_focus_child (widget, child);
  if (left && left != child)
    mallette_control_rename (left, mallette_view_get_stage (MALLETTE_VIEW (widget)));
  if (child)
    set_hovered (MALLETTE_VIEW (widget), mallette_control_get_target (child));
}

static void
mallette_view_measure (GtkWidget *widget,
                       GtkOrientation orientation,
                       int for_size,
                       int *minimum,
                       int *natural,
                       int *minimum_baseline,
                       int *natural_baseline)
{
  *minimum = MIN_SIZE;
  *natural = NATURAL_SIZE;
}

static void
mallette_view_size_allocate (GtkWidget *widget, int width, int height, int baseline)
{
  MalletteViewPrivate *priv = mallette_view_get_instance_private (MALLETTE_VIEW (widget));
  MalletteStage *stage = priv->stage;
  gboolean was_tall = stage->scene.tall;
  MalletteCanvas room = mallette_controls_leave_room (stage, width, height);

  mallette_stage_resize (stage, room.width, room.height, gtk_widget_get_scale_factor (widget));
  if (stage->scene.tall != was_tall)
    mallette_controls_sync (&priv->controls, stage);
  mallette_controls_allocate (&priv->controls, stage, width, height);
}

static GdkTexture *
render_board (MalletteStage *stage, int width, int height, int ratio)
{
  cairo_surface_t *surface = cairo_image_surface_create (CAIRO_FORMAT_ARGB32, width * ratio,
                                                         height * ratio);
  cairo_t *cr = cairo_create (surface);

  cairo_scale (cr, ratio, ratio);
  mallette_stage_paint_board (stage, cr, width, height);
  cairo_destroy (cr);

  return mallette_texture_new_take_surface (surface);
}

static gboolean
redraw_cb (GtkWidget *widget, GdkFrameClock *clock, gpointer data)
{
  gtk_widget_queue_draw (widget);

  return G_SOURCE_REMOVE;
}

static void
mallette_view_snapshot (GtkWidget *widget, GtkSnapshot *snapshot)
{
  MalletteViewPrivate *priv = mallette_view_get_instance_private (MALLETTE_VIEW (widget));
  int width = gtk_widget_get_width (widget), height = gtk_widget_get_height (widget);
  int ratio = gtk_widget_get_scale_factor (widget);
  graphene_rect_t bounds = GRAPHENE_RECT_INIT (0, 0, width, height);
  cairo_t *cr;

  if (width <= 0 || height <= 0)
    return;

  if (priv->board && (gdk_texture_get_width (priv->board) != width * ratio ||
                      gdk_texture_get_height (priv->board) != height * ratio))
    g_clear_object (&priv->board);
  if (!priv->board)
    priv->board = render_board (priv->stage, width, height, ratio);
  gtk_snapshot_append_texture (snapshot, priv->board, &bounds);

  priv->stage->pixel_ratio = ratio;
  cr = gtk_snapshot_append_cairo (snapshot, &bounds);
  if (!mallette_stage_paint_frame (priv->stage, cr))
    gtk_widget_add_tick_callback (widget, redraw_cb, NULL, NULL);
  cairo_destroy (cr);

  GTK_WIDGET_CLASS (mallette_view_parent_class)->snapshot (widget, snapshot);
}

static void
mallette_view_dispose (GObject *object)
{
  MalletteViewPrivate *priv = mallette_view_get_instance_private (MALLETTE_VIEW (object));

  priv->beat = BEAT_IDLE;
  g_clear_object (&priv->animation);
  g_clear_handle_id (&priv->timeout, g_source_remove);
  g_clear_object (&priv->board);
  mallette_controls_clear (&priv->controls);
  g_clear_pointer (&priv->stage, mallette_stage_free);

  G_OBJECT_CLASS (mallette_view_parent_class)->dispose (object);
}

static guint
new_signal (MalletteViewClass *klass, const char *name, GType argument)
{
  return g_signal_new (name, G_TYPE_FROM_CLASS (klass), G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                       G_TYPE_NONE, argument != G_TYPE_NONE, argument);
}

static void
mallette_view_class_init (MalletteViewClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = mallette_view_dispose;
  widget_class->measure = mallette_view_measure;
  widget_class->size_allocate = mallette_view_size_allocate;
  widget_class->snapshot = mallette_view_snapshot;
  widget_class->focus = mallette_view_focus;
  widget_class->set_focus_child = mallette_view_set_focus_child;

  signals[SIGNAL_CHOSEN] = new_signal (klass, "chosen", G_TYPE_POINTER);
  signals[SIGNAL_SHOWN] = new_signal (klass, "shown", G_TYPE_NONE);
  signals[SIGNAL_REFUSED] = new_signal (klass, "refused", G_TYPE_STRING);
  signals[SIGNAL_HANDLED] = new_signal (klass, "handled", G_TYPE_STRING);
  signals[SIGNAL_TOUCHED] = g_signal_new ("touched", G_TYPE_FROM_CLASS (klass), G_SIGNAL_RUN_LAST,
                                          0, NULL, NULL, NULL, G_TYPE_NONE, 2, G_TYPE_INT,
                                          G_TYPE_INT);
  signals[SIGNAL_CHANGED] = new_signal (klass, "changed", G_TYPE_NONE);

  gtk_widget_class_set_css_name (widget_class, "mallette-view");
  gtk_widget_class_set_accessible_role (widget_class, GTK_ACCESSIBLE_ROLE_GROUP);
}

static void
add_controllers (MalletteView *self)
{
  GtkEventController *drag = GTK_EVENT_CONTROLLER (gtk_gesture_drag_new ());
  GtkEventController *motion = gtk_event_controller_motion_new ();
  GtkEventController *keys = gtk_event_controller_key_new ();

  g_signal_connect_swapped (drag, "drag-begin", G_CALLBACK (drag_begin_cb), self);
  g_signal_connect_swapped (drag, "drag-update", G_CALLBACK (drag_update_cb), self);
  g_signal_connect_swapped (drag, "drag-end", G_CALLBACK (drag_end_cb), self);
  g_signal_connect_swapped (motion, "motion", G_CALLBACK (motion_cb), self);
  g_signal_connect_swapped (motion, "leave", G_CALLBACK (leave_cb), self);
  g_signal_connect_swapped (keys, "key-pressed", G_CALLBACK (key_pressed_cb), self);

  gtk_widget_add_controller (GTK_WIDGET (self), drag);
  gtk_widget_add_controller (GTK_WIDGET (self), motion);
  gtk_widget_add_controller (GTK_WIDGET (self), keys);
}

static void
mallette_view_init (MalletteView *self)
{
  MalletteViewPrivate *priv = mallette_view_get_instance_private (self);
  GtkWidget *widget = GTK_WIDGET (self);

  priv->animation = adw_timed_animation_new (
    widget, 0, 1, 0, adw_callback_animation_target_new (animation_value_cb, self, NULL));
  adw_timed_animation_set_easing (ADW_TIMED_ANIMATION (priv->animation), ADW_LINEAR);
  g_signal_connect_swapped (priv->animation, "done", G_CALLBACK (animation_done_cb), self);

  mallette_controls_init (&priv->controls, self);
  add_controllers (self);
  gtk_widget_set_focusable (widget, TRUE);
  gtk_widget_set_overflow (widget, GTK_OVERFLOW_HIDDEN);
  gtk_widget_set_hexpand (widget, TRUE);
  gtk_widget_set_vexpand (widget, TRUE);
}

static void
subclass_init (gpointer klass, gpointer info)
{
  ((MalletteViewClass *) klass)->info = info;
}

GType
mallette_view_register (const char *name, const MalletteViewInfo *info, gsize size)
{
  g_autofree char *free_name = g_strdup (name);
  const GTypeInfo type_info = {
    .class_size = sizeof (MalletteViewClass),
    .class_init = subclass_init,
    .class_data = memcpy (g_new0 (MalletteViewInfo, 1), info, MIN (size, sizeof *info)),
    .instance_size = sizeof (MalletteView),
  };

  for (int number = 2; g_type_from_name (free_name); number++) {
    g_free (free_name);
    free_name = g_strdup_printf ("%s%d", name, number);
  }

  return g_type_register_static (MALLETTE_TYPE_VIEW, free_name, &type_info, G_TYPE_FLAG_FINAL);
}

const MalletteViewInfo *
mallette_view_type_get_info (GType type)
{
  /* Static types keep their class for good, so the reference is never given back. */
  return ((MalletteViewClass *) g_type_class_ref (type))->info;
}

MalletteView *
mallette_view_new (const MalletteSight *sight)
{
  MalletteView *self = g_object_new (sight->game->get_view_type (), NULL);
  MalletteViewPrivate *priv = mallette_view_get_instance_private (self);

  /* The last table's pieces would otherwise stay until the cache is full. */
  mallette_sprites_forget ();
  priv->stage = mallette_stage_new (sight);
  priv->viewer = sight->viewer;
  mallette_controls_sync (&priv->controls, priv->stage);

  return self;
}

MalletteStage *
mallette_view_get_stage (MalletteView *self)
{
  MalletteViewPrivate *priv = mallette_view_get_instance_private (self);

  return priv->stage;
}
