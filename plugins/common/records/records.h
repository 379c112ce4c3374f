/* What PGN and PDN share: records made of tag pairs and numbered moves.
 *
 * The reader cuts a text into records and hands each one's tags and main line to the format, which
 * alone knows what a move means. It drops comments ({...}, ";" and "%" lines), variations, NAGs,
 * judgements ("!?", "+-"), move numbers ("1.", "1...", "01", "1.e4") and a title above the tags. It
 * makes moves plain: any dash becomes "-", "×" becomes "x", and "1- 7" becomes "1-7".
 *
 * A record ends at its result, at the next tags, or where the numbers start again from "1.". One
 * that is malformed or over a limit is reported with its number and line, and the next is read. */

#pragma once

#include "core/mallette-error.h"
#include "core/mallette-format.h"

G_BEGIN_DECLS

/* The limits of one record. The longest possible game of chess has under 18,000 plies. */
#define MALLETTE_RECORD_MAX_MOVES 20000
#define MALLETTE_RECORD_MAX_NESTING 1000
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
} MalletteRecordWord;

typedef struct
{
  int number; /* from 1 */
  /* The line that an error will name: the record's first, until the format sets another. */
  int line;
  const MalletteRecordTag *tags;
  int n_tags;
  const MalletteRecordWord *moves;
  int n_moves;
  /* The result after the moves, or else the Result tag, or else "*". A last word that repeats the
   * Result tag is the result, even if it looks like a move ("4-6"). */
  const char *result;
} MalletteRecordText;

typedef struct
{
  /* Whether "2-0", "1-1", "0-2" and "0-0" are results, beside "1-0", "0-1", "1/2-1/2" and "*". */
  gboolean two_point_results;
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

/* Gives @match, whose moves are played, the rest of @record: the White tag names @white_seat and
 * the Black tag the other seat; the tags are kept, but for those that the match itself now holds
 * (White, Black, Result, FEN, SetUp, PlyCount). If the rules have not ended the game, the result
 * does, as a resignation, a loss on time or an agreed draw. Its first number is the first seat's.
 */
void mallette_record_adopt (const MalletteRecordText *record, MalletteMatch *match, int white_seat);

/* Writing. */

typedef struct
{
  int white_seat;
  gboolean two_point_results;
  int first_number; /* of the first move; 1 if 0 */
  /* The format's own tags, as names and values in turn, ended by NULL; or NULL. They replace the
   * match's tags of the same names, and one whose value is NULL is left out. */
  const char *const *tags;
  /* Writes a legal move into @text, of MALLETTE_MOVE_TEXT_SIZE bytes. */
  void (*write_move) (gconstpointer state, MalletteMove move, char *text);
} MalletteRecordStyle;

/* The steps played as one record: the seven usual tags, the style's, the match's, then the moves in
 * lines of under 80 characters. The first seat's moves carry the numbers. In a tag, quotes,
 * backslashes and line breaks are escaped with a backslash, which the reader undoes. */
char *mallette_record_write (MalletteMatch *match, const MalletteRecordStyle *style);

G_END_DECLS
