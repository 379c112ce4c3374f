/* A castle's courtyard. Each man is a tower, and friends that touch are joined by a wall. */

#include "draughts/common/view/scene.h"
#include "kit/mallette-view.h"

#define RAMPART 0x8d8c88
#define MORTAR 0x45423e

static const struct
{
  guint32 stone, edge, banner;
} masonry[] = {
  { 0xfbf0d6, 0x5e4a2a, DRAUGHTS_LAPIS },
  { 0x4d4a52, 0x141317, MALLETTE_CRIMSON },
};

static void
paint_tower (cairo_t *cr, guint look)
{
  mallette_draw_art (cr, look == MALLETTE_BLACK ? "walls/black-tower" : "walls/white-tower",
                     MALLETTE_POINT (0, 0), 1, 0);
}

static const DraughtsLook look = { .border = 7, .paint = paint_tower, .piece_size = 0.96 };

static void
draw_flagstone (cairo_t *cr, MalletteRect rect, gboolean dark, guint number)
{
  if (dark) {
    mallette_draughts_draw_stone (cr, rect, 0x9c6a4e, number);
    return;
  }

  for (int i = 0; i < 4; i++)
    mallette_draughts_draw_stone (cr, mallette_rect_cell (rect, 2, 2, i % 2, i / 2), 0xbfb7a6,
                                  100 + 4 * number + i);
}

static void
draw_bastion (cairo_t *cr, MallettePoint centre, double radius)
{
  const int n_facets = 8;

  mallette_draw_round_shadow (cr, MALLETTE_POINT (centre.x + 2, centre.y + 3), 1.25 * radius,
                              1.25 * radius);
  mallette_circle (cr, centre, radius);
  mallette_fill_lit (cr, mallette_shade (RAMPART, 0.2));
  mallette_stroke (cr, MORTAR, 1, 1);

  /* Its slate roof. */
  for (int i = 0; i < n_facets; i++) {
    double angle = 2 * G_PI * i / n_facets;

    cairo_move_to (cr, centre.x, centre.y);
    cairo_arc (cr, centre.x, centre.y, 0.8 * radius, angle, angle + 2 * G_PI / n_facets);
    mallette_fill (cr, mallette_shade (0x4c6a94, -0.3 * cos (angle - G_PI / n_facets)), 1);
  }
  mallette_circle (cr, centre, 0.13 * radius);
  mallette_fill (cr, DRAUGHTS_BRASS, 1);
}

static void
draw_ramparts (cairo_t *cr, const DraughtsLayout *layout)
{
  const int n_merlons = 25;
  MalletteRect walk = layout->checkerboard.area, whole = mallette_rect_inset (walk, -look.border);
  double pitch = whole.width / n_merlons, inset = 0.62 * (layout->field.x - whole.x);

  mallette_draw_paper (cr, whole, 3, mallette_shade (RAMPART, -0.25));
  mallette_draw_paper (cr, walk, 0, mallette_shade (RAMPART, -0.1));

  for (int i = 1; i < n_merlons - 1; i++) {
    for (int far = 0; far < 2; far++) {
      double along = (i + 0.12) * pitch, across = far * (whole.width - look.border - 1);

      mallette_draughts_draw_stone (
        cr, MALLETTE_RECT (whole.x + along, whole.y + across, 0.76 * pitch, look.border + 1),
        0xbdbab2, 2 * i + far);
      mallette_draughts_draw_stone (
        cr, MALLETTE_RECT (whole.x + across, whole.y + along, look.border + 1, 0.76 * pitch),
        0xbdbab2, 2 * i + far + 100);
    }
  }

  mallette_rounded (cr, layout->field, 0);
  mallette_fill (cr, 0x8f8676, 1);
  mallette_draughts_draw_squares (cr, layout, draw_flagstone);
  mallette_draw_recess (cr, layout->field, 0, 7);

  for (int i = 0; i < 4; i++)
    draw_bastion (cr, mallette_rect_at (mallette_rect_inset (whole, inset - 2), i % 2, i / 2),
                  inset);
}

/* A walled yard, with a slab for each tower that the seat has to take. */
static void
draw_yard (cairo_t *cr, const DraughtsLayout *layout, int seat)
{
  MalletteRect rack = layout->racks[seat], bed = mallette_rect_inset (rack, 4);
  double slab = MAX (rack.width, rack.height) / (layout->board.n_men + 0.6);

  mallette_draw_paper (cr, rack, 4, mallette_shade (RAMPART, 0.25));
  mallette_draw_felt (cr, bed, 2, 0x7c7466);
  for (int i = 0; i < layout->board.n_men; i++)
    mallette_draughts_draw_stone (
      cr, mallette_rect_around (mallette_draughts_locate_prisoner (layout, seat, i), slab, slab),
      0x9a9181, i);
  mallette_draw_recess (cr, bed, 2, 6);
}

static void
draw_board (MalletteScene *scene)
{
  DraughtsLayout layout = mallette_draughts_layout_new_at_start (scene, &look, NULL);

  draw_ramparts (scene->cr, &layout);
  mallette_draughts_draw_coordinates (
    scene->cr, &layout, (layout.field.x - layout.checkerboard.area.x) / 2, MALLETTE_CREAM);
  for (int seat = 0; seat < 2; seat++)
    draw_yard (scene->cr, &layout, seat);
}

static void
trace_walls (cairo_t *cr, const DraughtsLayout *layout, guint64 men, double drop)
{
  MALLETTE_FOR_EACH_BIT (square, men) {
    MALLETTE_FOR_EACH_BIT (next, draughts_forward (DRAUGHTS_BIT (square), FALSE) & men) {
      MallettePoint from = mallette_draughts_layout_at (layout, square);
      MallettePoint to = mallette_draughts_layout_at (layout, next);

      from.y += drop * layout->side;
      to.y += drop * layout->side;
      mallette_line (cr, from, to);
    }
  }
}

/* A tower on the move has no walls. */
static void
draw_walls (MalletteScene *scene, const DraughtsLayout *layout, int seat)
{
  const DraughtsTable *self = scene->state, *before = scene->before;
  guint64 men = self->position.pieces[seat];
  guint32 stone = masonry[seat].stone;

  if (scene->progress < 1)
    men &= before->position.pieces[seat];

  trace_walls (scene->cr, layout, men, 0.19);
  mallette_stroke (scene->cr, masonry[seat].edge, 1, 0.24 * layout->side);
  trace_walls (scene->cr, layout, men, 0.19);
  mallette_stroke (scene->cr, mallette_shade (stone, -0.22), 1, 0.2 * layout->side);
  trace_walls (scene->cr, layout, men, 0.1);
  mallette_stroke (scene->cr, mallette_shade (stone, 0.12), 1, 0.12 * layout->side);
}

static void
draw (MalletteScene *scene)
{
  const DraughtsTable *self = scene->state;
  DraughtsLayout layout = mallette_draughts_layout_new (scene, &look, &self->board);

  for (int seat = 0; seat < 2 && mallette_is_painting (scene->cr); seat++)
    draw_walls (scene, &layout, seat);
  mallette_draughts_draw (scene, &look);
  mallette_scene_prompt (scene, "%s", _ ("Faites un pas en diagonale."));
}

MALLETTE_DEFINE_VIEW (MalletteWallsView,
                      draughts_view,
                      DRAUGHTS_RACKED_VIEW,
                      .buttonless = TRUE,
                      .draw_board = draw_board,
                      .draw = draw,
                      .table_colour = 0x46683c);
