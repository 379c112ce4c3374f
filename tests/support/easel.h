/* A painter with no window. */

#pragma once

#include "kit/stage/mallette-painter.h"

static inline void
easel_ignore (gpointer data)
{
}

static inline MallettePainter *
easel_new (void)
{
  /* With no display, nothing else registers the types of nodes. */
  g_type_ensure (GSK_TYPE_TEXTURE_NODE);

  return mallette_painter_new (easel_ignore, NULL);
}

/* What a window of @width × @height pixels would show now. */
static inline GskRenderNode *
easel_snapshot (MallettePainter *painter, MalletteStage *stage, int width, int height, double ratio)
{
  GtkSnapshot *snapshot = gtk_snapshot_new ();

  mallette_stage_resize (stage, width / ratio, height / ratio);
  mallette_painter_snapshot (painter, stage, snapshot, width, height, ratio);

  return gtk_snapshot_free_to_node (snapshot);
}

/* What it shows once the threads have caught up. */
static inline GskRenderNode *
easel_finish (MallettePainter *painter, MalletteStage *stage, int width, int height, double ratio)
{
  GskRenderNode *node = NULL;

  do {
    g_clear_pointer (&node, gsk_render_node_unref);
    mallette_painters_wait ();
    node = easel_snapshot (painter, stage, width, height, ratio);
  } while (!mallette_painter_is_current (painter));

  return node;
}

/* The pixels of the textures under @node that it has not counted before, and so those that a
 * graphics card must be sent. */
static inline int
easel_count_new_pixels (GskRenderNode *node)
{
  GdkTexture *texture;
  int sum = 0;

  switch ((int) gsk_render_node_get_node_type (node)) {
  case GSK_CONTAINER_NODE:
    for (guint i = 0; i < gsk_container_node_get_n_children (node); i++)
      sum += easel_count_new_pixels (gsk_container_node_get_child (node, i));
    return sum;
  case GSK_TRANSFORM_NODE:
    return easel_count_new_pixels (gsk_transform_node_get_child (node));
  case GSK_CLIP_NODE:
    return easel_count_new_pixels (gsk_clip_node_get_child (node));
  case GSK_OPACITY_NODE:
    return easel_count_new_pixels (gsk_opacity_node_get_child (node));
  case GSK_TEXTURE_NODE:
    texture = gsk_texture_node_get_texture (node);
    if (g_object_get_data (G_OBJECT (texture), "counted"))
      return 0;
    g_object_set_data (G_OBJECT (texture), "counted", texture);
    return gdk_texture_get_width (texture) * gdk_texture_get_height (texture);
  default:
    return 0;
  }
}
