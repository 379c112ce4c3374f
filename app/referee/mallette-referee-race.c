/* Open steps: people and the computer race to make a claim. */

#include "mallette-referee-private.h"

#define TIE_MS 80
/* How long the first claim waits for a quicker one that is still crossing the network. */
#define GRACE_MS 300
/* When no person can claim, the race is only watched, and need not last. */
#define WATCHED_CLAIM_MS 700
#define WATCHED_NONE_MS 250

static gboolean
is_racing (MallettePlace *place)
{
  return place->sight->phase == MALLETTE_PHASE_RACE && !place->is_away;
}

/* Whether a place with all of @flags may still make a claim. */
static gboolean
has_racer (MalletteReferee *self, MallettePlaceFlags flags)
{
  for (guint i = 0; i < self->places->len; i++) {
    MallettePlace *place = self->places->pdata[i];

    if (is_racing (place) && (place->flags & flags) == flags)
      return TRUE;
  }

  return FALSE;
}

static int
get_race_time (MalletteReferee *self)
{
  return MIN (mallette_referee_get_time (self) - self->race_started_at, G_MAXINT);
}

/* Claims are ranked by their own times, whatever the order in which they arrive. */
static void
weigh_claim (MalletteReferee *self, MalletteTimedClaim claim)
{
  MalletteTimedClaim *best = self->claims;
  MalletteMove tie;

  if (self->n_claims == 0)
    mallette_referee_play_after (self, claim.move, GRACE_MS);

  if (self->n_claims == 0 || claim.ms < best[0].ms) {
    best[1] = best[0];
    best[0] = claim;
  } else if (self->n_claims == 1 || claim.ms < best[1].ms) {
    best[1] = claim;
  }

  self->coming = best[0].move;
  if (++self->n_claims > 1 && self->rules->tie && best[1].ms - best[0].ms <= TIE_MS &&
      best[0].move != self->reflex.none && best[1].move != self->reflex.none &&
      self->rules->tie (mallette_match_get_state (self->match), best[0].move, best[1].move, &tie))
    self->coming = tie;
}

void
mallette_referee_pass (MalletteReferee *self, MallettePlace *place)
{
  place->has_raced = TRUE;
  mallette_place_tell (place, MALLETTE_CHANGE_NONE);

  if (has_racer (self, 0))
    return;

  if (self->n_claims > 0)
    mallette_referee_play (self, self->coming);
  else
    mallette_referee_claim (self, self->reflex.move);
}

void
mallette_referee_claim_from (MalletteReferee *self, MallettePlace *place, MalletteMove move, int ms)
{
  weigh_claim (self, (MalletteTimedClaim){ move, CLAMP (ms, 0, get_race_time (self)) });
  mallette_referee_pass (self, place);
}

void
mallette_referee_claim (MalletteReferee *self, MalletteMove move)
{
  gboolean is_first = self->alarms[MALLETTE_ALARM_STEP] < 0;
  gboolean can_tie = self->rules->tie && move != self->reflex.none;
  MalletteMove tie;

  if (self->n_claims > 0 || has_racer (self, MALLETTE_PLACE_REMOTE)) {
    weigh_claim (self, (MalletteTimedClaim){ move, get_race_time (self) });
    return;
  }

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
    levels[seat] = mallette_referee_draw_level (self, seat);
  self->race_started_at = mallette_referee_get_time (self);
  self->n_claims = 0;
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

gboolean
mallette_referee_hold_for (MalletteReferee *self, gconstpointer state)
{
  self->is_held = self->holds_races && self->manners.race_pace > 0 && !self->script &&
                  self->rules->actor (state) == MALLETTE_OPEN &&
                  (mallette_match_get_people (self->match) & ~self->stand_ins);
  if (self->is_held)
    mallette_referee_set_phase (self, MALLETTE_PHASE_WAITING);

  return self->is_held;
}

void
mallette_referee_hold_races (MalletteReferee *self, gboolean held)
{
  /* A claim that has been made stands. */
  gboolean is_running = self->alarms[MALLETTE_ALARM_REFLEX] >= 0 &&
                        self->alarms[MALLETTE_ALARM_STEP] < 0;

  self->holds_races = held;
  if (held ? is_running : self->is_held) {
    mallette_referee_cancel (self);
    mallette_referee_advance (self);
  }
}
