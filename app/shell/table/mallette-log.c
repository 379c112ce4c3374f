#include "mallette-log.h"

#include "core/mallette-throws.h"
#include "shell/mallette-badge.h"

/* What is kept where remembering is part of the game. */
#define SHORT_MEMORY 4
#define MOST_SPOKEN 4

struct _MalletteLog
{
  AdwBin parent_instance;

  GListStore *lines; /* GtkStringObject, the latest first so that it is always in view */
  GtkWidget *list;
  guint n_told;
  int author; /* of the last step told */
};

G_DEFINE_FINAL_TYPE (MalletteLog, mallette_log, ADW_TYPE_BIN)

static void
setup_cb (GtkSignalListItemFactory *factory, GtkListItem *item)
{
  GtkWidget *row = gtk_box_new (GTK_ORIENTATION_HORIZONTAL, 8);
  GtkWidget *badge = mallette_badge_new (0);

  gtk_widget_set_valign (badge, GTK_ALIGN_START);
  gtk_box_append (GTK_BOX (row), badge);
  gtk_box_append (GTK_BOX (row),
                  g_object_new (GTK_TYPE_LABEL, "wrap", TRUE, "wrap-mode", PANGO_WRAP_WORD_CHAR,
                                "xalign", 0.0, "hexpand", TRUE, "max-width-chars", 20, NULL));
  gtk_list_item_set_activatable (item, FALSE);
  gtk_list_item_set_child (item, row);
}

static void
bind_cb (GtkSignalListItemFactory *factory, GtkListItem *item)
{
  GtkWidget *badge = gtk_widget_get_first_child (gtk_list_item_get_child (item));
  gpointer line = gtk_list_item_get_item (item);
  /* One more than the colour, so that 0 is nobody. */
  guint mark = GPOINTER_TO_UINT (g_object_get_data (line, "mark"));

  gtk_widget_set_opacity (badge, mark > 0);
  if (mark > 0)
    mallette_badge_set_colour (badge, mark - 1);
  gtk_label_set_text (GTK_LABEL (gtk_widget_get_next_sibling (badge)),
                      gtk_string_object_get_string (line));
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

  self->lines = g_list_store_new (GTK_TYPE_STRING_OBJECT);
  self->author = MALLETTE_NOBODY;
  self->list = gtk_list_view_new (
    GTK_SELECTION_MODEL (gtk_no_selection_new (G_LIST_MODEL (self->lines))), factory);
  gtk_widget_add_css_class (self->list, "log");
  adw_bin_set_child (ADW_BIN (self), g_object_new (GTK_TYPE_SCROLLED_WINDOW, "hscrollbar-policy",
                                                   GTK_POLICY_NEVER, "child", self->list, NULL));
}

void
mallette_log_reset (MalletteLog *self)
{
  g_list_store_remove_all (self->lines);
  self->n_told = 0;
  self->author = MALLETTE_NOBODY;
}

/* The line for the next step, which @state comes before; or NULL. */
static GtkStringObject *
tell_step (MalletteLog *self, MalletteMatch *match, gconstpointer state, int viewer)
{
  const MalletteRules *rules = mallette_match_get_game (match)->rules;
  MalletteStep step = mallette_match_get_step (match, self->n_told);
  int author = step.actor == MALLETTE_CHANCE ? mallette_rules_thrower (rules, state) : step.actor;
  const char *names[MALLETTE_MAX_SEATS];
  g_autofree char *sentence = NULL;
  GtkStringObject *line;

  /* The later dice of a throw name no thrower. */
  if (author >= 0 || !mallette_rules_throws_die (rules, state))
    self->author = author;

  mallette_match_get_names (match, names);
  sentence = mallette_rules_describe (rules, state, step.move, viewer, names);
  if (!sentence)
    return NULL;

  line = gtk_string_object_new (sentence);
  if (self->author >= 0)
    g_object_set_data (
      G_OBJECT (line), "mark",
      GUINT_TO_POINTER (mallette_match_get_seat (match, self->author)->colour + 1));

  return line;
}

void
mallette_log_catch_up (MalletteLog *self, MalletteMatch *match, int viewer, GString *speech)
{
  const MalletteGame *game = mallette_match_get_game (match);
  guint n_steps = mallette_match_get_n_steps (match);
  g_autoptr (GPtrArray) fresh = g_ptr_array_new_with_free_func (g_object_unref);
  g_autofree gpointer *reversed = NULL;
  MalletteState state;

  if (self->n_told >= n_steps)
    return;

  mallette_match_copy_state_at (match, self->n_told, &state);
  for (; self->n_told < n_steps; self->n_told++) {
    GtkStringObject *line = tell_step (self, match, &state, viewer);

    if (line)
      g_ptr_array_add (fresh, line);
    game->rules->apply (&state, mallette_match_get_step (match, self->n_told).move);
  }

  if (fresh->len == 0)
    return;

  reversed = g_new (gpointer, fresh->len);
  for (guint i = 0; i < fresh->len; i++) {
    reversed[fresh->len - 1 - i] = fresh->pdata[i];
    if (i + MOST_SPOKEN >= fresh->len)
      mallette_add_sentence (speech, "%s", gtk_string_object_get_string (fresh->pdata[i]));
  }
  g_list_store_splice (self->lines, 0, 0, reversed, fresh->len);

  if ((game->flags & MALLETTE_GAME_REMEMBERING) && !mallette_match_get_facts (match)->aid &&
      count_lines (self) > SHORT_MEMORY)
    g_list_store_splice (self->lines, SHORT_MEMORY, count_lines (self) - SHORT_MEMORY, NULL, 0);
  gtk_widget_activate_action (self->list, "list.scroll-to-item", "u", 0);
}

const char *
mallette_log_get_latest (MalletteLog *self)
{
  g_autoptr (GtkStringObject) line = g_list_model_get_item (G_LIST_MODEL (self->lines), 0);

  return line ? gtk_string_object_get_string (line) : "";
}
