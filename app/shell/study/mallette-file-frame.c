#include "mallette-file-frame.h"

#include <glib/gi18n-lib.h>

#include "mallette-record-list.h"
#include "shell/widgets/mallette-flap.h"

/* In a narrower window the list would take the place of the moves, so it lies over the table. */
#define WIDE_WIDTH 1110

struct _MalletteFileFrame
{
  AdwBin parent_instance;

  AdwFlap *flap;
  GtkStack *pages;
  AdwBin *bar_slot;
  GtkLabel *caption;
  MalletteRecordList *list;

  MalletteRecordFile *file;
  MalletteRecord *current;
};

G_DEFINE_FINAL_TYPE (MalletteFileFrame, mallette_file_frame, ADW_TYPE_BIN)

static guint chosen_signal;

static void
update_actions (MalletteFileFrame *self)
{
  g_autoptr (MalletteRecord)
    previous = self->list ? mallette_record_list_dup_neighbour (self->list, -1) : NULL;
  g_autoptr (MalletteRecord) next = self->list ? mallette_record_list_dup_neighbour (self->list, 1)
                                               : NULL;
  GtkWidget *widget = GTK_WIDGET (self);

  gtk_widget_action_set_enabled (widget, "file.list", self->list != NULL);
  gtk_widget_action_set_enabled (widget, "file.previous", previous != NULL);
  gtk_widget_action_set_enabled (widget, "file.next", next != NULL);
}

static void
update_caption (MalletteFileFrame *self)
{
  g_autofree char *title = mallette_record_get_title (self->current);
  g_autofree char *text = g_strdup_printf ("%u / %u · %s", self->current->index + 1,
                                           g_list_model_get_n_items (G_LIST_MODEL (self->file)),
                                           title);

  gtk_label_set_text (self->caption, text);
}

static void
show_current (MalletteFileFrame *self)
{
  update_caption (self);
  mallette_record_list_set_current (self->list, self->current);
}

static void
set_current (MalletteFileFrame *self, MalletteRecord *record)
{
  g_set_object (&self->current, record);
  show_current (self);
  g_signal_emit (self, chosen_signal, 0, record);
}

static void
choose (MalletteFileFrame *self, MalletteRecord *record)
{
  if (adw_flap_get_folded (self->flap))
    adw_flap_set_reveal_flap (self->flap, FALSE);
  if (record && record->index != self->current->index)
    set_current (self, record);
}

/* The whole file may give a game otherwise than its preview did. */
static void
items_changed_cb (MalletteFileFrame *self, guint position)
{
  g_autoptr (MalletteRecord)
    record = g_list_model_get_item (G_LIST_MODEL (self->file), self->current->index);

  if (position <= self->current->index && record && record->blurb.is_readable &&
      !mallette_record_is_same (self->current, record))
    set_current (self, record);
  else
    update_caption (self);
}

static void
turn_cb (GtkWidget *widget, const char *name, GVariant *parameter)
{
  MalletteFileFrame *self = MALLETTE_FILE_FRAME (widget);
  g_autoptr (MalletteRecord) record = mallette_record_list_dup_neighbour (
    self->list, g_str_equal (name, "file.next") ? 1 : -1);

  choose (self, record);
}

static void
list_cb (GtkWidget *widget, const char *name, GVariant *parameter)
{
  MalletteFileFrame *self = MALLETTE_FILE_FRAME (widget);
  gboolean reveals = !adw_flap_get_reveal_flap (self->flap);

  adw_flap_set_reveal_flap (self->flap, reveals);
  gtk_widget_grab_focus (reveals ? GTK_WIDGET (self->list)
                                 : gtk_stack_get_visible_child (self->pages));
}

static void
add_button (GtkWidget *bar, const char *icon, const char *tip, const char *action)
{
  GtkWidget *button = g_object_new (GTK_TYPE_BUTTON, "icon-name", icon, "tooltip-text", tip,
                                    "action-name", action, "focus-on-click", FALSE, NULL);

  gtk_accessible_update_property (GTK_ACCESSIBLE (button), GTK_ACCESSIBLE_PROPERTY_LABEL, tip, -1);
  gtk_box_append (GTK_BOX (bar), button);
}

static void
build (MalletteFileFrame *self)
{
  GtkWidget *bar = g_object_new (GTK_TYPE_BOX, "css-classes",
                                 (const char *[]){ "toolbar", "file-bar", NULL }, NULL);

  self->caption = g_object_new (GTK_TYPE_LABEL, "hexpand", TRUE, "ellipsize", PANGO_ELLIPSIZE_END,
                                "max-width-chars", 1, NULL);
  add_button (bar, "view-list-symbolic", _ ("Parties du fichier"), "file.list");
  gtk_box_append (GTK_BOX (bar), GTK_WIDGET (self->caption));
  add_button (bar, "go-up-symbolic", _ ("Partie précédente"), "file.previous");
  add_button (bar, "go-down-symbolic", _ ("Partie suivante"), "file.next");
  adw_bin_set_child (self->bar_slot, bar);

  self->list = mallette_record_list_new (self->file);
  g_signal_connect_object (self->list, "chosen", G_CALLBACK (choose), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (self->list, "marked", G_CALLBACK (update_actions), self,
                           G_CONNECT_SWAPPED);
  adw_flap_set_flap (self->flap, GTK_WIDGET (self->list));
}

static void
adapt (MalletteFileFrame *self)
{
  GtkNative *native = gtk_widget_get_native (GTK_WIDGET (self));

  if (self->list && gtk_widget_get_realized (GTK_WIDGET (self)))
    adw_flap_set_fold_policy (self->flap,
                              gdk_surface_get_width (gtk_native_get_surface (native)) >= WIDE_WIDTH
                                ? ADW_FLAP_FOLD_POLICY_NEVER
                                : ADW_FLAP_FOLD_POLICY_ALWAYS);
}

static void
drop_file (MalletteFileFrame *self)
{
  g_autoptr (MalletteRecordFile) file = g_steal_pointer (&self->file);

  self->list = NULL;
  g_clear_object (&self->current);
  if (file) {
    g_signal_handlers_disconnect_by_data (file, self);
    mallette_record_file_stop (file);
  }
}

static void
close_file (MalletteFileFrame *self)
{
  drop_file (self);
  adw_flap_set_fold_policy (self->flap, ADW_FLAP_FOLD_POLICY_ALWAYS);
  adw_flap_set_reveal_flap (self->flap, FALSE);
  adw_flap_set_flap (self->flap, NULL);
  adw_bin_set_child (self->bar_slot, NULL);
  update_actions (self);
}

static void
mallette_file_frame_realize (GtkWidget *widget)
{
  GTK_WIDGET_CLASS (mallette_file_frame_parent_class)->realize (widget);

  g_signal_connect_object (gtk_native_get_surface (gtk_widget_get_native (widget)), "notify::width",
                           G_CALLBACK (adapt), widget, G_CONNECT_SWAPPED);
  adapt (MALLETTE_FILE_FRAME (widget));
}

static void
mallette_file_frame_dispose (GObject *object)
{
  drop_file (MALLETTE_FILE_FRAME (object));

  G_OBJECT_CLASS (mallette_file_frame_parent_class)->dispose (object);
}

static void
mallette_file_frame_class_init (MalletteFileFrameClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = mallette_file_frame_dispose;
  widget_class->realize = mallette_file_frame_realize;

  chosen_signal = g_signal_new ("chosen", G_TYPE_FROM_CLASS (klass), G_SIGNAL_RUN_LAST, 0, NULL,
                                NULL, NULL, G_TYPE_NONE, 1, MALLETTE_TYPE_RECORD);

  gtk_widget_class_install_action (widget_class, "file.previous", NULL, turn_cb);
  gtk_widget_class_install_action (widget_class, "file.next", NULL, turn_cb);
  gtk_widget_class_install_action (widget_class, "file.list", NULL, list_cb);
  gtk_widget_class_add_binding_action (widget_class, GDK_KEY_Page_Up, GDK_ALT_MASK, "file.previous",
                                       NULL);
  gtk_widget_class_add_binding_action (widget_class, GDK_KEY_Page_Down, GDK_ALT_MASK, "file.next",
                                       NULL);
  gtk_widget_class_add_binding_action (widget_class, GDK_KEY_F8, 0, "file.list", NULL);
}

static void
mallette_file_frame_init (MalletteFileFrame *self)
{
}

MalletteFileFrame *
mallette_file_frame_new (GtkStack *pages)
{
  MalletteFileFrame *self = g_object_new (MALLETTE_TYPE_FILE_FRAME, NULL);
  GtkWidget *box = gtk_box_new (GTK_ORIENTATION_VERTICAL, 0);

  self->pages = pages;
  self->bar_slot = ADW_BIN (adw_bin_new ());
  gtk_widget_set_vexpand (GTK_WIDGET (pages), TRUE);
  gtk_widget_set_hexpand (box, TRUE);
  gtk_box_append (GTK_BOX (box), GTK_WIDGET (pages));
  gtk_box_append (GTK_BOX (box), GTK_WIDGET (self->bar_slot));
  self->flap = g_object_new (ADW_TYPE_FLAP, "content", box, "swipe-to-open", FALSE, NULL);
  mallette_flap_steady (self->flap);
  adw_bin_set_child (ADW_BIN (self), GTK_WIDGET (self->flap));
  close_file (self);

  return self;
}

void
mallette_file_frame_open (MalletteFileFrame *self, MalletteRecordFile *file)
{
  g_autoptr (MalletteRecord) first = mallette_record_file_dup_first (file);

  close_file (self);
  self->file = g_object_ref (file);
  build (self);
  adapt (self);
  g_signal_connect_swapped (file, "items-changed", G_CALLBACK (items_changed_cb), self);
  set_current (self, first);
  adw_flap_set_reveal_flap (self->flap, TRUE);
}

void
mallette_file_frame_follow (MalletteFileFrame *self, MalletteMatch *match)
{
  if (self->current && self->current->match != match)
    close_file (self);
}

void
mallette_file_frame_retranslate (MalletteFileFrame *self)
{
  if (!self->list)
    return;

  build (self);
  show_current (self);
}
