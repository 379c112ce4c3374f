/* People, their seats and their albums, without a window. */

#include "referee/people/mallette-results.h"
#include "shell/mallette-settings.h"
#include "shell/setup/mallette-lineup.h"
#include "testing.h"

#define MEDAL(level) (1u << MALLETTE_LEVEL_##level)

static MallettePeople *people;

static void
forget_all (void)
{
  g_settings_reset (mallette_settings_get (), "lineups");
  g_settings_reset (mallette_settings_get (), "people");
  people = mallette_settings_get_people ();
}

static const MallettePerson *
add_person (const char *name, int age)
{
  MallettePerson draft = mallette_people_draft (people);

  draft.name = (char *) name;

  return mallette_people_put (people, &draft, age);
}

static void
assert_seats (const MalletteLineup *lineup, const char *expected)
{
  g_autoptr (MalletteMatch) match = mallette_lineup_start (lineup);
  const char *names[MALLETTE_MAX_SEATS + 1] = { NULL };
  g_autofree char *joined = NULL;

  mallette_match_get_names (match, names);
  joined = g_strjoinv (" ", (GStrv) names);
  g_assert_cmpstr (joined, ==, expected);
}

static void
assert_next_game_seats (const char *id, const char *expected)
{
  MalletteLineup lineup = mallette_lineup_recall (testing_get_game (id));

  assert_seats (&lineup, expected);
}

static void
test_the_table_stays_from_game_to_game (void)
{
  const MallettePerson *ana, *bo, *cy;
  MalletteLineup lineup;

  forget_all ();
  assert_next_game_seats ("morris", "Player 1 Kamo");

  ana = add_person ("Ana", 0);
  bo = add_person ("Bo", 6);
  cy = add_person ("Cy", 9);
  mallette_people_set_table (people, (const char *[]){ ana->id, bo->id, cy->id, NULL });
  g_assert_cmpint (mallette_people_get_youngest (people), ==, 6);

  /* Cy has no seat at morris, and is still there afterwards. */
  lineup = mallette_lineup_recall (testing_get_game ("morris"));
  assert_seats (&lineup, "Ana Bo");
  mallette_lineup_remember (&lineup);
  assert_next_game_seats ("goose", "Ana Bo Cy");

  /* Children meet the beginner, and somebody alone the adaptive level. */
  mallette_people_set_table (people, (const char *[]){ bo->id, cy->id, NULL });
  assert_next_game_seats ("skat", "Bo Cy Pico");
  mallette_people_set_table (people, (const char *[]){ bo->id, NULL });
  assert_next_game_seats ("morris", "Bo Kamo");
  mallette_people_remove (people, bo->id);
  assert_next_game_seats ("morris", "Ana Kamo");
}

/* Whatever is clicked, every game is left with seats that it allows, each of its own colour and
 * face.
 */
static void
test_any_clicks_leave_a_fit_company (const MalletteGame *game)
{
  MalletteRandom random = mallette_random_new (1, 0);
  const MallettePerson *family[MALLETTE_MAX_SEATS + 1];
  MalletteLineup lineup;
  MalletteCompany *company;

  forget_all ();
  for (guint i = 0; i < G_N_ELEMENTS (family); i++)
    family[i] = add_person ("", 0);
  lineup = mallette_lineup_recall (game);
  company = &lineup.company;

  for (int click = 0; click < 200; click++) {
    const MallettePerson *person = family[mallette_random_below (&random, G_N_ELEMENTS (family))];
    int deed = mallette_random_below (&random, 3);
    guint64 colours = 0, faces = 0;

    if (deed == 0)
      g_assert_cmpint (mallette_company_seat (company, person), >=, 0);
    else if (deed == 1)
      mallette_company_add_character (company);
    else
      mallette_company_dismiss (company, mallette_random_below (&random, company->n_players));
    mallette_company_dress (company, people);

    for (int i = 0; i < company->n_players; i++) {
      colours |= 1u << company->players[i].colour;
      faces |= G_GUINT64_CONSTANT (1) << company->players[i].portrait;
    }
    g_assert_true (deed != 0 || mallette_company_find (company, person) >= 0);
    g_assert_true (mallette_game_allows_seats (game, company->n_players));
    g_assert_cmpint (__builtin_popcountll (colours % (1 << MALLETTE_WHITE)), ==,
                     company->n_players);
    g_assert_cmpint (__builtin_popcountll (faces >> 1), ==, company->n_players);
  }
}

/* The first seat wins, and the game goes through a save. */
static void
add_win (GPtrArray *history,
         const char *id,
         const MallettePerson *winner,
         const MallettePerson *loser,
         MalletteLevel level,
         gboolean assisted)
{
  MalletteLineup lineup = { testing_get_game (id),
                            { .n_seats = 2 },
                            { .counts = 1 << 2, .usual_level = level } };
  g_autoptr (MalletteMatch) match = NULL, loaded = NULL;
  g_autofree char *text = NULL;

  mallette_company_seat (&lineup.company, winner);
  if (loser)
    mallette_company_seat (&lineup.company, loser);
  mallette_company_dress (&lineup.company, people);
  match = mallette_lineup_start (&lineup);
  mallette_match_get_facts (match)->assisted = assisted;
  mallette_match_end (match, MALLETTE_ENDING_RESIGNED, 1);

  text = mallette_save_to_text (match);
  loaded = mallette_save_from_text (testing_get_registry (), text, NULL);
  g_assert_cmpint (mallette_match_get_seat (loaded, 0)->portrait, ==, winner->portrait);
  g_ptr_array_insert (history, 0, mallette_past_game_new (loaded));
}

static MalletteSticker
get_sticker (GPtrArray *history, const MallettePerson *person, const char *id)
{
  g_autoptr (GArray) results = mallette_results_new_for_history (people, history);

  return mallette_results_get_sticker (results, person->id, testing_get_game (id));
}

static void
test_medals_are_for_levels_beaten_unassisted (void)
{
  g_autoptr (GPtrArray) history = g_ptr_array_new_with_free_func (g_object_unref);
  g_autoptr (GArray) results = NULL;
  const MallettePerson *ana;
  MalletteAlbum album;

  forget_all ();
  ana = add_person ("Ana", 0);
  add_win (history, "morris", ana, NULL, MALLETTE_LEVEL_BEGINNER, FALSE);
  add_win (history, "morris", ana, NULL, MALLETTE_LEVEL_STRONG, FALSE);
  add_win (history, "morris", ana, NULL, MALLETTE_LEVEL_EXPERT, TRUE);
  add_win (history, "goose", ana, NULL, MALLETTE_LEVEL_EXPERT, FALSE);
  add_win (history, "chess", add_person ("Bo", 0), ana, MALLETTE_LEVEL_EXPERT, FALSE);

  g_assert_cmpuint (get_sticker (history, ana, "morris").medals, ==,
                    MEDAL (BEGINNER) | MEDAL (STRONG));
  results = mallette_results_new_for_history (people, history);
  album = mallette_results_get_album (results, ana->id);
  g_assert_cmpuint (album.n_tried, ==, 3);
  g_assert_cmpuint (album.n_won, ==, 2);
  g_assert_cmpuint (album.n_medals, ==, 2);
}

static void
test_results_follow_the_person (void)
{
  g_autoptr (GPtrArray) history = g_ptr_array_new_with_free_func (g_object_unref);
  g_autoptr (GArray) rivalries = NULL;
  const MallettePerson *ana, *anna, *bo;
  MallettePerson renamed;

  forget_all ();
  ana = add_person ("Ana", 0);
  anna = add_person ("Anna", 0);
  bo = add_person ("Bo", 0);
  add_win (history, "morris", ana, bo, MALLETTE_LEVEL_CASUAL, FALSE);
  add_win (history, "morris", anna, bo, MALLETTE_LEVEL_CASUAL, FALSE);
  add_win (history, "morris", bo, anna, MALLETTE_LEVEL_CASUAL, FALSE);
  add_win (history, "morris", bo, anna, MALLETTE_LEVEL_CASUAL, TRUE);

  /* A newcomer takes the name that she gives up, and nothing else. */
  renamed = *ana;
  renamed.name = (char *) "Maman";
  mallette_people_put (people, &renamed, 0);
  g_assert_cmpuint (get_sticker (history, add_person ("Ana", 0), "morris").n_played, ==, 0);
  g_assert_cmpuint (get_sticker (history, ana, "morris").n_won, ==, 1);

  mallette_people_merge (people, anna->id, ana->id);
  mallette_people_merge (people, ana->id, anna->id);
  g_assert_cmpuint (get_sticker (history, ana, "morris").n_won, ==, 2);
  rivalries = mallette_list_rivalries (people, history, ana);
  g_assert_cmpuint (rivalries->len, ==, 1);
  g_assert_true (g_array_index (rivalries, MalletteRivalry, 0).rival == bo);
  g_assert_cmpuint (g_array_index (rivalries, MalletteRivalry, 0).n_won, ==, 2);
  g_assert_cmpuint (g_array_index (rivalries, MalletteRivalry, 0).n_lost, ==, 2);

  mallette_people_bring_back (people, anna->id);
  g_assert_cmpuint (get_sticker (history, anna, "morris").n_played, ==, 3);

  /* Without the settings, the saves give everybody back. */
  forget_all ();
  g_array_unref (mallette_results_new_for_history (people, history));
  g_assert_cmpuint (
    get_sticker (history, mallette_people_adopt_name (people, "Bo", 0), "morris").n_played, ==, 4);
}

static void
test_people_are_stored_whole (void)
{
  g_autoptr (MallettePeople) copy = mallette_people_new ();
  g_autoptr (GVariant) stored = NULL, again = NULL;
  const MallettePerson *bo;

  forget_all ();
  bo = add_person (" <b>Bo</b> ", 6);
  mallette_people_merge (people, mallette_people_adopt_name (people, "bo", 0)->id, bo->id);
  mallette_people_remove (people, add_person ("Cy", 0)->id);
  mallette_people_set_table (people, (const char *[]){ bo->id, NULL });

  stored = g_settings_get_value (mallette_settings_get (), "people");
  mallette_people_load (copy, stored);
  again = g_variant_ref_sink (mallette_people_serialize (copy));
  g_assert_cmpvariant (stored, again);
  g_assert_cmpstr (mallette_people_adopt_name (copy, "bo", 0)->name, ==, "<b>Bo</b>");
  g_assert_cmpint (mallette_people_get_youngest (copy), ==, 6);
}

static void
test_nonsense_in_the_settings_is_left_out (void)
{
  g_autoptr (GPtrArray) everybody = NULL;

  forget_all ();
  g_settings_set_value (
    mallette_settings_get (), "people",
    g_variant_new_parsed (
      "([{'id': <'a'>, 'merged-into': <'b'>, 'colour': <'black'>, 'name': <7>},"
      "  {'id': <'b'>, 'merged-into': <'a'>, 'portrait': <'../x'>},"
      "  {'id': <'c'>, 'merged-into': <'z'>, 'born': <int64 -9223372036854775807>},"
      "  {'id': <'c'>}, {'id': <''>}, {}], ['z', 'b', 'a', 'c'])"));
  everybody = mallette_people_list (people);
  g_assert_cmpuint (everybody->len, ==, 2);
  g_assert_cmpint (mallette_people_get_youngest (people), ==, 0);
  assert_next_game_seats ("goose", "Player 1 Player 3");
}

static void
test_ids_differ_whatever_the_seed (void)
{
  g_autoptr (MallettePeople) box = mallette_people_new ();

  for (int number = 1; number <= 2; number++) {
    const MallettePerson *person;

    g_random_set_seed (1);
    person = mallette_people_adopt_name (box, "", number);
    g_assert_true (mallette_people_find (box, person->id) == person);
  }
}

static void
test_children_grow (void)
{
  MallettePerson child;

  forget_all ();
  child = *add_person ("Bo", MALLETTE_OLDEST_CHILD - 1);
  child.born -= 366 * 24 * 3600;
  g_assert_cmpint (mallette_person_get_age (&child), ==, MALLETTE_OLDEST_CHILD);
  child.born -= 366 * 24 * 3600;
  g_assert_cmpint (mallette_person_get_age (&child), ==, 0);
}

int
main (int argc, char **argv)
{
  testing_init (&argc, &argv);
  g_test_add_func ("/people/the-table-stays-from-game-to-game",
                   test_the_table_stays_from_game_to_game);
  g_test_add_func ("/people/medals-are-for-levels-beaten-unassisted",
                   test_medals_are_for_levels_beaten_unassisted);
  g_test_add_func ("/people/results-follow-the-person", test_results_follow_the_person);
  g_test_add_func ("/people/people-are-stored-whole", test_people_are_stored_whole);
  g_test_add_func ("/people/nonsense-in-the-settings-is-left-out",
                   test_nonsense_in_the_settings_is_left_out);
  g_test_add_func ("/people/ids-differ-whatever-the-seed", test_ids_differ_whatever_the_seed);
  g_test_add_func ("/people/children-grow", test_children_grow);
  testing_add_for_games ("any-clicks-leave-a-fit-company", test_any_clicks_leave_a_fit_company);

  return g_test_run ();
}
