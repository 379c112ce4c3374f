/* The widget that every game's view derives from. mallette-scene.h says how a view draws. */

#pragma once

#include <gtk/gtk.h>

#include "mallette-kit.h"

G_BEGIN_DECLS

#define MALLETTE_TYPE_VIEW (mallette_view_get_type ())

G_DECLARE_DERIVABLE_TYPE (MalletteView, mallette_view, MALLETTE, VIEW, GtkWidget)

struct _MalletteViewClass
{
  GtkWidgetClass parent_class;

  /*< private >*/
  const MalletteViewInfo *info;
  gpointer padding[7];
};

/* @size is that of the MalletteViewInfo that the plugin was built with. */
void
mallette_view_class_set_info (MalletteViewClass *klass, const MalletteViewInfo *info, gsize size);

/* Defines the final subclass @TypeName and type_name_get_type(), which the game's header declares.
 * The remaining arguments initialise its MalletteViewInfo. */
/* clang-format off */
#define MALLETTE_DEFINE_VIEW(TypeName, type_name, ...)                   \
  typedef MalletteView TypeName;                                         \
  typedef MalletteViewClass TypeName##Class;                             \
  G_DEFINE_FINAL_TYPE (TypeName, type_name, MALLETTE_TYPE_VIEW)          \
  static void                                                            \
  type_name##_class_init (TypeName##Class *klass)                        \
  {                                                                      \
    const MalletteViewInfo info = { __VA_ARGS__ };                       \
    mallette_view_class_set_info (klass, &info, sizeof info);            \
  }                                                                      \
  static void type_name##_init (TypeName *self) {}                       \
  extern int mallette_wants_a_semicolon
/* clang-format on */

G_END_DECLS
