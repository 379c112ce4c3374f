/* What the set-up page decides, remembered for each game in the settings. */

#pragma once

#include "referee/people/mallette-evening.h"

G_BEGIN_DECLS

#define MALLETTE_MAX_MINUTES 600
#define MALLETTE_MAX_INCREMENT 600 /* in seconds */

typedef struct
{
  const MalletteGame *game;
  MalletteSetup setup; /* with as many seats as the company has players */
  MalletteCompany company;
  int first; /* the player who takes the first seat, or -1 to draw lots */
  gboolean aid;
  gboolean real_dice;
  gboolean return_game; /* in a lopsided game */
  int minutes, seconds; /* on each clock; both 0 for none */
  int increment;
} MalletteLineup;

/* As that game was last set up, but for the people who are now at the table. */
MalletteLineup mallette_lineup_recall (const MalletteGame *game);
void mallette_lineup_remember (const MalletteLineup *self);
/* Its options alone, with the number of seats that it last had. */
MalletteSetup mallette_lineup_recall_setup (const MalletteGame *game);
/* Whether somebody has chosen its rules, or those of every game. */
gboolean mallette_lineup_knows_rules (const MalletteGame *game);

/* The players and options of @match, with the next one in line to start. */
MalletteLineup mallette_lineup_for_rematch (MalletteMatch *match);
/* The people of @evening, for its game number @index. */
MalletteLineup
mallette_lineup_for_evening (const MalletteEvening *evening, const MalletteGame *game, int index);

MalletteMatch *mallette_lineup_start (const MalletteLineup *self);
/* Gives its players and its clocks to a @match that has yet to start. */
void mallette_lineup_seat (const MalletteLineup *self, MalletteMatch *match);

/* Gives the first seat of a lesson to the first person at the table. */
void mallette_lineup_seat_learner (MalletteMatch *match);

/* Forgets which rules were chosen for each game, so that the preference decides again. */
void mallette_lineup_forget_rules (void);

G_END_DECLS
