/* A party: the guests of one evening, from the invitation until they are sent home. It lets them
 * in, gives them seats, and runs a screen for each at whatever table is being played.
 *
 * Signals:
 *   "changed": a guest, a seat, the invitation or the code is no longer the same.
 *   "joined" (const MalletteGuest *): a newcomer has been let in.
 */

#pragma once

#include "mallette-link.h"
#include "referee/mallette-referee.h"
#include "referee/people/mallette-people.h"

G_BEGIN_DECLS

#define MALLETTE_MAX_GUESTS 16

#define MALLETTE_TYPE_PARTY (mallette_party_get_type ())

G_DECLARE_FINAL_TYPE (MalletteParty, mallette_party, MALLETTE, PARTY, GObject)

typedef enum {
  MALLETTE_GUEST_KNOCKING, /* it needs the host's yes */
  MALLETTE_GUEST_EXPECTED, /* a save names it, and it has not come yet */
  MALLETTE_GUEST_HERE,
  MALLETTE_GUEST_AWAY,
} MalletteGuestState;

/* The party's, until its next "changed". */
typedef struct
{
  guint id; /* never given twice */
  char *name;
  char person[MALLETTE_PERSON_SIZE]; /* empty in a party that knows no people */
  char fingerprint[MALLETTE_GUEST_SIZE];
  MalletteGuestState state;
} MalletteGuest;

typedef enum {
  MALLETTE_LENT_TO_NOBODY,
  MALLETTE_LENT_TO_COMPUTER,
  MALLETTE_LENT_TO_HOST,
} MalletteLoan;

typedef enum {
  /* Somebody is there to say yes, so the typed code works. */
  MALLETTE_PARTY_ATTENDED = 1 << 0,
  MALLETTE_PARTY_INSTANT = 1 << 1,
} MallettePartyFlags;

MalletteParty *mallette_party_new (MallettePartyFlags flags);
/* Starts to listen at @where, as mallette_network_listen() reads it. If it listened elsewhere, its
 * guests have to come to the new address. */
gboolean mallette_party_open (MalletteParty *self, const char *where, GError **error);
/* Stops listening. Phones keep trying to come back, unless they are @sent_home. The party lives on
 * until its connections have closed. */
void mallette_party_close (MalletteParty *self, gboolean sent_home);

const char *mallette_party_get_address (MalletteParty *self);
char *mallette_party_dup_invitation (MalletteParty *self);
GBytes *mallette_party_dup_qr_code (MalletteParty *self);
int mallette_party_get_code (MalletteParty *self);

void mallette_party_allow_hints (MalletteParty *self, gboolean allowed);
/* Those that a newcomer may pick from. Anybody else is added to them. */
void mallette_party_set_people (MalletteParty *self, MallettePeople *people);
/* After a change of the preferences, or of the language. */
void mallette_party_restyle (MalletteParty *self);
void mallette_party_retranslate (MalletteParty *self);

/* MalletteGuest, in the order in which they came. */
GPtrArray *mallette_party_get_guests (MalletteParty *self);
/* Says yes to one who knocks. They take the place of a guest of the same name. */
void mallette_party_admit (MalletteParty *self, MalletteGuest *guest);
/* Says no, or sends one guest away and replaces the invitation, which they know. */
void mallette_party_remove (MalletteParty *self, MalletteGuest *guest);

/* mallette-party-seats.c */

/* Seats the guests in @match, which may be NULL: where it names them, then in its free seats for
 * guests. They wait there until it is played. */
void mallette_party_set_match (MalletteParty *self, MalletteMatch *match);
MalletteMatch *mallette_party_get_match (MalletteParty *self);
/* Gives the guests a screen at the table of that match. @host is the place that has the other
 * seats. */
void mallette_party_play (MalletteParty *self, MalletteReferee *referee, MallettePlace *host);
gboolean mallette_party_is_playing (MalletteParty *self);

/* The guest at @seat, or NULL. */
MalletteGuest *mallette_party_find_guest (MalletteParty *self, int seat);
/* The seat of @guest, or a negative number. */
int mallette_party_find_seat (MalletteParty *self, MalletteGuest *guest);
/* Whether each seat for a guest has one, who has come. */
gboolean mallette_party_is_full (MalletteParty *self);
/* Two guests may change seats, and one who has none may take that of a person who is not on a
 * phone here. */
gboolean mallette_party_can_move (MalletteParty *self, MalletteGuest *guest, int seat);
void mallette_party_move (MalletteParty *self, MalletteGuest *guest, int seat);

/* A guest who comes back ends the loan of their seat. */
void mallette_party_lend (MalletteParty *self, int seat, MalletteLoan loan);
MalletteLoan mallette_party_get_loan (MalletteParty *self, int seat);

/* Whether a message is still on its way to a guest. */
gboolean mallette_party_is_busy (MalletteParty *self);

/* What the server calls, with the party. Tests call them with links of their own. */
extern const MalletteLinkHandlers mallette_party_handlers;

G_END_DECLS
