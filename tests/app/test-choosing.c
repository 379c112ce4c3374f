/* The library's search in each language, and its suggestions. */

#include "core/mallette-language.h"
#include "referee/people/mallette-evening.h"
#include "shell/library/mallette-finder.h"
#include "shell/library/mallette-wishes.h"
#include "testing.h"

static GPtrArray *
get_games (void)
{
  return mallette_registry_get_games (testing_get_registry ());
}

static MalletteFinder *
look_for (const char *language, const char *text)
{
  MalletteFinder *finder = mallette_finder_new ();

  mallette_language_set (language);
  mallette_finder_set_text (finder, text);
  g_test_message ("%s: %s", language, text);

  return finder;
}

static void
test_other_names (void)
{
  static const char *const cases[][3] = {
    { "fr", "skat", "skat" },           { "fr", "uno", "mau-mau" },
    { "en", "uno", "mau-mau" },         { "de", "Uno", "mau-mau" },
    { "es", "uno", "mau-mau" },         { "it", "uno", "mau-mau" },
    { "fr", "8 américain", "mau-mau" }, { "en", "crazy 8", "mau-mau" },
    { "es", "8 loco", "mau-mau" },      { "it", "8 americano", "mau-mau" },
    { "fr", "petit cheval", "ludo" },   { "de", "petit cheval", "ludo" },
    { "de", "mensch ärgere", "ludo" },  { "fr", "21", "twenty-one" },
    { "de", "17 und 4", "twenty-one" }, { "fr", "jeu de l'oie", "goose" },
  };

  for (guint i = 0; i < G_N_ELEMENTS (cases); i++) {
    g_autoptr (MalletteFinder) finder = look_for (cases[i][0], cases[i][1]);
    const MalletteGame *best = get_games ()->pdata[0];

    for (guint j = 0; j < get_games ()->len; j++) {
      if (mallette_finder_rank (finder, get_games ()->pdata[j]) <
          mallette_finder_rank (finder, best))
        best = get_games ()->pdata[j];
    }
    g_assert_cmpstr (best->id, ==, cases[i][2]);
  }
}

static void
test_wishes (void)
{
  static const struct
  {
    const char *language, *text;
    int age, difficulty, seats;
  } cases[] = {
    { "fr", "facile", 99, 1 },  { "en", "easy", 99, 1 },
    { "de", "leicht", 99, 1 },  { "es", "facil", 99, 1 },
    { "it", "facile", 99, 1 },  { "de", "schwer", 99, 3 },
    { "fr", "6 ans", 6 },       { "fr", "dès 6ans", 6 },
    { "fr", "6+", 6 },          { "en", "6 years", 6 },
    { "en", "age 6", 6 },       { "en", "for a 6-year-old", 6 },
    { "de", "ab 6 Jahren", 6 }, { "de", "6 Jahre", 6 },
    { "es", "6 años", 6 },      { "it", "dai 6 anni", 6 },
    { "en", "kids", 6 },        { "fr", "jeu facile pour 5 joueurs, 7 ans", 7, 1, 5 },
  };

  for (guint i = 0; i < G_N_ELEMENTS (cases); i++) {
    g_autoptr (MalletteFinder) finder = look_for (cases[i].language, cases[i].text);

    for (guint j = 0; j < get_games ()->len; j++) {
      const MalletteGame *game = get_games ()->pdata[j];

      g_assert_cmpint (mallette_finder_rank (finder, game) != MALLETTE_NOT_FOUND, ==,
                       game->age <= cases[i].age &&
                         (!cases[i].difficulty || game->difficulty == cases[i].difficulty) &&
                         (!cases[i].seats || game->seats >> cases[i].seats & 1));
    }
  }
}

static void
test_suggestions_suit_the_table (void)
{
  for (int n_people = 0; n_people <= 6; n_people++) {
    for (int age = 0; age <= 12; age += 3) {
      g_autoptr (GPtrArray) games = mallette_suggest_games (get_games (), n_people, age, age);

      g_assert_cmpuint (games->len, >=, 2);
      for (guint i = 0; i < games->len; i++) {
        const MalletteGame *game = games->pdata[i];

        g_assert_cmpuint (game->seats >> n_people, !=, 0);
        g_assert_true (age == 0 || game->age <= MAX (age, 4));
      }
    }
  }
}

static void
test_no_child_is_taken_to_the_bar (void)
{
  const MalletteGame *tower = testing_get_game ("tower");
  int n_for_adults = 0;

  for (int seed = 0; seed < 100; seed++) {
    MalletteRandom random = mallette_random_new (seed, 0);
    g_autoptr (GPtrArray) for_child = mallette_evening_propose (
      testing_get_registry (), &(MalletteWish){ 3, 20, MALLETTE_OLDEST_CHILD }, &random);
    g_autoptr (GPtrArray) for_adults = mallette_evening_propose (testing_get_registry (),
                                                                 &(MalletteWish){ 3, 20 }, &random);

    g_assert_false (g_ptr_array_find (for_child, tower, NULL));
    n_for_adults += g_ptr_array_find (for_adults, tower, NULL);
  }
  g_assert_cmpint (n_for_adults, >, 0);
}

static void
test_adults_are_offered_choices_from_several_shelves (void)
{
  for (guint day = 1; day <= 30; day++) {
    g_autoptr (GPtrArray) games = mallette_suggest_games (get_games (), 2, 0, day);
    g_autoptr (GHashTable) shelves = g_hash_table_new (g_str_hash, g_str_equal);

    for (guint i = 0; i < 5; i++) {
      const MalletteGame *game = games->pdata[i];

      g_assert_cmpint (game->kind, !=, MALLETTE_KIND_LUCK);
      g_assert_true (g_hash_table_add (shelves, (gpointer) game->family->title));
    }
  }
}

int
main (int argc, char **argv)
{
  testing_init (&argc, &argv);

  g_test_add_func ("/choosing/other-names", test_other_names);
  g_test_add_func ("/choosing/wishes", test_wishes);
  g_test_add_func ("/choosing/suggestions-suit-the-table", test_suggestions_suit_the_table);
  g_test_add_func ("/choosing/no-child-is-taken-to-the-bar", test_no_child_is_taken_to_the_bar);
  g_test_add_func ("/choosing/adults-are-offered-choices-from-several-shelves",
                   test_adults_are_offered_choices_from_several_shelves);

  return g_test_run ();
}
