/* Plays random endings out, for the tests and for the benchmark. */

#pragma once

#include "draughts/common/player/endgame.h"
#include "draughts/common/rules/classic.h"
#include "testing.h"

/* Results are 1, 0 or -1, for the seat that moves first. */
typedef struct
{
  int promised; /* by the tables */
  int result;
  int n_plies;
} Ending;

static inline char *
compose_ending (DraughtsTable table, int n_pieces, MalletteRandom *random)
{
  DraughtsPosition *position = &table.position;

  *position = (DraughtsPosition){ .mover = mallette_random_below (random, 2) };
  for (int placed = 0; placed < n_pieces;) {
    int seat = placed < 2 ? placed : (int) mallette_random_below (random, 2);
    guint64 bit = DRAUGHTS_BIT (mallette_random_below (random, DRAUGHTS_N_BITS));

    if (draughts_empty (&table.board, position) & bit) {
      position->pieces[seat] |= bit;
      position->kings |= mallette_random_below (random, 2) ? bit : bit & table.board.far_rank[seat];
      placed++;
    }
  }

  return mallette_draughts_write_fen (&table);
}

/* Plays a position of the game of @model between two experts. With their budget of one node, only
 * the tables can find the way, and the longest defence. */
static inline Ending
play_ending (MalletteMatch *model, int n_pieces, MalletteRandom *random)
{
  const MalletteGame *game = mallette_match_get_game (model);
  Draughts state = *(const Draughts *) mallette_match_get_state (model);
  g_autofree char *fen = compose_ending (state.table, n_pieces, random);
  DraughtsEndgames *endgames = mallette_draughts_endgames_borrow (&state.table.board, 0, NULL);
  DraughtsVerdict verdict;
  int first, n_plies = 0;

  g_assert_true (game->rules->read_position (&state, fen, NULL));
  g_assert_true (mallette_draughts_endgames_probe (endgames, &state.table.position, &verdict));
  mallette_draughts_endgames_give_back (endgames);

  for (first = state.table.position.mover; state.table.end == DRAUGHTS_PLAYING; n_plies++) {
    MallettePlayer expert = { MALLETTE_LEVEL_EXPERT, mallette_random_next (random), 1 };

    game->rules->apply (&state, mallette_player_choose (&expert, game, 2, &state, NULL).move);
  }

  return (Ending){ verdict.result, game->rules->score (&state, first) - 1, n_plies };
}
