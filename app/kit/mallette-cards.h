/* The pack of 32 on the table: cards, heaps, hands, and the seats round them.
 *
 * Every card is a piece, hidden ones too, so a card flies from wherever one has gone, and turns
 * over on the way. Give each heap and hand a key of its own, below 256. A size is a card's width.
 */

#pragma once

#include "core/mallette-pack.h"
#include "mallette-scene.h"

MALLETTE_BEGIN_EXPORTS

#define MALLETTE_CARD_ASPECT 1.45

/* The target of a face-up card in a hand. */
#define MALLETTE_TARGET_CARD(card) (MALLETTE_TARGET_KIT + 0x100 + (card))

/* A style bit of a card's look, for one that lies squarely on another. */
#define MALLETTE_CARD_NO_SHADOW (1u << 16)

/* Its look is a card, or MALLETTE_CARD_BACK. */
void mallette_paint_card (cairo_t *cr, guint look);

void
mallette_draw_suit (cairo_t *cr, MalletteSuit suit, MallettePoint centre, double size, guint32 ink);
/* The suit's colour on a card, which depends on the pack that the person has chosen. */
guint32 mallette_suit_get_rgb (MalletteSuit suit);

MalletteRect mallette_card_rect (MallettePoint centre, double size);

/* The outline of a place for cards, printed on the felt. */
void mallette_draw_card_place (cairo_t *cr, MallettePoint centre, double size);

/* One card, which is number @index of the group @key. */
void mallette_scene_card (MalletteScene *scene,
                          guint key,
                          int index,
                          int card,
                          MallettePoint at,
                          double size,
                          double angle);

/* A squared-up heap of @count cards, face down. */
void mallette_scene_heap (MalletteScene *scene,
                          guint key,
                          int count,
                          MallettePoint at,
                          double size,
                          double angle);

typedef struct
{
  guint key;
  MallettePoint at; /* the middle card's centre */
  double size;
  double width; /* the most room that the fan may take */

  MalletteCards cards; /* face up */
  int n_hidden;        /* face down */
  /* All 32 cards from left to right; by suit, in alternating colours, if NULL. */
  const guint8 *order;

  /* With @targets each face-up card is one. While scene->moves is not empty, those of @playable
   * stand out and the others are dimmed. */
  gboolean targets;
  MalletteCards playable;
  MalletteCards raised; /* drawn half out of the fan */
} MalletteHand;

void mallette_scene_hand (MalletteScene *scene, const MalletteHand *hand);

/* The room of @seat at a table of the usual canvases: the viewer's along the bottom, the others
 * clockwise round the top. */
MalletteRect mallette_scene_get_seat_area (MalletteScene *scene, int seat);
/* What the seats leave free in the middle. */
MalletteRect mallette_scene_get_table_area (MalletteScene *scene);

/* For draw_board(): a mat of felt with a printed border, which covers the canvas, and a medallion
 * in the table area. It looks best on MALLETTE_TABLE_WOOD. */
void mallette_scene_card_mat (MalletteScene *scene, guint32 felt);
/* The same without the medallion, for a game that lays out the middle itself. */
void mallette_scene_plain_mat (MalletteScene *scene, guint32 felt);

/* Fills the room of @seat with its plate and its hand, of which only the cards need be given; a
 * width, if there is one, narrows the fan.
 * Hands use the keys 240 and up. @detail is as for mallette_scene_plate(). */
void
mallette_scene_seat (MalletteScene *scene, int seat, const MalletteHand *hand, const char *detail);

MALLETTE_END_EXPORTS
