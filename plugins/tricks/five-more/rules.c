/* The game "five-more" of ../README.md. Option: limit. The totals are the counts. */

#include "tricks/common/game.h"

#define N_CARDS 5
#define FIRST_COUNT 15
#define PENALTY 5

static void
begin (Tricks *self)
{
  mallette_tricks_begin (self, MALLETTE_WHOLE_PACK, TRICKS_ACE_TEN);
  mallette_tricks_deal (self, N_CARDS, 1);
  mallette_tricks_lead (self, mallette_tricks_get_eldest (self));
  self->deal.duty = TRICKS_BEAT;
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
  if (mallette_tricks_apply (state, move) == TRICKS_PLAYED_OUT &&
      mallette_tricks_finish (state, mallette_tricks_count_down (state, PENALTY)))
    begin (state);
}

static int
score (gconstpointer state, int seat)
{
  return -mallette_tricks_settle (state, seat);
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
  .score = score,
  .explain_result = mallette_tricks_explain_counts,
  .standing = mallette_tricks_standing_in_count,
  .imagine = mallette_tricks_imagine,
  .refusal = mallette_tricks_refusal,
  .reason = mallette_tricks_reason,
  .instinct = mallette_tricks_instinct,
};
