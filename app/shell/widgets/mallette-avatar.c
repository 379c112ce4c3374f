#include "mallette-avatar.h"

#include "kit/stage/mallette-texture.h"

#define MAX_TEXTURES 128

struct _MalletteAvatar
{
  GtkWidget parent_instance;

  guint likeness;
  int size;
};

G_DEFINE_FINAL_TYPE (MalletteAvatar, mallette_avatar, GTK_TYPE_WIDGET)

/* The log shows the same few faces on every line. */
static GdkTexture *
get_texture (guint likeness, int pixels)
{
  static GHashTable *textures;
  gpointer key = GUINT_TO_POINTER (likeness | (guint) pixels << 16);

  if (!textures)
    textures = g_hash_table_new_full (NULL, NULL, NULL, g_object_unref);

  if (!g_hash_table_contains (textures, key)) {
    cairo_surface_t *image = cairo_image_surface_create (CAIRO_FORMAT_ARGB32, pixels, pixels);
    cairo_t *cr = cairo_create (image);

    cairo_scale (cr, pixels, pixels);
    cairo_translate (cr, 0.5, 0.5);
    mallette_paint_likeness (cr, likeness);
    cairo_destroy (cr);

    if (g_hash_table_size (textures) == MAX_TEXTURES)
      g_hash_table_remove_all (textures);
    g_hash_table_insert (textures, key, mallette_texture_new_take_surface (image));
  }

  return g_hash_table_lookup (textures, key);
}

static void
mallette_avatar_snapshot (GtkWidget *widget, GtkSnapshot *snapshot)
{
  MalletteAvatar *self = MALLETTE_AVATAR (widget);
  int x = (gtk_widget_get_width (widget) - self->size) / 2;
  int y = (gtk_widget_get_height (widget) - self->size) / 2;

  gtk_snapshot_append_texture (
    snapshot, get_texture (self->likeness, self->size * gtk_widget_get_scale_factor (widget)),
    &GRAPHENE_RECT_INIT (x, y, self->size, self->size));
}

static void
mallette_avatar_measure (GtkWidget *widget,
                         GtkOrientation orientation,
                         int for_size,
                         int *minimum,
                         int *natural,
                         int *minimum_baseline,
                         int *natural_baseline)
{
  *minimum = *natural = MALLETTE_AVATAR (widget)->size;
}

static void
mallette_avatar_class_init (MalletteAvatarClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  widget_class->snapshot = mallette_avatar_snapshot;
  widget_class->measure = mallette_avatar_measure;

  gtk_widget_class_set_css_name (widget_class, "mallette-avatar");
  gtk_widget_class_set_accessible_role (widget_class, GTK_ACCESSIBLE_ROLE_PRESENTATION);
}

static void
mallette_avatar_init (MalletteAvatar *self)
{
}

GtkWidget *
mallette_avatar_new (guint likeness, int size)
{
  MalletteAvatar *self = g_object_new (MALLETTE_TYPE_AVATAR, NULL);

  self->likeness = likeness;
  self->size = size;

  return GTK_WIDGET (self);
}

GtkWidget *
mallette_avatar_new_for_seat (const MalletteSightSeat *seat, int size)
{
  return mallette_avatar_new (MALLETTE_LIKENESS (seat->colour, seat->portrait, seat->n_stars),
                              size);
}

GtkWidget *
mallette_avatar_new_for_person (const MallettePerson *person, int size)
{
  return mallette_avatar_new (
    MALLETTE_LIKENESS (person->colour, person->portrait, 0) | MALLETTE_LIKENESS_UNMARKED, size);
}

void
mallette_avatar_set_likeness (MalletteAvatar *self, guint likeness)
{
  if (likeness != self->likeness)
    gtk_widget_queue_draw (GTK_WIDGET (self));
  self->likeness = likeness;
}

void
mallette_avatar_set_seat (MalletteAvatar *self, const MalletteSightSeat *seat)
{
  mallette_avatar_set_likeness (self,
                                MALLETTE_LIKENESS (seat->colour, seat->portrait, seat->n_stars));
}

void
mallette_avatar_set_size (MalletteAvatar *self, int size)
{
  if (size != self->size)
    gtk_widget_queue_resize (GTK_WIDGET (self));
  self->size = size;
}
