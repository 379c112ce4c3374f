/* The result of a match in words. */

#include "mallette-match.h"

#include <glib/gi18n-lib.h>

char *
mallette_match_describe_result (MalletteMatch *self)
{
  g_autoptr (GString) others = g_string_new (NULL);
  MalletteResult result;
  const char *last_name;
  int last;

  mallette_match_get_result (self, &result);
  if (mallette_match_get_setup (self)->n_seats == 1)
    /* Translators: the end of a game played alone; %d is the score. */
    return g_strdup_printf (_ ("Score final : %d"), result.scores[0]);

  if (!result.winners)
    return g_strdup (_ ("Partie nulle"));

  last = 31 - __builtin_clz (result.winners);
  last_name = mallette_match_get_seat (self, last)->name;
  if (result.winners == 1u << last)
    /* Translators: %s is a player. */
    return g_strdup_printf (_ ("%s gagne !"), last_name);

  MALLETTE_FOR_EACH_BIT (seat, result.winners & ~(1u << last))
    g_string_append_printf (others, "%s%s", others->len ? ", " : "",
                            mallette_match_get_seat (self, seat)->name);

  /* Translators: one or more players, then the last one. */
  return g_strdup_printf (_ ("%s et %s gagnent !"), others->str, last_name);
}

char *
mallette_match_explain_result (MalletteMatch *self)
{
  const MalletteRules *rules = mallette_match_get_game (self)->rules;
  gconstpointer state = mallette_match_get_state (self);
  const char *names[MALLETTE_MAX_SEATS];
  int seat;

  mallette_match_get_names (self, names);
  if (rules->actor (state) == MALLETTE_NOBODY)
    return rules->explain_result ? rules->explain_result (state, names) : NULL;

  switch (mallette_match_get_ending (self, &seat)) {
  case MALLETTE_ENDING_RESIGNED:
    /* Translators: %s is a player. */
    return g_strdup_printf (_ ("%s a abandonné."), names[seat]);
  case MALLETTE_ENDING_TIME:
    /* Translators: %s is a player. */
    return g_strdup_printf (_ ("%s a dépassé son temps."), names[seat]);
  case MALLETTE_ENDING_AGREED:
    return g_strdup (_ ("Les joueurs sont convenus de la nulle."));
  default:
    return NULL;
  }
}
