/* Guests and the real window: from the set-up page to the next game, and back after a quit. */

#include "app/driver.h"
#include "guests/mallette-network.h"
#include "handset.h"
#include "shell/guests/mallette-hosting.h"
#include "shell/guests/mallette-invitation.h"

static void
go (const char *action, const char *game)
{
  g_assert_true (gtk_widget_activate_action (GTK_WIDGET (window), action, game ? "s" : NULL, game));
}

static MalletteParty *
invite (void)
{
  go ("win.guests", NULL);
  while (!answer ("Scan with your phone", "Ready"))
    g_main_context_iteration (NULL, TRUE);

  return mallette_hosting_get_party ();
}

/* Whoever is asked first. */
static Handset *
await_turn (Handset *one, Handset *other)
{
  for (;; g_main_context_iteration (NULL, TRUE)) {
    Handset *both[] = { one, other };

    for (int i = 0; i < 2 && both[i]; i++) {
      if (both[i]->table)
        handset_send (both[i], "seen %d", G_MAXINT);
    }
    for (int i = 0; i < 2 && both[i] && !mallette_party_is_busy (one->party); i++) {
      if (both[i]->table && g_str_equal (handset_get_type (both[i]), "table") &&
          handset_is_asked (both[i]))
        return both[i];
    }
  }
}

static guint
count_steps (void)
{
  return mallette_match_get_n_steps (mallette_table_get_match (get_table ()));
}

static void
move (Handset *handset)
{
  handset_tap (handset, handset_find (handset, "enabled"), 0);
}

static void
test_evening (void)
{
  g_autoptr (Handset) ana = NULL, bo = NULL;
  g_autoptr (GSocket) socket = NULL;
  g_autofree char *address = NULL;

  go ("win.setup", "morris");
  g_assert_null (mallette_hosting_get_party ());
  address = g_strdup (mallette_party_get_address (invite ()));
  ana = handset_join (mallette_hosting_get_party (), "<b>Ana</b>");
  bo = handset_join (mallette_hosting_get_party (), "Bo");
  await_text ("<b>Ana</b>");
  await_text ("2 guests on their phones");

  go ("win.start", "morris");
  g_assert_true (await_turn (ana, bo) == bo);
  move (bo);
  g_assert_true (await_turn (ana, bo) == ana);
  g_assert_cmpint (mallette_place_get_sight (mallette_table_get_place (get_table ()))->n_moves, ==,
                   0);

  activate ("table.rematch");
  g_assert_true (await_turn (ana, bo) == ana);
  g_assert_cmpuint (count_steps (), ==, 0);

  go ("win.start", "mau-mau");
  await_turn (ana, bo);
  g_assert_cmpint (mallette_place_get_sight (mallette_table_get_place (get_table ()))->viewer, ==,
                   MALLETTE_NOBODY);

  /* Their hands are then behind the curtain, and the port is free. */
  mallette_hosting_send_home ();
  g_assert_false (ana->is_open);
  g_assert_cmpint (wait_for_person (), ==, MALLETTE_PHASE_CURTAIN);
  socket = mallette_network_listen (address, NULL);
  g_assert_nonnull (socket);
}

static void
test_missing_and_resumed (void)
{
  g_autoptr (Handset) ana = handset_join (invite (), "Ana"), again = NULL;
  MalletteMatch *match = testing_match ("morris");
  g_autofree char *name = NULL;

  mallette_match_set_seat (match, 0, "Ana", MALLETTE_LEVEL_HUMAN);
  mallette_match_set_seat (match, 1, NULL, MALLETTE_LEVEL_RANDOM);
  mallette_window_show_match (window, match, NULL);
  mallette_match_unref (match);
  move (await_turn (ana, NULL));
  await_turn (ana, NULL);

  handset_disconnect (ana);
  await_text ("Waiting for Ana");
  press ("Play their seat on this screen");
  g_assert_cmpint (wait_for_person (), ==, MALLETTE_PHASE_MOVE);

  name = g_settings_get_string (mallette_settings_get (), "open-match");
  go ("win.library", NULL);
  mallette_hosting_stop ();
  mallette_window_resume (window, name);
  g_assert_true (MALLETTE_IS_WAITING_PAGE (mallette_window_get_page (window)));

  again = handset_new (mallette_hosting_get_party (), FALSE, ana->secret);
  await_turn (again, NULL);
  g_assert_cmpuint (count_steps (), ==, 2);
  mallette_hosting_send_home ();
}

static void
test_knocking (void)
{
  g_autoptr (Handset) zoe = handset_new (invite (), FALSE, NULL);

  handset_send (zoe, "code %d", mallette_party_get_code (zoe->party));
  handset_send (zoe, "join Zoé");
  await_text ("Zoé is asking to come in");
  g_assert_null (zoe->secret);
  press ("Let in");
  await_text ("1 guest on their phone");
  g_assert_nonnull (zoe->secret);
  mallette_hosting_send_home ();
}

static void
test_port_in_use (void)
{
  g_autoptr (GSocket) socket = mallette_network_listen ("127.0.0.1:0", NULL);
  g_autofree char *address = mallette_network_describe (socket);

  g_settings_set_string (mallette_settings_get (), "guest-address", address);
  go ("win.guests", NULL);
  while (!answer ("already in use", "Ready"))
    g_main_context_iteration (NULL, TRUE);
  g_assert_null (mallette_hosting_get_party ());
}

int
main (int argc, char **argv)
{
  int status;

  driver_start (&argc, &argv, 360, 640);
  g_settings_set_string (mallette_settings_get (), "guest-address", "127.0.0.1:0");

  g_test_add_func ("/invitation/evening", test_evening);
  g_test_add_func ("/invitation/missing-and-resumed", test_missing_and_resumed);
  g_test_add_func ("/invitation/knocking", test_knocking);
  g_test_add_func ("/invitation/port-in-use", test_port_in_use);
  status = g_test_run ();

  driver_stop ();

  return status;
}
