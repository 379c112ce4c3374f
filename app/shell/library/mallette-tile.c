#include "mallette-tile.h"

#include <glib/gi18n-lib.h>

#include "shell/mallette-settings.h"
#include "shell/setup/mallette-rulebook.h"
#include "shell/widgets/mallette-avatar.h"
#include "shell/widgets/mallette-cover.h"
#include "shell/widgets/mallette-excerpt.h"
#include "shell/widgets/mallette-illustration.h"
#include "shell/widgets/mallette-rows.h"

#define MOST_FACES 4
#define FACE_SIZE 30
#define MOST_NAMES_LENGTH 60
#define DAYS_COUNTED 7

struct _MalletteTile
{
  GtkButton parent_instance;

  const MalletteGame *game;
  const char *action;
  GVariant *target;

  GtkOverlay *cover;
  GtkBox *words;
};

G_DEFINE_FINAL_TYPE (MalletteTile, mallette_tile, GTK_TYPE_BUTTON)

static void
mallette_tile_clicked (GtkButton *button)
{
  g_autoptr (MalletteTile) self = g_object_ref (MALLETTE_TILE (button));

  gtk_widget_activate_action_variant (GTK_WIDGET (self), self->action, self->target);
}

static gboolean
mallette_tile_query_tooltip (GtkWidget *widget, int x, int y, gboolean by_key, GtkTooltip *tooltip)
{
  g_autofree char *summary = mallette_rulebook_summarize (MALLETTE_TILE (widget)->game, NULL);

  gtk_tooltip_set_text (tooltip, summary);

  return *summary != '\0';
}

static void
mallette_tile_finalize (GObject *object)
{
  g_variant_unref (MALLETTE_TILE (object)->target);

  G_OBJECT_CLASS (mallette_tile_parent_class)->finalize (object);
}

static void
mallette_tile_class_init (MalletteTileClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = mallette_tile_finalize;
  GTK_WIDGET_CLASS (klass)->query_tooltip = mallette_tile_query_tooltip;
  GTK_BUTTON_CLASS (klass)->clicked = mallette_tile_clicked;

  gtk_widget_class_set_css_name (GTK_WIDGET_CLASS (klass), "mallette-tile");
}

static void
mallette_tile_init (MalletteTile *self)
{
  self->cover = GTK_OVERLAY (gtk_overlay_new ());
  self->words = GTK_BOX (gtk_box_new (GTK_ORIENTATION_VERTICAL, 1));
  gtk_box_append (self->words, GTK_WIDGET (self->cover));
  gtk_button_set_child (GTK_BUTTON (self), GTK_WIDGET (self->words));
}

static MalletteTile *
tile_new (const MalletteGame *game, GtkWidget *picture, const char *action, GVariant *target)
{
  MalletteTile *self = g_object_ref_sink (g_object_new (MALLETTE_TYPE_TILE, NULL));

  self->game = game;
  self->action = action;
  self->target = g_variant_ref_sink (target);
  gtk_overlay_set_child (self->cover, picture);

  return self;
}

static GtkWidget *
add_words (MalletteTile *self, const char *text, const char *style)
{
  GtkWidget *label = mallette_text_new (text, style, 0);

  gtk_box_append (self->words, label);

  return label;
}

static void
pin (MalletteTile *self, GtkWidget *widget, GtkAlign across, GtkAlign down)
{
  gtk_widget_set_halign (widget, across);
  gtk_widget_set_valign (widget, down);
  gtk_overlay_add_overlay (self->cover, widget);
}

static GtkWidget *
add_sticker (MalletteTile *self, const char *text)
{
  GtkWidget *sticker = gtk_label_new (text);

  gtk_widget_add_css_class (sticker, "sticker");
  pin (self, sticker, GTK_ALIGN_END, GTK_ALIGN_START);

  return sticker;
}

static void
describe (MalletteTile *self, const char *name, const char *description)
{
  gtk_accessible_update_property (GTK_ACCESSIBLE (self), GTK_ACCESSIBLE_PROPERTY_LABEL, name,
                                  GTK_ACCESSIBLE_PROPERTY_DESCRIPTION, description, -1);
}

const char *
mallette_difficulty_get_name (int difficulty)
{
  /* Translators: how hard a game is to learn. */
  static const char *const names[] = { N_ ("Facile"), N_ ("Moyen"), N_ ("Difficile") };

  return difficulty >= 1 && difficulty <= (int) G_N_ELEMENTS (names) ? _ (names[difficulty - 1])
                                                                     : NULL;
}

void
mallette_tiles_add_game (GListStore *tiles, const MalletteGame *game)
{
  g_autoptr (MalletteTile)
    self = tile_new (game, mallette_cover_new (game), "win.setup", g_variant_new_string (game->id));
  const char *name = mallette_game_translate (game, game->name);
  const char *difficulty = mallette_difficulty_get_name (game->difficulty);
  g_autofree char *seats = mallette_game_describe_seats (game);
  g_autoptr (GString) facts = g_string_new (NULL);

  /* Translators: the seat counts ("2 to 4 players"), then a length in minutes. */
  g_string_printf (facts, _ ("%s · %d min"), seats, game->minutes);
  add_words (self, name, "heading");
  add_words (self, facts->str, "fact");

  if (game->age > 0) {
    g_autofree char *age = g_strdup_printf ("%d+", game->age);

    add_sticker (self, age);
    g_string_append (facts, " · ");
    /* Translators: the age from which a child can play a game. */
    g_string_append_printf (facts, _ ("Dès %d ans"), game->age);
  }

  if (difficulty) {
    g_autofree char *style = g_strdup_printf ("difficulty-%d", game->difficulty);

    gtk_widget_add_css_class (add_words (self, difficulty, "fact"), style);
    g_string_append_printf (facts, " · %s", difficulty);
  }

  describe (self, name, facts->str);
  gtk_widget_set_has_tooltip (GTK_WIDGET (self), TRUE);
  g_list_store_append (tiles, self);
}

static gboolean
are_of_games (GListModel *tiles, GPtrArray *games)
{
  for (guint i = 0; i < games->len; i++) {
    g_autoptr (MalletteTile) tile = g_list_model_get_item (tiles, i);

    if (!tile || tile->game != games->pdata[i])
      return FALSE;
  }

  return g_list_model_get_n_items (tiles) == games->len;
}

void
mallette_tiles_set_games (GListStore *tiles, GPtrArray *games)
{
  if (are_of_games (G_LIST_MODEL (tiles), games))
    return;

  g_list_store_remove_all (tiles);
  for (guint i = 0; i < games->len; i++)
    mallette_tiles_add_game (tiles, games->pdata[i]);
}

static int
get_day (GDateTime *time)
{
  return (int) ((g_date_time_to_unix (time) + g_date_time_get_utc_offset (time) / G_USEC_PER_SEC) /
                (G_TIME_SPAN_DAY / G_USEC_PER_SEC));
}

static char *
describe_time (gint64 nanoseconds)
{
  g_autoptr (GDateTime) now = g_date_time_new_now_local ();
  g_autoptr (GDateTime)
    then = g_date_time_new_from_unix_local (nanoseconds / 1000 / G_USEC_PER_SEC);
  g_autofree char *hour = g_date_time_format (then, "%R");
  int n_days = get_day (now) - get_day (then);

  if (n_days == 0 || n_days == 1)
    /* Translators: %s is a time, "17:05". */
    return g_strdup_printf (n_days ? _ ("Hier à %s") : _ ("Aujourd’hui à %s"), hour);
  if (n_days > 0 && n_days < DAYS_COUNTED)
    /* Translators: from 2 to 6. */
    return g_strdup_printf (_ ("Il y a %d jours"), n_days);

  return g_date_time_format (then, "%x");
}

/* Pins their faces to the cover, and returns their names. */
static char *
show_players (MalletteTile *self, const MalletteSight *sight)
{
  GtkWidget *faces = gtk_box_new (GTK_ORIENTATION_HORIZONTAL, 2);
  const char *names[MALLETTE_MAX_SEATS + 1] = { NULL };

  for (int i = 0; i < sight->setup.n_seats; i++) {
    names[i] = sight->seats[i].name;
    if (i < MOST_FACES)
      gtk_box_append (GTK_BOX (faces), mallette_avatar_new_for_seat (&sight->seats[i], FACE_SIZE));
  }

  gtk_widget_add_css_class (faces, "faces");
  pin (self, faces, GTK_ALIGN_START, GTK_ALIGN_END);

  return g_strjoinv (", ", (GStrv) names);
}

/* NULL if the save cannot be read. */
static MalletteSight *
watch (MalletteStore *store, const char *name)
{
  g_autoptr (MalletteMatch) match = mallette_store_load (store, name, NULL);
  MalletteSight *sight;

  if (!match)
    return NULL;

  sight = g_new (MalletteSight, 1);
  mallette_match_go_to_bookmark (match);
  mallette_match_name_seats (match);
  mallette_people_dress (mallette_settings_get_people (), match);
  mallette_sight_init (sight, match, MALLETTE_NOBODY, FALSE);

  return sight;
}

static GtkWidget *
blank_new (void)
{
  return mallette_illustration_new (NULL, NULL);
}

/* A save that cannot be read is kept, and opening it says what is missing. */
void
mallette_tiles_add_save (GListStore *tiles, MalletteStore *store, const MalletteStoreEntry *entry)
{
  g_autofree char *id = mallette_store_get_game_id (entry->name);
  g_autofree MalletteSight *sight = watch (store, entry->name);
  const MalletteGame *game =
    sight ? sight->game : mallette_registry_find (mallette_store_get_registry (store), id, NULL);
  g_autoptr (MalletteTile)
    self = tile_new (game, sight ? mallette_illustration_new_for_sight (sight) : blank_new (),
                     "win.resume", g_variant_new_bytestring (entry->name));
  g_autofree char *name = g_utf8_make_valid (game ? mallette_game_translate (game, game->name) : id,
                                             -1);
  g_autofree char *who = sight ? show_players (self, sight)
                               : g_strdup (game ? _ ("Partie illisible")
                                                : _ ("Ce jeu n’est plus installé"));
  g_autofree char *short_who = mallette_excerpt (who, MOST_NAMES_LENGTH);
  g_autofree char *when = describe_time (entry->time);
  g_autofree char *description = g_strjoin (" · ", _ ("Reprendre la partie"), who, when, NULL);

  gtk_widget_add_css_class (add_sticker (self, sight ? _ ("Reprendre") : "?"), "wordy");
  add_words (self, name, "heading");
  add_words (self, short_who, "fact");
  add_words (self, when, "fact");
  describe (self, name, description);
  g_list_store_append (tiles, self);
}

void
mallette_tiles_add_shelf (GListStore *tiles,
                          const MalletteGame *game,
                          const char *title,
                          guint count,
                          int index)
{
  g_autoptr (MalletteTile) self = tile_new (game, game ? mallette_cover_new (game) : blank_new (),
                                            "library.jump", g_variant_new_int32 (index));
  g_autofree char *size = g_strdup_printf (
    g_dngettext (GETTEXT_PACKAGE, "%u jeu", "%u jeux", count), count);

  gtk_widget_add_css_class (add_sticker (self, size), "wordy");
  add_words (self, title, "heading");
  describe (self, title, size);
  g_list_store_append (tiles, self);
}

const MalletteGame *
mallette_tile_get_game (MalletteTile *self)
{
  return self->game;
}
