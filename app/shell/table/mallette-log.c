#include "mallette-log.h"

#include "shell/widgets/mallette-avatar.h"

#define AVATAR_SIZE 28

struct _MalletteLog
{
  AdwBin parent_instance;

  GtkNoSelection *sentences;
  GtkWidget *list;
  guint likenesses[MALLETTE_MAX_SEATS];
};

G_DEFINE_FINAL_TYPE (MalletteLog, mallette_log, ADW_TYPE_BIN)

static void
setup_cb (GtkSignalListItemFactory *factory, GtkListItem *item)
{
  GtkWidget *row = gtk_box_new (GTK_ORIENTATION_HORIZONTAL, 8);
  GtkWidget *avatar = mallette_avatar_new (0, AVATAR_SIZE);

  gtk_widget_set_valign (avatar, GTK_ALIGN_START);
  gtk_box_append (GTK_BOX (row), avatar);
  gtk_box_append (GTK_BOX (row),
                  g_object_new (GTK_TYPE_LABEL, "wrap", TRUE, "wrap-mode", PANGO_WRAP_WORD_CHAR,
                                "xalign", 0.0, "hexpand", TRUE, "max-width-chars", 20, NULL));
  gtk_list_item_set_activatable (item, FALSE);
  gtk_list_item_set_child (item, row);
}

static void
bind_cb (GtkSignalListItemFactory *factory, GtkListItem *item, MalletteLog *self)
{
  GtkWidget *avatar = gtk_widget_get_first_child (gtk_list_item_get_child (item));
  const MalletteSentence *sentence = gtk_list_item_get_item (item);

  gtk_widget_set_opacity (avatar, sentence->seat >= 0);
  if (sentence->seat >= 0)
    mallette_avatar_set_likeness (MALLETTE_AVATAR (avatar), self->likenesses[sentence->seat]);
  gtk_label_set_text (GTK_LABEL (gtk_widget_get_next_sibling (avatar)), sentence->text);
}

/* A row that is put by for later must not keep one person's words. */
static void
unbind_cb (GtkSignalListItemFactory *factory, GtkListItem *item)
{
  gtk_label_set_text (GTK_LABEL (gtk_widget_get_last_child (gtk_list_item_get_child (item))), "");
}

static void
mallette_log_class_init (MalletteLogClass *klass)
{
}

static void
mallette_log_init (MalletteLog *self)
{
  GtkListItemFactory *factory = gtk_signal_list_item_factory_new ();

  g_signal_connect (factory, "setup", G_CALLBACK (setup_cb), NULL);
  g_signal_connect (factory, "bind", G_CALLBACK (bind_cb), self);
  g_signal_connect (factory, "unbind", G_CALLBACK (unbind_cb), NULL);

  self->sentences = gtk_no_selection_new (NULL);
  self->list = gtk_list_view_new (GTK_SELECTION_MODEL (self->sentences), factory);
  gtk_widget_add_css_class (self->list, "log");
  adw_bin_set_child (ADW_BIN (self), g_object_new (GTK_TYPE_SCROLLED_WINDOW, "hscrollbar-policy",
                                                   GTK_POLICY_NEVER, "child", self->list, NULL));
}

void
mallette_log_update (MalletteLog *self, const MalletteSight *sight)
{
  for (int seat = 0; seat < sight->setup.n_seats; seat++)
    self->likenesses[seat] = MALLETTE_LIKENESS (sight->seats[seat].colour,
                                                sight->seats[seat].portrait, 0);

  gtk_no_selection_set_model (self->sentences, sight->log);
  if (sight->n_news > 0)
    gtk_widget_activate_action (self->list, "list.scroll-to-item", "u", 0);
}
