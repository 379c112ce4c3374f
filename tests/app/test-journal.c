/* What people have made of the challenges, without a window. */

#include <glib/gstdio.h>

#include "referee/people/mallette-progress.h"
#include "testing.h"

#define ANA "00000000000000a1"
#define BO "00000000000000b2"
#define KEY(person, game, id) ((MalletteProgressKey){ (person), (game), (id) })

#define assert_merit(person, id, merit)                                                            \
  g_assert_cmpint (mallette_progress_get_merit (self->progress, KEY (person, "chess", id)), ==,    \
                   MALLETTE_MERIT_##merit)

typedef struct
{
  char *dir, *path;
  MallettePeople *people;
  MalletteProgress *progress;
} Fixture;

static guint32
january (int day)
{
  g_autoptr (GDateTime) time = g_date_time_new_local (2027, 1, day, 23, 59, 0);

  return mallette_day_of (time);
}

static void
put_person (Fixture *self, const char *id, const char *name)
{
  MallettePerson draft = mallette_people_draft (self->people);

  g_strlcpy (draft.id, id, sizeof draft.id);
  draft.name = (char *) name;
  mallette_people_put (self->people, &draft, 0);
}

static void
reopen (Fixture *self)
{
  g_clear_pointer (&self->progress, mallette_progress_free);
  self->progress = mallette_progress_new (self->path, self->people);
}

static void
set_up (Fixture *self, gconstpointer data)
{
  g_autofree char *text = NULL;

  self->dir = g_dir_make_tmp ("mallette-XXXXXX", NULL);
  self->path = g_build_filename (self->dir, "challenges.log", NULL);
  g_assert_true (g_file_get_contents (
    g_test_get_filename (G_TEST_DIST, "fixtures/challenges-1/challenges.log", NULL), &text, NULL,
    NULL));
  g_assert_true (g_file_set_contents (self->path, text, -1, NULL));

  self->people = mallette_people_new ();
  put_person (self, ANA, "Ana");
  put_person (self, BO, "Bo");
  reopen (self);
}

static void
tear_down (Fixture *self, gconstpointer data)
{
  mallette_progress_free (self->progress);
  g_object_unref (self->people);
  testing_remove_tree (self->dir);
  g_free (self->dir);
  g_free (self->path);
}

static gboolean
solve (Fixture *self, const char *id)
{
  return mallette_progress_note (self->progress, KEY (ANA, "chess", id), MALLETTE_DEED_SOLVED,
                                 january (9), NULL);
}

static void
test_fixture (Fixture *self, gconstpointer data)
{
  MalletteProgressKey alone = KEY (ANA, "chess", "alone");

  assert_merit (ANA, "alone", PERFECT);
  assert_merit (ANA, "second-try", SOLVED);
  assert_merit (ANA, "hinted", HELPED);
  assert_merit (ANA, "shown", TRIED);
  assert_merit (ANA, "later", PERFECT);
  assert_merit (BO, "alone", NONE);

  g_assert_cmpint (mallette_progress_get_merit_of_day (self->progress, alone, january (3)), ==,
                   MALLETTE_MERIT_HELPED);
  g_assert_cmpint (mallette_progress_get_merit_of_day (self->progress, alone, january (4)), ==,
                   MALLETTE_MERIT_NONE);
  g_assert_true (mallette_progress_has_begun (self->progress, BO, "yam"));
  g_assert_false (mallette_progress_has_begun (self->progress, ANA, "yam"));

  g_assert_cmpuint (mallette_progress_count_streak (self->progress, ANA, january (3)), ==, 3);
  g_assert_cmpuint (mallette_progress_count_streak (self->progress, ANA, january (4)), ==, 3);
  g_assert_cmpuint (mallette_progress_count_streak (self->progress, ANA, january (5)), ==, 0);
}

static void
test_follows_people (Fixture *self, gconstpointer data)
{
  put_person (self, ANA, "Anaïs");
  assert_merit (ANA, "alone", PERFECT);

  mallette_people_merge (self->people, ANA, BO);
  assert_merit (BO, "alone", PERFECT);
  assert_merit (BO, "hinted", PERFECT);
  g_assert_cmpuint (mallette_progress_count_streak (self->progress, BO, january (4)), ==, 4);

  mallette_people_bring_back (self->people, ANA);
  assert_merit (BO, "alone", NONE);
  assert_merit (ANA, "hinted", HELPED);

  mallette_people_remove (self->people, ANA);
  put_person (self, "c3", "Anaïs");
  assert_merit ("c3", "alone", NONE);
  mallette_people_bring_back (self->people, ANA);
  assert_merit (ANA, "alone", PERFECT);
}

static void
test_damage_costs_its_own_line (Fixture *self, gconstpointer data)
{
  static const char text[] = "\xef\xbb\xbf"
                             "2027-01-01 " ANA " chess first solved\r\n"
                             "2027-02-30 " ANA " chess no-date solved\n"
                             "\xff\xfe \n\n\0\0\0"
                             "2027-01-01 " ANA " chess after-zeros solved\n"
                             "2027-01-01 " ANA " chess torn sol";

  g_assert_true (g_file_set_contents (self->path, text, sizeof text - 1, NULL));
  reopen (self);
  g_assert_true (solve (self, "new"));
  reopen (self);

  assert_merit (ANA, "first", PERFECT);
  assert_merit (ANA, "no-date", NONE);
  assert_merit (ANA, "after-zeros", PERFECT);
  assert_merit (ANA, "torn", NONE);
  assert_merit (ANA, "new", PERFECT);
}

static void
test_two_processes_lose_nothing (Fixture *self, gconstpointer data)
{
  g_autoptr (MalletteProgress) other = mallette_progress_new (self->path, self->people);

  g_assert_true (mallette_progress_note (other, KEY (BO, "chess", "theirs"), MALLETTE_DEED_SOLVED,
                                         january (9), NULL));
  g_assert_true (solve (self, "ours"));
  reopen (self);
  assert_merit (BO, "theirs", PERFECT);
  assert_merit (ANA, "ours", PERFECT);
  assert_merit (ANA, "alone", PERFECT);
}

static void
test_failed_write_is_made_later (Fixture *self, gconstpointer data)
{
  /* A folder where the file should be stops even root. */
  g_assert_cmpint (g_remove (self->path), ==, 0);
  g_assert_cmpint (g_mkdir (self->path, 0700), ==, 0);
  g_assert_false (solve (self, "first"));
  assert_merit (ANA, "first", PERFECT);

  g_assert_cmpint (g_rmdir (self->path), ==, 0);
  g_assert_true (solve (self, "second"));
  reopen (self);
  assert_merit (ANA, "first", PERFECT);
  assert_merit (ANA, "second", PERFECT);
}

int
main (int argc, char **argv)
{
  static const struct
  {
    const char *path;
    void (*run) (Fixture *self, gconstpointer data);
  } tests[] = {
    { "/journal/fixture", test_fixture },
    { "/journal/follows-people", test_follows_people },
    { "/journal/damage-costs-its-own-line", test_damage_costs_its_own_line },
    { "/journal/two-processes-lose-nothing", test_two_processes_lose_nothing },
    { "/journal/failed-write-is-made-later", test_failed_write_is_made_later },
  };

  testing_init (&argc, &argv);
  for (guint i = 0; i < G_N_ELEMENTS (tests); i++)
    g_test_add (tests[i].path, Fixture, NULL, set_up, tests[i].run, tear_down);

  return g_test_run ();
}
