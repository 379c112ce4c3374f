/* Places that come, go, and change seats in the middle of a match. */

#include "mallette-referee-private.h"

void
mallette_referee_tell_seats (MalletteReferee *self)
{
  mallette_referee_cancel (self);
  mallette_referee_jump (self);
}

int
mallette_referee_find_awaited (MalletteReferee *self, MallettePlace *place)
{
  int active = mallette_match_get_active (self->match);
  gboolean asks = self->phase == MALLETTE_PHASE_MOVE || self->phase == MALLETTE_PHASE_THROW ||
                  self->phase == MALLETTE_PHASE_REAL_DIE;

  for (guint i = 0; i < self->places->len && !place->is_showing; i++) {
    MallettePlace *other = self->places->pdata[i];
    guint seats = mallette_place_get_seats (other);

    if (other == place || !seats)
      continue;
    if (other->awaits_click)
      return g_bit_nth_lsf (seats, -1);
    if (other->is_away && asks && active >= 0 && (seats >> active & 1))
      return active;
  }

  return MALLETTE_NOBODY;
}

void
mallette_referee_tell_waiting (MalletteReferee *self)
{
  for (guint i = 0; i < self->places->len; i++) {
    MallettePlace *place = self->places->pdata[i];
    int awaited = mallette_referee_find_awaited (self, place);

    if (place->sight->is_awaited ? awaited != place->sight->active : awaited >= 0)
      mallette_place_tell (place, MALLETTE_CHANGE_NONE);
  }
}

void
mallette_place_set_away (MallettePlace *self, gboolean away)
{
  self->is_away = away;
  mallette_referee_tell_waiting (self->referee);
}

static void
show_afresh (MallettePlace *self)
{
  self->holder = MALLETTE_NOBODY;
  if (self->referee->phase == MALLETTE_PHASE_STOPPED)
    mallette_place_tell (self, MALLETTE_CHANGE_JUMP);
  else
    mallette_referee_tell_seats (self->referee);
}

void
mallette_place_set_open_hands (MallettePlace *self, gboolean open)
{
  open = open && mallette_place_has_hands (self);
  if (open == self->has_open_hands)
    return;

  self->has_open_hands = open;
  if (open && self->referee->touched)
    mallette_referee_note_help (self->referee);
  show_afresh (self);
}

void
mallette_place_set_seats (MallettePlace *self, guint seats)
{
  if (seats == self->seats)
    return;

  self->seats = seats;
  show_afresh (self);
}

void
mallette_place_set_overlooked (MallettePlace *self, gboolean overlooked)
{
  gboolean had_hands = mallette_place_has_hands (self);

  self->is_overlooked = overlooked;
  if (mallette_place_has_hands (self) != had_hands)
    show_afresh (self);
}

void
mallette_referee_remove_place (MalletteReferee *self, MallettePlace *place)
{
  gboolean was_showing = place->is_showing;

  g_object_run_dispose (G_OBJECT (place));
  g_ptr_array_remove (self->places, place);
  mallette_referee_tell_waiting (self);
  if (was_showing)
    mallette_referee_advance (self);
}

void
mallette_referee_set_stand_ins (MalletteReferee *self, guint seats)
{
  if (seats == self->stand_ins)
    return;

  self->stand_ins = seats;
  if (seats)
    mallette_referee_note_help (self);
  mallette_referee_tell_seats (self);
}
