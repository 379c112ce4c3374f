#pragma once

#include "common/scenery/scenery.h"
#include "goose.h"

#define GOOSE_WATER 0x4aa8e0

typedef enum {
  GOOSE_WALKING,
  GOOSE_SWIMMING,
  GOOSE_FLYING,
  GOOSE_N_POSES,
} GoosePose;

extern const char *const goose_poses[GOOSE_N_POSES];

/* The geese of the track take the poses in turn. */
GoosePose goose_get_pose (int square);
/* The picture on @square, or NULL. */
const char *goose_illustrate (int square);
