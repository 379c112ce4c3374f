/* A multiple capture is played by its last square, or square by square. */

#include "draughts/common/plugin.h"
#include "staging.h"
#include "testing.h"

#define FORK "W:WK4:B13,20,32,37"
#define RING "W:W48:B42,43,32,33"

/* Clicks the numbered squares, and gives the move made, the refusal, or nothing. */
static char *
click (const char *position, const char *squares)
{
  g_autoptr (MalletteMatch) match = testing_match (
    "draughts-international", .options = "rules=standard", .position = position);
  g_autoptr (MalletteStage) stage = staging_new (match, 0);
  g_auto (GStrv) names = g_strsplit (squares, " ", 0);
  const DraughtsTable *table = mallette_match_get_state (match);
  MalletteOutcome outcome = { 0 };

  staging_offer (stage, match, 1);
  for (char **name = names; *name; name++) {
    const char *end;

    g_assert_true (!outcome.gesture && !outcome.refusal);
    outcome = mallette_stage_click (
      stage, DRAUGHTS_TARGET (mallette_draughts_read_square (&table->board, *name, &end)));
  }

  if (outcome.gesture)
    return mallette_match_get_game (match)->rules->notate (table, outcome.gesture->moves[0]);

  return g_strdup (outcome.refusal ? outcome.refusal : "");
}

static void
test_clicks (void)
{
  static const char *const cases[][3] = {
    { "W:W32:B28,19,20", "32 25", "32x25" },
    { "W:W32:B28,19,20", "32 23 14", "" },
    { "W:W32:B28,19,20", "32 23 14 25", "32x25" },
    { "W:W32:B28,19,20", "32 23 25", "32x25" },
    { FORK, "4 15", "Several captures end on that square: give the path square by square." },
    { FORK, "4 27 38 15", "4x27x38x15" },
    { FORK, "4 31 15", "4x31x42x15" },
    { RING, "48 48", "48x48" },
    { RING, "48 37 28 39 48", "48x48" },
    { RING, "48 39 28 37 48", "48x48" },
    { "W:W32,35:B28", "35", "You must capture." },
  };

  for (guint i = 0; i < G_N_ELEMENTS (cases); i++) {
    g_autofree char *outcome = click (cases[i][0], cases[i][1]);

    g_assert_cmpstr (outcome, ==, cases[i][2]);
  }
}

int
main (int argc, char **argv)
{
  testing_init (&argc, &argv);
  g_test_add_func ("/draughts/clicks", test_clicks);

  return g_test_run ();
}
