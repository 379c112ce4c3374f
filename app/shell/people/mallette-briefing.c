#include "mallette-briefing.h"

#include <glib/gi18n-lib.h>

#include "mallette-leaflet.h"
#include "mallette-podium.h"
#include "referee/people/mallette-results.h"
#include "shell/setup/mallette-rules-page.h"
#include "shell/widgets/mallette-cover.h"
#include "shell/widgets/mallette-rows.h"
#include "shell/widgets/mallette-wrap-box.h"

static guint
list_newcomers (const MalletteLineup *lineup, GArray *results)
{
  guint newcomers = 0;

  for (int i = 0; i < lineup->company.n_players; i++) {
    const char *person = lineup->company.players[i].person;

    if (*person && !mallette_results_get_sticker (results, person, lineup->game).n_played)
      newcomers |= 1u << i;
  }

  return newcomers;
}

static GtkWidget *
body_new (const MalletteLineup *lineup, guint newcomers, const char *goal)
{
  GtkWidget *body = mallette_box_new (GTK_ORIENTATION_VERTICAL, 10, "room");
  GtkWidget *paper = mallette_box_new (GTK_ORIENTATION_VERTICAL, 4, "paper");
  GtkWidget *cover = mallette_cover_new (lineup->game);
  GtkWidget *faces = mallette_wrap_box_new (4, 0.5);
  g_autoptr (GString) names = g_string_new (NULL);
  g_autofree char *text = NULL;

  MALLETTE_FOR_EACH_BIT (i, newcomers) {
    const MalletteContender *player = &lineup->company.players[i];

    g_string_append_printf (names, "%s%s", names->len ? ", " : "", player->name);
    mallette_wrap_box_append (MALLETTE_WRAP_BOX (faces),
                              mallette_contender_avatar_new (player, 48));
  }
  /* Translators: %s is one name or several. */
  text = g_strdup_printf (_ ("Nouveau pour %s"), names->str);

  gtk_box_append (
    GTK_BOX (paper),
    mallette_text_new (mallette_section_get_title (MALLETTE_SECTION_GOAL), "heading", 0));
  gtk_box_append (GTK_BOX (paper), mallette_text_new (goal, "blurb", 0));
  gtk_widget_add_css_class (cover, "lid");
  gtk_box_append (GTK_BOX (body),
                  g_object_new (ADW_TYPE_CLAMP, "maximum-size", 280, "child", cover, NULL));
  gtk_box_append (GTK_BOX (body), faces);
  gtk_box_append (GTK_BOX (body), mallette_text_new (text, "heading", 0.5));
  gtk_box_append (GTK_BOX (body), paper);

  return body;
}

static void
learn_cb (GtkWidget *parent, GtkWidget *button)
{
  gtk_widget_activate_action (parent, "win.lesson", "s", gtk_widget_get_name (button));
}

gboolean
mallette_briefing_present (gpointer parent,
                           const MalletteLineup *lineup,
                           GArray *results,
                           GCallback play)
{
  const MalletteGame *game = lineup->game;
  const char *goal = mallette_rules_page_get_goal (game, &lineup->setup);
  guint newcomers = list_newcomers (lineup, results);
  GtkWidget *learn_button, *play_button;

  if (!newcomers)
    return FALSE;

  learn_button = g_object_new (GTK_TYPE_BUTTON, "label", _ ("Apprendre"), "name", game->id,
                               "visible", game->lesson != NULL, NULL);
  play_button = gtk_button_new_with_label (_ ("Jouer"));
  gtk_accessible_update_property (GTK_ACCESSIBLE (play_button), GTK_ACCESSIBLE_PROPERTY_DESCRIPTION,
                                  goal, -1);
  mallette_leaflet_present (parent, mallette_game_translate (game, game->name),
                            body_new (lineup, newcomers, goal),
                            (GtkWidget *[]){ learn_button, play_button, NULL }, 580);
  g_signal_connect_object (learn_button, "clicked", G_CALLBACK (learn_cb), parent,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (play_button, "clicked", play, parent, G_CONNECT_SWAPPED);

  return TRUE;
}
