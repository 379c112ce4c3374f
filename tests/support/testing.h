/* What every test starts from. */

#pragma once

#include <string.h>

#include "core/files/mallette-save.h"
#include "core/mallette-error.h"
#include "players/mallette-player.h"

/* Sets GTest up, in English, with the games of the build folder and no others. */
void testing_init (int *argc, char ***argv);

void testing_remove_tree (const char *path);

MalletteRegistry *testing_get_registry (void);
const MalletteGame *testing_get_game (const char *id);

/* Adds the test /FAMILY/GAME/@name for every game, or for those of the family that the first
 * argument names. */
void testing_add_for_games (const char *name, void (*func) (const MalletteGame *game));

/* A match of the game @id, from the members of a MalletteExample:
 *   testing_match ("morris", .options = "rules=standard", .moves = "place:a1") */
#define testing_match(id, ...) testing_match_new ((id), &(MalletteExample){ __VA_ARGS__ })
MalletteMatch *testing_match_new (const char *id, const MalletteExample *example);

void testing_play (MalletteMatch *match, const char *words);

/* The words of the legal moves, in byte order, separated by spaces. */
char *testing_list_moves (MalletteMatch *match);
gboolean testing_is_legal (MalletteMatch *match, const char *word);
int testing_score (MalletteMatch *match, int seat);

#define assert_moves(match, expected)                                                              \
  G_STMT_START                                                                                     \
  {                                                                                                \
    g_autofree char *legal_moves = testing_list_moves (match);                                     \
    g_assert_cmpstr (legal_moves, ==, (expected));                                                 \
  }                                                                                                \
  G_STMT_END

#define assert_contains(text, part)                                                                \
  G_STMT_START                                                                                     \
  {                                                                                                \
    if (!strstr ((text), (part)))                                                                  \
      g_assert_cmpstr ((text), ==, (part));                                                        \
  }                                                                                                \
  G_STMT_END

/* The word of the move that @level chooses within @nodes. */
char *testing_choose (MalletteMatch *match, MalletteLevel level, guint64 nodes);

/* Plays one step: chance and races at random, seats at @level within a small budget. */
void testing_step (MalletteMatch *match, MalletteLevel level, MalletteRandom *random);

/* Set-ups that between them have every seat count and every value of every option. */
GArray *testing_list_setups (const MalletteGame *game);
