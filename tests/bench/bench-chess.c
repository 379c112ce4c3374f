/* bench-chess [GAMES [FIRST_OPENING]]: the expert against Stockfish. */

#include "sparring.h"

int
main (int argc, char **argv)
{
  const Sparring sparring = {
    .title = "Chess: expert against Stockfish at UCI_Elo 2600",
    .program = "stockfish",
    .options = "setoption name UCI_LimitStrength value true\nsetoption name UCI_Elo value 2600\n",
    .variant = "chess",
    .laws = { .dead = CHESS_DEAD_NO_MATE },
    .hopeless = 600,
  };

  return sparring_main (&sparring, argc, argv);
}
