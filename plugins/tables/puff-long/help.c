#include "tables/common/help.h"
#include "puff-long.h"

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
      { N_ ("Ici, les deux camps entrent par les mêmes flèches. Votre 2 tombe sur un pion noir "
            "isolé : frappez-le."),
        TABLES_TARGET_TRAY, "new/23 new/20 4 6 bar/21 new/19 2 2" },
      { N_ ("Un double ! Jouez d’abord les deux faces du dessus."), TABLES_TARGET_DICE,
        "new/23 new/23" },
      { N_ ("Sous les 2 se cachent des 5, que vous pouvez jouer aussi."), TABLES_TARGET_TRAY,
        "new/20 new/20" },
      { N_ ("Et vous relancez. Vos prochains doubles donneront quatre fois chaque face. Le premier "
            "qui a fait le tour et sorti ses pions gagne.") },
      { NULL },
    },
};
