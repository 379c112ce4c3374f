/* What a place sends back. Each request is held against the place's own sight. */

#include <glib/gi18n-lib.h>

#include "mallette-referee-private.h"

static MallettePhase
get_phase (MallettePlace *self)
{
  return self->referee && self->referee->phase != MALLETTE_PHASE_STOPPED ? self->sight->phase
                                                                         : MALLETTE_PHASE_STOPPED;
}

void
mallette_place_shown (MallettePlace *self)
{
  if (get_phase (self) != MALLETTE_PHASE_SHOWING || !self->is_showing)
    return;

  self->is_showing = self->awaits_click = FALSE;
  mallette_referee_tell_waiting (self->referee);
  mallette_referee_advance (self->referee);
}

static gboolean
is_offered (MallettePlace *self, MalletteMove move)
{
  for (int i = 0; i < self->sight->n_moves; i++) {
    if (self->sight->moves[i] == move)
      return TRUE;
  }

  return FALSE;
}

gboolean
mallette_place_play (MallettePlace *self, const MalletteMove *moves, int n_moves)
{
  MalletteReferee *referee = self->referee;
  MallettePhase phase = get_phase (self);
  MalletteMove wanted;

  if (phase == MALLETTE_PHASE_STOPPED || !is_offered (self, moves[0]))
    return FALSE;

  if (mallette_referee_get_scripted_move (referee, &wanted) && moves[0] != wanted) {
    mallette_place_tell (self, MALLETTE_CHANGE_NONE);
    mallette_place_notify (self, _ ("Pour cette leçon, jouez le coup indiqué en bleu."));
    return FALSE;
  }

  referee->touched = TRUE;
  if (phase == MALLETTE_PHASE_RACE) {
    mallette_referee_claim (referee,
                            moves[0] == referee->reflex.none ? referee->reflex.move : moves[0]);
    return TRUE;
  }

  if (phase == MALLETTE_PHASE_MOVE && !referee->script)
    g_array_append_vals (referee->queue, moves + 1, n_moves - 1);
  mallette_referee_play (referee, moves[0]);

  return TRUE;
}

gboolean
mallette_place_claim (MallettePlace *self, MalletteMove move, int ms)
{
  if (get_phase (self) != MALLETTE_PHASE_RACE || !is_offered (self, move))
    return FALSE;

  self->referee->touched = TRUE;
  mallette_referee_claim_from (self->referee, self, move, ms);

  return TRUE;
}

gboolean
mallette_place_play_unlisted (MallettePlace *self, const char *word)
{
  const MalletteRules *rules = self->sight->game->rules;
  MalletteMove move;

  if (get_phase (self) != MALLETTE_PHASE_MOVE || !rules->read_unlisted_move ||
      !rules->read_unlisted_move (mallette_match_get_state (self->referee->match), word, &move))
    return FALSE;

  self->referee->touched = TRUE;
  mallette_referee_play (self->referee, move);

  return TRUE;
}

gboolean
mallette_place_go_on (MallettePlace *self)
{
  MalletteReferee *referee = self->referee;

  switch (get_phase (self)) {
  case MALLETTE_PHASE_THROW:
    referee->touched = TRUE;
    mallette_referee_throw (referee);
    return TRUE;
  case MALLETTE_PHASE_RACE:
    referee->touched = TRUE;
    mallette_referee_pass (referee, self);
    return TRUE;
  case MALLETTE_PHASE_CONFIRM:
  case MALLETTE_PHASE_BROWSING:
    referee->touched = TRUE;
    referee->had_choice = referee->browsing = referee->looking = FALSE;
    mallette_referee_advance (referee);
    return TRUE;
  default:
    return FALSE;
  }
}

gboolean
mallette_place_lift_curtain (MallettePlace *self)
{
  if (get_phase (self) != MALLETTE_PHASE_CURTAIN)
    return FALSE;

  self->holder = self->sight->active;
  mallette_referee_advance (self->referee);

  return TRUE;
}

void
mallette_place_advise (MallettePlace *self, const MalletteCandidate *turn, const char *text)
{
  self->has_advice = TRUE;
  self->advice = *turn;
  mallette_place_tell (self, MALLETTE_CHANGE_NONE);
  mallette_place_notify (self, text);
}

static void
give_hint (MallettePlace *self, const MalletteChoice *choice)
{
  g_autofree char *reason = mallette_choice_explain (choice, self->referee->match);

  mallette_place_advise (self, &choice->turn,
                         reason ? reason : _ ("Le coup conseillé est indiqué en bleu."));
}

static void
hint_cb (GObject *source, GAsyncResult *result, gpointer data)
{
  g_autoptr (MallettePlace) self = data;
  MalletteChoice choice;

  if (mallette_player_choose_finish (result, &choice, NULL))
    give_hint (self, &choice);
}

gboolean
mallette_place_ask_hint (MallettePlace *self)
{
  MalletteReferee *referee = self->referee;
  MallettePlayer player = { MALLETTE_LEVEL_EXPERT, .advises = TRUE };
  MalletteChoice choice;

  if (get_phase (self) != MALLETTE_PHASE_MOVE || referee->script)
    return FALSE;

  referee->touched = TRUE;
  mallette_referee_note_help (referee);
  g_signal_emit_by_name (referee, "changed");
  mallette_place_notify (self, _ ("L’ordinateur cherche un conseil…"));

  player.seed = mallette_random_next (&referee->random);
  player.max_nodes = referee->manners.max_nodes;
  if (referee->source) {
    g_cancellable_cancel (referee->cancellable);
    g_clear_object (&referee->cancellable);
    referee->cancellable = g_cancellable_new ();
    mallette_player_choose_async (&player, referee->match, referee->cancellable, hint_cb,
                                  g_object_ref (self));
  } else {
    choice = mallette_player_choose (&player, self->sight->game, self->sight->setup.n_seats,
                                     mallette_match_get_state (referee->match), NULL);
    give_hint (self, &choice);
  }

  return TRUE;
}
