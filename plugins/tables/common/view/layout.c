/* Where the board, its points and the seats' cards lie on the canvas. */

#include "scene.h"

#define MARGIN 9
#define CARD_GAP 12
#define SCORES_HEIGHT 84

static void
lay_out_tall (TablesLayout *layout, MalletteScene *scene)
{
  double length, half = (scene->width - 10) / 2;

  layout->man = (scene->width - 4) / TABLES_WIDTH;
  length = TABLES_LENGTH * layout->man;
  layout->board = MALLETTE_RECT (2, scene->height - length - 4, scene->width - 4, length);
  layout->cards[!layout->black_near] = MALLETTE_RECT (2, 2, half, layout->board.y - 9);
  layout->cards[layout->black_near] = MALLETTE_RECT (8 + half, 2, half, layout->board.y - 9);
}

static void
lay_out_wide (TablesLayout *layout, MalletteScene *scene)
{
  double height = scene->height - 2 * MARGIN, left, width, card;
  gboolean has_scores;
  Tables blank;

  mallette_rules_start (scene->rules, scene->setup, &blank);
  has_scores = blank.laws.length > 1;

  layout->man = height / TABLES_WIDTH;
  layout->board = MALLETTE_RECT (MARGIN, MARGIN, TABLES_LENGTH * layout->man, height);
  left = layout->board.width + 2 * MARGIN + 3;
  width = scene->width - left - MARGIN;
  card = (height - CARD_GAP - has_scores * (SCORES_HEIGHT + CARD_GAP)) / 2;

  for (int seat = 0; seat < 2; seat++)
    layout->cards[seat] = MALLETTE_RECT (
      left, MARGIN + (seat == layout->black_near) * (height - card), width, card);
  if (has_scores)
    layout->scores = MALLETTE_RECT (left, MARGIN + card + CARD_GAP, width, SCORES_HEIGHT);
}

TablesLayout
mallette_tables_lay_out (MalletteScene *scene)
{
  TablesLayout layout = { .tall = scene->tall,
                          .mirrored = scene->flipped,
                          .black_near = scene->seats[1].is_person && !scene->seats[0].is_person };

  (scene->tall ? lay_out_tall : lay_out_wide) (&layout, scene);

  if (scene->still) {
    layout.board.x = (scene->width - layout.board.width) / 2;
    layout.board.y = (scene->height - layout.board.height) / 2;
    layout.cards[0].width = layout.cards[1].width = layout.scores.width = 0;
  }

  return layout;
}

MallettePoint
mallette_tables_at (const TablesLayout *layout, double along, double across)
{
  double x = (layout->mirrored ? TABLES_LENGTH - along : along) / TABLES_LENGTH;
  double y = (layout->black_near ? TABLES_WIDTH - across : across) / TABLES_WIDTH;

  return layout->tall ? mallette_rect_at (layout->board, y, 1 - x)
                      : mallette_rect_at (layout->board, x, y);
}

MalletteRect
mallette_tables_rect (const TablesLayout *layout, MalletteRect on_board)
{
  MallettePoint a = mallette_tables_at (layout, on_board.x, on_board.y);
  MallettePoint b = mallette_tables_at (layout, on_board.x + on_board.width,
                                        on_board.y + on_board.height);

  return MALLETTE_RECT (MIN (a.x, b.x), MIN (a.y, b.y), fabs (a.x - b.x), fabs (a.y - b.y));
}

MallettePoint
mallette_tables_beside_point (const TablesLayout *layout, int point, double side, double depth)
{
  int column = point <= 12 ? point - 1 : TABLES_N_POINTS - point;
  double along = TABLES_FIELD + (column + 0.5 + side) * TABLES_PITCH +
                 (column >= 6) * TABLES_BAR_WIDTH;

  return mallette_tables_at (
    layout, along, point <= 12 ? TABLES_WIDTH - TABLES_EDGE - depth : TABLES_EDGE + depth);
}

MallettePoint
mallette_tables_on_point (const TablesLayout *layout, int point, double depth)
{
  return mallette_tables_beside_point (layout, point, 0, depth);
}

MalletteRect
mallette_tables_get_tray (const TablesLayout *layout, int seat)
{
  double length = TABLES_STACK + 0.5;

  return mallette_tables_rect (
    layout, MALLETTE_RECT (TABLES_RIM, seat ? TABLES_EDGE : TABLES_WIDTH - TABLES_EDGE - length,
                           TABLES_TRAY, length));
}
