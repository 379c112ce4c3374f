#include "chicago.h"
#include "dice-stakes/common/chicago-help.h"

const MalletteHelpBlock chicago_help[] = {
  MALLETTE_CHICAGO_HELP_TURN,
  MALLETTE_CHICAGO_HELP_END,
  MALLETTE_SECTION (EXAMPLE),
  MALLETTE_DIAGRAM (N_ ("Après 1 4 2, on garde l’as et on relance le reste : 6 et 3. Cela fait 163 "
                        "en deux lancers, et les autres n’en auront que deux."),
                    .moves = "1 4 2 throw:24 6 3 stop"),
  MALLETTE_CHICAGO_HELP_ADVICE,
  MALLETTE_ITEM (
    N_ ("Le livret élimine au troisième jeton : les parties plus courtes sont notre ajout."),
    "tokens!=3"),
  { 0 },
};

const MalletteLesson chicago_lesson = {
  .start = { .n_seats = 2 },
  .stops =
    (const MalletteLessonStop[]){
      { N_ ("Vous ouvrez la manche. Lancez les dés."), MALLETTE_TARGET_CUP, "1 4 2" },
      { N_ ("Le 1 vaut 100, le 6 vaut 60, et les autres dés leur chiffre. Touchez le "
            "4 et le 2, puis relancez-les."),
        0, "throw:24 6 3" },
      { N_ ("163, c’est bien. Arrêtez-vous : votre adversaire n’aura que deux lancers."),
        MALLETTE_DICE_TARGET_SLATE, "stop 2 5 3 throw:23 6 4" },
      { N_ ("Le plus mauvais total de la manche prend un jeton."), MALLETTE_DICE_TARGET_SEAT (1) },
      { NULL },
    },
};
