/* The code that runs at every node. It is written once, in the kernel-*.h files, and compiled
 * twice: for any processor, and for those that have AVX2. One of the two is chosen at run time. */

#pragma once

#include "chess/common/player/net.h"

#if defined(__x86_64__)
#define CHESS_HAS_AVX2_KERNEL 1
#endif

typedef struct
{
  /* With @only_noisy, a game with check lists only its captures and promotions. */
  int (*list_moves) (const ChessBoard *board, ChessMove *moves, gboolean only_noisy);
  void (*play) (const ChessBoard *board, ChessMove move, ChessBoard *next);
  guint64 (*perft) (const ChessBoard *board, int depth);
  gboolean (*in_check) (const ChessBoard *board);
  /* The squares that the side that has just moved attacks. */
  guint64 (*find_threats) (const ChessBoard *board);
  /* For each kind, the squares from which it would check the other king. */
  void (*find_checking_squares) (const ChessBoard *board, guint64 *squares);
  /* Whether the exchange that @move starts gains at least @threshold. */
  gboolean (*exchange_gains) (const ChessBoard *board, ChessMove move, int threshold);
  int (*evaluate) (const ChessBoard *board, const ChessWeight *weights);
  int (*evaluate_giveaway) (const ChessBoard *board, const ChessWeight *weights);
  /* Fills @sums for @board, starting from those @known for a position near it, if any. */
  void (*sum_units) (const ChessNet *net,
                     const ChessSums *known,
                     const ChessBoard *board,
                     ChessSums *sums);
  int (*evaluate_with_net) (const ChessNet *net, const ChessSums *sums);
} ChessKernel;

/* clang-format off */
#define CHESS_KERNEL_FUNCTIONS                                                             \
  { list_moves, play, perft, in_check, find_threats, find_checking_squares, exchange_gains, \
    evaluate, evaluate_giveaway, sum_units, evaluate_with_net }
/* clang-format on */

/* Multiplying the occupied blockers by the magic number gathers them in the top bits, which then
 * index the attacks. */
typedef struct
{
  guint64 blockers; /* the squares that can stop a slider */
  guint64 magic;
  const guint64 *attacks;
  int shift;
} ChessSlider;

/* Filled once, when the first board is made, and constant from then on. */
typedef struct
{
  _Alignas(64) guint64 membership[CHESS_N_PIECES][CHESS_N_SETS]; /* all ones in a piece's sets */
  guint64 pawn_attacks[2][64];
  guint64 knight_attacks[64];
  guint64 king_attacks[64];
  ChessSlider sliders[2][64]; /* diagonal, then straight */
  guint64 between[64][64];
  guint64 line[64][64];
  guint64 piece_keys[CHESS_N_PIECES][64];
  guint64 rights_keys[16];
  guint64 en_passant_keys[CHESS_NO_SQUARE + 1];
  guint64 side_key;
  guint8 rights_kept[64];
} ChessTables;

G_GNUC_INTERNAL extern ChessTables mallette_chess_tables;
G_GNUC_INTERNAL extern const ChessKernel *mallette_chess_kernel;
G_GNUC_INTERNAL extern const ChessKernel mallette_chess_portable_kernel;
G_GNUC_INTERNAL extern const ChessKernel mallette_chess_avx2_kernel;

G_GNUC_INTERNAL void mallette_chess_prepare_tables (void);
