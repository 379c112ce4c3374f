/* A card that ranks the hands, a tray, and the pot. */

#include "dice-stakes/common/table.h"
#include "kit/mallette-view.h"
#include "poker-dice.h"

#define MOVE(verb) MALLETTE_STAKES_MOVE (verb, 0)

static const MalletteRect cards[] = { { 12, 150, 208, 338 }, { 6, 178, 196, 146 } };
static const MalletteRect trays[] = { { 232, 150, 476, 196 }, { 6, 330, 348, 124 } };
static const MalletteRect dishes[] = { { 236, 358, 180, 130 }, { 210, 192, 142, 118 } };
static const MalletteRect slates[] = { { 428, 358, 280, 130 }, { 6, 460, 348, 54 } };

static MalletteRect
get_line (MalletteScene *scene, PokerKind kind)
{
  return mallette_rect_cell (mallette_rect_inset (cards[scene->tall], scene->tall ? 4 : 10), 1,
                             POKER_N_KINDS, 0, POKER_N_KINDS - 1 - kind);
}

static void
draw_board (MalletteScene *scene)
{
  static const char *const samples[POKER_N_KINDS] = { "",      "44",    "5522", "333",
                                                      "23456", "44422", "5555", "66666" };
  cairo_t *cr = scene->cr;

  mallette_stakes_print_seats (scene);
  mallette_draw_paper (cr, cards[scene->tall], 9, MALLETTE_CREAM);
  mallette_rounded (cr, mallette_rect_inset (cards[scene->tall], scene->tall ? 2.5 : 6), 6);
  mallette_stroke (cr, MALLETTE_CRIMSON, 0.7, 1.2);
  for (int kind = 0; kind < POKER_N_KINDS; kind++) {
    MalletteRect line = get_line (scene, kind);
    MallettePoint at = mallette_rect_at (line, 0.03, 0.5);
    double size = scene->tall ? 14.5 : 17;

    mallette_draw_text (cr, at,
                        MALLETTE_STYLE (scene->tall ? 12.5 : 14.5, .align = MALLETTE_ALIGN_START,
                                        .bold = TRUE, .width = 0.47 * line.width),
                        "%s", poker_kind_name (kind));
    for (int i = 0; samples[kind][i]; i++)
      mallette_stakes_draw_face (
        cr, samples[kind][i] - '0',
        MALLETTE_POINT (line.x + line.width - (4.8 - i) * (size + 1), at.y), size, 0xffffff);
  }
  mallette_draw_tray (cr, trays[scene->tall], scene->tall ? 6 : 10, MALLETTE_GREEN_FELT);
  mallette_stakes_print_dish (cr, dishes[scene->tall]);
  mallette_stakes_print_slate (scene, slates[scene->tall]);
}

/* A finished hand, sorted and named; or the cup turned over. */
static void
draw_hand (MalletteStakesTable *table, int seat, guint best)
{
  const Poker *shown = table->shown;
  MalletteRect slip = mallette_stakes_get_slip (table->scene, seat);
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
                         : self->stage == POKER_RAISING ? _ ("Enchérissez, ou passez parole.")
                                                        : _ ("Suivez l’enchère, ou couchez-vous."));
}

static void
draw (MalletteScene *scene)
{
  MalletteStakesTable table = mallette_stakes_table_begin (scene, 450);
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

  mallette_stakes_draw_plates (&table);
  mallette_stakes_draw_piles (&table, mallette_stakes_get_pile);
  for (int seat = 0; seat < scene->n_seats; seat++)
    draw_hand (&table, seat,
               mallette_dice_find_best (
                 shown->ranks, mallette_dice_all_seats (&shown->dice) & ~shown->folded, FALSE));

  if (whole && shown == self) {
    mallette_rounded (scene->cr, get_line (scene, kind), 5);
    mallette_set_colour (scene->cr, 0xffc400, 0.3);
    cairo_fill_preserve (scene->cr);
    mallette_stroke (scene->cr, 0xd99a00, 1, 1.5);
  }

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
                      .table_colour = 0x74252f);
