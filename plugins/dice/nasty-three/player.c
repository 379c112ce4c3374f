/* The exact chance of winning the round, where every later seat plays for its own.
 *
 * All that matters of the seats that have played is the best result and how many hold it, since a
 * play-off is fair. */

#include "nasty-three.h"
#include "players/mallette-values.h"

typedef struct
{
  int size;     /* more than any result that a seat stops at */
  double *held; /* the result of hold(), or 0 until it is known */
} Solver;

/* A seat that plays against @best, which @ties earlier seats hold; @left seats are to play, itself
 * included. */
typedef struct
{
  int left, best, ties;
} Challenge;

/* The chances of that seat, and of one of those holders. */
typedef struct
{
  double own, holder;
} Odds;

static Odds throw_on (Solver *self, const Challenge *challenge, int points);

/* The chance that one of the holders of the best result wins, from this challenge on. */
static double
hold (Solver *self, Challenge challenge)
{
  double *held;

  if (challenge.best == 0)
    return 0;
  if (challenge.left == 0)
    return 1.0 / challenge.ties;

  held = &self->held[(challenge.left * MALLETTE_DICE_MAX_SEATS + challenge.ties) * self->size +
                     challenge.best];
  if (*held == 0)
    *held = throw_on (self, &challenge, 0).holder;

  return *held;
}

static Odds
stop (Solver *self, const Challenge *challenge, int points)
{
  int ties = points > challenge->best ? 1 : challenge->ties + (points == challenge->best);
  double chance = hold (self,
                        (Challenge){ challenge->left - 1, MAX (points, challenge->best), ties });

  return (Odds){ (points >= challenge->best) * chance, (points <= challenge->best) * chance };
}

/* The odds of throwing with @points and then playing well, worked back from the sure stops. */
static Odds
throw_on (Solver *self, const Challenge *challenge, int points)
{
  int last = MAX (MAX (challenge->best, points), NASTY_THREE_ENOUGH);
  Odds ahead[8] = { { 0, 0 } }; /* the best play at the next few totals, as a ring */
  Odds lost = stop (self, challenge, 0), thrown = { 0, 0 };

  for (int total = last + 6; total >= points; total--) {
    Odds stopped = stop (self, challenge, total);

    thrown = (Odds){ 0, 0 };
    for (int face = 1; face <= 6 && total <= last; face++) {
      Odds odds = face == NASTY_THREE_FACE ? lost : ahead[(total + face) % 8];

      thrown.own += odds.own / 6;
      thrown.holder += odds.holder / 6;
    }
    ahead[total % 8] = thrown.own > stopped.own ? thrown : stopped;
  }

  return thrown;
}

void
nasty_three_find_round_odds (const NastyThree *state, double odds[2])
{
  const MalletteDice *dice = &state->dice;

  guint played = state->played[dice->round],
        leaders = mallette_dice_find_best (state->kept[dice->round], played, FALSE);
  Challenge challenge = { dice->n_seats - __builtin_popcount (played),
                          nasty_three_find_best (state), __builtin_popcount (leaders) };
  int size = MAX (MAX (challenge.best, state->points), NASTY_THREE_ENOUGH) +
             6 * MALLETTE_DICE_MAX_SEATS + 1;
  int n_challenges = size * MALLETTE_DICE_MAX_SEATS * MALLETTE_DICE_MAX_SEATS;
  g_autofree double *held = g_new0 (double, n_challenges);
  Solver solver = { size, held };

  odds[NASTY_THREE_THROW] = throw_on (&solver, &challenge, state->points).own;
  odds[NASTY_THREE_STOP] = stop (&solver, &challenge, state->points).own;
}

/* The odds of the game where they can be had, and else those of the round. A review has only those
 * of the round from start to end. */
MalletteUnit
nasty_three_judge (MalletteThought *thought, double *values)
{
  double game[2], round[2];
  gboolean knows_game = nasty_three_find_game_odds (thought->state, game);
  gboolean of_game = knows_game && thought->unit != MALLETTE_UNIT_ROUND;

  if (!of_game)
    nasty_three_find_round_odds (thought->state, round);
  if (!of_game && knows_game)
    mallette_values_cap (round, 2, mallette_values_find_best (game, 2));
  for (int i = 0; i < thought->n_moves; i++)
    values[i] = (of_game ? game : round)[thought->moves[i]];

  return of_game ? MALLETTE_UNIT_CHANCE : MALLETTE_UNIT_ROUND;
}

static gboolean
is_last_turn (const NastyThree *state)
{
  int last = state->dice.n_seats - 1;

  return __builtin_popcount (state->played[last]) == last;
}

/* Until the last turn a weaker level thinks of the round alone, and misjudges when a lead is safe;
 * but it never stops behind. */
MalletteMove
nasty_three_choose (MalletteThought *thought)
{
  /* By how many points it overrates its lead, on average and give or take. */
  static const struct
  {
    double timidity, doubt;
  } errors[MALLETTE_N_LEVELS] = {
    [MALLETTE_LEVEL_BEGINNER] = { 12, 4 },
    [MALLETTE_LEVEL_CASUAL] = { 6, 3 },
    [MALLETTE_LEVEL_STRONG] = { 2, 2 },
  };
  NastyThree felt = *(const NastyThree *) thought->state;
  int error = errors[thought->level].timidity +
              errors[thought->level].doubt * mallette_random_bell (&thought->random);
  gboolean minds_the_game = thought->level == MALLETTE_LEVEL_EXPERT || is_last_turn (&felt);
  double odds[2];

  if (!minds_the_game || !nasty_three_find_game_odds (&felt, odds)) {
    if (felt.points >= nasty_three_find_best (&felt))
      felt.points += MAX (error, 0);
    nasty_three_find_round_odds (&felt, odds);
  }

  return odds[NASTY_THREE_THROW] > odds[NASTY_THREE_STOP] ? NASTY_THREE_THROW : NASTY_THREE_STOP;
}
