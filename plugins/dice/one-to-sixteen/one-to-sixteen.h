#pragma once

#include "dice/common/trip.h"

#define ONE_TO_SIXTEEN_TOP 16
#define ONE_TO_SIXTEEN_N_PLACES (2 * ONE_TO_SIXTEEN_TOP)

/* A seat's score is the number of places that it has done. */
typedef struct
{
  MalletteDice dice;
  guint8 n_operations;
} OneToSixteen;

/* The operations, in the order of their signs + − × ÷. */
enum {
  ONE_TO_SIXTEEN_ADD,
  ONE_TO_SIXTEEN_SUBTRACT,
  ONE_TO_SIXTEEN_MULTIPLY,
  ONE_TO_SIXTEEN_DIVIDE
};

/* A way to make a number: the first die, combined with the second, then with the third. */
typedef struct
{
  int n_dice;
  int dice[3];
  int operations[2];
  int inner; /* what the first two make */
} OneToSixteenWay;

/* Finds a way to make @number from the last throw, with as few dice as can be. */
gboolean one_to_sixteen_find_way (const OneToSixteen *self, int number, OneToSixteenWay *way);

extern const MalletteRules one_to_sixteen_rules;
extern const MalletteHelpBlock one_to_sixteen_help[];
extern const MalletteLesson one_to_sixteen_lesson;

GType one_to_sixteen_view_get_type (void);
