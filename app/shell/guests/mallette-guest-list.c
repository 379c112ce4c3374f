#include "mallette-guest-list.h"

#include <glib/gi18n-lib.h>

#include "shell/mallette-settings.h"
#include "shell/widgets/mallette-avatar.h"
#include "shell/widgets/mallette-rows.h"

#define AVATAR_SIZE 40

struct _MalletteGuestList
{
  AdwBin parent_instance;

  GtkListBox *rows;
};

G_DEFINE_FINAL_TYPE (MalletteGuestList, mallette_guest_list, ADW_TYPE_BIN)

GVariant *
mallette_guest_target_new (const MalletteGuest *guest, int number)
{
  return g_variant_new ("(ui)", guest->id, number);
}

GtkWidget *
mallette_guest_button_new (const char *label,
                           const char *action,
                           const MalletteGuest *guest,
                           int number)
{
  return g_object_new (GTK_TYPE_BUTTON, "label", label, "valign", GTK_ALIGN_CENTER, "action-target",
                       mallette_guest_target_new (guest, number), "action-name", action, NULL);
}

static MalletteGuest *
find_guest (MalletteParty *party, guint id)
{
  GPtrArray *guests = party ? mallette_party_get_guests (party) : NULL;

  for (guint i = 0; guests && i < guests->len; i++) {
    if (((MalletteGuest *) guests->pdata[i])->id == id)
      return guests->pdata[i];
  }

  return NULL;
}

/* A menu can stay open while its guest leaves, or the game changes. */
static void
action_cb (GSimpleAction *action, GVariant *target, gpointer data)
{
  const char *name = g_action_get_name (G_ACTION (action));
  MalletteParty *party = mallette_hosting_get_party ();
  MalletteGuest *guest;
  int number;
  guint id;

  g_variant_get (target, "(ui)", &id, &number);
  guest = find_guest (party, id);
  if (!guest)
    return;

  if (g_str_equal (name, "remove"))
    mallette_party_remove (party, guest);
  else if (g_str_equal (name, "admit") && guest->state == MALLETTE_GUEST_KNOCKING)
    mallette_party_admit (party, guest);
  else if (g_str_equal (name, "lend") && mallette_party_find_seat (party, guest) >= 0)
    mallette_party_lend (party, mallette_party_find_seat (party, guest), number);
  else if (g_str_equal (name, "move") && mallette_party_can_move (party, guest, number))
    mallette_party_move (party, guest, number);
}

void
mallette_add_guest_actions (GtkWidget *widget)
{
  static const GActionEntry entries[] = {
    { "admit", action_cb, "(ui)" },
    { "remove", action_cb, "(ui)" },
    { "lend", action_cb, "(ui)" },
    { "move", action_cb, "(ui)" },
  };
  g_autoptr (GSimpleActionGroup) actions = g_simple_action_group_new ();

  g_action_map_add_action_entries (G_ACTION_MAP (actions), entries, G_N_ELEMENTS (entries), NULL);
  gtk_widget_insert_action_group (widget, "guest", G_ACTION_GROUP (actions));
}

static void
add_item (GMenu *menu,
          const char *label,
          const char *action,
          const MalletteGuest *guest,
          int number)
{
  g_autoptr (GString) text = g_string_new (label);
  g_autoptr (GMenuItem) item = NULL;

  /* A name may hold what a menu takes for a mnemonic. */
  g_string_replace (text, "_", "__", 0);
  item = g_menu_item_new (text->str, NULL);
  g_menu_item_set_action_and_target_value (item, action, mallette_guest_target_new (guest, number));
  g_menu_append_item (menu, item);
}

static GtkWidget *
menu_button_new (MalletteParty *party, MalletteGuest *guest)
{
  int seat = mallette_party_find_seat (party, guest);
  g_autoptr (GMenu) menu = g_menu_new ();
  GtkWidget *button;

  if (seat >= 0 && mallette_party_get_loan (party, seat) != MALLETTE_LENT_TO_NOBODY) {
    add_item (menu, _ ("Lui rendre sa place"), "guest.lend", guest, MALLETTE_LENT_TO_NOBODY);
  } else if (seat >= 0) {
    add_item (menu, _ ("Prêter sa place à l’ordinateur"), "guest.lend", guest,
              MALLETTE_LENT_TO_COMPUTER);
    add_item (menu, _ ("Jouer sa place sur cet écran"), "guest.lend", guest, MALLETTE_LENT_TO_HOST);
  }

  for (int other = 0; other < MALLETTE_MAX_SEATS; other++) {
    g_autofree char *label = NULL;

    if (!mallette_party_can_move (party, guest, other))
      continue;

    /* Translators: %s is a player. */
    label = g_strdup_printf (
      seat >= 0 ? _ ("Changer de place avec %s") : _ ("Remplacer %s"),
      mallette_match_get_seat (mallette_party_get_match (party), other)->name);
    add_item (menu, label, "guest.move", guest, other);
  }
  add_item (menu, _ ("Renvoyer"), "guest.remove", guest, 0);

  button = g_object_new (GTK_TYPE_MENU_BUTTON, "icon-name", "view-more-symbolic", "has-frame",
                         FALSE, "valign", GTK_ALIGN_CENTER, "menu-model", menu, "tooltip-text",
                         guest->name, NULL);
  gtk_accessible_update_property (GTK_ACCESSIBLE (gtk_widget_get_first_child (button)),
                                  GTK_ACCESSIBLE_PROPERTY_LABEL, guest->name, -1);

  return button;
}

static const char *
describe (MalletteParty *party, MalletteGuest *guest)
{
  int seat = mallette_party_find_seat (party, guest);
  MalletteLoan loan = seat >= 0 ? mallette_party_get_loan (party, seat) : MALLETTE_LENT_TO_NOBODY;

  if (loan != MALLETTE_LENT_TO_NOBODY)
    return loan == MALLETTE_LENT_TO_HOST ? _ ("Sa place se joue sur cet écran")
                                         : _ ("L’ordinateur joue à sa place");
  if (guest->state == MALLETTE_GUEST_KNOCKING)
    return _ ("Demande à entrer");
  if (guest->state != MALLETTE_GUEST_HERE)
    return _ ("Téléphone déconnecté");

  return seat < 0 && mallette_party_get_match (party) ? _ ("Regarde la partie")
                                                      : _ ("Joue sur son téléphone");
}

static GtkWidget *
row_new (MalletteParty *party, MalletteGuest *guest)
{
  const MallettePerson *person = mallette_people_find (mallette_settings_get_people (),
                                                       guest->person);
  AdwActionRow *row = mallette_row_new (ADW_TYPE_ACTION_ROW, guest->name, describe (party, guest));

  adw_action_row_set_title_lines (row, 1);
  if (person)
    adw_action_row_add_prefix (row, mallette_avatar_new_for_person (person, AVATAR_SIZE));

  if (guest->state == MALLETTE_GUEST_KNOCKING) {
    GtkWidget *yes = mallette_guest_button_new (_ ("Laisser entrer"), "guest.admit", guest, 0);

    gtk_widget_add_css_class (yes, "suggested-action");
    adw_action_row_add_suffix (row, yes);
  }
  adw_action_row_add_suffix (row, menu_button_new (party, guest));

  return GTK_WIDGET (row);
}

static void
refresh (MalletteGuestList *self)
{
  MalletteParty *party = mallette_hosting_get_party ();
  GPtrArray *guests = party ? mallette_party_get_guests (party) : NULL;
  GtkListBoxRow *row;

  while ((row = gtk_list_box_get_row_at_index (self->rows, 0)))
    gtk_list_box_remove (self->rows, GTK_WIDGET (row));
  for (guint i = 0; guests && i < guests->len; i++)
    gtk_list_box_append (self->rows, row_new (party, guests->pdata[i]));
}

static void
mallette_guest_list_class_init (MalletteGuestListClass *klass)
{
}

static void
mallette_guest_list_init (MalletteGuestList *self)
{
  GtkWidget *nobody = mallette_text_new (_ ("Personne n’est encore là."), "dim-label", 0.5);

  self->rows = g_object_new (GTK_TYPE_LIST_BOX, "selection-mode", GTK_SELECTION_NONE, NULL);
  gtk_widget_add_css_class (GTK_WIDGET (self->rows), "boxed-list");
  g_object_set (nobody, "margin-top", 18, "margin-bottom", 18, NULL);
  gtk_list_box_set_placeholder (self->rows, nobody);
  adw_bin_set_child (ADW_BIN (self), GTK_WIDGET (self->rows));
  mallette_add_guest_actions (GTK_WIDGET (self));

  refresh (self);
  g_signal_connect_object (mallette_hosting_get (), "changed", G_CALLBACK (refresh), self,
                           G_CONNECT_SWAPPED);
}
