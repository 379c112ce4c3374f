#include "common/dice/table.h"
#include "one-to-sixteen.h"

const MalletteHelpBlock one_to_sixteen_help[] = {
  MALLETTE_SECTION (GOAL),
  MALLETTE_PARAGRAPH (
    N_ ("Obtenez dans l’ordre les nombres de 1 à 16, puis de 16 à 1, avant les autres.")),
  MALLETTE_SECTION (MATERIAL),
  MALLETTE_PARAGRAPH (
    N_ ("Trois dés, un cornet et, pour chaque joueur, une montagne au sentier de seize nombres.")),
  MALLETTE_SECTION (PLAY),
  MALLETTE_PARAGRAPH (N_ ("À votre tour, lancez les trois dés. Un nombre s’obtient avec un dé "
                          "seul, ou avec deux ou trois dés que l’on additionne ou soustrait."),
                      "operations=two"),
  MALLETTE_PARAGRAPH (
    N_ ("À votre tour, lancez les trois dés. Un nombre s’obtient avec un dé seul, ou avec deux ou "
        "trois dés que l’on additionne, soustrait, multiplie ou divise sans reste."),
    "operations=four"),
  MALLETTE_PARAGRAPH (
    N_ ("Tant que le lancer donne le nombre que vous attendez, vous avancez : les trois dés "
        "resservent à chaque pas, et l’ardoise montre chaque calcul. Les nombres se colorent à la "
        "montée et se rayent à la descente.")),
  MALLETTE_SECTION (END),
  MALLETTE_PARAGRAPH (N_ ("Dès qu’un joueur raye son 1, il gagne et la partie s’arrête.")),
  MALLETTE_SECTION (EXAMPLE),
  MALLETTE_DIAGRAM (N_ ("Avec 1, 3 et 6, on fait 1, 3 − 1, 3, 3 + 1, 6 − 1, 6, 6 + 1, 6 + 3 − 1, 6 "
                        "+ 3 et 6 + 3 + 1 : dix pas d’un coup. Le 11 attendra."),
                    .n_seats = 2,
                    .moves = "1 3 6"),
  MALLETTE_SECTION (RULINGS),
  MALLETTE_ITEM (
    N_ ("Le 16 compte deux fois, mais un même lancer donne les deux et peut entamer la descente.")),
  MALLETTE_ITEM (N_ ("Un dé ne sert qu’une fois par nombre, et deux faces ne s’accolent jamais "
                     "comme des chiffres.")),
  MALLETTE_ITEM (N_ ("Les nombres viennent dans l’ordre, comme le retour le suppose, et avancer ne "
                     "fait pas rejouer.")),
  { 0 },
};

const MalletteLesson one_to_sixteen_lesson = {
  .start = { .n_seats = 2 },
  .stops =
    (const MalletteLessonStop[]){
      { N_ ("Il faut faire 1, puis 2, puis 3, en combinant les dés. Lancez et suivez les calculs "
            "sur l’ardoise."),
        MALLETTE_DICE_TARGET_SLATE, "1 3 6" },
      { N_ ("Dix pas d’un coup ! À votre adversaire."), MALLETTE_DICE_TARGET_SEAT (0), "2 4 6" },
      { N_ ("Ses dés ne font pas 1 : il reste en bas. Montez à 16, puis redescendez."),
        MALLETTE_DICE_TARGET_SEAT (1) },
      { NULL },
    },
};
