#include "mallette-atlas.h"

#include <stdio.h>

#include <jpeglib.h>

#define MAX_PIXELS (12 * 1000 * 1000)
#define SHEET_WIDTH 528
/* The page blends each image's edge with what lies beside it. */
#define GUTTER 2
/* A piece's image serves for any smaller one down to this share of its size. */
#define LEAST_ZOOM 0.62
#define JPEG_QUALITY 88

typedef struct
{
  MalletteImage image;
  cairo_surface_t *surface; /* until it is sent */
  guint64 hash;             /* of its pixels, or of what paints it */
  gpointer sibling;         /* the entry of the same piece at another size */
  int sheet_x, sheet_y;
} Entry;

struct _MalletteAtlas
{
  GPtrArray *entries;
  GHashTable *pieces;  /* by hash */
  GHashTable *patches; /* likewise */
  guint n_sent;
  guint n_files;
  gsize n_pixels;
};

static void
entry_free (gpointer data)
{
  cairo_surface_destroy (((Entry *) data)->surface);
  g_free (data);
}

MalletteAtlas *
mallette_atlas_new (void)
{
  MalletteAtlas *self = g_atomic_rc_box_new0 (MalletteAtlas);

  self->entries = g_ptr_array_new_with_free_func (entry_free);
  self->pieces = g_hash_table_new (g_int64_hash, g_int64_equal);
  self->patches = g_hash_table_new (g_int64_hash, g_int64_equal);

  return self;
}

MalletteAtlas *
mallette_atlas_ref (MalletteAtlas *self)
{
  return g_atomic_rc_box_acquire (self);
}

static void
atlas_clear (gpointer data)
{
  MalletteAtlas *self = data;

  g_hash_table_unref (self->pieces);
  g_hash_table_unref (self->patches);
  g_ptr_array_unref (self->entries);
}

void
mallette_atlas_unref (MalletteAtlas *self)
{
  g_atomic_rc_box_release_full (self, atlas_clear);
}

gboolean
mallette_atlas_is_full (MalletteAtlas *self)
{
  return self->n_pixels > MAX_PIXELS;
}

gboolean
mallette_atlas_is_empty (MalletteAtlas *self)
{
  return self->entries->len == 0;
}

/* Takes @surface. */
static Entry *
add_entry (MalletteAtlas *self, cairo_surface_t *surface, guint64 hash)
{
  Entry *entry = g_new0 (Entry, 1);

  entry->image.index = self->entries->len;
  entry->image.width = cairo_image_surface_get_width (surface);
  entry->image.height = cairo_image_surface_get_height (surface);
  entry->surface = surface;
  entry->hash = hash;
  g_ptr_array_add (self->entries, entry);

  return entry;
}

void
mallette_atlas_add_board (MalletteAtlas *self, cairo_surface_t *board)
{
  add_entry (self, cairo_surface_reference (board), 0);
}

const MalletteImage *
mallette_atlas_get_piece (MalletteAtlas *self, MallettePaintFunc paint, guint look, double size)
{
  guint64 hash = mallette_mix (mallette_mix ((guintptr) paint) + look);
  Entry *first = g_hash_table_lookup (self->pieces, &hash), *entry;
  int x, y;

  for (entry = first; entry; entry = entry->sibling) {
    if (size <= entry->image.size + 0.5 && size >= LEAST_ZOOM * entry->image.size)
      return &entry->image;
  }

  entry = add_entry (self, mallette_sprite_render (paint, look, size, 0, &x, &y), hash);
  entry->image.x = x;
  entry->image.y = y;
  entry->image.size = size;
  entry->sibling = first;
  g_hash_table_replace (self->pieces, &entry->hash, entry);

  return &entry->image;
}

static guint64
hash_area (cairo_surface_t *surface, const cairo_rectangle_int_t *area)
{
  int stride = cairo_image_surface_get_stride (surface);
  const guint8 *row = cairo_image_surface_get_data (surface) + area->y * stride + 4 * area->x;
  guint64 hash = area->width;

  for (int y = 0; y < area->height; y++, row += stride) {
    const guint32 *pixels = (const guint32 *) (gconstpointer) row;

    for (int x = 0; x < area->width; x++) {
      hash = (hash ^ pixels[x]) * G_GUINT64_CONSTANT (0x9e3779b97f4a7c15);
      hash ^= hash >> 32;
    }
  }

  return hash;
}

static void
copy_image (cairo_surface_t *to, cairo_surface_t *from, int x, int y)
{
  cairo_t *cr = cairo_create (to);

  cairo_set_source_surface (cr, from, x, y);
  cairo_paint (cr);
  cairo_destroy (cr);
}

const MalletteImage *
mallette_atlas_get_patch (MalletteAtlas *self,
                          cairo_surface_t *surface,
                          const cairo_rectangle_int_t *area)
{
  guint64 hash = hash_area (surface, area);
  Entry *entry = g_hash_table_lookup (self->patches, &hash);

  if (!entry) {
    entry = add_entry (
      self, cairo_image_surface_create (CAIRO_FORMAT_ARGB32, area->width, area->height), hash);
    copy_image (entry->surface, surface, -area->x, -area->y);
    g_hash_table_insert (self->patches, &entry->hash, entry);
  }

  return &entry->image;
}

gsize
mallette_append_jpeg (GByteArray *bytes, cairo_surface_t *image)
{
  struct jpeg_compress_struct jpeg;
  struct jpeg_error_mgr errors;
  unsigned char *file = NULL;
  unsigned long size = 0;

  jpeg.err = jpeg_std_error (&errors);
  jpeg_create_compress (&jpeg);
  jpeg_mem_dest (&jpeg, &file, &size);
  jpeg.image_width = cairo_image_surface_get_width (image);
  jpeg.image_height = cairo_image_surface_get_height (image);
  jpeg.input_components = 4;
  jpeg.in_color_space = G_BYTE_ORDER == G_LITTLE_ENDIAN ? JCS_EXT_BGRX : JCS_EXT_XRGB;
  jpeg_set_defaults (&jpeg);
  jpeg_set_quality (&jpeg, JPEG_QUALITY, TRUE);
  /* Colour at full resolution, or thin red lines would run. */
  jpeg.comp_info[0].h_samp_factor = jpeg.comp_info[0].v_samp_factor = 1;

  cairo_surface_flush (image);
  jpeg_start_compress (&jpeg, TRUE);
  while (jpeg.next_scanline < jpeg.image_height) {
    JSAMPROW row = cairo_image_surface_get_data (image) +
                   jpeg.next_scanline * cairo_image_surface_get_stride (image);

    jpeg_write_scanlines (&jpeg, &row, 1);
  }
  jpeg_finish_compress (&jpeg);
  jpeg_destroy_compress (&jpeg);

  g_byte_array_append (bytes, file, size);
  free (file);

  return size;
}

static cairo_status_t
append_cb (gpointer bytes, const unsigned char *data, unsigned int size)
{
  g_byte_array_append (bytes, data, size);

  return CAIRO_STATUS_SUCCESS;
}

gsize
mallette_append_png (GByteArray *bytes, cairo_surface_t *image)
{
  guint start = bytes->len;

  cairo_surface_write_to_png_stream (image, append_cb, bytes);

  return bytes->len - start;
}

static int
compare_heights (gconstpointer a, gconstpointer b)
{
  return (*(Entry *const *) b)->image.height - (*(Entry *const *) a)->image.height;
}

/* Lays the entries from @first on in rows, the tallest first, and notes where each lies. */
static cairo_surface_t *
make_sheet (MalletteAtlas *self, guint first)
{
  g_autoptr (GPtrArray) sorted = g_ptr_array_new ();
  int x = GUTTER, y = GUTTER, width = 0, height = 0;
  cairo_surface_t *sheet;

  for (guint i = first; i < self->entries->len; i++)
    g_ptr_array_add (sorted, self->entries->pdata[i]);
  g_ptr_array_sort (sorted, compare_heights);

  for (guint i = 0; i < sorted->len; i++) {
    Entry *entry = sorted->pdata[i];

    if (x > GUTTER && x + entry->image.width > SHEET_WIDTH) {
      x = GUTTER;
      y = height;
    }
    entry->sheet_x = x;
    entry->sheet_y = y;
    x += entry->image.width + GUTTER;
    width = MAX (width, x);
    height = MAX (height, y + entry->image.height + GUTTER);
  }

  sheet = cairo_image_surface_create (CAIRO_FORMAT_ARGB32, width, height);
  for (guint i = 0; i < sorted->len; i++) {
    Entry *entry = sorted->pdata[i];

    copy_image (sheet, entry->surface, entry->sheet_x, entry->sheet_y);
  }
  self->n_pixels += (gsize) width * height;

  return sheet;
}

void
mallette_atlas_write (MalletteAtlas *self, GByteArray *bytes, GString *json)
{
  guint first = MAX (self->n_sent, 1);

  g_string_append (json, "\"files\":[");
  if (self->n_sent == 0) {
    g_string_append_printf (
      json, "%zu", mallette_append_jpeg (bytes, ((Entry *) self->entries->pdata[0])->surface));
    self->n_files++;
  }
  if (first < self->entries->len) {
    cairo_surface_t *sheet = make_sheet (self, first);

    g_string_append_printf (json, "%s%zu", self->n_sent == 0 ? "," : "",
                            mallette_append_png (bytes, sheet));
    cairo_surface_destroy (sheet);
    self->n_files++;
  }

  g_string_append (json, "],\"images\":[");
  for (guint i = self->n_sent; i < self->entries->len; i++) {
    Entry *entry = self->entries->pdata[i];

    g_string_append_printf (json, "%s[%u,%d,%d,%d,%d,%d,%d]", i > self->n_sent ? "," : "",
                            i == 0 ? 0 : self->n_files - 1, entry->sheet_x, entry->sheet_y,
                            entry->image.width, entry->image.height, entry->image.x,
                            entry->image.y);
    g_clear_pointer (&entry->surface, cairo_surface_destroy);
  }
  g_string_append_c (json, ']');
  self->n_sent = self->entries->len;
}
