#include "ace-ten.h"
#include "common/tricks/scene.h"
#include "kit/mallette-view.h"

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

static char *
role (const TricksTable *table, int seat)
{
  if (seat == table->deal->soloist)
    return g_strdup (_ ("Solo"));
  if (seat == find_known_holder (table->deal, ACE_OF_HEARTS))
    return g_strdup (_ ("As de cœur"));

  return seat == find_known_holder (table->deal, TEN_OF_HEARTS) ? g_strdup (_ ("Dix de cœur"))
                                                                : NULL;
}

/* A gold locket that bears the index of the rank @look. */
static void
paint_locket (cairo_t *cr, guint look)
{
  mallette_draw_art (cr, "ace-ten-of-hearts/case-of-gold", MALLETTE_POINT (0, 0), 1, 0);
  mallette_draw_art (cr, game_setting.emblem, MALLETTE_POINT (0, 0), 0.96, 0);
  mallette_draw_text (cr, MALLETTE_POINT (0, 0),
                      MALLETTE_STYLE (0.38, MALLETTE_CREAM, .bold = TRUE, .shadow = TRUE), "%s",
                      mallette_rank_get_index (look));
}

/* A locket either side of the trick says who has turned out to hold each of the two cards. */
static void
draw_holder (const TricksTable *table, int card, MallettePoint at)
{
  MalletteScene *scene = table->scene;
  int seat = find_known_holder (table->deal, card);

  at.y -= 0.15 * table->room;
  mallette_scene_piece (scene, &(MallettePiece){ paint_locket, MALLETTE_CARD_RANK (card), .at = at,
                                                 .size = 0.88 * table->room });
  at.y += 0.58 * table->room;
  if (seat == TRICKS_NONE)
    mallette_scene_caption (scene, at, 15, "?");
  else
    mallette_scene_piece (
      scene, &(MallettePiece){ mallette_paint_badge, scene->seats[seat].colour, card, at, 26 });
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

static const TricksLook look = {
  &game_setting, .verdict = game_verdict, .notice = notice, .draw = draw,
  .role = role,  .count = count,
};

TRICKS_DEFINE_VIEW (MalletteAceTenView, look, mallette_tricks_refuse);
