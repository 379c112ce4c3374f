/* Pieces are painted once for each size and angle, and then copied. */

#include "core/mallette-random.h"
#include "mallette-stage.h"

#define REACH 1.25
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
  int x, y; /* of the image's corner from the piece's centre */
} Entry;

static GHashTable *cache;
static gsize cache_bytes;

static guint
entry_hash (gconstpointer data)
{
  const Entry *entry = data;

  return mallette_mix (
    (guintptr) entry->paint +
    mallette_mix ((guint64) entry->look << 32 | (guint) (entry->size * 4099 + entry->angle)));
}

static gboolean
entry_equal (gconstpointer a, gconstpointer b)
{
  const Entry *one = a, *other = b;

  return one->paint == other->paint && one->look == other->look && one->size == other->size &&
         one->angle == other->angle;
}

static void
entry_free (gpointer data)
{
  cairo_surface_destroy (((Entry *) data)->image);
  g_free (data);
}

/* The smallest rectangle of @image that holds all its ink. */
static cairo_rectangle_int_t
measure_ink (cairo_surface_t *image)
{
  int side = cairo_image_surface_get_width (image);
  int left = side, top = side, right = 0, bottom = 0;
  const guint32 *pixels;

  cairo_surface_flush (image);
  pixels = (const guint32 *) (gconstpointer) cairo_image_surface_get_data (image);

  for (int y = 0; y < side && pixels; y++) {
    for (int x = 0; x < side; x++) {
      if (pixels[y * side + x]) {
        left = MIN (left, x);
        right = MAX (right, x + 1);
        top = MIN (top, y);
        bottom = y + 1;
      }
    }
  }

  return (cairo_rectangle_int_t){ left, top, MAX (right - left, 1), MAX (bottom - top, 1) };
}

static void
render_entry (Entry *entry)
{
  double size = entry->size / SIZE_STEPS;
  int reach = ceil (REACH * size);
  cairo_surface_t *whole = cairo_image_surface_create (CAIRO_FORMAT_ARGB32, 2 * reach, 2 * reach);
  cairo_t *cr = cairo_create (whole);
  cairo_rectangle_int_t ink;

  cairo_translate (cr, reach, reach);
  cairo_scale (cr, size, size);
  cairo_rotate (cr, entry->angle / ANGLE_STEPS);
  entry->paint (cr, entry->look);
  cairo_destroy (cr);

  ink = measure_ink (whole);
  entry->image = cairo_image_surface_create (CAIRO_FORMAT_ARGB32, ink.width, ink.height);
  entry->x = ink.x - reach;
  entry->y = ink.y - reach;
  cr = cairo_create (entry->image);
  cairo_set_source_surface (cr, whole, -ink.x, -ink.y);
  cairo_paint (cr);
  cairo_destroy (cr);
  cairo_surface_destroy (whole);

  cache_bytes += (gsize) 4 * ink.width * ink.height;
}

static const Entry *
get_entry (const MalletteSprite *sprite, double pixels, double angle)
{
  Entry wanted = { sprite->paint, sprite->look, MAX (lround (pixels * SIZE_STEPS), 1),
                   lround (angle * ANGLE_STEPS) };
  Entry *entry;

  if (!cache)
    cache = g_hash_table_new_full (entry_hash, entry_equal, entry_free, NULL);

  entry = g_hash_table_lookup (cache, &wanted);
  if (entry)
    return entry;

  if (cache_bytes > MAX_CACHE_BYTES)
    mallette_sprites_forget ();

  entry = g_memdup2 (&wanted, sizeof wanted);
  render_entry (entry);
  g_hash_table_add (cache, entry);

  return entry;
}

void
mallette_sprite_paint (const MalletteSprite *self, MalletteStage *stage)
{
  double ratio = stage->scale * stage->pixel_ratio;
  double x = self->pose.at.x * ratio, y = self->pose.at.y * ratio;
  cairo_t *cr = stage->scene.cr;
  const Entry *entry;

  if (self->opacity <= 0 || self->pose.size <= 0 || self->rest_size <= 0 || self->squeeze < 0.01)
    return;

  cairo_save (cr);
  cairo_set_matrix (cr, &stage->canvas_matrix);
  cairo_scale (cr, 1 / ratio, 1 / ratio);

  /* At rest a piece lies on whole pixels, to stay sharp. */
  if (self->resting) {
    entry = get_entry (self, self->pose.size * ratio, self->pose.angle);
    cairo_translate (cr, round (x), round (y));
  } else {
    double zoom = self->pose.size / self->rest_size;

    entry = get_entry (self, self->rest_size * ratio, 0);
    cairo_translate (cr, x, y);
    cairo_rotate (cr, self->pose.angle);
    cairo_scale (cr, zoom * self->squeeze, zoom);
  }

  cairo_set_source_surface (cr, entry->image, entry->x, entry->y);
  cairo_pattern_set_filter (cairo_get_source (cr),
                            self->resting ? CAIRO_FILTER_NEAREST : CAIRO_FILTER_BILINEAR);
  cairo_paint_with_alpha (cr, self->opacity);

  if (self->dim > 0) {
    mallette_set_colour (cr, 0x10140f, self->dim * self->opacity);
    cairo_mask_surface (cr, entry->image, entry->x, entry->y);
  }

  cairo_restore (cr);
}

void
mallette_sprites_forget (void)
{
  if (cache)
    g_hash_table_remove_all (cache);
  cache_bytes = 0;
}
