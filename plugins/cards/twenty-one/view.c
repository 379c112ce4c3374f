#include "cards/common/cloth.h"
#include "kit/mallette-view.h"
#include "twenty-one.h"

#define ROW(side) (MALLETTE_CARDS_OWN + (side))
#define TARGET_CHIP(stake) (MALLETTE_CARDS_OWN + 2 + (stake))
#define KEY_PURSE 20
#define KEY_STAKE 40

static double
get_size (MalletteScene *scene)
{
  return scene->tall ? 60 : 76;
}

static MalletteRect
get_row (MalletteScene *scene, TwentyOneSide side)
{
  double top = scene->tall ? (scene->n_seats == 6 ? 175 : 132) : 116,
         height = MALLETTE_CARD_ASPECT * get_size (scene) + 12;

  return MALLETTE_RECT (scene->tall ? 88 : 268, top + (side == TWENTY_ONE_PLAYER) * (height + 6),
                        scene->tall ? 262 : 290, height);
}

static MallettePoint
pack_at (MalletteScene *scene)
{
  MalletteRect row = get_row (scene, TWENTY_ONE_BANKER);

  return MALLETTE_POINT (row.x - 0.68 * get_size (scene), row.y + row.height + 3);
}

/* The number in a wreath, where no seat sits. */
static void
draw_crest (cairo_t *cr, MallettePoint centre)
{
  for (int i = 0; i < 14; i++) {
    int side = i % 2 ? 1 : -1, step = i / 2;

    cairo_save (cr);
    cairo_translate (cr, centre.x, centre.y);
    cairo_rotate (cr, side * (0.25 + 0.37 * step));
    cairo_translate (cr, 0, 36);
    cairo_rotate (cr, -2.1 * side);
    mallette_draw_art (cr, "twenty-one/leaf", MALLETTE_POINT (0, 0), 17, 0);
    cairo_restore (cr);
  }
  mallette_draw_text (cr, centre, MALLETTE_STYLE (36, MALLETTE_GOLD, 0.75, .bold = TRUE), "%d",
                      TWENTY_ONE_LIMIT);
}

/* A half-moon table with a padded rail, on a casino's carpet. */
static void
print_casino (MalletteScene *scene, MalletteRect field)
{
  static const struct
  {
    guint32 colour;
    double width;
  } rail[] = { { 0x120a06, 30 }, { 0x3d2013, 26 }, { 0x59301c, 18 }, { 0x74432a, 7 } };
  MallettePoint centre = mallette_rect_at (field, 0.5, 0.16);
  double across = (scene->tall ? 0.74 : 0.54) * field.width, down = 0.8 * field.height;
  cairo_t *cr = scene->cr;

  mallette_scenery_draw_pattern (cr, "twenty-one/lozenge", field, 30, 0);

  cairo_save (cr);
  mallette_ellipse (cr, centre, across, down);
  cairo_clip (cr);
  mallette_draw_felt (cr, field, 0, 0x15704f);
  mallette_scenery_trace_rays (cr, MALLETTE_POINT (centre.x, 0), scene->width + scene->height, 36,
                               0);
  mallette_fill (cr, 0xffffff, 0.035);
  cairo_restore (cr);

  for (int i = 0; i < 2; i++) {
    mallette_ellipse (cr, centre, across - 24 - 5 * i, down - 24 - 5 * i);
    mallette_stroke (cr, MALLETTE_GOLD, 0.55, i ? 0.7 : 1.6);
  }
  for (guint i = 0; i < G_N_ELEMENTS (rail); i++) {
    mallette_ellipse (cr, centre, across, down);
    mallette_stroke (cr, rail[i].colour, 1, rail[i].width);
  }
  mallette_ellipse (cr, centre, across - 10, down - 10);
  mallette_cards_stitch (cr, 0xd9a93f, 3, 0, 13);
}

static void
draw_board (MalletteScene *scene)
{
  mallette_cards_draw_mat (scene, 0x521a26, print_casino);
  if (!scene->tall && scene->n_seats == 3)
    draw_crest (scene->cr, MALLETTE_POINT (scene->width / 2, 62));
  else if (!scene->tall && scene->n_seats < 6)
    for (int side = -1; side <= 1; side += 2)
      draw_crest (scene->cr,
                  MALLETTE_POINT (scene->width / 2 + side * 250, scene->n_seats == 2 ? 150 : 62));

  for (int side = 0; side < 2; side++) {
    MalletteRect row = get_row (scene, side);

    mallette_draw_felt (scene->cr, row, 10, side ? 0x6e2a32 : 0x0f4f3c);
    mallette_draw_recess (scene->cr, row, 10, 5);
    mallette_rounded (scene->cr, row, 10);
    mallette_stroke (scene->cr, MALLETTE_GOLD, 0.9, 1.8);
    mallette_rounded (scene->cr, mallette_rect_inset (row, 4), 7);
    mallette_stroke (scene->cr, MALLETTE_GOLD, 0.45, 0.7);
  }
  mallette_draw_card_place (scene->cr, pack_at (scene), get_size (scene));
  mallette_cards_print_pad (scene);
  mallette_cards_draw_memo (
    scene, _ ("Vingt-et-un"),
    scene->setup->options[1]
      ? _ ("As 11, roi 4, dame 3, valet 2. Deux as font 21. La banque gagne les égalités.")
      : _ ("As 11 ou 1, roi 4, dame 3, valet 2. Il faut deux points de plus que la banque."));
}

static void
draw_row (MalletteScene *scene, const TwentyOneDuel *duel, TwentyOneSide side)
{
  const TwentyOne *self = scene->state;
  MalletteRect row = get_row (scene, side);
  double size = get_size (scene),
         stride = MIN (0.72 * size, (row.width - size - 66) / MAX (duel->n_cards[side] - 1, 1));
  int total = duel->n_cards[side] ? twenty_one_get_total (self, side) : -1;
  MallettePoint disc = MALLETTE_POINT (row.x + row.width - 28, row.y + row.height / 2 + 10);
  gboolean wins = self->table.ended && duel->won == (side == TWENTY_ONE_PLAYER);
  guint32 colour = total > TWENTY_ONE_LIMIT ? MALLETTE_CRIMSON
                   : wins                   ? MALLETTE_GOLD
                                            : MALLETTE_CREAM;
  g_autoptr (GString) name = g_string_new (scene->seats[duel->seats[side]].name);

  for (int i = 0; i < duel->n_cards[side]; i++) {
    mallette_scene_card (scene, ROW (side), i, duel->cards[side][i],
                         MALLETTE_POINT (row.x + 8 + size / 2 + i * stride, row.y + row.height / 2),
                         size, 0.025 * mallette_jitter (side, i));
    g_string_append_printf (name, ", %s", mallette_card_get_name (duel->cards[side][i]));
  }
  mallette_scene_portrait (scene, duel->seats[side], MALLETTE_POINT (disc.x, row.y + 19), 22);
  mallette_scene_target (scene, ROW (side), row, MALLETTE_GLOW_NONE, "%s", name->str);
  if (duel->n_cards[side] == 0) {
    mallette_draw_text (
      scene->cr, mallette_rect_centre (row),
      MALLETTE_STYLE (30, MALLETTE_GOLD, 0.45, .bold = TRUE, .width = row.width - 20), "%s",
      side ? _ ("BANQUE") : _ ("JOUEUR"));
    return;
  }

  if (scene->progress < 0.7 && !((const MalletteCardsTable *) scene->before)->ended) {
    total = twenty_one_get_total (scene->before, side);
    colour = MALLETTE_CREAM;
  }
  mallette_circle (scene->cr, disc, 22);
  mallette_fill_lit (scene->cr, colour);
  mallette_stroke (scene->cr, MALLETTE_INK, 0.6, 1.2);
  if (total > 0)
    mallette_draw_text (scene->cr, disc,
                        MALLETTE_STYLE (23, mallette_contrast (colour), .bold = TRUE), "%d", total);
  else
    mallette_draw_text (scene->cr, disc, MALLETTE_STYLE (23, .bold = TRUE), "?");
}

/* A seat's plate and its tokens, beside which stand its stake or the bank. */
static void
draw_seat (MalletteScene *scene, const TwentyOneDuel *duel, int seat)
{
  const MalletteCardsTable *table = scene->state;
  MalletteRect area = mallette_scene_get_seat_area (scene, seat);
  gboolean own = seat == scene->viewer, narrow = mallette_cards_is_cramped (scene, seat);
  int stake = table->ended ? 0 : duel->stakes[seat];
  double size = own ? 22 : narrow ? 15 : 21;
  MallettePoint purse = own ? MALLETTE_POINT (area.width / 2 - 138, scene->height - 32)
                            : mallette_rect_at (area, 0.29, 0.34);
  MallettePoint front = own ? MALLETTE_POINT (area.width / 2, scene->height - 70)
                            : mallette_rect_at (area, 0.76, 0.34);
  g_autofree char *count = g_strdup_printf ("%d", table->scores[seat]);

  mallette_scene_counters (scene, &(MalletteCounters){ KEY_PURSE + seat, purse, size,
                                                       table->scores[seat] - stake,
                                                       MALLETTE_CARDS_TOKEN_COLOUR, 0.3 });
  mallette_scene_counters (scene, &(MalletteCounters){ KEY_STAKE + seat, front, size, stake,
                                                       MALLETTE_CARDS_TOKEN_COLOUR });
  if (seat == duel->seats[TWENTY_ONE_BANKER])
    mallette_scene_piece (scene, &(MallettePiece){ mallette_cards_paint_bank, 0, 1, front,
                                                   (own ? 2.6 : 2.3) * size,
                                                   .motion = MALLETTE_MOTION_HOP });
  mallette_scene_seat (scene, seat, &(MalletteHand){ 0 }, narrow ? count : NULL);
  if (stake > 0)
    mallette_scene_caption (scene, MALLETTE_POINT (front.x + 0.8 * size, front.y + 8), 12, "%d",
                            stake);
}

static void
draw_chip (MalletteScene *scene, int stake, MallettePoint at, double radius)
{
  static const double notches[] = { 4.2, 5.4 };
  guint32 colour = stake == 0                   ? 0x6d6a66
                   : stake < 5                  ? 0x2f62b8
                   : stake < TWENTY_ONE_MAX_BET ? MALLETTE_CRIMSON
                                                : MALLETTE_INK;
  cairo_t *cr = scene->cr;

  mallette_circle (cr, at, radius);
  mallette_fill_lit (cr, colour);
  mallette_stroke (cr, MALLETTE_INK, 0.7, 1);
  cairo_save (cr);
  cairo_set_dash (cr, notches, G_N_ELEMENTS (notches), 0);
  mallette_circle (cr, at, radius - 2.5);
  mallette_stroke (cr, MALLETTE_CREAM, 0.9, 2);
  cairo_restore (cr);
  mallette_draw_text (cr, at, MALLETTE_STYLE (0.95 * radius, 0xffffff, .bold = TRUE), "%d", stake);
  mallette_scene_target (
    scene, TARGET_CHIP (stake), mallette_rect_around (at, 2 * radius + 3, 2 * radius + 3),
    MALLETTE_GLOW_RING, g_dngettext (GETTEXT_PACKAGE, "Miser %d jeton", "Miser %d jetons", stake),
    stake);
  mallette_scene_offer (scene, TWENTY_ONE_BET + stake, TARGET_CHIP (stake));
}

static void
offer_moves (MalletteScene *scene, const TwentyOneDuel *duel)
{
  double stride = scene->tall ? 32 : 42;

  for (int i = 0; i < scene->n_moves && scene->moves[i] >= TWENTY_ONE_BET; i++)
    draw_chip (scene, scene->moves[i] - TWENTY_ONE_BET,
               MALLETTE_POINT (scene->width / 2 + (i - (scene->n_moves - 1) / 2.0) * stride,
                               scene->height - (scene->tall ? 87 : 102)),
               stride / 2 - 2);

  mallette_scene_offer (scene, TWENTY_ONE_HIT, MALLETTE_CARDS_STOCK);
  mallette_scene_button (scene, TWENTY_ONE_HIT, "%s", _ ("Une carte"));
  mallette_scene_button (scene, TWENTY_ONE_STAND, "%s", _ ("Je reste"));

  if (mallette_scene_allows (scene, TWENTY_ONE_HIT))
    /* Translators: a number. */
    mallette_scene_prompt (scene, _ ("Vous avez %d : touchez le paquet pour une carte, ou restez."),
                           twenty_one_get_total (scene->state, duel->side));
  else if (mallette_scene_allows (scene, TWENTY_ONE_BET))
    /* Translators: a player. */
    mallette_scene_prompt (scene, _ ("Combien misez-vous sur %s ?"),
                           scene->seats[duel->seats[TWENTY_ONE_PLAYER]].name);
  else
    mallette_scene_prompt (scene, "%s", _ ("Choisissez votre mise contre la banque."));
}

static void
draw (MalletteScene *scene)
{
  const TwentyOne *self = scene->state;
  const TwentyOneDuel next = { .seats = { self->next_seats[0], self->next_seats[1] } };
  gboolean cleared = self->table.ended && scene->settled && !scene->over;
  const TwentyOneDuel *duel = cleared ? &next : &self->duel;
  int n_stock = MALLETTE_N_CARDS - duel->n_cards[0] - duel->n_cards[1];
  g_autofree char *title = g_strdup_printf (
    /* Translators: a number. */
    _ ("Duel %d"), self->table.n_finished + (cleared || !self->table.ended));

  mallette_scene_heap (scene, MALLETTE_CARDS_STOCK, n_stock, pack_at (scene), get_size (scene), 0);
  mallette_scene_target (
    scene, MALLETTE_CARDS_STOCK,
    mallette_rect_inset (
      mallette_card_rect (MALLETTE_POINT (pack_at (scene).x - 2, pack_at (scene).y - 3),
                          get_size (scene)),
      -6),
    MALLETTE_GLOW_FRAME, "%s", _ ("Le paquet"));
  draw_row (scene, duel, TWENTY_ONE_BANKER);
  draw_row (scene, duel, TWENTY_ONE_PLAYER);
  for (int seat = 0; seat < scene->n_seats; seat++) {
    draw_seat (scene, duel, seat);
    mallette_cards_draw_gain (scene, seat, cleared ? 0 : self->table.gains[seat]);
  }
  if (!scene->tall)
    mallette_cards_draw_pad (scene, title);
  offer_moves (scene, duel);

  if (self->table.ended)
    mallette_scene_pace (scene, 800);
  if (self->table.ended && !scene->over)
    mallette_scene_linger (scene, MALLETTE_UNTIL_CLICK);
}

MALLETTE_DEFINE_VIEW (MalletteTwentyOneView,
                      twenty_one_view,
                      .draw_board = draw_board,
                      .draw = draw,
                      .table = MALLETTE_TABLE_WOOD,
                      .draws_seats = TRUE);
