/* match: many games between computer players, which rotate through the seats. */

#include <stdio.h>

#include "cli.h"
#include "core/files/mallette-json.h"
#include "referee/mallette-referee.h"
#include "referee/people/mallette-follower.h"
#include "referee/people/mallette-past-game.h"

typedef struct
{
  int n_players;
  CliPlayer players[MALLETTE_MAX_SEATS];
  MalletteFollower followers[MALLETTE_MAX_SEATS];
  gint64 wins[MALLETTE_MAX_SEATS];
  gint64 scores[MALLETTE_MAX_SEATS];
  gint64 draws;
  gint64 longest_move_us;
} Tally;

/* That of its next game. "adaptive" without a number follows the other players. */
static int
get_strength (const Tally *tally, int index)
{
  CliPlayer player = tally->players[index];

  return mallette_level_get_strength (
    player.level,
    player.strength ? player.strength : mallette_follower_get_strength (&tally->followers[index]));
}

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
    cli_seat_player (match, (player + number) % n,
                     (CliPlayer){ tally->players[player].level, get_strength (tally, player) });

  longest = mallette_referee_play_out (match, &manners, random);
  tally->longest_move_us = MAX (tally->longest_move_us, longest);

  mallette_match_get_result (match, &result);
  tally->draws += result.winners == 0;
  for (int player = 0; player < n; player++) {
    int seat = (player + number) % n;

    tally->wins[player] += result.winners >> seat & 1;
    tally->scores[player] += result.scores[seat];
    mallette_follower_add (&tally->followers[player], get_strength (tally, player),
                           -mallette_measure_lead (match, seat, ((1u << n) - 1) ^ 1u << seat));
  }
}

static gboolean
has_adaptive (const Tally *tally)
{
  for (int i = 0; i < tally->n_players; i++) {
    if (tally->players[i].level == MALLETTE_LEVEL_ADAPTIVE)
      return TRUE;
  }

  return FALSE;
}

static gboolean
play_games (Call *call,
            const MalletteGame *game,
            const MalletteSetup *setup,
            Tally *tally,
            GError **error)
{
  for (guint64 number = 0; number < call->games; number++) {
    g_autoptr (MalletteMatch) match = mallette_match_new (game, setup, call->position, error);

    if (!match)
      return FALSE;
    play_game (call, match, number, tally);
    cli_progress_set ((double) (number + 1) / (double) call->games, NULL);
  }

  return TRUE;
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
  if (has_adaptive (tally)) {
    mallette_json_begin_array (builder, "strengths");
    for (int i = 0; i < tally->n_players; i++)
      json_builder_add_int_value (builder, get_strength (tally, i));
    json_builder_end_array (builder);
  }
  mallette_json_add_integer (builder, "longest_move_ms", tally->longest_move_us / 1000);

  text = mallette_json_to_text (json_builder_end_object (builder), FALSE);
  fputs (text, stdout);
}

static void
print_text (Call *call, const Tally *tally)
{
  for (int i = 0; i < tally->n_players; i++) {
    const char *word = mallette_level_to_word (tally->players[i].level);
    g_autofree char *name = tally->players[i].level == MALLETTE_LEVEL_ADAPTIVE
                              ? g_strdup_printf ("%s:%d", word, get_strength (tally, i))
                              : g_strdup (word);

    /* Translators: a level's word, its wins, its mean score. */
    printf (g_dngettext (GETTEXT_PACKAGE, "%s : %d victoire, score moyen %.2f",
                         "%s : %d victoires, score moyen %.2f", tally->wins[i]),
            name, (int) tally->wins[i], (double) tally->scores[i] / call->games);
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
  gboolean played;

  if (!game || !cli_read_players (call, game, &setup, tally.players, error))
    return FALSE;

  if (!call->games) {
    g_set_error (error, CLI_USAGE, _ ("Il manque l’argument %s."), "--games");
    return FALSE;
  }

  tally.n_players = setup.n_seats;
  for (int i = 0; i < tally.n_players; i++) {
    tally.followers[i] = mallette_follower_new (FALSE);
    if (tally.players[i].level == MALLETTE_LEVEL_HUMAN) {
      g_set_error_literal (error, CLI_USAGE,
                           _ ("Cette commande attend un niveau de l’ordinateur, pas « human »."));
      return FALSE;
    }
  }

  cli_progress_begin ();
  cli_progress_set (0, NULL);
  played = play_games (call, game, &setup, &tally, error);
  cli_progress_end ();
  if (!played)
    return FALSE;

  (call->json ? print_json : print_text) (call, &tally);

  return TRUE;
}
