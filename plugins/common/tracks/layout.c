#include "layout.h"

#include <stdlib.h>

#define FRAME 9
#define PLATE_STRIDE 50
#define MIN_CARD_HEIGHT 100
#define MAX_CARD_HEIGHT 240
#define CARD_MARGIN 6

MalletteRaceTable
mallette_race_table_lay_out (MalletteScene *scene, double length)
{
  MalletteRaceTable self = { .board = { 8, 10, length, MALLETTE_RACE_BOARD_HEIGHT },
                             .seats = { length + 18, 10, 154, PLATE_STRIDE * scene->n_seats },
                             .tray = { length + 18, 380, 154, 110 },
                             .scale = 1 };

  if (scene->tall) {
    self.scale = 352.0 / MALLETTE_RACE_BOARD_HEIGHT;
    self.turned = length > MALLETTE_RACE_BOARD_HEIGHT;
    self.board = MALLETTE_RECT (4, 4, 352, length * self.scale);
    self.seats = scene->n_seats > 4 ? MALLETTE_RECT (2, scene->height - 122, 216, 120)
                                    : MALLETTE_RECT (2, scene->height - 100, 216, 98);
    self.tray = MALLETTE_RECT (222, scene->height - 98, 134, 94);
  } else if (scene->still) {
    /* A picture has no seats to show: the board takes the middle. */
    self.board.x = (scene->width - length) / 2;
    self.tray = MALLETTE_RECT (self.board.x + length + 8, 410, 76, 76);
  } else {
    double top = self.seats.y + self.seats.height, room = self.tray.y - top;
    double height = MIN (room - 2 * CARD_MARGIN - 4, MAX_CARD_HEIGHT);

    if (height >= MIN_CARD_HEIGHT)
      self.card = MALLETTE_RECT (self.tray.x + 2, top + (room - height) / 2 - 2,
                                 self.tray.width - 4, height);
  }

  return self;
}

MallettePoint
mallette_race_table_at (const MalletteRaceTable *self, double x, double y)
{
  MallettePoint centre = mallette_rect_centre (self->board);

  return MALLETTE_POINT (centre.x + self->scale * (self->turned ? -y : x),
                         centre.y + self->scale * (self->turned ? -x : y));
}

void
mallette_race_table_draw_picture (const MalletteRaceTable *self,
                                  cairo_t *cr,
                                  const char *picture,
                                  MallettePoint at,
                                  double size,
                                  guint32 tint)
{
  mallette_draw_art (cr, picture, mallette_race_table_at (self, at.x, at.y), size * self->scale,
                     tint);
}

void
mallette_race_table_draw_things (const MalletteRaceTable *self,
                                 cairo_t *cr,
                                 const MalletteSceneryThing *things)
{
  for (const MalletteSceneryThing *thing = things; thing->picture; thing++)
    mallette_race_table_draw_picture (self, cr, thing->picture, thing->at, thing->size,
                                      thing->tint);
}

void
mallette_race_table_draw_tray (const MalletteRaceTable *self, MalletteScene *scene)
{
  if (!scene->still)
    mallette_draw_tray (scene->cr, self->tray, 6, MALLETTE_RED_FELT);
}

MalletteRect
mallette_race_table_draw_frame (const MalletteRaceTable *self, MalletteScene *scene, guint32 wood)
{
  mallette_race_table_draw_tray (self, scene);
  mallette_draw_plank (scene->cr, self->board, 14 * self->scale, wood);
  mallette_rounded (scene->cr, mallette_rect_inset (self->board, 0.5 * FRAME * self->scale),
                    10 * self->scale);
  mallette_stroke (scene->cr, MALLETTE_GOLD, 0.9, 1.3 * self->scale);

  return mallette_rect_inset (self->board, FRAME * self->scale);
}

MalletteRect
mallette_race_table_get_window (const MalletteRaceTable *self, double caption)
{
  MalletteRect window = mallette_rect_inset (self->card, CARD_MARGIN);

  window.height -= caption;

  return window;
}

MalletteRect
mallette_race_table_open_card (const MalletteRaceTable *self,
                               cairo_t *cr,
                               const MalletteSceneryLand *land,
                               double caption,
                               double horizon)
{
  MalletteRect window = mallette_race_table_get_window (self, caption);

  mallette_draw_paper (cr, self->card, 12, MALLETTE_CREAM);
  mallette_rounded (cr, window, 7);
  mallette_stroke (cr, 0xc49a3c, 1, 2.5);

  cairo_save (cr);
  mallette_rounded (cr, window, 7);
  cairo_clip (cr);
  mallette_scenery_draw_land (cr, window, land, horizon);

  return window;
}

static void
show_bare_dice (const MalletteRaceTable *self, MalletteScene *scene, const MalletteThrow *throw)
{
  for (int i = 0; i < throw->n_dice; i++) {
    if (throw->faces[i])
      mallette_scene_die (scene,
                          &(MallettePiece){ .look = throw->faces[i],
                                            .at = mallette_rect_at (self->tray, 0.5, 0.5 - i),
                                            .size = 54,
                                            .angle = 0.15 - 0.35 * i },
                          NULL);
  }
}

void
mallette_race_table_show_seats (const MalletteRaceTable *self, MalletteScene *scene)
{
  int columns = scene->tall && scene->n_seats > 2 ? 2 : 1;
  int rows = (scene->n_seats + columns - 1) / columns;

  for (int seat = 0; seat < scene->n_seats && !scene->still; seat++) {
    MalletteRect cell = mallette_rect_cell (self->seats, columns, rows, seat % columns,
                                            seat / columns);

    mallette_scene_plate (scene, seat, mallette_rect_inset (cell, 2), NULL);
  }
}

void
mallette_race_table_show_dice (const MalletteRaceTable *self,
                               MalletteScene *scene,
                               MalletteThrow throw)
{
  throw.area = mallette_rect_inset (self->tray, 8);
  if (scene->still)
    show_bare_dice (self, scene, &throw);
  else
    mallette_scene_throw (scene, &throw);
}

static int
compare_depth (const void *a, const void *b)
{
  double one = ((const MallettePiece *) a)->at.y, other = ((const MallettePiece *) b)->at.y;

  return (one > other) - (one < other);
}

void
mallette_race_sort_pieces (MallettePiece *pieces, int n_pieces)
{
  qsort (pieces, n_pieces, sizeof *pieces, compare_depth);
}
