/* bench-chess [GAMES [FIRST_OPENING]]: the expert against Stockfish. */

#include "sparring.h"

int
main (int argc, char **argv)
{
  const Sparring sparring = {
    .title = "Chess: expert against Stockfish at UCI_Elo 2400",
    .program = "stockfish",
    .options = "setoption name UCI_LimitStrength value true\nsetoption name UCI_Elo value 2400\n",
    .variant = "chess",
    .laws = { .dead = CHESS_DEAD_NO_MATE },
  };

  return sparring_main (&sparring, argc, argv);
}
