#include "chalk-marks.h"
#include "common/dice/table.h"

const MalletteHelpBlock chalk_marks_help[] = {
  MALLETTE_SECTION (GOAL),
  MALLETTE_PARAGRAPH (
    N_ ("Recevez au moins un point de craie, puis effacez tous les vôtres avant les autres.")),
  MALLETTE_SECTION (MATERIAL),
  MALLETTE_PARAGRAPH (N_ ("Deux dés, un cornet, une craie et une éponge, à même la table.")),
  MALLETTE_SECTION (PLAY),
  MALLETTE_PARAGRAPH (
    N_ ("La partie se joue en deux temps. À chaque manche, chacun lance les deux dés une fois.")),
  MALLETTE_ITEM (N_ ("La craie : pendant dix manches, le plus faible total reçoit un point.")),
  MALLETTE_ITEM (N_ ("L’éponge : ensuite, seuls jouent ceux qui ont des points, et le plus fort "
                     "total en efface un.")),
  MALLETTE_PARAGRAPH (
    N_ ("Les ex æquo relancent entre eux, jusqu’à ce qu’un seul reçoive ou efface le point.")),
  MALLETTE_SECTION (END),
  MALLETTE_PARAGRAPH (N_ ("Le premier à effacer son dernier point gagne. Un joueur qui a reçu les "
                          "dix points les efface tous d’un coup et gagne.")),
  MALLETTE_SECTION (EXAMPLE),
  MALLETTE_DIAGRAM (N_ ("Les joueurs font 9, 4 et 7 : le point de cette manche va au deuxième."),
                    .moves = "4 5 1 3 6 1"),
  MALLETTE_SECTION (RULINGS),
  MALLETTE_ITEM (N_ ("Sans aucun point après dix manches, on ne peut plus gagner : on compte alors "
                     "10, ce qui classe dernier.")),
  { 0 },
};

const MalletteLesson chalk_marks_lesson = {
  .start = { .n_seats = 2 },
  .stops =
    (const MalletteLessonStop[]){
      { N_ ("Pendant dix manches, le plus faible total reçoit un point de craie. Lancez."),
        MALLETTE_TARGET_CUP, "1 3 5 4" },
      { N_ ("Ce point est pour vous. Tant mieux : il en faut au moins un pour gagner."),
        MALLETTE_DICE_TARGET_SEAT (0), "6 4 2 3" },
      { N_ ("Après dix points, le plus fort total en effacera un à chaque manche. Effacez tous les "
            "vôtres !"),
        MALLETTE_DICE_TARGET_SEAT (0) },
      { NULL },
    },
};
