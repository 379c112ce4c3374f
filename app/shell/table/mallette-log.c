#include "mallette-log.h"

#include "shell/widgets/mallette-avatar.h"
#include "shell/widgets/mallette-long-list.h"

#define AVATAR_SIZE 28

struct _MalletteLog
{
  AdwBin parent_instance;

  MalletteLongList *list;
  gboolean is_bound;
  guint likenesses[MALLETTE_MAX_SEATS];
};

G_DEFINE_FINAL_TYPE (MalletteLog, mallette_log, ADW_TYPE_BIN)

static GtkWidget *
row_new (gpointer item, gpointer data)
{
  const MalletteSentence *sentence = item;
  GtkWidget *row = gtk_box_new (GTK_ORIENTATION_HORIZONTAL, 8);
  GtkWidget *avatar = mallette_avatar_new (
    sentence->seat >= 0 ? MALLETTE_LOG (data)->likenesses[sentence->seat] : 0, AVATAR_SIZE);

  gtk_widget_set_valign (avatar, GTK_ALIGN_START);
  gtk_widget_set_opacity (avatar, sentence->seat >= 0);
  gtk_box_append (GTK_BOX (row), avatar);
  gtk_box_append (GTK_BOX (row), g_object_new (GTK_TYPE_LABEL, "label", sentence->text, "wrap",
                                               TRUE, "wrap-mode", PANGO_WRAP_WORD_CHAR, "xalign",
                                               0.0, "hexpand", TRUE, "max-width-chars", 20, NULL));

  return row;
}

static void
mallette_log_class_init (MalletteLogClass *klass)
{
}

static void
mallette_log_init (MalletteLog *self)
{
  self->list = g_object_new (MALLETTE_TYPE_LONG_LIST, NULL);
  gtk_widget_add_css_class (GTK_WIDGET (self->list), "log");
  adw_bin_set_child (ADW_BIN (self), g_object_new (GTK_TYPE_SCROLLED_WINDOW, "hscrollbar-policy",
                                                   GTK_POLICY_NEVER, "child", self->list, NULL));
}

void
mallette_log_update (MalletteLog *self, const MalletteSight *sight)
{
  for (int seat = 0; seat < sight->setup.n_seats; seat++)
    self->likenesses[seat] = MALLETTE_LIKENESS (sight->seats[seat].colour,
                                                sight->seats[seat].portrait, 0);

  if (!self->is_bound)
    mallette_long_list_bind (self->list, sight->log, row_new, self);
  self->is_bound = TRUE;

  if (sight->n_news > 0)
    mallette_long_list_reveal (self->list, 0, 0);
}
