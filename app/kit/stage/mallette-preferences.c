#include "mallette-preferences.h"

#include "mallette-painter.h"

static MallettePreferences current = { .tempo = 1 };
static guint edition;

const MallettePreferences *
mallette_preferences_get (void)
{
  return &current;
}

void
mallette_preferences_set (const MallettePreferences *preferences)
{
  mallette_painters_wait ();
  current = *preferences;
  edition++;
  mallette_sprites_forget ();
}

guint
mallette_preferences_get_edition (void)
{
  return edition;
}
