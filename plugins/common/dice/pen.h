/* Handwriting. Figures and strokes are drawn as far as @t, from 0 (nothing) to 1 (all), so that
 * they can be seen being written. */

#pragma once

#include "core/mallette-plugin.h"
#include "kit/mallette-kit.h"

#define MALLETTE_DICE_GREEN_INK 0x1f7a45
#define MALLETTE_DICE_FAINT_INK 0xb9b09a

typedef struct
{
  cairo_t *cr;
  gboolean writing;  /* something was left half written... */
  MallettePoint tip; /* ...here... */
  guint32 colour;    /* ...in this colour */
} MalletteDicePen;

/* Strokes the current path. */
void mallette_dice_pen_stroke (MalletteDicePen *self, guint32 colour, double width, double t);

/* Writes figures, spaces and the signs + - x =, as large as fits in @rect and centred in it. */
void mallette_dice_pen_write (MalletteDicePen *self,
                              MalletteRect rect,
                              guint32 colour,
                              double t,
                              const char *format,
                              ...) G_GNUC_PRINTF (5, 6);

/* A red stroke through @rect, a loop round it, and tally marks in fives across it. */
void mallette_dice_pen_strike (MalletteDicePen *self, MalletteRect rect, double t);
void mallette_dice_pen_ring (MalletteDicePen *self, MalletteRect rect, guint32 colour, double t);
void mallette_dice_pen_tally (MalletteDicePen *self, MalletteRect rect, int count, double t);

/* Shows the pencil, or the chalk, where something is being written. */
void mallette_dice_pen_show (const MalletteDicePen *self);
