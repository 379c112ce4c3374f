#include "mallette-setup-page.h"

#include <glib/gi18n-lib.h>

#include "kit/mallette-pieces.h"
#include "mallette-lineup.h"
#include "mallette-rules-page.h"
#include "referee/mallette-results.h"
#include "shell/mallette-badge.h"
#include "shell/mallette-dialogs.h"
#include "shell/mallette-illustration.h"
#include "shell/mallette-resource.h"
#include "shell/mallette-rows.h"
#include "shell/mallette-settings.h"

#define MAX_SAVES_SHOWN 6
#define MATCHES_FOR_ADVICE 6

static const struct
{
  int minutes, increment;
} time_controls[] = { { 0, 0 }, { 3, 2 }, { 5, 0 }, { 10, 0 }, { 15, 10 }, { 30, 0 }, { 90, 30 } };

struct _MalletteSetupPage
{
  MallettePage parent_instance;

  AdwWindowTitle *title;
  GtkToggleButton *favourite;
  AdwClamp *picture_frame;
  GtkLabel *summary;
  AdwPreferencesGroup *saves_group;
  AdwComboRow *count_row;
  AdwComboRow *first_row;
  GtkListBox *seats_list;
  AdwPreferencesGroup *options_group;
  GtkWidget *learn_button;
  GtkWidget *play_button;

  MalletteLineup lineup;
  GtkWidget *save_rows[MAX_SAVES_SHOWN];
  GtkWidget *colour_buttons[MALLETTE_MAX_SEATS];
  GtkWidget *name_entries[MALLETTE_MAX_SEATS];
  gboolean filling;
};

G_DEFINE_FINAL_TYPE (MalletteSetupPage, mallette_setup_page, MALLETTE_TYPE_PAGE)

static void
set_choices (AdwComboRow *row, GtkStringList *choices, guint selected)
{
  adw_combo_row_set_model (row, G_LIST_MODEL (choices));
  adw_combo_row_set_selected (row, selected);
  g_object_unref (choices);
}

/* Stand-in names depend on who else is at the table, so a match is asked for them. */
static void
update_names (MalletteSetupPage *self)
{
  MalletteLineup in_order = self->lineup;
  GtkStringList *choices = gtk_string_list_new (NULL);
  int n_seats = self->lineup.setup.n_seats;
  g_autoptr (MalletteMatch) match = NULL;

  in_order.first = 0;
  match = mallette_lineup_start (&in_order);

  for (int i = 0; i < n_seats; i++) {
    const char *name = mallette_match_get_seat (match, i)->name;

    gtk_string_list_append (choices, name);
    if (!self->lineup.players[i].name)
      gtk_entry_set_placeholder_text (GTK_ENTRY (self->name_entries[i]), name);
  }
  gtk_string_list_append (choices, _ ("Tirage au sort"));

  self->filling = TRUE;
  set_choices (self->first_row, choices, self->lineup.first < 0 ? n_seats : self->lineup.first);
  self->filling = FALSE;
  gtk_widget_set_visible (GTK_WIDGET (self->first_row), n_seats > 1);
}

static void
name_changed_cb (GtkEditable *entry, MalletteSetupPage *self)
{
  MalletteContender *player = &self->lineup.players[mallette_get_index (entry)];

  g_free (player->name);
  player->name = g_strstrip (g_strdup (gtk_editable_get_text (entry)));
  if (!*player->name)
    g_clear_pointer (&player->name, g_free);
  update_names (self);
}

/* The levels of the drop-down, in order. Returns their number. */
static int
list_levels (const MalletteLineup *lineup, MalletteLevel *levels)
{
  gboolean is_luck = mallette_game_is_luck (lineup->game, &lineup->setup);
  int count = 0;

  for (MalletteLevel level = 0; level < MALLETTE_N_LEVELS; level++) {
    if (level == MALLETTE_LEVEL_HUMAN ||
        (is_luck ? level == MALLETTE_LEVEL_EXPERT
                 : mallette_game_offers_level (lineup->game, level)))
      levels[count++] = level;
  }

  return count;
}

static void
level_changed_cb (GtkDropDown *drop_down, GParamSpec *pspec, MalletteSetupPage *self)
{
  MalletteLevel levels[MALLETTE_N_LEVELS];

  if (gtk_drop_down_get_selected (drop_down) < (guint) list_levels (&self->lineup, levels))
    self->lineup.players[mallette_get_index (drop_down)].level =
      levels[gtk_drop_down_get_selected (drop_down)];
  update_names (self);
}

static void
update_colours (MalletteSetupPage *self)
{
  for (int i = 0; i < self->lineup.setup.n_seats; i++) {
    MalletteColour colour = self->lineup.players[i].colour;
    /* Translators: %s is a colour. */
    g_autofree char *tip = g_strdup_printf (_ ("Couleur : %s. Cliquez pour en changer."),
                                            mallette_colour_get_name (colour));

    gtk_button_set_child (GTK_BUTTON (self->colour_buttons[i]), mallette_badge_new (colour));
    gtk_widget_set_tooltip_text (self->colour_buttons[i], tip);
    gtk_accessible_update_property (GTK_ACCESSIBLE (self->colour_buttons[i]),
                                    GTK_ACCESSIBLE_PROPERTY_LABEL, tip, -1);
  }
}

/* Takes the next colour; whoever had it gets the one that is given up. */
static void
colour_clicked_cb (GtkButton *button, MalletteSetupPage *self)
{
  MalletteContender *player = &self->lineup.players[mallette_get_index (button)];
  MalletteColour next = (player->colour + 1) % MALLETTE_WHITE;

  for (int i = 0; i < MALLETTE_MAX_SEATS; i++) {
    if (self->lineup.players[i].colour == next)
      self->lineup.players[i].colour = player->colour;
  }
  player->colour = next;
  update_colours (self);
}

static GtkWidget *
level_drop_down_new (MalletteSetupPage *self, int index)
{
  gboolean is_luck = mallette_game_is_luck (self->lineup.game, &self->lineup.setup);
  MalletteLevel level = self->lineup.players[index].level;
  GtkStringList *choices = gtk_string_list_new (NULL);
  GtkWidget *drop_down = gtk_drop_down_new (G_LIST_MODEL (choices), NULL);
  MalletteLevel levels[MALLETTE_N_LEVELS];
  int n_levels = list_levels (&self->lineup, levels);

  for (int i = 0; i < n_levels; i++) {
    gtk_string_list_append (choices, i > 0 && is_luck ? _ ("Ordinateur")
                                                      : mallette_level_get_name (levels[i]));
    if (levels[i] == level || (is_luck && level != MALLETTE_LEVEL_HUMAN))
      gtk_drop_down_set_selected (GTK_DROP_DOWN (drop_down), i);
  }

  gtk_widget_set_size_request (drop_down, 124, -1);
  gtk_widget_set_tooltip_text (drop_down, _ ("Une personne, ou un niveau de l’ordinateur"));
  mallette_connect_indexed (self, drop_down, index, "notify::selected",
                            G_CALLBACK (level_changed_cb));

  return drop_down;
}

static GtkWidget *
seat_row_new (MalletteSetupPage *self, int index)
{
  const char *name = self->lineup.players[index].name;
  GtkWidget *box = g_object_new (GTK_TYPE_BOX, "spacing", 6, "margin-start", 8, "margin-end", 8,
                                 "margin-top", 7, "margin-bottom", 7, NULL);
  GtkWidget *entry = g_object_new (GTK_TYPE_ENTRY, "text", name ? name : "", "hexpand", TRUE,
                                   "width-chars", 6, "max-length", MALLETTE_MAX_NAME_LENGTH, NULL);

  if (!self->lineup.game->sides) {
    self->colour_buttons[index] = g_object_new (GTK_TYPE_BUTTON, "has-frame", FALSE, NULL);
    mallette_connect_indexed (self, self->colour_buttons[index], index, "clicked",
                              G_CALLBACK (colour_clicked_cb));
    gtk_box_append (GTK_BOX (box), self->colour_buttons[index]);
  }

  self->name_entries[index] = entry;
  gtk_accessible_update_property (GTK_ACCESSIBLE (entry), GTK_ACCESSIBLE_PROPERTY_LABEL, _ ("Nom"),
                                  -1);
  mallette_connect_indexed (self, entry, index, "changed", G_CALLBACK (name_changed_cb));
  gtk_box_append (GTK_BOX (box), entry);
  gtk_box_append (GTK_BOX (box), level_drop_down_new (self, index));

  return g_object_new (GTK_TYPE_LIST_BOX_ROW, "child", box, "activatable", FALSE, "focusable",
                       FALSE, NULL);
}

static void
fill_seats (MalletteSetupPage *self)
{
  GtkListBoxRow *row;

  while ((row = gtk_list_box_get_row_at_index (self->seats_list, 0)))
    gtk_list_box_remove (self->seats_list, GTK_WIDGET (row));

  for (int i = 0; i < self->lineup.setup.n_seats; i++)
    gtk_list_box_append (self->seats_list, seat_row_new (self, i));

  if (!self->lineup.game->sides)
    update_colours (self);
  update_names (self);
}

static void
count_changed_cb (AdwComboRow *row, GParamSpec *pspec, MalletteSetupPage *self)
{
  guint index = 0;

  MALLETTE_FOR_EACH_BIT (count, self->lineup.game->seats) {
    if (index++ == adw_combo_row_get_selected (row))
      self->lineup.setup.n_seats = count;
  }

  if (self->lineup.first >= self->lineup.setup.n_seats)
    self->lineup.first = 0;
  fill_seats (self);
}

static void
first_changed_cb (AdwComboRow *row, GParamSpec *pspec, MalletteSetupPage *self)
{
  guint selected = adw_combo_row_get_selected (row);

  if (!self->filling)
    self->lineup.first = selected < (guint) self->lineup.setup.n_seats ? (int) selected : -1;
}

static void
update_side (MalletteSetupPage *self)
{
  const MalletteSide *sides = mallette_game_get_sides (self->lineup.game, &self->lineup.setup);
  g_autofree char *text = NULL;

  if (!sides)
    return;

  /* Translators: under "Who starts"; %s is a side such as "White". */
  text = g_strdup_printf (_ ("Son camp : %s"),
                          mallette_game_translate (self->lineup.game, sides[0].label));
  adw_action_row_set_subtitle (ADW_ACTION_ROW (self->first_row), text);
}

static void
fill_players (MalletteSetupPage *self)
{
  const MalletteGame *game = self->lineup.game;
  GtkStringList *counts = gtk_string_list_new (NULL);

  MALLETTE_FOR_EACH_BIT (count, game->seats)
    gtk_string_list_take (counts, g_strdup_printf ("%d", count));
  set_choices (self->count_row, counts,
               __builtin_popcount (game->seats & ((1u << self->lineup.setup.n_seats) - 1)));
  gtk_widget_set_visible (GTK_WIDGET (self->count_row), __builtin_popcount (game->seats) > 1);

  update_side (self);
  fill_seats (self);
  mallette_connect_indexed (self, self->count_row, 0, "notify::selected",
                            G_CALLBACK (count_changed_cb));
  mallette_connect_indexed (self, self->first_row, 0, "notify::selected",
                            G_CALLBACK (first_changed_cb));
}

static void
option_changed_cb (AdwComboRow *row, GParamSpec *pspec, MalletteSetupPage *self)
{
  if (adw_combo_row_get_selected (row) != GTK_INVALID_LIST_POSITION)
    self->lineup.setup.options[mallette_get_index (row)] = adw_combo_row_get_selected (row);
  update_side (self);
  if (self->lineup.game->lacks_choices)
    fill_seats (self);
}

static void
switch_changed_cb (GtkSwitch *toggle, GParamSpec *pspec, gboolean *value)
{
  *value = gtk_switch_get_active (toggle);
}

static void
add_switch (MalletteSetupPage *self, const char *title, const char *subtitle, gboolean *value)
{
  AdwActionRow *row = mallette_group_add_row (self->options_group, ADW_TYPE_ACTION_ROW, title,
                                              subtitle);
  GtkWidget *toggle = g_object_new (GTK_TYPE_SWITCH, "active", *value, "valign", GTK_ALIGN_CENTER,
                                    NULL);

  adw_action_row_add_suffix (row, toggle);
  adw_action_row_set_activatable_widget (row, toggle);
  g_signal_connect (toggle, "notify::active", G_CALLBACK (switch_changed_cb), value);
}

static void
clock_changed_cb (AdwComboRow *row, GParamSpec *pspec, MalletteSetupPage *self)
{
  guint selected = adw_combo_row_get_selected (row);

  if (selected < G_N_ELEMENTS (time_controls)) {
    self->lineup.minutes = time_controls[selected].minutes;
    self->lineup.increment = time_controls[selected].increment;
  }
}

static void
add_clock_row (MalletteSetupPage *self)
{
  AdwComboRow *row = mallette_group_add_row (self->options_group, ADW_TYPE_COMBO_ROW, _ ("Pendule"),
                                             NULL);
  GtkStringList *choices = gtk_string_list_new ((const char *[]){ _ ("Aucune"), NULL });
  guint selected = 0;

  for (guint i = 1; i < G_N_ELEMENTS (time_controls); i++) {
    int minutes = time_controls[i].minutes, increment = time_controls[i].increment;

    /* Translators: minutes for the game, then seconds added at each move. */
    gtk_string_list_take (choices, increment
                                     ? g_strdup_printf (_ ("%d min + %d s"), minutes, increment)
                                     : g_strdup_printf (_ ("%d min"), minutes));
    if (minutes == self->lineup.minutes && increment == self->lineup.increment)
      selected = i;
  }

  set_choices (row, choices, selected);
  mallette_connect_indexed (self, row, 0, "notify::selected", G_CALLBACK (clock_changed_cb));
}

static void
fill_options (MalletteSetupPage *self)
{
  const MalletteGame *game = self->lineup.game;

  for (int option = 0; option < mallette_game_count_options (game); option++) {
    AdwComboRow *row = mallette_group_add_row (
      self->options_group, ADW_TYPE_COMBO_ROW, mallette_game_get_option_label (game, option),
      mallette_game_translate (game, game->options[option].description));
    GtkStringList *choices = gtk_string_list_new (NULL);

    for (int value = 0; game->options[option].values[value].word; value++)
      gtk_string_list_append (choices, mallette_game_get_value_label (game, option, value));
    set_choices (row, choices, self->lineup.setup.options[option]);
    mallette_connect_indexed (self, row, option, "notify::selected",
                              G_CALLBACK (option_changed_cb));
  }

  if (game->aid)
    add_switch (self, mallette_game_translate (game, game->aid),
                _ ("Une aide que l’on n’a pas autour d’une vraie table"), &self->lineup.aid);
  if (game->rules->die_face)
    add_switch (self, _ ("Vrais dés"),
                _ ("Lancez vos propres dés : Mallette arbitre et tient la marque"),
                &self->lineup.real_dice);
  if (game->flags & MALLETTE_GAME_CLOCKS)
    add_clock_row (self);
}

static void
resume_cb (GtkWidget *row, MalletteSetupPage *self)
{
  gtk_widget_activate_action (GTK_WIDGET (self), "win.resume", "^ay", gtk_widget_get_name (row));
}

static void
put_away_cb (GtkWidget *button, MalletteSetupPage *self)
{
  /* The row goes with the match. */
  g_autofree char *name = g_strdup (
    gtk_widget_get_name (gtk_widget_get_ancestor (button, ADW_TYPE_ACTION_ROW)));
  g_autoptr (GError) error = NULL;

  gtk_widget_grab_focus (self->play_button);
  if (mallette_store_put_away (mallette_page_get_store (self), name, &error))
    mallette_page_offer_undo (self, _ ("Partie rangée"), "win.bring-back",
                              g_variant_new_bytestring (name));
  else
    mallette_dialog_show_error (self, _ ("Impossible de ranger la partie"), error);
}

static GtkWidget *
add_save_row (MalletteSetupPage *self, const char *name)
{
  g_autoptr (GError) error = NULL;
  g_autoptr (MalletteMatch)
    match = mallette_store_load (mallette_page_get_store (self), name, &error);
  GtkWidget *button = g_object_new (GTK_TYPE_BUTTON, "icon-name", "window-close-symbolic",
                                    "has-frame", FALSE, "valign", GTK_ALIGN_CENTER, "tooltip-text",
                                    _ ("Ranger cette partie sans la finir"), NULL);
  const char *names[MALLETTE_MAX_SEATS + 1] = { NULL };
  g_autofree char *players = NULL;
  GtkWidget *row;

  if (match) {
    mallette_match_get_names (match, names);
    players = g_strjoinv (", ", (GStrv) names);
  }

  row = mallette_group_add_row (self->saves_group, ADW_TYPE_ACTION_ROW,
                                match ? _ ("Reprendre la partie") : _ ("Partie illisible"),
                                match ? players : error->message);
  gtk_widget_set_name (row, name);
  gtk_list_box_row_set_activatable (GTK_LIST_BOX_ROW (row), match != NULL);
  adw_action_row_add_suffix (ADW_ACTION_ROW (row), button);
  mallette_connect_indexed (self, row, 0, "activated", G_CALLBACK (resume_cb));
  mallette_connect_indexed (self, button, 0, "clicked", G_CALLBACK (put_away_cb));

  return row;
}

static void
fill_saves (MalletteSetupPage *self)
{
  g_auto (GStrv) names = mallette_store_list (mallette_page_get_store (self));
  int n_shown = 0;

  gtk_widget_set_visible (GTK_WIDGET (self->saves_group), FALSE);
  for (int i = 0; i < MAX_SAVES_SHOWN && self->save_rows[i]; i++)
    adw_preferences_group_remove (self->saves_group, g_steal_pointer (&self->save_rows[i]));

  for (int i = 0; names[i] && n_shown < MAX_SAVES_SHOWN; i++) {
    g_autofree char *id = mallette_store_get_game_id (names[i]);

    if (g_str_equal (id, self->lineup.game->id))
      self->save_rows[n_shown++] = add_save_row (self, names[i]);
  }
}

/* After a run of wins or losses against the level now chosen, proposes the next one. */
static void
suggest_level (MalletteSetupPage *self)
{
  MalletteStore *store = mallette_page_get_store (self);
  g_autoptr (GArray) entries = mallette_store_list_history (store, self->lineup.game->id);
  g_autoptr (GArray) results = mallette_results_new ();

  for (guint i = MIN (entries->len, MATCHES_FOR_ADVICE); i-- > 0;) {
    g_autoptr (MalletteMatch) match = mallette_store_load (
      store, g_array_index (entries, MalletteStoreEntry, i).name, NULL);
    g_autoptr (MallettePastGame) past = match ? mallette_past_game_new (match) : NULL;

    if (past)
      mallette_results_add (results, past);
  }

  for (guint i = 0; i < results->len; i++) {
    const MalletteTally *tally = &g_array_index (results, MalletteTally, i);
    MalletteLevel level = mallette_tally_suggest_level (tally);
    g_autofree char *text = NULL, *markup = NULL;

    if (level == tally->level || tally->level != self->lineup.players[1].level)
      continue;

    /* Translators: a player, then a level of the computer. */
    text = g_strdup_printf (level > tally->level
                              ? _ ("%s enchaîne les victoires : essayez le niveau %s.")
                              : _ ("%s enchaîne les défaites : essayez le niveau %s."),
                            tally->person, mallette_level_get_name (level));
    markup = g_markup_escape_text (text, -1);
    adw_preferences_group_set_description (
      ADW_PREFERENCES_GROUP (
        gtk_widget_get_ancestor (GTK_WIDGET (self->first_row), ADW_TYPE_PREFERENCES_GROUP)),
      markup);
  }
}

static void
favourite_toggled_cb (MalletteSetupPage *self)
{
  gboolean active = gtk_toggle_button_get_active (self->favourite);

  gtk_button_set_icon_name (GTK_BUTTON (self->favourite),
                            active ? "starred-symbolic" : "non-starred-symbolic");
  if (active != mallette_settings_is_favourite (self->lineup.game->id))
    mallette_settings_set_favourite (self->lineup.game->id, active);
}

static void
rules_clicked_cb (MalletteSetupPage *self)
{
  mallette_rules_page_present (GTK_WIDGET (self), self->lineup.game, &self->lineup.setup);
}

static void
rules_cb (GtkWidget *widget, const char *name, GVariant *parameter)
{
  rules_clicked_cb (MALLETTE_SETUP_PAGE (widget));
}

static void
learn_clicked_cb (MalletteSetupPage *self)
{
  gtk_widget_activate_action (GTK_WIDGET (self), "win.lesson", "s", self->lineup.game->id);
}

static void
play_clicked_cb (MalletteSetupPage *self)
{
  mallette_lineup_remember (&self->lineup);
  gtk_widget_activate_action (GTK_WIDGET (self), "win.start", "s", self->lineup.game->id);
}

static MallettePage *
mallette_setup_page_rebuild (MallettePage *page)
{
  return mallette_setup_page_new (mallette_page_get_store (page),
                                  MALLETTE_SETUP_PAGE (page)->lineup.game);
}

static gboolean
mallette_setup_page_grab_focus (GtkWidget *widget)
{
  return gtk_widget_grab_focus (MALLETTE_SETUP_PAGE (widget)->play_button);
}

static void
mallette_setup_page_dispose (GObject *object)
{
  MalletteSetupPage *self = MALLETTE_SETUP_PAGE (object);

  self->filling = TRUE;
  if (self->count_row)
    g_signal_handlers_disconnect_by_data (self->count_row, self);
  gtk_widget_dispose_template (GTK_WIDGET (self), MALLETTE_TYPE_SETUP_PAGE);

  G_OBJECT_CLASS (mallette_setup_page_parent_class)->dispose (object);
  mallette_lineup_clear (&self->lineup);
}

static void
mallette_setup_page_class_init (MalletteSetupPageClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = mallette_setup_page_dispose;
  widget_class->grab_focus = mallette_setup_page_grab_focus;
  MALLETTE_PAGE_CLASS (klass)->rebuild = mallette_setup_page_rebuild;

  gtk_widget_class_set_template_from_resource (widget_class,
                                               MALLETTE_RESOURCE ("mallette-setup-page.ui"));
  gtk_widget_class_bind_template_child (widget_class, MalletteSetupPage, title);
  gtk_widget_class_bind_template_child (widget_class, MalletteSetupPage, favourite);
  gtk_widget_class_bind_template_child (widget_class, MalletteSetupPage, picture_frame);
  gtk_widget_class_bind_template_child (widget_class, MalletteSetupPage, summary);
  gtk_widget_class_bind_template_child (widget_class, MalletteSetupPage, saves_group);
  gtk_widget_class_bind_template_child (widget_class, MalletteSetupPage, count_row);
  gtk_widget_class_bind_template_child (widget_class, MalletteSetupPage, first_row);
  gtk_widget_class_bind_template_child (widget_class, MalletteSetupPage, seats_list);
  gtk_widget_class_bind_template_child (widget_class, MalletteSetupPage, options_group);
  gtk_widget_class_bind_template_child (widget_class, MalletteSetupPage, learn_button);
  gtk_widget_class_bind_template_child (widget_class, MalletteSetupPage, play_button);
  gtk_widget_class_bind_template_callback (widget_class, favourite_toggled_cb);
  gtk_widget_class_bind_template_callback (widget_class, rules_clicked_cb);
  gtk_widget_class_bind_template_callback (widget_class, learn_clicked_cb);
  gtk_widget_class_bind_template_callback (widget_class, play_clicked_cb);

  gtk_widget_class_install_action (widget_class, "setup.rules", NULL, rules_cb);
  gtk_widget_class_add_binding_action (widget_class, GDK_KEY_F1, 0, "setup.rules", NULL);
  gtk_widget_class_add_binding_action (widget_class, GDK_KEY_Escape, 0, "win.library", NULL);
}

static void
mallette_setup_page_init (MalletteSetupPage *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

MallettePage *
mallette_setup_page_new (MalletteStore *store, const MalletteGame *game)
{
  MalletteSetupPage *self = g_object_new (MALLETTE_TYPE_SETUP_PAGE, "store", store, NULL);
  GtkWidget *picture = mallette_illustration_new (game, &game->thumbnail);

  self->lineup = mallette_lineup_recall (game);

  adw_window_title_set_title (self->title, mallette_game_translate (game, game->name));
  gtk_label_set_text (self->summary,
                      game->summary ? mallette_game_translate (game, game->summary) : "");
  gtk_toggle_button_set_active (self->favourite, mallette_settings_is_favourite (game->id));
  gtk_widget_set_visible (self->learn_button, game->lesson != NULL);
  gtk_widget_add_css_class (picture, "framed");
  adw_clamp_set_child (self->picture_frame, picture);

  g_signal_connect_object (store, "moved", G_CALLBACK (fill_saves), self, G_CONNECT_SWAPPED);
  fill_saves (self);
  fill_players (self);
  fill_options (self);
  suggest_level (self);

  return MALLETTE_PAGE (self);
}
