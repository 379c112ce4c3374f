/* Dice that tumble, and the cup that they come from. */

#pragma once

#include "mallette-scene.h"

MALLETTE_BEGIN_EXPORTS

#define MALLETTE_TARGET_CUP (MALLETTE_TARGET_KIT + 3)

/* The look of a die: its face, 0 (blank) to 6, and its colour. A bare face is ivory. */
#define MALLETTE_DIE_LOOK(face, colour) ((face) | ((colour) + 1) << 8)

void mallette_paint_die (cairo_t *cr, guint look);
/* The cup, seen from the side, 1.15 tall. Its look is 0, or a seat's colour + 1 for its band. */
void mallette_paint_cup (cairo_t *cr, guint look);

/* The pips of @face, in a square of @size; for dominoes and score sheets too. */
void mallette_draw_pips (cairo_t *cr, int face, MallettePoint centre, double size, guint32 ink);

/* Shows a die, whose paint function is mallette_paint_die() if NULL. With @cup it tumbles from
 * there, until the point @die->end of the animation. */
void mallette_scene_die (MalletteScene *scene, const MallettePiece *die, const MallettePoint *cup);

/* Shows the cup, which a person clicks to throw. With @pouring it tips as the animation starts. */
void mallette_scene_cup (MalletteScene *scene, MallettePoint at, double size, gboolean pouring);
/* Likewise, pouring dice that come to rest at the point @end of the animation; or none, if 0. */
void mallette_scene_cup_until (MalletteScene *scene, MallettePoint at, double size, double end);

typedef struct
{
  MalletteRect area;
  int n_dice;
  const guint8 *faces; /* a die whose face is 0 is still in the cup */
  guint thrown;        /* the dice that the last step threw, a bit each */
  double size;         /* of a die; as large as fits if 0 */
  double end;          /* when they come to rest in the animation; at its end if 0 */
} MalletteThrow;

/* The cup at the left of an area, and the dice beside it. Paint a tray under it in draw_board(). */
void mallette_scene_throw (MalletteScene *scene, const MalletteThrow *throw);
/* The square in which die number @index of a throw lies. */
MalletteRect mallette_throw_get_die_rect (const MalletteThrow *throw, int index);

MALLETTE_END_EXPORTS
