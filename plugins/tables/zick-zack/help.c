#include "tables/common/help.h"
#include "tables/common/lesson.h"
#include "zick-zack.h"

const MalletteHelpBlock zick_zack_help[] = {
  TABLES_HELP_RACE_GOAL,
  TABLES_HELP_MATERIAL,
  MALLETTE_SECTION (SETUP),
  TABLES_HELP_SAME_COURSE (NULL),
  MALLETTE_SECTION (PLAY),
  TABLES_HELP_STEPS,
  TABLES_HELP_ALL_ENTER,
  TABLES_HELP_BAR,
  TABLES_HELP_FULL_PLAY,
  MALLETTE_ITEM (N_ ("Un double ne donne rien de plus : il se joue deux fois, comme tout lancer.")),
  MALLETTE_ITEM (N_ ("Une fois tous vos pions sur les flèches 1 à 6, un même pion ne peut plus "
                     "prendre les deux dés.")),
  TABLES_HELP_RACE_END,
  MALLETTE_SECTION (EXAMPLE),
  MALLETTE_DIAGRAM (N_ ("Les blancs sont entrés avec 3 et 5. Les noirs lancent 3 et 6 : leur 3 "
                        "frappe le pion blanc de la flèche 22, qui devra rentrer."),
                    .moves = "3 5 new/22 new/20 3 6 new/22 new/19"),
  TABLES_HELP_CONTROLS,
  MALLETTE_SECTION (TIPS),
  MALLETTE_ITEM (N_ ("Le danger vient toujours de derrière, et dure jusqu’à la sortie : avancez "
                     "vos pions deux par deux.")),
  MALLETTE_ITEM (N_ (
    "Gardez longtemps des flèches de l’entrée : elles retardent chaque pion que vous frappez.")),
  MALLETTE_SECTION (RULINGS),
  MALLETTE_ITEM (N_ ("L’interdiction de prendre les deux dés vaut aussi pour le dernier pion, dès "
                     "qu’il arrive sur les flèches 1 à 6.")),
  MALLETTE_ITEM (N_ ("Le livret ne dit rien des dés injouables : nous suivons le backgammon.")),
  MALLETTE_ITEM (
    N_ ("Le sens unique de la course, la sortie par un dé trop fort et le double sans prime sont "
        "tirés des exemples du livret. Le pion qu’il dit rendu attend sur la barre.")),
  { 0 },
};

const MalletteLesson zick_zack_lesson = {
  .start = { .moves = "5 3" },
  .stops =
    (const MalletteLessonStop[]){
      { TABLES_LESSON_POINTS },
      { TABLES_LESSON_ENTER, 0, "new/20 new/22 6 3 new/19 new/22" },
      { N_ ("Un pion noir est tombé sur votre pion isolé : le voilà frappé, et "
            "renvoyé sur la barre, au milieu. Lancez les dés."),
        TABLES_TARGET_BAR, "6 5" },
      { N_ ("Il doit rentrer avant tout autre coup. Avec le 6, il frappe à son tour "
            "un pion noir."),
        6, "bar/19" },
      { N_ ("Le 5 pose un deuxième pion sur la flèche 20. À deux, ils ne craignent plus rien."), 5,
        "new/20" },
      { TABLES_LESSON_LATER, 0,
        "... 1 4 bar/24 new/21 5 6 new/19 new/20 2 3 new/23 new/22 4 5 new/20 "
        "new/21 2 2 bar/23 new/23 5 5 new/20 new/20 1 1 new/24 new/24 5 4 new/20 "
        "new/21 3 4 new/22 pass 6 4 new/21 new/19 4 5 pass 5 4 new/21 new/20 2 3 "
        "new/23 new/22 5 4" },
      { TABLES_LESSON_MOVE, 0, "19/14" },
      { TABLES_LESSON_ENDING, 0,
        "... 19/15 4 3 new/22 pass 5 6 21/15 21/16 2 3 new/23 new/22 6 5 20/15 "
        "20/14 4 1 new/24 22/18 6 4 20/14 20/16 1 6 24/18 23/22 6 6 21/15 21/15 5 "
        "6 18/13 18/12 6 4 20/14 20/16 1 4 13/12 22/18 6 5 20/14 19/14 5 1 12/11 "
        "18/13 6 4 20/14 14/10 5 2 22/17 22/20 5 6 14/8 15/10 5 1 22/21 23/18 4 "
        "5 15/10 14/10 4 6 22/18 23/17 6 6 15/9 14/8 4 3 21/18 11/7 4 4 15/11 "
        "14/10 1 6 12/6 7/6 5 6 15/10 16/10 4 6 6/2 24/18 6 6 16/10 16/10 6 1 "
        "23/22 24/18 6 4 14/10 14/8 3 6 23/17 6/3 5 4 11/6 9/5 4 1 24/23 18/14 6 "
        "5 10/5 10/4 1 6 17/11 18/17 5 5 10/5 10/5 1 6 22/16 22/21 6 5 10/4 10/5 "
        "5 3 20/17 16/11 4 6 10/6 10/4 1 2 23/21 13/12 4 6 10/6 10/4 1 5 18/13 "
        "17/16 6 4 8/4 8/2 4 1 bar/24 14/10 6 6 8/2" },
      { TABLES_LESSON_OFF, 0, "6/off" },
      { TABLES_LESSON_FINISH },
      { NULL },
    },
};
