#include "common/dice/table.h"
#include "heaven-and-hell.h"

const MalletteHelpBlock heaven_and_hell_help[] = {
  MALLETTE_SECTION (GOAL),
  MALLETTE_PARAGRAPH (N_ ("Totalisez le plus de points, en lisant chaque dé des deux côtés.")),
  MALLETTE_SECTION (MATERIAL),
  MALLETTE_PARAGRAPH (N_ ("Deux dés, un cornet et un bloc de marque.")),
  MALLETTE_SECTION (PLAY),
  MALLETTE_PARAGRAPH (N_ ("À chaque manche, chacun lance les deux dés une fois. La face du dessus, "
                          "le paradis, donne les dizaines ; celle du dessous, l’enfer, donne les "
                          "unités. Les deux nombres s’ajoutent à votre score.")),
  MALLETTE_PARAGRAPH (N_ (
    "Deux faces opposées font toujours 7 : du 1 au 6, un dé vaut donc 16, 25, 34, 43, 52 ou 61.")),
  MALLETTE_SECTION (END),
  MALLETTE_PARAGRAPH (N_ ("Après la dernière manche, le meilleur score gagne.")),
  MALLETTE_DICE_HELP_PLAY_OFF,
  MALLETTE_SECTION (EXAMPLE),
  MALLETTE_DIAGRAM (N_ ("Sous le 6 se cache un 1, et sous le 2 un 5 : 61 + 25 = 86."),
                    .n_seats = 2,
                    .moves = "6 2"),
  MALLETTE_SECTION (RULINGS),
  MALLETTE_ITEM (
    N_ ("Le livret laisse le nombre de manches au choix : cinq, ou bien trois ou dix en option.")),
  { 0 },
};

const MalletteLesson heaven_and_hell_lesson = {
  .start = { .n_seats = 2 },
  .stops =
    (const MalletteLessonStop[]){
      { N_ ("Lancez les dés et regardez ce qui se cache dessous."), MALLETTE_TARGET_CUP, "6 2" },
      { N_ ("Le 6 cache un 1 et vaut 61. Le 2 cache un 5 et vaut 25. À votre adversaire."),
        MALLETTE_DICE_TARGET_SLATE, "3 4" },
      { N_ ("Les manches s’additionnent, et le meilleur score gagne."),
        MALLETTE_DICE_TARGET_SEAT (0) },
      { NULL },
    },
};
