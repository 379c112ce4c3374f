#include "mallette-laurels.h"

#include "kit/mallette-art.h"
#include "kit/mallette-pieces.h"
#include "kit/stage/mallette-likeness.h"
#include "kit/stage/mallette-preferences.h"
#include "referee/people/mallette-ranking.h"

#define ENTRANCE_MS 3200
#define N_RAYS 14
#define N_SPARKS 16
#define NIGHT 0x33103f
#define DUSK 0x35607a

typedef struct
{
  guint likeness;
  guint32 colour;
  gboolean has_won;
} Figure;

struct _MalletteLaurels
{
  GtkBox parent_instance;

  GtkWidget *room; /* that is kept for the portraits */
  AdwAnimation *animation;
  double progress;

  MalletteMood mood;
  Figure figures[MALLETTE_MAX_SEATS];
  int n_figures;
};

G_DEFINE_FINAL_TYPE (MalletteLaurels, mallette_laurels, GTK_TYPE_BOX)

static double
get_phase (MalletteLaurels *self, double start, double end)
{
  return CLAMP ((self->progress - start) / (end - start), 0, 1);
}

static void
draw_rays (MalletteLaurels *self, cairo_t *cr, MallettePoint centre, double reach)
{
  double turn = 0.9 * adw_easing_ease (ADW_EASE_OUT_QUAD, self->progress);

  for (int i = 0; i < N_RAYS; i++) {
    cairo_move_to (cr, centre.x, centre.y);
    cairo_arc (cr, centre.x, centre.y, reach, turn + 2 * G_PI * i / N_RAYS,
               turn + 2 * G_PI * (i + 0.5) / N_RAYS);
  }
  mallette_fill (cr, 0xffffff, 0.11);
}

static void
draw_sky (MalletteLaurels *self, cairo_t *cr, MalletteRect all, MalletteRect room)
{
  gboolean is_triumph = self->mood == MALLETTE_MOOD_TRIUMPH;
  guint32 colour = is_triumph ? self->figures[0].colour : DUSK;
  MallettePoint centre = mallette_rect_at (room, 0.5, 0.58);
  cairo_pattern_t *light = cairo_pattern_create_radial (centre.x, centre.y, 0, centre.x, centre.y,
                                                        1.15 * room.height);

  mallette_add_stop (light, 0.15, mallette_shade (colour, 0.5), 1);
  mallette_add_stop (light, 0.5, mallette_blend (colour, NIGHT, is_triumph ? 0.2 : 0), 1);
  mallette_add_stop (light, 1, mallette_blend (colour, NIGHT, is_triumph ? 0.68 : 0.4), 1);
  cairo_set_source (cr, light);
  cairo_paint (cr);
  cairo_pattern_destroy (light);

  if (is_triumph)
    draw_rays (self, cr, centre, all.width + all.height);

  for (int i = 0; i < N_SPARKS; i++) {
    MallettePoint at = mallette_rect_at (room, (i + 0.5) / N_SPARKS,
                                         0.5 + 0.44 * mallette_jitter (i, 3));
    double size = room.height * (0.06 + 0.025 * mallette_jitter (i, 1));

    mallette_draw_art_turned (cr, "kit/marks/star", at,
                              (is_triumph ? 1 : 0.55) * size *
                                (1 + 0.3 * sin (4 * G_PI * self->progress + i)),
                              i, is_triumph ? MALLETTE_GOLD : 0xcfe3ee);
  }
}

static void
draw_figure (MalletteLaurels *self,
             cairo_t *cr,
             const Figure *figure,
             MallettePoint at,
             double size)
{
  gboolean is_triumph = self->mood == MALLETTE_MOOD_TRIUMPH;
  double scale = adw_easing_ease (is_triumph ? ADW_EASE_OUT_BACK : ADW_EASE_OUT_CUBIC,
                                  get_phase (self, 0, 0.16));
  double fall = adw_easing_ease (ADW_EASE_OUT_BOUNCE, get_phase (self, 0.12, 0.4));
  double dance = is_triumph ? sin (4 * G_PI * get_phase (self, 0.42, 1)) : 0;

  if (scale < 0.01)
    return;

  cairo_save (cr);
  cairo_translate (cr, at.x, at.y);
  cairo_scale (cr, scale * size, scale * size);
  for (int side = -1; side <= 1 && is_triumph && self->n_figures == 1; side += 2)
    mallette_draw_art (cr, "kit/finale/laurel", MALLETTE_POINT (0, 0), side * 1.5, 0);

  cairo_translate (cr, 0, -0.09 * fabs (dance));
  cairo_rotate (cr, 0.12 * dance);
  mallette_circle (cr, MALLETTE_POINT (0, 0), 0.52);
  mallette_fill (cr, is_triumph ? 0xffe9a8 : MALLETTE_CREAM, 1);
  mallette_paint_likeness (cr, figure->likeness);

  if (figure->has_won)
    mallette_draw_art_turned (cr, "kit/finale/crown", MALLETTE_POINT (-0.1, -0.6 - 2 * (1 - fall)),
                              is_triumph ? 0.62 : 0.46, -0.18, figure->colour);
  else if (self->mood == MALLETTE_MOOD_GENTLE)
    mallette_draw_art (cr, "kit/finale/clover", MALLETTE_POINT (-0.38, 0.34), 0.5, 0);
  cairo_restore (cr);
}

static void
draw_figures (MalletteLaurels *self, cairo_t *cr, MalletteRect room)
{
  int n_figures = self->n_figures;
  /* A crowd stands shoulder behind shoulder. */
  double stride = n_figures > 3 ? 0.75 : 1.1;
  double size = MIN (0.6 * room.height, room.width / (1.25 + stride * (n_figures - 1)));
  MallettePoint centre = mallette_rect_at (room, 0.5, 0.58);

  for (int i = n_figures - 1; i >= 0; i--)
    draw_figure (self, cr, &self->figures[i],
                 MALLETTE_POINT (centre.x + (i - (n_figures - 1) / 2.0) * stride * size, centre.y),
                 size);
}

static void
mallette_laurels_snapshot (GtkWidget *widget, GtkSnapshot *snapshot)
{
  MalletteLaurels *self = MALLETTE_LAURELS (widget);
  MalletteRect all = { 0, 0, gtk_widget_get_width (widget), gtk_widget_get_height (widget) };
  MalletteRect room = { 0, 0, gtk_widget_get_width (self->room),
                        gtk_widget_get_height (self->room) };
  cairo_t *cr = gtk_snapshot_append_cairo (snapshot,
                                           &GRAPHENE_RECT_INIT (0, 0, all.width, all.height));

  draw_sky (self, cr, all, room);
  draw_figures (self, cr, room);
  cairo_destroy (cr);

  GTK_WIDGET_CLASS (mallette_laurels_parent_class)->snapshot (widget, snapshot);
}

static void
mallette_laurels_dispose (GObject *object)
{
  g_clear_object (&MALLETTE_LAURELS (object)->animation);

  G_OBJECT_CLASS (mallette_laurels_parent_class)->dispose (object);
}

static void
mallette_laurels_class_init (MalletteLaurelsClass *klass)
{
  G_OBJECT_CLASS (klass)->dispose = mallette_laurels_dispose;
  GTK_WIDGET_CLASS (klass)->snapshot = mallette_laurels_snapshot;
  gtk_widget_class_set_css_name (GTK_WIDGET_CLASS (klass), "mallette-laurels");
}

static void
value_cb (double value, gpointer data)
{
  MALLETTE_LAURELS (data)->progress = value;
  gtk_widget_queue_draw (data);
}

static void
mallette_laurels_init (MalletteLaurels *self)
{
  self->progress = 1;
  self->animation = adw_timed_animation_new (
    GTK_WIDGET (self), 0, 1, ENTRANCE_MS, adw_callback_animation_target_new (value_cb, self, NULL));
  adw_timed_animation_set_easing (ADW_TIMED_ANIMATION (self->animation), ADW_LINEAR);

  self->room = g_object_new (ADW_TYPE_BIN, "accessible-role", GTK_ACCESSIBLE_ROLE_PRESENTATION,
                             NULL);
  gtk_box_append (GTK_BOX (self), self->room);
  mallette_laurels_set_compact (self, TRUE);
}

guint
mallette_get_final_likeness (const MalletteSightSeat *seat)
{
  return MALLETTE_LIKENESS (seat->colour, seat->has_left ? 0 : seat->portrait, seat->n_stars);
}

void
mallette_laurels_set (MalletteLaurels *self, const MalletteSight *sight)
{
  MalletteRanking ranking = mallette_sight_rank (sight);

  self->mood = ranking.mood;
  self->n_figures = 0;
  for (int row = 0; row < sight->setup.n_seats; row++) {
    const MalletteSightSeat *seat = &sight->seats[ranking.order[row]];
    int rank = ranking.ranks[ranking.order[row]];

    if (rank <= 1 || (self->mood == MALLETTE_MOOD_GENTLE && seat->is_person))
      self->figures[self->n_figures++] = (Figure){ mallette_get_final_likeness (seat),
                                                   mallette_colour_get_rgb (seat->colour),
                                                   rank == 1 };
  }

  adw_animation_skip (self->animation);
  gtk_widget_queue_draw (GTK_WIDGET (self));
}

void
mallette_laurels_play (MalletteLaurels *self)
{
  if (mallette_preferences_get ()->tempo > 0)
    adw_animation_play (self->animation);
}

void
mallette_laurels_set_compact (MalletteLaurels *self, gboolean compact)
{
  gtk_orientable_set_orientation (GTK_ORIENTABLE (self),
                                  compact ? GTK_ORIENTATION_HORIZONTAL : GTK_ORIENTATION_VERTICAL);
  gtk_widget_set_size_request (self->room, 150, compact ? 116 : 210);
}
