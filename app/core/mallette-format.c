#include "mallette-format.h"

#include <glib/gi18n-lib.h>

#include "mallette-error.h"

char *
mallette_match_export (MalletteMatch *match, GError **error)
{
  const MalletteGame *game = mallette_match_get_game (match);
  g_autoptr (MalletteMatch) copy = NULL;

  if (game->format && !mallette_match_is_on_main_line (match)) {
    copy = mallette_match_copy (match);
    mallette_match_go_to_end (copy);
  }
  if (game->format)
    return game->format->write (copy ? copy : match, error);

  /* Translators: %s is a game's id. */
  mallette_fail (error, MALLETTE_ERROR_UNSUPPORTED, _ ("« %s » n’a pas de format d’export."),
                 game->id);

  return NULL;
}
