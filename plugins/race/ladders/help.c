#include "common/tracks/track.h"
#include "ladders.h"

const MalletteHelpBlock ladders_help[] = {
  MALLETTE_SECTION (GOAL),
  MALLETTE_PARAGRAPH (
    N_ ("Montez du jardin jusqu’au soleil, et arrêtez-vous pile sur la case 99 avant les autres.")),
  MALLETTE_SECTION (MATERIAL),
  MALLETTE_PARAGRAPH (N_ ("Un plateau de cent cases qui monte en zigzag, neuf échelles, un dé et "
                          "un pion par joueur. On part du coin en bas à gauche.")),
  MALLETTE_SECTION (PLAY),
  MALLETTE_PARAGRAPH (
    N_ ("Chacun son tour, lancez le dé et avancez d’autant de cases. Seule compte la case où l’on "
        "s’arrête, et plusieurs pions peuvent la partager.")),
  MALLETTE_ITEM (N_ ("Sur une case rouge, prenez l’échelle jusqu’à son autre bout : vous montez si "
                     "vous êtes à son pied, vous descendez si vous êtes à son sommet.")),
  MALLETTE_ITEM (N_ ("En case 3, vous mangez une glace et passez un tour.")),
  MALLETTE_SECTION (END),
  MALLETTE_PARAGRAPH (N_ ("Il faut tomber juste sur 99 pour gagner. Les points en trop se comptent "
                          "à reculons : depuis 97, un 6 ramène en 95.")),
  MALLETTE_SECTION (EXAMPLE),
  MALLETTE_DIAGRAM (
    N_ ("Un 6 au départ mène au pied de la première échelle, et le pion grimpe jusqu’en 27."),
    .moves = "6"),
  MALLETTE_SECTION (TIPS),
  MALLETTE_ITEM (
    N_ ("Rien n’est joué avant la fin : l’échelle de la case 96 guette ceux qui rebondissent.")),
  MALLETTE_SECTION (RULINGS),
  MALLETTE_ITEM (N_ ("On ne prend qu’une échelle par lancer, même après avoir reculé depuis 99.")),
  MALLETTE_ITEM (N_ ("Le dessin du livret est perdu : la place des échelles est la nôtre.")),
  MALLETTE_ITEM (
    N_ ("Le but est la case 99, et non 100 : l’exemple du livret demande un 2 depuis 97.")),
  { 0 },
};

const MalletteLesson ladders_lesson = {
  .stops =
    (const MalletteLessonStop[]){
      { N_ ("Lancez le dé : votre pion avance tout seul."), MALLETTE_TARGET_CUP, .moves = "4 3" },
      { N_ ("Votre adversaire mange une glace et passera un tour. Visez la case rouge !"),
        MALLETTE_RACE_TARGET_SQUARE (6), .moves = "2" },
      { N_ ("Au pied d’une échelle, on monte ; à son sommet, on descend. Il faudra tomber juste "
            "sur 99."),
        MALLETTE_RACE_TARGET_SQUARE (LADDERS_GOAL) },
      { NULL },
    },
};
