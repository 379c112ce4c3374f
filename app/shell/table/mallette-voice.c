/* A reader breaks off when the focus moves. So all that one event has to say is gathered, and said
 * at one go once the event has done with the focus. */

#include "mallette-voice.h"

#include "kit/mallette-labels.h"

/* GTK drops the words of a window that the reader has yet to meet, and gives no sign of it. */
#define MEETING_MS 500

static GString *pending;
static GtkWidget *window;    /* that they are for; weak */
static GtkWidget *described; /* whose description holds the last words; weak */

/* A reader speaks the description of what has the focus when it changes, and when its window comes
 * to the front. It is emptied first, so that the same words twice are a change too. */
static void
say_as_description (const char *text)
{
  GtkWidget *focus = gtk_root_get_focus (GTK_ROOT (window));

  g_set_weak_pointer (&described, focus ? focus : window);
  gtk_accessible_update_property (GTK_ACCESSIBLE (described), GTK_ACCESSIBLE_PROPERTY_DESCRIPTION,
                                  "", -1);
  gtk_accessible_update_property (GTK_ACCESSIBLE (described), GTK_ACCESSIBLE_PROPERTY_DESCRIPTION,
                                  text, -1);
}

static gboolean
say_as_announcement (const char *text)
{
#if GTK_CHECK_VERSION(4, 14, 0)
  g_autoptr (GtkATContext) context = gtk_accessible_get_at_context (GTK_ACCESSIBLE (window));

  /* The words of a window in the background must keep. And GTK's test backend crashes on an
   * announcement, as of 4.22. */
  if (gtk_window_is_active (GTK_WINDOW (window)) && context &&
      !g_str_equal (G_OBJECT_TYPE_NAME (context), "GtkTestATContext")) {
    gtk_accessible_announce (GTK_ACCESSIBLE (window), text,
                             GTK_ACCESSIBLE_ANNOUNCEMENT_PRIORITY_MEDIUM);
    return TRUE;
  }
#endif

  return FALSE;
}

static gboolean
speak_cb (gpointer data)
{
  g_autofree char *text = g_string_free (g_steal_pointer (&pending), FALSE);

  /* The last words may have been for somebody else's ears. */
  if (described)
    gtk_accessible_reset_property (GTK_ACCESSIBLE (described), GTK_ACCESSIBLE_PROPERTY_DESCRIPTION);
  g_clear_weak_pointer (&described);

  if (window && !say_as_announcement (text))
    say_as_description (text);

  return G_SOURCE_REMOVE;
}

static void
first_frame_cb (gpointer data)
{
  g_timeout_add (MEETING_MS, speak_cb, NULL);
}

void
mallette_announce (GtkWidget *widget, const char *text)
{
  GtkRoot *root = gtk_widget_get_root (widget);
  gboolean is_new_window;

  if (!root || !*text)
    return;

  is_new_window = g_set_weak_pointer (&window, GTK_WIDGET (root));
  if (!pending) {
    pending = g_string_new (NULL);
    if (is_new_window)
      g_idle_add_once (first_frame_cb, NULL);
    else
      g_idle_add_full (G_PRIORITY_HIGH_IDLE, speak_cb, NULL, NULL);
  }

  mallette_add_sentence (pending, "%s", text);
}

char *
mallette_describe_position (MalletteStage *stage, const char *prompt)
{
  g_autofree char *table = mallette_stage_describe_table (stage);
  GString *text = g_string_new (prompt);

  for (int seat = 0; seat < stage->scene.n_seats; seat++) {
    g_autofree char *standing = mallette_describe_standing (stage->game->rules, stage->scene.state,
                                                            seat);

    mallette_add_sentence (text, "%s, %s.", stage->seats[seat].name, standing ? standing : "");
  }
  mallette_add_sentence (text, "%s", table);

  return g_string_free (text, FALSE);
}
