/* The horses, the way they travel, and the clicks that move them. */

#include "board.h"

#define MAX_OFFERS 128

/* One way to make a move: a pawn that it moves, and where that one lands. */
typedef struct
{
  MalletteMove move;
  int from, to;
} Offer;

typedef struct
{
  MalletteScene *scene;
  const MalletteLudo *state;
  MalletteRaceTable table;
  double cell;
  Offer offers[MAX_OFFERS];
  int n_offers;
} Painter;

static MallettePoint
locate (const Painter *self, int pawn, int progress)
{
  return mallette_ludo_locate (&self->table,
                               mallette_ludo_colour (self->state, LUDO_SEAT_OF (pawn)), progress);
}

static int
get_square_target (const MalletteLudo *state, int pawn, int progress)
{
  return progress < LUDO_RING ? LUDO_TARGET_SQUARE (mallette_ludo_square (state, pawn, progress))
                              : LUDO_TARGET_HOUSE (LUDO_SEAT_OF (pawn), progress);
}

/* A pawn is pointed at through its square, unless it has none or shares it with another pile. */
static int
get_target (const MalletteLudo *state, int pawn)
{
  if (LUDO_IN_MEADOW (state->place[pawn]))
    return LUDO_TARGET_PAWN (pawn);

  MALLETTE_FOR_EACH_BIT (other, mallette_ludo_occupants (state, pawn, state->place[pawn])) {
    if (state->coins[other] != state->coins[pawn])
      return LUDO_TARGET_PAWN (pawn);
  }

  return get_square_target (state, pawn, state->place[pawn]);
}

/* A pawn keeps its own stall in a meadow where its seat is alone. */
static int
find_stall (const MalletteLudo *state, int pawn)
{
  gboolean mixed = state->place[pawn] !=
                   LUDO_MEADOW (mallette_ludo_colour (state, LUDO_SEAT_OF (pawn)));
  int rank = 0;

  MALLETTE_FOR_EACH_BIT (other, state->herd) {
    if (state->place[other] == state->place[pawn]) {
      rank += other < pawn;
      mixed |= LUDO_SEAT_OF (other) != LUDO_SEAT_OF (pawn);
    }
  }

  return mixed ? rank : pawn % LUDO_PAWNS_EACH;
}

static MallettePiece
stand (const Painter *self, const MalletteLudo *state, int pawn)
{
  MallettePiece piece = { mallette_ludo_paint_horse,
                          LUDO_LOOK (self->scene->seats[LUDO_SEAT_OF (pawn)].colour,
                                     (guint) state->coins[pawn]),
                          .size = 1.12 * self->cell };
  int place = state->place[pawn];
  guint others;

  if (LUDO_IN_MEADOW (place)) {
    piece.at = mallette_ludo_locate_stall (&self->table, place - LUDO_MEADOW (0),
                                           find_stall (state, pawn));
    piece.size = 1.25 * self->cell;
    return piece;
  }

  piece.at = locate (self, pawn, place);
  piece.at.y -= 0.08 * self->cell;
  others = mallette_ludo_occupants (state, pawn, place) & ~(1u << pawn);
  if (others) {
    piece.at.x += (others >> pawn ? -0.28 : 0.28) * self->cell;
    piece.size = 0.9 * self->cell;
  }

  return piece;
}

/* The squares that @pawn passes between two positions. */
static int
trace (const Painter *self,
       const MalletteLudo *before,
       const MalletteLudo *after,
       MalletteMove move,
       int pawn,
       MallettePoint *route)
{
  int from = mallette_ludo_origin (before, pawn), to = after->place[pawn], n_points = 0;

  if (LUDO_KIND (move) == LUDO_BACKWARD) {
    for (int progress = from - 1; progress > to; progress--)
      route[n_points++] = locate (self, pawn, progress);
  } else {
    /* A pawn that a chain carries past its house starts another lap. */
    for (int progress = from + 1; progress < (to < from ? to + LUDO_RING : to); progress++)
      route[n_points++] = locate (self, pawn, to < from ? progress % LUDO_RING : progress);
  }

  return n_points;
}

static void
draw_footprints (const Painter *self,
                 int pawn,
                 const MallettePoint *route,
                 int n_points,
                 double opacity)
{
  cairo_t *cr = self->scene->cr;

  for (int i = 0; i < n_points; i++)
    mallette_circle (cr, route[i], 0.14 * self->cell);
  mallette_set_colour (cr, mallette_colour_get_rgb (self->scene->seats[LUDO_SEAT_OF (pawn)].colour),
                       opacity);
  cairo_fill_preserve (cr);
  mallette_stroke (cr, MALLETTE_INK, 0.6 * opacity, 0.035 * self->cell);
}

static void
declare_square (const Painter *self, int id, MallettePoint at, guint pawns, const char *name)
{
  g_autoptr (GString) text = g_string_new (name);

  MALLETTE_FOR_EACH_BIT (pawn, pawns)
    /* Translators: follows the name of a square; %s is a player. */
    g_string_append_printf (text, _ (", cheval (%s)"),
                            self->scene->seats[LUDO_SEAT_OF (pawn)].name);
  mallette_scene_target (
    self->scene, id,
    mallette_rect_around (at, (pawns ? 1.2 : 1) * self->cell, (pawns ? 1.2 : 1) * self->cell),
    MALLETTE_GLOW_RING, "%s", text->str);
}

static void
declare_targets (const Painter *self)
{
  const MalletteLudo *state = self->state;
  char name[256];

  for (int square = 0; square < LUDO_RING; square++) {
    g_snprintf (name, sizeof name, _ ("Case %d"), square);
    declare_square (self, LUDO_TARGET_SQUARE (square),
                    mallette_ludo_locate (&self->table, 0, square), state->on_square[square], name);
  }

  for (int pawn = 0; pawn < LUDO_PAWNS_EACH * state->n_seats; pawn += LUDO_PAWNS_EACH) {
    for (int progress = LUDO_RING; progress <= LUDO_DEEPEST; progress++) {
      /* Translators: a player, then the number of a square. */
      g_autofree char *house = g_strdup_printf (_ ("Maison (%s), case %d"),
                                                self->scene->seats[LUDO_SEAT_OF (pawn)].name,
                                                progress - LUDO_RING + 1);

      declare_square (self, get_square_target (state, pawn, progress),
                      locate (self, pawn, progress),
                      mallette_ludo_occupants (state, pawn, progress), house);
    }
  }

  MALLETTE_FOR_EACH_BIT (pawn, state->herd) {
    MallettePoint at = stand (self, state, pawn).at;
    int place = state->place[pawn], coins = state->coins[pawn];

    if (LUDO_IN_MEADOW (place)) {
      /* Translators: %d is the number of the square by which horses leave this meadow. */
      g_snprintf (name, sizeof name, _ ("Pré de la case %d"),
                  LUDO_QUARTER * (place - LUDO_MEADOW (0)));
      declare_square (self, LUDO_TARGET_PAWN (pawn), at, 1u << pawn, name);
    } else if (get_target (state, pawn) == LUDO_TARGET_PAWN (pawn)) {
      mallette_scene_target (
        self->scene, LUDO_TARGET_PAWN (pawn),
        mallette_rect_around (at, 0.6 * self->cell, 1.2 * self->cell), MALLETTE_GLOW_FRAME,
        g_dngettext (GETTEXT_PACKAGE, "Cheval sur %d centime", "Cheval sur %d centimes", coins),
        coins);
    }
  }
}

static MalletteLudo
foresee (const Painter *self, MalletteMove move)
{
  MalletteLudo after = *self->state;

  self->scene->rules->apply (&after, move);

  return after;
}

static void
list_offers (Painter *self)
{
  const MalletteLudo *state = self->state;

  for (int i = 0; i < self->scene->n_moves; i++) {
    MalletteLudo after = foresee (self, self->scene->moves[i]);

    MALLETTE_FOR_EACH_BIT (moved, after.moved & LUDO_PAWNS_OF (state, state->mover)) {
      MALLETTE_FOR_EACH_BIT (like, LUDO_PAWNS_OF (state, state->mover)) {
        if (state->place[like] == state->place[moved] &&
            state->coins[like] == state->coins[moved] && self->n_offers < MAX_OFFERS)
          self->offers[self->n_offers++] =
            (Offer){ self->scene->moves[i], get_target (state, like),
                     get_square_target (state, moved, after.place[moved]) };
      }
    }
  }
}

/* One click moves a pawn that has a single move. */
static void
make_offers (const Painter *self)
{
  MalletteScene *scene = self->scene;

  for (const Offer *offer = self->offers; offer < self->offers + self->n_offers; offer++) {
    gboolean single = TRUE;

    for (int i = 0; i < self->n_offers; i++)
      single &= self->offers[i].from != offer->from || self->offers[i].move == offer->move;
    if (single)
      mallette_scene_offer (scene, offer->move, offer->from);
    mallette_scene_offer_pair (scene, offer->move, offer->from, offer->to);
  }

  mallette_scene_button (scene, LUDO_PASS, "%s", _ ("Passer"));
  if (scene->n_picked > 0)
    mallette_scene_prompt (scene, "%s", _ ("Choisissez la case d’arrivée."));
  else if (self->n_offers > 0)
    mallette_scene_prompt (scene, "%s", _ ("Choisissez le cheval à déplacer."));
  else if (scene->n_moves > 0)
    mallette_scene_prompt (scene, "%s", mallette_ludo_explain_pass (self->state));
}

/* Shows where the pawn that is pointed at would land, and whom it would send back. */
static void
draw_preview (const Painter *self, const Offer *offer)
{
  MalletteLudo after = foresee (self, offer->move);
  MallettePoint route[LUDO_RING];

  MALLETTE_FOR_EACH_BIT (pawn, after.moved) {
    MallettePiece ghost = stand (self, &after, pawn);

    draw_footprints (self, pawn, route, trace (self, self->state, &after, offer->move, pawn, route),
                     1);
    ghost.fade = 0.45;
    mallette_scene_piece (self->scene, &ghost);
  }

  MALLETTE_FOR_EACH_BIT (pawn, after.captured | after.punished) {
    mallette_draw_art (self->scene->cr, "ludo/cross", stand (self, self->state, pawn).at,
                       0.7 * self->cell, 0);
  }
}

static void
draw_previews (const Painter *self)
{
  MalletteScene *scene = self->scene;
  int from = scene->n_picked > 0 ? scene->picked[0] : scene->hovered, to = 0;

  for (int i = 0; i < self->n_offers; i++) {
    if (self->offers[i].from == from && self->offers[i].to == scene->hovered)
      to = scene->hovered;
  }

  for (int i = 0; i < self->n_offers; i++) {
    if (self->offers[i].from == from && (!to || self->offers[i].to == to))
      draw_preview (self, &self->offers[i]);
  }
}

/* A ring is easily lost behind a horse, so those that may move also get a pointer. */
static void
draw_pointers (const Painter *self)
{
  guint pawns = self->scene->n_picked ? 0 : LUDO_PAWNS_OF (self->state, self->state->mover);

  MALLETTE_FOR_EACH_BIT (pawn, pawns) {
    MallettePiece horse = stand (self, self->state, pawn);

    if (mallette_scene_is_live (self->scene, get_target (self->state, pawn)))
      mallette_draw_art (
        self->scene->cr, "ludo/pointer",
        MALLETTE_POINT (horse.at.x, MAX (horse.at.y - 0.88 * horse.size, 0.3 * self->cell)),
        0.6 * self->cell, 0);
  }
}

static void
draw_horses (const Painter *self)
{
  MalletteScene *scene = self->scene;
  const MalletteLudo *state = self->state;
  guint moved = scene->step.actor >= 0 ? state->moved : 0;
  guint sent = scene->step.actor != MALLETTE_NOBODY ? state->captured | state->punished : 0;
  MallettePoint routes[LUDO_N_PAWNS][LUDO_RING];
  MallettePiece pieces[LUDO_N_PAWNS];
  int n_pieces = 0;

  MALLETTE_FOR_EACH_BIT (pawn, state->herd) {
    MallettePiece *piece = &pieces[n_pieces++];

    *piece = stand (self, state, pawn);
    piece->key = LUDO_TARGET_PAWN (pawn);
    piece->target = LUDO_SEAT_OF (pawn) == state->mover && (LUDO_IN_MEADOW (state->place[pawn]) ||
                                                            !mallette_ludo_has_twin (state, pawn))
                      ? get_target (state, pawn)
                      : 0;
    if (moved >> pawn & 1) {
      piece->motion = MALLETTE_MOTION_HOP;
      piece->route = routes[pawn];
      piece->n_route = trace (self, scene->before, state, scene->step.move, pawn, routes[pawn]);
      piece->end = sent ? 0.65 : 1;
      draw_footprints (self, pawn, routes[pawn],
                       piece->n_route * mallette_scene_phase (scene, 0, piece->end), 0.55);
    } else if (sent >> pawn & 1) {
      piece->motion = MALLETTE_MOTION_HOP;
      piece->start = 0.62;
    } else if (moved) {
      piece->start = 0.5;
    }
  }

  mallette_race_sort_pieces (pieces, n_pieces);
  for (int i = 0; i < n_pieces; i++)
    mallette_scene_piece (scene, &pieces[i]);
  if (sent)
    mallette_scene_sound (scene, MALLETTE_SOUND_CAPTURE);
}

/* Two pawns on a square stand on a low brick wall. */
static void
draw_barrages (const Painter *self, const MalletteLudo *state)
{
  for (int square = 0; square < LUDO_RING; square++) {
    if (mallette_ludo_is_pair (state->on_square[square]))
      mallette_draw_art (self->scene->cr, "ludo/wall",
                         mallette_ludo_locate (&self->table, 0, square), 1.55 * self->cell, 0);
  }
}

static void
show_dice (const Painter *self)
{
  MalletteScene *scene = self->scene;
  const MalletteLudo *state = self->state;
  MalletteThrow throw = { .n_dice = state->n_dice, .faces = state->dice };
  guint8 faces[2] = { state->unused & 1 ? state->dice[0] : 0,
                      state->unused & 2 ? state->dice[1] : 0 };

  if (state->unused)
    throw.faces = faces;
  if (scene->step.actor == MALLETTE_CHANCE) {
    throw.thrown = (1u << state->n_dice) - 1;
    throw.end = state->punished ? 0.55 : 0;
    if (!state->dice[state->n_dice - 1])
      mallette_scene_skip (scene);
  }

  mallette_race_table_show_seats (&self->table, scene);
  mallette_race_table_show_dice (&self->table, scene, throw);
}

void
mallette_ludo_draw (MalletteScene *scene, const MalletteLudoStyle *style)
{
  Painter self = { scene, scene->state, mallette_ludo_lay_out (scene) };
  const MalletteLudo *shown = scene->progress < 1 ? scene->before : scene->state;

  self.cell = LUDO_CELL * self.table.scale;
  list_offers (&self);
  if (style->decorate)
    style->decorate (scene, &self.table, shown);
  draw_barrages (&self, shown);
  declare_targets (&self);
  show_dice (&self);
  draw_horses (&self);
  draw_previews (&self);
  draw_pointers (&self);
  make_offers (&self);
}

const char *
mallette_ludo_refuse (MalletteScene *scene, int from, int to)
{
  const MalletteLudo *state = scene->state;
  int pips = state->dice[state->unused == 2];

  MALLETTE_FOR_EACH_BIT (pawn, state->herd) {
    int reach = mallette_ludo_origin (state, pawn) +
                (LUDO_IN_MEADOW (state->place[pawn]) ? 1 : pips);

    if (get_target (state, pawn) != (from ? from : to))
      continue;
    if (!from)
      return scene->rules->refusal (state, LUDO_MOVE (LUDO_FORWARD, pawn, reach));

    return _ ("Ce lancer ne mène pas sur cette case.");
  }

  return NULL;
}
