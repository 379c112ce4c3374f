#include "mallette-markers.h"

#define LAYER MALLETTE_ARROWS_DRAWN

typedef struct
{
  MalletteView *view;
  MalletteArrow arrows[MALLETTE_MAX_ARROWS]; /* those there were, then the one being drawn */
  int n_arrows;
  gboolean is_drawing;
} Pen;

static guint32
choose_colour (GdkModifierType modifiers)
{
  if (modifiers & GDK_CONTROL_MASK)
    return modifiers & GDK_SHIFT_MASK ? 0xf5a623 : 0x3584e4;

  return modifiers & GDK_SHIFT_MASK ? 0xe01b24 : 0x26a246;
}

static void
show (Pen *self, int n_arrows)
{
  mallette_stage_set_arrows (mallette_view_get_stage (self->view), LAYER, self->arrows, n_arrows);
  gtk_widget_queue_draw (GTK_WIDGET (self->view));
}

static void
begin (Pen *self, int target, guint32 colour)
{
  const MalletteStage *stage = mallette_view_get_stage (self->view);

  self->is_drawing = target != 0;
  self->n_arrows = MIN (stage->n_arrows[LAYER], MALLETTE_MAX_ARROWS - 1);
  memcpy (self->arrows, stage->arrows[LAYER], self->n_arrows * sizeof *self->arrows);
  self->arrows[self->n_arrows] = (MalletteArrow){ target, target, colour };
  show (self, self->n_arrows + self->is_drawing);
}

/* A move played meanwhile has wiped the board. */
static gboolean
is_still_drawing (Pen *self)
{
  return self->is_drawing && mallette_view_get_stage (self->view)->n_arrows[LAYER] > 0;
}

static void
extend (Pen *self, int target)
{
  if (target && is_still_drawing (self)) {
    self->arrows[self->n_arrows].to = target;
    show (self, self->n_arrows + 1);
  }
}

/* Drawing one again takes it away, or changes its colour. */
static void
finish (Pen *self)
{
  MalletteArrow drawn = self->arrows[self->n_arrows];
  gboolean is_new = TRUE;
  int n_kept = 0;

  if (!is_still_drawing (self))
    return;

  for (int i = 0; i < self->n_arrows; i++) {
    if (self->arrows[i].from != drawn.from || self->arrows[i].to != drawn.to)
      self->arrows[n_kept++] = self->arrows[i];
    else
      is_new = self->arrows[i].colour != drawn.colour;
  }

  self->arrows[n_kept] = drawn;
  self->is_drawing = FALSE;
  show (self, n_kept + is_new);
}

static void
wipe (Pen *self)
{
  self->is_drawing = FALSE;
  show (self, 0);
}

static void
drag_begin_cb (Pen *self, double x, double y, GtkEventController *gesture)
{
  /* As on any board, the right button first drops what is held, or was set ready. */
  mallette_view_put_down (self->view);
  begin (self, mallette_view_hit (self->view, x, y),
         choose_colour (gtk_event_controller_get_current_event_state (gesture)));
}

static void
drag_update_cb (Pen *self, double dx, double dy, GtkGestureDrag *gesture)
{
  double x = 0, y = 0;

  gtk_gesture_drag_get_start_point (gesture, &x, &y);
  extend (self, mallette_view_hit (self->view, x + dx, y + dy));
}

static gboolean
key_pressed_cb (Pen *self, guint key, guint code, GdkModifierType modifiers)
{
  int target = mallette_control_get_target (gtk_widget_get_focus_child (GTK_WIDGET (self->view)));

  if (key == GDK_KEY_Escape)
    wipe (self);
  if (key != GDK_KEY_Return || !(modifiers & GDK_SHIFT_MASK) || !target)
    return GDK_EVENT_PROPAGATE;

  if (is_still_drawing (self)) {
    extend (self, target);
    finish (self);
  } else {
    begin (self, target, choose_colour (modifiers & ~GDK_SHIFT_MASK));
  }

  return GDK_EVENT_STOP;
}

void
mallette_markers_attach (MalletteView *view)
{
  GtkEventController *controllers[] = {
    g_object_new (GTK_TYPE_GESTURE_DRAG, "button", GDK_BUTTON_SECONDARY, NULL),
    g_object_new (GTK_TYPE_GESTURE_CLICK, NULL),
    g_object_new (GTK_TYPE_EVENT_CONTROLLER_KEY, "propagation-phase", GTK_PHASE_CAPTURE, NULL),
  };
  Pen *self = g_new0 (Pen, 1);

  self->view = view;
  g_object_set_data_full (G_OBJECT (view), "mallette-pen", self, g_free);
  g_signal_connect_swapped (controllers[0], "drag-begin", G_CALLBACK (drag_begin_cb), self);
  g_signal_connect_swapped (controllers[0], "drag-update", G_CALLBACK (drag_update_cb), self);
  g_signal_connect_swapped (controllers[0], "drag-end", G_CALLBACK (finish), self);
  g_signal_connect_swapped (controllers[1], "pressed", G_CALLBACK (wipe), self);
  g_signal_connect_swapped (controllers[2], "key-pressed", G_CALLBACK (key_pressed_cb), self);
  for (guint i = 0; i < G_N_ELEMENTS (controllers); i++)
    gtk_widget_add_controller (GTK_WIDGET (view), controllers[i]);
}
