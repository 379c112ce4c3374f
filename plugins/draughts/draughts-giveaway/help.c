#include "draughts/common/help.h"

const MalletteHelpBlock draughts_help[] = {
  MALLETTE_SECTION (GOAL),
  MALLETTE_PARAGRAPH (N_ ("Soyez le premier à ne plus pouvoir jouer : faites-vous prendre toutes "
                          "vos pièces, ou laissez bloquer les dernières.")),
  MALLETTE_SECTION (SETUP),
  DRAUGHTS_HELP_SMALL_BOARD (NULL),
  MALLETTE_SECTION (PLAY),
  DRAUGHTS_HELP_WHITE_STARTS (NULL),
  DRAUGHTS_HELP_STEP,
  DRAUGHTS_HELP_FORWARD_JUMP,
  DRAUGHTS_HELP_DUTY,
  DRAUGHTS_HELP_FREE_CHOICE,
  DRAUGHTS_HELP_CROWNING,
  DRAUGHTS_HELP_FLYING_KING (NULL),
  DRAUGHTS_HELP_HUFFING,
  MALLETTE_PARAGRAPH (
    N_ ("Ici, souffler rend service au fautif : mieux vaut d’ordinaire exiger la prise."),
    "huffing=on"),
  DRAUGHTS_HELP_CLICKS,
  MALLETTE_SECTION (END),
  MALLETTE_PARAGRAPH (
    N_ ("Le joueur qui n’a plus de pièce, ou qui ne peut en bouger aucune à son tour, a gagné.")),
  DRAUGHTS_HELP_DRAWS (NULL),
  MALLETTE_SECTION (EXAMPLE),
  MALLETTE_DIAGRAM (N_ ("Les blancs viennent d’avancer en d4. Le pion noir doit prendre d4 puis "
                        "f2 : les blancs n’auront plus rien, et auront gagné."),
                    .position = "W:Wc3,f2:Bc5,b6,g7",
                    .moves = "c3-d4"),
  MALLETTE_SECTION (TIPS),
  MALLETTE_ITEM (N_ ("Ne donnez pas tout trop vite : l’adversaire pourrait forcer votre dernier "
                     "pion à prendre toutes ses pièces, une à une.")),
  MALLETTE_ITEM (N_ (
    "Méfiez-vous de la dame : comme elle prend de loin, il est facile de l’obliger à prendre.")),
  DRAUGHTS_HELP_RULINGS,
  DRAUGHTS_HELP_KING_RULING (NULL),
  DRAUGHTS_HELP_HUFFING_RULING,
  MALLETTE_ITEM (N_ ("Le livret ne cite que la perte de toutes les pièces. Comme en club, être "
                     "bloqué fait gagner aussi.")),
  { 0 },
};

static const MalletteLessonStop stops[] = {
  { N_ ("On prend un pion en le sautant, et c’est obligatoire, même quand cela "
        "n’arrange pas. Sautez le pion b2."),
    0, "a1xc3 d6-c5" },
  { N_ ("Sans prise, un pion avance d’une case en diagonale. Offrez celui-ci en "
        "d4 : les noirs devront prendre à leur tour."),
    DRAUGHTS_TARGET_AT ('c', 3), "c3-d4 c5xe3xg1" },
  { N_ ("Deux pions d’un coup ! Arrivé au bout, le pion noir est devenu une dame, "
        "qui va et prend de loin. Avancez votre dernier pion."),
    DRAUGHTS_TARGET_AT ('g', 1), "h2-g3" },
  { N_ (
    "Placez-le là où une pièce noire sera forcée de le prendre, sans avoir à prendre vous-même.") },
  { NULL },
};

const MalletteLesson draughts_lesson = { .start.position = "W:Wa1,f2,h2:Bb2,d6,b6,h6",
                                         .stops = stops };
