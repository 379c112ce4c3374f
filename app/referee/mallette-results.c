#include "mallette-results.h"

#define RUN_FOR_ADVICE 3

static void
tally_clear (gpointer data)
{
  g_free (((MalletteTally *) data)->person);
}

GArray *
mallette_results_new (void)
{
  GArray *results = g_array_new (FALSE, TRUE, sizeof (MalletteTally));

  g_array_set_clear_func (results, tally_clear);

  return results;
}

static MalletteTally *
find_tally (GArray *results, const char *person, const MalletteGame *game, MalletteLevel level)
{
  for (guint i = 0; i < results->len; i++) {
    MalletteTally *tally = &g_array_index (results, MalletteTally, i);

    if (tally->game == game && tally->level == level && g_str_equal (tally->person, person))
      return tally;
  }

  g_array_append_vals (
    results, &(MalletteTally){ g_strdup (person), game, level, .best_score = MALLETTE_NO_SCORE },
    1);

  return &g_array_index (results, MalletteTally, results->len - 1);
}

void
mallette_results_add (GArray *results, const MallettePastGame *past)
{
  for (guint i = 0; i < past->outcomes->len; i++) {
    const MalletteOutcome *outcome = &g_array_index (past->outcomes, MalletteOutcome, i);
    MalletteTally *tally = find_tally (results, outcome->person, past->game, past->level);
    gboolean won = outcome->fate == MALLETTE_FATE_WON, drawn = outcome->fate == MALLETTE_FATE_DRAWN;

    if (outcome->assisted) {
      tally->n_assisted++;
      continue;
    }

    tally->n_played++;
    tally->n_won += won;
    tally->n_drawn += drawn;
    tally->best_score = MAX (tally->best_score, outcome->score);
    tally->streak = won ? MAX (tally->streak, 0) + 1 : drawn ? 0 : MIN (tally->streak, 0) - 1;
    tally->best_streak = MAX (tally->best_streak, tally->streak);
  }
}

MalletteLevel
mallette_tally_suggest_level (const MalletteTally *tally)
{
  int direction = tally->streak > 0 ? 1 : -1;

  if (ABS (tally->streak) < RUN_FOR_ADVICE || tally->level == MALLETTE_LEVEL_HUMAN)
    return tally->level;

  for (int level = tally->level + direction;
       level > MALLETTE_LEVEL_RANDOM && level < MALLETTE_N_LEVELS; level += direction) {
    if (mallette_game_offers_level (tally->game, level))
      return level;
  }

  return tally->level;
}
