/* Who can still win: a flag or a resignation against a side that cannot is a draw. */

#include "testing.h"

#define STANDARD "rules=standard"

typedef struct
{
  const char *name, *game, *options, *position;
  gboolean can_win[2];
} Case;

/* clang-format off */
static const Case cases[] = {
  { "start", "chess", NULL, NULL, { TRUE, TRUE } },
  { "bare-king", "chess", NULL, "4k3/8/8/8/8/8/8/3QK3 w", { TRUE, FALSE } },
  { "pawn-may-promote", "chess", NULL, "4k3/p7/8/8/8/8/8/3QK3 w", { TRUE, TRUE } },
  { "two-knights", "chess", NULL, "4k3/8/8/8/8/8/8/1N2K1N1 w", { TRUE, FALSE } },
  { "knight-against-queen", "chess", NULL, "3qk3/8/8/8/8/8/8/1N2K3 w", { FALSE, TRUE } },
  { "knight-against-rook", "chess", NULL, "r3k3/8/8/8/8/8/8/1N2K3 w", { TRUE, TRUE } },
  { "knight-against-pawn", "chess", NULL, "4k3/p7/8/8/8/8/8/1N2K3 w", { TRUE, TRUE } },
  { "knight-against-bishop", "chess", NULL, "2b1k3/8/8/8/8/8/8/1N2K3 w", { TRUE, TRUE } },
  { "bishop-against-rook", "chess", NULL, "r3k3/8/8/8/8/8/8/2B1K3 w", { FALSE, TRUE } },
  { "bishop-against-pawn", "chess", NULL, "4k3/p7/8/8/8/8/8/2B1K3 w", { TRUE, TRUE } },
  { "opposite-bishops", "chess", NULL, "2b1k3/8/8/8/8/8/8/2B1K3 w", { TRUE, TRUE } },
  { "bishops-of-one-colour", "chess", NULL, "3qkb2/8/8/8/8/8/8/B1B1K3 w", { FALSE, TRUE } },
  { "bishop-pair", "chess", NULL, "4k3/8/8/8/8/8/8/2B1KB2 w", { TRUE, FALSE } },
  { "forced-to-take-the-last-piece", "chess", NULL, "7k/6Q1/8/8/8/8/p7/4K3 b", { FALSE, TRUE } },
  { "free-to-leave-it", "chess", NULL, "7k/7R/8/8/8/8/p7/4K3 b", { TRUE, TRUE } },
  { "wall", "chess", NULL, "4k3/8/8/p1p1p1p1/P1P1P1P1/8/8/4K3 w", { FALSE, FALSE } },
  { "wall-with-a-gap", "chess", NULL, "4k3/8/8/p1p1p3/P1P1P3/8/8/4K3 w", { TRUE, TRUE } },
  { "wall-and-idle-bishop", "chess", NULL, "4k3/8/8/p1p1p1p1/P1P1P1P1/8/8/4KB2 w", { FALSE, FALSE } },
  { "wall-and-useful-bishop", "chess", NULL, "4k3/8/8/p1p1p1p1/P1P1P1P1/8/8/2B1K3 w", { TRUE, TRUE } },
  { "bare-king", "chess-beehive", NULL, "4k3/8/8/8/8/8/8/3QK3 w", { TRUE, FALSE } },
  { "taken-queen-comes-back", "chess-beehive", NULL, "7k/6Q1/8/8/8/8/p7/4K3 b", { TRUE, TRUE } },
  { "bare-king-can-be-taken", "chess-giveaway", NULL, "4k3/8/8/8/8/8/8/3QK3 w", { TRUE, TRUE } },
  { "bishop-out-of-reach", "chess-giveaway", STANDARD, "2b5/8/8/8/8/8/8/2B1K3 w", { FALSE, TRUE } },
  { "knights-on-one-colour", "chess-giveaway", STANDARD, "7n/8/8/8/8/8/8/N7 w", { TRUE, FALSE } },
  { "knights-on-two-colours", "chess-giveaway", STANDARD, "n7/8/8/8/8/8/8/N7 w", { FALSE, TRUE } },
  { "forced-to-take-the-last-piece", "chess-giveaway", NULL, "r7/8/8/8/8/8/8/R3K3 w", { FALSE, TRUE } },
  { "start", "chess-maharajah", NULL, NULL, { TRUE, TRUE } },
  { "rook-mates-the-centaur", "chess-maharajah", NULL, "7m/8/8/8/8/8/8/1R2K3 w", { TRUE, TRUE } },
  { "two-knights-do-not", "chess-maharajah", NULL, "7m/8/8/8/8/8/8/1N2K1N1 w", { FALSE, TRUE } },
  { "two-queens-do-not-mate-the-amazon", "chess-maharajah", STANDARD, "7m/8/8/8/8/8/8/1QQ1K3 w", { FALSE, TRUE } },
  { "amazon-mates-alone", "chess-maharajah", STANDARD, "7m/8/8/8/8/8/8/4K3 w", { FALSE, TRUE } },
};
/* clang-format on */

static void
test_case (gconstpointer data)
{
  const Case *test = data;
  g_autoptr (MalletteMatch)
    match = testing_match (test->game, .options = test->options, .position = test->position);

  g_assert_cmpint (mallette_match_get_actor (match), >=, 0);
  for (int seat = 0; seat < 2; seat++)
    g_assert_cmpint (
      mallette_match_get_game (match)->rules->can_win (mallette_match_get_state (match), seat), ==,
      test->can_win[seat]);
}

int
main (int argc, char **argv)
{
  testing_init (&argc, &argv);
  for (guint i = 0; i < G_N_ELEMENTS (cases); i++) {
    g_autofree char *path = g_strdup_printf ("/%s/%s", cases[i].game, cases[i].name);

    g_test_add_data_func (path, &cases[i], test_case);
  }

  return g_test_run ();
}
