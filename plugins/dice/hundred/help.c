#include "common/dice/table.h"
#include "hundred.h"

const MalletteHelpBlock hundred_help[] = {
  MALLETTE_SECTION (GOAL),
  MALLETTE_PARAGRAPH (N_ ("Atteignez cent points avant les autres.")),
  MALLETTE_SECTION (MATERIAL),
  MALLETTE_PARAGRAPH (N_ ("Deux dés, un cornet et une colonne de marque par joueur.")),
  MALLETTE_SECTION (PLAY),
  MALLETTE_PARAGRAPH (N_ ("À votre tour, lancez les deux dés et marquez leur somme. Si les deux "
                          "faces sont égales, multipliez-les au lieu de les additionner.")),
  MALLETTE_SECTION (END),
  MALLETTE_PARAGRAPH (N_ ("Le premier joueur qui atteint ou dépasse cent gagne aussitôt.")),
  MALLETTE_SECTION (EXAMPLE),
  MALLETTE_DIAGRAM (
    N_ ("Le premier joueur fait 6 et 5, soit 11. Le second fait un double 6 : 6 × 6 = 36."),
    .n_seats = 2,
    .moves = "6 5 6 6"),
  MALLETTE_SECTION (RULINGS),
  MALLETTE_ITEM (N_ ("Un double se multiplie toujours, même le double 1, qui ne vaut donc qu’un "
                     "point. Il ne fait pas rejouer.")),
  { 0 },
};

const MalletteLesson hundred_lesson = {
  .start = { .n_seats = 2 },
  .stops =
    (const MalletteLessonStop[]){
      { N_ ("Lancez les dés : vous marquez leur somme."), MALLETTE_TARGET_CUP, "6 5 3 4" },
      { N_ ("Déjà 11 ! Lancez encore."), MALLETTE_DICE_TARGET_SEAT (0), "5 5" },
      { N_ ("Un double se multiplie : 5 × 5 = 25. Le premier à cent gagne."),
        MALLETTE_DICE_TARGET_SLATE },
      { NULL },
    },
};
