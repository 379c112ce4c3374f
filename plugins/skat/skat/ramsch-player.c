/* The computer at a Ramsch. With three sides there is nothing to solve, so it plays imagined deals
 * out by a rule of thumb. */

#include "player.h"

#define PLAYOUTS_PER_WORLD 5 /* for each deal that the level imagines against a declarer */
#define N_FORESEEN 200
#define JITTER 4

/* How gladly the seat to act plays @card: it sheds what it can under the trick, and else stays low.
 */
static int
rate_card (const TricksDeal *deal, int card)
{
  const Trick *trick = &deal->trick;
  int points = mallette_tricks_count_points (MALLETTE_CARD_BIT (card)), power = deal->power[card];
  MalletteCards rivals = mallette_tricks_get_suit (deal, card) &
                         mallette_tricks_get_outstanding (deal);

  if (trick->n_cards == 0) {
    MalletteCards higher = rivals & mallette_tricks_get_beaters (deal, card);

    return (higher ? 20 : 0) - 8 * mallette_cards_count (rivals & ~higher) - points;
  }
  if (!(mallette_tricks_get_beaters (deal, trick->cards[trick->best]) >> card & 1))
    return 100 + 2 * points + 2 * power;

  return trick->n_cards == SKAT_PLAYERS - 1 ? power - points : -3 * power;
}

static int
pick_card (const TricksDeal *deal, MalletteRandom *random)
{
  int best = 0, most = G_MININT;

  MALLETTE_FOR_EACH_BIT (card, mallette_tricks_get_playable (deal)) {
    int rating = rate_card (deal, card) + (int) mallette_random_below (random, JITTER);

    if (rating > most) {
      most = rating;
      best = card;
    }
  }

  return best;
}

/* Plays @move, then the rest of the deal. */
static double
play_out (Skat world, MalletteMove move, MalletteRandom *random)
{
  int seat = world.table.deal.turn, number = world.table.deal.number;
  SkatResult result;

  game_rules.apply (&world, move);
  while (world.table.deal.number == number)
    game_rules.apply (&world, pick_card (&world.table.deal, random));
  result = world.results[number];

  return result.entry *
         ((result.scorers >> seat & 1) -
          mallette_cards_count (result.scorers & ~(1u << seat)) / (world.table.n_seats - 1.0));
}

void
skat_judge_ramsch (const SkatMind *mind, double *values)
{
  MalletteThought *thought = mind->thought;

  for (int n = 1; n <= PLAYOUTS_PER_WORLD * mind->skill->n_worlds; n++) {
    Skat world = *mind->skat;

    mallette_tricks_imagine (&world, thought->seat, &thought->random);
    for (int i = 0; i < thought->n_moves; i++) {
      MalletteRandom random = thought->random;

      values[i] += (play_out (world, thought->moves[i], &random) - values[i]) / n;
    }
    if (!mallette_thought_spend (thought,
                                 thought->n_moves * world.table.deal.n_held[thought->seat]))
      break;
  }
}

double
skat_foresee_ramsch (const SkatMind *mind, MalletteRandom *random)
{
  double sum = 0;

  for (int n = 0; n < N_FORESEEN; n++) {
    Skat world = *mind->skat;

    mallette_tricks_imagine (&world, mind->thought->seat, random);
    sum += play_out (world, TRICKS_WORD (TRICKS_PASS), random);
  }
  mallette_thought_spend (mind->thought, N_FORESEEN * SKAT_TRICKS);

  return sum / N_FORESEEN;
}
