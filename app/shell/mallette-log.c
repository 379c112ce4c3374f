#include "mallette-log.h"

/* What is kept where remembering is part of the game. */
#define SHORT_MEMORY 4

struct _MalletteLog
{
  AdwBin parent_instance;

  GtkStringList *lines; /* the latest first, so that it is always in view */
  GtkWidget *list;
  guint n_told;
};

G_DEFINE_FINAL_TYPE (MalletteLog, mallette_log, ADW_TYPE_BIN)

static void
setup_cb (GtkSignalListItemFactory *factory, GtkListItem *item)
{
  gtk_list_item_set_activatable (item, FALSE);
  gtk_list_item_set_child (item, g_object_new (GTK_TYPE_LABEL, "wrap", TRUE, "wrap-mode",
                                               PANGO_WRAP_WORD_CHAR, "xalign", 0.0,
                                               "max-width-chars", 24, NULL));
}

static void
bind_cb (GtkSignalListItemFactory *factory, GtkListItem *item)
{
  gtk_label_set_text (GTK_LABEL (gtk_list_item_get_child (item)),
                      gtk_string_object_get_string (gtk_list_item_get_item (item)));
}

static guint
count_lines (MalletteLog *self)
{
  return g_list_model_get_n_items (G_LIST_MODEL (self->lines));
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
  g_signal_connect (factory, "bind", G_CALLBACK (bind_cb), NULL);

  self->lines = gtk_string_list_new (NULL);
  self->list = gtk_list_view_new (
    GTK_SELECTION_MODEL (gtk_no_selection_new (G_LIST_MODEL (self->lines))), factory);
  gtk_widget_add_css_class (self->list, "log");
  adw_bin_set_child (ADW_BIN (self), g_object_new (GTK_TYPE_SCROLLED_WINDOW, "hscrollbar-policy",
                                                   GTK_POLICY_NEVER, "child", self->list, NULL));
}

void
mallette_log_reset (MalletteLog *self)
{
  gtk_string_list_splice (self->lines, 0, count_lines (self), NULL);
  self->n_told = 0;
}

gboolean
mallette_log_catch_up (MalletteLog *self, MalletteMatch *match, int viewer)
{
  const MalletteGame *game = mallette_match_get_game (match);
  guint n_steps = mallette_match_get_n_steps (match);
  g_autoptr (GPtrArray) fresh = NULL;
  const char *names[MALLETTE_MAX_SEATS];
  g_autofree const char **reversed = NULL;
  MalletteState state;

  if (self->n_told >= n_steps)
    return FALSE;

  fresh = g_ptr_array_new_with_free_func (g_free);
  mallette_match_get_names (match, names);
  mallette_match_copy_state_at (match, self->n_told, &state);

  for (; self->n_told < n_steps; self->n_told++) {
    MalletteMove move = mallette_match_get_step (match, self->n_told).move;
    char *sentence = mallette_rules_describe (game->rules, &state, move, viewer, names);

    if (sentence)
      g_ptr_array_add (fresh, sentence);
    game->rules->apply (&state, move);
  }

  if (fresh->len == 0)
    return FALSE;

  reversed = g_new0 (const char *, fresh->len + 1);
  for (guint i = 0; i < fresh->len; i++)
    reversed[i] = fresh->pdata[fresh->len - 1 - i];
  gtk_string_list_splice (self->lines, 0, 0, reversed);

  if ((game->flags & MALLETTE_GAME_REMEMBERING) && !mallette_match_get_facts (match)->aid &&
      count_lines (self) > SHORT_MEMORY)
    gtk_string_list_splice (self->lines, SHORT_MEMORY, count_lines (self) - SHORT_MEMORY, NULL);
  gtk_widget_activate_action (self->list, "list.scroll-to-item", "u", 0);

  return TRUE;
}

const char *
mallette_log_get_latest (MalletteLog *self)
{
  return count_lines (self) ? gtk_string_list_get_string (self->lines, 0) : "";
}
