/* The cube and the match score, on top of the family's player.
 *
 * A game is worth a blend of two models: a dead cube, with which it is played to its end, and a
 * live one, with which the odds drift smoothly and each seat cashes at the other's take point.
 * Without the Crawford rule or the cube, the chances of a match come from the same models.
 */

#include "player.h"

#include "backgammon.h"

#define CUBE_LIFE 0.68     /* the share of the live model, which falls in the last throws... */
#define LAST_PIPS 30.0     /* ...from this many pips on */
#define GAMMON_SHARE 0.27f /* of the wins, at the start of a game */
#define TRIPLE_SHARE 0.01f
#define LEAST_SWING 1e-4 /* in the chance of the match */
#define CUBE_DEPTH 2
#define HAGGLE 0.02    /* of a plain win: an offer is not refused for less */
#define CUBE_NOISE 0.4 /* of a level's error on a play */

typedef enum {
  NO_CUBE,
  FREE_CUBE,
  CRAWFORD_AHEAD,
  CRAWFORD_PAST,
  N_REGIMES
} Regime;

/* A game as one seat, number 0 here, sees it. */
typedef struct
{
  int needs[2]; /* the points that each still needs; 0 in a single game */
  Regime later; /* in the following games */
  gboolean has_cube;
  TablesOdds odds;
} Stakes;

typedef struct
{
  double chance, value;
} Corner;

/* The chance of winning a match, by the points that both seats need. */
static float chances[N_REGIMES][BACKGAMMON_LONGEST_MATCH + 1][BACKGAMMON_LONGEST_MATCH + 1];

/* What it is worth that @winner scores @points: points, or the chance of the match. */
static double
settle (const Stakes *stakes, int winner, int points)
{
  if (!stakes->needs[0])
    return winner ? -points : points;
  if (points >= stakes->needs[winner])
    return !winner;

  return chances[stakes->later][stakes->needs[0] - (winner ? 0 : points)]
                [stakes->needs[1] - (winner ? points : 0)];
}

/* The same for a game played out with @cube, gammons included. */
static double
play_out (const Stakes *stakes, int winner, int cube)
{
  const float *wins = stakes->odds.wins[winner];
  double value = settle (stakes, winner, cube);

  for (int i = 1; i < BACKGAMMON_TRIPLE && wins[0] > 0; i++)
    value += wins[i] / wins[0] *
             (settle (stakes, winner, (i + 1) * cube) - settle (stakes, winner, i * cube));

  return value;
}

/* The chance at which @side cashes a live cube; a sure win if it cannot double. */
static Corner
find_cash_point (const Stakes *stakes, int side, int cube)
{
  Corner end = { !side, play_out (stakes, side, cube) }, far;
  double cash = settle (stakes, side, cube), taken, share;

  if (!stakes->has_cube || cube >= BACKGAMMON_HIGHEST_CUBE ||
      (stakes->needs[side] && cube >= stakes->needs[side]))
    return end;

  far = find_cash_point (stakes, !side, 2 * cube);
  taken = play_out (stakes, side, 2 * cube);
  share = taken != far.value ? (cash - far.value) / (taken - far.value) : 1;

  return (Corner){ far.chance + CLAMP (share, 0, 1) * (end.chance - far.chance), cash };
}

static double
interpolate (Corner from, Corner to, double chance)
{
  double span = to.chance - from.chance;

  return span > 0 ? from.value + (to.value - from.value) * (chance - from.chance) / span : to.value;
}

/* @owner is -1 for nobody. */
static double
appraise_stakes (const Stakes *stakes, int cube, int owner, double life)
{
  double chance = stakes->odds.wins[0][0], live;
  Corner loss = { 0, play_out (stakes, 1, cube) }, win = { 1, play_out (stakes, 0, cube) };
  Corner low = owner == 0 ? loss : find_cash_point (stakes, 1, cube);
  Corner high = owner == 1 ? win : find_cash_point (stakes, 0, cube);

  if (chance < low.chance)
    live = interpolate (loss, low, chance);
  else
    live = chance > high.chance ? interpolate (high, win, chance) : interpolate (low, high, chance);

  return life * live + (1 - life) * interpolate (loss, win, chance);
}

static double
appraise_start (Regime regime, int own, int other)
{
  gboolean is_last_point = own == 1 || other == 1;
  Stakes stakes = { { own, other }, regime, regime == FREE_CUBE };
  int trailer = own == 1;
  double doubled, dropped;

  for (int side = 0; side < 2; side++) {
    stakes.odds.wins[side][0] = 0.5f;
    stakes.odds.wins[side][1] = GAMMON_SHARE / 2;
    stakes.odds.wins[side][2] = TRIPLE_SHARE / 2;
  }

  if (!stakes.has_cube || !is_last_point)
    return appraise_stakes (&stakes, 1, -1, CUBE_LIFE);

  /* Against a seat that needs one point, the other doubles at once. */
  doubled = appraise_stakes (&stakes, 2, !trailer, 0);
  dropped = settle (&stakes, trailer, 1);

  return trailer ? MAX (doubled, dropped) : MIN (doubled, dropped);
}

static gpointer
compute_chances (gpointer data)
{
  for (Regime regime = 0; regime < N_REGIMES; regime++) {
    for (int own = 1; own <= BACKGAMMON_LONGEST_MATCH; own++) {
      for (int other = 1; other <= BACKGAMMON_LONGEST_MATCH; other++)
        chances[regime][own][other] = regime < CRAWFORD_AHEAD
                                        ? appraise_start (regime, own, other)
                                        : backgammon_get_published_chance (own, other,
                                                                           regime == CRAWFORD_PAST);
    }
  }

  return NULL;
}

/* The stakes of the game under way in @state; of the one just won, if it is still on show. */
static Stakes
find_stakes (const Tables *state, const TablesOdds *odds, int seat)
{
  static GOnce once = G_ONCE_INIT;
  const TablesLaws *laws = &state->laws;
  Stakes stakes = { .has_cube = laws->has_cube && state->crawford != TABLES_IN_CRAWFORD };
  gboolean is_ahead = state->crawford == TABLES_BEFORE_CRAWFORD ||
                      (state->won.value && state->crawford == TABLES_IN_CRAWFORD);

  g_once (&once, compute_chances, NULL);
  stakes.later = !laws->has_cube       ? NO_CUBE
                 : !laws->has_crawford ? FREE_CUBE
                 : is_ahead            ? CRAWFORD_AHEAD
                                       : CRAWFORD_PAST;

  for (int side = 0; side < 2; side++) {
    int score = state->scores[side ^ seat] -
                (state->won.winner == (side ^ seat) ? state->won.value : 0);

    stakes.needs[side] = laws->length ? laws->length - score : 0;
    memcpy (stakes.odds.wins[side], odds->wins[side ^ seat], sizeof odds->wins[0]);
  }

  return stakes;
}

static double
measure_life (const Tables *state)
{
  int pips = MIN (mallette_tables_count_pips (state, 0), mallette_tables_count_pips (state, 1));

  return CUBE_LIFE * CLAMP ((pips - TABLES_HOME) / LAST_PIPS, 0, 1);
}

/* The cube at which the game counts. With two points to go on both sides and no Crawford rule, a
 * single point is worth nothing, since whoever loses it doubles the next game. */
static int
find_telling_cube (const Stakes *stakes, int cube)
{
  return settle (stakes, 0, cube) - settle (stakes, 1, cube) < LEAST_SWING ? 2 * cube : cube;
}

/* Values are scaled so that a plain win with the present cube is 1, and a plain loss -1. */
static double
normalise (const Stakes *stakes, int cube, double value)
{
  double win = settle (stakes, 0, find_telling_cube (stakes, cube));
  double loss = settle (stakes, 1, find_telling_cube (stakes, cube));

  return (2 * value - win - loss) / (win - loss);
}

double
backgammon_appraise_stake (const Tables *state,
                           const TablesOdds *odds,
                           int seat,
                           BackgammonStake stake)
{
  Stakes stakes = find_stakes (state, odds, seat);
  int owner = stake.owner < 0 ? -1 : stake.owner != seat;

  return normalise (&stakes, state->cube,
                    appraise_stakes (&stakes, stake.cube, owner, measure_life (state)));
}

static double
appraise (const Tables *state, const TablesOdds *odds, int seat)
{
  return backgammon_appraise_stake (state, odds, seat,
                                    (BackgammonStake){ state->cube, state->cube_owner });
}

double
backgammon_cash (const Tables *state, int cube)
{
  Stakes stakes = find_stakes (state, &(TablesOdds){ 0 }, state->mover);

  return normalise (&stakes, state->cube, settle (&stakes, 0, cube));
}

static void
set_worth (TablesSearch *search, const Tables *state)
{
  Stakes stakes = find_stakes (state, &search->worth, 0);
  int cube = find_telling_cube (&stakes, state->cube);

  for (int seat = 0; seat < 2; seat++) {
    double below = 0;

    for (int i = 0; i < TABLES_N_DEGREES; i++) {
      double value = normalise (&stakes, cube,
                                settle (&stakes, seat, MIN (i + 1, BACKGAMMON_TRIPLE) * cube));

      search->worth.wins[seat][i] = ABS (value) - below;
      below = ABS (value);
    }
  }
}

/* How far apart the two answers to the question of @state are. */
static double
measure_doubt (const Tables *state, const BackgammonCube *cube)
{
  return ABS (state->phase == TABLES_ANSWERING ? cube->taken - cube->cashed
                                               : MIN (cube->taken, cube->cashed) - cube->kept);
}

/* The question comes up at every turn, so only a close one is looked at for long. */
static BackgammonCube
weigh_cube (TablesSearch *search, int last_depth)
{
  static const double margins[CUBE_DEPTH + 1] = { [1] = G_MAXDOUBLE, [2] = 0.2 };
  const Tables *state = search->thought->state;
  TablesOdds odds;
  BackgammonCube cube = backgammon_look_at_cube (search, state, 0, &odds);

  for (int depth = 1; depth <= last_depth && measure_doubt (state, &cube) < margins[depth];
       depth++) {
    BackgammonCube deeper = backgammon_look_at_cube (search, state, depth, &odds);

    if (search->thought->exhausted)
      break;
    cube = deeper;
  }

  return cube;
}

/* The values of rolling and doubling, or of taking and dropping, for the seat that decides. */
static void
judge_cube (TablesSearch *search, int depth, double *values)
{
  const Tables *state = search->thought->state;
  MalletteRandom random = mallette_random_new (mallette_tables_hash (state), 0);
  double error = CUBE_NOISE * search->noise * mallette_random_bell (&random);
  BackgammonCube cube;

  search->noise = 0;
  cube = weigh_cube (search, MIN (depth, CUBE_DEPTH));
  cube.kept += error;
  cube.taken += 2 * error;

  if (state->phase == TABLES_ANSWERING) {
    values[0] = -cube.taken;
    values[1] = -cube.cashed;
  } else {
    /* With no gammon left to play for, a sure win is cashed. */
    values[0] = cube.kept - 1e-4;
    values[1] = MIN (cube.taken, cube.cashed);
  }
}

TablesSearch *
backgammon_start_thinking (MalletteThought *thought, MalletteLevel level)
{
  TablesSearch *search = mallette_tables_start_thinking (thought, level);
  const Tables *state = thought->state;

  if (level == MALLETTE_LEVEL_EXPERT && !state->laws.exact_off) {
    search->critic = mallette_tables_get_critic ("backgammon", &state->laws);
    search->net = &search->critic->sieve;
  }
  search->correct = mallette_tables_correct_bear_off;
  set_worth (search, state);

  return search;
}

static void
judge (MalletteThought *thought, MalletteLevel level, double *values)
{
  g_autofree TablesSearch *search = backgammon_start_thinking (thought, level);
  const Tables *state = thought->state;
  int depth = mallette_tables_get_depth (level);

  if (state->phase == TABLES_PLAYING)
    mallette_tables_judge_steps (search, depth, appraise, values);
  else
    judge_cube (search, depth, values);
}

MalletteUnit
backgammon_judge (MalletteThought *thought, double *values)
{
  return mallette_tables_judge (thought, judge, values);
}

MalletteMove
backgammon_choose (MalletteThought *thought)
{
  return mallette_tables_choose (thought, judge);
}

/* A throw that is half played counts as one that @seat has yet to make, which errs in its favour.
 */
gboolean
backgammon_is_ample (const Tables *self, int seat, int points)
{
  g_autofree TablesSearch *search = mallette_tables_new_search (
    &backgammon_rules, mallette_tables_get_net ("backgammon", &self->laws));
  Tables state = *self;
  TablesOdds odds;
  Stakes stakes;

  if (state.phase == TABLES_PLAYING)
    state.mover = seat;
  state.phase = TABLES_THROWING;
  state.left = state.n_falling = 0;

  search->correct = mallette_tables_correct_bear_off;
  set_worth (search, &state);
  mallette_tables_look_ahead (search, &state, 1, &odds);
  stakes = find_stakes (&state, &odds, seat);

  return normalise (&stakes, state.cube, settle (&stakes, 0, points)) + HAGGLE >=
         appraise (&state, &odds, seat);
}
