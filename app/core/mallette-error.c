#include "mallette-error.h"

GQuark
mallette_error_quark (void)
{
  return g_quark_from_static_string ("mallette-error-quark");
}

gboolean
mallette_fail (GError **error, MalletteError code, const char *format, ...)
{
  va_list args;

  va_start (args, format);
  g_propagate_error (error, g_error_new_valist (MALLETTE_ERROR, code, format, args));
  va_end (args);

  return FALSE;
}
