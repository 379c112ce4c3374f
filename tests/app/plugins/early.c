/* The example game again, in a family that comes before all of ours. The build renames the
 * example's own entry point. */

#include <gmodule.h>

#include "core/mallette-plugin.h"

#undef mallette_plugin_describe
G_MODULE_EXPORT const MalletteGame *mallette_plugin_describe (void);

const MalletteGame *
mallette_plugin_describe (void)
{
  static const MalletteFamily family = { "early", "Early birds", 1 };
  static MalletteGame game;

  game = *describe_example ();
  game.id = "early";
  game.family = &family;

  return &game;
}
