#include "mallette-illustration.h"

#include "kit/stage/mallette-preferences.h"
#include "kit/stage/mallette-stage.h"
#include "kit/stage/mallette-texture.h"
#include "mallette-artist.h"

#define MIN_WIDTH 140
#define NATURAL_WIDTH 200

struct _MalletteIllustration
{
  GtkWidget parent_instance;

  const MalletteGame *game;
  MalletteExample example; /* it owns the options */
  MalletteSight *sight;    /* if set, it is shown instead */
  guint n_changes;

  GdkTexture *texture;
  cairo_surface_t *picture; /* which the texture owns */
  guint style;              /* of the texture, as is the next */
  guint n_changes_drawn;
  GtkAdjustment *scroll;
};

G_DEFINE_FINAL_TYPE (MalletteIllustration, mallette_illustration, GTK_TYPE_WIDGET)

typedef struct
{
  const MalletteGame *game;
  MalletteExample example; /* it owns the options */
  const MalletteSight *sight;
  int width;
  guint style;
  guint n_changes;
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
  return !self->game ||
         (self->texture && gdk_texture_get_width (self->texture) == get_pixel_width (self) &&
          self->style == get_style () && self->n_changes_drawn == self->n_changes);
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
order_free (gpointer data)
{
  g_free ((char *) ((Order *) data)->example.options);
  g_free (data);
}

static MalletteStage *
stage_new (const Order *order, GError **error)
{
  MalletteStage *stage;

  if (!order->sight)
    return mallette_stage_new_for_example (order->game, &order->example, error);

  stage = mallette_stage_new (order->sight);
  stage->scene.still = TRUE;
  if (!mallette_stage_offer (stage, order->sight))
    mallette_stage_update (stage);
  mallette_stage_finish (stage);

  return stage;
}

static void
render_in_thread (GTask *task)
{
  const Order *order = g_task_get_task_data (task);
  g_autoptr (GError) error = NULL;
  MalletteStage *stage = stage_new (order, &error);
  int height = MAX (order->width * MALLETTE_ILLUSTRATION_ASPECT, 1);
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
  self->picture = g_task_propagate_pointer (G_TASK (result), NULL);
  self->texture = mallette_texture_new_take_surface (self->picture);
  self->style = order->style;
  self->n_changes_drawn = order->n_changes;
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
  if (!self) {
    mallette_artist_rest ();
    return;
  }

  /* A widget's class must be set up on the main thread. */
  mallette_view_type_get_info (self->game->get_view_type ());

  order = (Order){ self->game,   self->example,  self->sight, get_pixel_width (self),
                   get_style (), self->n_changes };
  order.example.options = g_strdup (order.example.options);
  task = g_task_new (NULL, NULL, rendered_cb, g_object_ref (self));
  g_task_set_task_data (task, g_memdup2 (&order, sizeof order), order_free);
  set_drawing (TRUE);
  mallette_artist_run (task, render_in_thread);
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

/* The cairo renderer would convert a texture anew at every frame of a scroll. */
static void
append_picture (GtkSnapshot *snapshot, cairo_surface_t *picture, const graphene_rect_t *bounds)
{
  cairo_t *cr = gtk_snapshot_append_cairo (snapshot, bounds);

  cairo_scale (cr, (double) bounds->size.width / cairo_image_surface_get_width (picture),
               (double) bounds->size.height / cairo_image_surface_get_height (picture));
  cairo_set_source_surface (cr, picture, 0, 0);
  cairo_pattern_set_extend (cairo_get_source (cr), CAIRO_EXTEND_PAD);
  cairo_paint (cr);
  cairo_destroy (cr);
}

static void
mallette_illustration_snapshot (GtkWidget *widget, GtkSnapshot *snapshot)
{
  MalletteIllustration *self = MALLETTE_ILLUSTRATION (widget);
  graphene_rect_t bounds = GRAPHENE_RECT_INIT (0, 0, gtk_widget_get_width (widget),
                                               gtk_widget_get_height (widget));

  request_rendering (self);
  if (!self->texture)
    return;

  if (GSK_IS_CAIRO_RENDERER (gtk_native_get_renderer (gtk_widget_get_native (widget))))
    append_picture (snapshot, self->picture, &bounds);
  else
    gtk_snapshot_append_texture (snapshot, self->texture, &bounds);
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
    *minimum = *natural = MAX (for_size, MIN_WIDTH) * MALLETTE_ILLUSTRATION_ASPECT;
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
mallette_illustration_finalize (GObject *object)
{
  MalletteIllustration *self = MALLETTE_ILLUSTRATION (object);

  g_free ((char *) self->example.options);
  g_free (self->sight);

  G_OBJECT_CLASS (mallette_illustration_parent_class)->finalize (object);
}

static void
mallette_illustration_class_init (MalletteIllustrationClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = mallette_illustration_dispose;
  G_OBJECT_CLASS (klass)->finalize = mallette_illustration_finalize;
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
  if (example)
    mallette_illustration_set_example (self, example);

  return GTK_WIDGET (self);
}

GtkWidget *
mallette_illustration_new_for_sight (const MalletteSight *sight)
{
  GtkWidget *self = mallette_illustration_new (sight->game, NULL);

  MALLETTE_ILLUSTRATION (self)->sight = g_memdup2 (sight, sizeof *sight);

  return self;
}

void
mallette_illustration_set_example (MalletteIllustration *self, const MalletteExample *example)
{
  const MalletteExample *old = &self->example;

  if (old->n_seats == example->n_seats && g_strcmp0 (old->options, example->options) == 0 &&
      old->position == example->position && old->moves == example->moves &&
      old->random_steps == example->random_steps && old->seed == example->seed)
    return;

  g_free ((char *) old->options);
  self->example = *example;
  self->example.options = g_strdup (example->options);
  self->n_changes++;
  gtk_widget_queue_draw (GTK_WIDGET (self));
}

const MalletteExample *
mallette_illustration_get_example (MalletteIllustration *self)
{
  return &self->example;
}

const MalletteSight *
mallette_illustration_get_sight (MalletteIllustration *self)
{
  return self->sight;
}

const MalletteGame *
mallette_illustration_get_game (MalletteIllustration *self)
{
  return self->game;
}

void
mallette_illustrations_wait (void)
{
  g_mutex_lock (&lock);
  while (is_drawing)
    g_cond_wait (&drawn, &lock);
  g_mutex_unlock (&lock);
}
