#include "kit/mallette-view.h"
#include "tricks/common/game.h"
#include "tricks/common/table.h"

static const MalletteShape emblem[] = {
  { "M -36 -38 Q -16 -34 0 -46 Q 16 -34 36 -38 V 2 C 36 26 16 38 0 47 C -16 38 -36 26 -36 2 Z",
    MALLETTE_TINT, 0xb9862a, 4 },
  { NULL },
};

static void
notice (const TricksTable *table, TricksNotice *notice)
{
  g_strlcpy (notice->detail,
             table->deal->duty == TRICKS_FREE ? _ ("On n’est pas encore tenu de fournir")
                                              : _ ("Il faut maintenant fournir"),
             sizeof notice->detail);
}

/* The five honours, as a reminder. */
static void
draw (const TricksTable *table)
{
  for (int rank = MALLETTE_ACE; rank >= MALLETTE_TEN && !table->is_reckoning; rank--) {
    MallettePoint at = { table->right.x,
                         table->right.y + (MALLETTE_QUEEN - rank) * 0.56 * table->size };

    mallette_draw_picture (table->scene->cr, emblem, at, 0.52 * table->size, 0x123c3e);
    mallette_draw_text (table->scene->cr, at,
                        MALLETTE_STYLE (0.23 * table->size, MALLETTE_GOLD, .bold = TRUE), "%s",
                        mallette_rank_get_index (rank));
  }
}

static MalletteCards
count (const TricksDeal *deal, int seat, char *label)
{
  int n_honours = mallette_cards_count (deal->won[seat] & TRICKS_HONOURS);

  g_snprintf (label, TRICKS_LABEL_SIZE,
              g_dngettext (GETTEXT_PACKAGE, "%d honneur", "%d honneurs", n_honours), n_honours);

  return deal->won[seat] & TRICKS_HONOURS;
}

static const TricksLook look = { 0x1d6668,
                                 emblem,
                                 "11",
                                 .has_chips = TRUE,
                                 .has_stock = TRUE,
                                 .verdict = game_verdict,
                                 .notice = notice,
                                 .draw = draw,
                                 .count = count };

TRICKS_DEFINE_VIEW (MalletteElevenView, look, mallette_tricks_refuse);
