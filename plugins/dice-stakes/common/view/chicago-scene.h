/* The table of both games of Chicago. */

#pragma once

#include "dice-stakes/common/rules/chicago.h"
#include "scene.h"

typedef struct
{
  MalletteRect tray, slate;
} MalletteChicagoLayout;

/* A row of stepped towers that stand on the foot of @rect. With a @window colour they are lit. */
void mallette_stakes_chicago_print_towers (cairo_t *cr,
                                           MalletteRect rect,
                                           guint32 colour,
                                           guint32 window);

void mallette_stakes_chicago_draw (MalletteScene *scene, const MalletteChicagoLayout *layout);
const char *mallette_stakes_chicago_refuse (MalletteScene *scene, int from, int to);
