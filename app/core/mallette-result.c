/* The result of a match, in figures and in words. */

#include "mallette-match.h"

#include <glib/gi18n-lib.h>

/* Resigning or running out of time only loses to a side that could still have won. */
static gboolean
is_let_off (MalletteMatch *self)
{
  const MalletteRules *rules = mallette_match_get_game (self)->rules;
  int seat;
  MalletteEnding ending = mallette_match_get_ending (self, &seat);

  return (ending == MALLETTE_ENDING_RESIGNED || ending == MALLETTE_ENDING_TIME) &&
         mallette_match_get_setup (self)->n_seats == 2 && rules->can_win &&
         !rules->can_win (mallette_match_get_state (self), !seat);
}

gboolean
mallette_match_get_result (MalletteMatch *self, MalletteResult *result)
{
  const MalletteGame *game = mallette_match_get_game (self);
  gconstpointer state = mallette_match_get_state (self);
  int n_seats = mallette_match_get_setup (self)->n_seats;
  int loser;

  *result = (MalletteResult){ 0 };
  for (int i = 0; i < n_seats; i++)
    result->scores[i] = game->rules->score (state, i);

  if (game->rules->actor (state) == MALLETTE_NOBODY) {
    result->winners = mallette_rules_winners (game->rules, state, n_seats);
    return TRUE;
  }

  if (mallette_match_get_actor (self) != MALLETTE_NOBODY)
    return FALSE;

  if (mallette_ending_has_loser (mallette_match_get_ending (self, &loser)) && !is_let_off (self))
    result->winners = ((1u << n_seats) - 1) & ~(1u << loser);

  /* Games played with clocks score 2 for a win and 1 for a draw, however they end. */
  for (int i = 0; i < n_seats && (game->flags & MALLETTE_GAME_CLOCKS); i++)
    result->scores[i] = result->winners ? 2 * (result->winners >> i & 1) : 1;

  return TRUE;
}

MalletteFate
mallette_match_get_fate (MalletteMatch *self, int seat)
{
  MalletteResult result;

  mallette_match_get_result (self, &result);
  if (mallette_match_get_seat (self, seat)->resigned)
    return MALLETTE_FATE_LOST;
  if (result.winners >> seat & 1)
    return MALLETTE_FATE_WON;

  /* Nobody draws alone. */
  return result.winners || mallette_match_get_setup (self)->n_seats == 1 ? MALLETTE_FATE_LOST
                                                                         : MALLETTE_FATE_DRAWN;
}

/* Who stands for @seat at the end. */
static char *
name_winner (MalletteMatch *self, int seat)
{
  const MalletteSeat *entry = mallette_match_get_seat (self, seat);

  /* Translators: the computer, at the seat that the player %s has left to it. */
  return entry->left ? g_strdup_printf (_ ("Ordinateur (pour %s)"), entry->name)
                     : g_strdup (entry->name);
}

char *
mallette_match_describe_result (MalletteMatch *self)
{
  g_autoptr (GString) others = g_string_new (NULL);
  MalletteResult result;
  g_autofree char *last_name = NULL;
  int last;

  mallette_match_get_result (self, &result);
  if (mallette_match_get_setup (self)->n_seats == 1)
    /* Translators: the end of a game played alone; %d is the score. */
    return g_strdup_printf (_ ("Score final : %d"), result.scores[0]);

  if (!result.winners)
    return g_strdup (_ ("Partie nulle"));

  last = 31 - __builtin_clz (result.winners);
  last_name = name_winner (self, last);
  if (result.winners == 1u << last)
    /* Translators: %s is a player. */
    return g_strdup_printf (_ ("%s gagne !"), last_name);

  MALLETTE_FOR_EACH_BIT (seat, result.winners & ~(1u << last)) {
    g_autofree char *name = name_winner (self, seat);

    g_string_append_printf (others, "%s%s", others->len ? ", " : "", name);
  }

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
    if (is_let_off (self))
      /* Translators: two players. */
      return g_strdup_printf (_ ("%s a abandonné, mais %s ne pouvait plus gagner."), names[seat],
                              names[!seat]);
    /* Translators: %s is a player. */
    return g_strdup_printf (_ ("%s a abandonné."), names[seat]);
  case MALLETTE_ENDING_TIME:
    if (is_let_off (self))
      /* Translators: two players. */
      return g_strdup_printf (_ ("%s a dépassé son temps, mais %s ne pouvait plus gagner."),
                              names[seat], names[!seat]);
    /* Translators: %s is a player. */
    return g_strdup_printf (_ ("%s a dépassé son temps."), names[seat]);
  case MALLETTE_ENDING_AGREED:
    return g_strdup (_ ("Les joueurs sont convenus de la nulle."));
  case MALLETTE_ENDING_CLAIMED:
    return g_strdup (_ ("La nulle a été réclamée."));
  case MALLETTE_ENDING_ABANDONED:
    /* Translators: %s is a player. */
    return g_strdup_printf (_ ("%s perd par forfait."), names[seat]);
  default:
    return NULL;
  }
}
