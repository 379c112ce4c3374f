#include "mallette-page.h"

#include <glib/gi18n-lib.h>

#define UNDO_SECONDS 10

typedef struct
{
  MalletteStore *store;
} MallettePagePrivate;

G_DEFINE_ABSTRACT_TYPE_WITH_PRIVATE (MallettePage, mallette_page, ADW_TYPE_BIN)

enum {
  PROP_STORE = 1,
};

static guint play_signal, toast_signal;

static MallettePage *
mallette_page_real_rebuild (MallettePage *self)
{
  return mallette_page_new (G_OBJECT_TYPE (self), mallette_page_get_store (self));
}

static void
adapt (GtkWidget *widget)
{
  GdkSurface *surface = gtk_native_get_surface (gtk_widget_get_native (widget));

  MALLETTE_PAGE_GET_CLASS (widget)->adapt (MALLETTE_PAGE (widget), gdk_surface_get_width (surface),
                                           gdk_surface_get_height (surface));
}

static void
mallette_page_realize (GtkWidget *widget)
{
  GdkSurface *surface = gtk_native_get_surface (gtk_widget_get_native (widget));

  GTK_WIDGET_CLASS (mallette_page_parent_class)->realize (widget);
  if (!MALLETTE_PAGE_GET_CLASS (widget)->adapt)
    return;

  g_signal_connect_swapped (surface, "notify::width", G_CALLBACK (adapt), widget);
  g_signal_connect_swapped (surface, "notify::height", G_CALLBACK (adapt), widget);
  adapt (widget);
}

static void
mallette_page_unrealize (GtkWidget *widget)
{
  g_signal_handlers_disconnect_by_func (gtk_native_get_surface (gtk_widget_get_native (widget)),
                                        adapt, widget);

  GTK_WIDGET_CLASS (mallette_page_parent_class)->unrealize (widget);
}

static void
mallette_page_set_property (GObject *object, guint id, const GValue *value, GParamSpec *pspec)
{
  MallettePagePrivate *priv = mallette_page_get_instance_private (MALLETTE_PAGE (object));

  priv->store = g_value_dup_object (value);
}

static void
mallette_page_finalize (GObject *object)
{
  MallettePagePrivate *priv = mallette_page_get_instance_private (MALLETTE_PAGE (object));

  g_clear_object (&priv->store);

  G_OBJECT_CLASS (mallette_page_parent_class)->finalize (object);
}

static void
mallette_page_class_init (MallettePageClass *klass)
{
  GObjectClass *object_class = G_OBJECT_CLASS (klass);

  object_class->set_property = mallette_page_set_property;
  object_class->finalize = mallette_page_finalize;
  GTK_WIDGET_CLASS (klass)->realize = mallette_page_realize;
  GTK_WIDGET_CLASS (klass)->unrealize = mallette_page_unrealize;
  klass->rebuild = mallette_page_real_rebuild;

  g_object_class_install_property (
    object_class, PROP_STORE,
    g_param_spec_object ("store", NULL, NULL, MALLETTE_TYPE_STORE,
                         G_PARAM_WRITABLE | G_PARAM_CONSTRUCT_ONLY | G_PARAM_STATIC_STRINGS));

  play_signal = g_signal_new ("play", G_TYPE_FROM_CLASS (klass), G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                              NULL, G_TYPE_NONE, 2, G_TYPE_POINTER, G_TYPE_STRING);
  toast_signal = g_signal_new ("toast", G_TYPE_FROM_CLASS (klass), G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                               NULL, G_TYPE_NONE, 1, ADW_TYPE_TOAST);
}

static void
mallette_page_init (MallettePage *self)
{
}

MallettePage *
mallette_page_new (GType type, MalletteStore *store)
{
  return g_object_new (type, "store", store, NULL);
}

MallettePage *
mallette_page_rebuild (MallettePage *self)
{
  return MALLETTE_PAGE_GET_CLASS (self)->rebuild (self);
}

MalletteStore *
mallette_page_get_store (gpointer self)
{
  MallettePagePrivate *priv = mallette_page_get_instance_private (MALLETTE_PAGE (self));

  return priv->store;
}

MalletteRegistry *
mallette_page_get_registry (gpointer self)
{
  return mallette_store_get_registry (mallette_page_get_store (self));
}

void
mallette_page_play (gpointer self, MalletteMatch *match, const char *name)
{
  g_signal_emit (self, play_signal, 0, match, name);
}

static AdwToast *
toast_new (const char *text)
{
  g_autofree char *markup = g_markup_escape_text (text, -1);

  return adw_toast_new (markup);
}

void
mallette_page_toast (gpointer self, const char *text)
{
  g_autoptr (AdwToast) toast = toast_new (text);

  g_signal_emit (self, toast_signal, 0, toast);
}

void
mallette_page_offer_undo (gpointer self, const char *text, const char *action, GVariant *target)
{
  g_autoptr (AdwToast) toast = toast_new (text);

  /* Translators: takes back what was just done, other than a move. */
  adw_toast_set_button_label (toast, C_ ("undo", "Annuler"));
  adw_toast_set_action_name (toast, action);
  adw_toast_set_action_target_value (toast, target);
  adw_toast_set_priority (toast, ADW_TOAST_PRIORITY_HIGH);
  adw_toast_set_timeout (toast, UNDO_SECONDS);
  g_signal_emit (self, toast_signal, 0, toast);
}
