/* A small neural net that tells the odds of a position in which the mover is about to throw.
 *
 * Every sum is made in one order and without fused multiplications, so that processors with and
 * without wide vectors give the same answers, and the trainer the same weights.
 */

#pragma once

#include "tables/common/rules/tables.h"

#define TABLES_N_DEGREES 4
#define TABLES_N_OUTPUTS (2 * TABLES_N_DEGREES)

#define TABLES_UNITS_PER_PLACE 5
#define TABLES_N_FEATURES 40
#define TABLES_FIRST_FEATURE (2 * TABLES_N_PLACES * TABLES_UNITS_PER_PLACE)
#define TABLES_N_INPUTS (TABLES_FIRST_FEATURE + TABLES_N_FEATURES)
#define TABLES_N_DETAILS 8
#define TABLES_MOST_INPUTS 384 /* of any layer */
#define TABLES_N_WIDE 128
#define TABLES_N_NARROW 16

#define TABLES_N_WEIGHTS (sizeof (TablesNet) / sizeof (float))

/* The hot loops are built twice, and the loader picks the version that the processor can run. */
#if defined(__x86_64__) && defined(__GLIBC__) && !defined(__clang__)
#define TABLES_VECTORISED __attribute__ ((flatten, target_clones ("avx2", "default")))
#else
#define TABLES_VECTORISED
#endif

/* For each seat, its chances of winning the game by at least one degree, two, three and four. */
typedef struct
{
  float wins[2][TABLES_N_DEGREES];
} TablesOdds;

/* Each layer has a row for each unit of the one below, then its biases. */
typedef struct
{
  float wide[TABLES_N_INPUTS + 1][TABLES_N_WIDE];
  float narrow[TABLES_N_WIDE + 1][TABLES_N_NARROW];
  float out[TABLES_N_NARROW + 1][TABLES_N_OUTPUTS];
} TablesNet;

/* The first layer's sums for one position, from which its neighbours cost little. */
typedef struct
{
  guint8 men[2][TABLES_N_PLACES + 1]; /* the mover's first */
  float features[TABLES_N_FEATURES];
  float sums[TABLES_N_WIDE];
} TablesAnchor;

/* A layer's inputs that are not zero, or that have changed. */
typedef struct
{
  gsize count;
  int rows[TABLES_MOST_INPUTS];
  float amounts[TABLES_MOST_INPUTS];
} TablesInputs;

/* What only the critic is told of a seat. */
typedef struct
{
  float amounts[TABLES_N_DETAILS];
  float shots[TABLES_N_POINTS + 1]; /* at each opposing blot; the other points are not set */
} TablesDetails;

/* features.c: what is plain to a player and slow for a net to learn. */
void mallette_tables_find_features (const Tables *state, float features[TABLES_N_FEATURES]);
/* For seats that still have men to pass, once the features have been asked for. */
void mallette_tables_find_details (const Tables *state, int seat, TablesDetails *details);

/* The name of the weights that suit @laws in the game @id. */
char *mallette_tables_name_weights (const char *id, const TablesLaws *laws, const char *suffix);
/* Those weights, read from the resources on first use. */
const TablesNet *mallette_tables_get_net (const char *id, const TablesLaws *laws);

/* Weights are stored as little-endian 16-bit fixed-point numbers, in the order of the struct. */
gpointer mallette_tables_unpack_weights (GBytes *bytes, gsize count);
GBytes *mallette_tables_pack_weights (gconstpointer weights, gsize count);
/* Small random weights, or zeros if @random is NULL. */
TablesNet *mallette_tables_new_net (MalletteRandom *random);

void mallette_tables_anchor (const TablesNet *net, const Tables *state, TablesAnchor *anchor);
void mallette_tables_evaluate (const TablesNet *net,
                               const TablesAnchor *anchor,
                               const Tables *state,
                               TablesOdds *odds);
/* Adds to @slope, for each weight, how fast raising it lessens the cross-entropy with @target. */
void mallette_tables_add_slope (const TablesNet *net,
                                const Tables *state,
                                const TablesOdds *target,
                                TablesNet *slope);
