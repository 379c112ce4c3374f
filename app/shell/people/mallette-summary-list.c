#include "mallette-summary-list.h"

#include "shell/widgets/mallette-excerpt.h"
#include "shell/widgets/mallette-search-filter.h"

struct _MalletteSummaryList
{
  AdwBin parent_instance;

  MalletteSummaryFunc func;
  MalletteSearchFilter *filter;
  GtkSelectionModel *shown;
  GtkListView *list;
};

G_DEFINE_FINAL_TYPE (MalletteSummaryList, mallette_summary_list, ADW_TYPE_BIN)

static guint open_signal;

typedef struct
{
  GtkWidget *heading;
  GtkWidget *title;
  GtkWidget *aside;
  GtkWidget *text;
  GtkWidget *arrow;
} Row;

static GtkWidget *
label_new (gboolean wraps, const char *style)
{
  return g_object_new (GTK_TYPE_LABEL, "xalign", 0.0, "wrap", wraps, "wrap-mode",
                       PANGO_WRAP_WORD_CHAR, "hexpand", wraps, "css-classes",
                       (const char *[]){ style, NULL }, NULL);
}

static GtkWidget *
pair_new (GtkOrientation orientation, int spacing, GtkWidget *first, GtkWidget *second)
{
  GtkWidget *box = gtk_box_new (orientation, spacing);

  gtk_box_append (GTK_BOX (box), first);
  gtk_box_append (GTK_BOX (box), second);

  return box;
}

/* The list makes 200 rows at once. Boxes, and a title that does not wrap, keep that short. */
static void
setup_cb (GtkSignalListItemFactory *factory, GtkListItem *item)
{
  Row row = {
    label_new (TRUE, "title-4"),
    label_new (FALSE, "heading"),
    label_new (FALSE, "detail"),
    label_new (TRUE, "detail"),
    gtk_image_new_from_icon_name ("go-next-symbolic"),
  };
  GtkWidget *top = pair_new (GTK_ORIENTATION_HORIZONTAL, 8, row.title, row.aside);
  GtkWidget *card = pair_new (GTK_ORIENTATION_VERTICAL, 2, top, row.text);

  g_object_set (row.title, "ellipsize", PANGO_ELLIPSIZE_END, "hexpand", TRUE, NULL);
  gtk_box_append (GTK_BOX (top), row.arrow);
  gtk_widget_add_css_class (card, "card");

  g_object_set_data_full (G_OBJECT (item), "row", g_memdup2 (&row, sizeof row), g_free);
  gtk_list_item_set_child (item, pair_new (GTK_ORIENTATION_VERTICAL, 0, row.heading, card));
}

static void
summary_clear (MalletteSummary *summary)
{
  g_free (summary->section);
  g_free (summary->title);
  g_free (summary->aside);
  g_free (summary->text);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (MalletteSummary, summary_clear)

static void
set_text (GtkWidget *label, const char *text)
{
  g_autofree char *excerpt = mallette_excerpt (text ? text : "", MALLETTE_MAX_MESSAGE_LENGTH);

  gtk_label_set_text (GTK_LABEL (label), excerpt);
  gtk_widget_set_visible (label, text != NULL);
}

static void
bind_cb (GtkSignalListItemFactory *factory, GtkListItem *item, MalletteSummaryList *self)
{
  const Row *row = g_object_get_data (G_OBJECT (item), "row");
  guint position = gtk_list_item_get_position (item);
  g_autoptr (GObject)
    previous = position ? g_list_model_get_item (G_LIST_MODEL (self->shown), position - 1) : NULL;
  g_auto (MalletteSummary) above = previous ? self->func (previous) : (MalletteSummary){ NULL };
  g_auto (MalletteSummary) summary = self->func (gtk_list_item_get_item (item));

  set_text (row->heading, g_strcmp0 (summary.section, above.section) != 0 ? summary.section : NULL);
  set_text (row->title, summary.title);
  set_text (row->aside, summary.aside);
  set_text (row->text, summary.text);
  gtk_widget_set_visible (row->arrow, summary.opens);
  gtk_list_item_set_activatable (item, summary.opens);
}

static void
activate_cb (MalletteSummaryList *self, guint position)
{
  g_autoptr (GObject) item = g_list_model_get_item (G_LIST_MODEL (self->shown), position);

  g_signal_emit (self, open_signal, 0, item);
}

static char *
describe_cb (gpointer item, gpointer data)
{
  g_auto (MalletteSummary) summary = MALLETTE_SUMMARY_LIST (data)->func (item);

  return g_strjoin (" ", summary.title, summary.section ? summary.section : "",
                    summary.aside ? summary.aside : "", summary.text, NULL);
}

static void
mallette_summary_list_finalize (GObject *object)
{
  g_object_unref (MALLETTE_SUMMARY_LIST (object)->shown);

  G_OBJECT_CLASS (mallette_summary_list_parent_class)->finalize (object);
}

static void
mallette_summary_list_class_init (MalletteSummaryListClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = mallette_summary_list_finalize;

  open_signal = g_signal_new ("open", G_TYPE_FROM_CLASS (klass), G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                              NULL, G_TYPE_NONE, 1, G_TYPE_OBJECT);
}

static void
mallette_summary_list_init (MalletteSummaryList *self)
{
  GtkListItemFactory *factory = gtk_signal_list_item_factory_new ();
  GtkWidget *clamp;

  g_signal_connect (factory, "setup", G_CALLBACK (setup_cb), NULL);
  g_signal_connect (factory, "bind", G_CALLBACK (bind_cb), self);
  self->list = GTK_LIST_VIEW (gtk_list_view_new (NULL, factory));
  gtk_list_view_set_single_click_activate (self->list, TRUE);
  gtk_widget_add_css_class (GTK_WIDGET (self->list), "summaries");
  g_signal_connect_swapped (self->list, "activate", G_CALLBACK (activate_cb), self);

  clamp = g_object_new (ADW_TYPE_CLAMP_SCROLLABLE, "tightening-threshold", 600, "child", self->list,
                        NULL);
  adw_bin_set_child (ADW_BIN (self), g_object_new (GTK_TYPE_SCROLLED_WINDOW, "hscrollbar-policy",
                                                   GTK_POLICY_NEVER, "child", clamp, NULL));
}

GtkWidget *
mallette_summary_list_new (GListModel *items, MalletteSummaryFunc func)
{
  MalletteSummaryList *self = g_object_new (MALLETTE_TYPE_SUMMARY_LIST, NULL);

  self->func = func;
  self->filter = mallette_search_filter_new (describe_cb, self);
  self->shown = GTK_SELECTION_MODEL (gtk_no_selection_new (
    G_LIST_MODEL (gtk_filter_list_model_new (items, GTK_FILTER (self->filter)))));

  return GTK_WIDGET (self);
}

guint
mallette_summary_list_search (MalletteSummaryList *self, GtkEditable *entry)
{
  g_autofree char *text = mallette_search_fold (gtk_editable_get_text (entry));

  /* A row's heading depends on its neighbour, so all are bound again. */
  if (!g_str_equal (text, mallette_search_filter_get_text (self->filter)))
    gtk_list_view_set_model (self->list, NULL);
  mallette_search_filter_read (self->filter, entry);
  gtk_list_view_set_model (self->list, self->shown);

  return g_list_model_get_n_items (G_LIST_MODEL (self->shown));
}
