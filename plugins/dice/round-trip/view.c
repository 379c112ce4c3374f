#include "dice/common/trip-slip.h"
#include "kit/mallette-view.h"
#include "round-trip.h"

static const MalletteShape signpost[] = {
  { "E0 43 26 6", 0x6aa84f },
  { "R-4 -46 8 90 3", MALLETTE_CHERRY, MALLETTE_WALNUT, 1.5 },
  { "M-30 -36H26L42 -22L26 -8H-30Z", MALLETTE_PENCIL, MALLETTE_INK, 1.5 },
  { "M30 -1H-26L-42 13L-26 27H30Z", MALLETTE_CRIMSON, MALLETTE_INK, 1.5 },
  { "R-25 -32 20 20 4R5 3 20 20 4", 0xffffff },
  { "O-15 -22 3O10.5 7.5 2O10.5 13 2O10.5 18.5 2O19.5 7.5 2O19.5 13 2O19.5 18.5 2", MALLETTE_INK },
  { "M3 -22H27M20 -29L27 -22L20 -15M-3 13H-27M-20 6L-27 13L-20 20", 0, 0xffffff, 3.5 },
  { NULL },
};

static const MalletteDiceView view = {
  .seating = MALLETTE_DICE_COLUMNS,
  .colour = MALLETTE_GREEN_FELT,
  .paper = MALLETTE_CREAM,
  .longest = 190,
  .out_of = MALLETTE_DICE_TRIP_LENGTH,
  .emblem = signpost,
  .legend = N_ ("De 1 à 6, puis de 6 à 1"),
  .print_seat = mallette_dice_trip_print,
  .draw_seat = mallette_dice_trip_draw,
  .write_sum = mallette_dice_trip_write_sum,
  .time_step = mallette_dice_trip_time_step,
};

MALLETTE_DICE_DEFINE_VIEW (MalletteRoundTripView, round_trip_view, view);
