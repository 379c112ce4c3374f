#include "mallette-cels.h"

#include "mallette-ink.h"

typedef struct
{
  MalletteStage *stage;
  cairo_surface_t *ink;
  GArray *cels;
  GHashTable *patches; /* of the frame before */
} Pile;

/* Ink that is known by its place and its pixels. */
typedef struct
{
  cairo_rectangle_int_t area;
  cairo_surface_t *image;
  int x, y; /* of the area in the image */
} Patch;

static guint
patch_hash (gconstpointer data)
{
  const Patch *patch = data;

  return patch->area.y * 8191 + patch->area.x;
}

static const guint8 *
get_row (const Patch *patch, int row)
{
  return mallette_image_get_pixel (patch->image, patch->x, patch->y + row);
}

static gboolean
patch_equal (gconstpointer a, gconstpointer b)
{
  const Patch *one = a, *other = b;

  if (memcmp (&one->area, &other->area, sizeof one->area) != 0)
    return FALSE;

  for (int row = 0; row < one->area.height; row++) {
    if (memcmp (get_row (one, row), get_row (other, row), 4 * one->area.width) != 0)
      return FALSE;
  }

  return TRUE;
}

static GHashTable *
list_patches (GArray *cels)
{
  GHashTable *patches = g_hash_table_new_full (patch_hash, patch_equal, g_free, NULL);

  for (guint i = 0; cels && i < cels->len; i++) {
    const MalletteCel *cel = &g_array_index (cels, MalletteCel, i);
    Patch patch = { { cel->x, cel->y, cairo_image_surface_get_width (cel->image),
                      cairo_image_surface_get_height (cel->image) },
                    cel->image };

    if (cel->kind == MALLETTE_CEL_INK)
      g_hash_table_add (patches, g_memdup2 (&patch, sizeof patch));
  }

  return patches;
}

static cairo_surface_t *
copy_patch (const Patch *patch)
{
  cairo_surface_t *image = cairo_image_surface_create (CAIRO_FORMAT_ARGB32, patch->area.width,
                                                       patch->area.height);

  for (int row = 0; row < patch->area.height; row++)
    memcpy (mallette_image_get_pixel (image, 0, row), get_row (patch, row), 4 * patch->area.width);
  cairo_surface_mark_dirty (image);

  return image;
}

static void
cel_clear (gpointer data)
{
  cairo_surface_destroy (((MalletteCel *) data)->image);
}

static GArray *
cels_new (void)
{
  GArray *cels = g_array_new (FALSE, FALSE, sizeof (MalletteCel));

  g_array_set_clear_func (cels, cel_clear);

  return cels;
}

/* Takes over @image. */
static void
add_ink (GArray *cels, cairo_surface_t *image, int x, int y)
{
  MalletteCel cel = { MALLETTE_CEL_INK, image, x, y, .opacity = 1 };

  g_array_append_val (cels, cel);
}

static void
lift_cb (int square, const cairo_rectangle_int_t *area, gpointer data)
{
  Pile *pile = data;
  Patch patch = { *area, pile->ink, area->x, area->y };
  const Patch *known;

  if (area->height == 0)
    return;

  known = g_hash_table_lookup (pile->patches, &patch);
  add_ink (pile->cels, known ? cairo_surface_reference (known->image) : copy_patch (&patch),
           area->x, area->y);
}

static MalletteRect
measure_cel (const MalletteCel *cel)
{
  int width = cairo_image_surface_get_width (cel->image);
  int height = cairo_image_surface_get_height (cel->image);
  double reach = 2 * cel->zoom *
                 hypot (MAX (-cel->x, cel->x + width), MAX (-cel->y, cel->y + height));

  return cel->kind == MALLETTE_CEL_RESTING
           ? MALLETTE_RECT (cel->at.x + cel->x, cel->at.y + cel->y, width, height)
           : mallette_rect_around (cel->at, reach + 2, reach + 2);
}

/* Whether the view has set a clip or begun a group, which a cel of its own would escape. */
static gboolean
is_confined (Pile *pile)
{
  cairo_t *cr = pile->stage->scene.cr;
  double left, top, right, bottom;

  cairo_save (cr);
  cairo_identity_matrix (cr);
  cairo_clip_extents (cr, &left, &top, &right, &bottom);
  cairo_restore (cr);

  return cairo_get_group_target (cr) != pile->ink ||
         right - left < cairo_image_surface_get_width (pile->ink) ||
         bottom - top < cairo_image_surface_get_height (pile->ink);
}

static void
take_sprite (const MalletteSprite *sprite, gpointer data)
{
  Pile *pile = data;
  MalletteCel cels[MALLETTE_CELS_A_SPRITE];
  int n_cels = mallette_sprite_get_cels (sprite, pile->stage, cels);
  gboolean is_ink = is_confined (pile);

  for (int i = 0; i < n_cels; i++) {
    if (is_ink) {
      mallette_cel_paint (&cels[i], pile->stage);
      continue;
    }

    cels[i].at.x += pile->stage->offset.x;
    cels[i].at.y += pile->stage->offset.y;
    if (i == 0)
      mallette_ink_lift (pile->ink, MALLETTE_MAX_SQUARE_SIDE, measure_cel (&cels[i]), lift_cb,
                         pile);
    cairo_surface_reference (cels[i].image);
    g_array_append_val (pile->cels, cels[i]);
  }
}

GArray *
mallette_cels_paint_frame (MalletteStage *stage, cairo_surface_t *ink, GArray *before)
{
  g_autoptr (GHashTable) patches = list_patches (before);
  Pile pile = { stage, ink, cels_new (), patches };
  cairo_t *cr = cairo_create (ink);

  stage->take_sprite = take_sprite;
  stage->sprite_data = &pile;
  mallette_stage_paint_frame (stage, cr);
  stage->take_sprite = NULL;
  stage->sprite_data = NULL;
  cairo_destroy (cr);

  mallette_ink_lift (ink, MALLETTE_MAX_SQUARE_SIDE, MALLETTE_RECT (0, 0, G_MAXINT, G_MAXINT),
                     lift_cb, &pile);

  return pile.cels;
}

GArray *
mallette_cels_paint_board (MalletteStage *stage, int width, int height)
{
  cairo_surface_t *image = cairo_image_surface_create (CAIRO_FORMAT_ARGB32, width, height);
  cairo_t *cr = cairo_create (image);
  GArray *cels = cels_new ();

  mallette_stage_paint_board (stage, cr, width, height);
  cairo_destroy (cr);
  add_ink (cels, image, 0, 0);

  return cels;
}
