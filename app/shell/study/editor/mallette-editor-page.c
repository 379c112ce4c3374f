#include "mallette-editor-page.h"

#include <glib/gi18n-lib.h>

#include "kit/stage/mallette-css.h"
#include "kit/stage/mallette-view-private.h"
#include "mallette-draft-form.h"
#include "mallette-position.h"
#include "shell/mallette-resource.h"
#include "shell/table/mallette-voice.h"

#define PANEL_WIDTH 320
#define LOW_PANEL_HEIGHT 200

struct _MalletteEditorPage
{
  MallettePage parent_instance;

  AdwWindowTitle *title;
  GtkWidget *flip_button;
  GtkLabel *verdict;
  GtkOrientable *room;
  AdwBin *felt;
  GtkWidget *panel;
  AdwBin *form_slot;
  GtkLabel *text;

  MalletteLineup lineup;
  MalletteMatch *board;
  MalletteDraft *draft;
  MalletteDraftForm *form;
  MalletteView *view;
};

G_DEFINE_FINAL_TYPE (MalletteEditorPage, mallette_editor_page, MALLETTE_TYPE_PAGE)

static MalletteSight *
sight_new (MalletteEditorPage *self)
{
  const MalletteGame *game = self->lineup.game;
  const MalletteSide *sides = mallette_game_get_sides (game, &self->lineup.setup);
  MalletteSight *sight = g_new (MalletteSight, 1);

  mallette_sight_init (sight, self->board, 0, FALSE);
  sight->state = *self->draft->state;
  sight->active = MALLETTE_NOBODY;
  for (int seat = 0; sides && seat < sight->setup.n_seats; seat++) {
    sight->seats[seat] = (MalletteSightSeat){ .colour = sides[seat].colour, .is_person = TRUE };
    g_strlcpy (sight->seats[seat].name, mallette_game_translate (game, sides[seat].label),
               sizeof sight->seats[seat].name);
  }

  return sight;
}

/* Shows what is impossible about the draft, and adds that to @speech if it is news. */
static void
judge (MalletteEditorPage *self, GString *speech)
{
  const MalletteEditor *editor = self->lineup.game->editor;
  const char *doubt = editor->doubt ? editor->doubt (self->draft->state) : NULL;
  g_autoptr (GError) error = NULL;
  g_autoptr (MalletteMatch) match = mallette_draft_start (self->draft, &error);
  g_autofree char *text = mallette_draft_write (self->draft);
  const char *verdict = error ? error->message : doubt;

  mallette_set_css_class (GTK_WIDGET (self->verdict), "problem", verdict != NULL);
  if (!verdict)
    verdict = _ ("Choisissez une pièce, puis sa place, ou faites glisser celles du plateau.");
  if (!g_str_equal (verdict, gtk_label_get_text (self->verdict)))
    mallette_add_sentence (speech, "%s",
                           error || doubt ? verdict : _ ("La position est possible."));
  gtk_label_set_text (self->verdict, verdict);

  gtk_label_set_text (self->text, match ? mallette_match_get_start_position (match) : text);
  gtk_widget_action_set_enabled (GTK_WIDGET (self), "editor.play", match != NULL);
  gtk_widget_action_set_enabled (GTK_WIDGET (self), "editor.analyse", match != NULL);
  gtk_widget_action_set_enabled (GTK_WIDGET (self), "editor.undo", self->draft->earlier->len > 0);
}

/* Shows the draft, and says what now stands at @target, which may be 0. */
static void
show_draft (MalletteEditorPage *self, int target)
{
  g_autofree MalletteSight *sight = sight_new (self);
  g_autoptr (GString) speech = g_string_new (NULL);
  const MalletteSpot *spot;

  mallette_view_show (self->view, sight);
  mallette_draft_form_update (self->form);
  spot = mallette_stage_find_spot (mallette_view_get_stage (self->view), target);
  if (spot)
    g_string_printf (speech, "%s.", spot->name);

  judge (self, speech);
  if (speech->len > 0 && gtk_widget_get_mapped (GTK_WIDGET (self)))
    mallette_announce (GTK_WIDGET (self), speech->str);
}

static void
form_changed_cb (MalletteEditorPage *self)
{
  show_draft (self, 0);
}

static void
touched_cb (MalletteEditorPage *self, int from, int to)
{
  int piece = mallette_draft_form_get_piece (self->form);
  gboolean changed = from != to ? mallette_draft_carry (self->draft, from, to)
                                : mallette_draft_touch (self->draft, to, piece);
  MalletteStack stack;

  show_draft (self, to);
  if (!changed && from == to && piece != MALLETTE_NO_PIECE &&
      self->lineup.game->editor->get (self->draft->state, to, &stack))
    gtk_label_set_text (self->verdict,
                        _ ("Ce camp a déjà toutes ses pièces sur le plateau : déplacez-en une."));
}

static void
take_off (MalletteEditorPage *self, int target)
{
  if (mallette_draft_touch (self->draft, target, MALLETTE_NO_PIECE))
    show_draft (self, target);
}

static void
right_clicked_cb (MalletteEditorPage *self, int n_presses, double x, double y)
{
  take_off (self, mallette_view_hit (self->view, x, y));
}

static void
delete_focused (MalletteEditorPage *self)
{
  take_off (self,
            mallette_control_get_target (gtk_widget_get_focus_child (GTK_WIDGET (self->view))));
}

static void
undo (MalletteEditorPage *self)
{
  mallette_draft_undo (self->draft);
  show_draft (self, 0);
}

static void
clear (MalletteEditorPage *self)
{
  mallette_draft_clear (self->draft);
  show_draft (self, 0);
}

static void
reset (MalletteEditorPage *self)
{
  mallette_draft_reset (self->draft, NULL);
  show_draft (self, 0);
}

static void
flip (MalletteEditorPage *self)
{
  mallette_view_get_stage (self->view)->scene.flipped ^= TRUE;
  mallette_view_restyle (self->view);
}

static void
copy (MalletteEditorPage *self)
{
  gdk_clipboard_set_text (gtk_widget_get_clipboard (GTK_WIDGET (self)),
                          gtk_label_get_text (self->text));
  mallette_page_toast (self, _ ("Position copiée"));
}

static void
play (MalletteEditorPage *self)
{
  g_autoptr (MalletteMatch) match = mallette_draft_start (self->draft, NULL);

  mallette_position_seat (match, &self->lineup);
  mallette_page_play (self, match, NULL);
}

static void
analyse (MalletteEditorPage *self)
{
  g_autoptr (MalletteMatch) match = mallette_draft_start (self->draft, NULL);
  GtkWidget *window = GTK_WIDGET (gtk_widget_get_root (GTK_WIDGET (self)));

  mallette_position_open_for_study (match);
  mallette_page_play (self, match, NULL);
  gtk_widget_activate_action (window, "win.analyse", NULL);
}

static const struct
{
  const char *name;
  void (*run) (MalletteEditorPage *self);
  guint key;
  GdkModifierType modifiers;
} actions[] = {
  { "editor.undo", undo, GDK_KEY_z, GDK_CONTROL_MASK },
  { "editor.delete", delete_focused, GDK_KEY_Delete },
  { "editor.clear", clear },
  { "editor.reset", reset },
  { "editor.flip", flip, GDK_KEY_t, GDK_CONTROL_MASK },
  { "editor.copy", copy, GDK_KEY_c, GDK_CONTROL_MASK },
  { "editor.play", play, GDK_KEY_n, GDK_CONTROL_MASK },
  { "editor.analyse", analyse, GDK_KEY_e, GDK_CONTROL_MASK },
};

static void
action_cb (GtkWidget *widget, const char *name, GVariant *parameter)
{
  for (guint i = 0; i < G_N_ELEMENTS (actions); i++) {
    if (g_str_equal (name, actions[i].name))
      actions[i].run (MALLETTE_EDITOR_PAGE (widget));
  }
}

static void
mallette_editor_page_adapt (MallettePage *page, int width, int height)
{
  MalletteEditorPage *self = MALLETTE_EDITOR_PAGE (page);
  gboolean is_wide = width >= 2 * PANEL_WIDTH && width > height;

  gtk_orientable_set_orientation (self->room,
                                  is_wide ? GTK_ORIENTATION_HORIZONTAL : GTK_ORIENTATION_VERTICAL);
  gtk_widget_set_size_request (self->panel, PANEL_WIDTH, is_wide ? -1 : LOW_PANEL_HEIGHT);
}

static gboolean
mallette_editor_page_grab_focus (GtkWidget *widget)
{
  return gtk_widget_grab_focus (GTK_WIDGET (MALLETTE_EDITOR_PAGE (widget)->view));
}

static MallettePage *
mallette_editor_page_rebuild (MallettePage *page)
{
  MalletteEditorPage *self = MALLETTE_EDITOR_PAGE (page);

  return mallette_editor_page_new (mallette_page_get_store (page), &self->lineup,
                                   self->draft->state);
}

static void
mallette_editor_page_dispose (GObject *object)
{
  gtk_widget_dispose_template (GTK_WIDGET (object), MALLETTE_TYPE_EDITOR_PAGE);

  G_OBJECT_CLASS (mallette_editor_page_parent_class)->dispose (object);
}

static void
mallette_editor_page_finalize (GObject *object)
{
  mallette_draft_free (MALLETTE_EDITOR_PAGE (object)->draft);
  mallette_match_unref (MALLETTE_EDITOR_PAGE (object)->board);

  G_OBJECT_CLASS (mallette_editor_page_parent_class)->finalize (object);
}

static void
mallette_editor_page_class_init (MalletteEditorPageClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = mallette_editor_page_dispose;
  G_OBJECT_CLASS (klass)->finalize = mallette_editor_page_finalize;
  widget_class->grab_focus = mallette_editor_page_grab_focus;
  MALLETTE_PAGE_CLASS (klass)->rebuild = mallette_editor_page_rebuild;
  MALLETTE_PAGE_CLASS (klass)->adapt = mallette_editor_page_adapt;

  gtk_widget_class_set_template_from_resource (widget_class,
                                               MALLETTE_RESOURCE ("mallette-editor-page.ui"));
  gtk_widget_class_bind_template_child (widget_class, MalletteEditorPage, title);
  gtk_widget_class_bind_template_child (widget_class, MalletteEditorPage, flip_button);
  gtk_widget_class_bind_template_child (widget_class, MalletteEditorPage, verdict);
  gtk_widget_class_bind_template_child (widget_class, MalletteEditorPage, room);
  gtk_widget_class_bind_template_child (widget_class, MalletteEditorPage, felt);
  gtk_widget_class_bind_template_child (widget_class, MalletteEditorPage, panel);
  gtk_widget_class_bind_template_child (widget_class, MalletteEditorPage, form_slot);
  gtk_widget_class_bind_template_child (widget_class, MalletteEditorPage, text);
  gtk_widget_class_bind_template_callback (widget_class, right_clicked_cb);

  for (guint i = 0; i < G_N_ELEMENTS (actions); i++) {
    gtk_widget_class_install_action (widget_class, actions[i].name, NULL, action_cb);
    if (actions[i].key)
      gtk_widget_class_add_binding_action (widget_class, actions[i].key, actions[i].modifiers,
                                           actions[i].name, NULL);
  }
}

static void
mallette_editor_page_init (MalletteEditorPage *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

MallettePage *
mallette_editor_page_new (MalletteStore *store, const MalletteLineup *lineup, gconstpointer state)
{
  MalletteEditorPage *self = g_object_new (MALLETTE_TYPE_EDITOR_PAGE, "store", store, NULL);
  const char *name = mallette_game_translate (lineup->game, lineup->game->name);
  g_autofree MalletteSight *sight = NULL;
  MalletteStage *stage;

  self->lineup = *lineup;
  self->lineup.first = MAX (lineup->first, 0);
  self->board = mallette_lineup_start (&self->lineup);
  self->draft = mallette_draft_new (lineup->game, &lineup->setup,
                                    state ? state : mallette_match_get_state (self->board));
  self->form = mallette_draft_form_new (self->draft);
  sight = sight_new (self);
  self->view = mallette_view_new (sight);
  stage = mallette_view_get_stage (self->view);
  stage->handling = MALLETTE_HANDLING_FREE;
  stage->info.buttonless = TRUE;

  adw_window_title_set_subtitle (self->title, name);
  gtk_accessible_update_property (GTK_ACCESSIBLE (self->view), GTK_ACCESSIBLE_PROPERTY_LABEL, name,
                                  -1);
  gtk_widget_action_set_enabled (GTK_WIDGET (self), "editor.flip", stage->info.turns_round);
  gtk_widget_set_visible (self->flip_button, stage->info.turns_round);
  adw_bin_set_child (self->felt, GTK_WIDGET (self->view));
  adw_bin_set_child (self->form_slot, GTK_WIDGET (self->form));
  g_signal_connect_object (self->view, "touched", G_CALLBACK (touched_cb), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (self->form, "changed", G_CALLBACK (form_changed_cb), self,
                           G_CONNECT_SWAPPED);
  show_draft (self, 0);

  return MALLETTE_PAGE (self);
}

MalletteMatch *
mallette_editor_page_get_board (MalletteEditorPage *self)
{
  return self->board;
}

gboolean
mallette_editor_page_take (MalletteEditorPage *self, MalletteMatch *match)
{
  if (mallette_match_get_game (match) != self->lineup.game ||
      memcmp (mallette_match_get_setup (match)->options, self->lineup.setup.options,
              sizeof self->lineup.setup.options) != 0)
    return FALSE;

  mallette_draft_reset (self->draft, mallette_match_get_state (match));
  show_draft (self, 0);

  return TRUE;
}
