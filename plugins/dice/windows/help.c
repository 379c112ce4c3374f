#include "common/dice/table.h"
#include "windows.h"

const MalletteHelpBlock windows_help[] = {
  MALLETTE_SECTION (GOAL),
  MALLETTE_PARAGRAPH (N_ ("Allumez les trente carreaux de votre maison avant les autres.")),
  MALLETTE_SECTION (MATERIAL),
  MALLETTE_PARAGRAPH (
    N_ ("Trois dés, un cornet et une maison par joueur, où chaque point allume un carreau.")),
  MALLETTE_SECTION (PLAY),
  MALLETTE_PARAGRAPH (N_ ("À votre tour, lancez trois fois de suite les trois dés. Seuls comptent "
                          "les 2, que l’on appelle des fenêtres : dans un même lancer, une fenêtre "
                          "vaut 1 point, deux en valent 4 et trois en valent 9.")),
  MALLETTE_SECTION (END),
  MALLETTE_PARAGRAPH (
    N_ ("Le premier joueur qui atteint ou dépasse trente gagne aussitôt, sans finir son tour.")),
  MALLETTE_SECTION (EXAMPLE),
  MALLETTE_DIAGRAM (N_ ("Un 2, puis aucun, puis deux d’un coup : 1 + 0 + 4 = 5 carreaux."),
                    .n_seats = 2,
                    .moves = "2 5 6 1 3 4 2 6 2"),
  MALLETTE_SECTION (RULINGS),
  MALLETTE_ITEM (
    N_ ("On ne met aucun dé de côté, et les 2 de lancers différents ne se combinent pas.")),
  { 0 },
};

const MalletteLesson windows_lesson = {
  .start = { .n_seats = 2 },
  .stops =
    (const MalletteLessonStop[]){
      { N_ ("Seuls les 2 comptent. Un seul geste, et les dés roulent trois fois."),
        MALLETTE_TARGET_CUP, "2 5 6 1 3 4 2 4 2" },
      { N_ ("Un 2 seul a allumé un carreau, puis deux 2 en ont allumé quatre. Trois en "
            "allumeraient neuf."),
        MALLETTE_DICE_TARGET_SEAT (0) },
      { N_ ("Le premier à allumer ses trente carreaux gagne."), MALLETTE_DICE_TARGET_SEAT (0) },
      { NULL },
    },
};
