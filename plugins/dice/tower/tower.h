#pragma once

#include "dice/common/family.h"

#define TOWER_N_MATS 24
#define TOWER_N_DICE 3

typedef enum {
  TOWER_KEYS,
  TOWER_TAKING_DOWN,
  TOWER_REBUILDING
} TowerPart;

/* A seat's score is the mats that it holds. */
typedef struct
{
  MalletteDice dice;
  guint8 part; /* a TowerPart */
  guint8 height;
  guint8 keys[MALLETTE_DICE_MAX_SEATS]; /* 0 until thrown */
  /* The seats whose calls moved a mat on the last throw, in order. */
  guint8 n_calls;
  guint8 calls[TOWER_N_DICE * MALLETTE_DICE_MAX_SEATS];
} Tower;

extern const MalletteRules tower_rules;
extern const MalletteHelpBlock tower_help[];
extern const MalletteLesson tower_lesson;

GType tower_view_get_type (void);
