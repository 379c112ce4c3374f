/* Chinese checkers. The booklet gives each seat 15 pegs; with rules=standard, and always from four
 * seats, it has 10. A move is its first and its last hole. */

#include "chinese-checkers.h"

#define MAX_IDLE 60
#define LONG_MOVE 3 /* steps */

static void
setup (gpointer state, const MalletteSetup *setup)
{
  mallette_star_setup (state, setup->n_seats, setup->options[0] || setup->n_seats > 3 ? 3 : 4);
}

/* Lists @from and the holes that jumps reach from it, nearest first, each with the index of the one
 * before. A peg can never jump the hole that it left, which is an even number of holes away. */
static int
flood (const MalletteStar *star, int from, int *holes, guint8 *parents)
{
  guint8 seen[STAR_N_CELLS] = { 0 };
  int n_holes = 1;

  holes[0] = from;
  for (int i = 0; i < n_holes; i++) {
    for (int way = 0; way < STAR_N_POINTS; way++) {
      int step = mallette_star_directions[way], to = holes[i] + 2 * step;

      if (mallette_star_has_peg (star, holes[i] + step) && star->cells[to] == STAR_EMPTY &&
          !seen[to]) {
        seen[to] = TRUE;
        parents[n_holes] = i;
        holes[n_holes++] = to;
      }
    }
  }

  return n_holes;
}

int
chinese_checkers_list (const MalletteStar *star, MalletteMove *moves)
{
  int holes[STAR_N_HOLES], n_moves = 0;
  guint8 parents[STAR_N_HOLES];

  for (int peg = 0; peg < star->n_pegs[star->mover]; peg++) {
    int from = star->pegs[star->mover][peg], n_holes = flood (star, from, holes, parents);

    for (int i = 1; i < n_holes; i++)
      moves[n_moves++] = STAR_MOVE (from, holes[i]);
    for (int way = 0; way < STAR_N_POINTS; way++) {
      if (star->cells[from + mallette_star_directions[way]] == STAR_EMPTY)
        moves[n_moves++] = STAR_MOVE (from, from + mallette_star_directions[way]);
    }
  }

  return n_moves;
}

int
chinese_checkers_trace (const MalletteStar *star, MalletteMove move, int *holes)
{
  guint8 parents[STAR_N_HOLES] = { 0 };
  int reached[STAR_N_HOLES], last = flood (star, STAR_FROM (move), reached, parents) - 1, count = 0;

  while (last > 0 && reached[last] != STAR_TO (move))
    last--;
  for (int i = parents[last]; i > 0; i = parents[i]) {
    memmove (holes + 1, holes, count++ * sizeof *holes);
    holes[0] = reached[i];
  }

  return count;
}

static int
list_moves (gconstpointer state, MalletteMove *moves)
{
  return mallette_star_or_pass (moves, chinese_checkers_list (state, moves));
}

int
chinese_checkers_list_vacancies (const MalletteStar *star, int seat, int *holes)
{
  const int *ways = mallette_star_directions + mallette_star_point (star->n_seats, seat);
  int tip = mallette_star_goal (star, seat), count = 0;

  for (int left = 0; left <= star->depth; left++) {
    for (int right = 0; left + right <= star->depth; right++) {
      int hole = tip - left * ways[0] - right * ways[1];

      if (star->cells[hole] == STAR_EMPTY)
        holes[count++] = hole;
    }
  }

  return count;
}

int
chinese_checkers_count_arrived (const MalletteStar *star, int seat)
{
  int tip = mallette_star_goal (star, seat), count = 0;

  for (int peg = 0; peg < star->n_pegs[seat]; peg++)
    count += mallette_star_distance (star->pegs[seat][peg], tip) <= star->depth;

  return count;
}

gboolean
chinese_checkers_has_won (const MalletteStar *star, int seat)
{
  int holes[STAR_MAX_PEGS];

  return chinese_checkers_list_vacancies (star, seat, holes) == 0 &&
         chinese_checkers_count_arrived (star, seat) > 0;
}

static int
score (gconstpointer state, int seat)
{
  const MalletteStar *star = state;
  int tip = mallette_star_goal (star, seat), way_to_go = star->depth == 4 ? 200 : 140;

  for (int peg = 0; peg < star->n_pegs[seat]; peg++)
    way_to_go -= mallette_star_distance (star->pegs[seat][peg], tip);

  return way_to_go;
}

static void
apply (gpointer state, MalletteMove move)
{
  ChineseCheckers *self = state;
  MalletteStar *star = &self->star;
  int reached;

  mallette_star_move (star, move);
  reached = score (star, star->mover);
  star->idle = reached > self->records[star->mover] ? 0 : star->idle + 1;
  self->records[star->mover] = MAX (self->records[star->mover], reached);

  star->over = chinese_checkers_has_won (star, star->mover) || star->idle == MAX_IDLE;
  if (!star->over)
    star->mover = (star->mover + 1) % star->n_seats;
}

static guint
winners (gconstpointer state)
{
  const MalletteStar *star = state;
  int scores[STAR_N_POINTS];

  if (chinese_checkers_has_won (star, star->mover))
    return 1u << star->mover;

  for (int seat = 0; seat < star->n_seats; seat++)
    scores[seat] = score (star, seat);

  return mallette_star_find_best (star, scores);
}

static char *
describe (const MalletteTelling *telling)
{
  int holes[STAR_N_HOLES], from = STAR_FROM (telling->move), to = STAR_TO (telling->move), n_jumps;
  char start[STAR_NAME_SIZE], end[STAR_NAME_SIZE];

  if (mallette_star_distance (from, to) <= 1)
    return mallette_star_describe (telling);

  n_jumps = chinese_checkers_trace (telling->before, telling->move, holes) + 1;
  /* Translators: a player, a number, then two holes such as "m5". */
  return g_strdup_printf (g_dngettext (GETTEXT_PACKAGE, "%s fait %d saut, de %s en %s.",
                                       "%s enchaîne %d sauts, de %s en %s !", n_jumps),
                          telling->names[telling->actor], n_jumps, mallette_star_name (from, start),
                          mallette_star_name (to, end));
}

static char *
explain_result (gconstpointer state, const char *const *names)
{
  const MalletteStar *star = state;

  if (!chinese_checkers_has_won (star, star->mover))
    return g_strdup (
      _ ("Personne ne progresse plus depuis soixante coups : on compte le chemin parcouru."));

  /* Translators: %s is a player. */
  return g_strdup_printf (
    _ ("%s a rempli la pointe d’en face. Les scores comptent le chemin parcouru."),
    names[star->mover]);
}

static char *
standing (gconstpointer state, int seat)
{
  /* Translators: how many marbles have reached the goal, out of how many. */
  return g_strdup_printf (_ ("%d sur %d au but"), chinese_checkers_count_arrived (state, seat),
                          mallette_star_count_pegs (state, seat));
}

static const char *
refusal (gconstpointer state, MalletteMove move)
{
  const char *common = mallette_star_refusal (state, move);

  if (common)
    return common;

  return mallette_star_has_peg (state, STAR_TO (move))
           ? _ ("Ce trou est occupé.")
           : _ ("Ni un pas ni une suite de sauts ne mène à ce trou.");
}

static char *
reason (gconstpointer state, MalletteMove move)
{
  const MalletteStar *star = state;
  int tip = mallette_star_goal (star, star->mover), n_behind = 0;
  int from = mallette_star_distance (STAR_FROM (move), tip);
  int to = mallette_star_distance (STAR_TO (move), tip), gain = from - to;

  for (int peg = 0; peg < star->n_pegs[star->mover]; peg++)
    n_behind += mallette_star_distance (star->pegs[star->mover][peg], tip) > from;

  if (move == STAR_PASS)
    return NULL;
  if (gain >= LONG_MOVE)
    /* Translators: %d is 3 or more. */
    return g_strdup_printf (_ ("Cette bille se rapproche de %d pas du fond du but."), gain);
  if (to <= star->depth && from > star->depth)
    return g_strdup (_ ("Cette bille arrive au but."));
  if (to <= star->depth && gain > 0 && n_behind > 0)
    return g_strdup (_ ("Cette bille fait de la place dans le but pour les suivantes."));
  if (n_behind == 0 && gain > 0)
    return g_strdup (_ ("Cette bille ferme la marche : ne la laissez pas à la traîne."));

  return NULL;
}

const MalletteRules chinese_checkers_rules = {
  .state_size = sizeof (ChineseCheckers),
  .setup = setup,
  .actor = mallette_star_actor,
  .list_moves = list_moves,
  .apply = apply,
  .score = score,
  .write_move = mallette_star_write_move,
  .describe = describe,
  .winners = winners,
  .explain_result = explain_result,
  .standing = standing,
  .refusal = refusal,
  .reason = reason,
  .sketch = mallette_star_sketch,
  .is_pass = mallette_star_is_pass,
};
