#include "mallette-format.h"

#include <glib/gi18n-lib.h>

#include "mallette-error.h"
#include "mallette-registry.h"

typedef struct
{
  MalletteImport import;
  MalletteRegistry *registry;
  MalletteRecordFunc func;
  gpointer data;
  guint n_records;
} Import;

char *
mallette_match_export (MalletteMatch *match, GError **error)
{
  const MalletteGame *game = mallette_match_get_game (match);

  if (game->format)
    return game->format->write (match, error);

  /* Translators: %s is a game's id. */
  mallette_fail (error, MALLETTE_ERROR_UNSUPPORTED, _ ("« %s » n’a pas de format d’export."),
                 game->id);

  return NULL;
}

static const MalletteGame *
find_game (MalletteImport *import, const char *id, GError **error)
{
  return mallette_registry_find (((Import *) import)->registry, id, error);
}

static gboolean
add_record (MalletteImport *import, MalletteMatch *match, const GError *error)
{
  Import *self = (Import *) import;

  self->n_records++;

  return self->func (match, error, self->data);
}

static const MalletteFormat *
guess_format (MalletteRegistry *registry, const char *text, const char *file_name)
{
  GPtrArray *games = mallette_registry_get_games (registry);
  const char *dot = file_name ? strrchr (file_name, '.') : NULL;
  const MalletteFormat *best = NULL;
  int best_score = 0;

  for (guint i = 0; i < games->len; i++) {
    const MalletteFormat *format = ((const MalletteGame *) games->pdata[i])->format;
    int score;

    if (!format)
      continue;
    if (dot && g_ascii_strcasecmp (dot + 1, format->extension) == 0)
      return format;

    score = format->recognize (text);
    if (score > best_score) {
      best = format;
      best_score = score;
    }
  }

  return best;
}

gboolean
mallette_registry_import (MalletteRegistry *self,
                          const char *text,
                          const char *file_name,
                          const MalletteGame *game,
                          MalletteRecordFunc func,
                          gpointer data,
                          GError **error)
{
  Import import = { { game, find_game, add_record }, self, func, data };
  const MalletteFormat *format = game ? game->format : guess_format (self, text, file_name);

  if (!format && game)
    /* Translators: %s is a game's id. */
    return mallette_fail (error, MALLETTE_ERROR_UNSUPPORTED,
                          _ ("« %s » n’a pas de format d’import."), game->id);
  if (!format)
    return mallette_fail (error, MALLETTE_ERROR_UNSUPPORTED,
                          _ ("Ce texte n’est dans aucun format de partie connu."));

  if (!format->read (text, &import.import, error))
    return FALSE;

  return import.n_records > 0 ||
         mallette_fail (error, MALLETTE_ERROR_MALFORMED, _ ("Ce texte ne contient aucune partie."));
}
