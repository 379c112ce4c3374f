/* The referee runs a match: it asks places and computer players for their moves, throws the dice,
 * and times races and clocks. It has no screen and no settings, and is the one turn loop of the
 * window, the terminal and the benchmarks.
 *
 * Signal "changed": the match has changed, and wants saving.
 */

#pragma once

#include "mallette-place.h"
#include "players/mallette-player.h"

G_BEGIN_DECLS

#define MALLETTE_TYPE_REFEREE (mallette_referee_get_type ())

G_DECLARE_FINAL_TYPE (MalletteReferee, mallette_referee, MALLETTE, REFEREE, GObject)

/* How the referee keeps house. With all at zero, nothing pauses and races wait for people. */
typedef struct
{
  double tempo;     /* multiplies the pauses before steps that make themselves */
  double race_pace; /* multiplies the length of a race that people can enter */
  gboolean throws_for_people;
  gboolean plays_forced_moves;
  guint64 max_nodes; /* the budget of a computer's move, as in MallettePlayer */
  int move_ms;
  MalletteEngine
    *engine; /* plays for the expert, in the main loop; it must outlive these manners */
} MalletteManners;

/* A referee that runs in the main loop, and thinks in threads. */
MalletteReferee *mallette_referee_new (MalletteMatch *match);
/* One whose time stands still until it is run or turned, and that thinks in the caller's thread.
 * Its computer players draw on @random. */
MalletteReferee *mallette_referee_new_by_hand (MalletteMatch *match, MalletteRandom random);

/* What its computer players draw on. */
void mallette_referee_set_random (MalletteReferee *self, MalletteRandom random);
void mallette_referee_set_manners (MalletteReferee *self, const MalletteManners *manners);
/* A place for the people among @seats, a bit each. It is the referee's. */
MallettePlace *mallette_referee_add_place (MalletteReferee *self, guint seats);
void mallette_referee_remove_place (MalletteReferee *self, MallettePlace *place);
/* Tells every place, and asks again whoever is to act, after a seat has changed hands. */
void mallette_referee_tell_seats (MalletteReferee *self);
/* The computer stands in for the people at @seats, and for no others. The save does not say so. */
void mallette_referee_set_stand_ins (MalletteReferee *self, guint seats);

MallettePhase mallette_referee_get_phase (MalletteReferee *self);
/* Whether a person has done anything in this match. */
gboolean mallette_referee_is_touched (MalletteReferee *self);

void mallette_referee_start (MalletteReferee *self);
void mallette_referee_stop (MalletteReferee *self);

/* While races are held, none starts against the clock, and one that is running will be run again.
 * Play stops short of the card or the die that would start it. */
void mallette_referee_hold_races (MalletteReferee *self, gboolean held);

/* By hand: skips pauses until a place is wanted, or the match is over. */
void mallette_referee_run (MalletteReferee *self);
/* By hand: lets @ms go by. */
void mallette_referee_turn_clock (MalletteReferee *self, int ms);

/* Plays a match between computers to its end, and returns the longest move in microseconds. */
gint64 mallette_referee_play_out (MalletteMatch *match,
                                  const MalletteManners *manners,
                                  MalletteRandom random);

/* For lessons: the next steps must be @words, less the first @n_done, after which the referee
 * waits. NULL frees the game. The person's own steps are given to them as advice. */
void mallette_referee_follow (MalletteReferee *self, const char *words, guint n_done);

/* mallette-referee-past.c. Playing on from the past of a finished or imported game opens a side
 * line; in any other it replaces the game's own. */

gboolean mallette_referee_can_undo (MalletteReferee *self);
void mallette_referee_undo (MalletteReferee *self);
void mallette_referee_redo (MalletteReferee *self);
/* Looks at the position after @n_steps steps of the current line. */
void mallette_referee_seek (MalletteReferee *self, guint n_steps);
/* Goes back to where the current line left the game as played. */
void mallette_referee_return_to_game (MalletteReferee *self);

/* mallette-referee-endings.c */

/* Whether @seat, a person's, could now resign or be left to the computer. */
gboolean mallette_referee_can_leave (MalletteReferee *self, int seat);
void mallette_referee_resign (MalletteReferee *self, int seat);
/* What @seat could now offer in order to give up one game; none, in a game without such offers. */
int mallette_referee_list_concessions (MalletteReferee *self,
                                       int seat,
                                       MalletteConcession *concessions);
/* Carries out its offer of @points, which has been accepted, if it still stands. */
void mallette_referee_concede (MalletteReferee *self, int seat, int points);
void mallette_referee_hand_over (MalletteReferee *self, int seat, MalletteLevel level);
/* Undoes all that has happened since @seat was left, unless people have finished the game since. */
void mallette_referee_take_seat_back (MalletteReferee *self, int seat);
/* Whether the computer at @seat would take a draw now. */
gboolean mallette_referee_wants_draw (MalletteReferee *self, int seat);
void mallette_referee_end (MalletteReferee *self, MalletteEnding ending, int seat);

G_END_DECLS
