#include "mallette-record-list.h"

#include <glib/gi18n-lib.h>

#include "kit/stage/mallette-css.h"
#include "shell/mallette-resource.h"
#include "shell/widgets/mallette-search-filter.h"

struct _MalletteRecordList
{
  AdwBin parent_instance;

  AdwWindowTitle *title;
  GtkWidget *search;
  GtkWidget *nothing;
  GtkListView *list;

  MalletteSearchFilter *filter;
  MalletteRecord *current;
};

G_DEFINE_FINAL_TYPE (MalletteRecordList, mallette_record_list, ADW_TYPE_BIN)

enum {
  SIGNAL_CHOSEN,
  SIGNAL_MARKED,
  N_SIGNALS,
};

static guint signals[N_SIGNALS];

static GListModel *
get_model (MalletteRecordList *self)
{
  return G_LIST_MODEL (gtk_list_view_get_model (self->list));
}

/* The file keeps it alive. */
static MalletteRecord *
get_record (MalletteRecordList *self, guint position)
{
  g_autoptr (MalletteRecord) record = g_list_model_get_item (get_model (self), position);

  return record;
}

static char *
describe (gpointer record, gpointer data)
{
  g_autofree char *title = mallette_record_get_title (record);
  g_autofree char *details = mallette_record_get_details (record);

  return g_strjoin (" ", title, details, NULL);
}

static void
search_changed_cb (MalletteRecordList *self)
{
  mallette_search_filter_read (self->filter, GTK_EDITABLE (self->search));
  gtk_widget_set_visible (self->nothing, g_list_model_get_n_items (get_model (self)) == 0);
  g_signal_emit (self, signals[SIGNAL_MARKED], 0);
}

static void
activate_cb (MalletteRecordList *self, guint position)
{
  MalletteRecord *record = get_record (self, position);

  if (record && record->match)
    g_signal_emit (self, signals[SIGNAL_CHOSEN], 0, record);
}

static void
search_activate_cb (MalletteRecordList *self)
{
  search_changed_cb (self);
  activate_cb (self, 0);
}

static void
mark_cb (MalletteRecordList *self, GtkListItem *item)
{
  GtkWidget *grid = gtk_list_item_get_child (item);

  if (grid)
    mallette_set_css_class (grid, "current", gtk_list_item_get_item (item) == self->current);
}

static void
add_label (GtkWidget *grid, int column, int row, const char *style, int n_lines)
{
  GtkWidget *label = g_object_new (GTK_TYPE_LABEL, "xalign", 0.0, "yalign", 0.0, NULL);

  if (n_lines > 0)
    g_object_set (label, "hexpand", TRUE, "wrap", TRUE, "wrap-mode", PANGO_WRAP_WORD_CHAR, "lines",
                  n_lines, "ellipsize", PANGO_ELLIPSIZE_END, "max-width-chars", 1, NULL);
  gtk_widget_add_css_class (label, style);
  gtk_grid_attach (GTK_GRID (grid), label, column, row, 1 + row, 1);
}

static void
setup_cb (MalletteRecordList *self, GtkListItem *item)
{
  GtkWidget *grid = g_object_new (GTK_TYPE_GRID, "column-spacing", 8, NULL);

  add_label (grid, 0, 0, "title", 2);
  add_label (grid, 1, 0, "numeric", 0);
  add_label (grid, 0, 1, "details", 3);
  gtk_list_item_set_child (item, grid);
  g_signal_connect_object (self, "marked", G_CALLBACK (mark_cb), item, G_CONNECT_DEFAULT);
}

static void
take_text (GtkWidget *grid, int column, int row, char *text)
{
  GtkWidget *label = gtk_grid_get_child_at (GTK_GRID (grid), column, row);

  gtk_label_set_text (GTK_LABEL (label), text);
  gtk_widget_set_visible (label, *text != '\0');
  g_free (text);
}

static void
bind_cb (MalletteRecordList *self, GtkListItem *item)
{
  MalletteRecord *record = gtk_list_item_get_item (item);
  GtkWidget *grid = gtk_list_item_get_child (item);

  take_text (grid, 0, 0, mallette_record_get_title (record));
  take_text (grid, 1, 0, g_strdup (record->result));
  take_text (grid, 0, 1, mallette_record_get_details (record));
  mallette_set_css_class (grid, "error", !record->match);
  mark_cb (self, item);
}

static gboolean
mallette_record_list_grab_focus (GtkWidget *widget)
{
  return gtk_widget_grab_focus (MALLETTE_RECORD_LIST (widget)->search);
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
  widget_class->grab_focus = mallette_record_list_grab_focus;

  signals[SIGNAL_CHOSEN] = g_signal_new ("chosen", G_TYPE_FROM_CLASS (klass), G_SIGNAL_RUN_LAST, 0,
                                         NULL, NULL, NULL, G_TYPE_NONE, 1, MALLETTE_TYPE_RECORD);
  signals[SIGNAL_MARKED] = g_signal_new ("marked", G_TYPE_FROM_CLASS (klass), G_SIGNAL_RUN_LAST, 0,
                                         NULL, NULL, NULL, G_TYPE_NONE, 0);

  gtk_widget_class_set_template_from_resource (widget_class,
                                               MALLETTE_RESOURCE ("mallette-record-list.ui"));
  gtk_widget_class_bind_template_child (widget_class, MalletteRecordList, title);
  gtk_widget_class_bind_template_child (widget_class, MalletteRecordList, search);
  gtk_widget_class_bind_template_child (widget_class, MalletteRecordList, nothing);
  gtk_widget_class_bind_template_child (widget_class, MalletteRecordList, list);
  gtk_widget_class_bind_template_callback (widget_class, search_changed_cb);
  gtk_widget_class_bind_template_callback (widget_class, search_activate_cb);
  gtk_widget_class_bind_template_callback (widget_class, activate_cb);
  gtk_widget_class_bind_template_callback (widget_class, setup_cb);
  gtk_widget_class_bind_template_callback (widget_class, bind_cb);
}

static void
mallette_record_list_init (MalletteRecordList *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

MalletteRecordList *
mallette_record_list_new (const char *title, GPtrArray *records)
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

  adw_window_title_set_title (self->title, title);
  adw_window_title_set_subtitle (self->title, count);

  return self;
}

/* The position of the current record in the list, or of the first that comes after it. */
static guint
locate_current (MalletteRecordList *self)
{
  guint low = 0, high = self->current ? g_list_model_get_n_items (get_model (self)) : 0;

  while (low < high) {
    guint middle = (low + high) / 2;

    if (get_record (self, middle)->index < self->current->index)
      low = middle + 1;
    else
      high = middle;
  }

  return low;
}

void
mallette_record_list_set_current (MalletteRecordList *self, MalletteRecord *record)
{
  self->current = record;
  g_signal_emit (self, signals[SIGNAL_MARKED], 0);
  if (get_record (self, locate_current (self)) == record)
    gtk_widget_activate_action (GTK_WIDGET (self->list), "list.scroll-to-item", "u",
                                locate_current (self));
}

MalletteRecord *
mallette_record_list_find_neighbour (MalletteRecordList *self, int way)
{
  MalletteRecord *record;

  for (guint position = locate_current (self) - (way < 0); (record = get_record (self, position));
       position += way) {
    if (record->match && record != self->current)
      break;
  }

  return record;
}
