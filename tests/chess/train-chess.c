/* Fits the weights of an evaluation to the engine's own games, and prints them as source:
 *
 *   train-chess chess > plugins/chess/common/weights-chess.c
 *   train-chess giveaway > plugins/chess/common/weights-giveaway.c
 *
 * Each round plays games with the weights so far, and then fits them, by logistic regression, to
 * what became of each quiet position: a mean of the values that the search found from there on, and
 * of the result, in which the nearest count most. That is far less noisy than the result alone. It
 * starts from the guesses in weights.h and a fixed seed, so it always gives the same weights. */

#include <math.h>
#include <stdio.h>
#include <string.h>

#include "chess/common/engine.h"

#define SEED 1
#define N_EPOCHS 100
#define TABLE_SIZE (1 << 20)
#define VALUE_SCALE 170.0 /* the lead that multiplies the odds of winning by e */
#define HOPELESS 800      /* a game of chess is given up at this */
#define IDLE_PLIES 40     /* and called a draw after so many without a capture or a pawn move */
#define COUNT_UNIT 32.0   /* counts are kept in fractions */
/* The weight of a guess that is right to within 1, in positions. */
#define TRUST 150000.0

typedef struct
{
  const char *name;
  int length, doubt, opening, ending, opening_step, ending_step;
} Run;

typedef struct
{
  const char *name, *array, *length;
  const Run *runs;
  ChessLaws laws;
  int n_rounds, n_games, nodes;
  int opening_plies, opening_noise;
  double memory; /* the share of a position's target that comes from the next one's */
} Course;

typedef struct
{
  guint16 term;
  gint16 count;
} Feature;

typedef struct
{
  ChessBoard board;
  float target;
} Position;

/* A position as the fit sees it. */
typedef struct
{
  guint first, n_features;
  float opening, ending, rest;
  float target;
} Sample;

typedef struct
{
  const Course *course;
  gboolean giveaway;
  int n_terms;
  double start[CHESS_MAX_TERMS][2], fitted[CHESS_MAX_TERMS][2], doubts[CHESS_MAX_TERMS];
  ChessWeight weights[CHESS_MAX_TERMS];
  GArray *positions, *samples, *features;
  MalletteRandom random;
} Trainer;

#define LIST_RUN(name, ...) { #name, __VA_ARGS__ },

static const Run chess_runs[] = { CHESS_TERMS (LIST_RUN){ NULL } };
static const Run giveaway_runs[] = { CHESS_GIVEAWAY_TERMS (LIST_RUN){ NULL } };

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
add_sample (Trainer *self, const Position *position)
{
  ChessTrace trace;
  int value = mallette_chess_trace (&position->board, self->weights, &trace);
  Sample sample = { .first = self->features->len,
                    .opening = trace.opening / COUNT_UNIT,
                    .ending = trace.ending / COUNT_UNIT,
                    .target = position->target };

  for (int term = 0; term < self->n_terms; term++) {
    Feature feature = { term, trace.counts[term] * COUNT_UNIT };

    if (feature.count) {
      g_array_append_val (self->features, feature);
      sample.n_features++;
    }
  }
  sample.rest = value - predict (self, &sample);
  g_array_append_val (self->samples, sample);
}

static ChessFinding
search (Trainer *self, ChessEngine *engine, const Chess *state)
{
  const Course *course = self->course;
  MalletteMove moves[CHESS_MAX_MOVES];
  MalletteThought thought = { .state = state,
                              .moves = moves,
                              .n_moves = mallette_chess_list_moves (state, moves),
                              .random = { mallette_random_next (&self->random) },
                              .max_nodes = course->nodes };
  ChessPlan plan = { .weights = self->weights };

  if (state->ply < (guint) course->opening_plies) {
    plan.max_depth = 2;
    plan.noise = course->opening_noise;
  }

  return mallette_chess_engine_search (engine, &thought, &plan);
}

/* Plays on from @state, keeps the quiet positions, and returns the target for the side to move. */
static double
play_on (Trainer *self, ChessEngine *engine, Chess *state)
{
  Position position = { state->board };
  gboolean in_opening = state->ply < (guint) self->course->opening_plies;
  ChessFinding finding;
  double later;

  if (state->outcome)
    return mallette_chess_score (state, state->board.side) / 2.0;
  if (state->board.clock >= IDLE_PLIES)
    return 0.5;

  finding = search (self, engine, state);
  if (self->giveaway ? CHESS_IS_DECIDED (finding.value) : ABS (finding.value) > HOPELESS)
    return finding.value > 0;

  mallette_chess_apply (state, finding.line[0]);
  later = 1 - play_on (self, engine, state);
  position.target = self->course->memory * later +
                    (1 - self->course->memory) * to_chance (finding.value);
  if (!in_opening && !chess_victim (&position.board, finding.line[0]) &&
      !CHESS_PROMOTION (finding.line[0]) &&
      !mallette_chess_board_in_check (&position.board, position.board.side))
    g_array_append_val (self->positions, position);

  return position.target;
}

static void
play_round (Trainer *self)
{
  g_autoptr (ChessEngine) engine = mallette_chess_engine_new (TABLE_SIZE);

  for (int game = 0; game < self->course->n_games; game++) {
    Chess state;

    mallette_chess_start (&state, self->course->laws);
    play_on (self, engine, &state);
  }

  /* The counts of the king's danger depend on the weights, so all are taken afresh. */
  g_array_set_size (self->samples, 0);
  g_array_set_size (self->features, 0);
  for (guint i = 0; i < self->positions->len; i++)
    add_sample (self, &g_array_index (self->positions, Position, i));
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
    double opening = error * sample->opening, ending = error * sample->ending;

    squares += error * error;
    for (guint j = 0; j < sample->n_features; j++) {
      slopes[features[j].term][0] += opening * features[j].count;
      slopes[features[j].term][1] += ending * features[j].count;
    }
  }

  return squares / self->samples->len;
}

/* Gradient descent with Adam's steps. Each weight is drawn to its guess, as far as that is trusted.
 */
static double
fit (Trainer *self)
{
  double speeds[CHESS_MAX_TERMS][2] = { 0 }, spreads[CHESS_MAX_TERMS][2] = { 0 }, error = 0;

  for (int epoch = 1; epoch <= N_EPOCHS; epoch++) {
    double slopes[CHESS_MAX_TERMS][2] = { 0 }, rate = 0.1 * (1.02 - (double) epoch / N_EPOCHS);

    error = measure_slopes (self, slopes);
    for (int i = 0; i < 2 * self->n_terms; i++) {
      int term = i / 2, phase = i % 2;
      double doubt = self->doubts[term];
      double strayed = self->fitted[term][phase] - self->start[term][phase];
      double slope = slopes[term][phase] + TRUST * strayed / (doubt * doubt * VALUE_SCALE);

      /* A danger has no weight in the ending. */
      if (!self->giveaway && term >= TERM_DANGER && phase == 1)
        continue;

      speeds[term][phase] += 0.15 * (slope - speeds[term][phase]);
      spreads[term][phase] += MAX (0.05, 1.0 / epoch) * (slope * slope - spreads[term][phase]);
      self->fitted[term][phase] -= rate * doubt * speeds[term][phase] /
                                   (sqrt (spreads[term][phase]) + 1e-9);
    }
  }

  return error;
}

static void
round_weights (Trainer *self)
{
  for (int term = 0; term < self->n_terms; term++) {
    self->weights[term] = CHESS_WEIGHT (lround (self->fitted[term][0]),
                                        lround (self->fitted[term][1]));
    self->fitted[term][0] = chess_opening (self->weights[term]);
    self->fitted[term][1] = chess_ending (self->weights[term]);
  }
}

static void
start (Trainer *self)
{
  for (const Run *run = self->course->runs; run->name; run++) {
    for (int i = 0; i < run->length; i++, self->n_terms++) {
      self->start[self->n_terms][0] = run->opening + i * run->opening_step;
      self->start[self->n_terms][1] = run->ending + i * run->ending_step;
      self->doubts[self->n_terms] = run->doubt;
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
  printf ("#define W CHESS_WEIGHT\n\n");
  printf ("/* clang-format off */\nconst ChessWeight %s[%s] = {\n", self->course->array,
          self->course->length);
  for (const Run *run = self->course->runs; run->name; run++) {
    printf ("  [TERM_%s] =", run->name);
    for (int i = 0; i < run->length; i++, weight++)
      printf ("%s W (%d, %d),",
              run->length > 4 && i % (run->length % 4 || run->length == 12 ? 6 : 4) == 0 ? "\n   "
                                                                                         : "",
              chess_opening (*weight), chess_ending (*weight));
    printf ("\n");
  }
  printf ("};\n/* clang-format on */\n");
}

int
main (int argc, char **argv)
{
  const Course courses[] = {
    { "chess",
      "mallette_chess_weights",
      "CHESS_N_TERMS",
      chess_runs,
      { .dead = CHESS_DEAD_NO_MATE },
      .n_rounds = 3,
      .n_games = 1500,
      .nodes = 1200,
      .opening_plies = 10,
      .opening_noise = 70,
      .memory = 0.95 },
    { "giveaway", "mallette_chess_giveaway_weights", "CHESS_N_GIVEAWAY_TERMS", giveaway_runs,
      CHESS_ANTICHESS_LAWS, .n_rounds = 4, .n_games = 900, .nodes = 1000, .opening_plies = 6,
      .opening_noise = 300, .memory = 0.85 },
  };
  g_autoptr (GArray) positions = g_array_new (FALSE, FALSE, sizeof (Position));
  g_autoptr (GArray) samples = g_array_new (FALSE, FALSE, sizeof (Sample));
  g_autoptr (GArray) features = g_array_new (FALSE, FALSE, sizeof (Feature));
  Trainer self = { .positions = positions,
                   .samples = samples,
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
