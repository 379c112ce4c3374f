/* Makes the weights of the tables games by self-play: train-tables FOLDER [NAME.net...]
 *
 * The net plays both sides without looking ahead, and each position learns the odds of those that
 * followed it, by TD(lambda). Lessons are drawn at random from a memory of the latest games, and
 * learnt in batches by RMSprop. A rough stage learns from the throw that fell. A fine stage learns
 * from the mean of all 21 throws, which costs twenty times as much and takes the luck out.
 */

#include <math.h>

#include "bench.h"
#include "testing.h"
#include "trainer.h"

#define SEED 1
#define LAST_RATE 1e-5
#define ONE_RACE_IN 4 /* is played out: races are soon learnt */

typedef struct
{
  gboolean averages_throws;
  int memory;  /* in positions */
  int lessons; /* for each position played */
  float first_lambda, last_lambda;
  double noise; /* on each play, so that the net also meets those that it underrates */
  float decay;  /* draws weights to zero, so that rare positions get no wild values */
} Method;

static const Method rough = { FALSE, 40000, 2, 0.7f, 0.2f, 0.015, 0.02f };
static const Method fine = { TRUE, 250000, 32, 0.7f, 0.5f, 0.02, 0.004f };

typedef struct
{
  const char *game;
  const char *options;
  const char *parent; /* the weights to start from; random ones if NULL */
  const Method *method;
  int n_positions; /* in thousands */
  double rate;     /* at first; it falls to LAST_RATE */
} Recipe;

static const Recipe recipes[] = {
  { "backgammon", "rules=standard cube=off", NULL, &rough, 12000, 0.002 },
  { "backgammon", "rules=standard cube=off", "backgammon.net", &fine, 750, 0.0007 },
  { "backgammon", "rules=booklet cube=off", "backgammon.net", &rough, 1600, 0.0006 },
  { "puff", NULL, NULL, &rough, 1000, 0.002 },
  { "puff-long", NULL, "puff.net", &rough, 350, 0.002 },
  { "puff-russian", "direction=opposite", "puff.net", &rough, 150, 0.001 },
  { "puff-russian", "direction=same", "puff-long.net", &rough, 150, 0.001 },
  { "zick-zack", NULL, "puff-long.net", &rough, 800, 0.002 },
  { "tric-trac", "games=12 entry=number", NULL, &rough, 1400, 0.002 },
  { "tric-trac", "games=12 entry=count", "tric-trac.net", &rough, 500, 0.001 },
};

typedef struct
{
  Tables state;
  TablesOdds target;
} Lesson;

typedef struct
{
  TablesNet *net;
  Pupil pupil;
  TablesSearch *search;
  MalletteRandom random;
  TablesPlay game[TABLES_MAX_THROWS];
  Lesson *memory;
  int n_played;
} Trainer;

/* Plays until a game is won, or is left as a mere race, and counts its plays. Staying and
 * restarting are left to chance. */
static int
play_game (Trainer *self, Tables *state, double noise)
{
  const MalletteRules *rules = self->search->rules;
  gboolean skips_race = mallette_random_below (&self->random, ONE_RACE_IN) > 0;
  int n_games = state->n_games, length = 0;

  self->search->noise = noise;
  self->search->mood = self->n_played;
  while (state->n_games == n_games && state->phase != TABLES_OVER) {
    if (state->phase != TABLES_PLAYING) {
      rules->apply (state, mallette_rules_random_move (rules, state, &self->random));
    } else if (skips_race && mallette_tables_is_race (state)) {
      state->phase = TABLES_OVER;
    } else {
      mallette_tables_find_plays (self->search, state, 0, &self->game[length], 1);
      *state = self->game[length++].state;
    }
  }
  self->search->noise = 0;

  return length;
}

/* A position is worth what follows it, plus the share @lambda of the error that was found there. */
static void
remember_game (Trainer *self, const Method *method, int length, float lambda)
{
  TablesOdds target = self->game[length - 1].odds;

  for (int i = length - 2; i >= 0; i--) {
    const TablesOdds *next = &self->game[i + 1].odds;
    TablesOdds ahead = *next;

    if (method->averages_throws)
      mallette_tables_look_ahead (self->search, &self->game[i].state, 1, &ahead);

    for (int seat = 0; seat < 2; seat++) {
      for (int k = 0; k < TABLES_N_DEGREES; k++)
        target.wins[seat][k] = ahead.wins[seat][k] +
                               lambda * (target.wins[seat][k] - next->wins[seat][k]);
    }
    self->memory[self->n_played++ % method->memory] = (Lesson){ self->game[i].state, target };
  }
}

static void
study (Trainer *self, const Method *method, int n_lessons, float rate)
{
  for (int i = 0; i < n_lessons; i++) {
    const Lesson *lesson =
      &self->memory[mallette_random_below (&self->random, MIN (self->n_played, method->memory))];

    pupil_learn (&self->pupil, self->net, &lesson->state, &lesson->target, rate, method->decay);
  }
}

static void
follow_recipe (Trainer *self, const Recipe *recipe, const Tables *start)
{
  const Method *method = recipe->method;
  double total = 1000.0 * recipe->n_positions;
  Tables state = *start;

  while (self->n_played < total) {
    int length = play_game (self, &state, method->noise);
    double left = 1 - self->n_played / total;
    /* A memory that is nearly empty would be learnt by heart. */
    double filled = MIN (1, 2.0 * self->n_played / MIN (method->memory, total));

    remember_game (self, method, length,
                   method->last_lambda + left * (method->first_lambda - method->last_lambda));
    study (self, method, (int) (filled * method->lessons * (length - 1)),
           LAST_RATE + recipe->rate * left);
    if (state.phase == TABLES_OVER)
      state = *start;
  }
}

static void
train (const Recipe *recipe, const Tables *start, const char *folder, const char *name)
{
  g_autofree Trainer *self = g_new0 (Trainer, 1);

  self->random = mallette_random_new (SEED + recipe->n_positions, g_str_hash (name));
  self->net = recipe->parent ? load_weights (folder, recipe->parent, TABLES_N_WEIGHTS)
                             : mallette_tables_new_net (&self->random);
  self->memory = g_new (Lesson, recipe->method->memory);
  pupil_init (&self->pupil);

  self->search = mallette_tables_new_search (testing_get_game (recipe->game)->rules, self->net);
  if (g_str_equal (recipe->game, "backgammon"))
    self->search->correct = mallette_tables_correct_bear_off;

  follow_recipe (self, recipe, start);
  save_weights (folder, name, self->net, TABLES_N_WEIGHTS);

  g_aligned_free (self->net);
  g_free (self->memory);
  g_free (self->search);
}

int
main (int argc, char **argv)
{
  testing_init (&argc, &argv);
  if (argc < 2) {
    g_printerr ("Usage: %s FOLDER [NAME.net...]\n", argv[0]);
    return 2;
  }

  for (guint i = 0; i < G_N_ELEMENTS (recipes); i++) {
    g_autoptr (MalletteMatch)
      match = testing_match (recipes[i].game, .options = recipes[i].options);
    const Tables *start = mallette_match_get_state (match);
    g_autofree char *name = mallette_tables_name_weights (recipes[i].game, &start->laws, ".net");
    double began = bench_get_seconds ();

    if (argc == 2 || g_strv_contains ((const char *const *) argv + 2, name)) {
      train (&recipes[i], start, argv[1], name);
      g_print ("%s: %.0f s\n", name, bench_get_seconds () - began);
    }
  }

  return 0;
}
