#include "ludo/common/help.h"
#include "ludo-chain.h"
#include "ludo/common/lesson.h"

const MalletteHelpBlock ludo_chain_help[] = {
  MALLETTE_SECTION (GOAL),
  LUDO_HELP_GOAL,
  LUDO_HELP_MATERIAL,
  MALLETTE_SECTION (PLAY),
  LUDO_HELP_TURN,
  LUDO_HELP_MOVES,
  MALLETTE_PARAGRAPH (
    N_ ("Des chevaux placés sur des cases qui se suivent forment une chaîne, quelles que soient "
        "leurs couleurs. Un cheval enchaîné n’avance plus seul : vous avez deux possibilités.")),
  MALLETTE_ITEM (N_ ("Tirer la chaîne : tous ses chevaux avancent ensemble, si chacun le peut, et "
                     "prennent les isolés sur lesquels ils tombent. Les vôtres entrent dans leur "
                     "maison ; un adversaire entraîné au-delà de la sienne doit refaire un tour.")),
  MALLETTE_ITEM (N_ ("Reculer : un de vos chevaux recule seul de la valeur du dé, sans prendre et "
                     "sans repasser derrière son départ. Ce n’est jamais obligatoire.")),
  LUDO_HELP_END,
  MALLETTE_SECTION (EXAMPLE),
  MALLETTE_DIAGRAM (N_ ("Ces deux chevaux sont enchaînés. Avec un 3, ils avancent tous deux de "
                        "trois cases, à moins que l’un d’eux ne recule."),
                    2,
                    .moves = "6 b0-0 5 0-5 1 pass 6 b0-0 4 0-4 1 pass 3"),
  MALLETTE_SECTION (TIPS),
  MALLETTE_ITEM (
    N_ ("Accrochez-vous à un adversaire qui approche de sa maison, et faites-lui rater l’entrée.")),
  LUDO_HELP_RULINGS,
  MALLETTE_ITEM (N_ ("Les barrages arrêtent aussi les chaînes, et un adversaire que vous entraînez "
                     "peut prendre un de vos chevaux.")),
  MALLETTE_ITEM (
    N_ ("Le livret permet à un cheval enchaîné de dépasser son départ. Nous n’appliquons cette "
        "exception qu’à l’adversaire entraîné : les chevaux de celui qui tire entrent dans leur "
        "maison, et aucun ne recule derrière son départ.")),
  MALLETTE_ITEM (N_ ("Les chaînes mêlent les couleurs, sans quoi l’interdiction d’y prendre "
                     "n’aurait pas de sens. Seul un cheval enchaîné peut reculer.")),
  { 0 },
};

const MalletteLesson ludo_chain_lesson = {
  .start = { 2, .moves = "6 b0-0 5 0-5 1 pass" },
  .stops =
    (const MalletteLessonStop[]){
      { LUDO_LESSON_OUT, 0, "6 b0-0" },
      { N_ ("Lancez le dé, et amenez le cheval du départ juste derrière l’autre."),
        LUDO_TARGET_SQUARE (4), "4 0-4 1 pass" },
      { N_ (
          "Les voilà enchaînés. Lancez, touchez l’un d’eux, puis sa case d’arrivée vers l’avant."),
        0, "3 chain:5 1 pass" },
      { N_ ("Toute la chaîne a avancé. Un cheval enchaîné peut aussi reculer seul, ce "
            "qui la rompt : lancez, et faites reculer le second."),
        0, "2 7-5" },
      { LUDO_LESSON_LATER, 0,
        "... 2 pass 5 8-13 2 pass 3 13-16 2 pass 5 5-10 1 pass 5 16-21 4 pass 5 "
        "21-26 6 b2-28 1 28-29" },
      { LUDO_LESSON_CAPTURE, LUDO_TARGET_SQUARE (29), "3 26-29" },
      { LUDO_LESSON_ROUND, 0,
        "... 6 b2-28 4 chain:29 3 33-30 4 32-36 5 30-35 5 chain:36 5 chain:41 3 "
        "chain:46 6 chain:49 5 10-15 5 55-50" },
      { LUDO_LESSON_HOME, 0, "5 54-h4" },
      { LUDO_LESSON_END, LUDO_TARGET_HOUSE (0, LUDO_DEEPEST) },
      { NULL },
    },
};
