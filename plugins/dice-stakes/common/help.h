/* The paragraphs that several rules pages share, and the targets that lessons point at. */

#pragma once

#include "dice-stakes/common/view/scene.h"

/* clang-format off */
#define MALLETTE_STAKES_HELP_ROUNDS(count) MALLETTE_PARAGRAPH (MALLETTE_STAKES_LENGTH_##count, "rounds=" #count)
#define MALLETTE_STAKES_LENGTH_1 N_ ("La partie se joue en une seule manche.")
#define MALLETTE_STAKES_LENGTH_2 N_ ("La partie se joue en deux manches.")
#define MALLETTE_STAKES_LENGTH_3 N_ ("La partie se joue en trois manches.")
#define MALLETTE_STAKES_LENGTH_4 N_ ("La partie se joue en quatre manches.")
#define MALLETTE_STAKES_LENGTH_5 N_ ("La partie se joue en cinq manches.")
#define MALLETTE_STAKES_LENGTH_8 N_ ("La partie se joue en huit manches.")
#define MALLETTE_STAKES_LENGTH_10 N_ ("La partie se joue en dix manches.")
#define MALLETTE_STAKES_LENGTH_12 N_ ("La partie se joue en douze manches.")

/* The section on the end, for a game with these three numbers of rounds. */
#define MALLETTE_STAKES_HELP_END(first, second, third) \
  MALLETTE_SECTION (END), MALLETTE_STAKES_HELP_ROUNDS (first), \
  MALLETTE_STAKES_HELP_ROUNDS (second), MALLETTE_STAKES_HELP_ROUNDS (third)

#define MALLETTE_STAKES_HELP_SETUP \
  MALLETTE_SECTION (SETUP), \
  MALLETTE_PARAGRAPH (N_ ("La mise est d’un jeton par joueur."), "stake=1"), \
  MALLETTE_PARAGRAPH (N_ ("La mise est de deux jetons par joueur."), "stake=2"), \
  MALLETTE_PARAGRAPH (N_ ("La mise est de trois jetons par joueur."), "stake=3")
/* clang-format on */
