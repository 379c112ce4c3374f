/* The blocks that several rules pages share. */

#pragma once

#include "tables/common/rules/tables.h"

#define TABLES_HELP_MATERIAL                                                                       \
  MALLETTE_SECTION (MATERIAL),                                                                     \
    MALLETTE_PARAGRAPH (N_ ("Un tablier de vingt-quatre flèches, deux dés et quinze pions par "  \
                            "joueur. Chacun numérote les flèches dans le sens de sa course, de " \
                            "24 à 1 : le bord du tablier montre les numéros de celui qui joue."))

#define TABLES_HELP_STEPS                                                                              \
  MALLETTE_PARAGRAPH (N_ (                                                                             \
    "À votre tour, lancez les deux dés. Chaque dé fait avancer un pion d’autant de flèches. Un " \
    "même pion peut prendre les deux, l’un après l’autre, s’il peut se poser entre-temps.")),          \
    MALLETTE_ITEM (N_ ("Une flèche qui porte au moins deux pions adverses est bloquée : on passe "  \
                       "par-dessus, mais on ne s’y pose pas."))

#define TABLES_HELP_BAR                                                                            \
  MALLETTE_ITEM (N_ (                                                                              \
    "Un pion seul est frappé quand un pion adverse se pose sur lui. Il va sur la barre, et doit " \
    "rentrer avant tout autre coup : un 1 le met sur la flèche 24, un 6 sur la flèche 19."))

#define TABLES_HELP_FULL_PLAY                                                                        \
  MALLETTE_ITEM (N_ ("Il faut jouer les deux dés si c’est possible. Si l’un ou l’autre peut " \
                     "l’être, mais pas les deux, jouez le plus fort. Un dé injouable est perdu."))

#define TABLES_HELP_BEARING_OFF(...)                                                                 \
  MALLETTE_PARAGRAPH (N_ ("Quand tous vos pions sont sur vos flèches 1 à 6, la sortie commence. "  \
                          "Un dé sort un pion de la flèche de même numéro, ou en fait avancer "  \
                          "un. S’il dépasse le numéro de votre plus haute flèche occupée, il " \
                          "sort un pion de celle-ci."),                                              \
                      __VA_ARGS__)

#define TABLES_HELP_CONTROLS                                                                       \
  MALLETTE_HEADING (N_ ("Sur le tablier")),                                                        \
    MALLETTE_PARAGRAPH (                                                                           \
      N_ ("Toucher un pion joue le premier dé ; quand l’ordre est libre, toucher les "         \
          "dés les échange. Vous pouvez aussi faire glisser un pion, même de plusieurs "        \
          "dés à la fois, et reprendre vos coups tant que le tour n’est pas validé."))

/* The races from "new" to "off". */

#define TABLES_HELP_RACE_GOAL                                                                      \
  MALLETTE_SECTION (GOAL),                                                                         \
    MALLETTE_PARAGRAPH (N_ ("Faites entrer vos quinze pions, menez-les autour du tablier et "      \
                            "sortez-les tous avant l’adversaire."))

#define TABLES_HELP_OPPOSITE_COURSE(...)                                                             \
  MALLETTE_PARAGRAPH (                                                                               \
    N_ ("Le tablier est vide, et les blancs commencent. Les deux camps courent en sens opposés : " \
        "chacun entre par les six flèches d’où l’autre sortira."),                                   \
    __VA_ARGS__)

#define TABLES_HELP_SAME_COURSE(...)                                                               \
  MALLETTE_PARAGRAPH (                                                                             \
    N_ ("Le tablier est vide, et les blancs commencent. Les deux camps courent dans le même "     \
        "sens : ils entrent par les six mêmes flèches, et sortent par les six mêmes."),            \
    __VA_ARGS__)

#define TABLES_HELP_ALL_ENTER                                                                       \
  MALLETTE_ITEM (N_ ("Vos quinze pions doivent tous entrer avant qu’aucun n’avance. Un 1 fait " \
                     "entrer sur la flèche 24, un 2 sur la 23, et ainsi de suite."))

#define TABLES_HELP_RACE_END                                                                       \
  MALLETTE_SECTION (END), TABLES_HELP_BEARING_OFF (NULL),                                          \
    MALLETTE_PARAGRAPH (N_ ("Le premier qui sort son quinzième pion gagne. Le score de chacun "   \
                            "est le nombre de ses pions sortis."))

/* The three Puffs. */

#define TABLES_HELP_PUFF_THROWS                                                                         \
  MALLETTE_ITEM (                                                                                       \
    N_ ("Le plus petit dé se joue d’abord. S’il est injouable, jouez le plus fort, puis le petit " \
        "s’il est devenu possible. Il faut jouer les deux quand on le peut.")),                         \
    MALLETTE_HEADING (N_ ("Les doubles")),                                                              \
    MALLETTE_PARAGRAPH (                                                                                \
      N_ ("Un double se joue avec les faces du dessus, puis avec celles du dessous : les 6 sous "      \
          "les 1, les 5 sous les 2, les 4 sous les 3, et inversement. Votre premier double de la "      \
          "partie donne deux fois chaque nombre ; tous les suivants, quatre fois.")),                   \
    MALLETTE_PARAGRAPH (                                                                                \
      N_ ("Les faces du dessus sont obligatoires, et si l’une est injouable, tout le reste est "      \
          "perdu. Celles du dessous sont facultatives : arrêtez-vous quand vous voulez. Dans "        \
          "tous les cas, vous relancez ensuite."))

#define TABLES_HELP_PUFF_RULINGS                                                                      \
  MALLETTE_SECTION (RULINGS),                                                                         \
    MALLETTE_ITEM (N_ ("Le premier double se compte pour chaque joueur, sur toute la partie, "        \
                       "même s’il n’a pas pu être joué.")),                                           \
    MALLETTE_ITEM (N_ ("Le petit dé passe en premier aussi pour rentrer de la barre. Il n’y a ni " \
                       "videau, ni victoire double.")),                                               \
    MALLETTE_ITEM (N_ ("Le lancer du livret pour savoir qui commence ne se joue pas : il ne fait"    \
                       " que désigner les blancs, qui lancent ensuite pour de bon.")),                \
    MALLETTE_ITEM (N_ ("Pour la sortie, nous suivons l’usage : un dé trop fort sort le pion le "  \
                       "plus éloigné. Le livret fait avancer les pions de l’arrière, et exiger " \
                       "en plus le nombre exact laisserait les deux joueurs attendre des 1.")),       \
    MALLETTE_ITEM (N_ ("Les faces du dessous ne se jouent qu’après toutes celles du dessus, "      \
                       "comme dans le Puff traditionnel. Le lancer qui suit un double est "           \
                       "toujours joué."))
