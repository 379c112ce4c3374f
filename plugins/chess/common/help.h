/* The parts of a rules page that several games share. */

#pragma once

#include "chess/common/view/drawing.h"

/* clang-format off */
#define CHESS_HELP_MOVES                                                                           \
  MALLETTE_ITEM (N_ ("Le roi fait un seul pas, dans n’importe quelle direction.")),                \
  MALLETTE_ITEM (N_ ("La tour suit les rangées et les colonnes, le fou les diagonales, la dame "   \
                     "les unes et les autres. Tous trois vont aussi loin que la voie est libre.")),\
  MALLETTE_ITEM (N_ ("Le cavalier dessine un L : deux cases dans un sens, une dans l’autre. Lui "  \
                     "seul saute par-dessus les pièces.")),                                        \
  MALLETTE_ITEM (N_ ("Le pion avance d’une case, ou de deux depuis sa rangée de départ, et ne "    \
                     "recule jamais. Il prend seulement en diagonale, une case devant lui."))

/* For those who come to a variant before they know chess. */
#define CHESS_HELP_REMINDER                                                                        \
  MALLETTE_HEADING (N_ ("La marche des pièces")),                                                  \
  CHESS_HELP_MOVES,                                                                                \
  MALLETTE_PARAGRAPH (N_ ("Le roque, la prise en passant et la promotion sont expliqués dans les " \
                          "règles des échecs."))

#define CHESS_HELP_DRAWS(when)                                                                     \
  MALLETTE_PARAGRAPH (N_ ("La partie est également nulle quand une position se présente pour la "  \
                          "troisième fois, ou après cinquante coups de chacun sans prise ni coup " \
                          "de pion."), when)
/* clang-format on */
