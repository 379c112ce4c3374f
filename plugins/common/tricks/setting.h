/* Where a game is played: the cloth or the bare wood, the mat on it, and what stands round. */

#pragma once

#include "kit/mallette-kit.h"

#define TRICKS_BRASS 0xd9a842
#define TRICKS_DARK_BRASS 0x6b4510
#define TRICKS_WHITE 0xffffff

/* Something that stands on the wide table. */
typedef struct
{
  const char *picture;
  MallettePoint at;
  double size;
  double angle;
  guint32 tint;
} TricksObject;

typedef struct
{
  guint32 ground;
  gboolean is_wood;
  const char *weave; /* repeated over the ground, as squares of side @pitch */
  double pitch;
  /* Paints more on the ground, round the middle of the table. Optional. */
  void (*draw_ground) (cairo_t *cr, MallettePoint centre, double radius);

  guint32 felt;
  guint32 hem;
  /* Adds the outline of the mat, clockwise, from -50 to 50. It is round if this is left out. */
  void (*trace_mat) (cairo_t *cr);
  const char *trimming; /* repeated along it, with the outside at the top */
  double trimming_size;
  double trimming_pitch;

  guint32 panel; /* of the boards that carry text */
  const char *emblem;
  const char *motto;           /* a few figures over the emblem */
  const TricksObject *objects; /* back to front; ends with an empty one */
} TricksSetting;

/* Each plugin's own, in its art.c. */
extern const TricksSetting game_setting;

/* For draw_board(). The mat fills @mat. */
void
mallette_tricks_draw_setting (MalletteScene *scene, const TricksSetting *self, MalletteRect mat);
/* The emblem on a brass coaster. */
void mallette_tricks_draw_emblem (cairo_t *cr,
                                  const TricksSetting *self,
                                  MallettePoint centre,
                                  double size);
/* A board with a brass edge, for light text. */
void mallette_tricks_draw_panel (cairo_t *cr, const TricksSetting *self, MalletteRect rect);
/* Candlelight, which fades to nothing at @radius. */
void mallette_tricks_draw_glow (cairo_t *cr, MallettePoint centre, double radius, double strength);
