#include "tables/common/help.h"
#include "puff.h"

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
      { N_ ("Tous vos pions doivent d’abord entrer, le petit dé en premier. Cliquez deux fois sur "
            "votre réserve."),
        TABLES_TARGET_TRAY, "new/23 new/21 1 5 new/24 new/20 2 2" },
      { N_ ("Un double ! Jouez d’abord les deux faces du dessus."), TABLES_TARGET_DICE,
        "new/23 new/23" },
      { N_ ("Sous les 2 se cachent des 5, que vous pouvez jouer aussi."), TABLES_TARGET_TRAY,
        "new/20 new/20" },
      { N_ ("Et vous relancez. Vos prochains doubles donneront quatre fois chaque face. Le premier "
            "qui a fait le tour et sorti ses pions gagne.") },
      { NULL },
    },
};
