#include "mallette-wrap-box.h"

struct _MalletteWrapBox
{
  GtkWidget parent_instance;

  int spacing;
  double xalign;
};

G_DEFINE_FINAL_TYPE (MalletteWrapBox, mallette_wrap_box, GTK_TYPE_WIDGET)

enum {
  PROP_SPACING = 1,
  PROP_XALIGN,
};

typedef struct
{
  GtkWidget *end; /* the first child of the next line */
  int spare;
  int n_expanding;
} Line;

static GtkWidget *
skip_hidden (GtkWidget *child)
{
  while (child && !gtk_widget_should_layout (child))
    child = gtk_widget_get_next_sibling (child);

  return child;
}

static GtkWidget *
get_next (GtkWidget *child)
{
  return skip_hidden (gtk_widget_get_next_sibling (child));
}

static int
get_basis (GtkWidget *child, int room)
{
  int least, natural;

  gtk_widget_measure (child, GTK_ORIENTATION_HORIZONTAL, -1, &least, &natural, NULL, NULL);

  return gtk_widget_get_hexpand (child) ? least : MAX (least, MIN (natural, room));
}

static Line
fill_line (MalletteWrapBox *self, GtkWidget *first, int room)
{
  Line line = { first, room + self->spacing };

  for (; line.end; line.end = get_next (line.end)) {
    int needed = get_basis (line.end, room) + self->spacing;

    if (needed > line.spare && line.end != first)
      break;
    line.spare = MAX (line.spare - needed, 0);
    line.n_expanding += gtk_widget_get_hexpand (line.end);
  }

  return line;
}

static int
get_width (GtkWidget *child, const Line *line, int room)
{
  return get_basis (child, room) +
         (gtk_widget_get_hexpand (child) ? line->spare / MAX (line->n_expanding, 1) : 0);
}

/* Returns the height that @room asks for. */
static int
lay_out (MalletteWrapBox *self, int room, gboolean allocate)
{
  GtkWidget *first = skip_hidden (gtk_widget_get_first_child (GTK_WIDGET (self)));
  int y = 0;

  while (first) {
    Line line = fill_line (self, first, room);
    GtkAllocation place = { line.n_expanding ? 0 : line.spare * self->xalign, y };

    for (GtkWidget *child = first; child != line.end; child = get_next (child)) {
      int height;

      gtk_widget_measure (child, GTK_ORIENTATION_VERTICAL, get_width (child, &line, room), NULL,
                          &height, NULL, NULL);
      place.height = MAX (place.height, height);
    }

    for (GtkWidget *child = first; allocate && child != line.end; child = get_next (child)) {
      place.width = get_width (child, &line, room);
      gtk_widget_size_allocate (child, &place, -1);
      place.x += place.width + self->spacing;
    }

    y += place.height + self->spacing;
    first = line.end;
  }

  return MAX (y - self->spacing, 0);
}

static void
mallette_wrap_box_measure (GtkWidget *widget,
                           GtkOrientation orientation,
                           int for_size,
                           int *minimum,
                           int *natural,
                           int *minimum_baseline,
                           int *natural_baseline)
{
  MalletteWrapBox *self = MALLETTE_WRAP_BOX (widget);
  int least = 0, whole = -self->spacing;

  for (GtkWidget *child = skip_hidden (gtk_widget_get_first_child (widget)); child;
       child = get_next (child)) {
    least = MAX (least, get_basis (child, 0));
    whole += get_basis (child, G_MAXINT) + self->spacing;
  }
  whole = MAX (whole, least);

  if (orientation == GTK_ORIENTATION_HORIZONTAL) {
    *minimum = least;
    *natural = whole;
  } else {
    *minimum = *natural = lay_out (self, for_size < 0 ? whole : for_size, FALSE);
  }
}

static void
mallette_wrap_box_size_allocate (GtkWidget *widget, int width, int height, int baseline)
{
  lay_out (MALLETTE_WRAP_BOX (widget), width, TRUE);
}

static GtkSizeRequestMode
mallette_wrap_box_get_request_mode (GtkWidget *widget)
{
  return GTK_SIZE_REQUEST_HEIGHT_FOR_WIDTH;
}

static void
mallette_wrap_box_set_property (GObject *object, guint id, const GValue *value, GParamSpec *pspec)
{
  if (id == PROP_SPACING)
    MALLETTE_WRAP_BOX (object)->spacing = g_value_get_int (value);
  else
    MALLETTE_WRAP_BOX (object)->xalign = g_value_get_double (value);
}

static void
mallette_wrap_box_dispose (GObject *object)
{
  mallette_wrap_box_remove_all (MALLETTE_WRAP_BOX (object));

  G_OBJECT_CLASS (mallette_wrap_box_parent_class)->dispose (object);
}

static void
mallette_wrap_box_class_init (MalletteWrapBoxClass *klass)
{
  GObjectClass *object_class = G_OBJECT_CLASS (klass);
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);
  GParamFlags flags = G_PARAM_WRITABLE | G_PARAM_CONSTRUCT_ONLY | G_PARAM_STATIC_STRINGS;

  object_class->set_property = mallette_wrap_box_set_property;
  object_class->dispose = mallette_wrap_box_dispose;
  widget_class->get_request_mode = mallette_wrap_box_get_request_mode;
  widget_class->measure = mallette_wrap_box_measure;
  widget_class->size_allocate = mallette_wrap_box_size_allocate;

  g_object_class_install_property (object_class, PROP_SPACING,
                                   g_param_spec_int ("spacing", NULL, NULL, 0, 100, 6, flags));
  g_object_class_install_property (object_class, PROP_XALIGN,
                                   g_param_spec_double ("xalign", NULL, NULL, 0, 1, 0.5, flags));

  gtk_widget_class_set_css_name (widget_class, "mallette-wrap-box");
  gtk_widget_class_set_accessible_role (widget_class, GTK_ACCESSIBLE_ROLE_GROUP);
}

static void
mallette_wrap_box_init (MalletteWrapBox *self)
{
}

GtkWidget *
mallette_wrap_box_new (int spacing, double xalign)
{
  return g_object_new (MALLETTE_TYPE_WRAP_BOX, "spacing", spacing, "xalign", xalign, NULL);
}

void
mallette_wrap_box_append (MalletteWrapBox *self, GtkWidget *child)
{
  gtk_widget_set_parent (child, GTK_WIDGET (self));
}

void
mallette_wrap_box_remove_all (MalletteWrapBox *self)
{
  GtkWidget *child;

  while ((child = gtk_widget_get_first_child (GTK_WIDGET (self))))
    gtk_widget_unparent (child);
}
