#include "cards/common/cloth.h"
#include "kit/mallette-view.h"
#include "thirty-one.h"

#define PLACE(place) (MALLETTE_CARDS_OWN + (place))
#define TARGET_SWEEP PLACE (THIRTY_ONE_HAND)
#define TARGET_KNOCK (TARGET_SWEEP + 1)
#define KEY_TOKENS 20
#define SHALLOWS 0x2b8fb0
#define FOAM 0xdff4fb
#define SWELL 30
#define N_LOGS 6

static void
paint_buoy (cairo_t *cr, guint look)
{
  mallette_circle (cr, MALLETTE_POINT (0.02, 0.05), 0.36);
  mallette_stroke (cr, 0, 0.3, 0.28);
  mallette_circle (cr, MALLETTE_POINT (0, 0), 0.52);
  mallette_stroke (cr, 0xe3c98f, 1, 0.04);
  mallette_circle (cr, MALLETTE_POINT (0, 0), 0.35);
  mallette_stroke (cr, 0xfdfbf5, 1, 0.26);
  cairo_set_line_cap (cr, CAIRO_LINE_CAP_BUTT);
  mallette_set_colour (cr, 0xe03a2f, 1);
  for (int i = 0; i < 4; i++) {
    cairo_arc (cr, 0, 0, 0.35, i * G_PI_2 + 0.42, (i + 1) * G_PI_2 - 0.42);
    cairo_stroke (cr);
  }
  mallette_circle (cr, MALLETTE_POINT (0, 0), 0.24);
  mallette_stroke (cr, 0, 0.15, 0.05);
}

/* The sea, deeper towards the viewer. */
static void
print_sea (MalletteScene *scene, MalletteRect field)
{
  cairo_t *cr = scene->cr;

  for (int row = 0; row * SWELL < field.height; row++) {
    cairo_move_to (cr, -SWELL * (1 + row % 2), field.y + (row + 0.5) * SWELL);
    for (int i = 0; (i - 2) * 2 * SWELL < field.width; i++)
      cairo_rel_curve_to (cr, 0.5 * SWELL, 0.45 * SWELL, 1.5 * SWELL, 0.45 * SWELL, 2 * SWELL, 0);
    cairo_rel_line_to (cr, 0, 1.5 * SWELL);
    cairo_rel_line_to (cr, -2 * scene->width, 0);
    mallette_set_colour (cr, mallette_blend (SHALLOWS, 0x11466e, row * SWELL / field.height), 1);
    cairo_fill_preserve (cr);
    mallette_stroke (cr, FOAM, 0.22, 1.6);
  }
}

/* The three cards float on a raft, and the pot in a lifebuoy. */
static void
draw_raft (MalletteScene *scene)
{
  MalletteCardsSpread spread = mallette_cards_get_spread (scene);
  MalletteRect raft = mallette_rect_around (spread.cards[1], 3.2 * spread.size + 10,
                                            MALLETTE_CARD_ASPECT * spread.size + 14);
  cairo_t *cr = scene->cr;

  mallette_rounded (cr, mallette_rect_inset (raft, -3), 14);
  mallette_stroke (cr, FOAM, 0.4, 4);
  for (int i = 0; i < N_LOGS; i++)
    mallette_draw_plank (cr, mallette_rect_cell (raft, 1, N_LOGS, 0, i), 9,
                         i % 2 ? MALLETTE_OAK : 0xb8854c);

  cairo_save (cr);
  cairo_translate (cr, spread.pot.x, spread.pot.y);
  cairo_scale (cr, 2.3 * spread.radius, 2.3 * spread.radius);
  mallette_circle (cr, MALLETTE_POINT (0, 0), 0.3);
  mallette_fill (cr, 0x0c3252, 1);
  paint_buoy (cr, 0);
  cairo_restore (cr);
}

static void
draw_board (MalletteScene *scene)
{
  mallette_cards_draw_mat (scene, SHALLOWS, print_sea);
  mallette_cards_draw_in_nook (scene, -1, "thirty-one/lighthouse", 116);
  mallette_cards_draw_in_nook (scene, 1, "thirty-one/boat", 108);
  if (scene->tall && scene->n_seats <= 5) {
    mallette_draw_art (scene->cr, "thirty-one/lighthouse", MALLETTE_POINT (52, 144), 70, 0);
    mallette_draw_art (scene->cr, "thirty-one/boat", MALLETTE_POINT (308, 146), 66, 0);
  }
  draw_raft (scene);
  mallette_cards_draw_memo (
    scene, _ ("Trente et un"),
    _ ("Dans une couleur : as 11, figures 10. Un brelan vaut 30½, et trois as 33."));
}

static void
draw_middle (MalletteScene *scene, const MalletteCardsSpread *spread)
{
  const ThirtyOne *self = scene->state;
  int pot = self->n_tokens;

  mallette_scene_heap (scene, MALLETTE_CARDS_STOCK, self->table.n_stock, spread->stock,
                       1.3 * spread->radius, 0);
  for (int place = 0; place < self->n_middle + self->table.counts[MALLETTE_CARDS_SPARE]; place++) {
    int card = self->opened ? self->middle[place] : MALLETTE_CARD_BACK;

    mallette_scene_card (scene, PLACE (place), 0, card, spread->cards[place], spread->size, 0);
    mallette_scene_target (scene, PLACE (place),
                           mallette_card_rect (spread->cards[place], spread->size),
                           MALLETTE_GLOW_FRAME,
                           /* Translators: a list of cards. */
                           _ ("Sur la table : %s."), mallette_card_get_name (card));
    mallette_scene_offer (scene, THIRTY_ONE_SWAP, PLACE (place));
  }

  for (int seat = 0; seat < scene->n_seats; seat++)
    pot -= self->tokens[seat];
  mallette_cards_draw_pot (scene, pot, spread->pot, spread->radius);
}

/* What a hand is worth, on a disc by its plate. */
static void
draw_value (MalletteScene *scene, int seat, MallettePoint at, double radius)
{
  const ThirtyOne *self = scene->state;
  g_autofree char *value = thirty_one_format_value (self->table.hands[seat]);
  guint32 colour = self->payers >> seat & 1 ? MALLETTE_CRIMSON
                   : thirty_one_get_value (self->table.hands[seat]) >= THIRTY_ONE_TRIO
                     ? MALLETTE_GOLD
                     : MALLETTE_CREAM;
  gboolean known = mallette_cards_count (self->table.hands[seat]) == THIRTY_ONE_HAND &&
                   (seat == scene->viewer || self->table.ended);

  if (!known && !(self->declared >> seat & 1))
    return;

  mallette_circle (scene->cr, at, radius);
  mallette_fill_lit (scene->cr, known ? colour : MALLETTE_GOLD);
  mallette_stroke (scene->cr, MALLETTE_INK, 0.6, 1.2);
  mallette_draw_text (scene->cr, at,
                      MALLETTE_STYLE (1.05 * radius,
                                      known ? mallette_contrast (colour) : MALLETTE_INK,
                                      .bold = TRUE, .width = 1.7 * radius),
                      "%s", known ? value : "31");
}

static void
draw_seat (MalletteScene *scene, int seat)
{
  const ThirtyOne *self = scene->state;
  MalletteRect area = mallette_scene_get_seat_area (scene, seat);
  gboolean own = seat == scene->viewer, narrow = mallette_cards_is_cramped (scene, seat);
  double size = own ? 34 : narrow ? 16 : 22;
  MallettePoint purse = own ? MALLETTE_POINT (area.width / 2 - 132, area.y + 80)
                            : MALLETTE_POINT (area.x + 0.6 * size, area.y + 0.42 * area.height);
  g_autofree char *count = g_strdup_printf ("%d", self->tokens[seat]);

  mallette_cards_draw_seat (scene, seat, self->opened ? MALLETTE_WHOLE_PACK : 0,
                            !narrow                          ? NULL
                            : self->table.seated >> seat & 1 ? count
                                                             : "—");
  mallette_scene_counters (scene,
                           &(MalletteCounters){ KEY_TOKENS + seat, purse, size, self->tokens[seat],
                                                MALLETTE_CARDS_TOKEN_COLOUR, 0.3 });
  if (self->tokens[seat] == 0 && self->table.seated >> seat & 1)
    mallette_scene_piece (scene, &(MallettePiece){ paint_buoy, 0, 1 + seat, purse, 1.6 * size });
  if (own)
    draw_value (scene, seat, MALLETTE_POINT (area.width / 2 + 132, purse.y - 6), 26);
  else
    draw_value (scene, seat, MALLETTE_POINT (area.x + area.width - 12, area.y + 0.5 * area.height),
                narrow ? 13 : 16);
}

/* Sweeping and knocking lie under the three cards: neither is the obvious thing to do. */
static void
offer_gestures (MalletteScene *scene, const MalletteCardsSpread *spread)
{
  const ThirtyOne *self = scene->state;
  MallettePoint middle = { spread->cards[1].x, spread->cards[1].y + 0.725 * spread->size + 24 };
  MallettePoint left = { middle.x - 62, middle.y }, right = { middle.x + 62, middle.y };
  gboolean sweeps = mallette_scene_allows (scene, THIRTY_ONE_ALL);

  if (sweeps)
    mallette_scene_token (scene, TARGET_SWEEP, mallette_rect_around (left, 116, 31), MALLETTE_CREAM,
                          "%s", _ ("Tout échanger"));
  if (mallette_scene_allows (scene, THIRTY_ONE_KNOCK))
    mallette_scene_token (scene, TARGET_KNOCK, mallette_rect_around (right, 116, 31),
                          MALLETTE_CHERRY, "%s", _ ("Frapper"));
  else if (self->closing && !self->table.ended)
    mallette_scene_caption (scene, sweeps ? right : middle, 14, "%s", _ ("Dernier tour !"));
  mallette_scene_offer (scene, THIRTY_ONE_ALL, TARGET_SWEEP);
  mallette_scene_offer (scene, THIRTY_ONE_KNOCK, TARGET_KNOCK);
}

static void
offer_moves (MalletteScene *scene)
{
  const ThirtyOne *self = scene->state;

  for (int i = 0; i < scene->n_moves; i++) {
    int card = MALLETTE_TARGET_CARD (THIRTY_ONE_CARD (scene->moves[i])),
        place = PLACE (THIRTY_ONE_PLACE (scene->moves[i]));

    if (scene->moves[i] > THIRTY_ONE_KNOCK) {
      mallette_scene_offer_pair (scene, scene->moves[i], card, place);
      mallette_scene_offer_pair (scene, scene->moves[i], place, card);
    }
  }

  mallette_scene_button (scene, THIRTY_ONE_KEEP, "%s", _ ("Garder ma main"));
  mallette_scene_button (scene, THIRTY_ONE_SWAP, "%s", _ ("Prendre l’autre"));
  mallette_scene_button (scene, MALLETTE_CARDS_PASS, "%s", _ ("Passer"));

  if (!self->opened)
    mallette_scene_prompt (scene, "%s",
                           _ ("Gardez votre main, ou prenez les trois cartes cachées."));
  else if (self->closing)
    mallette_scene_prompt (scene, "%s", _ ("Échangez une dernière fois, ou passez."));
  else
    mallette_scene_prompt (scene, "%s",
                           _ ("Choisissez une de vos cartes, puis celle de la table à prendre."));
}

static void
draw (MalletteScene *scene)
{
  const ThirtyOne *self = scene->state;
  MalletteCardsSpread spread = mallette_cards_get_spread (scene);

  draw_middle (scene, &spread);
  for (int seat = 0; seat < scene->n_seats; seat++)
    draw_seat (scene, seat);
  offer_moves (scene);
  offer_gestures (scene, &spread);
  mallette_cards_set_pace (scene);
  if (scene->step.actor < 0)
    return;

  mallette_scene_pace (scene, 600);
  mallette_scene_rest (scene, 350);
  if (scene->step.move == THIRTY_ONE_KNOCK) {
    mallette_cards_draw_call (scene, scene->step.actor, _ ("Toc, toc !"));
    mallette_scene_sound (scene, MALLETTE_SOUND_KNOCK);
  } else if (scene->step.move == MALLETTE_CARDS_PASS && !self->table.ended) {
    mallette_cards_draw_call (scene, scene->step.actor, _ ("Je passe"));
  }
}

MALLETTE_DEFINE_VIEW (MalletteThirtyOneView,
                      thirty_one_view,
                      .draw_board = draw_board,
                      .draw = draw,
                      .table = MALLETTE_TABLE_WOOD,
                      .draws_seats = TRUE);
