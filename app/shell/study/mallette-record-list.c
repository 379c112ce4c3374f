#include "mallette-record-list.h"

#include <glib/gi18n-lib.h>

#include "shell/mallette-dialogs.h"
#include "shell/mallette-excerpt.h"
#include "shell/mallette-resource.h"
#include "shell/mallette-search-filter.h"

#define MAX_TAG_LENGTH 80

struct _MalletteRecord
{
  GObject parent_instance;

  MalletteMatch *match;
  GError *error;
};

struct _MalletteRecordList
{
  AdwBin parent_instance;

  AdwWindowTitle *title;
  GtkWidget *search;
  GtkListView *list;

  MalletteSearchFilter *filter;
};

G_DEFINE_FINAL_TYPE (MalletteRecord, mallette_record, G_TYPE_OBJECT)
G_DEFINE_FINAL_TYPE (MalletteRecordList, mallette_record_list, ADW_TYPE_BIN)

static guint chosen_signal;

static void
mallette_record_finalize (GObject *object)
{
  MalletteRecord *self = MALLETTE_RECORD (object);

  g_clear_pointer (&self->match, mallette_match_unref);
  g_clear_error (&self->error);

  G_OBJECT_CLASS (mallette_record_parent_class)->finalize (object);
}

static void
mallette_record_class_init (MalletteRecordClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = mallette_record_finalize;
}

static void
mallette_record_init (MalletteRecord *self)
{
}

MalletteRecord *
mallette_record_new (MalletteMatch *match, const GError *error)
{
  MalletteRecord *self = g_object_new (MALLETTE_TYPE_RECORD, NULL);

  self->match = match ? mallette_match_ref (match) : NULL;
  self->error = match ? NULL : g_error_copy (error);

  return self;
}

MalletteMatch *
mallette_record_open (MalletteRecord *self, GError **error)
{
  if (self->match)
    mallette_match_seek (self->match, 0);
  else
    g_propagate_error (error, g_error_copy (self->error));

  return self->match;
}

static char *
describe_players (MalletteRecord *record)
{
  const char *names[MALLETTE_MAX_SEATS + 1] = { NULL };

  if (!record->match)
    return g_strdup (_ ("Partie illisible"));

  mallette_match_get_names (record->match, names);

  return g_strjoinv (" – ", (GStrv) names);
}

static char *
describe_details (MalletteRecord *record)
{
  static const char *const tags[] = { "Event", "Site", "Date", "Result" };
  const MalletteGame *game;
  GString *text;

  if (!record->match)
    return mallette_excerpt (record->error->message, MALLETTE_MAX_MESSAGE_LENGTH);

  game = mallette_match_get_game (record->match);
  text = g_string_new (mallette_game_translate (game, game->name));
  for (guint i = 0; i < G_N_ELEMENTS (tags); i++) {
    const char *tag = mallette_match_get_tag (record->match, tags[i]);
    g_autofree char *value = tag ? mallette_excerpt (tag, MAX_TAG_LENGTH) : NULL;

    /* Records fill what is not known with these signs. */
    if (value && value[strspn (value, "?.*")])
      g_string_append_printf (text, " · %s", value);
  }

  return g_string_free (text, FALSE);
}

static char *
describe (gpointer record, gpointer data)
{
  g_autofree char *players = describe_players (record), *details = describe_details (record);

  return g_strjoin (" ", players, details, NULL);
}

static void
search_changed_cb (MalletteRecordList *self)
{
  mallette_search_filter_read (self->filter, GTK_EDITABLE (self->search));
}

static void
activate_cb (MalletteRecordList *self, guint position)
{
  g_autoptr (MalletteRecord)
    record = g_list_model_get_item (G_LIST_MODEL (gtk_list_view_get_model (self->list)), position);

  if (record->match) {
    g_object_ref (self);
    mallette_dialog_close (self);
    g_signal_emit (self, chosen_signal, 0, record);
    g_object_unref (self);
  }
}

static void
setup_cb (GtkSignalListItemFactory *factory, GtkListItem *item)
{
  GtkWidget *box = g_object_new (GTK_TYPE_BOX, "orientation", GTK_ORIENTATION_VERTICAL,
                                 "margin-top", 6, "margin-bottom", 6, NULL);
  GtkWidget *details = g_object_new (GTK_TYPE_LABEL, "xalign", 0.0, "wrap", TRUE, "wrap-mode",
                                     PANGO_WRAP_WORD_CHAR, "lines", 3, "ellipsize",
                                     PANGO_ELLIPSIZE_END, NULL);

  gtk_widget_set_css_classes (details, (const char *[]){ "caption", "dim-label", NULL });
  gtk_box_append (GTK_BOX (box),
                  g_object_new (GTK_TYPE_LABEL, "xalign", 0.0, "ellipsize", PANGO_ELLIPSIZE_END,
                                "single-line-mode", TRUE, NULL));
  gtk_box_append (GTK_BOX (box), details);
  gtk_list_item_set_child (item, box);
}

static void
bind_cb (GtkSignalListItemFactory *factory, GtkListItem *item)
{
  MalletteRecord *record = gtk_list_item_get_item (item);
  g_autofree char *players = describe_players (record), *details = describe_details (record);
  GtkWidget *box = gtk_list_item_get_child (item);

  gtk_label_set_text (GTK_LABEL (gtk_widget_get_first_child (box)), players);
  gtk_label_set_text (GTK_LABEL (gtk_widget_get_last_child (box)), details);
  (record->match ? gtk_widget_remove_css_class : gtk_widget_add_css_class) (box, "error");
}

static void
mallette_record_list_dispose (GObject *object)
{
  gtk_widget_dispose_template (GTK_WIDGET (object), MALLETTE_TYPE_RECORD_LIST);

  G_OBJECT_CLASS (mallette_record_list_parent_class)->dispose (object);
}

static void
mallette_record_list_class_init (MalletteRecordListClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = mallette_record_list_dispose;

  chosen_signal = g_signal_new ("chosen", G_TYPE_FROM_CLASS (klass), G_SIGNAL_RUN_LAST, 0, NULL,
                                NULL, NULL, G_TYPE_NONE, 1, MALLETTE_TYPE_RECORD);

  gtk_widget_class_set_template_from_resource (widget_class,
                                               MALLETTE_RESOURCE ("mallette-record-list.ui"));
  gtk_widget_class_bind_template_child (widget_class, MalletteRecordList, title);
  gtk_widget_class_bind_template_child (widget_class, MalletteRecordList, search);
  gtk_widget_class_bind_template_child (widget_class, MalletteRecordList, list);
  gtk_widget_class_bind_template_callback (widget_class, search_changed_cb);
  gtk_widget_class_bind_template_callback (widget_class, activate_cb);
  gtk_widget_class_bind_template_callback (widget_class, mallette_dialog_close);
}

static void
mallette_record_list_init (MalletteRecordList *self)
{
  GtkListItemFactory *factory = gtk_signal_list_item_factory_new ();

  gtk_widget_init_template (GTK_WIDGET (self));
  g_signal_connect (factory, "setup", G_CALLBACK (setup_cb), NULL);
  g_signal_connect (factory, "bind", G_CALLBACK (bind_cb), NULL);
  gtk_list_view_set_factory (self->list, factory);
  g_object_unref (factory);
}

MalletteRecordList *
mallette_record_list_present (GtkWidget *parent, GPtrArray *records)
{
  MalletteRecordList *self = g_object_new (MALLETTE_TYPE_RECORD_LIST, NULL);
  g_autofree char *count = g_strdup_printf (
    g_dngettext (GETTEXT_PACKAGE, "%u partie", "%u parties", records->len), records->len);
  GListStore *store = g_list_store_new (MALLETTE_TYPE_RECORD);
  g_autoptr (GtkNoSelection) model = NULL;

  g_list_store_splice (store, 0, 0, records->pdata, records->len);
  self->filter = mallette_search_filter_new (describe, NULL);
  model = gtk_no_selection_new (
    G_LIST_MODEL (gtk_filter_list_model_new (G_LIST_MODEL (store), GTK_FILTER (self->filter))));
  gtk_list_view_set_model (self->list, GTK_SELECTION_MODEL (model));

  adw_window_title_set_subtitle (self->title, count);
  mallette_dialog_show (parent, adw_window_title_get_title (self->title), GTK_WIDGET (self), 560,
                        600);
  gtk_widget_grab_focus (self->search);

  return self;
}
