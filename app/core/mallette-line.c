/* The current line of a match: playing it, going along it, and changing to another. */

#include <glib/gi18n-lib.h>

#include "mallette-error.h"
#include "mallette-match-private.h"

/* Going back replays from the nearest state kept. */
#define CHECKPOINT_GAP 128

gboolean
mallette_match_start_state (MalletteMatch *self, gpointer state, GError **error)
{
  const MalletteRules *rules = self->game->rules;

  if (self->rules_version < self->game->rules_version)
    rules->setup_earlier (memset (state, 0, rules->state_size), &self->setup, self->rules_version);
  else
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

guint
mallette_match_get_n_steps (MalletteMatch *self)
{
  return self->n_steps;
}

guint
mallette_match_get_length (MalletteMatch *self)
{
  return self->line->len - 1;
}

MalletteNode *
mallette_match_get_node_at (MalletteMatch *self, guint n_steps)
{
  g_assert (n_steps < self->line->len);

  return self->line->pdata[n_steps];
}

MalletteNode *
mallette_match_get_root (MalletteMatch *self)
{
  return mallette_match_get_node_at (self, 0);
}

MalletteNode *
mallette_match_get_node (MalletteMatch *self)
{
  return mallette_match_get_node_at (self, self->n_steps);
}

static MalletteNode *
get_last_node (MalletteMatch *self)
{
  return mallette_match_get_node_at (self, mallette_match_get_length (self));
}

MalletteStep
mallette_match_get_step (MalletteMatch *self, guint index)
{
  return mallette_node_get_step (mallette_match_get_node_at (self, index + 1));
}

gconstpointer
mallette_match_get_state (MalletteMatch *self)
{
  return self->state;
}

static void
keep_checkpoint (MalletteMatch *self, guint n_steps, gconstpointer state)
{
  if (n_steps == self->checkpoints->len * CHECKPOINT_GAP)
    g_ptr_array_add (self->checkpoints, g_bytes_new (state, self->game->rules->state_size));
}

void
mallette_match_copy_state_at (MalletteMatch *self, guint n_steps, gpointer state)
{
  const MalletteRules *rules = self->game->rules;
  guint kept;

  g_assert (n_steps < self->line->len);

  if (self->checkpoints->len == 0) {
    mallette_match_start_state (self, state, NULL);
    keep_checkpoint (self, 0, state);
  }

  kept = MIN (n_steps / CHECKPOINT_GAP, self->checkpoints->len - 1);
  memcpy (state, g_bytes_get_data (self->checkpoints->pdata[kept], NULL), rules->state_size);

  for (guint i = kept * CHECKPOINT_GAP; i < n_steps; i++) {
    rules->apply (state, mallette_match_get_step (self, i).move);
    keep_checkpoint (self, i + 1, state);
  }
}

static gboolean
has_ended_early (MalletteMatch *self)
{
  return self->n_steps == mallette_match_get_length (self) &&
         get_last_node (self)->ending != MALLETTE_ENDING_NONE;
}

int
mallette_match_get_actor (MalletteMatch *self)
{
  return has_ended_early (self) ? MALLETTE_NOBODY : self->game->rules->actor (self->state);
}

int
mallette_match_get_active (MalletteMatch *self)
{
  int actor = mallette_match_get_actor (self);

  return actor == MALLETTE_CHANCE ? mallette_rules_thrower (self->game->rules, self->state) : actor;
}

guint
mallette_match_count_nodes (MalletteMatch *self)
{
  return self->n_nodes;
}

static gboolean
is_on_line (MalletteMatch *self, const MalletteNode *node)
{
  return node->depth < self->line->len && self->line->pdata[node->depth] == node;
}

static void
cut_line (MalletteMatch *self, guint n_steps)
{
  g_ptr_array_set_size (self->line, n_steps + 1);
  self->n_shared = MIN (self->n_shared, n_steps);
  g_ptr_array_set_size (self->checkpoints,
                        MIN (self->checkpoints->len, n_steps / CHECKPOINT_GAP + 1));
}

/* Makes the current line that of @node. The state is left as it is. */
static void
take_line (MalletteMatch *self, MalletteNode *node)
{
  MalletteNode *fork;

  while (mallette_node_get_next (node))
    node = mallette_node_get_next (node);

  for (fork = node; !is_on_line (self, fork);)
    fork = fork->parent;

  cut_line (self, fork->depth);
  g_ptr_array_set_size (self->line, node->depth + 1);
  for (; node != fork; node = node->parent)
    self->line->pdata[node->depth] = node;

  while (self->n_shared + 1 < self->line->len &&
         mallette_node_get_next (self->line->pdata[self->n_shared]) ==
           self->line->pdata[self->n_shared + 1])
    self->n_shared++;
}

/* Whether the steps from @node on are no more than a seat's own, with nothing written on them. */
static gboolean
is_change_of_mind (const MalletteNode *node)
{
  int seat = node->actor;

  while (node && node->actor == seat && !mallette_node_get_notes (node) &&
         !(node->first_child && node->first_child->next_sibling))
    node = node->first_child;

  return seat >= 0 && !node;
}

/* Ends the current line at the present node. */
static void
set_undone_steps_aside (MalletteMatch *self)
{
  MalletteNode *next = self->n_steps < mallette_match_get_length (self)
                         ? mallette_match_get_node_at (self, self->n_steps + 1)
                         : NULL;

  cut_line (self, self->n_steps);
  self->bookmark = NULL;
  if (next && is_change_of_mind (next)) {
    mallette_node_detach (next);
    self->n_nodes -= mallette_node_free (next);
  }
}

static MalletteNode *
new_node (MalletteMatch *self, MalletteMove move)
{
  const MalletteRules *rules = self->game->rules;
  MalletteNode *node = g_new0 (MalletteNode, 1);
  int actor = rules->actor (self->state);

  node->move = move;
  node->actor = actor;
  node->author = node->owner = actor >= 0 ? actor : mallette_rules_thrower (rules, self->state);
  if (actor == MALLETTE_OPEN)
    node->owner = rules->claim (self->state, move).seat;
  else if (node->author < 0 && rules->die_face && rules->die_face (self->state, move))
    node->owner = mallette_match_get_node (self)->owner;
  node->depth = self->n_steps + 1;
  node->n_chance_steps = mallette_match_get_node (self)->n_chance_steps +
                         (actor == MALLETTE_CHANCE);
  self->n_nodes++;

  return node;
}

static void
step_forward (MalletteMatch *self)
{
  const MalletteRules *rules = self->game->rules;
  MalletteNode *node = mallette_match_get_node_at (self, self->n_steps + 1);

  keep_checkpoint (self, self->n_steps++, self->state);
  rules->apply (self->state, node->move);
  node->is_final = rules->actor (self->state) == MALLETTE_NOBODY;
}

void
mallette_match_play (MalletteMatch *self, MalletteMove move)
{
  MalletteNode *node = mallette_match_get_node (self);

  g_return_if_fail (self->game->rules->actor (self->state) != MALLETTE_NOBODY);

  if (node == get_last_node (self) || mallette_match_get_step (self, self->n_steps).move != move) {
    MalletteNode *child = mallette_node_find_child (node, move);

    if (child)
      mallette_node_detach (child);
    else
      child = new_node (self, move);

    set_undone_steps_aside (self);
    node->ending = MALLETTE_ENDING_NONE;
    mallette_node_attach (node, child, TRUE);
    take_line (self, child);
  }

  step_forward (self);
}

void
mallette_match_branch (MalletteMatch *self, MalletteMove move)
{
  MalletteNode *child;

  g_return_if_fail (self->game->rules->actor (self->state) != MALLETTE_NOBODY);

  child = new_node (self, move);
  mallette_node_attach (mallette_match_get_node (self), child, FALSE);
  take_line (self, child);
  step_forward (self);
}

gboolean
mallette_match_has_room (MalletteMatch *self, guint n_steps, GError **error)
{
  if ((guint64) self->n_nodes + n_steps <= MALLETTE_MAX_STEPS)
    return TRUE;

  return mallette_fail (error, MALLETTE_ERROR_TOO_LARGE,
                        /* Translators: %d is the limit. */
                        _ ("La partie dépasse la limite de %d coups."), MALLETTE_MAX_STEPS);
}

static gboolean
refuse_late_word (MalletteMatch *self, const char *word, GError **error)
{
  return mallette_fail (error, MALLETTE_ERROR_ILLEGAL_MOVE,
                        /* Translators: the number of a step, then its move. */
                        _ ("Le coup %u, « %s », vient après la fin de la partie."),
                        self->n_steps + 1, word);
}

gboolean
mallette_match_read_word (MalletteMatch *self, const char *word, MalletteMove *move, GError **error)
{
  if (!mallette_match_has_room (self, 1, error))
    return FALSE;

  if (self->game->rules->actor (self->state) == MALLETTE_NOBODY)
    return refuse_late_word (self, word, error);

  return mallette_rules_read_move (self->game->rules, self->state, word, move) ||
         mallette_fail (error, MALLETTE_ERROR_ILLEGAL_MOVE,
                        /* Translators: the number of a step, then its move. */
                        _ ("Le coup %u, « %s », est illégal."), self->n_steps + 1, word);
}

gboolean
mallette_match_play_word (MalletteMatch *self, const char *word, GError **error)
{
  MalletteMove move = 0;

  if (has_ended_early (self))
    return refuse_late_word (self, word, error);
  if (!mallette_match_read_word (self, word, &move, error))
    return FALSE;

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
  const MalletteNode *node = mallette_match_get_node (self);
  MalletteRandom random = mallette_random_new (self->facts.seed, node->n_chance_steps);

  /* A throw that was undone comes again, even if it was not made from this seed. */
  if (node != get_last_node (self))
    return mallette_match_get_step (self, self->n_steps).move;

  return mallette_rules_random_move (self->game->rules, self->state, &random);
}

void
mallette_match_seek (MalletteMatch *self, guint n_steps)
{
  mallette_match_copy_state_at (self, n_steps, self->state);
  self->n_steps = n_steps;
}

void
mallette_match_go_to (MalletteMatch *self, MalletteNode *node)
{
  take_line (self, node);
  mallette_match_seek (self, node->depth);
}

void
mallette_match_go_to_end (MalletteMatch *self)
{
  take_line (self, mallette_match_find_end (self));
  mallette_match_seek (self, mallette_match_get_length (self));
}

void
mallette_match_go_to_bookmark (MalletteMatch *self)
{
  if (self->bookmark)
    mallette_match_go_to (self, g_steal_pointer (&self->bookmark));
}

gboolean
mallette_match_is_on_main_line (MalletteMatch *self)
{
  return self->n_shared == mallette_match_get_length (self);
}

MalletteNode *
mallette_match_get_fork (MalletteMatch *self)
{
  return mallette_match_get_node_at (self, self->n_shared);
}

MalletteNode *
mallette_match_find_end (MalletteMatch *self)
{
  MalletteNode *node = mallette_match_get_fork (self);

  while (mallette_node_get_next (node))
    node = mallette_node_get_next (node);

  return node;
}

gboolean
mallette_match_is_finished (MalletteMatch *self)
{
  const MalletteNode *end = mallette_match_find_end (self);

  return end->is_final || end->ending != MALLETTE_ENDING_NONE;
}

static gboolean
is_by_person (MalletteMatch *self, guint index)
{
  gint8 author = mallette_match_get_node_at (self, index + 1)->author;

  return author >= 0 && self->seats[author].level == MALLETTE_LEVEL_HUMAN;
}

int
mallette_match_find_undo_point (MalletteMatch *self)
{
  int index = (int) self->n_steps - 1;

  while (index >= 0 && !is_by_person (self, index))
    index--;

  return index;
}

MalletteSeat *
mallette_match_find_leaver (MalletteMatch *self)
{
  MalletteSeat *leaver = NULL;
  int since = mallette_match_find_undo_point (self) + 1;

  for (int i = 0; i < self->setup.n_seats && mallette_match_is_on_main_line (self); i++) {
    MalletteSeat *seat = &self->seats[i];

    if (seat->left && (int) seat->left_at >= since) {
      leaver = seat;
      since = seat->left_at;
    }
  }

  return leaver;
}

gboolean
mallette_match_can_undo (MalletteMatch *self)
{
  return has_ended_early (self) || mallette_match_find_undo_point (self) >= 0 ||
         mallette_match_find_leaver (self);
}

void
mallette_match_undo (MalletteMatch *self)
{
  MalletteSeat *leaver = mallette_match_find_leaver (self);

  g_return_if_fail (mallette_match_can_undo (self));

  if (has_ended_early (self)) {
    get_last_node (self)->ending = MALLETTE_ENDING_NONE;
    take_line (self, get_last_node (self));
  } else if (leaver) {
    leaver->level = MALLETTE_LEVEL_HUMAN;
    leaver->left = leaver->resigned = FALSE;
    mallette_match_seek (self, MIN (leaver->left_at, self->n_steps));
  } else {
    mallette_match_seek (self, mallette_match_find_undo_point (self));
  }
}

void
mallette_match_redo (MalletteMatch *self)
{
  guint point = self->n_steps + 1;

  g_return_if_fail (point <= mallette_match_get_length (self));

  while (point < mallette_match_get_length (self) && !is_by_person (self, point))
    point++;

  mallette_match_seek (self, point);
}

void
mallette_match_end (MalletteMatch *self, MalletteEnding ending, int seat)
{
  MalletteNode *node = mallette_match_get_node (self);

  set_undone_steps_aside (self);
  node->ending = ending;
  node->ending_seat = seat;
  take_line (self, node);
}

MalletteEnding
mallette_match_get_ending (MalletteMatch *self, int *seat)
{
  return mallette_node_get_ending (get_last_node (self), seat);
}
