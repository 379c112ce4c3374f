#include "mallette-illustration.h"

#include "kit/mallette-pieces.h"
#include "kit/mallette-stage.h"
#include "kit/mallette-texture.h"

#define ASPECT 0.7
#define MIN_WIDTH 140
#define NATURAL_WIDTH 200
#define BADGE_SIZE 20

struct _MalletteIllustration
{
  GtkWidget parent_instance;

  const MalletteGame *game;
  const MalletteExample *example;
  GdkTexture *texture;
  GtkAdjustment *scroll;
};

G_DEFINE_FINAL_TYPE (MalletteIllustration, mallette_illustration, GTK_TYPE_WIDGET)

/* One picture is drawn at each turn of the main loop, so that frames and clicks come in between. */
static GQueue waiting = G_QUEUE_INIT;
static guint waiting_source;

static int
get_pixel_width (MalletteIllustration *self)
{
  return gtk_widget_get_width (GTK_WIDGET (self)) * gtk_widget_get_scale_factor (GTK_WIDGET (self));
}

static gboolean
needs_rendering (MalletteIllustration *self)
{
  GtkWidget *widget = GTK_WIDGET (self);
  GtkWidget *frame = gtk_widget_get_ancestor (widget, GTK_TYPE_SCROLLED_WINDOW);
  graphene_rect_t bounds;

  if (get_pixel_width (self) <= 0 ||
      (self->texture && gdk_texture_get_width (self->texture) == get_pixel_width (self)))
    return FALSE;

  /* A row ahead, so that scrolling finds it ready. */
  return !frame || (gtk_widget_compute_bounds (widget, frame, &bounds) &&
                    bounds.origin.y > -2 * bounds.size.height &&
                    bounds.origin.y < gtk_widget_get_height (frame) + bounds.size.height);
}

static void
render (MalletteIllustration *self)
{
  g_autoptr (GError) error = NULL;
  g_autoptr (MalletteStage)
    stage = mallette_stage_new_for_example (self->game, self->example, &error);
  int width = get_pixel_width (self), height = MAX (width * ASPECT, 1);

  /* Somebody else's game may have a wrong example; it then shows bare felt. */
  if (!stage)
    g_message ("%s: %s", self->game->id, error->message);

  g_clear_object (&self->texture);
  self->texture = mallette_texture_new_take_surface (
    stage ? mallette_stage_render (stage, width, height)
          : cairo_image_surface_create (CAIRO_FORMAT_ARGB32, width, height));
  gtk_widget_queue_draw (GTK_WIDGET (self));
}

static gboolean
render_next_cb (gpointer data)
{
  MalletteIllustration *self = g_queue_pop_head (&waiting);

  if (!self) {
    waiting_source = 0;
    return G_SOURCE_REMOVE;
  }

  if (needs_rendering (self))
    render (self);

  return G_SOURCE_CONTINUE;
}

/* Whether it is in view is only known after the next layout, so that is asked in the queue. */
static void
request_rendering (MalletteIllustration *self)
{
  if ((self->texture && gdk_texture_get_width (self->texture) == get_pixel_width (self)) ||
      g_queue_find (&waiting, self))
    return;

  g_queue_push_tail (&waiting, self);
  if (!waiting_source)
    waiting_source = g_idle_add (render_next_cb, NULL);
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

static void
draw_badge (GtkDrawingArea *area, cairo_t *cr, int width, int height, gpointer colour)
{
  cairo_translate (cr, width / 2.0, height / 2.0);
  cairo_scale (cr, BADGE_SIZE, BADGE_SIZE);
  mallette_paint_badge (cr, GPOINTER_TO_UINT (colour));
}

GtkWidget *
mallette_badge_new (MalletteColour colour)
{
  GtkWidget *area = g_object_new (GTK_TYPE_DRAWING_AREA, "content-width", BADGE_SIZE,
                                  "content-height", BADGE_SIZE, "accessible-role",
                                  GTK_ACCESSIBLE_ROLE_IMG, NULL);

  gtk_drawing_area_set_draw_func (GTK_DRAWING_AREA (area), draw_badge, GUINT_TO_POINTER (colour),
                                  NULL);
  gtk_accessible_update_property (GTK_ACCESSIBLE (area), GTK_ACCESSIBLE_PROPERTY_LABEL,
                                  mallette_colour_get_name (colour), -1);

  return area;
}
