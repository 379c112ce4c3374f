/* Fits the weights of the terms by logistic regression, each drawn to its guess in weights.h. */

#include "trainer.h"

#define N_EPOCHS 100
#define MAX_SAMPLES 1500000 /* plenty for a few hundred weights */
#define COUNT_UNIT 32.0     /* counts are kept in fractions */
/* The weight of a guess that is right to within 1, in positions. */
#define TRUST 150000.0

/* A position as the fit sees it. */
typedef struct
{
  guint first, n_features;
  float opening, ending, rest;
  float target;
} Sample;

typedef struct
{
  int weights[2]; /* in the opening and in the ending */
  int doubt;
} Guess;

typedef struct
{
  const Course *course;
  int n_terms;
  Guess guesses[CHESS_MAX_TERMS];
  double fitted[CHESS_MAX_TERMS][2];
  GArray *samples, *features;
} Fit;

/* Returns the number of terms. */
static int
read_guesses (const Course *course, Guess *guesses)
{
  int n_terms = 0;

  for (const Run *run = course->runs; run->name; run++) {
    for (int i = 0; i < run->length; i++)
      guesses[n_terms++] = (Guess){
        { run->opening + i * run->opening_step, run->ending + i * run->ending_step }, run->doubt
      };
  }

  return n_terms;
}

void
guess_terms (const Course *course, ChessWeight *weights)
{
  Guess guesses[CHESS_MAX_TERMS];
  int n_terms = read_guesses (course, guesses);

  for (int term = 0; term < n_terms; term++)
    weights[term] = CHESS_WEIGHT (guesses[term].weights[0], guesses[term].weights[1]);
}

static double
predict (const Fit *self, const Sample *sample)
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
add_sample (Fit *self, const Position *position, const ChessWeight *weights)
{
  ChessBoard board;
  ChessTrace trace;
  Sample sample;
  int value;

  position_unpack (position, self->course, &board);
  value = mallette_chess_trace (&board, weights, &trace);
  sample = (Sample){ .first = self->features->len,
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

/* Adds to @slopes the gradient of the cross-entropy, and returns the mean squared error. */
static double
measure_slopes (const Fit *self, double slopes[][2])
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

/* Gradient descent with Adam's steps. */
static double
descend (Fit *self)
{
  double speeds[CHESS_MAX_TERMS][2] = { 0 }, spreads[CHESS_MAX_TERMS][2] = { 0 }, error = 0;

  for (int epoch = 1; epoch <= N_EPOCHS; epoch++) {
    double slopes[CHESS_MAX_TERMS][2] = { 0 }, rate = 0.1 * (1.02 - (double) epoch / N_EPOCHS);

    error = measure_slopes (self, slopes);
    for (int i = 0; i < 2 * self->n_terms; i++) {
      int term = i / 2, phase = i % 2;
      double doubt = self->guesses[term].doubt;
      double strayed = self->fitted[term][phase] - self->guesses[term].weights[phase];
      double slope = slopes[term][phase] + TRUST * strayed / (doubt * doubt * VALUE_SCALE);

      /* A danger has no weight in the ending. */
      if (!course_is_giveaway (self->course) && term >= TERM_DANGER && phase == 1)
        continue;

      speeds[term][phase] += 0.15 * (slope - speeds[term][phase]);
      spreads[term][phase] += MAX (0.05, 1.0 / epoch) * (slope * slope - spreads[term][phase]);
      self->fitted[term][phase] -= rate * doubt * speeds[term][phase] /
                                   (sqrt (spreads[term][phase]) + 1e-9);
    }
  }

  return error;
}

double
fit_terms (const Course *course, const GArray *positions, ChessWeight *weights)
{
  g_autoptr (GArray) samples = g_array_new (FALSE, FALSE, sizeof (Sample));
  g_autoptr (GArray) features = g_array_new (FALSE, FALSE, sizeof (Feature));
  Fit self = { course, .samples = samples, .features = features };
  double error;

  self.n_terms = read_guesses (course, self.guesses);
  for (int term = 0; term < self.n_terms; term++) {
    self.fitted[term][0] = chess_opening (weights[term]);
    self.fitted[term][1] = chess_ending (weights[term]);
  }

  /* The counts of the king's danger depend on the weights, so all are taken afresh. */
  for (guint i = 0; i < positions->len; i += 1 + positions->len / MAX_SAMPLES)
    add_sample (&self, &g_array_index (positions, Position, i), weights);

  error = descend (&self);
  for (int term = 0; term < self.n_terms; term++)
    weights[term] = CHESS_WEIGHT (lround (self.fitted[term][0]), lround (self.fitted[term][1]));

  return error;
}

char *
write_terms (const Course *course, const ChessWeight *weights)
{
  GString *text = g_string_new (NULL);

  g_string_append_printf (text,
                          "/* Written by `train-chess %s`. */\n\n#include \"weights.h\"\n\n"
                          "#define W CHESS_WEIGHT\n\n"
                          "/* clang-format off */\nconst ChessWeight %s[%s] = {\n",
                          course->name, course->array, course->length);
  for (const Run *run = course->runs; run->name; run++) {
    int per_line = run->length % 4 || run->length == 12 ? 6 : 4;

    g_string_append_printf (text, "  [TERM_%s] =", run->name);
    for (int i = 0; i < run->length; i++, weights++)
      g_string_append_printf (text, "%s W (%d, %d),",
                              run->length > 4 && i % per_line == 0 ? "\n   " : "",
                              chess_opening (*weights), chess_ending (*weights));
    g_string_append_c (text, '\n');
  }
  g_string_append (text, "};\n/* clang-format on */\n");

  return g_string_free (text, FALSE);
}
