#include "mallette-view-parts.h"

#define MIN_SIZE 160
#define NATURAL_SIZE 540

typedef MalletteViewParts MalletteViewPrivate;

G_DEFINE_ABSTRACT_TYPE_WITH_PRIVATE (MalletteView, mallette_view, GTK_TYPE_WIDGET)

static void
mallette_view_set_focus_child (GtkWidget *widget, GtkWidget *child)
{
  GtkWidget *left = gtk_widget_get_focus_child (widget);

  GTK_WIDGET_CLASS (mallette_view_parent_class)->set_focus_child (widget, child);
  if (left && left != child)
    mallette_control_rename (left, mallette_view_get_stage (MALLETTE_VIEW (widget)));
  if (child)
    mallette_view_set_hovered (MALLETTE_VIEW (widget), mallette_control_get_target (child));
}

static void
mallette_view_measure (GtkWidget *widget,
                       GtkOrientation orientation,
                       int for_size,
                       int *minimum,
                       int *natural,
                       int *minimum_baseline,
                       int *natural_baseline)
{
  *minimum = MIN_SIZE;
  *natural = NATURAL_SIZE;
}

static void
mallette_view_size_allocate (GtkWidget *widget, int width, int height, int baseline)
{
  MalletteViewParts *parts = mallette_view_get_parts (MALLETTE_VIEW (widget));
  MalletteStage *stage = parts->stage;
  gboolean was_tall = stage->scene.tall;
  MallettePoint offset = stage->offset;
  double scale = stage->scale;
  MalletteCanvas room = mallette_controls_leave_room (stage, width, height);

  mallette_stage_resize (stage, room.width, room.height);
  /* The table has moved from under the pointer; only the focus still points at something. */
  if (stage->scale != scale || stage->offset.x != offset.x || stage->offset.y != offset.y)
    mallette_view_set_hovered (MALLETTE_VIEW (widget),
                               mallette_control_get_target (gtk_widget_get_focus_child (widget)));
  if (stage->scene.tall != was_tall)
    mallette_controls_sync (&parts->controls, stage);
  mallette_controls_allocate (&parts->controls, stage, width, height);
}

/* The pixels to a unit, which newer GTK tells even if they are not a whole number. */
static double
get_pixel_ratio (GtkWidget *widget)
{
#if GTK_CHECK_VERSION(4, 12, 0)
  return gdk_surface_get_scale (gtk_native_get_surface (gtk_widget_get_native (widget)));
#else
  return gtk_widget_get_scale_factor (widget);
#endif
}

/* How far the corner of @widget lies inside a pixel of the screen. */
static MallettePoint
measure_overhang (GtkWidget *widget, double ratio)
{
  GtkNative *native = gtk_widget_get_native (widget);
  graphene_point_t corner;
  double x, y;

  if (!gtk_widget_compute_point (widget, GTK_WIDGET (native), graphene_point_zero (), &corner))
    return MALLETTE_POINT (0, 0);

  gtk_native_get_surface_transform (native, &x, &y);

  return MALLETTE_POINT (fmod ((x + corner.x) * ratio, 1), fmod ((y + corner.y) * ratio, 1));
}

static void
mallette_view_snapshot (GtkWidget *widget, GtkSnapshot *snapshot)
{
  MalletteViewParts *parts = mallette_view_get_parts (MALLETTE_VIEW (widget));
  int width = gtk_widget_get_width (widget), height = gtk_widget_get_height (widget);
  double ratio = get_pixel_ratio (widget);
  MallettePoint overhang = measure_overhang (widget, ratio);

  if (width <= 0 || height <= 0)
    return;

  gtk_snapshot_save (snapshot);
  gtk_snapshot_translate (snapshot,
                          &GRAPHENE_POINT_INIT (-overhang.x / ratio, -overhang.y / ratio));
  gtk_snapshot_scale (snapshot, 1 / ratio, 1 / ratio);
  mallette_painter_snapshot (parts->painter, parts->stage, snapshot,
                             ceil (width * ratio + overhang.x), ceil (height * ratio + overhang.y),
                             ratio);
  gtk_snapshot_restore (snapshot);

  GTK_WIDGET_CLASS (mallette_view_parent_class)->snapshot (widget, snapshot);
}

static void
mallette_view_realize (GtkWidget *widget)
{
  GtkNative *native = gtk_widget_get_native (widget);

  GTK_WIDGET_CLASS (mallette_view_parent_class)->realize (widget);

  mallette_painter_set_for_cairo (mallette_view_get_parts (MALLETTE_VIEW (widget))->painter,
                                  GSK_IS_CAIRO_RENDERER (gtk_native_get_renderer (native)));
  /* From one fractional scale to another, GTK would only stretch the nodes that it has. */
  g_signal_connect_object (gtk_native_get_surface (native), "notify::scale",
                           G_CALLBACK (gtk_widget_queue_draw), widget, G_CONNECT_SWAPPED);
}

static void
mallette_view_dispose (GObject *object)
{
  MalletteViewParts *parts = mallette_view_get_parts (MALLETTE_VIEW (object));

  mallette_view_stop_beats (MALLETTE_VIEW (object));
  g_clear_pointer (&parts->painter, mallette_painter_free);
  mallette_controls_clear (&parts->controls);
  g_clear_pointer (&parts->stage, mallette_stage_free);

  G_OBJECT_CLASS (mallette_view_parent_class)->dispose (object);
}

static void
add_signal (MalletteViewClass *klass, const char *name, GType argument)
{
  g_signal_new (name, G_TYPE_FROM_CLASS (klass), G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                G_TYPE_NONE, argument != G_TYPE_NONE, argument);
}

static void
mallette_view_class_init (MalletteViewClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = mallette_view_dispose;
  widget_class->measure = mallette_view_measure;
  widget_class->size_allocate = mallette_view_size_allocate;
  widget_class->realize = mallette_view_realize;
  widget_class->snapshot = mallette_view_snapshot;
  widget_class->focus = mallette_view_focus;
  widget_class->set_focus_child = mallette_view_set_focus_child;

  add_signal (klass, "chosen", G_TYPE_POINTER);
  add_signal (klass, "shown", G_TYPE_NONE);
  add_signal (klass, "refused", G_TYPE_STRING);
  add_signal (klass, "handled", G_TYPE_STRING);
  g_signal_new ("touched", G_TYPE_FROM_CLASS (klass), G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                G_TYPE_NONE, 2, G_TYPE_INT, G_TYPE_INT);
  add_signal (klass, "changed", G_TYPE_NONE);

  gtk_widget_class_set_css_name (widget_class, "mallette-view");
  gtk_widget_class_set_accessible_role (widget_class, GTK_ACCESSIBLE_ROLE_GROUP);
}

static void
painted_cb (gpointer widget)
{
  gtk_widget_queue_draw (widget);
}

static void
mallette_view_init (MalletteView *self)
{
  MalletteViewParts *parts = mallette_view_get_parts (self);
  GtkWidget *widget = GTK_WIDGET (self);

  parts->painter = mallette_painter_new (painted_cb, self);
  mallette_controls_init (&parts->controls, self);
  mallette_view_init_beats (self);
  mallette_view_init_input (self);
  gtk_widget_set_focusable (widget, TRUE);
  gtk_widget_set_overflow (widget, GTK_OVERFLOW_HIDDEN);
  gtk_widget_set_hexpand (widget, TRUE);
  gtk_widget_set_vexpand (widget, TRUE);
}

static void
subclass_init (gpointer klass, gpointer info)
{
  ((MalletteViewClass *) klass)->info = info;
}

GType
mallette_view_register (const char *name, const MalletteViewInfo *info, gsize size)
{
  g_autofree char *free_name = g_strdup (name);
  const GTypeInfo type_info = {
    .class_size = sizeof (MalletteViewClass),
    .class_init = subclass_init,
    .class_data = memcpy (g_new0 (MalletteViewInfo, 1), info, MIN (size, sizeof *info)),
    .instance_size = sizeof (MalletteView),
  };

  for (int number = 2; g_type_from_name (free_name); number++) {
    g_free (free_name);
    free_name = g_strdup_printf ("%s%d", name, number);
  }

  return g_type_register_static (MALLETTE_TYPE_VIEW, free_name, &type_info, G_TYPE_FLAG_FINAL);
}

const MalletteViewInfo *
mallette_view_type_get_info (GType type)
{
  /* Static types keep their class for good, so the reference is never given back. */
  return ((MalletteViewClass *) g_type_class_ref (type))->info;
}

MalletteView *
mallette_view_new (const MalletteSight *sight)
{
  MalletteView *self = g_object_new (sight->game->get_view_type (), NULL);
  MalletteViewParts *parts = mallette_view_get_parts (self);

  parts->stage = mallette_stage_new (sight);
  parts->viewer = sight->viewer;
  mallette_controls_sync (&parts->controls, parts->stage);

  return self;
}

MalletteStage *
mallette_view_get_stage (MalletteView *self)
{
  return mallette_view_get_parts (self)->stage;
}

gboolean
mallette_view_is_current (MalletteView *self)
{
  return mallette_painter_is_current (mallette_view_get_parts (self)->painter);
}

MalletteViewParts *
mallette_view_get_parts (MalletteView *self)
{
  return mallette_view_get_instance_private (self);
}
