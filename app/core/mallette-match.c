#include "mallette-match-private.h"

#include <glib/gi18n-lib.h>

MalletteMatch *
mallette_match_new_for_version (const MalletteGame *game,
                                int rules_version,
                                const MalletteSetup *setup,
                                const char *position,
                                GError **error)
{
  g_autoptr (MalletteMatch) self = NULL;
  const MalletteNode root = { .actor = MALLETTE_NOBODY,
                              .author = MALLETTE_NOBODY,
                              .owner = MALLETTE_NOBODY };

  if (!mallette_game_check_seats (game, setup->n_seats, error))
    return NULL;

  self = g_rc_box_new0 (MalletteMatch);
  self->game = game;
  self->setup = *setup;
  self->rules_version = game->rules->setup_earlier ? rules_version : game->rules_version;
  self->position = g_strdup (position);
  self->facts.seed = mallette_random_seed ();
  self->tags = g_ptr_array_new_with_free_func (g_free);
  self->line = g_ptr_array_new ();
  self->state = g_malloc0 (game->rules->state_size);
  self->checkpoints = g_ptr_array_new_with_free_func ((GDestroyNotify) g_bytes_unref);
  g_ptr_array_add (self->line, g_memdup2 (&root, sizeof root));

  for (int i = 0; i < setup->n_seats; i++) {
    self->seats[i].unnamed = TRUE;
    self->seats[i].colour = game->sides ? mallette_game_get_sides (game, setup)[i].colour
                                        : (MalletteColour) i;
  }
  mallette_match_name_seats (self);

  if (!mallette_match_start_state (self, self->state, error))
    return NULL;

  mallette_match_get_root (self)->is_final = game->rules->actor (self->state) == MALLETTE_NOBODY;

  return g_steal_pointer (&self);
}

MalletteMatch *
mallette_match_new (const MalletteGame *game,
                    const MalletteSetup *setup,
                    const char *position,
                    GError **error)
{
  return mallette_match_new_for_version (game, game->rules_version, setup, position, error);
}

static void
play_at_random (MalletteMatch *self, int n_steps, guint seed)
{
  const MalletteRules *rules = self->game->rules;
  MalletteRandom random = mallette_random_new (seed, 0);

  for (int i = 0; i < n_steps && mallette_match_get_actor (self) != MALLETTE_NOBODY; i++) {
    mallette_match_play (self, mallette_rules_random_move (rules, self->state, &random));

    if (mallette_match_get_actor (self) == MALLETTE_NOBODY) {
      mallette_match_seek (self, self->n_steps - 1);
      return;
    }
  }
}

MalletteMatch *
mallette_match_new_for_example (const MalletteGame *game,
                                const MalletteExample *example,
                                GError **error)
{
  MalletteSetup setup = mallette_game_default_setup (game);
  g_autoptr (MalletteMatch) self = NULL;
  const char *options = example->options;
  int rules_version = game->rules_version;

  if (options && g_str_has_prefix (options, "version=")) {
    char *rest;

    rules_version = g_ascii_strtoll (strchr (options, '=') + 1, &rest, 10);
    options = rest + strspn (rest, " ");
  }

  if (example->n_seats)
    setup.n_seats = example->n_seats;
  if (!mallette_game_set_options (game, &setup, options, error))
    return NULL;

  self = mallette_match_new_for_version (game, rules_version, &setup, example->position, error);
  if (!self || !mallette_match_play_words (self, example->moves, error))
    return NULL;

  play_at_random (self, example->random_steps, example->seed);

  return g_steal_pointer (&self);
}

MalletteMatch *
mallette_match_copy (MalletteMatch *self)
{
  MalletteMatch *copy = mallette_match_new_for_version (self->game, self->rules_version,
                                                        &self->setup, self->position, NULL);
  MalletteNode *node = mallette_match_get_root (self), *twin = mallette_node_copy (node);

  for (int i = 0; i < self->setup.n_seats; i++) {
    g_free (copy->seats[i].name);
    copy->seats[i] = self->seats[i];
    copy->seats[i].name = g_strdup (self->seats[i].name);
  }
  copy->facts = self->facts;
  for (guint i = 0; i < self->tags->len; i++)
    g_ptr_array_add (copy->tags, g_strdup (self->tags->pdata[i]));

  mallette_node_free (mallette_match_get_root (copy));
  g_ptr_array_set_size (copy->line, self->line->len);
  for (; node; node = mallette_node_walk (node), twin = mallette_node_walk (twin)) {
    if (node->depth < self->line->len && self->line->pdata[node->depth] == node)
      copy->line->pdata[node->depth] = twin;
    if (node == self->bookmark)
      copy->bookmark = twin;
  }

  copy->n_steps = self->n_steps;
  copy->n_shared = self->n_shared;
  copy->n_nodes = self->n_nodes;
  memcpy (copy->state, self->state, self->game->rules->state_size);
  for (guint i = 0; i < self->checkpoints->len; i++)
    g_ptr_array_add (copy->checkpoints, g_bytes_ref (self->checkpoints->pdata[i]));

  return copy;
}

MalletteMatch *
mallette_match_ref (MalletteMatch *self)
{
  return g_rc_box_acquire (self);
}

static void
match_clear (gpointer data)
{
  MalletteMatch *self = data;

  for (int i = 0; i < self->setup.n_seats; i++)
    g_free (self->seats[i].name);
  g_free (self->position);
  g_free (self->state);
  g_ptr_array_unref (self->tags);
  g_ptr_array_unref (self->checkpoints);
  mallette_node_free (mallette_match_get_root (self));
  g_ptr_array_unref (self->line);
}

void
mallette_match_unref (MalletteMatch *self)
{
  g_rc_box_release_full (self, match_clear);
}

const MalletteGame *
mallette_match_get_game (MalletteMatch *self)
{
  return self->game;
}

const MalletteSetup *
mallette_match_get_setup (MalletteMatch *self)
{
  return &self->setup;
}

int
mallette_match_get_rules_version (MalletteMatch *self)
{
  return self->rules_version;
}

const char *
mallette_match_get_start_position (MalletteMatch *self)
{
  return self->position;
}

MalletteMatchFacts *
mallette_match_get_facts (MalletteMatch *self)
{
  return &self->facts;
}

MalletteSeat *
mallette_match_get_seat (MalletteMatch *self, int seat)
{
  g_assert (seat >= 0 && seat < self->setup.n_seats);

  return &self->seats[seat];
}

char *
mallette_fit_name (const char *name)
{
  g_autofree char *valid = g_utf8_make_valid (name, -1);
  g_autofree char *start = NULL;

  if (g_utf8_strlen (valid, -1) <= MALLETTE_MAX_NAME_LENGTH)
    return g_steal_pointer (&valid);

  start = g_utf8_substring (valid, 0, MALLETTE_MAX_NAME_LENGTH - 1);

  return g_strconcat (start, "…", NULL);
}

void
mallette_match_set_seat (MalletteMatch *self, int seat, const char *name, MalletteLevel level)
{
  MalletteSeat *entry = mallette_match_get_seat (self, seat);

  if (name) {
    char *copy = mallette_fit_name (name);

    g_free (entry->name);
    entry->name = copy;
    entry->unnamed = FALSE;
  }
  entry->strength = level == entry->level ? entry->strength : 0;
  entry->level = level;
  mallette_match_name_seats (self);
}

void
mallette_match_name_seats (MalletteMatch *self)
{
  guint company = mallette_match_get_company (self);
  int n_computers = self->setup.n_seats - __builtin_popcount (company);
  int person = 0, computer = 0;

  for (int i = 0; i < self->setup.n_seats; i++) {
    MalletteSeat *seat = &self->seats[i];
    int number = company >> i & 1 ? ++person : ++computer;

    if (!seat->unnamed)
      continue;

    g_free (seat->name);
    if (company >> i & 1)
      /* Translators: the name of an unnamed person; %d counts from 1. */
      seat->name = g_strdup_printf (_ ("Joueur %d"), number);
    else if (n_computers > 1)
      /* Translators: the name of one of several computer players; keep it short. */
      seat->name = g_strdup_printf (_ ("Robot %d"), number);
    else
      seat->name = g_strdup (_ ("Ordinateur"));
  }
}

void
mallette_match_get_names (MalletteMatch *self, const char **names)
{
  for (int i = 0; i < MALLETTE_MAX_SEATS; i++)
    names[i] = self->seats[i].name;
}

guint
mallette_match_hash_names (MalletteMatch *self)
{
  guint64 hash = 0;

  for (int i = 0; i < self->setup.n_seats; i++)
    hash = mallette_mix (hash + g_str_hash (self->seats[i].name));

  return (guint) hash;
}

guint
mallette_match_get_people (MalletteMatch *self)
{
  guint people = 0;

  for (int i = 0; i < self->setup.n_seats; i++)
    people |= (guint) (self->seats[i].level == MALLETTE_LEVEL_HUMAN) << i;

  return people;
}

guint
mallette_match_get_company (MalletteMatch *self)
{
  guint company = mallette_match_get_people (self);

  for (int i = 0; i < self->setup.n_seats; i++)
    company |= (guint) self->seats[i].left << i;

  return company;
}

static char **
find_tag_value (MalletteMatch *self, const char *name)
{
  for (guint i = 0; i < self->tags->len; i += 2) {
    if (g_str_equal (self->tags->pdata[i], name))
      return (char **) &self->tags->pdata[i + 1];
  }

  return NULL;
}

void
mallette_match_set_tag (MalletteMatch *self, const char *name, const char *value)
{
  char **slot = find_tag_value (self, name);
  char *copy = g_utf8_make_valid (value, -1);

  if (slot) {
    g_free (*slot);
    *slot = copy;
  } else {
    g_ptr_array_add (self->tags, g_utf8_make_valid (name, -1));
    g_ptr_array_add (self->tags, copy);
  }
}

const char *
mallette_match_get_tag (MalletteMatch *self, const char *name)
{
  char **slot = find_tag_value (self, name);

  return slot ? *slot : NULL;
}

gboolean
mallette_match_get_nth_tag (MalletteMatch *self, guint index, const char **name, const char **value)
{
  if (2 * index >= self->tags->len)
    return FALSE;

  *name = self->tags->pdata[2 * index];
  *value = self->tags->pdata[2 * index + 1];

  return TRUE;
}
