#include "mallette-setup-page.h"

#include <glib/gi18n-lib.h>

#include "mallette-clock-choice.h"
#include "mallette-lineup.h"
#include "mallette-rules-choice.h"
#include "mallette-rules-page.h"
#include "mallette-seating.h"
#include "referee/mallette-clocks.h"
#include "referee/people/mallette-follower.h"
#include "referee/people/mallette-history.h"
#include "referee/people/mallette-results.h"
#include "shell/challenges/mallette-challenge-shelf.h"
#include "shell/mallette-dialogs.h"
#include "shell/mallette-resource.h"
#include "shell/mallette-settings.h"
#include "shell/mallette-strength-words.h"
#include "shell/widgets/mallette-choice.h"
#include "shell/widgets/mallette-cover.h"
#include "shell/widgets/mallette-rows.h"
#include "shell/widgets/mallette-wrap-box.h"

#define MAX_SAVES_SHOWN 6

struct _MalletteSetupPage
{
  MallettePage parent_instance;

  AdwWindowTitle *title;
  GtkToggleButton *favourite;
  AdwClamp *picture_frame;
  GtkLabel *summary;
  AdwPreferencesGroup *saves_group;
  AdwBin *rules_slot;
  AdwBin *seating_slot;
  GtkLabel *advice;
  GtkBox *options;
  GtkWidget *learn_button;
  GtkWidget *play_button;

  MalletteLineup lineup;
  MalletteSeating *seating;
  MalletteChoice *first_choice;
  MalletteRulesChoice *rules_choice; /* NULL if the game has one set of rules */
  GtkWidget *option_choices[MALLETTE_MAX_OPTIONS];
  GtkWidget *save_rows[MAX_SAVES_SHOWN];
  GCancellable *reading;
  GPtrArray *history; /* once it is read */
  GArray *results;
};

G_DEFINE_FINAL_TYPE (MalletteSetupPage, mallette_setup_page, MALLETTE_TYPE_PAGE)

/* Says where the adaptive level stands. After a run of wins or losses against another that is at
 * the table, proposes the next one. */
static char *
advise (MalletteSetupPage *self, int strength)
{
  const MalletteCompany *company = &self->lineup.company;
  MalletteLevel strongest = MALLETTE_LEVEL_HUMAN;

  for (int i = 0; i < company->n_players; i++)
    strongest = MAX (strongest, company->players[i].level);
  if (strongest == MALLETTE_LEVEL_ADAPTIVE && strength > 0)
    return mallette_explain_strength (self->lineup.game, strength,
                                      mallette_company_count_people (company));

  for (guint i = 0; self->results && i < self->results->len; i++) {
    const MalletteTally *tally = &g_array_index (self->results, MalletteTally, i);
    const MallettePerson *person = mallette_people_find (mallette_settings_get_people (),
                                                         tally->person);
    MalletteLevel level = mallette_tally_suggest_level (tally);

    if (tally->game == self->lineup.game && tally->level == strongest && level != strongest &&
        person && mallette_company_find (company, person) >= 0)
      /* Translators: a player, then a level of the computer. */
      return g_strdup_printf (level > tally->level
                                ? _ ("%s enchaîne les victoires : essayez le niveau %s.")
                                : _ ("%s enchaîne les défaites : essayez le niveau %s."),
                              mallette_person_get_name (person), mallette_level_get_name (level));
  }

  return NULL;
}

static void
follow_rules (MalletteSetupPage *self)
{
  const MalletteGame *game = self->lineup.game;
  const MalletteSetup *setup = &self->lineup.setup;
  g_autofree char *summary = mallette_rulebook_summarize (game, setup);

  gtk_label_set_text (self->summary, summary);
  mallette_cover_show (MALLETTE_ILLUSTRATION (adw_clamp_get_child (self->picture_frame)), game,
                       setup);
  for (int option = 0; option < MALLETTE_MAX_OPTIONS; option++) {
    if (self->option_choices[option])
      gtk_widget_set_visible (self->option_choices[option],
                              !mallette_rulebook_overrides (game, setup, option));
  }
}

/* After any change to the line-up. */
static void
update (MalletteSetupPage *self)
{
  const MalletteLineup *lineup = &self->lineup;
  int strength = self->history && !mallette_game_is_luck (lineup->game, &lineup->setup)
                   ? mallette_follow_company (&lineup->company, lineup->game,
                                              mallette_settings_get_people (), self->history)
                   : 0;
  g_autofree char *advice = advise (self, strength);

  follow_rules (self);
  mallette_seating_set_game (self->seating, lineup->game, &lineup->setup, lineup->first, strength);
  gtk_label_set_text (self->advice, advice ? advice : "");
  gtk_widget_set_visible (GTK_WIDGET (self->advice),
                          advice && !mallette_game_is_luck (lineup->game, &lineup->setup));
}

static void
history_read_cb (gpointer data, GPtrArray *history)
{
  MalletteSetupPage *self = data;

  self->history = g_ptr_array_ref (history);
  self->results = mallette_results_new_for_history (mallette_settings_get_people (), history);
  update (self);
}

static void
company_changed_cb (MalletteSetupPage *self)
{
  MalletteLineup *lineup = &self->lineup;
  int n_players = lineup->company.n_players;

  lineup->setup.n_seats = n_players;
  if (lineup->first >= n_players)
    lineup->first = 0;

  mallette_choice_clear (self->first_choice);
  for (int i = 0; i < n_players; i++)
    mallette_choice_add (self->first_choice, i,
                         mallette_contender_get_name (&lineup->company.players[i]));
  mallette_choice_add (self->first_choice, -1, _ ("Tirage au sort"));
  mallette_choice_select (self->first_choice, lineup->first);
  gtk_widget_set_visible (GTK_WIDGET (self->first_choice), n_players > 1);
  update (self);
}

static void
first_chosen_cb (MalletteChoice *choice, int index, MalletteSetupPage *self)
{
  self->lineup.first = index;
  update (self);
}

static void
fill_players (MalletteSetupPage *self)
{
  const MalletteGame *game = self->lineup.game;

  /* Where the dice decide who starts, the first seat is only a colour. */
  if (game->flags & MALLETTE_GAME_OWN_START && game->sides)
    self->first_choice = mallette_choice_new (mallette_game_translate (game, game->sides[0].label),
                                              _ ("Les dés désignent qui joue en premier"));
  else
    self->first_choice = mallette_choice_new (_ ("Qui commence"), NULL);
  mallette_connect_indexed (self, self->first_choice, 0, "chosen", G_CALLBACK (first_chosen_cb));
  gtk_box_append (self->options, GTK_WIDGET (self->first_choice));

  self->seating = mallette_seating_new (&self->lineup.company);
  g_signal_connect_object (self->seating, "changed", G_CALLBACK (company_changed_cb), self,
                           G_CONNECT_SWAPPED);
  adw_bin_set_child (self->seating_slot, GTK_WIDGET (self->seating));
  company_changed_cb (self);
}

static void
option_chosen_cb (GtkWidget *choice, int value, MalletteSetupPage *self)
{
  self->lineup.setup.options[mallette_get_index (choice)] = value;
  update (self);
}

static int
compare_values (gconstpointer a, gconstpointer b, gpointer data)
{
  const MalletteOptionValue *values = data;

  return atoi (values[*(const int *) a].word) - atoi (values[*(const int *) b].word);
}

/* A game lists its default first, but numbers read better in order. */
static GArray *
list_values (const MalletteOption *option)
{
  GArray *values = g_array_new (FALSE, FALSE, sizeof (int));

  for (int value = 0; option->values[value].word; value++)
    g_array_append_val (values, value);
  g_array_sort_with_data (values, compare_values, (gpointer) option->values);

  return values;
}

static void
add_option (MalletteSetupPage *self, int option)
{
  const MalletteGame *game = self->lineup.game;
  g_autoptr (GArray) values = list_values (&game->options[option]);
  MalletteChoice *choice = mallette_choice_new (
    mallette_game_get_option_label (game, option),
    mallette_game_translate (game, game->options[option].description));

  for (guint i = 0; i < values->len; i++) {
    int value = g_array_index (values, int, i);

    mallette_choice_add (choice, value, mallette_game_get_value_label (game, option, value));
  }
  mallette_choice_select (choice, self->lineup.setup.options[option]);
  mallette_connect_indexed (self, choice, option, "chosen", G_CALLBACK (option_chosen_cb));
  gtk_box_append (self->options, GTK_WIDGET (choice));
  self->option_choices[option] = GTK_WIDGET (choice);
}

static void
add_rules (MalletteSetupPage *self, int option)
{
  self->rules_choice = mallette_rules_choice_new (self->lineup.game);
  mallette_connect_indexed (self, self->rules_choice, option, "chosen",
                            G_CALLBACK (option_chosen_cb));
  adw_bin_set_child (self->rules_slot, GTK_WIDGET (self->rules_choice));
  gtk_widget_set_visible (GTK_WIDGET (self->rules_slot), TRUE);
}

static void
switch_chosen_cb (MalletteChoice *choice, int index, gboolean *value)
{
  *value = index;
}

static void
add_switch (MalletteSetupPage *self, const char *title, const char *description, gboolean *value)
{
  MalletteChoice *choice = mallette_choice_new (title, description);

  mallette_choice_add (choice, FALSE, _ ("Non"));
  mallette_choice_add (choice, TRUE, _ ("Oui"));
  mallette_choice_select (choice, *value);
  g_signal_connect (choice, "chosen", G_CALLBACK (switch_chosen_cb), value);
  gtk_box_append (self->options, GTK_WIDGET (choice));
}

static void
edit_clicked_cb (MalletteSetupPage *self)
{
  mallette_lineup_remember (&self->lineup);
  gtk_widget_activate_action (GTK_WIDGET (self), "win.edit", "s", self->lineup.game->id);
}

static void
add_editor_button (MalletteSetupPage *self)
{
  GtkWidget *button = gtk_button_new_with_label (_ ("Composer une position…"));

  gtk_widget_set_halign (button, GTK_ALIGN_START);
  g_signal_connect_object (button, "clicked", G_CALLBACK (edit_clicked_cb), self,
                           G_CONNECT_SWAPPED);
  gtk_box_append (self->options, button);
}

static void
fill_options (MalletteSetupPage *self)
{
  const MalletteGame *game = self->lineup.game;

  for (int option = 0; option < mallette_game_count_options (game); option++) {
    if (option == mallette_rulebook_find_option (game))
      add_rules (self, option);
    else
      add_option (self, option);
  }
  follow_rules (self);

  if (game->aid)
    add_switch (self, mallette_game_translate (game, game->aid),
                _ ("Une aide que l’on n’a pas autour d’une vraie table"), &self->lineup.aid);
  if (game->flags & MALLETTE_GAME_LOPSIDED)
    add_switch (self, _ ("Partie retour"),
                _ ("Un camp est favorisé : on joue deux parties, en les échangeant"),
                &self->lineup.return_game);
  if (game->rules->die_face)
    add_switch (self, _ ("Vrais dés"),
                _ ("Lancez vos propres dés : Mallette arbitre et tient la marque"),
                &self->lineup.real_dice);
  if (mallette_game_has_clocks (game))
    gtk_box_append (self->options, mallette_clock_choice_new (&self->lineup));
  if (game->editor)
    add_editor_button (self);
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
show_rules_cb (gpointer page, gpointer data)
{
  MalletteSetupPage *self = page;

  if (self->rules_choice)
    mallette_rules_choice_refresh (self->rules_choice);
  mallette_rules_page_present (GTK_WIDGET (self), self->lineup.game, &self->lineup.setup);
}

static void
rules_clicked_cb (MalletteSetupPage *self)
{
  mallette_rules_ask (self, self->lineup.game, show_rules_cb, NULL);
}

static void
rules_cb (GtkWidget *widget, const char *name, GVariant *parameter)
{
  rules_clicked_cb (MALLETTE_SETUP_PAGE (widget));
}

static void
start_cb (gpointer page, gpointer action)
{
  MalletteSetupPage *self = page;

  if (self->rules_choice)
    mallette_rules_choice_refresh (self->rules_choice);
  mallette_lineup_remember (&self->lineup);
  gtk_widget_activate_action (GTK_WIDGET (self), action, "s", self->lineup.game->id);
}

static void
learn_clicked_cb (MalletteSetupPage *self)
{
  mallette_rules_ask (self, self->lineup.game, start_cb, (gpointer) "win.lesson");
}

static void
play_clicked_cb (MalletteSetupPage *self)
{
  mallette_rules_ask (self, self->lineup.game, start_cb, (gpointer) "win.start");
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

  g_cancellable_cancel (self->reading);
  g_clear_object (&self->reading);
  g_clear_pointer (&self->history, g_ptr_array_unref);
  g_clear_pointer (&self->results, g_array_unref);
  gtk_widget_dispose_template (GTK_WIDGET (self), MALLETTE_TYPE_SETUP_PAGE);

  G_OBJECT_CLASS (mallette_setup_page_parent_class)->dispose (object);
}

static void
mallette_setup_page_class_init (MalletteSetupPageClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = mallette_setup_page_dispose;
  widget_class->focus = mallette_bin_focus;
  widget_class->grab_focus = mallette_setup_page_grab_focus;
  MALLETTE_PAGE_CLASS (klass)->rebuild = mallette_setup_page_rebuild;

  g_type_ensure (MALLETTE_TYPE_WRAP_BOX);
  gtk_widget_class_set_template_from_resource (widget_class,
                                               MALLETTE_RESOURCE ("mallette-setup-page.ui"));
  gtk_widget_class_bind_template_child (widget_class, MalletteSetupPage, title);
  gtk_widget_class_bind_template_child (widget_class, MalletteSetupPage, favourite);
  gtk_widget_class_bind_template_child (widget_class, MalletteSetupPage, picture_frame);
  gtk_widget_class_bind_template_child (widget_class, MalletteSetupPage, summary);
  gtk_widget_class_bind_template_child (widget_class, MalletteSetupPage, saves_group);
  gtk_widget_class_bind_template_child (widget_class, MalletteSetupPage, rules_slot);
  gtk_widget_class_bind_template_child (widget_class, MalletteSetupPage, seating_slot);
  gtk_widget_class_bind_template_child (widget_class, MalletteSetupPage, advice);
  gtk_widget_class_bind_template_child (widget_class, MalletteSetupPage, options);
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
  MalletteSetup in_force = mallette_rulebook_get_setup (game);

  self->lineup = mallette_lineup_recall (game);
  memcpy (self->lineup.setup.options, in_force.options, sizeof in_force.options);

  adw_window_title_set_title (self->title, mallette_game_translate (game, game->name));
  gtk_toggle_button_set_active (self->favourite, mallette_settings_is_favourite (game->id));
  gtk_widget_set_visible (self->learn_button, game->lesson != NULL);
  gtk_widget_add_css_class (picture, "lid");
  adw_clamp_set_child (self->picture_frame, picture);
  gtk_box_insert_child_after (GTK_BOX (gtk_widget_get_parent (GTK_WIDGET (self->summary))),
                              mallette_challenge_link_new (store, game),
                              GTK_WIDGET (self->summary));

  g_signal_connect_object (store, "moved", G_CALLBACK (fill_saves), self, G_CONNECT_SWAPPED);
  fill_saves (self);
  fill_players (self);
  fill_options (self);
  self->reading = g_cancellable_new ();
  mallette_history_read_async (store, self->reading, history_read_cb, self);

  return MALLETTE_PAGE (self);
}
