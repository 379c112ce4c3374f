#include "mallette-import.h"

#include <glib/gi18n-lib.h>

#include "core/mallette-error.h"
#include "core/mallette-format.h"
#include "core/mallette-text-private.h"
#include "mallette-archive.h"
#include "mallette-save.h"

#define SURE_SCORE 91

typedef struct
{
  MalletteImport import;
  MalletteRegistry *registry;
  MalletteReading *reading;
  const char *member; /* the one being read, if an archive has several */
  const char *text;
  double begun_at, byte_share; /* the shares of the file before the text, and in a byte of it */
  guint n_records;
  gboolean stopped;

  /* The last record of a text that is cut short is not whole, so each waits for the next. */
  gboolean is_cut;
  MalletteMatch *held;
  GError *held_error;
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
pass_on (Import *self, MalletteMatch *match, const GError *error)
{
  g_autoptr (GError) placed = error ? g_error_copy (error) : NULL;

  if (self->member)
    g_prefix_error (&placed, "%s: ", self->member);
  if (match && !self->reading->is_save)
    mallette_match_get_facts (match)->imported = TRUE;

  self->n_records++;
  if (self->import.reached)
    self->reading->done = self->begun_at +
                          self->byte_share * (double) (self->import.reached - self->text);
  self->stopped = !self->reading->func (match, placed, self->reading->data) ||
                  g_cancellable_is_cancelled (self->reading->cancellable);

  return !self->stopped;
}

static gboolean
add_record (MalletteImport *import, MalletteMatch *match, const GError *error)
{
  Import *self = (Import *) import;
  g_autoptr (MalletteMatch) held = self->held;
  g_autoptr (GError) held_error = self->held_error;

  if (!self->is_cut)
    return pass_on (self, match, error);

  self->held = match ? mallette_match_ref (match) : NULL;
  self->held_error = error ? g_error_copy (error) : NULL;

  return (!held && !held_error) || pass_on (self, held, held_error);
}

static Import
start_import (MalletteRegistry *registry, MalletteReading *reading)
{
  return (Import){ { reading->game, find_game, add_record }, registry, reading };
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

  self->text = text;
  self->reading->is_save = mallette_save_recognize (text, file_name);
  if (!self->reading->is_save)
    return read_records (self, text, file_name, error);

  match = mallette_save_from_text (self->registry, text, error);
  if (match)
    add_record (&self->import, match, NULL);

  return match != NULL;
}

/* @member is @share of its file. */
static gboolean
read_member (Import *self, MalletteMember *member, double share, GError **error)
{
  g_autoptr (GError) not_text = NULL;
  Guess guess;

  if (mallette_text_decode_in_place (member->data, &not_text)) {
    self->byte_share = share / (double) MAX (member->data->len, 1);
    return read_text (self, member->data->str, member->name, error);
  }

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

/* Up to the end of a line, so that no character is cut in two. */
static gsize
measure_whole_lines (const GString *data)
{
  gsize length = data->len;

  while (length > 0 && data->str[length - 1] != '\n' && data->str[length - 1] != '\r')
    length--;

  return memchr (data->str, '\0', length) ? length - length % 2 : length;
}

/* The whole games of a @member that is cut short. */
static void
read_beginning (Import *self, MalletteMember *member, double share)
{
  g_string_truncate (member->data, measure_whole_lines (member->data));
  self->is_cut = TRUE;
  read_member (self, member, share, NULL);
  self->is_cut = FALSE;
  g_clear_pointer (&self->held, mallette_match_unref);
  g_clear_error (&self->held_error);
}

static void
head_cb (const MalletteMember *head, gpointer data)
{
  Import *whole = data;
  MalletteReading reading = { whole->reading->preview, whole->reading->data, whole->reading->game };
  Import self = start_import (whole->registry, &reading);
  g_autoptr (GString) text = g_string_new_len (head->data->str, (gssize) head->data->len);

  read_beginning (&self, &(MalletteMember){ head->name, text }, 0);
}

/* One that cannot be read is a record that cannot be. */
static void
read_members (Import *self, GPtrArray *members)
{
  gsize size = 0;

  for (guint i = 0; i < members->len; i++)
    size += ((MalletteMember *) members->pdata[i])->data->len;

  for (guint i = 0; i < members->len && !self->stopped; i++) {
    MalletteMember *member = members->pdata[i];
    double share = (double) member->data->len / (double) size;
    g_autoptr (GError) refusal = NULL;

    self->member = members->len > 1 ? member->name : NULL;
    self->import.reached = NULL;
    self->reading->done = self->begun_at;
    if (member->is_cut)
      read_beginning (self, member, share);
    else if (!read_member (self, member, share, &refusal))
      add_record (&self->import, NULL, refusal);
    self->begun_at += share;
  }

  self->reading->is_save = FALSE;
}

static gboolean
read_damaged (Import *self, GPtrArray *members, const GError *damage, GError **error)
{
  read_members (self, members);
  if (self->n_records == 0 || self->stopped)
    return mallette_fail (error, damage->code, "%s", damage->message);

  return mallette_fail (
    error, damage->code,
    _ ("Ce fichier est tronqué ou abîmé : seules les parties d’avant la coupure ont été lues."));
}

gboolean
mallette_import_file (MalletteRegistry *registry,
                      const char *path,
                      MalletteReading *reading,
                      GError **error)
{
  Import self = start_import (registry, reading);
  g_autoptr (GError) damage = NULL;
  g_autoptr (GPtrArray) members = mallette_archive_read (path, MALLETTE_MAX_FILE_SIZE,
                                                         reading->preview ? head_cb : NULL, &self,
                                                         reading->cancellable, &damage, error);

  if (damage)
    return read_damaged (&self, members, damage, error);
  if (!members || (members->len == 1 && !read_member (&self, members->pdata[0], 1, error)))
    return FALSE;
  if (members->len > 1)
    read_members (&self, members);

  return check_found (&self, error);
}

gboolean
mallette_import_text (MalletteRegistry *registry,
                      const char *text,
                      MalletteReading *reading,
                      GError **error)
{
  Import self = start_import (registry, reading);

  self.byte_share = 1.0 / (double) MAX (strlen (text), 1);

  return read_text (&self, text, NULL, error) && check_found (&self, error);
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
  MalletteReading reading = { func, data, game };
  Import import = start_import (self, &reading);

  import.text = text;

  return read_records (&import, text, file_name, error) && check_found (&import, error);
}
