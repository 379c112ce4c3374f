/* The seats, their cards and the trick between them. */

#include "scene.h"

#define DEALING_MS 60
#define TRICK_MS 1300
#define LAST_TRICK_MS 1700
#define WORD_MS 450
#define LEAST_OPEN_HAND 3
#define OPEN_HAND_ROOM 17 /* that the trick leaves to a hand laid face up above it */
#define PLATE_RADIUS 14
#define FIRST_PILE 15 /* the chips that are drawn for the score at the start */

typedef struct
{
  MalletteRect plate;
  MalletteHand hand;
  MalletteHand open_hand; /* where its cards go when it lays them all down, face up */
  MallettePoint heap;
  double heap_size;
  MallettePoint bubble;
  MallettePoint chips; /* at 0 where there is no room for them */
} Place;

typedef struct
{
  MalletteRect notice;
  MalletteRect reminder;
  MalletteRect pad;
} Corners;

static int
get_distance (const MalletteScene *scene, int seat)
{
  return (seat - scene->viewer + scene->n_seats) % scene->n_seats;
}

static Place
get_own_place (const MalletteScene *scene)
{
  double width = scene->width, height = scene->height;

  if (scene->tall)
    return (Place){
      .plate = { 92, height - 36, 176, 28 },
      .hand = { .at = { width / 2, height - 100 }, .size = 68, .width = width - 8 },
      .heap = { 312, height - 25 },
      .heap_size = 26,
      .bubble = { width / 2, height - 176 },
      .chips = { 48, height - 28 },
    };

  return (Place){
    .plate = { width / 2 - 105, height - 40, 210, 28 },
    .hand = { .at = { width / 2, height - 106 }, .size = 80, .width = 500 },
    .heap = { width - 62, height - 104 },
    .heap_size = 48,
    .bubble = { width / 2, height - 190 },
    .chips = { width - 62, height - 28 },
  };
}

static Place
get_place (const MalletteScene *scene, int seat)
{
  int index = get_distance (scene, seat) - 1, n_others = scene->n_seats - 1;
  gboolean at_side = !scene->tall && n_others > 1 && (index == 0 || index == n_others - 1);
  double width = scene->tall                ? MIN ((scene->width - 12) / n_others - 4, 168)
                 : at_side || n_others == 4 ? 150
                                            : 168;
  double size = scene->tall ? (n_others > 2 ? 30 : 36) : 42, heap = 0.8 * size;
  double x = scene->width / 2 + (index - (n_others - 1) / 2.0) * (width + 4),
         y = scene->tall ? 58 : 14;
  double outward = 2 * index < n_others - 1 ? -1 : 1, plate_y;
  Place place;

  if (index < 0)
    return get_own_place (scene);

  if (at_side) {
    x = index == 0 ? 14 + width / 2 : scene->width - 14 - width / 2;
    y = 176;
  }

  plate_y = y + size * MALLETTE_CARD_ASPECT + 2;
  place = (Place){
    .plate = { x - width / 2, plate_y, width, 38 },
    .hand = { .at = { x - heap / 2 - 2, (y + plate_y) / 2 - 4 },
              .size = size,
              .width = width - heap - 4 },
    .open_hand = { .at = { scene->width / 2, 179 }, .size = 36, .width = 330 },
    .heap = { x + (width - heap) / 2 - 3, (y + plate_y) / 2 },
    .heap_size = heap,
    .bubble = { x + (at_side ? -24 * outward : 0), plate_y + 60 },

  };

  if (at_side && n_others == 2)
    place.open_hand =
      (MalletteHand){ .at = { scene->width / 2 + 4, 56 }, .size = 52, .width = 326 };
  else if (at_side)
    place.open_hand = (MalletteHand){ .at = { index == 0 ? 140 : scene->width - 140, 316 },
                                      .size = 46,
                                      .width = 260 };
  else if (!scene->tall)
    place.open_hand = (MalletteHand){ .at = { x - 20, 39 }, .size = 42, .width = 270 };
  if (at_side)
    place.chips = MALLETTE_POINT (x + 44 * outward, plate_y + 70);
  else if (!scene->tall && scene->n_seats < TRICKS_SEATS)
    place.chips = MALLETTE_POINT (x - width / 2 - 36, plate_y + 20);

  return place;
}

static MallettePoint
get_centre (const MalletteScene *scene)
{
  return MALLETTE_POINT (scene->width / 2, scene->tall ? 268 : scene->n_seats == 3 ? 210 : 226);
}

static TricksTable
set_table (MalletteScene *scene, const TricksLook *look)
{
  const Tricks *game = scene->state;
  gboolean has_previous = game->deal.number > 0, is_fresh = has_previous && game->deal.n_steps == 0;
  gboolean card_played = !scene->settled && scene->step.actor >= 0 &&
                         TRICKS_VERB (scene->step.move) == TRICKS_CARD;
  /* The reckoning waits for a click on the first step of the next deal, unless a person made it. */
  gboolean is_waiting = has_previous && game->deal.n_steps == 1 && !scene->settled &&
                        (scene->step.actor < 0 || !scene->seats[scene->step.actor].is_person);
  TricksTable table = { scene, look, game, is_fresh || is_waiting ? &game->previous : &game->deal };
  double middle = scene->width / 2;

  table.is_gathering = card_played && table.deal->trick.n_cards == 0 && table.deal->n_gathered > 0;
  table.is_reckoning = is_waiting || (is_fresh && !card_played);
  table.trick = table.is_gathering ? &table.deal->last : &table.deal->trick;
  table.size = scene->tall ? 56 : scene->n_seats == 3 ? 80 : 68;
  table.room = scene->tall ? 70 : 88;
  table.centre = get_centre (scene);
  table.left = MALLETTE_POINT (middle - (scene->tall ? 130 : 158), scene->tall ? 268 : 252);
  table.right = MALLETTE_POINT (scene->width - table.left.x, table.left.y);
  table.tray = scene->tall ? MALLETTE_RECT (12, 196, 336, 152)
                           : MALLETTE_RECT (middle - 180, 160, 360, 168);
  table.sheet = scene->tall ? MALLETTE_RECT (10, 158, 340, 300)
                            : MALLETTE_RECT (middle - 180, 166, 360, 290);
  if (table.is_reckoning)
    table.tray = MALLETTE_RECT (middle - (scene->tall ? 96 : 135), scene->height - 56, 270, 44);

  if (is_waiting)
    mallette_scene_linger (scene, MALLETTE_UNTIL_CLICK);
  else if (table.is_gathering || (is_fresh && card_played))
    mallette_scene_linger (scene, is_fresh ? LAST_TRICK_MS : TRICK_MS);
  else if (scene->step.actor == MALLETTE_CHANCE)
    mallette_scene_pace (scene, table.deal->n_gathered > 0 ? 4 * DEALING_MS : DEALING_MS);
  else if (scene->step.actor >= 0 && TRICKS_VERB (scene->step.move) > TRICKS_DISCARD)
    mallette_scene_rest (scene, WORD_MS);

  return table;
}

static void
draw_crown (cairo_t *cr, MallettePoint at, double size)
{
  mallette_draw_art (cr, "tricks/crown", at, size, 0);
}

static MallettePoint
get_trick_point (const TricksTable *table, int seat)
{
  static const MallettePoint offsets[TRICKS_SEATS + 1][TRICKS_SEATS] = {
    [2] = { { 0.3, 0.7 }, { -0.3, -0.7 } },
    [3] = { { 0, 0.7 }, { -0.72, -0.7 }, { 0.72, -0.7 } },
    [4] = { { 0, 0.75 }, { -1.08, 0 }, { 0, -0.75 }, { 1.08, 0 } },
    [5] = { { 0, 0.75 }, { -1.08, 0.55 }, { -0.56, -0.76 }, { 0.56, -0.76 }, { 1.08, 0.55 } },
  };
  MallettePoint offset = offsets[table->scene->n_seats][get_distance (table->scene, seat)];
  gboolean is_under_hand = table->scene->tall &&
                           mallette_cards_count (table->deal->shown) >= LEAST_OPEN_HAND;

  return MALLETTE_POINT (table->centre.x + offset.x * table->size,
                         table->centre.y + offset.y * table->size + is_under_hand * OPEN_HAND_ROOM);
}

static void
draw_trick (const TricksTable *table)
{
  MalletteScene *scene = table->scene;
  const Trick *trick = table->trick;
  MalletteRect best = mallette_card_rect (
    get_trick_point (table, mallette_tricks_get_winner (trick)), table->size);
  gboolean is_marked = trick->n_cards > 1 && scene->progress > 0.9;

  for (int i = 0; i < trick->n_cards; i++) {
    MallettePoint at = get_trick_point (table, trick->seats[i]);

    if (i == trick->best && is_marked) {
      mallette_rounded (scene->cr, mallette_rect_inset (best, -4), 10);
      mallette_fill (scene->cr, MALLETTE_GOLD, table->is_gathering ? 1 : 0.55);
    }
    mallette_scene_card (scene, TRICKS_KEY_TRICK, trick->cards[i], trick->cards[i], at, table->size,
                         0.04 * mallette_jitter (trick->cards[i], i));
    mallette_scene_target (scene, MALLETTE_TARGET_CARD (trick->cards[i]),
                           mallette_card_rect (at, table->size), MALLETTE_GLOW_NONE,
                           /* Translators: a player, then a card ("the jack of hearts"). */
                           i == trick->best ? _ ("%s tient le pli avec %s") : _ ("%s a joué %s"),
                           scene->seats[trick->seats[i]].name,
                           mallette_card_get_definite_name (trick->cards[i]));
  }

  if (is_marked)
    draw_crown (scene->cr, mallette_rect_at (best, 0.96, 0.03), table->is_gathering ? 28 : 21);
}

static void
draw_hand (const TricksTable *table, int seat, const Place *place)
{
  MalletteScene *scene = table->scene;
  const TricksDeal *deal = table->deal;
  gboolean is_own = seat == scene->viewer;
  int n_hidden = deal->n_held[seat] - mallette_cards_count (deal->hands[seat]);
  gboolean is_open = !is_own && n_hidden == 0 && deal->hands[seat];
  gboolean is_laid_down = is_open && !(deal->hands[seat] & ~deal->shown);
  MalletteHand hand = is_laid_down ? place->open_hand : place->hand;
  guint8 order[MALLETTE_N_CARDS];

  mallette_tricks_sort (deal, order);
  hand.key = TRICKS_KEY_HAND + seat;
  hand.order = order;
  hand.cards = is_own || is_open ? deal->hands[seat] : 0;
  hand.n_hidden = deal->n_held[seat] - mallette_cards_count (hand.cards);
  hand.targets = is_own;
  hand.raised = is_own && table->look->raise ? table->look->raise (table) : 0;

  for (int i = 0; i < scene->n_moves && is_own; i++) {
    int card = TRICKS_VALUE (scene->moves[i]);

    if (TRICKS_VERB (scene->moves[i]) <= TRICKS_DISCARD) {
      hand.playable |= MALLETTE_CARD_BIT (card);
      mallette_scene_offer (scene, scene->moves[i], MALLETTE_TARGET_CARD (card));
      mallette_scene_offer_pair (scene, scene->moves[i], MALLETTE_TARGET_CARD (card),
                                 TRICKS_TARGET_MIDDLE);
    }
  }

  mallette_scene_hand (scene, &hand);
}

static void
draw_heap (const TricksTable *table, int seat, const Place *place)
{
  gboolean is_pending = table->is_gathering && mallette_tricks_get_winner (table->trick) == seat;
  int n_tricks = table->deal->n_tricks[seat] - is_pending;
  int n_cards = mallette_cards_count (table->deal->won[seat]) -
                (is_pending ? table->trick->n_cards : 0);
  cairo_t *cr = table->scene->cr;
  double radius = MAX (0.3 * place->heap_size, 9.5);

  if (n_tricks == 0 || table->is_reckoning)
    return;

  mallette_scene_heap (table->scene, TRICKS_KEY_HEAP + seat, n_cards, place->heap, place->heap_size,
                       0.1);
  mallette_circle (cr, place->heap, radius);
  mallette_fill_lit (cr, MALLETTE_CREAM);
  mallette_stroke (cr, MALLETTE_INK, 0.6, 1);
  mallette_draw_text (cr, place->heap,
                      MALLETTE_STYLE (1.35 * radius, .bold = TRUE, .width = 1.9 * radius), "%d",
                      n_tricks);
}

static void
draw_ribbon (MalletteScene *scene, MalletteRect plate, const char *text, guint32 colour)
{
  const MalletteTextStyle *style = MALLETTE_STYLE (11, mallette_contrast (colour), .bold = TRUE,
                                                   .width = plate.width - 22);
  MalletteRect rect = mallette_rect_around (mallette_rect_at (plate, 0.5, 0),
                                            mallette_measure_text (style, text) + 14, 16);

  rect.x = plate.x + plate.width - rect.width - 6;
  rect.y -= 5;
  mallette_draw_shadow (scene->cr, rect, 4, 1.5);
  mallette_rounded (scene->cr, rect, 4);
  mallette_fill_lit (scene->cr, colour);
  mallette_stroke (scene->cr, mallette_shade (colour, -0.5), 0.7, 0.8);
  mallette_draw_text (scene->cr, mallette_rect_centre (rect), style, "%s", text);
}

/* A reckoning does not yet count what has been staked on the next deal. */
static char *
describe_standing (const TricksTable *table, int seat)
{
  Tricks game = *table->game;
  char number[TRICKS_NUMBER_SIZE];

  if (table->is_reckoning)
    game.deal.gains[seat] = 0;

  /* Four plates across a phone have no room for the word "chips". */
  if (table->look->has_chips && table->scene->tall && game.n_seats == TRICKS_SEATS &&
      seat != table->scene->viewer)
    return g_strdup (mallette_tricks_write_number (
      number, game.totals[seat] + game.deal.gains[seat], !game.start));

  return mallette_describe_standing (table->scene->rules, &game, seat);
}

/* The kit's plate is translucent, and the cloth would show through it. */
static void
draw_plate_backing (cairo_t *cr, const TricksLook *look, MalletteRect plate)
{
  mallette_rounded (cr, plate, PLATE_RADIUS);
  mallette_fill (cr, mallette_shade (look->setting->panel, 0.15), 1);
}

static void
draw_seat (const TricksTable *table, int seat)
{
  MalletteScene *scene = table->scene;
  const Tricks *game = table->game;
  const TricksDeal *deal = table->deal;
  g_autofree char *role = table->look->role ? table->look->role (table, seat) : NULL;
  g_autofree char *standing = describe_standing (table, seat);
  gboolean is_aside = seat != deal->soloist &&
                      (deal->phase == TRICKS_TALKING || deal->soloist != TRICKS_NONE);
  Place place = get_place (scene, seat);
  int score = table->is_reckoning ? game->totals[seat]
                                  : mallette_tricks_get_count (table, seat) +
                                      (deal == &game->deal ? deal->gains[seat] : 0);

  if (!table->is_reckoning)
    draw_hand (table, seat, &place);
  draw_heap (table, seat, &place);

  if (table->look->has_chips && place.chips.x > 0)
    mallette_scene_counters (
      scene, &(MalletteCounters){ TRICKS_KEY_CHIPS + seat, place.chips, 20,
                                  CLAMP (game->start ? FIRST_PILE * score / game->start
                                                     : score + (game->target ? 0 : FIRST_PILE),
                                         0, 30),
                                  MALLETTE_YELLOW });

  /* Under a reckoning, the viewer's plate makes way for whatever goes on to the next deal. */
  if (table->is_reckoning && seat == scene->viewer && !scene->over)
    return;

  if (seat == scene->viewer)
    draw_plate_backing (scene->cr, table->look, place.plate);
  mallette_scene_plate (scene, seat, place.plate, standing);
  if (role)
    draw_ribbon (scene, place.plate, role, is_aside ? MALLETTE_CREAM : MALLETTE_CRIMSON);
  else if (seat == deal->dealer && !table->is_reckoning)
    draw_ribbon (scene, place.plate, _ ("Donne"), MALLETTE_CREAM);

  mallette_scene_target (
    scene, TRICKS_TARGET_SEAT + seat, place.plate, MALLETTE_GLOW_NONE,
    /* Translators: a player, their score, their tricks. */
    g_dngettext (GETTEXT_PACKAGE, "%s : %s, %d pli", "%s : %s, %d plis", deal->n_tricks[seat]),
    scene->seats[seat].name, standing, deal->n_tricks[seat]);
}

static void
draw_bubble (const TricksTable *table, int seat)
{
  MalletteScene *scene = table->scene;
  const TricksDeal *deal = table->deal;
  g_autofree char *text = NULL;
  Place place = get_place (scene, seat);

  /* Words fade with the first card, or in a layout with the seat's next. */
  if (table->is_reckoning || table->trick->n_cards > 0 || deal->n_gathered > 0 ||
      (seat == scene->viewer && scene->rules->actor (scene->state) == seat))
    return;

  text = table->look->quote ? table->look->quote (table, seat) : mallette_tricks_quote (deal, seat);
  if (text)
    mallette_scene_bubble (scene, place.bubble, mallette_rect_centre (place.plate), "%s", text);
}

static void
prompt (const TricksTable *table)
{
  MalletteScene *scene = table->scene;
  const TricksDeal *deal = table->deal;
  MalletteCards playable;

  if (scene->n_moves == 0 || deal->phase != TRICKS_PLAYING || table->is_reckoning)
    return;

  playable = mallette_tricks_get_playable (deal);
  if (deal->trick.n_cards == 0)
    mallette_scene_prompt (scene, _ ("À vous d’entamer : jouez une carte."));
  else if (playable == deal->hands[deal->turn])
    mallette_scene_prompt (scene, _ ("Jouez la carte de votre choix."));
  else if (deal->duty == TRICKS_BEAT ||
           (deal->duty == TRICKS_FOLLOW_AND_BEAT &&
            playable & mallette_tricks_get_beaters (deal, deal->trick.cards[deal->trick.best])))
    mallette_scene_prompt (scene, _ ("Montez dans la couleur demandée."));
  else if (playable & mallette_tricks_get_suit (deal, deal->trick.cards[0]))
    mallette_scene_prompt (scene, _ ("Fournissez la couleur demandée."));
  else
    mallette_scene_prompt (scene, _ ("Vous n’avez pas la couleur demandée : coupez."));
}

static Corners
get_corners (const MalletteScene *scene)
{
  double width = scene->n_seats == TRICKS_SEATS ? 202 : 182;

  if (scene->tall)
    return (
      Corners){ { 8, 8, scene->aid ? 252 : 298, 44 }, { 265, 8, 41, 44 }, { 311, 8, 41, 44 } };

  return (Corners){ { 14, 14, 190, 100 },
                    { 14, 122, 168, 36 },
                    { scene->width - 14 - width, 14, width, 144 } };
}

static void
draw_corners (const TricksTable *table)
{
  Corners corners = get_corners (table->scene);

  mallette_tricks_draw_notice (table, corners.notice);
  mallette_tricks_draw_reminder (table, corners.reminder);
  mallette_tricks_draw_pad (table, corners.pad);
}

void
mallette_tricks_draw (MalletteScene *scene, const TricksLook *look)
{
  TricksTable table = set_table (scene, look);

  if (table.is_reckoning && look->draw_reckoning) {
    look->draw_reckoning (&table);
    mallette_tricks_draw_open_pad (&table);
    return;
  }

  mallette_scene_target (
    scene, TRICKS_TARGET_MIDDLE,
    mallette_rect_around (table.centre, table.right.x - table.left.x, 3 * table.size),
    MALLETTE_GLOW_NONE, _ ("Milieu de la table"));
  draw_corners (&table);
  prompt (&table);
  if (!table.is_reckoning)
    mallette_tricks_draw_props (&table);
  if (look->draw)
    look->draw (&table);
  if (!table.is_reckoning)
    draw_trick (&table);

  for (int seat = 0; seat < scene->n_seats; seat++)
    draw_seat (&table, seat);
  for (int seat = 0; seat < scene->n_seats; seat++)
    draw_bubble (&table, seat);

  if (table.is_reckoning)
    mallette_tricks_draw_reckoning (&table);
  mallette_tricks_draw_last_trick (&table);
  mallette_tricks_draw_open_pad (&table);
}

void
mallette_tricks_draw_board (MalletteScene *scene, const TricksLook *look)
{
  mallette_tricks_draw_setting (scene, look->setting,
                                scene->tall ? mallette_rect_around (get_centre (scene), 326, 224)
                                            : mallette_rect_around (get_centre (scene), 428, 330));

  mallette_tricks_draw_panel (scene->cr, look->setting, get_corners (scene).notice);
  if (!scene->tall)
    mallette_tricks_draw_blank_pad (scene, look, get_corners (scene).pad);
  for (int i = 1; i < scene->n_seats; i++) {
    MalletteRect plate = get_place (scene, (scene->viewer + i) % scene->n_seats).plate;

    mallette_draw_shadow (scene->cr, plate, PLATE_RADIUS, 2);
    draw_plate_backing (scene->cr, look, plate);
  }
}

int
mallette_tricks_get_count (const TricksTable *table, int seat)
{
  const Tricks *game = table->game;

  return game->totals[seat] - (table->deal == &game->deal ? 0 : table->deal->gains[seat]);
}

const char *
mallette_tricks_refuse (MalletteScene *scene, int from, int to)
{
  const TricksDeal *deal = scene->state;
  int card = (from ? from : to) - MALLETTE_TARGET_CARD (0);

  if (card < 0 || card >= MALLETTE_N_CARDS || scene->n_moves == 0 ||
      !(deal->hands[deal->turn] >> card & 1) || mallette_scene_allows (scene, card))
    return NULL;

  return scene->rules->refusal (deal, card);
}
