#include "drawing.h"

#define KEY_TAKEN 200
#define PLACING_COLOUR 0x2f78d6

typedef struct
{
  MalletteCheckerboard board;
  MalletteRect trays[2]; /* what each seat has captured */
  double square;
} Layout;

void
mallette_chess_paint_piece (cairo_t *cr, guint look)
{
  static const char *const pieces[2][CHESS_N_KINDS] = {
    [CHESS_WHITE] = { NULL, "chess/white-pawn", "chess/white-knight", "chess/white-bishop",
                      "chess/white-rook", "chess/white-queen", "chess/white-king",
                      "chess/white-maharajah", "chess/white-maharajah" },
    [CHESS_BLACK] = { NULL, "chess/black-pawn", "chess/black-knight", "chess/black-bishop",
                      "chess/black-rook", "chess/black-queen", "chess/black-king",
                      "chess/black-maharajah", "chess/black-maharajah" },
  };

  mallette_draw_art (cr, pieces[CHESS_SIDE (look)][CHESS_KIND (look)], MALLETTE_POINT (0, 0), 1, 0);
}

static Layout
lay_out (MalletteScene *scene)
{
  int near = (scene->viewer == CHESS_BLACK) != (scene->flipped != FALSE);
  Layout layout = {
    { scene->tall ? MALLETTE_RECT (2, 56, 356, 356) : MALLETTE_RECT (86, 6, 488, 488), 8, near }
  };

  layout.trays[near] = scene->tall ? MALLETTE_RECT (2, 418, 356, 47)
                                   : MALLETTE_RECT (584, 6, 68, 488);
  layout.trays[!near] = scene->tall ? MALLETTE_RECT (2, 3, 356, 47) : MALLETTE_RECT (8, 6, 68, 488);
  layout.square = mallette_checkerboard_get_square (&layout.board, 0, 0).width;

  return layout;
}

static MalletteRect
square_rect (const Layout *layout, int square)
{
  return mallette_checkerboard_get_square (&layout->board, CHESS_FILE (square),
                                           CHESS_RANK (square));
}

static MallettePoint
square_at (const Layout *layout, int square)
{
  return mallette_rect_centre (square_rect (layout, square));
}

/* A point of a tray, from 0 at its owner's end to 1. */
static MallettePoint
tray_at (MalletteScene *scene, const Layout *layout, int seat, double along)
{
  if (scene->tall)
    return mallette_rect_at (layout->trays[seat], along, 0.5);

  return mallette_rect_at (layout->trays[seat], 0.5,
                           seat == layout->board.flipped ? 1 - along : along);
}

/* A line of metal round the squares, and the motif between the coordinates. */
static void
draw_inlay (cairo_t *cr, const Layout *layout, const ChessTheme *theme)
{
  double frame = (layout->board.area.width - 8 * layout->square) / 2;
  MalletteRect field = mallette_rect_inset (layout->board.area, frame);

  mallette_rounded (cr, mallette_rect_inset (field, -1), 0);
  mallette_rounded (cr, mallette_rect_inset (field, -0.86 * frame), frame / 5);
  mallette_stroke (cr, theme->inlay, 0.75, frame / 20);

  for (int i = 0; i < 8; i++) {
    double along = i ? frame + i * layout->square : 0.53 * frame;

    for (int quarter = 0; quarter < 4; quarter++) {
      MallettePoint centre = mallette_rect_centre (field);
      double half = layout->board.area.width / 2;

      cairo_save (cr);
      cairo_translate (cr, centre.x, centre.y);
      cairo_rotate (cr, quarter * G_PI_2);
      mallette_draw_art (cr, theme->motif, MALLETTE_POINT (along - half, 0.53 * frame - half),
                         (i ? 0.46 : 0.62) * frame, theme->inlay);
      cairo_restore (cr);
    }
  }
}

void
mallette_chess_draw_board (MalletteScene *scene, const ChessTheme *theme)
{
  Layout layout = lay_out (scene);

  layout.board.light = theme->light;
  layout.board.dark = theme->dark;
  mallette_checkerboard_draw (&layout.board, scene->cr);
  draw_inlay (scene->cr, &layout, theme);

  MALLETTE_FOR_EACH_BIT (square, theme->engraved ? ~CHESS_LIGHT_SQUARES : 0)
    mallette_draw_art (scene->cr, theme->motif, square_at (&layout, square), 0.8 * layout.square,
                       mallette_shade (theme->dark, 0.06));
  for (int seat = 0; seat < 2; seat++)
    theme->draw_tray (scene->cr, layout.trays[seat], tray_at (scene, &layout, seat, 0.92));
}

static void
draw_check (cairo_t *cr, MalletteRect rect, double opacity)
{
  MallettePoint centre = mallette_rect_centre (rect);
  cairo_pattern_t *glow = cairo_pattern_create_radial (centre.x, centre.y, 0.25 * rect.width,
                                                       centre.x, centre.y, 0.75 * rect.width);

  cairo_pattern_add_color_stop_rgba (glow, 0, 0.95, 0.08, 0.08, opacity);
  cairo_pattern_add_color_stop_rgba (glow, 1, 0.85, 0.05, 0.05, 0.15 * opacity);
  cairo_set_source (cr, glow);
  mallette_rounded (cr, rect, 0);
  cairo_fill (cr);
  cairo_pattern_destroy (glow);
}

static void
draw_traces (MalletteScene *scene, const Layout *layout, const ChessTheme *theme)
{
  const Chess *self = scene->state;
  const ChessBoard *board = &self->board;

  if (self->last_move != CHESS_NO_MOVE && self->last_move != CHESS_PASS) {
    mallette_rounded (scene->cr, square_rect (layout, CHESS_FROM (self->last_move)), 0);
    mallette_rounded (scene->cr, square_rect (layout, CHESS_TO (self->last_move)), 0);
    mallette_fill (scene->cr, theme->trace, 0.55);
  }
  if (scene->step.actor >= 0 && CHESS_IS_PLACING (scene->step.move)) {
    mallette_rounded (scene->cr, square_rect (layout, CHESS_TO (scene->step.move)), 0);
    mallette_fill (scene->cr, PLACING_COLOUR, 0.5);
  }

  if (mallette_chess_board_in_check (board, board->side))
    draw_check (scene->cr, square_rect (layout, chess_king_square (board, board->side)),
                mallette_scene_phase (scene, 0.6, 1));
}

/* Whether the laws leave the side to move so little choice that it is worth pointing out. */
static gboolean
is_constrained (MalletteScene *scene)
{
  const ChessBoard *board = &((const Chess *) scene->state)->board;

  if (scene->n_moves == 0 || CHESS_IS_PLACING (scene->moves[0]))
    return FALSE;

  return board->laws & CHESS_LAW_MUST_CAPTURE ? chess_victim (board, scene->moves[0]) != CHESS_NONE
                                              : mallette_chess_board_in_check (board, board->side);
}

static void
declare_squares (MalletteScene *scene, const Layout *layout)
{
  const ChessBoard *board = &((const Chess *) scene->state)->board;
  MalletteGlow own_glow = is_constrained (scene) && !scene->n_picked ? MALLETTE_GLOW_FRAME
                                                                     : MALLETTE_GLOW_NONE;

  for (int i = 0; i < 64; i++) {
    int square = i ^ (layout->board.flipped ? 7 : 56), piece = board->squares[square];
    MalletteGlow glow = !piece                              ? MALLETTE_GLOW_DOT
                        : CHESS_SIDE (piece) == board->side ? own_glow
                                                            : MALLETTE_GLOW_RING;

    /* Translators: a square, then the piece on it or the word for an empty one. */
    mallette_scene_target (scene, CHESS_TARGET (square), square_rect (layout, square), glow,
                           _ ("%s, %s"), CHESS_SQUARE_NAME (square),
                           piece ? mallette_chess_name_piece (piece) : _ ("case vide"));
  }
}

static void
draw_pieces (MalletteScene *scene, const Layout *layout)
{
  const Chess *self = scene->state;
  MallettePoint origin = square_at (layout, CHESS_FROM (self->last_move));

  MALLETTE_FOR_EACH_BIT (square, chess_occupied (&self->board)) {
    int look = self->board.squares[square];
    MallettePiece piece = { mallette_chess_paint_piece, look,
                            CHESS_TARGET (square),      square_at (layout, square),
                            0.96 * layout->square,      .target = CHESS_TARGET (square) };

    if (CHESS_KIND (look) == CHESS_KNIGHT)
      piece.motion = MALLETTE_MOTION_HOP;
    if (scene->step.actor >= 0 && CHESS_PROMOTION (scene->step.move) &&
        square == CHESS_TO (scene->step.move))
      piece.origin = &origin;
    /* A mated king is tipped over. */
    if (self->outcome == CHESS_CHECKMATE &&
        square == chess_king_square (&self->board, self->board.side))
      piece.angle = -0.5;
    mallette_scene_piece (scene, &piece);
  }
}

/* Prisoners stand dearest first, and pieces of one kind close up. */
static void
draw_prisoners (MalletteScene *scene, const Layout *layout, int seat)
{
  const Chess *self = scene->state;
  int lead = (seat ? -1 : 1) * mallette_chess_count_material (&self->board), length = 0, place = 0;
  double step;

  for (int kind = CHESS_PAWN; kind <= CHESS_KING; kind++)
    length += self->taken[CHESS_PIECE (!seat, kind)] + (self->taken[CHESS_PIECE (!seat, kind)] > 0);
  step = MIN (0.05, 0.68 / MAX (length - 1, 1));

  for (int kind = CHESS_KING; kind >= CHESS_PAWN; kind--) {
    int look = CHESS_PIECE (!seat, kind);

    for (int i = 0; i < self->taken[look]; i++) {
      MallettePoint at = tray_at (scene, layout, seat, 0.065 + step * place++);

      at.x += scene->tall || self->taken[look] == 1 ? 0 : i % 2 ? 10 : -10;
      mallette_scene_piece (scene,
                            &(MallettePiece){ mallette_chess_paint_piece, look, KEY_TAKEN + i, at,
                                              0.72 * layout->square, .start = 0.45, .end = 1 });
    }
    place += self->taken[look] > 0;
  }

  if (lead > 0 && length > 0 && !self->laws.maharajah && !(self->board.laws & CHESS_LAW_NO_CHECK))
    mallette_scene_caption (scene, tray_at (scene, layout, seat, 0.075 + step * place), 13, "+%d",
                            lead);
}

static void
draw_hand (MalletteScene *scene, const Layout *layout)
{
  const Chess *self = scene->state;
  MallettePoint at = tray_at (scene, layout, !self->board.side, 0.5);

  mallette_circle (scene->cr, at, 0.56 * layout->square);
  mallette_fill (scene->cr, MALLETTE_CREAM, 0.85 * mallette_scene_phase (scene, 0.6, 1));
  mallette_scene_target (scene, CHESS_TARGET_HAND,
                         mallette_rect_around (at, layout->square, layout->square),
                         MALLETTE_GLOW_RING,
                         /* Translators: %s is a piece, such as "pion noir". */
                         _ ("À poser : %s"), mallette_chess_name_piece (self->held));
  mallette_scene_piece (scene,
                        &(MallettePiece){ mallette_chess_paint_piece, self->held, CHESS_TARGET_HAND,
                                          at, 0.96 * layout->square, .target = CHESS_TARGET_HAND,
                                          .start = 0.45, .end = 1 });
}

/* The pieces on offer hang from the square of the promotion, the queen first. */
static void
draw_picker (MalletteScene *scene, const Layout *layout, int to)
{
  static const ChessKind kinds[] = { CHESS_QUEEN, CHESS_ROOK, CHESS_BISHOP, CHESS_KNIGHT,
                                     CHESS_KING };
  const ChessBoard *board = &((const Chess *) scene->state)->board;
  int n_kinds = board->laws & CHESS_LAW_KING_PROMOTION ? 5 : 4, step = board->side ? 8 : -8;
  MalletteRect panel = square_rect (layout, to);

  panel.y = MIN (panel.y, square_rect (layout, to + (n_kinds - 1) * step).y);
  panel.height *= n_kinds;
  mallette_rounded (scene->cr, layout->board.area, 6);
  mallette_fill (scene->cr, 0x14100c, 0.55);
  mallette_draw_shadow (scene->cr, mallette_rect_inset (panel, -3), 8, 6);
  mallette_rounded (scene->cr, mallette_rect_inset (panel, -3), 8);
  mallette_fill (scene->cr, 0xdfd5bf, 1);

  for (int i = 0; i < n_kinds; i++) {
    MalletteRect rect = square_rect (layout, to + i * step);
    int look = CHESS_PIECE (board->side, kinds[i]);

    mallette_scene_target (scene, CHESS_TARGET_PROMOTION (CHESS_FILE (to), kinds[i]), rect,
                           MALLETTE_GLOW_NONE,
                           /* Translators: %s is a piece, such as "dame blanche". */
                           _ ("Promotion : %s"), mallette_chess_name_piece (look));
    mallette_scene_piece (scene,
                          &(MallettePiece){ mallette_chess_paint_piece, look, 0,
                                            mallette_rect_centre (rect), 0.92 * layout->square });
  }
}

static void
offer_move (MalletteScene *scene, ChessMove move)
{
  const ChessBoard *board = &((const Chess *) scene->state)->board;
  int from = CHESS_TARGET (CHESS_FROM (move)), to = CHESS_TARGET (CHESS_TO (move));

  if (move == CHESS_PASS) {
    mallette_scene_button (scene, move, "%s", _ ("Passer"));
  } else if (CHESS_IS_PLACING (move)) {
    mallette_scene_offer (scene, move, to);
    mallette_scene_offer_pair (scene, move, CHESS_TARGET_HAND, to);
  } else if (CHESS_PROMOTION (move)) {
    mallette_scene_offer_gesture (
      scene,
      &(MalletteGesture){
        { from, to, CHESS_TARGET_PROMOTION (CHESS_FILE (CHESS_TO (move)), CHESS_PROMOTION (move)) },
        { move } });
  } else {
    mallette_scene_offer_pair (scene, move, from, to);
    if (chess_is_castling (board, move))
      mallette_scene_offer_pair (scene, move, from,
                                 CHESS_TARGET (CHESS_ROOK_HOME (board->side, to < from)));
  }
}

static const char *
get_prompt (MalletteScene *scene)
{
  const Chess *self = scene->state;

  if (scene->n_moves == 1 && scene->moves[0] == CHESS_PASS)
    return _ ("Toutes vos pièces sont bloquées : votre tour passe.");
  if (scene->n_picked == 2)
    return _ ("Choisissez la pièce que devient le pion.");
  if (self->held)
    return self->laws.maharajah ? _ ("Posez le maharadjah sur la case de votre choix.")
                                : _ ("Reposez la pièce prise là où elle gênera le plus.");
  if (is_constrained (scene))
    return self->board.laws & CHESS_LAW_NO_CHECK ? _ ("Vous devez prendre.")
                                                 : _ ("Vous êtes en échec : il faut parer.");

  return _ ("Déplacez une pièce.");
}

void
mallette_chess_draw (MalletteScene *scene, const ChessTheme *theme)
{
  const Chess *self = scene->state, *before = scene->before;
  Layout layout = lay_out (scene);

  draw_traces (scene, &layout, theme);
  declare_squares (scene, &layout);
  draw_pieces (scene, &layout);
  for (int seat = 0; seat < 2; seat++)
    draw_prisoners (scene, &layout, seat);
  if (self->held)
    draw_hand (scene, &layout);
  if (scene->n_picked == 2)
    draw_picker (scene, &layout, scene->picked[1] - CHESS_TARGET (0));

  for (int i = 0; i < scene->n_moves; i++)
    offer_move (scene, scene->moves[i]);
  mallette_scene_prompt (scene, "%s", get_prompt (scene));

  if (scene->step.actor >= 0 && chess_victim (&before->board, scene->step.move)) {
    mallette_scene_sound (scene, MALLETTE_SOUND_CAPTURE);
    mallette_scene_pace (scene, 520);
  }
}

const char *
mallette_chess_explain_click (MalletteScene *scene, int from, int to)
{
  const ChessBoard *board = &((const Chess *) scene->state)->board;
  int end = to - CHESS_TARGET (0),
      start = from && from != CHESS_TARGET_HAND ? from - CHESS_TARGET (0) : end;

  if (end >= 64 || scene->n_picked == 2)
    return NULL;

  /* The king onto its rook is a wish to castle; onto another friend, a wish to move that one. */
  if (start == CHESS_KING_HOME (board->side) && CHESS_KIND (board->squares[start]) == CHESS_KING &&
      (end == start + 3 || end == start - 4) &&
      board->squares[end] == CHESS_PIECE (board->side, CHESS_ROOK))
    end = start + (end > start ? 2 : -2);
  else if (board->sets[board->side] & CHESS_BIT (end))
    start = end;

  return scene->rules->refusal (scene->state, CHESS_MOVE (start, end, 0));
}
