#include "core/mallette-language.h"
#include "mallette-application.h"

int
main (int argc, char **argv)
{
  g_autoptr (MalletteApplication) application = NULL;

  mallette_language_init ();
  application = mallette_application_new ();

  return g_application_run (G_APPLICATION (application), argc, argv);
}
