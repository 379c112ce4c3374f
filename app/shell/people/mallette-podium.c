#include "mallette-podium.h"

#include <glib/gi18n-lib.h>

#include "kit/stage/mallette-preferences.h"
#include "shell/widgets/mallette-avatar.h"
#include "shell/widgets/mallette-ornament.h"
#include "shell/widgets/mallette-rows.h"

#define PODIUM_WIDTH 300 /* which a phone has */
#define LARGEST_AVATAR 92

GtkWidget *
mallette_contender_avatar_new (const MalletteContender *player, int size)
{
  int n_stars = mallette_contender_count_stars (player, 0);

  return mallette_avatar_new (MALLETTE_LIKENESS (player->colour, player->portrait, n_stars) |
                                MALLETTE_LIKENESS_UNMARKED,
                              size);
}

char *
mallette_standings_describe_winners (const MalletteStandings *standings)
{
  const MalletteContender *leader = &standings->company.players[standings->order[0]];

  return standings->ranks[standings->order[1]] == 1
           ? g_strdup (_ ("Égalité en tête !"))
           /* Translators: %s is a player. */
           : g_strdup_printf (_ ("%s remporte la soirée !"), mallette_contender_get_name (leader));
}

static char *
describe_points (int points)
{
  return g_strdup_printf (g_dngettext (GETTEXT_PACKAGE, "%d point", "%d points", points), points);
}

char *
mallette_standings_describe (const MalletteStandings *standings)
{
  GString *text = g_string_new (NULL);

  for (int i = 0; i < standings->company.n_players; i++) {
    int index = standings->order[i];
    g_autofree char *points = describe_points (standings->points[index]);

    mallette_add_sentence (
      text, "%s, %s.", mallette_contender_get_name (&standings->company.players[index]), points);
  }

  return g_string_free (text, FALSE);
}

static GtkWidget *
rank_new (int rank)
{
  g_autofree char *text = g_strdup_printf ("%d", rank);

  return mallette_name_new (text, "rank", 2);
}

static GtkWidget *
row_new (const MalletteStandings *standings, int index)
{
  const MalletteContender *player = &standings->company.players[index];
  GtkWidget *row = mallette_box_new (GTK_ORIENTATION_HORIZONTAL, 10, "standing");
  GtkWidget *name = mallette_name_new (mallette_contender_get_name (player), "heading", 20);
  g_autofree char *points = describe_points (standings->points[index]);
  gboolean leads = standings->ranks[index] == 1 && standings->points[index] > 0;

  g_object_set (name, "hexpand", TRUE, "xalign", 0.0, NULL);
  if (leads)
    gtk_widget_add_css_class (row, "leading");
  if (standings->n_played > 0)
    gtk_box_append (GTK_BOX (row), rank_new (standings->ranks[index]));
  gtk_box_append (GTK_BOX (row), mallette_contender_avatar_new (player, 48));
  gtk_box_append (GTK_BOX (row), name);
  if (leads)
    gtk_box_append (GTK_BOX (row), mallette_ornament_new ("crown", 28));
  gtk_box_append (GTK_BOX (row), g_object_new (GTK_TYPE_LABEL, "label", points, NULL));

  return row;
}

GtkWidget *
mallette_standings_list_new (const MalletteStandings *standings)
{
  GtkWidget *list = gtk_box_new (GTK_ORIENTATION_VERTICAL, 6);

  for (int i = 0; i < standings->company.n_players; i++)
    gtk_box_append (GTK_BOX (list), row_new (standings, standings->order[i]));

  return list;
}

static GtkWidget *
pillar_new (const MalletteStandings *standings, int index)
{
  static const char *const metals[] = { "gold", "silver", "bronze", "wood" };
  static const int heights[] = { 138, 110, 90, 72 };
  const MalletteContender *player = &standings->company.players[index];
  int step = MIN (standings->ranks[index], (int) G_N_ELEMENTS (metals)) - 1;
  int size = MIN (PODIUM_WIDTH / standings->company.n_players - 4, LARGEST_AVATAR);
  GtkWidget *pillar = g_object_new (GTK_TYPE_BOX, "orientation", GTK_ORIENTATION_VERTICAL, "valign",
                                    GTK_ALIGN_END, "spacing", 3, NULL);
  GtkWidget *figure = gtk_box_new (GTK_ORIENTATION_VERTICAL, 0);
  GtkWidget *block = mallette_box_new (GTK_ORIENTATION_VERTICAL, 0, "step");
  g_autofree char *points = describe_points (standings->points[index]);

  if (step == 0)
    gtk_box_append (GTK_BOX (figure), mallette_ornament_new ("crown", size * 3 / 5));
  if (step == 0 && mallette_preferences_get ()->tempo > 0)
    gtk_widget_add_css_class (figure, "rejoicing");
  gtk_box_append (GTK_BOX (figure), mallette_contender_avatar_new (player, size));

  gtk_widget_add_css_class (block, metals[step]);
  gtk_widget_set_size_request (block, -1, heights[step]);
  gtk_box_append (GTK_BOX (block), rank_new (standings->ranks[index]));
  gtk_box_append (GTK_BOX (block), mallette_text_new (points, "caption", 0.5));

  gtk_box_append (GTK_BOX (pillar), figure);
  gtk_box_append (GTK_BOX (pillar),
                  mallette_name_new (mallette_contender_get_name (player), "heading", 12));
  gtk_box_append (GTK_BOX (pillar), block);

  return pillar;
}

GtkWidget *
mallette_podium_new (const MalletteStandings *standings)
{
  GtkWidget *stage = mallette_box_new (GTK_ORIENTATION_VERTICAL, 6, "night");
  GtkWidget *steps = g_object_new (GTK_TYPE_BOX, "homogeneous", TRUE, "spacing", 2, "halign",
                                   GTK_ALIGN_CENTER, NULL);
  g_autofree char *headline = mallette_standings_describe_winners (standings);

  /* From the middle outwards. */
  for (int i = 0; i < standings->company.n_players; i++)
    (i % 2 ? gtk_box_prepend : gtk_box_append) (GTK_BOX (steps),
                                                pillar_new (standings, standings->order[i]));

  gtk_widget_set_overflow (stage, GTK_OVERFLOW_HIDDEN);
  gtk_box_append (GTK_BOX (stage), mallette_bunting_new ());
  gtk_box_append (GTK_BOX (stage), mallette_text_new (headline, "title-1", 0.5));
  gtk_box_append (GTK_BOX (stage), steps);

  return stage;
}
