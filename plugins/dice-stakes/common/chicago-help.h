/* The parts that the rules pages of both games of Chicago share. */

#pragma once

#include "help.h"

#define MALLETTE_CHICAGO_HELP_TURN                                                                    \
  MALLETTE_SECTION (GOAL),                                                                            \
    MALLETTE_PARAGRAPH (N_ ("Évitez de faire le plus mauvais total de la manche : il vous vaut "    \
                            "un jeton de pénalité, et trop de jetons vous éliminent.")),              \
    MALLETTE_SECTION (MATERIAL),                                                                      \
    MALLETTE_PARAGRAPH (N_ ("Trois dés, un cornet et des jetons de pénalité.")),                      \
    MALLETTE_SECTION (PLAY),                                                                          \
    MALLETTE_PARAGRAPH (N_ ("L’as vaut 100, le 6 vaut 60, et les autres dés leur face. Trois as, " \
                            "le « Chicago », font 300.")),                                            \
    MALLETTE_PARAGRAPH (                                                                              \
      N_ ("Le joueur qui ouvre la manche a droit à trois lancers ; les suivants n’en ont pas "    \
          "plus qu’il n’en a utilisé. Après un lancer, arrêtez-vous ou touchez les dés à "   \
          "relancer, même ceux que vous aviez gardés.")),                                             \
    MALLETTE_PARAGRAPH (                                                                              \
      N_ ("Si deux 6 tombent ensemble et qu’il vous reste un lancer, vous pouvez en retourner un "  \
          "sur son as. Il faut alors relancer l’autre 6, avec ou sans le troisième dé."),             \
      "sixes=on")

#define MALLETTE_CHICAGO_HELP_END                                                                  \
  MALLETTE_PARAGRAPH (                                                                             \
    N_ ("L’auteur du meilleur total gagne la manche et ouvrira la suivante ; celui du plus "    \
        "mauvais prend un jeton. À total égal, mieux vaut avoir lancé moins de fois. Si "       \
        "l’égalité demeure, un lancer de barrage décide.")),                                       \
    MALLETTE_SECTION (END),                                                                        \
    MALLETTE_PARAGRAPH (                                                                           \
      N_ ("Au troisième jeton, on quitte la table. Le dernier joueur en lice gagne."),             \
      "tokens=3"),                                                                                 \
    MALLETTE_PARAGRAPH (                                                                           \
      N_ ("Au deuxième jeton, on quitte la table. Le dernier joueur en lice gagne."), "tokens=2"), \
    MALLETTE_PARAGRAPH (                                                                           \
      N_ ("Dès le premier jeton, on quitte la table. Le dernier joueur en lice gagne."),           \
      "tokens=1")

#define MALLETTE_CHICAGO_HELP_ADVICE                                                               \
  MALLETTE_SECTION (TIPS),                                                                         \
    MALLETTE_ITEM (N_ (                                                                            \
      "Quand vous ouvrez avec un bon lancer, arrêtez-vous : les autres n’auront qu’un essai.")),   \
    MALLETTE_ITEM (                                                                                \
      N_ ("Inutile de faire le meilleur total : battre un seul joueur met à l’abri du jeton.")),   \
    MALLETTE_SECTION (RULINGS),                                                                    \
    MALLETTE_ITEM (N_ ("Le nombre de lancers départage les perdants comme les gagnants.")),        \
    MALLETTE_ITEM (N_ ("Trois 6 ne donnent qu’un seul as."), "sixes=on")
