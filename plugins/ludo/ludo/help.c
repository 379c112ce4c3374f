#include "ludo/common/help.h"
#include "ludo/common/lesson.h"
#include "plain.h"

#define AGAIN N_ ("Un 6 fait rejouer. Lancez, puis avancez ce cheval.")

#define TURNS                                                                                      \
  N_ ("Chacun joue ainsi à son tour. Deux chevaux d’une même couleur sur une case barrent la " \
      "route aux autres. Avançons un peu.")

const MalletteHelpBlock ludo_help[] = {
  MALLETTE_SECTION (GOAL),
  LUDO_HELP_GOAL,
  LUDO_HELP_MATERIAL,
  MALLETTE_PARAGRAPH (N_ ("Chacun commence avec un cheval déjà sur sa case de départ."),
                      "rules=standard"),
  MALLETTE_SECTION (PLAY),
  LUDO_HELP_TURN,
  LUDO_HELP_CAPTURE,
  LUDO_HELP_BARRAGE,
  LUDO_HELP_HOUSE ("rules=booklet"),
  MALLETTE_ITEM (N_ ("La maison : son tour accompli, un cheval y entre et ne risque plus rien. Il "
                     "y avance vers toute case libre. Un lancer trop fort ne se joue pas."),
                 "rules=standard"),
  MALLETTE_ITEM (N_ ("Si tous vos chevaux sont au pré ou déjà à leur place, vous avez trois essais "
                     "pour faire un 6."),
                 "rules=standard"),
  LUDO_HELP_END,
  MALLETTE_SECTION (EXAMPLE),
  MALLETTE_DIAGRAM (
    N_ ("Les deux chevaux partis d’en bas forment un barrage. Le cheval adverse qui arrive "
        "derrière eux devra attendre qu’il s’ouvre."),
    2,
    .moves = "6 b0-0 3 0-3 6 b2-28 6 28-34 6 34-40 6 40-46 6 46-52 2 52-54 6 b0-0 3 0-3"),
  MALLETTE_SECTION (TIPS),
  MALLETTE_ITEM (N_ ("Sortez un cheval dès que vous le pouvez : plus vous en avez en piste, plus "
                     "vous avez de choix.")),
  MALLETTE_ITEM (N_ ("Restez derrière vos adversaires plutôt que juste devant, et ne traînez pas "
                     "sur leur case de départ.")),
  LUDO_HELP_RULINGS,
  MALLETTE_ITEM (N_ ("Dans la maison, un cheval ne bouge que pour gagner sa place définitive : "
                     "c’est ainsi que nous lisons l’exemple du livret."),
                 "rules=booklet"),
  { 0 },
};

const MalletteLesson ludo_lesson = {
  .start = { 2 },
  .stops =
    (const MalletteLessonStop[]){
      MALLETTE_STOPS_WHEN ("rules=booklet"),
      { LUDO_LESSON_OUT, 0, "6 b0-0" },
      { AGAIN, 0, "4 0-4" },
      { TURNS, 0,
        "... 2 pass 6 4-10 3 10-13 2 pass 6 13-19 2 19-21 3 pass 4 21-25 3 pass 4 "
        "25-29 6 b2-28 2 28-30" },
      { LUDO_LESSON_CAPTURE, LUDO_TARGET_SQUARE (30), "1 29-30" },
      { LUDO_LESSON_ROUND, 0, "... 5 pass 6 30-36 5 36-41 4 pass 6 41-47 2 47-49 3 pass 6 49-55" },
      { LUDO_LESSON_HOME, 0, "5 55-h5" },
      { LUDO_LESSON_END, LUDO_TARGET_HOUSE (0, LUDO_DEEPEST) },
      MALLETTE_STOPS_WHEN ("rules=standard"),
      { N_ ("Chacun commence avec un cheval déjà sur sa case de départ. Lancez le dé, puis "
            "avancez-le."),
        LUDO_TARGET_SQUARE (0), "4 0-4 2 28-30" },
      { N_ ("Les autres attendent dans un coin du plateau, le pré. Il faut un 6 pour en sortir : "
            "lancez, puis touchez l’un d’eux."),
        0, "6 b0-0" },
      { AGAIN, 0, "3 0-3" },
      { TURNS, 0,
        "... 1 30-31 6 4-10 5 10-15 2 31-33 6 15-21 4 21-25 1 33-34 6 25-31 4 31-35 2 34-36" },
      { LUDO_LESSON_CAPTURE, LUDO_TARGET_SQUARE (36), "1 35-36" },
      { N_ ("Il est pris ! Quand tous ses chevaux sont au pré, on a trois essais pour un 6. Allons "
            "au bout de la piste."),
        0,
        "... 5 pass 2 pass 4 pass 6 36-42 5 42-47 3 pass 1 pass 4 pass 6 47-53 2 53-55 2 pass 5 "
        "pass 3 pass" },
      { LUDO_LESSON_HOME, 0, "5 55-h5" },
      { N_ ("À la maison, il ne risque plus rien. Il y avance vers toute case libre. Rentrez aussi "
            "les autres !"),
        LUDO_TARGET_HOUSE (0, LUDO_DEEPEST) },
      { NULL },
    },
};
