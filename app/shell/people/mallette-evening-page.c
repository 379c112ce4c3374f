#include "mallette-evening-page.h"

#include <glib/gi18n-lib.h>

#include "shell/mallette-badge.h"
#include "shell/mallette-rows.h"
#include "shell/mallette-settings.h"
#include "shell/setup/mallette-lineup.h"

#define FEWEST_PEOPLE 2
#define MOST_PEOPLE 6
#define MINUTES_A_CHOICE 30
#define N_LENGTHS 6

struct _MalletteEveningPage
{
  MallettePage parent_instance;

  MalletteEvening evening;
  GtkWidget *page;

  /* While it is being prepared. */
  AdwComboRow *count_row;
  AdwComboRow *length_row;
  GtkWidget *name_rows[MOST_PEOPLE];
  AdwPreferencesGroup *programme;
  GPtrArray *series;
};

G_DEFINE_FINAL_TYPE (MalletteEveningPage, mallette_evening_page, MALLETTE_TYPE_PAGE)

static void
add_button (MalletteEveningPage *self,
            AdwPreferencesGroup *group,
            const char *label,
            gboolean suggested,
            GCallback callback)
{
  GtkWidget *button = g_object_new (GTK_TYPE_BUTTON, "label", label, "halign", GTK_ALIGN_CENTER,
                                    "margin-top", 12, NULL);

  gtk_widget_set_css_classes (
    button, (const char *[]){ "pill", suggested ? "suggested-action" : NULL, NULL });
  g_signal_connect_swapped (button, "clicked", callback, self);
  adw_preferences_group_add (group, button);
}

static void
begin_cb (MalletteEveningPage *self)
{
  int n_people = FEWEST_PEOPLE + adw_combo_row_get_selected (self->count_row);
  g_auto (MalletteEvening)
    evening = { g_new0 (char *, n_people + 1), g_new0 (char *, self->series->len + 1) };

  for (int i = 0; i < n_people; i++) {
    g_autofree char *name = g_strstrip (
      g_strdup (gtk_editable_get_text (GTK_EDITABLE (self->name_rows[i]))));

    evening.people[i] = g_strdup (
      *name ? name : adw_preferences_row_get_title (ADW_PREFERENCES_ROW (self->name_rows[i])));
  }
  for (guint i = 0; i < self->series->len; i++)
    evening.saves[i] = mallette_store_make_name (self->series->pdata[i]);

  mallette_settings_set_evening (&evening);
  gtk_widget_activate_action (GTK_WIDGET (self), "win.evening", NULL);
}

static void
propose (MalletteEveningPage *self)
{
  int n_people = FEWEST_PEOPLE + adw_combo_row_get_selected (self->count_row);
  int minutes = MINUTES_A_CHOICE * (1 + adw_combo_row_get_selected (self->length_row));
  MalletteRandom random = mallette_random_new (mallette_random_seed (), 0);

  for (int i = 0; i < MOST_PEOPLE; i++)
    gtk_widget_set_visible (self->name_rows[i], i < n_people);

  if (self->programme)
    adw_preferences_page_remove (ADW_PREFERENCES_PAGE (self->page), self->programme);
  g_clear_pointer (&self->series, g_ptr_array_unref);
  self->series = mallette_evening_propose (mallette_page_get_registry (self), n_people, minutes,
                                           &random);
  self->programme = mallette_rows_add_group (self->page, _ ("Programme"), NULL);

  for (guint i = 0; i < self->series->len; i++) {
    const MalletteGame *game = self->series->pdata[i];
    g_autofree char *length = g_strdup_printf (_ ("%d min"), game->minutes);

    adw_action_row_add_suffix (
      mallette_group_add_row (self->programme, ADW_TYPE_ACTION_ROW,
                              mallette_game_translate (game, game->name),
                              mallette_game_translate (game, game->summary)),
      gtk_label_new (length));
  }

  add_button (self, self->programme, _ ("Commencer la soirée"), TRUE, G_CALLBACK (begin_cb));
  add_button (self, self->programme, _ ("Proposer d’autres jeux"), FALSE, G_CALLBACK (propose));
}

static void
fill_preparation (MalletteEveningPage *self)
{
  AdwPreferencesGroup *group = mallette_rows_add_group (
    self->page, NULL,
    _ ("Dites qui joue et combien de temps : la mallette choisit les jeux et tient les scores."));
  g_autoptr (GtkStringList) counts = gtk_string_list_new (NULL);
  g_autoptr (GtkStringList) lengths = gtk_string_list_new (NULL);
  int n_known = g_strv_length (self->evening.people);

  for (int count = FEWEST_PEOPLE; count <= MOST_PEOPLE; count++)
    gtk_string_list_take (counts, g_strdup_printf ("%d", count));
  for (int i = 1; i <= N_LENGTHS; i++)
    gtk_string_list_take (lengths, g_strdup_printf (_ ("%d min"), i * MINUTES_A_CHOICE));

  self->length_row = mallette_group_add_row (group, ADW_TYPE_COMBO_ROW, _ ("Durée"), NULL);
  self->count_row = mallette_group_add_row (group, ADW_TYPE_COMBO_ROW, _ ("Nombre de joueurs"),
                                            NULL);
  g_object_set (self->length_row, "model", lengths, "selected", 1, NULL);
  g_object_set (self->count_row, "model", counts, "selected",
                CLAMP (n_known, FEWEST_PEOPLE, MOST_PEOPLE) - FEWEST_PEOPLE, NULL);

  for (int i = 0; i < MOST_PEOPLE; i++) {
    g_autofree char *title = g_strdup_printf (_ ("Joueur %d"), i + 1);

    self->name_rows[i] = g_object_new (ADW_TYPE_ENTRY_ROW, "title", title, "text",
                                       i < n_known ? self->evening.people[i] : "", NULL);
    gtk_text_set_max_length (
      GTK_TEXT (gtk_editable_get_delegate (GTK_EDITABLE (self->name_rows[i]))),
      MALLETTE_MAX_NAME_LENGTH);
    adw_preferences_group_add (group, self->name_rows[i]);
  }

  g_signal_connect_object (self->length_row, "notify::selected", G_CALLBACK (propose), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (self->count_row, "notify::selected", G_CALLBACK (propose), self,
                           G_CONNECT_SWAPPED);
  propose (self);
}

/* The game number @index, or NULL if it is gone or no longer suits the people. */
static const MalletteGame *
find_game (MalletteEveningPage *self, int index)
{
  g_autofree char *id = mallette_store_get_game_id (self->evening.saves[index]);
  const MalletteGame *game = mallette_registry_find (mallette_page_get_registry (self), id, NULL);

  return game && mallette_game_allows_seats (game, g_strv_length (self->evening.people)) ? game
                                                                                         : NULL;
}

static void
play_cb (GtkWidget *row, MalletteEveningPage *self)
{
  int index = mallette_get_index (row);
  const char *name = self->evening.saves[index];
  g_autoptr (MalletteMatch) match = NULL;
  MalletteLineup lineup = { 0 };

  if (mallette_store_locate (mallette_page_get_store (self), name) != MALLETTE_STORED_NOWHERE) {
    gtk_widget_activate_action (GTK_WIDGET (self), "win.resume", "^ay", name);
    return;
  }

  lineup = mallette_lineup_for_evening (&self->evening, find_game (self, index), index);
  match = mallette_lineup_start (&lineup);
  mallette_page_play (self, match, name);
}

static void
end_cb (MalletteEveningPage *self)
{
  mallette_settings_set_evening (&(MalletteEvening){ self->evening.people, (char *[]){ NULL } });
  gtk_widget_activate_action (GTK_WIDGET (self), "win.library", NULL);
  mallette_page_offer_undo (self, _ ("Soirée terminée"), "win.restore-evening",
                            g_variant_new ("(^as^as)", self->evening.people, self->evening.saves));
}

static void
add_game_row (MalletteEveningPage *self, AdwPreferencesGroup *group, int index, int *points)
{
  const MalletteGame *game = find_game (self, index);
  MalletteStore *store = mallette_page_get_store (self);
  const char *name = self->evening.saves[index];
  gboolean begun = mallette_store_locate (store, name) != MALLETTE_STORED_NOWHERE;
  g_autoptr (GError) error = NULL;
  g_autoptr (MalletteMatch) match = game && begun ? mallette_store_load (store, name, &error)
                                                  : NULL;
  gboolean played = match && mallette_match_is_finished (match);
  g_autofree char *result = NULL;
  GtkWidget *row;

  if (!game)
    return;

  if (played) {
    mallette_evening_add_points (&self->evening, match, index, points);
    result = mallette_match_describe_result (match);
  }

  row = mallette_group_add_row (group, ADW_TYPE_ACTION_ROW,
                                mallette_game_translate (game, game->name),
                                error    ? error->message
                                : played ? result
                                : begun  ? _ ("Partie inachevée")
                                         : _ ("À jouer"));
  if (error)
    return;

  gtk_list_box_row_set_activatable (GTK_LIST_BOX_ROW (row), !played);
  adw_action_row_add_suffix (
    ADW_ACTION_ROW (row), gtk_image_new_from_icon_name (played ? "object-select-symbolic"
                                                               : "media-playback-start-symbolic"));
  mallette_connect_indexed (self, row, index, "activated", G_CALLBACK (play_cb));
}

static void
fill_programme (MalletteEveningPage *self)
{
  AdwPreferencesGroup *board = mallette_rows_add_group (
    self->page, _ ("Classement"), _ ("Deux points par victoire, un par partie nulle."));
  AdwPreferencesGroup *programme = mallette_rows_add_group (self->page, _ ("Programme"), NULL);
  int n_people = MIN (g_strv_length (self->evening.people), MALLETTE_MAX_SEATS);
  int points[MALLETTE_MAX_SEATS] = { 0 };

  for (int i = 0; self->evening.saves[i]; i++)
    add_game_row (self, programme, i, points);
  add_button (self, programme, _ ("Terminer la soirée"), FALSE, G_CALLBACK (end_cb));

  for (int rank = 0; rank < n_people; rank++) {
    g_autofree char *text = NULL;
    AdwActionRow *row;
    int leader = 0;

    for (int i = 1; i < n_people; i++)
      leader = points[i] > points[leader] ? i : leader;

    text = g_strdup_printf (g_dngettext (GETTEXT_PACKAGE, "%d point", "%d points", points[leader]),
                            points[leader]);
    row = mallette_group_add_row (board, ADW_TYPE_ACTION_ROW, self->evening.people[leader], NULL);
    adw_action_row_add_prefix (row, mallette_badge_new (leader));
    adw_action_row_add_suffix (row, gtk_label_new (text));
    points[leader] = -1;
  }
}

static void
mallette_evening_page_constructed (GObject *object)
{
  MalletteEveningPage *self = MALLETTE_EVENING_PAGE (object);

  G_OBJECT_CLASS (mallette_evening_page_parent_class)->constructed (object);

  self->evening = mallette_settings_get_evening ();
  self->page = mallette_rows_new ();
  adw_bin_set_child (ADW_BIN (self), mallette_frame_new (_ ("Soirée jeux"), self->page));

  (self->evening.saves[0] ? fill_programme : fill_preparation) (self);
}

static void
mallette_evening_page_finalize (GObject *object)
{
  MalletteEveningPage *self = MALLETTE_EVENING_PAGE (object);

  mallette_evening_clear (&self->evening);
  g_clear_pointer (&self->series, g_ptr_array_unref);

  G_OBJECT_CLASS (mallette_evening_page_parent_class)->finalize (object);
}

static void
mallette_evening_page_class_init (MalletteEveningPageClass *klass)
{
  G_OBJECT_CLASS (klass)->constructed = mallette_evening_page_constructed;
  G_OBJECT_CLASS (klass)->finalize = mallette_evening_page_finalize;
}

static void
mallette_evening_page_init (MalletteEveningPage *self)
{
}
