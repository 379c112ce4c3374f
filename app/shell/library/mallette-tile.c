#include "mallette-tile.h"

#include <glib/gi18n-lib.h>

#include "shell/mallette-illustration.h"
#include "shell/mallette-search-filter.h"

typedef enum {
  RANK_NAME,
  RANK_OTHER_NAME, /* its French name or its id */
  RANK_START_OF_NAME,
  RANK_KEYWORD,
  RANK_PART_OF_NAME,
  RANK_ELSEWHERE,
} Rank;

struct _MalletteTile
{
  GtkFlowBoxChild parent_instance;

  const MalletteGame *game;
  char *save;

  /* Folded, at the first search. */
  char *name;
  GPtrArray *other_names;
  GPtrArray *keywords;
};

G_DEFINE_FINAL_TYPE (MalletteTile, mallette_tile, GTK_TYPE_FLOW_BOX_CHILD)

static void
mallette_tile_finalize (GObject *object)
{
  MalletteTile *self = MALLETTE_TILE (object);

  g_free (self->save);
  g_free (self->name);
  g_clear_pointer (&self->other_names, g_ptr_array_unref);
  g_clear_pointer (&self->keywords, g_ptr_array_unref);

  G_OBJECT_CLASS (mallette_tile_parent_class)->finalize (object);
}

static void
mallette_tile_class_init (MalletteTileClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = mallette_tile_finalize;
}

static void
mallette_tile_init (MalletteTile *self)
{
}

static GtkWidget *
label_new (const char *text, const char *style)
{
  GtkWidget *label = g_object_new (GTK_TYPE_LABEL, "label", text, "xalign", 0.0, "wrap", TRUE,
                                   "wrap-mode", PANGO_WRAP_WORD_CHAR, "max-width-chars", 10, NULL);

  gtk_widget_add_css_class (label, style);

  return label;
}

static MalletteTile *
tile_new (const MalletteGame *game,
          const char *save,
          GtkWidget *picture,
          const char *name,
          const char *remark)
{
  GtkWidget *card = gtk_box_new (GTK_ORIENTATION_VERTICAL, 0);
  GtkWidget *text = gtk_box_new (GTK_ORIENTATION_VERTICAL, 1);
  GtkWidget *detail = label_new (remark, "caption");
  MalletteTile *self = g_object_new (MALLETTE_TYPE_TILE, "child", card, NULL);

  self->game = game;
  self->save = g_strdup (save);

  gtk_widget_add_css_class (detail, save && game ? "accent" : "dim-label");
  gtk_widget_add_css_class (text, "tile-text");
  gtk_box_append (GTK_BOX (text), label_new (name, "heading"));
  gtk_box_append (GTK_BOX (text), detail);

  gtk_widget_add_css_class (card, "card");
  gtk_widget_set_overflow (card, GTK_OVERFLOW_HIDDEN);
  gtk_box_append (GTK_BOX (card), picture);
  gtk_box_append (GTK_BOX (card), text);

  gtk_accessible_update_property (GTK_ACCESSIBLE (self), GTK_ACCESSIBLE_PROPERTY_LABEL, name, -1);

  return g_object_ref_sink (self);
}

MalletteTile *
mallette_tile_new (const MalletteGame *game, const char *save)
{
  g_autofree char *seats = mallette_game_describe_seats (game);
  /* Translators: the seat counts ("2 to 4 players"), then a length in minutes. */
  g_autofree char *facts = g_strdup_printf (_ ("%s · %d min"), seats, game->minutes);
  MalletteTile *self = tile_new (game, save, mallette_illustration_new (game, &game->thumbnail),
                                 mallette_game_translate (game, game->name),
                                 save ? _ ("Reprendre la partie") : facts);

  gtk_widget_set_tooltip_text (GTK_WIDGET (self), mallette_game_translate (game, game->summary));

  return self;
}

/* The save is kept for the day its game comes back, and opening it says what is missing. */
MalletteTile *
mallette_tile_new_for_orphan (const char *id, const char *save)
{
  g_autofree char *name = g_utf8_make_valid (id, -1);
  GtkWidget *icon = g_object_new (GTK_TYPE_IMAGE, "icon-name", "dialog-question-symbolic",
                                  "pixel-size", 48, "vexpand", TRUE, NULL);

  gtk_widget_add_css_class (icon, "orphan");

  return tile_new (NULL, save, icon, name, _ ("Ce jeu n’est plus installé"));
}

const MalletteGame *
mallette_tile_get_game (MalletteTile *self)
{
  return self->game;
}

void
mallette_tile_open (MalletteTile *self)
{
  if (self->save)
    gtk_widget_activate_action (GTK_WIDGET (self), "win.resume", "^ay", self->save);
  else
    gtk_widget_activate_action (GTK_WIDGET (self), "win.setup", "s", self->game->id);
}

char *
mallette_tile_describe (MalletteTile *self)
{
  const MalletteGame *game = self->game;
  const char *keywords = game->keywords ? game->keywords : "";

  return g_strjoin (" ", game->id, game->name, mallette_game_translate (game, game->name), keywords,
                    mallette_game_translate (game, keywords),
                    mallette_game_translate (game, game->family->title), NULL);
}

static GPtrArray *
fold_list (const char *first, const char *second)
{
  g_autofree char *both = g_strjoin (";", first, second, NULL);
  g_auto (GStrv) items = g_strsplit (both, ";", -1);
  GPtrArray *folded = g_ptr_array_new_with_free_func (g_free);

  for (int i = 0; items[i]; i++)
    g_ptr_array_add (folded, mallette_search_fold (items[i]));

  return folded;
}

int
mallette_tile_rank (MalletteTile *self, const char *text)
{
  const MalletteGame *game = self->game;
  const char *keywords = game->keywords ? game->keywords : "";

  if (!self->name) {
    self->name = mallette_search_fold (mallette_game_translate (game, game->name));
    self->other_names = fold_list (game->name, game->id);
    self->keywords = fold_list (keywords, mallette_game_translate (game, keywords));
  }

  if (g_str_equal (self->name, text))
    return RANK_NAME;
  if (g_ptr_array_find_with_equal_func (self->other_names, text, g_str_equal, NULL))
    return RANK_OTHER_NAME;
  if (g_str_has_prefix (self->name, text))
    return RANK_START_OF_NAME;
  if (g_ptr_array_find_with_equal_func (self->keywords, text, g_str_equal, NULL))
    return RANK_KEYWORD;

  return strstr (self->name, text) ? RANK_PART_OF_NAME : RANK_ELSEWHERE;
}
