#include "cards/common/runs-view.h"
#include "kit/mallette-view.h"
#include "schnipp-schnapp.h"

static void
draw_board (MalletteScene *scene)
{
  mallette_cards_runs_draw_board (scene, 0x23706e, schnipp_schnapp_calls);
}

static void
draw (MalletteScene *scene)
{
  mallette_cards_runs_draw (scene, schnipp_schnapp_calls);
}

MALLETTE_DEFINE_VIEW (MalletteSchnippSchnappView,
                      schnipp_schnapp_view,
                      .draw_board = draw_board,
                      .draw = draw,
                      .refusal = mallette_cards_refuse_card,
                      .table = MALLETTE_TABLE_WOOD,
                      .draws_seats = TRUE,
                      .throw_label = N_ ("Piocher"));
