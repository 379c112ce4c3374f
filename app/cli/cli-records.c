/* trace, import and export: games as files. */

#include <stdio.h>

#include "cli.h"
#include "core/files/mallette-import.h"
#include "core/files/mallette-json.h"
#include "core/mallette-format.h"

typedef struct
{
  gboolean json;
  MalletteReading reading;
  guint n_records;
  guint n_refused;
  gboolean is_unwritten; /* one of those was read, but has no place in its format */
} Listing;

gboolean
cli_trace (Call *call, GError **error)
{
  g_autoptr (MalletteMatch) match = mallette_save_read (call->registry, call->arguments[0], error);
  g_autofree char *text = match ? mallette_match_trace (match) : NULL;

  if (text)
    fputs (text, stdout);

  return text != NULL;
}

G_GNUC_PRINTF (2, 3)
static void
print (FILE *stream, const char *format, ...)
{
  g_autofree char *text = NULL;
  va_list arguments;

  va_start (arguments, format);
  text = g_strdup_vprintf (format, arguments);
  va_end (arguments);
  cli_progress_print (stream, text);
}

static void
count_record (Listing *listing)
{
  listing->n_records++;
  cli_progress_set (listing->reading.done, NULL);
}

static void
refuse (Listing *listing, const GError *error)
{
  listing->n_refused++;
  print (stderr, "mallette-cli: %s\n", error->message);
}

/* Entries are printed as they come, so memory does not grow with the file. */
static void
print_entry (Listing *listing, MalletteMatch *match, const char *position, const GError *error)
{
  g_autoptr (JsonBuilder) builder = json_builder_new ();
  g_autofree char *text = NULL;

  json_builder_begin_object (builder);
  if (match) {
    mallette_json_add_string (builder, "game", mallette_match_get_game (match)->id);
    mallette_json_add_integer (builder, "steps", mallette_match_get_n_steps (match));
    mallette_json_add_string (builder, "position", position);
  } else {
    mallette_json_add_string (builder, "error", error->message);
  }

  text = mallette_json_to_text (json_builder_end_object (builder), FALSE);
  print (stdout, "%s%s", listing->n_records > 1 ? ",\n " : "[", g_strchomp (text));
}

static gboolean
list_cb (MalletteMatch *match, const GError *error, gpointer data)
{
  const MalletteGame *game = match ? mallette_match_get_game (match) : NULL;
  g_autofree char *position = game && game->rules->write_position
                                ? game->rules->write_position (mallette_match_get_state (match))
                                : g_strdup ("");
  Listing *listing = data;

  count_record (listing);
  if (!match)
    refuse (listing, error);

  if (listing->json)
    print_entry (listing, match, position, error);
  else if (game)
    print (stdout, "%u\t%s\t%u\t%s\n", listing->n_records, game->id,
           mallette_match_get_n_steps (match), position);

  return TRUE;
}

static gboolean
export_cb (MalletteMatch *match, const GError *error, gpointer data)
{
  g_autoptr (GError) unwritten = NULL;
  g_autofree char *text = match ? mallette_match_export (match, &unwritten) : NULL;
  Listing *listing = data;

  count_record (listing);
  if (text)
    cli_progress_print (stdout, text);
  else
    refuse (listing, match ? unwritten : error);
  listing->is_unwritten |= unwritten != NULL;

  return TRUE;
}

static gboolean
read_file (Call *call, MalletteRecordFunc func, Listing *listing, GError **error)
{
  const char *path = call->arguments[0];
  g_autofree char *name = g_filename_display_name (path);
  const MalletteGame *game = NULL;
  gboolean read;

  if (call->game) {
    game = mallette_registry_find (call->registry, call->game, error);
    if (!game)
      return FALSE;
  }

  listing->reading = (MalletteReading){ func, listing, game };
  cli_progress_begin ();
  read = mallette_import_file (call->registry, g_str_equal (path, "-") ? "/dev/stdin" : path,
                               &listing->reading, error);
  cli_progress_end ();

  if (read && listing->n_refused)
    read = mallette_fail (error, MALLETTE_ERROR_MALFORMED,
                          listing->is_unwritten
                            /* Translators: the games left out, then all the games of the file. */
                            ? g_dngettext (GETTEXT_PACKAGE, "%u partie non exportée sur %u.",
                                           "%u parties non exportées sur %u.", listing->n_refused)
                            /* Translators: the games refused, then all the games of the file. */
                            : g_dngettext (GETTEXT_PACKAGE, "%u partie illisible sur %u.",
                                           "%u parties illisibles sur %u.", listing->n_refused),
                          listing->n_refused, listing->n_records);
  if (!read)
    g_prefix_error (error, "%s: ", name);

  return read;
}

gboolean
cli_import (Call *call, GError **error)
{
  Listing listing = { call->json };
  gboolean read = read_file (call, list_cb, &listing, error);

  if (listing.json && listing.n_records)
    puts ("]");

  return read;
}

gboolean
cli_export (Call *call, GError **error)
{
  return read_file (call, export_cb, &(Listing){ FALSE }, error);
}
