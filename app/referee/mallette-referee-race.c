/* Open steps: people and the computer race to make a claim. */

#include "mallette-referee-private.h"

#define TIE_MS 80
/* When no person can claim, the race is only watched, and need not last. */
#define WATCHED_CLAIM_MS 700
#define WATCHED_NONE_MS 250

void
mallette_referee_claim (MalletteReferee *self, MalletteMove move)
{
  gboolean is_first = self->alarms[MALLETTE_ALARM_STEP] < 0;
  gboolean can_tie = self->rules->tie && move != self->reflex.none;
  MalletteMove tie;

  /* The first claim waits a moment for a second one that would tie with it. */
  if (is_first && can_tie)
    mallette_referee_play_after (self, move, TIE_MS);
  else if (is_first)
    mallette_referee_play (self, move);
  else if (can_tie &&
           self->rules->tie (mallette_match_get_state (self->match), self->coming, move, &tie))
    self->coming = tie;
}

static gboolean
can_people_enter (MalletteReferee *self)
{
  for (guint i = 0; i < self->places->len; i++) {
    MallettePlace *place = self->places->pdata[i];
    guint seats = mallette_place_get_seats (place);
    MalletteSight sight;

    mallette_sight_init (&sight, self->match, MALLETTE_NOBODY, FALSE);
    mallette_sight_offer (&sight, self->match, seats);
    if (sight.n_moves > 0 || (seats && (place->flags & MALLETTE_PLACE_SPELLS_OUT)))
      return TRUE;
  }

  return FALSE;
}

void
mallette_referee_start_race (MalletteReferee *self)
{
  MalletteLevel levels[MALLETTE_MAX_SEATS] = { 0 };

  for (int seat = 0; seat < mallette_match_get_setup (self->match)->n_seats; seat++)
    levels[seat] = mallette_match_get_seat (self->match, seat)->level;
  self->reflex = mallette_reflex_run (mallette_match_get_game (self->match),
                                      mallette_match_get_state (self->match), levels,
                                      &self->random);

  if (!can_people_enter (self)) {
    int ms = self->reflex.move == self->reflex.none ? WATCHED_NONE_MS : WATCHED_CLAIM_MS;

    mallette_referee_play_after (self, self->reflex.move, ms * self->manners.tempo);
    mallette_referee_set_phase (self, MALLETTE_PHASE_WAITING);
    return;
  }

  if (self->manners.race_pace > 0)
    mallette_referee_set_alarm (self, MALLETTE_ALARM_REFLEX,
                                self->reflex.delay_ms * self->manners.race_pace);
  mallette_referee_set_phase (self, MALLETTE_PHASE_RACE);
}
