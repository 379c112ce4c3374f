/* What the family's tables are laid with. The state of a scene starts with a MalletteCardsTable. */

#pragma once

#include "deal.h"
#include "mat.h"

G_BEGIN_DECLS

/* Groups of cards, which are also the targets of the heaps. A game's own start at the last. */
enum {
  MALLETTE_CARDS_STOCK = 1,
  MALLETTE_CARDS_PILE,
  MALLETTE_CARDS_POT,
  MALLETTE_CARDS_FIRST_SEAT,
  MALLETTE_CARDS_OWN = MALLETTE_CARDS_FIRST_SEAT + MALLETTE_MAX_SEATS
};

#define MALLETTE_CARDS_TOKEN_COLOUR MALLETTE_YELLOW

/* The width of a card in the middle of the table, and a point there, in such widths from the
 * centre. */
double mallette_cards_get_size (MalletteScene *scene);
MallettePoint mallette_cards_locate (MalletteScene *scene, double across, double down);

/* Whether the plate of @seat has room for no more than a figure beside the name. */
gboolean mallette_cards_is_cramped (MalletteScene *scene, int seat);

/* For draw_board(): on the wide canvas, a card that sums the game up. */
void mallette_cards_draw_memo (MalletteScene *scene, const char *title, const char *memo);

/* One seat, with @detail on its plate. Cards that the viewer knows to be in another hand show with
 * the aid, and once a deal is over. */
void mallette_cards_draw_seat (MalletteScene *scene,
                               int seat,
                               MalletteCards playable,
                               const char *detail);
/* Every seat, with its cards counted. */
void mallette_cards_draw_seats (MalletteScene *scene, MalletteCards playable);
void mallette_cards_draw_stock (MalletteScene *scene, MallettePoint at, double size);
/* The look of @card at @depth under the top of a heap, where shadows would add up to black. */
static inline guint
mallette_cards_get_buried_look (int card, int depth)
{
  return card | (depth > 2 ? MALLETTE_CARD_NO_SHADOW : 0);
}
/* Cards thrown one on another, the last on top. */
void
mallette_cards_draw_pile (MalletteScene *scene, const guint8 *cards, int count, MallettePoint at);
/* A bowl's worth of tokens, with their number. */
void mallette_cards_draw_pot (MalletteScene *scene, int count, MallettePoint at, double radius);
/* What @seat says, in a bubble. */
void mallette_cards_draw_call (MalletteScene *scene, int seat, const char *text);
/* The score pad in its corner of the wide canvas, and what a deal that has just ended gave to each
 * seat. */
void mallette_cards_draw_scores (MalletteScene *scene);

/* The pad alone: its paper, for draw_board(), and what is written on it. */
void mallette_cards_print_pad (MalletteScene *scene);
void mallette_cards_draw_pad (MalletteScene *scene, const char *title);
/* A gain or a loss, on a green or a red tag by the plate of @seat. */
void mallette_cards_draw_gain (MalletteScene *scene, int seat, int gain);
/* @count tokens that slide across during a part of the step's animation. */
void mallette_cards_draw_payment (MalletteScene *scene,
                                  MallettePoint from,
                                  MallettePoint to,
                                  int count,
                                  double start,
                                  double end);
/* A cash box, which marks the banker. */
void mallette_cards_paint_bank (cairo_t *cr, guint look);

/* A table with three cards in the middle, the stock and a bowl. */
typedef struct
{
  MallettePoint cards[3];
  double size;
  MallettePoint stock, pot;
  double radius; /* of the pot; the stock is 1.3 times as wide */
} MalletteCardsSpread;

MalletteCardsSpread mallette_cards_get_spread (MalletteScene *scene);

/* The cards among the moves on offer. */
MalletteCards mallette_cards_get_playable (MalletteScene *scene);
/* Offers each of them by a click, or by a drag to @heap. */
void mallette_cards_offer_cards (MalletteScene *scene, int heap);
/* Hurries a deal, and stays on its end. */
void mallette_cards_set_pace (MalletteScene *scene);
/* For MalletteViewInfo: why a card of the hand cannot be played. */
const char *mallette_cards_refuse_card (MalletteScene *scene, int from, int to);

G_END_DECLS
