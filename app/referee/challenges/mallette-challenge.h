/* Challenges: positions with a goal, whose answers are all written down, so that no computer player
 * is asked. Those of a game are the file ID.challenges in a folder of plugins, which
 * docs/challenges.md describes. */

#pragma once

#include "core/mallette-pack.h"
#include "core/mallette-registry.h"

G_BEGIN_DECLS

#define MALLETTE_MAX_DIFFICULTY 5

/* It never changes, and must not outlive the registry of its game. */
typedef struct _MalletteChallenge MalletteChallenge;

/* How many challenges the game @id has. It neither loads the plugin nor parses the file. */
guint mallette_challenges_count (const char *id);

/* Every MalletteChallenge of @game, in the order of its file: ours go from easy to hard. It fails
 * with MALLETTE_ERROR_UNSUPPORTED if there is none. */
GPtrArray *mallette_challenges_load (const MalletteGame *game, GError **error);

/* The challenge of the day of @date, among the games that came with the application. It loads that
 * one game. Games take turns, with their hard challenges at weekends and the others in the week. */
MalletteChallenge *
mallette_challenge_of_the_day (MalletteRegistry *registry, GDateTime *date, GError **error);

MalletteChallenge *mallette_challenge_ref (MalletteChallenge *self);
void mallette_challenge_unref (MalletteChallenge *self);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (MalletteChallenge, mallette_challenge_unref)

const MalletteGame *mallette_challenge_get_game (MalletteChallenge *self);
/* Lower-case ASCII letters, digits and hyphens. Within its game it always names this challenge. */
const char *mallette_challenge_get_id (MalletteChallenge *self);
/* From 1, easy, to MALLETTE_MAX_DIFFICULTY. */
int mallette_challenge_get_difficulty (MalletteChallenge *self);
/* What is asked, in a sentence of the current language. */
const char *mallette_challenge_get_goal (MalletteChallenge *self);
/* The same, as its file has it. */
const char *mallette_challenge_get_source_goal (MalletteChallenge *self);
/* At cards: those that the solver has not seen, or 0; the points already taken, and the
 * least that win, or -1. */
MalletteCards mallette_challenge_get_unseen (MalletteChallenge *self);
int mallette_challenge_get_points (MalletteChallenge *self);
int mallette_challenge_get_needed (MalletteChallenge *self);

/* A new match at the start of the challenge. The seat to act is the solver's, and the only one of a
 * person. The steps already played lead up to the position, and are no part of the challenge. */
MalletteMatch *mallette_challenge_start (MalletteChallenge *self, GError **error);

G_END_DECLS
