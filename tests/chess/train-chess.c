/* Fits the weights of an evaluation to the engine's own games, and prints them as source:
 *
 *   train-chess chess > plugins/chess/common/weights-chess.c
 *   train-chess giveaway > plugins/chess/common/weights-giveaway.c
 *
 * Each round plays games with the weights so far, and then fits them, by logistic regression, to a
 * blend of each quiet position's searched value and its game's result. It starts from the values
 * in weights.h and a fixed seed, so it always gives the same weights. */

#include <math.h>
#include <stdio.h>
#include <string.h>

#include "chess/common/engine.h"

#define SEED 1
#define N_EPOCHS 120
#define VALUE_SCALE 170.0 /* the lead that multiplies the odds of winning by e */
#define HOPELESS 1200     /* a game of chess is given up at this */

typedef struct
{
  const char *name;
  int length, opening, ending, opening_step, ending_step;
} Run;

typedef struct
{
  const char *name, *array, *length;
  const Run *runs;
  int n_rounds, n_games, nodes, random_plies;
  double result_share; /* of the target; the rest is the search's value */
  double caution;      /* how firmly the weights are drawn to their starting values */
} Course;

typedef struct
{
  guint8 term;
  gint8 count;
} Feature;

typedef struct
{
  guint first, n_features;
  float opening, ending, rest;
  float target;
  int side;
} Sample;

typedef struct
{
  const Course *course;
  gboolean giveaway;
  int n_terms;
  double start[CHESS_MAX_TERMS][2], fitted[CHESS_MAX_TERMS][2];
  ChessWeight weights[CHESS_MAX_TERMS];
  GArray *samples, *features;
  MalletteRandom random;
} Trainer;

#define LIST_RUN(name, ...) { #name, __VA_ARGS__ },

static const Run chess_runs[] = { CHESS_TERMS (LIST_RUN){ NULL } };
static const Run giveaway_runs[] = { CHESS_GIVEAWAY_TERMS (LIST_RUN){ NULL } };

static const Course courses[] = {
  { "chess", "mallette_chess_weights", "CHESS_N_TERMS", chess_runs, 2, 1200, 800, 8, 0.3, 6e-3 },
  { "giveaway", "mallette_chess_giveaway_weights", "CHESS_N_GIVEAWAY_TERMS", giveaway_runs, 5, 1600,
    1500, 6, 0.5, 3e-4 },
};

static double
to_chance (double value)
{
  return 1 / (1 + exp (-value / VALUE_SCALE));
}

static double
predict (const Trainer *self, const Sample *sample)
{
  const Feature *features = &g_array_index (self->features, Feature, sample->first);
  double opening = 0, ending = 0;

  for (guint i = 0; i < sample->n_features; i++) {
    opening += features[i].count * self->fitted[features[i].term][0];
    ending += features[i].count * self->fitted[features[i].term][1];
  }

  return opening * sample->opening + ending * sample->ending + sample->rest;
}

static void
add_sample (Trainer *self, const ChessBoard *board, int searched)
{
  ChessTrace trace;
  int value = mallette_chess_trace (board, self->weights, &trace);
  Sample sample = { self->features->len,  0,          trace.opening, trace.ending, 0,
                    to_chance (searched), board->side };

  for (int term = 0; term < self->n_terms; term++) {
    Feature feature = { term, CLAMP (trace.counts[term], G_MININT8, G_MAXINT8) };

    if (feature.count) {
      g_array_append_val (self->features, feature);
      sample.n_features++;
    }
  }
  sample.rest = value - predict (self, &sample);
  g_array_append_val (self->samples, sample);
}

/* Plays one game from a random opening, and returns White's score. */
static double
play_game (Trainer *self, ChessEngine *engine)
{
  MalletteMove moves[CHESS_MAX_MOVES];
  Chess state;

  mallette_chess_start (&state, self->giveaway ? CHESS_ANTICHESS_LAWS
                                               : (ChessLaws){ .dead = CHESS_DEAD_NO_MATE });
  while (!state.outcome) {
    MalletteThought thought = { .state = &state,
                                .moves = moves,
                                .n_moves = mallette_chess_list_moves (&state, moves),
                                .max_nodes = self->course->nodes };
    ChessMove move = moves[mallette_random_below (&self->random, thought.n_moves)];

    if (state.ply >= (guint) self->course->random_plies && thought.n_moves > 1) {
      ChessFinding finding = mallette_chess_engine_search (
        engine, &thought, &(ChessPlan){ .weights = self->weights });

      move = finding.line[0];
      if (!chess_victim (&state.board, move) && !CHESS_PROMOTION (move) &&
          !mallette_chess_board_in_check (&state.board, state.board.side))
        add_sample (self, &state.board, finding.value);
      if (self->giveaway ? CHESS_IS_DECIDED (finding.value) : ABS (finding.value) > HOPELESS)
        return (finding.value > 0) == (state.board.side == CHESS_WHITE);
    }
    mallette_chess_apply (&state, move);
  }

  return mallette_chess_score (&state, CHESS_WHITE) / 2.0;
}

static void
play_round (Trainer *self)
{
  g_autoptr (ChessEngine) engine = mallette_chess_engine_new (1 << 20);

  for (int game = 0; game < self->course->n_games; game++) {
    guint first = self->samples->len;
    double score = play_game (self, engine);

    for (guint i = first; i < self->samples->len; i++) {
      Sample *sample = &g_array_index (self->samples, Sample, i);

      sample->target += self->course->result_share *
                        ((sample->side ? 1 - score : score) - sample->target);
    }
  }
}

/* Adds to @slopes the gradient of the cross-entropy, and returns the mean squared error. */
static double
measure_slopes (const Trainer *self, double slopes[][2])
{
  double squares = 0;

  for (guint i = 0; i < self->samples->len; i++) {
    const Sample *sample = &g_array_index (self->samples, Sample, i);
    const Feature *features = &g_array_index (self->features, Feature, sample->first);
    double error = to_chance (predict (self, sample)) - sample->target;

    squares += error * error;
    for (guint j = 0; j < sample->n_features; j++) {
      slopes[features[j].term][0] += error * sample->opening * features[j].count;
      slopes[features[j].term][1] += error * sample->ending * features[j].count;
    }
  }

  return squares / self->samples->len;
}

/* Gradient descent with Adam's steps. */
static double
fit (Trainer *self)
{
  double speeds[CHESS_MAX_TERMS][2] = { 0 }, spreads[CHESS_MAX_TERMS][2] = { 0 }, error = 0;

  for (int epoch = 1; epoch <= N_EPOCHS; epoch++) {
    double slopes[CHESS_MAX_TERMS][2] = { 0 },
           rate = (self->giveaway ? 4.0 : 1.5) * (1.05 - (double) epoch / N_EPOCHS);

    error = measure_slopes (self, slopes);
    for (int i = 0; i < 2 * self->n_terms; i++) {
      int term = i / 2, phase = i % 2;
      double slope = slopes[term][phase] / self->samples->len +
                     self->course->caution *
                       (self->fitted[term][phase] - self->start[term][phase]) / VALUE_SCALE;

      speeds[term][phase] += 0.1 * (slope - speeds[term][phase]);
      spreads[term][phase] += MAX (0.02, 1.0 / epoch) * (slope * slope - spreads[term][phase]);
      self->fitted[term][phase] -= rate * speeds[term][phase] /
                                   (sqrt (spreads[term][phase]) + 1e-9);
    }
  }

  return error;
}

static void
round_weights (Trainer *self)
{
  for (int term = 0; term < self->n_terms; term++) {
    self->weights[term] = (ChessWeight){ lround (self->fitted[term][0]),
                                         lround (self->fitted[term][1]) };
    self->fitted[term][0] = self->weights[term].opening;
    self->fitted[term][1] = self->weights[term].ending;
  }
}

static void
start (Trainer *self)
{
  for (const Run *run = self->course->runs; run->name; run++) {
    for (int i = 0; i < run->length; i++, self->n_terms++) {
      self->start[self->n_terms][0] = run->opening + i * run->opening_step;
      self->start[self->n_terms][1] = run->ending + i * run->ending_step;
    }
  }
  memcpy (self->fitted, self->start, sizeof self->start);
  round_weights (self);
}

static void
print_weights (const Trainer *self)
{
  const ChessWeight *weight = self->weights;

  printf ("/* Written by `train-chess %s`. */\n\n#include \"weights.h\"\n\n", self->course->name);
  printf ("/* clang-format off */\nconst ChessWeight %s[%s] = {\n", self->course->array,
          self->course->length);
  for (const Run *run = self->course->runs; run->name; run++) {
    printf ("  [TERM_%s] =", run->name);
    for (int i = 0; i < run->length; i++, weight++)
      printf ("%s { %d, %d },",
              run->length > 4 && i % (run->length % 4 || run->length == 12 ? 6 : 4) == 0 ? "\n   "
                                                                                         : "",
              weight->opening, weight->ending);
    printf ("\n");
  }
  printf ("};\n/* clang-format on */\n");
}

int
main (int argc, char **argv)
{
  g_autoptr (GArray) samples = g_array_new (FALSE, FALSE, sizeof (Sample));
  g_autoptr (GArray) features = g_array_new (FALSE, FALSE, sizeof (Feature));
  Trainer self = { .samples = samples,
                   .features = features,
                   .random = mallette_random_new (SEED, 0) };
  int n_rounds;

  self.giveaway = argc > 1 && strcmp (argv[1], "giveaway") == 0;
  self.course = &courses[self.giveaway];
  if (argc < 2 || strcmp (argv[1], self.course->name) != 0) {
    fprintf (stderr, "Usage: train-chess chess|giveaway [ROUNDS]\n");
    return 2;
  }

  start (&self);
  n_rounds = argc > 2 ? (int) g_ascii_strtoll (argv[2], NULL, 10) : self.course->n_rounds;
  for (int round = 1; round <= n_rounds; round++) {
    double error;

    play_round (&self);
    error = fit (&self);
    round_weights (&self);
    fprintf (stderr, "round %d: %u positions, squared error %.5f\n", round, samples->len, error);
  }
  print_weights (&self);

  return 0;
}
