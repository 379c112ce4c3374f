#include "board.h"

#define TIP_RADIUS (4 * sqrt (3))
#define ARM 4
#define NAME_DISTANCE 0.92 /* from the end of a row, in pitches */

MalletteStarFrame
mallette_star_frame (MalletteScene *scene)
{
  MalletteStarFrame frame = { { scene->width / 2, scene->height / 2 },
                              STAR_PITCH,
                              mallette_star_point (scene->n_seats, scene->viewer) +
                                3 * scene->flipped };

  if (scene->tall) {
    frame.pitch = 25.6;
    frame.centre.y = 203;
  }

  return frame;
}

MalletteRaceTable
mallette_star_lay_out (MalletteScene *scene, const MalletteStarStyle *style)
{
  MalletteRaceTable table = mallette_race_table_lay_out (scene, MALLETTE_RACE_BOARD_HEIGHT);

  if (!scene->tall)
    table.tray = MALLETTE_RECT (502, 406, scene->still ? 76 : 134, 88);
  if (scene->tall && !style->has_die)
    table.seats = MALLETTE_RECT (2, scene->height - 100, scene->width - 4, 98);

  return table;
}

MallettePoint
mallette_star_locate (const MalletteStarFrame *frame, int hole)
{
  int down = hole / STAR_STRIDE - STAR_CENTRE / STAR_STRIDE;
  double x = hole % STAR_STRIDE - STAR_CENTRE % STAR_STRIDE + down / 2.0, y = down * sqrt (3) / 2;
  double angle = -frame->nearest * G_PI / 3;

  return MALLETTE_POINT (frame->centre.x + frame->pitch * (x * cos (angle) - y * sin (angle)),
                         frame->centre.y + frame->pitch * (x * sin (angle) + y * cos (angle)));
}

MallettePoint
mallette_star_towards (const MalletteStarFrame *frame, double point, double radius)
{
  double angle = (point - frame->nearest) * G_PI / 3;

  return MALLETTE_POINT (frame->centre.x - frame->pitch * radius * sin (angle),
                         frame->centre.y + frame->pitch * radius * cos (angle));
}

MallettePoint
mallette_star_locate_spare (int n_seats, int seat, int index)
{
  /* The last seat's groove is on the right, and the others count outward on the left. */
  static const double columns[] = { 584, 56, 20 };

  return MALLETTE_POINT (columns[n_seats - 1 - seat],
                         250 + STAR_SPARE_SIZE * (STAR_MAX_PEGS / 2 - index));
}

/* A triangle or a hexagon whose corners are rounded to @radius about @corners, given clockwise. */
static void
trace_hull (cairo_t *cr, const MallettePoint *corners, int n_corners, double radius)
{
  cairo_new_sub_path (cr);
  for (int i = 0; i < n_corners; i++) {
    MallettePoint at = corners[i], next = corners[(i + 1) % n_corners];
    double leaving = atan2 (next.y - at.y, next.x - at.x) - G_PI_2;

    cairo_arc (cr, at.x, at.y, radius, leaving - 2 * G_PI / n_corners, leaving);
  }
  cairo_close_path (cr);
}

static void
trace_tips (cairo_t *cr, const MalletteStarFrame *frame, int first, int step, double margin)
{
  MallettePoint tips[STAR_N_POINTS];

  for (int i = 0; i < STAR_N_POINTS / step; i++)
    tips[i] = mallette_star_towards (frame, first + i * step, TIP_RADIUS);
  trace_hull (cr, tips, STAR_N_POINTS / step, margin * frame->pitch);
}

void
mallette_star_trace_outline (cairo_t *cr, const MalletteStarFrame *frame, double margin)
{
  trace_tips (cr, frame, 0, 2, margin);
  trace_tips (cr, frame, 1, 2, margin);
}

static void
fill_with_wood (cairo_t *cr, const MalletteStarFrame *frame, guint32 wood)
{
  cairo_save (cr);
  cairo_clip (cr);
  mallette_draw_wood (
    cr, mallette_rect_around (frame->centre, 16 * frame->pitch, 17 * frame->pitch), 0, wood);
  cairo_restore (cr);
}

/* Rows of golden waves, between two points. */
static void
draw_waves (cairo_t *cr, const MalletteStarFrame *frame, int gap)
{
  const double radius = 0.36 * frame->pitch;
  MallettePoint corner = mallette_star_towards (frame, gap + 0.5, ARM);

  cairo_save (cr);
  cairo_translate (cr, corner.x, corner.y);
  cairo_rotate (cr, (gap + 0.5 - frame->nearest) * G_PI / 3);
  for (int row = 1; row <= 4; row++) {
    for (int column = -2 * row + row % 2; column <= 2 * row; column += 2) {
      cairo_new_sub_path (cr);
      cairo_arc (cr, column * radius, (0.5 + 0.38 * row) * frame->pitch, radius, 0, G_PI);
    }
  }
  mallette_stroke (cr, MALLETTE_GOLD, 0.3, 0.035 * frame->pitch);
  cairo_restore (cr);
}

void
mallette_star_draw_plinth (cairo_t *cr,
                           const MalletteStarFrame *frame,
                           const MalletteStarStyle *style)
{
  static const guint32 tints[] = { 0xf0645a, 0xffc94a, 0x6fd0c0, 0xf59ac4, 0xffa04a, 0x9db8ff };
  MalletteStarFrame below = *frame;

  for (int i = 4; i > 0; i--) {
    below.centre.y = frame->centre.y + 0.05 * i * frame->pitch;
    trace_tips (cr, &below, 0, 1, 0.94 + 0.025 * i);
    mallette_fill (cr, 0, 0.13);
  }
  trace_tips (cr, frame, 0, 1, 0.98);
  fill_with_wood (cr, frame, MALLETTE_CHERRY);
  trace_tips (cr, frame, 0, 1, 0.76);
  mallette_fill_lit (cr, style->lacquer);
  mallette_stroke (cr, MALLETTE_GOLD, 0.9, 0.045 * frame->pitch);

  for (int gap = 0; gap < STAR_N_POINTS; gap++) {
    draw_waves (cr, frame, gap);
    mallette_draw_art (cr, style->ornament, mallette_star_towards (frame, gap + 0.5, 5.75),
                       1.7 * frame->pitch, tints[gap]);
  }

  below.centre.y = frame->centre.y + 0.1 * frame->pitch;
  mallette_star_trace_outline (cr, &below, 0.7);
  mallette_fill (cr, 0, 0.3);
  mallette_star_trace_outline (cr, frame, 0.66);
  mallette_fill (cr, MALLETTE_GOLD, 1);
}

static void
draw_camp (cairo_t *cr, const MalletteStarFrame *frame, int point, int depth, guint32 colour)
{
  int tip = mallette_star_tip (point);
  MallettePoint corners[] = {
    mallette_star_locate (frame, tip),
    mallette_star_locate (frame, tip + depth * mallette_star_directions[point]),
    mallette_star_locate (frame, tip + depth * mallette_star_directions[point + 1]),
  };

  trace_hull (cr, corners, G_N_ELEMENTS (corners), (depth == ARM ? 0.48 : 0.44) * frame->pitch);
  mallette_set_colour (cr, colour, 0.72);
  cairo_fill_preserve (cr);
  mallette_stroke (cr, mallette_shade (colour, -0.3), 0.8, 0.04 * frame->pitch);
}

/* A seat's camp has its colour. So has its goal, more palely, unless another seat starts there. */
static void
draw_camps (MalletteScene *scene, const MalletteStarFrame *frame, const MalletteStar *start)
{
  guint32 colours[STAR_N_POINTS] = { 0 };

  for (int seat = 0; seat < scene->n_seats; seat++) {
    int point = mallette_star_point (scene->n_seats, seat), goal = (point + 3) % STAR_N_POINTS;
    guint32 rgb = mallette_colour_get_rgb (scene->seats[seat].colour);

    colours[point] = mallette_shade (rgb, 0.2);
    if (!colours[goal])
      colours[goal] = mallette_shade (rgb, 0.55);
  }

  for (int point = 0; point < STAR_N_POINTS; point++) {
    if (colours[point])
      draw_camp (scene->cr, frame, point, start->depth, colours[point]);
  }
}

/* Each hole of a goal shows the mark of the marbles that belong in it. */
static void
draw_hole (MalletteScene *scene,
           const MalletteStarFrame *frame,
           const MalletteStar *start,
           int hole,
           guint32 wood)
{
  MallettePoint at = mallette_star_locate (frame, hole);

  for (int seat = 0; seat < scene->n_seats && start->depth > 0; seat++) {
    MalletteColour colour = scene->seats[seat].colour;

    if (mallette_star_distance (hole, mallette_star_goal (start, seat)) <= start->depth) {
      mallette_draw_hole (scene->cr, at, 0.27 * frame->pitch, wood);
      mallette_circle (scene->cr, at, 0.22 * frame->pitch);
      mallette_fill (scene->cr, MALLETTE_CREAM, 0.85);
      mallette_draw_mark (scene->cr, colour, at, 0.3 * frame->pitch,
                          mallette_shade (mallette_colour_get_rgb (colour), -0.1));
      return;
    }
  }

  mallette_circle (scene->cr, at, 0.28 * frame->pitch);
  mallette_fill (scene->cr, mallette_blend (wood, 0xd9a53c, 0.6), 1);
  mallette_draw_hole (scene->cr, at, 0.22 * frame->pitch, mallette_shade (wood, -0.15));
}

/* A hole is named by its row and its rank in it, so each row has the names of its two ends. */
static void
draw_coordinates (cairo_t *cr, const MalletteStarFrame *frame)
{
  for (int hole = 0; hole < STAR_N_CELLS; hole++) {
    for (int way = -1; way <= 1 && mallette_star_is_hole (hole); way += 2) {
      MallettePoint end = mallette_star_locate (frame, hole), inner;
      gboolean is_alone = !mallette_star_is_hole (hole - way);
      char name[STAR_NAME_SIZE];

      if (mallette_star_is_hole (hole + way) || (is_alone && way > 0))
        continue;

      /* The next cell may be on another row, so the way along this one is taken at the centre. */
      inner = mallette_star_locate (frame, STAR_CENTRE - way);
      end = MALLETTE_POINT (end.x + NAME_DISTANCE * (frame->centre.x - inner.x),
                            end.y + NAME_DISTANCE * (frame->centre.y - inner.y));
      mallette_rounded (cr, mallette_rect_around (end, 0.84 * frame->pitch, 0.46 * frame->pitch),
                        0.23 * frame->pitch);
      mallette_fill (cr, MALLETTE_INK, 0.72);
      mallette_draw_text (cr, end, MALLETTE_STYLE (0.36 * frame->pitch, 0xffe9b0, .bold = TRUE),
                          "%s", mallette_star_name (hole, name));
    }
  }
}

static void
draw_groove (MalletteScene *scene, int seat)
{
  MallettePoint middle = mallette_star_locate_spare (scene->n_seats, seat, STAR_MAX_PEGS / 2);
  MalletteRect bed = mallette_rect_around (middle, STAR_SPARE_SIZE + 2,
                                           STAR_MAX_PEGS * STAR_SPARE_SIZE + 2);
  MalletteColour colour = scene->seats[seat].colour;
  guint32 rgb = mallette_colour_get_rgb (colour);

  mallette_draw_plank (scene->cr, mallette_rect_inset (bed, -5), 15, MALLETTE_CHERRY);
  mallette_rounded (scene->cr, bed, bed.width / 2);
  mallette_fill (scene->cr, mallette_blend (rgb, 0x2a160c, 0.7), 1);
  mallette_draw_recess (scene->cr, bed, bed.width / 2, 4);
  mallette_draw_mark (scene->cr, colour,
                      mallette_star_locate_spare (scene->n_seats, seat, STAR_MAX_PEGS - 1),
                      0.55 * STAR_SPARE_SIZE, rgb);
}

void
mallette_star_draw_board (MalletteScene *scene, const MalletteStarStyle *style)
{
  MalletteStarFrame frame = mallette_star_frame (scene);
  MalletteRaceTable table = mallette_star_lay_out (scene, style);
  cairo_t *cr = scene->cr;
  MalletteState state;
  const MalletteStar *start = (const MalletteStar *) &state;

  mallette_rules_start (scene->rules, scene->setup, &state);
  if (style->has_die)
    mallette_race_table_draw_tray (&table, scene);
  for (int seat = 0; seat < scene->n_seats && style->has_grooves && !scene->tall; seat++)
    draw_groove (scene, seat);
  mallette_star_draw_plinth (cr, &frame, style);
  mallette_star_trace_outline (cr, &frame, 0.6);
  fill_with_wood (cr, &frame, style->wood);
  if (start->depth > 0)
    draw_camps (scene, &frame, start);

  for (int hole = 0; hole < STAR_N_CELLS; hole++) {
    for (int way = 0; way < 3 && mallette_star_is_hole (hole); way++) {
      if (mallette_star_is_hole (hole + mallette_star_directions[way]))
        mallette_line (cr, mallette_star_locate (&frame, hole),
                       mallette_star_locate (&frame, hole + mallette_star_directions[way]));
    }
  }
  mallette_stroke (cr, mallette_contrast (style->wood), 0.28, 0.04 * frame.pitch);

  for (int hole = 0; hole < STAR_N_CELLS; hole++) {
    if (mallette_star_is_hole (hole))
      draw_hole (scene, &frame, start, hole, style->wood);
  }
  draw_coordinates (cr, &frame);
}
