#include "tables/common/help.h"
#include "puff.h"
#include "tables/common/lesson.h"

const MalletteHelpBlock puff_help[] = {
  TABLES_HELP_RACE_GOAL,
  TABLES_HELP_MATERIAL,
  MALLETTE_SECTION (SETUP),
  TABLES_HELP_OPPOSITE_COURSE (NULL),
  MALLETTE_SECTION (PLAY),
  TABLES_HELP_STEPS,
  TABLES_HELP_ALL_ENTER,
  TABLES_HELP_BAR,
  TABLES_HELP_PUFF_THROWS,
  TABLES_HELP_RACE_END,
  MALLETTE_SECTION (EXAMPLE),
  MALLETTE_DIAGRAM (
    N_ ("Le premier double des blancs est un double 3. Deux pions sont entrés sur la flèche 22 ; "
        "les 4 du dessous vont en mettre deux sur la 21, puis les blancs relanceront."),
    .moves = "3 3 new/22 new/22"),
  TABLES_HELP_CONTROLS,
  MALLETTE_SECTION (TIPS),
  MALLETTE_ITEM (
    N_ ("Un seul double peut renverser la course : ne comptez jamais sur une petite avance.")),
  MALLETTE_ITEM (N_ ("Renoncez aux faces du dessous quand elles laisseraient un pion seul à portée "
                     "de l’adversaire.")),
  TABLES_HELP_PUFF_RULINGS,
  { 0 },
};

const MalletteLesson puff_lesson = {
  .start = { .moves = "4 2" },
  .stops =
    (const MalletteLessonStop[]){
      { TABLES_LESSON_POINTS },
      { TABLES_LESSON_ENTER, 0, "new/23 new/21 1 5 new/24 new/20" },
      { TABLES_LESSON_LOWER, 0, "2 2" },
      { N_ ("Un double ! Jouez d’abord les deux faces du dessus."), TABLES_TARGET_DICE,
        "new/23 new/23" },
      { N_ ("Sous les 2 se cachent des 5, que vous pouvez jouer aussi."), TABLES_TARGET_TRAY,
        "new/20 new/20" },
      { TABLES_LESSON_AGAIN, 0,
        "... 5 6 new/20 new/19 6 3 new/22 new/19 6 4 new/21 new/19 5 2 new/23 "
        "new/20 1 1 new/24 new/24 new/24 new/24 pass 4 4 new/21 23/19 19/15 20/16 "
        "23/20 15/12 23/20 12/9 5 3" },
      { TABLES_LESSON_HIT, 6, "9/6" },
      { TABLES_LESSON_LATER, 0, "... 16/11 6 1 bar/24 new/19 3 3" },
      { TABLES_LESSON_BAR, 0, "bar/22" },
      { TABLES_LESSON_ENDING, 0,
        "... 24/21 22/19 24/21 24/20 24/20 21/17 21/17 5 6 21/16 21/15 4 4 new/21 "
        "new/21 pass 3 2 new/23 new/22 6 6 21/15 19/13 20/14 20/14 19/18 17/16 "
        "18/17 20/19 5 6 20/15 20/14 1 4 new/24 new/21 6 5 19/14 20/14 1 1 new/24 "
        "new/24 22/21 20/19 19/13 23/17 pass 2 1 21/20 20/18 6 6 17/11 17/11 "
        "19/13 16/10 16/15 14/13 15/14 14/13 4 4 15/11 13/9 13/9 14/10 13/10 "
        "14/11 14/11 14/11 4 5 15/11 15/10 1 1 21/20 23/22 24/23 21/20 17/11 13/7 "
        "11/5 7/1 6 2 20/18 19/13 5 6 11/6 10/4 5 6 bar/20 13/7 5 5 11/6 13/8 "
        "11/6 11/6 8/6 11/9 11/9 11/9 6 5 11/6 10/4 2 3 20/18 23/20 4 5 10/6 9/4 "
        "5 6 22/17 20/14 5 6 9/4 10/4 2 1 5/4 24/22 6 6 pass 5 5 9/4 9/4 9/4 pass "
        "6 6" },
      { TABLES_LESSON_OFF, 0, "6/off" },
      { TABLES_LESSON_FINISH },
      { NULL },
    },
};
