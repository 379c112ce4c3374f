/* Under every page, for as long as the window listens: how many guests there are, or who knocks or
 * is missing, with what to do about it. */

#pragma once

#include <adwaita.h>

G_BEGIN_DECLS

#define MALLETTE_TYPE_GUEST_BAR (mallette_guest_bar_get_type ())

G_DECLARE_FINAL_TYPE (MalletteGuestBar, mallette_guest_bar, MALLETTE, GUEST_BAR, AdwBin)

G_END_DECLS
