#include "tables/common/help.h"
#include "puff-russian.h"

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
      { N_ ("Faites entrer vos deux premiers pions, le petit dé en premier."), TABLES_TARGET_TRAY,
        "new/23 new/21 1 5 new/24 new/20 2 4" },
      { N_ ("Vous pouvez déjà avancer. Avec le 2, couvrez le pion de la flèche 21."), 23, "23/21" },
      { N_ ("Ou continuer d’entrer : le 4 amène un troisième pion au même endroit."),
        TABLES_TARGET_TRAY, "new/21" },
      { N_ ("Un double se joue dessus, puis dessous, et fait relancer. Le premier qui a fait le "
            "tour et sorti ses pions gagne.") },
      { NULL },
    },
};
