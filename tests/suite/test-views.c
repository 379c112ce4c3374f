/* Every legal move of every game can be made on its view, by pointer and by keyboard, and no other.
 */

#include "staging.h"
#include "testing.h"

/* Long games are watched at their start and their end, and sampled in between. */
#define WATCHED_STEPS 90
#define SAMPLES 40
#define PAINTINGS 8
#define PROBES 9
/* In the other positions every move must be offered, but only one is made. */
#define THOROUGH_ONE_IN 12

static const MalletteSpot *
get_spot (MalletteStage *stage, int id)
{
  const MalletteSpot *spot = mallette_stage_find_spot (stage, id);

  if (!spot)
    g_error ("%s: an offer uses the undeclared target %d", stage->game->id, id);

  return spot;
}

static gboolean
is_within_reach (MalletteStage *stage, const MalletteSpot *spot)
{
  for (int i = 0; i < PROBES * PROBES; i++) {
    int probe = (i + PROBES * PROBES / 2) % (PROBES * PROBES);
    MallettePoint point = mallette_rect_at (spot->target.rect, (probe % PROBES + 0.5) / PROBES,
                                            (probe / PROBES + 0.5) / PROBES);

    if (point.x >= 0 && point.y >= 0 && point.x <= stage->scene.width &&
        point.y <= stage->scene.height && mallette_stage_hit (stage, point) == spot->target.id)
      return TRUE;
  }

  return FALSE;
}

static gboolean
is_within_tabs (MalletteStage *stage, int wanted)
{
  int id = 0;

  do
    id = mallette_stage_find_next (stage, id, 1);
  while (id && id != wanted);

  return id == wanted;
}

static MalletteOutcome
click (MalletteStage *stage, int id)
{
  const MalletteSpot *spot = get_spot (stage, id);

  if (!spot->is_button && !is_within_reach (stage, spot))
    g_error ("%s: the pointer cannot reach \"%s\"", stage->game->id, spot->name);
  if (!is_within_tabs (stage, id))
    g_error ("%s: the keyboard cannot reach \"%s\"", stage->game->id, spot->name);

  return mallette_stage_click (stage, id);
}

/* A switch that brings the marks nearer to those of @gesture. */
static int
find_switch (MalletteStage *stage, const MalletteGesture *gesture)
{
  guint64 wrong = (stage->scene.marks & gesture->mask) ^ gesture->marks;

  for (guint i = 0; i < stage->picture->spots->len; i++) {
    const MalletteTarget *target = &g_array_index (stage->picture->spots, MalletteSpot, i).target;
    guint64 value = target->value ? target->value : target->mask;
    guint64 wanted = gesture->marks & target->mask;

    if ((target->mask & wrong) && (wanted ? wanted : stage->scene.marks & target->mask) == value)
      return target->id;
  }

  g_error ("%s: no switch sets the marks %" G_GINT64_MODIFIER "x", stage->game->id, gesture->marks);
}

static void
assert_names (char *words, MalletteStage *stage, int id)
{
  assert_contains (words, get_spot (stage, id)->name);
  g_free (words);
}

/* A hint says every click of its move, and the table's reading says every target. */
static void
check_words (MalletteStage *stage, MalletteMove move)
{
  g_autofree char *table = mallette_stage_describe_table (stage);

  for (guint i = 0; i < stage->picture->spots->len; i++) {
    const MalletteSpot *spot = &g_array_index (stage->picture->spots, MalletteSpot, i);

    assert_contains (table, spot->name);
    if (spot->in_hand)
      g_assert_true (g_str_has_prefix (table, "Your hand: "));
  }

  mallette_stage_show_hint (stage, move);
  g_assert_cmpint (stage->hint.targets[0], !=, 0);
  for (int i = 0; i < MALLETTE_MAX_GESTURE_TARGETS && stage->hint.targets[i]; i++) {
    assert_names (mallette_stage_describe_hint (stage), stage, stage->hint.targets[i]);
    mallette_stage_click (stage, stage->hint.targets[i]);
  }
  mallette_stage_unpick (stage);
}

static void
perform (MalletteStage *stage, MalletteMove move)
{
  MalletteGesture gesture = *mallette_stage_find_gesture (stage, move);
  MalletteOutcome outcome = { 0 };

  for (int tries = 0; (stage->scene.marks & gesture.mask) != gesture.marks; tries++) {
    g_assert_cmpint (tries, <, 64);
    click (stage, find_switch (stage, &gesture));
  }

  for (int i = 0; i < MALLETTE_MAX_GESTURE_TARGETS && gesture.targets[i]; i++) {
    g_assert_null (outcome.gesture);
    outcome = click (stage, gesture.targets[i]);
    if (!outcome.gesture)
      assert_names (mallette_stage_describe_click (stage, gesture.targets[i], 0), stage,
                    gesture.targets[i]);
  }

  g_assert_nonnull (outcome.gesture);
  g_assert_cmpuint (outcome.gesture->moves[0], ==, move);
}

static void
check_targets (MalletteStage *stage)
{
  for (guint i = 0; i < stage->picture->spots->len; i++) {
    const MalletteSpot *spot = &g_array_index (stage->picture->spots, MalletteSpot, i);

    g_assert_cmpint (spot->target.id, >, 0);
    g_assert_cmpstr (spot->name, !=, "");
    if (mallette_stage_find_spot (stage, spot->target.id) != spot)
      g_error ("%s: \"%s\" shares its id with another target", stage->game->id, spot->name);
  }
}

static void
check_sequence (MalletteMatch *match, const MalletteGesture *gesture)
{
  const MalletteRules *rules = mallette_match_get_game (match)->rules;
  MalletteState state;

  memcpy (&state, mallette_match_get_state (match), rules->state_size);
  for (int i = 0; i < gesture->n_moves; i++) {
    char word[MALLETTE_MOVE_TEXT_SIZE];
    MalletteMove move;

    rules->write_move (&state, gesture->moves[i], word);
    g_assert_true (mallette_rules_read_move (rules, &state, word, &move));
    rules->apply (&state, move);
  }
}

static void
check_offers (MalletteStage *stage, MalletteMatch *match, MalletteRandom *random)
{
  const MalletteScene *scene = &stage->scene;
  gboolean thorough = mallette_random_below (random, THOROUGH_ONE_IN) == 0;
  int first;

  staging_offer (stage, match, G_MAXUINT);
  check_targets (stage);

  for (guint i = 0; i < stage->picture->gestures->len; i++) {
    const MalletteGesture *gesture = &g_array_index (stage->picture->gestures, MalletteGesture, i);

    if (gesture->moves[0] != MALLETTE_MOVE_THROW)
      check_sequence (match, gesture);
  }

  for (int i = 0; i < scene->n_moves; i++) {
    char word[MALLETTE_MOVE_TEXT_SIZE];

    scene->rules->write_move (mallette_match_get_state (match), scene->moves[i], word);
    if (!mallette_stage_find_gesture (stage, scene->moves[i]))
      g_error ("%s: %s is not offered after %s", stage->game->id, word,
               mallette_save_to_text (match));
  }

  if (scene->awaits_throw)
    perform (stage, MALLETTE_MOVE_THROW);
  if (scene->n_moves == 0)
    return;

  g_assert_nonnull (stage->picture->prompt);
  first = mallette_random_below (random, scene->n_moves);
  for (int i = 0; i < (thorough ? scene->n_moves : 1); i++) {
    perform (stage, scene->moves[(first + i) % scene->n_moves]);
    mallette_stage_unpick (stage);
  }

  if (thorough)
    check_words (stage, scene->moves[first]);

  /* Stray clicks make a legal move or none. */
  for (int i = 0; i < 3; i++) {
    GArray *spots = stage->picture->spots;
    MalletteOutcome outcome = mallette_stage_click (
      stage,
      g_array_index (spots, MalletteSpot, mallette_random_below (random, spots->len)).target.id);

    if (outcome.gesture)
      check_sequence (match, outcome.gesture);
  }
}

static void
paint (MalletteStage *stage, double progress)
{
  cairo_surface_t *surface = cairo_image_surface_create (CAIRO_FORMAT_ARGB32, 64, 64);
  cairo_t *cr = cairo_create (surface);

  stage->motion = stage->scene.progress = progress;
  mallette_stage_paint (stage, cr);
  g_assert_cmpstr (cairo_status_to_string (cairo_status (cr)), ==,
                   cairo_status_to_string (CAIRO_STATUS_SUCCESS));
  cairo_destroy (cr);
  cairo_surface_destroy (surface);
}

static void
watch_game (const MalletteGame *game, const MalletteSetup *setup, guint seed)
{
  g_autoptr (MalletteMatch) match = mallette_match_new (game, setup, NULL, NULL);
  g_autoptr (MalletteStage) stage = staging_new (match, 0);
  MalletteRandom random = mallette_random_new (seed, 2);
  int viewer = 0;
  guint length;

  while (mallette_match_get_actor (match) != MALLETTE_NOBODY)
    testing_step (match, MALLETTE_LEVEL_RANDOM, &random);
  length = mallette_match_get_length (match);
  mallette_match_seek (match, 0);

  /* Small, to be quick: the canvas and its targets are the same at any scale. */
  mallette_stage_resize (stage, seed % 2 ? 36 : 72, 50);
  check_offers (stage, match, &random);

  for (guint i = 0; i < length; i++) {
    int actor;

    mallette_match_play (match, mallette_match_get_step (match, i).move);
    if (i > WATCHED_STEPS && i + 12 < length && i / 3 % (length / SAMPLES + 1) != 0)
      continue;

    actor = mallette_match_get_actor (match);
    viewer = actor >= 0 ? actor : viewer;
    if (!staging_show (stage, match, viewer, TRUE)) {
      /* People must never be asked to act on a position that they were not shown. */
      g_assert_true (actor == MALLETTE_CHANCE &&
                     mallette_rules_thrower (game->rules, mallette_match_get_state (match)) < 0);
      staging_show (stage, match, viewer, FALSE);
    }

    if (i + 1 == length ||
        mallette_random_below (&random, MIN (length, 2 * WATCHED_STEPS)) < PAINTINGS) {
      paint (stage, mallette_random_unit (&random));
      paint (stage, 1);
    }
    mallette_stage_settle (stage);
    check_offers (stage, match, &random);
  }
}

static void
test_view (const MalletteGame *game)
{
  g_autoptr (GArray) setups = testing_list_setups (game);

  for (guint i = 0; i < CLAMP (setups->len, 2, 12); i++) {
    guint index = i < 11 ? i % setups->len : setups->len - 1;

    watch_game (game, &g_array_index (setups, MalletteSetup, index), i);
  }
}

int
main (int argc, char **argv)
{
  testing_init (&argc, &argv);
  testing_add_for_games ("view", test_view);

  return g_test_run ();
}
