/* The players that a call names, and what "adaptive" follows: the games played at the terminal,
 * which are kept apart from those of the window. */

#include <stdio.h>

#include "cli.h"
#include "referee/people/mallette-follower.h"

gboolean
cli_read_player (const char *text, CliPlayer *player, GError **error)
{
  g_auto (GStrv) parts = g_strsplit (text, ":", 2);
  gboolean has_strength = parts[0] && parts[1] &&
                          g_str_equal (parts[0], mallette_level_to_word (MALLETTE_LEVEL_ADAPTIVE));
  guint64 strength = 0;

  if (has_strength &&
      !g_ascii_string_to_unsigned (parts[1], 10, 1, MALLETTE_MAX_STRENGTH, &strength, NULL)) {
    /* Translators: %s is what was typed. */
    g_set_error (error, CLI_USAGE, _ ("Une force va de 1 à 100, pas « %s »."), parts[1]);
    return FALSE;
  }

  player->strength = strength;

  return mallette_level_from_word (has_strength ? parts[0] : text, &player->level, error);
}

gboolean
cli_read_players (Call *call,
                  const MalletteGame *game,
                  MalletteSetup *setup,
                  CliPlayer *players,
                  GError **error)
{
  g_auto (GStrv) words = NULL;

  if (!call->players) {
    /* Translators: %s is a flag such as --games. */
    g_set_error (error, CLI_USAGE, _ ("Il manque l’argument %s."), "--players");
    return FALSE;
  }

  words = g_strsplit (call->players, ",", -1);
  setup->n_seats = g_strv_length (words);
  if (!mallette_game_check_seats (game, setup->n_seats, error))
    return FALSE;

  for (int i = 0; words[i]; i++) {
    if (!cli_read_player (g_strstrip (words[i]), &players[i], error))
      return FALSE;
  }

  return TRUE;
}

void
cli_seat_player (MalletteMatch *match, int seat, CliPlayer player)
{
  mallette_match_set_seat (match, seat, NULL, player.level);
  if (player.level == MALLETTE_LEVEL_ADAPTIVE && player.strength)
    mallette_match_get_seat (match, seat)->strength = player.strength;
}

/* NULL unless a seat of @match is adaptive. */
static MalletteStore *
open_store (Call *call, MalletteMatch *match)
{
  g_autofree char *dir = g_build_filename (g_get_user_data_dir (), "mallette", "terminal", NULL);

  for (int seat = 0; seat < mallette_match_get_setup (match)->n_seats; seat++) {
    if (mallette_match_get_seat (match, seat)->level == MALLETTE_LEVEL_ADAPTIVE)
      return mallette_store_new (dir, call->registry);
  }

  return NULL;
}

void
cli_follow_into_match (Call *call, MalletteMatch *match)
{
  g_autoptr (MalletteStore) store = open_store (call, match);

  if (store)
    mallette_follow_into_match (match, NULL, store);
}

void
cli_follow_result (Call *call, MalletteMatch *match)
{
  g_autoptr (MalletteStore) store = open_store (call, match);
  g_autofree char *name = mallette_store_make_name (mallette_match_get_game (match));
  g_autofree char *words = NULL;

  if (!store || !mallette_match_get_company (match))
    return;

  mallette_store_save (store, name, match);
  if (!mallette_store_flush (store)) {
    words = mallette_store_dup_problem (store);
    fprintf (stderr, "%s\n", words);
    return;
  }

  words = mallette_follow_describe_next (match, NULL, store);
  if (words)
    printf ("\n%s\n", words);
}
