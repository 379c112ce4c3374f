/* Reading a move as people write it: "Nf3", "Cf3", "♘f3", "Ng1-f3", "g1f3", "0-0", "e8Q",
 * "exd6e.p.", "nf3" */

#pragma once

#include "chess/common/rules/game.h"

/* A written move, before any position or language gives it a meaning. */
typedef struct
{
  enum {
    CHESS_SAN_MOVE,
    CHESS_SAN_SHORT_CASTLING,
    CHESS_SAN_LONG_CASTLING,
    CHESS_SAN_NULL,
    CHESS_SAN_REMARK
  } form;
  char piece, promotion;      /* a capital letter, a ChessKind where no language is needed, or 0 */
  gint8 from_file, from_rank; /* -1 if not given */
  gint8 to;
  gboolean captures;
  gboolean is_small; /* the piece's letter was */
} ChessSan;

enum {
  CHESS_ENGLISH,
  CHESS_FRENCH,
  CHESS_GERMAN,
  CHESS_SPANISH, /* whose letters are those of Italian too */
  CHESS_N_LANGUAGES
};

#define CHESS_ANY_LANGUAGE ((1u << CHESS_N_LANGUAGES) - 1)

G_GNUC_INTERNAL gboolean mallette_chess_parse_san (const char *word, ChessSan *san);

/* The languages that have all the letters of @san, a bit for each. */
G_GNUC_INTERNAL guint mallette_chess_find_languages (const ChessSan *san);

/* Whether @san, read as a pawn's capture, may be a piece's move in small letters ("bxc3"). If so
 * that reading is put in @piece. */
G_GNUC_INTERNAL gboolean mallette_chess_reread_san (const ChessSan *san,
                                                    int language,
                                                    ChessSan *piece);

/* The one legal move that @san means in @language. @word is for the error. */
G_GNUC_INTERNAL gboolean mallette_chess_resolve_san (const ChessBoard *board,
                                                     const ChessSan *san,
                                                     int language,
                                                     const char *word,
                                                     ChessMove *move,
                                                     GError **error);
