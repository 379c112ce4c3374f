#include "mallette-window-private.h"

#include <glib/gi18n-lib.h>

#include "mallette-dialogs.h"
#include "mallette-resource.h"
#include "mallette-settings.h"
#include "mallette-window-files.h"
#include "referee/mallette-lesson.h"
#include "shell/challenges/mallette-challenge-page.h"
#include "shell/guests/mallette-guest-bar.h"
#include "shell/guests/mallette-hosting.h"
#include "shell/guests/mallette-invitation.h"
#include "shell/library/mallette-library.h"
#include "shell/setup/mallette-lineup.h"
#include "shell/setup/mallette-rulebook.h"
#include "shell/setup/mallette-setup-page.h"
#include "shell/study/editor/mallette-editor-page.h"
#include "shell/study/editor/mallette-position.h"
#include "shell/study/mallette-file-frame.h"
#include "shell/study/mallette-problem-bar.h"
#include "shell/table/mallette-table.h"

G_DEFINE_FINAL_TYPE (MalletteWindow, mallette_window, ADW_TYPE_APPLICATION_WINDOW)

static void
withdraw_undo (MalletteWindow *self)
{
  g_autoptr (AdwToast) toast = g_weak_ref_get (&self->undo_toast);

  if (toast)
    adw_toast_dismiss (toast);
}

static void
toast_dismissed_cb (AdwToast *toast, MalletteWindow *self)
{
  g_weak_ref_set (&self->undo_toast, NULL);
}

static void
toast_cb (MalletteWindow *self, AdwToast *toast)
{
  if (adw_toast_get_action_name (toast)) {
    withdraw_undo (self);
    g_weak_ref_set (&self->undo_toast, toast);
    g_signal_connect_object (toast, "dismissed", G_CALLBACK (toast_dismissed_cb), self,
                             G_CONNECT_DEFAULT);
  }

  adw_toast_overlay_add_toast (self->toasts, g_object_ref (toast));
}

static void
undo_cb (GtkWidget *widget, const char *name, GVariant *parameter)
{
  g_autoptr (AdwToast) toast = g_weak_ref_get (&MALLETTE_WINDOW (widget)->undo_toast);

  if (!toast)
    return;

  adw_toast_dismiss (toast);
  gtk_widget_activate_action_variant (widget, adw_toast_get_action_name (toast),
                                      adw_toast_get_action_target_value (toast));
}

static void play_cb (MalletteWindow *self, MalletteMatch *match, const char *name);

static GtkWidget *
add_page (MalletteWindow *self, MallettePage *page)
{
  g_signal_connect_object (page, "play", G_CALLBACK (play_cb), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (page, "toast", G_CALLBACK (toast_cb), self, G_CONNECT_SWAPPED);
  gtk_stack_add_child (self->stack, GTK_WIDGET (page));

  return GTK_WIDGET (page);
}

static gboolean
release_cb (gpointer data)
{
  return G_SOURCE_REMOVE;
}

/* A page is often left from one of its own callbacks, so it is freed later, after any frame that is
 * due.
 */
static void
drop_page (MalletteWindow *self, GtkWidget *page)
{
  if (!page)
    return;

  if (MALLETTE_IS_TABLE (page))
    mallette_table_leave (MALLETTE_TABLE (page));
  g_idle_add_full (GDK_PRIORITY_REDRAW + 1, release_cb, g_object_ref (page), g_object_unref);
  gtk_stack_remove (self->stack, page);
}

static void
bring_guests (GtkWidget *page)
{
  MalletteTable *table = MALLETTE_IS_TABLE (page) ? MALLETTE_TABLE (page) : NULL;

  if (table)
    mallette_hosting_set_table (mallette_table_get_match (table),
                                mallette_table_get_referee (table),
                                mallette_table_get_place (table));
  else if (!MALLETTE_IS_WAITING_PAGE (page))
    mallette_hosting_set_table (NULL, NULL, NULL);
}

void
mallette_window_replace_page (MalletteWindow *self, MallettePage *new_page)
{
  GtkWidget *old = self->page, *page = new_page ? add_page (self, new_page) : NULL;

  self->page = page;
  gtk_root_set_focus (GTK_ROOT (self), NULL);
  g_settings_reset (mallette_settings_get (), "open-match");

  gtk_stack_set_visible_child (self->stack, page ? page : self->library);
  drop_page (self, old);
  bring_guests (page);
  mallette_file_frame_follow (self->file, mallette_window_get_match (self));

  if (MALLETTE_IS_TABLE (page)) {
    /* There, undoing is for moves. */
    withdraw_undo (self);
    if (self->trail->len > 0)
      mallette_table_offer_way_back (MALLETTE_TABLE (page));
    mallette_table_enter (MALLETTE_TABLE (page));
  }
  if (!gtk_widget_grab_focus (mallette_window_get_page (self)))
    gtk_widget_child_focus (mallette_window_get_page (self), GTK_DIR_TAB_FORWARD);
}

void
mallette_window_set_page (MalletteWindow *self, MallettePage *page)
{
  g_ptr_array_set_size (self->trail, 0);
  mallette_window_replace_page (self, page);
}

void
mallette_window_push_page (MalletteWindow *self, MallettePage *page)
{
  g_ptr_array_add (self->trail, g_object_ref (self->page));
  mallette_window_replace_page (self, page);
}

void
mallette_window_show_library (MalletteWindow *self)
{
  gboolean is_new = !self->library;

  if (is_new)
    self->library = add_page (self, mallette_page_new (MALLETTE_TYPE_LIBRARY, self->store));

  mallette_window_set_page (self, NULL);
  if (!is_new)
    mallette_library_refresh (MALLETTE_LIBRARY (self->library));
}

void
mallette_window_ensure_page (MalletteWindow *self)
{
  if (!self->page && !self->library)
    mallette_window_show_library (self);
}

void
mallette_window_show_setup (MalletteWindow *self, const MalletteGame *game)
{
  mallette_window_set_page (self, mallette_setup_page_new (self->store, game));
}

static MallettePage *
match_page_new (MalletteWindow *self, MalletteMatch *match, const char *name)
{
  return mallette_hosting_awaits (match) ? mallette_waiting_page_new (self->store, match, name)
                                         : mallette_table_new (self->store, match, name, FALSE);
}

void
mallette_window_show_match (MalletteWindow *self, MalletteMatch *match, const char *name)
{
  mallette_window_set_page (self, match_page_new (self, match, name));
}

static void
play_cb (MalletteWindow *self, MalletteMatch *match, const char *name)
{
  (MALLETTE_IS_EDITOR_PAGE (self->page) ? mallette_window_push_page : mallette_window_set_page) (
    self, match_page_new (self, match, name));
}

void
mallette_window_show_opened_record (MalletteWindow *self, const char *name)
{
  MalletteMatch *match = self->record->match;
  MallettePage *table;

  mallette_match_go_to_bookmark (match);
  mallette_match_go_to (match, mallette_match_get_root (match));
  table = mallette_table_new (
    self->store, match, name && mallette_store_claim (self->store, name) ? name : NULL, FALSE);
  mallette_table_set_origin (MALLETTE_TABLE (table), self->record->origin);
  /* Whoever has added to a problem has seen its solution. */
  if (!name && mallette_match_is_problem (match))
    mallette_table_pose_problem (MALLETTE_TABLE (table));
  mallette_window_set_page (self, table);
}

static void
show_record (MalletteWindow *self, MalletteRecord *record)
{
  g_autofree char *name = mallette_record_open (record, self->store);

  g_set_object (&self->record, record);
  mallette_window_show_opened_record (self, name);
}

void
mallette_window_show_records (MalletteWindow *self, MalletteRecordFile *file)
{
  g_autoptr (MalletteRecord) first = mallette_record_file_dup_first (file);

  if (g_list_model_get_n_items (G_LIST_MODEL (file)) == 1)
    show_record (self, first);
  else
    mallette_file_frame_open (self->file, file);
}

MalletteMatch *
mallette_window_get_match (MalletteWindow *self)
{
  if (MALLETTE_IS_EDITOR_PAGE (self->page))
    return mallette_editor_page_get_board (MALLETTE_EDITOR_PAGE (self->page));

  return MALLETTE_IS_TABLE (self->page) ? mallette_table_get_match (MALLETTE_TABLE (self->page))
                                        : NULL;
}

void
mallette_window_show_position (MalletteWindow *self, MalletteMatch *match)
{
  MalletteMatch *left = mallette_window_get_match (self);
  MalletteLineup lineup = mallette_position_get_lineup (match, left);

  if (MALLETTE_IS_EDITOR_PAGE (self->page) && lineup.game->editor) {
    if (!mallette_editor_page_take (MALLETTE_EDITOR_PAGE (self->page), match))
      mallette_window_replace_page (
        self, mallette_editor_page_new (self->store, &lineup, mallette_match_get_state (match)));
    return;
  }

  if (left && mallette_match_get_facts (left)->imported)
    mallette_position_open_for_study (match);
  else
    mallette_position_seat (match, &lineup);
  mallette_window_show_match (self, match, NULL);
}

void
mallette_window_start_game (MalletteWindow *self, const MalletteGame *game)
{
  MalletteLineup lineup = mallette_lineup_recall (game);
  g_autoptr (MalletteMatch) match = mallette_lineup_start (&lineup);

  mallette_window_show_match (self, match, NULL);
}

void
mallette_window_start_lesson (MalletteWindow *self, const MalletteGame *game)
{
  g_autoptr (GError) error = NULL;
  MalletteSetup chosen = mallette_rulebook_get_setup (game);
  g_autoptr (MalletteMatch) match = mallette_lesson_start (game, &chosen, &error);

  if (!match) {
    mallette_dialog_show_error (self, _ ("Impossible d’ouvrir la partie"), error);
    return;
  }

  for (int seat = 1; seat < mallette_match_get_setup (match)->n_seats; seat++)
    mallette_match_set_seat (match, seat, NULL, MALLETTE_LEVEL_BEGINNER);
  mallette_lineup_seat_learner (match);
  mallette_match_get_facts (match)->assisted = TRUE;
  mallette_match_get_facts (match)->aid = TRUE;
  mallette_window_set_page (self, mallette_table_new (self->store, match, NULL, TRUE));
}

void
mallette_window_open_stored (MalletteWindow *self, const char *name, gboolean from_the_start)
{
  g_autoptr (GError) error = NULL;
  g_autoptr (MalletteMatch) match = mallette_store_load (self->store, name, &error);

  if (!match) {
    mallette_window_ensure_page (self);
    gtk_window_present (GTK_WINDOW (self));
    mallette_dialog_show_error (self, _ ("Impossible de reprendre la partie"), error);
    return;
  }

  if (from_the_start && mallette_match_is_finished (match))
    mallette_match_seek (match, 0);
  else
    mallette_match_go_to_bookmark (match);

  /* A match that another process has open goes on here in a save of its own. */
  mallette_window_show_match (self, match, mallette_store_claim (self->store, name) ? name : NULL);
}

void
mallette_window_resume (MalletteWindow *self, const char *name)
{
  mallette_window_open_stored (self, name, FALSE);
}

void
mallette_window_restore (MalletteWindow *self)
{
  g_autofree char *name = g_settings_get_string (mallette_settings_get (), "open-match");

  if (mallette_store_locate (self->store, name) == MALLETTE_STORED_IN_PROGRESS)
    mallette_window_resume (self, name);
  else
    mallette_window_show_library (self);
}

GtkWidget *
mallette_window_get_page (MalletteWindow *self)
{
  return self->page ? self->page : self->library;
}

void
mallette_window_toast (MalletteWindow *self, const char *text)
{
  g_autofree char *markup = g_markup_escape_text (text, -1);

  adw_toast_overlay_add_toast (self->toasts, adw_toast_new (markup));
}

void
mallette_window_add_toast (MalletteWindow *self, AdwToast *toast)
{
  toast_cb (self, toast);
}

void
mallette_window_restyle (MalletteWindow *self)
{
  mallette_hosting_restyle ();
  if (MALLETTE_IS_TABLE (self->page))
    mallette_table_restyle (MALLETTE_TABLE (self->page));
  else if (MALLETTE_IS_CHALLENGE_PAGE (self->page))
    mallette_challenge_page_restyle (MALLETTE_CHALLENGE_PAGE (self->page));
}

void
mallette_window_retranslate (MalletteWindow *self)
{
  GtkWidget *library = g_steal_pointer (&self->library);

  if (self->page)
    mallette_window_replace_page (self, mallette_page_rebuild (MALLETTE_PAGE (self->page)));
  else
    mallette_window_show_library (self);

  drop_page (self, library);
  mallette_hosting_retranslate ();
  mallette_file_frame_retranslate (self->file);
}

static void
paste_cb (GtkWidget *widget, const char *name, GVariant *parameter)
{
  mallette_window_paste (MALLETTE_WINDOW (widget));
}

static void
quit_confirmed_cb (gpointer window, gpointer data)
{
  MalletteWindow *self = window;

  self->may_lose_saves = TRUE;
  gtk_window_close (GTK_WINDOW (self));
}

static void
confirm_quitting (MalletteWindow *self)
{
  g_autofree char *problem = mallette_store_dup_problem (self->store);
  /* Translators: %s is the reason, such as "the disk is full.". */
  g_autofree char *body = g_strdup_printf (
    _ ("Les derniers coups n’ont pas pu être enregistrés : %s"), problem ? problem : "");
  MalletteQuestion question = {
    _ ("Quitter sans enregistrer ?"),
    body,
    _ ("Rester"),
    _ ("Quitter"),
  };

  mallette_dialog_confirm (self, &question, quit_confirmed_cb, NULL);
}

static gboolean
mallette_window_close_request (GtkWindow *window)
{
  MalletteWindow *self = MALLETTE_WINDOW (window);
  int width, height;

  if (!self->may_lose_saves && !mallette_store_flush (self->store)) {
    confirm_quitting (self);
    return GDK_EVENT_STOP;
  }

  if (MALLETTE_IS_TABLE (self->page))
    mallette_table_leave (MALLETTE_TABLE (self->page));

  gtk_window_get_default_size (window, &width, &height);
  g_settings_set (mallette_settings_get (), "window", "(iib)", width, height,
                  gtk_window_is_maximized (window));

  return GTK_WINDOW_CLASS (mallette_window_parent_class)->close_request (window);
}

static void
mallette_window_dispose (GObject *object)
{
  MalletteWindow *self = MALLETTE_WINDOW (object);

  self->page = self->library = NULL;
  g_ptr_array_set_size (self->trail, 0);
  g_clear_object (&self->record);
  mallette_hosting_stop ();
  gtk_widget_dispose_template (GTK_WIDGET (object), MALLETTE_TYPE_WINDOW);

  G_OBJECT_CLASS (mallette_window_parent_class)->dispose (object);
}

static void
mallette_window_finalize (GObject *object)
{
  g_object_unref (MALLETTE_WINDOW (object)->store);
  g_ptr_array_unref (MALLETTE_WINDOW (object)->trail);
  g_weak_ref_clear (&MALLETTE_WINDOW (object)->undo_toast);

  G_OBJECT_CLASS (mallette_window_parent_class)->finalize (object);
}

static void
mallette_window_class_init (MalletteWindowClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = mallette_window_dispose;
  G_OBJECT_CLASS (klass)->finalize = mallette_window_finalize;
  GTK_WINDOW_CLASS (klass)->close_request = mallette_window_close_request;

  g_type_ensure (MALLETTE_TYPE_GUEST_BAR);
  gtk_widget_class_set_template_from_resource (widget_class,
                                               MALLETTE_RESOURCE ("mallette-window.ui"));
  gtk_widget_class_bind_template_child (widget_class, MalletteWindow, toasts);

  /* A binding rather than an accelerator, so that an entry with the focus pastes first. */
  gtk_widget_class_install_action (widget_class, "games.paste", NULL, paste_cb);
  gtk_widget_class_add_binding_action (widget_class, GDK_KEY_v, GDK_CONTROL_MASK, "games.paste",
                                       NULL);
  gtk_widget_class_install_action (widget_class, "games.undo", NULL, undo_cb);
  gtk_widget_class_add_binding_action (widget_class, GDK_KEY_z, GDK_CONTROL_MASK, "games.undo",
                                       NULL);
}

static void
mallette_window_init (MalletteWindow *self)
{
  gboolean maximized;
  int width, height;

  gtk_widget_init_template (GTK_WIDGET (self));
  self->trail = g_ptr_array_new_with_free_func (g_object_unref);
  self->stack = g_object_new (GTK_TYPE_STACK, "hhomogeneous", FALSE, "vhomogeneous", FALSE, NULL);
  self->file = mallette_file_frame_new (self->stack);
  adw_toast_overlay_set_child (self->toasts, GTK_WIDGET (self->file));
  g_signal_connect_object (self->file, "chosen", G_CALLBACK (show_record), self, G_CONNECT_SWAPPED);
  mallette_window_add_actions (self);

  g_settings_get (mallette_settings_get (), "window", "(iib)", &width, &height, &maximized);
  gtk_window_set_default_size (GTK_WINDOW (self), width, height);
  if (maximized)
    gtk_window_maximize (GTK_WINDOW (self));
}

MalletteWindow *
mallette_window_new (GtkApplication *application, MalletteStore *store)
{
  MalletteWindow *self = g_object_new (MALLETTE_TYPE_WINDOW, "application", application, NULL);

  self->store = g_object_ref (store);

  return self;
}

MalletteStore *
mallette_window_get_store (MalletteWindow *self)
{
  return self->store;
}
