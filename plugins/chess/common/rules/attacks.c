/* Fills the tables of attacks and keys, and chooses the kernel. */

#include "kernel-attacks.h"

/* One entry for each way of filling the squares that can stop a bishop or a rook. */
#define N_SLIDER_ENTRIES (5248 + 102400)

ChessTables mallette_chess_tables;
const ChessKernel *mallette_chess_kernel = &mallette_chess_portable_kernel;

/* For bishops, then rooks. Each is the first sparse random number that was found to give different
 * indices to any two sets of blockers with different attacks. */
/* clang-format off */
static const guint64 magics[2][64] = {
  {
    0x0102040802040020, 0xa108092502020841, 0x804e080109000820, 0x0808061840ca0000,
    0x81a2121004200420, 0x01a8880540004252, 0x0012080c42c80000, 0x020a020100821042,
    0x0210102401282220, 0x0000110102041a40, 0x1100080a084610b0, 0x2484180604420020,
    0x8800020210060000, 0xe020008820091000, 0x0010120202200404, 0x0090202404442420,
    0x08f04028a0080080, 0x0004000808280865, 0x0002000400220200, 0x003c011090220000,
    0x0022014402110000, 0x0000400201100101, 0x4004201080945000, 0x0841000a00825120,
    0x1088c04020041100, 0x2004104020810128, 0x0000480084002400, 0x0182040002010a00,
    0x2021020044008420, 0xa050002141008802, 0x8522420000980101, 0x0006002886412800,
    0x80a80840030aa220, 0x0008140440220820, 0x0200104800100080, 0x0100020080880081,
    0x0040002020120080, 0x2008100100002080, 0x8044212400005410, 0x0098008824810500,
    0x0402022022200400, 0x0089080202401001, 0x0000c02411021000, 0x040400601800c101,
    0x4020084101145400, 0x000126480140a200, 0x0008100082010088, 0x2210140110408024,
    0x0601046120080004, 0x0014a70402200489, 0x000204524c101240, 0x0824060842020038,
    0x0001014011c3002c, 0x0402081001021210, 0x04080230020a0c00, 0x00040410a2020140,
    0x0030402201202002, 0x1020688080886001, 0x040400002c024802, 0x80042000202a0800,
    0x980200c021152400, 0xb001002004104080, 0x0001210504008402, 0x1004750802040048,
  },
  {
    0x0080008028104000, 0x8240100040042002, 0x8200102040820008, 0x0900100020090004,
    0x0300080002110004, 0x0600100712000428, 0x4600408104080200, 0x1200050044820464,
    0x1c01002080004101, 0x0002002081004200, 0x018c801008200180, 0x0001001001002008,
    0x0001000411000802, 0x00c1808012000400, 0x0011000200010084, 0x000200208041040a,
    0x2010208000904000, 0xe110054000422004, 0x0010032000240800, 0x1010010014210008,
    0x0008008004008008, 0x0000808002000400, 0x8e04840010182241, 0x0200020009105084,
    0x2000800080204004, 0x0420200080400080, 0x0800100880200080, 0x2000100100090021,
    0x0000080080800400, 0x0002001a00093004, 0x8008020400011008, 0x10008042000100a4,
    0x0080004000402000, 0x000281400a802000, 0x0020804202002010, 0x0118080080801000,
    0x4048000400800882, 0x4018800200800400, 0x0001000411004200, 0x0006048442002409,
    0x8020400080008020, 0x1010002000504002, 0x0020001000808020, 0x0048080010008080,
    0x3184080004008080, 0x0000040002008080, 0x0004020004010100, 0x040c840040820001,
    0x2258410282063200, 0x0000210040088500, 0x0a38408012002200, 0x0e80082210030100,
    0x4941008040201002, 0x2040040080020080, 0x8000800200010080, 0x0000404100841200,
    0x0809a04292010282, 0x0021002200408012, 0x4040420020800812, 0x0011001000610449,
    0x0482000408201002, 0x0282000401081016, 0x00020024010800c2, 0x0829000820820451,
  },
};
/* clang-format on */

/* A line through a square, in two halves that leave the square out. */
typedef struct
{
  guint64 below, above;
} Ray;

/* @direction is one of the two diagonals, the file or the rank. */
static Ray
trace_ray (int square, int direction)
{
  static const int steps[4][2] = { { 1, 1 }, { -1, 1 }, { 0, 1 }, { 1, 0 } };
  Ray ray = { 0 };

  for (int n = -7; n <= 7; n++) {
    int file = CHESS_FILE (square) + n * steps[direction][0];
    int rank = CHESS_RANK (square) + n * steps[direction][1];

    if (n != 0 && file >= 0 && file < 8 && rank >= 0 && rank < 8)
      *(n < 0 ? &ray.below : &ray.above) |= CHESS_BIT (8 * rank + file);
  }

  return ray;
}

/* One subtraction fills in all the bits from the nearest blocker below to the nearest above. */
static guint64
ray_attacks (Ray ray, guint64 occupied)
{
  guint64 above = ray.above & occupied;
  guint64 nearest_below = CHESS_BIT (63 - __builtin_clzll ((ray.below & occupied) | 1));

  return (ray.below | ray.above) & (above ^ (above - nearest_below));
}

static void
fill_line (int square, guint64 line)
{
  MALLETTE_FOR_EACH_BIT (other, line) {
    guint64 inside = (CHESS_BIT (MAX (square, other)) - 1) &
                     ~(2 * CHESS_BIT (MIN (square, other)) - 1);

    TABLES.line[square][other] = line;
    TABLES.between[square][other] = line & inside;
  }
}

/* Returns how many of @entries it took. */
static gsize
fill_slider (int straight, int square, guint64 *entries)
{
  Ray one = trace_ray (square, 2 * straight), other = trace_ray (square, 2 * straight + 1);
  guint64 edges = (CHESS_END_RANKS & ~rank_of (CHESS_WHITE, CHESS_RANK (square))) |
                  ((FILE_A | FILE_H) & ~(FILE_A << CHESS_FILE (square)));
  guint64 blockers = (ray_attacks (one, 0) | ray_attacks (other, 0)) & ~edges, subset = 0;
  ChessSlider slider = { blockers, magics[straight][square], entries, 64 - count_bits (blockers) };

  fill_line (square, ray_attacks (one, 0));
  fill_line (square, ray_attacks (other, 0));
  do {
    guint64 attacks = ray_attacks (one, subset) | ray_attacks (other, subset);
    guint64 *entry = &entries[slider_index (&slider, subset)];

    g_assert (!*entry || *entry == attacks);
    *entry = attacks;
    subset = (subset - blockers) & blockers;
  } while (subset);
  TABLES.sliders[straight][square] = slider;

  return (gsize) 1 << count_bits (blockers);
}

static void
fill_sliders (void)
{
  static guint64 entries[N_SLIDER_ENTRIES];
  gsize n_used = 0;

  for (int straight = 0; straight < 2; straight++) {
    for (int square = 0; square < 64; square++)
      n_used += fill_slider (straight, square, entries + n_used);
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

static const ChessKernel *
find_best_kernel (void)
{
#ifdef CHESS_HAS_AVX2_KERNEL
  if (__builtin_cpu_supports ("avx2") && __builtin_cpu_supports ("bmi2"))
    return &mallette_chess_avx2_kernel;
#endif

  return &mallette_chess_portable_kernel;
}

static const ChessKernel *best_kernel;

void
mallette_chess_prepare_tables (void)
{
  static gsize prepared;

  if (g_once_init_enter (&prepared)) {
    for (int square = 0; square < 64; square++)
      fill_square (square);
    fill_sliders ();
    fill_pieces ();
    mallette_chess_kernel = best_kernel = find_best_kernel ();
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
