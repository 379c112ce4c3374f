#include "kit/mallette-view.h"
#include "no-tricks.h"
#include "tricks/common/table.h"

static const MalletteShape emblem[] = {
  { "R -26 -28 34 50 4", 0xffffff, MALLETTE_INK, 2 },
  { "R -8 -22 34 50 4", MALLETTE_TINT, MALLETTE_INK, 2 },
  { "O 0 0 43 M -30 30 L 30 -30", 0, MALLETTE_CRIMSON, 10 },
  { NULL },
};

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

static const char *
role (const TricksTable *table, int seat)
{
  return table->deal->said[seat] && !table->is_reckoning ? _ ("Je passe") : NULL;
}

static void
draw_layout (const TricksTable *table)
{
  MalletteScene *scene = table->scene;
  MalletteCards laid = mallette_tricks_get_played (table->deal),
                fitting = no_tricks_get_fitting (table->deal);
  double size = scene->tall           ? 38
                : scene->n_seats == 3 ? 46
                                      : 40,
         stride = scene->tall           ? 44
                  : scene->n_seats == 3 ? 64
                                        : 51;
  double top = scene->tall ? 186 : scene->n_seats == 3 ? 108 : 152;

  for (int suit = 0; suit < MALLETTE_N_SUITS; suit++) {
    for (int place = 0; place < MALLETTE_N_RANKS; place++) {
      int card = MALLETTE_CARD (no_tricks_row[place], suit);
      MallettePoint at = { table->centre.x +
                             (place - (scene->n_seats == 3 ? 4.5 : 3.5)) * (size + 3),
                           top + suit * stride };

      if (laid >> card & 1) {
        mallette_scene_card (scene, TRICKS_KEY_OWN, card, card, at, size, 0);
        mallette_scene_target (scene, MALLETTE_TARGET_CARD (card), mallette_card_rect (at, size),
                               MALLETTE_GLOW_NONE, "%s", mallette_card_get_name (card));
      } else if (fitting >> card & 1) {
        MalletteRect rect = mallette_rect_around (at, size - 2,
                                                  MIN (stride - 4, size * MALLETTE_CARD_ASPECT));

        mallette_rounded (scene->cr, rect, 5);
        mallette_fill (scene->cr, 0, 0.3);
        mallette_draw_text (scene->cr, mallette_rect_at (rect, 0.5, 0.3),
                            MALLETTE_STYLE (13, MALLETTE_CHALK, 0.7, .bold = TRUE), "%s",
                            mallette_rank_get_index (no_tricks_row[place]));
        mallette_draw_suit (scene->cr, suit, mallette_rect_at (rect, 0.5, 0.7), 12, 0xb9c2cf);
      }
    }
  }
}

/* The eight deals as beads, either side of the trick. */
static void
draw_progress (const TricksTable *table)
{
  cairo_t *cr = table->scene->cr;

  for (int number = 0; number < NO_TRICKS_N_DEALS; number++) {
    MallettePoint at = number < 4 ? table->left : table->right;
    gboolean is_current = number == table->deal->number;

    at.y += (number % 4 - 1.5) * 0.58 * table->size;
    mallette_circle (cr, at, (is_current ? 0.26 : 0.21) * table->size);
    mallette_fill_lit (cr, is_current                     ? MALLETTE_GOLD
                           : number < table->deal->number ? 0x1b2c42
                                                          : 0x4d7098);
    mallette_stroke (cr, MALLETTE_GOLD, 0.6, 1);
    mallette_draw_text (
      cr, at,
      MALLETTE_STYLE (0.24 * table->size, is_current ? MALLETTE_INK : MALLETTE_CHALK, .bold = TRUE),
      "%d", number + 1);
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

static const TricksLook look = { 0x2b527c,         emblem,         .verdict = game_verdict,
                                 .notice = notice, .draw = draw,   .quote = quote,
                                 .role = role,     .label = label, .count = count };

TRICKS_DEFINE_VIEW (MalletteNoTricksView, look, mallette_tricks_refuse);
