#include "enclosure.h"
#include "kit/mallette-view.h"
#include "tiles.h"

#define SPOT 0x3f9a55
#define KEY(group, index) ((group) << 8 | (index))
#define MAX_PAWNS_SHOWN 24

enum {
  GROUP_BOARD = 1,
  GROUP_PILE,
  GROUP_BANK,
  GROUP_SEATS,
};

typedef struct
{
  MalletteRect board;
  MalletteRect grid;
  double cell;
  MalletteRect rack; /* the stock that is in play, shown large */
  MalletteRect seats;
  int n_columns, n_rows;
  MallettePoint pile, bank;
  double pile_size;
} Layout;

static Layout
lay_out (MalletteScene *scene)
{
  int n = scene->n_seats;
  Layout layout = { { 8, 14, 468, 468 },
                    .rack = { 486, 108, 226, 126 },
                    .seats = { 484, 242, 230, 248 },
                    .n_columns = n > 3 ? 2 : 1,
                    .pile = { 548, 50 },
                    .bank = { 650, 50 },
                    .pile_size = 58 };

  if (scene->tall)
    layout = (Layout){ { 2, 2, 308, 308 },
                       .rack = { 2, 319, 356, 60 },
                       .seats = { 0, 384, 360, 116 },
                       .n_columns = n == 2 || n == 4 ? 2 : 3,
                       .pile = { 337, 70 },
                       .bank = { 336, 210 },
                       .pile_size = 38 };

  layout.n_rows = (n + layout.n_columns - 1) / layout.n_columns;
  layout.cell = layout.board.width / 6.85;
  layout.grid = MALLETTE_RECT (layout.board.x + 0.32 * layout.cell,
                               layout.board.y + 0.3 * layout.cell, 6 * layout.cell,
                               6 * layout.cell);

  return layout;
}

/* Columns and rows count from the bottom left corner of the grid. */
static MallettePoint
grid_at (const Layout *layout, double column, double row)
{
  return mallette_rect_at (layout->grid, column / ENCLOSURE_SIDE, 1 - row / ENCLOSURE_SIDE);
}

static MallettePoint
square_at (const Layout *layout, int square)
{
  return grid_at (layout, square % ENCLOSURE_SIDE + 0.5, square / ENCLOSURE_SIDE + 0.5);
}

static MallettePoint
spot_at (const Layout *layout, int spot)
{
  int line = spot - ENCLOSURE_N_INNER_SPOTS;

  if (line < 0)
    return grid_at (layout, 1 + spot % (ENCLOSURE_SIDE - 1), 1 + spot / (ENCLOSURE_SIDE - 1));

  return line < ENCLOSURE_SIDE ? grid_at (layout, ENCLOSURE_SIDE + 0.26, line + 0.5)
                               : grid_at (layout, line - ENCLOSURE_SIDE + 0.5, -0.3);
}

static void
draw_board (MalletteScene *scene)
{
  Layout layout = lay_out (scene);
  const MalletteTextStyle *style = MALLETTE_STYLE (MAX (0.18 * layout.cell, 10), MALLETTE_WALNUT,
                                                   .bold = TRUE);
  cairo_t *cr = scene->cr;

  mallette_draw_plank (cr, layout.board, 12, MALLETTE_MAPLE);
  for (int square = 0; square < ENCLOSURE_N_SQUARES; square++) {
    enclosure_trace_tile (cr, square_at (&layout, square), 0.95 * layout.cell);
    mallette_set_colour (cr, MALLETTE_CHERRY, 0.2);
    cairo_fill_preserve (cr);
    mallette_stroke (cr, MALLETTE_WALNUT, 0.4, 1);
  }

  for (int spot = 0; spot < ENCLOSURE_N_SPOTS; spot++) {
    mallette_circle (cr, spot_at (&layout, spot), 0.15 * layout.cell);
    mallette_fill_lit (cr, SPOT);
    mallette_stroke (cr, mallette_shade (SPOT, -0.4), 1, 1);
  }

  for (int i = 0; i < ENCLOSURE_SIDE; i++) {
    mallette_draw_text (cr, grid_at (&layout, i + 0.5, ENCLOSURE_SIDE + 0.14), style, "%c",
                        'a' + i);
    mallette_draw_text (cr, grid_at (&layout, -0.15, i + 0.5), style, "%d", i + 1);
  }

  mallette_draw_tray (cr, layout.rack, 4, 0x1f3f5e);
  mallette_draw_plank (
    cr, mallette_rect_around (layout.bank, 1.15 * layout.pile_size, 1.15 * layout.pile_size), 50,
    MALLETTE_OAK);
  mallette_draw_hole (cr, layout.bank, 0.48 * layout.pile_size, MALLETTE_MAPLE);
  enclosure_trace_tile (cr, layout.pile, layout.pile_size);
  mallette_stroke (cr, 0xffffff, 0.25, 1.2);
}

static void
draw_tile (MalletteScene *scene, guint key, int look, MallettePoint at, double size, int target)
{
  mallette_scene_piece (scene, &(MallettePiece){ enclosure_paint_tile, look, key, at, size,
                                                 .target = target, .motion = MALLETTE_MOTION_FLIP,
                                                 .end = 0.6 });
}

/* Pawns leave once the tile that wins them has landed. */
static void
draw_pawn (MalletteScene *scene, guint key, MallettePoint at, double size, int target)
{
  mallette_scene_piece (scene, &(MallettePiece){ mallette_paint_pawn, MALLETTE_BLACK, key, at, size,
                                                 .target = target, .motion = MALLETTE_MOTION_HOP,
                                                 .start = 0.55 });
}

static void
draw_square (MalletteScene *scene, const Layout *layout, int square)
{
  const Enclosure *self = scene->state;
  const char place[] = { 'a' + square % ENCLOSURE_SIDE, '1' + square / ENCLOSURE_SIDE, '\0' };
  gboolean laid = self->laid >> square & 1;
  g_autofree char *content = laid ? enclosure_name_tile (self->kinds[square])
                                  : g_strdup (_ ("case libre"));
  MallettePoint at = square_at (layout, square);

  if (laid)
    draw_tile (scene, KEY (GROUP_BOARD, square), self->kinds[square], at, 0.95 * layout->cell, 0);

  if (scene->step.actor >= 0 &&
      scene->step.move == ENCLOSURE_MOVE (ENCLOSURE_LAY, self->kinds[square], square) &&
      scene->progress > 0.6) {
    enclosure_trace_tile (scene->cr, at, 0.94 * layout->cell);
    mallette_stroke (scene->cr, 0xffffff, 0.95, 2.5);
  }

  mallette_scene_target (
    scene, ENCLOSURE_TARGET_SQUARE (square), mallette_rect_around (at, layout->cell, layout->cell),
    scene->aid || !self->laid ? MALLETTE_GLOW_DOT : MALLETTE_GLOW_NONE, "%s, %s", place, content);
}

/* Tiles of one kind are piled up. The stock in play fills the rack, in two rows if it must. */
static void
draw_stock (MalletteScene *scene, int seat, MalletteRect area, gboolean in_play)
{
  const guint8 *stock = ((const Enclosure *) scene->state)->stocks[seat];
  int n_kinds = 0, place = 0, n_rows, n_columns;
  double size, stride;

  for (int kind = 0; kind < ENCLOSURE_N_KINDS; kind++)
    n_kinds += stock[kind] > 0;

  n_rows = n_kinds > 3 && area.height > 100 ? 2 : 1;
  n_columns = MAX ((n_kinds + n_rows - 1) / n_rows, 1);
  stride = MIN (area.width / n_columns, MIN (area.height / n_rows, 74));
  size = 0.9 * MAX (stride, in_play ? 0 : MIN (area.height, 18));

  for (int kind = 0; kind < ENCLOSURE_N_KINDS; kind++) {
    MallettePoint at = mallette_rect_at (area, 0.5, (place / n_columns + 0.5) / n_rows);
    g_autofree char *name = in_play && stock[kind] ? enclosure_name_tile (kind) : NULL;

    at.x += (place % n_columns - (n_columns - 1) / 2.0) * stride;
    place += stock[kind] > 0;
    for (int i = 0; i < stock[kind]; i++)
      draw_tile (scene, KEY (GROUP_SEATS + seat, ENCLOSURE_MAX_COPIES * kind + i), kind,
                 MALLETTE_POINT (at.x, at.y + 0.07 * size * ((stock[kind] - 1) / 2.0 - i)), size,
                 in_play && i == stock[kind] - 1 ? ENCLOSURE_TARGET_TILE (kind) : 0);

    if (name)
      mallette_scene_add_target (
        scene,
        &(MalletteTarget){ ENCLOSURE_TARGET_TILE (kind),
                           mallette_rect_around (at, 1.1 * size, 1.1 * size),
                           scene->aid ? MALLETTE_GLOW_FRAME : MALLETTE_GLOW_NONE,
                           .always_movable = scene->active >= 0 },
        "%s", name);
  }
}

static void
draw_seat (MalletteScene *scene, const Layout *layout, int seat)
{
  const Enclosure *self = scene->state;
  MalletteRect cell = mallette_rect_inset (
    mallette_rect_cell (layout->seats, layout->n_columns, layout->n_rows, seat % layout->n_columns,
                        seat / layout->n_columns),
    2);
  gboolean roomy = cell.height > 72, in_play = seat == self->mover && !scene->over;
  MalletteRect below = { cell.x + 2, cell.y + 26, cell.width - 4, cell.height - 26 };
  MalletteRect heap = roomy ? MALLETTE_RECT (below.x, below.y, below.width, 26)
                            : mallette_rect_cell (below, 2, 1, 0, 0);
  MalletteRect shelf = roomy ? MALLETTE_RECT (below.x, below.y + 27, below.width,
                                              MIN (below.height - 27, 44))
                             : mallette_rect_cell (below, 2, 1, 1, 0);
  int count = MIN (self->pawns[seat], MAX_PAWNS_SHOWN);
  g_autofree char *standing = enclosure_standing (self, seat);
  g_autofree char *number = g_strdup_printf ("%d", self->pawns[seat]);

  mallette_rounded (
    scene->cr, MALLETTE_RECT (cell.x, cell.y, cell.width, shelf.y + shelf.height - cell.y + 1), 12);
  mallette_fill (scene->cr, 0xffffff, 0.17);
  mallette_scene_plate (scene, seat, MALLETTE_RECT (cell.x, cell.y, cell.width, 24),
                        cell.width < 150 ? number : NULL);

  for (int i = 0; i < count; i++)
    draw_pawn (scene, KEY (GROUP_SEATS + seat, i),
               MALLETTE_POINT (heap.x + 9 + i * MIN (13, (heap.width - 18) / count), heap.y + 17),
               17, i == count - 1 ? ENCLOSURE_TARGET_PAWNS (seat) : 0);
  mallette_scene_target (scene, ENCLOSURE_TARGET_PAWNS (seat), heap, MALLETTE_GLOW_NONE, "%s, %s",
                         scene->seats[seat].name, standing);

  draw_stock (scene, seat, in_play ? mallette_rect_inset (layout->rack, 6) : shelf, in_play);
}

static void
draw_supplies (MalletteScene *scene, const Layout *layout)
{
  const Enclosure *self = scene->state;
  int left = __builtin_popcountll (self->pile);
  double size = layout->pile_size;

  for (int i = 0; i < left; i++)
    draw_tile (scene, KEY (GROUP_PILE, i), ENCLOSURE_TILE_BACK,
               MALLETTE_POINT (layout->pile.x + 0.02 * size * mallette_jitter (i, 0),
                               layout->pile.y - 0.005 * size * i),
               size, 0);
  mallette_scene_caption (scene, MALLETTE_POINT (layout->pile.x, layout->pile.y + size / 2 + 15),
                          12, "%d", left);

  for (int i = 0; i < MIN (self->bank, 9); i++)
    draw_pawn (scene, KEY (GROUP_BANK, i),
               MALLETTE_POINT (layout->bank.x + ((i + 1) % 3 - 1) * 0.24 * size,
                               layout->bank.y + (i / 3 - 0.5) * 0.18 * size),
               0.3 * size, 0);
  mallette_draw_text (
    scene->cr, MALLETTE_POINT (layout->bank.x, layout->bank.y + size / 2 + 17),
    MALLETTE_STYLE (12, MALLETTE_CHALK, .bold = TRUE, .shadow = TRUE, .width = 46), "%s",
    _ ("Banque"));
  mallette_scene_target (scene, ENCLOSURE_TARGET_BANK,
                         mallette_rect_around (layout->bank, 1.2 * size, 1.2 * size),
                         scene->aid ? MALLETTE_GLOW_RING : MALLETTE_GLOW_NONE, "%s",
                         _ ("Banque : payer un pion pour ne rien poser"));
}

static void
offer_knock (MalletteScene *scene, MalletteMove move)
{
  int seat = ENCLOSURE_OBJECT (move), id = ENCLOSURE_TARGET_KNOCK (seat);
  const char *key = mallette_scene_bind_key (scene, id, seat, 0);

  if (scene->n_moves == 1)
    /* Translators: %s is a key of the keyboard. */
    mallette_scene_add_button (scene, id, _ ("Frapper (%s)"), key);
  else
    /* Translators: a player, then a key of the keyboard. */
    mallette_scene_add_button (scene, id, _ ("%s frappe (%s)"), scene->seats[seat].name, key);
  mallette_scene_offer (scene, move, id);
}

static void
offer_moves (MalletteScene *scene)
{
  static const char *const prompts[] = {
    [ENCLOSURE_OPENING] = N_ ("Posez la première tuile où vous voulez."),
    [ENCLOSURE_CHOOSING] = N_ ("Glissez une tuile contre un côté de même nombre, ou passez."),
    [ENCLOSURE_GOING_ON] = N_ ("Posez une autre tuile, ou terminez votre tour."),
    [ENCLOSURE_DISPUTED] = N_ ("Une de ces tuiles pouvait-elle être posée ? Alors, frappez !"),
    [ENCLOSURE_PUNISHING] = N_ ("Posez vous-même la tuile oubliée."),
  };
  const Enclosure *self = scene->state;

  for (int i = 0; i < scene->n_moves; i++) {
    MalletteMove move = scene->moves[i];
    int square = ENCLOSURE_TARGET_SQUARE (ENCLOSURE_OBJECT (move));

    if (ENCLOSURE_VERB (move) == ENCLOSURE_KNOCK)
      offer_knock (scene, move);
    if (ENCLOSURE_VERB (move) == ENCLOSURE_LAY)
      mallette_scene_offer_pair (scene, move, ENCLOSURE_TARGET_TILE (ENCLOSURE_KIND (move)),
                                 square);
    if (self->phase == ENCLOSURE_OPENING)
      mallette_scene_offer (scene, move, square);
  }

  /* Buying has no button, which would only show when a tile fits. */
  mallette_scene_offer (scene, ENCLOSURE_WORD (ENCLOSURE_BUY), ENCLOSURE_TARGET_BANK);
  mallette_scene_offer_pair (scene, ENCLOSURE_WORD (ENCLOSURE_BUY),
                             ENCLOSURE_TARGET_PAWNS (self->mover), ENCLOSURE_TARGET_BANK);
  mallette_scene_button (scene, ENCLOSURE_WORD (ENCLOSURE_PASS), "%s", _ ("Passer"));
  mallette_scene_button (scene, ENCLOSURE_WORD (ENCLOSURE_DONE), "%s", _ ("Terminer"));

  if (scene->n_moves > 0)
    mallette_scene_prompt (scene, "%s", _ (prompts[self->phase]));
}

static void
draw (MalletteScene *scene)
{
  const Enclosure *self = scene->state;
  Layout layout = lay_out (scene);

  for (int square = 0; square < ENCLOSURE_N_SQUARES; square++)
    draw_square (scene, &layout, square);

  for (int spot = 0; spot < ENCLOSURE_N_SPOTS; spot++) {
    MallettePoint at = spot_at (&layout, spot);

    if (enclosure_spot_squares (spot) & ~self->laid)
      draw_pawn (scene, KEY (GROUP_BOARD, spot), MALLETTE_POINT (at.x, at.y - 0.05 * layout.cell),
                 0.27 * layout.cell, 0);
  }

  draw_supplies (scene, &layout);
  for (int seat = 0; seat < scene->n_seats; seat++)
    draw_seat (scene, &layout, seat);
  offer_moves (scene);

  if (scene->step.actor == MALLETTE_OPEN && ENCLOSURE_VERB (scene->step.move) == ENCLOSURE_KNOCK) {
    mallette_scene_sound (scene, MALLETTE_SOUND_KNOCK);
    mallette_scene_rest (scene, 700);
    if (!scene->settled)
      mallette_scene_bubble (scene, mallette_rect_at (layout.rack, 0.5, 0),
                             mallette_rect_centre (layout.rack), "%s", _ ("Toc, toc !"));
  }
}

static const char *
refusal (MalletteScene *scene, int from, int to)
{
  int square = to - ENCLOSURE_TARGET_SQUARE (0), kind = from - ENCLOSURE_TARGET_TILE (0);

  if (scene->active < 0)
    return NULL;
  if (to == ENCLOSURE_TARGET_BANK)
    return scene->rules->refusal (scene->state, ENCLOSURE_WORD (ENCLOSURE_BUY));
  if (square >= ENCLOSURE_N_SQUARES)
    return NULL;
  if (kind < 0 || kind >= ENCLOSURE_N_KINDS)
    return _ ("Choisissez d’abord une tuile sur le présentoir.");

  return scene->rules->refusal (scene->state, ENCLOSURE_MOVE (ENCLOSURE_LAY, kind, square));
}

MALLETTE_DEFINE_VIEW (MalletteEnclosureView,
                      enclosure_view,
                      .draw_board = draw_board,
                      .draw = draw,
                      .refusal = refusal,
                      .tall = { 360, 500 },
                      .table_colour = MALLETTE_BLUE_FELT,
                      .draws_seats = TRUE);
