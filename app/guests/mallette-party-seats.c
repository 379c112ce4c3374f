/* Who sits where. The match is the one record of it: each seat holds its guest's fingerprint. */

#include "mallette-party-private.h"

typedef enum {
  FIT_NONE,
  FIT_ANOTHERS,
  FIT_FREE,
  FIT_OWN,
} Fit;

static int
count_seats (MalletteParty *self)
{
  return self->match ? mallette_match_get_setup (self->match)->n_seats : 0;
}

static MalletteSeat *
get_seat (MalletteParty *self, int seat)
{
  return mallette_match_get_seat (self->match, seat);
}

MalletteGuest *
mallette_party_find_guest (MalletteParty *self, int seat)
{
  return (MalletteGuest *) mallette_party_find_fingerprint (self, get_seat (self, seat)->guest);
}

int
mallette_party_find_seat (MalletteParty *self, MalletteGuest *guest)
{
  for (int seat = 0; seat < count_seats (self); seat++) {
    if (mallette_party_find_guest (self, seat) == guest)
      return seat;
  }

  return MALLETTE_NOBODY;
}

/* @guest is NULL to leave the seat free for another. */
static void
put (MalletteParty *self, MalletteGuest *guest, int seat)
{
  MalletteSeat *entry = get_seat (self, seat);
  const MallettePerson *person = guest ? mallette_party_find_person (self, guest) : NULL;

  g_strlcpy (entry->guest, guest ? guest->fingerprint : MALLETTE_ANY_GUEST, sizeof entry->guest);
  self->loans[seat] = MALLETTE_LENT_TO_NOBODY;

  if (person) {
    g_strlcpy (entry->person, person->id, sizeof entry->person);
    mallette_people_dress (self->people, self->match);
  } else if (guest && (entry->unnamed || !mallette_is_same_name (entry->name, guest->name))) {
    *entry->person = '\0';
    entry->portrait = 0;
    mallette_match_set_seat (self->match, seat, guest->name, entry->level);
  }

  if (self->referee)
    mallette_referee_tell_seats (self->referee);
}

void
mallette_party_pass_seat (MalletteParty *self, MalletteMember *member, MalletteGuest *heir)
{
  int seat = mallette_party_find_seat (self, &member->guest);

  if (seat >= 0)
    put (self, heir, seat);
}

/* How well @seat would suit @guest, who has none. */
static Fit
rate_seat (MalletteParty *self, MalletteGuest *guest, int seat)
{
  MalletteSeat *entry = get_seat (self, seat);
  MalletteGuest *sitter = mallette_party_find_guest (self, seat);
  gboolean is_theirs = *guest->person && *entry->person
                         ? g_str_equal (entry->person, guest->person)
                         : !entry->unnamed && mallette_is_same_name (entry->name, guest->name);
  gboolean has_begun = mallette_match_get_length (self->match) > 0;

  if (self->referee || entry->level != MALLETTE_LEVEL_HUMAN ||
      (sitter && sitter->state != MALLETTE_GUEST_EXPECTED))
    return FIT_NONE;
  if (!*entry->guest)
    return is_theirs && !has_begun ? FIT_OWN : FIT_NONE;
  if (is_theirs)
    return FIT_OWN;

  /* Where there is a host, they decide who gets another's cards. */
  if (has_begun && (self->flags & MALLETTE_PARTY_ATTENDED))
    return FIT_NONE;

  return sitter || !entry->unnamed ? FIT_ANOTHERS : FIT_FREE;
}

/* Gives each guest without a seat the one that suits them best, if it rates @least. */
static void
seat_newcomers (MalletteParty *self, Fit least)
{
  for (guint i = 0; i < self->members->len; i++) {
    MalletteGuest *guest = self->members->pdata[i];
    int best = 0;

    if (guest->state == MALLETTE_GUEST_KNOCKING || guest->state == MALLETTE_GUEST_EXPECTED ||
        mallette_party_find_seat (self, guest) >= 0)
      continue;

    for (int seat = 1; seat < count_seats (self); seat++) {
      if (rate_seat (self, guest, seat) > rate_seat (self, guest, best))
        best = seat;
    }
    if (self->match && rate_seat (self, guest, best) >= least)
      put (self, guest, best);
  }
}

static guint
find_loans (MalletteParty *self, MalletteLoan loan)
{
  guint seats = 0;

  for (int seat = 0; seat < count_seats (self); seat++)
    seats |= (guint) (mallette_party_get_loan (self, seat) == loan) << seat;

  return seats;
}

static void
update_screen (MalletteParty *self, MalletteMember *member, guint seats, gboolean is_lent)
{
  if (!member->screen) {
    member->screen = mallette_screen_new (self->referee, seats, &self->house);
    mallette_screen_set_line (member->screen, member->visitor ? &member->visitor->line : NULL);
  }

  mallette_screen_set_lent (member->screen, is_lent);
  mallette_screen_set_seats (member->screen, seats);
}

/* Hands every seat to the place that is to play it. */
static void
deal_seats (MalletteParty *self)
{
  guint at_host = find_loans (self, MALLETTE_LENT_TO_HOST),
        lent = ~find_loans (self, MALLETTE_LENT_TO_NOBODY);
  guint for_guests = 0;

  for (int seat = 0; seat < count_seats (self); seat++)
    for_guests |= (guint) (*get_seat (self, seat)->guest != '\0') << seat;

  mallette_referee_set_stand_ins (self->referee, find_loans (self, MALLETTE_LENT_TO_COMPUTER));
  mallette_place_set_overlooked (self->host, for_guests != 0);
  mallette_place_set_seats (self->host, (MALLETTE_ALL_SEATS & ~for_guests) | at_host);

  for (guint i = 0; i < self->members->len; i++) {
    MalletteMember *member = self->members->pdata[i];
    int seat = mallette_party_find_seat (self, &member->guest);
    guint seats = seat >= 0 ? 1u << seat : 0;

    if (member->guest.state != MALLETTE_GUEST_KNOCKING)
      update_screen (self, member, seats & ~at_host, (seats & lent) != 0);
  }
}

void
mallette_party_fill_seats (MalletteParty *self)
{
  seat_newcomers (self, FIT_OWN);
  seat_newcomers (self, FIT_ANOTHERS);

  for (guint i = self->members->len; i-- > 0;) {
    MalletteGuest *guest = self->members->pdata[i];

    if (guest->state == MALLETTE_GUEST_EXPECTED && mallette_party_find_seat (self, guest) < 0)
      g_ptr_array_remove_index (self->members, i);
  }

  if (self->referee)
    deal_seats (self);
}

/* A person who has come again on another phone keeps their seat. */
static void
expect (MalletteParty *self, int seat)
{
  MalletteSeat *entry = get_seat (self, seat);
  MalletteMember *member = mallette_party_find_name (self, entry->name);

  if (member && member->guest.state != MALLETTE_GUEST_EXPECTED &&
      mallette_party_find_seat (self, &member->guest) < 0) {
    put (self, &member->guest, seat);
    return;
  }

  member = mallette_party_add_member (self, entry->name, entry->guest, MALLETTE_GUEST_EXPECTED);
  g_strlcpy (member->guest.person, entry->person, sizeof member->guest.person);
}

void
mallette_party_set_match (MalletteParty *self, MalletteMatch *match)
{
  g_autoptr (MalletteMatch) old = self->match;

  for (guint i = 0; i < self->members->len; i++)
    g_clear_pointer (&((MalletteMember *) self->members->pdata[i])->screen, mallette_screen_free);
  g_clear_object (&self->host);
  g_clear_object (&self->referee);

  self->match = match ? mallette_match_ref (match) : NULL;
  if (match != old)
    memset (self->loans, 0, sizeof self->loans);

  for (int seat = 0; seat < count_seats (self); seat++) {
    MalletteSeat *entry = get_seat (self, seat);
    MalletteGuest *guest = mallette_party_find_guest (self, seat);

    if (entry->level != MALLETTE_LEVEL_HUMAN && !entry->left)
      *entry->guest = '\0';
    else if (guest && mallette_party_find_seat (self, guest) != seat)
      put (self, NULL, seat);
    else if (!guest && strlen (entry->guest) == MALLETTE_GUEST_SIZE - 1)
      expect (self, seat);
  }

  mallette_party_update (self);
}

MalletteMatch *
mallette_party_get_match (MalletteParty *self)
{
  return self->match;
}

void
mallette_party_play (MalletteParty *self, MalletteReferee *referee, MallettePlace *host)
{
  g_return_if_fail (self->match && !self->referee);

  self->house.rules_version = mallette_match_get_rules_version (self->match);
  self->referee = g_object_ref (referee);
  self->host = g_object_ref (host);
  mallette_party_update (self);
}

gboolean
mallette_party_is_playing (MalletteParty *self)
{
  return self->referee != NULL;
}

gboolean
mallette_party_is_full (MalletteParty *self)
{
  for (int seat = 0; seat < count_seats (self); seat++) {
    MalletteGuest *guest = mallette_party_find_guest (self, seat);

    if (*get_seat (self, seat)->guest && get_seat (self, seat)->level == MALLETTE_LEVEL_HUMAN &&
        self->loans[seat] == MALLETTE_LENT_TO_NOBODY &&
        (!guest || guest->state == MALLETTE_GUEST_EXPECTED))
      return FALSE;
  }

  return TRUE;
}

gboolean
mallette_party_can_move (MalletteParty *self, MalletteGuest *guest, int seat)
{
  MalletteGuest *sitter;

  if (guest->state != MALLETTE_GUEST_HERE || seat >= count_seats (self) ||
      get_seat (self, seat)->level != MALLETTE_LEVEL_HUMAN ||
      mallette_match_is_finished (self->match))
    return FALSE;

  sitter = mallette_party_find_guest (self, seat);

  return mallette_party_find_seat (self, guest) >= 0
           ? sitter && sitter != guest
           : !sitter || sitter->state != MALLETTE_GUEST_HERE;
}

void
mallette_party_move (MalletteParty *self, MalletteGuest *guest, int seat)
{
  MalletteGuest *sitter = mallette_party_find_guest (self, seat);
  int old_seat = mallette_party_find_seat (self, guest);

  if (old_seat >= 0)
    put (self, sitter, old_seat);
  put (self, guest, seat);
  mallette_party_update (self);
}

void
mallette_party_lend (MalletteParty *self, int seat, MalletteLoan loan)
{
  self->loans[seat] = loan;
  mallette_party_update (self);
}

MalletteLoan
mallette_party_get_loan (MalletteParty *self, int seat)
{
  const MalletteSeat *entry = get_seat (self, seat);

  /* The game goes on when a guest is sent away. */
  if (self->referee && self->loans[seat] == MALLETTE_LENT_TO_NOBODY && *entry->guest &&
      entry->level == MALLETTE_LEVEL_HUMAN && !mallette_party_find_guest (self, seat))
    return MALLETTE_LENT_TO_COMPUTER;

  return self->loans[seat];
}
