#include "pictures.h"

#include "common/tracks/track.h"

const char *
horse_race_illustrate (int square)
{
  static const char *const pictures[HORSE_RACE_GOAL + 1] = {
    [HORSE_RACE_FENCE] = "horse-race/hedge",      [HORSE_RACE_LEAP] = "horse-race/poles",
    [HORSE_RACE_DITCH] = "horse-race/ditch",      [HORSE_RACE_FALL] = "horse-race/lost-cap",
    [HORSE_RACE_SPRINT] = "horse-race/horseshoe",
  };

  return pictures[square] ? pictures[square] : "scenery/trophy";
}

void
horse_race_draw_grandstand (cairo_t *cr, MallettePoint centre, double width)
{
  static const guint32 clothes[] = { 0x4a90ea, 0xf5c429, 0xee7fb4, 0x4cc06a,
                                     0xf07f23, 0xfffaf0, 0xa870dc };
  static const guint32 skins[] = { 0xf6c9a0, 0xb97d52, 0xe8b284, 0x8a5634 };
  const int n_rows = 3, in_row = 11;
  double unit = width / 100;

  mallette_draw_art (cr, "horse-race/stand", centre, width, 0);
  for (int i = 0; i < n_rows * in_row; i++) {
    int row = i / in_row;
    MallettePoint at = { centre.x + unit * (8 * (i % in_row - 5) + (row % 2 ? 2 : -2)),
                         centre.y + unit * (8 * row - 1 + mallette_jitter (i, 0)) };

    mallette_draw_art (cr, "horse-race/spectator", at, 7.5 * unit,
                       clothes[i * 3 % G_N_ELEMENTS (clothes)]);
    mallette_circle (cr, MALLETTE_POINT (at.x, at.y - 2.2 * unit), 2.3 * unit);
    mallette_fill (cr, skins[(i + i / 3) % G_N_ELEMENTS (skins)], 1);
  }
  mallette_draw_art (cr, "horse-race/awning", centre, width, 0);
}

void
horse_race_paint_horse (cairo_t *cr, guint look)
{
  static const guint32 coats[] = { 0xa9622f, 0xece6dc, 0x5d4436, 0xd9a55c };
  MalletteColour colour = look & 0xffff;
  guint32 coat = coats[colour % G_N_ELEMENTS (coats)], silks = mallette_colour_get_rgb (colour);
  double size = look & MALLETTE_RACE_LOOK_LEFT ? -1 : 1;
  MallettePoint at = { 0, -0.36 };

  mallette_draw_round_shadow (cr, MALLETTE_POINT (0, 0.08), 0.5, 0.12);
  /* A horse is longer than a square: its stand says which one it is on. */
  if (!(look & MALLETTE_RACE_LOOK_RUNNING)) {
    mallette_ellipse (cr, MALLETTE_POINT (0, 0.04), 0.2, 0.11);
    mallette_fill_lit (cr, silks);
    mallette_stroke (cr, 0xffffff, 1, 0.03);
  }
  mallette_draw_art (
    cr, look & MALLETTE_RACE_LOOK_RUNNING ? "horse-race/running-legs" : "horse-race/standing-legs",
    at, size, coat);
  mallette_draw_art (cr, "horse-race/horse", at, size, coat);
  mallette_draw_art (cr, "horse-race/jockey", at, size, silks);
  mallette_draw_mark (cr, colour, MALLETTE_POINT (-0.08 * size, at.y + 0.035), 0.17,
                      mallette_contrast (silks));
}
