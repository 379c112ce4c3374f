/* train-walls plugins/draughts/walls/snares.weights
 *
 * Learns the weights of snares.h by temporal differences, from a fixed seed. The learner plays for
 * the best sum, and takes a man as soon as it can prove that it will. Its opponent plays at random
 * among the moves in which it sees no danger, and sees farther from one term to the next. */

#include <math.h>
#include <stdio.h>

#include "draughts/walls/siege.h"
#include "draughts/walls/snares.h"

#define SEED 1
#define MAX_TURNS 60
#define RATE 0.012
#define EXPLORATION 0.1
#define DISCOUNT 0.96 /* a turn; it makes a quick capture the better one */
#define MEMORY 0.7    /* the share of a target that comes from the next one, and not its estimate */

static const struct
{
  int n_games;
  int sight; /* of the opponent, in turns */
} terms[] = { { 30000, 2 }, { 40000, 3 }, { 20000, 4 } };

typedef struct
{
  DraughtsTable start;
  WallsSiege *siege;
  MalletteRandom random;
  double weights[WALLS_N_PATTERNS];
} Trainer;

static double
weigh (const Trainer *self, const int *patterns)
{
  double sum = 0;

  for (int i = 0; i < WALLS_N_SHOWN; i++)
    sum += self->weights[patterns[i]];

  return sum;
}

static double
estimate (const Trainer *self, const int *patterns)
{
  return 1 / (1 + exp (-weigh (self, patterns)));
}

/* Returns the men after their move. The learner's is the best of those that lose nothing at once.
 */
static guint64
move (Trainer *self, guint64 men, guint64 enemies, gboolean learns, int sight)
{
  guint64 steps[WALLS_MAX_STEPS], after = men;
  int count = walls_list_steps (&self->start.board, men, enemies, steps);
  double values[WALLS_MAX_STEPS];

  for (int i = 0; i < count; i++) {
    int patterns[WALLS_N_SHOWN];

    values[i] = EXPLORATION * mallette_random_unit (&self->random);
    if (learns) {
      walls_list_patterns (men ^ steps[i], enemies, patterns);
      values[i] += weigh (self, patterns);
    }
  }

  for (; count > 0; count--) {
    int best = 0;

    for (int i = 1; i < count; i++)
      best = values[i] > values[best] ? i : best;
    after = men ^ steps[best];
    if (!walls_siege_succeeds (self->siege, enemies, after, sight))
      break;
    steps[best] = steps[count - 1];
    values[best] = values[count - 1];
  }

  return after;
}

static void
learn (Trainer *self, int seen[][WALLS_N_SHOWN], int n_turns, double target)
{
  while (n_turns-- > 0) {
    double chance = estimate (self, seen[n_turns]);

    for (int i = 0; i < WALLS_N_SHOWN; i++)
      self->weights[seen[n_turns][i]] += RATE * (target - chance);
    target = DISCOUNT * (MEMORY * target + (1 - MEMORY) * chance);
  }
}

/* Plays until a capture is certain, and returns whether it is the learner's. */
static gboolean
play (Trainer *self, int seat, int sight)
{
  guint64 men = self->start.position.pieces[seat], enemies = self->start.position.pieces[!seat];
  int seen[MAX_TURNS][WALLS_N_SHOWN];

  if (seat == 1)
    enemies = move (self, enemies, men, FALSE, sight);

  for (int turn = 0; turn < MAX_TURNS; turn++) {
    men = move (self, men, enemies, turn > 0, 1);
    walls_list_patterns (men, enemies, seen[turn]);
    if (walls_siege_succeeds (self->siege, enemies, men, 1)) {
      learn (self, seen, turn + 1, 0);
      return FALSE;
    }

    enemies = move (self, enemies, men, FALSE, sight);
    if (walls_siege_succeeds (self->siege, men, enemies, sight + 1)) {
      learn (self, seen, turn + 1, 1);
      return TRUE;
    }
  }

  learn (self, seen, MAX_TURNS, estimate (self, seen[MAX_TURNS - 1]));

  return FALSE;
}

int
main (int argc, char **argv)
{
  static Trainer self;
  static char bytes[WALLS_N_PATTERNS];
  g_autoptr (GError) error = NULL;

  if (argc != 2) {
    fprintf (stderr, "Usage: train-walls FILE\n");
    return 2;
  }

  mallette_draughts_lay_out (&self.start, &(DraughtsVariant){ .no_kings = TRUE });
  self.siege = walls_siege_new (&self.start.board, NULL);
  self.random = mallette_random_new (SEED, 0);
  for (guint term = 0; term < G_N_ELEMENTS (terms); term++) {
    int n_won = 0;

    for (int game = 0; game < terms[term].n_games; game++)
      n_won += play (&self, game % 2, terms[term].sight);
    fprintf (stderr, "Against %d turns of sight: %d won of %d\n", terms[term].sight, n_won,
             terms[term].n_games);
  }
  walls_siege_free (self.siege);

  for (int i = 0; i < WALLS_N_PATTERNS; i++)
    bytes[i] = (char) CLAMP (lround (WALLS_WEIGHT_ONE * self.weights[i]), G_MININT8, G_MAXINT8);
  if (!g_file_set_contents (argv[1], bytes, sizeof bytes, &error)) {
    fprintf (stderr, "%s\n", error->message);
    return 1;
  }

  return 0;
}
