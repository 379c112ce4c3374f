/* Makes club backgammon's critic by self-play: train-critic FOLDER WORK [ROUNDS]
 *
 * Each round plays new lessons and then learns from the latest ones. It leaves all that it knows in
 * the folder WORK, from which a later run goes on, and the critic so far in FOLDER. ROUNDS stops it
 * early.
 */

#include <math.h>

#include "bench.h"
#include "critic-trainer.h"
#include "testing.h"

#define SEED 1
#define PROGRESS_FILE "progress"
#define ROUND_LESSONS 40000
#define SMOOTHING 0.02f /* the critic that plays is a running mean of the one that learns */

/* Rounds that are alike. The rate of learning goes evenly from its first value to its last. */
typedef struct
{
  int n_rounds;
  gboolean plays;
  float lambda; /* the share of a position's error that the one before it is given */
  int memory;   /* how many rounds' lessons are learnt from */
  int n_steps;  /* in a round */
  float decay;  /* draws weights to zero */
  float first_rate, last_rate;
} Stage;

/* The small net plays until the critic has learnt something. */
static const Stage stages[] = {
  { 4, TRUE, 0.85f, 0 },
  { 1, FALSE, 0, 4, 300, 0.3f, 0.003f, 0.003f },
  { 10, TRUE, 0.8f, 8, 140, 0.3f, 0.003f, 0.003f },
  { 12, TRUE, 0.6f, 10, 250, 0.15f, 0.003f, 0.003f },
  { 8, TRUE, 0.55f, 14, 250, 0.1f, 0.003f, 0.003f },
  { 10, TRUE, 0.45f, 20, 250, 0.1f, 0.003f, 0.002f },
  { 10, FALSE, 0, 24, 400, 0.1f, 0.002f, 0 },
};

/* What is saved after each round, beside its lessons. */
typedef struct
{
  Fit fit;
  _Alignas(sizeof (Lanes)) TablesCritic smooth;
  int n_rounds, n_played; /* in all, and those that played */
} Progress;

typedef struct
{
  const char *folder, *work;
  const Tables *start;
  Progress *progress;
  GArray *lessons;
} Trainer;

static char *
name_lessons (int round)
{
  return g_strdup_printf ("lessons-%d", round);
}

static void
begin (Trainer *self)
{
  MalletteRandom random = mallette_random_new (SEED, G_MAXUINT32);
  TablesNet *net = load_weights (self->folder, "backgammon.net", TABLES_N_WEIGHTS);
  Fit *fit = &self->progress->fit;

  fit->critic.sieve = *net;
  g_aligned_free (net);
  fit_scatter (fit, &random);
  pupil_init (&fit->pupil);
  self->progress->smooth = fit->critic;
}

static gboolean
resume (Trainer *self)
{
  g_autofree char *path = g_build_filename (self->work, PROGRESS_FILE, NULL);
  g_autoptr (GBytes) saved = NULL;

  if (!g_file_test (path, G_FILE_TEST_EXISTS))
    return FALSE;

  saved = load_file (self->work, PROGRESS_FILE);
  g_assert_cmpuint (g_bytes_get_size (saved), ==, sizeof (Progress));
  memcpy (self->progress, g_bytes_get_data (saved, NULL), sizeof (Progress));

  for (int i = 0; i < self->progress->n_played; i++) {
    g_autofree char *part = name_lessons (i);
    g_autoptr (GBytes) lessons = load_file (self->work, part);

    g_assert_cmpuint (g_bytes_get_size (lessons), ==, ROUND_LESSONS * sizeof (Lesson));
    g_array_append_vals (self->lessons, g_bytes_get_data (lessons, NULL), ROUND_LESSONS);
  }

  return TRUE;
}

/* Returns the root mean square of the surprises. */
static double
play (Trainer *self, float lambda, MalletteRandom *random)
{
  Progress *progress = self->progress;
  g_autofree char *name = name_lessons (progress->n_played++);
  g_autofree TablesSearch *search = mallette_tables_new_search (
    testing_get_game ("backgammon")->rules, &progress->smooth.sieve);
  guint first = self->lessons->len;
  double squares = 0;
  Lesson *lessons;

  if (progress->fit.n_steps > 0)
    search->critic = &progress->smooth;
  search->correct = mallette_tables_correct_bear_off;

  g_array_set_size (self->lessons, first + ROUND_LESSONS);
  lessons = &g_array_index (self->lessons, Lesson, first);
  play_lessons (search, self->start, first ? lessons - ROUND_LESSONS : NULL, lambda, random,
                lessons, ROUND_LESSONS);
  save_file (self->work, name, lessons, ROUND_LESSONS * sizeof *lessons);

  for (int i = 0; i < ROUND_LESSONS; i++)
    squares += lessons[i].surprise * lessons[i].surprise;

  return sqrt (squares / ROUND_LESSONS);
}

TABLES_VECTORISED static void
follow (float *restrict smooth, const float *restrict weights)
{
  for (gsize i = 0; i < TABLES_N_CRITIC_WEIGHTS; i++)
    smooth[i] += SMOOTHING * (weights[i] - smooth[i]);
}

/* Returns the root mean square of the errors. @round counts from the start of @stage. */
static double
learn (Trainer *self, const Stage *stage, int round, MalletteRandom *random)
{
  Progress *progress = self->progress;
  int n_all = (int) self->lessons->len;
  int count = MIN (n_all, stage->memory * ROUND_LESSONS);
  double squares = 0;

  for (int i = 0; i < stage->n_steps; i++) {
    float done = (float) (round * stage->n_steps + i) / (float) (stage->n_rounds * stage->n_steps);

    squares += fit_step (&progress->fit, self->start,
                         &g_array_index (self->lessons, Lesson, n_all - count), count,
                         stage->first_rate + done * (stage->last_rate - stage->first_rate),
                         stage->decay, random) /
               stage->n_steps;
    follow ((float *) &progress->smooth, (const float *) &progress->fit.critic);
  }

  return sqrt (squares);
}

static void
run_round (Trainer *self, const Stage *stage, int round)
{
  Progress *progress = self->progress;
  MalletteRandom random = mallette_random_new (SEED, progress->n_rounds++);
  double began = bench_get_seconds ();
  double surprise = stage->plays ? play (self, stage->lambda, &random) : 0;
  double played = bench_get_seconds ();
  double error = learn (self, stage, round, &random);

  save_weights (self->folder, "backgammon.critic", &progress->smooth, TABLES_N_CRITIC_WEIGHTS);
  save_file (self->work, PROGRESS_FILE, progress, sizeof *progress);
  g_print ("Round %d: off by %.4f in %.1f s of play, and by %.4f in %.1f s of learning\n",
           progress->n_rounds, surprise, played - began, error, bench_get_seconds () - played);
}

static void
train (const char *folder, const char *work, gint64 last_round)
{
  g_autoptr (MalletteMatch)
    match = testing_match ("backgammon", .options = "rules=standard cube=off");
  g_autoptr (GArray) lessons = g_array_new (FALSE, TRUE, sizeof (Lesson));
  Trainer self = { folder, work, mallette_match_get_state (match),
                   g_aligned_alloc0 (1, sizeof (Progress), sizeof (Lanes)), lessons };
  int round = 0;

  if (!resume (&self))
    begin (&self);

  for (guint i = 0; i < G_N_ELEMENTS (stages); i++) {
    for (int k = 0; k < stages[i].n_rounds && round < last_round; k++) {
      if (round++ == self.progress->n_rounds)
        run_round (&self, &stages[i], k);
    }
  }

  g_aligned_free (self.progress);
}

int
main (int argc, char **argv)
{
  testing_init (&argc, &argv);

  if (argc != 3 && argc != 4) {
    g_printerr ("Usage: %s FOLDER WORK [ROUNDS]\n", argv[0]);
    return 2;
  }

  g_mkdir_with_parents (argv[2], 0777);
  train (argv[1], argv[2], argc == 4 ? g_ascii_strtoll (argv[3], NULL, 10) : G_MAXINT);

  return 0;
}
