#include "mallette-move-list.h"

#include <glib/gi18n-lib.h>

struct _MalletteMoveList
{
  AdwBin parent_instance;

  GtkStringList *cells;
  GtkSingleSelection *selection;
  GtkWidget *grid;
  GArray *moves; /* those that the cells were written for */
  GArray *ends;  /* for each cell, the number of steps played once it is */
  guint first_turn;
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
  g_array_unref (MALLETTE_MOVE_LIST (object)->moves);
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

  self->moves = g_array_new (FALSE, FALSE, sizeof (MalletteMove));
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

/* Writes the next cell: all the steps in a row of the seat whose column it is in. */
static char *
write_turn (MalletteMoveList *self, MalletteMatch *match, gpointer state)
{
  const MalletteRules *rules = mallette_match_get_game (match)->rules;
  int column = self->ends->len % 2;
  GString *text = g_string_new (NULL);
  guint first = self->moves->len;

  if (column == 0)
    g_string_printf (text, "%u.", self->ends->len / 2 + self->first_turn);

  while (self->moves->len < mallette_match_get_length (match) &&
         (rules->actor (state) != 0) == column) {
    MalletteMove move = mallette_match_get_step (match, self->moves->len).move;
    g_autofree char *notation = rules->notate (state, move);

    mallette_add_sentence (text, "%s", notation);
    g_array_append_val (self->moves, move);
    rules->apply (state, move);
  }

  if (self->moves->len == first)
    mallette_add_sentence (text, "…");
  g_array_append_val (self->ends, self->moves->len);

  return g_string_free (text, FALSE);
}

/* Writes the cells again from the first one that may have changed. */
static void
write_cells (MalletteMoveList *self, MalletteMatch *match)
{
  const MalletteRules *rules = mallette_match_get_game (match)->rules;
  g_autoptr (GPtrArray) texts = g_ptr_array_new_with_free_func (g_free);
  guint length = mallette_match_get_length (match);
  guint n_cells = self->ends->len, same = 0, kept;
  MalletteState state;

  while (same < MIN (length, self->moves->len) && g_array_index (self->moves, MalletteMove, same) ==
                                                    mallette_match_get_step (match, same).move)
    same++;
  if (same == length && same == self->moves->len)
    return;

  kept = count_cells_before (self, same);
  g_array_set_size (self->ends, kept);
  g_array_set_size (self->moves, kept ? g_array_index (self->ends, guint, kept - 1) : 0);

  mallette_match_copy_state_at (match, self->moves->len, &state);
  if (self->moves->len == 0)
    self->first_turn = rules->first_turn ? rules->first_turn (&state) : 1;
  while (self->moves->len < length)
    g_ptr_array_add (texts, write_turn (self, match, &state));

  g_ptr_array_add (texts, NULL);
  gtk_string_list_splice (self->cells, kept, n_cells - kept, (const char *const *) texts->pdata);
}

void
mallette_move_list_update (MalletteMoveList *self, MalletteMatch *match)
{
  guint n_steps = mallette_match_get_n_steps (match);
  guint cell;

  self->updating = TRUE;
  write_cells (self, match);
  cell = n_steps ? count_cells_before (self, n_steps) : GTK_INVALID_LIST_POSITION;
  gtk_single_selection_set_selected (self->selection, cell);
  if (n_steps && gtk_widget_get_mapped (self->grid))
    gtk_widget_activate_action (self->grid, "list.scroll-to-item", "u", cell);
  self->updating = FALSE;
}
