#include "draughts/common/help.h"

const MalletteHelpBlock draughts_help[] = {
  MALLETTE_SECTION (GOAL),
  MALLETTE_PARAGRAPH (
    N_ ("Emmurez les pions adverses un à un pour les enlever, ou bloquez-les tous.")),
  MALLETTE_SECTION (SETUP),
  DRAUGHTS_HELP_SMALL_BOARD (NULL),
  MALLETTE_SECTION (PLAY),
  DRAUGHTS_HELP_WHITE_STARTS (NULL),
  MALLETTE_ITEM (N_ ("Un pion fait un pas en diagonale vers une case libre, en avant comme en "
                     "arrière. Il n’y a ni saut ni dame.")),
  MALLETTE_ITEM (N_ ("Après votre coup, tout pion adverse dont vous occupez toutes les cases "
                     "voisines est emmuré, et quitte le damier. Il faut quatre pions au milieu, "
                     "deux contre un bord, un seul dans un coin.")),
  MALLETTE_ITEM (N_ ("Un pion qui touche un pion de son camp ne risque rien.")),
  MALLETTE_SECTION (END),
  MALLETTE_PARAGRAPH (N_ (
    "Le joueur qui n’a plus de pion, ou qui ne peut en bouger aucun, a perdu. Après trente coups "
    "de chacun sans prise, celui qui a le plus de pions gagne ; à égalité, la partie est nulle.")),
  MALLETTE_SECTION (EXAMPLE),
  MALLETTE_DIAGRAM (
    N_ ("En venant en b4, les blancs emmurent le pion a3, coincé entre b2, b4 et le bord."),
    .position = "W:Wb2,c5,e3,f2:Ba3,e7,f6,g7",
    .moves = "c5-b4"),
  MALLETTE_SECTION (TIPS),
  MALLETTE_ITEM (
    N_ ("Déplacez vos pions deux par deux, et repoussez ceux de l’adversaire vers les bords.")),
  MALLETTE_ITEM (N_ (
    "Il est interdit de passer : privé d’espace, l’adversaire devra séparer ses pions lui-même.")),
  MALLETTE_SECTION (RULINGS),
  MALLETTE_ITEM (N_ ("Le livret ne donne pas les directions. Nous permettons les quatre "
                     "diagonales, sans quoi les deux camps se bloqueraient aussitôt.")),
  MALLETTE_ITEM (N_ ("Le bord compte comme un mur, l’enlèvement est automatique, et un groupe "
                     "n’est jamais enlevé.")),
  { 0 },
};

static const MalletteLessonStop stops[] = {
  { N_ ("Un pion adverse est enlevé quand vous occupez toutes ses cases voisines. Dans un coin, "
        "une seule suffit : jouez en g7."),
    DRAUGHTS_TARGET_AT ('f', 6), "f6-g7 c7-d6" },
  { N_ ("Contre le bord, il en faut deux. Approchez ce pion en c5."), DRAUGHTS_TARGET_AT ('d', 4),
    "d4-c5 d8-c7" },
  { N_ ("On peut reculer : jouez-le en b4 pour emmurer a3."), DRAUGHTS_TARGET_AT ('c', 5),
    "c5-b4" },
  { N_ ("Gardez vos pions côte à côte : un pion qui touche un ami ne risque rien.") },
  { NULL },
};

const MalletteLesson draughts_lesson = { .start.position = "W:Wb2,d4,f2,g3,f6:Ba3,h8,d8,e7,c7",
                                         .stops = stops };
