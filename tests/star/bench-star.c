/* Plays Chinese checkers between computers of one level, and counts the games that stall or that
 * end with a marble still in its own camp. */

#include "star/chinese-checkers/chinese-checkers.h"
#include "testing.h"

#define N_GAMES 50

static gboolean
has_marble_at_home (const MalletteStar *star)
{
  for (int seat = 0; seat < star->n_seats; seat++) {
    int tip = mallette_star_tip (mallette_star_point (star->n_seats, seat));

    for (int peg = 0; peg < star->n_pegs[seat]; peg++) {
      if (mallette_star_distance (star->pegs[seat][peg], tip) <= star->depth)
        return TRUE;
    }
  }

  return FALSE;
}

static void
measure (int n_seats, MalletteLevel level)
{
  const MalletteGame *game = testing_get_game ("chinese-checkers");
  int stalled = 0, spoilt = 0, n_moves = 0;
  gint64 longest = 0;

  for (int i = 0; i < N_GAMES; i++) {
    ChineseCheckers state;

    mallette_rules_start (game->rules, &(MalletteSetup){ n_seats }, &state);
    while (!state.star.over) {
      MallettePlayer player = { level, ++n_moves };
      gint64 start = g_get_monotonic_time (), took;

      game->rules->apply (&state,
                          mallette_player_choose (&player, game, n_seats, &state, NULL).move);
      took = g_get_monotonic_time () - start;
      longest = MAX (longest, took);
    }
    stalled += state.star.idle == 60;
    spoilt += has_marble_at_home (&state.star);
  }

  g_print ("%d seats, %-8s %d games: %d stalled, %d with a marble at home, %d moves a seat, "
           "longest %d ms\n",
           n_seats, mallette_level_to_word (level), N_GAMES, stalled, spoilt,
           n_moves / N_GAMES / n_seats, (int) (longest / 1000));
}

int
main (int argc, char **argv)
{
  testing_init (&argc, &argv);
  for (int level = MALLETTE_LEVEL_BEGINNER; level <= MALLETTE_LEVEL_EXPERT; level++) {
    measure (3, level);
    measure (6, level);
  }

  return 0;
}
