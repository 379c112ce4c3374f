#include "ludo/common/help.h"
#include "ludo-jump.h"
#include "ludo/common/lesson.h"

const MalletteHelpBlock ludo_jump_help[] = {
  MALLETTE_SECTION (GOAL),
  LUDO_HELP_GOAL,
  LUDO_HELP_MATERIAL,
  MALLETTE_SECTION (PLAY),
  LUDO_HELP_TURN,
  LUDO_HELP_MOVES,
  MALLETTE_ITEM (
    N_ ("Le saut : chaque case occupée, par un ami ou un adversaire, peut être comptée ou sautée, "
        "à votre gré. Un cheval qui sort du pré peut de même sauter un départ occupé.")),
  LUDO_HELP_END,
  MALLETTE_SECTION (EXAMPLE),
  MALLETTE_DIAGRAM (N_ ("Avec un 3, le cheval du départ peut avancer de trois cases, ou de quatre "
                        "en sautant celui qui le précède."),
                    2,
                    .moves = "6 b0-0 2 0-2 1 pass 6 b0-0 3"),
  MALLETTE_SECTION (TIPS),
  MALLETTE_ITEM (N_ ("Dans un peloton, un même lancer atteint plusieurs cases : les prises sont "
                     "plus faciles, pour vous comme pour les autres.")),
  LUDO_HELP_RULINGS,
  MALLETTE_ITEM (N_ ("Un barrage adverse ne se saute pas, et un cheval sauté ne subit rien.")),
  { 0 },
};

const MalletteLesson ludo_jump_lesson = {
  .start = { 2, .moves = "6 b0-0 2 0-2 1 pass" },
  .stops =
    (const MalletteLessonStop[]){
      { LUDO_LESSON_OUT, 0, "6 b0-0" },
      { N_ ("Lancez, touchez le cheval du départ, puis la plus lointaine de ses deux arrivées."),
        LUDO_TARGET_SQUARE (2), "3 0-4" },
      { N_ ("La case occupée n’a pas compté. À chaque cheval rencontré, vous choisissez de sauter "
            "ou non."),
        LUDO_TARGET_SQUARE (2),
        "... 1 pass 4 2-7 3 pass 6 4-11 3 7-10 4 pass 6 10-16 3 16-19 3 pass 6 "
        "11-17 3 19-22 2 pass 4 22-26 6 b2-28 1 28-29" },
      { LUDO_LESSON_CAPTURE, LUDO_TARGET_SQUARE (29), "3 26-29" },
      { LUDO_LESSON_ROUND, 0,
        "... 6 b2-28 5 28-33 5 29-34 4 33-37 5 34-40 5 37-42 5 40-46 1 42-43 5 "
        "46-51 3 43-46" },
      { LUDO_LESSON_HOME, 0, "5 51-h1" },
      { LUDO_LESSON_END, LUDO_TARGET_HOUSE (0, LUDO_DEEPEST) },
      { NULL },
    },
};
