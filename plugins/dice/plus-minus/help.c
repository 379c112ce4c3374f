#include "common/dice/table.h"
#include "plus-minus.h"

const MalletteHelpBlock plus_minus_help[] = {
  MALLETTE_SECTION (GOAL),
  MALLETTE_PARAGRAPH (N_ ("Obtenez le plus grand résultat en neuf lancers.")),
  MALLETTE_SECTION (MATERIAL),
  MALLETTE_PARAGRAPH (N_ ("Un dé, un cornet et, pour chaque joueur, un train de neuf cases "
                          "précédées de leur signe. La locomotive affiche le résultat.")),
  MALLETTE_SECTION (PLAY),
  MALLETTE_PARAGRAPH (
    N_ ("Chacun joue une seule fois et lance le dé neuf fois de suite. Les deux premiers lancers "
        "s’ajoutent, le troisième se retranche, et ce motif se répète trois fois.")),
  MALLETTE_SECTION (END),
  MALLETTE_PARAGRAPH (N_ ("Quand tout le monde a joué, le plus grand résultat gagne.")),
  MALLETTE_DICE_HELP_PLAY_OFF,
  MALLETTE_SECTION (EXAMPLE),
  MALLETTE_DIAGRAM (
    N_ ("Trois par trois : 4 + 5 − 2 = 7, puis 7 + 6 + 1 − 3 = 11, et enfin 11 + 2 + 2 − 6 = 9."),
    .n_seats = 2,
    .moves = "4 5 2 6 1 3 2 2 6"),
  MALLETTE_SECTION (RULINGS),
  MALLETTE_ITEM (N_ ("Passer sous zéro en route n’a aucune conséquence.")),
  MALLETTE_ITEM (
    N_ ("Le livret ne désigne pas de gagnant : nous retenons le plus grand résultat.")),
  { 0 },
};

const MalletteLesson plus_minus_lesson = {
  .start = { .n_seats = 2 },
  .stops =
    (const MalletteLessonStop[]){
      { N_ ("Un seul geste, et le dé roule neuf fois : les cases vertes s’ajoutent, les rouges se "
            "retranchent."),
        MALLETTE_TARGET_CUP, "4 5 2 6 1 3 2 2 6" },
      { N_ ("Votre locomotive affiche le résultat : 9."), MALLETTE_DICE_TARGET_SEAT (0) },
      { N_ ("À votre adversaire de faire mieux : le plus grand résultat gagne."),
        MALLETTE_DICE_TARGET_SEAT (1) },
      { NULL },
    },
};
