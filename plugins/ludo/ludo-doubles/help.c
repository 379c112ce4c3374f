#include "ludo/common/help.h"
#include "ludo-doubles.h"
#include "ludo/common/lesson.h"

const MalletteHelpBlock ludo_doubles_help[] = {
  MALLETTE_SECTION (GOAL),
  LUDO_HELP_GOAL,
  LUDO_HELP_MATERIAL,
  MALLETTE_SECTION (PLAY),
  MALLETTE_PARAGRAPH (N_ ("À votre tour, lancez deux dés. Jouez-les l’un après l’autre, avec un ou "
                          "deux chevaux, ou faites parcourir leur total d’une traite à un seul. "
                          "Pour sortir un cheval du pré, il faut un 6 sur l’un des dés.")),
  LUDO_HELP_MOVES,
  MALLETTE_ITEM (
    N_ ("C’est un double, et non un 6, qui fait rejouer. Le troisième double de suite ne se joue "
        "pas, et renvoie au pré votre cheval le plus avancé sur la piste.")),
  LUDO_HELP_END,
  MALLETTE_SECTION (EXAMPLE),
  MALLETTE_DIAGRAM (N_ ("Avec 3 et 4, chacun des deux chevaux en piste peut avancer de trois, de "
                        "quatre ou de sept cases."),
                    2,
                    .moves = "6 6 b0-0 b0-0 5 4 0-9 1 2 pass 3 4"),
  MALLETTE_SECTION (TIPS),
  MALLETTE_ITEM (N_ ("En jouant les dés séparément, un même cheval peut prendre deux fois.")),
  LUDO_HELP_RULINGS,
  MALLETTE_ITEM (
    N_ ("Un total de 6 ne fait pas sortir de cheval. Un double vaut deux dés, et non quatre.")),
  MALLETTE_ITEM (
    N_ ("La phrase du livret sur les trois doubles est confuse : nous renvoyons le cheval le plus "
        "proche du but, sauf dans la maison, et ne jouons pas le troisième.")),
  { 0 },
};

const MalletteLesson ludo_doubles_lesson = {
  .start = { 2 },
  .stops =
    (const MalletteLessonStop[]){
      { N_ ("Vos chevaux attendent dans un coin, le pré. Lancez les deux dés : "
            "sortez-en un avec le 6, puis avancez-le avec l’autre dé."),
        0, "6 3 b0-0 0-3 1 2 pass" },
      { N_ ("Lancez, touchez votre cheval, puis la plus lointaine de ses trois arrivées."), 0,
        "3 4 3-10" },
      { N_ (
          "Vous avez joué le total d’une traite. Un double fait rejouer, mais gare au troisième !"),
        LUDO_TARGET_SQUARE (10), "... 3 4 pass 4 4 10-14 14-18 3 4 18-22 22-25 6 2 b2-28 28-30" },
      { LUDO_LESSON_CAPTURE, LUDO_TARGET_SQUARE (30), "3 2 25-30" },
      { LUDO_LESSON_ROUND, 0,
        "... 5 1 pass 5 5 30-35 35-40 5 6 b0-0 40-45 2 1 pass 4 1 45-49 0-1 3 1 "
        "pass" },
      { LUDO_LESSON_HOME, 0, "5 3 49-h2" },
      { LUDO_LESSON_END, LUDO_TARGET_HOUSE (0, LUDO_DEEPEST) },
      { NULL },
    },
};
