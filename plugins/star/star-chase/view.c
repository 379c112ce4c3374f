#include "common/tracks/track.h"
#include "kit/mallette-view.h"
#include "star-chase.h"
#include "star/common/board.h"

#define LENGTH 480
#define PITCH 30.5
#define LINE 0x1a1c3a
#define STARLIGHT 0xfff0c0
#define N_FAR_STARS 40

static void
paint_rocket (cairo_t *cr, guint look)
{
  guint32 rgb = mallette_colour_get_rgb (look);

  mallette_draw_round_shadow (cr, MALLETTE_POINT (0.04, 0.1), 0.55, 0.6);
  mallette_draw_art (cr, "star-chase/rocket", MALLETTE_POINT (0, 0), 1, rgb);
  mallette_draw_mark (cr, look, MALLETTE_POINT (0, 0.02), 0.3, mallette_contrast (rgb));
}

/* The outline runs from each tip to the inner corner after it, and on to the next tip. */
static MallettePoint
follow (const MalletteStarFrame *frame, int index)
{
  int point = index / (2 * STAR_CHASE_SIDE), along = index % (2 * STAR_CHASE_SIDE);
  int hole = mallette_star_tip (point) +
             MIN (along, STAR_CHASE_SIDE) * mallette_star_directions[point] +
             MAX (along - STAR_CHASE_SIDE, 0) * mallette_star_directions[point + 5];

  return mallette_star_locate (frame, hole);
}

static MallettePoint
locate (MalletteScene *scene, int seat, int square)
{
  return follow (&(MalletteStarFrame){ .pitch = PITCH },
                 star_chase_index (scene->n_seats, seat, square));
}

static void
draw_sky (cairo_t *cr, const MalletteStarFrame *frame)
{
  mallette_star_trace_outline (cr, frame, 0.6);
  mallette_set_gradient (cr, mallette_star_towards (frame, 3, 7), 0x2b3a94,
                         mallette_star_towards (frame, 0, 7), 0x52309a);
  cairo_fill (cr);

  for (int hole = 0; hole < STAR_N_CELLS; hole++) {
    MallettePoint at = mallette_star_locate (frame, hole);

    if (mallette_star_is_hole (hole))
      mallette_draw_mark (cr, MALLETTE_PURPLE,
                          MALLETTE_POINT (at.x + 0.3 * frame->pitch * mallette_jitter (hole, 1),
                                          at.y + 0.3 * frame->pitch * mallette_jitter (hole, 2)),
                          (0.2 + 0.1 * mallette_jitter (hole, 3)) * frame->pitch, STARLIGHT);
  }
  mallette_draw_art (cr, "scenery/smiling-moon", frame->centre, 5.6 * frame->pitch, 0);
}

static void
draw_poster (cairo_t *cr, const MalletteRaceTable *table)
{
  static const MalletteSceneryLand land = { 0x171a45, 0x6a3aa8, 0xb8b4d0 };
  static const MalletteSceneryThing things[] = {
    { "star-chase/planet", { 28, -34 }, 34, 0xffa04a },
    { "star-chase/planet", { -32, -64 }, 20, 0x6fd0c0 },
    { "star-chase/rocket", { 26, 18 }, 28, 0x2f78d6 },
    { "star-chase/rocket", { -14, 0 }, 52, 0xd9363a },
    { NULL },
  };
  MalletteRect window = mallette_race_table_open_card (table, cr, &land, 0, 0.86);

  for (int i = 0; i < N_FAR_STARS; i++)
    mallette_circle (cr,
                     mallette_rect_at (window, 0.5 + mallette_jitter (i, 1) / 2,
                                       0.38 + 0.38 * mallette_jitter (i, 2)),
                     1 + 0.5 * mallette_jitter (i, 3));
  mallette_fill (cr, STARLIGHT, 0.9);
  mallette_scenery_draw_things (cr, things, mallette_rect_centre (window),
                                MIN (window.width, window.height) / 100);
  cairo_restore (cr);
}

static void
draw_course (cairo_t *cr, const MalletteStarFrame *frame)
{
  for (int pass = 0; pass < 2; pass++) {
    for (int index = 0; index <= STAR_CHASE_LAP; index += STAR_CHASE_SIDE) {
      MallettePoint at = follow (frame, index % STAR_CHASE_LAP);

      cairo_line_to (cr, at.x, at.y);
    }
    mallette_stroke (cr, 0x8fe0ff, pass ? 0.8 : 0.2, (pass ? 0.4 : 1.2) * frame->pitch);
  }

  for (int index = 0; index < STAR_CHASE_LAP; index++) {
    MallettePoint at = follow (frame, index), next = follow (frame, (index + 1) % STAR_CHASE_LAP);

    mallette_circle (cr, at, 0.43 * frame->pitch);
    mallette_set_sphere (cr, at, 0.6 * frame->pitch, index % 2 ? 0xcfd8ff : 0xffeab4);
    cairo_fill_preserve (cr);
    mallette_stroke (cr, LINE, 0.8, 0.04 * frame->pitch);
    if (index % STAR_CHASE_SIDE == 2)
      mallette_draw_arrow (
        cr,
        MALLETTE_POINT (mallette_lerp (at.x, next.x, -0.26), mallette_lerp (at.y, next.y, -0.26)),
        MALLETTE_POINT (mallette_lerp (at.x, next.x, 0.3), mallette_lerp (at.y, next.y, 0.3)),
        0.12 * frame->pitch, 0x5a55b0, 1);
  }
}

static void
draw_board (MalletteScene *scene)
{
  static const MalletteStarStyle style = { 0x171a45, "star-chase/planet" };
  MalletteRaceTable table = mallette_race_table_lay_out (scene, LENGTH);
  MalletteStarFrame frame = { mallette_rect_centre (table.board), PITCH * table.scale };
  cairo_t *cr = scene->cr;

  mallette_race_table_draw_tray (&table, scene);
  mallette_star_draw_plinth (cr, &frame, &style);
  draw_sky (cr, &frame);
  draw_course (cr, &frame);
  if (table.card.height > 0)
    draw_poster (cr, &table);

  for (int seat = 0; seat < scene->n_seats; seat++) {
    MallettePoint at = follow (&frame, star_chase_index (scene->n_seats, seat, 0));
    MalletteColour colour = scene->seats[seat].colour;
    guint32 rgb = mallette_colour_get_rgb (colour);

    mallette_circle (cr, at, 0.58 * frame.pitch);
    mallette_fill_lit (cr, rgb);
    mallette_stroke (cr, 0xffffff, 1, 0.07 * frame.pitch);
    mallette_draw_mark (cr, colour, at, 0.6 * frame.pitch, mallette_contrast (rgb));
  }
}

static void
draw (MalletteScene *scene)
{
  static const MalletteRaceTrack track = {
    .length = LENGTH,
    .locate = locate,
    .side = 36,
    .paint = paint_rocket,
    .size = 42,
    .shortcut = STAR_CHASE_LAP,
  };

  mallette_race_track_draw (&track, scene);
}

MALLETTE_DEFINE_VIEW (MalletteStarChaseView,
                      star_chase_view,
                      .draw_board = draw_board,
                      .draw = draw,
                      .table_colour = 0x2c3468,
                      .wide = { LENGTH + 180, 500 },
                      .tall = { 360, 484 },
                      .draws_seats = TRUE);
