/* The family's search, with a judgement of its own. The army wins by advancing with every man
 * guarded until the maharajah has no room; the maharajah lives on those that stray. */

#include "chess/common/player/engine.h"
#include "maharajah.h"

#define MAHARAJAH_WORTH 2500
#define SAFE_SQUARE 14 /* that the maharajah can reach now */
#define TERRITORY 6    /* any square that the army attacks */
#define UNGUARDED 22
#define PAWN_STEP 7
#define CENTRE_STEP 12
#define CHANCE_SCALE 700.0
/* Wherever it starts, the army is the stronger. */
#define OPENING_CHANCE 0.12

static int
evaluate (const ChessBoard *board, const ChessWeight *weights)
{
  int square = chess_king_square (board, CHESS_BLACK), file = CHESS_FILE (square),
      rank = CHESS_RANK (square);
  guint64 guarded = mallette_chess_board_attacked_by (board, CHESS_WHITE),
          army = board->sets[CHESS_WHITE];
  guint64 reach = mallette_chess_attacks (board->squares[square], square, army);
  int value = TERRITORY * __builtin_popcountll (guarded) -
              SAFE_SQUARE * __builtin_popcountll (reach & ~guarded) -
              CENTRE_STEP * (MIN (file, 7 - file) + MIN (rank, 7 - rank)) - MAHARAJAH_WORTH;

  MALLETTE_FOR_EACH_BIT (man, army & ~board->sets[CHESS_KINGS]) {
    int kind = CHESS_KIND (board->squares[man]);

    value += chess_worth (kind) - (guarded & CHESS_BIT (man) ? 0 : UNGUARDED);
    if (kind == CHESS_PAWN)
      value += PAWN_STEP * CHESS_RANK (man);
  }

  return board->side == CHESS_WHITE ? value : -value;
}

MalletteMove
maharajah_choose (MalletteThought *thought)
{
  /* The squares from c5 to f7: central, and well away from the army. */
  static const guint64 good_places = 0x003c3c3c00000000;
  const Chess *self = thought->state;
  guint64 places;
  int square;

  if (!self->held)
    return mallette_chess_choose_with (thought, evaluate);

  places = chess_places (self);
  square = mallette_random_bit (&thought->random,
                                places & good_places ? places & good_places : places);

  return CHESS_PLACE (square);
}

MalletteUnit
maharajah_judge (MalletteThought *thought, double *values)
{
  if (!((const Chess *) thought->state)->held)
    return mallette_chess_judge_with (thought, values, evaluate, CHANCE_SCALE);

  for (int i = 0; i < thought->n_moves; i++)
    values[i] = OPENING_CHANCE;

  return MALLETTE_UNIT_CHANCE;
}
