/* The exact chance of winning the whole game, where every seat plays for its own.
 *
 * Points kept settle a tie on rounds, so here every result matters and not only the best one. Each
 * turn still to come multiplies the work by up to a hundred: it is done for the whole of a game of
 * two seats, whose first round leads to few different standings, and else for the last two turns.
 */

#include "nasty-three.h"

#define MOST_TURNS 2
/* Beyond this many points, which a turn reaches once in 400 tries, the work would take too long. */
#define MOST_POINTS 120
/* Between equal chances a seat prefers to win the round. Never outweighs a real difference. */
#define PREFERENCE 1e-10

typedef struct
{
  int n_seats, round, n_played;
  int best; /* of this round, and the seats that hold it */
  guint leaders;
  int wins[MALLETTE_DICE_MAX_SEATS];
  int totals[MALLETTE_DICE_MAX_SEATS];
} Position;

typedef struct
{
  double of[MALLETTE_DICE_MAX_SEATS];
} Odds;

/* @known gives the Odds of each Position met at the start of a round. */
static Odds throw_on (GHashTable *known, const Position *position, int points);

static void
add_share (Odds *sum, const Odds *odds, double share)
{
  for (int seat = 0; seat < MALLETTE_DICE_MAX_SEATS; seat++)
    sum->of[seat] += share * odds->of[seat];
}

static int
find_seat (const Position *position)
{
  return (position->round + position->n_played) % position->n_seats;
}

/* How many points @seat has kept fewer than the seat that has kept most. */
static int
count_deficit (const Position *position, int seat)
{
  int most = 0;

  for (int i = 0; i < position->n_seats; i++)
    most = MAX (most, position->totals[i] - position->totals[seat]);

  return most;
}

static Odds
end_game (const Position *position)
{
  guint tied = mallette_dice_find_best (
    position->totals,
    mallette_dice_find_best (position->wins, (1u << position->n_seats) - 1, FALSE), FALSE);
  Odds odds = { { 0 } };

  MALLETTE_FOR_EACH_BIT (seat, tied)
    odds.of[seat] = 1.0 / __builtin_popcount (tied);

  return odds;
}

static Odds
start_next_round (GHashTable *known, Position position)
{
  g_autoptr (GBytes) key = NULL;
  Odds odds;

  if (++position.round == position.n_seats)
    return end_game (&position);

  position.n_played = position.best = position.leaders = 0;
  /* Only the gaps between the totals matter. */
  for (int seat = position.n_seats - 1; seat >= 0; seat--)
    position.totals[seat] -= position.totals[0];

  key = g_bytes_new (&position, sizeof position);
  if (g_hash_table_contains (known, key))
    return *(const Odds *) g_hash_table_lookup (known, key);

  odds = throw_on (known, &position, 0);
  g_hash_table_insert (known, g_steal_pointer (&key), g_memdup2 (&odds, sizeof odds));

  return odds;
}

static Odds
stop (GHashTable *known, Position position, int points)
{
  int seat = find_seat (&position);
  Odds mean = { { 0 } };

  position.totals[seat] += points;
  if (points > position.best)
    position.leaders = 0;
  if (points >= position.best) {
    position.best = points;
    position.leaders |= 1u << seat;
  }

  if (++position.n_played < position.n_seats)
    return throw_on (known, &position, 0);
  if (position.best == 0)
    return start_next_round (known, position);

  MALLETTE_FOR_EACH_BIT (winner, position.leaders) {
    Odds odds;

    position.wins[winner]++;
    odds = start_next_round (known, position);
    position.wins[winner]--;
    odds.of[winner] += PREFERENCE;
    add_share (&mean, &odds, 1.0 / __builtin_popcount (position.leaders));
  }

  return mean;
}

/* The odds of throwing with @points and then playing well, worked back from the sure stops. */
static Odds
throw_on (GHashTable *known, const Position *position, int points)
{
  int seat = find_seat (position), n_sure = 0;
  int enough = MAX (position->best, count_deficit (position, seat)) + NASTY_THREE_ENOUGH;
  g_autoptr (GArray) ahead = g_array_sized_new (FALSE, FALSE, sizeof (Odds), enough);
  Odds lost = stop (known, *position, 0), thrown = lost;

  /* A throw cannot be worth more than this, even if every face but the 3 won the game. */
  double ceiling = (5 + lost.of[seat]) / 6;

  for (int total = points + 1; n_sure < 6; total++) {
    Odds stopped = stop (known, *position, total);

    n_sure = total > enough || stopped.of[seat] >= ceiling ? n_sure + 1 : 0;
    g_array_append_val (ahead, stopped);
  }

  for (int i = (int) ahead->len - 7; i >= -1; i--) {
    thrown = (Odds){ { 0 } };
    for (int face = 1; face <= 6; face++)
      add_share (&thrown, face == NASTY_THREE_FACE ? &lost : &g_array_index (ahead, Odds, i + face),
                 1.0 / 6);
    if (i >= 0 && thrown.of[seat] > g_array_index (ahead, Odds, i).of[seat])
      g_array_index (ahead, Odds, i) = thrown;
  }

  return thrown;
}

static Position
read_position (const NastyThree *state)
{
  const MalletteDice *dice = &state->dice;
  guint played = state->played[dice->round];
  Position position = { dice->n_seats, dice->round, __builtin_popcount (played),
                        nasty_three_find_best (state),
                        mallette_dice_find_best (state->kept[dice->round], played, FALSE) };

  for (int seat = 0; seat < dice->n_seats; seat++) {
    position.wins[seat] = dice->scores[seat];
    position.totals[seat] = nasty_three_sum_kept (state, seat);
  }

  return position;
}

static gboolean
is_within_reach (const Position *position, int points)
{
  int n_turns = (position->n_seats - position->round) * position->n_seats - position->n_played;

  for (int seat = 0; seat < position->n_seats; seat++)
    points = MAX (points, count_deficit (position, seat));

  return (position->n_seats == 2 || n_turns <= MOST_TURNS) &&
         MAX (points, position->best) <= MOST_POINTS;
}

gboolean
nasty_three_find_game_odds (const NastyThree *state, double odds[2])
{
  Position position = read_position (state);
  g_autoptr (GHashTable) known = NULL;

  if (!is_within_reach (&position, state->points))
    return FALSE;

  known = g_hash_table_new_full (g_bytes_hash, g_bytes_equal, (GDestroyNotify) g_bytes_unref,
                                 g_free);
  odds[NASTY_THREE_THROW] = throw_on (known, &position, state->points).of[state->dice.seat];
  odds[NASTY_THREE_STOP] = stop (known, position, state->points).of[state->dice.seat];

  return TRUE;
}
