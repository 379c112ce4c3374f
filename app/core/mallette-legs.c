#include "mallette-legs.h"

#include <glib/gi18n-lib.h>

gboolean
mallette_legs_awaits_return (MalletteMatch *match)
{
  return mallette_match_get_facts (match)->leg == MALLETTE_LEG_FIRST &&
         mallette_match_is_finished (match);
}

void
mallette_legs_join (MalletteMatch *first, MalletteMatch *second)
{
  g_autoptr (MalletteMatch) played = mallette_match_copy (first);
  MalletteMatchFacts *facts = mallette_match_get_facts (second);
  MalletteResult result;

  /* Somebody may be looking at its past, or at a side line. */
  mallette_match_go_to_end (played);
  mallette_match_get_result (played, &result);
  facts->leg = MALLETTE_LEG_RETURN;
  facts->first_leg_winners = result.winners >> 1 | (result.winners & 1) << 1;
  facts->first_leg_steps = mallette_match_get_n_steps (played);
}

char *
mallette_legs_describe (MalletteMatch *match)
{
  const MalletteMatchFacts *facts = mallette_match_get_facts (match);
  guint n_steps = mallette_match_get_n_steps (match), winners;
  MalletteResult result;
  gboolean is_split;

  if (facts->leg == MALLETTE_LEG_NONE || !mallette_match_is_on_main_line (match))
    return NULL;
  if (facts->leg == MALLETTE_LEG_FIRST)
    return g_strdup (_ ("Il reste à jouer la partie retour, en échangeant les camps."));

  mallette_match_get_result (match, &result);
  winners = result.winners | facts->first_leg_winners;
  is_split = winners == 3;
  if (!winners || (is_split && n_steps == facts->first_leg_steps))
    return g_strdup (_ ("Sur les deux parties, c’est l’égalité."));
  if (is_split)
    winners = n_steps < facts->first_leg_steps ? result.winners : facts->first_leg_winners;

  /* Translators: %s is a player. */
  return g_strdup_printf (is_split
                            ? _ ("Une victoire chacun : %s l’emporte, pour avoir gagné plus vite.")
                            : _ ("Sur les deux parties, %s l’emporte."),
                          mallette_match_get_seat (match, winners >> 1)->name);
}
