#include "mallette-album.h"

#include <glib/gi18n-lib.h>

#include "mallette-leaflet.h"
#include "mallette-poster.h"
#include "shell/widgets/mallette-ornament.h"
#include "shell/widgets/mallette-rows.h"

typedef enum {
  SHELF_WON,
  SHELF_TRIED,
  SHELF_NEW,
  N_SHELVES,
} Shelf;

typedef struct
{
  GArray *results;
  char person[MALLETTE_PERSON_SIZE];
} Owner;

static void
owner_free (gpointer data)
{
  g_array_unref (((Owner *) data)->results);
  g_free (data);
}

static void
add_wins (GString *text, guint n_won, guint n_played)
{
  /* Translators: the wins, then the games played. */
  mallette_add_sentence (
    text, g_dngettext (GETTEXT_PACKAGE, "%u victoire sur %u.", "%u victoires sur %u.", n_won),
    n_won, n_played);
}

/* A score of 0 or 1 only says who won. */
static void
add_best_score (GString *text, const MalletteGame *game, MalletteTopScore top)
{
  int score = mallette_top_score_get_best (top);

  if (!(game->flags & MALLETTE_GAME_CLOCKS) && score != MALLETTE_NO_SCORE && ABS (score) > 1)
    /* Translators: %d is a score. */
    mallette_add_sentence (text, _ ("Meilleur score : %d."), score);
}

static char *
describe_tally (const MalletteTally *tally)
{
  GString *text = g_string_new (NULL);

  if (tally->n_played) {
    add_wins (text, tally->n_won, tally->n_played);
    if (tally->n_drawn)
      mallette_add_sentence (
        text, g_dngettext (GETTEXT_PACKAGE, "%u nulle.", "%u nulles.", tally->n_drawn),
        tally->n_drawn);
    add_best_score (text, tally->game, tally->top);
    if (tally->best_streak > 1)
      /* Translators: two numbers of wins in a row. */
      mallette_add_sentence (text, _ ("Série en cours : %d, record : %d."), MAX (tally->streak, 0),
                             tally->best_streak);
  }

  if (tally->n_assisted)
    mallette_add_sentence (text,
                           g_dngettext (GETTEXT_PACKAGE, "%u partie avec aide, comptée à part.",
                                        "%u parties avec aide, comptées à part.",
                                        tally->n_assisted),
                           tally->n_assisted);

  return g_string_free (text, FALSE);
}

static char *
describe_medal (MalletteLevel level, gboolean is_earned)
{
  /* Translators: %s is a level of the computer. */
  return g_strdup_printf (is_earned ? _ ("Médaille %s gagnée.") : _ ("Médaille %s à gagner."),
                          mallette_level_get_name (level));
}

/* A place for each level that @game offers. The medals that are earned are also added to @words. */
static GtkWidget *
medals_new (const MalletteGame *game, guint medals, int size, GString *words)
{
  GtkWidget *box = gtk_box_new (GTK_ORIENTATION_HORIZONTAL, 0);

  for (MalletteLevel level = MALLETTE_LEVEL_BEGINNER; level < MALLETTE_N_LEVELS; level++) {
    gboolean is_earned = medals >> level & 1;
    g_autofree char *tip = describe_medal (level, is_earned);
    GtkWidget *medal;

    if (!is_earned &&
        (game->kind == MALLETTE_KIND_LUCK || !mallette_game_offers_level (game, level)))
      continue;

    medal = mallette_medal_new (level, size);
    gtk_widget_set_tooltip_text (medal, tip);
    gtk_box_append (GTK_BOX (box), medal);
    if (is_earned)
      mallette_add_sentence (words, "%s", tip);
    else
      gtk_widget_add_css_class (medal, "unearned");
  }

  return box;
}

static const char *
name_opponents (const MalletteTally *tally)
{
  if (tally->level == MALLETTE_LEVEL_HUMAN)
    return _ ("Sans l’ordinateur");

  return tally->game->kind == MALLETTE_KIND_LUCK ? _ ("Ordinateur")
                                                 : mallette_level_get_name (tally->level);
}

static void
add_tallies (GtkWidget *box, const Owner *owner, const MalletteGame *game, MalletteLevel level)
{
  for (guint i = 0; i < owner->results->len; i++) {
    const MalletteTally *tally = &g_array_index (owner->results, MalletteTally, i);
    g_autofree char *text = NULL;
    GtkWidget *paper;

    if (tally->game != game || tally->level != level || !g_str_equal (tally->person, owner->person))
      continue;

    text = describe_tally (tally);
    paper = mallette_box_new (GTK_ORIENTATION_VERTICAL, 2, "paper");
    gtk_box_append (GTK_BOX (paper), mallette_text_new (name_opponents (tally), "heading", 0));
    gtk_box_append (GTK_BOX (paper), mallette_text_new (text, NULL, 0));
    gtk_box_append (GTK_BOX (box), paper);
  }
}

static void
set_up (MallettePoster *poster)
{
  gtk_widget_activate_action (GTK_WIDGET (poster), "win.setup", "s",
                              mallette_poster_get_game (poster)->id);
}

static void
show_details (MallettePoster *poster, const Owner *owner, guint medals)
{
  const MalletteGame *game = mallette_poster_get_game (poster);
  GtkWidget *box = mallette_box_new (GTK_ORIENTATION_VERTICAL, 10, "room");
  GtkWidget *play = gtk_button_new_with_label (_ ("Jouer"));
  g_autoptr (GString) words = g_string_new (NULL);
  GtkWidget *row = medals_new (game, medals, 68, words);

  gtk_widget_set_halign (row, GTK_ALIGN_CENTER);
  gtk_box_append (GTK_BOX (box), row);
  if (gtk_widget_get_first_child (row))
    gtk_box_append (GTK_BOX (box), mallette_text_new (
                                     _ ("Une médaille par niveau battu sans aide."), "aside", 0.5));
  for (MalletteLevel level = 0; level <= MALLETTE_LEVEL_ADAPTIVE; level++)
    add_tallies (box, owner, game, level);

  mallette_leaflet_present (poster, mallette_game_translate (game, game->name), box,
                            (GtkWidget *[]){ play, NULL }, 460);
  g_signal_connect_object (play, "clicked", G_CALLBACK (set_up), poster, G_CONNECT_SWAPPED);
}

static void
activated_cb (GtkFlowBox *grid, MallettePoster *poster, const Owner *owner)
{
  MalletteSticker sticker = mallette_results_get_sticker (owner->results, owner->person,
                                                          mallette_poster_get_game (poster));

  if (sticker.n_played)
    show_details (poster, owner, sticker.medals);
  else
    set_up (poster);
}

static void
add_sticker (GtkFlowBox *grid, const MalletteGame *game, const MalletteSticker *sticker)
{
  g_autoptr (GString) text = g_string_new (NULL);
  MallettePoster *poster;

  if (!sticker->n_played) {
    gtk_widget_add_css_class (GTK_WIDGET (mallette_poster_new (grid, game, NULL)), "untried");
    return;
  }

  add_wins (text, sticker->n_won, sticker->n_played);
  add_best_score (text, game, sticker->top);
  poster = mallette_poster_new (grid, game, text->str);
  mallette_poster_append (poster, medals_new (game, sticker->medals, 31, text));
  gtk_accessible_update_property (GTK_ACCESSIBLE (poster), GTK_ACCESSIBLE_PROPERTY_DESCRIPTION,
                                  text->str, -1);
  if (sticker->n_won)
    mallette_poster_pin (poster, mallette_ornament_new ("cup", 30), GTK_ALIGN_END);
}

GtkWidget *
mallette_album_new (MalletteRegistry *registry, GArray *results, const MallettePerson *person)
{
  const char *titles[N_SHELVES] = { _ ("Jeux gagnés"), _ ("Jeux essayés"), _ ("À découvrir") };
  GtkWidget *album = gtk_box_new (GTK_ORIENTATION_VERTICAL, 10);
  GPtrArray *games = mallette_registry_get_games (registry);
  Owner *owner = g_new0 (Owner, 1);
  GtkFlowBox *grids[N_SHELVES];

  owner->results = g_array_ref (results);
  g_strlcpy (owner->person, person->id, sizeof owner->person);
  g_object_set_data_full (G_OBJECT (album), "owner", owner, owner_free);

  for (Shelf shelf = 0; shelf < N_SHELVES; shelf++) {
    grids[shelf] = mallette_poster_grid_new (titles[shelf]);
    g_signal_connect (grids[shelf], "child-activated", G_CALLBACK (activated_cb), owner);
    gtk_box_append (GTK_BOX (album), mallette_text_new (titles[shelf], "shelf-title", 0));
    gtk_box_append (GTK_BOX (album), GTK_WIDGET (grids[shelf]));
  }

  for (guint i = 0; i < games->len; i++) {
    MalletteSticker sticker = mallette_results_get_sticker (results, person->id, games->pdata[i]);

    add_sticker (grids[sticker.n_won      ? SHELF_WON
                       : sticker.n_played ? SHELF_TRIED
                                          : SHELF_NEW],
                 games->pdata[i], &sticker);
  }

  for (Shelf shelf = 0; shelf < N_SHELVES; shelf++) {
    gboolean is_filled = gtk_flow_box_get_child_at_index (grids[shelf], 0) != NULL;

    gtk_widget_set_visible (GTK_WIDGET (grids[shelf]), is_filled);
    gtk_widget_set_visible (gtk_widget_get_prev_sibling (GTK_WIDGET (grids[shelf])), is_filled);
  }

  return album;
}

/* Takes @text. */
static void
add_figure (GtkWidget *box, GtkWidget *picture, char *text)
{
  GtkWidget *column = gtk_box_new (GTK_ORIENTATION_VERTICAL, 4);
  GtkWidget *label = mallette_text_new (text, "heading", 0.5);

  gtk_label_set_max_width_chars (GTK_LABEL (label), 12);
  gtk_box_append (GTK_BOX (column), picture);
  gtk_box_append (GTK_BOX (column), label);
  gtk_box_append (GTK_BOX (box), column);
  g_free (text);
}

GtkWidget *
mallette_album_figures_new (MalletteAlbum album, guint n_games)
{
  GtkWidget *box = g_object_new (GTK_TYPE_BOX, "homogeneous", TRUE, "spacing", 6, NULL);

  add_figure (box, mallette_ornament_new ("games", 52),
              /* Translators: the games tried, then all those of the box. */
              g_strdup_printf (g_dngettext (GETTEXT_PACKAGE, "%u jeu essayé sur %u",
                                            "%u jeux essayés sur %u", album.n_tried),
                               album.n_tried, n_games));
  add_figure (
    box, mallette_ornament_new ("cup", 52),
    g_strdup_printf (g_dngettext (GETTEXT_PACKAGE, "%u jeu gagné", "%u jeux gagnés", album.n_won),
                     album.n_won));
  add_figure (
    box, mallette_medal_new (MALLETTE_LEVEL_EXPERT, 52),
    g_strdup_printf (g_dngettext (GETTEXT_PACKAGE, "%u médaille", "%u médailles", album.n_medals),
                     album.n_medals));

  return box;
}
