#include "mallette-preferences.h"

#include "mallette-stage.h"

static MallettePreferences current = { .tempo = 1 };

const MallettePreferences *
mallette_preferences_get (void)
{
  return &current;
}

void
mallette_preferences_set (const MallettePreferences *preferences)
{
  current = *preferences;
  mallette_sprites_forget ();
}
