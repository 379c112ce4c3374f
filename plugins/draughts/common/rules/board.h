/* What the nine games on the draughts board share: squares, positions, moves and results.
 *
 * A set of squares is a bitboard. The dark square at (file, rank) is bit (11 × rank + file) / 2,
 * which leaves an unused bit between two pairs of ranks: a step in any direction is then a shift by
 * a fixed amount, and a step off the board never lands on a square. The 8 × 8 boards are parts of
 * the 10 × 10 one.
 */

#pragma once

#include "core/mallette-plugin.h"

#define DRAUGHTS_N_BITS 55
#define DRAUGHTS_MAX_MOVES 256
#define DRAUGHTS_MAX_JUMPS 20
#define DRAUGHTS_BIT(square) (G_GUINT64_CONSTANT (1) << (square))

/* Directions, as shifts. Their opposites are their negatives. */
enum {
  DRAUGHTS_RIGHT = 1,
  DRAUGHTS_UP_LEFT = 5,
  DRAUGHTS_UP_RIGHT = 6,
  DRAUGHTS_UP = 11,
};

/* A move holds the pieces that it jumps and takes (bits 0 to 48, since none is ever taken on the
 * tenth rank), its first and last squares, and its kind. */
typedef enum {
  DRAUGHTS_TRAVEL,
  DRAUGHTS_PASS,
  DRAUGHTS_PLACE,
  DRAUGHTS_HUFF,
  DRAUGHTS_REDO,
  DRAUGHTS_ACCEPT,
} DraughtsKind;

/* clang-format off */
#define DRAUGHTS_MOVE(from, to)     ((MalletteMove) (from) << 49 | (MalletteMove) (to) << 55)
#define DRAUGHTS_WORD(kind, square) ((MalletteMove) (kind) << 61 | DRAUGHTS_MOVE (square, square))
#define DRAUGHTS_TAKEN(move)        ((move) & (DRAUGHTS_BIT (49) - 1))
#define DRAUGHTS_FROM(move)         ((int) ((move) >> 49 & 63))
#define DRAUGHTS_TO(move)           ((int) ((move) >> 55 & 63))
#define DRAUGHTS_KIND(move)         ((DraughtsKind) ((move) >> 61))
/* clang-format on */

typedef enum {
  DRAUGHTS_FREE_CHOICE,
  DRAUGHTS_MOST_PIECES,
  DRAUGHTS_MOST_THEN_KINGS, /* the four tests of the Italian federation */
} DraughtsPriority;

/* How a game differs from the classic one, for which every member is 0. */
typedef struct
{
  guint8 large; /* 10 × 10 */
  guint8 a1_is_light;
  guint8 numbered; /* people call the squares by number */
  guint8 black_starts;
  guint8 first_seat_on_top;
  guint8 men_jump_back;
  guint8 men_spare_kings;
  guint8 short_kings;
  guint8 straight_kings; /* they also fly along ranks and files */
  guint8 priority;       /* a DraughtsPriority */
  guint8 giveaway;
  guint8 huffing;
  guint8 slow_draws;     /* forty quiet moves each, not twenty-five */
  guint8 ending_draws;   /* a lone king need only hold out for a few moves */
  guint8 diagonal_draws; /* and for fewer on the long diagonal */
  guint8 no_kings;
  guint8 men_step_back;
  guint8 keeps_men; /* nothing is ever taken */
} DraughtsVariant;

typedef struct
{
  DraughtsVariant variant;
  guint64 squares;
  guint64 far_rank[2]; /* where each seat's men are crowned */
  int size;
  int n_men; /* of a full side */
} DraughtsBoard;

typedef struct
{
  guint64 pieces[2];
  guint64 kings;
  int mover;
  int quiet; /* plies since the last one that made progress */
} DraughtsPosition;

typedef enum {
  DRAUGHTS_PLAYING,
  DRAUGHTS_NO_PIECES,
  DRAUGHTS_BLOCKED,
  DRAUGHTS_REPEATED,
  DRAUGHTS_TOO_QUIET,
  DRAUGHTS_HELD_OUT,
  DRAUGHTS_ARRIVED,
} DraughtsEnd;

/* The state of every game starts with this. */
typedef struct
{
  DraughtsBoard board;
  DraughtsPosition position;
  DraughtsEnd end;
  int winner; /* once it has ended; MALLETTE_NOBODY for a draw */
} DraughtsTable;

/* The squares on which a piece stands in the course of a move. */
typedef struct
{
  int n_legs;
  guint8 squares[DRAUGHTS_MAX_JUMPS + 1];
  guint8 victims[DRAUGHTS_MAX_JUMPS];
  guint64 taken;
} DraughtsRoute;

typedef struct
{
  char text[8];
} DraughtsName;

static inline guint64
draughts_shift (guint64 squares, int direction)
{
  return squares << (direction & 63) | squares >> (-direction & 63);
}

/* The squares diagonally next to @squares, and some bits off the board. */
static inline guint64
draughts_around (guint64 squares)
{
  return squares << DRAUGHTS_UP_LEFT | squares << DRAUGHTS_UP_RIGHT | squares >> DRAUGHTS_UP_LEFT |
         squares >> DRAUGHTS_UP_RIGHT;
}

/* Only those above them, or below if @down. */
static inline guint64
draughts_forward (guint64 squares, gboolean down)
{
  return down ? squares >> DRAUGHTS_UP_LEFT | squares >> DRAUGHTS_UP_RIGHT
              : squares << DRAUGHTS_UP_LEFT | squares << DRAUGHTS_UP_RIGHT;
}

static inline int
draughts_count (guint64 squares)
{
  return __builtin_popcountll (squares);
}

static inline guint64
draughts_empty (const DraughtsBoard *board, const DraughtsPosition *position)
{
  return board->squares & ~(position->pieces[0] | position->pieces[1]);
}

static inline int
draughts_rank (int square)
{
  return 2 * square / 11;
}

static inline int
draughts_file (const DraughtsBoard *board, int square)
{
  return 2 * square % 11 - board->variant.a1_is_light;
}

static inline gboolean
draughts_is_black (const DraughtsBoard *board, int seat)
{
  return seat != board->variant.black_starts;
}

/* Identifies the pieces and the seat to move. */
static inline guint64
draughts_hash (const DraughtsPosition *position)
{
  return mallette_mix (position->pieces[0] + DRAUGHTS_BIT (62 + position->mover)) ^
         mallette_mix (mallette_mix (position->pieces[1]) + position->kings);
}

/* Adds a move in @direction to each of the squares @ends, and returns the new count. */
static inline int
draughts_add_steps (MalletteMove *moves, int count, guint64 ends, int direction)
{
  for (; ends; ends &= ends - 1)
    moves[count++] = DRAUGHTS_MOVE (__builtin_ctzll (ends) - direction, __builtin_ctzll (ends));

  return count;
}

/* Lists the mover's steps along the two upward diagonals, or along all four. */
static inline int
draughts_list_steps (const DraughtsBoard *board,
                     const DraughtsPosition *position,
                     int n_directions,
                     MalletteMove *moves)
{
  static const int directions[] = { DRAUGHTS_UP_LEFT, DRAUGHTS_UP_RIGHT, -DRAUGHTS_UP_LEFT,
                                    -DRAUGHTS_UP_RIGHT };
  guint64 men = position->pieces[position->mover], empty = draughts_empty (board, position);
  int count = 0;

  for (int i = 0; i < n_directions; i++)
    count = draughts_add_steps (moves, count, draughts_shift (men, directions[i]) & empty,
                                directions[i]);

  return count;
}

/* Carries the mover's man, and hands the turn over. */
static inline void
draughts_carry (DraughtsPosition *position, MalletteMove move)
{
  if (DRAUGHTS_KIND (move) == DRAUGHTS_TRAVEL)
    position->pieces[position->mover] ^= DRAUGHTS_BIT (DRAUGHTS_FROM (move)) ^
                                         DRAUGHTS_BIT (DRAUGHTS_TO (move));
  position->mover = !position->mover;
}

/* Sets the board up, with the usual ranks of men. */
void mallette_draughts_lay_out (DraughtsTable *self, const DraughtsVariant *variant);

/* The square at a place, with a number or with a name ("c3", "32"); -1 if it is not a dark one. */
int mallette_draughts_square_at (const DraughtsBoard *board, int file, int rank);
int mallette_draughts_square_numbered (const DraughtsBoard *board, int number);
int mallette_draughts_read_square (const DraughtsBoard *board, const char *text, const char **end);

int mallette_draughts_number (const DraughtsBoard *board, int square);
/* The name of a square in move words, and the one that people use. */
DraughtsName mallette_draughts_word (const DraughtsBoard *board, int square);
DraughtsName mallette_draughts_name (const DraughtsBoard *board, int square);

/* Orders routes of one length as their words are ordered. */
int mallette_draughts_compare_routes (const DraughtsRoute *one, const DraughtsRoute *other);
/* Writes the word of @route into @text, of MALLETTE_MOVE_TEXT_SIZE bytes. */
void
mallette_draughts_write_route (const DraughtsBoard *board, const DraughtsRoute *route, char *text);

void mallette_draughts_finish (DraughtsTable *self, DraughtsEnd end, int winner);
/* Ends the game in favour of the higher of two counts. */
void
mallette_draughts_finish_on_count (DraughtsTable *self, DraughtsEnd end, int first, int second);

/* Reads a PDN FEN into the table's position. It does not test for the end of the game. */
gboolean mallette_draughts_read_fen (DraughtsTable *self, const char *text, GError **error);

/* Hooks for any state that starts with a DraughtsTable. */
int mallette_draughts_actor (gconstpointer state);
int mallette_draughts_score (gconstpointer state, int seat);
void mallette_draughts_write_step (gconstpointer state, MalletteMove move, char *text);
char *mallette_draughts_notate_step (gconstpointer state, MalletteMove move);
char *mallette_draughts_count_pieces (gconstpointer state, int seat);
char *mallette_draughts_sketch (gconstpointer state);
char *mallette_draughts_write_fen (gconstpointer state);
guint64 mallette_draughts_hash (gconstpointer state);

#define DRAUGHTS_TABLE_HOOKS                                                                       \
  .actor = mallette_draughts_actor, .score = mallette_draughts_score,                              \
  .sketch = mallette_draughts_sketch, .write_position = mallette_draughts_write_fen,               \
  .hash = mallette_draughts_hash

/* The refusals that hold in every game: not one's own piece, a piece with no move (asked as a move
 * to its own square), an occupied square. Else NULL. */
const char *mallette_draughts_refuse_squares (const DraughtsTable *self, MalletteMove move);
/* Why the seat to move has no move, as a sentence. */
char *mallette_draughts_explain_no_move (const DraughtsTable *self, const char *name);
