#include "mallette-confetti.h"

#include "kit/stage/mallette-preferences.h"

#define SHOWER_MS 4200
#define N_PIECES 170
#define RISE 0.16 /* the part of a piece's flight in which it goes up */

struct _MalletteConfetti
{
  GtkWidget parent_instance;

  AdwAnimation *animation;
  guint32 colour;
};

G_DEFINE_FINAL_TYPE (MalletteConfetti, mallette_confetti, GTK_TYPE_WIDGET)

/* From 0 to 1, and always the same for a @piece. */
static double
get_trait (guint piece, guint trait)
{
  return (mallette_jitter (piece, trait) + 1) / 2;
}

/* Shot from a lower corner, it slows, and flutters down. */
static void
snapshot_piece (MalletteConfetti *self, GtkSnapshot *snapshot, guint piece, double progress)
{
  static const guint32 tints[] = { MALLETTE_GOLD, 0xffffff, 0xff7a8a, 0x5fd0ff, 0x8be08b };
  guint32 rgb = piece % 7 < G_N_ELEMENTS (tints) ? tints[piece % 7] : self->colour;
  double t = (progress - 0.18 * get_trait (piece, 0)) / (0.6 + 0.22 * get_trait (piece, 1));
  double reach = (0.02 + 0.6 * get_trait (piece, 2)) * (1 - exp (-9 * t));
  double peak = 0.55 + 0.55 * get_trait (piece, 3);
  double rise = t < RISE ? 1 - pow (1 - t / RISE, 3) : 1 - pow ((t - RISE) / (1 - RISE), 1.4);
  double spin = 14 * t + 7 * get_trait (piece, 4),
         size = (3.5 + 3 * get_trait (piece, 5)) *
                (1 + gtk_widget_get_width (GTK_WIDGET (self)) / 2000.0);

  if (t <= 0 || t >= 1)
    return;

  gtk_snapshot_save (snapshot);
  gtk_snapshot_translate (
    snapshot,
    &GRAPHENE_POINT_INIT (
      gtk_widget_get_width (GTK_WIDGET (self)) * (piece % 2 ? reach : 1 - reach) + 12 * sin (spin),
      (gtk_widget_get_height (GTK_WIDGET (self)) + 12) * (1 - peak * rise)));
  gtk_snapshot_rotate (snapshot, 50 * spin);
  gtk_snapshot_append_color (
    snapshot, &(GdkRGBA){ (rgb >> 16) / 255.0, (rgb >> 8 & 0xff) / 255.0, (rgb & 0xff) / 255.0, 1 },
    &GRAPHENE_RECT_INIT (-size, 0, 2 * size, size * (0.2 + fabs (cos (1.7 * spin)))));
  gtk_snapshot_restore (snapshot);
}

static void
mallette_confetti_snapshot (GtkWidget *widget, GtkSnapshot *snapshot)
{
  MalletteConfetti *self = MALLETTE_CONFETTI (widget);

  for (guint piece = 0; piece < N_PIECES && mallette_confetti_is_falling (self); piece++)
    snapshot_piece (self, snapshot, piece, adw_animation_get_value (self->animation));
}

static void
mallette_confetti_dispose (GObject *object)
{
  g_clear_object (&MALLETTE_CONFETTI (object)->animation);

  G_OBJECT_CLASS (mallette_confetti_parent_class)->dispose (object);
}

static void
mallette_confetti_class_init (MalletteConfettiClass *klass)
{
  G_OBJECT_CLASS (klass)->dispose = mallette_confetti_dispose;
  GTK_WIDGET_CLASS (klass)->snapshot = mallette_confetti_snapshot;
  gtk_widget_class_set_accessible_role (GTK_WIDGET_CLASS (klass), GTK_ACCESSIBLE_ROLE_PRESENTATION);
}

static void
value_cb (double value, gpointer widget)
{
  gtk_widget_queue_draw (widget);
}

static void
mallette_confetti_init (MalletteConfetti *self)
{
  self->animation = adw_timed_animation_new (
    GTK_WIDGET (self), 0, 1, SHOWER_MS, adw_callback_animation_target_new (value_cb, self, NULL));
  adw_timed_animation_set_easing (ADW_TIMED_ANIMATION (self->animation), ADW_LINEAR);
  gtk_widget_set_can_target (GTK_WIDGET (self), FALSE);
  gtk_widget_set_overflow (GTK_WIDGET (self), GTK_OVERFLOW_HIDDEN);
}

void
mallette_confetti_throw (MalletteConfetti *self, guint32 colour)
{
  self->colour = colour;
  if (mallette_preferences_get ()->tempo > 0)
    adw_animation_play (self->animation);
}

void
mallette_confetti_sweep (MalletteConfetti *self)
{
  if (mallette_confetti_is_falling (self))
    adw_animation_skip (self->animation);
}

gboolean
mallette_confetti_is_falling (MalletteConfetti *self)
{
  return adw_animation_get_state (self->animation) == ADW_ANIMATION_PLAYING;
}
