/* Makes the weights of the tables games by self-play: train-tables FOLDER [NAME.net...]
 *
 * The net plays both sides without looking ahead. Each position then learns the odds of those
 * that followed it, by TD(lambda), in random order from a memory of the latest games.
 */

#include <stdio.h>

#include "tables/common/search.h"
#include "testing.h"

#define SEED 1
#define MEMORY 40000
#define LESSONS_PER_POSITION 4
#define LAST_RATE 0.0002
#define FIRST_LAMBDA 0.7

typedef struct
{
  const char *game;
  const char *options;
  const char *parent; /* the weights to start from; random ones if NULL */
  int n_positions;    /* in thousands */
  double rate;        /* at first; it falls to LAST_RATE */
  int cut;            /* stops after so many positions, for other recipes to go on from; or 0 */
} Recipe;

static const Recipe recipes[] = {
  { "backgammon", "rules=standard cube=off", NULL, 26000, 0.02, 9207642 },
  { "backgammon", "rules=booklet cube=off", "backgammon.net", 900, 0.004 },
  { "backgammon", "rules=standard cube=off", "backgammon.net", 1200, 0.002 },
  { "puff", NULL, NULL, 800, 0.02 },
  { "puff-long", NULL, NULL, 800, 0.02 },
  { "puff-russian", "direction=opposite", "puff.net", 500, 0.01 },
  { "puff-russian", "direction=same", "puff-long.net", 500, 0.01 },
  { "zick-zack", NULL, NULL, 2000, 0.02 },
  { "tric-trac", "games=12 entry=number", NULL, 2500, 0.02 },
  { "tric-trac", "games=12 entry=count", "tric-trac.net", 1500, 0.01 },
};

typedef struct
{
  TablesNet *net;
  TablesSearch *search;
  MalletteRandom random;
  TablesPlay game[TABLES_MAX_THROWS];
  TablesPlay memory[MEMORY];
  gint64 n_remembered;
} Trainer;

/* Plays until a game is won, and counts its plays. Staying and restarting are left to chance. */
static int
play_game (Trainer *self, Tables *state)
{
  const MalletteRules *rules = self->search->rules;
  int n_games = state->n_games, length = 0;

  while (state->n_games == n_games && state->phase != TABLES_OVER) {
    if (state->phase == TABLES_PLAYING) {
      mallette_tables_find_plays (self->search, state, 0, &self->game[length], 1);
      *state = self->game[length++].state;
    } else {
      rules->apply (state, mallette_rules_random_move (rules, state, &self->random));
    }
  }

  return length;
}

static void
learn_game (Trainer *self, int length, float lambda, float rate)
{
  TablesOdds target = self->game[length - 1].odds;

  for (int i = length - 2; i >= 0; i--) {
    const TablesPlay *play = &self->game[i];

    self->memory[self->n_remembered++ % MEMORY] = (TablesPlay){ play->state, target };
    for (int k = 0; k < TABLES_N_OUTPUTS; k++)
      target.wins[k % 2][k / 2] = lambda * target.wins[k % 2][k / 2] +
                                  (1 - lambda) * play->odds.wins[k % 2][k / 2];
  }

  for (int i = 0; i < LESSONS_PER_POSITION * (length - 1); i++) {
    const TablesPlay *lesson =
      &self->memory[mallette_random_below (&self->random, MIN (self->n_remembered, MEMORY))];

    mallette_tables_teach (self->net, &lesson->state, &lesson->odds, rate);
  }
}

static TablesNet *
load_net (const char *folder, const char *name)
{
  g_autoptr (GFile) file = g_file_new_build_filename (folder, name, NULL);
  g_autoptr (GError) error = NULL;
  g_autoptr (GBytes) bytes = g_file_load_bytes (file, NULL, NULL, &error);

  g_assert_no_error (error);

  return mallette_tables_unpack_net (bytes);
}

static void
save_net (const TablesNet *net, const char *folder, const char *name)
{
  g_autofree char *path = g_build_filename (folder, name, NULL);
  g_autoptr (GBytes) bytes = mallette_tables_pack_net (net);
  g_autoptr (GError) error = NULL;

  g_file_set_contents (path, g_bytes_get_data (bytes, NULL), g_bytes_get_size (bytes), &error);
  g_assert_no_error (error);
}

static void
train (const Recipe *recipe, const Tables *start, const char *folder, const char *name)
{
  g_autofree Trainer *self = g_new0 (Trainer, 1);
  double total = 1000.0 * recipe->n_positions;
  Tables state = *start;
  int n_games = 0;

  self->random = mallette_random_new (SEED, g_str_hash (name));
  self->net = recipe->parent ? load_net (folder, recipe->parent)
                             : mallette_tables_new_net (&self->random);
  self->search = mallette_tables_new_search (testing_get_game (recipe->game)->rules, self->net);

  for (; self->n_remembered < (recipe->cut ? recipe->cut : total); n_games++) {
    double left = 1 - self->n_remembered / total;

    learn_game (self, play_game (self, &state), FIRST_LAMBDA * left,
                LAST_RATE + recipe->rate * left * left);
    if (state.phase == TABLES_OVER)
      state = *start;
  }

  save_net (self->net, folder, name);
  printf ("%s: %d games\n", name, n_games);
  fflush (stdout);
  g_aligned_free (self->net);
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
    g_autofree char *name = mallette_tables_name_net (recipes[i].game, &start->laws);

    if (argc == 2 || g_strv_contains ((const char *const *) argv + 2, name))
      train (&recipes[i], start, argv[1], name);
  }

  return 0;
}
