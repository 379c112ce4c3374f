#pragma once

#include "common/tracks/scenery.h"
#include "goose.h"

#define GOOSE_WATER 0x4aa8e0

typedef enum {
  GOOSE_WALKING,
  GOOSE_SWIMMING,
  GOOSE_FLYING,
  GOOSE_N_POSES,
} GoosePose;

extern const MalletteShape *const goose_poses[GOOSE_N_POSES];
extern const MalletteShape goose_gosling[];
extern const MalletteShape goose_rooster[];

/* The geese of the track take the poses in turn. */
GoosePose goose_get_pose (int square);
/* The picture on @square, or NULL. */
const MalletteShape *goose_illustrate (int square);
