/* Counts the terms of weights.h, for chess and for giveaway. */

#pragma once

#include "kernel-attacks.h"

#define FULL_PHASE 24
#define FULL_SCALE 16
#define N_MEN 32

typedef struct
{
  const ChessBoard *board;
  const ChessWeight *weights;
  ChessTrace *trace;   /* a constant NULL in the search, which so pays nothing for it */
  int opening, ending; /* for White */
} Sum;

typedef struct
{
  guint64 by_kind[CHESS_KING + 1];
  guint64 all, twice;
} Attacks;

INLINE void
add_term (Sum *sum, int side, int term, int count)
{
  count = side ? -count : count;
  sum->opening += count * sum->weights[term].opening;
  sum->ending += count * sum->weights[term].ending;
  if (sum->trace)
    sum->trace->counts[term] += sum->board->side ? -count : count;
}

/* Blends the two sums by shares of @whole, for the side to move. */
INLINE int
blend (Sum *sum, int opening, int ending, int whole)
{
  int value = (sum->opening * opening + sum->ending * ending) / whole;

  if (sum->trace) {
    sum->trace->opening = (double) opening / whole;
    sum->trace->ending = (double) ending / whole;
  }

  return sum->board->side ? -value : value;
}

INLINE int
from_edge (int line)
{
  return MIN (line, 7 - line);
}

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

INLINE guint64
owned (const Sum *sum, int side, ChessKind kind)
{
  return sum->board->sets[side] & chess_pieces (sum->board, kind);
}

INLINE void
add_square (Sum *sum, int side, ChessKind kind, int square, int ranks, int files)
{
  add_term (sum, side, ranks + 8 * (kind - CHESS_PAWN) + CHESS_RANK (CHESS_RELATIVE (side, square)),
            1);
  add_term (sum, side, files + 4 * (kind - CHESS_PAWN) + from_edge (CHESS_FILE (square)), 1);
}

INLINE void
note_attacks (Attacks *attacks, ChessKind kind, guint64 squares)
{
  attacks->twice |= attacks->all & squares;
  attacks->all |= squares;
  attacks->by_kind[kind] |= squares;
}

INLINE void
weigh_pawns (Sum *sum, int side, Attacks *attacks)
{
  guint64 pawns = owned (sum, side, CHESS_PAWN), enemies = owned (sum, !side, CHESS_PAWN);
  guint64 ahead = forward (side, pawns), files = span (side, pawns) | span (!side, ahead);
  guint64 stops_held = ahead & sideways (forward (!side, enemies)) & ~sideways (span (side, pawns));

  note_attacks (attacks, CHESS_PAWN, west (ahead));
  note_attacks (attacks, CHESS_PAWN, east (ahead));

  add_term (sum, side, TERM_PAWN, count_bits (pawns));
  add_term (sum, side, TERM_DOUBLED, count_bits (pawns & span (side, pawns)));
  add_term (sum, side, TERM_ISOLATED, count_bits (pawns & ~sideways (files)));
  add_term (sum, side, TERM_BACKWARD, count_bits (stops_held));
  add_term (sum, side, TERM_SUPPORTED, count_bits (pawns & sideways (ahead)));

  for (guint64 left = pawns; left;) {
    int square = pop_square (&left), rank = CHESS_RANK (CHESS_RELATIVE (side, square));

    add_square (sum, side, CHESS_PAWN, square, TERM_RANK, TERM_FILE);
    add_term (sum, side, TERM_PAWN_CENTRE, from_edge (CHESS_FILE (square)) * MIN (rank - 1, 2));
    add_term (sum, side, TERM_ABREAST, (east (pawns) >> square & 1) * rank);
  }
}

/* Returns how many of these pieces bear on the other king. */
INLINE int
weigh_pieces (Sum *sum, int side, ChessKind kind, Attacks *attacks)
{
  const ChessBoard *board = sum->board;
  guint64 pawns = owned (sum, side, CHESS_PAWN), enemies = owned (sum, !side, CHESS_PAWN);
  guint64 guarded = attacks[!side].by_kind[CHESS_PAWN];
  guint64 safe = ~(guarded | owned (sum, side, CHESS_KING) |
                   (pawns & forward (!side, chess_occupied (board))) | (pawns & rank_of (side, 1)));
  guint64 zone = TABLES.king_attacks[chess_king_square (board, !side)];
  guint64 occupied = chess_occupied (board) ^
                     (kind == CHESS_QUEEN ? 0 : owned (sum, side, CHESS_QUEEN));
  int piece = kind - CHESS_KNIGHT, besiegers = 0;

  zone |= forward (!side, zone);
  for (guint64 left = owned (sum, side, kind); left;) {
    int square = pop_square (&left);
    guint64 reach = kind_attacks (kind, square, occupied), file = FILE_A << CHESS_FILE (square);
    guint64 colour = CHESS_LIGHT_SQUARES >> square & 1 ? CHESS_LIGHT_SQUARES : ~CHESS_LIGHT_SQUARES;
    int mobility = count_bits (reach & safe);

    note_attacks (&attacks[side], kind, reach);
    besiegers += (reach & zone & ~guarded) != 0;
    add_term (sum, side, TERM_MINOR + piece, 1);
    add_square (sum, side, kind, square, TERM_RANK, TERM_FILE);
    add_term (sum, side, TERM_PIECE_CENTRE + piece, centrality (square) - 3);
    add_term (sum, side, TERM_MOBILITY + piece, mobility - 4 - 2 * piece);
    add_term (sum, side, TERM_CRAMPED + piece, MAX (3 - mobility, 0));
    add_term (sum, side, TERM_KING_PRESSURE + piece, count_bits (reach & zone & ~guarded));
    if (kind == CHESS_BISHOP)
      add_term (sum, side, TERM_BISHOP_PAWNS, count_bits (pawns & colour) - 2);
    if (kind == CHESS_ROOK && !(file & pawns))
      add_term (sum, side, TERM_ROOK_FILE + !(file & enemies), 1);
  }

  return besiegers;
}

INLINE void
weigh_army (Sum *sum, int side, Attacks *attacks)
{
  guint64 bishops = owned (sum, side, CHESS_BISHOP), guarded = attacks[!side].by_kind[CHESS_PAWN];
  guint64 outposts = (rank_of (side, 3) | rank_of (side, 4) | rank_of (side, 5)) &
                     attacks[side].by_kind[CHESS_PAWN] & ~(guarded | span (!side, guarded));
  int besiegers = weigh_pieces (sum, side, CHESS_KNIGHT, attacks);

  besiegers += weigh_pieces (sum, side, CHESS_BISHOP, attacks);
  besiegers += weigh_pieces (sum, side, CHESS_ROOK, attacks);
  besiegers += weigh_pieces (sum, side, CHESS_QUEEN, attacks);
  note_attacks (&attacks[side], CHESS_KING,
                TABLES.king_attacks[chess_king_square (sum->board, side)]);

  if (owned (sum, side, CHESS_QUEEN))
    add_term (sum, side, TERM_KING_SIEGE, besiegers * besiegers);
  add_term (sum, side, TERM_BISHOP_PAIR,
            (bishops & CHESS_LIGHT_SQUARES) && (bishops & ~CHESS_LIGHT_SQUARES));
  add_term (sum, side, TERM_OUTPOST,
            count_bits (outposts & (bishops | owned (sum, side, CHESS_KNIGHT))));
}

INLINE void
weigh_king (Sum *sum, int side, const Attacks *attacks)
{
  const ChessBoard *board = sum->board;
  const Attacks *own = &attacks[side], *enemy = &attacks[!side];
  int king = chess_king_square (board, side);
  guint64 pawns = owned (sum, side, CHESS_PAWN),
          beside = CHESS_BIT (king) | sideways (CHESS_BIT (king));
  guint64 first = forward (side, beside), second = forward (side, first);
  guint64 holes = enemy->all & ~own->twice & own->by_kind[CHESS_KING];
  guint64 safe = ~board->sets[!side] & (~own->all | (holes & enemy->twice));

  add_square (sum, side, CHESS_KING, king, TERM_RANK, TERM_FILE);
  add_term (sum, side, TERM_KING_CENTRE, centrality (king));
  add_term (sum, side, TERM_SHELTER, count_bits (pawns & (beside | first)));
  add_term (sum, side, TERM_SHELTER + 1, count_bits (pawns & second));
  add_term (sum, side, TERM_STORM,
            count_bits (owned (sum, !side, CHESS_PAWN) & (second | forward (side, second))));
  add_term (sum, side, TERM_KING_OPEN_FILE, count_bits (beside & ~(pawns | span (!side, pawns))));
  add_term (sum, side, TERM_CAN_CASTLE, (board->rights >> 2 * side & 3) != 0);
  add_term (sum, !side, TERM_KING_HOLES, count_bits (holes));

#pragma GCC unroll 4
  for (int kind = CHESS_KNIGHT; kind <= CHESS_QUEEN; kind++)
    add_term (sum, !side, TERM_SAFE_CHECK + kind - CHESS_KNIGHT,
              (kind_attacks (kind, king, chess_occupied (board)) & enemy->by_kind[kind] & safe) !=
                0);
}

INLINE void
weigh_threats (Sum *sum, int side, const Attacks *attacks)
{
  const guint64 *sets = sum->board->sets, *by_kind = attacks[side].by_kind;
  guint64 prey = sets[!side] & ~sets[CHESS_KINGS], pieces = prey & ~sets[CHESS_PAWNS];
  guint64 pushes = forward (side, owned (sum, side, CHESS_PAWN)) & ~chess_occupied (sum->board) &
                   ~attacks[!side].by_kind[CHESS_PAWN] & (attacks[side].all | ~attacks[!side].all);

  add_term (sum, side, TERM_THREAT, count_bits (pieces & by_kind[CHESS_PAWN]));
  add_term (
    sum, side, TERM_THREAT + 1,
    count_bits (prey & sets[CHESS_STRAIGHTS] & (by_kind[CHESS_KNIGHT] | by_kind[CHESS_BISHOP])));
  add_term (sum, side, TERM_THREAT + 2,
            count_bits (owned (sum, !side, CHESS_QUEEN) & by_kind[CHESS_ROOK]));
  add_term (sum, side, TERM_PUSH_THREAT, count_bits (pieces & sideways (forward (side, pushes))));
  add_term (sum, side, TERM_HANGING, count_bits (prey & attacks[side].all & ~attacks[!side].all));
}

INLINE void
weigh_passers (Sum *sum, int side, const Attacks *attacks)
{
  const ChessBoard *board = sum->board;
  guint64 pawns = owned (sum, side, CHESS_PAWN),
          barred = span (!side, owned (sum, !side, CHESS_PAWN));
  gboolean bare = !(board->sets[!side] & ~board->sets[CHESS_PAWNS] & ~board->sets[CHESS_KINGS]),
           runs = FALSE;
  int own_king = chess_king_square (board, side), enemy_king = chess_king_square (board, !side);

  for (guint64 left = pawns & ~(barred | sideways (barred) | span (!side, pawns) | CHESS_END_RANKS);
       left;) {
    int square = pop_square (&left), rank = CHESS_RANK (CHESS_RELATIVE (side, square));
    int stop = square + (side ? -8 : 8), urge = (rank - 1) * (rank - 2) / 2;
    int goal = CHESS_RELATIVE (side, 56 + CHESS_FILE (square));

    add_term (sum, side, TERM_PASSED + rank - 1, 1);
    add_term (sum, side, TERM_PASSED_URGE, urge);
    add_term (sum, side, TERM_PASSED_KINGS, urge * MIN (king_distance (own_king, stop), 5));
    add_term (sum, side, TERM_PASSED_KINGS + 1, urge * MIN (king_distance (enemy_king, stop), 5));
    if (!((chess_occupied (board) | (attacks[!side].all & ~attacks[side].all)) & CHESS_BIT (stop)))
      add_term (sum, side, TERM_PASSED_FREE, urge);
    runs |= bare && !(span (side, CHESS_BIT (square)) & chess_occupied (board)) &&
            MIN (7 - rank, 5) < king_distance (enemy_king, goal) - (board->side != side);
  }
  add_term (sum, side, TERM_UNSTOPPABLE, runs);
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

/* How much of its advantage in the ending @side can hope to turn into a win. */
INLINE int
find_scale (const Sum *sum, int side, int force, int enemy_force)
{
  guint64 bishops = chess_pieces (sum->board, CHESS_BISHOP);
  int n_pawns = count_bits (owned (sum, side, CHESS_PAWN));

  if (n_pawns == 0 &&
      (force < 2 || (force == 2 && count_bits (owned (sum, side, CHESS_KNIGHT)) == 2)))
    return 0;
  if (n_pawns == 0)
    return force - enemy_force < 2 ? 3 : FULL_SCALE;
  if (force == 1 && enemy_force == 1 && count_bits (bishops) == 2 &&
      count_bits (bishops & CHESS_LIGHT_SQUARES) == 1)
    return 7;

  return MIN (11 + n_pawns, FULL_SCALE);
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

INLINE int
weigh_chess (Sum sum)
{
  int forces[2] = { measure_force (&sum, CHESS_WHITE), measure_force (&sum, CHESS_BLACK) };
  int phase = MIN (forces[0] + forces[1], FULL_PHASE), leader, scale;
  Attacks attacks[2] = { 0 };

  weigh_pawns (&sum, CHESS_WHITE, &attacks[CHESS_WHITE]);
  weigh_pawns (&sum, CHESS_BLACK, &attacks[CHESS_BLACK]);
  weigh_army (&sum, CHESS_WHITE, attacks);
  weigh_army (&sum, CHESS_BLACK, attacks);
#pragma GCC unroll 2
  for (int side = 0; side < 2; side++) {
    weigh_king (&sum, side, attacks);
    weigh_threats (&sum, side, attacks);
    weigh_passers (&sum, side, attacks);
  }
  add_term (&sum, sum.board->side, TERM_TEMPO, 1);

  leader = sum.ending < 0;
  if (count_bits (sum.board->sets[!leader]) == 1 && forces[leader] >= 2)
    sum.ending += weigh_hunt (&sum, leader);
  scale = find_scale (&sum, leader, forces[leader], forces[!leader]);

  return blend (&sum, phase * (scale < 4 ? scale : FULL_SCALE), (FULL_PHASE - phase) * scale,
                FULL_PHASE * FULL_SCALE);
}

/* Giveaway is a fight for harmless moves: the side that runs out of them must start capturing. */
INLINE void
weigh_giver (Sum *sum, int side)
{
  const ChessBoard *board = sum->board;
  guint64 occupied = chess_occupied (board), attacked = attacked_by (board, !side);
  int half = side != board->side, n_quiet = 0, n_offers = 0;

#pragma GCC unroll 6
  for (int kind = CHESS_PAWN; kind <= CHESS_KING; kind++) {
    guint64 pieces = owned (sum, side, kind);
    int index = kind - CHESS_PAWN, quiet = 0, offers = 0;

    for (guint64 left = pieces; left;) {
      int square = pop_square (&left);
      guint64 reach = ~occupied & (kind == CHESS_PAWN ? forward (side, CHESS_BIT (square))
                                                      : kind_attacks (kind, square, occupied));

      if (kind == CHESS_PAWN)
        reach |= forward (side, reach & rank_of (side, 2)) & ~occupied;
      add_square (sum, side, kind, square, TERM_GIVE_RANK, TERM_GIVE_FILE);
      quiet += count_bits (reach & ~attacked);
      offers += count_bits (reach & attacked);
    }

    add_term (sum, side, TERM_GIVE_KIND + index, count_bits (pieces));
    add_term (sum, side, TERM_GIVE_HAS + index, pieces != 0);
    add_term (sum, side, TERM_GIVE_QUIET + 6 * half + index, quiet);
    add_term (sum, side, TERM_GIVE_OFFER + 6 * half + index, offers);
    add_term (sum, side, TERM_GIVE_EXPOSED + 6 * half + index, count_bits (pieces & attacked));
    n_quiet += quiet;
    n_offers += offers;
  }

  add_term (sum, side, TERM_GIVE_ARMY + CLAMP (count_bits (board->sets[side]), 1, 8) - 1, 1);
  add_term (sum, side, TERM_GIVE_WAITING + 6 * half + MIN (n_quiet, 5), 1);
  add_term (sum, side, TERM_GIVE_OFFERS + 4 * half + MIN (n_offers, 3), 1);
}

INLINE int
weigh_giveaway (Sum sum)
{
  int n_men = MIN (count_bits (chess_occupied (sum.board)), N_MEN);

  weigh_giver (&sum, CHESS_WHITE);
  weigh_giver (&sum, CHESS_BLACK);
  add_term (&sum, sum.board->side, TERM_GIVE_TEMPO, 1);

  return blend (&sum, n_men, N_MEN - n_men, N_MEN);
}

static int
evaluate (const ChessBoard *board, const ChessWeight *weights)
{
  return weigh_chess ((Sum){ board, weights });
}

static int
evaluate_giveaway (const ChessBoard *board, const ChessWeight *weights)
{
  return weigh_giveaway ((Sum){ board, weights });
}
