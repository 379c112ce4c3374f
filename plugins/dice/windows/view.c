#include "dice/common/table.h"
#include "kit/mallette-view.h"
#include "windows.h"

#define N_COLUMNS 5
#define N_ROWS 6
#define LAMPLIGHT 0xffd75e
#define NIGHT 0x1b2744
#define BRICK 0xa65a42

static const MalletteShape house[] = {
  { "O0 0 56", NIGHT },
  { "M30 -42C20 -38 22 -22 36 -24C30 -28 28 -34 30 -42ZO-32 -30 1.5O-14 -44 1.2O42 -6 1.2O-44 -8 "
    "1.5",
    0xffe9a8 },
  { "R-28 -8 56 48 1", BRICK },
  { "M-37 -6L0 -38L37 -6Z", 0x6b7488, 0x39405a, 1.5 },
  { "R-21 1 17 20 1R4 1 17 20 1O0 -17 6", LAMPLIGHT },
  { "M-12.5 1V21M-21 11H-4M12.5 1V21M4 11H21M0 -23V-11M-6 -17H6", 0, MALLETTE_WALNUT, 1.8 },
  { "R-7 26 14 14 2", MALLETTE_WALNUT },
  { NULL },
};

static void
paint_lit_two (cairo_t *cr, guint look)
{
  mallette_paint_die (cr, MALLETTE_DIE_LOOK (WINDOWS_FACE, MALLETTE_YELLOW));
  mallette_path (cr, "R-.42 -.45 .84 .84 .12M0 -.45V.39M-.42 -.03H.42");
  mallette_stroke (cr, MALLETTE_WALNUT, 1, 0.06);
}

static MalletteRect
get_glass (MalletteRect body)
{
  double width = MIN (0.62 * body.width, 0.75 * body.height);

  return mallette_rect_around (mallette_rect_at (body, 0.5, 0.47), width,
                               MIN (0.8 * body.height, 1.6 * width));
}

static MalletteRect
get_pane (MalletteRect glass, int index)
{
  return mallette_rect_inset (mallette_rect_cell (glass, N_COLUMNS, N_ROWS, index % N_COLUMNS,
                                                  N_ROWS - 1 - index / N_COLUMNS),
                              0.011 * glass.width);
}

static void
print_bricks (cairo_t *cr, MalletteRect wall)
{
  cairo_save (cr);
  mallette_rounded (cr, wall, 3);
  cairo_clip (cr);
  for (int row = 0; row * 13 < wall.height; row++) {
    for (int column = 0; column * 30 < wall.width + 15; column++) {
      mallette_rounded (
        cr, MALLETTE_RECT (wall.x + column * 30 - row % 2 * 15, wall.y + row * 13, 28.5, 11.5),
        1.5);
      mallette_fill (cr, mallette_shade (BRICK, 0.1 * mallette_jitter (row, column)), 1);
    }
  }
  cairo_restore (cr);
}

static void
print_seat (MalletteDiceTable *table, int seat, MalletteRect body)
{
  guint32 paint = mallette_shade (mallette_colour_get_rgb (table->scene->seats[seat].colour),
                                  -0.15);
  MalletteRect glass = get_glass (body), frame = mallette_rect_inset (glass, -3);
  double shutter = 0.24 * glass.width;
  cairo_t *cr = table->cr;

  print_bricks (cr, mallette_rect_inset (body, -2));
  for (int side = 0; side < 2; side++) {
    MalletteRect leaf = { side ? frame.x + frame.width : frame.x - shutter, frame.y, shutter,
                          frame.height };

    mallette_draw_paper (cr, leaf, 2, paint);
    for (int i = 1; i < 14; i++)
      mallette_line (cr, mallette_rect_at (leaf, 0.2, i / 14.0),
                     mallette_rect_at (leaf, 0.8, i / 14.0));
    mallette_stroke (cr, 0, 0.3, 1.6);
  }

  mallette_draw_paper (cr, frame, 2, 0xf1e8d4);
  mallette_draw_paper (cr, MALLETTE_RECT (frame.x - 7, frame.y + frame.height, frame.width + 14, 7),
                       2, 0xd8cfba);
  for (int i = 0; i < WINDOWS_GOAL; i++) {
    MalletteRect pane = get_pane (glass, i);

    mallette_rounded (cr, pane, 1);
    mallette_set_gradient (cr, mallette_rect_at (pane, 0, 0), 0x3a4c78,
                           mallette_rect_at (pane, 1, 1), NIGHT);
    cairo_fill (cr);
  }
}

static void
draw_seat (MalletteDiceTable *table, int seat, MalletteRect body)
{
  int was = mallette_dice_score (table->before, seat),
      lit = mallette_dice_score (table->state, seat);

  for (int i = 0; i < MIN (lit, WINDOWS_GOAL); i++) {
    MalletteRect pane = get_pane (get_glass (body), i);

    mallette_rounded (table->cr, pane, 1);
    mallette_set_gradient (table->cr, mallette_rect_at (pane, 0, 0), 0xffe680,
                           mallette_rect_at (pane, 1, 1), 0xf59a1b);
    cairo_save (table->cr);
    cairo_clip (table->cr);
    cairo_paint_with_alpha (table->cr,
                            i < was ? 1 : mallette_dice_table_part (table, i - was, lit - was));
    cairo_restore (table->cr);
  }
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
    die->dim = 0.3 * table->t;
}

static int
time_step (MalletteDiceTable *table)
{
  return 150 + 200 * mallette_dice_gain (table->state);
}

static const MalletteDiceView view = {
  .seating = MALLETTE_DICE_GRID,
  .colour = 0x24335c,
  .paper = 0x6e4a3c,
  .out_of = WINDOWS_GOAL,
  .emblem = house,
  .legend = N_ ("Un 2 vaut 1, deux valent 4, trois valent 9"),
  .print_seat = print_seat,
  .draw_seat = draw_seat,
  .write_sum = write_sum,
  .dress_die = dress_die,
  .time_step = time_step,
};

MALLETTE_DICE_DEFINE_VIEW (MalletteWindowsView, windows_view, view);
