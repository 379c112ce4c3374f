#include "plugin.h"

const MalletteFamily mallette_draughts_family = { "draughts", N_ ("Jeux de dames"), 50 };

const MalletteSide mallette_draughts_sides[2] = {
  { N_ ("Blancs"), MALLETTE_WHITE },
  { N_ ("Noirs"), MALLETTE_BLACK },
};
