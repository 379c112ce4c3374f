/* A sight: all that one screen may know of a match at one moment.
 *
 * Whatever is drawn, logged or spoken comes from a sight, so a secret has one door to go through.
 */

#pragma once

#include <gio/gio.h>

#include "core/mallette-analysis.h"
#include "core/mallette-match.h"

G_BEGIN_DECLS

typedef enum {
  MALLETTE_PHASE_STOPPED,
  MALLETTE_PHASE_SHOWING,  /* a step is being animated */
  MALLETTE_PHASE_WAITING,  /* for a step that makes itself, or for a person at another place */
  MALLETTE_PHASE_THINKING, /* the computer */
  MALLETTE_PHASE_MOVE,     /* a person is asked for these five */
  MALLETTE_PHASE_THROW,
  MALLETTE_PHASE_REAL_DIE,
  MALLETTE_PHASE_RACE,
  MALLETTE_PHASE_CONFIRM,
  MALLETTE_PHASE_CURTAIN,     /* the screen is being passed to another person */
  MALLETTE_PHASE_BROWSING,    /* on a past step, from which play goes on only when asked */
  MALLETTE_PHASE_SCRIPT_DONE, /* a lesson waits for its next stop */
  MALLETTE_PHASE_OVER,
} MallettePhase;

/* How the position differs from that of the sight before. */
typedef enum {
  MALLETTE_CHANGE_NONE,
  MALLETTE_CHANGE_STEP,
  MALLETTE_CHANGE_JUMP, /* another position, or the same one seen by somebody else */
} MalletteChange;

typedef struct
{
  char name[4 * MALLETTE_MAX_NAME_LENGTH + 1];
  MalletteColour colour;
  char person[MALLETTE_PERSON_SIZE];
  int portrait;
  MalletteLevel level;
  int strength; /* of the computer; 0 in a game of luck */
  int n_stars;  /* that show it */
  gboolean is_person;
  gboolean is_child;
  gboolean has_left;     /* its person has left it to the computer */
  gboolean is_elsewhere; /* it is not played from this screen */
  gint64 clock_ms;
} MalletteSightSeat;

typedef struct
{
  const MalletteGame *game;
  MalletteSetup setup;
  MalletteSightSeat seats[MALLETTE_MAX_SEATS];
  gboolean has_clocks;
  gboolean aid;

  MalletteChange change;
  MallettePhase phase;
  int viewer;       /* the seat whose observation this is, or MALLETTE_NOBODY */
  gboolean is_open; /* for a review: the state and the log hide nothing of a deal that is over */
  int side;         /* the seat at the bottom of the table */
  /* The one seat that is lit, holds the cup and is named: that whose step is being shown or
   * confirmed, else that which is to act or to throw. Negative if there is none. */
  int active;
  gboolean is_awaited; /* the active seat holds the table up, from another place */
  gboolean mid_throw;  /* the next die follows by itself */
  gboolean must_pass;  /* the active seat, a person's here, has nothing to play */
  gboolean is_held;    /* a race waits for the signal to start */
  gboolean hides_race; /* and the position gives it away, so it is best not shown meanwhile */

  guint n_steps;
  MalletteStep step; /* the last, as seen, with MALLETTE_CHANGE_STEP */
  gboolean on_side_line;
  gboolean over;
  MalletteResult result; /* once it is over */

  /* What the place may play. For a real die, the moves of the faces from 1 to 6. */
  int n_moves;
  gboolean has_advice;
  MalletteMove advice;                          /* a hint, or what a lesson wants */
  MalletteMove advised_turn[MALLETTE_MAX_LINE]; /* the whole turn of a hint, to be drawn */
  int n_advised;
  MalletteMove moves[MALLETTE_MAX_MOVES];
  MalletteState state;

  /* The words, which only a place gives, and owns. They wait for the end of a step's animation. */
  guint n_news;         /* the sentences at the head of the log that it has not been told before */
  GListModel *log;      /* MalletteSentence, the latest first */
  const char *headline; /* once it is over: who won */
  const char *explanation; /* and how, or NULL */
} MalletteSight;

/* Fills @self with what @viewer sees of @match, and nothing to play. With @stepped, its last step
 * has just been played. */
void mallette_sight_init (MalletteSight *self, MalletteMatch *match, int viewer, gboolean stepped);

/* Adds what the people at @seats (a bit each) may do now, and the phase that asks them for it. */
void mallette_sight_offer (MalletteSight *self, MalletteMatch *match, guint seats);

/* Whether the phase waits for a person at this place. */
gboolean mallette_sight_asks (const MalletteSight *self);

/* What is going on or is expected, in a sentence, which may be empty. @request is
 * the view's way of asking for a move, or NULL. */
char *mallette_sight_describe (const MalletteSight *self, const char *request);

G_END_DECLS
