/* The star on its six-sided board, and the marbles that hop over it. */

#pragma once

#include "common/tracks/layout.h"
#include "star.h"

#define STAR_PITCH 31.0 /* from a hole to the next, on the wide canvas */
#define STAR_SPARE_SIZE 18.5
#define STAR_TARGET_HOLE(hole) (hole)

/* The members of MalletteViewInfo that the games with marbles share. */
/* clang-format off */
#define MALLETTE_STAR_TABLE \
  .wide = { 640, 500 }, .tall = { 360, 510 }, .draws_seats = TRUE, .turns_round = TRUE, \
  .refusal = mallette_star_refuse
/* clang-format on */

typedef struct
{
  MallettePoint centre;
  double pitch;
  int nearest; /* the point that is at the bottom */
} MalletteStarFrame;

typedef struct
{
  guint32 lacquer;      /* between the points */
  const char *ornament; /* painted on it, tinted */
  guint32 wood;         /* of the star */
  gboolean has_die;
  gboolean has_grooves; /* beside the board, for the marbles that are not on it */
  /* Lists the holes that a move passes through, without its two ends. Optional. */
  int (*trace) (const MalletteStar *before, MalletteMove move, int *holes);
} MalletteStarStyle;

MalletteStarFrame mallette_star_frame (MalletteScene *scene);
MalletteRaceTable mallette_star_lay_out (MalletteScene *scene, const MalletteStarStyle *style);
MallettePoint mallette_star_locate (const MalletteStarFrame *frame, int hole);
/* The point @radius pitches from the centre, towards the tip of @point. */
MallettePoint mallette_star_towards (const MalletteStarFrame *frame, double point, double radius);

/* Where the marble number @index of @seat lies while it is off the board, on a wide canvas. */
MallettePoint mallette_star_locate_spare (int n_seats, int seat, int index);

/* Adds the outline of the star to the path, @margin pitches outside its holes. */
void mallette_star_trace_outline (cairo_t *cr, const MalletteStarFrame *frame, double margin);
/* The bare board and its ornaments. */
void mallette_star_draw_plinth (cairo_t *cr,
                                const MalletteStarFrame *frame,
                                const MalletteStarStyle *style);
/* The whole board, with the camps of the game if it has any. */
void mallette_star_draw_board (MalletteScene *scene, const MalletteStarStyle *style);

/* Shows the seats and the marbles, and offers every move. The state starts with a MalletteStar. */
void mallette_star_draw (MalletteScene *scene, const MalletteStarStyle *style);
/* The prompt for moving a marble. */
void mallette_star_prompt (MalletteScene *scene);
const char *mallette_star_refuse (MalletteScene *scene, int from, int to);
