/* A file format for game records, such as PGN. The games that share one point to the same. */

#pragma once

#include "mallette-match.h"

MALLETTE_BEGIN_EXPORTS

typedef struct _MalletteImport MalletteImport;

struct _MalletteImport
{
  /* The game that the person named, for records that do not say; or NULL. */
  const MalletteGame *game;
  /* Finds an installed game by its id. */
  const MalletteGame *(*find_game) (MalletteImport *self, const char *id, GError **error);
  /* Takes each record in turn: a match with all its steps played, or an error that gives the
   * record's number, its line and the cause. Both stay the caller's. Returns FALSE to stop. */
  gboolean (*add) (MalletteImport *self, MalletteMatch *match, const GError *error);
  /* How far the reader has come in its text. If it keeps this up to date, progress is shown. */
  const char *reached;
};

struct _MalletteFormat
{
  const char *name;      /* "PGN" */
  const char *extension; /* "pgn" */
  /* How much @text looks like this format, from 0 (not at all) to 100; for pasted text and files
   * with another extension. */
  int (*recognize) (const char *text);
  /* Reads every record of @text, which is UTF-8 with plain line feeds. Returns FALSE only if the
   * text as a whole is refused. */
  gboolean (*read) (const char *text, MalletteImport *import, GError **error);
  /* Writes the steps played. */
  char *(*write) (MalletteMatch *match, GError **error);
};

/* The match in its game's usual format. */
char *mallette_match_export (MalletteMatch *match, GError **error);

MALLETTE_END_EXPORTS
