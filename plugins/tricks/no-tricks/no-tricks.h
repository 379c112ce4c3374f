#pragma once

#include "tricks/common/game.h"

#define NO_TRICKS_N_DEALS 8
#define NO_TRICKS_LAYOUT 7 /* the deal that has no tricks */

typedef struct
{
  const char *title;
  const char *detail;
  int score;            /* for a trick that counts; 0 to charge for each card of @burden */
  MalletteCards burden; /* if any, only tricks that hold one of these count */
  gboolean last_only;
} NoTricksAim;

extern const NoTricksAim no_tricks_aims[NO_TRICKS_N_DEALS];

/* The ranks of a row of the layout, from the lowest. */
extern const guint8 no_tricks_row[MALLETTE_N_RANKS];

/* The cards that can be laid next. */
MalletteCards no_tricks_get_fitting (const TricksDeal *deal);
