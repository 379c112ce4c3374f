#include "mallette-poster.h"

#include <glib/gi18n-lib.h>

#include "shell/widgets/mallette-cover.h"
#include "shell/widgets/mallette-rows.h"

#define MOST_COLUMNS 6

struct _MallettePoster
{
  GtkFlowBoxChild parent_instance;

  const MalletteGame *game;
  GtkOverlay *cover;
  GtkBox *words;
};

G_DEFINE_FINAL_TYPE (MallettePoster, mallette_poster, GTK_TYPE_FLOW_BOX_CHILD)

static void
mallette_poster_class_init (MallettePosterClass *klass)
{
}

static void
mallette_poster_init (MallettePoster *self)
{
  GtkWidget *card = g_object_new (GTK_TYPE_BOX, "orientation", GTK_ORIENTATION_VERTICAL, "overflow",
                                  GTK_OVERFLOW_HIDDEN, NULL);

  self->cover = GTK_OVERLAY (gtk_overlay_new ());
  self->words = GTK_BOX (gtk_box_new (GTK_ORIENTATION_VERTICAL, 2));
  gtk_widget_add_css_class (card, "card");
  gtk_widget_add_css_class (GTK_WIDGET (self->words), "words");
  gtk_box_append (GTK_BOX (card), GTK_WIDGET (self->cover));
  gtk_box_append (GTK_BOX (card), GTK_WIDGET (self->words));
  gtk_flow_box_child_set_child (GTK_FLOW_BOX_CHILD (self), card);
}

GtkFlowBox *
mallette_poster_grid_new (const char *label)
{
  GtkWidget *grid = g_object_new (GTK_TYPE_FLOW_BOX, "selection-mode", GTK_SELECTION_NONE,
                                  "homogeneous", TRUE, "min-children-per-line", 2,
                                  "max-children-per-line", MOST_COLUMNS, "row-spacing", 12,
                                  "column-spacing", 12, "valign", GTK_ALIGN_START, NULL);

  gtk_widget_add_css_class (grid, "posters");
  gtk_accessible_update_property (GTK_ACCESSIBLE (grid), GTK_ACCESSIBLE_PROPERTY_LABEL, label, -1);

  return GTK_FLOW_BOX (grid);
}

static void
add_words (MallettePoster *self, const char *text, const char *style)
{
  GtkWidget *label = mallette_text_new (text, style, 0);

  gtk_label_set_max_width_chars (GTK_LABEL (label), 14);
  gtk_box_append (self->words, label);
}

MallettePoster *
mallette_poster_new_for_picture (GtkFlowBox *grid,
                                 GtkWidget *picture,
                                 const char *name,
                                 const char *caption)
{
  MallettePoster *self = g_object_new (MALLETTE_TYPE_POSTER, NULL);

  gtk_overlay_set_child (self->cover, picture);
  add_words (self, name, "heading");
  if (caption)
    add_words (self, caption, "aside");
  gtk_accessible_update_property (GTK_ACCESSIBLE (self), GTK_ACCESSIBLE_PROPERTY_LABEL, name,
                                  GTK_ACCESSIBLE_PROPERTY_DESCRIPTION, caption ? caption : "", -1);
  gtk_flow_box_append (grid, GTK_WIDGET (self));

  return self;
}

MallettePoster *
mallette_poster_new (GtkFlowBox *grid, const MalletteGame *game, const char *caption)
{
  MallettePoster *self = mallette_poster_new_for_picture (
    grid, mallette_cover_new (game), mallette_game_translate (game, game->name), caption);

  self->game = game;

  return self;
}

const MalletteGame *
mallette_poster_get_game (MallettePoster *self)
{
  return self->game;
}

void
mallette_poster_pin (MallettePoster *self, GtkWidget *widget, GtkAlign side)
{
  g_object_set (widget, "halign", side, "valign", GTK_ALIGN_START, NULL);
  gtk_widget_add_css_class (widget, "pin");
  gtk_overlay_add_overlay (self->cover, widget);
}

void
mallette_poster_append (MallettePoster *self, GtkWidget *widget)
{
  gtk_box_append (self->words, widget);
}

void
mallette_poster_offer_swap (MallettePoster *self, const char *action, int index)
{
  /* Translators: %s is a game. */
  g_autofree char *tip = g_strdup_printf (_ ("Remplacer « %s » par un autre jeu"),
                                          mallette_game_translate (self->game, self->game->name));
  GtkWidget *button = g_object_new (GTK_TYPE_BUTTON, "icon-name", "view-refresh-symbolic",
                                    "tooltip-text", tip, "action-target",
                                    g_variant_new_int32 (index), "action-name", action, NULL);

  gtk_widget_add_css_class (button, "circular");
  gtk_accessible_update_property (GTK_ACCESSIBLE (button), GTK_ACCESSIBLE_PROPERTY_LABEL, tip, -1);
  mallette_poster_pin (self, button, GTK_ALIGN_END);
}
