/* Whole plays and cube decisions, with their equities and odds. */

#include <stdlib.h>

#include "backgammon.h"
#include "player.h"

#define N_THROWS 21
#define ROOM (MALLETTE_MAX_CANDIDATES + 8)
#define FIRST_DEPTH_NODES 600 /* roughly, for one play */
/* Not doubling is a decision only when doubling is this near, as GNU Backgammon counts. */
#define CLOSE_CUBE 0.16

/* The plays that go on to each depth besides those that are wanted: so many, this near the best
 * by a small net, or by a critic. */
static const struct
{
  int count;
  double margins[2];
} sieves[BACKGAMMON_DEEPEST + 1] = {
  [1] = { 12, { 0.25, 0.12 } },
  [2] = { 5, { 0.08, 0.03 } },
  [3] = { 3, { 0.03, 0.015 } },
};

typedef struct
{
  Tables state;
  guint64 key;
  TablesOdds odds;
  double value;
  gboolean is_played;
  guint64 nodes; /* that its last depth took */
} Play;

static gboolean
is_same_throw (const Tables *state, const Tables *start)
{
  return state->phase == TABLES_PLAYING && state->n_throws == start->n_throws;
}

static void
write_odds (char *text, const TablesOdds *odds, int seat)
{
  const float *own = odds->wins[seat], *other = odds->wins[!seat];

  /* Translators: percentages of games won, won by a gammon or more, and lost by one. */
  g_snprintf (text, MALLETTE_REMARK_SIZE, _ ("Gain %.1f %% · gammons +%.1f −%.1f"), 100 * own[0],
              100 * own[1], 100 * other[1]);
}

static void
assess (TablesSearch *search, Play *play, int depth)
{
  const Tables *start = search->thought->state;
  guint64 spent = search->thought->nodes;

  play->value = backgammon_look_at_play (search, &play->state, start->mover, depth, &play->odds) +
                mallette_tables_break_tie (&play->state, start->mover);
  play->nodes = search->thought->nodes - spent;
}

static int
compare_plays (const void *a, const void *b)
{
  const Play *one = a, *other = b;

  if (one->value != other->value)
    return one->value < other->value ? 1 : -1;

  return (one->key > other->key) - (one->key < other->key);
}

static int
add_play (Play *plays, int n_plays, const Tables *state, gboolean is_played)
{
  guint64 key = mallette_tables_hash (state);

  for (int i = 0; i < n_plays; i++) {
    if (plays[i].key == key)
      return n_plays;
  }
  plays[n_plays] = (Play){ *state, key, .is_played = is_played };

  return n_plays + 1;
}

/* The best plays at a glance, and the one that was played if it is whole. */
static int
list_plays (TablesSearch *search, const MalletteCandidate *played, Play *plays)
{
  const Tables *start = search->thought->state;
  g_autofree TablesPlay *found = g_new (TablesPlay, ROOM);
  int n_found = mallette_tables_find_plays (search, start, 0, found, ROOM - 1), n_plays = 0;
  Tables end = *start;

  for (int i = 0; i < played->n_turn; i++)
    search->rules->apply (&end, played->moves[i]);
  if (!is_same_throw (&end, start) &&
      TABLES_KIND (played->moves[played->n_turn - 1]) != TABLES_CONCEDE)
    n_plays = add_play (plays, n_plays, &end, TRUE);

  for (int i = 0; i < n_found; i++)
    n_plays = add_play (plays, n_plays, &found[i].state, FALSE);
  for (int i = 0; i < n_plays; i++)
    assess (search, &plays[i], 0);
  qsort (plays, n_plays, sizeof *plays, compare_plays);

  return n_plays;
}

/* Keeps only the plays that deserve @depth, and looks that far after each. Returns FALSE, having
 * changed nothing, if the budget does not allow it. */
static gboolean
sift (TablesSearch *search, Play *plays, int *n_plays, int n_wanted, int depth)
{
  const MalletteThought *thought = search->thought;
  g_autofree Play *kept = g_new (Play, ROOM);
  double margin = sieves[depth].margins[search->critic != NULL];
  guint64 cost = thought->nodes;
  int n_kept = 0;

  for (int i = 0; i < *n_plays; i++) {
    if (i < n_wanted || plays[i].is_played ||
        (i < sieves[depth].count && plays[i].value > plays[0].value - margin)) {
      kept[n_kept++] = plays[i];
      cost += depth == 1 ? FIRST_DEPTH_NODES : N_THROWS * plays[i].nodes;
    }
  }
  if (thought->max_nodes && cost > thought->max_nodes)
    return FALSE;

  for (int i = 0; i < n_kept; i++)
    assess (search, &kept[i], depth);
  if (thought->exhausted)
    return FALSE;

  qsort (kept, n_kept, sizeof *kept, compare_plays);
  memcpy (plays, kept, n_kept * sizeof *kept);
  *n_plays = n_kept;

  return TRUE;
}

static int
count_shared_steps (const MalletteCandidate *one, const MalletteCandidate *other)
{
  int count = 0;

  while (count < MIN (one->n_turn, other->n_turn) && one->moves[count] == other->moves[count])
    count++;

  return count;
}

/* Finds the steps that lead from @state to @play. Of several orders @best gets the one that stays
 * longest with @guide, and then the one that moves the furthest men first. */
static void
spell (const Tables *state,
       const Play *play,
       const MalletteCandidate *guide,
       MalletteCandidate *way,
       MalletteCandidate *best)
{
  MalletteMove moves[TABLES_MAX_STEPS];
  int n_moves = backgammon_rules.list_moves (state, moves);

  way->n_turn++;
  for (int place = TABLES_BAR; place >= TABLES_OFF; place--) {
    for (int i = 0; i < n_moves; i++) {
      Tables next = *state;

      if (TABLES_FROM (moves[i]) != place)
        continue;

      way->moves[way->n_turn - 1] = moves[i];
      backgammon_rules.apply (&next, moves[i]);
      if (is_same_throw (&next, state))
        spell (&next, play, guide, way, best);
      else if (mallette_tables_hash (&next) == play->key &&
               (!best->n_turn ||
                count_shared_steps (way, guide) > count_shared_steps (best, guide)))
        *best = *way;
    }
  }
  way->n_turn--;
}

static void
analyse_plays (TablesSearch *search, MalletteAnalysis *analysis)
{
  const Tables *start = search->thought->state;
  g_autofree Play *plays = g_new (Play, ROOM);
  int n_plays = list_plays (search, &analysis->played, plays);

  analysis->is_routine = n_plays == 1;
  while (analysis->depth < BACKGAMMON_DEEPEST &&
         sift (search, plays, &n_plays, analysis->n_wanted, analysis->depth + 1)) {
    analysis->depth++;
    /* A review has nothing more to learn from a play without a rival. */
    if (n_plays == 1 && analysis->played.n_turn)
      break;
  }
  analysis->is_final = analysis->depth == BACKGAMMON_DEEPEST;

  for (int i = 0; i < n_plays; i++) {
    MalletteCandidate way = { 0 }, best = { 0 };

    if (plays[i].is_played)
      analysis->played.value = plays[i].value;
    if (i >= analysis->n_wanted)
      continue;

    spell (start, &plays[i], &analysis->played, &way, &best);
    best.n_moves = best.n_turn;
    best.value = plays[i].value;
    write_odds (best.remark, &plays[i].odds, start->mover);
    analysis->candidates[analysis->n_candidates++] = best;
  }
}

static const char *
name_proper_action (const BackgammonCube *cube)
{
  if (cube->taken > cube->cashed)
    return cube->kept > cube->cashed ? _ ("Trop bon pour doubler, refus") : _ ("Double, refus");

  return cube->taken > cube->kept ? _ ("Double, prise") : _ ("Pas de double, prise");
}

static const char *
name_fault (MalletteMove move, const BackgammonCube *cube)
{
  switch (move) {
  case TABLES_ROLL:
    return _ ("Double manqué");
  case TABLES_DOUBLE:
    return cube->taken > cube->cashed ? _ ("Trop bon pour doubler") : _ ("Double prématuré");
  case TABLES_TAKE:
    return _ ("Prise à tort");
  default:
    return _ ("Refus à tort");
  }
}

static BackgammonCube
deepen_cube (TablesSearch *search, MalletteAnalysis *analysis, TablesOdds *odds)
{
  const MalletteThought *thought = search->thought;
  BackgammonCube cube = backgammon_look_at_cube (search, thought->state, 0, odds);

  while (analysis->depth < BACKGAMMON_DEEPEST &&
         (!thought->max_nodes || N_THROWS * thought->nodes < thought->max_nodes)) {
    TablesOdds deeper_odds;
    BackgammonCube deeper = backgammon_look_at_cube (search, thought->state, analysis->depth + 1,
                                                     &deeper_odds);

    if (thought->exhausted)
      break;
    cube = deeper;
    *odds = deeper_odds;
    analysis->depth++;
  }
  analysis->is_final = analysis->depth == BACKGAMMON_DEEPEST;

  return cube;
}

static void
analyse_cube (TablesSearch *search, MalletteAnalysis *analysis)
{
  const Tables *state = search->thought->state;
  TablesOdds odds;
  BackgammonCube cube = deepen_cube (search, analysis, &odds);
  MalletteCandidate both[2] = {
    { { TABLES_ROLL }, 1, 1, cube.kept },
    { { TABLES_DOUBLE, cube.taken > cube.cashed ? TABLES_DROP : TABLES_TAKE },
      1,
      2,
      MIN (cube.taken, cube.cashed) },
  };
  char figures[MALLETTE_REMARK_SIZE];
  int best;

  if (state->phase == TABLES_ANSWERING) {
    both[0] = (MalletteCandidate){ { TABLES_TAKE }, 1, 1, -cube.taken };
    both[1] = (MalletteCandidate){ { TABLES_DROP }, 1, 1, -cube.cashed };
  } else {
    /* Translators: the equities of a double that is taken, and of one that is passed. */
    g_snprintf (both[1].remark, MALLETTE_REMARK_SIZE, _ ("Pris %+.3f · refusé %+.3f"), cube.taken,
                cube.cashed);
    analysis->is_routine = cube.kept - both[1].value > CLOSE_CUBE &&
                           analysis->played.moves[0] != TABLES_DOUBLE;
  }

  write_odds (figures, &odds, search->thought->seat);
  if (g_snprintf (analysis->remark, MALLETTE_REMARK_SIZE, "%s\n%s", name_proper_action (&cube),
                  figures) >= MALLETTE_REMARK_SIZE)
    analysis->remark[0] = '\0';

  best = both[1].value >= both[0].value;
  for (int i = 0; i < 2; i++) {
    if (i < analysis->n_wanted)
      analysis->candidates[analysis->n_candidates++] = both[i ^ best];
    if (!analysis->played.n_turn || analysis->played.moves[0] != both[i].moves[0])
      continue;

    analysis->played.value = both[i].value;
    if (i != best)
      g_strlcpy (analysis->played.remark, name_fault (both[i].moves[0], &cube),
                 MALLETTE_REMARK_SIZE);
  }
}

void
backgammon_analyse (MalletteThought *thought, MalletteAnalysis *analysis)
{
  g_autofree TablesSearch *search = backgammon_start_thinking (thought, MALLETTE_LEVEL_EXPERT);

  analysis->unit = MALLETTE_UNIT_EQUITY;
  if (((const Tables *) thought->state)->phase == TABLES_PLAYING)
    analyse_plays (search, analysis);
  else
    analyse_cube (search, analysis);
}
