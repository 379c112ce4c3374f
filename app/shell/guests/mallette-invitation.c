#include "mallette-invitation.h"

#include <glib/gi18n-lib.h>

#include "guests/mallette-network.h"
#include "mallette-guest-list.h"
#include "mallette-qr-code.h"
#include "shell/mallette-dialogs.h"
#include "shell/mallette-resource.h"
#include "shell/mallette-settings.h"
#include "shell/widgets/mallette-wrap-box.h"

struct _MalletteInvitation
{
  AdwBin parent_instance;

  GtkStack *stack;
  AdwStatusPage *failure;
  MalletteQrCode *qr_code;
  GtkLabel *address;
  GtkLabel *code;
  GtkLabel *advice;
  GtkSwitch *hints;
  AdwComboRow *network;

  gboolean is_in_dialog;
};

G_DEFINE_FINAL_TYPE (MalletteInvitation, mallette_invitation, ADW_TYPE_BIN)

static const char *
get_advice (void)
{
  if (mallette_hosting_get_problem () || !mallette_hosting_is_lonely ())
    return mallette_hosting_get_problem ();

  return _ ("Personne n’arrive ? Les téléphones sont peut-être sur un autre Wi-Fi, un réseau "
            "d’invités ou leurs données mobiles, ou un pare-feu bloque ce port.");
}

static void
refresh (MalletteInvitation *self)
{
  MalletteParty *party = mallette_hosting_get_party ();
  g_autoptr (GBytes) squares = NULL;
  g_autofree char *text = NULL;

  if (!party && !mallette_hosting_get_problem ()) {
    if (self->is_in_dialog && gtk_widget_get_mapped (GTK_WIDGET (self)))
      mallette_dialog_close (self);
    return;
  }

  gtk_stack_set_visible_child_name (self->stack, party ? "open" : "failed");
  if (!party) {
    text = g_markup_escape_text (mallette_hosting_get_problem (), -1);
    adw_status_page_set_description (self->failure, text);
    return;
  }

  squares = mallette_party_dup_qr_code (party);
  text = g_strdup_printf ("%03d %03d", mallette_party_get_code (party) / 1000,
                          mallette_party_get_code (party) % 1000);
  mallette_qr_code_set_squares (self->qr_code, squares);
  gtk_label_set_text (self->address, mallette_party_get_address (party));
  gtk_label_set_text (self->code, text);
  gtk_label_set_text (self->advice, get_advice () ? get_advice () : "");
  gtk_widget_set_visible (GTK_WIDGET (self->advice), get_advice () != NULL);
}

static void
network_chosen_cb (MalletteInvitation *self)
{
  mallette_hosting_invite (
    gtk_string_object_get_string (adw_combo_row_get_selected_item (self->network)));
}

static void
list_networks (MalletteInvitation *self)
{
  MalletteParty *party = mallette_hosting_get_party ();
  g_auto (GStrv) addresses = mallette_network_list_addresses ();
  g_autoptr (GtkStringList) list = gtk_string_list_new ((const char *const *) addresses);

  g_signal_handlers_disconnect_by_func (self->network, network_chosen_cb, self);
  adw_combo_row_set_model (self->network, G_LIST_MODEL (list));
  gtk_widget_set_visible (GTK_WIDGET (self->network), FALSE);

  for (int i = 0; party && addresses[i]; i++) {
    g_autofree char *start = g_strconcat (addresses[i], ":", NULL);

    if (g_str_has_prefix (mallette_party_get_address (party), start)) {
      adw_combo_row_set_selected (self->network, i);
      gtk_widget_set_visible (GTK_WIDGET (self->network), addresses[1] != NULL);
    }
  }
  g_signal_connect_swapped (self->network, "notify::selected", G_CALLBACK (network_chosen_cb),
                            self);
}

static void
retry_cb (MalletteInvitation *self)
{
  mallette_hosting_invite (NULL);
  list_networks (self);
}

static void
copy_cb (MalletteInvitation *self, GtkButton *button)
{
  g_autofree char *invitation = NULL;

  if (!mallette_hosting_get_party ())
    return;

  invitation = mallette_party_dup_invitation (mallette_hosting_get_party ());
  gdk_clipboard_set_text (gtk_widget_get_clipboard (GTK_WIDGET (self)), invitation);
  gtk_button_set_label (button, _ ("Lien copié"));
}

static void
home_confirmed_cb (gpointer self, gpointer data)
{
  mallette_hosting_send_home ();
}

static void
home_cb (MalletteInvitation *self)
{
  MalletteParty *party = mallette_hosting_get_party ();
  MalletteQuestion question = {
    _ ("Renvoyer tous les invités ?"),
    _ ("Leurs places se joueront sur cet écran."),
    _ ("Les garder"),
    _ ("Renvoyer"),
  };

  if (party && mallette_party_get_guests (party)->len > 0)
    mallette_dialog_confirm (self, &question, home_confirmed_cb, NULL);
  else
    mallette_hosting_send_home ();
}

static void
mallette_invitation_dispose (GObject *object)
{
  g_signal_handlers_disconnect_by_data (mallette_hosting_get (), object);
  gtk_widget_dispose_template (GTK_WIDGET (object), MALLETTE_TYPE_INVITATION);

  G_OBJECT_CLASS (mallette_invitation_parent_class)->dispose (object);
}

static void
mallette_invitation_class_init (MalletteInvitationClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = mallette_invitation_dispose;

  g_type_ensure (MALLETTE_TYPE_GUEST_LIST);
  g_type_ensure (MALLETTE_TYPE_QR_CODE);
  g_type_ensure (MALLETTE_TYPE_WRAP_BOX);
  gtk_widget_class_set_template_from_resource (widget_class,
                                               MALLETTE_RESOURCE ("mallette-invitation.ui"));
  gtk_widget_class_bind_template_child (widget_class, MalletteInvitation, stack);
  gtk_widget_class_bind_template_child (widget_class, MalletteInvitation, failure);
  gtk_widget_class_bind_template_child (widget_class, MalletteInvitation, qr_code);
  gtk_widget_class_bind_template_child (widget_class, MalletteInvitation, address);
  gtk_widget_class_bind_template_child (widget_class, MalletteInvitation, code);
  gtk_widget_class_bind_template_child (widget_class, MalletteInvitation, advice);
  gtk_widget_class_bind_template_child (widget_class, MalletteInvitation, hints);
  gtk_widget_class_bind_template_child (widget_class, MalletteInvitation, network);
  gtk_widget_class_bind_template_callback (widget_class, copy_cb);
  gtk_widget_class_bind_template_callback (widget_class, home_cb);
  gtk_widget_class_bind_template_callback (widget_class, retry_cb);
}

static void
mallette_invitation_init (MalletteInvitation *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  g_settings_bind (mallette_settings_get (), "guest-hints", self->hints, "active",
                   G_SETTINGS_BIND_DEFAULT);

  list_networks (self);
  refresh (self);
  g_signal_connect_swapped (mallette_hosting_get (), "changed", G_CALLBACK (refresh), self);
}

void
mallette_invitation_present (gpointer parent)
{
  GtkWidget *content = gtk_box_new (GTK_ORIENTATION_VERTICAL, 0);
  GtkWidget *bar = adw_header_bar_new ();
  GtkWidget *done = gtk_button_new_with_label (_ ("C’est prêt"));
  MalletteInvitation *self;

  mallette_hosting_invite (NULL);
  self = g_object_new (MALLETTE_TYPE_INVITATION, NULL);
  self->is_in_dialog = TRUE;

  gtk_widget_add_css_class (done, "suggested-action");
  g_signal_connect (done, "clicked", G_CALLBACK (mallette_dialog_close), NULL);
  adw_header_bar_set_show_end_title_buttons (ADW_HEADER_BAR (bar), FALSE);
  adw_header_bar_pack_end (ADW_HEADER_BAR (bar), done);
  gtk_box_append (GTK_BOX (content), bar);
  gtk_box_append (GTK_BOX (content), GTK_WIDGET (self));
  mallette_dialog_show (parent, _ ("Invités"), content, 760, 560);
  mallette_dialog_set_focus (done);
}
