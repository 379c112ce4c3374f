/* The generic search plays the lower levels, and the expert once it is ahead. Until then the expert
 * lays snares, as far as it can prove them safe. */

#include <gio/gio.h>

#include "players/mallette-search.h"
#include "siege.h"
#include "snares.h"

#define WEIGHTS_PATH "/io/github/mallette/Mallette/walls/snares.weights"
#define VARIETY 6 /* the most that is added at random to a snare's worth */

#define MAN 100
#define LONELY 8
#define NEARLY_WALLED 14
#define ROOM 3
#define TERRITORY 4

static int
evaluate_side (const DraughtsTable *self, int seat)
{
  guint64 men = self->position.pieces[seat], enemies = self->position.pieces[!seat];
  guint64 empty = draughts_empty (&self->board, &self->position);
  guint64 lonely = walls_find_lonely (men), room = draughts_around (men) & empty;
  int value = MAN * draughts_count (men) + ROOM * draughts_count (room) +
              TERRITORY * draughts_count (empty & ~draughts_around (enemies));

  MALLETTE_FOR_EACH_BIT (square, lonely)
    value -= LONELY + NEARLY_WALLED *
                        (draughts_count (draughts_around (DRAUGHTS_BIT (square)) & empty) <= 1);

  return value;
}

int
walls_evaluate (gconstpointer state, int seat)
{
  return evaluate_side (state, seat) - evaluate_side (state, !seat);
}

typedef struct
{
  MalletteMove move;
  guint64 men; /* after it */
  int worth;
} Snare;

static int
compare_snares (const void *a, const void *b)
{
  return ((const Snare *) b)->worth - ((const Snare *) a)->worth;
}

/* The best first. */
static void
list_snares (MalletteThought *thought, guint64 men, guint64 enemies, Snare *snares)
{
  g_autoptr (GBytes)
    bytes = g_resources_lookup_data (WEIGHTS_PATH, G_RESOURCE_LOOKUP_FLAGS_NONE, NULL);
  const gint8 *weights = g_bytes_get_data (bytes, NULL);

  for (int i = 0; i < thought->n_moves; i++) {
    MalletteMove move = thought->moves[i];
    guint64 after = men ^ DRAUGHTS_BIT (DRAUGHTS_FROM (move)) ^ DRAUGHTS_BIT (DRAUGHTS_TO (move));
    int patterns[WALLS_N_SHOWN], worth = mallette_random_below (&thought->random, VARIETY);

    walls_list_patterns (after, enemies, patterns);
    for (int j = 0; j < WALLS_N_SHOWN; j++)
      worth += weights[patterns[j]];
    /* No two are equal, so every sort gives the same order. */
    snares[i] = (Snare){ move, after, worth * WALLS_MAX_STEPS + i };
  }
  qsort (snares, thought->n_moves, sizeof *snares, compare_snares);
}

/* Looks one turn farther at a time, for a capture to force, and drops the snares that would catch
 * their maker. If all would, the last to be refuted are the best defence. */
static MalletteMove
lay_snare (MalletteThought *thought,
           WallsSiege *siege,
           guint64 men,
           guint64 enemies,
           int plies_left)
{
  Snare snares[WALLS_MAX_STEPS];
  int n_safe = thought->n_moves;

  list_snares (thought, men, enemies, snares);
  for (int turns = 1; 2 * turns <= plies_left && n_safe > 1 && !thought->exhausted; turns++) {
    int n_kept = 0;

    for (int i = 0; i < n_safe; i++) {
      if (2 * turns < plies_left && walls_siege_holds (siege, snares[i].men, enemies, turns))
        return snares[i].move;
      if (!walls_siege_succeeds (siege, enemies, snares[i].men, turns))
        snares[n_kept++] = snares[i];
    }
    n_safe = n_kept;
  }

  return snares[0].move;
}

MalletteMove
walls_choose (MalletteThought *thought)
{
  const DraughtsTable *self = thought->state;
  guint64 men = self->position.pieces[thought->seat],
          enemies = self->position.pieces[!thought->seat];
  g_autoptr (WallsSiege) siege = NULL;

  if (thought->level < MALLETTE_LEVEL_EXPERT || draughts_count (men) > draughts_count (enemies))
    return mallette_search_choose (thought);

  siege = walls_siege_new (&self->board, thought);

  return walls_siege_succeeds (siege, men, enemies, 1)
           ? mallette_search_choose (thought)
           : lay_snare (thought, siege, men, enemies, WALLS_QUIET_LIMIT - self->position.quiet);
}
