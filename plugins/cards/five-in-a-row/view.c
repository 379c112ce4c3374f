#include "cards/common/runs-view.h"
#include "five-in-a-row.h"
#include "kit/mallette-view.h"

static void
draw_board (MalletteScene *scene)
{
  mallette_cards_runs_draw_board (scene, 0x5a4486, five_in_a_row_calls);
}

static void
draw (MalletteScene *scene)
{
  mallette_cards_runs_draw (scene, five_in_a_row_calls);
}

MALLETTE_DEFINE_VIEW (MalletteFiveInARowView,
                      five_in_a_row_view,
                      .draw_board = draw_board,
                      .draw = draw,
                      .refusal = mallette_cards_refuse_card,
                      .table = MALLETTE_TABLE_WOOD,
                      .draws_seats = TRUE,
                      .throw_label = N_ ("Piocher"));
