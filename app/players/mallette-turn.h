/* Whole turns, and the way that people write them. */

#pragma once

#include "core/mallette-analysis.h"
#include "core/mallette-match.h"

G_BEGIN_DECLS

/* Whether the game has a notation of its own, by steps or by turns. */
gboolean mallette_rules_has_notation (const MalletteRules *rules);

/* The turn that starts at the step @index of the current line, in @state. */
MalletteCandidate mallette_match_get_turn (MalletteMatch *match, guint index, gconstpointer state);

/* The turn @moves in the game's notation ("24/18 13/11"), or NULL if it has none. With @listed it
 * is written for the move list ("62: 24/18 13/11"), where NULL also means that it has no entry. */
char *mallette_turn_notate (const MalletteRules *rules,
                            gconstpointer state,
                            const MalletteMove *moves,
                            int n_moves,
                            gboolean listed);

/* The position in @format at the start of the turn under way, as a spectator sees it. */
char *mallette_match_write_position (MalletteMatch *match, const MallettePositionFormat *format);

/* mallette-turn-words.c */

/* Plays @move in @seen, an observation by the seat that acts. Returns FALSE if what comes of it
 * depends on a secret: @seen is then only a guess. */
gboolean mallette_rules_foresee (const MalletteRules *rules, gpointer seen, MalletteMove move);

/* The turn of a candidate in @state, told from what its seat knows. */
char *mallette_candidate_write_turn (const MalletteCandidate *self,
                                     const MalletteRules *rules,
                                     gconstpointer state,
                                     const char *const *names);
/* The start of the line that follows it, or NULL. */
char *mallette_candidate_write_line (const MalletteCandidate *self,
                                     const MalletteRules *rules,
                                     gconstpointer state,
                                     const char *const *names);

G_END_DECLS
