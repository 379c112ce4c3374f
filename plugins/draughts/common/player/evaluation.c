/* The weights are the usual advice to players put into numbers: keep the back rank and the centre
 * while the board is full, run for a king once it has emptied, and exchange when ahead. */

#include "evaluation.h"

#define MAN 100
#define SHORT_KING 135
#define FLYING_KING 260
#define STRAIGHT_KING 340
#define FIRST_KING 40 /* a flying king against none */
#define BACK_RANK 11
#define CENTRE 3
#define ADVANCE 4
#define SUPPORT 2
#define FREE_STEP 2
#define LOPSIDED 3
#define CHASE 3

#define GIVEAWAY_KING 80
#define GIVEAWAY_STEP 3
#define GIVEAWAY_ROW 6
#define GIVEAWAY_CENTRE 4

/* Counting bits is most of the work, and only some processors have an instruction for it. */
#if defined(__x86_64__) && defined(__GLIBC__) && !defined(__clang__)
#define WITH_BIT_INSTRUCTIONS __attribute__ ((target_clones ("popcnt", "default"), flatten))
#else
#define WITH_BIT_INSTRUCTIONS
#endif

static void
weigh_square (const DraughtsBoard *board, DraughtsWeights *weights, int square)
{
  int last = board->size - 1, file = draughts_file (board, square), rank = draughts_rank (square);
  int inland = MIN (file, last - file);

  for (int seat = 0; seat < 2; seat++) {
    int row = seat ? last - rank : rank;
    gboolean in_corner = inland == 0 && row == 0;

    weights->early[seat][square] = CENTRE * MIN (inland, 3) * (row > 0) +
                                   (row == 0 && !in_corner) * (BACK_RANK + 2 * MIN (inland, 2)) -
                                   row / 2;
    weights->late[seat][square] = ADVANCE * row + MIN (inland, 2);

    for (guint64 front = DRAUGHTS_BIT (square); front; weights->ahead[seat][square] |= front)
      front = draughts_forward (front, seat) & board->squares;
  }

  /* A short king wants the middle, a flying one the long diagonal. */
  weights->king_place[square] = board->variant.short_kings ? 3 * (inland + MIN (rank, last - rank))
                                                           : 12 * (file == rank);
  weights->left_wing |= file < last / 2 ? DRAUGHTS_BIT (square) : 0;
  weights->right_wing |= last - file < last / 2 ? DRAUGHTS_BIT (square) : 0;
}

void
mallette_draughts_weigh (const DraughtsBoard *board, DraughtsWeights *weights)
{
  const DraughtsVariant *variant = &board->variant;

  *weights = (DraughtsWeights){ variant->straight_kings ? STRAIGHT_KING : FLYING_KING };
  if (variant->short_kings)
    weights->king = SHORT_KING;
  /* A king that men cannot take is worth more. */
  if (variant->men_spare_kings)
    weights->king += MAN / 2;

  MALLETTE_FOR_EACH_BIT (square, board->squares)
    weigh_square (board, weights, square);
}

static inline int
rows_to_go (const DraughtsBoard *board, int seat, int square)
{
  return seat ? draughts_rank (square) : board->size - 1 - draughts_rank (square);
}

/* @fullness runs from 0, for an empty board, to 256. */
static inline int
judge_men (const DraughtsBoard *board,
           const DraughtsWeights *weights,
           const DraughtsPosition *position,
           int seat,
           int fullness)
{
  guint64 men = position->pieces[seat] & ~position->kings, enemies = position->pieces[!seat];
  gboolean watched = (enemies & position->kings) && !board->variant.short_kings;
  int early = 0, late = 0, nearest = board->size;

  MALLETTE_FOR_EACH_BIT (square, men) {
    early += weights->early[seat][square];
    late += weights->late[seat][square];
    if (!(weights->ahead[seat][square] & enemies))
      nearest = MIN (nearest, rows_to_go (board, seat, square));
  }

  early -= LOPSIDED * ABS (draughts_count (men & weights->left_wing) -
                           draughts_count (men & weights->right_wing));

  return (early * fullness + late * (256 - fullness)) / 256 +
         SUPPORT * draughts_count (draughts_forward (men, seat) & men) +
         FREE_STEP *
           draughts_count (draughts_forward (men, seat) & draughts_empty (board, position)) +
         (nearest < board->size && !watched ? (weights->king - MAN) * 3 / (3 + 2 * nearest) : 0);
}

/* Short kings must close in to win. */
static inline int
measure_chase (const DraughtsBoard *board, guint64 kings, guint64 enemies)
{
  int distance = 0;

  for (guint64 reach = enemies; enemies && (kings &= ~reach);
       reach |= draughts_around (reach) & board->squares)
    distance += draughts_count (kings);

  return distance;
}

static inline int
judge_kings (const DraughtsBoard *board, const DraughtsWeights *weights, guint64 kings)
{
  int value = kings && !board->variant.short_kings ? FIRST_KING : 0;

  MALLETTE_FOR_EACH_BIT (square, kings)
    value += weights->king_place[square];

  return value;
}

/* A man that is far up the board and in the middle is easy to give away, and has little left to
 * take. A king can be fed anything. The weights come from matches against a plain search. */
static inline int
judge_giveaway (const DraughtsBoard *board, const DraughtsPosition *position, int seat)
{
  guint64 kings = position->pieces[seat] & position->kings, men = position->pieces[seat] ^ kings;
  int value = GIVEAWAY_STEP *
                draughts_count (draughts_forward (men, seat) & draughts_empty (board, position)) -
              GIVEAWAY_KING * draughts_count (kings);

  MALLETTE_FOR_EACH_BIT (square, men) {
    int file = draughts_file (board, square);

    value += GIVEAWAY_CENTRE * MIN (file, board->size - 1 - file) -
             GIVEAWAY_ROW * rows_to_go (board, seat, square);
  }

  return value;
}

WITH_BIT_INSTRUCTIONS static int
evaluate (const DraughtsBoard *board,
          const DraughtsWeights *weights,
          const DraughtsPosition *position)
{
  const guint64 *pieces = position->pieces;
  int fullness = 128 * draughts_count (pieces[0] | pieces[1]) / board->n_men;
  int material = 0, value = 0, leader;

  if (board->variant.giveaway)
    return judge_giveaway (board, position, 0) - judge_giveaway (board, position, 1);

  for (int seat = 0, sign = 1; seat < 2; seat++, sign = -1) {
    guint64 kings = pieces[seat] & position->kings;

    material += sign * (MAN * draughts_count (pieces[seat] ^ kings) +
                        weights->king * draughts_count (kings));
    value += sign * (judge_men (board, weights, position, seat, fullness) +
                     judge_kings (board, weights, kings));
  }

  leader = material < 0;
  value += material + material * (256 - fullness) / 512;

  if (board->variant.short_kings && ABS (material) >= MAN / 2)
    value += (leader ? CHASE : -CHASE) *
             measure_chase (board, pieces[leader] & position->kings, pieces[!leader]);
  /* Three pieces seldom catch a flying king. */
  if (!board->variant.short_kings && (pieces[!leader] & position->kings) &&
      draughts_count (pieces[leader]) <= 3)
    value /= 8;

  /* An advantage fades as the draw by quiet moves comes near. */
  return value * (256 - position->quiet) / 256;
}

int
mallette_draughts_evaluate (const DraughtsBoard *board,
                            const DraughtsWeights *weights,
                            const DraughtsPosition *position)
{
  int value = evaluate (board, weights, position);

  return position->mover ? -value : value;
}
