#include "five-in-a-row.h"

const MalletteHelpBlock five_in_a_row_help[] = {
  MALLETTE_SECTION (GOAL),
  MALLETTE_PARAGRAPH (MALLETTE_CARDS_RUNS_GOAL),
  MALLETTE_SECTION (SETUP),
  MALLETTE_PARAGRAPH (MALLETTE_CARDS_RUNS_SETUP),
  MALLETTE_SECTION (PLAY),
  MALLETTE_PARAGRAPH (N_ ("Le joueur à droite du donneur pose la carte qu’il veut.")),
  MALLETTE_PARAGRAPH (MALLETTE_CARDS_RUNS_PLAY),
  MALLETTE_PARAGRAPH (MALLETTE_CARDS_RUNS_STOP),
  MALLETTE_PARAGRAPH (N_ ("On compte les cartes à voix haute : un, deux, trois, quatre, fini. La "
                          "rangée est alors retournée et mise de côté.")),
  MALLETTE_SECTION (END),
  MALLETTE_PARAGRAPH (MALLETTE_CARDS_RUNS_END),
  MALLETTE_SECTION (EXAMPLE),
  MALLETTE_DIAGRAM (N_ ("Du dix à l’as de pique, la rangée est finie. L’adversaire, qui a posé "
                        "l’as, ouvre la suivante dans une autre couleur."),
                    .n_seats = 2,
                    .moves = MALLETTE_CARDS_RUNS_DEAL "TS JS QS KS AS"),
  MALLETTE_SECTION (TIPS),
  MALLETTE_ITEM (MALLETTE_CARDS_RUNS_TIP),
  MALLETTE_SECTION (RULINGS),
  MALLETTE_ITEM (MALLETTE_CARDS_RUNS_RULING),
  MALLETTE_ITEM (N_ ("C’est nous qui arrêtons la suite devant une carte déjà jouée, et qui "
                     "laissons repartir dans la même couleur celui qui n’en a pas d’autre.")),
  { 0 },
};

const MalletteLesson five_in_a_row_lesson = { .start = { .n_seats = 2,
                                                         .moves = MALLETTE_CARDS_RUNS_DEAL },
                                              .stops = mallette_cards_runs_stops };
