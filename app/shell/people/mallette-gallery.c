#include "mallette-gallery.h"

#include <glib/gi18n-lib.h>

#include "mallette-person-editor.h"
#include "referee/people/mallette-results.h"
#include "shell/mallette-settings.h"
#include "shell/widgets/mallette-avatar.h"
#include "shell/widgets/mallette-ornament.h"
#include "shell/widgets/mallette-rows.h"
#include "shell/widgets/mallette-wrap-box.h"

static GtkWidget *
frame_new (GtkWidget *picture, const char *name, GtkWidget *below)
{
  GtkWidget *box = g_object_new (GTK_TYPE_BOX, "orientation", GTK_ORIENTATION_VERTICAL, "spacing",
                                 6, "valign", GTK_ALIGN_CENTER, NULL);
  GtkWidget *button = g_object_new (GTK_TYPE_BUTTON, "child", box, "css-classes",
                                    (const char *[]){ "card", "portrait-frame", NULL }, NULL);

  gtk_box_append (GTK_BOX (box), picture);
  gtk_box_append (GTK_BOX (box), mallette_name_new (name, "title-4", 10));
  if (below)
    gtk_box_append (GTK_BOX (box), below);
  gtk_accessible_update_property (GTK_ACCESSIBLE (button), GTK_ACCESSIBLE_PROPERTY_LABEL, name, -1);

  return button;
}

static void
add_count (GtkWidget *box, GtkWidget *picture, guint count)
{
  g_autofree char *text = g_strdup_printf ("%u", count);

  gtk_widget_set_margin_start (picture, gtk_widget_get_first_child (box) ? 8 : 0);
  gtk_box_append (GTK_BOX (box), picture);
  gtk_box_append (GTK_BOX (box), gtk_label_new (text));
}

static GtkWidget *
person_frame_new (const MallettePerson *person, GArray *results)
{
  MalletteAlbum album = mallette_results_get_album (results, person->id);
  GtkWidget *counts = g_object_new (GTK_TYPE_BOX, "spacing", 2, "halign", GTK_ALIGN_CENTER, NULL);
  GtkWidget *frame = frame_new (mallette_avatar_new_for_person (person, 104),
                                mallette_person_get_name (person), counts);
  g_autofree char *text = g_strdup_printf (_ ("Jeux gagnés : %u. Médailles : %u."), album.n_won,
                                           album.n_medals);

  add_count (counts, mallette_ornament_new ("cup", 24), album.n_won);
  add_count (counts, mallette_medal_new (MALLETTE_LEVEL_EXPERT, 24), album.n_medals);
  gtk_widget_set_tooltip_text (frame, text);
  gtk_accessible_update_property (GTK_ACCESSIBLE (frame), GTK_ACCESSIBLE_PROPERTY_DESCRIPTION, text,
                                  -1);
  g_object_set (frame, "action-target", g_variant_new_string (person->id), "action-name",
                "win.person", NULL);

  return frame;
}

static void
newcomer_saved_cb (GtkWidget *button)
{
  gtk_widget_activate_action (button, "win.results", NULL);
}

static void
newcomer_clicked_cb (GtkWidget *button)
{
  g_signal_connect_object (mallette_person_editor_present (button, NULL), "saved",
                           G_CALLBACK (newcomer_saved_cb), button, G_CONNECT_SWAPPED);
}

static GtkWidget *
newcomer_frame_new (void)
{
  GtkWidget *plus = g_object_new (GTK_TYPE_IMAGE, "icon-name", "list-add-symbolic", "halign",
                                  GTK_ALIGN_CENTER, NULL);
  GtkWidget *frame = frame_new (plus, _ ("Nouveau"), NULL);

  gtk_widget_add_css_class (plus, "newcomer");
  gtk_accessible_update_property (GTK_ACCESSIBLE (frame), GTK_ACCESSIBLE_PROPERTY_LABEL,
                                  _ ("Nouveau joueur"), -1);
  g_signal_connect (frame, "clicked", G_CALLBACK (newcomer_clicked_cb), NULL);

  return frame;
}

static GtkWidget *
gone_row_new (const MallettePerson *person)
{
  const MallettePerson *kept = mallette_people_find (mallette_settings_get_people (), person->id);
  /* Translators: %s is the person who has the results of this one. */
  g_autofree char *fate = kept != person ? g_strdup_printf (_ ("Ses résultats vont à %s"),
                                                            mallette_person_get_name (kept))
                                         : NULL;
  AdwActionRow *row = mallette_row_new (ADW_TYPE_ACTION_ROW, mallette_person_get_name (person),
                                        fate);

  adw_action_row_add_prefix (row, mallette_avatar_new_for_person (person, 36));
  adw_action_row_add_suffix (row, g_object_new (GTK_TYPE_BUTTON, "label", _ ("Faire revenir"),
                                                "valign", GTK_ALIGN_CENTER, "action-target",
                                                g_variant_new_string (person->id), "action-name",
                                                "win.bring-person-back", NULL));

  return GTK_WIDGET (row);
}

static GtkWidget *
gone_list_new (GPtrArray *gone)
{
  GtkWidget *group = adw_preferences_group_new ();
  AdwExpanderRow *row = mallette_row_new (ADW_TYPE_EXPANDER_ROW, _ ("Joueurs retirés ou fusionnés"),
                                          NULL);

  for (guint i = 0; i < gone->len; i++)
    adw_expander_row_add_row (row, gone_row_new (gone->pdata[i]));
  adw_preferences_group_add (ADW_PREFERENCES_GROUP (group), GTK_WIDGET (row));

  return g_object_new (ADW_TYPE_CLAMP, "child", group, NULL);
}

GtkWidget *
mallette_gallery_new (GArray *results)
{
  g_autoptr (GPtrArray) people = mallette_people_list (mallette_settings_get_people ());
  g_autoptr (GPtrArray) gone = mallette_people_list_gone (mallette_settings_get_people ());
  GtkWidget *room = mallette_box_new (GTK_ORIENTATION_VERTICAL, 24, "room");
  MalletteWrapBox *frames = MALLETTE_WRAP_BOX (mallette_wrap_box_new (12, 0.5));

  for (guint i = 0; i < people->len; i++)
    mallette_wrap_box_append (frames, person_frame_new (people->pdata[i], results));
  mallette_wrap_box_append (frames, newcomer_frame_new ());
  gtk_widget_set_valign (room, GTK_ALIGN_CENTER);
  gtk_box_append (GTK_BOX (room), GTK_WIDGET (frames));
  if (gone->len > 0)
    gtk_box_append (GTK_BOX (room), gone_list_new (gone));

  return g_object_new (
    GTK_TYPE_SCROLLED_WINDOW, "hscrollbar-policy", GTK_POLICY_NEVER, "child",
    g_object_new (GTK_TYPE_VIEWPORT, "scroll-to-focus", TRUE, "child", room, NULL), NULL);
}
