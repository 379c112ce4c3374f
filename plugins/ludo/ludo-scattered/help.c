#include "ludo/common/help.h"
#include "ludo-scattered.h"
#include "ludo/common/lesson.h"

const MalletteHelpBlock ludo_scattered_help[] = {
  MALLETTE_SECTION (GOAL),
  LUDO_HELP_GOAL,
  LUDO_HELP_MATERIAL,
  MALLETTE_SECTION (SETUP),
  MALLETTE_PARAGRAPH (N_ ("Les prés n’appartiennent à personne : chaque joueur place un cheval "
                          "dans chacun des quatre."),
                      "horses=4"),
  MALLETTE_PARAGRAPH (
    N_ ("Les prés n’appartiennent à personne. Votre premier cheval attend dans celui de votre "
        "départ, et le second, si vous en avez un, dans le pré opposé."),
    "horses!=4"),
  MALLETTE_SECTION (PLAY),
  LUDO_HELP_TURN,
  LUDO_HELP_MOVES,
  MALLETTE_ITEM (N_ ("Un cheval sort par le départ du pré où il se trouve, puis court jusqu’à la "
                     "maison de sa couleur.")),
  MALLETTE_ITEM (
    N_ ("Un cheval pris va dans le dernier pré qu’il a dépassé. Si celui-ci contient déjà autant "
        "de chevaux qu’il y a de joueurs, il va dans le suivant qui a de la place.")),
  LUDO_HELP_END,
  MALLETTE_SECTION (EXAMPLE),
  MALLETTE_DIAGRAM (N_ ("Le premier joueur a sorti son cheval du pré en bas à droite : il ne lui "
                        "reste qu’un quart de tour à faire."),
                    .moves = "6 b3-42"),
  MALLETTE_SECTION (TIPS),
  MALLETTE_ITEM (N_ ("Être pris coûte peu, sauf dans le dernier quart : si le pré est plein, tout "
                     "le tour est à refaire.")),
  LUDO_HELP_RULINGS,
  MALLETTE_ITEM (N_ ("Les quatre prés servent, même à deux ou à trois joueurs.")),
  MALLETTE_ITEM (N_ ("Le pré suivant est celui qui vient dans le sens de la course. Un cheval sur "
                     "une case de départ a déjà dépassé le pré de celle-ci.")),
  { 0 },
};

const MalletteLesson ludo_scattered_lesson = {
  .stops =
    (const MalletteLessonStop[]){
      { N_ ("Vous avez un cheval dans chaque coin, ou pré. Il faut un 6 pour en "
            "sortir : lancez, et sortez celui d’en bas à droite."),
        0, "6 b3-42" },
      { N_ ("Un 6 fait rejouer. Lancez, puis avancez ce cheval."), 0, "4 42-46" },
      { N_ ("C’est le plus proche de votre maison. Un cheval pris retournera au dernier pré qu’il "
            "a dépassé."),
        LUDO_TARGET_SQUARE (46), "... 2 pass 6 b2-28 3 28-31 2 pass 6 b2-28" },
      { LUDO_LESSON_CAPTURE, LUDO_TARGET_SQUARE (31), "3 28-31" },
      { LUDO_LESSON_ROUND, 0, "... 4 pass 4 pass 2 pass 6 46-52" },
      { LUDO_LESSON_HOME, 0, "5 52-h2" },
      { LUDO_LESSON_END, LUDO_TARGET_HOUSE (0, LUDO_DEEPEST) },
      { NULL },
    },
};
