#include "mallette-seating.h"

#include <glib/gi18n-lib.h>

#include "mallette-seat-card.h"
#include "shell/guests/mallette-hosting.h"
#include "shell/mallette-settings.h"
#include "shell/people/mallette-person-editor.h"
#include "shell/widgets/mallette-avatar.h"
#include "shell/widgets/mallette-rows.h"
#include "shell/widgets/mallette-wrap-box.h"

#define BENCH_AVATAR_SIZE 52

struct _MalletteSeating
{
  GtkBox parent_instance;

  MalletteCompany *company;
  const MalletteGame *game;
  MalletteSetup setup;
  int first;
  int strength;
  int offered; /* the seat that the next guest takes, or -1 */

  GtkWidget *cards[MALLETTE_MAX_SEATS];
  MalletteWrapBox *bench;
};

G_DEFINE_FINAL_TYPE (MalletteSeating, mallette_seating, GTK_TYPE_BOX)

static guint changed_signal;

static void refresh (MalletteSeating *self);

static guint
list_levels (MalletteSeating *self)
{
  guint levels = 0;

  for (MalletteLevel level = MALLETTE_LEVEL_BEGINNER; level <= MALLETTE_LEVEL_ADAPTIVE; level++) {
    if (!self->game || (mallette_game_offers_level (self->game, level) &&
                        !mallette_game_is_luck (self->game, &self->setup)))
      levels |= 1u << level;
  }

  return levels;
}

static void
show_card (MalletteSeating *self, int index)
{
  const MalletteCompany *company = self->company;
  const MalletteSide *sides = self->game && self->first >= 0
                                ? mallette_game_get_sides (self->game, &self->setup)
                                : NULL;
  MalletteSeatFacts facts = {
    .game = self->game,
    .strength = self->strength,
    .levels = list_levels (self),
    /* Translators: over the player who starts. */
    .role = index == self->first && company->n_players > 1 ? _ ("Commence") : NULL,
    .colour = company->players[index].colour,
    .can_leave = mallette_company_can_dismiss (company, index),
  };

  if (sides) {
    const MalletteSide *side =
      &sides[(index + company->n_players - self->first) % company->n_players];

    facts.role = mallette_game_translate (self->game, side->label);
    facts.colour = side->colour;
  }

  mallette_seat_card_show (MALLETTE_SEAT_CARD (self->cards[index]), &company->players[index],
                           &facts);
}

static void
show_cards (MalletteSeating *self)
{
  for (int i = 0; i < MALLETTE_MAX_SEATS; i++) {
    gtk_widget_set_visible (self->cards[i], i < self->company->n_players);
    if (i < self->company->n_players)
      show_card (self, i);
  }
}

/* After a change to the seat @index, which takes the focus from a button that may be gone. */
static void
commit (MalletteSeating *self, int index)
{
  index = MIN (index, self->company->n_players - 1);
  gtk_widget_set_visible (self->cards[index], TRUE);
  gtk_widget_grab_focus (self->cards[index]);

  mallette_company_set_table (self->company, mallette_settings_get_people ());
  refresh (self);
}

static void
seat_person (MalletteSeating *self, const MallettePerson *person)
{
  if (person)
    commit (self, mallette_company_seat (self->company, person));
}

static void
person_clicked_cb (MalletteSeating *self, GtkWidget *button)
{
  seat_person (
    self, mallette_people_find (mallette_settings_get_people (), gtk_widget_get_name (button)));
}

static void
newcomer_clicked_cb (MalletteSeating *self)
{
  /* The bench is made anew while the dialog is open, so the focus must not come back to it. */
  gtk_widget_grab_focus (self->cards[0]);
  g_signal_connect_object (mallette_person_editor_present (self, NULL), "saved",
                           G_CALLBACK (seat_person), self, G_CONNECT_SWAPPED);
}

static void
character_clicked_cb (MalletteSeating *self)
{
  mallette_company_add_character (self->company);
  commit (self, self->company->n_players - 1);
}

static void
level_chosen_cb (GtkWidget *card, int level, MalletteSeating *self)
{
  MalletteContender *player = &self->company->players[mallette_get_index (card)];

  if (level != (int) player->level)
    *player = (MalletteContender){ .level = level };
  self->company->usual_level = level;
  refresh (self);
}

static void
dismissed_cb (GtkWidget *card, MalletteSeating *self)
{
  mallette_company_dismiss (self->company, mallette_get_index (card));
  commit (self, mallette_get_index (card));
}

static void
invite_cb (MalletteSeating *self)
{
  self->offered = -1;
  gtk_widget_grab_focus (self->cards[0]);
  gtk_widget_activate_action (GTK_WIDGET (self), "win.guests", NULL);
}

static void
offered_cb (GtkWidget *card, MalletteSeating *self)
{
  invite_cb (self);
  self->offered = mallette_get_index (card);
}

/* Or else they would sit down again at the next game that has room. */
static void
leave_table (const char *id)
{
  g_autoptr (GPtrArray) table = mallette_people_list_table (mallette_settings_get_people ());
  g_autoptr (GPtrArray) ids = g_ptr_array_new ();

  for (guint i = 0; i < table->len; i++) {
    if (!g_str_equal (((MallettePerson *) table->pdata[i])->id, id))
      g_ptr_array_add (ids, ((MallettePerson *) table->pdata[i])->id);
  }
  g_ptr_array_add (ids, NULL);
  mallette_people_set_table (mallette_settings_get_people (), (const char *const *) ids->pdata);
}

/* Unlike one from the bench, a guest never takes the seat of another guest. */
static void
guest_joined_cb (MalletteSeating *self, const MallettePerson *person)
{
  MalletteCompany *company = self->company;
  gboolean has_room = mallette_company_can_grow (company) ||
                      mallette_company_count_people (company) < company->n_players;
  int index = self->offered < company->n_players ? self->offered : -1;

  self->offered = -1;
  if (index < 0 && !has_room)
    index = company->n_players - 1;
  while (index >= 0 && mallette_hosting_has_phone (company->players[index].person))
    index = has_room ? -1 : index - 1;

  if (index >= 0 && mallette_company_find (company, person) < 0) {
    leave_table (company->players[index].person);
    company->players[index] = (MalletteContender){ .level = MALLETTE_LEVEL_HUMAN };
    g_strlcpy (company->players[index].person, person->id, MALLETTE_PERSON_SIZE);
  } else if (has_room) {
    mallette_company_seat (company, person);
  }

  mallette_company_set_table (company, mallette_settings_get_people ());
  refresh (self);
}

static GtkWidget *
add_to_bench (MalletteSeating *self,
              GtkWidget *picture,
              const char *name,
              const char *tip,
              GCallback clicked)
{
  GtkWidget *box = gtk_box_new (GTK_ORIENTATION_VERTICAL, 3);
  GtkWidget *button = g_object_new (GTK_TYPE_BUTTON, "child", box, "has-frame", FALSE,
                                    "tooltip-text", tip, NULL);

  gtk_box_append (GTK_BOX (box), picture);
  gtk_box_append (GTK_BOX (box), mallette_name_new (name, NULL, 8));
  gtk_accessible_update_property (GTK_ACCESSIBLE (button), GTK_ACCESSIBLE_PROPERTY_LABEL, tip, -1);
  g_signal_connect_object (button, "clicked", clicked, self, G_CONNECT_SWAPPED);
  mallette_wrap_box_append (self->bench, button);

  return button;
}

static void
fill_bench (MalletteSeating *self)
{
  g_autoptr (GPtrArray) people = mallette_people_list (mallette_settings_get_people ());
  GtkWidget *plus = g_object_new (GTK_TYPE_IMAGE, "icon-name", "list-add-symbolic", "halign",
                                  GTK_ALIGN_CENTER, NULL);
  GtkWidget *phone = g_object_new (GTK_TYPE_IMAGE, "icon-name", "phone-symbolic", "halign",
                                   GTK_ALIGN_CENTER, NULL);
  guint64 cast = 0;

  mallette_wrap_box_remove_all (self->bench);
  for (guint i = 0; i < people->len; i++) {
    const MallettePerson *person = people->pdata[i];
    const char *name = mallette_person_get_name (person);
    /* Translators: %s is a person. */
    g_autofree char *tip = g_strdup_printf (_ ("Asseoir %s à la table"), name);

    if (mallette_company_find (self->company, person) < 0)
      gtk_widget_set_name (add_to_bench (self,
                                         mallette_avatar_new_for_person (person, BENCH_AVATAR_SIZE),
                                         name, tip, G_CALLBACK (person_clicked_cb)),
                           person->id);
  }

  for (int i = 0; i < self->company->n_players; i++)
    cast |= G_GUINT64_CONSTANT (1) << self->company->players[i].portrait;
  if (mallette_company_can_grow (self->company)) {
    int portrait = mallette_portrait_cast (self->company->usual_level, cast);

    add_to_bench (self,
                  mallette_avatar_new (MALLETTE_LIKENESS (MALLETTE_WHITE, portrait, 0) |
                                         MALLETTE_LIKENESS_UNMARKED,
                                       BENCH_AVATAR_SIZE),
                  _ ("Ordinateur"), _ ("Asseoir l’ordinateur à la table"),
                  G_CALLBACK (character_clicked_cb));
  }

  gtk_widget_add_css_class (plus, "newcomer");
  /* Translators: under a plus sign, for a new person; keep it short. */
  add_to_bench (self, plus, _ ("Nouveau"), _ ("Nouveau joueur"), G_CALLBACK (newcomer_clicked_cb));
  gtk_widget_add_css_class (phone, "newcomer");
  add_to_bench (self, phone, _ ("Téléphone"), _ ("Jouer sur les téléphones…"),
                G_CALLBACK (invite_cb));
}

static void
refresh (MalletteSeating *self)
{
  mallette_company_dress (self->company, mallette_settings_get_people ());
  g_signal_emit (self, changed_signal, 0);
  show_cards (self);
  fill_bench (self);
}

static void
mallette_seating_class_init (MalletteSeatingClass *klass)
{
  changed_signal = g_signal_new ("changed", G_TYPE_FROM_CLASS (klass), G_SIGNAL_RUN_LAST, 0, NULL,
                                 NULL, NULL, G_TYPE_NONE, 0);
}

static void
mallette_seating_init (MalletteSeating *self)
{
  GtkWidget *felt = mallette_wrap_box_new (0, 0.5);

  self->first = self->offered = -1;
  for (int i = 0; i < MALLETTE_MAX_SEATS; i++) {
    self->cards[i] = g_object_new (MALLETTE_TYPE_SEAT_CARD, NULL);
    mallette_connect_indexed (self, self->cards[i], i, "level-chosen",
                              G_CALLBACK (level_chosen_cb));
    mallette_connect_indexed (self, self->cards[i], i, "dismissed", G_CALLBACK (dismissed_cb));
    mallette_connect_indexed (self, self->cards[i], i, "offered", G_CALLBACK (offered_cb));
    mallette_wrap_box_append (MALLETTE_WRAP_BOX (felt), self->cards[i]);
  }

  self->bench = MALLETTE_WRAP_BOX (mallette_wrap_box_new (0, 0.5));
  gtk_widget_add_css_class (felt, "felt");
  gtk_widget_add_css_class (GTK_WIDGET (self->bench), "bench");
  gtk_accessible_update_property (GTK_ACCESSIBLE (felt), GTK_ACCESSIBLE_PROPERTY_LABEL,
                                  _ ("À table"), -1);
  gtk_box_append (GTK_BOX (self), felt);
  gtk_box_append (GTK_BOX (self), mallette_text_new (_ ("Qui d’autre joue ?"), "heading", 0.5));
  gtk_box_append (GTK_BOX (self), GTK_WIDGET (self->bench));
}

MalletteSeating *
mallette_seating_new (MalletteCompany *company)
{
  MalletteSeating *self = g_object_new (MALLETTE_TYPE_SEATING, "orientation",
                                        GTK_ORIENTATION_VERTICAL, "spacing", 4, NULL);

  self->company = company;
  refresh (self);
  g_signal_connect_object (mallette_settings_get_people (), "changed", G_CALLBACK (refresh), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (mallette_hosting_get (), "joined", G_CALLBACK (guest_joined_cb), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (mallette_hosting_get (), "changed", G_CALLBACK (show_cards), self,
                           G_CONNECT_SWAPPED);

  return self;
}

void
mallette_seating_set_game (MalletteSeating *self,
                           const MalletteGame *game,
                           const MalletteSetup *setup,
                           int first,
                           int strength)
{
  self->game = game;
  self->setup = *setup;
  self->first = first;
  self->strength = strength;
  show_cards (self);
}
