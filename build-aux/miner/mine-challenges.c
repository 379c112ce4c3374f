/* mine-challenges GAME [SEED [GAMES]] > plugins/FAMILY/GAME/GAME.challenges
 *
 * Every budget is in nodes, so the same seed and the same players give the same file. */

#include <math.h>
#include <stdio.h>
#include <stdlib.h>

#include "miner.h"
#include "referee/challenges/mallette-challenge.h"

#define MOST_GAMES 200000
#define MOST_VEINS 8
#define FEWEST_CHOICES 3
#define OPENING_STEPS 8  /* in which slips are more frequent, for variety */
#define STEPS_BETWEEN 14 /* two challenges of one game */
#define MOST_SAME_KEY 3  /* challenges of a game with one solution */
#define OBVIOUS_SHARE 8  /* one in so many of a vein may be obvious */
#define ID_LENGTH 8

typedef struct
{
  JsonObject *object;
  const Vein *vein;
  double hardness;
  gboolean is_obvious;
} Find;

typedef struct
{
  const Recipe *recipe;
  const MalletteGame *game;
  GArray *finds;
  int n_found[MOST_VEINS], n_obvious[MOST_VEINS];
  GHashTable *ids;
  GHashTable *keys; /* how often each solution has been used */
} Mine;

/* The number of steps before the last turn of another seat. */
static guint
find_last_turn (MalletteMatch *match)
{
  const MalletteRules *rules = mallette_match_get_game (match)->rules;
  guint n_steps = mallette_match_get_n_steps (match);
  MalletteState state;
  int actor;

  do {
    actor = mallette_match_get_step (match, --n_steps).actor;
    mallette_match_copy_state_at (match, n_steps, &state);
  } while (n_steps > 0 && (actor < 0 || actor == mallette_match_get_actor (match) ||
                           mallette_turn_goes_on (rules, &state, actor)));

  return n_steps;
}

/* The start as a file has it: the moves so far, or a position and the turn that led from it. */
static JsonObject *
write_start (const Mine *self, const Vein *vein, MalletteMatch *match)
{
  const MalletteGame *game = self->game;
  guint first = game->rules->read_position ? find_last_turn (match) : 0;
  g_autoptr (GString) moves = g_string_new (NULL);
  JsonObject *start = json_object_new ();
  MalletteState state;

  if (self->recipe->n_seats != mallette_game_default_setup (game).n_seats)
    json_object_set_int_member (start, "seats", self->recipe->n_seats);
  if (self->recipe->options)
    json_object_set_string_member (start, "options", self->recipe->options);

  mallette_match_copy_state_at (match, first, &state);
  if (first > 0) {
    g_autofree char *position = game->position_formats ? game->position_formats->write (&state)
                                                       : game->rules->write_position (&state);

    json_object_set_string_member (start, "position", position);
  }

  for (guint i = first; i < mallette_match_get_n_steps (match); i++) {
    char word[MALLETTE_MOVE_TEXT_SIZE];

    game->rules->write_move (&state, mallette_match_get_step (match, i).move, word);
    game->rules->apply (&state, mallette_match_get_step (match, i).move);
    mallette_add_sentence (moves, "%s", word);
  }

  if (vein->prelude)
    mallette_add_sentence (moves, "%s", vein->prelude);
  if (moves->len > 0)
    json_object_set_string_member (start, "moves", moves->str);

  return start;
}

/* A position as text has forgotten the repetitions of its game. */
static gboolean
move_to_start (Site *site, JsonObject *start)
{
  MalletteExample example = { site->recipe->n_seats, site->recipe->options,
                              json_object_get_string_member_with_default (start, "position", NULL),
                              json_object_get_string_member_with_default (start, "moves", NULL) };
  g_autoptr (MalletteMatch) match = mallette_match_new_for_example (site->game, &example, NULL);

  if (!match)
    return FALSE;

  memcpy (&site->start, mallette_match_get_state (match), site->rules->state_size);
  site->seat = mallette_match_get_actor (match);

  return site->seat >= 0;
}

static char *
write_object (JsonObject *object)
{
  g_autoptr (JsonNode) node = json_node_init_object (json_node_alloc (), object);

  return json_to_string (node, FALSE);
}

static int
count_key (const Mine *self, const char *key)
{
  return GPOINTER_TO_INT (g_hash_table_lookup (self->keys, key));
}

static char *
write_key (const Site *site, const Answers *answers)
{
  return mallette_turn_write_words (site->rules, &site->start, &answers->key);
}

static gboolean
is_wanted (const Mine *self, const Site *site, const Answers *answers)
{
  const Vein *vein = site->vein;
  g_autofree char *key = answers ? write_key (site, answers) : NULL;

  if (!answers || answers->n_turns < vein->fewest_turns ||
      2 * answers->n_right > answers->n_choices ||
      (vein->rate && vein->rate (site, &answers->key) < 0) ||
      (vein->answer && !g_str_has_prefix (key, vein->answer)))
    return FALSE;
  if (g_strcmp0 (key, vein->answer) == 0)
    return TRUE;

  return answers->n_choices >= FEWEST_CHOICES && count_key (self, key) < MOST_SAME_KEY &&
         (!answers->is_obvious || self->n_obvious[vein - self->recipe->veins] <
                                    MAX (vein->obvious, vein->quota / OBVIOUS_SHARE));
}

static void
copy_member (JsonObject *from, const char *name, JsonNode *node, gpointer to)
{
  json_object_set_member (to, name, json_node_copy (node));
}

static void
keep (Mine *self, const Site *site, const char *id, JsonObject *start, const Answers *answers)
{
  const Vein *vein = site->vein;
  char *key = write_key (site, answers);
  Find find = { json_object_new (), vein,
                answers->n_turns - log2 (answers->luck) -
                  (answers->gap > 0 ? 3 * log2 (answers->gap) : 0) +
                  (vein->rate ? vein->rate (site, &answers->key) : 0),
                answers->is_obvious && g_strcmp0 (key, vein->answer) != 0 };

  json_object_set_string_member (find.object, "id", id);
  json_object_set_int_member (find.object, "difficulty", 0);
  json_object_set_string_member (find.object, "goal", vein->goals[site->seat && vein->goals[1]]);
  json_object_set_string_member (find.object, "miss", vein->miss);
  json_object_foreach_member (start, copy_member, find.object);
  json_object_foreach_member (answers->node, copy_member, find.object);
  if (vein->method == &method_cards)
    recap_write (site->game, &site->start, find.object);
  if (g_str_equal (site->game->id, "backgammon"))
    risks_write (site->game, &site->start, find.object);

  g_array_append_val (self->finds, find);
  g_hash_table_insert (self->keys, key, GINT_TO_POINTER (count_key (self, key) + 1));
  self->n_found[vein - self->recipe->veins]++;
  self->n_obvious[vein - self->recipe->veins] += find.is_obvious;
}

/* Makes a draft, and then a proof, of a position that the scout has liked. */
static gboolean
dig (Mine *self, Site site, MalletteMatch *match)
{
  g_autoptr (JsonObject) start = write_start (self, site.vein, match);
  g_autofree char *text = write_object (start);
  g_autofree char *id = g_compute_checksum_for_string (G_CHECKSUM_SHA256, text, -1);
  g_autoptr (Answers) draft = NULL, proof = NULL;

  id[ID_LENGTH] = '\0';
  if (g_hash_table_contains (self->ids, id) || !move_to_start (&site, start))
    return FALSE;

  site.is_draft = TRUE;
  draft = answers_new (&site, &site.start, site.vein->most_turns);
  if (!is_wanted (self, &site, draft))
    return FALSE;

  g_hash_table_add (self->ids, g_strdup (id));
  site.is_draft = FALSE;
  proof = answers_new (&site, &site.start, site.vein->most_turns);
  if (!is_wanted (self, &site, proof))
    return FALSE;

  keep (self, &site, id, start, proof);

  return TRUE;
}

static gboolean
survey (Mine *self, MalletteMatch *match)
{
  const Recipe *recipe = self->recipe;
  Site site = { .recipe = recipe,
                .game = self->game,
                .rules = self->game->rules,
                .seat = mallette_match_get_actor (match) };
  MalletteMove moves[MALLETTE_MAX_MOVES];
  gboolean is_found = FALSE;

  memcpy (&site.start, mallette_match_get_state (match), site.rules->state_size);
  if (site.rules->list_moves (&site.start, moves) < 2 ||
      (recipe->admits && !recipe->admits (&site.start, site.seat)))
    return FALSE;

  for (int i = 0; recipe->veins[i].method && !is_found; i++) {
    site.vein = &recipe->veins[i];
    is_found = self->n_found[i] < site.vein->quota &&
               (site.vein->prelude || site.vein->method->scout (&site)) && dig (self, site, match);
  }
  g_free (site.glance);

  return is_found;
}

static MalletteMove
choose (const Mine *self, MalletteMatch *match, MalletteRandom *random)
{
  const Recipe *recipe = self->recipe;
  gconstpointer state = mallette_match_get_state (match);
  int slips = recipe->slips * (mallette_match_get_n_steps (match) < OPENING_STEPS ? 8 : 1);
  MallettePlayer player = { MALLETTE_LEVEL_EXPERT, mallette_random_next (random) };
  MalletteMove move;

  if (mallette_match_get_actor (match) == MALLETTE_CHANCE)
    return mallette_match_draw_chance (match);
  if (recipe->habit && mallette_rules_read_move (self->game->rules, state, recipe->habit, &move))
    return move;

  player.max_nodes = 1 + (recipe->play_nodes >> mallette_random_below (random, 4));
  if (mallette_random_below (random, 100) < slips)
    player.level = MALLETTE_LEVEL_RANDOM;

  return mallette_player_choose (&player, self->game, recipe->n_seats, state, NULL).move;
}

/* Plays @move, and with @looks offers the position to the veins. Returns whether one took it. */
static gboolean
advance (Mine *self, MalletteMatch *match, MalletteMove move, gboolean looks)
{
  const Recipe *recipe = self->recipe;
  const MalletteRules *rules = self->game->rules;
  gconstpointer state = mallette_match_get_state (match);
  int material = recipe->gain ? recipe->material (state, 0) : 0;

  mallette_match_play (match, move);

  /* To take back is no challenge. */
  return looks && rules->actor (state) >= 0 && !(rules->deal && rules->deal (state)) &&
         !(recipe->gain && recipe->material (state, 0) != material) &&
         !(rules->read_position && mallette_turn_goes_on (rules, state, rules->actor (state))) &&
         survey (self, match);
}

/* Plays one game, or its first deal. */
static void
play (Mine *self, MalletteRandom random)
{
  const Recipe *recipe = self->recipe;
  const MalletteRules *rules = self->game->rules;
  g_autoptr (MalletteMatch) match = mallette_match_new_for_example (
    self->game, &(MalletteExample){ recipe->n_seats, recipe->options }, NULL);
  gconstpointer state = mallette_match_get_state (match);
  int n_wanted = 1 + recipe->more_per_game, next = OPENING_STEPS;

  mallette_match_get_facts (match)->seed = mallette_random_next (&random);
  for (int step = 0;
       n_wanted > 0 && rules->actor (state) != MALLETTE_NOBODY &&
       !(rules->deal && rules->deal (state)) && (!recipe->most_steps || step < recipe->most_steps);
       step++) {
    MalletteMove move = choose (self, match, &random), moves[MALLETTE_MAX_MOVES];
    int n_moves = step >= next ? rules->list_moves (state, moves) : 0;
    gboolean is_found = FALSE;

    for (int i = 0; i < recipe->detours && n_moves > 0 && !is_found; i++) {
      int index = mallette_random_below (&random, n_moves);

      if (moves[index] != move) {
        is_found = advance (self, match, moves[index], TRUE);
        mallette_match_seek (match, step);
      }
      moves[index] = moves[--n_moves];
    }

    if (advance (self, match, move, step >= next && !is_found) || is_found) {
      n_wanted--;
      next = step + STEPS_BETWEEN;
    }
  }
}

static gboolean
is_done (const Mine *self)
{
  for (int i = 0; self->recipe->veins[i].method; i++) {
    if (self->n_found[i] < self->recipe->veins[i].quota)
      return FALSE;
  }

  return TRUE;
}

static int
compare_hardness (gconstpointer a, gconstpointer b)
{
  const Find *one = a, *other = b;

  if (one->is_obvious != other->is_obvious)
    return other->is_obvious - one->is_obvious;

  return (one->hardness > other->hardness) - (one->hardness < other->hardness);
}

/* Spreads each vein evenly over its difficulties, and prints from easy to hard. */
static void
print_finds (Mine *self)
{
  int ranks[MOST_VEINS] = { 0 };

  g_array_sort (self->finds, compare_hardness);
  for (guint i = 0; i < self->finds->len; i++) {
    const Find *find = &g_array_index (self->finds, Find, i);
    const Vein *vein = find->vein;
    ptrdiff_t index = vein - self->recipe->veins;

    json_object_set_int_member (find->object, "difficulty",
                                vein->easiest + (vein->hardest - vein->easiest + 1) *
                                                  ranks[index]++ / self->n_found[index]);
  }

  for (int difficulty = 1; difficulty <= MALLETTE_MAX_DIFFICULTY; difficulty++) {
    for (guint i = 0; i < self->finds->len; i++) {
      JsonObject *object = g_array_index (self->finds, Find, i).object;
      g_autofree char *line = write_object (object);

      if (json_object_get_int_member (object, "difficulty") == difficulty)
        puts (line);
    }
  }
}

static void
report (const Mine *self, int n_games)
{
  g_printerr ("%s, %d games:", self->recipe->id, n_games);
  for (int i = 0; self->recipe->veins[i].method; i++)
    g_printerr (" %d/%d", self->n_found[i], self->recipe->veins[i].quota);
  g_printerr ("\n");
}

static void
clear_find (gpointer data)
{
  json_object_unref (((Find *) data)->object);
}

int
main (int argc, char **argv)
{
  g_autoptr (MalletteRegistry) registry = mallette_registry_new (NULL);
  g_autoptr (GArray) finds = g_array_new (FALSE, FALSE, sizeof (Find));
  g_autoptr (GHashTable) ids = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);
  g_autoptr (GHashTable) keys = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);
  Mine mine = { recipes, .finds = finds, .ids = ids, .keys = keys };
  guint64 seed = 1, most_games = MOST_GAMES;
  int n_games = 0;

  while (argc > 1 && mine.recipe->id && !g_str_equal (mine.recipe->id, argv[1]))
    mine.recipe++;
  if (argc < 2 || !mine.recipe->id ||
      (argc > 2 && !g_ascii_string_to_unsigned (argv[2], 10, 0, G_MAXUINT64, &seed, NULL)) ||
      (argc > 3 && !g_ascii_string_to_unsigned (argv[3], 10, 1, G_MAXINT, &most_games, NULL))) {
    g_printerr ("Usage: mine-challenges GAME [SEED [GAMES]], for a game of recipes.c\n");
    return EXIT_FAILURE;
  }

  g_array_set_clear_func (finds, clear_find);
  mine.game = mallette_registry_find (registry, mine.recipe->id, NULL);
  while (n_games < (int) most_games && !is_done (&mine)) {
    play (&mine, mallette_random_new (seed, n_games++));
    if ((n_games & (n_games - 1)) == 0 && n_games >= 32)
      report (&mine, n_games);
  }

  report (&mine, n_games);
  print_finds (&mine);

  return is_done (&mine) ? EXIT_SUCCESS : EXIT_FAILURE;
}
