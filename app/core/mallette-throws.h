/* The dice of a match, counted. */

#pragma once

#include "mallette-match.h"

MALLETTE_BEGIN_EXPORTS

/* Whether chance is about to throw a die. */
gboolean mallette_rules_throws_die (const MalletteRules *rules, gconstpointer state);

typedef struct
{
  /* By seat and face; the last row is for the dice that nobody in particular threw. */
  guint counts[MALLETTE_MAX_SEATS + 1][6];
} MalletteThrows;

/* Counts the dice that @viewer has seen fall, and returns their number. */
guint mallette_match_count_throws (MalletteMatch *match, int viewer, MalletteThrows *throws);

/* The chance that fair dice give counts at least this uneven. */
double mallette_throws_get_likelihood (const guint counts[6]);

MALLETTE_END_EXPORTS
