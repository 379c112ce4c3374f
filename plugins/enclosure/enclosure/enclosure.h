#pragma once

#include "core/mallette-plugin.h"

#define ENCLOSURE_SIDE 6
#define ENCLOSURE_N_SQUARES (ENCLOSURE_SIDE * ENCLOSURE_SIDE)
#define ENCLOSURE_N_KINDS 9
#define ENCLOSURE_N_INNER_SPOTS 25
#define ENCLOSURE_N_SPOTS 37 /* the inner ones, then those of the rows, then of the columns */
#define ENCLOSURE_MAX_SEATS 6
#define ENCLOSURE_MAX_COPIES 5

/* A move is a verb, a kind of tile, and a square, a copy or a seat. */
typedef enum {
  ENCLOSURE_DRAW,
  ENCLOSURE_LAY,
  ENCLOSURE_DONE,
  ENCLOSURE_BUY,
  ENCLOSURE_PASS,
  ENCLOSURE_KNOCK,
  ENCLOSURE_NONE,
} EnclosureVerb;

#define ENCLOSURE_MOVE(verb, kind, object) ((MalletteMove) ((verb) << 16 | (kind) << 8 | (object)))
#define ENCLOSURE_WORD(verb) ENCLOSURE_MOVE (verb, 0, 0)
#define ENCLOSURE_VERB(move) ((EnclosureVerb) ((move) >> 16))
#define ENCLOSURE_KIND(move) ((int) ((move) >> 8 & 0xff))
#define ENCLOSURE_OBJECT(move) ((int) ((move) &0xff))

typedef enum {
  ENCLOSURE_DRAWING,
  ENCLOSURE_OPENING, /* the first tile, laid anywhere */
  ENCLOSURE_CHOOSING,
  ENCLOSURE_GOING_ON,  /* after a tile */
  ENCLOSURE_DISPUTED,  /* after a pass */
  ENCLOSURE_PUNISHING, /* the knocker lays one of the passer's tiles */
  ENCLOSURE_OVER,
} EnclosurePhase;

/* The sides of a tile, clockwise from the top. */
enum {
  ENCLOSURE_TOP,
  ENCLOSURE_RIGHT,
  ENCLOSURE_BOTTOM,
  ENCLOSURE_LEFT,
  ENCLOSURE_N_SIDES,
};

typedef struct
{
  guint64 pile;                    /* a bit for each copy of each kind */
  guint64 laid;                    /* a bit for each square, from a1 along the rows */
  guint64 fits[ENCLOSURE_N_KINDS]; /* the squares where no neighbour contradicts a kind */
  guint8 kinds[ENCLOSURE_N_SQUARES];
  guint8 stocks[ENCLOSURE_MAX_SEATS][ENCLOSURE_N_KINDS];
  guint8 pawns[ENCLOSURE_MAX_SEATS];
  guint8 bank;
  guint8 n_seats;
  guint8 mover; /* whose turn it is, and whose stock is in play */
  guint8 knocker;
  guint8 phase; /* an EnclosurePhase */
  guint8 idle;
} Enclosure;

extern const guint8 enclosure_numbers[ENCLOSURE_N_KINDS][ENCLOSURE_N_SIDES];
extern const MalletteRules enclosure_rules;
extern const MalletteHelpBlock enclosure_help[];
extern const MalletteLesson enclosure_lesson;

/* The squares that a spot belongs to. */
guint64 enclosure_spot_squares (int spot);
/* How many spots of @square lack just @missing tiles once it is filled; with 0, the pawns won. */
int enclosure_count_spots (guint64 laid, int square, int missing);
/* The empty squares beside a tile. */
guint64 enclosure_frontier (const Enclosure *self);
gboolean enclosure_can_lay (const Enclosure *self);

MalletteMove enclosure_instinct (gconstpointer state,
                                 const MalletteMove *moves,
                                 int n_moves,
                                 MalletteRandom *random);

char *enclosure_describe (const MalletteTelling *telling);
char *enclosure_explain_result (gconstpointer state, const char *const *names);
char *enclosure_standing (gconstpointer state, int seat);
const char *enclosure_refusal (gconstpointer state, MalletteMove move);
char *enclosure_reason (gconstpointer state, MalletteMove move);
char *enclosure_sketch (gconstpointer state);
char *enclosure_name_tile (int kind);

/* The view's targets. */
#define ENCLOSURE_TARGET_SQUARE(square) (1 + (square))
#define ENCLOSURE_TARGET_TILE(kind) (40 + (kind))
#define ENCLOSURE_TARGET_BANK 50
#define ENCLOSURE_TARGET_KNOCKER 51
#define ENCLOSURE_TARGET_PAWNS(seat) (60 + (seat))
#define ENCLOSURE_TARGET_KNOCK(seat) (70 + (seat))

GType enclosure_view_get_type (void);
