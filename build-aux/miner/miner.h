/* The miner of challenges. The computer plays itself carelessly; each position is offered to the
 * veins of the game's recipe, and a vein's method says whether it is a challenge, and answers every
 * turn of it. docs/challenges.md has the rest. */

#pragma once

#include "core/files/mallette-json.h"
#include "players/mallette-analyst.h"
#include "players/mallette-turn-list.h"

typedef struct _Site Site;

typedef struct
{
  gboolean is_right;
  double cost; /* of a wrong turn, where that is told; else 0 */
} Mark;

/* A way to prove answers. @left counts the turns that the solver still has. */
typedef struct
{
  /* A quick look at the start, which turns most positions down. */
  gboolean (*scout) (Site *site);
  /* Marks each of @turns. Returns FALSE if one is neither clearly right nor clearly wrong. */
  gboolean (*mark) (Site *site, gconstpointer state, GArray *turns, int left, Mark *marks);
  /* The best defence in @state, after a right turn. Returns whether the goal is then reached.
   * Without it a challenge is one turn. */
  gboolean (*defend) (Site *site, gconstpointer state, int left, MalletteCandidate *reply);
  /* What refutes the wrong turn that led to @state. Optional. */
  void (*refute) (Site *site, gconstpointer state, int left, MalletteCandidate *reply);
} Method;

extern const Method method_forced; /* a goal that nothing can stop, by exhaustive search */
extern const Method method_cards;  /* the same, however the unseen cards lie */
extern const Method method_shot;   /* a gain of material, by the expert's values */
extern const Method method_best;   /* one decision, whose every choice has a value */

/* One kind of challenge. */
typedef struct
{
  const Method *method;
  const char *goals[2]; /* the second, if given, is for the second seat */
  const char *miss;
  int quota;
  int easiest, hardest;
  int fewest_turns, most_turns;
  int obvious; /* how many may be solved by what tempts most; an eighth if 0. They count as easiest.
                */

  /* For the best choice: how far the second best is behind, and the decimals of a cost. */
  double least_gap, most_gap;
  int decimals;
  const char *prelude; /* a move made first */
  const char *answer;  /* what the solution starts with */
  /* How much harder than usual @turn is to find; negative if it will not do. */
  double (*rate) (const Site *site, const MalletteCandidate *turn);
} Vein;

typedef struct
{
  const char *id;
  const Vein *veins; /* ends with an empty one */
  int n_seats;
  const char *options;

  guint64 play_nodes; /* for the games, at most */
  int slips;          /* the moves in a hundred that are made at random */
  int most_steps;     /* of a game, if not 0 */
  const char *habit;  /* a move that is made whenever it is legal */
  int detours;        /* the moves at random that are tried at each step, and taken back */
  int more_per_game;  /* challenges, after the first */

  guint64 scout_nodes, deep_nodes;
  int few_answers; /* those of a forcing move, at most; if 0, scouts look at all moves */
  /* Whether a position is worth a look. Optional. */
  gboolean (*admits) (gconstpointer state, int seat);
  /* The lead of @seat in pawns or men; for the best choice, what a turn is to raise. */
  int (*material) (gconstpointer state, int seat);
  /* How much a turn from @before to @after tempts somebody who does not think. Optional. */
  double (*appeal) (const Site *site,
                    gconstpointer before,
                    const MalletteCandidate *turn,
                    gconstpointer after);

  gboolean first_blood; /* a forced goal is to gain material first, and not to win */
  double ceiling;       /* the most chance that a wrong start may keep of a forced win, if not 0 */
  /* For shots, in men: the gain, what a right turn is worth at least, and a wrong one at most. */
  int gain;
  double won, missed;
} Recipe;

extern const Recipe recipes[]; /* ends with an empty one */

/* A position under study. */
struct _Site
{
  MalletteState start;
  const Recipe *recipe;
  const Vein *vein;
  const MalletteGame *game;
  const MalletteRules *rules;
  int seat;
  gboolean is_draft;        /* nothing is refuted, and budgets are small */
  MalletteAnalysis *glance; /* at the start, once a scout has asked for it */
};

/* site.c */

typedef enum {
  GOAL_MISSED = -1,
  GOAL_OPEN,
  GOAL_REACHED,
} Goal;

/* Where a forced goal stands in @state. */
Goal site_get_goal (const Site *self, gconstpointer state);
/* The material that the solver has gained since the start. */
int site_get_gain (const Site *self, gconstpointer state);
MallettePlayer site_get_player (const Site *self, guint64 nodes);
/* The budget of a proof, or of its draft. */
guint64 site_get_nodes (const Site *self);
void site_analyse (const Site *self,
                   gconstpointer state,
                   guint64 nodes,
                   int n_wanted,
                   MalletteAnalysis *analysis);
/* The expert's two best choices at the start, on the scout's budget. */
const MalletteAnalysis *site_glance (Site *self);
/* Adds @move to @line, and plays it in @state. */
void site_play (const Site *self, gpointer state, MalletteMove move, MalletteCandidate *line);
MalletteMove site_choose (const Site *self, gconstpointer state, guint64 nodes);
/* One turn for each position that can be reached. */
GArray *site_list_turns (const Site *self, gconstpointer state);

/* answers.c */

typedef struct
{
  JsonObject *node; /* as in the file */
  char *line;       /* the words of one way to the goal */
  int n_turns;      /* of the longest */
  double luck;      /* the chance that turns made at random get there */
  gboolean has_trap;

  /* Of its first turn. */
  MalletteCandidate key;
  int n_choices, n_right;
  double gap; /* the least cost of a wrong one */
  gboolean is_obvious;
} Answers;

/* Answers every turn from @state on, or returns NULL if the challenge is not sound. */
Answers *answers_new (Site *site, gconstpointer state, int left);
void answers_free (Answers *self);
/* Adds @turn to the group @key of a table of answers. */
void answers_add_to_group (JsonObject *table, const char *key, const char *turn);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (Answers, answers_free)

/* forced.c */

/* Whether the solver can force the goal in @left turns, seeing every card. */
gboolean forced_reach (const Site *site, gconstpointer state, int left);
gboolean forced_defend (Site *site, gconstpointer state, int left, MalletteCandidate *reply);
void forced_mark (const Site *site, gconstpointer state, GArray *turns, int left, Mark *marks);

/* forcing.c */

/* Whether forcing moves seem to @gain so much, or with 0 to win, in as many turns as the vein has.
 */
gboolean forcing_scout (const Site *site, int gain);

/* recap.c */

/* Adds the members `unseen`, `points` and `needed`, for the seat to act in @state of a trick game.
 */
void recap_write (const MalletteGame *game, gconstpointer state, JsonObject *challenge);

/* risks.c */

/* Adds the members `risk` and `risks` to a challenge of backgammon that has its answers. */
void risks_write (const MalletteGame *game, gconstpointer state, JsonObject *challenge);

/* shots.c */

/* The value of @choice in pawns or men. */
double shot_count_men (const MalletteCandidate *choice);

#define TURN(turns, index) (&g_array_index ((turns), MalletteCandidate, (index)))
