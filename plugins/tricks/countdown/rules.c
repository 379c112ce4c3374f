/* The game "countdown" of ../README.md. Option: limit. The totals are the counts. */

#include "tricks/common/game.h"

#define FIRST_COUNT 20
#define PENALTY 5
#define EVALUATION_PER_POINT 20

static void
begin (Tricks *self)
{
  mallette_tricks_begin (self, MALLETTE_WHOLE_PACK, TRICKS_ACE_TEN);
  mallette_tricks_deal (self, 3, 1);
  self->deal.phase = TRICKS_NAMING_TRUMPS;
  self->deal.duty = TRICKS_FOLLOW_OR_TRUMP;
}

static void
setup (gpointer state, const MalletteSetup *setup)
{
  mallette_tricks_setup (state, setup->n_seats, TRICKS_LIMIT (setup), FIRST_COUNT);
  begin (state);
}

static void
apply (gpointer state, MalletteMove move)
{
  Tricks *self = state;
  TricksDeal *deal = &self->deal;
  TricksEvent event = mallette_tricks_apply (self, move);
  int penalty = deal->trump_suit == MALLETTE_HEARTS ? 2 * PENALTY : PENALTY;

  if (event == TRICKS_SPOKEN) {
    mallette_tricks_deal (self, 2, 1);
    mallette_tricks_exchange (self, mallette_tricks_get_everybody (self), deal->dealer);
  }

  if ((event == TRICKS_GATHERED || event == TRICKS_PLAYED_OUT) &&
      MALLETTE_CARD_SUIT (deal->last.cards[deal->last.best]) == MALLETTE_HEARTS)
    deal->n_bonuses[mallette_tricks_get_winner (&deal->last)]++;

  if (event == TRICKS_PLAYED_OUT &&
      mallette_tricks_finish (self, mallette_tricks_count_down (self, penalty)))
    begin (self);
}

static guint
winners (gconstpointer state)
{
  const Tricks *self = state;
  int lowest = G_MAXINT;
  guint seats = 0;

  for (int seat = 0; seat < self->n_seats; seat++)
    lowest = MIN (lowest, self->totals[seat]);
  for (int seat = 0; seat < self->n_seats; seat++)
    seats |= (self->totals[seat] == lowest) << seat;

  return seats == mallette_tricks_get_everybody (self) ? 0 : seats;
}

/* The lowest score wins, which the computer would not guess. */
static int
evaluate (gconstpointer state, int seat)
{
  return -EVALUATION_PER_POINT * mallette_tricks_settle (state, seat) /
         (((const Tricks *) state)->n_seats - 1);
}

char *
game_verdict (const Tricks *self, const char *const *names)
{
  return mallette_tricks_judge_counts (self, names);
}

const MalletteRules game_rules = {
  TRICKS_RULES,
  .setup = setup,
  .list_moves = mallette_tricks_list_moves,
  .apply = apply,
  .score = mallette_tricks_score,
  .winners = winners,
  .explain_result = mallette_tricks_explain_counts,
  .standing = mallette_tricks_standing_in_count,
  .imagine = mallette_tricks_imagine,
  .refusal = mallette_tricks_refusal,
  .reason = mallette_tricks_reason,
  .evaluate = evaluate,
  .instinct = mallette_tricks_instinct,
  .continues_turn = mallette_tricks_continues_turn,
};
