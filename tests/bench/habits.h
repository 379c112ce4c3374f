/* Players with one fixed habit, who otherwise play as the expert does, and what they gain by it. */

#pragma once

#include "bench.h"

/* What a HabitFunc returns where it leaves the choice to the expert. */
#define HABIT_NO_OPINION MALLETTE_MOVE_HIDDEN

/* @number is the habit's own. */
typedef MalletteMove (*HabitFunc) (MalletteThought *thought, int number);

typedef struct
{
  const char *name;
  /* It makes the first of these moves that is legal. "bid:*" is the last that begins so. */
  const char *words;
  HabitFunc func; /* or else this */
  int number;
} Habit;

typedef enum {
  HABIT_SCORE,  /* points a deal, above the mean of the seats */
  HABIT_RATING, /* the same, in hundreds of the game's evaluate() */
  HABIT_WINS,   /* the share of the wins above a fair one, in percent */
} HabitUnit;

typedef struct
{
  const char *id;
  int n_seats;
  const char *options;
  HabitUnit unit;
  int n_deals; /* after which a game is cut short; 0 to play it out */
  guint64 nodes;
} HabitTable;

/* What the seats with @habit gain together in the round @seed: the same deals, played with the odd
 * one out in each seat in turn. That is the habit's, or with @is_common the expert's. */
double
habit_play_round (const Habit *habit, const HabitTable *table, gboolean is_common, guint seed);

/* The rules' instinct(), by which the expert supposes that everybody plays. */
MalletteMove habit_follow_instinct (MalletteThought *thought, int number);
