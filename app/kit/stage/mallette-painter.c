#include "mallette-painter.h"

#include "mallette-cels.h"
#include "mallette-ink.h"
#include "mallette-preferences.h"

/* A bare table that fills in later is uglier than a click that answers a little late. */
#define PATIENCE_US (200 * G_TIME_SPAN_MILLISECOND)
/* A larger table opens on a draft of this many pixels. */
#define DRAFT_PIXELS (1920 * 1080)
#define N_RIM_SAMPLES 16

typedef enum {
  BOARD,
  FRAME,
  N_LAYERS,
} Layer;

/* A board and a frame only go together if they agree on this. */
typedef struct
{
  guint edition, n_restyles;
  int side;
  gboolean tall, flipped, aid;
} Style;

typedef struct
{
  Style style;
  int width, height;
  double scale;
  MalletteRect canvas; /* in pixels too */
} Plan;

/* One layer, from its order to the last snapshot that shows it. */
typedef struct
{
  MallettePainter *painter;
  Plan plan;
  MalletteStage *stage; /* a copy */
  GBytes *signature;    /* of the stage that was copied */
  GArray *before;       /* the cels that it replaces */
  GArray *cels;         /* set under the lock, once it is painted */
  GHashTable *nodes;    /* once it is shown */
} Sheet;

struct _MallettePainter
{
  void (*painted) (gpointer data);
  gpointer data;
  guint idle; /* under the lock */

  Sheet *shown[N_LAYERS];
  Sheet *next[N_LAYERS];
  gboolean was_at_rest;
  gboolean has_waited;
  gboolean is_for_cairo;
  guint n_restyles;

  /* For the thread of frames. */
  cairo_surface_t *ink;
  guint edition_of_sprites;
};

static GMutex lock;
static GCond progress;
static guint n_orders;

static gboolean
is_in_style (const Sheet *sheet, const Plan *plan)
{
  return sheet && memcmp (&sheet->plan.style, &plan->style, sizeof plan->style) == 0;
}

static gboolean
follows (const Sheet *sheet, const Plan *plan)
{
  return is_in_style (sheet, plan) && sheet->plan.width == plan->width &&
         sheet->plan.height == plan->height && sheet->plan.canvas.x == plan->canvas.x &&
         sheet->plan.canvas.y == plan->canvas.y && sheet->plan.scale == plan->scale;
}

static Plan
make_plan (MallettePainter *self, MalletteStage *stage, int width, int height, double ratio)
{
  const MalletteScene *scene = &stage->scene;

  return (Plan){
    { mallette_preferences_get_edition (), self->n_restyles, scene->viewer, scene->tall,
      scene->flipped, scene->aid },
    width,
    height,
    stage->scale * ratio,
    { round (stage->offset.x * ratio), round (stage->offset.y * ratio),
      scene->width * stage->scale * ratio, scene->height * stage->scale * ratio },
  };
}

static void
sheet_free (Sheet *sheet)
{
  mallette_stage_free (sheet->stage);
  g_clear_pointer (&sheet->signature, g_bytes_unref);
  g_clear_pointer (&sheet->before, g_array_unref);
  g_clear_pointer (&sheet->cels, g_array_unref);
  g_clear_pointer (&sheet->nodes, g_hash_table_unref);
  g_free (sheet);
}

/* The threads */

static gboolean
painted_cb (gpointer data)
{
  MallettePainter *self = data;

  g_mutex_lock (&lock);
  self->idle = 0;
  g_mutex_unlock (&lock);
  self->painted (self->data);

  return G_SOURCE_REMOVE;
}

static void
deliver (Sheet *sheet, GArray *cels)
{
  g_mutex_lock (&lock);
  sheet->cels = cels;
  n_orders--;
  if (!sheet->painter->idle)
    sheet->painter->idle = g_idle_add_full (G_PRIORITY_HIGH_IDLE, painted_cb, sheet->painter, NULL);
  g_cond_broadcast (&progress);
  g_mutex_unlock (&lock);
}

static void
paint_board (gpointer data, gpointer unused)
{
  Sheet *sheet = data;
  GArray *cels = mallette_cels_paint_board (sheet->stage, sheet->plan.width, sheet->plan.height);

  mallette_sprites_forget ();
  deliver (sheet, cels);
}

static void
paint_frame (gpointer data, gpointer unused)
{
  Sheet *sheet = data;
  MallettePainter *self = sheet->painter;
  const Plan *plan = &sheet->plan;
  GArray *cels;

  /* The last table's pieces would otherwise stay until the cache is full. */
  if (!self->ink || self->edition_of_sprites != plan->style.edition)
    mallette_sprites_forget ();
  self->edition_of_sprites = plan->style.edition;

  if (!self->ink || cairo_image_surface_get_width (self->ink) != plan->width ||
      cairo_image_surface_get_height (self->ink) != plan->height) {
    cairo_surface_destroy (self->ink);
    self->ink = cairo_image_surface_create (CAIRO_FORMAT_ARGB32, plan->width, plan->height);
  }

  cels = mallette_cels_paint_frame (sheet->stage, self->ink, sheet->before);
  g_clear_pointer (&sheet->before, g_array_unref);
  deliver (sheet, cels);
}

/* The threads are kept, for the sprites, fonts and pictures that they have loaded. */
static GThreadPool *
get_thread (Layer layer)
{
  static GThreadPool *threads[N_LAYERS];

  if (!threads[layer])
    threads[layer] = g_thread_pool_new (layer == BOARD ? paint_board : paint_frame, NULL, 1, TRUE,
                                        NULL);

  return threads[layer];
}

/* Orders */

static Sheet *
sheet_new (MallettePainter *self, MalletteStage *stage, const Plan *plan)
{
  Sheet *sheet = g_memdup2 (&(Sheet){ self, *plan, mallette_stage_copy (stage) }, sizeof *sheet);

  sheet->stage->scale = plan->scale;
  sheet->stage->offset = MALLETTE_POINT (plan->canvas.x, plan->canvas.y);

  return sheet;
}

static void
order (MallettePainter *self, Layer layer, Sheet *sheet)
{
  g_mutex_lock (&lock);
  n_orders++;
  g_mutex_unlock (&lock);
  self->next[layer] = sheet;
  g_thread_pool_push (get_thread (layer), sheet, NULL);
}

static void
order_frame (MallettePainter *self, MalletteStage *stage, const Plan *plan)
{
  g_autoptr (GBytes) signature = mallette_stage_get_signature (stage);
  const Sheet *shown = self->shown[FRAME];
  Sheet *sheet;

  if (follows (shown, plan) && !shown->stage->is_rough &&
      g_bytes_equal (signature, shown->signature))
    return;

  sheet = sheet_new (self, stage, plan);
  sheet->signature = g_steal_pointer (&signature);
  sheet->before = shown ? g_array_ref (shown->cels) : NULL;
  sheet->stage->is_calm = self->was_at_rest && stage->motion >= 1;
  self->was_at_rest = stage->motion >= 1;
  order (self, FRAME, sheet);
}

static void
order_what_is_stale (MallettePainter *self, MalletteStage *stage, const Plan *plan)
{
  if (!self->next[BOARD] && !follows (self->shown[BOARD], plan))
    order (self, BOARD, sheet_new (self, stage, plan));
  if (!self->next[FRAME])
    order_frame (self, stage, plan);
}

static void
await (MallettePainter *self, Layer layer, gint64 deadline)
{
  g_mutex_lock (&lock);
  while (self->next[layer] && !self->next[layer]->cels &&
         g_cond_wait_until (&progress, &lock, deadline))
    continue;
  g_mutex_unlock (&lock);
}

static void
withdraw (MallettePainter *self, Layer layer)
{
  await (self, layer, G_MAXINT64);
  g_clear_pointer (&self->next[layer], sheet_free);
  g_clear_pointer (&self->shown[layer], sheet_free);
}

static void
show_next (MallettePainter *self, Layer layer)
{
  Sheet *sheet = g_steal_pointer (&self->next[layer]), *old = self->shown[layer];

  sheet->nodes = mallette_cels_make_nodes (sheet->cels, old ? old->nodes : NULL,
                                           self->is_for_cairo);
  self->shown[layer] = sheet;
  g_clear_pointer (&old, sheet_free);
}

/* In a new style, the layer that is painted first waits for the other. */
static void
take_deliveries (MallettePainter *self, const Plan *plan)
{
  gboolean is_painted[N_LAYERS], is_whole = TRUE;

  g_mutex_lock (&lock);
  g_clear_handle_id (&self->idle, g_source_remove);
  for (Layer layer = 0; layer < N_LAYERS; layer++)
    is_painted[layer] = self->next[layer] && self->next[layer]->cels;
  g_mutex_unlock (&lock);

  for (Layer layer = 0; layer < N_LAYERS; layer++) {
    if (is_painted[layer] && !is_in_style (self->next[layer], plan)) {
      g_clear_pointer (&self->next[layer], sheet_free);
      is_painted[layer] = FALSE;
    }
    is_whole &= is_painted[layer] || is_in_style (self->shown[layer], plan);
  }

  for (Layer layer = 0; layer < N_LAYERS && is_whole; layer++) {
    if (is_painted[layer])
      show_next (self, layer);
  }
}

static void
await_first_frame (MallettePainter *self, MalletteStage *stage, const Plan *plan, double ratio)
{
  gint64 deadline = g_get_monotonic_time () + PATIENCE_US;
  double share = self->shown[BOARD]
                   ? 1
                   : MIN (sqrt (DRAFT_PIXELS / (1.0 * plan->width * plan->height)), 1);
  Plan draft = make_plan (self, stage, ceil (plan->width * share), ceil (plan->height * share),
                          ratio * share);

  order_what_is_stale (self, stage, &draft);
  await (self, FRAME, deadline);
  if (!is_in_style (self->shown[BOARD], plan))
    await (self, BOARD, deadline);
  self->has_waited = TRUE;
}

/* Snapshots */

/* Lays the canvas of @sheet on that of @plan. */
static MalletteProjection
project (const Sheet *sheet, MalletteStage *stage, const Plan *plan)
{
  MalletteRect from = sheet->plan.canvas, to = plan->canvas;
  double zoom = MIN (to.width / from.width, to.height / from.height);
  MallettePoint old_centre = mallette_rect_centre (from), centre = mallette_rect_centre (to);

  return (MalletteProjection){
    zoom,
    { centre.x - old_centre.x * zoom, centre.y - old_centre.y * zoom },
    { (stage->pointer.x - sheet->stage->pointer.x) * sheet->stage->scale,
      (stage->pointer.y - sheet->stage->pointer.y) * sheet->stage->scale },
  };
}

/* The mean colour of the board's left edge. */
static guint32
sample_rim (const Sheet *board)
{
  cairo_surface_t *image = g_array_index (board->cels, MalletteCel, 0).image;
  guint32 colour = 0;

  for (int i = 0; i < N_RIM_SAMPLES; i++) {
    guint32 pixel;

    memcpy (&pixel, mallette_image_get_pixel (image, 0, board->plan.height * i / N_RIM_SAMPLES),
            sizeof pixel);
    colour = mallette_blend (colour, pixel & 0xffffff, 1.0 / (i + 1));
  }

  return colour;
}

/* It shows where a stretched board falls short. */
static void
append_ground (MallettePainter *self, MalletteStage *stage, const Plan *plan, GtkSnapshot *snapshot)
{
  guint32 rgb = self->shown[BOARD] ? sample_rim (self->shown[BOARD])
                                   : mallette_stage_get_table_colour (stage);

  gtk_snapshot_append_color (
    snapshot, &(GdkRGBA){ (rgb >> 16) / 255.0, (rgb >> 8 & 0xff) / 255.0, (rgb & 0xff) / 255.0, 1 },
    &GRAPHENE_RECT_INIT (0, 0, plan->width, plan->height));
}

void
mallette_painter_snapshot (MallettePainter *self,
                           MalletteStage *stage,
                           GtkSnapshot *snapshot,
                           int width,
                           int height,
                           double ratio)
{
  Plan plan = make_plan (self, stage, width, height, ratio);

  if (!self->has_waited)
    await_first_frame (self, stage, &plan, ratio);
  take_deliveries (self, &plan);
  order_what_is_stale (self, stage, &plan);

  if (!follows (self->shown[BOARD], &plan))
    append_ground (self, stage, &plan, snapshot);

  for (Layer layer = 0; layer < N_LAYERS; layer++) {
    const Sheet *sheet = self->shown[layer];
    MalletteProjection projection;

    if (!sheet)
      continue;

    projection = project (sheet, stage, &plan);
    mallette_cels_snapshot (sheet->cels, sheet->nodes, &projection, snapshot);
  }
}

gboolean
mallette_painter_is_current (MallettePainter *self)
{
  return self->shown[FRAME] && !self->next[BOARD] && !self->next[FRAME];
}

void
mallette_painter_set_for_cairo (MallettePainter *self, gboolean is_for_cairo)
{
  self->is_for_cairo = is_for_cairo;
}

void
mallette_painter_restyle (MallettePainter *self)
{
  self->n_restyles++;
}

void
mallette_painter_conceal (MallettePainter *self)
{
  withdraw (self, FRAME);
  self->has_waited = FALSE;
}

MallettePainter *
mallette_painter_new (void (*painted) (gpointer data), gpointer data)
{
  return g_memdup2 (&(MallettePainter){ painted, data }, sizeof (MallettePainter));
}

void
mallette_painter_free (MallettePainter *self)
{
  withdraw (self, BOARD);
  withdraw (self, FRAME);
  g_clear_handle_id (&self->idle, g_source_remove);
  cairo_surface_destroy (self->ink);
  g_free (self);
}

void
mallette_painters_wait (void)
{
  g_mutex_lock (&lock);
  while (n_orders > 0)
    g_cond_wait (&progress, &lock);
  g_mutex_unlock (&lock);
}
