#include "chinese-checkers.h"
#include "star/common/board.h"

#define STEP N_ ("Avancez une bille d’un pas, vers le centre.")

#define JUMP                                                                                         \
  N_ ("Une bille peut aussi sauter sa voisine, de n’importe quelle couleur, si le trou derrière " \
      "est libre. On ne prend rien. Essayez !")

#define CHAIN                                                                                      \
  N_ ("Les sauts s’enchaînent dans un même coup. Faites-en deux : touchez la bille, puis le " \
      "dernier trou.")

const MalletteHelpBlock chinese_checkers_help[] = {
  MALLETTE_SECTION (GOAL),
  MALLETTE_PARAGRAPH (N_ ("Faites traverser l’étoile à toutes vos billes, et remplissez la pointe "
                          "d’en face avant les autres joueurs.")),
  MALLETTE_SECTION (MATERIAL),
  MALLETTE_PARAGRAPH (N_ ("Une étoile à six pointes, percée de 121 trous. Les trous de votre but "
                          "portent la marque de vos billes.")),
  MALLETTE_SECTION (SETUP),
  MALLETTE_PARAGRAPH (N_ ("À deux ou à trois, chacun garnit sa pointe de quinze billes. À quatre "
                          "ou à six, chacun en a dix."),
                      "rules=booklet"),
  MALLETTE_PARAGRAPH (N_ ("Chacun garnit sa pointe de dix billes."), "rules=standard"),
  MALLETTE_SECTION (PLAY),
  MALLETTE_PARAGRAPH (N_ ("À votre tour, déplacez une seule bille, dans n’importe quelle "
                          "direction, de l’une de ces deux façons. On ne prend jamais rien.")),
  MALLETTE_ITEM (N_ ("Un pas, vers un trou voisin libre.")),
  MALLETTE_ITEM (N_ ("Un ou plusieurs sauts. Chacun passe par-dessus une bille voisine, de "
                     "n’importe quelle couleur, pour retomber dans le trou libre juste derrière. "
                     "On peut tourner entre deux sauts, et s’arrêter quand on veut.")),
  MALLETTE_PARAGRAPH (
    N_ ("Pour une suite de sauts, il suffit de toucher la bille, puis le dernier trou.")),
  MALLETTE_SECTION (END),
  MALLETTE_PARAGRAPH (N_ ("Vous gagnez quand, après votre coup, tous les trous de votre but sont "
                          "occupés, dont un au moins par une bille à vous.")),
  MALLETTE_SECTION (EXAMPLE),
  MALLETTE_DIAGRAM (
    N_ ("Deux billes bien placées font une échelle : une troisième les saute l’une après l’autre."),
    2,
    "rules=standard",
    .moves = "n1-m6 d1-e5 p1-l6"),
  MALLETTE_SECTION (TIPS),
  MALLETTE_ITEM (N_ ("Bâtissez des échelles au centre, et empruntez celles des autres.")),
  MALLETTE_ITEM (
    N_ ("Ne laissez pas de bille à la traîne : seule, elle devra tout faire pas à pas.")),
  MALLETTE_ITEM (N_ ("Videz votre pointe sans tarder : si elle est presque pleine, une seule bille "
                     "adverse suffit à la remplir, et à gagner.")),
  MALLETTE_SECTION (RULINGS),
  MALLETTE_ITEM (N_ ("Une bille adverse restée dans votre but vous aide à le remplir : s’y "
                     "incruster ne sert à rien.")),
  MALLETTE_ITEM (N_ ("Si, pendant soixante coups, personne ne dépasse sa meilleure avance, celui "
                     "qui a parcouru le plus de chemin gagne.")),
  MALLETTE_ITEM (N_ ("Le livret s’arrête à trois joueurs et ne décrit qu’un saut. Comme partout, "
                     "nous permettons d’enchaîner les sauts, même en arrière, et de jouer à quatre "
                     "ou à six. Aucune pointe n’est interdite.")),
  { 0 },
};

const MalletteLesson chinese_checkers_lesson = {
  .start = { 2 },
  .stops =
    (const MalletteLessonStop[]){
      MALLETTE_STOPS_WHEN ("rules=booklet"),
      { STEP, 0, "m6-l6 e5-f5" },
      { JUMP, 0, "n4-l7 e6-f6" },
      { CHAIN, 0, "o2-k6" },
      MALLETTE_STOPS_WHEN ("rules=standard"),
      { STEP, 0, "n1-m5 d1-e5" },
      { JUMP, 0, "o3-m7 d4-e9" },
      { CHAIN, 0, "p1-l4" },
      MALLETTE_STOPS_ALWAYS,
      { N_ ("Gardez vos billes groupées pour sauter loin, et remplissez la pointe "
            "d’en face !"),
        STAR_TARGET_HOLE (STAR_CELL (-8, 4)) },
      { NULL },
    },
};
