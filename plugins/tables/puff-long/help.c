#include "tables/common/help.h"
#include "puff-long.h"
#include "tables/common/lesson.h"

const MalletteHelpBlock puff_long_help[] = {
  TABLES_HELP_RACE_GOAL,
  TABLES_HELP_MATERIAL,
  MALLETTE_SECTION (SETUP),
  TABLES_HELP_SAME_COURSE (NULL),
  MALLETTE_SECTION (PLAY),
  TABLES_HELP_STEPS,
  TABLES_HELP_ALL_ENTER,
  TABLES_HELP_BAR,
  TABLES_HELP_PUFF_THROWS,
  TABLES_HELP_RACE_END,
  MALLETTE_SECTION (EXAMPLE),
  MALLETTE_DIAGRAM (N_ ("Les blancs sont entrés avec 2 et 3. Les noirs lancent 2 et 5 : leur 2 "
                        "frappe le pion blanc de la flèche 23, qui va sur la barre."),
                    .moves = "2 3 new/23 new/22 2 5 new/23 new/20"),
  TABLES_HELP_CONTROLS,
  MALLETTE_SECTION (TIPS),
  MALLETTE_ITEM (N_ ("Le danger vient toujours de derrière, et dure jusqu’à la sortie : avancez "
                     "vos pions deux par deux.")),
  MALLETTE_ITEM (N_ (
    "Gardez longtemps des flèches de l’entrée : elles retardent chaque pion que vous frappez.")),
  TABLES_HELP_PUFF_RULINGS,
  MALLETTE_ITEM (N_ ("Quand le livret fait partir les deux camps de la même flèche, il ne donne "
                     "que le sens : les pions entrent toujours par les dés.")),
  { 0 },
};

const MalletteLesson puff_long_lesson = {
  .start = { .position = "new:15 / new:15 / 2", .moves = "2 3 new/23 new/22 2 5" },
  .stops =
    (const MalletteLessonStop[]){
      { TABLES_LESSON_POINTS },
      { N_ ("Les pions des deux camps entrent par les mêmes flèches. Votre 2 tombe sur un pion "
            "noir isolé, qui sera frappé, donc renvoyé. Touchez deux fois votre réserve."),
        2, "new/23 new/20 4 6 bar/21 new/19" },
      { TABLES_LESSON_LOWER, 0, "2 2" },
      { N_ ("Un double ! Jouez d’abord les deux faces du dessus."), TABLES_TARGET_DICE,
        "new/23 new/23" },
      { N_ ("Sous les 2 se cachent des 5, que vous pouvez jouer aussi."), TABLES_TARGET_TRAY,
        "new/20 new/20" },
      { TABLES_LESSON_AGAIN, 0, "... 5 6 new/20 new/19 6 3 bar/22 new/19 6 4" },
      { TABLES_LESSON_BAR, 0, "bar/21" },
      { TABLES_LESSON_LATER, 0,
        "... new/19 1 5 bar/24 pass 4 4 new/21 new/21 new/21 new/21 pass 6 5 "
        "new/20 new/19 1 5 bar/24 pass 2 4" },
      { TABLES_LESSON_MOVE, 0, "19/17" },
      { TABLES_LESSON_ENDING, 0,
        "... 23/19 5 6 pass 5 5 23/18 20/15 23/18 20/15 21/19 21/19 21/19 21/19 6 "
        "6 21/15 19/13 18/12 20/14 19/18 18/17 20/19 17/16 6 6 20/14 19/13 17/11 "
        "19/13 15/14 19/18 19/18 19/18 4 6 18/14 16/10 1 2 new/24 new/23 4 6 "
        "13/9 15/9 2 3 new/23 new/22 4 4 18/14 18/14 18/14 13/9 15/12 12/9 11/8 "
        "13/10 6 5 14/9 14/8 3 5 new/22 new/20 6 5 14/9 14/8 1 2 new/24 new/23 6 "
        "6 14/8 14/8 14/8 12/6 10/9 10/9 9/8 9/8 5 5 9/4 9/4 9/4 8/3 9/7 9/7 9/7 "
        "8/6 6 6 8/2 7/1 7/1 8/2 8/7 7/6 7/6 8/7 5 6 8/3 7/1 6 5 new/20 new/19 6 "
        "5 8/3" },
      { TABLES_LESSON_OFF, 0, "6/off" },
      { TABLES_LESSON_FINISH },
      { NULL },
    },
};
