/* Beside the board: each seat's card, and the score of a match or a series. */

#include "scene.h"

#define PLATE_HEIGHT 42
#define COURSE_SEGMENTS 40
#define BACKGAMMON_PIPS 200.0 /* a little more than at the start, to leave room for hits */

static MalletteRect
get_plate (const TablesLayout *layout, int seat)
{
  MalletteRect plate = mallette_rect_inset (layout->cards[seat], layout->tall ? 2 : 6);

  plate.height = PLATE_HEIGHT - 5 * layout->tall;

  return plate;
}

MalletteRect
mallette_tables_get_card_body (const TablesLayout *layout, int seat)
{
  MalletteRect card = layout->cards[seat], plate = get_plate (layout, seat);
  double margin = layout->tall ? 0 : 8, top = plate.y + plate.height + margin;

  return MALLETTE_RECT (plate.x + margin / 4, top, plate.width - margin / 2,
                        card.y + card.height - margin - top);
}

void
mallette_tables_draw_plate (MalletteScene *scene, const TablesLayout *layout, int seat)
{
  if (layout->cards[seat].width > 0)
    mallette_scene_plate (scene, seat, get_plate (layout, seat), NULL);
}

/* A seat's way round the board, in small: a horseshoe in @area, turned as the board is. */
typedef struct
{
  MalletteRect area;
  gboolean mirrored;
  gboolean upwards;
} Course;

/* The spot that is the share @run of the way. */
static MallettePoint
follow_course (const Course *course, double run)
{
  MalletteRect area = course->area;
  double radius = area.height / 2, straight = area.width - radius;
  double way = run * (2 * straight + G_PI * radius);
  double turn = CLAMP ((way - straight) / radius, 0, G_PI);
  double x = MIN (way, straight) + radius * sin (turn) - MAX (way - straight - G_PI * radius, 0);

  return MALLETTE_POINT (area.x + (course->mirrored ? area.width - x : x),
                         area.y + radius + (course->upwards ? radius : -radius) * cos (turn));
}

static void
trace_course (cairo_t *cr, const Course *course, double run)
{
  for (int i = 0; i <= COURSE_SEGMENTS; i++) {
    MallettePoint at = follow_course (course, run * i / COURSE_SEGMENTS);

    cairo_line_to (cr, at.x, at.y);
  }
}

/* The pips left, inside the course along which the seat's men have come so far. */
static void
draw_course (MalletteScene *scene, const TablesLayout *layout, int seat, int pips, int lead)
{
  const Tables *self = scene->state;
  MalletteRect body = mallette_tables_get_card_body (layout, seat);
  MallettePoint centre = mallette_rect_at (body, 0.5, 0.42);
  Course course = { mallette_rect_around (centre, body.width - 32, MIN (0.58 * body.height, 104)),
                    layout->mirrored, (seat == 1 || self->laws.same_course) != layout->black_near };
  double whole = self->cube ? BACKGAMMON_PIPS : TABLES_N_MEN * TABLES_BAR;
  double run = MAX (1 - pips / whole, 0);
  guint32 colour = lead > 0 ? MALLETTE_GOLD : MALLETTE_CREAM;
  cairo_t *cr = scene->cr;

  trace_course (cr, &course, 0.98);
  mallette_stroke (cr, 0x000000, 0.4, 9);
  trace_course (cr, &course, MIN (run, 0.98));
  mallette_stroke (cr, colour, 0.9, 4.5);
  mallette_draw_art (cr, "tables/head", follow_course (&course, 0.99), layout->mirrored ? -17 : 17,
                     colour);
  mallette_scene_piece (scene, &(MallettePiece){ mallette_tables_paint_man, seat,
                                                 .at = follow_course (&course, run), .size = 21 });

  centre.x += layout->mirrored ? 5 : -5;
  mallette_draw_text (cr, MALLETTE_POINT (centre.x, centre.y - 8),
                      MALLETTE_STYLE (31, MALLETTE_CREAM, .bold = TRUE, .shadow = TRUE), "%d",
                      pips);
  /* Translators: under a number: the steps that a player's men still have to make. */
  mallette_draw_text (cr, MALLETTE_POINT (centre.x, centre.y + 18),
                      MALLETTE_STYLE (12, MALLETTE_CREAM, 0.85, .width = 80), "%s",
                      g_dngettext (GETTEXT_PACKAGE, "pas restant", "pas restants", pips));

  if (lead > 0)
    mallette_draw_text (cr, mallette_rect_at (body, 0.5, 0.88),
                        MALLETTE_STYLE (14, MALLETTE_GOLD, .bold = TRUE, .width = body.width - 8),
                        /* Translators: %d is a lead in the race, in pips. */
                        _ ("%d d’avance"), lead);
}

void
mallette_tables_draw_pips (MalletteScene *scene, const TablesLayout *layout)
{
  for (int seat = 0; seat < 2 && layout->cards[seat].width > 0; seat++) {
    MalletteRect body = mallette_tables_get_card_body (layout, seat);
    int pips = mallette_tables_count_pips (scene->state, seat),
        lead = mallette_tables_count_pips (scene->state, !seat) - pips;
    /* Translators: %d is a pip count: the steps that a player's men still have to make. */
    g_autofree char *text = g_strdup_printf (
      g_dngettext (GETTEXT_PACKAGE, "%d pas restant", "%d pas restants", pips), pips);

    if (layout->tall)
      mallette_draw_text (scene->cr, mallette_rect_at (body, 0.5, 0.46),
                          MALLETTE_STYLE (13, lead > 0 ? MALLETTE_GOLD : MALLETTE_CREAM,
                                          .bold = TRUE, .shadow = TRUE, .width = body.width),
                          "%s", text);
    else
      draw_course (scene, layout, seat, pips, lead);

    mallette_scene_target (scene, TABLES_TARGET_CARD + seat, layout->cards[seat],
                           MALLETTE_GLOW_NONE,
                           /* Translators: a player, then what their card shows. */
                           _ ("%s : %s"), scene->seats[seat].name, text);
  }
}

/* A leaf of a scoreboard, in the colour of the seat that is @look, hung on two rings. */
static void
paint_leaf (cairo_t *cr, guint look)
{
  MalletteRect leaf = { -0.5, -0.4, 1, 0.8 };

  mallette_draw_shadow (cr, leaf, 0.09, 0.06);
  mallette_rounded (cr, leaf, 0.09);
  mallette_fill_lit (cr, look ? 0x2e2724 : MALLETTE_CREAM);
  mallette_stroke (cr, TABLES_BRASS, 0.7, 0.02);
  for (int side = -1; side <= 1; side += 2)
    mallette_line (cr, MALLETTE_POINT (0.3 * side, -0.47), MALLETTE_POINT (0.3 * side, -0.31));
  mallette_stroke (cr, TABLES_BRASS, 1, 0.055);
}

void
mallette_tables_draw_scores (MalletteScene *scene, const TablesLayout *layout, const char *title)
{
  const Tables *self = scene->state;
  MalletteRect board = layout->scores;

  if (board.width == 0)
    return;

  mallette_draw_text (
    scene->cr, mallette_rect_at (board, 0.5, 0.17),
    MALLETTE_STYLE (13, MALLETTE_CREAM, .bold = TRUE, .shadow = TRUE, .width = board.width - 12),
    "%s", title);

  for (int side = 0; side < 2; side++) {
    MallettePoint at = mallette_rect_at (board, side ? 0.72 : 0.28, 0.65);
    int seat = side ^ layout->black_near;

    mallette_scene_piece (scene, &(MallettePiece){ paint_leaf, seat, .at = at, .size = 55 });
    mallette_draw_text (
      scene->cr, MALLETTE_POINT (at.x, at.y + 1),
      MALLETTE_STYLE (27, seat ? MALLETTE_CREAM : MALLETTE_INK, .bold = TRUE, .width = 50), "%d",
      self->scores[seat]);
  }
}
