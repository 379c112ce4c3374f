#include "mallette-help.h"

#include <glib/gi18n-lib.h>

const char *
mallette_section_get_title (MalletteSection section)
{
  static const char *const titles[] = {
    [MALLETTE_SECTION_GOAL] = N_ ("But du jeu"),
    [MALLETTE_SECTION_MATERIAL] = N_ ("Matériel"),
    [MALLETTE_SECTION_SETUP] = N_ ("Mise en place"),
    [MALLETTE_SECTION_PLAY] = N_ ("Déroulement"),
    [MALLETTE_SECTION_END] = N_ ("Fin de la partie"),
    [MALLETTE_SECTION_EXAMPLE] = N_ ("Exemple"),
    [MALLETTE_SECTION_TIPS] = N_ ("Conseils"),
    [MALLETTE_SECTION_RULINGS] = N_ ("Nos arbitrages"),
  };

  g_return_val_if_fail (section > MALLETTE_SECTION_OWN && section < G_N_ELEMENTS (titles), "");

  return _ (titles[section]);
}
