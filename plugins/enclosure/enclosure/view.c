#include "board.h"
#include "enclosure.h"
#include "kit/mallette-view.h"
#include "tiles.h"

#define KEY(group, index) ((group) << 8 | (index))
#define MAX_PAWNS_SHOWN 24

enum {
  GROUP_BOARD = 1,
  GROUP_PILE,
  GROUP_BANK,
  GROUP_SEATS,
};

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
draw_square (MalletteScene *scene, const EnclosureLayout *layout, int square)
{
  const Enclosure *self = scene->state;
  const char place[] = { 'a' + square % ENCLOSURE_SIDE, '1' + square / ENCLOSURE_SIDE, '\0' };
  gboolean laid = self->laid >> square & 1;
  g_autofree char *content = laid ? enclosure_name_tile (self->kinds[square])
                                  : g_strdup (_ ("case libre"));
  MallettePoint at = enclosure_square_at (layout, square);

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

  n_rows = n_kinds > 3 && area.height > 1.3 * area.width / n_kinds ? 2 : 1;
  n_columns = MAX ((n_kinds + n_rows - 1) / n_rows, 1);
  stride = MIN (area.width / n_columns, MIN (area.height / n_rows, 92));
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
draw_seat (MalletteScene *scene, const EnclosureLayout *layout, int seat)
{
  const Enclosure *self = scene->state;
  EnclosurePlace place = enclosure_get_place (layout, seat);
  MalletteRect heap = place.heap;
  gboolean in_play = seat == self->mover && !scene->over;
  int count = MIN (self->pawns[seat], MAX_PAWNS_SHOWN);
  double size = floor (0.66 * heap.height);
  g_autofree char *standing = enclosure_standing (self, seat);
  g_autofree char *number = g_strdup_printf ("%d", self->pawns[seat]);

  mallette_scene_plate (scene, seat, place.plate, place.plate.width < 160 ? number : NULL);
  for (int i = 0; i < count; i++)
    draw_pawn (
      scene, KEY (GROUP_SEATS + seat, i),
      MALLETTE_POINT (heap.x + 0.6 * size + i * MIN (0.85 * size, (heap.width - size) / count),
                      heap.y + 0.62 * heap.height),
      size, i == count - 1 ? ENCLOSURE_TARGET_PAWNS (seat) : 0);
  mallette_scene_target (scene, ENCLOSURE_TARGET_PAWNS (seat), heap, MALLETTE_GLOW_NONE, "%s, %s",
                         scene->seats[seat].name, standing);

  /* The rack takes the colour of the seat whose tiles are on it. */
  if (in_play) {
    mallette_rounded (scene->cr, mallette_rect_inset (layout->rack, 2), 12);
    mallette_stroke (scene->cr, mallette_colour_get_rgb (scene->seats[seat].colour), 1, 4);
    mallette_scene_piece (scene, &(MallettePiece){ mallette_paint_badge, scene->seats[seat].colour,
                                                   .at = { layout->rack.x + 8, layout->rack.y + 6 },
                                                   .size = 18 });
  }
  draw_stock (scene, seat,
              in_play ? mallette_rect_inset (layout->rack, 6)
                      : mallette_rect_inset (place.shelf, 1),
              in_play);
}

static void
draw_supplies (MalletteScene *scene, const EnclosureLayout *layout)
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
    MALLETTE_STYLE (12, MALLETTE_CHALK, .bold = TRUE, .shadow = TRUE, .width = 1.2 * size), "%s",
    _ ("Banque"));
  mallette_scene_target (scene, ENCLOSURE_TARGET_BANK,
                         mallette_rect_around (layout->bank, 1.2 * size, 1.2 * size),
                         scene->aid ? MALLETTE_GLOW_RING : MALLETTE_GLOW_NONE, "%s",
                         _ ("Banque : payer un pion pour ne rien poser"));
  mallette_scene_target (scene, ENCLOSURE_TARGET_KNOCKER,
                         mallette_rect_around (layout->knocker, 1.15 * size, 1.4 * size),
                         MALLETTE_GLOW_FRAME, "%s", _ ("Heurtoir : frapper sur la table"));
}

static void
offer_knock (MalletteScene *scene, MalletteMove move)
{
  int seat = ENCLOSURE_OBJECT (move), id = ENCLOSURE_TARGET_KNOCK (seat);
  const char *key = mallette_scene_bind_key (scene, id, seat, 0);

  if (!*key)
    mallette_scene_add_button (scene, id, "%s", _ ("Frapper"));
  else if (scene->n_moves == 1)
    /* Translators: %s is a key of the keyboard. */
    mallette_scene_add_button (scene, id, _ ("Frapper (%s)"), key);
  else
    /* Translators: a player, then a key of the keyboard. */
    mallette_scene_add_button (scene, id, _ ("%s frappe (%s)"), scene->seats[seat].name, key);
  mallette_scene_offer (scene, move, id);

  /* The knocker cannot tell several people apart. */
  if (scene->n_moves == 1)
    mallette_scene_offer (scene, move, ENCLOSURE_TARGET_KNOCKER);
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
    mallette_scene_prompt (scene, "%s",
                           scene->aid && scene->n_moves == 1 &&
                               ENCLOSURE_VERB (scene->moves[0]) == ENCLOSURE_PASS
                             ? _ ("Aucune de vos tuiles ne se pose : votre tour passe.")
                             : _ (prompts[self->phase]));
}

static void
draw (MalletteScene *scene)
{
  const Enclosure *self = scene->state;
  EnclosureLayout layout = enclosure_lay_out (scene);

  for (int square = 0; square < ENCLOSURE_N_SQUARES; square++)
    draw_square (scene, &layout, square);

  for (int spot = 0; spot < ENCLOSURE_N_SPOTS; spot++) {
    MallettePoint at = enclosure_spot_at (&layout, spot);

    if (enclosure_spot_squares (spot) & ~self->laid)
      draw_pawn (scene, KEY (GROUP_BOARD, spot), MALLETTE_POINT (at.x, at.y - 0.05 * layout.cell),
                 0.31 * layout.cell, 0);
  }

  draw_supplies (scene, &layout);
  for (int seat = 0; seat < scene->n_seats; seat++)
    draw_seat (scene, &layout, seat);
  offer_moves (scene);

  if (scene->step.actor == MALLETTE_OPEN && ENCLOSURE_VERB (scene->step.move) == ENCLOSURE_KNOCK) {
    MallettePoint speaker = mallette_rect_at (enclosure_get_place (&layout, self->knocker).plate,
                                              0.5, 0);

    mallette_scene_sound (scene, MALLETTE_SOUND_KNOCK);
    mallette_scene_rest (scene, 700);
    if (!scene->settled)
      mallette_scene_bubble (scene, MALLETTE_POINT (speaker.x, speaker.y - 26), speaker, "%s",
                             _ ("Toc, toc !"));
  }
}

static const char *
refusal (MalletteScene *scene, int from, int to)
{
  int square = to - ENCLOSURE_TARGET_SQUARE (0), kind = from - ENCLOSURE_TARGET_TILE (0);

  if (to == ENCLOSURE_TARGET_KNOCKER &&
      ((const Enclosure *) scene->state)->phase != ENCLOSURE_DISPUTED)
    return _ ("On ne frappe que lorsqu’un autre joueur vient de passer.");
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
                      .draw_board = enclosure_draw_board,
                      .draw = draw,
                      .refusal = refusal,
                      .tall = { 360, 500 },
                      .table_colour = 0x24506b,
                      .draws_seats = TRUE);
