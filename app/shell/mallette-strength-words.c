#include "mallette-strength-words.h"

#include <glib/gi18n-lib.h>

#include "mallette-settings.h"

/* No rating list goes lower, and further down a figure would only offend. */
#define LOWEST_ELO 100

/* Our ratings say nothing of it. */
static gboolean
is_other_engine (const MalletteGame *game, MalletteLevel level)
{
  g_autofree char *program = g_settings_get_string (mallette_settings_get (), "engine");

  return level == MALLETTE_LEVEL_EXPERT && game->flags & MALLETTE_GAME_UCI && *program &&
         g_settings_get_boolean (mallette_settings_get (), "engine-plays");
}

char *
mallette_label_strength (const MalletteGame *game, MalletteLevel level, int strength)
{
  if (game->elo && strength > 0 && !is_other_engine (game, level)) {
    int elo = mallette_strength_get_elo (strength, game);

    /* Translators: a chess rating. */
    return g_strdup_printf (elo < LOWEST_ELO ? _ ("Elo < %d") : _ ("Elo %d"),
                            MAX (elo, LOWEST_ELO));
  }
  if (strength > 0 && level == MALLETTE_LEVEL_ADAPTIVE)
    /* Translators: that of the computer, from 1 to 100; keep it short. */
    return g_strdup_printf (_ ("Force %d"), strength);

  return NULL;
}

static char *
place_strength (const MalletteGame *game, int strength)
{
  MalletteLevel below = mallette_strength_get_level (strength), above = below + 1;

  while (below > MALLETTE_LEVEL_RANDOM && !mallette_game_offers_level (game, below))
    below--;
  if (strength == mallette_level_get_strength (below, 0))
    /* Translators: a strength, then a level of the computer. */
    return g_strdup_printf (_ ("Force %d sur 100, comme le niveau %s."), strength,
                            mallette_level_get_name (below));

  while (!mallette_game_offers_level (game, above))
    above++;
  if (below == MALLETTE_LEVEL_RANDOM)
    /* Translators: a strength, then a level of the computer. */
    return g_strdup_printf (_ ("Force %d sur 100, en dessous du niveau %s."), strength,
                            mallette_level_get_name (above));

  /* Translators: a strength, then two levels of the computer. */
  return g_strdup_printf (_ ("Force %d sur 100, entre %s et %s."), strength,
                          mallette_level_get_name (below), mallette_level_get_name (above));
}

char *
mallette_explain_strength (const MalletteGame *game, int strength, int n_people)
{
  g_autofree char *place = place_strength (game, strength);
  /* Translators: "Elle" is the strength of the computer, which the sentence before has given. */
  const char *alone = _ ("Elle suit vos résultats à ce jeu, d’une partie à l’autre.");
  /* Translators: "Elle" is the strength of the computer, which the sentence before has given. */
  const char *several = _ (
    "Elle suit la personne qui gagne le moins à ce jeu, d’une partie à l’autre.");

  return g_strjoin (" ", place, n_people == 0 ? NULL : n_people == 1 ? alone : several, NULL);
}
