#pragma once

#include "mallette-party.h"
#include "mallette-screen.h"

G_BEGIN_DECLS

typedef struct _MalletteVisitor MalletteVisitor;

typedef struct
{
  MalletteGuest guest;
  MalletteVisitor *visitor; /* NULL while it is not connected */
  MalletteScreen *screen;
} MalletteMember;

typedef enum {
  MALLETTE_PASS_NONE,
  MALLETTE_PASS_CODE,
  MALLETTE_PASS_INVITATION,
} MallettePass;

/* A connected page, whoever it is. */
struct _MalletteVisitor
{
  MalletteLine line;
  gboolean has_greeted;
  MallettePass pass;
  MalletteMember *member;
};

struct _MalletteParty
{
  GObject parent_instance;

  MallettePartyFlags flags;
  MalletteHouseRules house;
  const MalletteServerInterface *module;
  MalletteServer *server;
  char *address;
  char *invitation; /* the secret */
  int code;
  int n_wrong_codes;
  MallettePeople *people; /* or NULL */

  GPtrArray *visitors;
  GPtrArray *members;

  MalletteMatch *match;
  MalletteReferee *referee;
  MallettePlace *host;
  MalletteLoan loans[MALLETTE_MAX_SEATS];
};

/* mallette-party.c */
/* 128 bits from the system's generator, in hexadecimal. */
char *mallette_make_secret (void);
/* Fills @fingerprint, of MALLETTE_GUEST_SIZE bytes. */
void mallette_take_fingerprint (const char *secret, char *fingerprint);
void mallette_party_renew_code (MalletteParty *self);
MalletteMember *mallette_party_add_member (MalletteParty *self,
                                           const char *name,
                                           const char *fingerprint,
                                           MalletteGuestState state);
/* Neither finds one who knocks. */
MalletteMember *mallette_party_find_fingerprint (MalletteParty *self, const char *fingerprint);
MalletteMember *mallette_party_find_name (MalletteParty *self, const char *name);
const MallettePerson *mallette_party_find_person (MalletteParty *self, const MalletteGuest *guest);
/* Seats whoever can be, tells those who wait, and emits "changed". */
void mallette_party_update (MalletteParty *self);

/* mallette-party-door.c */
/* Closes the link, with a last word if @reason is not NULL, and frees @visitor. */
void mallette_party_show_out (MalletteParty *self, MalletteVisitor *visitor, const char *reason);
/* Makes @visitor the page of @member, in place of any other. */
void mallette_party_let_in (MalletteParty *self, MalletteMember *member, MalletteVisitor *visitor);
/* Tells a guest who has no screen what they are waiting for. */
void mallette_party_tell_lobby (MalletteParty *self, MalletteMember *member);
void
mallette_visitor_tell (MalletteVisitor *self, const char *type, const char *key, const char *value);

/* mallette-party-seats.c */
void mallette_party_fill_seats (MalletteParty *self);
/* Gives the seat of @member, if it has one, to @heir, who may be NULL. */
void mallette_party_pass_seat (MalletteParty *self, MalletteMember *member, MalletteGuest *heir);

G_END_DECLS
