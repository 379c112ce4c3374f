#include "mallette-ranking.h"

static gboolean
has_won (const MalletteSight *sight, int seat)
{
  return sight->result.winners >> seat & 1;
}

/* 1 if the winners have the highest scores, and -1 if the lowest. 0 if the scores did not decide.
 */
static int
find_direction (const MalletteSight *sight)
{
  const int *scores = sight->result.scores;
  gboolean above = FALSE, below = FALSE;

  MALLETTE_FOR_EACH_BIT (winner, sight->result.winners) {
    for (int seat = 0; seat < sight->setup.n_seats; seat++) {
      above |= !has_won (sight, seat) && scores[winner] > scores[seat];
      below |= !has_won (sight, seat) && scores[winner] < scores[seat];
    }
  }

  return above - below;
}

static MalletteMood
find_mood (const MalletteSight *sight)
{
  gboolean has_people = FALSE;

  for (int seat = 0; seat < sight->setup.n_seats; seat++) {
    if (sight->seats[seat].is_person && has_won (sight, seat))
      return MALLETTE_MOOD_TRIUMPH;
    has_people |= sight->seats[seat].is_person || sight->seats[seat].has_left;
  }

  return has_people && sight->result.winners ? MALLETTE_MOOD_GENTLE : MALLETTE_MOOD_LEVEL;
}

static gboolean
goes_before (const MalletteSight *sight, const gint64 *merits, int seat, int other)
{
  return merits[seat] == merits[other]
           ? sight->seats[seat].is_person > sight->seats[other].is_person
           : merits[seat] > merits[other];
}

MalletteRanking
mallette_sight_rank (const MalletteSight *sight)
{
  MalletteRanking self = { find_mood (sight) };
  int direction = find_direction (sight), rank = 0;
  gint64 merits[MALLETTE_MAX_SEATS];

  for (int seat = 0; seat < sight->setup.n_seats; seat++) {
    int row = seat;

    merits[seat] = has_won (sight, seat) ? G_MAXINT64
                                         : (gint64) direction * sight->result.scores[seat];
    for (; row > 0 && goes_before (sight, merits, seat, self.order[row - 1]); row--)
      self.order[row] = self.order[row - 1];
    self.order[row] = seat;
  }

  for (int row = 0; row < sight->setup.n_seats && sight->result.winners; row++) {
    rank += row == 0 || merits[self.order[row]] < merits[self.order[row - 1]];
    self.ranks[self.order[row]] = rank;
  }

  return self;
}
