/* A match as a file tells it, whatever the file's format. A record is a match, or one game of a
 * session played for points, or what follows a position that is set in the middle of either.
 *
 * After a record's first fault, nothing more may be played in it. */

#pragma once

#include "backgammon.h"
#include "core/mallette-error.h"

typedef struct
{
  MalletteImport *import;
  const MalletteGame *game;
  gboolean stopped;
  int n_records;

  /* The reader keeps these up to date. */
  int line;
  int game_number;
  int length; /* 0 for points */
  gboolean is_booklet, has_no_cube, has_no_crawford, has_jacoby;
  char *names[2];
  GPtrArray *tags; /* names and values in turn */

  /* The record being read. */
  MalletteMatch *match;
  GError *error;
  int n_games_before;   /* that the match had finished when this game began */
  gboolean is_unplayed; /* the last throw */
} Transcript;

gboolean transcript_init (Transcript *self, MalletteImport *import, GError **error);
/* Hands the last record over. */
void transcript_finish (Transcript *self);

/* Hands the record over, and starts the next. */
void transcript_open (Transcript *self);
void transcript_close (Transcript *self);
void transcript_add_tag (Transcript *self, const char *name, const char *value);

/* These refuse the record, with its place in the file, and return FALSE. */
gboolean transcript_fail (Transcript *self, MalletteError code, const char *format, ...)
  G_GNUC_PRINTF (3, 4);
gboolean transcript_fail_illegal (Transcript *self, const char *entry);
gboolean transcript_fail_unreadable (Transcript *self, const char *entry);
gboolean transcript_fail_variant (Transcript *self);

const Tables *transcript_get_state (Transcript *self);
gboolean transcript_is_game_over (Transcript *self);

/* The scores start the record, or else must be those reached. */
void transcript_start_game (Transcript *self, const int *scores, gboolean may_be_crawford);
/* @board is in eXtreme Gammon's letters; @owner is -1 for nobody. */
void transcript_set_position (Transcript *self, const char *board, int cube, int owner);
/* Says whose turn it is in a position that has just been set; at any other time, nothing. */
void transcript_give_turn (Transcript *self, int seat);

/* In these @entry is what the file has, for an error; a throw's starts with its two dice. @seat
 * counts only where the rules do not say who acts. With no @words the throw is not played. */
gboolean transcript_throw (Transcript *self, int seat, const char *entry, const char *const *words);
gboolean transcript_decide (Transcript *self, int seat, MalletteMove move, const char *entry);
/* A game that is under way has been resigned. If @ends_match, so has the rest of the match. */
gboolean
transcript_win (Transcript *self, int seat, gint64 points, gboolean ends_match, const char *entry);
