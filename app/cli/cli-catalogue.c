/* list and rules: what is in the box. */

#include <stdio.h>

#include "cli.h"
#include "core/files/mallette-json.h"

#define PAGE_WIDTH 78

static void
add_game (JsonBuilder *builder, const MalletteGame *game)
{
  json_builder_begin_object (builder);
  mallette_json_add_string (builder, "id", game->id);
  /* The French name, since JSON is the same in every language. */
  mallette_json_add_string (builder, "name", game->name);
  mallette_json_add_string (builder, "family", game->family->id);
  if (game->age)
    mallette_json_add_integer (builder, "age", game->age);
  if (game->difficulty)
    mallette_json_add_integer (builder, "difficulty", game->difficulty);

  mallette_json_begin_array (builder, "seats");
  MALLETTE_FOR_EACH_BIT (count, game->seats)
    json_builder_add_int_value (builder, count);
  json_builder_end_array (builder);

  mallette_json_begin_object (builder, "options");
  for (int i = 0; i < mallette_game_count_options (game); i++) {
    mallette_json_begin_array (builder, game->options[i].name);
    for (const MalletteOptionValue *value = game->options[i].values; value->word; value++)
      json_builder_add_string_value (builder, value->word);
    json_builder_end_array (builder);
  }
  json_builder_end_object (builder);
  json_builder_end_object (builder);
}

gboolean
cli_list (Call *call, GError **error)
{
  GPtrArray *games = mallette_registry_get_games (call->registry);
  GPtrArray *skipped = mallette_registry_get_skipped (call->registry);

  for (guint i = 0; i < skipped->len; i++) {
    g_autofree char *reason = mallette_skipped_explain (skipped->pdata[i]);

    fprintf (stderr, "mallette-cli: %s: %s\n", mallette_skipped_get_path (skipped->pdata[i]),
             reason);
  }

  if (call->json) {
    g_autoptr (JsonBuilder) builder = json_builder_new ();
    g_autofree char *text = NULL;

    json_builder_begin_array (builder);
    for (guint i = 0; i < games->len; i++)
      add_game (builder, games->pdata[i]);
    text = mallette_json_to_text (json_builder_end_array (builder), FALSE);
    fputs (text, stdout);
    return TRUE;
  }

  for (guint i = 0; i < games->len; i++) {
    const MalletteGame *game = games->pdata[i];
    g_autofree char *seats = mallette_game_describe_seats (game);

    printf ("%-23s %s (%s)\n", game->id, mallette_game_translate (game, game->name), seats);
  }

  return TRUE;
}

static void
print_wrapped (const char *bullet, const char *text)
{
  g_auto (GStrv) words = g_strsplit (text, " ", -1);
  int indent = strlen (bullet);
  int column = indent;

  fputs (bullet, stdout);
  for (int i = 0; words[i]; i++) {
    int length = g_utf8_strlen (words[i], -1);

    if (i > 0 && column + 1 + length > PAGE_WIDTH) {
      printf ("\n%*s", indent, "");
      column = indent;
    } else if (i > 0) {
      putchar (' ');
      column++;
    }
    fputs (words[i], stdout);
    column += length;
  }
  putchar ('\n');
}

static void
print_heading (const char *text, char rule)
{
  g_autofree char *line = g_strnfill (g_utf8_strlen (text, -1), rule);

  printf ("%s\n%s\n", text, line);
}

gboolean
cli_rules (Call *call, GError **error)
{
  MalletteHelpKind previous = MALLETTE_HELP_HEADING;
  MalletteSetup setup;
  const MalletteGame *game = cli_find_game (call, &setup, error);

  if (!game)
    return FALSE;

  print_heading (mallette_game_translate (game, game->name), '=');

  for (const MalletteHelpBlock *block = game->help; block->kind != MALLETTE_HELP_END; block++) {
    const char *text = mallette_game_get_block_text (game, block);

    if (!text || !mallette_game_shows_block (game, &setup, block))
      continue;

    if (block->kind != MALLETTE_HELP_ITEM || previous != MALLETTE_HELP_ITEM)
      putchar ('\n');
    if (block->kind == MALLETTE_HELP_HEADING)
      print_heading (text, '-');
    else
      print_wrapped (block->kind == MALLETTE_HELP_ITEM ? "- " : "", text);
    previous = block->kind;
  }

  return TRUE;
}
