#include "mallette-seat-card.h"

#include <glib/gi18n-lib.h>

#include "kit/stage/mallette-css.h"
#include "shell/guests/mallette-hosting.h"
#include "shell/mallette-resource.h"
#include "shell/mallette-settings.h"
#include "shell/mallette-strength-words.h"
#include "shell/people/mallette-person-editor.h"
#include "shell/widgets/mallette-avatar.h"
#include "shell/widgets/mallette-rows.h"

#define AVATAR_SIZE 76

struct _MalletteSeatCard
{
  AdwBin parent_instance;

  GtkMenuButton *button;
  MalletteAvatar *avatar;
  GtkLabel *name;
  GtkLabel *detail;
  GtkLabel *figure;
  GtkLabel *role;
  GtkWidget *leave_button;

  GSimpleActionGroup *actions;
  MalletteContender player;
  const MalletteGame *game;
  guint levels;
  int strength;
};

G_DEFINE_FINAL_TYPE (MalletteSeatCard, mallette_seat_card, ADW_TYPE_BIN)

static guint level_chosen_signal, dismissed_signal, offered_signal;

static const MallettePerson *
get_person (MalletteSeatCard *self)
{
  return mallette_people_find (mallette_settings_get_people (), self->player.person);
}

static void
level_cb (GSimpleAction *action, GVariant *level, gpointer self)
{
  g_signal_emit (self, level_chosen_signal, 0, g_variant_get_int32 (level));
}

static void
edit_cb (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  mallette_person_editor_present (self, get_person (self));
}

static void
phone_cb (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  g_signal_emit (self, offered_signal, 0);
}

static void
leave_cb (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  g_signal_emit (self, dismissed_signal, 0);
}

static void
add_item (GMenu *menu, const char *label, const char *action, GVariant *target)
{
  g_autoptr (GMenuItem) item = g_menu_item_new (label, NULL);

  g_menu_item_set_action_and_target_value (item, action, target);
  g_menu_append_item (menu, item);
}

static char *
label_strength (MalletteSeatCard *self, MalletteLevel level)
{
  int strength = level == MALLETTE_LEVEL_ADAPTIVE ? self->strength
                                                  : mallette_level_get_strength (level, 0);

  return self->game && self->levels ? mallette_label_strength (self->game, level, strength) : NULL;
}

static void
add_level (MalletteSeatCard *self, GMenu *menu, MalletteLevel level)
{
  g_autofree char *figure = label_strength (self, level);
  g_autofree char *label = g_strjoin (" · ", mallette_level_get_name (level), figure, NULL);

  add_item (menu, label, "seat.level", g_variant_new_int32 (level));
}

static void
make_menu (GtkMenuButton *button, gpointer data)
{
  MalletteSeatCard *self = data;
  g_autoptr (GMenu) menu = g_menu_new (), end = g_menu_new ();

  if (self->player.level != MALLETTE_LEVEL_HUMAN) {
    MALLETTE_FOR_EACH_BIT (level, self->levels)
      add_level (self, menu, level);
  } else if (get_person (self)) {
    g_menu_append (menu, _ ("Nom, portrait, âge…"), "seat.edit");
    add_item (menu, _ ("Voir son album"), "win.person", g_variant_new_string (self->player.person));
  }

  g_menu_append (end, _ ("Sur son téléphone"), "seat.phone");
  g_menu_append (end, _ ("Quitter la table"), "seat.leave");
  g_menu_append_section (menu, NULL, G_MENU_MODEL (end));
  gtk_menu_button_set_menu_model (button, G_MENU_MODEL (menu));
}

static char *
describe (MalletteSeatCard *self)
{
  const MallettePerson *person = get_person (self);
  int age = person ? mallette_person_get_age (person) : 0;

  if (self->player.level != MALLETTE_LEVEL_HUMAN)
    return g_strdup (self->levels ? mallette_level_get_name (self->player.level)
                                  : _ ("Ordinateur"));

  if (mallette_hosting_has_phone (self->player.person))
    /* Translators: under the name of somebody who plays on theirs; keep it short. */
    return g_strdup (_ ("Téléphone"));

  return age ? mallette_describe_years (age) : g_strdup ("");
}

static void
set_label (gpointer widget, const char *label, const char *description)
{
  gtk_accessible_update_property (widget, GTK_ACCESSIBLE_PROPERTY_LABEL, label,
                                  GTK_ACCESSIBLE_PROPERTY_DESCRIPTION, description, -1);
}

void
mallette_seat_card_show (MalletteSeatCard *self,
                         const MalletteContender *player,
                         const MalletteSeatFacts *facts)
{
  const char *name = mallette_contender_get_name (player), *role = facts->role ? facts->role : "";
  int n_stars = facts->levels ? mallette_contender_count_stars (player, facts->strength) : 0;
  /* Translators: %s is a player. */
  g_autofree char *leave = g_strdup_printf (_ ("%s quitte la table"), name);
  g_autofree char *detail = NULL, *figure = NULL, *description = NULL;
  GActionMap *actions = G_ACTION_MAP (self->actions);

  self->player = *player;
  self->levels = facts->levels;
  self->game = facts->game;
  self->strength = facts->strength;
  detail = describe (self);
  figure = label_strength (self, player->level);
  description = g_strstrip (figure ? g_strjoin (" ", detail, figure, role, NULL)
                                   : g_strjoin (" ", detail, role, NULL));

  mallette_avatar_set_likeness (self->avatar,
                                MALLETTE_LIKENESS (facts->colour, player->portrait, n_stars));
  gtk_label_set_text (self->name, name);
  gtk_label_set_text (self->detail, detail);
  gtk_label_set_text (self->figure, figure ? figure : "");
  gtk_widget_set_visible (GTK_WIDGET (self->figure), figure != NULL);
  gtk_label_set_text (self->role, role);
  gtk_widget_set_opacity (GTK_WIDGET (self->role), facts->role != NULL);
  gtk_widget_set_visible (GTK_WIDGET (self->detail), *detail);
  mallette_set_css_class (GTK_WIDGET (self->detail), "level",
                          facts->levels && player->level != MALLETTE_LEVEL_HUMAN);
  gtk_widget_set_visible (self->leave_button, facts->can_leave);
  gtk_widget_set_tooltip_text (self->leave_button, leave);
  set_label (self->leave_button, leave, "");
  set_label (self->button, name, description);

  g_simple_action_set_state (G_SIMPLE_ACTION (g_action_map_lookup_action (actions, "level")),
                             g_variant_new_int32 (player->level));
  g_simple_action_set_enabled (G_SIMPLE_ACTION (g_action_map_lookup_action (actions, "leave")),
                               facts->can_leave);
}

static gboolean
mallette_seat_card_grab_focus (GtkWidget *widget)
{
  return gtk_widget_grab_focus (GTK_WIDGET (MALLETTE_SEAT_CARD (widget)->button));
}

static void
mallette_seat_card_dispose (GObject *object)
{
  gtk_widget_dispose_template (GTK_WIDGET (object), MALLETTE_TYPE_SEAT_CARD);
  g_clear_object (&MALLETTE_SEAT_CARD (object)->actions);

  G_OBJECT_CLASS (mallette_seat_card_parent_class)->dispose (object);
}

static void
mallette_seat_card_class_init (MalletteSeatCardClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = mallette_seat_card_dispose;
  widget_class->focus = mallette_bin_focus;
  widget_class->grab_focus = mallette_seat_card_grab_focus;

  level_chosen_signal = g_signal_new ("level-chosen", G_TYPE_FROM_CLASS (klass), G_SIGNAL_RUN_LAST,
                                      0, NULL, NULL, NULL, G_TYPE_NONE, 1, G_TYPE_INT);
  offered_signal = g_signal_new ("offered", G_TYPE_FROM_CLASS (klass), G_SIGNAL_RUN_LAST, 0, NULL,
                                 NULL, NULL, G_TYPE_NONE, 0);
  dismissed_signal = g_signal_new ("dismissed", G_TYPE_FROM_CLASS (klass), G_SIGNAL_RUN_LAST, 0,
                                   NULL, NULL, NULL, G_TYPE_NONE, 0);

  g_type_ensure (MALLETTE_TYPE_AVATAR);
  gtk_widget_class_set_template_from_resource (widget_class,
                                               MALLETTE_RESOURCE ("mallette-seat-card.ui"));
  gtk_widget_class_bind_template_child (widget_class, MalletteSeatCard, button);
  gtk_widget_class_bind_template_child (widget_class, MalletteSeatCard, avatar);
  gtk_widget_class_bind_template_child (widget_class, MalletteSeatCard, name);
  gtk_widget_class_bind_template_child (widget_class, MalletteSeatCard, detail);
  gtk_widget_class_bind_template_child (widget_class, MalletteSeatCard, figure);
  gtk_widget_class_bind_template_child (widget_class, MalletteSeatCard, role);
  gtk_widget_class_bind_template_child (widget_class, MalletteSeatCard, leave_button);
  gtk_widget_class_set_css_name (widget_class, "mallette-seat-card");
}

static void
mallette_seat_card_init (MalletteSeatCard *self)
{
  static const GActionEntry actions[] = {
    { "level", level_cb, "i", "0" },
    { "edit", edit_cb },
    { "phone", phone_cb },
    { "leave", leave_cb },
  };

  gtk_widget_init_template (GTK_WIDGET (self));
  mallette_avatar_set_size (self->avatar, AVATAR_SIZE);
  gtk_menu_button_set_create_popup_func (self->button, make_menu, self, NULL);

  self->actions = g_simple_action_group_new ();
  g_action_map_add_action_entries (G_ACTION_MAP (self->actions), actions, G_N_ELEMENTS (actions),
                                   self);
  gtk_widget_insert_action_group (GTK_WIDGET (self), "seat", G_ACTION_GROUP (self->actions));
}
