/* The table of both games of Chicago. */

#pragma once

#include "chicago.h"
#include "table.h"

/* The poster of the city, on which a game shows how dice count. */
MalletteRect mallette_stakes_chicago_get_poster (MalletteScene *scene);

/* The sky of the poster runs from the colour @top to @horizon. */
void mallette_stakes_chicago_print (MalletteScene *scene, guint32 top, guint32 horizon);
void mallette_stakes_chicago_draw (MalletteScene *scene);
const char *mallette_stakes_chicago_refuse (MalletteScene *scene, int from, int to);
