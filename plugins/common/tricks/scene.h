/* The trick-taking table. A game's view is a TricksLook, which says what it adds. */

#pragma once

#include "setting.h"
#include "tricks.h"

#define TRICKS_LABEL_SIZE 128

enum {
  TRICKS_TARGET_MIDDLE = 1,
  TRICKS_TARGET_NOTICE,
  TRICKS_TARGET_LAST_TRICK,
  TRICKS_TARGET_PAD,
  TRICKS_TARGET_EARLIER,
  TRICKS_TARGET_OVERLAY,
  TRICKS_TARGET_RECKONING,
  TRICKS_TARGET_STOCK,
  TRICKS_TARGET_SEAT = 0x10,  /* + a seat */
  TRICKS_TARGET_TRUMP = 0x20, /* + a suit */
  TRICKS_TARGET_WORD = 0x30,  /* + a verb */
  TRICKS_TARGET_OWN = 0x100,  /* a game's own */
};

#define TRICKS_TARGET_CARD(rank, suit)                                                             \
  MALLETTE_TARGET_CARD (MALLETTE_CARD (MALLETTE_##rank, MALLETTE_##suit))

/* The marks say what lies open on top of the table: the last trick, or a page of the pad, counted
 * back from the latest. A game's own marks come above these. */
#define TRICKS_MARKS_OPEN 0xf
#define TRICKS_OPEN_LAST_TRICK 0xf

/* Groups of cards and of chips. */
enum {
  TRICKS_KEY_TRICK = 1,
  TRICKS_KEY_STOCK,
  TRICKS_KEY_TURNED,
  TRICKS_KEY_DISCARDS,
  TRICKS_KEY_OWN,
  TRICKS_KEY_HAND = 0x10, /* + a seat, here and below */
  TRICKS_KEY_HEAP = 0x20,
  TRICKS_KEY_CHIPS = 0x30,
  TRICKS_KEY_COUNTED = 0x40,
};

#define TRICKS_TOKEN_YES 0xf6d77a
#define TRICKS_TOKEN_NO 0x4a4540

typedef struct _TricksLook TricksLook;

typedef struct
{
  MalletteScene *scene;
  const TricksLook *look;
  const Tricks *game;
  const TricksDeal *deal; /* the one on the table: the previous one until the next is under way */
  const Trick *trick;     /* the one on the table, which may be a finished one */
  gboolean is_gathering;  /* a finished trick is still on the table */
  gboolean is_reckoning;

  MallettePoint centre;
  MallettePoint left, right; /* room for something either side of the trick */
  MalletteRect tray;         /* room for tokens */
  MalletteRect sheet;        /* room for the reckoning */
  double size;               /* of a card of the trick */
  double room;               /* the width of that either side */
} TricksTable;

/* What the board in the corner says. It comes filled with the trumps. */
typedef struct
{
  char title[TRICKS_LABEL_SIZE];
  char detail[TRICKS_LABEL_SIZE];
  int card; /* shown in place of the trump suit, or TRICKS_NONE */
} TricksNotice;

struct _TricksLook
{
  const TricksSetting *setting;
  gboolean has_chips;
  gboolean has_stock;
  gboolean is_lowest_best;
  TricksVerdictFunc verdict;

  /* All that follows is optional. */
  void (*notice) (const TricksTable *table, TricksNotice *notice);
  /* Props and tokens, under the trick and the hands. */
  void (*draw) (const TricksTable *table);
  /* In place of the usual one, and of the seats. */
  void (*draw_reckoning) (const TricksTable *table);
  /* The viewer's cards that stand half out of the fan. */
  MalletteCards (*raise) (const TricksTable *table);
  /* The word in a seat's bubble, or NULL. */
  char *(*quote) (const TricksTable *table, int seat);
  /* A word on a ribbon by the seat, or NULL. */
  char *(*role) (const TricksTable *table, int seat);
  /* The label of a deal's line on the pad, or NULL. */
  char *(*label) (const TricksTable *table, int number);
  /* The cards that the reckoning lays out for a seat, and what it says of them. */
  MalletteCards (*count) (const TricksDeal *deal, int seat, char *label);
};

/* scene.c */

void mallette_tricks_draw_board (MalletteScene *scene, const TricksLook *look);
void mallette_tricks_draw (MalletteScene *scene, const TricksLook *look);
const char *mallette_tricks_refuse (MalletteScene *scene, int from, int to);

/* The total of @seat before the deal on the table. */
int mallette_tricks_get_count (const TricksTable *table, int seat);

/* props.c */

/* On a panel that the board has. */
void mallette_tricks_draw_notice (const TricksTable *table, MalletteRect rect);
/* The switch for the last trick, if the aid is on; and the trick, if the switch is. */
void mallette_tricks_draw_reminder (const TricksTable *table, MalletteRect rect);
void mallette_tricks_draw_last_trick (const TricksTable *table);
/* The stock and the discards, the trumps to choose from, the end of an exchange. */
void mallette_tricks_draw_props (const TricksTable *table);
/* A blank token, for a picture; dull unless @is_live. The caller declares its target. */
void mallette_tricks_draw_tile (cairo_t *cr, MalletteRect rect, gboolean is_live);
/* A token for a move that is a word, if it is allowed. */
void mallette_tricks_offer_word (const TricksTable *table,
                                 int verb,
                                 MalletteRect rect,
                                 guint32 colour,
                                 const char *label);
/* The place of token number @index of @count in a row, @down the tray from 0 to 1. */
MalletteRect mallette_tricks_place_token (const TricksTable *table,
                                          int index,
                                          int count,
                                          double down,
                                          double height);
/* Cards side by side from the left of @rect, as high as it is. */
void mallette_tricks_spread (const TricksTable *table,
                             guint key,
                             MalletteCards cards,
                             MalletteRect rect);

/* pad.c */

/* The paper of the pad in the corner; for draw_board(). */
void
mallette_tricks_draw_blank_pad (MalletteScene *scene, const TricksLook *look, MalletteRect rect);
/* The latest lines, or a mere picture of the pad if @rect is small. A click opens it. */
void mallette_tricks_draw_pad (const TricksTable *table, MalletteRect rect);
void mallette_tricks_draw_open_pad (const TricksTable *table);
void mallette_tricks_draw_reckoning (const TricksTable *table);
char *mallette_tricks_get_verdict (const TricksTable *table);

/* Defines the view @TypeName for a TricksLook. */
/* clang-format off */
#define TRICKS_DEFINE_VIEW(TypeName, look, refuse)                                            \
  static void view_draw_board (MalletteScene *scene) { mallette_tricks_draw_board (scene, &(look)); } \
  static void view_draw (MalletteScene *scene) { mallette_tricks_draw (scene, &(look)); }     \
  MALLETTE_DEFINE_VIEW (TypeName, game_view, .draw_board = view_draw_board, .draw = view_draw, \
                        .refusal = (refuse), .wide = { 740, 514 }, .tall = { 360, 520 },      \
                        .draws_seats = TRUE, .buttonless = TRUE)
/* clang-format on */
