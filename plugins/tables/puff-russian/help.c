#include "tables/common/help.h"
#include "puff-russian.h"
#include "tables/common/lesson.h"

const MalletteHelpBlock puff_russian_help[] = {
  TABLES_HELP_RACE_GOAL,
  TABLES_HELP_MATERIAL,
  MALLETTE_SECTION (SETUP),
  TABLES_HELP_OPPOSITE_COURSE ("direction=opposite"),
  TABLES_HELP_SAME_COURSE ("direction=same"),
  MALLETTE_SECTION (PLAY),
  TABLES_HELP_STEPS,
  MALLETTE_ITEM (N_ ("Un 1 fait entrer un pion sur la flèche 24, un 2 sur la 23, et ainsi de "
                     "suite. Dès que deux pions sont entrés, chaque dé peut, à votre choix, en "
                     "faire entrer un autre ou en avancer un.")),
  TABLES_HELP_BAR,
  TABLES_HELP_PUFF_THROWS,
  TABLES_HELP_RACE_END,
  MALLETTE_SECTION (EXAMPLE),
  MALLETTE_DIAGRAM (N_ ("Deux pions blancs sont entrés. Le 1 peut en amener un troisième sur la "
                        "flèche 24, ou avancer l’un des deux ; le 5 se jouera ensuite."),
                    .position = "new:13 23 21 / new:13 22 19",
                    .moves = "1 5"),
  TABLES_HELP_CONTROLS,
  MALLETTE_SECTION (TIPS),
  MALLETTE_ITEM (N_ ("Servez-vous des pions de la réserve pour couvrir ceux qui sont seuls, mais "
                     "n’attendez pas que l’adversaire ait bloqué votre entrée.")),
  TABLES_HELP_PUFF_RULINGS,
  MALLETTE_ITEM (
    N_ ("Deux pions entrés suffisent une fois pour toutes, même s’ils sont frappés ensuite.")),
  MALLETTE_ITEM (N_ ("Le livret ne donne pas le sens de la course : c’est par défaut celui du "
                     "Puff, et une option donne celui du jeu russe traditionnel.")),
  { 0 },
};

const MalletteLesson puff_russian_lesson = {
  .start = { .moves = "4 2" },
  .stops =
    (const MalletteLessonStop[]){
      { TABLES_LESSON_POINTS },
      { N_ ("Un 1 fait entrer un pion sur la flèche 24, un 2 sur la 23… Faites entrer les deux "
            "premiers : touchez deux fois votre réserve."),
        TABLES_TARGET_TRAY, "new/23 new/21 1 5 new/24 new/20" },
      { TABLES_LESSON_LOWER, 0, "2 4" },
      { N_ ("Vous pouvez déjà avancer. Avec le 2, rejoignez votre pion de la flèche "
            "21."),
        21, "23/21" },
      { N_ ("Ou continuer d’entrer : le 4 amène un troisième pion au même endroit."),
        TABLES_TARGET_TRAY, "new/21" },
      { N_ ("Deux dés pareils se jouent par le dessus, puis par le dessous, et font "
            "relancer. Avançons de quelques tours."),
        0, "... 5 3 20/17 17/12 1 3 21/20 20/17 6 5 new/20 20/14 4 4" },
      { TABLES_LESSON_HIT, 13, "17/13" },
      { TABLES_LESSON_LATER, 0,
        "... 21/17 21/18 13/10 1 4 17/16 10/6 6 5 bar/20 20/14 1 4 18/17 6/2 5 1 "
        "24/23 new/20 5 6" },
      { TABLES_LESSON_BAR, 0, "bar/20" },
      { TABLES_LESSON_ENDING, 0,
        "... new/19 6 1 23/22 22/16 4 6 new/21 new/19 3 1 20/19 14/11 6 6 new/19 "
        "new/19 new/19 new/19 new/24 new/24 new/24 new/24 5 5 new/20 24/19 21/16 "
        "24/19 24/22 24/22 22/20 22/20 4 6 20/16 19/13 6 1 14/13 new/19 6 6 19/13 "
        "16/10 19/13 17/11 19/18 18/17 19/18 20/19 5 5 20/15 18/13 20/15 15/10 "
        "19/17 17/15 19/17 19/17 6 4 19/15 17/11 4 1 new/24 new/21 5 6 15/10 "
        "17/11 2 3 21/19 new/22 4 4 17/13 15/11 15/11 11/7 16/13 16/13 13/10 "
        "13/10 5 5 13/8 10/5 13/8 13/8 13/11 13/11 10/8 10/8 5 5 10/5 10/5 7/2 "
        "8/3 11/9 11/9 11/9 11/9 4 6 11/7 11/5 1 1 bar/24 bar/24 13/7 7/1 3 1 "
        "11/10 24/21 6 6 8/2 8/2 8/2 8/2 9/8 8/7 9/8 9/8 5 5 8/3 8/3 7/2 7/2 9/7 "
        "7/5" },
      { TABLES_LESSON_OFF, 0, "2/off" },
      { TABLES_LESSON_FINISH },
      { NULL },
    },
};
