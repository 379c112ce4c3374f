/* The score pad, and the reckoning of a deal. */

#include "scene.h"

#define CORNER_LINES 4
#define PAGE_LINES 12
#define FULL_HEIGHT 300 /* above which there is room for a page */
#define LARGE_WIDTH 240 /* and for names and labels */
#define GAIN 0x1d6b3a

/* The deals whose result may be shown. */
static int
count_reckoned (const TricksTable *table)
{
  return table->deal->number + table->is_reckoning;
}

static int
get_total (const Tricks *game, int n_deals, int seat)
{
  return n_deals > 0 ? game->history[n_deals - 1][seat] : game->start;
}

static void
write_line (const TricksTable *table, const MalletteSheet *sheet, int row, int number)
{
  const Tricks *game = table->game;
  gboolean is_labelled = table->look->label && sheet->label_width > 60;
  g_autofree char *label = is_labelled && number >= 0 ? table->look->label (table, number) : NULL;
  cairo_t *cr = table->scene->cr;
  char text[TRICKS_NUMBER_SIZE];

  if (game->length && number >= game->length)
    return;

  if (number == table->deal->number) {
    MalletteRect cell = mallette_sheet_get_cell (sheet, row, -1);

    cairo_rectangle (cr, cell.x, cell.y, sheet->area.width - 10, cell.height);
    mallette_fill (cr, MALLETTE_GOLD, 0.3);
  }
  if (number >= 0)
    mallette_sheet_write (sheet, cr, row, -1, MALLETTE_WRITING_PRINT, label ? "%d. %s" : "%d",
                          number + 1, label);

  for (int seat = 0; seat < game->n_seats && number < count_reckoned (table); seat++) {
    int total = get_total (game, number + 1, seat);

    if (number >= 0 && total == get_total (game, number, seat))
      mallette_sheet_write (sheet, cr, row, seat, MALLETTE_WRITING_FAINT, "·");
    else
      mallette_sheet_write (sheet, cr, row, seat, MALLETTE_WRITING_PENCIL, "%s",
                            mallette_tricks_write_number (text, total, FALSE));
  }
}

static MalletteSheet
get_sheet (const MalletteScene *scene, const TricksLook *look, MalletteRect rect, int n_lines)
{
  gboolean is_large = rect.width > LARGE_WIDTH;

  return (MalletteSheet){ rect,
                          n_lines + 1,
                          scene->n_seats,
                          is_large && look->label ? 0.46 * rect.width : 22,
                          is_large ? 36 : 24,
                          (guint64) 1 << n_lines };
}

void
mallette_tricks_draw_blank_pad (MalletteScene *scene, const TricksLook *look, MalletteRect rect)
{
  MalletteSheet sheet = get_sheet (scene, look, rect, CORNER_LINES);

  mallette_sheet_draw (&sheet, scene->cr);
}

/* @n_lines of the pad, of which the last is for the deal number @last. */
static void
draw_lines (const TricksTable *table, MalletteRect rect, int n_lines, int last)
{
  const Tricks *game = table->game;
  MalletteSheet sheet = get_sheet (table->scene, table->look, rect, n_lines);
  int first = MAX (last + 1 - n_lines, game->start ? -1 : 0);
  char text[TRICKS_NUMBER_SIZE];

  /* The paper of the small pad in the corner is part of the board. */
  if (rect.width > LARGE_WIDTH)
    mallette_sheet_draw (&sheet, table->scene->cr);
  mallette_scene_sheet_seats (table->scene, &sheet);
  for (int row = 0; row < n_lines; row++)
    write_line (table, &sheet, row, first + row);

  mallette_sheet_write (&sheet, table->scene->cr, n_lines, -1, MALLETTE_WRITING_PRINT, "%s",
                        sheet.label_width > 60 ? _ ("Total") : "=");
  for (int seat = 0; seat < game->n_seats; seat++)
    mallette_sheet_write (
      &sheet, table->scene->cr, n_lines, seat, MALLETTE_WRITING_TOTAL, "%s",
      mallette_tricks_write_number (text, get_total (game, count_reckoned (table), seat), FALSE));
}

void
mallette_tricks_draw_pad (const TricksTable *table, MalletteRect rect)
{
  if (rect.height < 60)
    mallette_draw_art (table->scene->cr, "tricks/icon", mallette_rect_centre (rect), rect.height,
                       0);
  else
    draw_lines (table, rect, rect.height > FULL_HEIGHT ? PAGE_LINES : CORNER_LINES,
                table->deal->number);

  if (rect.height <= FULL_HEIGHT || table->deal->number >= PAGE_LINES)
    mallette_scene_add_target (
      table->scene,
      &(MalletteTarget){ TRICKS_TARGET_PAD, rect, .mask = TRICKS_MARKS_OPEN, .value = 1 },
      _ ("Feuille de marque"));
}

void
mallette_tricks_draw_open_pad (const TricksTable *table)
{
  MalletteScene *scene = table->scene;
  int page = scene->marks & TRICKS_MARKS_OPEN, last = table->deal->number - (page - 1) * PAGE_LINES;
  int n_lines = MIN (
    table->game->length ? table->game->length + (table->game->start > 0) : PAGE_LINES, PAGE_LINES);
  double width = scene->tall ? 344 : 420;
  MalletteRect rect = { (scene->width - width) / 2, scene->tall ? 56 : 14, width,
                        52 + (n_lines + 1) * (scene->tall ? 19 : 21.5) };

  if (page == 0 || page == TRICKS_OPEN_LAST_TRICK)
    return;

  mallette_draw_shadow (scene->cr, rect, 4, 10);
  draw_lines (table, rect, n_lines, last);
  mallette_scene_add_target (
    scene,
    &(MalletteTarget){ TRICKS_TARGET_OVERLAY, rect, .mask = TRICKS_MARKS_OPEN, .value = page },
    _ ("Refermer la feuille de marque"));

  if (last >= PAGE_LINES) {
    MalletteRect tab = { rect.x - 6, rect.y + 8, 34, 34 };

    mallette_tricks_draw_tile (scene->cr, tab, TRUE);
    mallette_draw_arrow (scene->cr, mallette_rect_at (tab, 0.5, 0.8),
                         mallette_rect_at (tab, 0.5, 0.2), 4, MALLETTE_PENCIL, 1);
    mallette_scene_add_target (
      scene,
      &(MalletteTarget){ TRICKS_TARGET_EARLIER, tab, .mask = TRICKS_MARKS_OPEN, .value = page + 1 },
      _ ("Donnes précédentes"));
  }
}

char *
mallette_tricks_get_verdict (const TricksTable *table)
{
  const char *names[TRICKS_SEATS];

  for (int seat = 0; seat < table->scene->n_seats; seat++)
    names[seat] = table->scene->seats[seat].name;

  return table->look->verdict (table->game, names);
}

static void
draw_account (const TricksTable *table, int seat, MalletteRect row)
{
  MalletteScene *scene = table->scene;
  const TricksDeal *deal = table->deal;
  int gain = deal->gains[seat], n_tricks = deal->n_tricks[seat];
  double middle = row.y + row.height / 2, height = MIN (row.height - 7, 56);
  MalletteRect room = { row.x + 122, middle - height / 2, row.width - 172, height };
  g_autofree char *excuse = deal->played[seat] ? NULL : mallette_tricks_quote (deal, seat);
  char label[TRICKS_LABEL_SIZE], number[TRICKS_NUMBER_SIZE];

  g_snprintf (label, sizeof label, g_dngettext (GETTEXT_PACKAGE, "%d pli", "%d plis", n_tricks),
              n_tricks);
  if (excuse)
    g_strlcpy (label, excuse, sizeof label);
  if (table->look->count)
    mallette_tricks_spread (table, TRICKS_KEY_COUNTED + seat,
                            table->look->count (deal, seat, label), room);
  for (int i = 0; i < n_tricks && !table->look->count; i++)
    mallette_scene_card (
      scene, TRICKS_KEY_COUNTED + seat, i, MALLETTE_CARD_BACK,
      MALLETTE_POINT (room.x + 16 + i * MIN (26, (room.width - 32) / n_tricks), middle),
      0.6 * height, 0.08 * mallette_jitter (seat, i));

  mallette_line (scene->cr, MALLETTE_POINT (row.x, row.y),
                 MALLETTE_POINT (row.x + row.width, row.y));
  mallette_stroke (scene->cr, 0x7f9cc0, 0.6, 0.8);
  mallette_scene_portrait (scene, seat, MALLETTE_POINT (row.x + 12, middle), 18);
  mallette_draw_text (scene->cr, MALLETTE_POINT (row.x + 29, middle - 8),
                      MALLETTE_STYLE (14, .align = MALLETTE_ALIGN_START, .bold = TRUE, .width = 90),
                      "%s", scene->seats[seat].name);
  mallette_draw_text (scene->cr, MALLETTE_POINT (row.x + 29, middle + 9),
                      MALLETTE_STYLE (12.5, .align = MALLETTE_ALIGN_START, .width = 90), "%s",
                      label);

  mallette_draw_text (scene->cr, MALLETTE_POINT (row.x + row.width - 2, middle),
                      MALLETTE_STYLE (21,
                                      gain == 0 ? 0x77726a
                                      : (gain < 0) == table->look->is_lowest_best
                                        ? GAIN
                                        : MALLETTE_CRIMSON,
                                      .align = MALLETTE_ALIGN_END, .bold = TRUE, .width = 46),
                      "%s", mallette_tricks_write_number (number, gain, TRUE));
}

void
mallette_tricks_draw_reckoning (const TricksTable *table)
{
  MalletteScene *scene = table->scene;
  g_autofree char *verdict = mallette_tricks_get_verdict (table);
  double heading = 76, line = MIN ((table->sheet.height - heading - 4) / scene->n_seats, 66);
  MalletteRect rect = mallette_rect_around (mallette_rect_centre (table->sheet), table->sheet.width,
                                            heading + 4 + line * scene->n_seats);

  mallette_draw_shadow (scene->cr, rect, 6, 7);
  mallette_draw_paper (scene->cr, rect, 6, MALLETTE_CREAM);
  mallette_draw_text (scene->cr, MALLETTE_POINT (rect.x + rect.width / 2, rect.y + heading / 2),
                      MALLETTE_STYLE (14.5, .bold = TRUE, .width = rect.width - 24, .lines = 3),
                      "%s", verdict);
  for (int seat = 0; seat < scene->n_seats; seat++)
    draw_account (
      table, seat,
      MALLETTE_RECT (rect.x + 10, rect.y + heading + seat * line, rect.width - 20, line));

  mallette_scene_target (scene, TRICKS_TARGET_RECKONING, rect, MALLETTE_GLOW_NONE, "%s", verdict);
}
