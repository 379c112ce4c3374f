#include "board.h"

#define MARBLE 0.86
#define MOVE_MS 300
#define HOP_MS 220
#define LANDING 0.7 /* the point of the animation at which a marble lands on its victim */

typedef struct
{
  MalletteScene *scene;
  const MalletteStarStyle *style;
  MalletteStarFrame frame;
} Painter;

/* The points of a move, with its two ends. */
static int
trace (const Painter *self, const MalletteStar *before, MalletteMove move, MallettePoint *points)
{
  int holes[STAR_N_HOLES],
    n_holes = self->style->trace ? self->style->trace (before, move, holes) : 0;

  points[0] = mallette_star_locate (&self->frame, STAR_FROM (move));
  for (int i = 0; i < n_holes; i++)
    points[i + 1] = mallette_star_locate (&self->frame, holes[i]);
  points[n_holes + 1] = mallette_star_locate (&self->frame, STAR_TO (move));

  return n_holes + 2;
}

static void
draw_route (const Painter *self, const MalletteStar *before, MalletteMove move, double opacity)
{
  guint32 rgb = mallette_colour_get_rgb (self->scene->seats[before->mover].colour);
  MallettePoint points[STAR_N_HOLES];
  int n_points = trace (self, before, move, points);
  cairo_t *cr = self->scene->cr;

  for (int pass = 0; pass < 2; pass++) {
    guint32 colour = pass ? mallette_shade (rgb, -0.15) : 0xffffff;
    double width = (pass ? 0.12 : 0.22) * self->frame.pitch;

    for (int i = 0; i < n_points; i++)
      cairo_line_to (cr, points[i].x, points[i].y);
    mallette_stroke (cr, colour, opacity, width);
    for (int i = 0; i + 1 < n_points; i++)
      mallette_circle (cr, points[i], 0.11 * self->frame.pitch + width / 2);
    mallette_fill (cr, colour, opacity);
  }
}

static void
draw_last_move (const Painter *self)
{
  MalletteScene *scene = self->scene;
  int from = STAR_FROM (scene->step.move), to = STAR_TO (scene->step.move);

  if (scene->step.actor < 0 || scene->step.move == STAR_PASS)
    return;

  if (from && to)
    draw_route (self, scene->before, scene->step.move, 0.7);
  mallette_circle (scene->cr, mallette_star_locate (&self->frame, to ? to : from),
                   0.55 * self->frame.pitch);
  mallette_fill (scene->cr, to ? 0xffffff : MALLETTE_CRIMSON, to ? 0.8 : 0.4);
  if (mallette_star_has_peg (scene->before, to ? to : from))
    mallette_scene_sound (scene, MALLETTE_SOUND_CAPTURE);
}

/* Pointing at a marble shows where it could land, and pointing at one of those holes the way. */
static void
draw_previews (const Painter *self)
{
  MalletteScene *scene = self->scene;
  const MalletteStar *state = scene->state;

  for (int i = 0; i < scene->n_moves && scene->hovered; i++) {
    int from = STAR_FROM (scene->moves[i]), to = STAR_TO (scene->moves[i]);
    gboolean aimed = to == scene->hovered && (scene->n_picked ? from == scene->picked[0] : !from);

    if (aimed && from)
      draw_route (self, state, scene->moves[i], 1);
    if (aimed || (to && from == scene->hovered && !scene->n_picked))
      mallette_scene_piece (
        scene,
        &(MallettePiece){ mallette_paint_marble, scene->seats[state->mover].colour,
                          .at = mallette_star_locate (&self->frame, to),
                          .size = (aimed ? MARBLE : 0.6) * self->frame.pitch, .fade = 0.35 });
  }
}

static void
draw_hole (const Painter *self, int hole)
{
  MalletteScene *scene = self->scene;
  const MalletteStar *state = scene->state;
  MallettePoint at = mallette_star_locate (&self->frame, hole), route[STAR_N_HOLES];
  MalletteRect rect = mallette_rect_around (at, 0.96 * self->frame.pitch, 0.96 * self->frame.pitch);
  MallettePiece marble = { mallette_paint_marble,
                           .key = hole,
                           .at = at,
                           .size = MARBLE * self->frame.pitch,
                           .target = STAR_TARGET_HOLE (hole),
                           .motion = MALLETTE_MOTION_HOP };
  char name[STAR_NAME_SIZE];

  mallette_star_name (hole, name);
  if (state->cells[hole] == STAR_EMPTY) {
    /* Translators: %s is a hole such as "m5". */
    mallette_scene_target (scene, STAR_TARGET_HOLE (hole), rect,
                           scene->n_picked ? MALLETTE_GLOW_DOT : MALLETTE_GLOW_NONE,
                           _ ("%s, libre"), name);
    return;
  }

  marble.look = scene->seats[state->cells[hole] - 1].colour;
  if (scene->step.actor >= 0 && STAR_FROM (scene->step.move) &&
      STAR_TO (scene->step.move) == hole) {
    marble.n_route = trace (self, scene->before, scene->step.move, route) - 2;
    marble.route = route + 1;
    marble.end = mallette_star_has_peg (scene->before, hole) ? LANDING : 1;
    mallette_scene_pace (scene, (int) ((MOVE_MS + HOP_MS * marble.n_route) / marble.end));
  }

  mallette_scene_piece (scene, &marble);
  /* Translators: a hole such as "m5", then a player. */
  mallette_scene_target (scene, STAR_TARGET_HOLE (hole), rect, MALLETTE_GLOW_RING,
                         _ ("%s, bille (%s)"), name, scene->seats[state->cells[hole] - 1].name);
}

/* Marbles that are still to be placed, or have been captured. */
static void
draw_spares (const Painter *self)
{
  MalletteScene *scene = self->scene;
  const MalletteStar *state = scene->state;

  for (int seat = 0; seat < state->n_seats; seat++) {
    for (int i = 0; i < STAR_MAX_PEGS - state->n_pegs[seat]; i++)
      mallette_scene_piece (
        scene,
        &(MallettePiece){ mallette_paint_marble, scene->seats[seat].colour, .key = STAR_N_CELLS + i,
                          .at = mallette_star_locate_spare (state->n_seats, seat, i),
                          .size = STAR_SPARE_SIZE, .motion = MALLETTE_MOTION_HOP,
                          .start = STAR_TO (scene->step.move) ? LANDING : 0 });
  }
}

/* On a wide canvas each name stands by its seat's point. */
static void
show_seats (const Painter *self)
{
  static const MallettePoint corners[STAR_N_POINTS] = { { 64, 451 }, { 4, 401 },  { 4, 55 },
                                                        { 442, 5 },  { 502, 55 }, { 502, 401 } };
  MalletteScene *scene = self->scene;
  MalletteRaceTable table = mallette_star_lay_out (scene, self->style);

  if (scene->tall)
    mallette_race_table_show_seats (&table, scene);

  for (int seat = 0; seat < scene->n_seats && !scene->tall && !scene->still; seat++) {
    MallettePoint at = corners[(mallette_star_point (scene->n_seats, seat) + 2 * STAR_N_POINTS -
                                self->frame.nearest) %
                               STAR_N_POINTS];

    /* The tray takes the last corner; with a die there are too few seats to need the one above. */
    if (self->style->has_die && at.x >= table.tray.x)
      at = corners[4];
    mallette_scene_plate (scene, seat, MALLETTE_RECT (at.x, at.y, 134, 44), NULL);
  }
}

void
mallette_star_draw (MalletteScene *scene, const MalletteStarStyle *style)
{
  const Painter self = { scene, style, mallette_star_frame (scene) };

  show_seats (&self);
  draw_last_move (&self);
  if (style->has_grooves && !scene->tall)
    draw_spares (&self);
  for (int hole = 0; hole < STAR_N_CELLS; hole++) {
    if (mallette_star_is_hole (hole))
      draw_hole (&self, hole);
  }
  draw_previews (&self);

  for (int i = 0; i < scene->n_moves; i++) {
    int from = STAR_FROM (scene->moves[i]), to = STAR_TO (scene->moves[i]);

    if (from && to)
      mallette_scene_offer_pair (scene, scene->moves[i], STAR_TARGET_HOLE (from),
                                 STAR_TARGET_HOLE (to));
    else if (from || to)
      mallette_scene_offer (scene, scene->moves[i], STAR_TARGET_HOLE (from ? from : to));
    else
      mallette_scene_button (scene, STAR_PASS, "%s", _ ("Passer"));
  }
}

void
mallette_star_prompt (MalletteScene *scene)
{
  if (scene->n_moves > 0)
    mallette_scene_prompt (scene, "%s",
                           scene->moves[0] == STAR_PASS
                             ? _ ("Toutes vos billes sont bloquées : votre tour passe.")
                           : scene->n_picked ? _ ("Choisissez le trou d’arrivée.")
                                             : _ ("Choisissez la bille à déplacer."));
}

const char *
mallette_star_refuse (MalletteScene *scene, int from, int to)
{
  if (from >= STAR_N_CELLS || to >= STAR_N_CELLS)
    return NULL;

  return scene->rules->refusal (scene->state, STAR_MOVE (from ? from : to, to));
}
