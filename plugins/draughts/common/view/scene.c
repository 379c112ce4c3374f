/* The pieces, the trace of the last move, and the targets. */

#include "scene.h"

/* Not gold, which marks what can be played. */
#define TRACE_COLOUR 0x7fd4ff
#define KEY_PRISONER 100
/* Taken pieces are lifted once the move is over, as the rules have it. */
#define TRAVEL_SHARE 0.62

/* A turned man with a milled rim, and the gleam of its varnish. */
static void
paint_man (cairo_t *cr, MalletteColour colour)
{
  const int n_notches = 32;
  MallettePoint top = { 0, -0.025 };
  gboolean black = colour == MALLETTE_BLACK;

  mallette_paint_disc (cr, colour);

  for (int i = 0; i < n_notches; i++) {
    double x = cos (2 * G_PI * i / n_notches), y = sin (2 * G_PI * i / n_notches);

    mallette_line (cr, MALLETTE_POINT (0.39 * x, top.y + 0.39 * y),
                   MALLETTE_POINT (0.44 * x, top.y + 0.44 * y));
  }
  mallette_stroke (cr, black ? 0 : 0x8a6a3a, black ? 0.55 : 0.4, 0.026);

  mallette_circle (cr, top, 0.11);
  mallette_set_sphere (cr, top, 0.11, mallette_colour_get_rgb (colour));
  cairo_fill (cr);
  cairo_arc (cr, top.x, top.y, 0.365, 1.08 * G_PI, 1.45 * G_PI);
  mallette_stroke (cr, 0xffffff, black ? 0.4 : 0.9, 0.03);
}

/* A king is two men, one on the other, with a crown. */
void
mallette_draughts_paint_piece (cairo_t *cr, guint look)
{
  guint colour = look & ~DRAUGHTS_LOOK_KING;

  cairo_save (cr);
  if (look & DRAUGHTS_LOOK_KING) {
    cairo_translate (cr, 0, 0.05);
    mallette_paint_disc (cr, colour);
    cairo_translate (cr, 0, -0.15);
  }
  paint_man (cr, colour);
  if (look & DRAUGHTS_LOOK_KING)
    mallette_draw_art (cr, "draughts/crown", MALLETTE_POINT (0, -0.03), 0.58, 0);
  cairo_restore (cr);
}

static MallettePiece
piece_of (const DraughtsLayout *layout, int seat)
{
  const DraughtsLook *look = layout->look;
  double usual = layout->board.variant.numbered ? 0.78 : 0.84;

  return (
    MallettePiece){ look->paint ? look->paint : mallette_draughts_paint_piece,
                    draughts_is_black (&layout->board, seat) ? MALLETTE_BLACK : MALLETTE_WHITE,
                    .size = (look->piece_size > 0 ? look->piece_size : usual) * layout->side };
}

static DraughtsRoute
trace (const DraughtsLayout *layout, const DraughtsTable *table, MalletteMove move)
{
  return (layout->look->trace ? layout->look->trace : mallette_draughts_trace) (table, move);
}

/* The pieces of the other seat that the last step has removed. */
static guint64
find_fallen (MalletteScene *scene)
{
  const DraughtsTable *self = scene->state, *before = scene->before;
  int other = !scene->step.actor;

  if (scene->step.actor < 0 || DRAUGHTS_KIND (scene->step.move) == DRAUGHTS_REDO)
    return 0;

  return before->position.pieces[other] & ~self->position.pieces[other];
}

static void
draw_route (cairo_t *cr,
            const DraughtsLayout *layout,
            const DraughtsRoute *route,
            guint32 colour,
            double opacity)
{
  for (int i = 0; i < route->n_legs; i++)
    mallette_line (cr, mallette_draughts_layout_at (layout, route->squares[i]),
                   mallette_draughts_layout_at (layout, route->squares[i + 1]));
  mallette_set_colour (cr, MALLETTE_INK, 0.3 * opacity);
  cairo_set_line_width (cr, 0.11 * layout->side);
  cairo_stroke_preserve (cr);
  mallette_stroke (cr, colour, opacity, 0.07 * layout->side);
}

static void
draw_last_move (MalletteScene *scene, const DraughtsLayout *layout, const DraughtsRoute *route)
{
  cairo_t *cr = scene->cr;

  if (route->n_legs > 0) {
    mallette_draughts_layout_outline (layout, cr, route->squares[0], 0.04);
    mallette_draughts_layout_outline (layout, cr, route->squares[route->n_legs], 0.04);
    mallette_set_colour (cr, 0xdff4ff, 0.25);
    cairo_fill_preserve (cr);
    mallette_stroke (cr, TRACE_COLOUR, 0.95, 0.05 * layout->side);
    if (!(draughts_around (DRAUGHTS_BIT (route->squares[0])) >> route->squares[1] & 1))
      draw_route (cr, layout, route, TRACE_COLOUR, 0.85);
  }

  MALLETTE_FOR_EACH_BIT (square, find_fallen (scene))
    mallette_draw_art (cr, "draughts/cross", mallette_draughts_layout_at (layout, square),
                       0.4 * layout->side, 0);
}

static void
draw_piece (MalletteScene *scene,
            const DraughtsLayout *layout,
            int square,
            const DraughtsRoute *route)
{
  const DraughtsPosition *position = &((const DraughtsTable *) scene->state)->position;
  const DraughtsPosition *before = &((const DraughtsTable *) scene->before)->position;
  MallettePiece piece = piece_of (layout, position->pieces[1] >> square & 1);
  MallettePoint points[DRAUGHTS_MAX_JUMPS];
  gboolean king = position->kings >> square & 1;

  piece.key = piece.target = DRAUGHTS_TARGET (square);
  piece.at = mallette_draughts_layout_at (layout, square);

  if (route->n_legs > 0 && route->squares[route->n_legs] == square) {
    gboolean hops = !(draughts_around (DRAUGHTS_BIT (route->squares[0])) >> route->squares[1] & 1);

    for (int i = 1; i < route->n_legs; i++)
      points[piece.n_route++] = mallette_draughts_layout_at (layout, route->squares[i]);
    piece.route = points;
    piece.end = find_fallen (scene) ? TRAVEL_SHARE : 1;
    if (scene->progress < piece.end)
      king = before->kings >> route->squares[0] & 1;
    if (route->taken || (hops && layout->board.variant.no_kings))
      piece.motion = MALLETTE_MOTION_HOP;
  }

  piece.look |= king ? DRAUGHTS_LOOK_KING : 0;
  mallette_scene_piece (scene, &piece);
}

static const char *
name_format (const DraughtsLayout *layout, const DraughtsPosition *position, int square)
{
  gboolean black = draughts_is_black (&layout->board, position->pieces[1] >> square & 1);

  if (draughts_empty (&layout->board, position) >> square & 1)
    /* Translators: here and in the next four, %s is a square such as "c3" or "32". */
    return _ ("%s, libre");
  if (layout->look->piece_names[black])
    return _ (layout->look->piece_names[black]);
  if (position->kings >> square & 1)
    return black ? _ ("%s, dame noire") : _ ("%s, dame blanche");

  return black ? _ ("%s, pion noir") : _ ("%s, pion blanc");
}

static void
draw_squares (MalletteScene *scene, const DraughtsLayout *layout, const DraughtsRoute *route)
{
  const DraughtsPosition *position = &((const DraughtsTable *) scene->state)->position;
  double side = layout->side * (layout->look->on_corner ? 1.3 : 1);
  int n_squares = draughts_count (layout->board.squares);
  MalletteGlow glow = layout->look->paint ? MALLETTE_GLOW_FRAME : MALLETTE_GLOW_RING;

  /* From the top of the screen down, so that nearer pieces stand in front. */
  for (int i = 0; i < n_squares; i++) {
    const DraughtsVariant *variant = &layout->board.variant;
    gboolean reversed = layout->checkerboard.flipped !=
                        (variant->black_starts != variant->first_seat_on_top);
    int square = mallette_draughts_square_numbered (&layout->board,
                                                    reversed ? n_squares - i : i + 1);
    gboolean empty = draughts_empty (&layout->board, position) >> square & 1;

    mallette_scene_target (
      scene, DRAUGHTS_TARGET (square),
      mallette_rect_around (mallette_draughts_layout_at (layout, square), side, side),
      empty ? MALLETTE_GLOW_DOT : glow, name_format (layout, position, square),
      mallette_draughts_name (&layout->board, square).text);
    if (!empty)
      draw_piece (scene, layout, square, route);
  }
}

/* A rack fills from the side of the seat that owns it. */
MallettePoint
mallette_draughts_locate_prisoner (const DraughtsLayout *layout, int seat, int index)
{
  MalletteRect rack = layout->racks[seat];
  double margin = MIN (rack.width, rack.height) / 2 / MAX (rack.width, rack.height);
  double along = margin + (1 - 2 * margin) * index / (layout->board.n_men - 1);

  if (rack.width > rack.height)
    return mallette_rect_at (rack, along, 0.5);

  return mallette_rect_at (rack, 0.5, rack.x > layout->field.x ? 1 - along : along);
}

static void
draw_prisoners (MalletteScene *scene, const DraughtsLayout *layout, int seat)
{
  const DraughtsTable *self = scene->state;
  int count = self->board.n_men - draughts_count (self->position.pieces[!seat]);
  MallettePiece piece = piece_of (layout, !seat);

  piece.size = 0.72 * MIN (layout->racks[seat].width, layout->racks[seat].height);
  piece.start = scene->step.actor >= 0 && DRAUGHTS_KIND (scene->step.move) == DRAUGHTS_TRAVEL
                  ? TRAVEL_SHARE
                  : 0;
  piece.end = 1;

  for (int i = 0; i < count; i++) {
    piece.key = KEY_PRISONER + i;
    piece.at = mallette_draughts_locate_prisoner (layout, seat, i);
    mallette_scene_piece (scene, &piece);
  }
}

/* Offers the moves whose squares say it all, and shows the way to the square pointed at. */
static void
offer_moves (MalletteScene *scene, const DraughtsLayout *layout)
{
  for (int i = 0; i < scene->n_moves; i++) {
    MalletteMove move = scene->moves[i];
    int from = DRAUGHTS_TARGET (DRAUGHTS_FROM (move)), to = DRAUGHTS_TARGET (DRAUGHTS_TO (move));

    if (DRAUGHTS_KIND (move) == DRAUGHTS_PLACE || DRAUGHTS_KIND (move) == DRAUGHTS_HUFF)
      mallette_scene_offer (scene, move, to);
    if (DRAUGHTS_KIND (move) != DRAUGHTS_TRAVEL)
      continue;

    if (!DRAUGHTS_TAKEN (move))
      mallette_scene_offer_pair (scene, move, from, to);
    if (scene->n_picked == 1 && scene->picked[0] == from && scene->hovered == to) {
      DraughtsRoute route = trace (layout, scene->state, move);

      draw_route (scene->cr, layout, &route, MALLETTE_CREAM, 0.8);
    }
  }
}

static void
draw_picks (MalletteScene *scene, const DraughtsLayout *layout)
{
  DraughtsRoute route = { MIN (scene->n_picked - 1, DRAUGHTS_MAX_JUMPS) };

  for (int i = 0; i <= route.n_legs; i++)
    route.squares[i] = scene->picked[i] - DRAUGHTS_TARGET (0);
  draw_route (scene->cr, layout, &route, MALLETTE_CREAM, 0.95);

  if (route.n_legs > 0) {
    const DraughtsPosition *position = &((const DraughtsTable *) scene->state)->position;
    MallettePiece ghost = piece_of (layout, position->mover);

    ghost.at = mallette_draughts_layout_at (layout, route.squares[route.n_legs]);
    ghost.target = scene->picked[route.n_legs];
    ghost.look |= position->kings >> route.squares[0] & 1 ? DRAUGHTS_LOOK_KING : 0;
    ghost.fade = 0.35;
    mallette_scene_piece (scene, &ghost);
  }
}

void
mallette_draughts_draw (MalletteScene *scene, const DraughtsLook *look)
{
  const DraughtsTable *self = scene->state;
  DraughtsLayout layout = mallette_draughts_layout_new (scene, look, &self->board);
  DraughtsRoute route = { 0 };

  if (scene->step.actor >= 0 && DRAUGHTS_KIND (scene->step.move) == DRAUGHTS_TRAVEL)
    route = trace (&layout, scene->before, scene->step.move);

  draw_last_move (scene, &layout, &route);
  offer_moves (scene, &layout);
  draw_picks (scene, &layout);
  draw_squares (scene, &layout, &route);
  for (int seat = 0; seat < 2 && !self->board.variant.keeps_men; seat++)
    draw_prisoners (scene, &layout, seat);

  if (find_fallen (scene))
    mallette_scene_sound (scene, MALLETTE_SOUND_CAPTURE);
}

const char *
mallette_draughts_view_refusal (MalletteScene *scene, int from, int to)
{
  if (to >= DRAUGHTS_TARGET (DRAUGHTS_N_BITS))
    return NULL;

  return scene->rules->refusal (
    scene->state,
    DRAUGHTS_MOVE ((from ? from : to) - DRAUGHTS_TARGET (0), to - DRAUGHTS_TARGET (0)));
}
