#include "mallette-import.h"

#include <glib/gi18n-lib.h>

#include "core/mallette-error.h"
#include "core/mallette-format.h"
#include "core/mallette-text.h"
#include "mallette-archive.h"
#include "mallette-save.h"

#define SURE_SCORE 91

typedef struct
{
  MalletteImport import;
  MalletteRegistry *registry;
  MalletteRecordFunc func;
  gpointer data;
  const char *member; /* the one being read, if an archive has several */
  guint n_records;
  gboolean stopped;
  gboolean is_save;
} Import;

/* The format that a text is likeliest to be in. */
typedef struct
{
  const MalletteFormat *format;
  const MalletteGame *game;
  int score;
} Guess;

static const MalletteGame *
find_game (MalletteImport *import, const char *id, GError **error)
{
  return mallette_registry_find (((Import *) import)->registry, id, error);
}

static gboolean
add_record (MalletteImport *import, MalletteMatch *match, const GError *error)
{
  Import *self = (Import *) import;
  g_autoptr (GError) placed = error ? g_error_copy (error) : NULL;

  if (self->member)
    g_prefix_error (&placed, "%s: ", self->member);
  if (match && !self->is_save)
    mallette_match_get_facts (match)->imported = TRUE;

  self->n_records++;
  self->stopped = !self->func (match, placed, self->data);

  return !self->stopped;
}

static void
consider (Guess *best,
          const MalletteGame *game,
          const MalletteFormat *format,
          const char *text,
          const char *extension)
{
  int score = 0;

  if (extension && g_ascii_strcasecmp (extension, format->extension) == 0)
    score = G_MAXINT;
  else if (text && format->recognize)
    score = format->recognize (text);

  if (score > best->score)
    *best = (Guess){ format, game, score };
}

/* With no @text, it goes by the name alone. */
static Guess
guess_format (Import *self, const char *text, const char *file_name)
{
  const MalletteGame *named = self->import.game;
  GPtrArray *games = named ? NULL : mallette_registry_get_games (self->registry);
  const char *dot = file_name ? strrchr (file_name, '.') : NULL;
  Guess best = { NULL };

  for (guint i = 0; i < (named ? 1 : games->len); i++) {
    const MalletteGame *game = named ? named : games->pdata[i];

    if (!game->format)
      continue;

    consider (&best, game, game->format, text, dot ? dot + 1 : NULL);
    for (const MalletteFormat *other = game->other_formats; other && other->name; other++)
      consider (&best, game, other, text, dot ? dot + 1 : NULL);
  }

  return best;
}

static gboolean
refuse_format (Guess guess, GError **error)
{
  return mallette_fail (
    error, MALLETTE_ERROR_UNSUPPORTED,
    /* Translators: another program, the extension of its files, then one of our formats ("pgn"). */
    _ ("Mallette ne lit pas le format du logiciel %s (.%s). Depuis celui-ci, exportez vos parties "
       "au format .%s."),
    guess.format->name, guess.format->extension, guess.game->format->extension);
}

static gboolean
read_records (Import *self, const char *text, const char *file_name, GError **error)
{
  const MalletteGame *game = self->import.game;
  Guess guess = guess_format (self, NULL, file_name);

  /* The name decides, unless the text is nothing like that format and surely another. */
  if (!guess.format || (guess.format->recognize && guess.format->recognize (text) == 0)) {
    Guess by_text = guess_format (self, text, NULL);

    if (!guess.format || by_text.score >= SURE_SCORE)
      guess = by_text;
  }
  /* An archive may hold a note beside its games. */
  if (!guess.format && self->member)
    return TRUE;
  if (!guess.format && game)
    guess.format = game->format;

  if (!guess.format && game)
    /* Translators: %s is a game's id. */
    return mallette_fail (error, MALLETTE_ERROR_UNSUPPORTED,
                          _ ("« %s » n’a pas de format d’import."), game->id);
  if (!guess.format)
    return mallette_fail (error, MALLETTE_ERROR_UNSUPPORTED,
                          _ ("Ce texte n’est dans aucun format de partie connu."));

  return guess.format->read ? guess.format->read (text, &self->import, error)
                            : refuse_format (guess, error);
}

static gboolean
read_text (Import *self, const char *text, const char *file_name, GError **error)
{
  g_autoptr (MalletteMatch) match = NULL;

  self->is_save = mallette_save_recognize (text, file_name);
  if (!self->is_save)
    return read_records (self, text, file_name, error);

  match = mallette_save_from_text (self->registry, text, error);
  if (match)
    add_record (&self->import, match, NULL);

  return match != NULL;
}

static gboolean
read_member (Import *self, MalletteMember *member, GError **error)
{
  g_autoptr (GError) not_text = NULL;
  g_autofree char *text = mallette_text_decode (member->data->str, member->data->len, &not_text);
  Guess guess;

  /* A large file is not held twice. */
  g_string_free (member->data, TRUE);
  member->data = g_string_new (NULL);
  if (text)
    return read_text (self, text, member->name, error);

  guess = guess_format (self, NULL, member->name);
  if (guess.format && !guess.format->read)
    return refuse_format (guess, error);
  if (!guess.format && self->member)
    return TRUE;

  g_propagate_error (error, g_steal_pointer (&not_text));

  return FALSE;
}

static gboolean
check_found (Import *self, GError **error)
{
  return self->n_records > 0 ||
         mallette_fail (error, MALLETTE_ERROR_MALFORMED, _ ("Ce texte ne contient aucune partie."));
}

gboolean
mallette_import_file (MalletteRegistry *registry,
                      const char *path,
                      const MalletteGame *game,
                      MalletteRecordFunc func,
                      gpointer data,
                      gboolean *is_save,
                      GError **error)
{
  g_autoptr (GPtrArray) members = mallette_archive_read (path, MALLETTE_MAX_FILE_SIZE, error);
  Import self = { { game, find_game, add_record }, registry, func, data };

  if (!members || (members->len == 1 && !read_member (&self, members->pdata[0], error)))
    return FALSE;

  for (guint i = 0; members->len > 1 && i < members->len && !self.stopped; i++) {
    MalletteMember *member = members->pdata[i];
    g_autoptr (GError) refusal = NULL;

    self.member = member->name;
    if (!read_member (&self, member, &refusal))
      add_record (&self.import, NULL, refusal);
  }

  if (is_save)
    *is_save = self.is_save && members->len == 1;

  return check_found (&self, error);
}

gboolean
mallette_import_text (MalletteRegistry *registry,
                      const char *text,
                      MalletteRecordFunc func,
                      gpointer data,
                      gboolean *is_save,
                      GError **error)
{
  Import self = { { NULL, find_game, add_record }, registry, func, data };
  gboolean read = read_text (&self, text, NULL, error) && check_found (&self, error);

  *is_save = self.is_save;

  return read;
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

  return read_records (&import, text, file_name, error) && check_found (&import, error);
}
