/* What an analysis and a review ask of a place. */

#include <glib/gi18n-lib.h>

#include "mallette-referee-private.h"

void
mallette_place_note_help (MallettePlace *self)
{
  MalletteReferee *referee = self->referee;

  if (!referee || mallette_match_get_facts (referee->match)->assisted ||
      mallette_match_is_finished (referee->match))
    return;

  referee->touched = TRUE;
  mallette_referee_note_help (referee);
  g_signal_emit_by_name (referee, "changed");
}

/* The number of steps of the current line before its last deal. */
static guint
count_closed_steps (MalletteMatch *match)
{
  const MalletteRules *rules = mallette_match_get_game (match)->rules;
  guint low = 0, high = mallette_match_get_length (match);
  MalletteState state;
  int last;

  if (!rules->deal)
    return 0;

  mallette_match_copy_state_at (match, high, &state);
  last = rules->deal (&state);
  while (low < high) {
    guint middle = (low + high) / 2;

    mallette_match_copy_state_at (match, middle, &state);
    if (rules->deal (&state) == last)
      high = middle;
    else
      low = middle + 1;
  }

  return low;
}

guint
mallette_place_count_reviewable (MallettePlace *self)
{
  MalletteMatch *match = self->referee->match;

  if (self->referee->rules->observe && !mallette_match_is_finished (match))
    return mallette_match_is_on_main_line (match) ? count_closed_steps (match) : 0;

  return mallette_node_get_depth (mallette_match_find_end (match));
}

gboolean
mallette_place_sees_all (MallettePlace *self)
{
  MalletteMatch *match = self->referee->match;

  return self->opens_past && self->referee->looking && self->referee->rules->observe &&
         mallette_match_is_on_main_line (match) &&
         mallette_match_get_n_steps (match) < mallette_place_count_reviewable (self);
}

void
mallette_place_open_past (MallettePlace *self)
{
  mallette_place_note_help (self);
  self->opens_past = !(self->flags & MALLETTE_PLACE_REMOTE);
}

static gboolean
is_running (MallettePlace *self)
{
  return self->referee && self->referee->phase != MALLETTE_PHASE_STOPPED && !self->referee->script;
}

gboolean
mallette_place_look_at (MallettePlace *self, guint index)
{
  MalletteReferee *referee = self->referee;

  if (!is_running (self) || index > mallette_place_count_reviewable (self))
    return FALSE;

  mallette_referee_cancel (referee);
  mallette_match_go_to_end (referee->match);
  mallette_match_seek (referee->match, index);
  referee->looking = TRUE;
  mallette_referee_jump (referee);

  return TRUE;
}

/* Lets the place play once for the seat that acts, whoever that is. */
static void
borrow_seat (MallettePlace *self)
{
  self->borrowed = mallette_match_get_actor (self->referee->match);
  mallette_referee_advance (self->referee);
}

gboolean
mallette_place_try_alternative (MallettePlace *self, guint index, const MalletteCandidate *turn)
{
  if (!is_running (self) || index >= mallette_place_count_reviewable (self) ||
      !mallette_place_look_at (self, index))
    return FALSE;

  borrow_seat (self);
  mallette_place_advise (self, turn,
                         _ ("Le meilleur coup est en bleu. Vous pouvez rejouer d’ici."));

  return TRUE;
}

gboolean
mallette_place_can_analyse (MallettePlace *self)
{
  const MalletteSight *sight = self->sight;
  int actor = sight->game->rules->actor (&sight->state);

  return is_running (self) && actor >= 0 && !sight->over &&
         (sight->phase == MALLETTE_PHASE_MOVE || sight->phase == MALLETTE_PHASE_BROWSING) &&
         (!sight->game->rules->observe || sight->is_open || actor == sight->viewer);
}

gboolean
mallette_place_play_turn (MallettePlace *self, const MalletteCandidate *turn)
{
  if (!mallette_place_can_analyse (self))
    return FALSE;

  if (self->sight->phase == MALLETTE_PHASE_BROWSING)
    borrow_seat (self);

  return mallette_place_play (self, turn->moves, turn->n_turn);
}
