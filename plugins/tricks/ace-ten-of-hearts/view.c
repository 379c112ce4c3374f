#include "ace-ten.h"
#include "kit/mallette-view.h"
#include "tricks/common/table.h"

static const MalletteShape emblem[] = {
  { "M 0 42 C -20 22 -44 6 -44 -16 C -44 -42 -10 -46 0 -22 C 10 -46 44 -42 44 -16 C 44 6 20 22 0 "
    "42 Z",
    MALLETTE_CRIMSON, 0x7c1218, 2 },
  { "M -34 -18 C -34 -28 -26 -33 -18 -31", 0, 0xffffff, 3, 0.5 },
  { NULL },
};

static void
notice (const TricksTable *table, TricksNotice *notice)
{
  g_strlcpy (notice->detail, _ ("L’as et le dix doivent faire 61 points"), sizeof notice->detail);
}

/* The holder of @card, if all may know it. */
static int
find_known_holder (const TricksDeal *deal, int card)
{
  return (mallette_tricks_get_played (deal) | deal->shown) >> card & 1
           ? ace_ten_find_holder (deal, card)
           : TRICKS_NONE;
}

static const char *
role (const TricksTable *table, int seat)
{
  if (seat == table->deal->soloist)
    return _ ("Solo");
  if (seat == find_known_holder (table->deal, ACE_OF_HEARTS))
    return _ ("As de cœur");

  return seat == find_known_holder (table->deal, TEN_OF_HEARTS) ? _ ("Dix de cœur") : NULL;
}

/* A place either side of the trick says who has turned out to hold each of the two cards. */
static void
draw_holder (const TricksTable *table, int card, MallettePoint at)
{
  MalletteScene *scene = table->scene;
  int seat = find_known_holder (table->deal, card);
  MalletteRect rect = mallette_rect_around (at, 0.95 * table->size, 0.95 * table->size);

  mallette_draw_picture (scene->cr, emblem, at, rect.width, 0);
  mallette_draw_text (scene->cr, mallette_rect_at (rect, 0.5, 0.46),
                      MALLETTE_STYLE (0.38 * rect.width, MALLETTE_CREAM, .bold = TRUE), "%s",
                      mallette_rank_get_index (MALLETTE_CARD_RANK (card)));
  at.y += 0.62 * table->size;
  if (seat == TRICKS_NONE)
    mallette_scene_caption (scene, at, 13, "?");
  else
    mallette_scene_piece (
      scene, &(MallettePiece){ mallette_paint_badge, scene->seats[seat].colour, card, at, 24 });
}

static void
draw (const TricksTable *table)
{
  if (table->is_reckoning)
    return;

  draw_holder (table, ACE_OF_HEARTS, table->left);
  draw_holder (table, TEN_OF_HEARTS, table->right);
  if (mallette_scene_allows (table->scene, TRICKS_WORD (TRICKS_SOLO)))
    mallette_scene_prompt (table->scene,
                           _ ("Vous avez l’as et le dix de cœur : annoncez votre solo."));
  mallette_tricks_offer_word (table, TRICKS_SOLO, mallette_rect_around (table->centre, 140, 50),
                              TRICKS_TOKEN_YES, _ ("Solo !"));
}

static MalletteCards
count (const TricksDeal *deal, int seat, char *label)
{
  int points = mallette_tricks_count_points (deal->won[seat]);

  g_snprintf (label, TRICKS_LABEL_SIZE,
              g_dngettext (GETTEXT_PACKAGE, "%d point", "%d points", points), points);

  return deal->won[seat] & TRICKS_HONOURS;
}

static const TricksLook look = { 0x74262f,         emblem,       .verdict = game_verdict,
                                 .notice = notice, .draw = draw, .role = role,
                                 .count = count };

TRICKS_DEFINE_VIEW (MalletteAceTenView, look, mallette_tricks_refuse);
