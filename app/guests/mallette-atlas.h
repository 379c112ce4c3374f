/* The images that one page holds. Each is sent once: the board alone, and the others gathered on
 * one sheet for each film. It is used by one thread at a time. */

#pragma once

#include "kit/stage/mallette-stage.h"

G_BEGIN_DECLS

typedef struct _MalletteAtlas MalletteAtlas;

typedef struct
{
  int index; /* among the page's images */
  int x, y;  /* of its corner, from the point where it is put */
  int width, height;
  double size; /* of the piece that it shows */
} MalletteImage;

MalletteAtlas *mallette_atlas_new (void);
MalletteAtlas *mallette_atlas_ref (MalletteAtlas *self);
void mallette_atlas_unref (MalletteAtlas *self);

/* Whether the page holds as much as it should be asked to, and had better start a new atlas. */
gboolean mallette_atlas_is_full (MalletteAtlas *self);
gboolean mallette_atlas_is_empty (MalletteAtlas *self);

/* The first image of all, which is opaque. */
void mallette_atlas_add_board (MalletteAtlas *self, cairo_surface_t *board);
/* The image of a piece, of @size pixels or a little more. */
const MalletteImage *
mallette_atlas_get_piece (MalletteAtlas *self, MallettePaintFunc paint, guint look, double size);
/* The image of @area of @surface, as it now is. */
const MalletteImage *mallette_atlas_get_patch (MalletteAtlas *self,
                                               cairo_surface_t *surface,
                                               const cairo_rectangle_int_t *area);

/* Appends the files that the page lacks to @bytes, and the members "files" and "images" to @json.
 */
void mallette_atlas_write (MalletteAtlas *self, GByteArray *bytes, GString *json);

/* Appends an image to @bytes as a PNG file, and returns its size. */
gsize mallette_append_png (GByteArray *bytes, cairo_surface_t *image);
/* Appends an opaque image to @bytes as a JPEG file, and returns its size. Felt and wood are several
 * times larger as PNG, and slower. */
gsize mallette_append_jpeg (GByteArray *bytes, cairo_surface_t *image);

G_END_DECLS
