/* The turns that a seat may make: a MalletteCandidate each, with nothing but its steps. */

#pragma once

#include "core/mallette-analysis.h"

G_BEGIN_DECLS

/* Whether @seat, having made a step that led to @state, has more of its turn to make. */
gboolean mallette_turn_goes_on (const MalletteRules *rules, gconstpointer state, int seat);

/* Every legal turn of the seat to act, in every order of its steps. */
GArray *mallette_turn_list (const MalletteRules *rules, gconstpointer state);

/* Copies @state into @after, and plays there the @n_moves of @line. */
void mallette_turn_play (const MalletteRules *rules,
                         gconstpointer state,
                         const MalletteCandidate *line,
                         gpointer after);

/* Whether two turns are the same step, or are ways of several steps to the same position. */
gboolean mallette_turn_equal (const MalletteRules *rules,
                              gconstpointer state,
                              const MalletteCandidate *one,
                              const MalletteCandidate *other);

/* The move words of @line, separated by spaces. */
char *mallette_turn_write_words (const MalletteRules *rules,
                                 gconstpointer state,
                                 const MalletteCandidate *line);

G_END_DECLS
