#include "mallette-move-list.h"

#include <glib/gi18n-lib.h>

struct _MalletteMoveList
{
  AdwBin parent_instance;

  GtkStringList *cells;
  GtkSingleSelection *selection;
  GtkWidget *grid;
  gboolean follows_turns;
  GArray *ends; /* for each cell, the number of steps played once it is */
  int first_turn;
  gboolean updating;
};

G_DEFINE_FINAL_TYPE (MalletteMoveList, mallette_move_list, ADW_TYPE_BIN)

static void
setup_cb (GtkSignalListItemFactory *factory, GtkListItem *item)
{
  gtk_list_item_set_child (item,
                           g_object_new (GTK_TYPE_LABEL, "xalign", 0.0, "ellipsize",
                                         PANGO_ELLIPSIZE_MIDDLE, "max-width-chars", 10, NULL));
}

static void
bind_cb (GtkSignalListItemFactory *factory, GtkListItem *item)
{
  gtk_label_set_text (GTK_LABEL (gtk_list_item_get_child (item)),
                      gtk_string_object_get_string (gtk_list_item_get_item (item)));
}

static void
selected_cb (MalletteMoveList *self)
{
  guint cell = gtk_single_selection_get_selected (self->selection);

  if (!self->updating && cell != GTK_INVALID_LIST_POSITION)
    gtk_widget_activate_action (GTK_WIDGET (self), "table.seek", "u",
                                g_array_index (self->ends, guint, cell));
}

static GtkWidget *
arrows_new (void)
{
  static const struct
  {
    const char *icon, *tip;
    int steps;
  } arrows[] = {
    { "go-first-symbolic", N_ ("Début de la partie"), -MALLETTE_MAX_STEPS },
    { "go-previous-symbolic", N_ ("Coup précédent"), -1 },
    { "go-next-symbolic", N_ ("Coup suivant"), 1 },
    { "go-last-symbolic", N_ ("Dernier coup"), MALLETTE_MAX_STEPS },
  };
  GtkWidget *box = g_object_new (GTK_TYPE_BOX, "homogeneous", TRUE, "css-classes",
                                 (const char *[]){ "toolbar", NULL }, NULL);

  for (guint i = 0; i < G_N_ELEMENTS (arrows); i++) {
    GtkWidget *button = gtk_button_new_from_icon_name (arrows[i].icon);

    gtk_widget_set_tooltip_text (button, _ (arrows[i].tip));
    gtk_accessible_update_property (GTK_ACCESSIBLE (button), GTK_ACCESSIBLE_PROPERTY_LABEL,
                                    _ (arrows[i].tip), -1);
    gtk_actionable_set_action_target (GTK_ACTIONABLE (button), "i", arrows[i].steps);
    gtk_actionable_set_action_name (GTK_ACTIONABLE (button), "table.step");
    gtk_box_append (GTK_BOX (box), button);
  }

  return box;
}

static void
mallette_move_list_finalize (GObject *object)
{
  g_array_unref (MALLETTE_MOVE_LIST (object)->ends);

  G_OBJECT_CLASS (mallette_move_list_parent_class)->finalize (object);
}

static void
mallette_move_list_class_init (MalletteMoveListClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = mallette_move_list_finalize;
}

static void
mallette_move_list_init (MalletteMoveList *self)
{
  GtkListItemFactory *factory = gtk_signal_list_item_factory_new ();
  GtkWidget *box = gtk_box_new (GTK_ORIENTATION_VERTICAL, 0);

  g_signal_connect (factory, "setup", G_CALLBACK (setup_cb), NULL);
  g_signal_connect (factory, "bind", G_CALLBACK (bind_cb), NULL);

  self->ends = g_array_new (FALSE, FALSE, sizeof (guint));
  self->cells = gtk_string_list_new (NULL);
  self->selection = gtk_single_selection_new (G_LIST_MODEL (self->cells));
  g_object_set (self->selection, "autoselect", FALSE, "can-unselect", TRUE, NULL);
  g_signal_connect_object (self->selection, "notify::selected", G_CALLBACK (selected_cb), self,
                           G_CONNECT_SWAPPED);

  self->grid = gtk_grid_view_new (GTK_SELECTION_MODEL (self->selection), factory);
  g_object_set (self->grid, "min-columns", 2, "max-columns", 2, "margin-start", 6, "margin-end", 6,
                NULL);
  gtk_widget_add_css_class (self->grid, "moves");

  gtk_box_append (GTK_BOX (box),
                  g_object_new (GTK_TYPE_SCROLLED_WINDOW, "hscrollbar-policy", GTK_POLICY_NEVER,
                                "vexpand", TRUE, "child", self->grid, NULL));
  gtk_box_append (GTK_BOX (box), arrows_new ());
  adw_bin_set_child (ADW_BIN (self), box);
}

/* The number of cells that end before @n_steps steps are played. */
static guint
count_cells_before (MalletteMoveList *self, guint n_steps)
{
  guint count = 0;

  while (count < self->ends->len && g_array_index (self->ends, guint, count) < n_steps)
    count++;

  return count;
}

static void
add_cell (MalletteMoveList *self, GPtrArray *texts, const char *text, guint n_steps)
{
  guint cell = self->ends->len;

  g_ptr_array_add (texts, cell % 2 ? g_strdup (text)
                                   : g_strdup_printf ("%u. %s", cell / 2 + self->first_turn, text));
  g_array_append_val (self->ends, n_steps);
}

/* Writes the cells again from the turn @first on. The first seat has the left column. */
static void
turns_changed_cb (GListModel *turns,
                  guint first,
                  guint removed,
                  guint added,
                  MalletteMoveList *self)
{
  g_autoptr (MalletteSentence) last = first ? g_list_model_get_item (turns, first - 1) : NULL;
  g_autoptr (GPtrArray) texts = g_ptr_array_new_null_terminated (1, g_free, TRUE);
  guint n_steps = last ? last->n_steps : 0;
  guint n_cells = self->ends->len, kept = last ? count_cells_before (self, n_steps) + 1 : 0;

  g_array_set_size (self->ends, kept);
  for (guint i = first; i < g_list_model_get_n_items (turns); i++) {
    g_autoptr (MalletteSentence) turn = g_list_model_get_item (turns, i);

    if ((turn->seat != 0) != self->ends->len % 2)
      add_cell (self, texts, "…", n_steps);
    n_steps = turn->n_steps;
    add_cell (self, texts, turn->text, n_steps);
  }

  self->updating = TRUE;
  gtk_string_list_splice (self->cells, kept, n_cells - kept, (const char *const *) texts->pdata);
  self->updating = FALSE;
}

void
mallette_move_list_update (MalletteMoveList *self, const MalletteSight *sight)
{
  guint cell;

  if (!self->follows_turns) {
    self->follows_turns = TRUE;
    self->first_turn = sight->first_turn;
    g_signal_connect_object (sight->turns, "items-changed", G_CALLBACK (turns_changed_cb), self,
                             G_CONNECT_DEFAULT);
    turns_changed_cb (sight->turns, 0, 0, 0, self);
  }

  self->updating = TRUE;
  cell = sight->n_steps ? count_cells_before (self, sight->n_steps) : GTK_INVALID_LIST_POSITION;
  gtk_single_selection_set_selected (self->selection, cell);
  if (sight->n_steps && gtk_widget_get_mapped (self->grid))
    gtk_widget_activate_action (self->grid, "list.scroll-to-item", "u", cell);
  self->updating = FALSE;
}
