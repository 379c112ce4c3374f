/* For every game: a phone is shown what the window would show, and nothing of another's cards. */

#include "guests/mallette-film.h"
#include "handset.h"
#include "kit/stage/mallette-preferences.h"

#define WIDTH 360
#define HEIGHT 480
#define N_FILMS 3
/* Pieces are turned and scaled by the page, so pictures are compared in squares of this side. */
#define SQUARE 8
#define MOST_DIFFERENCE 40
#define N_TWIN_DECISIONS 8

typedef struct
{
  const guint8 *data;
} Reader;

static cairo_status_t
read_cb (gpointer data, unsigned char *buffer, unsigned int size)
{
  memcpy (buffer, ((Reader *) data)->data, size);
  ((Reader *) data)->data += size;

  return CAIRO_STATUS_SUCCESS;
}

static double
get_number (JsonArray *array, guint index)
{
  return index < json_array_get_length (array) ? json_array_get_int_element (array, index) : 0;
}

/* Adds the film's images to @images, as surfaces whose origin is their centre. The board is left
 * out. */
static void
read_images (JsonObject *film, GByteArray *bytes, GPtrArray *images)
{
  JsonArray *news = json_object_get_array_member (film, "images");
  Reader reader = { bytes->data };
  cairo_surface_t *sheet;

  if (json_array_get_length (news) == 0)
    return;
  if (images->len == 0)
    reader.data += (gsize) get_number (json_object_get_array_member (film, "files"), 0);

  sheet = cairo_image_surface_create_from_png_stream (read_cb, &reader);
  for (guint i = 0; i < json_array_get_length (news); i++) {
    JsonArray *box = json_array_get_array_element (news, i);
    cairo_surface_t *image = cairo_image_surface_create (CAIRO_FORMAT_ARGB32, get_number (box, 3),
                                                         get_number (box, 4));
    cairo_t *cr = cairo_create (image);

    cairo_set_source_surface (cr, sheet, -get_number (box, 1), -get_number (box, 2));
    if (images->len > 0)
      cairo_paint (cr);
    cairo_destroy (cr);
    cairo_surface_set_device_offset (image, -get_number (box, 5), -get_number (box, 6));
    g_ptr_array_add (images, image);
  }
  cairo_surface_destroy (sheet);
}

static void
paint_pose (cairo_t *cr, JsonArray *pose, GPtrArray *images)
{
  cairo_surface_t *image = images->pdata[(guint) get_number (pose, 0)];
  double zoom = get_number (pose, 4) / 1000, opacity = 1;

  cairo_save (cr);
  cairo_translate (cr, get_number (pose, 1) / 10, get_number (pose, 2) / 10);
  if (zoom > 0) {
    cairo_rotate (cr, get_number (pose, 5) / 1000);
    cairo_scale (cr, zoom * get_number (pose, 6) / 1000, zoom);
    opacity = get_number (pose, 7) / 1000;
  }
  cairo_set_source_surface (cr, image, 0, 0);
  cairo_paint_with_alpha (cr, opacity);
  mallette_set_colour (cr, 0x10140f, opacity * get_number (pose, 8) / 1000);
  cairo_mask_surface (cr, image, 0, 0);
  cairo_restore (cr);
}

static int
sum_square (cairo_surface_t *surface, int left, int top, int channel)
{
  int sum = 0;

  for (int i = 0; i < SQUARE * SQUARE; i++)
    sum += cairo_image_surface_get_data (
      surface)[4 * ((top + i / SQUARE) * WIDTH + left + i % SQUARE) + channel];

  return sum / (SQUARE * SQUARE);
}

static void
compare_frame (JsonObject *film, GPtrArray *images, MalletteStage *stage, gboolean last)
{
  JsonArray *frames = json_object_get_array_member (film, "frames");
  JsonArray *runs = json_array_get_array_element (frames,
                                                  last ? json_array_get_length (frames) - 1 : 0);
  cairo_surface_t *page = cairo_image_surface_create (CAIRO_FORMAT_ARGB32, WIDTH, HEIGHT);
  cairo_surface_t *window = cairo_image_surface_create (CAIRO_FORMAT_ARGB32, WIDTH, HEIGHT);
  cairo_t *cr = cairo_create (page);

  for (guint i = 0; i < json_array_get_length (runs); i += 2) {
    for (int pose = get_number (runs, i); pose < get_number (runs, i) + get_number (runs, i + 1);
         pose++)
      paint_pose (cr,
                  json_array_get_array_element (json_object_get_array_member (film, "poses"), pose),
                  images);
  }
  cairo_destroy (cr);

  cr = cairo_create (window);
  stage->motion = stage->scene.progress = last;
  mallette_stage_paint (stage, cr);
  cairo_destroy (cr);

  for (int y = 0; y < HEIGHT; y += SQUARE) {
    for (int i = 0; i < 4 * WIDTH / SQUARE; i++)
      g_assert_cmpint (ABS (sum_square (page, i / 4 * SQUARE, y, i % 4) -
                            sum_square (window, i / 4 * SQUARE, y, i % 4)),
                       <=, MOST_DIFFERENCE);
  }
  cairo_surface_destroy (page);
  cairo_surface_destroy (window);
}

static void
test_same_picture (const MalletteGame *game)
{
  g_autoptr (MalletteMatch) match = mallette_match_new_for_example (game, &game->thumbnail, NULL);
  g_autoptr (GPtrArray)
    images = g_ptr_array_new_with_free_func ((GDestroyNotify) cairo_surface_destroy);
  MalletteRandom random = mallette_random_new (1, 0);
  MalletteAtlas *atlas = mallette_atlas_new ();
  g_autoptr (MalletteStage) stage = NULL;
  MalletteSight sight;

  mallette_match_seek (match, MAX (mallette_match_get_n_steps (match), 1) - 1);
  mallette_sight_init (&sight, match, 0, FALSE);
  stage = mallette_stage_new (&sight);
  mallette_stage_resize (stage, WIDTH, HEIGHT);

  for (int n_films = 0; n_films < N_FILMS && !sight.over;) {
    g_autoptr (GByteArray) bytes = g_byte_array_new ();
    g_autoptr (MalletteStage) copy = NULL;
    g_autoptr (JsonObject) film = NULL;
    g_autofree char *text = NULL;

    testing_step (match, MALLETTE_LEVEL_RANDOM, &random);
    mallette_sight_init (&sight, match, 0, TRUE);
    if (!mallette_stage_show (stage, &sight))
      continue;

    copy = mallette_stage_copy (stage);
    text = mallette_film_shoot (copy, atlas, WIDTH, HEIGHT, 120, bytes);
    film = mallette_json_parse (text, NULL);
    read_images (film, bytes, images);
    compare_frame (film, images, stage, FALSE);
    compare_frame (film, images, stage, TRUE);
    n_films++;
  }

  g_assert_cmpuint (images->len, >, 1);
  mallette_atlas_unref (atlas);
}

/* Plays in each twin a step after which the first seat sees the same: different ones if it can. */
static gboolean
step_twins (const MalletteRules *rules,
            MalletteState *twins,
            GString **scripts,
            MalletteRandom *random)
{
  MalletteMove moves[2][MALLETTE_MAX_MOVES];
  int counts[] = { rules->list_moves (&twins[0], moves[0]),
                   rules->list_moves (&twins[1], moves[1]) };
  guint first = mallette_random_below (random, 1000), second = mallette_random_below (random, 1000);

  for (int i = 0; i < counts[0] * counts[1]; i++) {
    MalletteMove pair[] = { moves[0][(first + i / counts[1]) % counts[0]],
                            moves[1][(second + i) % counts[1]] };
    MalletteState after[2], seen[2];

    if (rules->observe_move (&twins[0], pair[0], 0) != rules->observe_move (&twins[1], pair[1], 0))
      continue;

    for (int twin = 0; twin < 2; twin++) {
      after[twin] = twins[twin];
      rules->apply (&after[twin], pair[twin]);
      mallette_rules_observe (rules, &after[twin], 0, &seen[twin]);
    }
    if (memcmp (&seen[0], &seen[1], rules->state_size) != 0 ||
        rules->actor (&after[0]) == MALLETTE_NOBODY)
      continue;

    for (int twin = 0; twin < 2; twin++) {
      char word[MALLETTE_MOVE_TEXT_SIZE];

      rules->write_move (&twins[twin], pair[twin], word);
      g_string_append_printf (scripts[twin], "%s%s", scripts[twin]->len ? " " : "", word);
      twins[twin] = after[twin];
    }
    return TRUE;
  }

  return FALSE;
}

/* The sum of what the guest at @seat is sent, while @script is played through. */
static char *
watch (const MalletteGame *game, const char *script, int seat, guint64 seed)
{
  g_autoptr (Room) room = room_new (testing_match (game->id), 0, MALLETTE_PARTY_INSTANT);
  g_autoptr (Handset) handset = NULL;

  mallette_match_get_facts (room->match)->seed = seed;
  for (int other = 0; other < mallette_match_get_setup (room->match)->n_seats; other++)
    mallette_match_set_seat (room->match, other, other == seat ? "Ana" : NULL,
                             other == seat ? MALLETTE_LEVEL_HUMAN : MALLETTE_LEVEL_CASUAL);
  handset = handset_join (room->party, "Ana");
  mallette_referee_follow (room->referee, script, 0);
  room_start (room);

  for (room_settle (room, handset, NULL); handset_is_asked (handset);
       room_settle (room, handset, NULL))
    handset_tap (handset, handset_find (handset, "advised") ?: MALLETTE_TARGET_THROW, 0);
  g_assert_cmpint (mallette_referee_get_phase (room->referee), ==, MALLETTE_PHASE_SCRIPT_DONE);

  return g_strdup (g_checksum_get_string (handset->sum));
}

static gboolean
are_sent_alike (const MalletteGame *game, GString **scripts, int seat)
{
  g_autofree char *one = watch (game, scripts[0]->str, seat, 1),
                  *other = watch (game, scripts[1]->str, seat, 2);

  return g_str_equal (one, other);
}

static void
test_twins (const MalletteGame *game)
{
  g_autoptr (MalletteMatch) match = testing_match (game->id);
  g_autoptr (GString) one = g_string_new (NULL), other = g_string_new (NULL);
  GString *scripts[] = { one, other };
  MalletteRandom random = mallette_random_new (1, 0);
  MalletteState twins[2];

  if (!game->rules->observe_move) {
    g_test_skip ("It has no secrets");
    return;
  }

  mallette_match_copy_state_at (match, 0, &twins[0]);
  twins[1] = twins[0];
  for (int n_steps = 0, n_decisions = 0; n_steps < 120 && n_decisions < N_TWIN_DECISIONS &&
                                         step_twins (game->rules, twins, scripts, &random);
       n_steps++)
    n_decisions += game->rules->actor (&twins[0]) != MALLETTE_CHANCE;

  g_assert_true (are_sent_alike (game, scripts, 0));

  /* The comparison can fail: the seat whose cards differ is sent other bytes. */
  if (g_str_equal (game->id, "skat"))
    g_assert_false (are_sent_alike (game, scripts, 1));
}

int
main (int argc, char **argv)
{
  testing_init (&argc, &argv);
  /* Enough for a film to have a first frame and a last. */
  mallette_preferences_set (&(MallettePreferences){ .tempo = 0.01 });

  testing_add_for_games ("same-picture", test_same_picture);
  testing_add_for_games ("twins", test_twins);

  return g_test_run ();
}
