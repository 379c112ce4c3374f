/* Going back, and playing on from there. This alone decides whether a game is assisted. */

#include <glib/gi18n-lib.h>

#include "mallette-referee-private.h"
#include "mallette-revisions.h"

#define N_IMAGININGS 8
/* What a seat gets when its flag is taken back, or the flag would fall again at once. */
#define REPRIEVE_MS 60000

void
mallette_referee_note_help (MalletteReferee *self)
{
  if (!mallette_match_is_finished (self->match))
    mallette_match_get_facts (self->match)->assisted = TRUE;
}

/* Whether its own @move in @state shows @seat a secret. Either the move uncovers what lay hidden,
 * or what comes of it depends on what did. */
static gboolean
reveals (const MalletteRules *rules, const MalletteState *state, MalletteMove move, int seat)
{
  MalletteRandom random = mallette_random_new (0, 0);
  MalletteState seen, after, seen_after, twin;

  mallette_rules_observe (rules, state, seat, &seen);
  memcpy (&after, state, rules->state_size);
  rules->apply (&after, move);
  mallette_rules_observe (rules, &after, seat, &seen_after);

  for (gsize i = 0; i < rules->state_size; i++) {
    if (seen.bytes[i] != state->bytes[i] && seen_after.bytes[i] == state->bytes[i] &&
        after.bytes[i] == state->bytes[i])
      return TRUE;
  }

  for (int i = 0; i < N_IMAGININGS; i++) {
    memcpy (&twin, &seen, rules->state_size);
    rules->imagine (&twin, seat, &random);
    rules->apply (&twin, move);
    rules->observe (&twin, seat);
    if (memcmp (&twin, &seen_after, rules->state_size) != 0)
      return TRUE;
  }

  return FALSE;
}

/* Taking back one's own steps is free. Once chance or another seat has answered, or a secret has
 * been seen, it is not. */
static gboolean
has_hindsight (MalletteReferee *self)
{
  guint length = mallette_match_get_length (self->match);
  int seat = mallette_match_get_actor (self->match);
  MalletteState state;

  memcpy (&state, mallette_match_get_state (self->match), self->rules->state_size);
  for (guint i = mallette_match_get_n_steps (self->match); i < length; i++) {
    MalletteStep step = mallette_match_get_step (self->match, i);

    if (seat < 0 || step.actor != seat ||
        (self->rules->observe && reveals (self->rules, &state, step.move, seat)))
      return TRUE;
    self->rules->apply (&state, step.move);
  }

  return FALSE;
}

static void
note_hindsight (MalletteReferee *self)
{
  if (!mallette_match_get_facts (self->match)->assisted && has_hindsight (self))
    mallette_referee_note_help (self);
}

void
mallette_referee_record (MalletteReferee *self, MalletteMove move)
{
  MalletteMatch *match = self->match;
  MalletteNode *node = mallette_match_get_node (match), *known;

  self->browsing = self->looking = FALSE;
  g_ptr_array_set_size (self->drafts, 0);
  if (mallette_match_get_n_steps (match) == mallette_match_get_length (match)) {
    mallette_match_play (match, move);
    return;
  }

  note_hindsight (self);
  if (!mallette_match_get_facts (match)->imported && !mallette_match_is_finished (match)) {
    mallette_match_play (match, move);
    return;
  }

  known = mallette_node_find_child (node, move);
  if (mallette_match_get_step (match, mallette_match_get_n_steps (match)).move == move)
    mallette_match_play (match, move);
  else if (known)
    mallette_match_go_to (match, known);
  else
    mallette_match_branch (match, move);
}

/* An ending outside the rules can be taken back by those who have just made it. */
static gboolean
can_reopen (MalletteReferee *self)
{
  return mallette_node_get_ending (mallette_match_get_node (self->match), NULL) &&
         mallette_match_get_actor (self->match) == MALLETTE_NOBODY &&
         (!self->studying || !mallette_match_is_on_main_line (self->match));
}

/* The first of the steps by which the computer has just finished a game that was left to it, if
 * people have added nothing to them; else NULL. */
static MalletteNode *
find_finish_of_computer (MalletteReferee *self)
{
  const MalletteSeat *leaver = mallette_match_find_leaver (self->match);
  guint length = mallette_match_get_length (self->match);

  if (!leaver || leaver->left_at >= length || self->studying ||
      mallette_match_get_actor (self->match) != MALLETTE_NOBODY)
    return NULL;

  for (guint i = leaver->left_at + 1; i <= length; i++) {
    const MalletteNode *node = mallette_match_get_node_at (self->match, i);

    if (mallette_node_get_notes (node) || mallette_node_get_next_sibling (node))
      return NULL;
  }

  return mallette_match_get_node_at (self->match, leaver->left_at + 1);
}

/* Otherwise an undo in a finished game only steps back, and changes nothing. */
static gboolean
only_steps_back (MalletteReferee *self)
{
  return !can_reopen (self) && !find_finish_of_computer (self) &&
         mallette_match_is_finished (self->match);
}

gboolean
mallette_referee_can_undo (MalletteReferee *self)
{
  if (self->drafts->len > 0)
    return TRUE;

  return only_steps_back (self) ? mallette_match_find_undo_point (self->match) >= 0
                                : mallette_match_can_undo (self->match);
}

static void
reopen (MalletteReferee *self)
{
  int seat;
  MalletteEnding ending = mallette_match_get_ending (self->match, &seat);

  if (ending == MALLETTE_ENDING_NONE)
    mallette_match_prune (self->match, find_finish_of_computer (self));
  if (ending == MALLETTE_ENDING_TIME)
    mallette_match_get_seat (self->match, seat)->clock_ms = MIN (
      mallette_match_get_facts (self->match)->clock_ms, REPRIEVE_MS);
  mallette_match_undo (self->match);
  mallette_referee_note_help (self);
}

void
mallette_referee_undo (MalletteReferee *self)
{
  g_return_if_fail (mallette_referee_can_undo (self));

  if (mallette_referee_revert (self))
    return;

  mallette_referee_cancel (self);
  if (can_reopen (self) || find_finish_of_computer (self))
    reopen (self);
  else if (only_steps_back (self))
    mallette_match_seek (self->match, mallette_match_find_undo_point (self->match));
  else
    mallette_match_undo (self->match);

  self->looking = FALSE;
  note_hindsight (self);
  mallette_referee_jump (self);

  for (guint i = 0; i < self->places->len; i++) {
    if (MALLETTE_PLACE (self->places->pdata[i])->flags & MALLETTE_PLACE_REMOTE)
      mallette_place_notify (self->places->pdata[i], _ ("L’hôte a annulé le dernier coup."));
  }
}

void
mallette_referee_redo (MalletteReferee *self)
{
  mallette_referee_cancel (self);
  mallette_match_redo (self->match);
  mallette_referee_jump (self);
}

void
mallette_referee_seek (MalletteReferee *self, guint n_steps)
{
  /* The computer would otherwise start its thought again, and lose the time. */
  if (n_steps == mallette_match_get_n_steps (self->match))
    return;

  mallette_referee_cancel (self);
  mallette_match_seek (self->match, n_steps);
  self->looking = TRUE;
  mallette_referee_jump (self);
}

void
mallette_referee_return_to_game (MalletteReferee *self)
{
  MalletteNode *node = mallette_match_get_fork (self->match);

  if (mallette_node_get_depth (node) > mallette_match_get_n_steps (self->match))
    node = mallette_match_get_node (self->match);

  mallette_referee_cancel (self);
  mallette_match_go_to (self->match, node);
  self->looking = TRUE;
  mallette_referee_jump (self);
}
