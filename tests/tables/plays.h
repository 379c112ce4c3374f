/* The positions that a throw of backgammon can lead to. */

#pragma once

#include "tables/common/rules/tables.h"
#include "testing.h"

/* Adds to @ids the position id of every end of the throw, with the thrower still on throw. */
static inline void
collect_plays (const MalletteRules *rules, const Tables *state, GHashTable *ids)
{
  MalletteMove moves[TABLES_MAX_STEPS];
  int n_moves = rules->list_moves (state, moves);

  for (int i = 0; i < n_moves; i++) {
    Tables next = *state;

    rules->apply (&next, moves[i]);
    if (next.n_throws == state->n_throws) {
      collect_plays (rules, &next, ids);
    } else {
      next.mover = state->mover;
      g_hash_table_add (ids, rules->write_position (&next));
    }
  }
}

static inline GHashTable *
list_plays (const MalletteRules *rules, const Tables *state)
{
  GHashTable *ids = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);

  collect_plays (rules, state, ids);

  return ids;
}
