/* mallette-gallery: draws games into one picture, with no display, to be looked at. */

#include "core/mallette-language.h"
#include "kit/stage/mallette-preferences.h"
#include "staging.h"
#include "testing.h"

#define GAP 6

static struct
{
  char *show;
  char *options;
  char *moves;
  int n_seats;
  int seed;
  int width;
  int page_width;
  double progress;
  gboolean dark;
} flags = { .seed = 1, .width = 620, .page_width = 1900, .progress = 1 };

static void
add_picture (GPtrArray *pictures, MalletteStage *stage, gboolean tall)
{
  g_ptr_array_add (pictures,
                   mallette_stage_render (stage, tall ? flags.width * 25 / 36 * 3 / 4 : flags.width,
                                          flags.width * 25 / 36));
}

static void
add_example (GPtrArray *pictures, const MalletteGame *game, const MalletteExample *example)
{
  g_autoptr (GError) error = NULL;
  g_autoptr (MalletteStage) stage = mallette_stage_new_for_example (game, example, &error);

  g_assert_no_error (error);
  add_picture (pictures, stage, FALSE);
}

static gboolean
waits_for_first_seat (MalletteMatch *match)
{
  int actor = mallette_match_get_actor (match);

  return actor == 0 || actor == MALLETTE_OPEN ||
         mallette_rules_thrower (mallette_match_get_game (match)->rules,
                                 mallette_match_get_state (match)) == 0;
}

/* The table as the first seat sees it, at its first turn from step @from on. */
static void
add_moment (GPtrArray *pictures, MalletteMatch *match, guint from, gboolean tall)
{
  guint length = mallette_match_get_length (match);
  g_autoptr (MalletteStage) stage = NULL;

  mallette_match_seek (match, from - MIN (from, 40));
  stage = staging_new (match, 0);
  mallette_stage_resize (stage, tall ? 360 : 720, 490);

  for (guint i = mallette_match_get_n_steps (match);
       i < length && (i < from || !waits_for_first_seat (match)); i++) {
    mallette_stage_settle (stage);
    mallette_stage_finish (stage);
    mallette_match_play (match, mallette_match_get_step (match, i).move);
    staging_show (stage, match, 0, TRUE);
  }

  if (flags.progress < 1) {
    stage->motion = stage->scene.progress = flags.progress;
  } else {
    stage->scene.settled = mallette_match_get_n_steps (match) < length;
    staging_offer (stage, match, stage->scene.settled);
    mallette_stage_finish (stage);
  }
  add_picture (pictures, stage, tall);
}

static MalletteMatch *
play_game (const MalletteGame *game)
{
  static const char *const names[MALLETTE_MAX_SEATS] = { "Ana",       "Bo",   "Camille",
                                                         "Dominique", "Eli",  "Fanny",
                                                         "Gus",       "Hugo", "Iris" };
  int n_seats = mallette_game_allows_seats (game, flags.n_seats) ? flags.n_seats : 0;
  MalletteMatch *match = testing_match (game->id, n_seats, flags.options, .moves = flags.moves);
  MalletteRandom random = mallette_random_new (flags.seed, 0);

  for (int seat = 0; seat < mallette_match_get_setup (match)->n_seats; seat++)
    mallette_match_set_seat (match, seat, names[seat],
                             seat ? MALLETTE_LEVEL_CASUAL : MALLETTE_LEVEL_HUMAN);
  while (!flags.moves && mallette_match_get_actor (match) != MALLETTE_NOBODY)
    testing_step (match, MALLETTE_LEVEL_CASUAL, &random);

  return match;
}

static void
add_game (GPtrArray *pictures, const MalletteGame *game)
{
  g_auto (GStrv) wishes = g_strsplit (flags.show ? flags.show : "0,50,100,0t,50t,100t", ",", -1);
  g_autoptr (MalletteMatch) match = NULL;

  for (int i = 0; wishes[i]; i++) {
    if (g_str_equal (wishes[i], "thumbnail")) {
      add_example (pictures, game, &game->thumbnail);
    } else if (g_str_equal (wishes[i], "diagrams")) {
      for (const MalletteHelpBlock *block = game->help; block->kind != MALLETTE_HELP_END; block++) {
        if (block->kind == MALLETTE_HELP_DIAGRAM)
          add_example (pictures, game, &block->example);
      }
    } else {
      guint64 share = g_ascii_strtoull (wishes[i], NULL, 10);

      match = match ? match : play_game (game);
      add_moment (pictures, match, mallette_match_get_length (match) * MIN (share, 100) / 100,
                  g_str_has_suffix (wishes[i], "t"));
    }
  }
}

/* Lays the pictures out in rows, paints them if @cr is given, and returns the room that they take.
 */
static MallettePoint
arrange (GPtrArray *pictures, cairo_t *cr)
{
  MallettePoint at = { 0, 0 }, extent = { 0, 0 };

  for (guint i = 0; i < pictures->len; i++) {
    int width = cairo_image_surface_get_width (pictures->pdata[i]);

    if (at.x > 0 && at.x + width > flags.page_width)
      at = MALLETTE_POINT (0, extent.y + GAP);
    if (cr) {
      cairo_set_source_surface (cr, pictures->pdata[i], at.x, at.y);
      cairo_paint (cr);
    }
    extent = MALLETTE_POINT (MAX (extent.x, at.x + width),
                             at.y + cairo_image_surface_get_height (pictures->pdata[i]));
    at.x += width + GAP;
  }

  return extent;
}

static gboolean
write_page (GPtrArray *pictures, const char *path)
{
  MallettePoint extent = arrange (pictures, NULL);
  cairo_surface_t *page = cairo_image_surface_create (CAIRO_FORMAT_RGB24, extent.x, extent.y);
  cairo_t *cr = cairo_create (page);
  cairo_status_t status;

  arrange (pictures, cr);
  status = cairo_surface_write_to_png (page, path);
  if (status != CAIRO_STATUS_SUCCESS)
    g_printerr ("%s: %s\n", path, cairo_status_to_string (status));
  cairo_destroy (cr);
  cairo_surface_destroy (page);

  return status == CAIRO_STATUS_SUCCESS;
}

int
main (int argc, char **argv)
{
  const GOptionEntry entries[] = {
    { "show", 0, 0, G_OPTION_ARG_STRING, &flags.show,
      "Percentages of a game (with t for the tall canvas), thumbnail, diagrams", "0,50t" },
    { "seats", 0, 0, G_OPTION_ARG_INT, &flags.n_seats, "The number of seats, where it is allowed",
      "N" },
    { "options", 0, 0, G_OPTION_ARG_STRING, &flags.options, "The game's options", "NAME=VALUE..." },
    { "moves", 0, 0, G_OPTION_ARG_STRING, &flags.moves, "These steps in place of a whole game",
      "WORDS" },
    { "seed", 0, 0, G_OPTION_ARG_INT, &flags.seed, "The seed of the game", "N" },
    { "progress", 0, 0, G_OPTION_ARG_DOUBLE, &flags.progress, "Stop the last animation there",
      "0.5" },
    { "width", 0, 0, G_OPTION_ARG_INT, &flags.width, "The width of a wide picture", "PIXELS" },
    { "page-width", 0, 0, G_OPTION_ARG_INT, &flags.page_width, "The width of the page", "PIXELS" },
    { "dark", 0, 0, G_OPTION_ARG_NONE, &flags.dark, "The dark style" },
    { NULL },
  };
  g_autoptr (GOptionContext) context = g_option_context_new ("PICTURE.png [GAME...]");
  g_autoptr (GPtrArray)
    pictures = g_ptr_array_new_with_free_func ((GDestroyNotify) cairo_surface_destroy);
  GPtrArray *games;

  mallette_language_init ();
  g_option_context_add_main_entries (context, entries, NULL);
  if (!g_option_context_parse (context, &argc, &argv, NULL) || argc < 2) {
    g_autofree char *help = g_option_context_get_help (context, TRUE, NULL);

    g_printerr ("%s", help);
    return 2;
  }

  mallette_preferences_set (&(MallettePreferences){ .dark = flags.dark });
  games = mallette_registry_get_games (testing_get_registry ());
  for (guint i = 0; i < games->len; i++) {
    const MalletteGame *game = games->pdata[i];
    const char *const *wanted = (const char *const *) argv + 2;

    if (argc == 2 || g_strv_contains (wanted, game->id))
      add_game (pictures, game);
  }

  return write_page (pictures, argv[1]) ? 0 : 1;
}
