#include "common/dice/table.h"
#include "plus-and-minus.h"

const MalletteHelpBlock plus_and_minus_help[] = {
  MALLETTE_SECTION (GOAL),
  MALLETTE_PARAGRAPH (
    N_ ("Allez au bout de vos sept lancers sans passer sous zéro, avec le plus grand résultat.")),
  MALLETTE_SECTION (MATERIAL),
  MALLETTE_PARAGRAPH (
    N_ ("Un dé, un cornet et, pour chaque joueur, une ligne de sept cases précédées de leur signe. "
        "Votre avion vole à la hauteur de votre résultat ; la mer est à zéro.")),
  MALLETTE_SECTION (PLAY),
  MALLETTE_PARAGRAPH (N_ ("Chacun lance le dé sept fois de suite. On ajoute le premier, le "
                          "deuxième et le quatrième lancer ; on retranche tous les autres."),
                      "sixth=minus"),
  MALLETTE_PARAGRAPH (N_ ("Chacun lance le dé sept fois de suite. On retranche le troisième, le "
                          "cinquième et le septième lancer ; on ajoute tous les autres."),
                      "sixth=plus"),
  MALLETTE_PARAGRAPH (N_ ("Si votre résultat passe sous zéro avant le septième lancer, vous tombez "
                          "à l’eau : votre ligne est rayée et vous ne pouvez plus gagner.")),
  MALLETTE_SECTION (END),
  MALLETTE_PARAGRAPH (
    N_ ("Parmi ceux qui ont fait leurs sept lancers, le plus grand résultat gagne, même s’il est "
        "négatif. Si tout le monde est tombé à l’eau, on recommence.")),
  MALLETTE_DICE_HELP_PLAY_OFF,
  MALLETTE_SECTION (EXAMPLE),
  MALLETTE_DIAGRAM (N_ ("Le premier joueur tombe à l’eau : 2 + 1 − 5 = −2. Le second vole encore : "
                        "6 + 4 − 3 + 2 = 9."),
                    .n_seats = 2,
                    .moves = "2 1 5 6 4 3 2"),
  MALLETTE_SECTION (RULINGS),
  MALLETTE_ITEM (N_ ("À zéro tout juste, on vole encore.")),
  MALLETTE_ITEM (N_ ("Le signe moins du sixième lancer est peut-être une coquille du livret : une "
                     "option permet de l’ajouter.")),
  MALLETTE_ITEM (N_ ("Le livret ne prévoit pas que tous tombent à l’eau : c’est nous qui faisons "
                     "recommencer. Le septième résultat étant final, il n’élimine personne.")),
  { 0 },
};

const MalletteLesson plus_and_minus_lesson = {
  .start = { .n_seats = 2 },
  .stops =
    (const MalletteLessonStop[]){
      { N_ ("Un seul geste, et le dé roule jusqu’à sept fois : les cases vertes font monter votre "
            "avion, les rouges le font descendre."),
        MALLETTE_TARGET_CUP, "5 4 3 6 2 4 1" },
      { N_ ("Sept lancers sans passer sous zéro, et 5 à l’arrivée. Voyons votre adversaire."),
        MALLETTE_DICE_TARGET_SEAT (0), "2 1 5" },
      { N_ ("À −2, il tombe à l’eau. Seuls ceux qui vont au bout peuvent gagner."),
        MALLETTE_DICE_TARGET_SEAT (1) },
      { NULL },
    },
};
