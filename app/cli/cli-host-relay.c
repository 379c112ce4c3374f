/* host draws and serves, and the other commands must not wait for the libraries that this takes. So
 * it is a program of its own, built from the same main(), which takes the call over. */

#include <errno.h>
#include <unistd.h>

#include "cli.h"
#include "core/mallette-paths.h"

gboolean
cli_host (Call *call, GError **error)
{
  g_autofree char *path = mallette_paths_get_helper ("cli", "mallette-host");

  execv (path, call->command_line);

  return mallette_fail (error, MALLETTE_ERROR_UNSUPPORTED, "%s: %s", path, g_strerror (errno));
}
