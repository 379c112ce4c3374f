/* The words of one line of a record, in a language that has yet to be told. */

#pragma once

#include "common/records/records.h"
#include "san.h"

typedef struct
{
  MalletteRecordWord *words;
  ChessSan *moves;
  int n_moves;     /* up to the first word that is no move, or not in the language of the others */
  GError *error;   /* about that word */
  guint languages; /* that fit them all, a bit for each */
} ChessScript;

G_GNUC_INTERNAL ChessScript mallette_chess_script_parse (const MalletteRecordLine *line);
G_GNUC_INTERNAL void mallette_chess_script_clear (ChessScript *self);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (ChessScript, mallette_chess_script_clear)

/* Fills in the moves of the words from @start, and returns how many are legal. No draw ends the
 * game. */
G_GNUC_INTERNAL int
mallette_chess_script_play (ChessScript *self, const Chess *start, int language, GError **error);

/* The language in which it can be played furthest; @preferred wins a tie. */
G_GNUC_INTERNAL int
mallette_chess_script_choose (ChessScript *self, const Chess *start, int preferred);
