/* A place: one screen, and the seats that may be played from it.
 *
 * It is given sights, and sends back what its people do, which the referee checks. Where several
 * people share a place and have secrets, it shows a hand only from the moment that its owner lifts
 * the curtain, and until another of them is to act, a deal ends, or the match jumps.
 *
 * Signals:
 *   "sight" (const MalletteSight *): it has a new sight.
 *   "ticked": the clocks of its sight have run on.
 *   "notice" (const char *): something to tell its people, such as the reason for a hint.
 */

#pragma once

#include "mallette-sentence.h"
#include "mallette-sight.h"

G_BEGIN_DECLS

#define MALLETTE_ALL_SEATS ((1u << MALLETTE_MAX_SEATS) - 1)

#define MALLETTE_TYPE_PLACE (mallette_place_get_type ())

G_DECLARE_FINAL_TYPE (MallettePlace, mallette_place, MALLETTE, PLACE, GObject)

typedef enum {
  /* Play goes on after a step only once it has called mallette_place_shown(). */
  MALLETTE_PLACE_ANIMATES = 1 << 0,
  /* A throw that people have played can be taken back until they confirm it. */
  MALLETTE_PLACE_CONFIRMS = 1 << 1,
  /* It has no reflexes and no clicks to spare: its people are asked in every race, where they may
   * also report a tie, and even for a lone pass. */
  MALLETTE_PLACE_SPELLS_OUT = 1 << 2,
  /* A guest's, across a network. It times its own races, is told of undos, and only watches while
   * the host looks back. */
  MALLETTE_PLACE_REMOTE = 1 << 3,
} MallettePlaceFlags;

void mallette_place_set_flags (MallettePlace *self, MallettePlaceFlags flags);
/* Gives it other seats, a bit each. */
void mallette_place_set_seats (MallettePlace *self, guint seats);
/* Whether people who play from elsewhere can see its screen. Even a lone person there then has the
 * curtain, and their hand goes face down when their turn ends. */
void mallette_place_set_overlooked (MallettePlace *self, gboolean overlooked);
/* While its people are out of reach, the other places say whom the table waits for. */
void mallette_place_set_away (MallettePlace *self, gboolean away);

/* Whether its people have hands that others at its screen should not see. */
gboolean mallette_place_has_hands (MallettePlace *self);
/* With open hands there is no curtain: the table turns to each person by itself, and shows all that
 * any of them knows. Opening them in the middle of a game is assistance. */
void mallette_place_set_open_hands (MallettePlace *self, gboolean open);
/* Whether its people keep their hands from one another. */
gboolean mallette_place_has_curtain (MallettePlace *self);

/* Valid until the next one. */
const MalletteSight *mallette_place_get_sight (MallettePlace *self);
/* Tells the step being shown at once, for one that waits for a click. */
void mallette_place_tell_step (MallettePlace *self);
void mallette_place_shown (MallettePlace *self);

/* The person that an action such as resigning is for, or a negative number. */
int mallette_place_get_person (MallettePlace *self);

/* These return FALSE, and do nothing, if the sight does not allow it. */

/* Plays one of the moves of the sight, then the rest of @moves for as long as they are legal and
 * the same seat's. */
gboolean mallette_place_play (MallettePlace *self, const MalletteMove *moves, int n_moves);
/* Makes a claim in a race, @ms after this place showed it. */
gboolean mallette_place_claim (MallettePlace *self, MalletteMove move, int ms);
/* Plays the move @word that the rules allow and never list, such as conceding one game. */
gboolean mallette_place_play_unlisted (MallettePlace *self, const char *word);
/* Throws, confirms a turn, lets a race go by, or plays on from a past step. */
gboolean mallette_place_go_on (MallettePlace *self);
gboolean mallette_place_lift_curtain (MallettePlace *self);
gboolean mallette_place_ask_hint (MallettePlace *self);

/* mallette-place-study.c */

/* Its people have seen an analysis or a review, which counts as a hint while the game goes on. */
void mallette_place_note_help (MallettePlace *self);

/* Whether the sight holds a decision, and all that its seat knows. */
gboolean mallette_place_can_analyse (MallettePlace *self);
/* Plays a turn that an analysis has found, even for the computer's seat in a past position. */
gboolean mallette_place_play_turn (MallettePlace *self, const MalletteCandidate *turn);

/* How many steps of the game as played may be reviewed: all but a deal whose secrets still count.
 */
guint mallette_place_count_reviewable (MallettePlace *self);
/* From now on it sees every hand, whenever it looks back at those steps. That is help too. */
void mallette_place_open_past (MallettePlace *self);
/* Goes to before the step @index among them. */
gboolean mallette_place_look_at (MallettePlace *self, guint index);
/* The same, and advises @turn. The place may play for that step's seat, once. */
gboolean
mallette_place_try_alternative (MallettePlace *self, guint index, const MalletteCandidate *turn);

G_END_DECLS
