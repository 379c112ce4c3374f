#include "common/dice/table.h"
#include "to-and-fro.h"

const MalletteHelpBlock to_and_fro_help[] = {
  MALLETTE_SECTION (GOAL),
  MALLETTE_PARAGRAPH (N_ ("Ayez les six chiffres de votre fiche rayés en même temps.")),
  MALLETTE_SECTION (MATERIAL),
  MALLETTE_PARAGRAPH (
    N_ ("Un dé, un cornet et, pour chaque joueur, une fiche portant les chiffres de 1 à 6. Chaque "
        "chiffre a sa taupe, qui se cache tant qu’il est rayé.")),
  MALLETTE_SECTION (PLAY),
  MALLETTE_PARAGRAPH (
    N_ ("À votre tour, lancez le dé une fois et rayez le chiffre obtenu. S’il était déjà rayé, il "
        "revient : on l’écrit de nouveau à côté, et il faudra le rayer encore.")),
  MALLETTE_SECTION (END),
  MALLETTE_PARAGRAPH (N_ ("Le premier joueur dont les six lignes sont rayées gagne aussitôt.")),
  MALLETTE_SECTION (EXAMPLE),
  MALLETTE_DIAGRAM (
    N_ (
      "Le premier joueur a fait 4, 2, puis encore 4 : son 4 est revenu, et seul son 2 reste rayé."),
    .n_seats = 2,
    .moves = "4 1 2 6 4"),
  MALLETTE_SECTION (RULINGS),
  MALLETTE_ITEM (N_ ("Un chiffre peut partir et revenir autant de fois que le dé le veut.")),
  { 0 },
};

const MalletteLesson to_and_fro_lesson = {
  .start = { .n_seats = 2 },
  .stops =
    (const MalletteLessonStop[]){
      { N_ ("Lancez le dé et rayez le chiffre qui sort."), MALLETTE_TARGET_CUP, "4 2" },
      { N_ ("Votre 4 est rayé. Lancez encore."), MALLETTE_DICE_TARGET_SEAT (0), "4" },
      { N_ ("Encore un 4 : il revient ! Il faut avoir les six chiffres rayés à la fois."),
        MALLETTE_DICE_TARGET_SEAT (0) },
      { NULL },
    },
};
