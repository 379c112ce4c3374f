/* The two games in which men hop to the other side, and nothing is taken. */

#pragma once

#include "board.h"

typedef struct
{
  int directions[3]; /* of the first seat, ending with 0 if fewer; the other's are opposite */
  int hops_over_friends;
  guint64 goals[2];
} DraughtsCourse;

typedef struct
{
  DraughtsTable table;
  DraughtsCourse course;
} DraughtsRace;

/* @start is a FEN. Each seat's goal is where the other starts. */
void mallette_draughts_race_setup (DraughtsRace *self,
                                   const DraughtsVariant *variant,
                                   const DraughtsCourse *course,
                                   const char *start);

/* Ends the game if a goal is full. Else returns whether neither seat can move. */
gboolean mallette_draughts_race_is_jammed (DraughtsRace *self);
int mallette_draughts_race_count_arrived (const DraughtsRace *self, int seat);
DraughtsRoute mallette_draughts_race_trace (const DraughtsTable *table, MalletteMove move);

int mallette_draughts_race_list_moves (gconstpointer state, MalletteMove *moves);
gboolean mallette_draughts_race_is_pass (gconstpointer state, MalletteMove move);
void mallette_draughts_race_write_move (gconstpointer state, MalletteMove move, char *text);
char *mallette_draughts_race_describe (const MalletteTelling *telling);
char *mallette_draughts_race_standing (gconstpointer state, int seat);
char *mallette_draughts_race_reason (gconstpointer state, MalletteMove move);

#define DRAUGHTS_RACE_HOOKS                                                                        \
  DRAUGHTS_TABLE_HOOKS,                                                                            \
    .state_size = sizeof (DraughtsRace), .list_moves = mallette_draughts_race_list_moves,          \
    .write_move = mallette_draughts_race_write_move, .describe = mallette_draughts_race_describe,  \
    .standing = mallette_draughts_race_standing, .reason = mallette_draughts_race_reason,          \
    .notate = mallette_draughts_notate_step, .is_pass = mallette_draughts_race_is_pass
