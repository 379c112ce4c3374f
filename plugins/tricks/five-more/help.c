#include "common/tricks/scene.h"
#include "tricks/common/game.h"
#include "tricks/common/lesson.h"

const MalletteHelpBlock game_help[] = {
  MALLETTE_SECTION (GOAL),
  MALLETTE_PARAGRAPH (N_ ("Chacun part de 15 : atteignez zéro le premier. Chaque pli retire un "
                          "point ; n’en faire aucun en rajoute cinq. Un pli est un tour où chacun "
                          "pose une carte : la plus forte les ramasse.")),
  MALLETTE_SECTION (MATERIAL),
  TRICKS_HELP_ACE_TEN,
  MALLETTE_SECTION (SETUP),
  MALLETTE_PARAGRAPH (N_ ("Chacun reçoit cinq cartes. Les autres ne servent pas.")),
  MALLETTE_SECTION (PLAY),
  MALLETTE_PARAGRAPH (
    N_ ("La personne à gauche du donneur entame. Si vous avez une carte de la couleur demandée "
        "plus forte que toutes celles de cette couleur dans le pli, vous devez en jouer une. "
        "Sinon, jouez ce que vous voulez, même si vous pourriez fournir.")),
  TRICKS_HELP_SUIT_WINS,
  MALLETTE_SECTION (END),
  TRICKS_HELP_COUNTS_END,
  MALLETTE_PARAGRAPH (
    N_ ("Pour le score, chacun règle avec chaque adversaire l’écart de leurs comptes.")),
  MALLETTE_SECTION (EXAMPLE),
  MALLETTE_DIAGRAM (N_ ("Le roi de pique était demandé, et le dix l’a battu. Votre dame de pique "
                        "ne pouvait pas monter : vous l’avez gardée, et jeté un sept."),
                    .moves = "QS KS TS 7D AC KH AH 9H QD 9C 8D 7C 8H JC 9D 9C AC 7C KS TS 7D"),
  MALLETTE_SECTION (TIPS),
  MALLETTE_ITEM (N_ ("Assurez d’abord un pli : le premier vaut six points, les suivants un seul.")),
  MALLETTE_ITEM (N_ ("Entamez petit sous un dix : l’as sera peut-être forcé de sortir.")),
  MALLETTE_SECTION (RULINGS),
  MALLETTE_ITEM (N_ ("La carte à battre est la meilleure du pli, pas seulement la première.")),
  TRICKS_HELP_LIMIT_RULING,
  { 0 },
};

const MalletteLesson game_lesson = {
  .start = { .moves = "QS KS TS 7D AC KH AH 9H QD 9C 8D 7C 8H JC 9D" },
  .stops =
    (const MalletteLessonStop[]){
      { TRICKS_LESSON_LEAD },
      { TRICKS_LESSON_ACE_TEN },
      { N_ ("Sans pli, vous remonteriez de cinq. Assurez-en un avec votre as."),
        TRICKS_TARGET_CARD (ACE, HEARTS), "AH 9H QD" },
      { N_ ("Qui a une carte plus forte dans la couleur demandée doit la jouer. "
            "Entamez avec le neuf de trèfle, pour voir."),
        TRICKS_TARGET_CARD (NINE, CLUBS), "9C AC 7C KS TS" },
      { N_ ("Votre dame de pique ne bat pas le dix : vous êtes donc libre. Gardez-la, et jetez le "
            "sept."),
        TRICKS_TARGET_CARD (SEVEN, DIAMONDS), "7D" },
      { N_ ("Chaque pli vous retirera un point. Atteignez zéro avant les autres.") },
      { NULL },
    },
};
