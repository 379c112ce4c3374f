/* The widget that every game's view derives from. mallette-scene.h says how a view draws. */

#pragma once

#include <gtk/gtk.h>

#include "mallette-kit.h"

MALLETTE_BEGIN_EXPORTS

#define MALLETTE_TYPE_VIEW (mallette_view_get_type ())

G_DECLARE_DERIVABLE_TYPE (MalletteView, mallette_view, MALLETTE, VIEW, GtkWidget)

struct _MalletteViewClass
{
  GtkWidgetClass parent_class;

  /*< private >*/
  const MalletteViewInfo *info;
  gpointer padding[7];
};

/* Registers a final subclass. If another plugin has taken @name, a number is added to it. @size is
 * that of the MalletteViewInfo that the plugin was built with. */
GType mallette_view_register (const char *name, const MalletteViewInfo *info, gsize size);

/* Defines the subclass @TypeName through type_name_get_type(), which the game's header declares.
 * The remaining arguments initialise its MalletteViewInfo. */
/* clang-format off */
#define MALLETTE_DEFINE_VIEW(TypeName, type_name, ...)                                   \
  GType                                                                                  \
  type_name##_get_type (void)                                                            \
  {                                                                                      \
    static gsize type;                                                                   \
                                                                                         \
    if (g_once_init_enter (&type)) {                                                     \
      const MalletteViewInfo info = { __VA_ARGS__ };                                     \
                                                                                         \
      g_once_init_leave (&type, mallette_view_register (#TypeName, &info, sizeof info)); \
    }                                                                                    \
                                                                                         \
    return type;                                                                         \
  }                                                                                      \
  extern int mallette_wants_a_semicolon
/* clang-format on */

MALLETTE_END_EXPORTS
