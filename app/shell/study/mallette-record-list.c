#include "mallette-record-list.h"

#include <glib/gi18n-lib.h>

#include "kit/stage/mallette-css.h"
#include "shell/mallette-resource.h"
#include "shell/widgets/mallette-search-filter.h"

/* A longer list is searched between frames. */
#define MOST_SEARCHED_AT_ONCE 1000
/* Of the games in a row that cannot be read. */
#define MOST_SKIPPED 1000

struct _MalletteRecordList
{
  AdwBin parent_instance;

  AdwWindowTitle *title;
  GtkWidget *reading;
  GtkProgressBar *progress;
  GtkLabel *notice;
  GtkWidget *search;
  GtkLabel *nothing;
  GtkListView *list;

  MalletteRecordFile *file;
  MalletteSearchFilter *filter;
  GtkFilterListModel *found;
  guint current;        /* its index in the file */
  gboolean wants_first; /* that the search finds */
};

G_DEFINE_FINAL_TYPE (MalletteRecordList, mallette_record_list, ADW_TYPE_BIN)

enum {
  SIGNAL_CHOSEN,
  SIGNAL_MARKED,
  N_SIGNALS,
};

static guint signals[N_SIGNALS];

static guint
count_found (MalletteRecordList *self)
{
  return g_list_model_get_n_items (G_LIST_MODEL (self->found));
}

static MalletteRecord *
dup_record (MalletteRecordList *self, guint position)
{
  return g_list_model_get_item (G_LIST_MODEL (self->found), position);
}

static char *
describe (gpointer record, gpointer data)
{
  g_autofree char *title = mallette_record_get_title (record);
  g_autofree char *details = mallette_record_get_details (record);

  return g_strjoin (" ", title, details, NULL);
}

static void
activate_cb (MalletteRecordList *self, guint position)
{
  g_autoptr (MalletteRecord) record = dup_record (self, position);

  if (record && record->blurb.is_readable)
    g_signal_emit (self, signals[SIGNAL_CHOSEN], 0, record);
}

static void
show_count (MalletteRecordList *self, gboolean is_final)
{
  guint n_records = g_list_model_get_n_items (G_LIST_MODEL (self->file));
  g_autofree char *count = NULL;

  if (*mallette_search_filter_get_text (self->filter))
    /* Translators: the games that a search finds, then all those of the file. */
    count = g_strdup_printf (_ ("Trouvées : %u sur %u"), count_found (self), n_records);
  else
    count = g_strdup_printf (g_dngettext (GETTEXT_PACKAGE, "%u partie", "%u parties", n_records),
                             n_records);

  adw_window_title_set_subtitle (self->title, count);
  gtk_label_set_text (self->nothing,
                      is_final ? _ ("Aucune partie trouvée") : _ ("Aucune partie pour l’instant…"));
  gtk_widget_set_visible (GTK_WIDGET (self->nothing), count_found (self) == 0);
}

static void
found_cb (MalletteRecordList *self)
{
  gboolean is_over = gtk_filter_list_model_get_pending (self->found) == 0;

  show_count (self,
              is_over && mallette_record_file_get_state (self->file) != MALLETTE_FILE_READING);
  if (is_over)
    g_signal_emit (self, signals[SIGNAL_MARKED], 0);

  if (self->wants_first && (is_over || count_found (self) > 0)) {
    self->wants_first = FALSE;
    activate_cb (self, 0);
  }
}

static void
search (MalletteRecordList *self, gboolean wants_first)
{
  g_autofree char *before = g_strdup (mallette_search_filter_get_text (self->filter));
  gboolean wanted_first = self->wants_first;

  self->wants_first = FALSE;
  mallette_search_filter_read (self->filter, GTK_EDITABLE (self->search));
  /* The entry tells of a change a moment later, which may be after Enter. */
  self->wants_first = wants_first ||
                      (wanted_first &&
                       g_str_equal (before, mallette_search_filter_get_text (self->filter)));
  found_cb (self);
}

static void
search_changed_cb (MalletteRecordList *self)
{
  search (self, FALSE);
}

static void
search_activate_cb (MalletteRecordList *self)
{
  search (self, TRUE);
}

static void
stop_cb (MalletteRecordList *self)
{
  gtk_widget_grab_focus (self->search);
  mallette_record_file_stop (self->file);
}

static void
advanced_cb (MalletteRecordList *self)
{
  MalletteFileState state = mallette_record_file_get_state (self->file);
  guint n_records = g_list_model_get_n_items (G_LIST_MODEL (self->file));

  gtk_progress_bar_set_fraction (self->progress, mallette_record_file_get_progress (self->file));
  gtk_widget_set_visible (self->reading, state == MALLETTE_FILE_READING);
  gtk_label_set_text (self->notice,
                      state == MALLETTE_FILE_FULL
                        ? _ ("La liste est pleine : la suite du fichier n’y figure pas.")
                        : _ ("Lecture arrêtée : la suite du fichier n’est pas dans la liste."));
  gtk_widget_set_visible (GTK_WIDGET (self->notice),
                          state != MALLETTE_FILE_READING && state != MALLETTE_FILE_WHOLE);
  gtk_filter_list_model_set_incremental (self->found, n_records > MOST_SEARCHED_AT_ONCE);
  found_cb (self);
}

static void
mark_cb (MalletteRecordList *self, GtkListItem *item)
{
  const MalletteRecord *record = gtk_list_item_get_item (item);
  GtkWidget *grid = gtk_list_item_get_child (item);

  if (grid && record)
    mallette_set_css_class (grid, "current", record->index == self->current);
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
  take_text (grid, 1, 0, g_strdup (record->blurb.result));
  take_text (grid, 0, 1, mallette_record_get_details (record));
  mallette_set_css_class (grid, "error", !record->blurb.is_readable);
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
  MalletteRecordList *self = MALLETTE_RECORD_LIST (object);

  if (self->found) {
    g_signal_handlers_disconnect_by_data (self->found, self);
    g_signal_handlers_disconnect_by_data (self->file, self);
  }
  gtk_widget_dispose_template (GTK_WIDGET (object), MALLETTE_TYPE_RECORD_LIST);
  g_clear_object (&self->found);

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
  gtk_widget_class_bind_template_child (widget_class, MalletteRecordList, reading);
  gtk_widget_class_bind_template_child (widget_class, MalletteRecordList, progress);
  gtk_widget_class_bind_template_child (widget_class, MalletteRecordList, notice);
  gtk_widget_class_bind_template_child (widget_class, MalletteRecordList, search);
  gtk_widget_class_bind_template_child (widget_class, MalletteRecordList, nothing);
  gtk_widget_class_bind_template_child (widget_class, MalletteRecordList, list);
  gtk_widget_class_bind_template_callback (widget_class, search_changed_cb);
  gtk_widget_class_bind_template_callback (widget_class, search_activate_cb);
  gtk_widget_class_bind_template_callback (widget_class, stop_cb);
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
mallette_record_list_new (MalletteRecordFile *file)
{
  MalletteRecordList *self = g_object_new (MALLETTE_TYPE_RECORD_LIST, NULL);
  g_autofree char *title = mallette_record_file_get_title (file);
  g_autoptr (GtkNoSelection) model = NULL;

  self->file = file;
  self->filter = mallette_search_filter_new (describe, NULL);
  self->found = gtk_filter_list_model_new (G_LIST_MODEL (g_object_ref (file)),
                                           GTK_FILTER (self->filter));
  model = gtk_no_selection_new (G_LIST_MODEL (g_object_ref (self->found)));
  gtk_list_view_set_model (self->list, GTK_SELECTION_MODEL (model));
  adw_window_title_set_title (self->title, title);

  g_signal_connect_swapped (self->found, "notify::pending", G_CALLBACK (found_cb), self);
  g_signal_connect_swapped (file, "advanced", G_CALLBACK (advanced_cb), self);
  advanced_cb (self);

  return self;
}

/* The position of the current record in the list, or of the first that comes after it. */
static guint
locate_current (MalletteRecordList *self)
{
  guint low = 0, high = count_found (self);

  while (low < high) {
    guint middle = (low + high) / 2;
    g_autoptr (MalletteRecord) record = dup_record (self, middle);

    if (record->index < self->current)
      low = middle + 1;
    else
      high = middle;
  }

  return low;
}

void
mallette_record_list_set_current (MalletteRecordList *self, MalletteRecord *record)
{
  g_autoptr (MalletteRecord) listed = NULL;

  self->current = record->index;
  g_signal_emit (self, signals[SIGNAL_MARKED], 0);

  listed = dup_record (self, locate_current (self));
  if (listed && listed->index == self->current)
    gtk_widget_activate_action (GTK_WIDGET (self->list), "list.scroll-to-item", "u",
                                locate_current (self));
}

MalletteRecord *
mallette_record_list_dup_neighbour (MalletteRecordList *self, int way)
{
  guint position = locate_current (self) - (way < 0);

  for (int i = 0; i <= MOST_SKIPPED; i++, position += way) {
    g_autoptr (MalletteRecord) record = dup_record (self, position);

    if (!record || (record->blurb.is_readable && record->index != self->current))
      return g_steal_pointer (&record);
  }

  return NULL;
}
