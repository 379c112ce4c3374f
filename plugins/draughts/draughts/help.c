#include "draughts/common/help.h"
#include "draughts/common/lesson.h"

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
  { DRAUGHTS_LESSON_STEP, 0, "e3-d4 f6-e5" },
  { DRAUGHTS_LESSON_JUMPS, 0, "d4xf6xh8" },
  { DRAUGHTS_LESSON_KING, DRAUGHTS_TARGET_AT ('h', 8), "d6-e5" },
  { N_ ("Une dame prend aussi de loin. Sautez le pion e5, et posez-vous en c3."), 0, "h8xc3" },
  { N_ ("À vous de finir : prenez ou bloquez les derniers pions noirs.") },
  { NULL },
};

const MalletteLesson draughts_lesson = { .start.position = "W:Wa1,e3,g1:Bf6,g7,d6,b8,d8",
                                         .stops = stops };
