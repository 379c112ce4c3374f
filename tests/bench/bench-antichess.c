/* bench-antichess [GAMES [FIRST_OPENING]]: the expert against Fairy-Stockfish. */

#include "sparring.h"

int
main (int argc, char **argv)
{
  const Sparring sparring = {
    .title = "Antichess: expert against Fairy-Stockfish at skill 10",
    .program = "fairy-stockfish",
    .options = "setoption name UCI_Variant value antichess\nsetoption name Skill Level value 10\n",
    .variant = "antichess",
    .laws = CHESS_ANTICHESS_LAWS,
  };

  return sparring_main (&sparring, argc, argv);
}
