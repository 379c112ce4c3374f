/* How pieces get from one picture to the next. */

#include "mallette-stage.h"

#define IDENTITY(look) ((look) &0xffff)

#define SLIDE_MS 300
#define LEG_MS 150
#define LONGEST_MS 2200
/* Pieces that leave stay until this point of the animation, as if waiting to be captured. */
#define FADE_START 0.6

typedef gboolean (*Likeness) (const MallettePiece *old, const MallettePiece *piece);

static MallettePlaced *
placed_at (GArray *array, guint index)
{
  return &g_array_index (array, MallettePlaced, index);
}

static double
distance (MallettePoint a, MallettePoint b)
{
  return hypot (a.x - b.x, a.y - b.y);
}

static MallettePoint
point_of_route (const MallettePicture *picture, const MallettePlaced *placed, int index)
{
  if (index == 0)
    return placed->from.at;
  if (index > placed->piece.n_route)
    return placed->piece.at;

  return g_array_index (picture->waypoints, MallettePoint, placed->first_waypoint + index - 1);
}

static double
own_time (const MallettePiece *piece, double motion)
{
  double end = piece->end > 0 ? piece->end : 1;

  return motion >= end ? 1 : MAX (motion - piece->start, 0) / (end - piece->start);
}

static MalletteSprite
sprite_at_rest (const MallettePiece *piece)
{
  return (MalletteSprite){
    piece->paint,    piece->look, { piece->at, piece->size, piece->angle },
    piece->size,     1,           piece->dim,
    1 - piece->fade, TRUE,        piece->key,
    piece->target,
  };
}

static MalletteSprite
sprite_in_motion (const MallettePicture *picture, const MallettePlaced *placed, double motion)
{
  const MallettePiece *piece = &placed->piece;
  MalletteSprite sprite = sprite_at_rest (piece);
  double t = own_time (piece, motion), eased = mallette_ease (t);
  gboolean hops = piece->motion == MALLETTE_MOTION_HOP;
  double along = (hops ? t : eased) * (piece->n_route + 1);
  int leg = MIN ((int) along, piece->n_route);
  MallettePoint from = point_of_route (picture, placed, leg),
                to = point_of_route (picture, placed, leg + 1);
  double part = hops ? mallette_ease (along - leg) : along - leg;

  if (!placed->moves || t >= 1)
    return sprite;

  sprite.resting = t <= 0;
  sprite.pose.at = MALLETTE_POINT (mallette_lerp (from.x, to.x, part),
                                   mallette_lerp (from.y, to.y, part));
  sprite.pose.size = mallette_lerp (placed->from.size, piece->size, eased);
  sprite.pose.angle = mallette_lerp (placed->from.angle, piece->angle, eased);

  if (hops)
    sprite.pose.at.y -= sin (G_PI * (along - leg)) * MIN (0.35 * distance (from, to), piece->size);
  if (placed->appears)
    sprite.opacity *= MIN (4 * t, 1);
  if (IDENTITY (placed->from_look) != IDENTITY (piece->look)) {
    sprite.squeeze = fabs (cos (G_PI * eased));
    sprite.look = eased < 0.5 ? placed->from_look : piece->look;
  }

  return sprite;
}

static gboolean
is_the_same (const MallettePiece *old, const MallettePiece *piece)
{
  return old->key == piece->key && IDENTITY (old->look) == IDENTITY (piece->look);
}

static gboolean
looks_alike (const MallettePiece *old, const MallettePiece *piece)
{
  return IDENTITY (old->look) == IDENTITY (piece->look);
}

static gboolean
flips_in_place (const MallettePiece *old, const MallettePiece *piece)
{
  return piece->motion == MALLETTE_MOTION_FLIP && old->key == piece->key;
}

static gboolean
flips (const MallettePiece *old, const MallettePiece *piece)
{
  return piece->motion == MALLETTE_MOTION_FLIP;
}

static void
link_piece (MalletteStage *self, MallettePlaced *placed, Likeness matches)
{
  const MallettePiece *piece = &placed->piece;
  MallettePoint near = placed->has_origin ? placed->origin : piece->at;
  MallettePlaced *best = NULL;
  MalletteSprite now;

  for (guint i = 0; i < self->picture->pieces->len; i++) {
    MallettePlaced *old = placed_at (self->picture->pieces, i);

    if (!old->linked && old->piece.paint == piece->paint && matches (&old->piece, piece) &&
        (!best || distance (old->piece.at, near) < distance (best->piece.at, near)))
      best = old;
  }

  if (!best)
    return;

  now = sprite_in_motion (self->picture, best, self->motion);
  placed->from = now.pose;
  placed->from_look = now.look;
  placed->linked = best->linked = TRUE;
  placed->moves = distance (now.pose.at, piece->at) > 0.01 || now.pose.size != piece->size ||
                  now.pose.angle != piece->angle || !looks_alike (&best->piece, piece) ||
                  piece->n_route > 0;
  if (best->dropped)
    placed->piece.n_route = 0;
}

static void
enter_piece (MallettePlaced *placed)
{
  const MallettePiece *piece = &placed->piece;

  placed->from = (MallettePose){ piece->at, 0.6 * piece->size, piece->angle };
  if (placed->has_origin)
    placed->from = (MallettePose){ placed->origin, piece->size, piece->angle };
  placed->from_look = piece->look;
  placed->moves = placed->appears = TRUE;
}

static void
count_movement (MallettePicture *picture, const MallettePiece *piece)
{
  double share = (piece->end > 0 ? piece->end : 1) - piece->start;
  int ms = (SLIDE_MS + LEG_MS * piece->n_route) / MAX (share, 0.25);

  picture->natural_ms = MAX (picture->natural_ms, MIN (ms, LONGEST_MS));
}

void
mallette_stage_link_pieces (MalletteStage *self, MallettePicture *next)
{
  static const Likeness passes[] = { is_the_same, looks_alike, flips_in_place, flips };
  GArray *old_pieces = self->picture->pieces;
  gboolean stepping = self->scene.progress < 1;
  guint sounds = 0;

  for (guint i = 0; i < old_pieces->len; i++)
    placed_at (old_pieces, i)->linked = FALSE;

  /* Routes and timings belong to a step, not to an undo or to a piece being picked up. */
  for (guint i = 0; i < next->pieces->len && !stepping; i++) {
    MallettePiece *piece = &placed_at (next->pieces, i)->piece;

    piece->n_route = 0;
    piece->start = piece->end = 0;
  }

  for (guint pass = 0; pass < G_N_ELEMENTS (passes); pass++) {
    for (guint i = 0; i < next->pieces->len; i++) {
      if (!placed_at (next->pieces, i)->linked)
        link_piece (self, placed_at (next->pieces, i), passes[pass]);
    }
  }

  for (guint i = 0; i < next->pieces->len; i++) {
    MallettePlaced *placed = placed_at (next->pieces, i);

    if (!placed->linked)
      enter_piece (placed);
    if (placed->moves) {
      count_movement (next, &placed->piece);
      sounds |= 1u << (placed->piece.motion == MALLETTE_MOTION_FLIP ? MALLETTE_SOUND_CARD
                                                                    : MALLETTE_SOUND_PIECE);
    }
  }

  for (guint i = 0; i < old_pieces->len; i++) {
    if (!placed_at (old_pieces, i)->linked) {
      g_array_append_vals (next->leaving, placed_at (old_pieces, i), 1);
      next->natural_ms = MAX (next->natural_ms, SLIDE_MS);
    }
  }

  if (!next->sounds)
    next->sounds = sounds;
}

static void
collect_piece (MallettePicture *picture, const MallettePiece *piece)
{
  MallettePlaced placed = { *piece, .has_origin = piece->origin != NULL,
                            .first_waypoint = picture->waypoints->len };

  if (piece->origin)
    placed.origin = *piece->origin;
  placed.piece.origin = placed.piece.route = NULL;
  g_array_append_vals (picture->waypoints, piece->route, piece->n_route);
  g_array_append_val (picture->pieces, placed);
}

/* Pieces are painted in the order in which they were collected, so the search seldom goes far. */
static const MallettePlaced *
find_placed (MalletteStage *self, const MallettePiece *piece)
{
  GArray *pieces = self->picture->pieces;

  for (guint i = 0; i < pieces->len; i++) {
    guint index = (self->next_piece + i) % pieces->len;
    const MallettePlaced *placed = placed_at (pieces, index);

    if (placed->piece.paint == piece->paint && is_the_same (&placed->piece, piece)) {
      self->next_piece = index + 1;
      return placed;
    }
  }

  return NULL;
}

static void
paint_leaving (MalletteStage *self)
{
  for (guint i = 0; i < self->picture->leaving->len && self->motion < 1; i++) {
    MalletteSprite sprite = sprite_at_rest (&placed_at (self->picture->leaving, i)->piece);

    sprite.key = ~sprite.key;
    sprite.opacity *= MIN ((1 - self->motion) / (1 - FADE_START), 1);
    mallette_sprite_paint (&sprite, self);
  }
}

void
mallette_scene_piece (MalletteScene *scene, const MallettePiece *piece)
{
  MalletteStage *self = (MalletteStage *) scene;
  MalletteSprite sprite = sprite_at_rest (piece);
  const MallettePlaced *placed;

  if (self->collecting) {
    if (piece->key)
      collect_piece (self->collecting, piece);
    return;
  }

  placed = piece->key && self->motion < 1 ? find_placed (self, piece) : NULL;
  if (placed && placed->moves)
    sprite = sprite_in_motion (self->picture, placed, self->motion);

  if (piece->target && piece->target == self->dragged) {
    sprite.pose = (MallettePose){ self->pointer, 1.1 * piece->size, 0 };
    sprite.resting = FALSE;
    g_array_append_val (self->airborne, sprite);
  } else if (placed && !sprite.resting &&
             distance (placed->from.at, piece->at) + piece->n_route > 0.7 * piece->size) {
    /* A piece that only shifts a little, like a card in a fan that closes up, keeps its depth. */
    g_array_append_val (self->airborne, sprite);
  } else {
    mallette_sprite_paint (&sprite, self);
  }
}

void
mallette_stage_paint_airborne (MalletteStage *self)
{
  paint_leaving (self);
  for (guint i = 0; i < self->airborne->len; i++)
    mallette_sprite_paint (&g_array_index (self->airborne, MalletteSprite, i), self);
  g_array_set_size (self->airborne, 0);
}
