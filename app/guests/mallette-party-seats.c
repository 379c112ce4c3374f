/* Who sits where. The match is the one record of it: each seat holds its guest's fingerprint. */

#include "mallette-party-private.h"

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

static void
put (MalletteParty *self, MalletteGuest *guest, int seat)
{
  MalletteSeat *entry = get_seat (self, seat);

  g_strlcpy (entry->guest, guest ? guest->fingerprint : MALLETTE_ANY_GUEST, sizeof entry->guest);
  self->loans[seat] = MALLETTE_LENT_TO_NOBODY;
  if (guest) {
    mallette_match_set_seat (self->match, seat, guest->name, entry->level);
  } else if (mallette_match_get_length (self->match) == 0) {
    entry->unnamed = TRUE;
    mallette_match_name_seats (self->match);
  }

  if (self->referee)
    mallette_referee_tell_seats (self->referee);
}

void
mallette_party_pass_seat (MalletteParty *self, MalletteMember *member, const char *fingerprint)
{
  int seat = mallette_party_find_seat (self, &member->guest);
  MalletteGuest heir = { member->guest.name };

  g_strlcpy (heir.fingerprint, fingerprint, sizeof heir.fingerprint);
  if (seat >= 0)
    put (self, g_str_equal (fingerprint, MALLETTE_ANY_GUEST) ? NULL : &heir, seat);
}

/* How well @seat would suit @guest, who has none: higher is better, and 0 is not at all. */
static int
rate_seat (MalletteParty *self, MalletteGuest *guest, int seat)
{
  MalletteSeat *entry = get_seat (self, seat);
  MalletteGuest *sitter = mallette_party_find_guest (self, seat);
  gboolean is_namesake = !entry->unnamed && mallette_is_same_name (entry->name, guest->name);

  if (entry->level != MALLETTE_LEVEL_HUMAN || (sitter && sitter->state != MALLETTE_GUEST_EXPECTED))
    return 0;

  /* Once cards have been seen, a name alone is not enough to be given them. */
  if (!*entry->guest)
    return is_namesake && mallette_match_get_length (self->match) == 0 && !self->referee ? 4 : 0;
  if (self->referee || is_namesake)
    return self->referee ? 0 : 4;

  return sitter ? 1 : entry->unnamed ? 3 : 2;
}

/* Gives each guest without a seat the one that suits them best, if it rates @least. */
static void
seat_newcomers (MalletteParty *self, int least)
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
  seat_newcomers (self, 4);
  seat_newcomers (self, 1);

  for (guint i = self->members->len; i-- > 0;) {
    MalletteGuest *guest = self->members->pdata[i];

    if (guest->state == MALLETTE_GUEST_EXPECTED && mallette_party_find_seat (self, guest) < 0)
      g_ptr_array_remove_index (self->members, i);
  }

  if (self->referee)
    deal_seats (self);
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
      mallette_party_add_member (self, entry->name, entry->guest, MALLETTE_GUEST_EXPECTED);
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
