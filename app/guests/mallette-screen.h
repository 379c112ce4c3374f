/* A guest's screen at one table: a place and a stage, which send the page pictures and targets, and
 * take its touches. It does for a phone what the view and the table do for the window. */

#pragma once

#include "mallette-link.h"
#include "mallette-request.h"
#include "referee/mallette-referee.h"

G_BEGIN_DECLS

/* One page's connection, which outlasts tables. */
typedef struct
{
  MalletteLink *link;
  MalletteViewport viewport; /* zeroed until the page has given it */
  int n_pictures;            /* sent */
  int n_seen;                /* those that the page has said that it has */
  int serial;                /* of its last touch */
} MalletteLine;

/* What all the screens of a party go by. */
typedef struct
{
  gboolean allows_hints;
  gboolean is_instant; /* not even a finished trick stays */
  int rules_version;   /* of the match */
  GThreadPool *painters;
} MalletteHouseRules;

typedef struct _MalletteScreen MalletteScreen;

/* The threads that paint and encode. */
GThreadPool *mallette_painters_new (void);

MalletteScreen *
mallette_screen_new (MalletteReferee *referee, guint seats, const MalletteHouseRules *house);
void mallette_screen_free (MalletteScreen *self);

void mallette_screen_set_seats (MalletteScreen *self, guint seats);
/* Tells the guest that somebody else is playing their seat for now. */
void mallette_screen_set_lent (MalletteScreen *self, gboolean lent);
/* NULL while the guest is away. */
void mallette_screen_set_line (MalletteScreen *self, MalletteLine *line);
/* Sends everything again, after a change of the line's viewport or of the preferences. */
void mallette_screen_restyle (MalletteScreen *self);
/* Sends what is owed, once the page has caught up. */
void mallette_screen_refresh (MalletteScreen *self);
/* Whether a message is still on its way to the line. */
gboolean mallette_screen_is_busy (MalletteScreen *self);

/* A touch, or a request for a hint or for the rules. */
void mallette_screen_handle (MalletteScreen *self, const MalletteRequest *request);

G_END_DECLS
