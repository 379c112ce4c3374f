/* A street at night: each seat lights the thirty panes of its house, and keeps a tally by its door.
 */

#include "common/dice/table.h"
#include "kit/mallette-view.h"
#include "windows.h"

#define N_FLOORS 5
#define PANES_A_FLOOR (WINDOWS_GOAL / N_FLOORS)
#define TALLY_LINE 15
#define NIGHT 0x1b2744
#define STONE 0xf1e8d4

static const char *const gables[] = { "windows/stepped-gable", "windows/bell-gable",
                                      "windows/pointed-gable" };

static void
paint_lit_two (cairo_t *cr, guint look)
{
  mallette_paint_die (cr, MALLETTE_DIE_LOOK (WINDOWS_FACE, MALLETTE_YELLOW));
  mallette_draw_art (cr, "windows/casement", MALLETTE_POINT (0, 0), 1, 0);
}

static MalletteRect
get_wall (MalletteRect body)
{
  return mallette_rect_crop (body, 0, MIN (0.17, 0.6 * body.width / body.height), 1, 1);
}

static MalletteRect
get_tally (MalletteRect body)
{
  return mallette_rect_crop (body, body.width < 90 ? 0.04 : 0.36, 0.885, 0.96, 0.985);
}

/* Panes are counted from the ground floor up. A floor has three windows of two panes, or on a
 * narrow house a single one of six. */
static MalletteRect
get_pane (MalletteRect body, int index)
{
  MalletteRect front = mallette_rect_crop (get_wall (body), 0.05, 0.02, 0.95, 0.84);
  MalletteRect storey = mallette_rect_cell (front, 1, N_FLOORS, 0,
                                            N_FLOORS - 1 - index / PANES_A_FLOOR);
  int place = index % PANES_A_FLOOR;

  if (body.width < 90)
    return mallette_rect_cell (mallette_rect_crop (storey, 0.08, 0.14, 0.92, 0.86), 3, 2, place % 3,
                               1 - place / 3);

  return mallette_rect_cell (
    mallette_rect_crop (mallette_rect_cell (storey, 3, 1, place / 2, 0), 0.12, 0.14, 0.88, 0.84), 2,
    1, place % 2, 0);
}

static void
print (MalletteDiceTable *table)
{
  MalletteRect canvas = table->canvas, body = table->bodies[0];
  MalletteRect street = { 0, body.y + body.height, canvas.width, canvas.height };
  cairo_t *cr = table->cr;

  mallette_scenery_draw_wash (cr, MALLETTE_RECT (0, 0, canvas.width, street.y), 0x101838, 0x4a5a9c);
  mallette_scenery_draw_night (cr, mallette_rect_crop (canvas, 0, 0, 1, 0.5));
  mallette_scenery_draw_sun (cr, MALLETTE_POINT (canvas.width - 40, 36), 19, 0xfff2c0);
  for (int i = 0; i * 38 < canvas.width; i++) {
    double height = 190 + 50 * mallette_jitter (i, 1);

    mallette_scenery_draw_wash (cr, MALLETTE_RECT (i * 38, street.y - height, 36, height), 0x232c58,
                                0x303c70);
  }

  mallette_scenery_draw_wash (cr, street, 0x3a4058, 0x14182c);
  for (int row = 0; row < 14; row++) {
    for (int i = 0; i * 24 < canvas.width + 12; i++)
      mallette_rounded (cr, MALLETTE_RECT (i * 24 - row % 2 * 12, street.y + 2 + row * 12, 22, 10),
                        4);
  }
  mallette_fill (cr, 0xffffff, 0.08);
}

static void
print_bricks (cairo_t *cr, MalletteRect wall, guint32 colour)
{
  mallette_draw_shadow (cr, wall, 0, 4);
  mallette_scenery_draw_wash (cr, wall, colour, mallette_shade (colour, -0.2));
  for (int i = 0; i < wall.width * wall.height / 260; i++)
    cairo_rectangle (
      cr, wall.x + (wall.width - 11) * (0.5 + mallette_jitter (i, 1) / 2),
      wall.y + 6 * floor ((wall.height / 6 - 1) * (0.5 + mallette_jitter (i, 2) / 2)), 11, 4.5);
  mallette_fill (cr, 0, 0.14);
}

static void
print_seat (MalletteDiceTable *table, int seat, MalletteRect body)
{
  guint32 colour = mallette_blend (mallette_dice_table_get_colour (table, seat), 0x4a3448, 0.5);
  MalletteRect wall = get_wall (body), roof = { body.x, body.y, body.width, wall.y - body.y };
  cairo_t *cr = table->cr;

  mallette_draw_art_over (cr, gables[seat % G_N_ELEMENTS (gables)], roof, colour);
  print_bricks (cr, wall, colour);
  mallette_circle (cr, mallette_rect_at (roof, 0.5, 0.6), 0.22 * roof.height);
  mallette_fill_lit (cr, 0xe8a84a);
  mallette_stroke (cr, STONE, 1, 2);
  mallette_draw_art (cr, "windows/cat", mallette_rect_at (roof, 0.5, 0.64), 0.32 * roof.height, 0);
  mallette_draw_paper (cr, get_tally (body), 2, MALLETTE_CREAM);
  if (body.width >= 90)
    mallette_draw_art_over (cr, "windows/door", mallette_rect_crop (body, 0.08, 0.875, 0.29, 1),
                            MALLETTE_WALNUT);

  for (int i = 0; i < WINDOWS_GOAL; i++)
    mallette_rounded (cr, mallette_rect_inset (get_pane (body, i), -1.5), 1.5);
  mallette_fill (cr, STONE, 1);
  for (int i = 0; i < WINDOWS_GOAL; i++)
    mallette_scenery_draw_wash (cr, mallette_rect_inset (get_pane (body, i), 0.8), 0x3a4c78, NIGHT);
}

static void
draw_seat (MalletteDiceTable *table, int seat, MalletteRect body)
{
  int was = mallette_dice_score (table->before, seat);
  int lit = MIN (lround (mallette_lerp (was, mallette_dice_score (table->state, seat), table->t)),
                 WINDOWS_GOAL);

  for (int i = 0; i < lit; i++)
    mallette_rounded (table->cr, mallette_rect_inset (get_pane (body, i), -4), 6);
  mallette_fill (table->cr, 0xffd75e, 0.2);
  for (int i = 0; i < lit; i++)
    mallette_scenery_draw_wash (table->cr, mallette_rect_inset (get_pane (body, i), 0.8), 0xffe45c,
                                0xf58a1b);

  for (int line = 0; line * TALLY_LINE < lit; line++)
    mallette_dice_pen_tally (
      &table->pen, mallette_rect_inset (mallette_rect_cell (get_tally (body), 1, 2, 0, line), 2.5),
      MIN (lit - line * TALLY_LINE, TALLY_LINE), 1);
}

static void
write_sum (MalletteDiceTable *table, GString *text)
{
  const MalletteDice *dice = table->state;
  int twos = mallette_dice_count_face (dice, WINDOWS_FACE);

  if (twos == 0)
    g_string_append (text, _ ("Aucun 2"));
  else if (twos == 1)
    mallette_dice_write_running (text, dice);
  else
    g_string_append_printf (text, "%d + %d × %d = %d", dice->previous, twos, twos,
                            dice->scores[dice->thrower]);
  g_string_append_c (text, '\n');
  g_string_append_printf (text,
                          /* Translators: the number of a throw, then how many a turn has. */
                          _ ("Lancer %d sur %d"),
                          dice->n_throws ? dice->n_throws : WINDOWS_N_THROWS, WINDOWS_N_THROWS);
}

static void
dress_die (MalletteDiceTable *table, int index, MallettePiece *die)
{
  if (table->t <= 0)
    return;

  if (die->look == WINDOWS_FACE)
    die->paint = paint_lit_two;
  else
    die->dim = 0.16 * table->t;
}

static int
time_step (MalletteDiceTable *table)
{
  return 150 + 200 * mallette_dice_gain (table->state);
}

static const MalletteDiceView view = {
  .wide = { .seats = { 14, 16, 692, 374 }, .largest = { 180, 374 }, .most_columns = 6 },
  .tall = { .seats = { 8, 16, 344, 363 }, .largest = { 150, 363 }, .most_columns = 6 },
  .colour = 0x1a2344,
  .felt = 0x2c3f78,
  .plate_below = TRUE,
  .out_of = WINDOWS_GOAL,
  .print = print,
  .legend = N_ ("Un 2 vaut 1, deux valent 4, trois valent 9"),
  .print_seat = print_seat,
  .draw_seat = draw_seat,
  .write_sum = write_sum,
  .dress_die = dress_die,
  .time_step = time_step,
};

MALLETTE_DICE_DEFINE_VIEW (MalletteWindowsView, windows_view, view);
