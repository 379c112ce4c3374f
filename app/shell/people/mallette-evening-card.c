#include "mallette-evening-card.h"

#include <glib/gi18n-lib.h>

#include "mallette-podium.h"
#include "shell/mallette-settings.h"
#include "shell/widgets/mallette-ornament.h"
#include "shell/widgets/mallette-rows.h"
#include "shell/widgets/mallette-wrap-box.h"

static char *
describe (const MalletteStandings *standings)
{
  const MalletteGame *next = standings->next >= 0 ? standings->rounds[standings->next].game : NULL;

  if (next)
    /* Translators: the number of the game, that of all the games, then its name. */
    return g_strdup_printf (_ ("Jeu %d sur %d : %s"), standings->n_played + 1, standings->n_games,
                            mallette_game_translate (next, next->name));

  return standings->n_played > 0
           ? mallette_standings_describe_winners (standings)
           : g_strdup (_ ("Une suite de jeux pour tous, un classement, un podium."));
}

static GtkWidget *
scores_new (const MalletteStandings *standings)
{
  GtkWidget *scores = mallette_wrap_box_new (8, 0);

  for (int i = 0; i < standings->company.n_players; i++) {
    int index = standings->order[i];
    g_autofree char *points = g_strdup_printf ("%d", standings->points[index]);
    GtkWidget *pair = gtk_box_new (GTK_ORIENTATION_HORIZONTAL, 4);

    gtk_box_append (GTK_BOX (pair),
                    mallette_contender_avatar_new (&standings->company.players[index], 32));
    gtk_box_append (GTK_BOX (pair), gtk_label_new (points));
    mallette_wrap_box_append (MALLETTE_WRAP_BOX (scores), pair);
  }

  return scores;
}

static void
fill (GtkButton *button, MalletteStore *store)
{
  g_auto (MalletteEvening) evening = mallette_settings_get_evening ();
  g_auto (MalletteStandings)
    standings = mallette_evening_get_standings (&evening, store, mallette_settings_get_people ());
  g_autofree char *text = describe (&standings);
  const char *title = standings.next >= 0 ? _ ("Continuer la soirée") : _ ("Soirée jeux");
  GtkWidget *box = gtk_box_new (GTK_ORIENTATION_HORIZONTAL, 14);
  GtkWidget *words = g_object_new (GTK_TYPE_BOX, "orientation", GTK_ORIENTATION_VERTICAL, "spacing",
                                   3, "hexpand", TRUE, "valign", GTK_ALIGN_CENTER, NULL);

  gtk_box_append (GTK_BOX (words), mallette_text_new (title, "title-3", 0));
  gtk_box_append (GTK_BOX (words), mallette_text_new (text, "body", 0));
  if (standings.n_games > 0)
    gtk_box_append (GTK_BOX (words), scores_new (&standings));

  gtk_box_append (GTK_BOX (box), mallette_ornament_new ("evening", 68));
  gtk_box_append (GTK_BOX (box), words);
  gtk_box_append (GTK_BOX (box), gtk_image_new_from_icon_name ("go-next-symbolic"));
  gtk_button_set_child (button, box);
  gtk_accessible_update_property (GTK_ACCESSIBLE (button), GTK_ACCESSIBLE_PROPERTY_LABEL, title,
                                  GTK_ACCESSIBLE_PROPERTY_DESCRIPTION, text, -1);
}

GtkWidget *
mallette_evening_card_new (MalletteStore *store)
{
  GtkWidget *button = g_object_new (GTK_TYPE_BUTTON, "action-name", "win.evening", NULL);

  gtk_widget_add_css_class (button, "night");
  fill (GTK_BUTTON (button), store);
  g_signal_connect_object (button, "map", G_CALLBACK (fill), store, G_CONNECT_DEFAULT);

  return button;
}
