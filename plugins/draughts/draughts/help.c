#include "draughts/common/help.h"

const MalletteHelpBlock draughts_help[] = {
  DRAUGHTS_HELP_GOAL,
  MALLETTE_SECTION (SETUP),
  DRAUGHTS_HELP_SMALL_BOARD (NULL),
  MALLETTE_DIAGRAM (N_ ("La position de départ."), .n_seats = 2),
  MALLETTE_SECTION (PLAY),
  DRAUGHTS_HELP_WHITE_STARTS (NULL),
  DRAUGHTS_HELP_STEP,
  DRAUGHTS_HELP_FORWARD_JUMP,
  DRAUGHTS_HELP_DUTY,
  DRAUGHTS_HELP_FREE_CHOICE,
  DRAUGHTS_HELP_CROWNING,
  DRAUGHTS_HELP_FLYING_KING (NULL),
  DRAUGHTS_HELP_HUFFING,
  DRAUGHTS_HELP_CLICKS,
  DRAUGHTS_HELP_LOSS,
  DRAUGHTS_HELP_DRAWS (NULL),
  MALLETTE_SECTION (EXAMPLE),
  MALLETTE_DIAGRAM (N_ ("Parti de c3, le pion blanc a sauté d4 puis d6, en zigzag. Il ne pouvait "
                        "pas prendre b2, qui était derrière lui."),
                    .position = "W:Wc3,g1,g3:Bb2,d4,d6,h6",
                    .moves = "c3xe5xc7"),
  MALLETTE_DIAGRAM (N_ ("La dame a1 a pris c3 de loin. Elle devait se poser en e5, la seule case "
                        "d’où elle pouvait prendre aussi f4."),
                    .position = "W:WKa1,e1:Bc3,f4,a5,d8",
                    .moves = "a1xe5xh2"),
  DRAUGHTS_HELP_TIPS,
  MALLETTE_ITEM (N_ ("Gardez longtemps quelques pions sur votre première rangée : ils empêchent "
                     "l’adversaire d’aller à dame.")),
  DRAUGHTS_HELP_RULINGS,
  DRAUGHTS_HELP_KING_RULING (NULL),
  DRAUGHTS_HELP_HUFFING_RULING,
  { 0 },
};

static const MalletteLessonStop stops[] = {
  { N_ ("Un pion avance d’une case en diagonale. Jouez celui-ci de e3 en d4."),
    DRAUGHTS_TARGET_AT ('e', 3), "e3-d4 f6-e5" },
  { N_ ("Le pion noir e5 est à votre portée, et la case derrière lui est libre : la prise est "
        "obligatoire. Sautez-le."),
    DRAUGHTS_TARGET_AT ('d', 4), "d4xf6 d6-c5" },
  { N_ ("Avancez ce pion en e7 : il n’est plus qu’à un pas de la dernière rangée."),
    DRAUGHTS_TARGET_AT ('f', 6), "f6-e7 h8-g7" },
  { N_ ("Jouez-le en f8 : il devient dame."), DRAUGHTS_TARGET_AT ('e', 7), "e7-f8 b6-a5" },
  { N_ ("Une dame prend de loin. Sautez le pion c5 et posez-vous en a3."),
    DRAUGHTS_TARGET_AT ('f', 8), "f8xa3" },
  { N_ ("À vous de finir : prenez ou bloquez les derniers pions noirs.") },
  { NULL },
};

const MalletteLesson draughts_lesson = { .start.position = "W:Wa1,c3,e3,f2,g3:Bb6,d6,f6,h8",
                                         .stops = stops };
