/* hint and perft: questions about one position. */

#include <stdio.h>

#include "cli.h"
#include "core/mallette-strength.h"

#define MAX_PERFT_DEPTH 64

gboolean
cli_check_decision (MalletteMatch *match, GError **error)
{
  int actor = mallette_match_get_actor (match);

  if (actor == MALLETTE_NOBODY)
    return mallette_fail (error, MALLETTE_ERROR_UNSUPPORTED, _ ("La partie est terminée."));
  if (actor < 0)
    return mallette_fail (error, MALLETTE_ERROR_UNSUPPORTED,
                          _ ("Aucun joueur n’a de décision à prendre : le prochain coup revient au "
                             "hasard ou au plus rapide."));

  return TRUE;
}

gboolean
cli_hint (Call *call, GError **error)
{
  MallettePlayer player = { MALLETTE_LEVEL_EXPERT, call->seed, call->nodes, call->move_ms,
                            .advises = TRUE };
  MalletteRandom random = mallette_random_new (call->seed, 1);
  CliPlayer asked = { player.level };
  g_autoptr (MalletteMatch) match = NULL;
  g_autofree char *advice = NULL;
  char word[MALLETTE_MOVE_TEXT_SIZE];
  const MalletteGame *game;
  MalletteChoice choice;

  if (call->player && !cli_read_player (call->player, &asked, error))
    return FALSE;
  if (asked.level == MALLETTE_LEVEL_HUMAN) {
    g_set_error_literal (error, CLI_USAGE,
                         _ ("Cette commande attend un niveau de l’ordinateur, pas « human »."));
    return FALSE;
  }

  match = mallette_save_read (call->registry, call->arguments[0], error);
  if (!match || !cli_check_decision (match, error))
    return FALSE;

  game = mallette_match_get_game (match);
  player.level = mallette_strength_draw_level (
    mallette_level_get_strength (asked.level, asked.strength), &random);
  cli_progress_begin ();
  choice = mallette_player_choose (&player, game, mallette_match_get_setup (match)->n_seats,
                                   mallette_match_get_state (match), NULL);
  cli_progress_end ();
  advice = mallette_choice_explain (&choice, match);
  if (advice)
    puts (advice);

  game->rules->write_move (mallette_match_get_state (match), choice.move, word);
  puts (word);

  return TRUE;
}

gboolean
cli_perft (Call *call, GError **error)
{
  g_autoptr (MalletteMatch) match = NULL;
  const MalletteGame *game;
  MalletteSetup setup;
  guint64 depth, count;

  if (!g_ascii_string_to_unsigned (call->arguments[1], 10, 0, MAX_PERFT_DEPTH, &depth, NULL)) {
    /* Translators: the limit, then what was typed. */
    g_set_error (error, CLI_USAGE, _ ("La profondeur va de 0 à %d, et ne peut pas être « %s »."),
                 MAX_PERFT_DEPTH, call->arguments[1]);
    return FALSE;
  }

  game = cli_find_game (call, &setup, error);
  match = game ? mallette_match_new (game, &setup, call->position, error) : NULL;
  if (!match)
    return FALSE;

  cli_progress_begin ();
  count = mallette_rules_perft (game->rules, mallette_match_get_state (match), depth);
  cli_progress_end ();
  printf ("%" G_GUINT64_FORMAT "\n", count);

  return TRUE;
}
