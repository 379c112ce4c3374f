
#include "schnipp-schnapp.h"

const MalletteHelpBlock schnipp_schnapp_help[] = {
  MALLETTE_SECTION (GOAL),
  MALLETTE_PARAGRAPH (MALLETTE_CARDS_RUNS_GOAL),
  MALLETTE_SECTION (SETUP),
  MALLETTE_PARAGRAPH (MALLETTE_CARDS_RUNS_SETUP),
  MALLETTE_SECTION (PLAY),
  MALLETTE_PARAGRAPH (N_ ("Le joueur à gauche du donneur pose la carte qu’il veut.")),
  MALLETTE_PARAGRAPH (MALLETTE_CARDS_RUNS_PLAY),
  MALLETTE_PARAGRAPH (MALLETTE_CARDS_RUNS_STOP),
  MALLETTE_PARAGRAPH (N_ ("Chaque carte a son cri : schnipp, schnapp, schnurr, basilorum, burr. "
                          "Après cinq cartes, la rangée est retournée et la comptine recommence.")),
  MALLETTE_SECTION (END),
  MALLETTE_PARAGRAPH (MALLETTE_CARDS_RUNS_END),
  MALLETTE_SECTION (EXAMPLE),
  MALLETTE_DIAGRAM (
    N_ ("Du sept au valet de cœur, une rangée a été remplie. Dame, roi et as ouvrent la suivante. "
        "L’as était à vous : repartez dans une autre couleur, sur « basilorum »."),
    .n_seats = 2,
    .moves = MALLETTE_CARDS_RUNS_DEAL "7H 8H 9H TH JH QH KH AH"),
  MALLETTE_SECTION (TIPS),
  MALLETTE_ITEM (MALLETTE_CARDS_RUNS_TIP),
  MALLETTE_SECTION (RULINGS),
  MALLETTE_ITEM (MALLETTE_CARDS_RUNS_RULING),
  MALLETTE_ITEM (N_ ("C’est nous qui arrêtons la suite devant une carte déjà jouée, et qui "
                     "laissons repartir dans la même couleur celui qui n’en a pas d’autre.")),
  { 0 },
};

const MalletteLesson schnipp_schnapp_lesson = { .start = { .n_seats = 2,
                                                           .moves = MALLETTE_CARDS_RUNS_DEAL },
                                                .stops = mallette_cards_runs_stops };
