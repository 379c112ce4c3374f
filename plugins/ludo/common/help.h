/* The paragraphs that the variants' rules pages share. */

#pragma once

#include "board.h"

#define LUDO_HELP_GOAL                                                                             \
  MALLETTE_PARAGRAPH (N_ ("Faites faire le tour de la piste à vos chevaux, puis "                 \
                          "rangez-les au fond de votre maison avant les autres joueurs."))

#define LUDO_HELP_MATERIAL                                                                         \
  MALLETTE_SECTION (MATERIAL),                                                                     \
    MALLETTE_PARAGRAPH (N_ ("Une piste en croix de 56 cases, un pré à chaque coin, et pour "     \
                            "chaque couleur une maison de six cases qui monte vers le centre. "    \
                            "Les chevaux attendent au pré : quatre, deux ou un seul par joueur."))

#define LUDO_HELP_TURN                                                                                \
  MALLETTE_PARAGRAPH (                                                                                \
    N_ ("À votre tour, lancez le dé et déplacez un cheval d’autant de cases, dans le sens des "  \
        "flèches. Il faut jouer si c’est possible. Un 6 permet aussi de sortir un cheval du pré " \
        "sur sa case de départ, et fait toujours rejouer."))

#define LUDO_HELP_CAPTURE                                                                            \
  MALLETTE_ITEM (N_ ("La prise : un cheval qui s’arrête sur un adversaire isolé le renvoie au " \
                     "pré. Aucune case de la piste n’est un refuge."))

#define LUDO_HELP_BARRAGE                                                                          \
  MALLETTE_ITEM (N_ ("Le barrage : deux chevaux d’une même couleur sur une case. Personne ne " \
                     "peut s’y arrêter, et les autres couleurs ne peuvent pas le franchir."))

#define LUDO_HELP_HOUSE(when)                                                                       \
  MALLETTE_ITEM (N_ ("La maison : son tour accompli, un cheval y entre sur une case libre, et ne " \
                     "risque plus rien. Ensuite il ne bouge que pour tomber juste sur la case "     \
                     "libre la plus proche du centre. Un lancer trop fort ne se joue pas."),        \
                 when)

#define LUDO_HELP_MOVES LUDO_HELP_CAPTURE, LUDO_HELP_BARRAGE, LUDO_HELP_HOUSE (NULL)

#define LUDO_HELP_END                                                                              \
  MALLETTE_SECTION (END),                                                                          \
    MALLETTE_PARAGRAPH (                                                                           \
      N_ (                                                                                         \
        "Le premier joueur dont les chevaux occupent les cases 3, 4, 5 et 6 de sa maison gagne."), \
      "horses=4"),                                                                                 \
    MALLETTE_PARAGRAPH (                                                                           \
      N_ ("Le premier joueur dont les chevaux occupent les cases 5 et 6 de sa maison gagne."),     \
      "horses=2"),                                                                                 \
    MALLETTE_PARAGRAPH (                                                                           \
      N_ ("Le premier joueur dont le cheval atteint la case 6 de sa maison gagne."), "horses=1")

#define LUDO_HELP_RULINGS                                                                            \
  MALLETTE_SECTION (RULINGS),                                                                        \
    MALLETTE_ITEM (N_ ("Une case de la piste reçoit deux chevaux au plus. Dans la maison, les "     \
                       "chevaux peuvent se dépasser.")),                                             \
    MALLETTE_ITEM (                                                                                  \
      N_ ("Le livret donne quatre chevaux à chacun ; en jouer moins abrège la partie."),             \
      "horses!=4"),                                                                                  \
    MALLETTE_ITEM (N_ ("Pour qu’elle finisse toujours, la partie s’arrête après cinq cents "   \
                       "tours, au meilleur score.")),                                                \
    MALLETTE_ITEM (N_ ("Le dessin du livret est perdu : la piste est la croix française "          \
                       "habituelle. Tout 6 peut sortir un cheval, et l’on ne s’arrête pas non " \
                       "plus sur deux chevaux qui barrent la route. À deux, on se fait face."))
