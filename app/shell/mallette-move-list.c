#include "mallette-move-list.h"

#include <glib/gi18n-lib.h>

struct _MalletteMoveList
{
  AdwBin parent_instance;

  GtkStringList *cells;
  GtkSingleSelection *selection;
  GtkWidget *grid;
  GArray *moves; /* those that the cells were written for */
  guint offset;  /* 1 if the second seat opens, after an empty cell */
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
    gtk_widget_activate_action (GTK_WIDGET (self), "table.seek", "u", cell + 1 - self->offset);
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

/* Writes the cells again from the first step that differs. */
static void
write_cells (MalletteMoveList *self, MalletteMatch *match)
{
  const MalletteRules *rules = mallette_match_get_game (match)->rules;
  guint length = mallette_match_get_length (match);
  g_autoptr (GStrvBuilder) builder = g_strv_builder_new ();
  g_auto (GStrv) texts = NULL;
  guint same = 0, kept;
  MalletteState state;

  while (same < MIN (length, self->moves->len) && g_array_index (self->moves, MalletteMove, same) ==
                                                    mallette_match_get_step (match, same).move)
    same++;

  self->offset = length > 0 && mallette_match_get_step (match, 0).actor == 1;
  kept = same ? same + self->offset : 0;
  if (!same && self->offset)
    g_strv_builder_add (builder, "1. …");

  g_array_set_size (self->moves, same);
  mallette_match_copy_state_at (match, same, &state);
  for (guint i = same; i < length; i++) {
    MalletteMove move = mallette_match_get_step (match, i).move;
    g_autofree char *notation = rules->notate (&state, move);
    g_autofree char *numbered = g_strdup_printf ("%u. %s", (i + self->offset) / 2 + 1, notation);

    g_strv_builder_add (builder, (i + self->offset) % 2 ? notation : numbered);
    g_array_append_val (self->moves, move);
    rules->apply (&state, move);
  }

  texts = g_strv_builder_end (builder);
  gtk_string_list_splice (self->cells, kept,
                          g_list_model_get_n_items (G_LIST_MODEL (self->cells)) - kept,
                          (const char *const *) texts);
}

void
mallette_move_list_update (MalletteMoveList *self, MalletteMatch *match)
{
  guint n_steps = mallette_match_get_n_steps (match);

  self->updating = TRUE;
  write_cells (self, match);
  gtk_single_selection_set_selected (self->selection, n_steps ? n_steps - 1 + self->offset
                                                              : GTK_INVALID_LIST_POSITION);
  if (n_steps && gtk_widget_get_mapped (self->grid))
    gtk_widget_activate_action (self->grid, "list.scroll-to-item", "u", n_steps - 1 + self->offset);
  self->updating = FALSE;
}
