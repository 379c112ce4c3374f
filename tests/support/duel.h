/* Quick games between strengths of the computer, and the player of child.h. */

#pragma once

#include "core/mallette-strength.h"

#define DUEL_CHILD (-1) /* in place of a strength */

typedef struct
{
  const MalletteGame *game;
  MalletteSetup setup;
  guint64 nodes;
  GString *record; /* if not NULL, the words of the moves are added to it */
} Duel;

/* At the fewest seats from two up, with @options if they are not NULL. */
Duel duel_new (const MalletteGame *game, const char *options, guint64 nodes);

/* @player takes @seat, and @rival all the others. Returns the share of the win that goes to
 * @player. A draw is shared by all. The @seed alone decides the throws and the cards. */
double duel_play (const Duel *self, int player, int rival, int seat, guint64 seed);
