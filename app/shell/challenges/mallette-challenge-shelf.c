#include "mallette-challenge-shelf.h"

#include <glib/gi18n-lib.h>

#include "mallette-merits.h"
#include "mallette-solver.h"
#include "shell/people/mallette-poster.h"
#include "shell/widgets/mallette-ornament.h"
#include "shell/widgets/mallette-rows.h"

/* From an album, the challenges are taken by its owner. */
static void
activated_cb (GtkWidget *grid, MallettePoster *poster)
{
  mallette_solver_set (gtk_widget_get_name (grid));
  gtk_widget_activate_action (grid, "win.challenges", "s", mallette_poster_get_game (poster)->id);
}

static void
add_poster (GtkFlowBox *grid, const MalletteGame *game, guint n_solved, guint n_challenges)
{
  g_autofree char *caption = mallette_describe_solved (n_solved, n_challenges);
  MallettePoster *poster = mallette_poster_new (grid, game, caption);
  GtkWidget *bar = mallette_solved_bar_new (n_solved, n_challenges);

  g_object_set (bar, "vexpand", TRUE, "valign", GTK_ALIGN_END, NULL);
  mallette_poster_append (poster, bar);
  if (n_solved == n_challenges)
    mallette_poster_pin (poster, mallette_ornament_new ("cup", 30), GTK_ALIGN_END);
}

GtkWidget *
mallette_challenge_shelf_new (MalletteStore *store,
                              const char *person,
                              gboolean only_begun,
                              guint *n_solved,
                              guint *n_challenges)
{
  GPtrArray *games = mallette_registry_get_games (mallette_store_get_registry (store));
  GtkFlowBox *grid = mallette_poster_grid_new (_ ("Défis"));

  *n_solved = *n_challenges = 0;
  for (guint i = 0; i < games->len; i++) {
    const MalletteGame *game = games->pdata[i];
    guint count, solved;

    if (only_begun &&
        !mallette_progress_has_begun (mallette_solver_get_progress (store), person, game->id))
      continue;

    count = mallette_challenges_count (game->id);
    solved = mallette_solver_count_solved (store, person, game);
    if (count > 0)
      add_poster (grid, game, solved, count);
    *n_solved += solved;
    *n_challenges += count;
  }

  gtk_widget_set_name (GTK_WIDGET (grid), person);
  gtk_widget_set_vexpand (GTK_WIDGET (grid), FALSE);
  g_signal_connect (grid, "child-activated", G_CALLBACK (activated_cb), NULL);

  return GTK_WIDGET (grid);
}

GtkWidget *
mallette_challenge_album_new (MalletteStore *store, const char *person)
{
  guint n_solved, n_challenges;
  GtkWidget *shelf = mallette_challenge_shelf_new (store, person, TRUE, &n_solved, &n_challenges);
  GtkWidget *box = gtk_box_new (GTK_ORIENTATION_VERTICAL, 10);
  g_autofree char *title = g_strdup_printf (
    g_dngettext (GETTEXT_PACKAGE, "%u défi réussi", "%u défis réussis", n_solved), n_solved);

  gtk_box_append (GTK_BOX (box),
                  mallette_text_new (n_solved ? title : _ ("Défis"), "shelf-title", 0));
  gtk_box_append (GTK_BOX (box), shelf);
  gtk_widget_set_visible (box, n_challenges > 0);

  return box;
}

GtkWidget *
mallette_challenge_link_new (MalletteStore *store, const MalletteGame *game)
{
  guint count = mallette_challenges_count (game->id);
  guint n_solved = mallette_solver_count_solved (store, mallette_solver_get ()->id, game);
  g_autofree char *text = mallette_describe_solved (n_solved, count);
  GtkWidget *box = gtk_box_new (GTK_ORIENTATION_HORIZONTAL, 12);
  GtkWidget *words = g_object_new (GTK_TYPE_BOX, "orientation", GTK_ORIENTATION_VERTICAL, "hexpand",
                                   TRUE, "valign", GTK_ALIGN_CENTER, NULL);
  GtkWidget *button = g_object_new (GTK_TYPE_BUTTON, "child", box, "visible", count > 0,
                                    "action-target", g_variant_new_string (game->id), "action-name",
                                    "win.challenges", NULL);

  gtk_box_append (GTK_BOX (words), mallette_text_new (_ ("Défis"), "title-4", 0));
  gtk_box_append (GTK_BOX (words), mallette_text_new (text, "body", 0));
  gtk_box_append (GTK_BOX (box), mallette_ornament_new ("target", 44));
  gtk_box_append (GTK_BOX (box), words);
  gtk_box_append (GTK_BOX (box), gtk_image_new_from_icon_name ("go-next-symbolic"));
  gtk_widget_add_css_class (button, "dare");
  gtk_accessible_update_property (GTK_ACCESSIBLE (button), GTK_ACCESSIBLE_PROPERTY_LABEL,
                                  _ ("Défis"), GTK_ACCESSIBLE_PROPERTY_DESCRIPTION, text, -1);

  return button;
}
