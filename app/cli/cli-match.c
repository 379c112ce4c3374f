/* match: many games between computer players, which rotate through the seats. */

#include <stdio.h>

#include "cli.h"
#include "core/files/mallette-json.h"
#include "referee/mallette-referee.h"

typedef struct
{
  int n_players;
  MalletteLevel levels[MALLETTE_MAX_SEATS];
  gint64 wins[MALLETTE_MAX_SEATS];
  gint64 scores[MALLETTE_MAX_SEATS];
  gint64 draws;
  gint64 longest_move_us;
} Tally;

static void
play_game (Call *call, MalletteMatch *match, guint64 number, Tally *tally)
{
  MalletteRandom random = mallette_random_new (call->seed, number);
  MalletteManners manners = { .max_nodes = call->nodes, .move_ms = call->move_ms };
  int n = tally->n_players;
  MalletteResult result;
  gint64 longest;

  mallette_match_get_facts (match)->seed = mallette_random_next (&random);
  for (int player = 0; player < n; player++)
    mallette_match_set_seat (match, (player + number) % n, NULL, tally->levels[player]);

  longest = mallette_referee_play_out (match, &manners, random);
  tally->longest_move_us = MAX (tally->longest_move_us, longest);

  mallette_match_get_result (match, &result);
  tally->draws += result.winners == 0;
  for (int player = 0; player < n; player++) {
    int seat = (player + number) % n;

    tally->wins[player] += result.winners >> seat & 1;
    tally->scores[player] += result.scores[seat];
  }
}

static void
print_json (Call *call, const Tally *tally)
{
  g_autoptr (JsonBuilder) builder = json_builder_new ();
  g_autofree char *text = NULL;

  json_builder_begin_object (builder);
  mallette_json_add_integer (builder, "games", call->games);
  mallette_json_begin_array (builder, "wins");
  for (int i = 0; i < tally->n_players; i++)
    json_builder_add_int_value (builder, tally->wins[i]);
  json_builder_end_array (builder);
  mallette_json_add_integer (builder, "draws", tally->draws);
  mallette_json_begin_array (builder, "mean_scores");
  for (int i = 0; i < tally->n_players; i++)
    json_builder_add_double_value (builder, (double) tally->scores[i] / call->games);
  json_builder_end_array (builder);
  mallette_json_add_integer (builder, "longest_move_ms", tally->longest_move_us / 1000);

  text = mallette_json_to_text (json_builder_end_object (builder), FALSE);
  fputs (text, stdout);
}

static void
print_text (Call *call, const Tally *tally)
{
  for (int i = 0; i < tally->n_players; i++) {
    /* Translators: a level's word, its wins, its mean score. */
    printf (g_dngettext (GETTEXT_PACKAGE, "%s : %d victoire, score moyen %.2f",
                         "%s : %d victoires, score moyen %.2f", tally->wins[i]),
            mallette_level_to_word (tally->levels[i]), (int) tally->wins[i],
            (double) tally->scores[i] / call->games);
    putchar ('\n');
  }

  /* Translators: the draws, the games played, a time in milliseconds. */
  printf (g_dngettext (GETTEXT_PACKAGE, "%d partie nulle sur %d ; coup le plus long : %d ms",
                       "%d parties nulles sur %d ; coup le plus long : %d ms", tally->draws),
          (int) tally->draws, (int) call->games, (int) (tally->longest_move_us / 1000));
  putchar ('\n');
}

gboolean
cli_match (Call *call, GError **error)
{
  Tally tally = { 0 };
  MalletteSetup setup;
  const MalletteGame *game = cli_find_game (call, &setup, error);

  if (!game || !cli_read_players (call, game, &setup, tally.levels, error))
    return FALSE;

  if (!call->games) {
    g_set_error (error, CLI_USAGE, _ ("Il manque l’argument %s."), "--games");
    return FALSE;
  }

  tally.n_players = setup.n_seats;
  for (int i = 0; i < tally.n_players; i++) {
    if (tally.levels[i] == MALLETTE_LEVEL_HUMAN) {
      g_set_error_literal (error, CLI_USAGE,
                           _ ("Cette commande attend un niveau de l’ordinateur, pas « human »."));
      return FALSE;
    }
  }

  for (guint64 number = 0; number < call->games; number++) {
    g_autoptr (MalletteMatch) match = mallette_match_new (game, &setup, call->position, error);

    if (!match)
      return FALSE;
    play_game (call, match, number, &tally);
  }

  (call->json ? print_json : print_text) (call, &tally);

  return TRUE;
}
