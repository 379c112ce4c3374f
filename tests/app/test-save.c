#include "core/files/mallette-frozen.h"
#include "core/mallette-language.h"
#include "testing.h"

#define AWKWARD_NAME "<b>&\"%s\\ '/#\n\x1f"
#define SEATS "`seats`: [{`name`: `Ana`, `player`: `human`}, {`name`: `Bo`, `player`: `expert`}]"
#define MORRIS "`format`: 1, `game`: `morris`, " SEATS

/* Backquotes stand for quotes. */
static MalletteMatch *
load (const char *text, GError **error)
{
  g_autofree char *json = g_strdelimit (g_strdup (text), "`", '"');

  return mallette_save_from_text (testing_get_registry (), json, error);
}

static void
test_members_in_any_order_and_unknown_ones (void)
{
  g_autoptr (GError) error = NULL;
  g_autoptr (MalletteMatch) match = load (
    "{`moves`: [`place:a1`], `later`: {`x`: [1.5]}, `position`: null, " MORRIS "}", &error);

  g_assert_no_error (error);
  g_assert_cmpuint (mallette_match_get_n_steps (match), ==, 1);
  g_assert_cmpint (mallette_match_get_seat (match, 1)->level, ==, MALLETTE_LEVEL_EXPERT);
}

static void
test_damage_is_named (void)
{
  static const char *const cases[][2] = {
    { "", "empty" },
    { "[]", "JSON object" },
    { "31{" MORRIS ", `moves`: []}", "JSON object" },
    { "{" MORRIS ", `moves`: []} {}", "text follows" },
    { "{" MORRIS ", `moves`: [`place:a1`", "truncated" },
    { "{" MORRIS " `moves`: []}", "not valid JSON" },
    { "{" MORRIS "}", "“moves” is missing" },
    { "{" MORRIS ", `moves`: `a1`}", "“moves” must be a list" },
    { "{" MORRIS ", `moves`: [4]}", "“moves[0]” must be a string" },
    { "{" MORRIS ", `moves`: [null]}", "“moves[0]” must be a string" },
    { "{" MORRIS ", `moves`: [`place:a1`, `place:a1`]}", "Move 2, “place:a1”, is illegal" },
    { "{" MORRIS ", `moves`: [], `options`: {`speed`: `1`}}", "no option “speed”" },
    { "{" MORRIS ", `moves`: [], `options`: {`rules`: `mine`}}", "booklet, standard" },
    { "{" MORRIS ", `moves`: [], `options`: {`rules`: 1}}", "“rules” must be a string" },
    { "{" MORRIS ", `moves`: [], `rules_version`: 2}", "newer version" },
    { "{`format`: 1, `game`: `goose`, `moves`: [], `position`: `x`, " SEATS "}", "given position" },
    { "{" MORRIS ", `moves`: [], `ending`: `resigned`, `ending_seat`: 3}", "ending_seat" },
    { "{" MORRIS ", `moves`: [], `lines`: [{`after`: 1, `moves`: [`place:a1`]}]}", "“after”" },
    { "{" MORRIS ", `moves`: [`place:a1`], `lines`: [{`after`: 0, `moves`: [`x`]}]}", "illegal" },
    { "{" MORRIS ", `moves`: [], `notes`: [{`step`: 0, `glyphs`: [256]}]}", "“glyphs”" },
    { "{`format`: 2, `game`: 7}", "newer version of Mallette (format 2)" },
    { "{`format`: 1, `game`: `go`, `moves`: [], " SEATS "}", "Unknown game: “go”" },
    { "{`format`: 1, `game`: `morris`, `moves`: [], `seats`: [{}]}", "2 players, not 1" },
    { "{`format`: 1, `game`: `morris`, `moves`: [], `seats`: [{}, 2]}", "must be an object" },
    { "{`format`: 1, `game`: `morris`, `moves`: [], `seats`: [{}, {`player`: `oracle`}]}",
      "“oracle”" },
    { "{`a`: [[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]}", "nesting" },
  };

  for (guint i = 0; i < G_N_ELEMENTS (cases); i++) {
    g_autoptr (GError) error = NULL;

    g_assert_null (load (cases[i][0], &error));
    assert_contains (error->message, cases[i][1]);
  }
}

static void
test_everything_survives (void)
{
  g_autoptr (MalletteMatch) match = testing_match ("morris", .options = "rules=standard",
                                                   .moves = "place:a1 place:d2 place:g7");
  g_autoptr (MalletteMatch) loaded = NULL;
  g_autofree char *text = NULL, *again = NULL;

  mallette_match_set_seat (match, 0, AWKWARD_NAME, MALLETTE_LEVEL_HUMAN);
  mallette_match_set_tag (match, "Event", AWKWARD_NAME);
  *mallette_match_get_facts (match) = (MalletteMatchFacts){ G_MAXUINT64 - 5, TRUE,   TRUE,
                                                            1700000000,      180000, 2000 };
  mallette_match_get_seat (match, 1)->clock_ms = 1234;
  mallette_match_end (match, MALLETTE_ENDING_TIME, 1);
  mallette_match_seek (match, 1);

  text = mallette_save_to_text (match);
  loaded = mallette_save_from_text (testing_get_registry (), text, NULL);
  again = mallette_save_to_text (loaded);

  g_assert_cmpstr (again, ==, text);
  g_assert_cmpstr (mallette_match_get_seat (loaded, 0)->name, ==, AWKWARD_NAME);
  g_assert_cmpuint (mallette_match_get_facts (loaded)->seed, ==, G_MAXUINT64 - 5);
  g_assert_cmpint (mallette_match_get_seat (loaded, 1)->clock_ms, ==, 1234);
  g_assert_cmpint (mallette_match_get_actor (loaded), ==, MALLETTE_NOBODY);
  mallette_match_go_to_bookmark (loaded);
  g_assert_cmpuint (mallette_match_get_n_steps (loaded), ==, 1);
}

static void
test_tree_survives (void)
{
  static const char tree[] =
    "`moves`:[`place:a1`,`place:d2`,`place:g7`],"
    "`notes`:[{`step`:0,`comment`:`<b>é`},{`step`:2,`glyphs`:[2,140]}],"
    "`ending`:`resigned`,`ending_seat`:2,`lines`:["
    "{`after`:3,`moves`:[`place:g1`]},"
    "{`after`:1,`moves`:[`place:d6`,`place:b2`],`notes`:[{`step`:2,`introduction`:`Or`}]},"
    "{`after`:2,`moves`:[`place:f2`,`place:f4`],`current`:3,`ending`:`claimed`},"
    "{`after`:0,`moves`:[`place:a1`]}]";
  g_autofree char *json = g_strdup_printf ("{" MORRIS ", %s}", tree);
  g_autofree char *expected = g_strdelimit (g_strdup (tree), "`", '"');
  g_autoptr (MalletteMatch) match = load (json, NULL);
  g_autoptr (MalletteMatch) copy = NULL, thawed = NULL;
  g_autofree char *text = mallette_save_to_text (match), *copied = NULL, *at_end = NULL,
                  *thawed_text = NULL;
  g_autoptr (GString) frozen = g_string_new (NULL);

  assert_contains (text, expected);
  g_assert_true (mallette_match_is_on_main_line (match));
  g_assert_cmpint (mallette_match_get_actor (match), ==, MALLETTE_NOBODY);

  mallette_match_go_to_bookmark (match);
  g_assert_false (mallette_match_is_on_main_line (match));
  g_assert_true (mallette_match_is_finished (match));
  g_assert_true (testing_is_legal (match, "place:d2"));
  g_assert_false (testing_is_legal (match, "place:f2"));

  copy = mallette_match_copy (match);
  copied = mallette_save_to_text (copy);
  g_assert_cmpstr (copied, ==, text);

  mallette_match_freeze (match, frozen);
  thawed = mallette_match_thaw (frozen->str);
  thawed_text = mallette_save_to_text (thawed);
  mallette_match_go_to_end (match);
  at_end = mallette_save_to_text (match);
  g_assert_cmpstr (thawed_text, ==, at_end);
}

static void
test_long_name_is_cut_short (void)
{
  g_autofree char *name = g_strnfill (10000, 'W');
  g_autofree char *json = g_strdup_printf (
    "{`format`: 1, `game`: `morris`, `moves`: [], `seats`: [{`name`: `%s`}, {}]}", name);
  g_autoptr (MalletteMatch) match = load (json, NULL);

  g_assert_cmpint (g_utf8_strlen (mallette_match_get_seat (match, 0)->name, -1), ==,
                   MALLETTE_MAX_NAME_LENGTH);
}

static void
test_what_cannot_be_read_is_not_written (void)
{
  g_autoptr (MalletteMatch) match = testing_match ("morris", 2);
  g_autoptr (GError) error = NULL;

  mallette_node_edit_notes (mallette_match_get_root (match))->comment = g_strnfill (
    MALLETTE_MAX_SAVE_SIZE, 'a');
  g_assert_null (mallette_save_to_checked_text (match, &error));
  g_assert_error (error, MALLETTE_ERROR, MALLETTE_ERROR_TOO_LARGE);
}

static void
test_stand_in_names_follow_the_language (void)
{
  g_autoptr (MalletteMatch) match = testing_match ("morris", 2);
  g_autoptr (MalletteMatch) loaded = NULL;
  g_autofree char *text = NULL;

  mallette_match_set_seat (match, 1, NULL, MALLETTE_LEVEL_CASUAL);
  text = mallette_save_to_text (match);
  mallette_language_set ("fr");
  loaded = mallette_save_from_text (testing_get_registry (), text, NULL);
  mallette_language_set ("en");

  g_assert_cmpstr (mallette_match_get_seat (match, 1)->name, ==, "Computer");
  g_assert_cmpstr (mallette_match_get_seat (loaded, 1)->name, ==, "Ordinateur");
}

int
main (int argc, char **argv)
{
  testing_init (&argc, &argv);
  g_test_add_func ("/save/members-in-any-order-and-unknown-ones",
                   test_members_in_any_order_and_unknown_ones);
  g_test_add_func ("/save/damage-is-named", test_damage_is_named);
  g_test_add_func ("/save/everything-survives", test_everything_survives);
  g_test_add_func ("/save/tree-survives", test_tree_survives);
  g_test_add_func ("/save/long-name-is-cut-short", test_long_name_is_cut_short);
  g_test_add_func ("/save/what-cannot-be-read-is-not-written",
                   test_what_cannot_be_read_is_not_written);
  g_test_add_func ("/save/stand-in-names-follow-the-language",
                   test_stand_in_names_follow_the_language);

  return g_test_run ();
}
