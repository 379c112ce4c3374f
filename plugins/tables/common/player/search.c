#include "search.h"

/* When one play is wanted, the critic sees so many, this near the best. */
#define N_FINALISTS 4
#define FINAL_MARGIN 0.05
#define CRITIC_NODES 6 /* what its word costs */

typedef struct
{
  TablesSearch *search;
  const Tables *start;
  TablesAnchor anchor;
  gboolean anchored;
  int n_seen;
  TablesPlay *plays;
  int n_plays, room;
} Walk;

TablesSearch *
mallette_tables_new_search (const MalletteRules *rules, const TablesNet *net)
{
  TablesSearch *self = g_new0 (TablesSearch, 1);

  self->rules = rules;
  self->net = net;
  for (int i = 0; i < TABLES_N_DEGREES; i++)
    self->worth.wins[0][i] = self->worth.wins[1][i] = 1;

  return self;
}

guint64
mallette_tables_hash (const Tables *state)
{
  guint64 words[sizeof state->men / sizeof (guint64)], key = 0;

  memcpy (words, state->men, sizeof words);
#pragma GCC unroll 7
  for (guint i = 0; i < G_N_ELEMENTS (words); i++)
    key += mallette_mix (words[i] + i * 0x9e3779b97f4a7c15);

  return key;
}

double
mallette_tables_weigh (const TablesSearch *self, const TablesOdds *odds, int seat)
{
  float value = 0;

  for (int i = 0; i < TABLES_N_DEGREES; i++)
    value += self->worth.wins[seat][i] * odds->wins[seat][i] -
             self->worth.wins[!seat][i] * odds->wins[!seat][i];

  return value;
}

/* Steps in another order lead to the same place. Forgetting one only costs time. */
static gboolean
is_new (Walk *walk, guint64 key)
{
  guint64 *slot = &walk->search->seen[key % TABLES_N_SEEN];

  if (*slot == key + walk->search->salt)
    return FALSE;

  *slot = key + walk->search->salt;
  walk->n_seen++;

  return TRUE;
}

static void
assess (const TablesSearch *self, const TablesAnchor *anchor, const Tables *state, TablesOdds *odds)
{
  mallette_tables_evaluate (self->net, anchor, state, odds);
  if (self->correct)
    self->correct (state, odds);
}

static void
criticise (const TablesSearch *self, const Tables *state, TablesOdds *odds)
{
  mallette_tables_criticise (self->critic, state, odds);
  if (self->correct)
    self->correct (state, odds);
  if (self->thought)
    mallette_thought_spend (self->thought, CRITIC_NODES);
}

static void
rank_play (Walk *walk, const Tables *state, const TablesOdds *odds)
{
  const TablesSearch *search = walk->search;
  double value = mallette_tables_weigh (search, odds, walk->start->mover);
  int rank = walk->n_plays;

  if (search->noise > 0) {
    MalletteRandom random = mallette_random_new (mallette_tables_hash (state), search->mood);

    value += search->noise * mallette_random_bell (&random);
  }

  for (; rank > 0 && value > walk->plays[rank - 1].value; rank--) {
    if (rank < walk->room)
      walk->plays[rank] = walk->plays[rank - 1];
  }
  if (rank < walk->room)
    walk->plays[rank] = (TablesPlay){ *state, *odds, value };
  walk->n_plays = MIN (walk->n_plays + 1, walk->room);
}

static void
keep_play (Walk *walk, const Tables *state)
{
  TablesSearch *search = walk->search;
  TablesOdds odds = { 0 };

  if (state->n_games != walk->start->n_games) {
    for (int i = 0; i < state->won.degree; i++)
      odds.wins[state->won.winner][i] = 1;
  } else {
    if (!walk->anchored)
      mallette_tables_anchor (search->net, state, &walk->anchor);
    walk->anchored = TRUE;
    assess (search, &walk->anchor, state, &odds);
  }

  rank_play (walk, state, &odds);
}

/* Ranks again, by the critic's odds, the plays that the sieve has kept: into @plays, which may be
 * where they are. */
static void
review_plays (Walk *walk, TablesPlay *plays, int room)
{
  const TablesPlay *kept = walk->plays;
  int n_kept = walk->n_plays;

  while (room == 1 && n_kept > 1 && kept[n_kept - 1].value < kept[0].value - FINAL_MARGIN)
    n_kept--;

  walk->plays = plays;
  walk->room = room;
  walk->n_plays = 0;
  for (int i = 0; i < n_kept; i++) {
    TablesPlay play = kept[i];

    if (play.state.n_games == walk->start->n_games)
      criticise (walk->search, &play.state, &play.odds);
    rank_play (walk, &play.state, &play.odds);
  }
}

static gboolean
is_same_throw (const Tables *state, const Tables *start)
{
  return state->phase == TABLES_PLAYING && state->n_throws == start->n_throws;
}

static void
try_moves (Walk *walk, const Tables *state, MalletteMove only)
{
  const MalletteRules *rules = walk->search->rules;
  MalletteMove moves[TABLES_MAX_STEPS];
  int n_moves = 1;

  moves[0] = only;
  if (!only)
    n_moves = rules->list_moves (state, moves);

  for (int i = 0; i < n_moves; i++) {
    Tables next = *state;
    gboolean goes_on;
    guint64 key;

    rules->apply (&next, moves[i]);
    key = mallette_tables_hash (&next);
    goes_on = is_same_throw (&next, walk->start) &&
              tables_is_on_lower_faces (&next) == tables_is_on_lower_faces (walk->start);

    if (!is_new (walk, key + (goes_on ? next.left : 0)))
      continue;
    if (goes_on)
      try_moves (walk, &next, 0);
    else
      keep_play (walk, &next);
  }
}

int
mallette_tables_find_plays (TablesSearch *self,
                            const Tables *state,
                            MalletteMove first,
                            TablesPlay *plays,
                            int room)
{
  Walk walk = { self, state, .plays = plays, .room = room };
  TablesPlay finalists[N_FINALISTS];

  if (self->critic && room < N_FINALISTS) {
    walk.plays = finalists;
    walk.room = N_FINALISTS;
  }

  self->salt += TABLES_N_SEEN;
  try_moves (&walk, state, first);
  if (self->thought)
    mallette_thought_spend (self->thought, walk.n_seen);
  if (self->critic)
    review_plays (&walk, plays, room);

  /* A row of eight numbers has too many plays, so only the best halves are carried on. */
  for (int i = 0; i < walk.n_plays; i++) {
    if (is_same_throw (&plays[i].state, state)) {
      Tables half = plays[i].state;

      mallette_tables_find_plays (self, &half, 0, &plays[i], 1);
    }
  }

  return walk.n_plays;
}

static void
play_and_look (TablesSearch *self, const Tables *state, int depth, TablesOdds *odds)
{
  TablesPlay play = { 0 };

  mallette_tables_find_plays (self, state, 0, &play, 1);
  *odds = play.odds;
  if (depth > 1 && play.state.n_games == state->n_games && play.state.phase != TABLES_OVER)
    mallette_tables_look_ahead (self, &play.state, depth - 1, odds);
}

void
mallette_tables_look_ahead (TablesSearch *self, const Tables *state, int depth, TablesOdds *odds)
{
  TablesAnchor anchor;

  /* The numbers may be known already: a copied throw, or one that a game's end cut in two. */
  if (state->phase == TABLES_PLAYING) {
    play_and_look (self, state, depth, odds);
    return;
  }

  if (depth == 0 && self->critic) {
    criticise (self, state, odds);
    return;
  }

  if (depth == 0) {
    mallette_tables_anchor (self->net, state, &anchor);
    assess (self, &anchor, state, odds);
    return;
  }

  *odds = (TablesOdds){ 0 };
  for (int high = 1; high <= 6; high++) {
    for (int low = 1; low <= high && !(self->thought && self->thought->exhausted); low++) {
      Tables thrown = *state;
      TablesOdds after;

      mallette_tables_give_numbers (&thrown, high, low);
      play_and_look (self, &thrown, depth, &after);
      for (int i = 0; i < TABLES_N_OUTPUTS; i++)
        odds->wins[i % 2][i / 2] += after.wins[i % 2][i / 2] * (high == low ? 1 : 2) / 36;
    }
  }
}
