#include "mallette-dice.h"

#include <glib/gi18n-lib.h>

#include "kit/stage/mallette-stage.h"
#include "mallette-art.h"
#include "mallette-pieces.h"

#define IVORY 0xfcf8ec
#define TUMBLE_MS 620
#define DIE_KEY 0x7d00
#define TARGET_FIRST_DIE (MALLETTE_TARGET_KIT + 0x10)

void
mallette_draw_pips (cairo_t *cr, int face, MallettePoint centre, double size, guint32 ink)
{
  /* A bit for each place of a 3 × 3 grid, row by row. */
  static const guint16 patterns[] = { 0, 0020, 0104, 0124, 0505, 0525, 0555, 0575, 0757, 0777 };

  MALLETTE_FOR_EACH_BIT (place, patterns[face])
    mallette_circle (cr,
                     MALLETTE_POINT (centre.x + (place % 3 - 1) * 0.29 * size,
                                     centre.y + (place / 3 - 1) * 0.29 * size),
                     (face == 1 ? 0.15 : 0.107) * size);
  mallette_fill (cr, ink, 1);
}

void
mallette_paint_die (cairo_t *cr, guint look)
{
  guint32 body = look >> 8 ? mallette_colour_get_rgb ((look >> 8) - 1) : IVORY;
  MalletteRect top = { -0.5, -0.53, 1, 1 }, side = { -0.5, -0.45, 1, 1 };
  MallettePoint centre = mallette_rect_centre (top);
  int face = look & 0xff;

  mallette_draw_shadow (cr, side, 0.2, 0.11);
  mallette_rounded (cr, side, 0.2);
  mallette_fill_lit (cr, mallette_blend (body, 0x4a3a20, 0.3));
  mallette_stroke (cr, 0, 0.35, 0.015);
  mallette_rounded (cr, top, 0.2);
  mallette_set_gradient (cr, mallette_rect_at (top, 0.2, 0), mallette_shade (body, 0.1),
                         mallette_rect_at (top, 0.8, 1), mallette_blend (body, 0x4a3a20, 0.13));
  cairo_fill (cr);
  mallette_rounded (cr, mallette_rect_inset (top, 0.06), 0.24);
  mallette_set_gradient (cr, mallette_rect_at (top, 0.2, 0), mallette_shade (body, 0.25),
                         mallette_rect_at (top, 0.8, 1), mallette_shade (body, -0.03));
  cairo_fill (cr);

  mallette_draw_pips (cr, face, MALLETTE_POINT (centre.x, centre.y + 0.016), 0.86,
                      mallette_shade (body, 0.6));
  mallette_draw_pips (cr, face, centre, 0.86,
                      face == 1 && body == IVORY ? MALLETTE_CRIMSON : mallette_contrast (body));
}

void
mallette_paint_cup (cairo_t *cr, guint look)
{
  guint32 band = look ? mallette_colour_get_rgb (look - 1) : MALLETTE_GOLD;

  mallette_draw_art (cr, "kit/cup", MALLETTE_POINT (0, 0), 1, band);
  if (look)
    mallette_draw_mark (cr, look - 1, MALLETTE_POINT (0, 0.088), 0.17, mallette_contrast (band));
}

/* Paints at once, from the upright picture: a new angle at every frame must not fill the cache. */
static void
paint_turning (MalletteScene *scene, const MallettePiece *piece, double rest_size)
{
  MalletteSprite sprite = {
    piece->paint,     piece->look, { piece->at, piece->size, piece->angle }, rest_size, 1, 0, 1,
    .key = piece->key
  };

  mallette_sprite_paint (&sprite, (MalletteStage *) scene);
}

/* A die that is thrown must not also slide from where it lay, so it leaves the picture before. */
static void
pick_up (MalletteStage *stage, const MallettePiece *die)
{
  GArray *pieces = stage->picture->pieces;

  for (guint i = pieces->len; i-- > 0;) {
    const MallettePiece *old = &g_array_index (pieces, MallettePlaced, i).piece;

    if (old->paint == die->paint && old->key == die->key)
      g_array_remove_index (pieces, i);
  }

  g_array_append_vals (pieces, &(MallettePlaced){ *die }, 1);
}

void
mallette_scene_die (MalletteScene *scene, const MallettePiece *die, const MallettePoint *cup)
{
  MalletteStage *stage = (MalletteStage *) scene;
  MallettePiece piece = *die;
  double end = die->end > 0 ? die->end : 1;
  double t = cup ? mallette_scene_phase (scene, 0, end) : 1, left = pow (1 - t, 2);
  guint seed = die->key + die->look;

  if (!piece.paint)
    piece.paint = mallette_paint_die;

  if (cup && stage->collecting && !scene->settled) {
    stage->collecting->natural_ms = MAX (stage->collecting->natural_ms, TUMBLE_MS / end);
    mallette_scene_sound (scene, MALLETTE_SOUND_DICE);
    pick_up (stage, &piece);
  }

  if (!cup || t >= 1) {
    mallette_scene_piece (scene, &piece);
    return;
  }

  piece.at.x = mallette_lerp (die->at.x, cup->x, left);
  piece.at.y = mallette_lerp (die->at.y, cup->y, left) - fabs (sin (3 * G_PI * t)) * (1 - t) *
                                                           die->size *
                                                           (0.6 + 0.25 * mallette_jitter (seed, 1));
  piece.angle -= left * (9 + 3 * mallette_jitter (seed, 2));
  piece.size *= MIN (0.5 + 4 * t, 1);
  if (t < 0.72)
    piece.look = (die->look & ~0xffu) |
                 (int) (4 + 2.99 * mallette_jitter (seed, 3 + (int) (9 * t)));
  paint_turning (scene, &piece, die->size);
}

void
mallette_scene_cup_until (MalletteScene *scene, MallettePoint at, double size, double end)
{
  gboolean pouring = end > 0;
  double tilt = pouring ? 1 - mallette_ease (mallette_scene_phase (scene, 0.2 * end, 0.65 * end))
                        : 0;
  MallettePiece cup = { mallette_paint_cup,
                        scene->active >= 0 ? scene->seats[scene->active].colour + 1 : 0,
                        .at = at,
                        .size = size,
                        .angle = 1.35 * tilt,
                        .target = MALLETTE_TARGET_CUP };

  if (tilt > 0)
    paint_turning (scene, &cup, size);
  else
    mallette_scene_piece (scene, &cup);

  mallette_scene_target (scene, MALLETTE_TARGET_CUP,
                         mallette_rect_around (at, 1.16 * size, 1.36 * size), MALLETTE_GLOW_FRAME,
                         "%s", _ ("Cornet à dés"));
  mallette_scene_offer (scene, MALLETTE_MOVE_THROW, MALLETTE_TARGET_CUP);
}

void
mallette_scene_cup (MalletteScene *scene, MallettePoint at, double size, gboolean pouring)
{
  mallette_scene_cup_until (scene, at, size, pouring ? 1 : 0);
}

static double
measure_cup (const MalletteThrow *throw)
{
  return MIN (throw->area.height / 1.45, throw->area.width / (1.4 + 0.8 * throw->n_dice));
}

MalletteRect
mallette_throw_get_die_rect (const MalletteThrow *throw, int index)
{
  MalletteRect area = throw->area;
  double cup = 1.35 * measure_cup (throw), room = area.width - cup;
  double size = throw->size > 0 ? throw->size
                                : MIN (0.56 * area.height, room / (1.3 * throw->n_dice + 0.1));
  double stride = MIN (1.45 * size, room / throw->n_dice);

  return mallette_rect_around (
    MALLETTE_POINT (area.x + cup + room / 2 + (index - (throw->n_dice - 1) / 2.0) * stride,
                    area.y + area.height / 2),
    size, size);
}

void
mallette_scene_throw (MalletteScene *scene, const MalletteThrow *throw)
{
  double size = measure_cup (throw), end = throw->end > 0 ? throw->end : 1;
  MallettePoint cup = { throw->area.x + 0.72 * size, throw->area.y + throw->area.height / 2 };

  for (int i = 0; i < throw->n_dice; i++) {
    MalletteRect rect = mallette_throw_get_die_rect (throw, i);
    int face = throw->faces[i];
    MallettePiece die = { .look = face,
                          .key = DIE_KEY + i,
                          .at = mallette_rect_centre (rect),
                          .size = rect.width,
                          .angle = 0.2 * mallette_jitter (i, face),
                          .end = throw->end };

    if (!face)
      continue;

    mallette_scene_die (scene, &die, throw->thrown >> i & 1 ? &cup : NULL);
    /* Translators: %d is the face that a die shows. */
    mallette_scene_target (scene, TARGET_FIRST_DIE + i, rect, MALLETTE_GLOW_NONE, _ ("Dé : %d"),
                           face);
    mallette_scene_offer (scene, MALLETTE_MOVE_THROW, TARGET_FIRST_DIE + i);
  }

  mallette_scene_cup_until (scene, cup, size, throw->thrown ? end : 0);
}
