#include "mallette-solver.h"

#include <glib/gi18n-lib.h>

#include "shell/mallette-settings.h"
#include "shell/widgets/mallette-avatar.h"
#include "shell/widgets/mallette-illustration.h"
#include "shell/widgets/mallette-rows.h"

#define JOURNAL_NAME "challenges.log"
#define FACE_SIZE 30
#define NAME_CHARS 20
#define LIST_HEIGHT 400

static GStrv
list_table (void)
{
  g_autoptr (GPtrArray) table = mallette_people_list_table (mallette_settings_get_people ());
  GStrv ids = g_new0 (char *, table->len + 1);

  for (guint i = 0; i < table->len; i++)
    ids[i] = g_strdup (((MallettePerson *) table->pdata[i])->id);

  return ids;
}

const MallettePerson *
mallette_solver_get (void)
{
  MallettePeople *people = mallette_settings_get_people ();
  g_autoptr (GPtrArray) everybody = mallette_people_list (people);
  g_auto (GStrv) table = list_table (), table_then = NULL;
  g_autofree char *id = NULL;
  const MallettePerson *chosen;

  g_settings_get (mallette_settings_get (), "solver", "(s^as)", &id, &table_then);
  chosen = mallette_people_find (people, id);
  if (chosen && !chosen->removed &&
      g_strv_equal ((const char *const *) table, (const char *const *) table_then))
    return chosen;

  return table[0] ? mallette_people_find (people, table[0]) : everybody->pdata[0];
}

void
mallette_solver_set (const char *id)
{
  g_auto (GStrv) table = list_table ();

  if (!g_str_equal (id, mallette_solver_get ()->id))
    g_settings_set (mallette_settings_get (), "solver", "(s^as)", id, table);
}

static void
choose_cb (GtkWidget *row)
{
  gtk_popover_popdown (GTK_POPOVER (gtk_widget_get_ancestor (row, GTK_TYPE_POPOVER)));
  mallette_solver_set (gtk_widget_get_name (row));
}

static GtkWidget *
row_new (const MallettePerson *person)
{
  const char *name = mallette_person_get_name (person);
  GtkWidget *box = gtk_box_new (GTK_ORIENTATION_HORIZONTAL, 8);
  GtkWidget *row = g_object_new (GTK_TYPE_BUTTON, "name", person->id, "has-frame", FALSE, "child",
                                 box, NULL);

  gtk_box_append (GTK_BOX (box), mallette_avatar_new_for_person (person, FACE_SIZE));
  gtk_box_append (GTK_BOX (box), mallette_name_new (name, NULL, NAME_CHARS));
  if (person == mallette_solver_get ())
    gtk_box_append (GTK_BOX (box), gtk_image_new_from_icon_name ("object-select-symbolic"));
  gtk_accessible_update_property (GTK_ACCESSIBLE (row), GTK_ACCESSIBLE_PROPERTY_LABEL, name, -1);
  g_signal_connect (row, "clicked", G_CALLBACK (choose_cb), NULL);

  return row;
}

static void
create_list_cb (GtkMenuButton *button, gpointer data)
{
  g_autoptr (GPtrArray) everybody = mallette_people_list (mallette_settings_get_people ());
  GtkWidget *box = gtk_box_new (GTK_ORIENTATION_VERTICAL, 2);
  GtkWidget *scroller = g_object_new (
    GTK_TYPE_SCROLLED_WINDOW, "hscrollbar-policy", GTK_POLICY_NEVER, "propagate-natural-width",
    TRUE, "propagate-natural-height", TRUE, "max-content-height", LIST_HEIGHT, "child", box, NULL);

  for (guint i = 0; i < everybody->len; i++)
    gtk_box_append (GTK_BOX (box), row_new (everybody->pdata[i]));
  gtk_menu_button_set_popover (button, g_object_new (GTK_TYPE_POPOVER, "child", scroller, NULL));
}

GtkWidget *
mallette_solver_button_new (void)
{
  g_autoptr (GPtrArray) everybody = mallette_people_list (mallette_settings_get_people ());
  const MallettePerson *solver = mallette_solver_get ();
  /* Translators: %s is the person who takes the challenges. */
  g_autofree char *label = g_strdup_printf (_ ("%s joue. Changer de joueur"),
                                            mallette_person_get_name (solver));
  GtkWidget *button = g_object_new (
    GTK_TYPE_MENU_BUTTON, "child", mallette_avatar_new_for_person (solver, FACE_SIZE), "has-frame",
    FALSE, "tooltip-text", label, "visible", everybody->len > 1, NULL);

  gtk_widget_add_css_class (button, "solver");
  gtk_accessible_update_property (GTK_ACCESSIBLE (button), GTK_ACCESSIBLE_PROPERTY_LABEL, label,
                                  -1);
  gtk_menu_button_set_create_popup_func (GTK_MENU_BUTTON (button), create_list_cb, NULL, NULL);

  return button;
}

MalletteProgress *
mallette_solver_get_progress (MalletteStore *store)
{
  MalletteProgress *progress = g_object_get_data (G_OBJECT (store), JOURNAL_NAME);
  g_autofree char *path = NULL;

  if (progress)
    return progress;

  path = g_build_filename (mallette_store_get_dir (store), JOURNAL_NAME, NULL);
  progress = mallette_progress_new (path, mallette_settings_get_people ());
  g_object_set_data_full (G_OBJECT (store), JOURNAL_NAME, progress,
                          (GDestroyNotify) mallette_progress_free);

  return progress;
}

MalletteProgressKey
mallette_solver_make_key (const char *person, MalletteChallenge *challenge)
{
  return (MalletteProgressKey){ person, mallette_challenge_get_game (challenge)->id,
                                mallette_challenge_get_id (challenge) };
}

guint32
mallette_solver_get_today (void)
{
  g_autoptr (GDateTime) now = g_date_time_new_now_local ();

  return mallette_day_of (now);
}

static gboolean
has_solved (MalletteStore *store, const char *person, MalletteChallenge *challenge)
{
  return mallette_progress_get_merit (mallette_solver_get_progress (store),
                                      mallette_solver_make_key (person, challenge)) >=
         MALLETTE_MERIT_SOLVED;
}

guint
mallette_solver_count_solved (MalletteStore *store, const char *person, const MalletteGame *game)
{
  g_autoptr (GPtrArray) challenges = NULL;
  guint n_solved = 0;

  if (mallette_progress_has_begun (mallette_solver_get_progress (store), person, game->id))
    challenges = mallette_challenges_load (game, NULL);
  for (guint i = 0; challenges && i < challenges->len; i++)
    n_solved += has_solved (store, person, challenges->pdata[i]);

  return n_solved;
}

/* Lower is sooner. One that was tried today may be out of reach until tomorrow. */
static int
rank_challenge (MalletteStore *store, const char *person, MalletteChallenge *challenge)
{
  if (has_solved (store, person, challenge))
    return 2;

  return mallette_progress_get_merit_of_day (mallette_solver_get_progress (store),
                                             mallette_solver_make_key (person, challenge),
                                             mallette_solver_get_today ()) != MALLETTE_MERIT_NONE;
}

guint
mallette_solver_find_next (MalletteStore *store, GPtrArray *challenges, guint start)
{
  const char *person = mallette_solver_get ()->id;
  int least = G_MAXINT;
  guint next = 0;

  for (guint i = start; i < start + challenges->len && least > 0; i++) {
    int rank = rank_challenge (store, person, challenges->pdata[i % challenges->len]);

    if (rank < least) {
      least = rank;
      next = i % challenges->len;
    }
  }

  return next;
}

MalletteMatch *
mallette_solver_sit_down (MalletteChallenge *challenge, GError **error)
{
  MalletteMatch *match = mallette_challenge_start (challenge, error);
  const MallettePerson *solver = mallette_solver_get ();
  MalletteSeat *seat;

  if (!match)
    return NULL;

  /* Nobody has seen the earlier tricks fall, so nobody is asked to remember them. */
  mallette_match_get_facts (match)->aid = TRUE;
  seat = mallette_match_get_seat (match, mallette_match_get_actor (match));
  g_strlcpy (seat->person, solver->id, sizeof seat->person);
  mallette_match_name_seats (match);
  mallette_people_dress (mallette_settings_get_people (), match);

  return match;
}

GtkWidget *
mallette_solver_picture_new (MalletteChallenge *challenge)
{
  g_autoptr (MalletteMatch) match = mallette_solver_sit_down (challenge, NULL);
  MalletteSight sight;

  if (!match)
    return mallette_illustration_new (NULL, NULL);

  mallette_sight_init (&sight, match, mallette_match_get_actor (match), FALSE);

  return mallette_illustration_new_for_sight (&sight);
}
