/* The games of the backgammon board: one state, one move generator, and the laws by which a game
 * departs from the shared rules.
 *
 * Places are always in their owner's numbering: men run from point 24 down to point 1.
 */

#pragma once

#include <glib/gi18n-lib.h>
#include <string.h>

#include "core/mallette-game.h"

#define TABLES_N_MEN 15
#define TABLES_N_POINTS 24
#define TABLES_HOME 6
#define TABLES_FAR_QUARTER 19 /* the first of the six points on which men enter */
#define TABLES_MAX_NUMBERS 8
#define TABLES_MAX_STEPS 40 /* legal moves at once */
#define TABLES_MAX_THROWS 5000

enum {
  TABLES_OFF = 0,
  TABLES_BAR = 25,
  TABLES_NEW = 26,
  TABLES_N_PLACES = 27
};

#define TABLES_POINTS_MASK 0x1fffffeu

/* A move is a die's face or one of these, then a byte each for two places and a number. */
enum {
  TABLES_STEP = 8,
  TABLES_PASS,
  TABLES_ROLL,
  TABLES_DOUBLE,
  TABLES_TAKE,
  TABLES_DROP,
  TABLES_CONCEDE, /* its first place is the seat, its number the points */
  TABLES_CORNER,
  TABLES_LEAVE,
  TABLES_STAY,
  TABLES_RESTART,
};

/* clang-format off */
#define TABLES_MOVE(kind, from, to, number) \
  ((MalletteMove) (kind) | (MalletteMove) (from) << 8 | (MalletteMove) (to) << 16 | (MalletteMove) (number) << 24)
#define TABLES_KIND(move)   ((int) ((move) & 0xff))
#define TABLES_FROM(move)   ((int) ((move) >> 8 & 0xff))
#define TABLES_TO(move)     ((int) ((move) >> 16 & 0xff))
#define TABLES_NUMBER(move) ((int) ((move) >> 24 & 0xff))
/* clang-format on */

typedef enum {
  TABLES_THROWING,
  TABLES_PLAYING,
  TABLES_OPENING,   /* both seats throw for the start; until then the last game stays on show */
  TABLES_OFFERING,  /* the mover may double */
  TABLES_ANSWERING, /* the other seat takes or drops */
  TABLES_CHOOSING,  /* the mover has won a game of a series, and stays or restarts */
  TABLES_OVER,
} TablesPhase;

typedef enum {
  TABLES_DOUBLES_TWICE,
  TABLES_DOUBLES_FOUR_TIMES,
  TABLES_DOUBLES_BOTH_FACES, /* Puff's row: the upper faces, then the lower ones */
} TablesDoubles;

typedef struct
{
  guint8 same_course;
  guint8 doubles;
  guint8 doubles_throw_again;
  guint8 refuge;        /* where a man that is hit goes */
  guint8 may_wait;      /* how many men may be on "new" while others move */
  guint8 lower_first;   /* the lowest playable number must be used */
  guint8 higher_enters; /* only the highest number enters from the bar */
  guint8 exact_off;     /* no overshoot */
  guint8 free_at_home;  /* no Full play once all are home */
  guint8 no_adding;     /* at home, one man may not take both numbers */
  guint8 copied_throw;  /* the second player plays the opening throw too */
  guint8 has_cube;
  guint8 has_crawford;
  guint8 jacoby;           /* a gammon counts only once the cube has been turned */
  guint8 counted_entry;    /* a man counts its number from the stack */
  guint8 opening_dice;     /* how many each seat throws for the start */
  guint8 length;           /* points of a match or games of a series; 0 for a single game */
  guint8 ignores_match_id; /* after a position id, as the first version of the rules did */
} TablesLaws;

typedef enum {
  TABLES_BEFORE_CRAWFORD,
  TABLES_IN_CRAWFORD,
  TABLES_AFTER_CRAWFORD,
} TablesCrawford;

typedef enum {
  TABLES_GAIN_HIT,
  TABLES_GAIN_OFF,
  TABLES_GAIN_PRIME,
  TABLES_N_GAINS
} TablesGain;

typedef struct
{
  guint8 men[2][TABLES_N_PLACES + 1];
  /* The same as sets of places, each in the numbering of the seat that is its index. */
  guint32 held[2];
  guint32 walls[2]; /* two or more opposing men */
  guint32 blots[2]; /* one opposing man */

  TablesLaws laws;
  guint8 phase;
  guint8 mover;
  guint8 falling[4]; /* the dice of the throw under way, or of the last opening */
  guint8 n_falling;
  guint8 committed;  /* the mover has chosen to roll, so the dice follow by themselves */
  guint8 doubled[2]; /* the seat has had a double */

  /* The last throw, which stays until the next has fallen. */
  guint8 thrower;
  guint8 from_opening;
  guint8 numbers[TABLES_MAX_NUMBERS];
  guint8 n_numbers;
  guint8 left; /* the numbers not played, a bit each */
  guint8 first_played;
  guint8 landed; /* where its last step ended */
  guint8 gains[TABLES_N_GAINS];

  /* The men that moved last, for the board to mark. */
  struct
  {
    guint8 seat, length;
    guint8 from[TABLES_MAX_NUMBERS], to[TABLES_MAX_NUMBERS];
  } trail;

  guint8 cube;
  gint8 cube_owner; /* -1 for nobody */
  guint8 crawford;
  guint8 points[2]; /* of a game that is won on points */

  /* The last game won. Its degree is 1 for a plain win, 2 for a gammon, and so on. */
  struct
  {
    guint8 winner, degree, value, by; /* by: the kind of the move that ended it */
  } won;
  guint8 winners;
  guint16 n_games, n_throws;
  guint16 scores[2];
} Tables;

extern const MalletteFamily mallette_tables_family;
extern const MalletteSide mallette_tables_sides[];

/* board.c: men and their steps. */

/* The opponent's name for @point. */
static inline int
tables_facing (const Tables *self, int point)
{
  return self->laws.same_course ? point : TABLES_N_POINTS + 1 - point;
}

static inline gboolean
tables_is_point (int place)
{
  return place >= 1 && place <= TABLES_N_POINTS;
}

static inline gboolean
tables_is_all_home (const Tables *self, int seat)
{
  return self->held[seat] >> (TABLES_HOME + 1) == 0;
}

static inline gboolean
tables_is_double (const Tables *self)
{
  return self->numbers[0] == self->numbers[1];
}

/* Whether the numbers are Puff's row, and whether its upper faces have all been played. */
static inline gboolean
tables_is_row (const Tables *self)
{
  return self->laws.doubles == TABLES_DOUBLES_BOTH_FACES && tables_is_double (self);
}

static inline gboolean
tables_is_on_lower_faces (const Tables *self)
{
  return tables_is_row (self) && __builtin_popcount (self->left) <= self->n_numbers / 2;
}

void mallette_tables_clear (Tables *self);
void mallette_tables_add_men (Tables *self, int seat, int place, int count);
int mallette_tables_count_pips (const Tables *self, int seat);
/* Whether the two seats have passed each other for good. */
gboolean mallette_tables_is_race (const Tables *self);
/* Moves a man of the mover and uses the step's number up. Returns whether it hit. */
gboolean mallette_tables_step (Tables *self, MalletteMove step);
/* Fills @numbers with the different numbers left, the lower first, and counts them. */
int mallette_tables_list_numbers (const Tables *self, int numbers[2]);
/* The places from which @number has a possible step, Full play aside. */
guint32 mallette_tables_find_sources (const Tables *self, int number);
/* The legal moves while numbers are left. */
int mallette_tables_list_steps (const Tables *self, MalletteMove *moves);

/* flow.c: throws and turns, and the hooks of a game that is a plain race from "new" to "off". */

void mallette_tables_give_numbers (Tables *self, int first, int second);
/* Takes one die of the mover's throw. */
void mallette_tables_throw_die (Tables *self, int face);
/* Takes one die of the throw for the start. */
void mallette_tables_open_die (Tables *self, int face);
/* Counts the throw as played, and stops the game at the limit. */
void mallette_tables_count_throw (Tables *self);
/* The same, after handing the dice to whoever throws next. */
void mallette_tables_end_throw (Tables *self);
void mallette_tables_win_game (Tables *self, int winner, int degree, int value, int by);
void mallette_tables_set_up_race (Tables *self, const TablesLaws *laws);

int mallette_tables_actor (gconstpointer state);
int mallette_tables_thrower (gconstpointer state);
int mallette_tables_list_moves (gconstpointer state, MalletteMove *moves);
void mallette_tables_apply_race (gpointer state, MalletteMove move);
int mallette_tables_score_race (gconstpointer state, int seat);
int mallette_tables_score (gconstpointer state, int seat);
guint mallette_tables_winners (gconstpointer state);
gboolean mallette_tables_is_pass (gconstpointer state, MalletteMove move);
gboolean mallette_tables_continues_turn (gconstpointer state);
int mallette_tables_count_games (gconstpointer state);
void mallette_tables_write_move (gconstpointer state, MalletteMove move, char *text);

/* position.c: "new:13 23 21 / new:15 / 2" is White's men, Black's, and the seat to throw. */

/* The word of a place in moves and positions. */
const char *mallette_tables_name_place (int place);
/* Checks men that were set by hand, and gives the dice to the mover. */
gboolean mallette_tables_check_position (Tables *self, GError **error);
gboolean mallette_tables_read_position (gpointer state, const char *text, GError **error);
char *mallette_tables_write_position (gconstpointer state);
char *mallette_tables_sketch (gconstpointer state);

/* words.c */

/* Adds the sentences of a die, a step or a pass. */
void mallette_tables_tell (GString *text, const MalletteTelling *telling);
char *mallette_tables_describe (const MalletteTelling *telling);
/* Why play stopped at the limit, or NULL if it did not. */
char *mallette_tables_explain_limit (const Tables *self);
char *mallette_tables_explain_race (gconstpointer state, const char *const *names);
char *mallette_tables_standing (gconstpointer state, int seat);
/* A refused step has no number, and ends where it starts if the man was only clicked. */
const char *mallette_tables_refusal (gconstpointer state, MalletteMove move);
char *mallette_tables_reason (gconstpointer state, MalletteMove move);

/* The members of MalletteRules that all six games share, and those of the plain races. */
#define TABLES_SHARED_RULES                                                                        \
  .state_size = sizeof (Tables), .actor = mallette_tables_actor,                                   \
  .thrower = mallette_tables_thrower, .winners = mallette_tables_winners,                          \
  .sketch = mallette_tables_sketch, .is_pass = mallette_tables_is_pass,                            \
  .die_face = mallette_get_die_face, .continues_turn = mallette_tables_continues_turn

#define TABLES_RACE_RULES                                                                          \
  TABLES_SHARED_RULES,                                                                             \
    .list_moves = mallette_tables_list_moves, .apply = mallette_tables_apply_race,                 \
    .score = mallette_tables_score_race, .write_move = mallette_tables_write_move,                 \
    .describe = mallette_tables_describe, .explain_result = mallette_tables_explain_race,          \
    .standing = mallette_tables_standing, .refusal = mallette_tables_refusal,                      \
    .reason = mallette_tables_reason, .read_position = mallette_tables_read_position,              \
    .write_position = mallette_tables_write_position

/* What the three Puffs have in common, as members of TablesLaws. */
#define TABLES_PUFF_LAWS                                                                           \
  .doubles = TABLES_DOUBLES_BOTH_FACES, .doubles_throw_again = TRUE, .lower_first = TRUE

/* The members of MalletteGame that all six share. */
#define TABLES_GAME                                                                                \
  MALLETTE_GAME_HEADER, .family = &mallette_tables_family, .kind = MALLETTE_KIND_MIXED,            \
                        .seats = MALLETTE_SEATS (2, 2), .sides = mallette_tables_sides

/* The board's targets, which lessons point at. Points go by White's numbering. */
enum {
  TABLES_TARGET_BAR = TABLES_N_POINTS + 1,    /* and the next, for Black */
  TABLES_TARGET_TRAY = TABLES_TARGET_BAR + 2, /* likewise */
  TABLES_TARGET_DICE = TABLES_TARGET_TRAY + 2,
  TABLES_TARGET_CUBE,
  TABLES_TARGET_CARD, /* likewise */
};
