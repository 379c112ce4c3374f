/* bench-long-game [GAME...]: undo, redo, a move and browsing in a game of 20,000 steps, between two
 * people, in the real window with its move list open and then with its log. */

#include "app/driver.h"
#include "core/mallette-line.h"
#include "timing.h"

#define WIDTH 1120
#define HEIGHT 760
#define N_STEPS 20000
#define N_TRIES 20
#define N_SPARE_STEPS 200
#define N_ROUNDS 6
#define MAX_MS 16

typedef struct
{
  const char *id;
  const char *options;
  const char *position;
} Sample;

/* With a notation, with dice, and with hands to hide. The position puts automatic draws off. */
static const Sample samples[] = {
  { "chess", NULL, "rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq - 0 1 >30000" },
  { "backgammon", "rules=standard match=25 cube=off" },
  { "mau-mau" },
};

typedef struct
{
  const char *what;
  BenchMean work, frames;
  double longest, longest_frame;
} Timing;

enum {
  UNDO,
  REDO,
  MOVE,
  TURN,
  LEAP,
  N_TIMINGS
};

static gboolean
find_lasting_move (MalletteMatch *match, MalletteRandom *random, MalletteMove *move)
{
  const MalletteRules *rules = mallette_match_get_game (match)->rules;
  MalletteState state;

  for (int i = 0; i < N_TRIES; i++) {
    memcpy (&state, mallette_match_get_state (match), rules->state_size);
    *move = mallette_rules_random_move (rules, &state, random);
    rules->apply (&state, *move);
    if (rules->actor (&state) != MALLETTE_NOBODY)
      return TRUE;
  }

  return FALSE;
}

/* Plays at random, and stops well before the end if the game cannot last so long. */
static MalletteMatch *
play_long_game (const Sample *sample)
{
  g_autoptr (MalletteMatch) match = mallette_match_new_for_example (
    mallette_registry_find (mallette_store_get_registry (get_store ()), sample->id, NULL),
    &(MalletteExample){ .n_seats = 2, .options = sample->options, .position = sample->position },
    NULL);
  MalletteRandom random = mallette_random_new (1, 0);
  MalletteMove move;

  while (mallette_match_get_length (match) < N_STEPS && find_lasting_move (match, &random, &move))
    mallette_match_play (match, move);
  if (mallette_match_get_length (match) < N_STEPS)
    mallette_match_prune (
      match, mallette_match_get_node_at (match, mallette_match_get_length (match) - N_SPARE_STEPS));

  return g_steal_pointer (&match);
}

static void
settle (void)
{
  while (wait_for_person () == MALLETTE_PHASE_CURTAIN || get_phase () == MALLETTE_PHASE_CONFIRM) {
    if (!mallette_place_lift_curtain (mallette_table_get_place (get_table ())))
      mallette_place_go_on (mallette_table_get_place (get_table ()));
  }
  await_frames ();
  mallette_store_flush (get_store ());
}

static void
act (int what, int round)
{
  MallettePlace *place = mallette_table_get_place (get_table ());
  const MalletteSight *sight = mallette_place_get_sight (place);
  int way = round % 2 ? 1 : -1;

  if (what == UNDO || what == REDO)
    activate (what == UNDO ? "table.undo" : "table.redo");
  else if (what != MOVE)
    gtk_widget_activate_action (GTK_WIDGET (get_table ()), "moves.step", "i",
                                what == LEAP ? way * MALLETTE_MAX_STEPS : way);
  else if (!mallette_place_go_on (place))
    g_assert_true (mallette_place_play (place, &sight->moves[round % sight->n_moves], 1));
}

static void
time_action (Timing *timing, int what, int round)
{
  double start = bench_get_thread_ms (), work, frame = 0;

  act (what, round);
  work = bench_get_thread_ms () - start;
  for (int i = 0; i < 3; i++) {
    double ms = timing_await_frame ();

    frame = MAX (frame, ms);
  }

  bench_mean_add (&timing->work, work);
  bench_mean_add (&timing->frames, frame);
  timing->longest = MAX (timing->longest, work);
  timing->longest_frame = MAX (timing->longest_frame, frame);
  settle ();
}

static void
measure (const Sample *sample)
{
  Timing timings[] = {
    { "Undo" }, { "Redo" }, { "A move" }, { "A turn back or on" }, { "To the start or the end" }
  };
  MalletteMatch *match = sit_down (play_long_game (sample), MALLETTE_ALL_SEATS);
  GtkWidget *panel = gtk_widget_get_parent (
    find_widget (GTK_WIDGET (get_table ()), g_type_from_name ("MalletteLog")));

  adw_flap_set_reveal_flap (ADW_FLAP (gtk_widget_get_ancestor (panel, ADW_TYPE_FLAP)), TRUE);
  for (int page = 0; page < 2; page++) {
    gtk_stack_set_visible_child (
      GTK_STACK (panel),
      find_widget (panel, g_type_from_name (page ? "MalletteLog" : "MalletteMoveList")));

    /* The first moves name the save, and let each person see the table once. */
    for (int round = 0; round < N_ROUNDS; round++) {
      settle ();
      act (MOVE, round);
    }
    settle ();

    for (int what = 0; what < N_TIMINGS; what++) {
      for (int round = 0; round < N_ROUNDS; round++)
        time_action (&timings[what], what, round);
    }
  }

  for (int i = 0; i < N_TIMINGS; i++) {
    const Timing *timing = &timings[i];
    g_autofree char *what = g_strdup_printf ("%s, in %u steps of %s", timing->what,
                                             mallette_match_get_length (match), sample->id);

    bench_report (what, "16 ms", timing->longest <= MAX_MS,
                  "%.1f ms ± %.1f; longest %.1f. Then a frame: %.1f ms; longest %.1f",
                  bench_mean_get (&timing->work), bench_mean_get_error (&timing->work),
                  timing->longest, bench_mean_get (&timing->frames), timing->longest_frame);
  }
}

int
main (int argc, char **argv)
{
  driver_start (&argc, &argv, WIDTH, HEIGHT);

  for (guint i = 0; i < G_N_ELEMENTS (samples); i++) {
    if (argc == 1 || g_strv_contains ((const char *const *) argv, samples[i].id))
      measure (&samples[i]);
  }
  driver_stop ();

  return 0;
}
