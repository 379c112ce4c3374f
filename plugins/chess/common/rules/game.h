/* A game on the chessboard: the position, what ends the game, and the hooks that all four share.
 * A game's own rules.c only states its laws. */

#pragma once

#include <glib/gi18n-lib.h>

#include "board.h"
#include "core/mallette-error.h"
#include "core/mallette-format.h"

G_BEGIN_DECLS

#define CHESS_START "rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq - 0 1"
#define CHESS_LONGEST_CLOCK 150

/* The material with which a game is drawn at once. */
typedef enum {
  CHESS_DEAD_NEVER,
  CHESS_DEAD_NO_MATE,
  CHESS_DEAD_OPPOSITE_BISHOPS,
  CHESS_DEAD_BARE_WHITE_KING,
} ChessDeadMaterial;

typedef struct
{
  guint16 moves;     /* ChessLaw */
  guint16 max_plies; /* 0 for no limit */
  guint8 dead;       /* ChessDeadMaterial */
  guint8 fivefold;   /* only FIDE's automatic draws: 5 repetitions and 75 moves, not 3 and 50 */
  guint8 maharajah;  /* the kind of Black's only piece, or CHESS_NONE for a whole army */
  guint8 unused;
} ChessLaws;

/* The laws of PGN files and UCI sessions. */
#define CHESS_FIDE_LAWS ((ChessLaws){ .dead = CHESS_DEAD_NO_MATE, .fivefold = TRUE })
#define CHESS_ANTICHESS_LAWS                                                                       \
  ((ChessLaws){ CHESS_LAW_NO_CHECK | CHESS_LAW_MUST_CAPTURE | CHESS_LAW_NO_CASTLING |              \
                  CHESS_LAW_KING_PROMOTION,                                                        \
                .dead = CHESS_DEAD_OPPOSITE_BISHOPS })

typedef enum {
  CHESS_PLAYING,
  CHESS_CHECKMATE,  /* the side to move has lost */
  CHESS_GIVEN_AWAY, /* it has won, with no piece or no move */
  CHESS_STALEMATE,
  CHESS_DEAD_POSITION, /* from here on, there are still legal moves */
  CHESS_REPETITION,
  CHESS_CLOCK_RUN_OUT,
  CHESS_TOO_LONG,
} ChessOutcome;

typedef struct
{
  ChessBoard board;
  guint64 seen[CHESS_LONGEST_CLOCK + 1]; /* the keys since the clock was 0, this position's last */
  ChessLaws laws;
  guint32 ply;          /* from 0 at White's first move */
  guint32 played_until; /* before this ply no draw is automatic: a recorded game went on */
  ChessMove last_move;
  guint8 n_seen;
  guint8 outcome;               /* ChessOutcome */
  guint8 held;                  /* a piece that waits to be placed, or 0 */
  guint8 held_from;             /* where it was captured */
  guint8 taken[CHESS_N_PIECES]; /* how many of each piece have left the board */
} Chess;

/* game.c */

void mallette_chess_start (Chess *self, ChessLaws laws);
/* Starts a turn: counts the position and tests for the end. */
void mallette_chess_begin_turn (Chess *self);
gboolean mallette_chess_is_dead (const ChessBoard *board, ChessDeadMaterial dead);
/* White's lead in pawns, by the usual count. */
int mallette_chess_count_material (const ChessBoard *board);

int mallette_chess_actor (gconstpointer state);
int mallette_chess_list_moves (gconstpointer state, MalletteMove *moves);
void mallette_chess_apply (gpointer state, MalletteMove move);
int mallette_chess_score (gconstpointer state, int seat);
guint64 mallette_chess_hash (gconstpointer state);
guint64 mallette_chess_perft (gconstpointer state, int depth);

/* winnable.c */

gboolean mallette_chess_can_win (gconstpointer state, int seat);

/* placing.c */

/* The squares where @piece, captured on @taken_from, may be placed. */
guint64 mallette_chess_find_places (const ChessBoard *board, int piece, int taken_from);
/* Places it where it is likely to be of least use, if anywhere. */
void mallette_chess_put_back (ChessBoard *board, int piece, int taken_from);

/* The squares for the piece in hand. */
static inline guint64
chess_places (const Chess *self)
{
  return mallette_chess_find_places (&self->board, self->held, self->held_from);
}

/* fen.c */

gboolean mallette_chess_read_fen (gpointer state, const char *text, GError **error);
char *mallette_chess_write_fen (gconstpointer state);

/* notation.c */

void mallette_chess_write_move (gconstpointer state, MalletteMove move, char *text);
/* Standard algebraic notation, with English letters. */
void mallette_chess_write_san (gconstpointer state, MalletteMove move, char *text);
char *mallette_chess_notate (gconstpointer state, MalletteMove move);
int mallette_chess_first_turn (gconstpointer state);
char *mallette_chess_sketch (gconstpointer state);

/* words.c */

/* "cavalier blanc", translated. */
const char *mallette_chess_name_piece (int piece);
/* "le cavalier", as the object of a verb. */
const char *mallette_chess_name_object (ChessKind kind);
char *mallette_chess_describe (const MalletteTelling *telling);
char *mallette_chess_explain_result (gconstpointer state, const char *const *names);
char *mallette_chess_standing (gconstpointer state, int seat);

/* reasons.c */

char *mallette_chess_reason (gconstpointer state, MalletteMove move);

/* refusal.c */

const char *mallette_chess_refusal (gconstpointer state, MalletteMove move);

/* clang-format off */
#define CHESS_SHARED_RULES                         \
  .state_size = sizeof (Chess),                    \
  .actor = mallette_chess_actor,                   \
  .list_moves = mallette_chess_list_moves,         \
  .apply = mallette_chess_apply,                   \
  .score = mallette_chess_score,                   \
  .write_move = mallette_chess_write_move,         \
  .describe = mallette_chess_describe,             \
  .explain_result = mallette_chess_explain_result, \
  .standing = mallette_chess_standing,             \
  .refusal = mallette_chess_refusal,               \
  .reason = mallette_chess_reason,                 \
  .notate = mallette_chess_notate,                 \
  .sketch = mallette_chess_sketch,                 \
  .read_position = mallette_chess_read_fen,        \
  .write_position = mallette_chess_write_fen,      \
  .first_turn = mallette_chess_first_turn,         \
  .hash = mallette_chess_hash,                     \
  .perft = mallette_chess_perft,                   \
  .can_win = mallette_chess_can_win

#define CHESS_SHARED_FACTS CHESS_SHARED_FACTS_WITH (0)
#define CHESS_SHARED_FACTS_WITH(more) \
  .family = &mallette_chess_family,   \
  .kind = MALLETTE_KIND_STRATEGY,     \
  .editor = &mallette_chess_editor,   \
  .flags = MALLETTE_GAME_CLOCKS | MALLETTE_GAME_PREMOVES | (more), \
  .unit = MALLETTE_UNIT_CHANCE,       \
  .seats = MALLETTE_SEATS (2, 2)
/* clang-format on */

extern const MalletteFamily mallette_chess_family;
extern const MalletteSide mallette_chess_sides[2];
extern const MalletteEditor mallette_chess_editor;
extern const MalletteFormat mallette_chess_pgn;
extern const MalletteFormat mallette_chess_other_formats[];
extern const MalletteCommand mallette_chess_uci;

G_END_DECLS
