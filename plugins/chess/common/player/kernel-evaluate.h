/* Counts the terms of weights.h for chess. */

#pragma once

#include "kernel-terms.h"

#define FULL_PHASE 24
#define FULL_SCALE 16
#define BARREN_SCALE 4 /* below it, a lead is all but sure not to win */
#define MIDDLE_FILES 0x3c3c3c3c3c3c3c3cu
#define QUEEN_SIDE 0x0f0f0f0f0f0f0f0fu
/* A king in danger loses the square of the danger, divided by this. */
#define DANGER_SCALE 512
#define MAX_DANGER 700
#define DANGER_STEP 16 /* a trace shows a danger in these */
#define N_DANGERS (CHESS_N_TERMS - TERM_DANGER)

/* What one side attacks. */
typedef struct
{
  guint64 by_kind[CHESS_KING + 1];
  guint64 all, twice;
  int king;
  guint64 zone;           /* the squares round its own king */
  int dangers[N_DANGERS]; /* to its own king: the count of each term */
} Army;

#define DANGER(army, term) (army)->dangers[TERM_DANGER_##term - TERM_DANGER]

INLINE int
centrality (int square)
{
  return from_edge (CHESS_FILE (square)) + from_edge (CHESS_RANK (square));
}

INLINE int
king_distance (int a, int b)
{
  return MAX (ABS (CHESS_FILE (a) - CHESS_FILE (b)), ABS (CHESS_RANK (a) - CHESS_RANK (b)));
}

/* All the squares ahead of @bits. */
INLINE guint64
span (int side, guint64 bits)
{
  bits = forward (side, bits);
  bits |= side ? bits >> 8 : bits << 8;
  bits |= side ? bits >> 16 : bits << 16;

  return bits | (side ? bits >> 32 : bits << 32);
}

/* How much it matters that a pawn has reached @rank, which counts from 0. */
INLINE int
urge_at (int rank)
{
  return (rank - 1) * (rank - 2) / 2;
}

INLINE void
add_square (Sum *sum, int side, ChessKind kind, int square)
{
  int row = 8 * (kind - CHESS_PAWN) + CHESS_RANK (CHESS_RELATIVE (side, square));

  add_term (sum, side, TERM_SQUARE + 4 * row + from_edge (CHESS_FILE (square)), 1);
  add_term (sum, side, TERM_RANK + row, 1);
}

INLINE void
note_attacks (Army *army, ChessKind kind, guint64 squares)
{
  army->twice |= army->all & squares;
  army->all |= squares;
  army->by_kind[kind] |= squares;
}

INLINE void
muster (const Sum *sum, int side, Army *army)
{
  guint64 ahead = forward (side, owned (sum, side, CHESS_PAWN));
  int king = chess_king_square (sum->board, side);
  int inland = 8 * CLAMP (CHESS_RANK (king), 1, 6) + CLAMP (CHESS_FILE (king), 1, 6);

  note_attacks (army, CHESS_PAWN, west (ahead));
  note_attacks (army, CHESS_PAWN, east (ahead));
  army->king = king;
  army->zone = (TABLES.king_attacks[inland] | CHESS_BIT (inland)) & ~army->twice;
  note_attacks (army, CHESS_KING, TABLES.king_attacks[king]);
}

INLINE void
weigh_pawns (Sum *sum, int side)
{
  guint64 pawns = owned (sum, side, CHESS_PAWN), enemies = owned (sum, !side, CHESS_PAWN);
  guint64 ahead = forward (side, pawns), files = span (side, pawns) | span (!side, ahead);
  guint64 guarded = sideways (forward (!side, enemies)), opposed = span (!side, enemies);
  guint64 isolated = pawns & ~sideways (files);
  guint64 backward = ~isolated &
                     forward (!side, ahead & (guarded | enemies) & ~sideways (span (side, pawns)));
  guint64 supported = pawns & sideways (ahead), abreast = pawns & sideways (pawns);
  guint64 advanced = ~(rank_of (side, 0) | rank_of (side, 1) | rank_of (side, 2));

  add_term (sum, side, TERM_PAWN, count_bits (pawns));
  add_term (sum, side, TERM_DOUBLED, count_bits (pawns & span (side, pawns) & ~supported));
  add_term (sum, side, TERM_ISOLATED, count_bits (isolated));
  add_term (sum, side, TERM_BACKWARD, count_bits (backward));
  add_term (sum, side, TERM_EXPOSED, count_bits ((isolated | backward) & ~opposed));
  add_term (sum, side, TERM_SUPPORTED, count_bits (supported));
  add_term (sum, side, TERM_ABREAST, count_bits (abreast));
  add_term (sum, side, TERM_PAWN_CENTRE,
            count_bits (pawns & MIDDLE_FILES & ~rank_of (side, 1)) +
              count_bits (pawns & CHESS_CENTRE));

  for (guint64 left = pawns; left;)
    add_square (sum, side, CHESS_PAWN, pop_square (&left));
  for (guint64 left = (supported | abreast) & advanced; left;) {
    int square = pop_square (&left), rank = CHESS_RANK (CHESS_RELATIVE (side, square));

    add_term (sum, side, TERM_CHAIN_URGE, urge_at (rank));
    add_term (sum, side, TERM_CANDIDATE, ((~opposed & sideways (opposed)) >> square & 1) * rank);
  }
}

INLINE void
weigh_bishop (Sum *sum, int side, int square)
{
  guint64 colour = CHESS_LIGHT_SQUARES >> square & 1 ? CHESS_LIGHT_SQUARES : ~CHESS_LIGHT_SQUARES;
  guint64 pawns = owned (sum, side, CHESS_PAWN) & colour;
  guint64 centre = diagonal_attacks (square, sum->board->sets[CHESS_PAWNS]) & CHESS_CENTRE;

  add_term (sum, side, TERM_BISHOP_PAWNS, count_bits (pawns) - 2);
  add_term (sum, side, TERM_BISHOP_PAWNS + 1,
            count_bits (pawns & MIDDLE_FILES & forward (!side, chess_occupied (sum->board))));
  add_term (sum, side, TERM_LONG_DIAGONAL, (centre & (centre - 1)) != 0);
}

INLINE void
weigh_rook (Sum *sum, int side, int square, int mobility, int king)
{
  guint64 file = FILE_A << CHESS_FILE (square);

  if (!(file & owned (sum, side, CHESS_PAWN)))
    add_term (sum, side, TERM_ROOK_FILE + !(file & sum->board->sets[CHESS_PAWNS]), 1);
  else
    add_term (sum, side, TERM_ROOK_SHUT_IN,
              (mobility <= 3) & !(sum->board->rights >> 2 * side & 3) &
                ((CHESS_FILE (king) < 4) == (CHESS_FILE (square) < CHESS_FILE (king))));
}

/* Bishops and rooks see through queens, and rooks through their twins. */
INLINE void
weigh_pieces (Sum *sum, int side, ChessKind kind, guint64 safe, Army *armies)
{
  Army *own = &armies[side], *enemy = &armies[!side];
  guint64 pieces = owned (sum, side, kind), occupied = chess_occupied (sum->board);
  int piece = kind - CHESS_KNIGHT, n_pieces = count_bits (pieces);

  if (kind != CHESS_QUEEN)
    occupied ^= chess_pieces (sum->board, CHESS_QUEEN) | (kind == CHESS_ROOK ? pieces : 0);

  add_term (sum, side, TERM_MINOR + piece, n_pieces);
  add_term (sum, side, TERM_WITH_PAWNS + piece,
            n_pieces * (count_bits (owned (sum, side, CHESS_PAWN)) - 5));
  for (guint64 left = pieces; left;) {
    int square = pop_square (&left);
    guint64 reach = kind_attacks (kind, square, occupied);
    int mobility = count_bits (reach & safe);

    note_attacks (own, kind, reach);
    DANGER (enemy, BESIEGER + piece) += (reach & enemy->zone) != 0;
    DANGER (enemy, HITS) += count_bits (reach & enemy->by_kind[CHESS_KING]);
    add_square (sum, side, kind, square);
    add_term (sum, side, TERM_PIECE_CENTRE + piece, centrality (square) - 3);
    add_term (sum, side, TERM_MOBILITY + piece, mobility - 4 - 2 * piece);
    add_term (sum, side, TERM_CRAMPED + piece, MAX (3 - mobility, 0));
    if (kind <= CHESS_BISHOP)
      add_term (sum, side, TERM_ESCORT + piece, king_distance (square, own->king) - 3);
    if (kind == CHESS_BISHOP)
      weigh_bishop (sum, side, square);
    if (kind == CHESS_ROOK)
      weigh_rook (sum, side, square, mobility, own->king);
  }
}

INLINE void
weigh_army (Sum *sum, int side, Army *armies)
{
  guint64 knights = owned (sum, side, CHESS_KNIGHT), bishops = owned (sum, side, CHESS_BISHOP);
  guint64 pawns = owned (sum, side, CHESS_PAWN), guarded = armies[!side].by_kind[CHESS_PAWN];
  guint64 idle = pawns & (forward (!side, chess_occupied (sum->board)) | rank_of (side, 1));
  guint64 safe = ~(guarded | idle | CHESS_BIT (armies[side].king));
  guint64 outposts = (rank_of (side, 3) | rank_of (side, 4) | rank_of (side, 5)) &
                     armies[side].by_kind[CHESS_PAWN] & ~(guarded | span (!side, guarded));
  guint64 behind = forward (!side, pawns | forward (!side, pawns | forward (!side, pawns)));

  weigh_pieces (sum, side, CHESS_KNIGHT, safe, armies);
  weigh_pieces (sum, side, CHESS_BISHOP, safe, armies);
  weigh_pieces (sum, side, CHESS_ROOK, safe, armies);
  weigh_pieces (sum, side, CHESS_QUEEN, safe, armies);

  add_term (sum, side, TERM_BISHOP_PAIR,
            (bishops & CHESS_LIGHT_SQUARES) && (bishops & ~CHESS_LIGHT_SQUARES));
  add_term (sum, side, TERM_OUTPOST, count_bits (outposts & knights));
  add_term (sum, side, TERM_OUTPOST + 1, count_bits (outposts & bishops));
  add_term (sum, side, TERM_SCREENED,
            count_bits ((knights | bishops) & forward (!side, sum->board->sets[CHESS_PAWNS])));
  add_term (sum, side, TERM_SPACE,
            count_bits (behind & MIDDLE_FILES & ~(guarded | pawns | rank_of (side, 0))));
}

/* The rank of the first of @bits that @side comes to. */
INLINE int
find_first_rank (int side, guint64 bits)
{
  return side ? __builtin_clzll (bits) / 8 : __builtin_ctzll (bits) / 8;
}

/* The pawns of both sides on the king's file and the two beside it. */
INLINE void
weigh_shelter (Sum *sum, int side, Army *own)
{
  guint64 rank = rank_of (CHESS_WHITE, CHESS_RANK (own->king)), front = rank | span (side, rank);
  guint64 pawns = owned (sum, side, CHESS_PAWN) & front;
  guint64 enemies = owned (sum, !side, CHESS_PAWN) & front;
  guint64 storm = enemies & (rank_of (side, 2) | rank_of (side, 3) | rank_of (side, 4));
  int middle = CLAMP (CHESS_FILE (own->king), 1, 6);

  for (int file = middle - 1; file <= middle + 1; file++) {
    guint64 shield = pawns & FILE_A << file;

    if (shield)
      add_term (sum, side,
                TERM_SHELTER_HOME + 4 * CLAMP (find_first_rank (side, shield) - 1, 0, 2) +
                  from_edge (file),
                1);
    else
      DANGER (own, OPEN)++;
  }

  for (guint64 left = storm & (FILE_A * 7) << (middle - 1); left;) {
    int square = pop_square (&left);

    add_term (sum, side,
              (forward (side, pawns) >> square & 1 ? TERM_STORM_BLOCKED : TERM_STORM) +
                CHESS_RANK (CHESS_RELATIVE (side, square)) - 2,
              1);
  }
}

INLINE int
count_files_to_a_pawn (const ChessBoard *board, int king)
{
  guint64 files = FILE_A << CHESS_FILE (king);
  int n_files = 0;

  for (; board->sets[CHESS_PAWNS] && !(files & board->sets[CHESS_PAWNS]); n_files++)
    files |= sideways (files);

  return n_files;
}

/* Dangers that come together are worth more than their sum. */
INLINE void
weigh_danger (Sum *sum, int side, Army *own, const Army *enemy)
{
  const ChessBoard *board = sum->board;
  guint64 weak = enemy->all & ~own->twice &
                 (~own->all | own->by_kind[CHESS_KING] | own->by_kind[CHESS_QUEEN]);
  guint64 safe = ~board->sets[!side] & (~own->all | (weak & enemy->twice));
  guint64 occupied = chess_occupied (board) ^ owned (sum, side, CHESS_QUEEN);
  int danger = 0;

#pragma GCC unroll 4
  for (int kind = CHESS_KNIGHT; kind <= CHESS_QUEEN; kind++) {
    guint64 checks = kind_attacks (kind, own->king, occupied) & enemy->by_kind[kind];

    if (kind == CHESS_QUEEN)
      checks &= ~own->by_kind[CHESS_QUEEN];
    else
      DANGER (own, BOLD) += count_bits (checks & ~safe);
    DANGER (own, CHECK + kind - CHESS_KNIGHT) = (checks & safe) != 0;
  }
  own->dangers[0] = 1;
  DANGER (own, HOLES) = count_bits (weak & own->zone);
  DANGER (own, GUARD) = (own->by_kind[CHESS_KNIGHT] & own->by_kind[CHESS_KING]) != 0;
  DANGER (own, NO_QUEEN) = !owned (sum, !side, CHESS_QUEEN);

#pragma GCC unroll 16
  for (int i = 0; i < N_DANGERS; i++)
    danger += own->dangers[i] * chess_opening (sum->weights[TERM_DANGER + i]);
  danger = CLAMP (danger, 0, MAX_DANGER);
  sum->total += (side ? 1 : -1) * CHESS_WEIGHT (danger * danger / DANGER_SCALE, 0);
  show_term (sum, side, TERM_DANGER, danger / DANGER_STEP);
  for (int i = 1; sum->trace && i < N_DANGERS; i++)
    show_term (sum, side, TERM_DANGER + i, own->dangers[i]);
  for (int i = 0; sum->trace && danger < MAX_DANGER && i < N_DANGERS; i++)
    trace_term (sum, !side, TERM_DANGER + i, 2.0f * danger * own->dangers[i] / DANGER_SCALE);
}

INLINE void
weigh_king (Sum *sum, int side, Army *armies)
{
  int king = armies[side].king;

  add_square (sum, side, CHESS_KING, king);
  add_term (sum, side, TERM_KING_CENTRE, centrality (king));
  add_term (sum, side, TERM_KING_ASTRAY, count_files_to_a_pawn (sum->board, king));
  add_term (sum, side, TERM_CAN_CASTLE, (sum->board->rights >> 2 * side & 3) != 0);
  weigh_shelter (sum, side, &armies[side]);
  weigh_danger (sum, side, &armies[side], &armies[!side]);
}

INLINE void
weigh_queen_hunt (Sum *sum, int side, const Army *own, guint64 safe)
{
  guint64 queens = owned (sum, !side, CHESS_QUEEN), occupied = chess_occupied (sum->board);
  int queen = queens ? __builtin_ctzll (queens) : 0;

  if (count_bits (queens) != 1)
    return;

  add_term (sum, side, TERM_ROOK_ON_QUEEN, (queens & own->by_kind[CHESS_ROOK]) != 0);
  add_term (sum, side, TERM_QUEEN_HUNT,
            count_bits (TABLES.knight_attacks[queen] & own->by_kind[CHESS_KNIGHT] & safe));
  add_term (sum, side, TERM_QUEEN_HUNT + 1,
            count_bits (((diagonal_attacks (queen, occupied) & own->by_kind[CHESS_BISHOP]) |
                         (straight_attacks (queen, occupied) & own->by_kind[CHESS_ROOK])) &
                        own->twice & safe));
}

INLINE void
weigh_threats (Sum *sum, int side, const Army *own, const Army *enemy)
{
  const guint64 *sets = sum->board->sets;
  guint64 empty = ~chess_occupied (sum->board);
  guint64 prey = sets[!side] & ~sets[CHESS_KINGS], pieces = prey & ~sets[CHESS_PAWNS];
  guint64 held = enemy->by_kind[CHESS_PAWN] | (enemy->twice & ~own->twice);
  guint64 weak = prey & ~held & own->all;
  guint64 by_minors = (pieces | weak) & (own->by_kind[CHESS_KNIGHT] | own->by_kind[CHESS_BISHOP]);
  guint64 pushes = forward (side, owned (sum, side, CHESS_PAWN)) & empty;

  pushes |= forward (side, pushes & rank_of (side, 2)) & empty;
  pushes &= ~enemy->by_kind[CHESS_PAWN] & (own->all | ~enemy->all);

#pragma GCC unroll 5
  for (int kind = CHESS_PAWN; kind <= CHESS_QUEEN; kind++) {
    guint64 these = chess_pieces (sum->board, kind);

    add_term (sum, side, TERM_MINOR_THREAT + kind - CHESS_PAWN, count_bits (these & by_minors));
    if (kind != CHESS_QUEEN)
      add_term (sum, side, TERM_ROOK_THREAT + kind - CHESS_PAWN,
                count_bits (these & weak & own->by_kind[CHESS_ROOK]));
  }
  add_term (sum, side, TERM_PAWN_THREAT, count_bits (pieces & own->by_kind[CHESS_PAWN]));
  add_term (sum, side, TERM_PUSH_THREAT, count_bits (pieces & sideways (forward (side, pushes))));
  add_term (sum, side, TERM_KING_THREAT, (weak & own->by_kind[CHESS_KING]) != 0);
  add_term (sum, side, TERM_HANGING, count_bits (weak & (~enemy->all | (pieces & own->twice))));
  add_term (sum, side, TERM_RESTRICTED, count_bits (enemy->all & ~held & own->all));
  weigh_queen_hunt (sum, side, own, ~(held | owned (sum, side, CHESS_PAWN)));
}

/* Returns whether the other king is too far to stop it. */
INLINE gboolean
weigh_passer (Sum *sum, int side, int square, const Army *own, const Army *enemy)
{
  const ChessBoard *board = sum->board;
  int rank = CHESS_RANK (CHESS_RELATIVE (side, square)), urge = urge_at (rank);
  int stop = square + (side ? -8 : 8), goal = CHESS_RELATIVE (side, 56 + CHESS_FILE (square));
  guint64 occupied = chess_occupied (board), way = span (side, CHESS_BIT (square));
  guint64 behind = straight_attacks (square, occupied) & span (!side, CHESS_BIT (square)) &
                   board->sets[CHESS_STRAIGHTS];
  guint64 barred = behind & board->sets[!side] ? way : enemy->all | board->sets[!side];

  add_term (sum, side, TERM_PASSED + rank - 1, 1);
  add_term (sum, side, TERM_PASSED_FILE, from_edge (CHESS_FILE (square)) - 1);
  add_term (sum, side, TERM_PASSED_URGE, urge);
  add_term (sum, side, TERM_PASSED_KINGS, urge * MIN (king_distance (own->king, stop), 5));
  add_term (sum, side, TERM_PASSED_KINGS + 1, urge * MIN (king_distance (enemy->king, stop), 5));
  add_term (sum, side, TERM_PASSED_PUSHED, behind & board->sets[side] ? urge : 0);
  if (!(occupied & CHESS_BIT (stop))) {
    add_term (sum, side, TERM_PASSED_WAY, urge);
    add_term (sum, side, TERM_PASSED_WAY + 1, barred & ~own->all & CHESS_BIT (stop) ? 0 : urge);
    add_term (sum, side, TERM_PASSED_WAY + 2, barred & way ? 0 : urge);
  }

  return !(way & occupied) &&
         MIN (7 - rank, 5) < king_distance (enemy->king, goal) - (board->side != side);
}

INLINE void
weigh_passers (Sum *sum, int side, const Army *own, const Army *enemy)
{
  const guint64 *sets = sum->board->sets;
  guint64 pawns = owned (sum, side, CHESS_PAWN);
  guint64 barred = span (!side, owned (sum, !side, CHESS_PAWN));
  gboolean runs = FALSE;

  for (guint64 left = pawns & ~(barred | sideways (barred) | span (!side, pawns) | CHESS_END_RANKS);
       left;)
    runs |= weigh_passer (sum, side, pop_square (&left), own, enemy);
  add_term (sum, side, TERM_UNSTOPPABLE,
            runs && !(sets[!side] & ~sets[CHESS_PAWNS] & ~sets[CHESS_KINGS]));
}

/* In minor pieces, roughly. */
INLINE int
measure_force (const Sum *sum, int side)
{
  const guint64 *sets = sum->board->sets;

  return count_bits (sets[side] & (sets[CHESS_LEAPERS] | sets[CHESS_DIAGONALS])) +
         2 * count_bits (sets[side] & sets[CHESS_STRAIGHTS]) +
         count_bits (owned (sum, side, CHESS_QUEEN));
}

/* Pawns on the edge cannot drive a king from their corner, unless a bishop can attack it. */
INLINE gboolean
is_cornered (const Sum *sum, int side)
{
  const guint64 *sets = sum->board->sets;
  guint64 pawns = owned (sum, side, CHESS_PAWN), pieces = sets[side] & ~pawns & ~sets[CHESS_KINGS];
  int corner = CHESS_RELATIVE (side, pawns & FILE_A ? 56 : 63);
  guint64 colour = CHESS_LIGHT_SQUARES >> corner & 1 ? CHESS_LIGHT_SQUARES : ~CHESS_LIGHT_SQUARES;

  return !(pawns & ~(FILE_A << CHESS_FILE (corner))) &&
         pieces == (owned (sum, side, CHESS_BISHOP) & ~colour) &&
         king_distance (chess_king_square (sum->board, !side), corner) <= 1;
}

/* How much of its advantage in the ending @side can hope to turn into a win. */
INLINE int
find_scale (const Sum *sum, int side, int force, int enemy_force)
{
  guint64 bishops = chess_pieces (sum->board, CHESS_BISHOP), pawns = owned (sum, side, CHESS_PAWN);
  int n_pawns = count_bits (pawns);
  int surplus = MAX (n_pawns - count_bits (owned (sum, !side, CHESS_PAWN)), 0);
  gboolean one_wing = !(pawns & QUEEN_SIDE) || !(pawns & ~QUEEN_SIDE);

  if (n_pawns == 0 &&
      (force < 2 || (force == 2 && count_bits (owned (sum, side, CHESS_KNIGHT)) == 2)))
    return 0;
  if (n_pawns == 0)
    return force - enemy_force < 2 ? 2 : FULL_SCALE;
  if (force <= 1 && is_cornered (sum, side))
    return 0;
  if (force != enemy_force || force == 0)
    return MIN (13 + n_pawns, FULL_SCALE);
  if (count_bits (bishops) == 2 && count_bits (bishops & CHESS_LIGHT_SQUARES) == 1 &&
      count_bits (bishops & sum->board->sets[side]) == 1)
    return MIN ((force == 1 ? 3 : 10) + 2 * surplus, FULL_SCALE);

  return MIN (9 + n_pawns + surplus - 2 * one_wing, FULL_SCALE);
}

/* A bare king is driven to a corner: one of the bishop's colour, if it takes a bishop to mate. */
INLINE int
weigh_hunt (const Sum *sum, int side)
{
  int king = chess_king_square (sum->board, side), prey = chess_king_square (sum->board, !side);
  int mirrored = owned (sum, side, CHESS_BISHOP) & CHESS_LIGHT_SQUARES ? prey ^ 7 : prey;
  int value = 20 * (6 - centrality (prey)) + 20 * (7 - king_distance (king, prey));

  if (!(sum->board->sets[CHESS_STRAIGHTS] | sum->board->sets[CHESS_PAWNS]))
    value += 40 * ABS (7 - CHESS_FILE (mirrored) - CHESS_RANK (mirrored));

  return side ? -value : value;
}

INLINE void
weigh_side (Sum *sum, int side, Army *armies)
{
  weigh_pawns (sum, side);
  weigh_king (sum, side, armies);
  weigh_threats (sum, side, &armies[side], &armies[!side]);
  weigh_passers (sum, side, &armies[side], &armies[!side]);
}

INLINE int
weigh_chess (Sum sum)
{
  int forces[2] = { measure_force (&sum, CHESS_WHITE), measure_force (&sum, CHESS_BLACK) };
  int phase = MIN (forces[0] + forces[1], FULL_PHASE), leader, scale;
  Army armies[2] = { 0 };

  muster (&sum, CHESS_WHITE, &armies[CHESS_WHITE]);
  muster (&sum, CHESS_BLACK, &armies[CHESS_BLACK]);
  weigh_army (&sum, CHESS_WHITE, armies);
  weigh_army (&sum, CHESS_BLACK, armies);
  weigh_side (&sum, CHESS_WHITE, armies);
  weigh_side (&sum, CHESS_BLACK, armies);
  add_term (&sum, sum.board->side, TERM_TEMPO, 1);

  leader = chess_ending (sum.total) < 0;
  if (count_bits (sum.board->sets[!leader]) == 1 && forces[leader] >= 2)
    sum.total += CHESS_WEIGHT (0, weigh_hunt (&sum, leader));
  scale = find_scale (&sum, leader, forces[leader], forces[!leader]);
  if (sum.trace)
    sum.trace->phase = (double) phase / FULL_PHASE;

  return blend (&sum, phase * (scale < BARREN_SCALE ? scale : FULL_SCALE),
                (FULL_PHASE - phase) * scale, FULL_PHASE * FULL_SCALE);
}

static int
evaluate (const ChessBoard *board, const ChessWeight *weights)
{
  return weigh_chess ((Sum){ board, weights });
}

/* Shrinks @value if the side that it favours has not the means to win. */
INLINE int
damp_barren_lead (const ChessBoard *board, int value)
{
  const Sum sum = { board };
  int leader = board->side ^ (value < 0), scale;

  if (owned (&sum, leader, CHESS_PAWN) & ~(FILE_A | FILE_H))
    return value;

  scale = find_scale (&sum, leader, measure_force (&sum, leader), measure_force (&sum, !leader));

  return scale < BARREN_SCALE ? value * scale / FULL_SCALE : value;
}
