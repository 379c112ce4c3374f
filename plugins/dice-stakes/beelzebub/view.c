/* The devil leans over the slab on which the dice fall, and the scores are kept on his parchment.
 */

#include "beelzebub.h"
#include "common/dice/pen.h"
#include "dice-stakes/common/view/scene.h"
#include "kit/mallette-view.h"

#define N_DICE 4
#define GREY 0x7c7f88
#define SKIN 0xd8402f
#define OUTLINE 0x3a0c0c
#define PARCHMENT 0xf0dcae
#define SEPIA 0x5a2c14

typedef struct
{
  MalletteRect cave, slab, slate, scroll;
  double size; /* of the devil */
} Layout;

static const Layout layouts[] = {
  { { 8, 6, 400, 486 }, { 22, 288, 372, 114 }, { 34, 412, 348, 66 }, { 426, 16, 280, 466 }, 340 },
  { { 4, 3, 352, 268 }, { 14, 134, 332, 80 }, { 24, 218, 312, 43 }, { 12, 284, 336, 226 }, 158 },
};

static const MalletteShape devil[] = {
  { "M-14 20C-22 2 -34 -12 -46 -22C-54 -8 -57 6 -55 22C-51 14 -46 14 -43 24C-39 17 -34 18 -31 28Z"
    "M14 20C22 2 34 -12 46 -22C54 -8 57 6 55 22C51 14 46 14 43 24C39 17 34 18 31 28Z",
    0x5c1420, OUTLINE, 1 },
  { "M-46 -22L-43 24M-46 -22L-31 28M46 -22L43 24M46 -22L31 28", 0, OUTLINE, 0.8 },
  { "M38 44V-30M31 -34C31 -20 45 -20 45 -34M38 -30V-38", 0, 0xe8b23a, 1.6 },
  { "M38 -44L40.5 -37H35.5ZM31 -39L33.5 -33H28.5ZM45 -39L47.5 -33H42.5Z", 0xffd968 },
  { "M-8 10C-24 12 -33 20 -36 44H36C33 20 24 12 8 10Z", 0xb83024, OUTLINE, 1 },
  { "M-20 44L-22 28M20 44L22 28M-16 28Q-8 34 0 28Q8 34 16 28", 0, OUTLINE, 0.8, 0.5 },
  { "M-13 -21C-22 -25 -25 -33 -20 -42C-18 -35 -13 -31 -6 -28ZM13 -21C22 -25 25 -33 20 -42C18 -35 "
    "13 -31 6 -28Z",
    MALLETTE_CREAM, OUTLINE, 0.9 },
  { "M-16 -12L-28 -19L-22 -5L-15 -1ZM16 -12L28 -19L22 -5L15 -1Z", SKIN, OUTLINE, 0.9 },
  { "M0 -29C13 -29 19 -21 18.5 -9C18 4 9 14 0 18C-9 14 -18 4 -18.5 -9C-19 -21 -13 -29 0 -29Z", SKIN,
    OUTLINE, 0.9 },
  { "M18 -14C19 2 10 13 0 18C8 8 14 0 14 -22Z", OUTLINE, .opacity = 0.16 },
  { "M-11 -26C-5 -30.5 5 -30.5 11 -26C5 -25 2 -23 0 -19C-2 -23 -5 -25 -11 -26ZM-4 13.5H4L0 26Z",
    OUTLINE },
  { "M-14 -14L-3 -10C-6 -5.5 -13 -6 -14 -14ZM14 -14L3 -10C6 -5.5 13 -6 14 -14Z", 0xffe27a, OUTLINE,
    0.7 },
  { "O-7.5 -9.5 1.5O7.5 -9.5 1.5", OUTLINE },
  { "M-15.5 -18L-3 -12.5M15.5 -18L3 -12.5M-2 -3L0 -1.5L2 -3", 0, OUTLINE, 1.4 },
  { NULL },
};

static const MalletteShape claws[] = {
  { "M-33 35V42M-28.5 34V43M-24 34V43M-19.5 35V42M33 35V42M28.5 34V43M24 34V43M19.5 35V42", 0,
    OUTLINE, 5.4 },
  { "M-33 35V42M-28.5 34V43M-24 34V43M-19.5 35V42M33 35V42M28.5 34V43M24 34V43M19.5 35V42", 0, SKIN,
    3.8 },
  { NULL },
};

/* His mouth, by what the grey die brings him: little, something, a lot. */
static const MalletteShape mouths[][4] = {
  { { "M-8 8Q0 1 8 8", 0, OUTLINE, 1.4 },
    { "M-5 5.5L-4 2L-2.5 4.5ZM5 5.5L4 2L2.5 4.5Z", MALLETTE_CREAM } },
  { { "M-12 0C-5 5 5 5 12 0C9 12 -9 12 -12 0Z", MALLETTE_CREAM, OUTLINE, 0.9 },
    { "M-6.5 3V7.5M-2.2 4V9M2.2 4V9M6.5 3V7.5", 0, OUTLINE, 0.6 } },
  { { "M-12 -1C-5 3 5 3 12 -1C10 17 -10 17 -12 -1Z", OUTLINE },
    { "M-5 10.5C-3 7 3 7 5 10.5C2 13 -2 13 -5 10.5Z", 0xf0707a },
    { "M-11 0C-5 3.5 5 3.5 11 0L8.5 6.5L7 3.8C3 5 -3 5 -7 3.8L-8.5 6.5Z", MALLETTE_CREAM } },
};

static const MalletteShape flame[] = {
  { "M-22 50C-34 26 -20 14 -22 -8C-14 -2 -12 4 -10 8C-12 -14 -4 -32 6 -50C6 -30 20 -18 18 4C22 0 "
    "25 -6 25 -12C34 10 34 30 22 50Z",
    MALLETTE_TINT },
  { "M-11 50C-18 34 -8 26 -6 14C-2 18 0 20 1 22C2 12 5 6 8 0C10 16 20 30 11 50Z",
    MALLETTE_TINT_LIGHT },
  { NULL },
};

static void
paint_grey_die (cairo_t *cr, guint look)
{
  MalletteRect body = { -0.5, -0.5, 1, 1.04 };

  mallette_draw_shadow (cr, body, 0.2, 0.11);
  mallette_path (cr, "M-.42 -.4C-.56 -.55 -.52 -.7 -.44 -.8C-.4 -.64 -.3 -.56 -.16 -.48ZM.42 "
                     "-.4C.56 -.55 .52 -.7 .44 -.8C.4 -.64 .3 -.56 .16 -.48Z");
  mallette_fill (cr, 0xf0563f, 1);
  mallette_rounded (cr, body, 0.2);
  mallette_fill_lit (cr, GREY);
  mallette_stroke (cr, 0, 0.5, 0.02);
  mallette_draw_pips (cr, look & 0xff, MALLETTE_POINT (0, 0), 0.86, 0xffffff);
}

/* He stands behind the slab, with his claws on its edge. */
static void
draw_devil (cairo_t *cr, const Layout *layout, const MalletteShape *part)
{
  mallette_draw_picture (
    cr, part,
    MALLETTE_POINT (layout->slab.x + layout->slab.width / 2, layout->slab.y - 0.38 * layout->size),
    layout->size, 0);
}

static MalletteSheet
get_sheet (MalletteScene *scene)
{
  return (MalletteSheet){ layouts[scene->tall].scroll,
                          mallette_stakes_read_option (beelzebub_options, scene->setup, 0) + 1,
                          scene->n_seats, 20, scene->tall ? 34 : 44 };
}

static void
print_flames (cairo_t *cr, MalletteRect cave, double foot, double height, guint32 colour)
{
  for (int i = 0; (i - 1) * 0.36 * height < cave.width; i++) {
    double size = height * (1 + 0.25 * mallette_jitter (i, colour));

    mallette_draw_picture (cr, flame,
                           MALLETTE_POINT (cave.x + 0.36 * height * i, foot - 0.45 * size),
                           i % 2 ? size : -size, colour);
  }
}

static void
print_cave (cairo_t *cr, const Layout *layout)
{
  MalletteRect cave = mallette_stakes_open_frame (cr, layout->cave, MALLETTE_STAKES_EBONY, 0x1a0710,
                                                  0xd8541c);
  double ledge = layout->slab.y + 12, height = ledge - cave.y;

  mallette_dice_draw_glow (cr, MALLETTE_POINT (cave.x + cave.width / 2, ledge - 0.4 * height),
                           0.6 * cave.width, 0xffa030, 0.7);
  for (int i = 0; 22 * i < cave.width + 22; i++) {
    double x = cave.x + 22 * i, edge = fabs (2 * (x - cave.x) / cave.width - 1);

    cairo_move_to (cr, x - 17, cave.y);
    cairo_line_to (cr, x, cave.y + height * (0.04 + edge * (0.17 + 0.1 * mallette_jitter (i, 0))));
    cairo_line_to (cr, x + 17, cave.y);
    mallette_fill (cr, i % 2 ? 0x12050a : 0x2a0d12, 1);
  }
  print_flames (cr, cave, ledge, 0.56 * height, 0xe2501c);
  print_flames (cr, cave, ledge, 0.32 * height, 0xf9a825);
  draw_devil (cr, layout, devil);

  mallette_draw_paper (cr, MALLETTE_RECT (cave.x, ledge, cave.width, cave.height), 0, 0x26161a);
  print_flames (cr, cave, cave.y + cave.height + 4, 50, 0xc2401a);
  mallette_stakes_close_frame (cr, cave);

  mallette_stakes_print_ring (cr, layout->slab, 18, 7, 0x4b4248, 0x2f262c);
  draw_devil (cr, layout, claws);
}

static void
print_scroll (cairo_t *cr, const MalletteSheet *sheet)
{
  MalletteRect scroll = sheet->area;

  mallette_draw_paper (cr, scroll, 2, PARCHMENT);
  mallette_draw_recess (cr, scroll, 2, 9);
  for (int end = 0; end < 2; end++) {
    MalletteRect roll = mallette_rect_around (mallette_rect_at (scroll, 0.5, end),
                                              scroll.width + 10, 14);

    mallette_rounded (cr, mallette_rect_around (mallette_rect_centre (roll), roll.width + 12, 7),
                      3);
    mallette_fill (cr, MALLETTE_STAKES_BRASS, 1);
    mallette_draw_shadow (cr, roll, 4, 2);
    mallette_rounded (cr, roll, 4);
    mallette_stakes_set_metal (cr, MALLETTE_RECT (0, roll.y, 0, roll.height), PARCHMENT);
    cairo_fill (cr);
  }

  for (int row = 0; row < sheet->n_rows; row++) {
    MalletteRect label = mallette_sheet_get_cell (sheet, row, -1);
    gboolean totals = row == sheet->n_rows - 1;

    mallette_line (cr, MALLETTE_POINT (label.x + 3, label.y),
                   MALLETTE_POINT (scroll.x + scroll.width - 8, label.y));
    mallette_stroke (cr, SEPIA, row == 0 || totals ? 0.9 : 0.3, row == 0 || totals ? 1.6 : 0.8);
    mallette_draw_text (cr, mallette_rect_at (label, 0.55, 0.5),
                        MALLETTE_STYLE (12.5, SEPIA, .italic = TRUE), totals ? "=" : "%d", row + 1);
  }
  for (int seat = 0; seat < sheet->n_columns; seat++)
    mallette_line (
      cr, mallette_rect_at (mallette_sheet_get_cell (sheet, -1, seat), 0, 0.2),
      mallette_rect_at (mallette_sheet_get_cell (sheet, sheet->n_rows - 1, seat), 0, 0.8));
  mallette_stroke (cr, SEPIA, 0.3, 0.8);
}

static void
draw_board (MalletteScene *scene)
{
  MalletteSheet sheet = get_sheet (scene);

  print_cave (scene->cr, &layouts[scene->tall]);
  print_scroll (scene->cr, &sheet);
  mallette_stakes_print_slate (scene, layouts[scene->tall].slate);
}

static void
draw_column (MalletteStakesTable *table, const MalletteSheet *sheet, int seat)
{
  MalletteScene *scene = table->scene;
  const Beelzebub *shown = table->shown, *before = scene->before;
  MalletteRect foot = mallette_sheet_get_cell (sheet, sheet->n_rows - 1, seat);
  g_autoptr (GString) total = g_string_new (NULL);
  MalletteDicePen pen = { table->cr };

  for (int round = 0; round < shown->n_written[seat]; round++) {
    MalletteRect cell = mallette_sheet_get_cell (sheet, round, seat);

    mallette_dice_pen_write (&pen,
                             mallette_rect_around (mallette_rect_centre (cell), 0.7 * cell.width,
                                                   MIN (0.8 * cell.height, 28)),
                             shown->written[seat][round] > 0 ? SEPIA : MALLETTE_CRIMSON,
                             round < before->n_written[seat] ? 1 : table->t, "%d",
                             shown->written[seat][round]);
  }

  mallette_dice_write_number (total, shown->dice.scores[seat]);
  mallette_draw_text (
    table->cr, mallette_rect_at (foot, 0.5, 0.46),
    MALLETTE_STYLE (MIN (0.8 * foot.height, 26), 0x8c1418, .bold = TRUE, .width = foot.width - 4),
    "%s", total->str);
  if (shown->dice.play_off.thrown >> seat & 1)
    mallette_scene_caption (scene, MALLETTE_POINT (foot.x + foot.width / 2, foot.y - 10), 13, "%d",
                            shown->dice.play_off.values[seat]);
  mallette_scene_target (scene, MALLETTE_STAKES_TARGET_SEAT (seat), foot, MALLETTE_GLOW_NONE,
                         "%s, %s", scene->seats[seat].name, total->str);
}

static void
draw_dice (MalletteStakesTable *table, MalletteRect slab)
{
  MalletteScene *scene = table->scene;
  const MalletteDice *dice = scene->state;
  MallettePoint cup = mallette_rect_at (slab, 0.135, 0.5);
  double size = MIN (0.145 * slab.width, 0.54 * slab.height);

  for (int i = 0; i < dice->n_faces; i++) {
    gboolean grey = i == BEELZEBUB_GREY;
    MallettePiece die = { grey ? paint_grey_die : NULL,
                          dice->faces[i],
                          1 + i,
                          mallette_rect_at (slab, 0.335 + 0.165 * i + 0.04 * grey, 0.54),
                          size,
                          0.13 * mallette_jitter (i, dice->faces[i]),
                          .end = table->landing };

    mallette_scene_die (scene, &die, table->thrown ? &cup : NULL);
    /* Translators: %d is the face that a die shows. */
    mallette_scene_target (scene, MALLETTE_STAKES_TARGET_DIE (i),
                           mallette_rect_around (die.at, size, size), MALLETTE_GLOW_NONE,
                           grey ? _ ("Dé gris : %d") : _ ("Dé : %d"), dice->faces[i]);
    mallette_scene_offer (scene, MALLETTE_MOVE_THROW, MALLETTE_STAKES_TARGET_DIE (i));
  }
  mallette_scene_cup_until (scene, cup, 1.12 * size, table->thrown ? table->landing : 0);
}

static void
chalk (MalletteStakesTable *table, MalletteRect slate)
{
  const MalletteDice *dice = table->scene->state;
  g_autoptr (GString) sum = g_string_new (NULL), outcome = g_string_new (NULL);

  if (dice->play_off.thrown) {
    mallette_dice_write_total (sum, dice);
  } else if (dice->n_faces > 0) {
    beelzebub_write_sum (sum, dice);
    mallette_dice_write_running (outcome, dice);
  } else {
    g_string_append (outcome, _ ("Le dé gris se retranche."));
    g_string_append (sum, "? + ? + ? − ?");
  }
  if (dice->play_off.seats || dice->play_off.thrown)
    g_string_assign (outcome, _ ("Égalité : barrage"));

  mallette_stakes_chalk (table, slate, sum->str, outcome->str);
}

static void
draw (MalletteScene *scene)
{
  const Layout *layout = &layouts[scene->tall];
  MalletteStakesTable table = mallette_stakes_table_begin (scene, 500);
  const MalletteDice *shown = table.shown;
  MalletteSheet sheet = get_sheet (scene);

  draw_devil (scene->cr, layout,
              mouths[shown->n_faces == N_DICE ? (shown->faces[BEELZEBUB_GREY] - 1) / 2 : 1]);
  mallette_scene_sheet_seats (scene, &sheet);
  for (int seat = 0; seat < scene->n_seats; seat++)
    draw_column (&table, &sheet, seat);
  chalk (&table, layout->slate);
  draw_dice (&table, layout->slab);
}

MALLETTE_DEFINE_VIEW (MalletteBeelzebubView,
                      beelzebub_view,
                      .draw_board = draw_board,
                      .draw = draw,
                      MALLETTE_STAKES_CANVASES,
                      .table_colour = 0x4a1416);
