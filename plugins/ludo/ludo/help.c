#include "ludo/common/help.h"
#include "plain.h"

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
      { N_ ("Il faut un 6 pour sortir du pré. Lancez le dé, puis cliquez sur un cheval."),
        LUDO_TARGET_PAWN (0), .moves = "6 b0-0" },
      { N_ ("Un 6 fait rejouer. Lancez, puis avancez ce cheval."), LUDO_TARGET_SQUARE (0),
        .moves = "4 0-4 6 b2-28 6 28-34 6 34-40 6 40-46 6 46-52 6 52-2 5 2-7" },
      { N_ ("Un adversaire vient de vous dépasser. Tombez sur sa case pour le renvoyer au pré !"),
        LUDO_TARGET_SQUARE (7), .moves = "3 4-7" },
      { N_ ("Bravo ! Faites maintenant le tour de la piste, et rentrez vos quatre chevaux à la "
            "maison."),
        LUDO_TARGET_HOUSE (0, LUDO_DEEPEST) },
      { NULL },
    },
};
