/* Fills the tables of attacks and keys, and chooses the kernel. */

#include "kernel-attacks.h"

/* One entry for each way of filling the squares that can stop a bishop or a rook. */
#define N_SLIDER_ENTRIES (5248 + 102400)

ChessTables mallette_chess_tables;
const ChessKernel *mallette_chess_kernel = &mallette_chess_portable_kernel;

static void
fill_ray (int square, int direction)
{
  static const int steps[4][2] = { { 1, 1 }, { -1, 1 }, { 0, 1 }, { 1, 0 } };
  ChessRay *ray = &TABLES.rays[square][direction];

  for (int n = -7; n <= 7; n++) {
    int file = CHESS_FILE (square) + n * steps[direction][0];
    int rank = CHESS_RANK (square) + n * steps[direction][1];

    if (n != 0 && file >= 0 && file < 8 && rank >= 0 && rank < 8)
      *(n < 0 ? &ray->below : &ray->above) |= CHESS_BIT (8 * rank + file);
  }

  MALLETTE_FOR_EACH_BIT (other, ray->below | ray->above) {
    guint64 inside = (CHESS_BIT (MAX (square, other)) - 1) &
                     ~(2 * CHESS_BIT (MIN (square, other)) - 1);

    TABLES.line[square][other] = ray->below | ray->above;
    TABLES.between[square][other] = TABLES.line[square][other] & inside;
  }
}

static void
fill_square (int square)
{
  guint64 bit = CHESS_BIT (square), near = sideways (bit), far = sideways (near) & ~bit;

  for (int side = 0; side < 2; side++) {
    TABLES.pawn_attacks[side][square] = forward (side, near);
    TABLES.king_attacks[square] |= near | forward (side, near | bit);
    TABLES.knight_attacks[square] |= forward (side, far | forward (side, near));
  }
  for (int direction = 0; direction < 4; direction++)
    fill_ray (square, direction);

  TABLES.rights_kept[square] = 0xf;
  for (int i = 0; i < 4; i++) {
    if (square == CHESS_KING_HOME (i / 2) || square == CHESS_ROOK_HOME (i / 2, i % 2))
      TABLES.rights_kept[square] ^= CHESS_RIGHT (i / 2, i % 2);
  }
}

static void
fill_pieces (void)
{
  static const guint8 sets_by_kind[CHESS_N_KINDS] = {
    [CHESS_PAWN] = 1 << CHESS_PAWNS,
    [CHESS_KNIGHT] = 1 << CHESS_LEAPERS,
    [CHESS_BISHOP] = 1 << CHESS_DIAGONALS,
    [CHESS_ROOK] = 1 << CHESS_STRAIGHTS,
    [CHESS_QUEEN] = 1 << CHESS_DIAGONALS | 1 << CHESS_STRAIGHTS,
    [CHESS_KING] = 1 << CHESS_KINGS,
    [CHESS_CENTAUR] = 1 << CHESS_KINGS | 1 << CHESS_LEAPERS,
    [CHESS_AMAZON] = 1 << CHESS_KINGS | 1 << CHESS_LEAPERS | 1 << CHESS_DIAGONALS |
                     1 << CHESS_STRAIGHTS,
  };
  MalletteRandom random = { 0 };

  for (int piece = CHESS_PIECE (CHESS_WHITE, CHESS_PAWN); piece < CHESS_N_PIECES; piece++) {
    MALLETTE_FOR_EACH_BIT (set, sets_by_kind[CHESS_KIND (piece)] | 1 << CHESS_SIDE (piece))
      TABLES.membership[piece][set] = G_MAXUINT64;
    for (int square = 0; square < 64; square++)
      TABLES.piece_keys[piece][square] = mallette_random_next (&random);
  }

  for (int square = 0; square < 64; square++)
    TABLES.en_passant_keys[square] = mallette_random_next (&random);
  TABLES.side_key = mallette_random_next (&random);

  /* The key of several rights is that of each in turn, so a change of rights is one lookup. */
  for (int rights = 1; rights < 16; rights++) {
    int lowest = rights & -rights;

    TABLES.rights_keys[rights] = rights == lowest ? mallette_random_next (&random)
                                                  : TABLES.rights_keys[lowest] ^
                                                      TABLES.rights_keys[rights ^ lowest];
  }
}

#ifdef CHESS_HAS_BMI2_KERNEL

static void
fill_sliders (void)
{
  static guint64 entries[N_SLIDER_ENTRIES];
  guint64 *entry = entries;

  for (int i = 0; i < 2 * 64; i++) {
    int straight = i / 64, square = i % 64;
    guint64 edges = (CHESS_END_RANKS & ~rank_of (CHESS_WHITE, CHESS_RANK (square))) |
                    ((FILE_A | FILE_H) & ~(FILE_A << CHESS_FILE (square)));
    guint64 blockers = slider_attacks (straight, square, 0) & ~edges, subset = 0;

    TABLES.sliders[straight][square] = (ChessSlider){ blockers, entry };
    do {
      *entry++ = slider_attacks (straight, square, subset);
      subset = (subset - blockers) & blockers;
    } while (subset);
  }
}

/* Before Zen 3, AMD's processors have the instructions but gather bits slowly. */
static const ChessKernel *
prepare_best_kernel (void)
{
  if (!__builtin_cpu_supports ("bmi2") || !__builtin_cpu_supports ("avx2") ||
      __builtin_cpu_is ("amdfam15h") || __builtin_cpu_is ("amdfam17h"))
    return &mallette_chess_portable_kernel;

  fill_sliders ();

  return &mallette_chess_bmi2_kernel;
}

#else

static const ChessKernel *
prepare_best_kernel (void)
{
  return &mallette_chess_portable_kernel;
}

#endif

static const ChessKernel *best_kernel;

void
mallette_chess_prepare_tables (void)
{
  static gsize prepared;

  if (g_once_init_enter (&prepared)) {
    for (int square = 0; square < 64; square++)
      fill_square (square);
    fill_pieces ();
    mallette_chess_kernel = best_kernel = prepare_best_kernel ();
    g_once_init_leave (&prepared, 1);
  }
}

gboolean
mallette_chess_use_bit_instructions (gboolean use)
{
  mallette_chess_prepare_tables ();
  mallette_chess_kernel = use ? best_kernel : &mallette_chess_portable_kernel;

  return mallette_chess_kernel != &mallette_chess_portable_kernel;
}
