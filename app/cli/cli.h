#pragma once

#include <glib/gi18n-lib.h>
#include <stdio.h>

#include "core/files/mallette-save.h"
#include "core/mallette-error.h"
#include "players/mallette-player.h"
#include "referee/mallette-sight.h"

/* The errors of a wrong call, which exit with 2. */
#define CLI_USAGE G_OPTION_ERROR, G_OPTION_ERROR_BAD_VALUE

/* A call, once its flags are read and its arguments counted. */
typedef struct
{
  MalletteRegistry *registry;
  char **command_line; /* as it was typed */
  char **arguments;

  gboolean json;
  gboolean force;
  gboolean instant;
  gboolean hints;
  gboolean summary;
  GStrv options;
  char *players;
  char *player;
  char *game;
  char *save;
  char *position;
  char *listen;
  guint64 seed;
  guint64 games;
  guint64 move_ms;
  guint64 nodes;
  guint64 lines;
  guint64 seat;
} Call;

/* The game that the first argument names, with the options of the call. */
const MalletteGame *cli_find_game (Call *call, MalletteSetup *setup, GError **error);

typedef struct
{
  MalletteLevel level;
  int strength; /* the N of "adaptive:N", or 0 */
} CliPlayer;

gboolean cli_read_player (const char *text, CliPlayer *player, GError **error);
/* Reads --players into @players, and their number into @setup. */
gboolean cli_read_players (Call *call,
                           const MalletteGame *game,
                           MalletteSetup *setup,
                           CliPlayer *players,
                           GError **error);
void cli_seat_player (MalletteMatch *match, int seat, CliPlayer player);
/* Gives a strength to the adaptive seats that have none. */
void cli_follow_into_match (Call *call, MalletteMatch *match);
/* Keeps a finished @match that people played against such a seat, and says what follows from it. */
void cli_follow_result (Call *call, MalletteMatch *match);

/* The unfinished match of --save, or else a new one. */
MalletteMatch *cli_open_match (Call *call, GError **error);
void cli_print_result (const MalletteSight *sight);
/* Whether a seat has something to decide in @match. */
gboolean cli_check_decision (MalletteMatch *match, GError **error);

/* Round work that may be long. Meanwhile any thread may set the share that is @done, and text goes
 * out through cli_progress_print() alone. The pace is measured from the first share that is set. */
void cli_progress_begin (void);
void cli_progress_set (double done, gpointer unused);
void cli_progress_print (FILE *stream, const char *text);
void cli_progress_end (void);

gboolean cli_list (Call *call, GError **error);
gboolean cli_rules (Call *call, GError **error);
gboolean cli_play (Call *call, GError **error);
gboolean cli_host (Call *call, GError **error);
gboolean cli_match (Call *call, GError **error);
gboolean cli_hint (Call *call, GError **error);
gboolean cli_analyse (Call *call, GError **error);
gboolean cli_review (Call *call, GError **error);
gboolean cli_challenges (Call *call, GError **error);
gboolean cli_perft (Call *call, GError **error);
gboolean cli_trace (Call *call, GError **error);
gboolean cli_import (Call *call, GError **error);
gboolean cli_export (Call *call, GError **error);
