#include "common/dice/table.h"
#include "crosses.h"

const MalletteHelpBlock crosses_help[] = {
  MALLETTE_SECTION (GOAL),
  MALLETTE_PARAGRAPH (N_ ("Rayez toutes vos croix avant les autres.")),
  MALLETTE_SECTION (MATERIAL),
  MALLETTE_PARAGRAPH (
    N_ ("Deux dés, un cornet et, pour chaque joueur, une carte au trésor semée de vingt croix.")),
  MALLETTE_SECTION (PLAY),
  MALLETTE_PARAGRAPH (
    N_ ("À votre tour, lancez les deux dés et rayez autant de croix que leur total.")),
  MALLETTE_PARAGRAPH (N_ ("Si le total dépasse le nombre de croix qui vous restent, vous n’en "
                          "rayez aucune, et vous devez dessiner la différence.")),
  MALLETTE_SECTION (END),
  MALLETTE_PARAGRAPH (N_ ("Le premier joueur qui n’a plus aucune croix gagne aussitôt.")),
  MALLETTE_SECTION (EXAMPLE),
  MALLETTE_DIAGRAM (N_ ("Le premier joueur a rayé 9 croix, puis 7 : il lui en restait 4. Il fait "
                        "6, soit 2 de trop : il en dessine 2 et en a maintenant 6."),
                    .n_seats = 2,
                    .moves = "4 5 2 3 3 4 1 2 5 1"),
  MALLETTE_SECTION (RULINGS),
  MALLETTE_ITEM (
    N_ ("Avec une seule croix, aucun lancer ne tombe juste : il faudra d’abord en reprendre.")),
  { 0 },
};

const MalletteLesson crosses_lesson = {
  .start = { .n_seats = 2 },
  .stops =
    (const MalletteLessonStop[]){
      { N_ ("Lancez les dés : vous rayez autant de croix que leur total."), MALLETTE_TARGET_CUP,
        "6 5 2 3" },
      { N_ ("Onze croix de moins ! Lancez encore."), MALLETTE_DICE_TARGET_SEAT (0), "2 3 1 3" },
      { N_ ("Il vous en reste quatre. Lancez encore."), MALLETTE_DICE_TARGET_SEAT (0), "5 1" },
      { N_ ("Six, c’est deux de trop : vous reprenez deux croix. Il faut tomber juste."),
        MALLETTE_DICE_TARGET_SLATE },
      { NULL },
    },
};
