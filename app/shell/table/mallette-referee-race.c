/* Open steps: people and the computer race to make a claim. */

#include "kit/stage/mallette-preferences.h"
#include "mallette-referee-private.h"
#include "shell/mallette-settings.h"

#define TIE_MS 80
#define SLOW_FACTOR 2.5
/* When no person can claim, the race is only watched, and need not last. */
#define WATCHED_CLAIM_MS 700
#define WATCHED_NONE_MS 250

void
mallette_referee_claim (MalletteReferee *self, MalletteMove move)
{
  const MalletteRules *rules = self->game->rules;
  MalletteMove tie;

  if (move == MALLETTE_MOVE_THROW)
    move = self->reflex.move;

  /* The first claim waits a moment for a second one that would tie with it. */
  if (!self->timeout && rules->tie && move != self->reflex.none)
    mallette_referee_play_after (self, move, TIE_MS);
  else if (!self->timeout)
    mallette_referee_play (self, move);
  else if (move != self->reflex.none &&
           rules->tie (mallette_match_get_state (self->match), self->coming, move, &tie))
    self->coming = tie;
}

static gboolean
reflex_cb (gpointer data)
{
  MalletteReferee *self = data;

  self->reflex_timeout = 0;
  mallette_referee_claim (self, self->reflex.move);

  return G_SOURCE_REMOVE;
}

void
mallette_referee_start_race (MalletteReferee *self)
{
  MalletteRacePace pace = g_settings_get_enum (mallette_settings_get (), "race");
  MalletteLevel levels[MALLETTE_MAX_SEATS] = { 0 };

  for (int seat = 0; seat < mallette_match_get_setup (self->match)->n_seats; seat++)
    levels[seat] = mallette_match_get_seat (self->match, seat)->level;
  self->reflex = mallette_reflex_run (self->game, mallette_match_get_state (self->match), levels,
                                      &self->random);
  mallette_stage_offer (self->stage, self->match, mallette_match_get_people (self->match));

  if (self->stage->scene.n_moves == 0 || !mallette_match_get_people (self->match)) {
    int ms = self->reflex.move == self->reflex.none ? WATCHED_NONE_MS : WATCHED_CLAIM_MS;

    mallette_stage_withdraw (self->stage);
    mallette_referee_play_after (self, self->reflex.move, ms * mallette_preferences_get ()->tempo);
    mallette_referee_set_phase (self, MALLETTE_PHASE_WAITING);
    return;
  }

  if (pace != MALLETTE_RACE_OFF)
    self->reflex_timeout = g_timeout_add (
      self->reflex.delay_ms * (pace == MALLETTE_RACE_SLOW ? SLOW_FACTOR : 1), reflex_cb, self);

  mallette_stage_offer_continue (self->stage, _ ("Laisser passer"), MALLETTE_MOVE_THROW);
  mallette_referee_set_phase (self, MALLETTE_PHASE_RACE);
}
