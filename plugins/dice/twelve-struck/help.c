#include "common/dice/table.h"
#include "twelve-struck.h"

const MalletteHelpBlock twelve_struck_help[] = {
  MALLETTE_SECTION (GOAL),
  MALLETTE_PARAGRAPH (N_ ("Marquez le plus de points, en rayant avant les autres les nombres de 2 "
                          "à 12 et en faisant des 7.")),
  MALLETTE_SECTION (MATERIAL),
  MALLETTE_PARAGRAPH (
    N_ ("Deux dés, un cornet et, à chaque manche, une liste neuve de 2 à 12 par joueur.")),
  MALLETTE_SECTION (PLAY),
  MALLETTE_PARAGRAPH (N_ ("Lancez les deux dés, rayez leur total et rejouez. Dès que vous obtenez "
                          "un nombre déjà rayé, le cornet passe à votre voisin.")),
  MALLETTE_PARAGRAPH (N_ ("Le 7 fait exception : il vous fait toujours rejouer, et vous vaut "
                          "chaque fois un bâton, tracé sous lui.")),
  MALLETTE_PARAGRAPH (
    N_ ("La manche s’arrête quand un joueur a tout rayé. Il marque 10 points, les autres perdent "
        "un point par nombre restant, et chacun ajoute un point par bâton. Le voisin de celui qui "
        "avait commencé ouvre la manche suivante.")),
  MALLETTE_SECTION (END),
  MALLETTE_PARAGRAPH (N_ ("Après la dernière manche, le meilleur score gagne.")),
  MALLETTE_DICE_HELP_PLAY_OFF,
  MALLETTE_SECTION (EXAMPLE),
  MALLETTE_DIAGRAM (N_ ("Le premier joueur fait 5, 7, 9, encore 7, puis encore 5 : il passe le "
                        "cornet, avec trois nombres rayés et deux bâtons."),
                    .n_seats = 2,
                    .moves = "2 3 3 4 4 5 6 1 1 4"),
  MALLETTE_SECTION (RULINGS),
  MALLETTE_ITEM (
    N_ ("Le livret prévoit six manches ; nous proposons aussi des parties d’une ou de trois.")),
  MALLETTE_ITEM (N_ ("Le premier 7 rapporte son point comme les suivants.")),
  MALLETTE_ITEM (N_ ("Commencer est un avantage : c’est pourquoi nous changeons de premier joueur "
                     "à chaque manche.")),
  { 0 },
};

const MalletteLesson twelve_struck_lesson = {
  .start = { .n_seats = 2 },
  .stops =
    (const MalletteLessonStop[]){
      { N_ ("Lancez les dés : ils roulent tant qu’ils rayent un nombre de votre liste."),
        MALLETTE_TARGET_CUP, "2 3 3 4 4 5 1 4" },
      { N_ ("Vous avez rayé 5, 7 et 9. Le 5 est ressorti, alors le cornet passe."),
        MALLETTE_DICE_TARGET_SEAT (0) },
      { N_ ("Chaque 7 vaut un bâton, donc un point. Finir sa liste le premier en rapporte 10."),
        MALLETTE_DICE_TARGET_SEAT (0) },
      { NULL },
    },
};
