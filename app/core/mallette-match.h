/* A match: who plays what, and the tree of steps. One line of it is current, and the state is what
 * replaying the steps played of that line gives. So undo, redo, saves, exports and diagrams are one
 * mechanism. */

#pragma once

#include "mallette-game.h"
#include "mallette-tree.h"

MALLETTE_BEGIN_EXPORTS

#define MALLETTE_MAX_STEPS 200000   /* in all of its lines */
#define MALLETTE_MAX_NAME_LENGTH 64 /* in characters */
#define MALLETTE_PERSON_SIZE 17
#define MALLETTE_GUEST_SIZE 33
#define MALLETTE_ANY_GUEST "any"

typedef struct _MalletteMatch MalletteMatch;

typedef struct
{
  char *name;
  MalletteLevel level;
  MalletteColour colour;
  gint64 clock_ms;  /* the time left, in a match with clocks */
  gboolean unnamed; /* its name is a stand-in, in the current language */

  /* A person has left it to the computer, after @left_at steps; if they @resigned, they have lost
   * whatever the computer makes of it. */
  gboolean left;
  gboolean resigned;
  guint left_at;

  /* Empty, unless its person plays on their own phone. It is then the fingerprint of that phone's
   * secret, which opens nothing, or MALLETTE_ANY_GUEST until one has come. */
  char guest[MALLETTE_GUEST_SIZE];

  char person[MALLETTE_PERSON_SIZE]; /* the id of who sits there; it may be empty */
  int portrait;                      /* the application's number for its picture, or 0 */
  gboolean is_child;                 /* as the box knows its person today; never saved */

  int strength; /* at MALLETTE_LEVEL_ADAPTIVE, from 1 to 100; 0 until it is given one */
} MalletteSeat;

/* A match may be one of a pair, played with the sides swapped. */
typedef enum {
  MALLETTE_LEG_NONE,
  MALLETTE_LEG_FIRST,
  MALLETTE_LEG_RETURN,
} MalletteLeg;

/* What a match remembers beside its steps. Its owner may change any member. */
typedef struct
{
  guint64 seed;      /* decides every throw and every card */
  gboolean assisted; /* a hint was asked for, or something seen was taken back */
  gboolean aid;      /* the game's aid is on */
  gint64 started;    /* Unix time, or 0 */
  gint64 clock_ms;   /* each seat's time at the start; 0 without clocks */
  gint64 increment_ms;
  gboolean real_dice; /* people throw dice of their own, and enter them */
  gboolean imported;  /* its main line was read from a record */
  MalletteLeg leg;
  /* In a return game: who won the first, by the seats that they have now, and in how many steps. */
  guint first_leg_winners;
  guint first_leg_steps;
} MalletteMatchFacts;

typedef struct
{
  guint winners;
  int scores[MALLETTE_MAX_SEATS];
} MalletteResult;

typedef enum {
  MALLETTE_FATE_LOST,
  MALLETTE_FATE_DRAWN,
  MALLETTE_FATE_WON,
} MalletteFate;

/* @position may be NULL for the usual start. The seats are people with numbered names. */
MalletteMatch *mallette_match_new (const MalletteGame *game,
                                   const MalletteSetup *setup,
                                   const char *position,
                                   GError **error);
/* The same, under the game's rules as they were at @rules_version. */
MalletteMatch *mallette_match_new_for_version (const MalletteGame *game,
                                               int rules_version,
                                               const MalletteSetup *setup,
                                               const char *position,
                                               GError **error);
MalletteMatch *mallette_match_new_for_example (const MalletteGame *game,
                                               const MalletteExample *example,
                                               GError **error);
/* A match of its own with the same lines, seats and tags, for another thread. */
MalletteMatch *mallette_match_copy (MalletteMatch *self);
MalletteMatch *mallette_match_ref (MalletteMatch *self);
void mallette_match_unref (MalletteMatch *self);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (MalletteMatch, mallette_match_unref)

const MalletteGame *mallette_match_get_game (MalletteMatch *self);
const MalletteSetup *mallette_match_get_setup (MalletteMatch *self);
int mallette_match_get_rules_version (MalletteMatch *self);
const char *mallette_match_get_start_position (MalletteMatch *self);
MalletteMatchFacts *mallette_match_get_facts (MalletteMatch *self);

MalletteSeat *mallette_match_get_seat (MalletteMatch *self, int seat);
/* @name as a seat would have it: valid UTF-8, and cut short past the limit. */
char *mallette_fit_name (const char *name);
/* A NULL @name keeps the one that the seat has. */
void mallette_match_set_seat (MalletteMatch *self, int seat, const char *name, MalletteLevel level);
/* Names the unnamed seats again, after a change of language. */
void mallette_match_name_seats (MalletteMatch *self);
/* Fills @names, of MALLETTE_MAX_SEATS entries, with strings that the match owns. */
void mallette_match_get_names (MalletteMatch *self, const char **names);
/* The seats of people, a bit for each. */
guint mallette_match_get_people (MalletteMatch *self);
/* Those, and the seats that people have left to the computer. */
guint mallette_match_get_company (MalletteMatch *self);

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

/* The number of steps played, and that of the whole current line, undone steps included. */
guint mallette_match_get_n_steps (MalletteMatch *self);
guint mallette_match_get_length (MalletteMatch *self);
MalletteStep mallette_match_get_step (MalletteMatch *self, guint index);

/* Plays a legal move. Unless it is the first of the undone steps, it takes their place in the line.
 * They stay as a side line, if they are more than one seat's change of mind. */
void mallette_match_play (MalletteMatch *self, MalletteMove move);
/* Plays a legal move as a new continuation, after those that there are. */
void mallette_match_branch (MalletteMatch *self, MalletteMove move);
/* Finds the move @word, if the rules allow it here and the match has room for it. */
gboolean mallette_match_read_word (MalletteMatch *self,
                                   const char *word,
                                   MalletteMove *move,
                                   GError **error);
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
/* Takes back the last thing that a person did: a decision, a throw, an ending or the leaving of a
 * seat. Redo goes on to the next decision or throw. */
gboolean mallette_match_can_undo (MalletteMatch *self);
void mallette_match_undo (MalletteMatch *self);
void mallette_match_redo (MalletteMatch *self);

MalletteNode *mallette_match_get_root (MalletteMatch *self);
/* The node of the current line after @n_steps steps, at most the length. */
MalletteNode *mallette_match_get_node_at (MalletteMatch *self, guint n_steps);
/* The node of the present state. */
MalletteNode *mallette_match_get_node (MalletteMatch *self);
/* Goes to the state after @node, whose line becomes the current one. */
void mallette_match_go_to (MalletteMatch *self, MalletteNode *node);
/* Goes to the end of the main line. */
void mallette_match_go_to_end (MalletteMatch *self);
/* Whether the current line is the main one. */
gboolean mallette_match_is_on_main_line (MalletteMatch *self);
/* A save opens on the game as played. This goes to where somebody was looking. */
void mallette_match_go_to_bookmark (MalletteMatch *self);

/* Ends the current line where it stands. @seat is the one that lost; it means nothing for a draw.
 */
void mallette_match_end (MalletteMatch *self, MalletteEnding ending, int seat);
/* The ending that follows the last step, undone or not. @seat may be NULL. */
MalletteEnding mallette_match_get_ending (MalletteMatch *self, int *seat);
/* Fills @result with the scores so far, and returns whether the match is over. */
gboolean mallette_match_get_result (MalletteMatch *self, MalletteResult *result);
/* How the match, which is over, went for the person or the computer that @seat began with. */
MalletteFate mallette_match_get_fate (MalletteMatch *self, int seat);
/* Whether its main line is over after its last step, wherever the match stands. */
gboolean mallette_match_is_finished (MalletteMatch *self);
/* Who won a finished match, in a sentence. */
char *mallette_match_describe_result (MalletteMatch *self);
/* How that came about, or NULL if the scores say it all. */
char *mallette_match_explain_result (MalletteMatch *self);

MALLETTE_END_EXPORTS
