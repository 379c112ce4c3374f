/* The paragraphs that the rules pages of the classic games share. Those that take an argument
 * take the condition under which they are shown. */

#pragma once

#include "plugin.h"

/* clang-format off */
#define DRAUGHTS_HELP_GOAL MALLETTE_SECTION (GOAL), \
  MALLETTE_PARAGRAPH (N_("Prenez toutes les pièces de l’adversaire en sautant par-dessus, ou " \
    "bloquez-les si bien qu’il ne puisse plus jouer."))

#define DRAUGHTS_HELP_SMALL_BOARD(when) \
  MALLETTE_PARAGRAPH (N_("On joue sur les cases foncées d’un damier de 64 cases. Chacun range ses " \
    "douze pions sur les trois rangées les plus proches de lui."), when)

#define DRAUGHTS_HELP_WHITE_STARTS(when) \
  MALLETTE_PARAGRAPH (N_("Les blancs commencent, puis chacun joue un coup à son tour."), when)

#define DRAUGHTS_HELP_STEP \
  MALLETTE_ITEM (N_("Un pion avance d’une case en diagonale, vers une case libre."))

#define DRAUGHTS_HELP_FORWARD_JUMP \
  MALLETTE_ITEM (N_("Pour prendre, un pion saute en avant par-dessus une pièce adverse voisine, et " \
    "se pose sur la case libre juste derrière. Il ne prend jamais en arrière."))

#define DRAUGHTS_HELP_DUTY \
  MALLETTE_ITEM (N_("Prendre est obligatoire. Tant que la pièce peut sauter encore, elle continue, " \
    "au besoin en changeant de direction : c’est une rafle. Les pièces sautées ne sont enlevées " \
    "qu’à la fin, et aucune ne se saute deux fois."))

#define DRAUGHTS_HELP_FREE_CHOICE \
  MALLETTE_ITEM (N_("Entre plusieurs prises, le choix est libre : rien n’impose la plus longue."))

#define DRAUGHTS_HELP_MAJORITY \
  MALLETTE_ITEM (N_("Entre plusieurs prises, il faut choisir celle qui enlève le plus de pièces. " \
    "Une dame compte pour une pièce, comme un pion."))

#define DRAUGHTS_HELP_CROWNING MALLETTE_HEADING (N_("La dame")), \
  MALLETTE_PARAGRAPH (N_("Un pion qui termine son coup sur la dernière rangée devient dame. Il ne " \
    "joue comme une dame qu’au tour suivant."))

#define DRAUGHTS_HELP_FLYING_KING(when) \
  MALLETTE_PARAGRAPH (N_("La dame parcourt une diagonale aussi loin qu’elle est libre, en avant " \
    "comme en arrière. Elle prend de loin une pièce isolée, et se pose sur l’une des cases libres " \
    "qui la suivent. Si l’une d’elles permet de continuer la rafle, elle doit en profiter."), when)

#define DRAUGHTS_HELP_SHORT_KING(when) \
  MALLETTE_PARAGRAPH (N_("La dame ne fait qu’un pas à la fois, mais dans les quatre diagonales. " \
    "Elle prend une pièce voisine, en avant comme en arrière, et se pose juste derrière."), when)

#define DRAUGHTS_HELP_HUFFING \
  MALLETTE_HEADING (N_ ("Souffler n’est pas jouer"), "huffing=on"), \
  MALLETTE_PARAGRAPH ( \
    N_ ("Rien ne vous signale qu’une prise est possible. Si vous jouez autre chose, l’adversaire a " \
        "trois solutions : souffler, c’est-à-dire enlever, l’une des pièces qui pouvaient " \
        "prendre ; vous faire reprendre le coup et exiger la prise ; ou laisser passer. Il joue " \
        "ensuite son propre coup."), \
    "huffing=on")

#define DRAUGHTS_HELP_CLICKS MALLETTE_HEADING (N_("Jouer une rafle à l’écran")), \
  MALLETTE_PARAGRAPH (N_("Choisissez la pièce, puis la dernière case de la rafle. Si deux chemins " \
    "différents y mènent, indiquez les cases une à une."))

#define DRAUGHTS_HELP_LOSS MALLETTE_SECTION (END), \
  MALLETTE_PARAGRAPH (N_("Le joueur qui n’a plus de pièce, ou qui ne peut en bouger aucune à son " \
    "tour, a perdu."))

#define DRAUGHTS_HELP_DRAWS(when) \
  MALLETTE_PARAGRAPH (N_("La partie est nulle si la même position revient trois fois, ou si chacun " \
    "joue vingt-cinq coups de suite sans prendre ni avancer un pion."), when)

#define DRAUGHTS_HELP_SLOW_DRAWS(when) \
  MALLETTE_PARAGRAPH (N_("La partie est nulle si la même position revient trois fois, ou si chacun " \
    "joue quarante coups de suite sans prendre ni avancer un pion."), when)

#define DRAUGHTS_HELP_TIPS MALLETTE_SECTION (TIPS), \
  MALLETTE_ITEM (N_("Avancez en groupe : un pion soutenu par-derrière ne peut pas être sauté de face.")), \
  MALLETTE_ITEM (N_("Puisque l’adversaire doit prendre, vous pouvez diriger ses pièces : donnez-en " \
    "une pour en reprendre deux."))

#define DRAUGHTS_HELP_RULINGS MALLETTE_SECTION (RULINGS), \
  MALLETTE_ITEM (N_("Le livret ne prévoit pas de partie nulle : nous suivons l’usage des clubs, et " \
    "la nulle est automatique.")), \
  MALLETTE_ITEM (N_("Deux chemins qui ont le même départ, la même arrivée et les mêmes victimes " \
    "sont un seul et même coup."))

#define DRAUGHTS_HELP_HUFFING_RULING \
  MALLETTE_ITEM (N_ ("Le livret punit la prise oubliée par le soufflage. L’écran pouvant empêcher " \
                     "l’oubli, c’est ici une option.")), \
  MALLETTE_ITEM (N_ ("Déplacer sans prendre la pièce même qui pouvait prendre est aussi une faute. Si " \
    "plusieurs le pouvaient, l’adversaire souffle celle de son choix."), "huffing=on")

#define DRAUGHTS_HELP_KING_RULING(when) \
  MALLETTE_ITEM (N_ ("Le livret interdit à la dame de se poser juste derrière sa victime : nous lisons " \
    "qu’elle n’y est pas tenue. Comme en club, elle se pose là où la rafle continue, et " \
    "les pièces ne s’enlèvent qu’à la fin."), when)
/* clang-format on */
