#include "mallette-curtain.h"

#include "kit/mallette-pieces.h"
#include "shell/mallette-resource.h"
#include "shell/widgets/mallette-avatar.h"

/* The second half of a double click must not lift the curtain that the first let fall. */
#define GUARD_MS 700
#define FOLD_WIDTH 44.0
#define RAIL_Y 9.0

struct _MalletteCurtain
{
  AdwBin parent_instance;

  GtkOrientable *plaque;
  MalletteAvatar *avatar;
  GtkLabel *name;
  GtkWidget *buttons;
  GtkWidget *open_button;

  guint32 colour;
  guint guard;
};

G_DEFINE_FINAL_TYPE (MalletteCurtain, mallette_curtain, ADW_TYPE_BIN)

static guint lift_signal;

/* One fold of velvet, which sags between two rings. */
static void
draw_fold (cairo_t *cr, double x, double height, guint32 colour)
{
  cairo_pattern_t *velvet = cairo_pattern_create_linear (x, 0, x + FOLD_WIDTH, 0);

  mallette_add_stop (velvet, 0, mallette_shade (colour, 0.14), 1);
  mallette_add_stop (velvet, 0.25, colour, 1);
  mallette_add_stop (velvet, 0.6, mallette_shade (colour, -0.42), 1);
  mallette_add_stop (velvet, 0.85, mallette_shade (colour, -0.05), 1);
  mallette_add_stop (velvet, 1, mallette_shade (colour, 0.14), 1);
  cairo_move_to (cr, x, RAIL_Y + 6);
  cairo_rel_curve_to (cr, 0.3 * FOLD_WIDTH, 11, 0.7 * FOLD_WIDTH, 11, FOLD_WIDTH, 0);
  cairo_rel_line_to (cr, 0, height);
  cairo_rel_line_to (cr, -FOLD_WIDTH, 0);
  cairo_close_path (cr);
  cairo_set_source (cr, velvet);
  cairo_fill (cr);
  cairo_pattern_destroy (velvet);
}

static void
mallette_curtain_snapshot (GtkWidget *widget, GtkSnapshot *snapshot)
{
  int width = gtk_widget_get_width (widget), height = gtk_widget_get_height (widget);
  int n_folds = ceil (width / FOLD_WIDTH);
  cairo_t *cr = gtk_snapshot_append_cairo (snapshot, &GRAPHENE_RECT_INIT (0, 0, width, height));

  for (int i = 0; i < n_folds; i++)
    draw_fold (cr, i * FOLD_WIDTH, height, MALLETTE_CURTAIN (widget)->colour);

  cairo_rectangle (cr, 0, RAIL_Y - 3.5, width, 7);
  mallette_set_gradient (cr, MALLETTE_POINT (0, RAIL_Y - 3.5), 0xffeca8,
                         MALLETTE_POINT (0, RAIL_Y + 3.5), 0x9a6614);
  cairo_fill (cr);
  for (int i = 0; i <= n_folds; i++) {
    mallette_ellipse (cr, MALLETTE_POINT (i * FOLD_WIDTH, RAIL_Y + 2), 3, 8.5);
    mallette_stroke (cr, 0x7a4e0e, 1, 3.6);
    mallette_ellipse (cr, MALLETTE_POINT (i * FOLD_WIDTH, RAIL_Y + 2), 3, 8.5);
    mallette_stroke (cr, MALLETTE_GOLD, 1, 2);
  }
  cairo_destroy (cr);

  GTK_WIDGET_CLASS (mallette_curtain_parent_class)->snapshot (widget, snapshot);
}

static void
lift_cb (MalletteCurtain *self)
{
  g_signal_emit (self, lift_signal, 0);
}

static void
mallette_curtain_dispose (GObject *object)
{
  g_clear_handle_id (&MALLETTE_CURTAIN (object)->guard, g_source_remove);
  adw_bin_set_child (ADW_BIN (object), NULL);
  gtk_widget_dispose_template (GTK_WIDGET (object), MALLETTE_TYPE_CURTAIN);

  G_OBJECT_CLASS (mallette_curtain_parent_class)->dispose (object);
}

static void
mallette_curtain_class_init (MalletteCurtainClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = mallette_curtain_dispose;
  widget_class->snapshot = mallette_curtain_snapshot;
  lift_signal = g_signal_new ("lift", G_TYPE_FROM_CLASS (klass), G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                              NULL, G_TYPE_NONE, 0);

  g_type_ensure (MALLETTE_TYPE_AVATAR);
  gtk_widget_class_set_css_name (widget_class, "mallette-curtain");
  gtk_widget_class_set_accessible_role (widget_class, GTK_ACCESSIBLE_ROLE_GROUP);
  gtk_widget_class_set_template_from_resource (widget_class,
                                               MALLETTE_RESOURCE ("mallette-curtain.ui"));
  gtk_widget_class_bind_template_child (widget_class, MalletteCurtain, plaque);
  gtk_widget_class_bind_template_child (widget_class, MalletteCurtain, avatar);
  gtk_widget_class_bind_template_child (widget_class, MalletteCurtain, name);
  gtk_widget_class_bind_template_child (widget_class, MalletteCurtain, buttons);
  gtk_widget_class_bind_template_callback (widget_class, lift_cb);
}

static void
mallette_curtain_init (MalletteCurtain *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  mallette_curtain_set_narrow (self, TRUE);
}

static void
settled_cb (gpointer data)
{
  MalletteCurtain *self = data;

  self->guard = 0;
  gtk_widget_set_can_target (self->buttons, TRUE);
}

void
mallette_curtain_update (MalletteCurtain *self, const MalletteSight *sight)
{
  gtk_widget_set_visible (GTK_WIDGET (self), sight->phase == MALLETTE_PHASE_CURTAIN);
  if (sight->phase != MALLETTE_PHASE_CURTAIN)
    return;

  self->colour = mallette_colour_get_rgb (sight->seats[sight->active].colour);
  mallette_avatar_set_seat (self->avatar, &sight->seats[sight->active]);
  gtk_label_set_text (self->name, sight->seats[sight->active].name);
  gtk_accessible_update_property (GTK_ACCESSIBLE (self), GTK_ACCESSIBLE_PROPERTY_LABEL,
                                  sight->seats[sight->active].name, -1);
  gtk_widget_queue_draw (GTK_WIDGET (self));

  gtk_widget_set_can_target (self->buttons, FALSE);
  g_clear_handle_id (&self->guard, g_source_remove);
  self->guard = g_timeout_add_once (GUARD_MS, settled_cb, self);
}

void
mallette_curtain_set_narrow (MalletteCurtain *self, gboolean narrow)
{
  gtk_orientable_set_orientation (self->plaque,
                                  narrow ? GTK_ORIENTATION_VERTICAL : GTK_ORIENTATION_HORIZONTAL);
  mallette_avatar_set_size (self->avatar, narrow ? 64 : 88);
}
