#include "player.h"

#include <math.h>
#include <stdlib.h>

#include "players/mallette-values.h"

#define PLAYS_PER_MOVE 8
#define DEEPEST 3
#define N_THROWS 21 /* so a throw more costs about that many times as much */
/* No depth is begun that should cost more than this, since a turn has several steps. */
#define MOST_NODES 1000000
#define MOST_NODES_IN_A_ROW 300000 /* Puff's, which has up to eight */
#define FIRST_DEPTH_NODES 1000     /* roughly, for one play */
#define HAIR 1e-7                  /* parts moves of equal value */

/* A weak level judges as the net does, and then errs a little on every play. */
static const struct
{
  double noise;
  int depth;
} levels[MALLETTE_N_LEVELS] = {
  [MALLETTE_LEVEL_BEGINNER] = { 0.5, 0 },
  [MALLETTE_LEVEL_CASUAL] = { 0.1, 0 },
  [MALLETTE_LEVEL_STRONG] = { 0.03, 0 },
  [MALLETTE_LEVEL_EXPERT] = { 0, DEEPEST },
};

/* Where a child, who hits whenever it can, plays better than at backgammon, the errors are smaller:
 * those of the beginner, who is a match for it, and of the next two levels. */
static const struct
{
  const char *id;
  double noise[3];
} smaller_errors[] = {
  { "puff", { 0.42, 0.1, 0.03 } },          { "puff-long", { 0.14, 0.06, 0.025 } },
  { "puff-russian", { 0.42, 0.1, 0.03 } },  { "tric-trac", { 0.32, 0.1, 0.03 } },
  { "zick-zack", { 0.064, 0.035, 0.018 } },
};

/* The plays that go on to each depth: so many, this near the best by a small net, or by a critic.
 */
static const struct
{
  int count;
  double margins[2];
} sieves[DEEPEST + 1] = {
  [1] = { 12, { 0.25, 0.16 } },
  [2] = { 6, { 0.08, 0.06 } },
  [3] = { 3, { 0.025, 0.012 } },
};

typedef struct
{
  TablesPlay play;
  guint64 key;
  guint64 firsts; /* the moves that lead to it, a bit each */
  int depth;
  guint64 nodes; /* that its last depth took */
} Candidate;

TablesSearch *
mallette_tables_start_thinking (MalletteThought *thought, MalletteLevel level)
{
  const Tables *state = thought->state;
  TablesSearch *search = mallette_tables_new_search (
    thought->rules, mallette_tables_get_net (thought->game->id, &state->laws));

  search->thought = thought;
  search->noise = levels[level].noise;
  for (guint i = 0; search->noise > 0 && i < G_N_ELEMENTS (smaller_errors); i++) {
    if (g_str_equal (thought->game->id, smaller_errors[i].id))
      search->noise = smaller_errors[i].noise[level - MALLETTE_LEVEL_BEGINNER];
  }
  search->mood = state->n_throws;

  return search;
}

int
mallette_tables_get_depth (MalletteLevel level)
{
  return levels[level].depth;
}

TablesOdds
mallette_tables_deepen (TablesSearch *search, const Tables *state, int depth)
{
  TablesOdds odds, deeper;

  mallette_tables_look_ahead (search, state, 0, &odds);
  for (int i = 1; i <= depth && !search->thought->exhausted; i++) {
    if (N_THROWS * search->thought->nodes > MOST_NODES)
      break;
    mallette_tables_look_ahead (search, state, i, &deeper);
    if (!search->thought->exhausted)
      odds = deeper;
  }

  return odds;
}

static void
add_candidate (GArray *candidates, const TablesPlay *play, int first)
{
  Candidate candidate = { *play, mallette_tables_hash (&play->state), (guint64) 1 << first };

  for (guint i = 0; i < candidates->len; i++) {
    if (g_array_index (candidates, Candidate, i).key == candidate.key) {
      g_array_index (candidates, Candidate, i).firsts |= candidate.firsts;
      return;
    }
  }

  g_array_append_val (candidates, candidate);
}

static int
compare_candidates (const void *a, const void *b)
{
  const Candidate *one = a, *other = b;

  if (one->depth != other->depth)
    return other->depth - one->depth;
  if (one->play.value != other->play.value)
    return one->play.value < other->play.value ? 1 : -1;

  return (one->key > other->key) - (one->key < other->key);
}

/* How many of the best plays deserve @depth, and can be afforded. */
static int
count_contenders (const TablesSearch *search,
                  const Candidate *candidates,
                  int n_candidates,
                  int depth)
{
  const Tables *start = search->thought->state;
  double margin = sieves[depth].margins[search->critic != NULL];
  guint64 most = tables_is_row (start) ? MOST_NODES_IN_A_ROW : MOST_NODES, cost = 0;
  int count = 0;

  for (; count < MIN (n_candidates, sieves[depth].count); count++) {
    const Candidate *next = &candidates[count];

    cost += depth == 1 ? FIRST_DEPTH_NODES : N_THROWS * next->nodes;
    if (next->depth < depth - 1 || cost > most ||
        next->play.value <= candidates[0].play.value - margin)
      break;
  }

  return count;
}

/* Looks @depth throws ahead after the best plays: all of them, or none if time runs out. */
static void
sift (TablesSearch *search, Candidate *candidates, int count, int depth)
{
  const MalletteThought *thought = search->thought;
  const Tables *start = thought->state;
  TablesOdds odds[PLAYS_PER_MOVE * 2];

  for (int i = 0; i < count; i++) {
    const TablesPlay *play = &candidates[i].play;
    guint64 spent = thought->nodes;

    odds[i] = play->odds;
    if (play->state.n_games == start->n_games && play->state.phase != TABLES_OVER)
      mallette_tables_look_ahead (search, &play->state, depth, &odds[i]);
    candidates[i].nodes = thought->nodes - spent;
  }

  for (int i = 0; i < count && !thought->exhausted; i++) {
    /* A net errs one way after an odd number of throws, and the other way after an even one. */
    for (int k = 0; k < TABLES_N_OUTPUTS && search->critic && depth == DEEPEST; k++)
      odds[i].wins[k % 2][k / 2] =
        (odds[i].wins[k % 2][k / 2] + candidates[i].play.odds.wins[k % 2][k / 2]) / 2;
    candidates[i].play.odds = odds[i];
    candidates[i].play.value = mallette_tables_weigh (search, &odds[i], start->mover);
    candidates[i].depth = depth;
  }
}

/* Sorts the plays, looking further and further ahead at fewer and fewer of them. The last depth is
 * put off if some moves leave all of its plays open: they are returned, a bit each. */
static guint64
rank_plays (TablesSearch *search, Candidate *candidates, int n_candidates, int last_depth)
{
  qsort (candidates, n_candidates, sizeof *candidates, compare_candidates);

  for (int depth = 1; depth <= last_depth && !search->thought->exhausted; depth++) {
    int count = count_contenders (search, candidates, n_candidates, depth);
    guint64 shared = G_MAXUINT64;

    if (count < 2)
      break;

    for (int i = 0; i < count; i++)
      shared &= candidates[i].firsts;
    if (shared && depth == DEEPEST)
      return shared;

    sift (search, candidates, count, depth);
    qsort (candidates, n_candidates, sizeof *candidates, compare_candidates);
  }

  return 0;
}

double
mallette_tables_break_tie (const Tables *state, int seat)
{
  double value = 6 * state->men[seat][TABLES_OFF];

  MALLETTE_FOR_EACH_BIT (place, state->held[seat])
    value -= MAX (place - TABLES_HOME, 0) * state->men[seat][place];

  return 1e-5 * value;
}

void
mallette_tables_judge_steps (TablesSearch *search,
                             int depth,
                             TablesAppraiseFunc appraise,
                             double *values)
{
  g_autoptr (GArray) candidates = g_array_new (FALSE, FALSE, sizeof (Candidate));
  const MalletteThought *thought = search->thought;
  const Tables *start = thought->state;
  double ceiling = INFINITY;
  Candidate *list;
  guint64 patient;

  for (int i = 0; i < thought->n_moves; i++) {
    TablesPlay plays[PLAYS_PER_MOVE];
    int n_plays = mallette_tables_find_plays (search, start, thought->moves[i], plays,
                                              PLAYS_PER_MOVE);

    for (int j = 0; j < n_plays; j++)
      add_candidate (candidates, &plays[j], i);
    values[i] = -INFINITY;
  }

  list = (Candidate *) candidates->data;
  patient = rank_plays (search, list, candidates->len, depth);

  for (guint i = 0; i < candidates->len; i++) {
    const TablesPlay *play = &list[i].play;
    double value = appraise && search->noise == 0
                     ? appraise (&play->state, &play->odds, start->mover)
                     : play->value;

    /* A play that was sifted out stays below the best of those that were looked at further. */
    value += mallette_tables_break_tie (&play->state, start->mover);
    if (list[i].depth == list[0].depth)
      ceiling = i == 0 ? value : MAX (ceiling, value);
    else
      value = MIN (value, ceiling - 0.001);

    MALLETTE_FOR_EACH_BIT (first, list[i].firsts)
      values[first] = MAX (values[first], value + HAIR * (patient >> first & 1));
  }
}

MalletteMove
mallette_tables_choose (MalletteThought *thought, TablesJudgeFunc judge)
{
  double values[TABLES_MAX_STEPS] = { 0 };

  judge (thought, thought->level, values);

  return thought->moves[mallette_values_find_best (values, thought->n_moves)];
}

MalletteUnit
mallette_tables_judge (MalletteThought *thought, TablesJudgeFunc judge, double *values)
{
  judge (thought, MALLETTE_LEVEL_EXPERT, values);

  return MALLETTE_UNIT_EQUITY;
}

static void
judge_race (MalletteThought *thought, MalletteLevel level, double *values)
{
  g_autofree TablesSearch *search = mallette_tables_start_thinking (thought, level);

  search->worth = (TablesOdds){ { { 1 }, { 1 } } };
  mallette_tables_judge_steps (search, levels[level].depth, NULL, values);
}

MalletteUnit
mallette_tables_judge_race (MalletteThought *thought, double *values)
{
  judge_race (thought, MALLETTE_LEVEL_EXPERT, values);
  for (int i = 0; i < thought->n_moves; i++)
    values[i] = (1 + values[i]) / 2;

  return MALLETTE_UNIT_CHANCE;
}

MalletteMove
mallette_tables_choose_race (MalletteThought *thought)
{
  return mallette_tables_choose (thought, judge_race);
}
