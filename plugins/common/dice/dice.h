/* The rules that dice games share: collecting a throw, turns, play-offs and the end.
 *
 * A game's state starts with a MalletteDice. The game fills a MalletteDiceVariant, whose count()
 * says what a whole throw does, and MALLETTE_DICE_DEFINE_RULES() makes its MalletteRules. The move
 * of a chance step is the face, 1 to 6. */

#pragma once

#include "core/mallette-plugin.h"

#define MALLETTE_DICE_MAX_SEATS 6
#define MALLETTE_DICE_MAX_DICE 5

typedef enum {
  MALLETTE_DICE_THROW,    /* the seat in turn throws */
  MALLETTE_DICE_THROW_ON, /* likewise, and it has asked already: no click is awaited */
  MALLETTE_DICE_CHOOSE,   /* the seat in turn decides */
  MALLETTE_DICE_OPEN,     /* an open step */
  MALLETTE_DICE_OVER,
} MalletteDicePhase;

/* Sets of seats have a bit for each. */
typedef struct
{
  int values[MALLETTE_DICE_MAX_SEATS]; /* of the seats in @thrown */
  guint8 seats;                        /* still tied; 0 when there is no play-off */
  guint8 waiting;                      /* those of them that have yet to throw */
  guint8 thrown; /* those whose throws are on show; 0 unless the last throw was a play-off's */
  guint8 lowest; /* whether the lowest value is picked */
} MalletteDicePlayOff;

typedef struct
{
  int scores[MALLETTE_DICE_MAX_SEATS];
  int previous; /* the thrower's score before the last throw */
  int n_throws; /* in this turn, the last one included */
  int round;    /* from 0 */
  MalletteDicePlayOff play_off;
  guint8 n_seats;
  guint8 phase;  /* a MalletteDicePhase */
  guint8 seat;   /* in turn; a play-off leaves it alone */
  guint8 n_dice; /* of the next throw; a game may change it between throws */

  /* The throw under way. */
  guint8 n_fallen;
  guint8 falling[MALLETTE_DICE_MAX_DICE];

  /* The last whole throw, which stays on the table. */
  guint8 thrower;
  guint8 n_faces;
  guint8 faces[MALLETTE_DICE_MAX_DICE];

  gint8 picked;   /* the seat that the last step picked, or MALLETTE_NOBODY */
  guint8 winners; /* once the game is over */
  guint8 decider; /* the seat that ended it by winning or losing */
} MalletteDice;

/* Only n_dice, count() and tell() are required. */
typedef struct
{
  int n_dice;
  void (*start) (gpointer state, const MalletteSetup *setup);
  /* A whole throw has fallen, outside a play-off. The same seat throws again unless this says
   * otherwise. */
  void (*count) (gpointer state);
  /* Adds the sentences for that throw; @name is the thrower's. */
  void (*tell) (const MalletteTelling *telling, const char *name, GString *text);

  /* The steps of the phases CHOOSE and OPEN. */
  int (*list_choices) (gconstpointer state, MalletteMove *moves);
  void (*choose) (gpointer state, MalletteMove move);
  void (*write_choice) (gconstpointer state, MalletteMove move, char *text);
  void (*tell_choice) (const MalletteTelling *telling, GString *text);

  /* What becomes of the seat that mallette_dice_pick() gives. Without pick() it wins. */
  void (*pick) (gpointer state, int seat);
  void (*tell_pick) (const MalletteTelling *telling, const char *name, GString *text);
  /* The value of a play-off's throw, if not its total. */
  int (*rate) (gconstpointer state);

  /* How the game ended, marked with N_(), where %s is the seat that won or lost. Without it, the
   * best score won. */
  const char *ending;
} MalletteDiceVariant;

/* The sum of the last throw, and how many of its dice show @face. */
int mallette_dice_total (const MalletteDice *self);
int mallette_dice_count_face (const MalletteDice *self, int face);

/* What the last throw added to its thrower's score. */
int mallette_dice_gain (const MalletteDice *self);

guint mallette_dice_all_seats (const MalletteDice *self);

/* The seat to throw or to choose, play-offs included. */
int mallette_dice_active_seat (const MalletteDice *self);

/* Passes the cup on. Returns TRUE, and counts a round, when it is back at the first seat. */
gboolean mallette_dice_next_turn (MalletteDice *self);

/* Likewise, and after @n_rounds the best score wins. */
void mallette_dice_next_turn_of (MalletteDice *self, int n_rounds);

/* The seat in turn throws again at once: with no choice to make, one click plays a whole turn. */
void mallette_dice_throw_on (MalletteDice *self);

/* A count() that leaves it to the thrower to say what the throw does. */
void mallette_dice_ask (gpointer state);

/* Those of @seats that have the highest of @values, or the lowest. */
guint mallette_dice_find_best (const int *values, guint seats, gboolean lowest);

/* Picks one of @seats, by a play-off if there are several, for the variant's pick(). */
void mallette_dice_pick (MalletteDice *self, guint seats, gboolean lowest);

/* End the game at once: @seat alone wins, or all the others do. */
void mallette_dice_win (MalletteDice *self, int seat);
void mallette_dice_lose (MalletteDice *self, int seat);

/* Add arithmetic to @text: "−3"; the last throw as "4 + 5 = 9"; the thrower's "12 − 5 = 7". */
void mallette_dice_write_number (GString *text, int number);
void mallette_dice_write_total (GString *text, const MalletteDice *self);
void mallette_dice_write_running (GString *text, const MalletteDice *self);

/* A tell() that gives the total alone. */
void mallette_dice_tell_total (const MalletteTelling *telling, const char *name, GString *text);

/* A tell() that gives the throw and the thrower's running score. */
void mallette_dice_tell_running (const MalletteTelling *telling, const char *name, GString *text);

/* The set bits of @numbers, as "2, 5, 11". */
char *mallette_dice_list_numbers (guint numbers);

/* A continues_turn() for a game with one choice after each throw of a turn. */
gboolean mallette_dice_continues_turn (gconstpointer state);

/* The hooks of MalletteRules, for the macro below. */
void mallette_dice_setup (const MalletteDiceVariant *variant,
                          gpointer state,
                          const MalletteSetup *setup);
int mallette_dice_actor (gconstpointer state);
int mallette_dice_thrower (gconstpointer state);
int mallette_dice_list_moves (const MalletteDiceVariant *variant,
                              gconstpointer state,
                              MalletteMove *moves);
void mallette_dice_apply (const MalletteDiceVariant *variant, gpointer state, MalletteMove move);
int mallette_dice_score (gconstpointer state, int seat);
guint mallette_dice_winners (gconstpointer state);
void mallette_dice_write_move (const MalletteDiceVariant *variant,
                               gconstpointer state,
                               MalletteMove move,
                               char *text);
char *mallette_dice_describe (const MalletteDiceVariant *variant, const MalletteTelling *telling);
/* @ending is translated, or NULL. */
char *mallette_dice_explain (gconstpointer state, const char *ending, const char *const *names);

/* Defines the MalletteRules @name over the state @State, from the MalletteDiceVariant @variant.
 * Any further arguments set other hooks. */
/* clang-format off */
#define MALLETTE_DICE_DEFINE_RULES(name, State, variant, ...)                                 \
  static void name##_setup (gpointer state, const MalletteSetup *setup)                       \
  { mallette_dice_setup (&(variant), state, setup); }                                         \
  static int name##_list (gconstpointer state, MalletteMove *moves)                           \
  { return mallette_dice_list_moves (&(variant), state, moves); }                             \
  static void name##_apply (gpointer state, MalletteMove move)                                \
  { mallette_dice_apply (&(variant), state, move); }                                          \
  static void name##_write (gconstpointer state, MalletteMove move, char *text)               \
  { mallette_dice_write_move (&(variant), state, move, text); }                               \
  static char *name##_describe (const MalletteTelling *telling)                               \
  { return mallette_dice_describe (&(variant), telling); }                                    \
  static char *name##_explain (gconstpointer state, const char *const *names)                 \
  { return mallette_dice_explain (state, (variant).ending ? _ ((variant).ending) : NULL, names); } \
  const MalletteRules name = {                                                                \
    .state_size = sizeof (State), .setup = name##_setup, .actor = mallette_dice_actor,        \
    .list_moves = name##_list, .apply = name##_apply, .score = mallette_dice_score,           \
    .write_move = name##_write, .describe = name##_describe, .winners = mallette_dice_winners, \
    .explain_result = name##_explain, .thrower = mallette_dice_thrower,                       \
    .die_face = mallette_get_die_face, __VA_ARGS__                                            \
  }
/* clang-format on */
