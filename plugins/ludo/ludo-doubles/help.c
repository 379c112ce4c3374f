#include "ludo/common/help.h"
#include "ludo-doubles.h"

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
      { N_ ("Lancez les deux dés. Sortez un cheval avec le 6, puis avancez-le avec l’autre dé."),
        LUDO_TARGET_PAWN (0), .moves = "6 3 b0-0 0-3 1 2 pass" },
      { N_ ("Lancez, cliquez sur votre cheval, puis sur la plus lointaine de ses trois arrivées."),
        LUDO_TARGET_SQUARE (3), .moves = "3 4 3-10" },
      { N_ (
          "Vous avez joué le total d’une traite. Un double fait rejouer, mais gare au troisième !"),
        LUDO_TARGET_SQUARE (10) },
      { NULL },
    },
};
