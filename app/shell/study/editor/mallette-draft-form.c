#include "mallette-draft-form.h"

#include <glib/gi18n-lib.h>

#include "shell/widgets/mallette-rows.h"

#define PIECE_SIZE 38
#define MOST_IN_ONE_ROW 4

struct _MalletteDraftForm
{
  GtkBox parent_instance;

  MalletteDraft *draft;
  MalletteEditorPiece pieces[MALLETTE_MAX_EDITOR_PIECES];
  int piece;
  GtkWidget *controls[MALLETTE_MAX_EDITOR_FIELDS];
  gboolean is_updating;
};

G_DEFINE_FINAL_TYPE (MalletteDraftForm, mallette_draft_form, GTK_TYPE_BOX)

static guint changed_signal;

static void
draw_piece (GtkDrawingArea *area, cairo_t *cr, int width, int height, gpointer data)
{
  const MalletteEditorPiece *piece = data;

  cairo_translate (cr, width / 2.0, height / 2.0);
  cairo_scale (cr, 0.85 * PIECE_SIZE, 0.85 * PIECE_SIZE);
  piece->paint (cr, piece->look);
}

static void
tool_toggled_cb (GtkToggleButton *button, MalletteDraftForm *self)
{
  if (gtk_toggle_button_get_active (button))
    self->piece = mallette_get_index (button);
}

static GtkWidget *
tool_new (MalletteDraftForm *self, GtkWidget *grid, int piece)
{
  const char *name = piece >= 0 ? self->pieces[piece].name : _ ("Retirer une pièce");
  GtkWidget *button = g_object_new (GTK_TYPE_TOGGLE_BUTTON, "tooltip-text", name, "has-frame",
                                    FALSE, "group", gtk_widget_get_first_child (grid), "active",
                                    piece == self->piece, NULL);

  if (piece >= 0) {
    GtkWidget *area = g_object_new (GTK_TYPE_DRAWING_AREA, "content-width", PIECE_SIZE,
                                    "content-height", PIECE_SIZE, NULL);

    gtk_drawing_area_set_draw_func (GTK_DRAWING_AREA (area), draw_piece, &self->pieces[piece],
                                    NULL);
    gtk_button_set_child (GTK_BUTTON (button), area);
  } else {
    gtk_button_set_icon_name (GTK_BUTTON (button), "user-trash-symbolic");
  }

  gtk_accessible_update_property (GTK_ACCESSIBLE (button), GTK_ACCESSIBLE_PROPERTY_LABEL, name, -1);
  mallette_connect_indexed (self, button, piece, "toggled", G_CALLBACK (tool_toggled_cb));

  return button;
}

/* A row for each seat, if there are many pieces. */
static GtkWidget *
palette_new (MalletteDraftForm *self)
{
  int n_pieces = self->draft->game->editor->list_pieces (self->draft->state, self->pieces);
  GtkWidget *grid = g_object_new (GTK_TYPE_GRID, "column-homogeneous", TRUE, NULL);
  int row = 0, column = 0, n_columns = 0;

  for (int i = 0; i < n_pieces; i++) {
    if (i > 0 && n_pieces > MOST_IN_ONE_ROW && self->pieces[i].seat != self->pieces[i - 1].seat) {
      row++;
      column = 0;
    }
    gtk_grid_attach (GTK_GRID (grid), tool_new (self, grid, i), column++, row, 1, 1);
    n_columns = MAX (n_columns, column);
  }

  gtk_grid_attach (GTK_GRID (grid), tool_new (self, grid, MALLETTE_NO_PIECE), n_columns, 0, 1,
                   row + 1);
  gtk_widget_add_css_class (grid, "palette");

  return grid;
}

static void
field_changed_cb (GtkWidget *control, GParamSpec *property, MalletteDraftForm *self)
{
  int value;

  if (self->is_updating)
    return;

  if (GTK_IS_DROP_DOWN (control))
    value = gtk_drop_down_get_selected (GTK_DROP_DOWN (control));
  else if (GTK_IS_SWITCH (control))
    value = gtk_switch_get_active (GTK_SWITCH (control));
  else
    value = gtk_spin_button_get_value_as_int (GTK_SPIN_BUTTON (control));

  mallette_draft_set_field (self->draft, mallette_get_index (control), value);
  g_signal_emit (self, changed_signal, 0);
}

static void
add_field (MalletteDraftForm *self, int index, const MalletteField *field)
{
  static const char *const signals[] = {
    [MALLETTE_FIELD_CHOICE] = "notify::selected",
    [MALLETTE_FIELD_SWITCH] = "notify::active",
    [MALLETTE_FIELD_NUMBER] = "notify::value",
  };
  GtkWidget *row = g_object_new (GTK_TYPE_BOX, "spacing", 8, NULL);
  GtkWidget *label = mallette_text_new (field->label, NULL, 0);
  GtkWidget *control = field->kind == MALLETTE_FIELD_CHOICE
                         ? gtk_drop_down_new_from_strings (field->answers)
                       : field->kind == MALLETTE_FIELD_SWITCH
                         ? gtk_switch_new ()
                         : gtk_spin_button_new_with_range (0, field->most, 1);

  gtk_widget_set_hexpand (label, TRUE);
  gtk_label_set_mnemonic_widget (GTK_LABEL (label), control);
  gtk_widget_set_valign (control, GTK_ALIGN_CENTER);
  gtk_accessible_update_property (GTK_ACCESSIBLE (control), GTK_ACCESSIBLE_PROPERTY_LABEL,
                                  field->label, -1);
  mallette_connect_indexed (self, control, index, signals[field->kind],
                            G_CALLBACK (field_changed_cb));
  self->controls[index] = control;

  gtk_box_append (GTK_BOX (row), label);
  gtk_box_append (GTK_BOX (row), control);
  gtk_box_append (GTK_BOX (self), row);
}

static void
mallette_draft_form_class_init (MalletteDraftFormClass *klass)
{
  changed_signal = g_signal_new ("changed", G_TYPE_FROM_CLASS (klass), G_SIGNAL_RUN_LAST, 0, NULL,
                                 NULL, NULL, G_TYPE_NONE, 0);
}

static void
mallette_draft_form_init (MalletteDraftForm *self)
{
}

MalletteDraftForm *
mallette_draft_form_new (MalletteDraft *draft)
{
  MalletteDraftForm *self = g_object_new (MALLETTE_TYPE_DRAFT_FORM, "orientation",
                                          GTK_ORIENTATION_VERTICAL, "spacing", 8, NULL);
  MalletteField fields[MALLETTE_MAX_EDITOR_FIELDS];
  int n_fields = draft->game->editor->list_fields (draft->state, fields);

  self->draft = draft;
  gtk_box_append (GTK_BOX (self), palette_new (self));
  for (int i = 0; i < n_fields; i++)
    add_field (self, i, &fields[i]);

  return self;
}

void
mallette_draft_form_update (MalletteDraftForm *self)
{
  MalletteField fields[MALLETTE_MAX_EDITOR_FIELDS];
  int n_fields = self->draft->game->editor->list_fields (self->draft->state, fields);

  self->is_updating = TRUE;
  for (int i = 0; i < n_fields; i++) {
    GtkWidget *control = self->controls[i];

    gtk_widget_set_visible (gtk_widget_get_parent (control), !fields[i].hidden);
    if (fields[i].kind == MALLETTE_FIELD_CHOICE)
      gtk_drop_down_set_selected (GTK_DROP_DOWN (control), fields[i].value);
    else if (fields[i].kind == MALLETTE_FIELD_SWITCH)
      gtk_switch_set_active (GTK_SWITCH (control), fields[i].value);
    else
      gtk_spin_button_set_value (GTK_SPIN_BUTTON (control), fields[i].value);
  }
  self->is_updating = FALSE;
}

int
mallette_draft_form_get_piece (MalletteDraftForm *self)
{
  return self->piece;
}
