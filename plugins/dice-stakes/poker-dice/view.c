/* A poker table, with the seats round its padded rail, and a bill that ranks the hands. */

#include "dice-stakes/common/view/scene.h"
#include "kit/mallette-view.h"
#include "poker-dice.h"

#define MOVE(verb) MALLETTE_STAKES_MOVE (verb, 0)
#define BAIZE 0x1d7048
#define BILL 0xf3e2b8

static const MalletteRect cards[] = { { 8, 8, 150, 484 }, { 22, 90, 316, 106 } };
static const MalletteRect tables[] = { { 166, 44, 550, 412 }, { 2, 36, 356, 448 } };
static const MalletteRect trays[] = { { 198, 214, 486, 160 }, { 8, 304, 346, 124 } };
static const MalletteRect dishes[] = { { 246, 122, 156, 100 }, { 24, 208, 124, 88 } };
static const MalletteRect slates[] = { { 416, 128, 228, 88 }, { 156, 214, 182, 78 } };

/* Clockwise: along the near side from right to left, then back along the far side. */
static MalletteRect
get_place (MalletteScene *scene, int seat)
{
  MalletteRect table = tables[scene->tall];
  int n_near = scene->n_seats / 2, in_row = seat < n_near ? n_near : scene->n_seats - n_near;
  int column = seat < n_near ? n_near - 1 - seat : seat - n_near;
  double width = MIN (table.width / in_row, 226), height = scene->tall ? 78 : 98;

  return MALLETTE_RECT (table.x + table.width / 2 + (column - in_row / 2.0) * width + 3,
                        seat < n_near ? scene->height - height - 7 : 4, width - 6, height);
}

/* The best hand comes first. On the tall canvas the bill has two columns. */
static MalletteRect
get_line (MalletteScene *scene, PokerKind kind)
{
  int place = POKER_N_KINDS - 1 - kind, n_rows = POKER_N_KINDS / (1 + scene->tall);

  return mallette_rect_cell (mallette_rect_inset (cards[scene->tall], scene->tall ? 5 : 11),
                             1 + scene->tall, n_rows, place / n_rows, place % n_rows);
}

static void
print_line (MalletteScene *scene, PokerKind kind)
{
  static const char *const samples[POKER_N_KINDS] = { "65421", "44621", "55226", "33361",
                                                      "23456", "44422", "55552", "66666" };
  /* How many of a sample's dice make the hand, and how many of these are of its first group. */
  static const guint8 counting[POKER_N_KINDS] = { 0, 2, 4, 3, 5, 5, 4, 5 },
                      leading[POKER_N_KINDS] = { 0, 2, 2, 3, 5, 3, 4, 5 };
  MalletteRect line = get_line (scene, kind);
  double size = scene->tall ? 13 : 22;
  MallettePoint middle = scene->tall ? mallette_rect_at (line, 0.735, 0.5)
                                     : mallette_rect_at (line, 0.5, 0.66);

  mallette_draw_text (
    scene->cr,
    scene->tall ? mallette_rect_at (line, 0.03, 0.5) : mallette_rect_at (line, 0.5, 0.25),
    MALLETTE_STYLE (scene->tall ? 12 : 15.5, 0x4a2412,
                    .align = scene->tall ? MALLETTE_ALIGN_START : MALLETTE_ALIGN_CENTRE,
                    .bold = TRUE, .width = (scene->tall ? 0.47 : 1) * line.width),
    "%s", poker_kind_name (kind));
  for (int i = 0; i < POKER_N_DICE; i++)
    mallette_stakes_draw_face (scene->cr, samples[kind][i] - '0',
                               MALLETTE_POINT (middle.x + (i - 2) * 1.07 * size, middle.y), size,
                               i < leading[kind]    ? 0xb92f31
                               : i < counting[kind] ? 0x2f3440
                                                    : 0xfffaea);
}

static void
print_bill (MalletteScene *scene)
{
  MalletteRect bill = cards[scene->tall];
  cairo_t *cr = scene->cr;

  mallette_draw_paper (cr, bill, 4, BILL);
  mallette_rounded (cr, mallette_rect_inset (bill, scene->tall ? 2.5 : 5), 2);
  mallette_stroke (cr, 0x7a3a1c, 0.9, scene->tall ? 1 : 2.2);
  if (!scene->tall) {
    mallette_rounded (cr, mallette_rect_inset (bill, 9), 1);
    mallette_stroke (cr, 0x7a3a1c, 0.7, 0.7);
  }
  for (int kind = 0; kind < POKER_N_KINDS; kind++)
    print_line (scene, kind);
}

static void
draw_board (MalletteScene *scene)
{
  MalletteRect table = tables[scene->tall], slate = slates[scene->tall], tray = trays[scene->tall];
  double radius = scene->tall ? 70 : 190, rail = scene->tall ? 11 : 24;
  cairo_t *cr = scene->cr;

  mallette_stakes_print_ring (cr, table, radius, rail, 0x6e1f22, BAIZE);
  mallette_scenery_draw_glow (cr, mallette_rect_centre (tray), 0.36 * table.width, 0xfff3c4, 0.16);
  if (!scene->tall) {
    mallette_rounded (cr, mallette_rect_inset (table, rail + 10), radius - rail - 10);
    mallette_stroke (cr, MALLETTE_GOLD, 0.55, 1.2);
  }
  for (int i = -3; i <= 3; i++)
    mallette_scenery_draw_star (cr, mallette_rect_at (tray, 0.5 + 0.05 * i, 0.93), 17 - 3 * ABS (i),
                                MALLETTE_GOLD, 0.6);

  mallette_rounded (cr, slate, 14);
  mallette_set_colour (cr, 0, 0.24);
  cairo_fill_preserve (cr);
  mallette_stroke (cr, MALLETTE_GOLD, 0.8, 1.5);
  mallette_stakes_print_dish (cr, dishes[scene->tall], MALLETTE_RED_FELT);
  print_bill (scene);
  mallette_stakes_print_seats (scene, get_place, MALLETTE_STAKES_EBONY);
}

/* A finished hand, sorted and named; or the cup turned over. */
static void
draw_hand (MalletteDiceTable *table, int seat, guint best)
{
  const Poker *shown = table->shown;
  MalletteRect slip = mallette_stakes_get_slip (table, seat);
  guint8 faces[POKER_N_DICE];

  for (int i = 0; i < POKER_N_DICE; i++)
    faces[i] = POKER_FACE (shown->ranks[seat], i);

  if (shown->folded >> seat & 1)
    mallette_scene_piece (
      table->scene, &(MallettePiece){ mallette_paint_cup, table->scene->seats[seat].colour + 1,
                                      .at = mallette_rect_centre (slip), .size = 0.75 * slip.height,
                                      .angle = G_PI });
  else if (shown->ranks[seat])
    mallette_stakes_draw_slip (table, seat, faces, POKER_N_DICE, best >> seat & 1,
                               poker_kind_name (POKER_KIND (shown->ranks[seat])));
}

static void
mark_line (MalletteScene *scene, PokerKind kind)
{
  mallette_rounded (scene->cr, get_line (scene, kind), 5);
  mallette_set_colour (scene->cr, 0xffc400, 0.14);
  cairo_fill_preserve (scene->cr);
  mallette_stroke (scene->cr, MALLETTE_CRIMSON, 1, 2);
}

static void
offer_moves (MalletteScene *scene)
{
  const Poker *self = scene->state;

  mallette_scene_button (scene, MOVE (POKER_STOP), "%s", _ ("S’arrêter"));
  mallette_scene_button (scene, MOVE (POKER_CHECK), "%s", _ ("Parole"));
  /* Translators: %d is the number of counters that it costs to call. */
  mallette_scene_button (scene, MOVE (POKER_CALL), _ ("Suivre pour %d"), self->raise);
  mallette_scene_button (scene, MOVE (POKER_FOLD), "%s", _ ("Se coucher"));
  if (scene->n_moves == 0)
    return;

  mallette_scene_prompt (scene, "%s",
                         self->stage == POKER_THROWING
                           ? _ ("Touchez les dés à relancer, ou arrêtez-vous.")
                         : self->stage == POKER_RAISING && scene->n_moves == 1
                           ? _ ("Un joueur n’a plus de jeton : personne ne peut enchérir.")
                         : self->stage == POKER_RAISING ? _ ("Enchérissez, ou passez parole.")
                                                        : _ ("Suivez l’enchère, ou couchez-vous."));
}

static void
draw (MalletteScene *scene)
{
  MalletteDiceTable table = mallette_stakes_table_begin (scene, 450);
  const Poker *self = scene->state, *before = scene->before, *shown = table.shown;
  gboolean paying = mallette_stakes_draw_pot (&table, dishes[scene->tall], &self->pot,
                                              &before->pot);
  gboolean whole = self->row.n_faces == POKER_N_DICE;
  PokerKind kind = whole ? POKER_KIND (
                             poker_rank (mallette_stakes_row_get_hand (&self->row, G_MAXUINT)))
                         : POKER_NOTHING;
  /* Translators: the number of this round, then of all the rounds. */
  g_autofree char *round = g_strdup_printf (
    _ ("Manche %d sur %d"), self->pot.n_deals + !(paying || scene->over), self->n_rounds);
  /* Translators: the number of this throw, then of those allowed. */
  g_autofree char *throw = g_strdup_printf (_ ("Lancer %d sur %d"), self->dice.n_throws,
                                            POKER_MAX_THROWS);

  mallette_stakes_place_seats (&table, get_place);
  mallette_stakes_draw_plates (&table);
  mallette_stakes_draw_piles (&table, TRUE);
  for (int seat = 0; seat < scene->n_seats; seat++)
    draw_hand (&table, seat,
               mallette_dice_find_best (
                 shown->ranks, mallette_dice_all_seats (&shown->dice) & ~shown->folded, FALSE));

  if (whole && shown == self)
    mark_line (scene, kind);

  if (self->stage == POKER_RAISING && scene->n_moves > 0)
    mallette_stakes_offer_stakes (&table, mallette_rect_inset (slates[scene->tall], 1),
                                  POKER_RAISE);
  else if (!whole || (self->stale && !paying && !scene->over))
    mallette_stakes_chalk (&table, slates[scene->tall], round, NULL);
  else
    mallette_stakes_chalk (
      &table, slates[scene->tall], poker_kind_name (kind),
      self->stage == POKER_THROWING && self->dice.phase == MALLETTE_DICE_CHOOSE ? throw : round);

  mallette_scene_target (scene, POKER_TARGET_CHART, cards[scene->tall], MALLETTE_GLOW_NONE, "%s",
                         _ ("Ordre des mains"));
  mallette_stakes_draw_row (&table, trays[scene->tall], &self->row, POKER_N_DICE);
  offer_moves (scene);
}

static const char *
refusal (MalletteScene *scene, int from, int to)
{
  if (to > MALLETTE_STAKES_TARGET_STAKE (0) &&
      to <= MALLETTE_STAKES_TARGET_STAKE (MALLETTE_STAKES_MAX_STAKE))
    return scene->rules->refusal (scene->state, MOVE (POKER_RAISE));

  return to == MALLETTE_TARGET_CUP
           ? scene->rules->refusal (scene->state, MOVE (MALLETTE_STAKES_PICK_UP))
           : NULL;
}

MALLETTE_DEFINE_VIEW (MallettePokerView,
                      poker_view,
                      .draw_board = draw_board,
                      .draw = draw,
                      .refusal = refusal,
                      MALLETTE_STAKES_CANVASES,
                      .table = MALLETTE_TABLE_WOOD);
