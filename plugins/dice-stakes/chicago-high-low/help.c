#include "chicago-high-low.h"
#include "dice-stakes/common/chicago-help.h"

const MalletteHelpBlock chicago_high_low_help[] = {
  MALLETTE_CHICAGO_HELP_TURN,
  MALLETTE_PARAGRAPH (
    N_ ("Juste après son premier lancer, le joueur qui ouvre annonce « haut » ou « bas ». Une "
        "manche haute se joue comme ci-dessus. Dans une manche basse, chaque dé vaut sa face, le "
        "plus petit total est le meilleur, et aucun 6 ne se retourne.")),
  MALLETTE_CHICAGO_HELP_END,
  MALLETTE_SECTION (EXAMPLE),
  MALLETTE_DIAGRAM (N_ ("1 2 2 ne ferait que 104 dans une manche haute. Dans une manche basse, ces "
                        "dés font 5 : presque imbattable en un lancer."),
                    .moves = "1 2 2 low stop"),
  MALLETTE_CHICAGO_HELP_ADVICE,
  MALLETTE_ITEM (
    N_ ("Le livret élimine au troisième jeton : les parties plus courtes sont notre ajout."),
    "tokens!=3"),
  MALLETTE_ITEM (N_ ("Le choix entre haut et bas se refait à chaque manche. Dans une manche basse, "
                     "l’as ne vaut pas 100 : c’est pourquoi aucun 6 ne s’y retourne.")),
  { 0 },
};

const MalletteLesson chicago_high_low_lesson = {
  .start = { .n_seats = 2 },
  .stops =
    (const MalletteLessonStop[]){
      { N_ ("Vous ouvrez la manche. Lancez les dés."), MALLETTE_TARGET_CUP, "1 2 6" },
      { N_ ("Qui ouvre choisit. En haut, le 1 vaut 100 et le 6 vaut 60. En bas, "
            "chaque dé vaut son chiffre et le plus petit total gagne. Annoncez bas."),
        CHICAGO_TARGET_CALL (TRUE), "low" },
      { N_ ("Ce 6 pèse lourd. Touchez-le, puis relancez-le."), 0, "throw:6 2" },
      { N_ ("Vos dés ne font que 5. Arrêtez-vous : votre adversaire n’aura que deux "
            "lancers, comme vous."),
        MALLETTE_DICE_TARGET_SLATE, "stop 1 6 4 throw:46 3 2" },
      { N_ ("Le plus mauvais total de la manche prend un jeton."), MALLETTE_DICE_TARGET_SEAT (1) },
      { NULL },
    },
};
