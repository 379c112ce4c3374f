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
                     "arrière. Il n’y a ni saut ni dame."),
                 "version=1"),
  MALLETTE_ITEM (N_ ("Après votre coup, tout pion adverse dont vous occupez toutes les cases "
                     "voisines est emmuré, et quitte le damier. Il faut quatre pions au milieu, "
                     "deux contre un bord, un seul dans un coin."),
                 "version=1"),
  MALLETTE_ITEM (N_ ("Un pion qui touche un pion de son camp ne risque rien."), "version=1"),
  MALLETTE_ITEM (N_ ("Un pion avance d’une case en diagonale, vers une case libre. Il ne recule "
                     "pas, ne saute pas et ne devient jamais dame."),
                 "version!=1"),
  MALLETTE_ITEM (N_ ("Si vous venez occuper la dernière case où un pion adverse pouvait avancer, "
                     "il est emmuré et quitte le damier. Peu importe ce qui lui ferme l’autre "
                     "case : le bord, un de vos pions ou un des siens."),
                 "version!=1"),
  MALLETTE_ITEM (N_ ("Un pion bloqué de toute autre façon reste en place."), "version!=1"),
  MALLETTE_SECTION (END),
  MALLETTE_PARAGRAPH (
    N_ (
      "Le joueur qui n’a plus de pion, ou qui ne peut en bouger aucun, a perdu. Après trente coups "
      "de chacun sans prise, celui qui a le plus de pions gagne ; à égalité, la partie est nulle."),
    "version=1"),
  MALLETTE_PARAGRAPH (
    N_ ("Le joueur qui n’a plus de pièce, ou qui ne peut en bouger aucune à son tour, a perdu."),
    "version!=1"),
  MALLETTE_SECTION (EXAMPLE),
  { MALLETTE_HELP_DIAGRAM,
    N_ ("En venant en b4, les blancs emmurent le pion a3, coincé entre b2, b4 et le bord."),
    "version=1",
    .example = { .options = "version=1",
                 .position = "W:Wb2,c5,e3,f2:Ba3,e7,f6,g7",
                 .moves = "c5-b4" } },
  { MALLETTE_HELP_DIAGRAM,
    N_ ("Le pion noir e5 ne pouvait plus aller qu’en d4. En venant sur cette case, les blancs "
        "l’ont emmuré."),
    "version!=1", .example = { .position = "W:Wb2,c3,f4,g3:Bb6,e5,e7,g7", .moves = "c3-d4" } },
  MALLETTE_SECTION (TIPS),
  MALLETTE_ITEM (
    N_ ("Déplacez vos pions deux par deux, et repoussez ceux de l’adversaire vers les bords."),
    "version=1"),
  MALLETTE_ITEM (
    N_ ("Un pion qui n’a qu’une case devant lui est en danger : méfiez-vous des bords."),
    "version!=1"),
  MALLETTE_ITEM (N_ ("Chaque pas qui vous reste est un coup en réserve : un pion emmuré près de "
                     "son départ coûte plus cher qu’un pion presque arrivé."),
                 "version!=1"),
  MALLETTE_SECTION (RULINGS),
  MALLETTE_ITEM (N_ ("Le livret ne donne ni les directions ni la fin, et parle de pions isolés. "
                     "Nous faisons avancer les pions comme aux dames, et un voisin ne les protège "
                     "pas : sinon, presque aucun ne serait emmuré."),
                 "version!=1"),
  MALLETTE_ITEM (N_ ("Le livret ne donne pas les directions. Nous permettons les quatre "
                     "diagonales, sans quoi les deux camps se bloqueraient aussitôt."),
                 "version=1"),
  MALLETTE_ITEM (N_ ("Le bord compte comme un mur, l’enlèvement est automatique, et un groupe "
                     "n’est jamais enlevé."),
                 "version=1"),
  { 0 },
};

static const MalletteLessonStop stops[] = {
  { N_ ("Un pion avance d’une case en diagonale. Le pion noir a5 ne peut aller "
        "qu’en b4 : prenez cette case, et il sera emmuré."),
    DRAUGHTS_TARGET_AT ('a', 5), "c3-b4 f6-e5" },
  { N_ ("Votre pion f4 ferme déjà une issue du pion e5. Fermez l’autre, en d4."),
    DRAUGHTS_TARGET_AT ('e', 5), "e3-d4 d8-c7" },
  { N_ ("Personne ne recule : le premier qui ne peut plus avancer a perdu.") },
  { NULL },
};

const MalletteLesson draughts_lesson = { .start.position = "W:Wb2,c3,e3,f4,g1:Ba5,f6,d8,f8,h8",
                                         .stops = stops };
