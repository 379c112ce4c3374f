/* Pawns that travel along a track, square by square. */

#pragma once

#include "layout.h"
#include "race.h"

/* Style bits in the look of a pawn that has a front and legs. */
#define MALLETTE_RACE_LOOK_LEFT (1 << 16)
#define MALLETTE_RACE_LOOK_RUNNING (1 << 17)

#define MALLETTE_RACE_TARGET_SQUARE(square) (1 + (square))

typedef struct
{
  double length;                   /* of the board */
  const MalletteRaceEvent *events; /* or NULL, and then there is no card */
  const char *domain;              /* of their texts, and of the title */
  /* Where the pawn of @seat stands on @square, in the board's units. */
  MallettePoint (*locate) (MalletteScene *scene, int seat, int square);
  double side; /* of a square */

  MallettePaintFunc paint;
  double size;
  gboolean gallops; /* the pawn obeys the style bits */
  /* An event that sends a pawn this many squares or more takes it there in a straight line. */
  int shortcut;

  /* The card beside the board tells of the square that is pointed at, or of the last event. Without
   * one it shows the picture of square 0 and the title. */
  const char *(*illustrate) (int square);
  const char *title;
} MalletteRaceTrack;

/* For draw_board(): the blank card. */
void mallette_race_track_draw_card (const MalletteRaceTable *table, cairo_t *cr);

/* All that a view's draw() has to do. */
void mallette_race_track_draw (const MalletteRaceTrack *self, MalletteScene *scene);
