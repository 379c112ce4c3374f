#pragma once

#include "core/files/mallette-json.h"
#include "mallette-atlas.h"
#include "mallette-screen.h"

G_BEGIN_DECLS

typedef enum {
  MALLETTE_BEAT_IDLE,
  MALLETTE_BEAT_MOVING,   /* the step's animation */
  MALLETTE_BEAT_RESTING,  /* after it, or lingering for a while */
  MALLETTE_BEAT_WAITING,  /* lingering until a tap */
  MALLETTE_BEAT_SETTLING, /* on the way to the settled picture */
} MalletteBeat;

struct _MalletteScreen
{
  const MalletteHouseRules *house;
  MalletteReferee *referee;
  MallettePlace *place;
  MalletteStage *stage;
  guint seats;
  gboolean is_lent;
  int viewer;

  /* The host keeps time, so that no phone holds the table up. A beat is timed from the moment that
   * its picture leaves: its length is held, flies with the picture, then runs. */
  MalletteBeat beat;
  int held_ms, flying_ms; /* negative if there is none */
  guint timeout;

  MalletteLine *line;
  MalletteAtlas *atlas; /* NULL until the page has the board */
  int width, height;    /* of the pictures */
  int first_valid;      /* the first picture that shows what may now be done */
  gboolean has_sent_rules;

  /* What the next message is to carry. */
  gboolean owes_words, owes_film;
  gboolean is_urgent; /* it answers a touch */
  int film_ms;
  guint sounds;
  char *notice;

  MalletteSentence *latest_told; /* of the log */
  int clock_seconds;             /* the sum of the clocks, as last sent */
  guint idle;
  gboolean is_painting;
  GCancellable *cancellable; /* of the line's paintings */
};

/* mallette-screen.c */
/* The picture that starts a beat has left, or never will. */
void mallette_screen_run_beat (MalletteScreen *self, int ms);

/* mallette-screen-post.c */
/* Sends the words soon, with whatever else is owed by then. */
void mallette_screen_post (MalletteScreen *self);
void mallette_screen_post_clocks (MalletteScreen *self);
void mallette_screen_post_rules (MalletteScreen *self);

/* mallette-screen-words.c */
/* The message that goes with the picture number @number. */
JsonBuilder *mallette_screen_write_table (MalletteScreen *self, int number);
void mallette_screen_write_clocks (MalletteScreen *self, JsonBuilder *builder);
/* The rules page, whose diagrams are appended to @bytes. It may run in any thread. */
char *mallette_write_rules (const MalletteGame *game,
                            int rules_version,
                            const MalletteSetup *setup,
                            GByteArray *bytes);

G_END_DECLS
