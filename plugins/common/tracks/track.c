#include "track.h"

#include <stdlib.h>

#define THROW_MS 620
#define HOP_MS 175
#define EVENT_MS 700
#define PAUSE_HOPS 3
#define RUNG 22 /* the length of a hop on a shortcut */
#define MAX_HOPS 96
#define CAPTION 62 /* the height of the card's words */
#define TARGET_PAWN(seat) (200 + (seat))

/* The last trip, as the points where the pawn touches the board, each one hop after the other. */
typedef struct
{
  const MalletteRaceTrack *track;
  MalletteScene *scene;
  MalletteRaceTable table;
  MallettePoint points[MAX_HOPS];
  int n_points;
  int arrivals[MALLETTE_RACE_MAX_STOPS]; /* the point at which each stop is reached */
  double thrown;                         /* when the die comes to rest in the animation */
  double hops;                           /* made so far */
  gboolean travelling;
} Journey;

static MallettePoint
locate (const Journey *self, int seat, int square)
{
  MallettePoint at = self->track->locate (self->scene, seat, square);

  return mallette_race_table_at (&self->table, at.x, at.y);
}

/* A pawn at rest, which makes room for those on the same spot. */
static MallettePiece
stand (const Journey *self, const MalletteRace *race, int seat)
{
  MallettePoint at = locate (self, seat, race->square[seat]);
  MallettePiece pawn = { self->track->paint, self->scene->seats[seat].colour, TARGET_PAWN (seat),
                         .size = self->track->size * self->table.scale };
  int count = 1, index = 0, abreast = 1;

  for (int other = 0; other < race->n_seats; other++) {
    MallettePoint there = locate (self, other, race->square[other]);

    if (other != seat && hypot (there.x - at.x, there.y - at.y) < 1) {
      count++;
      index += other < seat;
    }
    /* Horses keep to their lanes, but would still hide each other. */
    abreast += self->track->gallops && other != seat && race->square[other] == race->square[seat];
  }

  pawn.at = mallette_share_square (at, self->track->side * self->table.scale, index, count);
  count = MAX (count, abreast);
  pawn.size *= count > 2 ? 0.72 : count > 1 ? 0.85 : 1;
  if (self->track->gallops && locate (self, seat, race->square[seat] + 1).x < at.x)
    pawn.look |= MALLETTE_RACE_LOOK_LEFT;

  return pawn;
}

static void
add_point (Journey *self, MallettePoint point)
{
  g_assert (self->n_points < MAX_HOPS);
  self->points[self->n_points++] = point;
}

static void
add_shortcut (Journey *self, MallettePoint from, MallettePoint to)
{
  int n_hops = CLAMP ((int) (hypot (to.x - from.x, to.y - from.y) / self->table.scale / RUNG), 1,
                      8);

  for (int i = 1; i <= n_hops; i++)
    add_point (self, MALLETTE_POINT (mallette_lerp (from.x, to.x, 1.0 * i / n_hops),
                                     mallette_lerp (from.y, to.y, 1.0 * i / n_hops)));
}

static void
plan (Journey *self)
{
  const MalletteRace *race = self->scene->state;
  const MalletteRaceTrip *trip = &race->trip;
  int square = trip->from, ms;

  add_point (self, stand (self, self->scene->before, trip->seat).at);
  for (int i = 0; i < trip->n_stops; i++) {
    int to = trip->stops[i].square;

    for (int pause = 0; i > 0 && pause < PAUSE_HOPS; pause++)
      add_point (self, self->points[self->n_points - 1]);

    if (abs (to - square) >= self->track->shortcut) {
      add_shortcut (self, locate (self, trip->seat, square), locate (self, trip->seat, to));
      square = to;
    }
    while (square != to) {
      square += square < to ? 1 : -1;
      add_point (self, locate (self, trip->seat, square));
    }
    self->arrivals[i] = self->n_points - 1;
  }
  self->points[self->n_points - 1] = stand (self, race, trip->seat).at;

  ms = THROW_MS + HOP_MS * self->n_points;
  self->thrown = 1.0 * THROW_MS / ms;
  self->hops = self->n_points * mallette_scene_phase (self->scene, self->thrown, 1);
  self->travelling = self->scene->progress < 1;
  mallette_scene_pace (self->scene, ms);
}

/* The kit's routes keep one look from end to end, whereas a horse turns and moves its legs. */
static MallettePiece
travel (const Journey *self, MallettePiece pawn)
{
  int hop = MIN ((int) self->hops, self->n_points - 1);
  MallettePoint from = self->points[hop], to = self->points[MIN (hop + 1, self->n_points - 1)];
  double part = self->hops - hop, length = hypot (to.x - from.x, to.y - from.y);
  double along = self->track->gallops ? part : mallette_ease (part);

  pawn.key = 0;
  pawn.at = MALLETTE_POINT (mallette_lerp (from.x, to.x, along),
                            mallette_lerp (from.y, to.y, along) - 0.3 * length * sin (G_PI * part));
  if (self->hops <= 0) {
    pawn.look = stand (self, self->scene->before,
                       ((const MalletteRace *) self->scene->state)->trip.seat)
                  .look;
  } else if (self->track->gallops && length > 0) {
    pawn.look &= ~MALLETTE_RACE_LOOK_LEFT;
    pawn.look |= (to.x < from.x ? MALLETTE_RACE_LOOK_LEFT : 0) |
                 (part > 0.2 && part < 0.8 ? MALLETTE_RACE_LOOK_RUNNING : 0);
  }

  return pawn;
}

static void
declare_pawn (const Journey *self, int seat, const MallettePiece *pawn)
{
  MalletteScene *scene = self->scene;
  g_autofree char *standing = mallette_race_standing (scene->state, seat);

  /* Translators: a player, then where their pawn stands. */
  mallette_scene_target (
    scene, TARGET_PAWN (seat), mallette_rect_around (pawn->at, 1.2 * pawn->size, 1.2 * pawn->size),
    MALLETTE_GLOW_RING, _ ("Pion (%s), %s"), scene->seats[seat].name, standing);
  if (seat == scene->active)
    mallette_scene_offer (scene, MALLETTE_MOVE_THROW, TARGET_PAWN (seat));
}

static void
draw_pawns (const Journey *self)
{
  const MalletteRace *race = self->scene->state;
  MallettePiece pawns[MALLETTE_RACE_MAX_SEATS];

  for (int seat = 0; seat < race->n_seats; seat++) {
    pawns[seat] = stand (self, race, seat);
    pawns[seat].start = 0.85;
    declare_pawn (self, seat, &pawns[seat]);
  }

  mallette_race_sort_pieces (pawns, race->n_seats);
  for (int i = 0; i < race->n_seats; i++) {
    if (!self->travelling || pawns[i].key != (guint) TARGET_PAWN (race->trip.seat))
      mallette_scene_piece (self->scene, &pawns[i]);
  }

  if (self->travelling) {
    MallettePiece pawn = travel (self, stand (self, race, race->trip.seat));

    mallette_scene_piece (self->scene, &pawn);
  }
}

static void
declare_squares (const Journey *self)
{
  const MalletteRace *race = self->scene->state;
  double side = self->track->side * self->table.scale;

  for (int square = 1; square <= race->goal; square++) {
    const char *name = self->track->events ? self->track->events[square].name : NULL;
    MalletteRect rect = mallette_rect_around (locate (self, 0, square), side, side);
    int id = MALLETTE_RACE_TARGET_SQUARE (square);

    if (name)
      /* Translators: the number of a square, then its name. */
      mallette_scene_target (self->scene, id, rect, MALLETTE_GLOW_NONE, _ ("Case %d : %s"), square,
                             g_dgettext (self->track->domain, name));
    else
      mallette_scene_target (self->scene, id, rect, MALLETTE_GLOW_NONE, _ ("Case %d"), square);
  }
}

/* Footprints along the last trip. */
static void
draw_trail (const Journey *self)
{
  const MalletteRace *race = self->scene->state;
  guint32 rgb = mallette_colour_get_rgb (self->scene->seats[race->trip.seat].colour);

  for (int i = 0; i + 1 < self->n_points && i < self->hops; i++)
    mallette_circle (
      self->scene->cr,
      MALLETTE_POINT (self->points[i].x,
                      self->points[i].y + 0.33 * self->track->side * self->table.scale),
      4 * self->table.scale);
  mallette_set_colour (self->scene->cr, rgb, 0.8);
  cairo_fill_preserve (self->scene->cr);
  mallette_stroke (self->scene->cr, 0xffffff, 0.9, 1.3 * self->table.scale);
}

/* The last stop so far at which an event took place, or -1. */
static int
find_event (const Journey *self)
{
  const MalletteRaceTrip *trip = &((const MalletteRace *) self->scene->state)->trip;

  for (int i = trip->n_stops - 1; i >= 0 && self->n_points > 0; i--) {
    if (!trip->stops[i].acts)
      continue;

    mallette_scene_rest (self->scene, EVENT_MS);
    if (self->hops > self->arrivals[i])
      return i;
  }

  return -1;
}

static void
show_card (const Journey *self, int square)
{
  const MalletteRaceEvent *event = &self->track->events[square];
  MalletteRect window = mallette_race_table_get_window (&self->table, CAPTION);
  double middle = window.x + window.width / 2, top = window.y + window.height;
  cairo_t *cr = self->scene->cr;

  mallette_draw_art (cr, self->track->illustrate (square), mallette_rect_at (window, 0.5, 0.52),
                     0.84 * MIN (window.width, window.height), 0);
  if (square == 0 || !event->sentence) {
    mallette_draw_text (
      cr, MALLETTE_POINT (middle, top + CAPTION / 2.0 + 2),
      MALLETTE_STYLE (16, MALLETTE_CRIMSON, .bold = TRUE, .width = window.width, .lines = 3), "%s",
      square ? g_dgettext (self->track->domain, event->name)
             : g_dgettext (self->track->domain, self->track->title));
    return;
  }

  mallette_draw_text (cr, MALLETTE_POINT (middle, top + 12),
                      MALLETTE_STYLE (14, MALLETTE_CRIMSON, .bold = TRUE, .width = window.width),
                      "%s", g_dgettext (self->track->domain, event->name));
  mallette_draw_text (cr, MALLETTE_POINT (middle, top + 42),
                      MALLETTE_STYLE (11, .width = window.width + 4, .lines = 3), "%s",
                      g_dgettext (self->track->domain, event->sentence));
}

/* The event square that is pointed at, or 0. An arrow shows where it leads. */
static int
point_out (const Journey *self)
{
  const MalletteRace *race = self->scene->state;
  int square = self->scene->hovered - MALLETTE_RACE_TARGET_SQUARE (0), to;

  if (square <= 0 || square > race->goal || !self->track->events[square].name)
    return 0;

  to = self->track->events[square].to;
  for (int pass = 0; pass < 2 && to; pass++)
    mallette_draw_arrow (self->scene->cr, locate (self, race->mover, square),
                         locate (self, race->mover, to), (8 - 3 * pass) * self->table.scale,
                         pass ? MALLETTE_CRIMSON : 0xffffff, 0.95);

  return square;
}

static void
announce (const Journey *self)
{
  const MalletteRaceTrip *trip = &((const MalletteRace *) self->scene->state)->trip;
  int stop = find_event (self), pointed = point_out (self);
  int square = stop >= 0 ? trip->stops[stop].square : 0;
  gboolean has_card = self->table.card.height > 0;

  if (has_card)
    show_card (self, pointed ? pointed : square);

  if (stop >= 0 && (self->travelling || !has_card)) {
    MallettePoint at = self->points[self->arrivals[stop]];

    mallette_scene_bubble (
      self->scene, MALLETTE_POINT (at.x, at.y + (at.y < 80 ? 48 : -56) * self->table.scale), at,
      "%s", g_dgettext (self->track->domain, self->track->events[square].name));
  }
}

void
mallette_race_track_draw_card (const MalletteRaceTable *table, cairo_t *cr)
{
  static const MalletteSceneryLand land = { 0x7cc4f2, 0xfff0c8, 0x86c556 };
  MalletteRect window;

  if (table->card.height == 0)
    return;

  window = mallette_race_table_open_card (table, cr, &land, CAPTION, 0.66);
  mallette_scenery_trace_rays (cr, mallette_rect_centre (window), window.width, 14, 0.25);
  mallette_fill (cr, 0xfffbe0, 0.2);
  cairo_restore (cr);
}

void
mallette_race_track_draw (const MalletteRaceTrack *self, MalletteScene *scene)
{
  const MalletteRace *race = scene->state;
  gboolean stepped = scene->step.actor == MALLETTE_CHANCE;
  Journey journey = { self, scene, mallette_race_table_lay_out (scene, self->length) };

  if (stepped)
    plan (&journey);

  declare_squares (&journey);
  draw_trail (&journey);
  mallette_race_table_show_seats (&journey.table, scene);
  mallette_race_table_show_dice (
    &journey.table, scene,
    (MalletteThrow){
      .n_dice = 1, .faces = &race->trip.face, .thrown = stepped, .end = journey.thrown });
  draw_pawns (&journey);
  if (!scene->still && self->events)
    announce (&journey);
}
