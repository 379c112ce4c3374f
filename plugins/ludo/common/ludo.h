/* Petits chevaux. These are the hooks of the plain game, and the parts that they are made of: a
 * variant replaces the hooks in which it differs. */

#pragma once

#include "core/mallette-plugin.h"

#define LUDO_N_COLOURS 4
#define LUDO_PAWNS_EACH 4 /* at most */
#define LUDO_N_PAWNS 16
#define LUDO_QUARTER 14
#define LUDO_RING 56
#define LUDO_N_FACES 6
#define LUDO_ENTRY_THROW 6

/* A pawn's place is its progress along its own route, round the ring and then up its house, or
 * else a meadow. */
#define LUDO_DEEPEST 61
#define LUDO_MEADOW(colour) (64 + (colour))
#define LUDO_IN_MEADOW(place) ((place) >= LUDO_MEADOW (0))
#define LUDO_IN_HOUSE(place) ((place) >= LUDO_RING && (place) <= LUDO_DEEPEST)

/* Pawns are numbered seat by seat, and sets of them are bits. */
#define LUDO_SEAT_OF(pawn) ((pawn) / LUDO_PAWNS_EACH)
#define LUDO_PAWNS_OF(self, seat) ((self)->herd & 0xfu << LUDO_PAWNS_EACH * (seat))

/* A throw is the face of its die, and a seat's move one of these. */
typedef enum {
  LUDO_FORWARD = 1,
  LUDO_BACKWARD,
  LUDO_PULL, /* a whole chain; the place is the square of its front */
  LUDO_PASSING,
} MalletteLudoKind;

#define LUDO_MOVE(kind, pawn, place) ((MalletteMove) ((kind) << 16 | (pawn) << 8 | (place)))
#define LUDO_PASS LUDO_MOVE (LUDO_PASSING, 0, 0)
#define LUDO_KIND(move) ((int) ((move) >> 16))
#define LUDO_PAWN(move) ((int) ((move) >> 8 & 0xff))
#define LUDO_TO(move) ((int) (0xff & (move)))

typedef struct
{
  guint8 n_seats;
  guint8 n_teams; /* seats are dealt to teams in turn; as many as seats if each plays alone */
  guint8 walls;   /* whether two pawns on a square stop their own builders too */
  guint8 n_dice;
  guint8 n_horses;   /* of each seat */
  guint8 has_tries;  /* three throws for a seat with no pawn in play */
  guint8 open_house; /* a pawn in the house may stop short of its final square */
  guint16 herd;      /* the pawns that take part */
  /* For the computer's odds: the pips of a lead that each pawn still out can undo. A variant's
   * value makes them agree with the results of its games, which bench-ludo checks. */
  guint8 luck;

  guint8 mover;
  guint8 dice[2]; /* the last throw */
  guint8 unused;  /* the dice still to be played, a bit each */
  guint8 throws;  /* made in this turn */
  guint8 tries;   /* left after this one, for a seat that needs a 6 */
  guint8 over;
  guint16 rounds;

  guint8 place[LUDO_N_PAWNS];
  guint16 coins[LUDO_N_PAWNS];
  guint16 on_square[LUDO_RING]; /* the pawns on each square of the ring */

  /* What the last step did. */
  guint16 moved;
  guint16 captured;
  guint16 punished; /* sent back without being captured */
} MalletteLudo;

extern const MalletteFamily mallette_ludo_family;
extern const MalletteOption mallette_ludo_options[];

#define LUDO_HORSES_OPTION                                                                         \
  {                                                                                                \
    "horses", N_ ("Chevaux par joueur"), N_ ("Moins il y en a, plus la partie est courte."),       \
      MALLETTE_VALUES ({ "4" }, { "2" }, { "1" })                                                  \
  }

static inline int
mallette_ludo_count_horses (const MalletteSetup *setup)
{
  return LUDO_PAWNS_EACH >> setup->options[0];
}

static inline int
mallette_ludo_colour (const MalletteLudo *self, int seat)
{
  return self->n_seats == 2 ? 2 * seat : seat;
}

/* The square of the ring at @progress on the route of @pawn. */
static inline int
mallette_ludo_square (const MalletteLudo *self, int pawn, int progress)
{
  return (LUDO_QUARTER * mallette_ludo_colour (self, LUDO_SEAT_OF (pawn)) + progress) % LUDO_RING;
}

static inline gboolean
mallette_ludo_is_pair (guint pawns)
{
  return (pawns & (pawns - 1)) != 0;
}

/* The pawns of the team of @seat. */
guint mallette_ludo_allies (const MalletteLudo *self, int seat);
/* The pawns at @progress on the route of @pawn. */
guint mallette_ludo_occupants (const MalletteLudo *self, int pawn, int progress);
int mallette_ludo_count_settled (const MalletteLudo *self, int seat);
/* The progress that a pawn counts from: in a meadow, one short of where it would enter. */
int mallette_ludo_origin (const MalletteLudo *self, int pawn);
/* Whether an earlier pawn of its seat is just like @pawn, and so makes its moves. */
gboolean mallette_ludo_has_twin (const MalletteLudo *self, int pawn);
/* Whether two pawns at @progress stop @pawn from passing. */
gboolean mallette_ludo_is_barred (const MalletteLudo *self, int pawn, int progress);

typedef enum {
  LUDO_CLEAR,
  LUDO_OVERSHOOT,
  LUDO_BARRAGE,
  LUDO_TAKEN,
  LUDO_NOT_DEEPEST,
} MalletteLudoObstacle;

/* What keeps @pawn from going forward to @to, whatever the throw. */
MalletteLudoObstacle mallette_ludo_find_obstacle (const MalletteLudo *self, int pawn, int to);
/* The lone opponent that @pawn would capture at @to, as a set. */
guint mallette_ludo_victim (const MalletteLudo *self, int pawn, int to);

/* Adds the move of @pawn for a throw of @pips, if it has one, and returns how many it added. */
int mallette_ludo_list_pawn (const MalletteLudo *self, int pawn, int pips, MalletteMove *moves);
/* The same for all the mover's pawns. */
int mallette_ludo_list_pawns (const MalletteLudo *self, int pips, MalletteMove *moves);
/* Ends a list of @n_moves, which is a pass if it is empty. */
int mallette_ludo_or_pass (MalletteMove *moves, int n_moves);

void mallette_ludo_put (MalletteLudo *self, int pawn, int place);
void mallette_ludo_send_back (MalletteLudo *self, guint pawns);
void mallette_ludo_throw (MalletteLudo *self, int face);
/* Plays a seat's move, captures included, without ending the turn. */
void mallette_ludo_move (MalletteLudo *self, MalletteMove move);
/* Ends the game, or gives the mover another throw, or the turn to the next seat. */
void mallette_ludo_conclude (MalletteLudo *self, gboolean again);
/* The mover's most advanced pawn on the ring among @pawns, as a set. */
guint mallette_ludo_leader (const MalletteLudo *self, guint pawns);

void mallette_ludo_setup (gpointer state, const MalletteSetup *setup);
int mallette_ludo_actor (gconstpointer state);
int mallette_ludo_thrower (gconstpointer state);
int mallette_ludo_list_moves (gconstpointer state, MalletteMove *moves);
void mallette_ludo_apply (gpointer state, MalletteMove move);
int mallette_ludo_score (gconstpointer state, int seat);
gboolean mallette_ludo_is_pass (gconstpointer state, MalletteMove move);

void mallette_ludo_write_move (gconstpointer state, MalletteMove move, char *text);
char *mallette_ludo_describe (const MalletteTelling *telling);
char *mallette_ludo_standing (gconstpointer state, int seat);
char *mallette_ludo_explain_result (gconstpointer state, const char *const *names);
const char *mallette_ludo_refusal (gconstpointer state, MalletteMove move);
/* Why the mover has no move. */
const char *mallette_ludo_explain_pass (const MalletteLudo *self);
char *mallette_ludo_reason (gconstpointer state, MalletteMove move);
char *mallette_ludo_sketch (gconstpointer state);

/* The chance that @pawn is captured before its seat plays again, roughly. */
double mallette_ludo_risk (const MalletteLudo *self, int pawn);
int mallette_ludo_evaluate (gconstpointer state, int seat);
MalletteUnit mallette_ludo_judge (MalletteThought *thought, double *values);
MalletteMove mallette_ludo_choose (MalletteThought *thought);

/* The hooks that no variant replaces. */
#define MALLETTE_LUDO_RULES                                                                        \
  .state_size = sizeof (MalletteLudo), .actor = mallette_ludo_actor,                               \
  .thrower = mallette_ludo_thrower, .reason = mallette_ludo_reason,                                \
  .sketch = mallette_ludo_sketch, .is_pass = mallette_ludo_is_pass,                                \
  .die_face = mallette_get_die_face

/* The members of the descriptor that the variants share. */
#define MALLETTE_LUDO_GAME                                                                         \
  MALLETTE_GAME_HEADER, .family = &mallette_ludo_family, .kind = MALLETTE_KIND_MIXED,              \
                        .usual_seats = 4, .usual_options = "horses=2",                             \
                        .judge = mallette_ludo_judge, .choose = mallette_ludo_choose,              \
                        .mistake = 0.025, .unit = MALLETTE_UNIT_CHANCE
