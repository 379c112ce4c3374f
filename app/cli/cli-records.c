/* trace, import and export: games as files. */

#include <stdio.h>

#include "cli.h"
#include "core/mallette-format.h"
#include "core/mallette-json.h"
#include "core/mallette-text.h"

typedef struct
{
  gboolean json;
  guint n_records;
  guint n_refused;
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

gboolean
cli_export (Call *call, GError **error)
{
  g_autoptr (MalletteMatch) match = mallette_save_read (call->registry, call->arguments[0], error);
  g_autofree char *text = match ? mallette_match_export (match, error) : NULL;

  if (text)
    fputs (text, stdout);

  return text != NULL;
}

/* Entries are printed as they come, so memory does not grow with the file. */
static void
print_entry (Listing *listing, JsonBuilder *builder)
{
  g_autofree char *text = mallette_json_to_text (json_builder_end_object (builder), FALSE);

  printf ("%s%s", listing->n_records > 1 ? ",\n " : "[", g_strchomp (text));
}

static gboolean
record_cb (MalletteMatch *match, const GError *error, gpointer data)
{
  g_autoptr (JsonBuilder) builder = json_builder_new ();
  g_autofree char *position = NULL;
  Listing *listing = data;
  const MalletteGame *game;

  listing->n_records++;
  json_builder_begin_object (builder);

  if (!match) {
    listing->n_refused++;
    fprintf (stderr, "mallette-cli: %s\n", error->message);
    mallette_json_add_string (builder, "error", error->message);
    if (listing->json)
      print_entry (listing, builder);
    return TRUE;
  }

  game = mallette_match_get_game (match);
  position = game->rules->write_position
               ? game->rules->write_position (mallette_match_get_state (match))
               : g_strdup ("");
  mallette_json_add_string (builder, "game", game->id);
  mallette_json_add_integer (builder, "steps", mallette_match_get_n_steps (match));
  mallette_json_add_string (builder, "position", position);

  if (listing->json)
    print_entry (listing, builder);
  else
    printf ("%u\t%s\t%u\t%s\n", listing->n_records, game->id, mallette_match_get_n_steps (match),
            position);

  return TRUE;
}

gboolean
cli_import (Call *call, GError **error)
{
  const char *path = call->arguments[0];
  g_autofree char *name = g_filename_display_name (path);
  Listing listing = { call->json };
  const MalletteGame *game = NULL;
  g_autofree char *text = NULL;
  gboolean read;

  if (call->game) {
    game = mallette_registry_find (call->registry, call->game, error);
    if (!game)
      return FALSE;
  }

  text = mallette_text_read_file (g_str_equal (path, "-") ? "/dev/stdin" : path,
                                  MALLETTE_MAX_FILE_SIZE, error);
  read = text &&
         mallette_registry_import (call->registry, text, path, game, record_cb, &listing, error);
  if (listing.json && listing.n_records)
    puts ("]");

  if (read && listing.n_refused)
    read = mallette_fail (error, MALLETTE_ERROR_MALFORMED,
                          /* Translators: the games refused, then all the games of the file. */
                          g_dngettext (GETTEXT_PACKAGE, "%u partie illisible sur %u.",
                                       "%u parties illisibles sur %u.", listing.n_refused),
                          listing.n_refused, listing.n_records);
  if (!read)
    g_prefix_error (error, "%s: ", name);

  return read;
}
