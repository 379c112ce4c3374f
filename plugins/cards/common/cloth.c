#include "cloth.h"

#define CORNER_WIDTH 108
#define CORNER_HEIGHT 132
#define CORNER_MARGIN 15
#define PAD_LINES 6
#define DEAL_MS 90
#define PAYMENT_MS 900

double
mallette_cards_get_size (MalletteScene *scene)
{
  return scene->tall ? 76 : 92;
}

MallettePoint
mallette_cards_locate (MalletteScene *scene, double across, double down)
{
  MallettePoint centre = mallette_rect_centre (mallette_scene_get_table_area (scene));

  return MALLETTE_POINT (centre.x + across * mallette_cards_get_size (scene),
                         centre.y + down * mallette_cards_get_size (scene));
}

gboolean
mallette_cards_is_cramped (MalletteScene *scene, int seat)
{
  MalletteRect area = mallette_scene_get_seat_area (scene, seat);

  return area.width < 110 || area.height < 80;
}

static MalletteRect
get_corner (MalletteScene *scene, gboolean right)
{
  return MALLETTE_RECT (right ? scene->width - CORNER_MARGIN - CORNER_WIDTH : CORNER_MARGIN,
                        scene->height - CORNER_MARGIN - CORNER_HEIGHT, CORNER_WIDTH, CORNER_HEIGHT);
}

void
mallette_cards_draw_memo (MalletteScene *scene, const char *title, const char *memo)
{
  MalletteRect card = get_corner (scene, FALSE);
  cairo_t *cr = scene->cr;

  if (scene->tall)
    return;

  mallette_draw_paper (cr, card, 7, MALLETTE_CREAM);
  mallette_rounded (cr, mallette_rect_inset (card, 3.5), 4);
  mallette_stroke (cr, MALLETTE_CRIMSON, 0.55, 0.8);
  mallette_draw_text (cr, MALLETTE_POINT (card.x + card.width / 2, card.y + 16),
                      MALLETTE_STYLE (13, MALLETTE_CRIMSON, .bold = TRUE, .width = card.width - 14),
                      "%s", title);
  mallette_draw_text (cr, MALLETTE_POINT (card.x + card.width / 2, card.y + 76),
                      MALLETTE_STYLE (11.5, .width = card.width - 14, .lines = 8), "%s", memo);
}

void
mallette_cards_draw_seat (MalletteScene *scene,
                          int seat,
                          MalletteCards playable,
                          const char *detail)
{
  const MalletteCardsTable *table = scene->state;
  gboolean own = seat == scene->viewer;
  MalletteHand hand = { .cards = own || scene->aid || table->ended ? table->hands[seat] : 0,
                        .targets = own,
                        .playable = playable };
  MalletteRect area = mallette_scene_get_seat_area (scene, seat);

  hand.n_hidden = table->counts[seat] - mallette_cards_count (hand.cards);
  hand.width = scene->width - 2 * (scene->tall ? 7 : CORNER_WIDTH + CORNER_MARGIN);
  /* Three cards leave room for what stands beside them. */
  if (!own && !scene->tall && table->counts[seat] <= 3)
    hand.width = area.width - 38;
  if (!own) {
    g_autofree char *known = mallette_cards_name_all (hand.cards);
    g_autofree char *name = g_strdup_printf (
      /* Translators: a player, then a number. */
      g_dngettext (GETTEXT_PACKAGE, "%s : %d carte", "%s : %d cartes", table->counts[seat]),
      scene->seats[seat].name, table->counts[seat]);

    mallette_scene_target (scene, MALLETTE_CARDS_FIRST_SEAT + seat, area, MALLETTE_GLOW_FRAME,
                           *known ? "%s (%s)" : "%s%s", name, known);
  }
  mallette_scene_seat (scene, seat, &hand, detail);
}

void
mallette_cards_draw_seats (MalletteScene *scene, MalletteCards playable)
{
  const MalletteCardsTable *table = scene->state;

  for (int seat = 0; seat < scene->n_seats; seat++) {
    g_autofree char *score = mallette_cards_format_score (table->scores[seat], FALSE);
    g_autofree char *count = g_strdup_printf (
      g_dngettext (GETTEXT_PACKAGE, "%d carte", "%d cartes", table->counts[seat]),
      table->counts[seat]);
    g_autofree char *number = g_strdup_printf ("%d", table->counts[seat]);
    g_autofree char *both = g_strdup_printf ("%s · %s", count, score);
    const char *detail = scene->tall && table->n_deals != 1 ? both : count;

    /* A small plate has room for one figure: the score, or in a single deal the cards left. */
    if (mallette_cards_is_cramped (scene, seat))
      detail = table->n_deals == 1 ? number : score;
    mallette_cards_draw_seat (scene, seat, playable, detail);
  }
}

void
mallette_cards_draw_stock (MalletteScene *scene, MallettePoint at, double size)
{
  const MalletteCardsTable *table = scene->state;

  mallette_scene_heap (scene, MALLETTE_CARDS_STOCK, table->n_stock, at, size, 0);
  mallette_scene_target (
    scene, MALLETTE_CARDS_STOCK,
    mallette_rect_inset (mallette_card_rect (MALLETTE_POINT (at.x - 0.0008 * size * table->n_stock,
                                                             at.y - 0.0018 * size * table->n_stock),
                                             size),
                         -5),
    MALLETTE_GLOW_FRAME,
    g_dngettext (GETTEXT_PACKAGE, "Talon : %d carte", "Talon : %d cartes", table->n_stock),
    table->n_stock);
  if (table->n_stock > 0)
    mallette_scene_caption (scene, MALLETTE_POINT (at.x, at.y + 0.72 * size), 12, "%d",
                            table->n_stock);
}

void
mallette_cards_draw_pile (MalletteScene *scene, const guint8 *cards, int count, MallettePoint at)
{
  double size = mallette_cards_get_size (scene);

  for (int i = 0; i < count; i++)
    mallette_scene_card (scene, MALLETTE_CARDS_PILE, cards[i],
                         mallette_cards_get_buried_look (cards[i], count - 1 - i),
                         MALLETTE_POINT (at.x + 0.07 * size * mallette_jitter (i, 1),
                                         at.y + 0.04 * size * mallette_jitter (i, 2)),
                         size, (i % 3 - 1) * 0.13 + 0.06 * mallette_jitter (i, 3));

  if (count > 0)
    /* Translators: a card. */
    mallette_scene_target (
      scene, MALLETTE_CARDS_PILE, mallette_rect_inset (mallette_card_rect (at, size), -8),
      MALLETTE_GLOW_FRAME, _ ("Sur le tas : %s"), mallette_card_get_name (cards[count - 1]));
}

void
mallette_cards_draw_pot (MalletteScene *scene, int count, MallettePoint at, double radius)
{
  mallette_scene_counters (scene, &(MalletteCounters){ MALLETTE_CARDS_POT,
                                                       MALLETTE_POINT (at.x, at.y - 0.05 * radius),
                                                       (count > 10 ? 0.48 : 0.66) * radius, count,
                                                       MALLETTE_CARDS_TOKEN_COLOUR, 0.3 });
  /* Translators: a number. */
  mallette_scene_caption (scene, MALLETTE_POINT (at.x, at.y + radius), 13, _ ("Pot : %d"), count);
  mallette_scene_target (scene, MALLETTE_CARDS_POT,
                         mallette_rect_around (at, 2 * radius, 2 * radius), MALLETTE_GLOW_RING,
                         _ ("Pot : %d"), count);
}

void
mallette_cards_draw_call (MalletteScene *scene, int seat, const char *text)
{
  MalletteRect area = mallette_scene_get_seat_area (scene, seat);
  MallettePoint speaker = mallette_rect_centre (area);

  mallette_scene_bubble (
    scene,
    MALLETTE_POINT (speaker.x, seat == scene->viewer ? area.y - 12 : area.y + area.height + 20),
    speaker, "%s", text);
}

static MalletteSheet
get_pad (MalletteScene *scene)
{
  return (MalletteSheet){ get_corner (scene, TRUE), MAX (scene->n_seats, 4), 1, .label_width = 62,
                          .heading_height = 14 };
}

void
mallette_cards_print_pad (MalletteScene *scene)
{
  MalletteSheet pad = get_pad (scene);

  if (!scene->tall && scene->n_seats <= PAD_LINES)
    mallette_sheet_draw (&pad, scene->cr);
}

void
mallette_cards_draw_pad (MalletteScene *scene, const char *title)
{
  const MalletteCardsTable *table = scene->state;
  MalletteSheet pad = get_pad (scene);

  mallette_sheet_draw_title (&pad, scene->cr, title);
  for (int seat = 0; seat < scene->n_seats; seat++) {
    g_autofree char *score = mallette_cards_format_score (table->scores[seat], FALSE);

    mallette_sheet_write (&pad, scene->cr, seat, -1, MALLETTE_WRITING_PRINT, "%s",
                          scene->seats[seat].name);
    mallette_sheet_write (&pad, scene->cr, seat, 0, MALLETTE_WRITING_PENCIL, "%s", score);
  }
}

void
mallette_cards_draw_gain (MalletteScene *scene, int seat, int gain)
{
  g_autofree char *text = mallette_cards_format_score (gain, TRUE);
  MalletteRect area = mallette_scene_get_seat_area (scene, seat);
  MallettePoint at = seat == scene->viewer
                       ? MALLETTE_POINT (area.width / 2 + 122, area.y + area.height - 19)
                       : MALLETTE_POINT (area.x + area.width - 17, area.y + 0.45 * area.height);
  MalletteRect tag = mallette_rect_around (at, 36, 22);

  if (gain == 0 || scene->progress < 0.7)
    return;

  mallette_draw_shadow (scene->cr, tag, 11, 3);
  mallette_rounded (scene->cr, tag, 11);
  mallette_fill_lit (scene->cr, gain < 0 ? MALLETTE_CRIMSON : 0x1f8a4c);
  mallette_stroke (scene->cr, 0xffffff, 1, 1.5);
  mallette_draw_text (scene->cr, at, MALLETTE_STYLE (14, 0xffffff, .bold = TRUE, .width = 31), "%s",
                      text);
}

void
mallette_cards_draw_scores (MalletteScene *scene)
{
  const MalletteCardsTable *table = scene->state;
  g_autofree char *title = mallette_cards_name_deal (table);

  /* With more seats its lines could not be read, and the plates give the scores. */
  if (!scene->tall && scene->n_seats <= PAD_LINES)
    mallette_cards_draw_pad (scene, title);
  else if (!scene->tall)
    mallette_scene_caption (scene, mallette_rect_at (get_corner (scene, TRUE), 0.4, 0.88), 13, "%s",
                            title);
  for (int seat = 0; seat < scene->n_seats && table->ended; seat++)
    mallette_cards_draw_gain (scene, seat, table->gains[seat]);
}

void
mallette_cards_draw_payment (MalletteScene *scene,
                             MallettePoint from,
                             MallettePoint to,
                             int count,
                             double start,
                             double end)
{
  double flight = 0.6 * (end - start), lag = (end - start - flight) / MAX (count, 1);

  for (int i = 0; i < count; i++) {
    double t = mallette_ease (
      mallette_scene_phase (scene, start + i * lag, start + i * lag + flight));

    if (t > 0 && t < 1)
      mallette_scene_piece (scene,
                            &(MallettePiece){ mallette_paint_counter, MALLETTE_CARDS_TOKEN_COLOUR,
                                              .at = { mallette_lerp (from.x, to.x, t),
                                                      mallette_lerp (from.y, to.y, t) },
                                              .size = 24 });
  }

  if (count > 0) {
    mallette_scene_pace (scene, PAYMENT_MS);
    mallette_scene_sound (scene, MALLETTE_SOUND_COUNTERS);
  }
}

void
mallette_cards_paint_bank (cairo_t *cr, guint look)
{
  mallette_draw_art (cr, "cards/chest", MALLETTE_POINT (0, 0), 1, 0);
}

MalletteCardsSpread
mallette_cards_get_spread (MalletteScene *scene)
{
  MalletteRect area = mallette_scene_get_table_area (scene);
  MallettePoint centre = mallette_rect_centre (area);
  MalletteCardsSpread spread = { .size = 80,
                                 .stock = { centre.x - 172, centre.y },
                                 .pot = { centre.x + 175, centre.y },
                                 .radius = 33 };

  if (scene->tall) {
    spread.size = scene->n_seats > 7 ? 51 : 68;
    spread.radius = 30;
    spread.stock = MALLETTE_POINT (centre.x - 42, area.y + 42);
    spread.pot = MALLETTE_POINT (centre.x + 36, area.y + 42);
    centre.y = area.y + area.height - 80;
  }

  for (int i = 0; i < 3; i++)
    spread.cards[i] = MALLETTE_POINT (centre.x + (i - 1) * 1.1 * spread.size, centre.y);

  return spread;
}

MalletteCards
mallette_cards_get_playable (MalletteScene *scene)
{
  MalletteCards cards = 0;

  for (int i = 0; i < scene->n_moves; i++) {
    if (scene->moves[i] < MALLETTE_N_CARDS)
      cards |= MALLETTE_CARD_BIT (scene->moves[i]);
  }

  return cards;
}

void
mallette_cards_offer_cards (MalletteScene *scene, int heap)
{
  MALLETTE_FOR_EACH_BIT (card, mallette_cards_get_playable (scene)) {
    mallette_scene_offer (scene, card, MALLETTE_TARGET_CARD (card));
    if (heap)
      mallette_scene_offer_pair (scene, card, MALLETTE_TARGET_CARD (card), heap);
  }
}

void
mallette_cards_set_pace (MalletteScene *scene)
{
  const MalletteCardsTable *table = scene->state, *before = scene->before;

  if (table->ended && !scene->over)
    mallette_scene_linger (scene, MALLETTE_UNTIL_CLICK);
  else if (mallette_cards_is_dealing (before))
    mallette_scene_pace (scene, before->ended ? 5 * DEAL_MS : DEAL_MS);
}

const char *
mallette_cards_refuse_card (MalletteScene *scene, int from, int to)
{
  int card = (from ? from : to) - MALLETTE_TARGET_CARD (0);

  if (card < 0 || card >= MALLETTE_N_CARDS || mallette_scene_allows (scene, card))
    return NULL;

  return scene->rules->refusal (scene->state, card);
}
