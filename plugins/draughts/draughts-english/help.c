#include "draughts/common/help.h"
#include "draughts/common/lesson.h"

const MalletteHelpBlock draughts_help[] = {
  DRAUGHTS_HELP_GOAL,
  MALLETTE_SECTION (SETUP),
  DRAUGHTS_HELP_SMALL_BOARD (NULL),
  MALLETTE_SECTION (PLAY),
  DRAUGHTS_HELP_WHITE_STARTS ("rules=booklet"),
  MALLETTE_PARAGRAPH (N_ ("Les noirs commencent, puis chacun joue un coup à son tour. Les cases "
                          "sont numérotées de 1 à 32, en partant de leur camp."),
                      "rules=standard"),
  DRAUGHTS_HELP_STEP,
  DRAUGHTS_HELP_FORWARD_JUMP,
  DRAUGHTS_HELP_DUTY,
  DRAUGHTS_HELP_FREE_CHOICE,
  DRAUGHTS_HELP_CROWNING,
  DRAUGHTS_HELP_FLYING_KING ("rules=booklet"),
  MALLETTE_PARAGRAPH (
    N_ ("Elle se déplace et prend de la même façon le long de sa rangée et de sa colonne, comme si "
        "les cases claires n’existaient pas. Une même rafle peut mêler les huit directions."),
    "rules=booklet"),
  DRAUGHTS_HELP_SHORT_KING ("rules=standard"),
  DRAUGHTS_HELP_HUFFING,
  DRAUGHTS_HELP_CLICKS,
  DRAUGHTS_HELP_LOSS,
  DRAUGHTS_HELP_DRAWS ("rules=booklet"),
  DRAUGHTS_HELP_SLOW_DRAWS ("rules=standard"),
  MALLETTE_SECTION (EXAMPLE),
  { MALLETTE_HELP_DIAGRAM,
    N_ ("La dame a1 a remonté sa colonne pour prendre a3, puis a suivi la cinquième rangée pour "
        "prendre c5."),
    "rules=booklet", .example = { .position = "W:WKa1,f2:Ba3,c5,d8,h8", .moves = "a1xa5xe5" } },
  { MALLETTE_HELP_DIAGRAM,
    N_ ("La dame noire a pris 15 en avançant, puis 16 en reculant, chaque fois en se posant juste "
        "derrière sa victime."),
    "rules=standard",
    .example = { .options = "rules=standard",
                 .position = "B:W15,16,26,30:BK10,2,5",
                 .moves = "e3xc5xa3" } },
  DRAUGHTS_HELP_TIPS,
  MALLETTE_ITEM (N_ ("La première dame décide souvent de la partie : elle vaut bien un sacrifice."),
                 "rules=booklet"),
  MALLETTE_ITEM (
    N_ ("Une dame traquée résiste plus longtemps dans un double coin, en 1 et 5 ou en 28 et 32."),
    "rules=standard"),
  DRAUGHTS_HELP_RULINGS,
  DRAUGHTS_HELP_KING_RULING ("rules=booklet"),
  DRAUGHTS_HELP_HUFFING_RULING,
  MALLETTE_ITEM (N_ ("La dame du livret n’est pas celle que l’on connaît en Angleterre, mais il la "
                     "décrit clairement : nous la gardons, et ses prises en ligne droite sont "
                     "obligatoires comme les autres.")),
  { 0 },
};

static const MalletteLessonStop stops[] = {
  { DRAUGHTS_LESSON_STEP, 0, "e3-d4 f6-e5" },
  { DRAUGHTS_LESSON_JUMPS, 0, "d4xf6xh8" },
  { DRAUGHTS_LESSON_KING, DRAUGHTS_TARGET_AT ('h', 8), "d6-c5" },
  { N_ ("Ici, elle se déplace aussi en ligne droite. Descendez-la en h4, sur sa "
        "colonne."),
    0, "h8-h4 c5-d4" },
  { N_ ("Elle prend de même le long de sa rangée. Sautez le pion d4."), 0, "h4xb4" },
  { N_ ("Elle avance et prend dans huit directions. Servez-vous-en pour finir la partie.") },
  { NULL },
};

const MalletteLesson draughts_lesson = { .start.position = "W:Wa1,e3,g1:Bf6,g7,d6,b8,d8",
                                         .stops = stops };

static const MalletteLessonStop standard_stops[] = {
  { N_ ("Les noirs commencent : c’est vous. Un pion avance d’une case en diagonale. Jouez celui-ci "
        "de 10 en 15."),
    0, "e3-d4 f6-e5" },
  { N_ ("On prend un pion en le sautant, si la case derrière lui est libre. C’est obligatoire, et "
        "l’on continue tant qu’on peut : sautez 18, puis 25."),
    0, "d4xf6xh8" },
  { DRAUGHTS_LESSON_SHORT_KING, DRAUGHTS_TARGET_AT ('h', 8), "d6-c5" },
  { N_ ("Faites-la reculer d’une case, en 25."), 0, "h8-g7 e7-f6" },
  { N_ ("Elle prend aussi en arrière. Sautez le pion 22."), 0, "g7xe5" },
  { N_ ("Un pion, lui, ne prend qu’en avant. À vous de finir la partie.") },
  { NULL },
};

const MalletteLesson draughts_standard_lesson = { .start.position = "B:W22,23,25,26,31,32:B1,4,10",
                                                  .stops = standard_stops };
