/* Cels as render nodes. */

#include "mallette-cels.h"
#include "mallette-texture.h"

#define DEGREES (180 / G_PI)

static graphene_rect_t
measure (cairo_surface_t *image)
{
  return GRAPHENE_RECT_INIT (0, 0, cairo_image_surface_get_width (image),
                             cairo_image_surface_get_height (image));
}

static GskRenderNode *
texture_node_new (cairo_surface_t *image)
{
  g_autoptr (GdkTexture)
    texture = mallette_texture_new_take_surface (cairo_surface_reference (image));
  graphene_rect_t bounds = measure (image);

  return gsk_texture_node_new (texture, &bounds);
}

/* The cairo renderer converts every texture whole at every frame, but reads of this node only the
 * part that it has to repaint. */
static GskRenderNode *
cairo_node_new (cairo_surface_t *image)
{
  static const cairo_user_data_key_t key;
  graphene_rect_t bounds = measure (image);
  GskRenderNode *node = gsk_cairo_node_new (&bounds);
  cairo_t *cr = gsk_cairo_node_get_draw_context (node);

  cairo_set_source_surface (cr, image, 0, 0);
  cairo_pattern_set_extend (cairo_get_source (cr), CAIRO_EXTEND_PAD);
  cairo_pattern_set_filter (cairo_get_source (cr), CAIRO_FILTER_BILINEAR);
  cairo_paint (cr);
  /* So that no thread frees it while it is drawn. */
  cairo_surface_set_user_data (cairo_get_target (cr), &key, cairo_surface_reference (image),
                               (cairo_destroy_func_t) cairo_surface_destroy);
  cairo_destroy (cr);

  return node;
}

GHashTable *
mallette_cels_make_nodes (GArray *cels, GHashTable *before, gboolean for_cairo)
{
  GHashTable *nodes = g_hash_table_new_full (NULL, NULL, NULL,
                                             (GDestroyNotify) gsk_render_node_unref);

  for (guint i = 0; i < cels->len; i++) {
    cairo_surface_t *image = g_array_index (cels, MalletteCel, i).image;
    GskRenderNode *known = before ? g_hash_table_lookup (before, image) : NULL;

    if (known)
      g_hash_table_insert (nodes, image, gsk_render_node_ref (known));
    else if (!g_hash_table_contains (nodes, image))
      g_hash_table_insert (nodes, image, (for_cairo ? cairo_node_new : texture_node_new) (image));
  }

  return nodes;
}

static graphene_point_t
project (const MalletteProjection *projection, double x, double y)
{
  return GRAPHENE_POINT_INIT (x * projection->zoom + projection->shift.x,
                              y * projection->zoom + projection->shift.y);
}

/* Its edges stay on whole pixels however it is stretched, or seams would show between squares. */
static void
place_upright (const MalletteCel *cel, const MalletteProjection *projection, GtkSnapshot *snapshot)
{
  graphene_size_t size = measure (cel->image).size;
  double x = cel->at.x + cel->x, y = cel->at.y + cel->y;
  graphene_point_t from = project (projection, x, y);
  graphene_point_t to = project (projection, x + size.width, y + size.height);

  gtk_snapshot_translate (snapshot, &GRAPHENE_POINT_INIT (roundf (from.x), roundf (from.y)));
  gtk_snapshot_scale (snapshot, MAX (roundf (to.x) - roundf (from.x), 1) / size.width,
                      MAX (roundf (to.y) - roundf (from.y), 1) / size.height);
}

static void
place_moving (const MalletteCel *cel, const MalletteProjection *projection, GtkSnapshot *snapshot)
{
  MallettePoint drag = cel->kind == MALLETTE_CEL_DRAGGED ? projection->drag : MALLETTE_POINT (0, 0);
  graphene_point_t at = project (projection, cel->at.x + drag.x, cel->at.y + drag.y);
  double zoom = cel->zoom * projection->zoom;

  gtk_snapshot_translate (snapshot, &at);
  gtk_snapshot_rotate (snapshot, cel->angle * DEGREES);
  gtk_snapshot_scale (snapshot, zoom * cel->squeeze, zoom);
  gtk_snapshot_rotate (snapshot, -cel->own_angle * DEGREES);
  gtk_snapshot_translate (snapshot, &GRAPHENE_POINT_INIT (cel->x, cel->y));
}

void
mallette_cels_snapshot (GArray *cels,
                        GHashTable *nodes,
                        const MalletteProjection *projection,
                        GtkSnapshot *snapshot)
{
  for (guint i = 0; i < cels->len; i++) {
    const MalletteCel *cel = &g_array_index (cels, MalletteCel, i);

    if (cel->opacity < 1)
      gtk_snapshot_push_opacity (snapshot, cel->opacity);

    gtk_snapshot_save (snapshot);
    if (cel->kind == MALLETTE_CEL_INK || cel->kind == MALLETTE_CEL_RESTING)
      place_upright (cel, projection, snapshot);
    else
      place_moving (cel, projection, snapshot);
    gtk_snapshot_append_node (snapshot, g_hash_table_lookup (nodes, cel->image));
    gtk_snapshot_restore (snapshot);

    if (cel->opacity < 1)
      gtk_snapshot_pop (snapshot);
  }
}
