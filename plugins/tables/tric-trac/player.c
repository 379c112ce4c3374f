/* What tric-trac adds to the family's player: the series, and whether to stay. */

#include "tables/common/player/player.h"
#include "tric-trac.h"

/* A degree that cannot change who wins the series still counts for a little. */
#define PRIDE 0.02f

static float
settle_series (const Tables *state, int winner, int degree)
{
  int lead = state->scores[winner] + degree - state->scores[!winner];

  return (lead > 0) - (lead < 0) + PRIDE * degree;
}

/* In the last game only the series matters; before it, every point is as good as another. */
static void
set_worth (TablesSearch *search, const Tables *state)
{
  if (state->n_games + 1 < state->laws.length)
    return;

  for (int seat = 0; seat < 2; seat++) {
    for (int i = 0; i < TABLES_N_DEGREES; i++)
      search->worth.wins[seat][i] = settle_series (state, seat, i + 1) -
                                    (i ? settle_series (state, seat, i) : 0);
  }
}

static void
judge (MalletteThought *thought, MalletteLevel level, double *values)
{
  g_autofree TablesSearch *search = mallette_tables_start_thinking (thought, level);
  Tables state = *(const Tables *) thought->state;
  int depth = mallette_tables_get_depth (level);
  TablesOdds odds;

  if (state.phase == TABLES_PLAYING) {
    set_worth (search, &state);
    mallette_tables_judge_steps (search, depth, NULL, values);
    return;
  }

  /* A restart is even, so stay whenever the position is better than that. */
  thought->rules->apply (&state, TABLES_STAY);
  odds = mallette_tables_deepen (search, &state, depth);
  values[0] = mallette_tables_weigh (search, &odds, thought->seat) +
              search->noise * mallette_random_bell (&thought->random);
  values[1] = 0;
}

MalletteUnit
tric_trac_judge (MalletteThought *thought, double *values)
{
  return mallette_tables_judge (thought, judge, values);
}

MalletteMove
tric_trac_choose (MalletteThought *thought)
{
  return mallette_tables_choose (thought, judge);
}
