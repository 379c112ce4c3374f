#include "tables/common/help.h"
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
      { N_ (
          "Tous vos pions doivent d’abord entrer, un par dé. Cliquez deux fois sur votre réserve."),
        TABLES_TARGET_TRAY, "new/20 new/22 6 3 new/19 new/22 6 5" },
      { N_ ("Les noirs ont frappé votre pion isolé. Rentrez-le avec le 6 : il leur rend la "
            "pareille."),
        TABLES_TARGET_BAR, "bar/19" },
      { N_ ("Le 5 pose un deuxième pion sur la flèche 20. À deux, ils ne craignent plus rien."),
        TABLES_TARGET_TRAY, "new/20" },
      { N_ ("Quand tous seront entrés, menez-les sur les flèches 1 à 6, puis sortez-les avant les "
            "noirs.") },
      { NULL },
    },
};
