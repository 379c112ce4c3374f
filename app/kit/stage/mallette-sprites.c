/* Pieces are painted once for each size and angle, and then copied. */

#include "core/mallette-random.h"
#include "mallette-stage.h"

#define REACH 1.25
#define SHADE 0x10140f
#define MAX_CACHE_BYTES (24 * 1024 * 1024)
#define SIZE_STEPS 4.0    /* to a pixel */
#define ANGLE_STEPS 200.0 /* to a radian */

typedef struct
{
  MallettePaintFunc paint;
  guint look;
  int size;
  int angle;
  cairo_surface_t *image;
  cairo_surface_t *shade; /* its shape in the colour that dims it, once it has been dimmed */
  int x, y;               /* of the image's corner from the piece's centre */
  GList link;             /* in the order of use */
  guint frame;            /* the last that used it */
} Entry;

typedef struct
{
  GHashTable *entries;
  GHashTable *stand_ins; /* one of the entries for each look */
  GQueue uses;           /* the entry last used first */
  guint frame;
  gsize bytes;
} Cache;

static guint
look_hash (gconstpointer data)
{
  const Entry *entry = data;

  return mallette_mix ((guintptr) entry->paint + mallette_mix (entry->look));
}

static gboolean
look_equal (gconstpointer a, gconstpointer b)
{
  const Entry *one = a, *other = b;

  return one->paint == other->paint && one->look == other->look;
}

static guint
entry_hash (gconstpointer data)
{
  const Entry *entry = data;

  return look_hash (entry) + (guint) entry->size * 4099 + (guint) entry->angle;
}

static gboolean
entry_equal (gconstpointer a, gconstpointer b)
{
  const Entry *one = a, *other = b;

  return look_equal (one, other) && one->size == other->size && one->angle == other->angle;
}

static void
entry_free (gpointer data)
{
  cairo_surface_destroy (((Entry *) data)->image);
  cairo_surface_destroy (((Entry *) data)->shade);
  g_free (data);
}

static void
cache_free (gpointer data)
{
  Cache *cache = data;

  g_hash_table_unref (cache->stand_ins);
  g_hash_table_unref (cache->entries);
  g_free (cache);
}

/* Tables, thumbnails and films are each painted in a thread. */
static GPrivate thread_cache = G_PRIVATE_INIT (cache_free);

static Cache *
get_cache (void)
{
  Cache *cache = g_private_get (&thread_cache);

  if (cache)
    return cache;

  cache = g_new0 (Cache, 1);
  cache->entries = g_hash_table_new_full (entry_hash, entry_equal, entry_free, NULL);
  cache->stand_ins = g_hash_table_new (look_hash, look_equal);
  g_private_replace (&thread_cache, cache);

  return cache;
}

static gboolean
is_blank (const guint32 *pixels, int count, int stride)
{
  for (int i = 0; i < count; i++) {
    if (pixels[i * stride])
      return FALSE;
  }

  return TRUE;
}

/* The ink of @image, with a clear pixel round it that smooths its edges when it turns. */
static cairo_rectangle_int_t
measure_ink (cairo_surface_t *image)
{
  int side = cairo_image_surface_get_width (image);
  int left = 0, top = 0, right = side - 1, bottom = side - 1;
  const guint32 *pixels;

  cairo_surface_flush (image);
  pixels = (const guint32 *) (gconstpointer) cairo_image_surface_get_data (image);
  if (!pixels)
    return (cairo_rectangle_int_t){ 0, 0, 1, 1 };

  while (top < bottom && is_blank (pixels + top * side, side, 1))
    top++;
  while (top < bottom && is_blank (pixels + bottom * side, side, 1))
    bottom--;
  while (left < right && is_blank (pixels + top * side + left, bottom - top + 1, side))
    left++;
  while (left < right && is_blank (pixels + top * side + right, bottom - top + 1, side))
    right--;

  return (cairo_rectangle_int_t){ left - 1, top - 1, right - left + 3, bottom - top + 3 };
}

static gsize
count_bytes (const Entry *entry)
{
  return (gsize) cairo_image_surface_get_stride (entry->image) *
         cairo_image_surface_get_height (entry->image) * (entry->shade ? 2 : 1);
}

cairo_surface_t *
mallette_sprite_render (MallettePaintFunc paint,
                        guint look,
                        double size,
                        double angle,
                        int *x,
                        int *y)
{
  int reach = ceil (REACH * size);
  cairo_surface_t *whole = cairo_image_surface_create (CAIRO_FORMAT_ARGB32, 2 * reach, 2 * reach);
  cairo_t *cr = cairo_create (whole);
  cairo_surface_t *image;
  cairo_rectangle_int_t ink;

  cairo_translate (cr, reach, reach);
  cairo_scale (cr, size, size);
  cairo_rotate (cr, angle);
  paint (cr, look);
  cairo_destroy (cr);

  ink = measure_ink (whole);
  image = cairo_image_surface_create (CAIRO_FORMAT_ARGB32, ink.width, ink.height);
  *x = ink.x - reach;
  *y = ink.y - reach;
  cr = cairo_create (image);
  cairo_set_source_surface (cr, whole, -ink.x, -ink.y);
  cairo_paint (cr);
  cairo_destroy (cr);
  cairo_surface_destroy (whole);

  return image;
}

static Entry *
add_entry (Cache *cache, const Entry *wanted)
{
  Entry *entry = g_memdup2 (wanted, sizeof *wanted);

  entry->image = mallette_sprite_render (entry->paint, entry->look, entry->size / SIZE_STEPS,
                                         entry->angle / ANGLE_STEPS, &entry->x, &entry->y);
  cache->bytes += count_bytes (entry);
  entry->link.data = entry;
  g_queue_push_head_link (&cache->uses, &entry->link);
  g_hash_table_add (cache->entries, entry);
  g_hash_table_add (cache->stand_ins, entry);

  return entry;
}

/* A slanted sprite takes twice as long to paint as an upright one, so it waits until nothing moves.
 * Once the frame has spent its allowance, the same look at another size or angle will do, and a
 * piece that has only just set off can miss a frame: this is then NULL. */
static Entry *
find_entry (Cache *cache, MalletteStage *stage, const Entry *wanted, gboolean can_wait)
{
  Entry *entry = g_hash_table_lookup (cache->entries, wanted);
  gint64 start;

  if (entry)
    return entry;

  if (wanted->angle != 0 && (!stage->is_calm || stage->sprite_us <= 0)) {
    stage->is_rough = TRUE;
    return find_entry (cache, stage, &(Entry){ wanted->paint, wanted->look, wanted->size },
                       can_wait);
  }

  entry = g_hash_table_lookup (cache->stand_ins, wanted);
  if ((entry || can_wait) && stage->sprite_us <= 0) {
    stage->is_rough = TRUE;
    return entry;
  }

  start = g_get_monotonic_time ();
  entry = add_entry (cache, wanted);
  stage->sprite_us -= g_get_monotonic_time () - start;

  return entry;
}

static cairo_surface_t *
get_shade (Cache *cache, Entry *entry)
{
  cairo_t *cr;

  if (entry->shade)
    return entry->shade;

  cache->bytes += count_bytes (entry);
  entry->shade = cairo_image_surface_create (CAIRO_FORMAT_ARGB32,
                                             cairo_image_surface_get_width (entry->image),
                                             cairo_image_surface_get_height (entry->image));
  cr = cairo_create (entry->shade);
  mallette_set_colour (cr, SHADE, 1);
  cairo_mask_surface (cr, entry->image, 0, 0);
  cairo_destroy (cr);

  return entry->shade;
}

int
mallette_sprite_get_cels (const MalletteSprite *self, MalletteStage *stage, MalletteCel *cels)
{
  double size = self->resting ? self->pose.size : self->rest_size;
  Entry wanted = { self->paint, self->look, MAX (lround (size * stage->scale * SIZE_STEPS), 1),
                   self->resting ? lround (self->pose.angle * ANGLE_STEPS) : 0 };
  Cache *cache = get_cache ();
  Entry *entry = find_entry (cache, stage, &wanted,
                             !self->resting || (stage->motion < 1 && self->opacity < 1));

  if (!entry)
    return 0;

  entry->frame = cache->frame;
  g_queue_unlink (&cache->uses, &entry->link);
  g_queue_push_head_link (&cache->uses, &entry->link);

  cels[0] = (MalletteCel){
    self->target && self->target == stage->dragged ? MALLETTE_CEL_DRAGGED : MALLETTE_CEL_MOVING,
    entry->image,
    entry->x,
    entry->y,
    { self->pose.at.x * stage->scale, self->pose.at.y * stage->scale },
    self->opacity,
    .own_angle = entry->angle / ANGLE_STEPS,
    .zoom = self->pose.size * stage->scale * SIZE_STEPS / entry->size,
    .squeeze = self->squeeze,
    .angle = self->pose.angle,
  };

  /* At rest a piece lies on whole pixels. */
  if (self->resting && entry_equal (entry, &wanted)) {
    cels[0].kind = MALLETTE_CEL_RESTING;
    cels[0].at = MALLETTE_POINT (round (cels[0].at.x), round (cels[0].at.y));
  }

  if (self->dim <= 0)
    return 1;

  cels[1] = cels[0];
  cels[1].image = get_shade (cache, entry);
  cels[1].opacity *= self->dim;

  return 2;
}

void
mallette_cel_paint (const MalletteCel *self, MalletteStage *stage)
{
  gboolean is_sharp = self->kind == MALLETTE_CEL_RESTING;
  cairo_t *cr = stage->scene.cr;

  cairo_save (cr);
  cairo_set_matrix (cr, &stage->canvas_matrix);
  cairo_scale (cr, 1 / stage->scale, 1 / stage->scale);
  cairo_translate (cr, self->at.x, self->at.y);
  if (!is_sharp) {
    cairo_rotate (cr, self->angle);
    cairo_scale (cr, self->zoom * self->squeeze, self->zoom);
    cairo_rotate (cr, -self->own_angle);
  }

  cairo_set_source_surface (cr, self->image, self->x, self->y);
  cairo_pattern_set_filter (cairo_get_source (cr),
                            is_sharp ? CAIRO_FILTER_NEAREST : CAIRO_FILTER_BILINEAR);
  cairo_paint_with_alpha (cr, self->opacity);
  cairo_restore (cr);
}

void
mallette_sprite_paint (const MalletteSprite *self, MalletteStage *stage)
{
  MalletteCel cels[MALLETTE_CELS_A_SPRITE];
  int n_cels;

  if (self->opacity <= 0 || self->pose.size <= 0 || self->rest_size <= 0 || self->squeeze < 0.01)
    return;

  if (stage->take_sprite) {
    stage->take_sprite (self, stage->sprite_data);
    return;
  }

  n_cels = mallette_sprite_get_cels (self, stage, cels);
  for (int i = 0; i < n_cels; i++)
    mallette_cel_paint (&cels[i], stage);
}

/* What is on the table stays, however large the screen makes it. */
void
mallette_sprites_end_frame (void)
{
  Cache *cache = get_cache ();
  Entry *oldest;

  while (cache->bytes > MAX_CACHE_BYTES &&
         (oldest = g_queue_peek_tail (&cache->uses))->frame != cache->frame) {
    cache->bytes -= count_bytes (oldest);
    g_queue_unlink (&cache->uses, &oldest->link);
    if (g_hash_table_lookup (cache->stand_ins, oldest) == oldest)
      g_hash_table_remove (cache->stand_ins, oldest);
    g_hash_table_remove (cache->entries, oldest);
  }
  cache->frame++;
}

void
mallette_sprites_forget (void)
{
  g_private_replace (&thread_cache, NULL);
}
