/* A guest's page within the test's own process, on a link that is no socket. */

#pragma once

#include "core/files/mallette-json.h"
#include "guests/mallette-party.h"
#include "testing.h"

typedef struct
{
  MalletteLink link;

  MalletteParty *party;
  gboolean is_open;
  GChecksum *sum;    /* of all that it was sent, but its secret */
  JsonObject *last;  /* message */
  JsonObject *table; /* the last of that type */
  char *secret;
  int serial;
  int receipt;
} Handset;

/* Connects and says hello, with the party's invitation or without, and with @secret or NULL. */
Handset *handset_new (MalletteParty *party, gboolean invited, const char *secret);
Handset *handset_join (MalletteParty *party, const char *name);
void handset_disconnect (Handset *self);
void handset_free (Handset *self);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (Handset, handset_free)

void handset_send (Handset *self, const char *format, ...) G_GNUC_PRINTF (2, 3);
void handset_tap (Handset *self, int target, int ms);
/* Of the last message, or of the last table. */
const char *handset_get_type (Handset *self);
const char *handset_get_text (Handset *self, const char *member);
gboolean handset_is_asked (Handset *self);
/* The first target that has @flag, but for the button that lets a race go by; or 0. */
int handset_find (Handset *self, const char *flag);

/* A table whose time stands still. The first @n_guests seats are for guests. */
typedef struct
{
  MalletteMatch *match;
  MalletteReferee *referee;
  MallettePlace *host;
  MalletteParty *party;
} Room;

/* Takes @match. */
Room *room_new (MalletteMatch *match, int n_guests, MallettePartyFlags flags);
void room_free (Room *self);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (Room, room_free)

void room_start (Room *self);
/* Runs until somebody is asked, or the game is over, and every handset has been told. */
void room_settle (Room *self, Handset *handset, Handset *other);
