#include "mallette-match.h"

#include <glib/gi18n-lib.h>

#include "mallette-error.h"

/* Going back replays from the nearest state kept; they are only kept once somebody goes back. */
#define CHECKPOINT_GAP 128

typedef struct
{
  MalletteMove move;
  gint8 actor;
  gint8 author; /* the seat that decided it or asked for the throw, else negative */
} Step;

struct _MalletteMatch
{
  const MalletteGame *game;
  MalletteSetup setup;
  char *position;
  MalletteSeat seats[MALLETTE_MAX_SEATS];
  MalletteMatchFacts facts;
  GPtrArray *tags; /* names and values in turn */

  GArray *steps;
  guint n_steps;
  guint n_chance_steps;
  gpointer state;
  GPtrArray *checkpoints;

  MalletteEnding ending;
  int ending_seat;
};

static const Step *
step_at (MalletteMatch *self, guint index)
{
  return &g_array_index (self->steps, Step, index);
}

static gboolean
start_state (MalletteMatch *self, gpointer state, GError **error)
{
  const MalletteRules *rules = self->game->rules;

  mallette_rules_start (rules, &self->setup, state);
  if (!self->position)
    return TRUE;

  if (!rules->read_position)
    return mallette_fail (error, MALLETTE_ERROR_UNSUPPORTED,
                          /* Translators: %s is a game's id. */
                          _ ("« %s » ne peut pas commencer d’une position donnée."),
                          self->game->id);

  return rules->read_position (state, self->position, error);
}

MalletteMatch *
mallette_match_new (const MalletteGame *game,
                    const MalletteSetup *setup,
                    const char *position,
                    GError **error)
{
  g_autoptr (MalletteMatch) self = NULL;

  if (!mallette_game_check_seats (game, setup->n_seats, error))
    return NULL;

  self = g_rc_box_new0 (MalletteMatch);
  self->game = game;
  self->setup = *setup;
  self->position = g_strdup (position);
  self->facts.seed = mallette_random_seed ();
  self->tags = g_ptr_array_new_with_free_func (g_free);
  self->steps = g_array_new (FALSE, FALSE, sizeof (Step));
  self->state = g_malloc (game->rules->state_size);
  self->checkpoints = g_ptr_array_new_with_free_func (g_free);

  for (int i = 0; i < setup->n_seats; i++) {
    self->seats[i].unnamed = TRUE;
    self->seats[i].colour = game->sides ? mallette_game_get_sides (game, setup)[i].colour
                                        : (MalletteColour) i;
  }
  mallette_match_name_seats (self);

  return start_state (self, self->state, error) ? g_steal_pointer (&self) : NULL;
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

  if (example->n_seats)
    setup.n_seats = example->n_seats;
  if (!mallette_game_set_options (game, &setup, example->options, error))
    return NULL;

  self = mallette_match_new (game, &setup, example->position, error);
  if (!self || !mallette_match_play_words (self, example->moves, error))
    return NULL;

  play_at_random (self, example->random_steps, example->seed);

  return g_steal_pointer (&self);
}

MalletteMatch *
mallette_match_copy (MalletteMatch *self)
{
  MalletteMatch *copy = mallette_match_new (self->game, &self->setup, self->position, NULL);

  for (int i = 0; i < self->setup.n_seats; i++) {
    g_free (copy->seats[i].name);
    copy->seats[i] = self->seats[i];
    copy->seats[i].name = g_strdup (self->seats[i].name);
  }

  copy->facts = self->facts;
  copy->ending = self->ending;
  copy->ending_seat = self->ending_seat;
  g_array_append_vals (copy->steps, self->steps->data, self->steps->len);
  mallette_match_seek (copy, self->n_steps);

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
  g_array_unref (self->steps);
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

void
mallette_match_set_seat (MalletteMatch *self, int seat, const char *name, MalletteLevel level)
{
  MalletteSeat *entry = mallette_match_get_seat (self, seat);

  if (name) {
    char *copy = g_utf8_make_valid (name, -1);

    g_free (entry->name);
    entry->name = copy;
    entry->unnamed = FALSE;
  }
  entry->level = level;
  mallette_match_name_seats (self);
}

void
mallette_match_name_seats (MalletteMatch *self)
{
  int n_computers = self->setup.n_seats - __builtin_popcount (mallette_match_get_people (self));
  int person = 0, computer = 0;

  for (int i = 0; i < self->setup.n_seats; i++) {
    MalletteSeat *seat = &self->seats[i];
    int number = seat->level == MALLETTE_LEVEL_HUMAN ? ++person : ++computer;

    if (!seat->unnamed)
      continue;

    g_free (seat->name);
    if (seat->level == MALLETTE_LEVEL_HUMAN)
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
mallette_match_get_people (MalletteMatch *self)
{
  guint people = 0;

  for (int i = 0; i < self->setup.n_seats; i++)
    people |= (guint) (self->seats[i].level == MALLETTE_LEVEL_HUMAN) << i;

  return people;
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
  char *copy = g_strdup (value);

  if (slot) {
    g_free (*slot);
    *slot = copy;
  } else {
    g_ptr_array_add (self->tags, g_strdup (name));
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

gconstpointer
mallette_match_get_state (MalletteMatch *self)
{
  return self->state;
}

void
mallette_match_copy_state_at (MalletteMatch *self, guint n_steps, gpointer state)
{
  const MalletteRules *rules = self->game->rules;
  guint kept;

  g_assert (n_steps <= self->steps->len);

  if (self->checkpoints->len == 0) {
    start_state (self, state, NULL);
    g_ptr_array_add (self->checkpoints, g_memdup2 (state, rules->state_size));
  }

  kept = MIN (n_steps / CHECKPOINT_GAP, self->checkpoints->len - 1);
  memcpy (state, self->checkpoints->pdata[kept], rules->state_size);

  for (guint i = kept * CHECKPOINT_GAP; i < n_steps; i++) {
    rules->apply (state, step_at (self, i)->move);
    if (i + 1 == self->checkpoints->len * CHECKPOINT_GAP)
      g_ptr_array_add (self->checkpoints, g_memdup2 (state, rules->state_size));
  }
}

static gboolean
has_ended_early (MalletteMatch *self)
{
  return self->ending != MALLETTE_ENDING_NONE && self->n_steps == self->steps->len;
}

int
mallette_match_get_actor (MalletteMatch *self)
{
  return has_ended_early (self) ? MALLETTE_NOBODY : self->game->rules->actor (self->state);
}

guint
mallette_match_get_n_steps (MalletteMatch *self)
{
  return self->n_steps;
}

guint
mallette_match_get_length (MalletteMatch *self)
{
  return self->steps->len;
}

MalletteStep
mallette_match_get_step (MalletteMatch *self, guint index)
{
  g_assert (index < self->steps->len);

  return (MalletteStep){ step_at (self, index)->actor, step_at (self, index)->move };
}

static void
forget_undone_steps (MalletteMatch *self)
{
  g_array_set_size (self->steps, self->n_steps);
  g_ptr_array_set_size (self->checkpoints,
                        MIN (self->checkpoints->len, self->n_steps / CHECKPOINT_GAP + 1));
  self->ending = MALLETTE_ENDING_NONE;
}

void
mallette_match_play (MalletteMatch *self, MalletteMove move)
{
  const MalletteRules *rules = self->game->rules;
  int actor = rules->actor (self->state);

  g_return_if_fail (actor != MALLETTE_NOBODY);

  if (self->n_steps == self->steps->len || step_at (self, self->n_steps)->move != move) {
    Step step = { move, actor, actor >= 0 ? actor : mallette_rules_thrower (rules, self->state) };

    forget_undone_steps (self);
    g_array_append_val (self->steps, step);
  }

  rules->apply (self->state, move);
  self->n_steps++;
  self->n_chance_steps += actor == MALLETTE_CHANCE;
}

gboolean
mallette_match_has_room (MalletteMatch *self, guint n_steps, GError **error)
{
  if ((guint64) self->n_steps + n_steps <= MALLETTE_MAX_STEPS)
    return TRUE;

  return mallette_fail (error, MALLETTE_ERROR_TOO_LARGE,
                        /* Translators: %d is the limit. */
                        _ ("La partie dépasse la limite de %d coups."), MALLETTE_MAX_STEPS);
}

gboolean
mallette_match_play_word (MalletteMatch *self, const char *word, GError **error)
{
  MalletteMove move;

  if (!mallette_match_has_room (self, 1, error))
    return FALSE;

  if (mallette_match_get_actor (self) == MALLETTE_NOBODY)
    return mallette_fail (error, MALLETTE_ERROR_ILLEGAL_MOVE,
                          /* Translators: the number of a step, then its move. */
                          _ ("Le coup %u, « %s », vient après la fin de la partie."),
                          self->n_steps + 1, word);

  if (!mallette_rules_read_move (self->game->rules, self->state, word, &move))
    return mallette_fail (error, MALLETTE_ERROR_ILLEGAL_MOVE,
                          /* Translators: the number of a step, then its move. */
                          _ ("Le coup %u, « %s », est illégal."), self->n_steps + 1, word);

  mallette_match_play (self, move);

  return TRUE;
}

gboolean
mallette_match_play_words (MalletteMatch *self, const char *words, GError **error)
{
  g_auto (GStrv) list = g_strsplit (words ? words : "", " ", -1);

  for (int i = 0; list[i]; i++) {
    if (*list[i] && !mallette_match_play_word (self, list[i], error))
      return FALSE;
  }

  return TRUE;
}

MalletteMove
mallette_match_draw_chance (MalletteMatch *self)
{
  MalletteRandom random = mallette_random_new (self->facts.seed, self->n_chance_steps);

  /* A throw that was undone comes again, even if it was not made from this seed. */
  if (self->n_steps < self->steps->len)
    return step_at (self, self->n_steps)->move;

  return mallette_rules_random_move (self->game->rules, self->state, &random);
}

void
mallette_match_seek (MalletteMatch *self, guint n_steps)
{
  mallette_match_copy_state_at (self, n_steps, self->state);
  self->n_steps = n_steps;
  self->n_chance_steps = 0;
  for (guint i = 0; i < n_steps; i++)
    self->n_chance_steps += step_at (self, i)->actor == MALLETTE_CHANCE;
}

static gboolean
is_by_person (MalletteMatch *self, guint index)
{
  gint8 author = step_at (self, index)->author;

  return author >= 0 && self->seats[author].level == MALLETTE_LEVEL_HUMAN;
}

/* The index of the step that an undo takes back, or -1. */
static int
find_undo_point (MalletteMatch *self)
{
  int index = (int) self->n_steps - 1;

  while (index >= 0 && !is_by_person (self, index))
    index--;

  return index;
}

gboolean
mallette_match_can_undo (MalletteMatch *self)
{
  return has_ended_early (self) || find_undo_point (self) >= 0;
}

void
mallette_match_undo (MalletteMatch *self)
{
  int point = find_undo_point (self);

  if (has_ended_early (self)) {
    self->ending = MALLETTE_ENDING_NONE;
    self->facts.assisted = TRUE;
    return;
  }

  g_return_if_fail (point >= 0);

  /* Taking back one's own steps is free. Once chance or another seat has answered, it is not. */
  for (guint i = point; i < self->n_steps; i++)
    self->facts.assisted |= step_at (self, i)->actor != step_at (self, point)->author;

  mallette_match_seek (self, point);
}

void
mallette_match_redo (MalletteMatch *self)
{
  guint point = self->n_steps + 1;

  g_return_if_fail (point <= self->steps->len);

  while (point < self->steps->len && !is_by_person (self, point))
    point++;

  mallette_match_seek (self, point);
}

void
mallette_match_end (MalletteMatch *self, MalletteEnding ending, int seat)
{
  forget_undone_steps (self);
  self->ending = ending;
  self->ending_seat = seat;
}

MalletteEnding
mallette_match_get_ending (MalletteMatch *self, int *seat)
{
  if (seat)
    *seat = self->ending_seat;

  return self->ending;
}

gboolean
mallette_match_get_result (MalletteMatch *self, MalletteResult *result)
{
  const MalletteRules *rules = self->game->rules;
  int n_seats = self->setup.n_seats;

  *result = (MalletteResult){ 0 };
  for (int i = 0; i < n_seats; i++)
    result->scores[i] = rules->score (self->state, i);

  if (rules->actor (self->state) == MALLETTE_NOBODY) {
    result->winners = mallette_rules_winners (rules, self->state, n_seats);
    return TRUE;
  }

  if (!has_ended_early (self))
    return FALSE;

  if (self->ending != MALLETTE_ENDING_AGREED)
    result->winners = ((1u << n_seats) - 1) & ~(1u << self->ending_seat);

  /* Games played with clocks score 2 for a win and 1 for a draw, however they end. */
  for (int i = 0; i < n_seats && (self->game->flags & MALLETTE_GAME_CLOCKS); i++)
    result->scores[i] = result->winners ? 2 * (result->winners >> i & 1) : 1;

  return TRUE;
}

gboolean
mallette_match_is_finished (MalletteMatch *self)
{
  MalletteState state;

  mallette_match_copy_state_at (self, self->steps->len, &state);

  return self->ending != MALLETTE_ENDING_NONE ||
         self->game->rules->actor (&state) == MALLETTE_NOBODY;
}
