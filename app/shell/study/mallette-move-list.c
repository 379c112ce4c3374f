#include "mallette-move-list.h"

#include <glib/gi18n-lib.h>

#include "mallette-note-editor.h"
#include "mallette-passage-row.h"
#include "referee/mallette-revisions.h"
#include "shell/mallette-page.h"
#include "shell/mallette-resource.h"
#include "shell/table/mallette-voice.h"
#include "shell/widgets/mallette-excerpt.h"
#include "shell/widgets/mallette-long-list.h"

struct _MalletteMoveList
{
  AdwBin parent_instance;

  GtkDropDown *sections;
  GtkStringList *section_names;
  GtkLabel *notice;
  GtkScrolledWindow *scroller;
  MalletteLongList *list;

  MalletteReferee *referee;
  MallettePlace *place;
  MalletteOutline *outline;
  GSimpleActionGroup *actions;
  MalletteListing listing;
  gconstpointer lit; /* the last node of the present turn */
  gboolean is_updating;
};

G_DEFINE_FINAL_TYPE (MalletteMoveList, mallette_move_list, ADW_TYPE_BIN)

static guint lit_signal;

static MalletteOutline *
get_outline (MalletteMoveList *self)
{
  mallette_outline_update (self->outline, self->listing == MALLETTE_LISTING_PAST);

  return self->outline;
}

static void
update_sections (MalletteMoveList *self)
{
  guint current, same = 0, n_names = g_list_model_get_n_items (G_LIST_MODEL (self->section_names));
  g_autoptr (GPtrArray) headings = mallette_outline_list_headings (self->outline, &current);

  while (same < MIN (n_names, headings->len) &&
         g_str_equal (gtk_string_list_get_string (self->section_names, same),
                      MALLETTE_PASSAGE (headings->pdata[same])->text))
    same++;

  self->is_updating = TRUE;
  gtk_string_list_splice (self->section_names, same, n_names - same, NULL);
  for (guint i = same; i < headings->len; i++)
    gtk_string_list_append (self->section_names, MALLETTE_PASSAGE (headings->pdata[i])->text);
  gtk_drop_down_set_selected (self->sections, current);
  gtk_widget_set_visible (GTK_WIDGET (self->sections), headings->len > 0);
  self->is_updating = FALSE;
}

static void
update_notice (MalletteMoveList *self)
{
  const char *text = _ ("Aucun coup n’a encore été joué.");

  if (!mallette_referee_can_browse (self->referee))
    text = _ (
      "Ce jeu fait appel à la mémoire : la liste des coups s’ouvrira à la fin de la partie.");
  else if (self->listing == MALLETTE_LISTING_PAST)
    text = _ ("La solution est cachée.");

  gtk_label_set_text (self->notice, text);
  gtk_widget_set_visible (
    GTK_WIDGET (self->notice),
    g_list_model_get_n_items (mallette_outline_get_passages (self->outline)) == 0);
}

static void
refresh (MalletteMoveList *self)
{
  const MalletteSight *sight = mallette_place_get_sight (self->place);
  const MalletteEntry *entry;
  guint index = 0;

  /* The list would tell a throw before it has fallen. */
  if (!gtk_widget_get_mapped (GTK_WIDGET (self)) ||
      (sight->phase == MALLETTE_PHASE_SHOWING && sight->game->kind != MALLETTE_KIND_STRATEGY))
    return;

  entry = mallette_outline_get_current (get_outline (self), &index);
  self->lit = entry ? entry->last : NULL;
  g_signal_emit (self, lit_signal, 0, self->lit);
  update_notice (self);
  update_sections (self);
  /* The row after it may be its comment. */
  mallette_long_list_reveal (self->list, index, index + 1);
}

/* The table says what has happened, but neither its number nor what is written on it. */
static void
say_current (MalletteMoveList *self)
{
  guint index = 0;
  const MalletteEntry *entry = mallette_outline_get_current (get_outline (self), &index);
  g_autoptr (MallettePassage)
    next = g_list_model_get_item (mallette_outline_get_passages (self->outline), index + 1);
  g_autofree char *turn = NULL, *comment = NULL, *text = NULL;

  if (!entry || !gtk_widget_is_focus (GTK_WIDGET (self->scroller)))
    return;

  turn = mallette_entry_describe (entry);
  if (next && next->kind == MALLETTE_PASSAGE_COMMENT && next->node == entry->last)
    comment = mallette_excerpt (next->text, MALLETTE_MAX_MESSAGE_LENGTH);
  text = g_strjoin (". ", turn, comment, NULL);
  mallette_announce (GTK_WIDGET (self), text);
}

static void
go_to_cb (GSimpleAction *action, GVariant *node, gpointer data)
{
  mallette_referee_go_to (MALLETTE_MOVE_LIST (data)->referee,
                          GSIZE_TO_POINTER (g_variant_get_uint64 (node)));
}

static void
step_cb (GSimpleAction *action, GVariant *n_turns, gpointer data)
{
  mallette_referee_step (MALLETTE_MOVE_LIST (data)->referee, g_variant_get_int32 (n_turns));
  say_current (data);
}

static void
read_on_cb (GSimpleAction *action, GVariant *way, gpointer data)
{
  MalletteMoveList *self = data;
  const MalletteEntry *entry = mallette_outline_get_neighbour (get_outline (self),
                                                               g_variant_get_int32 (way));

  if (entry)
    mallette_referee_go_to (self->referee, entry->last);
  say_current (self);
}

static void
go_to_section (MalletteMoveList *self, int number, gboolean from_here)
{
  guint current;
  g_autoptr (GPtrArray) headings = mallette_outline_list_headings (get_outline (self), &current);

  number += from_here ? (int) current : 0;
  if (number >= 0 && number < (int) headings->len)
    mallette_referee_go_to (self->referee, MALLETTE_PASSAGE (headings->pdata[number])->node);
}

static void
section_cb (GSimpleAction *action, GVariant *way, gpointer data)
{
  go_to_section (data, g_variant_get_int32 (way), TRUE);
}

static void
section_chosen_cb (MalletteMoveList *self)
{
  if (self->outline && !self->is_updating)
    go_to_section (self, gtk_drop_down_get_selected (self->sections), FALSE);
}

static void
comment_cb (GSimpleAction *action, GVariant *parameter, gpointer data)
{
  MalletteMoveList *self = data;
  const MalletteEntry *entry = mallette_outline_get_current (get_outline (self), NULL);
  g_autofree char *title = entry ? mallette_entry_describe (entry) : NULL;

  mallette_note_editor_present (gtk_widget_get_ancestor (data, MALLETTE_TYPE_PAGE), self->referee,
                                title);
}

static void
offer_undo (MalletteMoveList *self, const char *text)
{
  mallette_page_offer_undo (
    gtk_widget_get_ancestor (GTK_WIDGET (self), MALLETTE_TYPE_PAGE), text, "win.revert",
    g_variant_new_uint32 (mallette_referee_count_revisions (self->referee)));
}

static void
promote_cb (GSimpleAction *action, GVariant *parameter, gpointer data)
{
  mallette_referee_promote (MALLETTE_MOVE_LIST (data)->referee);
  offer_undo (data, _ ("Variante promue"));
}

static void
delete_cb (GSimpleAction *action, GVariant *parameter, gpointer data)
{
  MalletteMoveList *self = data;
  const MalletteEntry *entry = mallette_outline_get_current (get_outline (self), NULL);

  if (entry) {
    mallette_referee_prune (self->referee, entry->first);
    offer_undo (self, _ ("Coups supprimés"));
  }
}

static GtkWidget *
row_new (gpointer passage, gpointer self)
{
  MallettePassageRow *row = mallette_passage_row_new (passage);

  mallette_passage_row_light (row, MALLETTE_MOVE_LIST (self)->lit);
  g_signal_connect_object (self, "lit", G_CALLBACK (mallette_passage_row_light), row,
                           G_CONNECT_SWAPPED);

  return GTK_WIDGET (row);
}

static void
pressed_cb (MalletteMoveList *self)
{
  gtk_widget_grab_focus (GTK_WIDGET (self->scroller));
}

static void
mallette_move_list_map (GtkWidget *widget)
{
  GTK_WIDGET_CLASS (mallette_move_list_parent_class)->map (widget);

  refresh (MALLETTE_MOVE_LIST (widget));
}

static void
mallette_move_list_dispose (GObject *object)
{
  MalletteMoveList *self = MALLETTE_MOVE_LIST (object);

  g_clear_pointer (&self->outline, mallette_outline_free);
  g_clear_object (&self->actions);
  gtk_widget_dispose_template (GTK_WIDGET (self), MALLETTE_TYPE_MOVE_LIST);

  G_OBJECT_CLASS (mallette_move_list_parent_class)->dispose (object);
}

static void
mallette_move_list_class_init (MalletteMoveListClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = mallette_move_list_dispose;
  widget_class->map = mallette_move_list_map;

  lit_signal = g_signal_new ("lit", G_TYPE_FROM_CLASS (klass), G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                             NULL, G_TYPE_NONE, 1, G_TYPE_POINTER);

  g_type_ensure (MALLETTE_TYPE_LONG_LIST);
  gtk_widget_class_set_template_from_resource (widget_class,
                                               MALLETTE_RESOURCE ("mallette-move-list.ui"));
  gtk_widget_class_bind_template_child (widget_class, MalletteMoveList, sections);
  gtk_widget_class_bind_template_child (widget_class, MalletteMoveList, section_names);
  gtk_widget_class_bind_template_child (widget_class, MalletteMoveList, notice);
  gtk_widget_class_bind_template_child (widget_class, MalletteMoveList, scroller);
  gtk_widget_class_bind_template_child (widget_class, MalletteMoveList, list);
  gtk_widget_class_bind_template_callback (widget_class, section_chosen_cb);
  gtk_widget_class_bind_template_callback (widget_class, pressed_cb);
}

static void
mallette_move_list_init (MalletteMoveList *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

static void
add_keys (MalletteMoveList *self, GtkWidget *page)
{
  static const struct
  {
    const char *trigger, *action;
    int argument;
    gboolean anywhere; /* on the page, or else only in the list */
  } keys[] = {
    { "Page_Up", "moves.step", -1, TRUE },
    { "Page_Down", "moves.step", 1, TRUE },
    { "<Control>Home", "moves.step", -MALLETTE_MAX_STEPS, TRUE },
    { "<Control>End", "moves.step", MALLETTE_MAX_STEPS, TRUE },
    { "<Shift>Page_Up", "moves.read-on", -1, TRUE },
    { "<Shift>Page_Down", "moves.read-on", 1, TRUE },
    { "<Control>Page_Up", "moves.section", -1, TRUE },
    { "<Control>Page_Down", "moves.section", 1, TRUE },
    { "<Control>m", "moves.comment", 0, TRUE },
    { "<Control>p", "moves.promote", 0, TRUE },
    { "<Control>Delete", "moves.delete", 0, TRUE },
    { "Left|Page_Up", "moves.step", -1 },
    { "Right|Page_Down", "moves.step", 1 },
    { "Home", "moves.step", -MALLETTE_MAX_STEPS },
    { "End", "moves.step", MALLETTE_MAX_STEPS },
    { "Up", "moves.read-on", -1 },
    { "Down", "moves.read-on", 1 },
    { "Return", "moves.comment" },
    { "Delete", "moves.delete" },
  };
  GtkEventController *on_page = gtk_shortcut_controller_new ();
  GtkEventController *in_list = gtk_shortcut_controller_new ();

  for (guint i = 0; i < 2 * G_N_ELEMENTS (keys); i++) {
    guint key = i / 2;
    GtkShortcut *shortcut;

    /* The scrolled window has uses of its own for those of the page. */
    if (i % 2 && !keys[key].anywhere)
      continue;

    shortcut = gtk_shortcut_new (gtk_shortcut_trigger_parse_string (keys[key].trigger),
                                 gtk_named_action_new (keys[key].action));
    if (keys[key].argument)
      gtk_shortcut_set_arguments (shortcut, g_variant_new_int32 (keys[key].argument));
    gtk_shortcut_controller_add_shortcut (GTK_SHORTCUT_CONTROLLER (i % 2 ? on_page : in_list),
                                          shortcut);
  }

  gtk_event_controller_set_propagation_phase (in_list, GTK_PHASE_CAPTURE);
  gtk_widget_add_controller (GTK_WIDGET (self->scroller), in_list);
  gtk_widget_add_controller (page, on_page);
}

void
mallette_move_list_attach (MalletteMoveList *self,
                           GtkWidget *page,
                           MalletteReferee *referee,
                           MallettePlace *place)
{
  static const GActionEntry entries[] = {
    { "go-to", go_to_cb, "t" },     { "step", step_cb, "i" },  { "read-on", read_on_cb, "i" },
    { "section", section_cb, "i" }, { "comment", comment_cb }, { "promote", promote_cb },
    { "delete", delete_cb },
  };

  self->referee = referee;
  self->place = place;
  self->outline = mallette_outline_new (place);
  mallette_long_list_bind (self->list, mallette_outline_get_passages (self->outline), row_new,
                           self);

  self->actions = g_simple_action_group_new ();
  g_action_map_add_action_entries (G_ACTION_MAP (self->actions), entries, G_N_ELEMENTS (entries),
                                   self);
  gtk_widget_insert_action_group (page, "moves", G_ACTION_GROUP (self->actions));
  add_keys (self, page);
}

void
mallette_move_list_update (MalletteMoveList *self, MalletteListing listing)
{
  gboolean browses = listing != MALLETTE_LISTING_LOCKED &&
                     mallette_referee_can_browse (self->referee);
  gboolean revises = browses && listing == MALLETTE_LISTING_WHOLE;
  const struct
  {
    const char *name;
    gboolean enabled;
  } states[] = {
    { "go-to", browses },
    { "step", browses },
    { "read-on", browses },
    { "section", browses },
    { "comment", revises },
    { "promote", revises && mallette_referee_can_promote (self->referee) },
    { "delete", revises && mallette_referee_can_prune (self->referee) },
  };

  for (guint i = 0; i < G_N_ELEMENTS (states); i++)
    g_simple_action_set_enabled (
      G_SIMPLE_ACTION (g_action_map_lookup_action (G_ACTION_MAP (self->actions), states[i].name)),
      states[i].enabled);
  gtk_widget_set_sensitive (GTK_WIDGET (self->sections), browses);

  self->listing = listing;
  refresh (self);
}
