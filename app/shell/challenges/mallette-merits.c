#include "mallette-merits.h"

#include <glib/gi18n-lib.h>

#include "referee/challenges/mallette-challenge.h"
#include "shell/widgets/mallette-rows.h"

const char *
mallette_name_challenge_difficulty (int difficulty)
{
  const char *names[MALLETTE_MAX_DIFFICULTY] = {
    _ ("Très facile"), _ ("Facile"), _ ("Moyen"), _ ("Difficile"), _ ("Très difficile"),
  };

  return names[difficulty - 1];
}

GtkWidget *
mallette_difficulty_pips_new (int difficulty)
{
  GtkWidget *pips = mallette_box_new (GTK_ORIENTATION_HORIZONTAL, 3, "pips");
  const char *heat = difficulty <= 2 ? "easy" : difficulty == 3 ? "middling" : "hard";

  gtk_widget_set_valign (pips, GTK_ALIGN_CENTER);
  for (int i = 0; i < MALLETTE_MAX_DIFFICULTY; i++)
    gtk_box_append (GTK_BOX (pips), mallette_box_new (GTK_ORIENTATION_HORIZONTAL, 0,
                                                      i < difficulty ? heat : "unlit"));

  return pips;
}

const char *
mallette_merit_get_name (MalletteMerit merit)
{
  const char *names[] = {
    /* Translators: said of a challenge, as are the next two. */
    [MALLETTE_MERIT_HELPED] = _ ("Terminé avec de l’aide"),
    [MALLETTE_MERIT_SOLVED] = _ ("Réussi"),
    [MALLETTE_MERIT_PERFECT] = _ ("Réussi du premier coup"),
  };

  return names[merit];
}

const char *
mallette_merit_get_ornament (MalletteMerit merit)
{
  static const char *const names[] = {
    [MALLETTE_MERIT_HELPED] = "bulb",
    [MALLETTE_MERIT_SOLVED] = "tick",
    [MALLETTE_MERIT_PERFECT] = "star",
  };

  return names[merit];
}

char *
mallette_describe_solved (guint n_solved, guint n_challenges)
{
  if (n_solved == 0)
    return g_strdup_printf (g_dngettext (GETTEXT_PACKAGE, "%u défi", "%u défis", n_challenges),
                            n_challenges);

  /* Translators: the challenges solved, then all of them. */
  return g_strdup_printf (
    g_dngettext (GETTEXT_PACKAGE, "%u défi réussi sur %u", "%u défis réussis sur %u", n_solved),
    n_solved, n_challenges);
}

GtkWidget *
mallette_solved_bar_new (guint n_solved, guint n_challenges)
{
  GtkWidget *bar = g_object_new (GTK_TYPE_PROGRESS_BAR, "accessible-role",
                                 GTK_ACCESSIBLE_ROLE_PRESENTATION, "fraction",
                                 (double) n_solved / MAX (n_challenges, 1), NULL);

  gtk_widget_add_css_class (bar, "solved");

  return bar;
}
