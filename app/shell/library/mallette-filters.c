#include "mallette-filters.h"

#include "shell/mallette-resource.h"

#define SHORT_MINUTES 10
#define MEDIUM_MINUTES 20
#define MANY_SEATS 7

/* The first item of each list lets every game through. */
struct _MalletteFilters
{
  GtkPopover parent_instance;

  GtkDropDown *seats;
  GtkDropDown *length;
  GtkDropDown *kind;
};

G_DEFINE_FINAL_TYPE (MalletteFilters, mallette_filters, GTK_TYPE_POPOVER)

static guint changed_signal;

static void
selected_cb (MalletteFilters *self)
{
  g_signal_emit (self, changed_signal, 0);
}

static void
mallette_filters_dispose (GObject *object)
{
  gtk_widget_dispose_template (GTK_WIDGET (object), MALLETTE_TYPE_FILTERS);

  G_OBJECT_CLASS (mallette_filters_parent_class)->dispose (object);
}

static void
mallette_filters_class_init (MalletteFiltersClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = mallette_filters_dispose;

  changed_signal = g_signal_new ("changed", G_TYPE_FROM_CLASS (klass), G_SIGNAL_RUN_LAST, 0, NULL,
                                 NULL, NULL, G_TYPE_NONE, 0);

  gtk_widget_class_set_template_from_resource (widget_class,
                                               MALLETTE_RESOURCE ("mallette-filters.ui"));
  gtk_widget_class_bind_template_child (widget_class, MalletteFilters, seats);
  gtk_widget_class_bind_template_child (widget_class, MalletteFilters, length);
  gtk_widget_class_bind_template_child (widget_class, MalletteFilters, kind);
  gtk_widget_class_bind_template_callback (widget_class, selected_cb);
}

static void
mallette_filters_init (MalletteFilters *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

gboolean
mallette_filters_are_set (MalletteFilters *self)
{
  return gtk_drop_down_get_selected (self->seats) || gtk_drop_down_get_selected (self->length) ||
         gtk_drop_down_get_selected (self->kind);
}

gboolean
mallette_filters_let_through (MalletteFilters *self, const MalletteGame *game)
{
  guint seats = gtk_drop_down_get_selected (self->seats);
  guint kind = gtk_drop_down_get_selected (self->kind);
  const gboolean lengths[] = { TRUE, game->minutes <= SHORT_MINUTES,
                               game->minutes <= MEDIUM_MINUTES, game->minutes > MEDIUM_MINUTES };

  if (seats && !(game->seats >> seats & (seats == MANY_SEATS ? G_MAXUINT : 1)))
    return FALSE;

  return lengths[gtk_drop_down_get_selected (self->length)] && (!kind || game->kind == kind - 1);
}
