/* The actions "win.*", by which pages lead to one another without knowing the window. */

#include <glib/gi18n-lib.h>

#include "mallette-dialogs.h"
#include "mallette-settings.h"
#include "mallette-window-files.h"
#include "mallette-window-private.h"
#include "referee/mallette-revisions.h"
#include "shell/challenges/mallette-challenge-list.h"
#include "shell/challenges/mallette-challenge-page.h"
#include "shell/guests/mallette-invitation.h"
#include "shell/people/mallette-evening-page.h"
#include "shell/people/mallette-person-page.h"
#include "shell/people/mallette-results-page.h"
#include "shell/setup/mallette-lineup.h"
#include "shell/study/editor/mallette-editor-page.h"
#include "shell/study/editor/mallette-position.h"
#include "shell/table/mallette-table.h"

static void
library_cb (GSimpleAction *action, GVariant *parameter, gpointer data)
{
  mallette_window_show_library (data);
}

static void
back_cb (GSimpleAction *action, GVariant *parameter, gpointer data)
{
  MalletteWindow *self = data;
  g_autoptr (MallettePage) earlier = self->trail->len > 0
                                       ? g_ptr_array_steal_index (self->trail, self->trail->len - 1)
                                       : NULL;

  if (earlier)
    mallette_window_replace_page (self, mallette_page_rebuild (earlier));
  else if (MALLETTE_IS_EDITOR_PAGE (self->page))
    mallette_window_show_setup (self, mallette_match_get_game (mallette_window_get_match (self)));
  else
    mallette_window_show_library (self);
}

static void
results_cb (GSimpleAction *action, GVariant *parameter, gpointer data)
{
  mallette_window_set_page (
    data, mallette_page_new (MALLETTE_TYPE_RESULTS_PAGE, mallette_window_get_store (data)));
}

static void
evening_cb (GSimpleAction *action, GVariant *parameter, gpointer data)
{
  mallette_window_set_page (data, mallette_evening_page_new (mallette_window_get_store (data)));
}

static void
person_cb (GSimpleAction *action, GVariant *id, gpointer data)
{
  const MallettePerson *person = mallette_people_find (mallette_settings_get_people (),
                                                       g_variant_get_string (id, NULL));

  if (person)
    mallette_window_set_page (
      data, mallette_person_page_new (mallette_window_get_store (data), person->id));
}

static void
bring_person_back_cb (GSimpleAction *action, GVariant *id, gpointer data)
{
  mallette_people_bring_back (mallette_settings_get_people (), g_variant_get_string (id, NULL));
  results_cb (action, NULL, data);
}

static const MalletteGame *
find_game (MalletteWindow *self, GVariant *id)
{
  return mallette_registry_find (mallette_store_get_registry (self->store),
                                 g_variant_get_string (id, NULL), NULL);
}

static void
setup_cb (GSimpleAction *action, GVariant *id, gpointer data)
{
  const MalletteGame *game = find_game (data, id);

  if (game)
    mallette_window_show_setup (data, game);
}

static void
start_cb (GSimpleAction *action, GVariant *id, gpointer data)
{
  const MalletteGame *game = find_game (data, id);

  if (game)
    mallette_window_start_game (data, game);
}

static void
lesson_cb (GSimpleAction *action, GVariant *id, gpointer data)
{
  const MalletteGame *game = find_game (data, id);

  if (game && game->lesson)
    mallette_window_start_lesson (data, game);
}

/* Back leads to where people came from, and never from one challenge to the one before. */
static void
show_challenges (MalletteWindow *self, MallettePage *page, const GError *error)
{
  if (!page)
    mallette_dialog_show_error (self, _ ("Impossible d’ouvrir le défi"), error);
  else if (MALLETTE_IS_CHALLENGE_PAGE (self->page) || !self->page)
    mallette_window_replace_page (self, page);
  else
    mallette_window_push_page (self, page);
}

static void
challenges_cb (GSimpleAction *action, GVariant *id, gpointer data)
{
  MalletteWindow *self = data;
  const MalletteGame *game = find_game (self, id);
  gpointer earlier = self->trail->len > 0 ? self->trail->pdata[self->trail->len - 1] : NULL;
  g_autoptr (GError) error = NULL;
  MallettePage *page;

  if (MALLETTE_IS_CHALLENGE_LIST (earlier) && mallette_challenge_list_get_game (earlier) == game) {
    back_cb (action, NULL, self);
    return;
  }

  page = mallette_challenge_list_new (self->store, game, &error);
  show_challenges (self, page, error);
}

static void
challenge_cb (GSimpleAction *action, GVariant *parameter, gpointer data)
{
  MalletteStore *store = mallette_window_get_store (data);
  g_autoptr (GError) error = NULL;
  const MalletteGame *game;
  const char *game_id, *id;
  MallettePage *page;
  gboolean is_daily;

  g_variant_get (parameter, "(&s&sb)", &game_id, &id, &is_daily);
  game = mallette_registry_find (mallette_store_get_registry (store), game_id, &error);
  page = game ? mallette_challenge_page_new (store, game, id, is_daily, &error) : NULL;
  show_challenges (data, page, error);
}

/* From a table of that game, the editor starts with its position and its players. */
static void
edit_cb (GSimpleAction *action, GVariant *id, gpointer data)
{
  MalletteWindow *self = data;
  const MalletteGame *game = find_game (self, id);
  MalletteMatch *match = mallette_window_get_match (self);
  MalletteLineup lineup;

  if (!game || !game->editor)
    return;

  if (match && !g_str_equal (mallette_match_get_game (match)->id, game->id))
    match = NULL;
  lineup = match ? mallette_position_get_lineup (match, match) : mallette_lineup_recall (game);
  (MALLETTE_IS_TABLE (self->page) ? mallette_window_push_page : mallette_window_set_page) (
    self, mallette_editor_page_new (self->store, &lineup,
                                    match ? mallette_match_get_state (match) : NULL));
}

static void
analyse_cb (GSimpleAction *action, GVariant *parameter, gpointer data)
{
  gtk_widget_activate_action (mallette_window_get_page (data), "table.analyse", NULL);
}

static void
resume_cb (GSimpleAction *action, GVariant *name, gpointer data)
{
  mallette_window_resume (data, g_variant_get_bytestring (name));
}

static void
replay_cb (GSimpleAction *action, GVariant *name, gpointer data)
{
  mallette_window_open_stored (data, g_variant_get_bytestring (name), TRUE);
}

static void
bring_back_cb (GSimpleAction *action, GVariant *name, gpointer data)
{
  MalletteWindow *self = data;
  g_autoptr (GError) error = NULL;

  if (!mallette_store_bring_back (self->store, g_variant_get_bytestring (name), &error))
    mallette_dialog_show_error (self, _ ("Impossible de reprendre la partie"), error);
}

static void
restore_evening_cb (GSimpleAction *action, GVariant *value, gpointer data)
{
  g_auto (MalletteEvening) evening = { NULL };

  g_variant_get (value, "(^as^as)", &evening.people, &evening.saves);
  mallette_settings_set_evening (&evening);
  evening_cb (action, NULL, data);
}

static void
take_seat_back_cb (GSimpleAction *action, GVariant *parameter, gpointer data)
{
  MalletteWindow *self = data;

  if (MALLETTE_IS_TABLE (self->page))
    mallette_referee_take_seat_back (mallette_table_get_referee (MALLETTE_TABLE (self->page)),
                                     g_variant_get_int32 (parameter));
}

static void
fullscreen_cb (GSimpleAction *action, GVariant *parameter, gpointer window)
{
  g_object_set (window, "fullscreened", !gtk_window_is_fullscreen (window), NULL);
}

static void
guests_cb (GSimpleAction *action, GVariant *parameter, gpointer data)
{
  mallette_invitation_present (data);
}

static void
revert_cb (GSimpleAction *action, GVariant *revision, gpointer data)
{
  GtkWidget *page = mallette_window_get_page (data);
  MalletteReferee *referee = MALLETTE_IS_TABLE (page)
                               ? mallette_table_get_referee (MALLETTE_TABLE (page))
                               : NULL;

  if (!referee || mallette_referee_count_revisions (referee) != g_variant_get_uint32 (revision) ||
      !mallette_referee_revert (referee))
    mallette_window_toast (data, _ ("La partie a changé depuis : il est trop tard pour annuler."));
}

static void
open_cb (GSimpleAction *action, GVariant *parameter, gpointer data)
{
  mallette_window_choose_file (data);
}

static void
original_cb (GSimpleAction *action, GVariant *parameter, gpointer data)
{
  MalletteWindow *self = data;

  if (self->record) {
    g_free (mallette_record_open (self->record, NULL));
    mallette_window_show_opened_record (self, NULL);
  }
}

void
mallette_window_add_actions (MalletteWindow *self)
{
  static const GActionEntry actions[] = {
    { "library", library_cb },
    { "back", back_cb },
    { "original", original_cb },
    { "results", results_cb },
    { "evening", evening_cb },
    { "person", person_cb, "s" },
    { "bring-person-back", bring_person_back_cb, "s" },
    { "setup", setup_cb, "s" },
    { "start", start_cb, "s" },
    { "lesson", lesson_cb, "s" },
    { "challenges", challenges_cb, "s" },
    { "challenge", challenge_cb, "(ssb)" },
    { "edit", edit_cb, "s" },
    { "analyse", analyse_cb },
    { "resume", resume_cb, "ay" },
    { "replay", replay_cb, "ay" },
    { "bring-back", bring_back_cb, "ay" },
    { "restore-evening", restore_evening_cb, "(asas)" },
    { "guests", guests_cb },
    { "open", open_cb },
    { "fullscreen", fullscreen_cb },
    { "revert", revert_cb, "u" },
    { "take-seat-back", take_seat_back_cb, "i" },
  };

  g_action_map_add_action_entries (G_ACTION_MAP (self), actions, G_N_ELEMENTS (actions), self);
}
