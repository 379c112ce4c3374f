/* Looking ahead with the cube alive: before each throw its seat may double, and the other pass.
 * Plays are chosen as if there were no cube, so one search serves all its possible places. */

#include <math.h>

#include "backgammon.h"
#include "player.h"

/* Each throw ahead doubles their number. */
#define MAX_CUBES (2 << (BACKGAMMON_DEEPEST + 1))

typedef struct
{
  TablesSearch *search;
  int seat; /* whose equities they are */
} Look;

typedef struct
{
  TablesOdds odds;
  double equities[MAX_CUBES];
} Outlook;

static Outlook look_before_cube (const Look *look,
                                 const Tables *state,
                                 const TablesOdds *known,
                                 int depth,
                                 const BackgammonStake *cubes,
                                 int n_cubes);

static Outlook
appraise_all (const Look *look,
              const Tables *state,
              const TablesOdds *odds,
              const BackgammonStake *cubes,
              int n_cubes)
{
  Outlook outlook = { *odds };

  for (int i = 0; i < n_cubes; i++)
    outlook.equities[i] = backgammon_appraise_stake (state, odds, look->seat, cubes[i]);

  return outlook;
}

static Outlook
play_throw (const Look *look,
            const Tables *state,
            int depth,
            const BackgammonStake *cubes,
            int n_cubes)
{
  TablesPlay play = { 0 };

  mallette_tables_find_plays (look->search, state, 0, &play, 1);

  return look_before_cube (look, &play.state, &play.odds, depth - 1, cubes, n_cubes);
}

static Outlook
look_after_cube (const Look *look,
                 const Tables *state,
                 int depth,
                 const BackgammonStake *cubes,
                 int n_cubes)
{
  Outlook mean = { 0 };

  if (depth <= 0) {
    mallette_tables_look_ahead (look->search, state, 0, &mean.odds);
    return appraise_all (look, state, &mean.odds, cubes, n_cubes);
  }

  for (int high = 1; high <= 6; high++) {
    for (int low = 1; low <= high && !look->search->thought->exhausted; low++) {
      float share = (high == low ? 1.0f : 2.0f) / 36;
      Tables thrown = *state;
      Outlook after;

      mallette_tables_give_numbers (&thrown, high, low);
      after = play_throw (look, &thrown, depth, cubes, n_cubes);
      for (int i = 0; i < TABLES_N_OUTPUTS; i++)
        mean.odds.wins[i % 2][i / 2] += share * after.odds.wins[i % 2][i / 2];
      for (int i = 0; i < n_cubes; i++)
        mean.equities[i] += share * after.equities[i];
    }
  }

  return mean;
}

/* @known, if not NULL, holds the odds of @state at a glance. */
static Outlook
look_before_cube (const Look *look,
                  const Tables *state,
                  const TablesOdds *known,
                  int depth,
                  const BackgammonStake *cubes,
                  int n_cubes)
{
  double sign = state->mover == look->seat ? 1 : -1;
  BackgammonStake all[MAX_CUBES];
  int doubled[MAX_CUBES], n_all = n_cubes;
  Outlook outlook;

  if (state->won.value || state->phase == TABLES_OVER) {
    TablesOdds odds = { 0 };

    for (int i = 0; i < state->won.degree && state->won.value; i++)
      odds.wins[state->won.winner][i] = 1;
    return appraise_all (look, state, &odds, cubes, n_cubes);
  }

  /* The booklet gives the second seat the opening throw again. */
  if (state->phase == TABLES_PLAYING)
    return play_throw (look, state, depth, cubes, n_cubes);

  for (int i = 0; i < n_cubes; i++) {
    Tables holding = *state;

    holding.cube = cubes[i].cube;
    holding.cube_owner = (gint8) cubes[i].owner;
    all[i] = cubes[i];
    doubled[i] = backgammon_may_double (&holding, state->mover) ? n_all : 0;
    if (doubled[i])
      all[n_all++] = (BackgammonStake){ 2 * cubes[i].cube, !state->mover };
  }

  outlook = known && depth <= 0 ? appraise_all (look, state, known, all, n_all)
                                : look_after_cube (look, state, depth, all, n_all);
  for (int i = 0; i < n_cubes; i++) {
    if (doubled[i])
      outlook.equities[i] = sign * fmax (sign * outlook.equities[i],
                                         fmin (sign * outlook.equities[doubled[i]],
                                               backgammon_cash (state, cubes[i].cube)));
  }

  return outlook;
}

double
backgammon_look_at_play (TablesSearch *search,
                         const Tables *after,
                         int seat,
                         int depth,
                         TablesOdds *odds)
{
  Outlook outlook = look_before_cube (&(Look){ search, seat }, after, NULL, depth,
                                      &(BackgammonStake){ after->cube, after->cube_owner }, 1);

  *odds = outlook.odds;

  return outlook.equities[0];
}

BackgammonCube
backgammon_look_at_cube (TablesSearch *search, const Tables *state, int depth, TablesOdds *odds)
{
  const BackgammonStake cubes[] = { { state->cube, state->cube_owner },
                                    { 2 * state->cube, !state->mover } };
  Outlook outlook = look_after_cube (&(Look){ search, state->mover }, state, depth, cubes, 2);

  *odds = outlook.odds;

  return (BackgammonCube){ outlook.equities[0], outlook.equities[1],
                           backgammon_cash (state, state->cube) };
}
