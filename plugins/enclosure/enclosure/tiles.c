#include "tiles.h"

#include "enclosure.h"

#define CUT 0.15
#define BACK 0x2f6f5a
#define CARDBOARD 0xb9a582
#define ORIGIN MALLETTE_POINT (0, 0)

/* A colour for each number, so that sides can be matched before they are counted. */
static const guint32 colours[] = {
  0, 0xfdf6e0, 0xf7cd3c, 0xf08a2c, 0xd5363b, 0xf5a9c8, 0x7d47b0, 0x2863c0, 0x8fd6ee, 0x2f9350,
};

void
enclosure_trace_tile (cairo_t *cr, MallettePoint centre, double size)
{
  cairo_new_sub_path (cr);
  for (int corner = 0; corner < 4; corner++) {
    double x = corner == 0 || corner == 3 ? -0.5 : 0.5, y = corner < 2 ? -0.5 : 0.5;

    cairo_arc_negative (cr, centre.x + x * size, centre.y + y * size, CUT * size,
                        (corner + 1) * G_PI_2, corner * G_PI_2);
  }
  cairo_close_path (cr);
}

static void
draw_face (cairo_t *cr, int kind)
{
  for (int side = 0; side < ENCLOSURE_N_SIDES; side++) {
    int number = enclosure_numbers[kind][side];

    cairo_save (cr);
    cairo_rotate (cr, side * G_PI_2);
    mallette_draw_art (cr, "enclosure/side", MALLETTE_POINT (0, 0), 1, colours[number]);
    mallette_draw_pips (cr, number, MALLETTE_POINT (0, -0.325), 0.345,
                        mallette_contrast (colours[number]));
    cairo_restore (cr);
  }
}

/* A face-down tile casts no shadow, or the pile's sides would come out black. */
void
enclosure_paint_tile (cairo_t *cr, guint look)
{
  gboolean face_up = look != ENCLOSURE_TILE_BACK;

  enclosure_trace_tile (cr, MALLETTE_POINT (0.012, 0.055), 1);
  mallette_fill (cr, 0, face_up ? 0.28 : 0);
  enclosure_trace_tile (cr, MALLETTE_POINT (0, 0.03), 0.98);
  mallette_fill (cr, CARDBOARD, 1);

  cairo_save (cr);
  enclosure_trace_tile (cr, ORIGIN, 0.98);
  mallette_fill_lit (cr, BACK);
  cairo_clip (cr);
  if (face_up)
    draw_face (cr, look);
  else
    mallette_draw_art (cr, "enclosure/back", ORIGIN, 1, 0);
  cairo_restore (cr);

  enclosure_trace_tile (cr, ORIGIN, 0.98);
  mallette_stroke (cr, face_up ? MALLETTE_INK : CARDBOARD, 0.8, 0.02);
}
