#include "mallette-daily-card.h"

#include <glib/gi18n-lib.h>

#include "mallette-merits.h"
#include "mallette-solver.h"
#include "shell/mallette-settings.h"
#include "shell/widgets/mallette-illustration.h"
#include "shell/widgets/mallette-ornament.h"
#include "shell/widgets/mallette-rows.h"

#define PICTURE_WIDTH 140
#define MERIT_SIZE 40

struct _MalletteDailyCard
{
  AdwBin parent_instance;

  GtkWidget *button;
  GtkOverlay *frame;
  AdwBin *merit;
  GtkLabel *text;

  MalletteStore *store;
  gboolean is_filled;
  guint32 day;
  MalletteChallenge *challenge; /* of that day, or NULL */
  char solver[MALLETTE_PERSON_SIZE];
  guint midnight;
};

G_DEFINE_FINAL_TYPE (MalletteDailyCard, mallette_daily_card, ADW_TYPE_BIN)

static void
show_challenge (MalletteDailyCard *self)
{
  const MalletteGame *game = mallette_challenge_get_game (self->challenge);
  MalletteMerit merit = mallette_progress_get_merit_of_day (
    mallette_solver_get_progress (self->store),
    mallette_solver_make_key (self->solver, self->challenge), self->day);
  const char *outcome = mallette_merit_get_name (merit);
  g_autofree char *text = g_strdup_printf ("%s · %s", mallette_game_translate (game, game->name),
                                           outcome ? outcome
                                                   : mallette_challenge_get_goal (self->challenge));

  gtk_label_set_text (self->text, text);
  gtk_widget_set_tooltip_text (GTK_WIDGET (self->text), text);
  adw_bin_set_child (
    self->merit,
    outcome ? mallette_ornament_new (mallette_merit_get_ornament (merit), MERIT_SIZE) : NULL);
  gtk_accessible_update_property (GTK_ACCESSIBLE (self->button),
                                  GTK_ACCESSIBLE_PROPERTY_DESCRIPTION, text, -1);
}

static void
midnight_cb (gpointer data)
{
  MalletteDailyCard *self = data;

  self->midnight = 0;
  mallette_daily_card_refresh (self);
}

static void
await_midnight (MalletteDailyCard *self, GDateTime *now)
{
  g_autoptr (GDateTime) tomorrow = g_date_time_add_days (now, 1);
  g_autoptr (GDateTime) midnight = g_date_time_new (
    g_date_time_get_timezone (now), g_date_time_get_year (tomorrow),
    g_date_time_get_month (tomorrow), g_date_time_get_day_of_month (tomorrow), 0, 0, 0);

  g_clear_handle_id (&self->midnight, g_source_remove);
  if (gtk_widget_get_mapped (GTK_WIDGET (self)))
    self->midnight = g_timeout_add_once (
      g_date_time_difference (midnight, now) / G_TIME_SPAN_MILLISECOND + 1, midnight_cb, self);
}

void
mallette_daily_card_show_time (MalletteDailyCard *self, GDateTime *now)
{
  gboolean is_new_day = self->day != mallette_day_of (now);
  const char *solver = mallette_solver_get ()->id;

  self->is_filled = TRUE;
  self->day = mallette_day_of (now);
  if (is_new_day) {
    g_clear_pointer (&self->challenge, mallette_challenge_unref);
    self->challenge = mallette_challenge_of_the_day (mallette_store_get_registry (self->store), now,
                                                     NULL);
  }

  gtk_widget_set_visible (GTK_WIDGET (self), self->challenge != NULL);
  if (!self->challenge)
    return;

  /* A table may show their name. */
  if (is_new_day || !g_str_equal (solver, self->solver))
    gtk_overlay_set_child (self->frame, mallette_solver_picture_new (self->challenge));
  g_strlcpy (self->solver, solver, sizeof self->solver);
  show_challenge (self);
  await_midnight (self, now);
}

void
mallette_daily_card_refresh (MalletteDailyCard *self)
{
  g_autoptr (GDateTime) now = g_date_time_new_now_local ();

  mallette_daily_card_show_time (self, now);
}

static void
catch_up (MalletteDailyCard *self)
{
  if (self->is_filled && gtk_widget_get_mapped (GTK_WIDGET (self)))
    mallette_daily_card_refresh (self);
}

static void
clicked_cb (MalletteDailyCard *self)
{
  if (!self->is_filled)
    mallette_daily_card_refresh (self);
  if (self->challenge)
    gtk_widget_activate_action (GTK_WIDGET (self), "win.challenge", "(ssb)",
                                mallette_challenge_get_game (self->challenge)->id,
                                mallette_challenge_get_id (self->challenge), TRUE);
}

static void
mallette_daily_card_map (GtkWidget *widget)
{
  GTK_WIDGET_CLASS (mallette_daily_card_parent_class)->map (widget);

  /* Timers stand still while the computer sleeps. */
  g_signal_connect_swapped (gtk_widget_get_root (widget), "notify::is-active",
                            G_CALLBACK (catch_up), widget);
  catch_up (MALLETTE_DAILY_CARD (widget));
}

static void
mallette_daily_card_unmap (GtkWidget *widget)
{
  g_signal_handlers_disconnect_by_data (gtk_widget_get_root (widget), widget);
  g_clear_handle_id (&MALLETTE_DAILY_CARD (widget)->midnight, g_source_remove);

  GTK_WIDGET_CLASS (mallette_daily_card_parent_class)->unmap (widget);
}

static void
mallette_daily_card_finalize (GObject *object)
{
  MalletteDailyCard *self = MALLETTE_DAILY_CARD (object);

  g_clear_pointer (&self->challenge, mallette_challenge_unref);
  g_object_unref (self->store);

  G_OBJECT_CLASS (mallette_daily_card_parent_class)->finalize (object);
}

static void
mallette_daily_card_class_init (MalletteDailyCardClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = mallette_daily_card_finalize;
  GTK_WIDGET_CLASS (klass)->map = mallette_daily_card_map;
  GTK_WIDGET_CLASS (klass)->unmap = mallette_daily_card_unmap;
  gtk_widget_class_set_css_name (GTK_WIDGET_CLASS (klass), "mallette-daily-card");
}

static GtkWidget *
picture_new (MalletteDailyCard *self)
{
  self->frame = g_object_new (GTK_TYPE_OVERLAY, "child", mallette_illustration_new (NULL, NULL),
                              NULL);
  self->merit = g_object_new (ADW_TYPE_BIN, "halign", GTK_ALIGN_END, "valign", GTK_ALIGN_START,
                              NULL);
  gtk_overlay_add_overlay (self->frame, GTK_WIDGET (self->merit));

  return g_object_new (ADW_TYPE_CLAMP, "maximum-size", PICTURE_WIDTH, "tightening-threshold",
                       PICTURE_WIDTH, "valign", GTK_ALIGN_CENTER, "child", self->frame, NULL);
}

static void
mallette_daily_card_init (MalletteDailyCard *self)
{
  GtkWidget *box = gtk_box_new (GTK_ORIENTATION_HORIZONTAL, 12);
  GtkWidget *words = mallette_box_new (GTK_ORIENTATION_VERTICAL, 2, "words");

  self->text = GTK_LABEL (mallette_text_new ("", "body", 0));
  g_object_set (self->text, "lines", 2, "ellipsize", PANGO_ELLIPSIZE_END, "max-width-chars", 1,
                NULL);
  g_object_set (words, "hexpand", TRUE, "valign", GTK_ALIGN_CENTER, NULL);
  gtk_box_append (GTK_BOX (words), mallette_text_new (_ ("Le défi du jour"), "title-3", 0));
  gtk_box_append (GTK_BOX (words), GTK_WIDGET (self->text));
  gtk_box_append (GTK_BOX (box), picture_new (self));
  gtk_box_append (GTK_BOX (box), words);

  self->button = g_object_new (GTK_TYPE_BUTTON, "child", box, NULL);
  gtk_widget_add_css_class (self->button, "dare");
  gtk_accessible_update_property (GTK_ACCESSIBLE (self->button), GTK_ACCESSIBLE_PROPERTY_LABEL,
                                  _ ("Le défi du jour"), -1);
  g_signal_connect_swapped (self->button, "clicked", G_CALLBACK (clicked_cb), self);

  g_object_set (self, "hexpand", TRUE, "width-request", MALLETTE_DAILY_CARD_WIDTH, "child",
                g_object_new (GTK_TYPE_OVERLAY, "child", self->button, NULL), NULL);
  g_signal_connect_object (mallette_settings_get_people (), "changed", G_CALLBACK (catch_up), self,
                           G_CONNECT_SWAPPED);
}

MalletteDailyCard *
mallette_daily_card_new (MalletteStore *store, gboolean leads_on)
{
  MalletteDailyCard *self = g_object_new (MALLETTE_TYPE_DAILY_CARD, NULL);

  self->store = g_object_ref (store);
  if (leads_on) {
    gtk_widget_add_css_class (GTK_WIDGET (self), "leading-on");
    gtk_overlay_add_overlay (GTK_OVERLAY (adw_bin_get_child (ADW_BIN (self))),
                             g_object_new (GTK_TYPE_BUTTON, "label", _ ("Tous les défis"), "halign",
                                           GTK_ALIGN_END, "valign", GTK_ALIGN_END, "action-target",
                                           g_variant_new_string (""), "action-name",
                                           "win.challenges", NULL));
  }

  return self;
}
