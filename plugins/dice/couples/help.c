#include "common/dice/table.h"
#include "couples.h"

const MalletteHelpBlock couples_help[] = {
  MALLETTE_SECTION (GOAL),
  MALLETTE_PARAGRAPH (N_ ("Obtenez le meilleur score en cinq lancers.")),
  MALLETTE_SECTION (MATERIAL),
  MALLETTE_PARAGRAPH (
    N_ ("Deux dés blancs, deux dés grisés au crayon, un cornet et un bloc de marque.")),
  MALLETTE_SECTION (PLAY),
  MALLETTE_PARAGRAPH (N_ (
    "À chacune des cinq manches, chacun lance les quatre dés une fois. Le couple blanc s’ajoute à "
    "votre score, et le couple gris s’en retranche : un lancer peut donc vous coûter des points.")),
  MALLETTE_SECTION (END),
  MALLETTE_PARAGRAPH (N_ ("Après la dernière manche, le meilleur score gagne.")),
  MALLETTE_DICE_HELP_PLAY_OFF,
  MALLETTE_SECTION (EXAMPLE),
  MALLETTE_DIAGRAM (N_ ("Le premier joueur fait 11 en blanc et 5 en gris : il marque 6. Le second "
                        "fait 3 en blanc et 7 en gris : il tombe à −4."),
                    .n_seats = 2,
                    .moves = "6 5 2 3 1 2 3 4"),
  MALLETTE_SECTION (RULINGS),
  MALLETTE_ITEM (N_ ("Les scores peuvent être négatifs. Au barrage, les quatre dés s’additionnent, "
                     "quelle que soit leur couleur.")),
  { 0 },
};

const MalletteLesson couples_lesson = {
  .start = { .n_seats = 2 },
  .stops =
    (const MalletteLessonStop[]){
      { N_ ("Les dés blancs jouent pour vous, les gris contre vous. Lancez."), MALLETTE_TARGET_CUP,
        "6 5 2 3" },
      { N_ ("11 − 5 = 6 points. À votre adversaire."), MALLETTE_DICE_TARGET_SLATE, "1 2 3 4" },
      { N_ ("Ses gris pèsent plus lourd : il perd 4 points. Le meilleur score après cinq manches "
            "gagne."),
        MALLETTE_DICE_TARGET_SEAT (1) },
      { NULL },
    },
};
