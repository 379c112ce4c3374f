#include "common/dice/table.h"
#include "one-loses.h"

const MalletteHelpBlock one_loses_help[] = {
  MALLETTE_SECTION (GOAL),
  MALLETTE_PARAGRAPH (N_ ("Totalisez le plus de points en cinq lancers au plus.")),
  MALLETTE_SECTION (MATERIAL),
  MALLETTE_PARAGRAPH (N_ ("Un dé, un cornet et, pour chaque joueur, une fiche de cinq cases, où "
                          "chaque lancer réussi pose une boule de glace.")),
  MALLETTE_SECTION (PLAY),
  MALLETTE_PARAGRAPH (N_ (
    "Chacun joue une seule fois et lance le dé jusqu’à cinq fois de suite. Les faces de 2 à 6 "
    "s’additionnent. Un 1 ne rapporte rien et met fin à votre tour, mais vous gardez vos points.")),
  MALLETTE_SECTION (END),
  MALLETTE_PARAGRAPH (N_ ("Quand tout le monde a joué, le plus grand résultat gagne.")),
  MALLETTE_DICE_HELP_PLAY_OFF,
  MALLETTE_SECTION (EXAMPLE),
  MALLETTE_DIAGRAM (N_ ("Le premier joueur fait 6 + 5 + 6 = 17 avant de tomber sur un 1. Le second "
                        "va au bout, mais n’atteint que 14 : le premier gagne."),
                    .n_seats = 2,
                    .moves = "6 5 6 1 2 3 2 4 3"),
  MALLETTE_SECTION (RULINGS),
  MALLETTE_ITEM (N_ ("On ne peut pas s’arrêter de soi-même : on n’y gagnerait rien.")),
  { 0 },
};

const MalletteLesson one_loses_lesson = {
  .start = { .n_seats = 2 },
  .stops =
    (const MalletteLessonStop[]){
      { N_ ("Un seul geste, et le dé roule jusqu’à cinq fois : chaque lancer ajoute une boule à "
            "votre glace."),
        MALLETTE_TARGET_CUP, "6 5 4 1" },
      { N_ ("Un 1 met fin à votre tour, mais vous gardez vos 15 points."),
        MALLETTE_DICE_TARGET_SEAT (0) },
      { N_ ("À votre adversaire de faire mieux : le plus grand résultat gagne."),
        MALLETTE_DICE_TARGET_SEAT (1) },
      { NULL },
    },
};
