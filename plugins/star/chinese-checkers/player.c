/* The computer adds up what each move gains over a few turns, among the most promising moves only.
 * At two seats the opponent's gains count against it. With more, the board changes too much
 * between its turns for that, and it plans its own ladders alone. */

#include <math.h>

#include "chinese-checkers.h"

#define WIN 1000.0
#define FIRST_BREADTH 20
#define BREADTH 9
#define PATIENCE 0.8 /* the worth of a gain that must wait a turn, on a crowded board */
#define LAST_PEGS 2
#define SAFE_ROOM 5    /* empty holes in a camp */
#define SLACK 3        /* rows */
#define JUDGED_MOVES 2 /* of its own, that the review looks at */

typedef struct
{
  MalletteMove move;
  double gain;
} Candidate;

/* What the cost of a hole depends on, for the mover. */
typedef struct
{
  double rear;    /* the row, from the goal's tip, beyond which a peg lags behind the others */
  double urgency; /* of leaving the camp, before the pegs that are bound for it shut the door */
  double alarm;   /* while the camp is so full that one visitor could complete it and win */
} Outlook;

static Outlook
survey (const MalletteStar *star)
{
  int tip = mallette_star_goal (star, star->mover), home = 2 * STAR_CENTRE - tip;
  int n_pegs = star->n_pegs[star->mover], rows = 0, n_visitors = 0;
  int vacancies[STAR_MAX_PEGS], room = SAFE_ROOM;

  for (int peg = 0; peg < n_pegs; peg++)
    rows += mallette_star_distance (star->pegs[star->mover][peg], tip);

  for (int seat = 0; seat < star->n_seats; seat++) {
    if (mallette_star_goal (star, seat) != home)
      continue;

    room = chinese_checkers_list_vacancies (star, seat, vacancies);
    for (int peg = 0; peg < n_pegs; peg++)
      n_visitors += mallette_star_distance (star->pegs[seat][peg], home) <= star->depth + SLACK;
  }

  return (Outlook){ 1.0 * rows / n_pegs + SLACK,
                    0.5 * MAX (STAR_N_ROWS - SLACK - 1.0 * rows / n_pegs, 0) + 1.2 * n_visitors,
                    4.0 * MAX (SAFE_ROOM - room, 0) };
}

/* A row counts for much more at the rear, so that no peg is left behind. The wings cost a little.
 */
static double
cost (const MalletteStar *star, int hole, Outlook outlook)
{
  const int *ways = mallette_star_directions + mallette_star_point (star->n_seats, star->mover);
  int rows = mallette_star_distance (hole, mallette_star_goal (star, star->mover));
  int aside = abs (mallette_star_distance (hole, STAR_CENTRE + 4 * ways[2]) -
                   mallette_star_distance (hole, STAR_CENTRE - 4 * ways[2]));
  int in_camp = MAX (rows + star->depth - (STAR_N_ROWS - 3), 0); /* rows, with the one in front */
  double lag = MAX (rows - outlook.rear, 0);

  return rows + 0.025 * rows * rows + 0.3 * lag * lag + outlook.urgency * in_camp +
         (in_camp > 1 ? outlook.alarm : 0) + (rows > star->depth ? 0.06 * aside : 0);
}

/* The last pegs must make for the holes that are left, not for the tip. */
static double
detour (const MalletteStar *star, int hole, const int *vacancies, int n_vacancies)
{
  int rows = mallette_star_distance (hole, mallette_star_goal (star, star->mover));
  int nearest = STAR_N_ROWS;

  if (rows <= star->depth || n_vacancies == 0 || n_vacancies > LAST_PEGS)
    return 0;
  for (int i = 0; i < n_vacancies; i++)
    nearest = MIN (nearest, mallette_star_distance (hole, vacancies[i]));

  return 0.4 * nearest;
}

/* Keeps the @breadth moves that gain most, best first. */
static int
shortlist (const MalletteStar *star, Candidate *best, int breadth)
{
  MalletteMove moves[MALLETTE_MAX_MOVES];
  int n_moves = chinese_checkers_list (star, moves), count = 0, from = 0;
  int vacancies[STAR_MAX_PEGS],
    n_vacancies = chinese_checkers_list_vacancies (star, star->mover, vacancies);
  Outlook outlook = survey (star);
  double leaving = 0;

  for (int i = 0; i < n_moves; i++) {
    int to = STAR_TO (moves[i]), rank = count;
    double gain;

    if (from != STAR_FROM (moves[i])) {
      from = STAR_FROM (moves[i]);
      leaving = cost (star, from, outlook) + detour (star, from, vacancies, n_vacancies);
    }
    gain = leaving - cost (star, to, outlook) - detour (star, to, vacancies, n_vacancies);

    for (; rank > 0 && best[rank - 1].gain < gain; rank--)
      best[rank] = best[rank - 1];
    best[rank] = (Candidate){ moves[i], gain };
    count = MIN (count + 1, breadth);
  }

  return count;
}

/* What @candidate and the @depth moves after it are worth to the mover. */
static double
search (MalletteThought *thought, MalletteStar star, Candidate candidate, int depth, double floor)
{
  gboolean duel = star.n_seats == 2;
  Candidate replies[BREADTH + 1];
  double best = -INFINITY;
  int n_replies;

  mallette_star_move (&star, candidate.move);
  if (chinese_checkers_has_won (&star, star.mover))
    return WIN + 10 * depth;
  if (depth == 0 || !mallette_thought_spend (thought, 1))
    return candidate.gain;

  if (duel)
    star.mover = !star.mover;
  n_replies = shortlist (&star, replies, depth == 1 ? 2 : BREADTH);
  if (n_replies == 0)
    return candidate.gain;

  for (int i = 0; i < n_replies && !(duel && candidate.gain - best <= floor); i++) {
    double value = search (thought, star, replies[i], depth - 1, best);

    best = MAX (best, value);
  }

  return candidate.gain + (duel ? -best : PATIENCE * best);
}

/* The depth at which the mover has played @own_moves. */
static int
get_depth (const MalletteStar *star, int own_moves)
{
  return (star->n_seats == 2 ? 2 : 1) * (own_moves - 1);
}

/* The values are rows of lead over the best opponent, less what a move gives away. */
MalletteUnit
chinese_checkers_judge (MalletteThought *thought, double *values)
{
  const MalletteStar *star = thought->state;
  Candidate candidates[MALLETTE_MAX_MOVES + 1];
  int count = shortlist (star, candidates, MALLETTE_MAX_MOVES), lead = G_MAXINT;
  double best = -INFINITY;

  for (int i = 0; i < count; i++) {
    int index = 0;

    while (thought->moves[index] != candidates[i].move)
      index++;
    values[index] = search (thought, *star, candidates[i], get_depth (star, JUDGED_MOVES),
                            -INFINITY);
    best = MAX (best, values[index]);
  }

  for (int seat = 0; seat < star->n_seats; seat++) {
    if (seat != star->mover)
      lead = MIN (lead,
                  thought->rules->score (star, star->mover) - thought->rules->score (star, seat));
  }
  for (int i = 0; i < thought->n_moves; i++)
    values[i] = lead - MIN (best - values[i], STAR_N_ROWS);

  return MALLETTE_UNIT_MARGIN;
}

MalletteMove
chinese_checkers_choose (MalletteThought *thought)
{
  static const struct
  {
    int own_moves;
    double noise; /* in rows */
  } levels[MALLETTE_N_LEVELS] = {
    [MALLETTE_LEVEL_BEGINNER] = { 1, 1.6 },
    [MALLETTE_LEVEL_CASUAL] = { 1, 0.4 },
    [MALLETTE_LEVEL_STRONG] = { 2, 0.3 },
    [MALLETTE_LEVEL_EXPERT] = { 3, 0.05 },
  };
  const MalletteStar *star = thought->state;
  Candidate candidates[FIRST_BREADTH + 1];
  int count = shortlist (star, candidates, FIRST_BREADTH);
  MalletteMove choice = thought->moves[0];

  /* Even a beginner does not wander: it errs only among the moves that go forward. */
  while (levels[thought->level].own_moves == 1 && count > 3 && candidates[count - 1].gain < 0.5)
    count--;
  for (int i = 0; i < count; i++)
    candidates[i].gain += levels[thought->level].noise * mallette_random_bell (&thought->random);

  for (int own_moves = 1; own_moves <= levels[thought->level].own_moves; own_moves++) {
    double best = -INFINITY;
    MalletteMove found = choice;

    for (int i = 0; i < count; i++) {
      /* Of two lines that end alike, the one that gains first is the safer. */
      Candidate first = { candidates[i].move, 1.05 * candidates[i].gain };
      double value = search (thought, *star, first, get_depth (star, own_moves), best);

      if (value > best) {
        best = value;
        found = first.move;
      }
    }

    if (thought->exhausted)
      break;
    choice = found;
  }

  return choice;
}
