#include "pictures.h"

const char *const goose_poses[GOOSE_N_POSES] = { "goose/walking", "goose/swimming",
                                                 "goose/flying" };

static const char *const pictures[GOOSE_GOAL + 1] = {
  [GOOSE_LEAPFROG] = "goose/sheep",
  [GOOSE_BRIDGE] = "goose/bridge",
  [GOOSE_CAGE] = "goose/cage",
  [GOOSE_HOTEL] = "goose/hotel",
  [GOOSE_DICE] = "goose/dice",
  [GOOSE_WELL] = "goose/well",
  [GOOSE_STAIRS] = "goose/stairs",
  [GOOSE_MAZE] = "goose/maze",
  [GOOSE_WATERING_CAN] = "goose/watering-can",
  [GOOSE_PRISON] = "goose/prison",
  [GOOSE_CEMETERY] = "goose/cemetery",
  [GOOSE_GOAL] = "scenery/sun",
};

GoosePose
goose_get_pose (int square)
{
  int rank = 0;

  for (int earlier = 1; earlier < square; earlier++)
    rank += goose_is_on (earlier);

  return rank % GOOSE_N_POSES;
}

const char *
goose_illustrate (int square)
{
  return square == 0 || goose_is_on (square) ? goose_poses[goose_get_pose (square)]
                                             : pictures[square];
}
