/* Part of every shared library. The registry binds the text domains of games, and a library is no
 * game, so it binds its own when it is loaded. */

#include "core/mallette-language.h"

__attribute__ ((constructor)) static void
bind_domain (void)
{
  mallette_language_bind (GETTEXT_PACKAGE, NULL);
}
