#include "mallette-passage-row.h"

#include "kit/stage/mallette-css.h"
#include "shell/widgets/mallette-excerpt.h"
#include "shell/widgets/mallette-wrap-box.h"

#define MOST_LEVELS 4 /* that are set further in */
#define INDENT 12
/* A label that may wrap takes several times as long to measure. */
#define MOST_UNWRAPPED 6
#define MAX_COMMENT_LENGTH 3000

struct _MallettePassageRow
{
  AdwBin parent_instance;

  MallettePassage *passage;
  GPtrArray *buttons; /* one for each entry */
};

G_DEFINE_FINAL_TYPE (MallettePassageRow, mallette_passage_row, ADW_TYPE_BIN)

char *
mallette_entry_describe (const MalletteEntry *entry)
{
  return entry->number
           ? g_strdup_printf ("%d%s %s", entry->number, entry->seat ? "…" : ".", entry->text)
           : g_strdup (entry->text);
}

static GtkWidget *
button_new (const char *text, guint max_length, const char *style, MalletteNode *node)
{
  g_autofree char *excerpt = mallette_excerpt (text, max_length);
  GtkWidget *label = g_object_new (GTK_TYPE_LABEL, "label", excerpt, "xalign", 0.0, "wrap",
                                   strlen (excerpt) > MOST_UNWRAPPED, "wrap-mode",
                                   PANGO_WRAP_WORD_CHAR, NULL);
  GtkWidget *button = g_object_new (GTK_TYPE_BUTTON, "child", label, "has-frame", FALSE, NULL);

  gtk_widget_add_css_class (button, style);
  gtk_actionable_set_action_target (GTK_ACTIONABLE (button), "t",
                                    (guint64) GPOINTER_TO_SIZE (node));
  gtk_actionable_set_action_name (GTK_ACTIONABLE (button), "moves.go-to");

  return button;
}

static const MalletteEntry *
get_entry (MallettePassageRow *self, guint index)
{
  return &g_array_index (self->passage->entries, MalletteEntry, index);
}

static GtkWidget *
add_turn (MallettePassageRow *self, const MalletteEntry *entry, gboolean numbered)
{
  static const char *const verdicts[] = { NULL,      "good", "mistake", "good",
                                          "blunder", "bold", "dubious" };
  g_autofree char *name = mallette_entry_describe (entry);
  g_autoptr (GString) text = g_string_new (numbered ? name : entry->text);
  GtkWidget *button;

  /* "bar/23" must not be cut in two. */
  g_string_replace (text, "/", "/\u2060", 0);
  button = button_new (text->str, MALLETTE_MAX_MESSAGE_LENGTH, entry->number ? "notated" : "told",
                       entry->last);
  if (entry->glyph)
    gtk_widget_add_css_class (button, verdicts[entry->glyph]);
  gtk_accessible_update_property (GTK_ACCESSIBLE (button), GTK_ACCESSIBLE_PROPERTY_LABEL, name, -1);
  g_ptr_array_add (self->buttons, button);

  return button;
}

/* A number, and a column for each of the two seats. */
static GtkWidget *
columns_new (MallettePassageRow *self)
{
  g_autofree char *number = g_strdup_printf ("%d", get_entry (self, 0)->number);
  GtkWidget *box = gtk_box_new (GTK_ORIENTATION_HORIZONTAL, 0);
  GtkWidget *columns = g_object_new (GTK_TYPE_BOX, "homogeneous", TRUE, "hexpand", TRUE, NULL);
  guint n_placed = 0;

  gtk_box_append (GTK_BOX (box),
                  g_object_new (GTK_TYPE_LABEL, "label", number, "xalign", 1.0, "yalign", 0.0,
                                "css-classes", (const char *[]){ "number", "numeric", NULL },
                                NULL));
  gtk_box_append (GTK_BOX (box), columns);

  for (int seat = 0; seat < 2 || n_placed < self->passage->entries->len; seat++) {
    if (n_placed < self->passage->entries->len && get_entry (self, n_placed)->seat == seat)
      gtk_box_append (GTK_BOX (columns), add_turn (self, get_entry (self, n_placed++), FALSE));
    else
      gtk_box_append (GTK_BOX (columns),
                      g_object_new (GTK_TYPE_LABEL, "label", n_placed ? "" : "…", "xalign", 0.0,
                                    "css-classes", (const char *[]){ "gap", NULL }, NULL));
  }

  return box;
}

static GtkWidget *
flow_new (MallettePassageRow *self)
{
  GtkWidget *box = mallette_wrap_box_new (0, 0);

  for (guint i = 0; i < self->passage->entries->len; i++)
    mallette_wrap_box_append (
      MALLETTE_WRAP_BOX (box),
      add_turn (self, get_entry (self, i), i == 0 || get_entry (self, i)->seat == 0));

  return box;
}

static GtkWidget *
content_new (MallettePassageRow *self)
{
  const MallettePassage *passage = self->passage;

  if (passage->kind != MALLETTE_PASSAGE_TURNS)
    return button_new (passage->text, MAX_COMMENT_LENGTH,
                       passage->kind == MALLETTE_PASSAGE_HEADING ? "section" : "comment",
                       passage->node);
  if (!get_entry (self, 0)->number)
    return add_turn (self, get_entry (self, 0), FALSE);

  return passage->level > 0 ? flow_new (self) : columns_new (self);
}

MallettePassageRow *
mallette_passage_row_new (MallettePassage *passage)
{
  MallettePassageRow *self = g_object_new (MALLETTE_TYPE_PASSAGE_ROW, NULL);
  GtkWidget *widget = GTK_WIDGET (self);

  self->passage = g_object_ref (passage);
  adw_bin_set_child (ADW_BIN (self), content_new (self));
  gtk_widget_set_margin_start (widget, INDENT * MIN (passage->level, MOST_LEVELS));
  mallette_set_css_class (widget, "side-line", passage->level > 0);
  mallette_set_css_class (widget, "opening", passage->opens_line);

  return self;
}

void
mallette_passage_row_light (MallettePassageRow *self, gconstpointer node)
{
  for (guint i = 0; i < self->buttons->len; i++)
    mallette_set_css_class (self->buttons->pdata[i], "current", get_entry (self, i)->last == node);
}

static void
mallette_passage_row_finalize (GObject *object)
{
  MallettePassageRow *self = MALLETTE_PASSAGE_ROW (object);

  g_clear_object (&self->passage);
  g_ptr_array_unref (self->buttons);

  G_OBJECT_CLASS (mallette_passage_row_parent_class)->finalize (object);
}

static void
mallette_passage_row_class_init (MallettePassageRowClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = mallette_passage_row_finalize;
  gtk_widget_class_set_css_name (GTK_WIDGET_CLASS (klass), "mallette-passage");
}

static void
mallette_passage_row_init (MallettePassageRow *self)
{
  self->buttons = g_ptr_array_new ();
}
