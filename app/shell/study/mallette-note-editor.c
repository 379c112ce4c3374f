#include "mallette-note-editor.h"

#include <glib/gi18n-lib.h>

#include "referee/mallette-notes.h"
#include "shell/mallette-dialogs.h"
#include "shell/mallette-page.h"
#include "shell/mallette-resource.h"
#include "shell/widgets/mallette-choice.h"
#include "shell/widgets/mallette-excerpt.h"
#include "shell/widgets/mallette-rows.h"

/* In characters. A longer text would take too long to lay out. */
#define MAX_LENGTH 20000
#define MAX_TITLE_LENGTH 60

/* A node has one glyph of each group, at most. */
static const struct
{
  const char *title;
  struct
  {
    guint8 glyph;
    const char *label;
  } answers[10];
} groups[] = {
  { N_ ("Le coup"),
    { { 3, N_ ("Très bon coup") },
      { 1, N_ ("Bon coup") },
      { 5, N_ ("Coup intéressant") },
      { 6, N_ ("Coup douteux") },
      { 2, N_ ("Mauvais coup") },
      { 4, N_ ("Très mauvais coup") } } },
  { N_ ("La position"),
    { { 18, N_ ("Les blancs gagnent") },
      { 16, N_ ("Net avantage aux blancs") },
      { 14, N_ ("Léger avantage aux blancs") },
      { 10, N_ ("Position égale") },
      { 13, N_ ("Position incertaine") },
      { 15, N_ ("Léger avantage aux noirs") },
      { 17, N_ ("Net avantage aux noirs") },
      { 19, N_ ("Les noirs gagnent") } } },
};

struct _MalletteNoteEditor
{
  AdwBin parent_instance;

  AdwWindowTitle *title;
  GtkBox *choices;
  GtkWidget *introduction_box;
  GtkTextView *introduction;
  GtkTextView *comment;

  MalletteReferee *referee;
  MalletteNode *node;
  MalletteNotes notes; /* the texts as they were, and the glyphs as they are */
  gboolean is_cancelled;
};

G_DEFINE_FINAL_TYPE (MalletteNoteEditor, mallette_note_editor, ADW_TYPE_BIN)

static gboolean
is_in_group (guint glyph, int group)
{
  for (int i = 0; groups[group].answers[i].glyph; i++) {
    if (groups[group].answers[i].glyph == glyph)
      return TRUE;
  }

  return FALSE;
}

static void
glyph_chosen_cb (MalletteChoice *choice, int value, MalletteNoteEditor *self)
{
  GByteArray *glyphs = self->notes.glyphs;
  guint8 glyph = value;

  for (guint i = glyphs->len; i-- > 0;) {
    if (is_in_group (glyphs->data[i], mallette_get_index (choice)))
      g_byte_array_remove_index (glyphs, i);
  }

  if (glyph)
    (glyph <= MALLETTE_LAST_MOVE_GLYPH ? g_byte_array_prepend : g_byte_array_append) (glyphs,
                                                                                      &glyph, 1);
}

static void
add_group (MalletteNoteEditor *self, int group)
{
  MalletteChoice *choice = mallette_choice_new (_ (groups[group].title), NULL);

  mallette_choice_add_picture (choice, 0, _ ("Aucun signe"), gtk_label_new ("∅"));
  for (int i = 0; groups[group].answers[i].glyph; i++) {
    g_autofree char *sign = mallette_glyph_to_text (groups[group].answers[i].glyph);

    mallette_choice_add_picture (choice, groups[group].answers[i].glyph,
                                 _ (groups[group].answers[i].label), gtk_label_new (sign));
  }

  mallette_choice_select (choice, 0);
  for (guint i = 0; i < self->notes.glyphs->len; i++) {
    if (is_in_group (self->notes.glyphs->data[i], group))
      mallette_choice_select (choice, self->notes.glyphs->data[i]);
  }

  mallette_connect_indexed (self, choice, group, "chosen", G_CALLBACK (glyph_chosen_cb));
  gtk_box_append (self->choices, GTK_WIDGET (choice));
}

static void
insert_text_cb (GtkTextBuffer *buffer, GtkTextIter *at, const char *text, int length, gpointer view)
{
  if (gtk_text_buffer_get_char_count (buffer) + g_utf8_strlen (text, length) > MAX_LENGTH) {
    g_signal_stop_emission_by_name (buffer, "insert-text");
    gtk_widget_error_bell (view);
  }
}

static void
fill_text (GtkTextView *view, const char *comment)
{
  g_autofree char *prose = mallette_comment_get_prose (comment);

  gtk_text_buffer_set_text (gtk_text_view_get_buffer (view), prose, -1);
  g_signal_connect_object (gtk_text_view_get_buffer (view), "insert-text",
                           G_CALLBACK (insert_text_cb), view, G_CONNECT_DEFAULT);
}

static char *
read_text (GtkTextView *view, const char *comment)
{
  g_autofree char *prose = NULL;

  g_object_get (gtk_text_view_get_buffer (view), "text", &prose, NULL);

  return mallette_comment_replace_prose (comment, g_strstrip (prose));
}

static void
mallette_note_editor_unmap (GtkWidget *widget)
{
  MalletteNoteEditor *self = MALLETTE_NOTE_EDITOR (widget);
  g_autofree char *comment = read_text (self->comment, self->notes.comment);
  g_autofree char *introduction = read_text (self->introduction, self->notes.introduction);

  if (!self->is_cancelled)
    mallette_referee_annotate (self->referee, self->node,
                               &(MalletteNotes){ comment, introduction, self->notes.glyphs });

  GTK_WIDGET_CLASS (mallette_note_editor_parent_class)->unmap (widget);
}

static void
close_cb (GtkWidget *widget, const char *name, GVariant *parameter)
{
  MALLETTE_NOTE_EDITOR (widget)->is_cancelled = g_str_equal (name, "note.cancel");
  mallette_dialog_close (widget);
}

static void
mallette_note_editor_dispose (GObject *object)
{
  gtk_widget_dispose_template (GTK_WIDGET (object), MALLETTE_TYPE_NOTE_EDITOR);

  G_OBJECT_CLASS (mallette_note_editor_parent_class)->dispose (object);
}

static void
mallette_note_editor_finalize (GObject *object)
{
  MalletteNoteEditor *self = MALLETTE_NOTE_EDITOR (object);

  g_object_unref (self->referee);
  g_free (self->notes.comment);
  g_free (self->notes.introduction);
  g_byte_array_unref (self->notes.glyphs);

  G_OBJECT_CLASS (mallette_note_editor_parent_class)->finalize (object);
}

static void
mallette_note_editor_class_init (MalletteNoteEditorClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = mallette_note_editor_dispose;
  G_OBJECT_CLASS (klass)->finalize = mallette_note_editor_finalize;
  widget_class->unmap = mallette_note_editor_unmap;

  gtk_widget_class_install_action (widget_class, "note.close", NULL, close_cb);
  gtk_widget_class_install_action (widget_class, "note.cancel", NULL, close_cb);
  gtk_widget_class_set_template_from_resource (widget_class,
                                               MALLETTE_RESOURCE ("mallette-note-editor.ui"));
  gtk_widget_class_bind_template_child (widget_class, MalletteNoteEditor, title);
  gtk_widget_class_bind_template_child (widget_class, MalletteNoteEditor, choices);
  gtk_widget_class_bind_template_child (widget_class, MalletteNoteEditor, introduction_box);
  gtk_widget_class_bind_template_child (widget_class, MalletteNoteEditor, introduction);
  gtk_widget_class_bind_template_child (widget_class, MalletteNoteEditor, comment);
}

static void
mallette_note_editor_init (MalletteNoteEditor *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  self->notes.glyphs = g_byte_array_new ();
}

static gboolean
is_too_long (const char *text)
{
  return text && g_utf8_strlen (text, -1) > MAX_LENGTH;
}

void
mallette_note_editor_present (gpointer page, MalletteReferee *referee, const char *turn)
{
  MalletteMatch *match = mallette_referee_get_match (referee);
  const MalletteNotes *notes = mallette_node_edit_notes (mallette_match_get_node (match));
  g_autofree char *subtitle = mallette_excerpt (turn ? turn : _ ("Début de la partie"),
                                                MAX_TITLE_LENGTH);
  MalletteNoteEditor *self;

  if (is_too_long (notes->comment) || is_too_long (notes->introduction)) {
    mallette_page_toast (page, _ ("Ce commentaire est trop long pour être modifié ici."));
    return;
  }

  self = g_object_new (MALLETTE_TYPE_NOTE_EDITOR, NULL);
  self->referee = g_object_ref (referee);
  self->node = mallette_match_get_node (match);
  self->notes.comment = g_strdup (notes->comment);
  self->notes.introduction = g_strdup (notes->introduction);
  for (guint i = 0; i < notes->glyphs->len; i++)
    g_byte_array_append (self->notes.glyphs, &notes->glyphs->data[i], 1);

  adw_window_title_set_subtitle (self->title, subtitle);
  fill_text (self->comment, notes->comment);
  fill_text (self->introduction, notes->introduction);
  gtk_widget_set_visible (self->introduction_box, notes->introduction != NULL);
  if (turn)
    add_group (self, 0);
  /* Only the games that clubs write down have a White and a Black. */
  if (turn && mallette_match_get_game (match)->rules->notate)
    add_group (self, 1);

  mallette_dialog_show (page, adw_window_title_get_title (self->title), GTK_WIDGET (self), 440,
                        420);
  mallette_dialog_set_focus (GTK_WIDGET (self->comment));
}
