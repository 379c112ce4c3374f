/* What lies on the table besides the hands and the trick. */

#include "scene.h"

static void
draw_sign (const TricksTable *table, const TricksNotice *notice, MallettePoint at, double size)
{
  cairo_t *cr = table->scene->cr;
  int suit = table->deal->trump_suit;

  if (notice->card != TRICKS_NONE) {
    mallette_scene_piece (table->scene,
                          &(MallettePiece){ mallette_paint_card, notice->card, .at = at,
                                            .size = 0.72 * size, .angle = -0.08 });
  } else if (suit == TRICKS_NONE) {
    mallette_tricks_draw_emblem (cr, table->look->setting, at, size);
  } else {
    mallette_circle (cr, at, size / 2);
    mallette_fill_lit (cr, 0xffffff);
    mallette_stroke (cr, MALLETTE_GOLD, 1, 2);
    mallette_draw_suit (cr, suit, at, 0.62 * size, mallette_suit_get_rgb (suit));
  }
}

void
mallette_tricks_draw_notice (const TricksTable *table, MalletteRect rect)
{
  MalletteScene *scene = table->scene;
  const TricksDeal *deal = table->deal;
  g_autofree char *trumps = mallette_tricks_describe_trumps (deal);
  g_autofree char *number = table->game->length
                              ? g_strdup_printf (_ ("Donne %d sur %d"), deal->number + 1,
                                                 table->game->length)
                              : g_strdup_printf (_ ("Donne %d"), deal->number + 1);
  TricksNotice notice = { .card = TRICKS_NONE };
  double left = rect.x + (scene->tall ? 46 : 60), width = rect.x + rect.width - 8 - left;
  cairo_t *cr = scene->cr;

  g_strlcpy (notice.title, trumps, sizeof notice.title);
  if (table->look->notice)
    table->look->notice (table, &notice);

  draw_sign (table, &notice, MALLETTE_POINT ((rect.x + left) / 2, rect.y + (scene->tall ? 22 : 31)),
             scene->tall ? 34 : 42);

  if (scene->tall) {
    mallette_draw_text (cr, MALLETTE_POINT (left, rect.y + 14),
                        MALLETTE_STYLE (15, MALLETTE_GOLD, .align = MALLETTE_ALIGN_START,
                                        .bold = TRUE, .width = width - 36),
                        "%s", notice.title);
    mallette_draw_text (
      cr, MALLETTE_POINT (left, rect.y + 32),
      MALLETTE_STYLE (12.5, MALLETTE_CHALK, .align = MALLETTE_ALIGN_START, .width = width), "%s",
      notice.detail);
    mallette_draw_text (cr, MALLETTE_POINT (left + width, rect.y + 14),
                        MALLETTE_STYLE (11.5, MALLETTE_CHALK, 0.8, MALLETTE_ALIGN_END),
                        table->game->length ? "%d/%d" : "%d", deal->number + 1,
                        table->game->length);
  } else {
    mallette_draw_text (
      cr, MALLETTE_POINT (left, rect.y + 20),
      MALLETTE_STYLE (12, MALLETTE_CHALK, 0.8, MALLETTE_ALIGN_START, .width = width), "%s", number);
    mallette_draw_text (cr, MALLETTE_POINT (left, rect.y + 40),
                        MALLETTE_STYLE (17, MALLETTE_GOLD, .align = MALLETTE_ALIGN_START,
                                        .bold = TRUE, .width = width),
                        "%s", notice.title);
    mallette_draw_text (cr, mallette_rect_at (rect, 0.5, 0.76),
                        MALLETTE_STYLE (13, MALLETTE_CHALK, .width = rect.width - 14, .lines = 2),
                        "%s", notice.detail);
  }

  mallette_scene_target (scene, TRICKS_TARGET_NOTICE, rect, MALLETTE_GLOW_NONE, "%s. %s. %s",
                         number, notice.title, notice.detail);
}

static gboolean
has_reminder (const TricksTable *table)
{
  return table->scene->aid && table->deal->n_gathered > 0;
}

void
mallette_tricks_draw_reminder (const TricksTable *table, MalletteRect rect)
{
  MalletteScene *scene = table->scene;

  if (!has_reminder (table))
    return;

  mallette_tricks_draw_panel (scene->cr, table->look->setting, rect);
  mallette_draw_art (scene->cr, "tricks/eye",
                     MALLETTE_POINT (rect.x + 20.5, rect.y + rect.height / 2), 26, 0);
  if (!scene->tall)
    mallette_draw_text (scene->cr, mallette_rect_at (rect, 0.6, 0.5),
                        MALLETTE_STYLE (14, MALLETTE_CHALK, .bold = TRUE, .width = rect.width - 50),
                        _ ("Dernier pli"));
  mallette_scene_add_target (scene,
                             &(MalletteTarget){ TRICKS_TARGET_LAST_TRICK, rect,
                                                .mask = TRICKS_MARKS_OPEN,
                                                .value = TRICKS_OPEN_LAST_TRICK },
                             _ ("Dernier pli"));
}

void
mallette_tricks_draw_last_trick (const TricksTable *table)
{
  MalletteScene *scene = table->scene;
  const Trick *trick = &table->deal->last;
  MalletteRect rect = mallette_rect_around (table->centre, 344, 176);
  g_autoptr (GString) name = NULL;

  if (!has_reminder (table) || (scene->marks & TRICKS_MARKS_OPEN) != TRICKS_OPEN_LAST_TRICK)
    return;

  name = g_string_new (NULL);
  mallette_tricks_draw_panel (scene->cr, table->look->setting, rect);
  mallette_draw_text (scene->cr, mallette_rect_at (rect, 0.5, 0.12),
                      MALLETTE_STYLE (16, MALLETTE_GOLD, .bold = TRUE), _ ("Dernier pli"));

  for (int i = 0; i < trick->n_cards; i++) {
    MallettePoint at = { table->centre.x + (i - (trick->n_cards - 1) / 2.0) * 66, table->centre.y };
    const char *player = scene->seats[trick->seats[i]].name;

    if (i == trick->best) {
      mallette_rounded (scene->cr, mallette_rect_inset (mallette_card_rect (at, 58), -3.5), 8);
      mallette_fill (scene->cr, MALLETTE_GOLD, 1);
    }
    mallette_scene_piece (
      scene, &(MallettePiece){ mallette_paint_card, trick->cards[i], .at = at, .size = 58 });
    mallette_draw_text (scene->cr, MALLETTE_POINT (at.x, at.y + 62),
                        MALLETTE_STYLE (13, i == trick->best ? MALLETTE_GOLD : MALLETTE_CHALK,
                                        .bold = i == trick->best, .width = 64),
                        "%s", player);
    mallette_add_sentence (name, _ ("%s joue %s."), player,
                           mallette_card_get_definite_name (trick->cards[i]));
  }

  mallette_scene_add_target (scene,
                             &(MalletteTarget){ TRICKS_TARGET_OVERLAY, rect,
                                                .mask = TRICKS_MARKS_OPEN,
                                                .value = TRICKS_OPEN_LAST_TRICK },
                             "%s", name->str);
}

void
mallette_tricks_draw_tile (cairo_t *cr, MalletteRect rect, gboolean is_live)
{
  mallette_draw_shadow (cr, rect, 8, is_live ? 3 : 1);
  mallette_rounded (cr, rect, 8);
  mallette_fill_lit (cr, is_live ? MALLETTE_CREAM : 0x9b978c);
  mallette_stroke (cr, TRICKS_DARK_BRASS, 0.7, 1);
}

MalletteRect
mallette_tricks_place_token (const TricksTable *table,
                             int index,
                             int count,
                             double down,
                             double height)
{
  MalletteRect tray = table->tray;
  double stride = MIN (tray.width / count, 3 * height + 8);

  return mallette_rect_around (
    MALLETTE_POINT (tray.x + tray.width / 2 + (index - (count - 1) / 2.0) * stride,
                    tray.y + height / 2 + down * (tray.height - height)),
    stride - 8, height);
}

void
mallette_tricks_offer_word (const TricksTable *table,
                            int verb,
                            MalletteRect rect,
                            guint32 colour,
                            const char *label)
{
  if (!mallette_scene_allows (table->scene, TRICKS_WORD (verb)))
    return;

  mallette_scene_token (table->scene, TRICKS_TARGET_WORD + verb, rect, colour, "%s", label);
  mallette_scene_offer (table->scene, TRICKS_WORD (verb), TRICKS_TARGET_WORD + verb);
}

void
mallette_tricks_spread (const TricksTable *table, guint key, MalletteCards cards, MalletteRect rect)
{
  double size = rect.height / MALLETTE_CARD_ASPECT;
  double stride = MIN (0.8 * size, (rect.width - size) / MAX (mallette_cards_count (cards) - 1, 1));
  MallettePoint at = { rect.x + size / 2, rect.y + rect.height / 2 };
  guint8 order[MALLETTE_N_CARDS];

  mallette_tricks_sort (table->deal, order);
  for (int i = 0; i < MALLETTE_N_CARDS; i++) {
    if (cards >> order[i] & 1) {
      mallette_scene_card (table->scene, key, order[i], order[i], at, size, 0);
      at.x += stride;
    }
  }
}

static void
draw_stock (const TricksTable *table)
{
  MalletteScene *scene = table->scene;
  const TricksDeal *deal = table->deal;
  double size = 0.6 * table->room;
  MallettePoint at = table->left;

  if (!table->look->has_stock) {
    if (mallette_tricks_is_dealing (deal))
      mallette_scene_heap (scene, TRICKS_KEY_STOCK, deal->n_stock, table->centre, size, 0);
    return;
  }

  if (deal->turned != TRICKS_NONE) {
    mallette_scene_card (scene, TRICKS_KEY_TURNED, 0, deal->turned,
                         MALLETTE_POINT (at.x, at.y - 0.62 * size), size, 0);
    at.y += 0.42 * size;
  }
  mallette_draw_card_place (scene->cr, at, size);
  mallette_scene_heap (scene, TRICKS_KEY_STOCK, deal->n_stock, at, size, 0);
  mallette_scene_caption (scene, MALLETTE_POINT (at.x, at.y + 0.74 * size), 12, "%d",
                          deal->n_stock);
  mallette_scene_target (
    scene, TRICKS_TARGET_STOCK, mallette_card_rect (at, size), MALLETTE_GLOW_NONE,
    g_dngettext (GETTEXT_PACKAGE, "Talon : %d carte", "Talon : %d cartes", deal->n_stock),
    deal->n_stock);
}

static void
draw_discards (const TricksTable *table)
{
  MallettePoint at = { table->right.x - 12, table->right.y - 0.95 * table->room };
  int count = 0;

  for (int seat = 0; seat < table->scene->n_seats; seat++)
    count += table->deal->n_aside[seat];
  for (int i = 0; i < count; i++)
    mallette_scene_card (table->scene, TRICKS_KEY_DISCARDS, i, MALLETTE_CARD_BACK, at,
                         0.36 * table->room, 0.25 * mallette_jitter (i, 1));
}

static void
offer_trumps (const TricksTable *table)
{
  MalletteScene *scene = table->scene;

  mallette_scene_prompt (scene, _ ("Choisissez l’atout."));
  for (int suit = 0; suit < MALLETTE_N_SUITS; suit++) {
    MalletteRect rect = mallette_rect_around (
      MALLETTE_POINT (table->centre.x + (suit % 2 - 0.5) * 92, table->tray.y + 38 + suit / 2 * 76),
      84, 68);

    mallette_tricks_draw_tile (scene->cr, rect, TRUE);
    mallette_draw_suit (scene->cr, suit, mallette_rect_at (rect, 0.5, 0.38), 34,
                        mallette_suit_get_rgb (suit));
    mallette_draw_text (scene->cr, mallette_rect_at (rect, 0.5, 0.81),
                        MALLETTE_STYLE (13, .bold = TRUE, .width = 78), "%s",
                        mallette_suit_get_name (suit));
    mallette_scene_target (scene, TRICKS_TARGET_TRUMP + suit, rect, MALLETTE_GLOW_FRAME,
                           _ ("Atout %s"), mallette_suit_get_name (suit));
    mallette_scene_offer (scene, TRICKS_MOVE (TRICKS_TRUMP, suit), TRICKS_TARGET_TRUMP + suit);
  }
}

static void
offer_exchange (const TricksTable *table)
{
  int count = table->deal->n_aside[table->deal->turn];
  g_autofree char *label =
    count ? g_strdup_printf (
              g_dngettext (GETTEXT_PACKAGE, "Piocher %d carte", "Piocher %d cartes", count), count)
          : g_strdup (_ ("Tout garder"));

  mallette_scene_prompt (table->scene,
                         _ ("Touchez les cartes à échanger, trois au plus, puis validez."));
  mallette_tricks_offer_word (table, TRICKS_DONE, mallette_rect_around (table->centre, 160, 48),
                              TRICKS_TOKEN_YES, label);
}

void
mallette_tricks_draw_props (const TricksTable *table)
{
  draw_stock (table);
  if (table->look->has_stock)
    draw_discards (table);

  if (table->scene->n_moves > 0 && table->deal->phase == TRICKS_NAMING_TRUMPS)
    offer_trumps (table);
  else if (table->scene->n_moves > 0 && table->deal->phase == TRICKS_EXCHANGING)
    offer_exchange (table);
}
