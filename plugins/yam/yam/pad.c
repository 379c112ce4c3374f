#include "pad.h"

#define FAINT 0x77726a
#define HOPE 0x1d7a46
#define ROW_BONUS YAM_N_UPPER

typedef struct
{
  MalletteSheet sheet;
  Yam blank;
  gboolean six;
  int total_row;
} Pad;

static const YamColumn printed_order[YAM_N_COLUMNS] = { YAM_DOWN, YAM_UP,  YAM_FREE,
                                                        YAM_DRY,  YAM_TWO, YAM_36 };

static Pad
lay_out (MalletteScene *scene, MalletteRect area)
{
  Pad pad = { .sheet.area = area };
  MalletteSheet *sheet = &pad.sheet;

  mallette_rules_start (scene->rules, scene->setup, &pad.blank);
  pad.six = pad.blank.columns == YAM_ALL_COLUMNS;
  pad.total_row = __builtin_popcount (pad.blank.boxes) + 1;
  sheet->n_rows = pad.total_row + 1 + (pad.blank.columns == 1 << YAM_36);
  sheet->n_columns = pad.six ? YAM_N_COLUMNS : scene->n_seats;
  sheet->label_width = CLAMP (area.width - 10 - 66 * sheet->n_columns, scene->tall ? 94 : 118, 236);
  sheet->heading_height = scene->tall && !pad.six && scene->n_seats < 4 ? 24 : 35;
  sheet->strong_rows = 1 << ROW_BONUS | 1 << pad.total_row;

  return pad;
}

static int
get_row (const Pad *pad, YamBox box)
{
  return __builtin_popcount (pad->blank.boxes % (1u << box)) + (box >= YAM_N_UPPER);
}

MallettePoint
yam_pad_locate (MalletteScene *scene, MalletteRect area, int seat, int cell)
{
  Pad pad = lay_out (scene, area);
  int index = pad.six ? 0 : seat;

  while (pad.six && (int) printed_order[index] != YAM_COLUMN (cell))
    index++;

  return mallette_rect_centre (
    mallette_sheet_get_cell (&pad.sheet, get_row (&pad, YAM_BOX (cell)), index));
}

static void
print_die (cairo_t *cr, int face, MallettePoint at, double size)
{
  mallette_rounded (cr, mallette_rect_around (at, size, size), 0.2 * size);
  mallette_set_colour (cr, 0xffffff, 1);
  cairo_fill_preserve (cr);
  mallette_stroke (cr, MALLETTE_INK, 0.6, 0.8);
  mallette_draw_pips (cr, face, at, 0.92 * size, face == 1 ? MALLETTE_CRIMSON : MALLETTE_INK);
}

/* A box's name and, where there is room, dice that fill it and what it pays. */
static void
print_label (const Pad *pad, cairo_t *cr, YamBox box)
{
  static const struct
  {
    const char *dice;
    const char *pay;
  } legends[YAM_N_BOXES] = {
    { "1" },           { "2" },           { "3" },         { "4" },           { "5" },
    { "6" },           { "555", "Σ" },    { "4444", "Σ" }, { "33322", "25" }, { "12345", "30" },
    { "23456", "40" }, { "66666", "50" }, { "", "Σ" },     { "", "Σ" },       { "5533", "5" },
    { "11123", "45" }, { "", "Σ" },
  };
  MalletteRect cell = mallette_sheet_get_cell (&pad->sheet, get_row (pad, box), -1);
  MallettePoint at = mallette_rect_at (cell, 1, 0.5);
  const char *dice = box == YAM_SMALL && pad->blank.standard ? "2345" : legends[box].dice;
  double size = MIN (cell.height - 5, 22);

  mallette_sheet_write (&pad->sheet, cr, get_row (pad, box), -1, MALLETTE_WRITING_PRINT, "%s",
                        yam_box_name (box));
  if (box < YAM_N_UPPER) {
    print_die (cr, box + 1, MALLETTE_POINT (at.x - 5 - size / 2, at.y), size);
    return;
  }

  if (cell.width >= 140)
    mallette_draw_text (cr, MALLETTE_POINT (at.x - 15, at.y),
                        MALLETTE_STYLE (12, MALLETTE_CRIMSON, .bold = TRUE), "%s",
                        legends[box].pay);
  for (int i = 0, n = strlen (dice); cell.width >= 208 && i < n; i++)
    print_die (cr, dice[i] - '0', MALLETTE_POINT (at.x - 22 - 15.5 * (n - i), at.y), 14);
}

static void
print_heading (const Pad *pad, cairo_t *cr, int index)
{
  static const char *const signs[YAM_N_COLUMNS] = {
    [YAM_FREE] = "yam/column-free", [YAM_DOWN] = "yam/column-down", [YAM_UP] = "yam/column-up",
    [YAM_DRY] = "yam/column-dry",   [YAM_TWO] = "yam/column-two",
  };
  /* Translators: the headings of narrow columns, about six letters each. */
  const char *names[YAM_N_COLUMNS] = { [YAM_DOWN] = _ ("Desc."), [YAM_UP] = _ ("Mont.") };
  YamColumn column = printed_order[index];
  MalletteRect cell = mallette_sheet_get_cell (&pad->sheet, -1, index);

  mallette_draw_text (cr, mallette_rect_at (cell, 0.5, 0.27),
                      MALLETTE_STYLE (12, .bold = TRUE, .width = cell.width - 3), "%s",
                      names[column] ? names[column] : yam_column_name (column));
  if (signs[column])
    mallette_draw_art (cr, signs[column], mallette_rect_at (cell, 0.5, 0.72), 100, 0);
}

void
yam_pad_print (MalletteScene *scene, MalletteRect area)
{
  Pad pad = lay_out (scene, area);
  MalletteRect corner = mallette_sheet_get_cell (&pad.sheet, -1, -1);
  cairo_t *cr = scene->cr;

  mallette_sheet_draw (&pad.sheet, cr);
  MALLETTE_FOR_EACH_BIT (box, pad.blank.boxes)
    print_label (&pad, cr, box);
  mallette_sheet_write (&pad.sheet, cr, ROW_BONUS, -1, MALLETTE_WRITING_TOTAL, "%s", _ ("Prime"));
  mallette_sheet_write (&pad.sheet, cr, pad.total_row, -1, MALLETTE_WRITING_TOTAL, "%s",
                        _ ("Total"));
  if (pad.sheet.n_rows > pad.total_row + 1)
    mallette_sheet_write (&pad.sheet, cr, pad.total_row + 1, -1, MALLETTE_WRITING_PRINT, "%s",
                          _ ("Réserve"));

  for (int i = 0; pad.six && i < YAM_N_COLUMNS; i++)
    print_heading (&pad, cr, i);
  if (!pad.six)
    mallette_draw_text (
      cr, MALLETTE_POINT (corner.x + 3, corner.y + corner.height / 2),
      MALLETTE_STYLE (0.62 * corner.height, 0xa8322f, .align = MALLETTE_ALIGN_START, .bold = TRUE,
                      .italic = TRUE, .width = corner.width - 8),
      "%s",
      pad.blank.columns == 1 << YAM_FREE ? yam_box_name (YAM_YAM)
                                         : yam_column_name (__builtin_ctz (pad.blank.columns)));
}

/* A number in pencil, or a stroke for none. The latest is written before the player's eyes. */
static void
draw_written (MalletteScene *scene, MalletteRect rect, int points, gboolean latest)
{
  const Yam *before = scene->before, *state = scene->state;
  gboolean fresh = latest &&
                   (before->last_cell != state->last_cell || before->last_seat != state->last_seat);
  MallettePoint at = mallette_rect_centre (rect);
  cairo_t *cr = scene->cr;

  if (latest) {
    mallette_rounded (cr, mallette_rect_inset (rect, 2), 4);
    mallette_fill (cr, 0xffd83d, 0.6);
  }

  cairo_save (cr);
  cairo_rectangle (cr, at.x - 16, rect.y, 32 * (fresh ? yam_pad_get_writing (scene) : 1),
                   rect.height);
  cairo_clip (cr);
  if (points > 0) {
    mallette_draw_text (
      cr, at, MALLETTE_STYLE (MIN (18, 0.76 * rect.height), MALLETTE_PENCIL, .bold = TRUE), "%d",
      points);
  } else {
    mallette_line (cr, MALLETTE_POINT (at.x - 12, at.y + 4), MALLETTE_POINT (at.x + 12, at.y - 4));
    mallette_stroke (cr, MALLETTE_PENCIL, 0.9, 2);
  }
  cairo_restore (cr);
}

/* An open box shows what the dice are worth there, and one to call shows a question mark. */
static void
draw_offer (MalletteScene *scene, MalletteRect rect, int points)
{
  MalletteTextStyle style = { MIN (15, 0.7 * rect.height), points ? HOPE : FAINT, points ? 1 : 0.7,
                              .italic = TRUE };

  mallette_rounded (scene->cr, mallette_rect_inset (rect, 2), 4);
  mallette_fill (scene->cr, points ? 0xcdeccb : 0xffffff, points ? 0.9 : 0.55);
  if (points < 0)
    mallette_draw_text (scene->cr, mallette_rect_centre (rect), &style, "?");
  else
    mallette_draw_text (scene->cr, mallette_rect_centre (rect), &style, "%d", points);
}

static void
declare_cell (MalletteScene *scene,
              const Yam *game,
              int seat,
              int cell,
              MalletteRect rect,
              int offered)
{
  g_autofree char *name = yam_cell_name (game, cell);
  const char *owner = scene->seats[seat].name;
  int id = YAM_TARGET_CELL (seat, cell);

  rect = mallette_rect_inset (rect, 0.5);
  if (game->sheets[seat].cells[cell] != YAM_EMPTY)
    /* Translators: a box, the player whose it is, and the points written in it. */
    mallette_scene_target (scene, id, rect, MALLETTE_GLOW_NONE, _ ("%s, %s : %d"), name, owner,
                           game->sheets[seat].cells[cell]);
  else if (offered >= 0)
    /* Translators: a box, the player whose it is, and the points that the dice would score in it.
     */
    mallette_scene_target (scene, id, rect, MALLETTE_GLOW_NONE, _ ("%s, %s : vaudrait %d"), name,
                           owner, offered);
  else
    /* Translators: a box, then the player whose it is. */
    mallette_scene_target (scene, id, rect,
                           game->called == cell ? MALLETTE_GLOW_FRAME : MALLETTE_GLOW_NONE,
                           _ ("%s, %s : vide"), name, owner);
}

static void
draw_cell (MalletteScene *scene,
           const Yam *game,
           int seat,
           int cell,
           MalletteRect rect,
           gboolean open)
{
  int offered = open && game->phase == YAM_DECIDING
                  ? yam_cell_points (game, cell, yam_get_hand (game, G_MAXUINT))
                  : -1;
  gboolean empty = game->sheets[seat].cells[cell] == YAM_EMPTY;

  if (!empty)
    draw_written (scene, rect, game->sheets[seat].cells[cell],
                  seat == game->last_seat && cell == game->last_cell);
  else if (open)
    draw_offer (scene, rect, offered);

  if (empty && game->bars[cell] > 0)
    mallette_draw_text (
      scene->cr, MALLETTE_POINT (rect.x + rect.width - 1.5, rect.y + 6.5),
      MALLETTE_STYLE (9.5, MALLETTE_CRIMSON, .align = MALLETTE_ALIGN_END, .bold = TRUE), "%d",
      game->bars[cell]);
  if (seat == game->mover && cell == game->called) {
    mallette_ellipse (scene->cr, mallette_rect_centre (rect), MIN (0.5 * rect.width, 28),
                      0.52 * rect.height);
    mallette_stroke (scene->cr, MALLETTE_CRIMSON, 0.9, 2);
  }

  declare_cell (scene, game, seat, cell, rect, offered);
}

/* The boxes of @column that the seat to move may now write in or call. */
static guint32
get_open_boxes (const Yam *game, YamColumn column)
{
  guint32 empty = yam_empty_boxes (game, game->mover, column);

  if (game->phase == YAM_OPENING)
    return column == YAM_36 ? empty : 0;
  if (game->phase != YAM_DECIDING && game->phase != YAM_CALLING)
    return 0;
  if (game->called != YAM_EMPTY)
    return YAM_COLUMN (game->called) == (int) column ? 1u << YAM_BOX (game->called) : 0;

  return yam_filter_boxes (column, empty, game->throws + (game->phase == YAM_CALLING));
}

static void
draw_column (MalletteScene *scene,
             const Pad *pad,
             const Yam *game,
             int index,
             int seat,
             YamColumn column)
{
  const MalletteSheet *sheet = &pad->sheet;
  const YamSheet *written = &game->sheets[seat];
  int upper = yam_upper_total (written, column), threshold = yam_bonus_threshold (game->standard);
  guint32 open = seat == game->mover ? get_open_boxes (game, column) : 0;
  MalletteRect bonus = mallette_sheet_get_cell (sheet, ROW_BONUS, index);
  cairo_t *cr = scene->cr;

  MALLETTE_FOR_EACH_BIT (box, game->boxes)
    draw_cell (scene, game, seat, YAM_CELL (column, box),
               mallette_sheet_get_cell (sheet, get_row (pad, box), index), open >> box & 1);

  cairo_rectangle (cr, bonus.x + 2, bonus.y + bonus.height - 3.5,
                   (bonus.width - 4) * MIN (upper, threshold) / threshold, 2.5);
  mallette_fill (cr, upper >= threshold ? HOPE : MALLETTE_PENCIL, 0.7);
  if (upper >= threshold)
    mallette_sheet_write (sheet, cr, ROW_BONUS, index, MALLETTE_WRITING_PENCIL, "+%d", YAM_BONUS);
  else
    mallette_draw_text (cr, mallette_rect_at (bonus, 0.5, 0.45),
                        MALLETTE_STYLE (12.5, 0x55504a, .width = bonus.width - 3), "%d/%d", upper,
                        threshold);

  mallette_sheet_write (sheet, cr, pad->total_row, index, MALLETTE_WRITING_TOTAL, "%d%s",
                        yam_column_total (game, written, column),
                        yam_has_rubicon (game, seat, column) ? "×2" : "");

  if (column == YAM_36 && pad->six)
    mallette_draw_text (cr,
                        mallette_rect_at (mallette_sheet_get_cell (sheet, -1, index), 0.5, 0.73),
                        MALLETTE_STYLE (13, MALLETTE_CRIMSON, .bold = TRUE), "%d", written->stock);
  else if (column == YAM_36)
    mallette_sheet_write (sheet, cr, pad->total_row + 1, index, MALLETTE_WRITING_FAINT, "%d",
                          written->stock);
}

void
yam_pad_fill (MalletteScene *scene, MalletteRect area, const Yam *game, int seat)
{
  Pad pad = lay_out (scene, area);
  MalletteRect corner = mallette_sheet_get_cell (&pad.sheet, -1, -1);
  MallettePoint at = { corner.x + 13, corner.y + corner.height / 2 };

  if (pad.six) {
    mallette_scene_portrait (scene, seat, at, 17);
    mallette_draw_text (
      scene->cr, MALLETTE_POINT (at.x + 14, at.y),
      MALLETTE_STYLE (15, .align = MALLETTE_ALIGN_START, .bold = TRUE, .width = corner.width - 30),
      "%s", scene->seats[seat].name);
  } else {
    mallette_scene_sheet_seats (scene, &pad.sheet);
  }

  for (int i = 0; i < pad.sheet.n_columns; i++)
    draw_column (scene, &pad, game, i, pad.six ? seat : i,
                 pad.six ? printed_order[i] : (YamColumn) __builtin_ctz (game->columns));
}
