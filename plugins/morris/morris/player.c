/* The computer player: an iterative principal variation search over the steps of the game. A
 * removal costs no depth, and the expert knows the ending of three men against three. */

#include "morris.h"
#include "players/mallette-deepening.h"
#include "players/mallette-novice.h"

#define MAN 100
#define FREE_STEP 9
#define MILL_MAN 3
#define OPEN_PAIR 8 /* two men and an empty point in a line */
#define THREAT 14   /* and a man to fill it */
#define FLYING_STEPS 5

/* How often in a hundred the beginner sees that it can close a mill, and looks at the other side.
 */
#define BEGINNER_SEES_MILL 85
#define BEGINNER_CARE 5

#define WIN 30000
#define MAX_PLY 100
#define MAX_DEPTH 60
#define SURE_WIN (WIN - 2 * MAX_PLY)
/* A man ahead is taken to score about three points in four. */
#define CHANCE_SCALE 100.0

typedef struct
{
  int depth;
  int noise; /* in hundredths of a man */
  int mills; /* how many closings it follows beyond its depth */
  gboolean knows_ending;
} Level;

static const Level levels[MALLETTE_N_LEVELS] = {
  [MALLETTE_LEVEL_BEGINNER] = { 1, 40, 0 },
  [MALLETTE_LEVEL_CASUAL] = { 2, 25, 1 },
  [MALLETTE_LEVEL_STRONG] = { 5, 8, 2 },
  [MALLETTE_LEVEL_EXPERT] = { MAX_DEPTH, 0, 2, TRUE },
};

typedef struct
{
  MalletteDeepening root;
  const Level *level;
  guint64 *line; /* the boards by ply; those of the game's past are before it */
  guint64 boards[MORRIS_QUIET_LIMIT + MAX_PLY + 2];
  int history[2][MORRIS_OFF][MORRIS_OFF + 1];
} Search;

typedef struct
{
  int alpha, beta;
} Window;

static int search (Search *self, const MorrisPosition *position, int ply, int depth, Window window);

static inline int
evaluate_side (const MorrisPosition *position, int seat)
{
  guint32 men = position->men[seat], empty = morris_empty (position), gaps = morris_gaps (men);
  guint32 middles = men & MORRIS_MIDDLES;
  int count = morris_count (men) + position->in_hand[seat];
  int value = MAN * count + MILL_MAN * morris_count (men & gaps) +
              OPEN_PAIR * morris_count (gaps & empty);

  if (count == MORRIS_FEWEST_MEN)
    return value + FREE_STEP * FLYING_STEPS;

  MALLETTE_FOR_EACH_BIT (gap, gaps & empty) {
    MALLETTE_FOR_EACH_BIT (from, men & morris_neighbours (1u << gap)) {
      if (morris_closes_mill (men, MORRIS_MOVE (from, gap))) {
        value += THREAT;
        break;
      }
    }
  }

  return value +
         FREE_STEP * (morris_count (morris_onward (men) & empty) +
                      morris_count (morris_backward (men) & empty) +
                      morris_count (middles << 8 & empty) + morris_count (middles >> 8 & empty));
}

/* Gives the value of a position whose result is known, if this is one. */
static gboolean
is_decided (Search *self, const MorrisPosition *position, int ply, int *value)
{
  int n_men = morris_count_men (position, position->mover);

  *value = ply - WIN;
  if (n_men < MORRIS_FEWEST_MEN || morris_is_blocked (position))
    return TRUE;

  if (n_men == MORRIS_FEWEST_MEN && self->level->knows_ending &&
      morris_count (position->men[0] | position->men[1]) == 2 * MORRIS_FEWEST_MEN &&
      morris_flies (position, 0) && morris_flies (position, 1)) {
    int turns = morris_look_up_ending (position);

    *value = turns % 2 ? WIN - ply - turns : ply + turns - WIN;
    if (turns == 0 || position->quiet + turns > MORRIS_QUIET_LIMIT)
      *value = 0;
    return TRUE;
  }

  /* A position that comes back once can be made to come back twice. */
  *value = 0;
  self->line[ply] = morris_board (position);
  for (int back = 4; back <= position->quiet; back += 2) {
    if (self->line[ply - back] == self->line[ply])
      return TRUE;
  }

  return position->quiet >= MORRIS_QUIET_LIMIT || ply >= MAX_PLY;
}

/* The value of @move for the seat that makes it. Plies count turns, not steps. */
static inline int
try_move (Search *self,
          const MorrisPosition *position,
          MalletteMove move,
          int ply,
          int depth,
          Window window)
{
  MorrisPosition next = *position;

  morris_play (&next, move);

  return next.taking
           ? search (self, &next, ply, depth, window)
           : -search (self, &next, ply + 1, depth - 1, (Window){ -window.beta, -window.alpha });
}

/* Beyond the horizon, a seat may only close a mill or leave things as they are. */
static int
settle (Search *self, const MorrisPosition *position, int ply, int depth, Window window)
{
  guint32 men = position->men[position->mover];
  MalletteMove moves[MORRIS_MAX_MOVES];
  int best = -WIN, count;

  if (!position->taking) {
    best = evaluate_side (position, position->mover) - evaluate_side (position, !position->mover);
    if (best >= window.beta || -depth >= self->level->mills)
      return best;
  }

  count = morris_list_moves (position, morris_gaps (men), moves);
  for (int i = 0; i < count && best < window.beta; i++) {
    if (position->taking || morris_closes_mill (men, moves[i])) {
      int value = try_move (self, position, moves[i], ply, depth,
                            (Window){ MAX (window.alpha, best), window.beta });

      best = MAX (best, value);
    }
  }

  return best;
}

static int *
history_of (Search *self, const MorrisPosition *position, MalletteMove move)
{
  return &self->history[position->mover][MORRIS_FROM (move)][MORRIS_TO (move)];
}

/* Puts the moves in the order in which to try them, and returns how many of them are urgent: the
 * best of the last visit, and those that close a mill or stop one. */
static int
sort_moves (Search *self,
            const MorrisPosition *position,
            MalletteMove best,
            MalletteMove *moves,
            int count)
{
  guint32 enemies = position->men[!position->mover], threats = morris_gaps (enemies);
  int merits[MORRIS_MAX_MOVES], n_urgent = 0;

  for (int i = 0; i < count; i++) {
    MalletteMove move = moves[i];
    int urgency = position->taking + 4 * (move == best) + (threats >> MORRIS_TO (move) & 1) +
                  2 * morris_closes_mill (position->men[position->mover], move);
    int merit = 2 * MALLETTE_MAX_HISTORY * urgency + *history_of (self, position, move), place = i;

    for (; place > 0 && merits[place - 1] < merit; place--) {
      merits[place] = merits[place - 1];
      moves[place] = moves[place - 1];
    }
    merits[place] = merit;
    moves[place] = move;
    n_urgent += urgency > 0;
  }

  return n_urgent;
}

/* The later a quiet move is tried, the less deep it is looked at first. */
static int
search_moves (Search *self,
              const MorrisPosition *position,
              int ply,
              MalletteEntry *found,
              Window window)
{
  MalletteMove moves[MORRIS_MAX_MOVES];
  int count = morris_list_moves (position, MORRIS_ALL_POINTS, moves);
  int n_urgent = sort_moves (self, position, found->best, moves, count);
  int depth = found->depth + (count == 1 && !position->taking), best = -WIN;

  for (int i = 0; i < count && best < window.beta && !self->root.stopped; i++) {
    int alpha = MAX (window.alpha, best);
    int reduction = depth >= 3 && i >= MAX (n_urgent, 2) ? 1 + (depth >= 5 && i >= 6) : 0;
    int value = i == 0 ? WIN
                       : try_move (self, position, moves[i], ply, depth - reduction,
                                   (Window){ alpha, alpha + 1 });

    if (i == 0 || (value > alpha && (reduction || value < window.beta)))
      value = try_move (self, position, moves[i], ply, depth, (Window){ alpha, window.beta });

    best = MAX (best, value);
    found->best = value > alpha ? moves[i] : found->best;
    mallette_deepening_reward (history_of (self, position, moves[i]), depth, value >= window.beta);
  }

  return best;
}

static int
search (Search *self, const MorrisPosition *position, int ply, int depth, Window window)
{
  guint64 rest = position->in_hand[0] | position->in_hand[1] << 4 | position->mover << 8 |
                 position->taking << 9;
  MalletteEntry *entry,
    found = { morris_board (position) | rest << 2 * MORRIS_N_POINTS, .depth = depth };
  int value;

  mallette_deepening_count (&self->root);
  if (!position->taking && is_decided (self, position, ply, &value))
    return value;
  if (depth <= 0)
    return settle (self, position, ply, depth, window);

  entry = &self->root.table[mallette_mix (found.key) >> (64 - self->root.table_bits)];
  if (entry->key == found.key) {
    int known = mallette_deepening_shift (&self->root, entry->value, -ply);
    int floor = entry->is_floor ? known : ply - WIN,
        ceiling = entry->is_ceiling ? known : WIN - ply;

    if (entry->depth >= depth && (floor >= window.beta || ceiling <= window.alpha))
      return floor >= window.beta ? floor : ceiling;
    found.best = entry->best;
  }

  found.value = search_moves (self, position, ply, &found, window);
  mallette_deepening_store (&self->root, entry, &found, ply, window.alpha, window.beta);

  return found.value;
}

static int
try_first_move (MalletteDeepening *root, MalletteMove move, int depth, int alpha, int beta)
{
  return try_move ((Search *) root, root->thought->state, move, 0, depth, (Window){ alpha, beta });
}

static Search *
search_new (MalletteThought *thought, const Level *level)
{
  const Morris *game = thought->state;
  Search *self = g_new0 (Search, 1);
  int bits = mallette_deepening_fit_table (thought);

  if (level->depth < MAX_DEPTH)
    bits = MIN (bits, MALLETTE_SMALL_TABLE_BITS);
  self->root = (MalletteDeepening){ thought, try_first_move,        NULL,          WIN, SURE_WIN,
                                    bits,    MALLETTE_ROOT_ROTATED, .scouts = TRUE };
  self->level = level;
  self->line = self->boards + MORRIS_QUIET_LIMIT;
  memcpy (self->line - game->position.quiet, game->history,
          (game->position.quiet + 1) * sizeof *game->history);

  return self;
}

/* The beginner likes its men free and in pairs. */
static int
rate_as_novice (const MalletteThought *thought,
                MalletteMove move,
                gconstpointer after,
                gconstpointer sees_mill)
{
  const MorrisPosition *next = after;

  if (next->taking)
    return evaluate_side (thought->state, thought->seat) / 2 +
           (*(const gboolean *) sees_mill ? 2 * MAN : -MAN);

  return evaluate_side (next, thought->seat) / 2;
}

static MalletteMove
choose_by_search (MalletteThought *thought)
{
  const MorrisPosition *position = thought->state;
  const Level *level = &levels[thought->level];
  /* Even the expert varies its first two men. */
  int noise = MAX (level->noise, position->in_hand[thought->seat] > MORRIS_N_MEN - 2 ? 3 : 0);
  g_autofree Search *self = search_new (thought, level);

  return mallette_deepening_choose (&self->root, (MalletteSearchLimits){ level->depth, noise });
}

MalletteMove
morris_choose (MalletteThought *thought)
{
  gboolean sees_mill;

  if (thought->level != MALLETTE_LEVEL_BEGINNER || mallette_novice_notices (thought, BEGINNER_CARE))
    return choose_by_search (thought);

  sees_mill = mallette_novice_notices (thought, BEGINNER_SEES_MILL);

  return mallette_novice_choose (thought, rate_as_novice, &sees_mill);
}

MalletteUnit
morris_judge (MalletteThought *thought, double *chances)
{
  g_autofree Search *self = search_new (thought, &levels[MALLETTE_LEVEL_EXPERT]);

  return mallette_deepening_judge (&self->root, MAX_DEPTH, CHANCE_SCALE, chances);
}
