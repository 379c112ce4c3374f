#include "mallette-illustration.h"

#include "kit/stage/mallette-preferences.h"
#include "kit/stage/mallette-stage.h"
#include "kit/stage/mallette-texture.h"

#define ASPECT 0.7
#define MIN_WIDTH 140
#define NATURAL_WIDTH 200

struct _MalletteIllustration
{
  GtkWidget parent_instance;

  const MalletteGame *game;
  const MalletteExample *example;
  GdkTexture *texture;
  guint style; /* of the texture */
  GtkAdjustment *scroll;
};

G_DEFINE_FINAL_TYPE (MalletteIllustration, mallette_illustration, GTK_TYPE_WIDGET)

typedef struct
{
  const MalletteGame *game;
  const MalletteExample *example;
  int width;
  guint style;
} Order;

/* Pictures are drawn one at a time, so that those scrolled past by their turn are left out. */
static GQueue waiting = G_QUEUE_INIT;
static gboolean is_serving;

static GMutex lock;
static GCond drawn;
static gboolean is_drawing;

static void serve_next (gpointer unused);

static guint
get_style (void)
{
  const MallettePreferences *now = mallette_preferences_get ();

  return now->dark | now->high_contrast << 1 | now->four_colours << 2 | now->large_indices << 3;
}

static int
get_pixel_width (MalletteIllustration *self)
{
  return gtk_widget_get_width (GTK_WIDGET (self)) * gtk_widget_get_scale_factor (GTK_WIDGET (self));
}

static gboolean
is_current (MalletteIllustration *self)
{
  return self->texture && gdk_texture_get_width (self->texture) == get_pixel_width (self) &&
         self->style == get_style ();
}

static gboolean
needs_rendering (MalletteIllustration *self)
{
  GtkWidget *widget = GTK_WIDGET (self);
  GtkWidget *frame = gtk_widget_get_ancestor (widget, GTK_TYPE_SCROLLED_WINDOW);
  graphene_rect_t bounds;

  if (get_pixel_width (self) <= 0 || is_current (self))
    return FALSE;

  /* A row ahead, so that scrolling finds it ready. */
  return !frame || (gtk_widget_compute_bounds (widget, frame, &bounds) &&
                    bounds.origin.y > -2 * bounds.size.height &&
                    bounds.origin.y < gtk_widget_get_height (frame) + bounds.size.height);
}

static void
set_drawing (gboolean drawing)
{
  g_mutex_lock (&lock);
  is_drawing = drawing;
  g_cond_broadcast (&drawn);
  g_mutex_unlock (&lock);
}

static void
render_in_thread (GTask *task, gpointer source, gpointer data, GCancellable *cancellable)
{
  const Order *order = data;
  g_autoptr (GError) error = NULL;
  MalletteStage *stage = mallette_stage_new_for_example (order->game, order->example, &error);
  int height = MAX (order->width * ASPECT, 1);
  cairo_surface_t *picture;

  /* Somebody else's game may have a wrong example; it then shows bare felt. */
  if (!stage)
    g_message ("%s: %s", order->game->id, error->message);

  picture = stage ? mallette_stage_render (stage, order->width, height)
                  : cairo_image_surface_create (CAIRO_FORMAT_ARGB32, order->width, height);
  g_clear_pointer (&stage, mallette_stage_free);
  mallette_sprites_forget ();

  set_drawing (FALSE);
  g_task_return_pointer (task, picture, (GDestroyNotify) cairo_surface_destroy);
}

static void
rendered_cb (GObject *source, GAsyncResult *result, gpointer data)
{
  g_autoptr (MalletteIllustration) self = data;
  const Order *order = g_task_get_task_data (G_TASK (result));

  g_clear_object (&self->texture);
  self->texture = mallette_texture_new_take_surface (
    g_task_propagate_pointer (G_TASK (result), NULL));
  self->style = order->style;
  gtk_widget_queue_draw (GTK_WIDGET (self));
  serve_next (NULL);
}

static void
serve_next (gpointer unused)
{
  g_autoptr (GTask) task = NULL;
  MalletteIllustration *self;
  Order order;

  do
    self = g_queue_pop_head (&waiting);
  while (self && !needs_rendering (self));

  is_serving = self != NULL;
  if (!self)
    return;

  /* A widget's class must be set up on the main thread. */
  mallette_view_type_get_info (self->game->get_view_type ());

  order = (Order){ self->game, self->example, get_pixel_width (self), get_style () };
  task = g_task_new (NULL, NULL, rendered_cb, g_object_ref (self));
  g_task_set_task_data (task, g_memdup2 (&order, sizeof order), g_free);
  set_drawing (TRUE);
  g_task_run_in_thread (task, render_in_thread);
}

/* Whether it is in view is only known after the next layout, so that is asked in the queue. */
static void
request_rendering (MalletteIllustration *self)
{
  if (is_current (self) || g_queue_find (&waiting, self))
    return;

  g_queue_push_tail (&waiting, self);
  if (!is_serving)
    g_idle_add_once (serve_next, NULL);
  is_serving = TRUE;
}

static void
mallette_illustration_map (GtkWidget *widget)
{
  MalletteIllustration *self = MALLETTE_ILLUSTRATION (widget);
  GtkWidget *frame = gtk_widget_get_ancestor (widget, GTK_TYPE_SCROLLED_WINDOW);

  GTK_WIDGET_CLASS (mallette_illustration_parent_class)->map (widget);

  if (frame) {
    self->scroll = g_object_ref (gtk_scrolled_window_get_vadjustment (GTK_SCROLLED_WINDOW (frame)));
    g_signal_connect_swapped (self->scroll, "value-changed", G_CALLBACK (request_rendering), self);
    g_signal_connect_swapped (self->scroll, "changed", G_CALLBACK (request_rendering), self);
  }
}

static void
mallette_illustration_unmap (GtkWidget *widget)
{
  MalletteIllustration *self = MALLETTE_ILLUSTRATION (widget);

  if (self->scroll)
    g_signal_handlers_disconnect_by_data (self->scroll, self);
  g_clear_object (&self->scroll);
  g_queue_remove (&waiting, self);

  GTK_WIDGET_CLASS (mallette_illustration_parent_class)->unmap (widget);
}

static void
mallette_illustration_snapshot (GtkWidget *widget, GtkSnapshot *snapshot)
{
  MalletteIllustration *self = MALLETTE_ILLUSTRATION (widget);

  request_rendering (self);
  if (self->texture)
    gtk_snapshot_append_texture (
      snapshot, self->texture,
      &GRAPHENE_RECT_INIT (0, 0, gtk_widget_get_width (widget), gtk_widget_get_height (widget)));
}

static GtkSizeRequestMode
mallette_illustration_get_request_mode (GtkWidget *widget)
{
  return GTK_SIZE_REQUEST_HEIGHT_FOR_WIDTH;
}

static void
mallette_illustration_measure (GtkWidget *widget,
                               GtkOrientation orientation,
                               int for_size,
                               int *minimum,
                               int *natural,
                               int *minimum_baseline,
                               int *natural_baseline)
{
  if (orientation == GTK_ORIENTATION_HORIZONTAL) {
    *minimum = MIN_WIDTH;
    *natural = NATURAL_WIDTH;
  } else {
    *minimum = *natural = MAX (for_size, MIN_WIDTH) * ASPECT;
  }
}

static void
mallette_illustration_dispose (GObject *object)
{
  g_queue_remove (&waiting, object);
  g_clear_object (&MALLETTE_ILLUSTRATION (object)->texture);

  G_OBJECT_CLASS (mallette_illustration_parent_class)->dispose (object);
}

static void
mallette_illustration_class_init (MalletteIllustrationClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = mallette_illustration_dispose;
  widget_class->map = mallette_illustration_map;
  widget_class->unmap = mallette_illustration_unmap;
  widget_class->snapshot = mallette_illustration_snapshot;
  widget_class->get_request_mode = mallette_illustration_get_request_mode;
  widget_class->measure = mallette_illustration_measure;

  gtk_widget_class_set_css_name (widget_class, "mallette-illustration");
  gtk_widget_class_set_accessible_role (widget_class, GTK_ACCESSIBLE_ROLE_PRESENTATION);
}

static void
mallette_illustration_init (MalletteIllustration *self)
{
  gtk_widget_set_overflow (GTK_WIDGET (self), GTK_OVERFLOW_HIDDEN);
}

GtkWidget *
mallette_illustration_new (const MalletteGame *game, const MalletteExample *example)
{
  MalletteIllustration *self = g_object_new (MALLETTE_TYPE_ILLUSTRATION, NULL);

  self->game = game;
  self->example = example;

  return GTK_WIDGET (self);
}

void
mallette_illustrations_wait (void)
{
  g_mutex_lock (&lock);
  while (is_drawing)
    g_cond_wait (&drawn, &lock);
  g_mutex_unlock (&lock);
}
