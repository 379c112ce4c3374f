/* The end of a deal: its value spelt out, all the hands and the skat, and the score list. */

#include "view.h"

#define HEADING_HEIGHT 130
#define SKAT_HEIGHT 66
#define WON 0x1d6b3a
#define FAINT 0x5a544c

static char *
describe_outcome (const MalletteScene *scene, const SkatResult *result)
{
  const char *names[SKAT_SEATS] = { NULL };

  for (int seat = 0; seat < scene->n_seats; seat++)
    names[seat] = scene->seats[seat].name;

  return skat_describe_outcome (result, names);
}

static void
draw_heading (const TricksTable *table, const SkatResult *result, MalletteRect rect)
{
  MalletteScene *scene = table->scene;
  g_autofree char *contract = result->entry ? skat_describe_contract (result->contract)
                                            : g_strdup (_ ("Passe"));
  g_autofree char *outcome = describe_outcome (scene, result);
  g_autofree char *sum = result->entry ? skat_spell_out (result) : g_strdup ("");
  MalletteRect stamp = { rect.x + rect.width - 78, rect.y + 10, 78, 44 };
  guint32 colour = result->entry > 0 ? WON : result->entry < 0 ? MALLETTE_CRIMSON : FAINT;
  char entry[TRICKS_NUMBER_SIZE];

  mallette_draw_text (
    scene->cr, MALLETTE_POINT (rect.x, rect.y + 22),
    MALLETTE_STYLE (21, .align = MALLETTE_ALIGN_START, .bold = TRUE, .width = rect.width - 86),
    "%s", contract);
  mallette_draw_text (scene->cr, MALLETTE_POINT (rect.x, rect.y + 53),
                      MALLETTE_STYLE (14, colour, .align = MALLETTE_ALIGN_START, .bold = TRUE,
                                      .width = rect.width - 86, .lines = 2),
                      "%s", outcome);
  mallette_rounded (scene->cr, stamp, 8);
  mallette_fill_lit (scene->cr, colour);
  cairo_new_path (scene->cr);
  mallette_draw_text (scene->cr, mallette_rect_centre (stamp),
                      MALLETTE_STYLE (25, 0xffffff, .bold = TRUE, .width = stamp.width - 8), "%s",
                      mallette_tricks_write_number (entry, mallette_skat_get_gain (*result), TRUE));
  mallette_draw_text (scene->cr, MALLETTE_POINT (rect.x + rect.width / 2, rect.y + 102),
                      MALLETTE_STYLE (strlen (sum) > 130  ? 11.5
                                      : strlen (sum) > 90 ? 13
                                                          : 16,
                                      MALLETTE_PENCIL, .bold = TRUE, .width = rect.width,
                                      .lines = strlen (sum) > 130 ? 4 : 3),
                      "%s", sum);
  mallette_scene_target (scene, TRICKS_TARGET_RECKONING, rect, MALLETTE_GLOW_NONE, "%s. %s %s",
                         contract, outcome, sum);
}

static void
add_hand_target (MalletteScene *scene,
                 int seat,
                 MalletteRect rect,
                 const char *label,
                 MalletteCards cards)
{
  g_autoptr (GString) name = g_string_new (label);

  MALLETTE_FOR_EACH_BIT (card, cards)
    g_string_append_printf (name, ", %s", mallette_card_get_name (card));
  mallette_scene_target (scene, SKAT_TARGET_HAND (seat), rect, MALLETTE_GLOW_NONE, "%s", name->str);
}

static void
draw_hand (const TricksTable *table, const SkatResult *result, int seat, MalletteRect row)
{
  MalletteScene *scene = table->scene;
  const TricksDeal *deal = table->deal;
  MalletteCards hand = ((const Skat *) table->game)->open_hands[seat];
  gboolean is_declarer = seat == deal->soloist;
  int points = is_declarer ? result->points : mallette_tricks_count_points (deal->won[seat]),
      n_tricks = deal->n_tricks[seat];

  mallette_line (scene->cr, MALLETTE_POINT (row.x, row.y),
                 MALLETTE_POINT (row.x + row.width, row.y));
  mallette_stroke (scene->cr, 0x7f9cc0, 0.7, 0.8);
  if (is_declarer || result->scorers >> seat & 1) {
    cairo_rectangle (scene->cr, row.x - 6, row.y, row.width + 12, row.height);
    mallette_fill (scene->cr, MALLETTE_GOLD, 0.25);
  }

  mallette_scene_piece (scene, &(MallettePiece){ mallette_paint_badge, scene->seats[seat].colour,
                                                 .at = { row.x + 9, row.y + 13 }, .size = 17 });
  mallette_draw_text (
    scene->cr, MALLETTE_POINT (row.x + 23, row.y + 13),
    MALLETTE_STYLE (14, .align = MALLETTE_ALIGN_START, .bold = TRUE, .width = row.width / 2 - 23),
    "%s", scene->seats[seat].name);
  if (result->matadors || result->contract.is_ramsch)
    /* Translators: tricks, then card points. */
    mallette_draw_text (
      scene->cr, MALLETTE_POINT (row.x + row.width, row.y + 13),
      MALLETTE_STYLE (13, FAINT, .align = MALLETTE_ALIGN_END, .width = row.width / 2),
      g_dngettext (GETTEXT_PACKAGE, "%d pli, points : %d", "%d plis, points : %d", n_tricks),
      n_tricks, points);

  mallette_tricks_spread (table, TRICKS_KEY_COUNTED + seat, hand,
                          MALLETTE_RECT (row.x, row.y + 25, row.width, row.height - 30));
  add_hand_target (scene, seat, row, scene->seats[seat].name, hand);
}

static void
draw_pair (const TricksTable *table,
           int index,
           const char *label,
           MalletteCards cards,
           MalletteRect row)
{
  MalletteRect rect = { row.x + index * 140, row.y + 6, 130, row.height - 14 };

  mallette_draw_text (table->scene->cr, MALLETTE_POINT (rect.x + 48, rect.y + rect.height / 2),
                      MALLETTE_STYLE (14, .align = MALLETTE_ALIGN_END, .bold = TRUE, .width = 50),
                      "%s", label);
  mallette_tricks_spread (table, TRICKS_KEY_COUNTED + SKAT_HAND + index, cards,
                          MALLETTE_RECT (rect.x + 54, rect.y, 76, rect.height));
  add_hand_target (table->scene, SKAT_HAND + index, rect, label, cards);
}

void
skat_draw_reckoning (const TricksTable *table)
{
  MalletteScene *scene = table->scene;
  const Skat *skat = (const Skat *) table->game;
  const SkatResult *result = &skat->results[table->deal->number];
  MalletteRect paper = scene->tall ? MALLETTE_RECT (7, 8, 346, scene->height - 62)
                                   : MALLETTE_RECT (14, 14, 376, scene->height - 28);
  MalletteRect row = { paper.x + 12, paper.y, paper.width - 24, HEADING_HEIGHT };

  mallette_draw_paper (scene->cr, paper, 6, MALLETTE_CREAM);
  draw_heading (table, result, row);
  for (int place = 0; place < SKAT_PLAYERS; place++) {
    row.y += row.height;
    row.height = (paper.height - HEADING_HEIGHT - SKAT_HEIGHT) / SKAT_PLAYERS;
    draw_hand (table, result, mallette_skat_get_player (table->game, table->deal, place), row);
  }

  row.y += row.height;
  row.height = SKAT_HEIGHT;
  draw_pair (table, 0, _ ("Skat"), skat->open_found ? skat->open_found : skat->open_skat, row);
  if (skat->open_found)
    draw_pair (table, 1, _ ("Écart"), skat->open_skat, row);

  mallette_tricks_draw_pad (
    table, scene->tall ? MALLETTE_RECT (row.x + row.width - 41, row.y + 12, 41, 44)
                       : MALLETTE_RECT (402, 14, scene->width - 416, paper.height - 3));
}
