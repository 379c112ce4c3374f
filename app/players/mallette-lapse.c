#include "mallette-lapse.h"

#include "core/mallette-game.h"
#include "core/mallette-pack.h"

/* Where there are hands, only cards are mixed up; the move that plays one is its number. */
static gboolean
is_muddled (const MalletteThought *thought, MalletteMove move)
{
  return !thought->rules->observe || move < MALLETTE_N_CARDS;
}

static gboolean
is_pass (const MalletteThought *thought, MalletteMove move)
{
  char word[MALLETTE_MOVE_TEXT_SIZE];

  thought->rules->write_move (thought->state, move, word);

  return g_str_equal (word, "pass");
}

MalletteMove
mallette_lapse_apply (MalletteThought *thought, MalletteMove meant)
{
  MalletteMove played = meant;
  int n_seen = 0;

  if (thought->level != MALLETTE_LEVEL_BEGINNER ||
      mallette_random_below (&thought->random, 100) >= thought->game->lapses)
    return meant;

  for (int i = 0; i < thought->n_moves; i++) {
    MalletteMove move = thought->moves[i];

    if ((is_muddled (thought, meant) ? is_muddled (thought, move) : is_pass (thought, move)) &&
        mallette_random_below (&thought->random, ++n_seen) == 0)
      played = move;
  }

  return played;
}
