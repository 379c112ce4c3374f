/* What PGN and PDN share: records made of tag pairs and numbered moves.
 *
 * The reader cuts a text into records, and hands each one's tags and tree of words to the format,
 * which alone knows what a move means. It drops move numbers ("1.", "1...", "01", "1.e4") and the
 * prose and markup round a record. It makes moves plain: any dash becomes "-", "×" becomes "x", and
 * "1- 7" becomes "1-7".
 *
 * A record ends at its result, at the next tags, or where the numbers start again from "1.". One
 * that is malformed or over a limit is reported with its number and line, and the next is read. */

#pragma once

#include "core/mallette-error.h"
#include "core/mallette-format.h"

G_BEGIN_DECLS

/* The limits of one record. The longest possible game of chess has under 18,000 plies. */
#define MALLETTE_RECORD_MAX_MOVES 20000      /* in a line */
#define MALLETTE_RECORD_MAX_ALL_MOVES 100000 /* in all of them */
#define MALLETTE_RECORD_MAX_VARIATIONS 20000
#define MALLETTE_RECORD_MAX_NESTING 1000
#define MALLETTE_RECORD_MAX_COMMENTS_SIZE (2 << 20)
#define MALLETTE_RECORD_MAX_TAGS 1000
#define MALLETTE_RECORD_MAX_TAG_SIZE 65536

/* Reading. */

typedef struct
{
  const char *name;
  const char *value;
  int line;
} MalletteRecordTag;

typedef struct
{
  const char *text; /* shorter than MALLETTE_MOVE_TEXT_SIZE, and not checked in any other way */
  int line;
  MalletteMove move; /* for the format to fill in */

  /* Each of these may be NULL. */
  GString *comment;
  GByteArray *glyphs;
  GPtrArray *variations; /* of MalletteRecordLine, each played in its place */

  const char *source; /* where it starts in the text, with its number */
} MalletteRecordWord;

typedef struct
{
  MalletteRecordWord *moves;
  int n_moves;
  int n_read;                      /* how many of a variation's can be played, once that is known */
  GString *introduction;           /* or NULL */
  const char *source, *source_end; /* a variation, without its brackets */
} MalletteRecordLine;

typedef struct
{
  int number; /* from 1 */
  /* The line that an error will name: the record's first, until the format sets another. */
  int line;
  const MalletteRecordTag *tags;
  int n_tags;
  MalletteRecordLine main;
  /* The result after the moves; or, if that is "*" or missing, the Result tag; or else "*". A last
   * word that repeats the Result tag is the result, even if it looks like a move ("4-6"). */
  const char *result;
} MalletteRecordText;

typedef enum {
  MALLETTE_RECORD_OTHER,
  MALLETTE_RECORD_MOVE,   /* by its shape, in some position */
  MALLETTE_RECORD_REMARK, /* it says nothing that the moves do not: "e.p." */
} MalletteRecordWordKind;

typedef struct
{
  /* Whether it has what PDN adds: the results "2-0", "1-1", "0-2" and "0-0", comments that start
   * with "%", and set-ups among the moves. */
  gboolean is_pdn;
  MalletteRecordWordKind (*classify) (const char *word);
  /* Makes the match of @record, or sets @error to the bare cause and record->line to its place. */
  MalletteMatch *(*play) (MalletteRecordText *record, MalletteImport *import, GError **error);
} MalletteRecordDialect;

/* Gives each record of @text to import->add(), as a match or as an error that starts with the
 * record's number and line. Its memory is that of the largest record. */
void mallette_record_read (const char *text,
                           const MalletteRecordDialect *dialect,
                           MalletteImport *import);

/* The tag @name, in any case, or NULL. */
const MalletteRecordTag *mallette_record_find_tag (const MalletteRecordText *record,
                                                   const char *name);

/* What a format has made of a record, whose main line it has filled in. */
typedef struct
{
  const MalletteGame *game;
  MalletteSetup setup;
  const char *position; /* or NULL */
  int white_seat;

  /* Fills in the moves of a variation from @state, and returns how many could be played. */
  int (*read_line) (gconstpointer state, const MalletteRecordLine *line, gpointer data);
  gpointer data;
  /* The text of the position @start, with no automatic draw for @n_plies. */
  char *(*put_draws_off) (gconstpointer start, int n_plies);
  /* Whether the player to move, or the other, could claim a draw; optional. */
  gboolean (*can_claim_draw) (gconstpointer state);
} MalletteRecordReading;

/* The match of @record, at the end of its main line. What cannot be played of a variation is kept
 * as a comment. If the rules have not ended the game, the result does; its first number is the
 * first seat's. */
MalletteMatch *mallette_record_make_match (MalletteRecordText *record,
                                           const MalletteRecordReading *reading,
                                           GError **error);

/* Writing. */

typedef struct
{
  int white_seat;
  gboolean is_pdn; /* "*" ends every game, and the name of a tag starts with a capital */
  gboolean two_point_results;
  int first_number; /* of the first move; 1 if 0 */
  /* The format's own tags, as names and values in turn, ended by NULL; or NULL. They replace the
   * match's tags of the same names, and one whose value is NULL is left out. */
  const char *const *tags;
  /* Writes a legal move into @text, of MALLETTE_MOVE_TEXT_SIZE bytes. */
  void (*write_move) (gconstpointer state, MalletteMove move, char *text);
} MalletteRecordStyle;

/* The steps played, with their side lines and notes, as one record: the seven usual tags, the
 * style's, the match's, the moves, and an empty line. The first seat's moves carry the numbers. */
char *
mallette_record_write (MalletteMatch *match, const MalletteRecordStyle *style, GError **error);

G_END_DECLS
