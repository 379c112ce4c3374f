/* Matches between computer players, for GNU Backgammon to judge. */

#pragma once

#include "core/mallette-format.h"
#include "gnubg.h"
#include "tables/common/rules/tables.h"
#include "testing.h"

/* @player handles the cube as it is, but has only @play_nodes for each step. */
static inline MalletteMatch *
play_match_within (const char *options, MallettePlayer player, guint64 play_nodes)
{
  guint64 cube_nodes = player.max_nodes;
  MalletteMatch *match = testing_match ("backgammon", 2, options);

  mallette_match_get_facts (match)->seed = player.seed;
  for (int actor; (actor = mallette_match_get_actor (match)) != MALLETTE_NOBODY;) {
    const Tables *state = mallette_match_get_state (match);

    player.max_nodes = state->phase == TABLES_PLAYING ? play_nodes : cube_nodes;
    mallette_match_play (
      match,
      actor == MALLETTE_CHANCE
        ? mallette_match_draw_chance (match)
        : mallette_player_choose (&player, mallette_match_get_game (match), 2, state, NULL).move);
  }

  return match;
}

static inline MalletteMatch *
play_match (const char *options, MallettePlayer player)
{
  return play_match_within (options, player, player.max_nodes);
}

/* Has @match analysed at two plies, with the @settings given, and returns the statistics of
 * the match, then the verdict on each move of its last game. */
static inline char *
analyse_match (MalletteMatch *match, const char *settings)
{
  g_autofree char *folder = g_dir_make_tmp ("mallette-gnubg-XXXXXX", NULL);
  g_autofree char *input = g_build_filename (folder, "match.mat", NULL);
  g_autofree char *text = mallette_match_export (match, NULL);
  g_autofree char *commands = g_strconcat ("set threads 1\n"
                                           "set analysis luck off\n"
                                           "set analysis chequerplay evaluation plies 2\n"
                                           "set analysis cubedecision evaluation plies 2\n",
                                           settings,
                                           "import mat match.mat\n"
                                           "analyse match\n"
                                           "show statistics match\n"
                                           "export game text last.txt\n",
                                           NULL);
  g_autofree char *output = g_build_filename (folder, "last.txt", NULL);
  g_autofree char *statistics = NULL;
  g_autofree char *last_game = NULL;

  g_assert_true (g_file_set_contents (input, text, -1, NULL));
  statistics = run_gnubg (folder, commands);
  g_assert_true (g_file_get_contents (output, &last_game, NULL, NULL));
  testing_remove_tree (folder);

  return g_strconcat (statistics, last_game, NULL);
}
