#include "common/tricks/scene.h"
#include "kit/mallette-view.h"
#include "no-tricks.h"
#include "tiles.h"

#define NIGHT_BLUE 0x0e1c3a

static void
notice (const TricksTable *table, TricksNotice *notice)
{
  const NoTricksAim *aim = &no_tricks_aims[table->deal->number];

  g_strlcpy (notice->title, _ (aim->title), sizeof notice->title);
  g_strlcpy (notice->detail, _ (aim->detail), sizeof notice->detail);
  if (aim->burden)
    notice->card = g_bit_nth_msf (aim->burden, -1);
}

static char *
label (const TricksTable *table, int number)
{
  return g_strdup (_ (no_tricks_aims[number].title));
}

/* A bubble would hide the layout, so a pass goes on the ribbon. */
static char *
quote (const TricksTable *table, int seat)
{
  return NULL;
}

static char *
role (const TricksTable *table, int seat)
{
  return table->deal->said[seat] && !table->is_reckoning ? g_strdup (_ ("Je passe")) : NULL;
}

/* A place of the layout that is still empty, and darker if its card can be laid now. */
static void
draw_gap (cairo_t *cr, int card, MalletteRect rect, gboolean fits)
{
  mallette_rounded (cr, rect, 4);
  mallette_set_colour (cr, NIGHT_BLUE, fits ? 0.9 : 0.25);
  cairo_fill_preserve (cr);
  mallette_stroke (cr, fits ? MALLETTE_GOLD : MALLETTE_CHALK, fits ? 0.8 : 0.2, 1);
  if (!fits)
    return;

  mallette_draw_text (cr, mallette_rect_at (rect, 0.5, 0.3),
                      MALLETTE_STYLE (15, MALLETTE_CHALK, .bold = TRUE), "%s",
                      mallette_rank_get_index (MALLETTE_CARD_RANK (card)));
  mallette_draw_suit (cr, MALLETTE_CARD_SUIT (card), mallette_rect_at (rect, 0.5, 0.7), 14,
                      MALLETTE_CHALK);
}

static void
draw_layout (const TricksTable *table)
{
  MalletteScene *scene = table->scene;
  MalletteCards laid = mallette_tricks_get_played (table->deal),
                fitting = no_tricks_get_fitting (table->deal);
  int n_places = mallette_cards_count (table->deal->pack) / MALLETTE_N_SUITS;
  double height = scene->tall ? 204 : scene->n_seats == 3 ? 276 : 226;
  double size = (height / MALLETTE_N_SUITS - 3) / MALLETTE_CARD_ASPECT;
  MalletteRect grid = mallette_rect_around (
    MALLETTE_POINT (table->centre.x, (scene->tall ? 360 : 346) - height / 2), n_places * (size + 4),
    height);

  for (int i = 0; i < MALLETTE_N_SUITS * n_places; i++) {
    int suit = i / n_places, place = i % n_places;
    int card = MALLETTE_CARD (no_tricks_row[MALLETTE_N_RANKS - n_places + place], suit);
    MallettePoint at = mallette_rect_centre (
      mallette_rect_cell (grid, n_places, MALLETTE_N_SUITS, place, suit));

    if (laid >> card & 1) {
      mallette_scene_card (scene, TRICKS_KEY_OWN, card, card, at, size, 0);
      mallette_scene_target (scene, MALLETTE_TARGET_CARD (card), mallette_card_rect (at, size),
                             MALLETTE_GLOW_NONE, "%s", mallette_card_get_name (card));
    } else {
      draw_gap (scene->cr, card, mallette_card_rect (at, size), fitting >> card & 1);
    }
  }
}

/* The eight deals as tiles, either side of the trick. Those that have been played are dim. */
static void
draw_progress (const TricksTable *table)
{
  MalletteScene *scene = table->scene;
  int per_side = NO_TRICKS_N_DEALS / 2, n_columns = scene->tall ? 1 : 2;
  double side = scene->tall ? 38 : 44;

  for (int number = 0; number < NO_TRICKS_N_DEALS; number++) {
    int n_rows = per_side / n_columns, place = number % per_side;
    MalletteRect rect = mallette_rect_cell (
      mallette_rect_around (number < per_side ? table->left : table->right, n_columns * side,
                            n_rows * side),
      n_columns, n_rows, place % n_columns, place / n_columns);

    if (number == table->deal->number) {
      mallette_rounded (scene->cr, mallette_rect_inset (rect, -1), 6);
      mallette_fill (scene->cr, MALLETTE_GOLD, 1);
    }
    mallette_scene_piece (
      scene, &(MallettePiece){ no_tricks_paint_tile, number, .at = mallette_rect_centre (rect),
                               .size = side - 6, .dim = number < table->deal->number ? 0.5 : 0 });
    mallette_scene_target (scene, TRICKS_TARGET_OWN + number, rect, MALLETTE_GLOW_NONE, "%d. %s",
                           number + 1, _ (no_tricks_aims[number].detail));
  }
}

static void
draw (const TricksTable *table)
{
  MalletteScene *scene = table->scene;

  if (table->is_reckoning)
    return;
  if (table->deal->number != NO_TRICKS_LAYOUT) {
    draw_progress (table);
    return;
  }

  if (!mallette_tricks_is_dealing (table->deal))
    draw_layout (table);
  if (mallette_scene_allows (scene, TRICKS_WORD (TRICKS_PASS)))
    mallette_scene_prompt (scene, _ ("Aucune de vos cartes ne se pose : vous passez."));
  else if (scene->n_moves > 0)
    mallette_scene_prompt (scene, _ ("Posez un valet, ou prolongez une rangée."));
  mallette_tricks_offer_word (table, TRICKS_PASS, mallette_rect_around (table->centre, 130, 44),
                              TRICKS_TOKEN_NO, _ ("Je passe"));
}

static MalletteCards
count (const TricksDeal *deal, int seat, char *label)
{
  const NoTricksAim *aim = &no_tricks_aims[deal->number];
  MalletteCards counted = aim->burden ? aim->burden : aim->last_only ? 0 : MALLETTE_WHOLE_PACK;

  for (int i = 0; i < deal->last.n_cards && aim->last_only; i++)
    counted |= MALLETTE_CARD_BIT (deal->last.cards[i]);
  if (deal->number == NO_TRICKS_LAYOUT)
    g_snprintf (label, TRICKS_LABEL_SIZE,
                g_dngettext (GETTEXT_PACKAGE, "%d carte", "%d cartes", deal->n_held[seat]),
                deal->n_held[seat]);

  return deal->won[seat] & counted;
}

static const TricksLook look = {
  &game_setting, .verdict = game_verdict, .notice = notice, .draw = draw, .quote = quote,
  .role = role,  .label = label,          .count = count,
};

TRICKS_DEFINE_VIEW (MalletteNoTricksView, look, mallette_tricks_refuse);
