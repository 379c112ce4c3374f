#pragma once

#include "dice/common/family.h"

/* A move is the number of a row. */
#define MULTIPLICATIONS_FIRST_ROW 3
#define MULTIPLICATIONS_N_ROWS 6
#define MULTIPLICATIONS_TARGET(seat, row) (10 * (seat) + (row))

typedef struct
{
  MalletteDice dice;
  guint8 totals[MALLETTE_DICE_MAX_SEATS][MULTIPLICATIONS_N_ROWS]; /* 0 while empty */
} Multiplications;

extern const MalletteLesson multiplications_lesson;

/* The empty rows of @seat, a bit each from the first row. */
guint multiplications_list_empty (const Multiplications *self, int seat);

MalletteUnit multiplications_judge (MalletteThought *thought, double *values);

extern const MalletteRules multiplications_rules;
extern const MalletteHelpBlock multiplications_help[];

GType multiplications_view_get_type (void);
