#include "cards/common/cloth.h"
#include "kit/mallette-view.h"
#include "red-dog.h"

#define PLACE(place) (MALLETTE_CARDS_OWN + (place))
#define ROPE 0xe0c58c
#define BOARD_WIDTH 62

/* A saloon: bare boards, and a round of red baize with a rope for a rim. */
static void
print_saloon (MalletteScene *scene, MalletteRect field)
{
  MallettePoint centre = mallette_rect_at (field, 0.5, 0.47);
  double across = scene->tall ? 205 : 292, down = scene->tall ? 170 : 178;
  cairo_t *cr = scene->cr;

  for (int i = 0; i * BOARD_WIDTH < field.height; i++) {
    MalletteRect board = { field.x, field.y + i * BOARD_WIDTH, field.width, BOARD_WIDTH - 1.5 };

    mallette_draw_wood (cr, board, 0,
                        mallette_shade (0x8a5a34, 0.1 * mallette_jitter (i, 0) - 0.08));
  }

  mallette_ellipse (cr, MALLETTE_POINT (centre.x, centre.y + 4), across + 7, down + 7);
  mallette_fill (cr, 0, 0.3);
  cairo_save (cr);
  mallette_ellipse (cr, centre, across, down);
  cairo_clip (cr);
  mallette_draw_felt (cr, field, 0, 0x962630);
  cairo_restore (cr);
  mallette_ellipse (cr, centre, across, down);
  mallette_stroke (cr, 0x6b4a22, 1, 9);
  mallette_ellipse (cr, centre, across, down);
  mallette_cards_stitch (cr, ROPE, 7, 2.4, 7.6);
  mallette_ellipse (cr, centre, across - 15, down - 15);
  mallette_stroke (cr, ROPE, 0.35, 1);
}

static void
draw_bowl (cairo_t *cr, MallettePoint centre, double radius)
{
  mallette_draw_round_shadow (cr, MALLETTE_POINT (centre.x + 1, centre.y + 0.12 * radius),
                              1.15 * radius, 1.1 * radius);
  mallette_circle (cr, centre, radius);
  mallette_set_gradient (cr, MALLETTE_POINT (centre.x, centre.y - radius), MALLETTE_OAK,
                         MALLETTE_POINT (centre.x, centre.y + radius), MALLETTE_WALNUT);
  cairo_fill (cr);
  mallette_circle (cr, centre, 0.85 * radius);
  mallette_set_gradient (cr, MALLETTE_POINT (centre.x, centre.y - radius), 0x3d2213,
                         MALLETTE_POINT (centre.x, centre.y + radius), 0xb06e3c);
  cairo_fill (cr);
  for (int i = 0; i < 3; i++) {
    mallette_circle (cr, centre, (0.85 - 0.17 * i) * radius);
    mallette_stroke (cr, MALLETTE_MAPLE, i ? 0.12 : 0.5, 1);
  }
}

static void
draw_board (MalletteScene *scene)
{
  MalletteCardsSpread spread = mallette_cards_get_spread (scene);

  mallette_cards_draw_mat (scene, 0x3a2414, print_saloon);
  mallette_cards_draw_in_nook (scene, -1, "red-dog/bulldog", 112);
  mallette_cards_draw_in_nook (scene, 1, "red-dog/horseshoe", 96);
  if (scene->tall && mallette_scene_get_table_area (scene).x < BOARD_WIDTH) {
    mallette_draw_art (scene->cr, "red-dog/bulldog", MALLETTE_POINT (58, 152), 70, 0);
    mallette_draw_art (scene->cr, "red-dog/horseshoe", MALLETTE_POINT (302, 152), 60, 0);
  }
  mallette_cards_print_pad (scene);
  mallette_cards_draw_memo (
    scene, _ ("Red Dog"),
    _ ("Une carte plus haute, de la même couleur, rapporte deux fois la mise."));
  for (int place = 0; place < RED_DOG_N_PLACES; place++)
    mallette_draw_card_place (scene->cr, spread.cards[place], spread.size - 2);
  draw_bowl (scene->cr, spread.pot, spread.radius);
}

static void
draw_places (MalletteScene *scene, const MalletteCardsSpread *spread)
{
  const RedDog *self = scene->state;
  gboolean laid = self->table.n_dealt == self->table.n_to_deal;

  mallette_scene_heap (scene, MALLETTE_CARDS_STOCK,
                       self->table.n_stock - (laid ? RED_DOG_N_PLACES - self->n_turned : 0),
                       spread->stock, 1.3 * spread->radius, 0);
  for (int place = 0; place < RED_DOG_N_PLACES && laid; place++) {
    MallettePoint at = spread->cards[place];
    int height = self->heights[place];

    if (height == 0)
      mallette_scene_card (scene, PLACE (place), 0, MALLETTE_CARD_BACK, at, spread->size, 0);
    for (int i = 0; i < height; i++)
      mallette_scene_card (
        scene, PLACE (place), i, self->places[place][i],
        MALLETTE_POINT (at.x, at.y - 0.1 * spread->size * MIN (height - 1 - i, 2)), spread->size,
        i < height - 1 ? 0.07 * mallette_jitter (place, i) : 0);
    mallette_scene_target (
      scene, PLACE (place), mallette_card_rect (at, spread->size), MALLETTE_GLOW_FRAME,
      /* Translators: a list of cards. */
      _ ("Sur la table : %s."),
      mallette_card_get_name (height ? red_dog_get_top (self, place) : MALLETTE_CARD_BACK));
  }
}

static void
draw_payments (MalletteScene *scene, MallettePoint pot)
{
  const RedDog *self = scene->state, *before = scene->before;
  int prize = scene->step.actor >= 0 && scene->step.move != MALLETTE_CARDS_PASS ? 2 * before->stake
                                                                                : 0;
  gboolean anted = self->pot + prize > before->pot;

  for (int seat = 0; seat < scene->n_seats; seat++) {
    MallettePoint at = mallette_rect_at (mallette_scene_get_seat_area (scene, seat), 0.5, 0.8);

    mallette_cards_draw_payment (scene, at, pot, anted ? before->stake : 0, 0, 0.55);
    mallette_cards_draw_payment (scene, pot, at, seat == scene->step.actor ? prize : 0, 0.45, 1);
    if (!self->table.ended)
      mallette_cards_draw_gain (scene, seat, self->table.scores[seat] - before->table.scores[seat]);
  }
}

/* A card that beats only one place goes there at a click. */
static MalletteCards
offer_moves (MalletteScene *scene)
{
  const RedDog *self = scene->state;
  MalletteCards playable = 0, twice = 0;

  for (int i = 0; i < scene->n_moves && scene->moves[i] != MALLETTE_CARDS_PASS; i++) {
    twice |= playable & MALLETTE_CARD_BIT (RED_DOG_CARD (scene->moves[i]));
    playable |= MALLETTE_CARD_BIT (RED_DOG_CARD (scene->moves[i]));
  }

  for (int i = 0; i < scene->n_moves && playable; i++) {
    int card = RED_DOG_CARD (scene->moves[i]);

    mallette_scene_offer_pair (scene, scene->moves[i], MALLETTE_TARGET_CARD (card),
                               PLACE (RED_DOG_PLACE (scene->moves[i])));
    if (!(twice & MALLETTE_CARD_BIT (card)))
      mallette_scene_offer (scene, scene->moves[i], MALLETTE_TARGET_CARD (card));
  }

  mallette_scene_offer (scene, MALLETTE_MOVE_THROW, PLACE (self->n_turned));
  mallette_scene_button (scene, MALLETTE_CARDS_PASS, "%s", _ ("Passer"));
  if (scene->awaits_throw)
    mallette_scene_prompt (scene, "%s", _ ("Retournez une carte de la table."));
  else if (playable)
    mallette_scene_prompt (scene, "%s", _ ("Posez une carte sur celle qu’elle bat."));
  else
    mallette_scene_prompt (scene, "%s", _ ("Aucune de vos cartes ne bat celles de la table."));

  return playable;
}

static void
draw (MalletteScene *scene)
{
  const RedDog *self = scene->state;
  MalletteCardsSpread spread = mallette_cards_get_spread (scene);
  MalletteCards playable = offer_moves (scene);

  mallette_cards_set_pace (scene);
  draw_places (scene, &spread);
  mallette_cards_draw_pot (scene, self->pot, spread.pot, spread.radius);
  mallette_scene_caption (
    scene, MALLETTE_POINT (spread.cards[1].x, spread.cards[1].y + 0.725 * spread.size + 15), 13,
    /* Translators: two numbers of tokens. */
    _ ("Mise : %d · Gain : %d"), self->stake, 2 * self->stake);
  for (int seat = 0; seat < scene->n_seats; seat++) {
    g_autofree char *score = mallette_cards_format_score (self->table.scores[seat],
                                                          !self->table.purse);

    mallette_cards_draw_seat (scene, seat, playable,
                              mallette_cards_is_cramped (scene, seat) ? score : NULL);
  }
  mallette_cards_draw_scores (scene);
  draw_payments (scene, spread.pot);

  if (scene->step.actor >= 0 && scene->step.move == MALLETTE_CARDS_PASS) {
    mallette_cards_draw_call (scene, scene->step.actor, _ ("Je passe"));
    mallette_scene_rest (scene, 500);
  }
}

static const char *
refusal (MalletteScene *scene, int from, int to)
{
  return from || to >= MALLETTE_TARGET_CARD (0) ? scene->rules->refusal (scene->state, 0) : NULL;
}

MALLETTE_DEFINE_VIEW (MalletteRedDogView,
                      red_dog_view,
                      .draw_board = draw_board,
                      .draw = draw,
                      .refusal = refusal,
                      .table = MALLETTE_TABLE_WOOD,
                      .draws_seats = TRUE,
                      .throw_label = N_ ("Retourner"));
