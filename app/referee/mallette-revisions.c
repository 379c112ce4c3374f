#include "mallette-revisions.h"

#include "mallette-referee-private.h"

#define MOST_DRAFTS 50

MalletteMatch *
mallette_referee_get_match (MalletteReferee *self)
{
  return self->match;
}

gboolean
mallette_referee_can_browse (MalletteReferee *self)
{
  const MalletteMatchFacts *facts = mallette_match_get_facts (self->match);

  return !(mallette_match_get_game (self->match)->flags & MALLETTE_GAME_REMEMBERING) ||
         facts->aid || facts->imported || mallette_match_is_finished (self->match);
}

static void
look (MalletteReferee *self)
{
  self->looking = TRUE;
  mallette_referee_jump (self);
}

void
mallette_referee_go_to (MalletteReferee *self, MalletteNode *node)
{
  if (node == mallette_match_get_node (self->match) || !mallette_match_holds (self->match, node))
    return;

  mallette_referee_cancel (self);
  mallette_match_go_to (self->match, node);
  look (self);
}

static gboolean
begins_turn (MalletteReferee *self, guint n_steps)
{
  MalletteState state;
  int actor;

  mallette_match_copy_state_at (self->match, n_steps, &state);
  actor = self->rules->actor (&state);
  if (actor == MALLETTE_CHANCE)
    return mallette_rules_thrower (self->rules, &state) >= 0;

  return actor < 0 || !self->rules->continues_turn || !self->rules->continues_turn (&state);
}

void
mallette_referee_step (MalletteReferee *self, int n_turns)
{
  int length = mallette_match_get_length (self->match), way = n_turns < 0 ? -1 : 1;
  int end = n_turns < 0 ? 0 : length, at = mallette_match_get_n_steps (self->match);

  if (ABS (n_turns) >= length)
    at = end;
  while (at != end && n_turns != 0) {
    at += way;
    n_turns -= way * begins_turn (self, at);
  }

  mallette_referee_seek (self, at);
}

/* A seat that was left to the computer remembers the step at which it was. */
static gboolean
can_change_game (MalletteReferee *self)
{
  return mallette_match_get_company (self->match) == mallette_match_get_people (self->match) &&
         (mallette_match_get_facts (self->match)->imported ||
          !mallette_match_is_finished (self->match));
}

static void
begin_revision (MalletteReferee *self)
{
  if (self->drafts->len == MOST_DRAFTS)
    g_ptr_array_remove_index (self->drafts, 0);
  g_ptr_array_add (self->drafts, mallette_match_copy (self->match));
  self->n_revisions++;
  self->touched = TRUE;
}

/* Where the side line of the present position leaves another line; NULL on the main line. */
static MalletteNode *
find_fork (MalletteReferee *self)
{
  MalletteNode *node = mallette_match_get_node (self->match);

  if (mallette_node_get_depth (node) <=
      mallette_node_get_depth (mallette_match_get_fork (self->match)))
    return NULL;

  return mallette_node_get_parent (mallette_node_get_line_head (node));
}

gboolean
mallette_referee_can_promote (MalletteReferee *self)
{
  MalletteNode *fork = find_fork (self);

  return fork && (fork != mallette_match_get_fork (self->match) || can_change_game (self));
}

void
mallette_referee_promote (MalletteReferee *self)
{
  g_return_if_fail (mallette_referee_can_promote (self));

  mallette_referee_cancel (self);
  begin_revision (self);
  if (find_fork (self) == mallette_match_get_fork (self->match))
    mallette_referee_note_help (self);
  mallette_match_promote (self->match, mallette_match_get_node (self->match));
  look (self);
}

gboolean
mallette_referee_can_prune (MalletteReferee *self)
{
  return find_fork (self) ||
         (mallette_match_get_n_steps (self->match) > 0 &&
          mallette_match_get_facts (self->match)->imported && can_change_game (self));
}

void
mallette_referee_prune (MalletteReferee *self, MalletteNode *node)
{
  g_return_if_fail (mallette_referee_can_prune (self));

  if (!mallette_match_holds (self->match, node))
    return;

  mallette_referee_cancel (self);
  begin_revision (self);
  mallette_match_prune (self->match, node);
  look (self);
}

static gboolean
is_same (const MalletteNotes *one, const MalletteNotes *other)
{
  return g_strcmp0 (one->comment, other->comment) == 0 &&
         g_strcmp0 (one->introduction, other->introduction) == 0 &&
         one->glyphs->len == other->glyphs->len &&
         (!one->glyphs->len ||
          memcmp (one->glyphs->data, other->glyphs->data, one->glyphs->len) == 0);
}

void
mallette_referee_annotate (MalletteReferee *self, MalletteNode *node, const MalletteNotes *notes)
{
  MalletteNotes *own;

  if (!mallette_match_holds (self->match, node))
    return;

  own = mallette_node_edit_notes (node);
  if (is_same (own, notes))
    return;

  begin_revision (self);
  g_free (own->comment);
  g_free (own->introduction);
  own->comment = g_strdup (notes->comment);
  own->introduction = g_strdup (notes->introduction);
  g_byte_array_set_size (own->glyphs, 0);
  for (guint i = 0; i < notes->glyphs->len; i++)
    g_byte_array_append (own->glyphs, &notes->glyphs->data[i], 1);
  g_signal_emit_by_name (self, "changed");
  if (self->phase != MALLETTE_PHASE_STOPPED && self->phase != MALLETTE_PHASE_SHOWING)
    mallette_referee_set_phase (self, self->phase);
}

gboolean
mallette_referee_revert (MalletteReferee *self)
{
  g_autoptr (MalletteMatch) draft = NULL;

  if (self->drafts->len == 0)
    return FALSE;

  draft = g_ptr_array_steal_index (self->drafts, self->drafts->len - 1);
  mallette_referee_cancel (self);
  mallette_match_swap_lines (self->match, draft);
  self->n_revisions++;
  look (self);

  return TRUE;
}

guint
mallette_referee_count_revisions (MalletteReferee *self)
{
  return self->n_revisions;
}
