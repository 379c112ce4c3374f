/* The game "last-trick" of ../README.md. Option: target. */

#include "tricks/common/game.h"

#define RANKS "AT987KQJ"

static void
begin (Tricks *self)
{
  mallette_tricks_begin (self, MALLETTE_WHOLE_PACK, RANKS);
  mallette_tricks_deal (self, MALLETTE_N_CARDS / self->n_seats, 1);
  mallette_tricks_lead (self, self->deal.dealer);
}

static void
setup (gpointer state, const MalletteSetup *setup)
{
  static const int targets[] = { 3, 1, 5 };
  Tricks *self = state;

  mallette_tricks_setup (self, setup->n_seats, 0, 0);
  self->target = targets[setup->options[0]];
  begin (self);
}

static void
apply (gpointer state, MalletteMove move)
{
  Tricks *self = state;

  if (mallette_tricks_apply (self, move) == TRICKS_PLAYED_OUT) {
    int winner = mallette_tricks_get_winner (&self->deal.last);

    self->deal.gains[winner] = 1;
    if (mallette_tricks_finish (self, self->totals[winner] + 1 == self->target))
      begin (self);
  }
}

static MalletteMove
instinct (gconstpointer state, const MalletteMove *moves, int n_moves, MalletteRandom *random)
{
  const TricksDeal *deal = state;

  if (deal->n_held[deal->turn] <= TRICKS_RUN_IN && deal->trick.n_cards > 0)
    return mallette_tricks_instinct (state, moves, n_moves, random);

  return mallette_tricks_get_lowest (deal, mallette_tricks_get_playable (deal));
}

static char *
reason (gconstpointer state, MalletteMove move)
{
  return mallette_tricks_explain_run_in (state, move, FALSE);
}

char *
game_verdict (const Tricks *self, const char *const *names)
{
  /* Translators: %s is a player. */
  return g_strdup_printf (_ ("Le dernier pli, et un jeton, pour %s !"),
                          names[mallette_tricks_get_winner (&self->previous.last)]);
}

static char *
explain_result (gconstpointer state, const char *const *names)
{
  const Tricks *self = state;

  return g_strdup_printf (g_dngettext (GETTEXT_PACKAGE, "%s a remporté %d dernier pli.",
                                       "%s a remporté %d derniers plis.", self->target),
                          names[mallette_tricks_get_winner (&self->previous.last)], self->target);
}

const MalletteRules game_rules = {
  TRICKS_RULES,
  .setup = setup,
  .list_moves = mallette_tricks_list_moves,
  .apply = apply,
  .score = mallette_tricks_score,
  .explain_result = explain_result,
  .standing = mallette_tricks_standing_in_chips,
  .imagine = mallette_tricks_imagine,
  .refusal = mallette_tricks_refusal,
  .reason = reason,
  .instinct = instinct,
};
