/* Every reason that a hint gives, held against the position. */

#include <math.h>

#include "dice/high-number/high-number.h"
#include "dice/multiplications/multiplications.h"
#include "dice/nasty-three/nasty-three.h"
#include "reasons.h"

static int
count_moves_above (const Hint *hint)
{
  int count = 0;

  for (int i = 0; i < hint->n_moves; i++)
    count += hint->moves[i] > hint->move;

  return count;
}

static int
sum_dice (const Hint *hint)
{
  const MalletteDice *dice = hint->before;

  return dice->faces[0] + dice->faces[1] + dice->faces[2];
}

static gboolean
has_no_choice (const Hint *hint)
{
  return hint->n_moves == 1;
}

static gboolean
names_the_number_to_beat (const Hint *hint)
{
  int best = 0;

  for (int seat = 0; seat < hint->n_seats; seat++)
    best = MAX (best, seat == hint->seat ? 0 : hint->rules->score (hint->before, seat));

  return hint_number (hint, 0) == best;
}

static gboolean
puts_a_high_digit_first (const Hint *hint)
{
  return count_moves_above (hint) == hint->n_moves - 1 && sum_dice (hint) > 3;
}

static gboolean
waits_for_a_better_digit (const Hint *hint)
{
  return count_moves_above (hint) < hint->n_moves - 1 && sum_dice (hint) < 6;
}

static gboolean
takes_the_top_row (const Hint *hint)
{
  return count_moves_above (hint) == 0 && sum_dice (hint) >= 11;
}

static gboolean
takes_the_bottom_row (const Hint *hint)
{
  return count_moves_above (hint) == hint->n_moves - 1 && sum_dice (hint) <= 10;
}

static gboolean
takes_a_middle_row (const Hint *hint)
{
  return count_moves_above (hint) > 0 && count_moves_above (hint) < hint->n_moves - 1 &&
         sum_dice (hint) != 3 && sum_dice (hint) != 18;
}

/* For the last seat of a round, which has won it as soon as it leads, and shares it if it ties. */
static gboolean
settle_round (const Hint *hint, gconstpointer state, double *value)
{
  const NastyThree *before = hint->before, *now = state;
  int round = before->dice.round, best = 0, n_tied = 1;
  gboolean has_played = now->played[round] >> hint->seat & 1;
  int points = has_played ? now->kept[round][hint->seat] : now->points;

  for (int seat = 0; seat < hint->n_seats; seat++)
    best = MAX (best, before->kept[round][seat]);
  for (int seat = 0; seat < hint->n_seats; seat++)
    n_tied += before->kept[round][seat] == best;

  *value = points > best ? 1 : points == best && best > 0 ? 1.0 / n_tied : 0;

  return has_played || (points > best && now->dice.phase == MALLETTE_DICE_CHOOSE);
}

static double
expect_round (const Hint *hint, MalletteMove move)
{
  const NastyThree *before = hint->before;
  NastyThree next;

  if (__builtin_popcount (before->played[before->dice.round]) < hint->n_seats - 1)
    return NAN;

  hint_play (hint, before, move, &next);

  return hint_expect (hint, &next, settle_round);
}

static gboolean
gives_the_odds_of_the_round (const Hint *hint)
{
  return hint_says_share (hint, 0, expect_round (hint, NASTY_THREE_THROW)) &&
         hint_says_share (hint, 1, expect_round (hint, NASTY_THREE_STOP));
}

static gboolean
gives_the_odds_of_the_game (const Hint *hint)
{
  NastyThree stopped;

  hint_play (hint, hint->before, NASTY_THREE_STOP, &stopped);

  return hint_says_share (hint, 0, NAN) &&
         hint_says_share (hint, 1,
                          stopped.dice.phase == MALLETTE_DICE_OVER
                            ? (double) (stopped.dice.winners >> hint->seat & 1)
                            : NAN);
}

/* clang-format off */
static const ReasonCheck checks[] = {
  { "Il ne vous reste que cette case.", has_no_choice },
  { "Il ne vous reste que cette ligne.", has_no_choice },
  { "Il faut battre #.", names_the_number_to_beat },
  { "Ce chiffre mérite votre plus forte case.", puts_a_high_digit_first },
  { "Gardez votre plus forte case pour un meilleur lancer.", waits_for_a_better_digit },
  { "Ce total mérite votre plus forte ligne.", takes_the_top_row },
  { "Sacrifiez votre plus faible ligne : les autres attendront mieux.", takes_the_bottom_row },
  { "Gardez une ligne plus forte pour un gros lancer, et une plus faible pour un petit.", takes_a_middle_row },
  { "Chances de gagner la manche : # % en relançant, # % en vous arrêtant.", gives_the_odds_of_the_round },
  { "Chances de gagner la partie : # % en relançant, # % en vous arrêtant.", gives_the_odds_of_the_game },
  { NULL },
};
/* clang-format on */

int
main (int argc, char **argv)
{
  static const ReasonSuite suite = { "dice", 5, checks };

  testing_init (&argc, &argv);
  reasons_add (&suite);

  return g_test_run ();
}
