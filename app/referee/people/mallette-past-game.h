/* What the results and the list of past games need of a match, so that its save need not be
 * replayed. Its words are in the language in which it was made. */

#pragma once

#include <glib-object.h>

#include "core/mallette-match.h"

G_BEGIN_DECLS

#define MALLETTE_NO_SCORE G_MININT

/* What is known of a game's scores. Of two findings, the later in this list holds. */
typedef enum {
  MALLETTE_SCORING_UNKNOWN,
  MALLETTE_SCORING_HIGHEST_WINS,
  MALLETTE_SCORING_UNRANKED, /* a higher one is not a better one */
} MalletteScoring;

/* How a match went for one person. */
typedef struct
{
  char *key;  /* from mallette_seat_dup_key() */
  char *name; /* that they had then */
  MalletteFate fate;
  int score; /* MALLETTE_NO_SCORE unless they played to the end */
  gboolean assisted;
  guint medals; /* the levels of the computer that they beat unassisted, a bit each */
  double lead;  /* over the computer's seats; 0 in a game that says nothing of their skill */
} MalletteOutcome;

#define MALLETTE_TYPE_PAST_GAME (mallette_past_game_get_type ())

G_DECLARE_FINAL_TYPE (MallettePastGame, mallette_past_game, MALLETTE, PAST_GAME, GObject)

struct _MallettePastGame
{
  GObject parent_instance;

  char *name;               /* in the store */
  const MalletteGame *game; /* NULL if the save cannot be read */
  gint64 time;              /* when it began or else was last saved, in Unix time */
  char *players;
  char *ending;        /* in words; or why the save cannot be read */
  MalletteLevel level; /* of the strongest computer seat; MALLETTE_LEVEL_HUMAN if there was none */
  int strength;        /* the mean of the computer's seats */
  MalletteScoring scoring;
  guint32 options;  /* a digest of them and of the rules' version */
  GArray *outcomes; /* none if it is unfinished, or somebody else's game */
};

/* It takes @match to the end of its main line. */
MallettePastGame *mallette_past_game_new (MalletteMatch *match);
MallettePastGame *mallette_past_game_new_for_error (const GError *error);

/* Whether the person of @seat had help. */
gboolean mallette_is_assisted (MalletteMatch *match, int seat);
/* The share of the seats @rivals that did worse than @seat in a finished match, less the share that
 * did better. Among equals it comes to 0 in the long run, at any number of seats. */
double mallette_measure_lead (MalletteMatch *match, int seat, guint rivals);

G_END_DECLS
