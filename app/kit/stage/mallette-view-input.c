/* The pointer and the keyboard, turned into clicks and drags on the stage's targets. */

#include "mallette-preferences.h"
#include "mallette-view-parts.h"

#define DRAG_THRESHOLD 7
/* The hardware codes of the keys 1 to 0, which need Shift on a French keyboard. */
#define FIRST_DIGIT_KEYCODE 10

static void
follow_outcome (MalletteView *self, MalletteOutcome outcome)
{
  if (outcome.gesture) {
    MalletteGesture gesture = *outcome.gesture;

    g_signal_emit_by_name (self, "chosen", &gesture);
    return;
  }

  if (outcome.changed)
    mallette_view_refresh (self);

  if (outcome.refusal) {
    mallette_sound_play (MALLETTE_SOUND_REFUSAL);
    g_signal_emit_by_name (self, "refused", outcome.refusal);
  }
}

void
mallette_view_activate_target (MalletteView *self, int id)
{
  MalletteViewParts *parts = mallette_view_get_parts (self);
  int held = parts->stage->scene.n_picked ? parts->stage->picked[0] : 0;
  MalletteOutcome outcome;

  if (parts->stage->handling != MALLETTE_HANDLING_MOVES) {
    if (!mallette_view_hurry (self) || id)
      g_signal_emit_by_name (self, "touched", id, id);
    return;
  }

  if (mallette_view_hurry (self))
    return;

  outcome = mallette_stage_click (parts->stage, id);
  if (outcome.changed) {
    g_autofree char *words = mallette_stage_describe_click (parts->stage, id, held);

    g_signal_emit_by_name (self, "handled", words);
  }

  parts->controls.answering = TRUE;
  follow_outcome (self, outcome);
  parts->controls.answering = FALSE;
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
  MalletteViewParts *parts = mallette_view_get_parts (self);

  parts->pressed = parts->stage->dragged = 0;
  if (parts->stage->handling == MALLETTE_HANDLING_AHEAD)
    g_signal_emit_by_name (self, "touched", 0, 0);
  else if (parts->stage->scene.n_picked)
    mallette_view_activate_target (self, 0);
}

void
mallette_view_set_hovered (MalletteView *self, int id)
{
  MalletteViewParts *parts = mallette_view_get_parts (self);

  if (parts->stage && parts->stage->scene.hovered != id) {
    parts->stage->scene.hovered = id;
    gtk_widget_queue_draw (GTK_WIDGET (self));
  }
}

static void
motion_cb (MalletteView *self, double x, double y)
{
  mallette_view_set_hovered (self, mallette_view_hit (self, x, y));
}

static void
leave_cb (MalletteView *self)
{
  mallette_view_set_hovered (self, 0);
}

static void
drag_begin_cb (MalletteView *self, double x, double y, GtkGesture *gesture)
{
  MalletteViewParts *parts = mallette_view_get_parts (self);

  parts->pressed = 0;
  if (gtk_widget_pick (GTK_WIDGET (self), x, y, GTK_PICK_INSENSITIVE) != GTK_WIDGET (self)) {
    /* Not merely denied: the button may be gone before the release comes. */
    gtk_event_controller_reset (GTK_EVENT_CONTROLLER (gesture));
    return;
  }

  gtk_root_set_focus (gtk_widget_get_root (GTK_WIDGET (self)), GTK_WIDGET (self));
  if (parts->beat == MALLETTE_BEAT_WAITING ||
      (mallette_view_hurry (self) && parts->stage->handling == MALLETTE_HANDLING_MOVES))
    return;

  parts->pressed = mallette_view_hit (self, x, y);
  if (!parts->pressed)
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
  MalletteViewParts *parts = mallette_view_get_parts (self);
  MalletteStage *stage = parts->stage;

  if (parts->pressed && !stage->dragged && hypot (dx, dy) > DRAG_THRESHOLD) {
    if (stage->handling != MALLETTE_HANDLING_MOVES)
      stage->dragged = parts->pressed;
    else if (mallette_stage_begin_drag (stage, parts->pressed))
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
  MalletteViewParts *parts = mallette_view_get_parts (self);
  int pressed = parts->pressed;
  MallettePoint point;

  if (!pressed || !parts->stage)
    return;

  /* An opponent's move since the last motion has put the piece down. */
  if (!parts->stage->dragged && hypot (dx, dy) > DRAG_THRESHOLD &&
      parts->stage->handling == MALLETTE_HANDLING_MOVES)
    mallette_stage_begin_drag (parts->stage, pressed);

  parts->pressed = 0;
  point = get_drag_point (parts->stage, gesture, dx, dy);

  if (parts->stage->handling != MALLETTE_HANDLING_MOVES) {
    if (parts->stage->dragged)
      mallette_stage_drop (parts->stage, point);
    g_signal_emit_by_name (self, "touched", pressed, mallette_stage_hit (parts->stage, point));
    return;
  }

  /* Trying to drag what cannot move is taken as a click, so that the person is told why. */
  if (parts->stage->dragged)
    follow_outcome (self, mallette_stage_drop (parts->stage, point));
  else if (mallette_stage_hit (parts->stage, point) == pressed ||
           !mallette_scene_is_live (&parts->stage->scene, pressed))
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
gboolean
mallette_view_focus (GtkWidget *widget, GtkDirectionType direction)
{
  static const MallettePoint headings[] = {
    [GTK_DIR_UP] = { 0, -1 },
    [GTK_DIR_DOWN] = { 0, 1 },
    [GTK_DIR_LEFT] = { -1, 0 },
    [GTK_DIR_RIGHT] = { 1, 0 },
  };
  MalletteViewParts *parts = mallette_view_get_parts (MALLETTE_VIEW (widget));
  int from = mallette_control_get_target (gtk_widget_get_focus_child (widget));
  gboolean is_arrow = direction != GTK_DIR_TAB_FORWARD && direction != GTK_DIR_TAB_BACKWARD;
  int to;

  if (!from && !gtk_widget_is_focus (widget))
    return gtk_widget_grab_focus (widget);
  if (!from && direction == GTK_DIR_TAB_BACKWARD)
    return FALSE;

  /* Where a piece can go may be declared before it. */
  if (direction == GTK_DIR_TAB_FORWARD && mallette_stage_is_picked (parts->stage, from) &&
      !mallette_scene_is_live (&parts->stage->scene, from))
    from = 0;

  to = is_arrow
         ? mallette_stage_find_neighbour (parts->stage, from, headings[direction])
         : mallette_stage_find_next (parts->stage, from, direction == GTK_DIR_TAB_FORWARD ? 1 : -1);

  /* Only Tab leaves the table. */
  return (to && gtk_widget_grab_focus (mallette_controls_find (&parts->controls, to))) || is_arrow;
}

void
mallette_view_init_input (MalletteView *self)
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
