#include "kit/mallette-view.h"
#include "tricks/common/game.h"
#include "tricks/common/table.h"

static const MalletteShape emblem[] = {
  { "M -22 -30 H -40 C -40 -8 -30 0 -16 2 M 22 -30 H 40 C 40 -8 30 0 16 2", 0, 0xb9862a, 5 },
  { "M -26 -40 H 26 C 26 -8 18 8 5 13 V 26 H 14 V 32 H -14 V 26 H -5 V 13 C -18 8 -26 -8 -26 -40 Z",
    MALLETTE_GOLD, 0x8a5f14, 2 },
  { "M -17 -33 C -16 -16 -13 -6 -7 1", 0, 0xffffff, 3, 0.7 },
  { "R -22 32 44 10 2", MALLETTE_TINT },
  { NULL },
};

static void
notice (const TricksTable *table, TricksNotice *notice)
{
  int left = MALLETTE_N_CARDS / table->game->n_seats - table->deal->n_gathered +
             table->is_gathering;

  if (left > 1)
    g_snprintf (notice->title, sizeof notice->title,
                g_dngettext (GETTEXT_PACKAGE, "Encore %d pli", "Encore %d plis", left), left);
  else
    g_strlcpy (notice->title, _ ("Le dernier !"), sizeof notice->title);
  g_snprintf (notice->detail, sizeof notice->detail,
              g_dngettext (GETTEXT_PACKAGE, "Sans atout. Il faut %d jeton.",
                           "Sans atout. Il faut %d jetons.", table->game->target),
              table->game->target);
}

/* The unusual order of the ranks, as a ladder: highest at the top left. */
static void
draw (const TricksTable *table)
{
  cairo_t *cr = table->scene->cr;

  for (int rank = 0; rank < MALLETTE_N_RANKS && !table->is_reckoning; rank++) {
    int rung = MALLETTE_N_RANKS - table->deal->power[rank];
    double height = 0.37 * table->size;
    MallettePoint at = { table->left.x,
                         table->left.y + (rung - (table->scene->tall ? 4.7 : 3.5)) * height };
    guint32 colour = mallette_blend (MALLETTE_GOLD, 0xd8cfe6, rung / 7.0);

    mallette_rounded (cr, mallette_rect_around (at, (0.92 - 0.06 * rung) * table->size, height - 3),
                      4);
    mallette_fill_lit (cr, colour);
    mallette_stroke (cr, mallette_shade (colour, -0.5), 0.7, 0.8);
    mallette_draw_text (cr, at, MALLETTE_STYLE (0.62 * height, .bold = TRUE), "%s",
                        mallette_rank_get_index (rank));
  }

  if (!table->is_reckoning)
    mallette_draw_picture (cr, emblem, table->right, 1.05 * table->size, 0x2a1a3c);
}

static MalletteCards
count (const TricksDeal *deal, int seat, char *label)
{
  MalletteCards last = 0;

  for (int i = 0; i < deal->last.n_cards; i++)
    last |= MALLETTE_CARD_BIT (deal->last.cards[i]);

  return deal->played[seat] & last;
}

static const TricksLook look = { 0x523a78,          emblem,
                                 .has_chips = TRUE, .verdict = game_verdict,
                                 .notice = notice,  .draw = draw,
                                 .count = count };

TRICKS_DEFINE_VIEW (MalletteLastTrickView, look, mallette_tricks_refuse);
