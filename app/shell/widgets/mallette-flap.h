#pragma once

#include <adwaita.h>

G_BEGIN_DECLS

/* Has a panel that was never laid out open and close at once. AdwFlap would slide it at a speed of
 * 0 ÷ 0, and then give it a width that is not a number. */
void mallette_flap_steady (AdwFlap *flap);

G_END_DECLS
