/* The devil leans over the slab on which the dice fall, and the scores are kept on his parchment.
 */

#include "beelzebub.h"
#include "common/dice/pen.h"
#include "dice-stakes/common/view/scene.h"
#include "kit/mallette-view.h"

#define N_DICE 4
#define GREY 0x7c7f88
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

/* His mouth, by what the grey die brings him: little, something, a lot. */
static const char *const mouths[] = { "beelzebub/mouth-sulking", "beelzebub/mouth-grinning",
                                      "beelzebub/mouth-laughing" };

static void
paint_grey_die (cairo_t *cr, guint look)
{
  MalletteRect body = { -0.5, -0.5, 1, 1.04 };

  mallette_draw_shadow (cr, body, 0.2, 0.11);
  mallette_draw_art (cr, "beelzebub/horns", MALLETTE_POINT (0, 0), 1, 0);
  mallette_rounded (cr, body, 0.2);
  mallette_fill_lit (cr, GREY);
  mallette_stroke (cr, 0, 0.5, 0.02);
  mallette_draw_pips (cr, look & 0xff, MALLETTE_POINT (0, 0), 0.86, 0xffffff);
}

/* He stands behind the slab, with his claws on its edge. */
static void
draw_devil (cairo_t *cr, const Layout *layout, const char *part)
{
  mallette_draw_art (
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

    mallette_draw_art (cr, "beelzebub/flame",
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

  mallette_scenery_draw_glow (cr, MALLETTE_POINT (cave.x + cave.width / 2, ledge - 0.4 * height),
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
  draw_devil (cr, layout, "beelzebub/devil");

  mallette_draw_paper (cr, MALLETTE_RECT (cave.x, ledge, cave.width, cave.height), 0, 0x26161a);
  print_flames (cr, cave, cave.y + cave.height + 4, 50, 0xc2401a);
  mallette_stakes_close_frame (cr, cave);

  mallette_stakes_print_ring (cr, layout->slab, 18, 7, 0x4b4248, 0x2f262c);
  draw_devil (cr, layout, "beelzebub/claws");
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
draw_column (MalletteDiceTable *table, const MalletteSheet *sheet, int seat)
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
  mallette_scene_target (scene, MALLETTE_DICE_TARGET_SEAT (seat), foot, MALLETTE_GLOW_NONE,
                         "%s, %s", scene->seats[seat].name, total->str);
}

static void
draw_dice (MalletteDiceTable *table, MalletteRect slab)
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
                          0.13 * mallette_jitter (i, dice->faces[i]) };

    /* Translators: %d is the face that a die shows. */
    mallette_dice_table_die (table, i, die, &cup, 1, grey ? _ ("Dé gris : %d") : NULL);
  }
  mallette_scene_cup_until (scene, cup, 1.12 * size, table->thrown ? table->landing : 0);
}

static void
chalk (MalletteDiceTable *table, MalletteRect slate)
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
  MalletteDiceTable table = mallette_stakes_table_begin (scene, 500);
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
