#include "cameroon-skat.h"
#include "cards/common/cloth.h"
#include "kit/mallette-view.h"

#define TARGET_SIGN MALLETTE_CARDS_OWN
#define KEY_OPEN 20
#define CLOTH 0x4d2c20
#define SAFFRON 0xf2a72e
#define BAND 24
#define PLATE_HEIGHT 24

static double
get_size (MalletteScene *scene)
{
  return scene->tall ? 62 : MIN (0.34 * mallette_scene_get_table_area (scene).height, 104);
}

static MallettePoint
heap_at (MalletteScene *scene, int side)
{
  MalletteRect area = mallette_scene_get_table_area (scene);

  return MALLETTE_POINT (scene->width / 2 + 0.64 * side * get_size (scene),
                         area.y + area.height - (scene->tall ? 68 : 0.34 * area.height));
}

static MalletteRect
get_sign (MalletteScene *scene)
{
  MalletteRect area = mallette_scene_get_table_area (scene);

  return mallette_rect_around (
    MALLETTE_POINT (scene->width / 2, heap_at (scene, 0).y - 0.725 * get_size (scene) - 44),
    MIN (area.width - 8, 220), 62);
}

/* A band of embroidered lozenges, along the x axis from the origin. */
static void
draw_band (cairo_t *cr, double length)
{
  static const guint32 threads[] = { MALLETTE_CRIMSON, SAFFRON, 0x2f9a58 };
  int count = length / BAND;

  cairo_rectangle (cr, 0, -BAND / 2.0 - 2, length, BAND + 4);
  mallette_set_colour (cr, 0, 0.35);
  cairo_fill_preserve (cr);
  mallette_stroke (cr, SAFFRON, 0.9, 1.4);
  for (int i = 0; i < count; i++)
    mallette_draw_art (cr, "cameroon-skat/lozenge", MALLETTE_POINT ((i + 0.5) * length / count, 0),
                       BAND, threads[i % G_N_ELEMENTS (threads)]);
}

/* Dark cloth embroidered in bright threads, with a sun in the middle. */
static void
print_embroidery (MalletteScene *scene, MalletteRect field)
{
  const MallettePoint sun = { 0, 0 };
  double radius = 1.28 * get_size (scene);
  cairo_t *cr = scene->cr;

  mallette_scenery_draw_pattern (cr, "cameroon-skat/weave", field, 48, 0);

  cairo_save (cr);
  cairo_translate (cr, scene->width / 2, heap_at (scene, 0).y);
  cairo_scale (cr, 1.32, 0.8);
  for (int i = 0; i < 2; i++) {
    mallette_scenery_trace_rays (cr, sun, radius + 12 - 12 * i, i ? 18 : 36, 0);
    mallette_fill (cr, i ? MALLETTE_CRIMSON : SAFFRON, 0.9);
  }
  mallette_circle (cr, sun, radius - 10);
  mallette_fill_lit (cr, 0x9a4a1e);
  mallette_stroke (cr, MALLETTE_CREAM, 1, 2);
  mallette_circle (cr, sun, radius - 18);
  mallette_cards_stitch (cr, SAFFRON, 4, 0, 9);
  cairo_restore (cr);

  cairo_translate (cr, field.x, field.y + BAND / 2.0 + 8);
  draw_band (cr, field.width);
}

static void
draw_board (MalletteScene *scene)
{
  MalletteRect sign = get_sign (scene);

  mallette_cards_draw_mat (scene, CLOTH, print_embroidery);
  mallette_cards_draw_in_nook (scene, -1, "cameroon-skat/drum", 92);
  mallette_cards_draw_in_nook (scene, 1, "cameroon-skat/calabash", 92);
  mallette_cards_print_pad (scene);
  mallette_cards_draw_memo (
    scene, _ ("Même valeur"),
    _ ("Un joueur paie 1, 2, puis 3. La banque paie alors 2, 3, puis 4, et ainsi de suite."));
  mallette_draw_card_place (scene->cr, heap_at (scene, -1), get_size (scene));
  mallette_draw_card_place (scene->cr, heap_at (scene, 1), get_size (scene));
  mallette_draw_slate (scene->cr, sign, 5);
  for (int i = 0; i < 3; i++)
    mallette_scene_piece (
      scene, &(MallettePiece){ mallette_paint_pawn, i,
                               .at = mallette_rect_at (sign, 0.11 + 0.07 * i, i == 1 ? 0.44 : 0.4),
                               .size = 19 });
  mallette_scene_piece (scene,
                        &(MallettePiece){ mallette_cards_paint_bank,
                                          .at = mallette_rect_at (sign, 0.83, 0.4), .size = 33 });
}

/* The arrow swings round once the tokens have crossed. */
static void
draw_arrow (MalletteScene *scene)
{
  const CameroonSkat *self = scene->state, *before = scene->before;
  MalletteRect sign = get_sign (scene);
  double swing = mallette_lerp (before->bank_pays, self->bank_pays,
                                mallette_ease (mallette_scene_phase (scene, 0.7, 1)));
  const char *text = swing > 0.5 ? _ ("La banque paie") : _ ("Les joueurs paient");
  MallettePoint at = mallette_rect_at (sign, 0.52, 0.38);
  double dx = 0.16 * sign.width * cos (G_PI * swing), dy = 12 * sin (G_PI * swing);

  mallette_draw_arrow (scene->cr, MALLETTE_POINT (at.x - dx, at.y - dy),
                       MALLETTE_POINT (at.x + dx, at.y + dy), 8, swing > 0.5 ? 0x7fe0a0 : 0xff9a7a,
                       1);
  mallette_draw_text (scene->cr, mallette_rect_at (sign, 0.5, 0.78),
                      MALLETTE_STYLE (13, MALLETTE_CHALK, .bold = TRUE, .width = sign.width - 16),
                      "%s", text);
  mallette_scene_target (scene, TARGET_SIGN, sign, MALLETTE_GLOW_NONE, "%s", text);
}

/* The amounts that the seat pays in turn, with those paid struck out. */
static void
draw_tally (MalletteScene *scene, int seat, gboolean banker)
{
  const CameroonSkat *self = scene->progress < 0.8 ? scene->before : scene->state;
  MalletteRect area = mallette_scene_get_seat_area (scene, seat);
  MallettePoint centre = seat == scene->viewer
                           ? MALLETTE_POINT (area.width / 2 - 134, area.y + area.height - 19)
                           : MALLETTE_POINT (area.x + area.width / 2, area.y + area.height + 7);

  for (int i = 0; i < CAMEROON_SKAT_LIMIT && banker == self->bank_pays; i++) {
    MallettePoint at = { centre.x + 19 * (i - 1), centre.y };
    gboolean paid = i < self->tallies[seat];

    mallette_circle (scene->cr, at, 8);
    mallette_fill_lit (scene->cr, paid ? MALLETTE_CRIMSON : MALLETTE_CREAM);
    mallette_stroke (scene->cr, MALLETTE_INK, 0.7, 1);
    mallette_draw_text (scene->cr, at,
                        MALLETTE_STYLE (11, paid ? 0xffffff : MALLETTE_INK, .bold = TRUE), "%s",
                        paid ? "×" : (const char[]){ '1' + i + banker, 0 });
  }
}

static MallettePoint
purse_at (MalletteScene *scene, int seat)
{
  return mallette_rect_at (mallette_scene_get_seat_area (scene, seat), 0.5,
                           seat == scene->viewer ? 0.42 : 0.3);
}

/* A player's three cards lie side by side, and those of the rank just turned up stand out. */
static void
draw_open_cards (MalletteScene *scene, int seat)
{
  const CameroonSkat *self = scene->state;
  MalletteRect area = mallette_scene_get_seat_area (scene, seat);
  gboolean own = seat == scene->viewer;
  double size = own ? (scene->tall ? 68 : 76) : (area.height - PLATE_HEIGHT) / MALLETTE_CARD_ASPECT;
  double stride = MIN (1.08 * size, (area.width - size - 10) / 2);
  int index = 0;

  MALLETTE_FOR_EACH_BIT (card, self->table.hands[seat]) {
    gboolean hit = self->n_pile > 0 &&
                   MALLETTE_CARD_RANK (card) == MALLETTE_CARD_RANK (self->pile[self->n_pile - 1]);
    MallettePoint at = { area.x + area.width / 2 + (index++ - 1) * stride,
                         area.y + MALLETTE_CARD_ASPECT * size / 2 + (own ? 10 : 0) -
                           (hit ? 0.08 * size : 0) };

    if (hit && scene->progress > 0.35) {
      mallette_rounded (scene->cr, mallette_rect_inset (mallette_card_rect (at, size), -3.5),
                        0.1 * size + 2);
      mallette_fill (scene->cr, MALLETTE_GOLD, 1);
    }
    mallette_scene_card (scene, KEY_OPEN + seat, card, card, at, size, 0);
  }
}

static void
draw_seat (MalletteScene *scene, int seat)
{
  const CameroonSkat *self = scene->state;
  g_autofree char *score = mallette_cards_format_score (
    mallette_cards_score (scene->progress < 0.8 ? scene->before : self, seat), TRUE);
  g_autofree char *names = mallette_cards_name_all (self->table.hands[seat]);
  MalletteRect area = mallette_scene_get_seat_area (scene, seat);
  gboolean banker = seat == mallette_cards_get_dealer (&self->table), own = seat == scene->viewer;

  if (banker)
    mallette_scene_piece (
      scene, &(MallettePiece){ mallette_cards_paint_bank, 0, 1, purse_at (scene, seat),
                               own ? 100 : 0.6 * area.height, .motion = MALLETTE_MOTION_HOP });
  draw_open_cards (scene, seat);
  if (own)
    mallette_scene_seat (scene, seat, &(MalletteHand){ 0 }, NULL);
  else
    mallette_scene_plate (
      scene, seat,
      MALLETTE_RECT (area.x, area.y + area.height - PLATE_HEIGHT, area.width, PLATE_HEIGHT), score);
  /* Translators: a player, then a card. */
  mallette_scene_target (scene, MALLETTE_CARDS_FIRST_SEAT + seat, area, MALLETTE_GLOW_NONE,
                         _ ("%s : %s."), scene->seats[seat].name, banker ? _ ("la banque") : names);
  draw_tally (scene, seat, banker);
}

static void
draw_payments (MalletteScene *scene)
{
  const CameroonSkat *self = scene->state, *before = scene->before;
  MallettePoint bank = purse_at (scene, mallette_cards_get_dealer (&self->table));

  for (int i = 0; i < self->n_payments && scene->step.actor == MALLETTE_CHANCE; i++) {
    MallettePoint purse = purse_at (scene, self->payments[i].seat);
    int amount = self->payments[i].amount;

    mallette_cards_draw_payment (scene, amount > 0 ? bank : purse, amount > 0 ? purse : bank,
                                 ABS (amount), 0.35 + 0.08 * i, 0.84 + 0.08 * i);
    mallette_scene_rest (scene, 350);
  }

  for (int seat = 0; seat < scene->n_seats && !self->table.ended; seat++)
    mallette_cards_draw_gain (scene, seat, self->table.scores[seat] - before->table.scores[seat]);
}

static void
draw (MalletteScene *scene)
{
  const CameroonSkat *self = scene->state;

  mallette_cards_set_pace (scene);
  draw_arrow (scene);
  mallette_cards_draw_stock (scene, heap_at (scene, -1), get_size (scene));
  for (int i = 0; i < self->n_pile; i++)
    mallette_scene_piece (
      scene, &(MallettePiece){ mallette_paint_card,
                               mallette_cards_get_buried_look (self->pile[i], self->n_pile - 1 - i),
                               MALLETTE_CARDS_PILE << 8 | i, heap_at (scene, 1), get_size (scene),
                               0.08 * mallette_jitter (i, 5), .motion = MALLETTE_MOTION_FLIP,
                               .end = self->n_payments ? 0.35 : 1 });
  for (int seat = 0; seat < scene->n_seats; seat++)
    draw_seat (scene, seat);
  mallette_cards_draw_scores (scene);
  draw_payments (scene);

  mallette_scene_offer (scene, MALLETTE_MOVE_THROW, MALLETTE_CARDS_STOCK);
  mallette_scene_prompt (scene, "%s", _ ("Vous tenez la banque : retournez une carte du talon."));
}

MALLETTE_DEFINE_VIEW (MalletteCameroonSkatView,
                      cameroon_skat_view,
                      .draw_board = draw_board,
                      .draw = draw,
                      .table = MALLETTE_TABLE_WOOD,
                      .draws_seats = TRUE,
                      .throw_label = N_ ("Retourner"));
