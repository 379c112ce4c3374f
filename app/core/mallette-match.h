/* A match: who plays what, and the list of steps. The state is what replaying them gives, so
 * undo, redo, saves, exports and diagrams are one mechanism. */

#pragma once

#include "mallette-game.h"

G_BEGIN_DECLS

#define MALLETTE_MAX_STEPS 200000

typedef struct _MalletteMatch MalletteMatch;

typedef struct
{
  char *name;
  MalletteLevel level;
  MalletteColour colour;
  gint64 clock_ms;  /* the time left, in a match with clocks */
  gboolean unnamed; /* its name is a stand-in, in the current language */
} MalletteSeat;

/* How a match ended outside its rules. */
typedef enum {
  MALLETTE_ENDING_NONE,
  MALLETTE_ENDING_RESIGNED,
  MALLETTE_ENDING_TIME,
  MALLETTE_ENDING_AGREED,
} MalletteEnding;

/* What a match remembers beside its steps. Its owner may change any member. */
typedef struct
{
  guint64 seed;      /* decides every throw and every card */
  gboolean assisted; /* a hint was asked for, or an undo told the future */
  gboolean aid;      /* the game's aid is on */
  gint64 started;    /* Unix time, or 0 */
  gint64 clock_ms;   /* each seat's time at the start; 0 without clocks */
  gint64 increment_ms;
  gboolean real_dice; /* people throw dice of their own, and enter them */
} MalletteMatchFacts;

typedef struct
{
  guint winners;
  int scores[MALLETTE_MAX_SEATS];
} MalletteResult;

/* @position may be NULL for the usual start. The seats are people with numbered names. */
MalletteMatch *mallette_match_new (const MalletteGame *game,
                                   const MalletteSetup *setup,
                                   const char *position,
                                   GError **error);
MalletteMatch *mallette_match_new_for_example (const MalletteGame *game,
                                               const MalletteExample *example,
                                               GError **error);
/* A match of its own with the same steps, for another thread. Tags are left out. */
MalletteMatch *mallette_match_copy (MalletteMatch *self);
MalletteMatch *mallette_match_ref (MalletteMatch *self);
void mallette_match_unref (MalletteMatch *self);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (MalletteMatch, mallette_match_unref)

const MalletteGame *mallette_match_get_game (MalletteMatch *self);
const MalletteSetup *mallette_match_get_setup (MalletteMatch *self);
const char *mallette_match_get_start_position (MalletteMatch *self);
MalletteMatchFacts *mallette_match_get_facts (MalletteMatch *self);

MalletteSeat *mallette_match_get_seat (MalletteMatch *self, int seat);
/* A NULL @name keeps the one that the seat has. */
void mallette_match_set_seat (MalletteMatch *self, int seat, const char *name, MalletteLevel level);
/* Names the unnamed seats again, after a change of language. */
void mallette_match_name_seats (MalletteMatch *self);
/* Fills @names, of MALLETTE_MAX_SEATS entries, with strings that the match owns. */
void mallette_match_get_names (MalletteMatch *self, const char **names);
/* The seats of people, a bit for each. */
guint mallette_match_get_people (MalletteMatch *self);

/* Tags of a game record (event, date...), in the order in which they were set. */
void mallette_match_set_tag (MalletteMatch *self, const char *name, const char *value);
const char *mallette_match_get_tag (MalletteMatch *self, const char *name);
/* Gives the tag number @index, or returns FALSE after the last. */
gboolean mallette_match_get_nth_tag (MalletteMatch *self,
                                     guint index,
                                     const char **name,
                                     const char **value);

/* The true state after the steps played. Views and players get an observation of it. */
gconstpointer mallette_match_get_state (MalletteMatch *self);
void mallette_match_copy_state_at (MalletteMatch *self, guint n_steps, gpointer state);
/* Who acts; MALLETTE_NOBODY also after a resignation. */
int mallette_match_get_actor (MalletteMatch *self);

/* The number of steps played, and that number with the undone steps that can be played again. */
guint mallette_match_get_n_steps (MalletteMatch *self);
guint mallette_match_get_length (MalletteMatch *self);
MalletteStep mallette_match_get_step (MalletteMatch *self, guint index);

/* Plays a legal move. Undone steps are forgotten, unless it is the first of them. */
void mallette_match_play (MalletteMatch *self, MalletteMove move);
gboolean mallette_match_play_word (MalletteMatch *self, const char *word, GError **error);
/* Whether @n_steps more would stay within MALLETTE_MAX_STEPS. */
gboolean mallette_match_has_room (MalletteMatch *self, guint n_steps, GError **error);
/* Plays move words separated by spaces. */
gboolean mallette_match_play_words (MalletteMatch *self, const char *words, GError **error);

/* What chance does now. The nth chance step depends only on the seed and on n, so neither an undo
 * nor a change of players gives another throw. */
MalletteMove mallette_match_draw_chance (MalletteMatch *self);

/* Goes to the state after @n_steps steps, at most the length. */
void mallette_match_seek (MalletteMatch *self, guint n_steps);
/* Goes back to the last decision or throw of a person, or on to the next. */
gboolean mallette_match_can_undo (MalletteMatch *self);
void mallette_match_undo (MalletteMatch *self);
void mallette_match_redo (MalletteMatch *self);

/* Ends the match where it stands. @seat is the one that lost; it means nothing for a draw. */
void mallette_match_end (MalletteMatch *self, MalletteEnding ending, int seat);
/* The ending that follows the last step, undone or not. @seat may be NULL. */
MalletteEnding mallette_match_get_ending (MalletteMatch *self, int *seat);
/* Fills @result with the scores so far, and returns whether the match is over. */
gboolean mallette_match_get_result (MalletteMatch *self, MalletteResult *result);
/* Whether it is over after its last step, undone or not. */
gboolean mallette_match_is_finished (MalletteMatch *self);
/* Who won a finished match, in a sentence. */
char *mallette_match_describe_result (MalletteMatch *self);
/* How that came about, or NULL if the scores say it all. */
char *mallette_match_explain_result (MalletteMatch *self);

G_END_DECLS
