#include "mallette-guest-bar.h"

#include <glib/gi18n-lib.h>

#include "kit/stage/mallette-css.h"
#include "mallette-guest-list.h"
#include "shell/widgets/mallette-rows.h"
#include "shell/widgets/mallette-wrap-box.h"

struct _MalletteGuestBar
{
  AdwBin parent_instance;
};

G_DEFINE_FINAL_TYPE (MalletteGuestBar, mallette_guest_bar, ADW_TYPE_BIN)

/* One who knocks, or else one whose seat nobody plays. */
static MalletteGuest *
find_concern (MalletteParty *party)
{
  GPtrArray *guests = mallette_party_get_guests (party);
  MalletteGuest *missing = NULL;

  for (guint i = 0; i < guests->len; i++) {
    MalletteGuest *guest = guests->pdata[i];
    int seat = mallette_party_find_seat (party, guest);

    if (guest->state == MALLETTE_GUEST_KNOCKING)
      return guest;
    if (!missing && guest->state != MALLETTE_GUEST_HERE && seat >= 0 &&
        mallette_party_is_playing (party) &&
        mallette_party_get_loan (party, seat) == MALLETTE_LENT_TO_NOBODY)
      missing = guest;
  }

  return missing;
}

static char *
describe (MalletteParty *party, MalletteGuest *concern)
{
  GPtrArray *guests = mallette_party_get_guests (party);
  guint count = 0;

  if (concern)
    /* Translators: %s is a person. */
    return g_strdup_printf (concern->state == MALLETTE_GUEST_KNOCKING
                              ? _ ("%s demande à entrer")
                              /* Translators: %s is a person. */
                              : _ ("%s n’est plus en ligne"),
                            concern->name);

  for (guint i = 0; i < guests->len; i++)
    count += ((MalletteGuest *) guests->pdata[i])->state == MALLETTE_GUEST_HERE;
  if (count == 0)
    return g_strdup (mallette_hosting_is_lonely () ? _ ("Personne n’arrive ? Voyez l’invitation.")
                                                   : _ ("En attente des invités"));

  return g_strdup_printf (g_dngettext (GETTEXT_PACKAGE, "%u invité sur son téléphone",
                                       "%u invités sur leur téléphone", count),
                          count);
}

static void
add_answers (MalletteWrapBox *box, MalletteGuest *guest)
{
  if (guest->state == MALLETTE_GUEST_KNOCKING) {
    mallette_wrap_box_append (
      box, mallette_guest_button_new (_ ("Laisser entrer"), "guest.admit", guest, 0));
    mallette_wrap_box_append (box,
                              mallette_guest_button_new (_ ("Renvoyer"), "guest.remove", guest, 0));
  } else {
    mallette_wrap_box_append (box, mallette_guest_button_new (_ ("Prêter sa place à l’ordinateur"),
                                                              "guest.lend", guest,
                                                              MALLETTE_LENT_TO_COMPUTER));
    mallette_wrap_box_append (box, mallette_guest_button_new (_ ("Jouer sa place sur cet écran"),
                                                              "guest.lend", guest,
                                                              MALLETTE_LENT_TO_HOST));
  }
}

static void
refresh (MalletteGuestBar *self)
{
  MalletteParty *party = mallette_hosting_get_party ();
  MalletteGuest *concern = party ? find_concern (party) : NULL;
  g_autofree char *text = party ? describe (party, concern) : NULL;
  GtkWidget *box = party ? mallette_wrap_box_new (8, 0.5) : NULL, *words;

  adw_bin_set_child (ADW_BIN (self), box);
  gtk_widget_set_visible (GTK_WIDGET (self), party != NULL);
  if (!party)
    return;

  words = gtk_box_new (GTK_ORIENTATION_HORIZONTAL, 6);
  gtk_box_append (GTK_BOX (words), gtk_image_new_from_icon_name ("phone-symbolic"));
  gtk_box_append (GTK_BOX (words), mallette_name_new (text, NULL, 44));
  mallette_wrap_box_append (MALLETTE_WRAP_BOX (box), words);

  mallette_set_css_class (GTK_WIDGET (self), "problem", concern != NULL);
  if (concern)
    add_answers (MALLETTE_WRAP_BOX (box), concern);
  mallette_wrap_box_append (
    MALLETTE_WRAP_BOX (box),
    g_object_new (GTK_TYPE_BUTTON, "label", _ ("Invitation"), "action-name", "win.guests", NULL));
}

static void
mallette_guest_bar_class_init (MalletteGuestBarClass *klass)
{
  gtk_widget_class_set_css_name (GTK_WIDGET_CLASS (klass), "mallette-guest-bar");
}

static void
mallette_guest_bar_init (MalletteGuestBar *self)
{
  gtk_widget_add_css_class (GTK_WIDGET (self), "banner");
  mallette_add_guest_actions (GTK_WIDGET (self));

  refresh (self);
  g_signal_connect_object (mallette_hosting_get (), "changed", G_CALLBACK (refresh), self,
                           G_CONNECT_SWAPPED);
}
