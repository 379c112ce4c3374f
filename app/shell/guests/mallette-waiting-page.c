#include <glib/gi18n-lib.h>

#include "mallette-hosting.h"
#include "mallette-invitation.h"
#include "shell/widgets/mallette-rows.h"

struct _MalletteWaitingPage
{
  MallettePage parent_instance;

  MalletteMatch *match;
  char *name;
  guint idle;
};

G_DEFINE_FINAL_TYPE (MalletteWaitingPage, mallette_waiting_page, MALLETTE_TYPE_PAGE)

static void
play (MalletteWaitingPage *self)
{
  g_signal_handlers_disconnect_by_data (mallette_hosting_get (), self);
  g_clear_handle_id (&self->idle, g_source_remove);
  mallette_page_play (self, self->match, self->name);
}

static void
check_cb (gpointer data)
{
  MalletteWaitingPage *self = data;
  MalletteParty *party = mallette_hosting_get_party ();

  self->idle = 0;
  if (gtk_widget_get_parent (data) &&
      (party ? mallette_party_is_full (party) : !mallette_hosting_get_problem ()))
    play (self);
}

/* The party is in the middle of its change. */
static void
hosting_changed_cb (MalletteWaitingPage *self)
{
  if (!self->idle)
    self->idle = g_idle_add_once (check_cb, self);
}

static MallettePage *
mallette_waiting_page_rebuild (MallettePage *page)
{
  MalletteWaitingPage *self = MALLETTE_WAITING_PAGE (page);

  return mallette_waiting_page_new (mallette_page_get_store (self), self->match, self->name);
}

static void
mallette_waiting_page_finalize (GObject *object)
{
  MalletteWaitingPage *self = MALLETTE_WAITING_PAGE (object);

  g_clear_handle_id (&self->idle, g_source_remove);
  mallette_match_unref (self->match);
  g_free (self->name);

  G_OBJECT_CLASS (mallette_waiting_page_parent_class)->finalize (object);
}

static void
mallette_waiting_page_class_init (MalletteWaitingPageClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = mallette_waiting_page_finalize;
  MALLETTE_PAGE_CLASS (klass)->rebuild = mallette_waiting_page_rebuild;
}

static void
mallette_waiting_page_init (MalletteWaitingPage *self)
{
  g_signal_connect_object (mallette_hosting_get (), "changed", G_CALLBACK (hosting_changed_cb),
                           self, G_CONNECT_SWAPPED);
}

static GtkWidget *
header_new (const char *title)
{
  GtkWidget *bar = g_object_new (ADW_TYPE_HEADER_BAR, "title-widget",
                                 adw_window_title_new (title, ""), NULL);
  GtkWidget *back = g_object_new (GTK_TYPE_BUTTON, "icon-name", "go-previous-symbolic",
                                  "tooltip-text", _ ("Tous les jeux"), "action-name", "win.library",
                                  NULL);

  gtk_accessible_update_property (GTK_ACCESSIBLE (back), GTK_ACCESSIBLE_PROPERTY_LABEL,
                                  _ ("Tous les jeux"), -1);
  adw_header_bar_pack_start (ADW_HEADER_BAR (bar), back);

  return bar;
}

MallettePage *
mallette_waiting_page_new (MalletteStore *store, MalletteMatch *match, const char *name)
{
  MalletteWaitingPage *self = g_object_new (MALLETTE_TYPE_WAITING_PAGE, "store", store, NULL);
  const MalletteGame *game = mallette_match_get_game (match);
  GtkWidget *box = gtk_box_new (GTK_ORIENTATION_VERTICAL, 0);
  GtkWidget *button = g_object_new (GTK_TYPE_BUTTON, "label", _ ("Reprendre sans attendre"),
                                    "halign", GTK_ALIGN_CENTER, "margin-top", 8, "margin-bottom",
                                    12, NULL);

  self->match = mallette_match_ref (match);
  self->name = g_strdup (name);

  gtk_widget_add_css_class (button, "pill");
  g_signal_connect_swapped (button, "clicked", G_CALLBACK (play), self);
  gtk_box_append (GTK_BOX (box), header_new (mallette_game_translate (game, game->name)));
  gtk_box_append (
    GTK_BOX (box),
    mallette_text_new (_ ("La partie reprend dès que ses invités sont revenus."), "banner", 0.5));
  gtk_box_append (GTK_BOX (box), g_object_new (MALLETTE_TYPE_INVITATION, NULL));
  gtk_box_append (GTK_BOX (box), button);
  adw_bin_set_child (ADW_BIN (self), box);

  return MALLETTE_PAGE (self);
}
