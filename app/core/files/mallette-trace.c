#include "mallette-save.h"

#include <stdlib.h>
#include <string.h>

typedef char Word[MALLETTE_MOVE_TEXT_SIZE];

static int
compare_words (const void *a, const void *b)
{
  return strcmp (a, b);
}

static void
trace_options (GString *text, const MalletteGame *game, const MalletteSetup *setup)
{
  Word lines[MALLETTE_MAX_OPTIONS];
  int n_lines = 0;

  for (int i = 0; i < mallette_game_count_options (game); i++) {
    if (setup->options[i] != 0)
      mallette_write_word (lines[n_lines++], "%s %s", game->options[i].name,
                           game->options[i].values[setup->options[i]].word);
  }

  qsort (lines, n_lines, sizeof (Word), compare_words);
  for (int i = 0; i < n_lines; i++)
    g_string_append_printf (text, "option %s\n", lines[i]);
}

static void
trace_step (GString *text, const MalletteRules *rules, gconstpointer state, MalletteStep step)
{
  MalletteMove moves[MALLETTE_MAX_MOVES];
  int n_moves = rules->list_moves (state, moves);
  g_autofree Word *words = g_new (Word, n_moves);
  Word played;

  rules->write_move (state, step.move, played);

  if (step.actor == MALLETTE_CHANCE) {
    g_string_append_printf (text, "chance %s | %d\n", played, n_moves);
    return;
  }

  if (step.actor == MALLETTE_OPEN)
    g_string_append_printf (text, "open %s |", played);
  else
    g_string_append_printf (text, "%d %s |", step.actor + 1, played);

  for (int i = 0; i < n_moves; i++)
    rules->write_move (state, moves[i], words[i]);
  qsort (words, n_moves, sizeof (Word), compare_words);
  for (int i = 0; i < n_moves; i++)
    g_string_append (g_string_append_c (text, ' '), words[i]);
  g_string_append_c (text, '\n');
}

char *
mallette_match_trace (MalletteMatch *match)
{
  const MalletteGame *game = mallette_match_get_game (match);
  const MalletteSetup *setup = mallette_match_get_setup (match);
  GString *text = g_string_new (NULL);
  MalletteResult result;
  MalletteState state;

  g_string_append_printf (text, "game %s\nseats %d\n", game->id, setup->n_seats);
  trace_options (text, game, setup);

  mallette_match_copy_state_at (match, 0, &state);
  for (guint i = 0; i < mallette_match_get_n_steps (match); i++) {
    MalletteStep step = mallette_match_get_step (match, i);

    trace_step (text, game->rules, &state, step);
    game->rules->apply (&state, step.move);
  }

  if (!mallette_match_get_result (match, &result))
    return g_string_free (g_string_append (text, "unfinished\n"), FALSE);

  g_string_append (text, "winners");
  MALLETTE_FOR_EACH_BIT (seat, result.winners)
    g_string_append_printf (text, " %d", seat + 1);
  g_string_append (text, "\nscores");
  for (int seat = 0; seat < setup->n_seats; seat++)
    g_string_append_printf (text, " %d", result.scores[seat]);

  return g_string_free (g_string_append_c (text, '\n'), FALSE);
}
