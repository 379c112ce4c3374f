#include "cards/common/cloth.h"
#include "kit/mallette-view.h"
#include "mau-mau.h"

#define TARGET_SUIT(suit) (MALLETTE_CARDS_OWN + (suit))
#define CLOTH 0xa82a30
#define CHECK 22
#define CAT_X 1.32

static MallettePoint
stock_at (MalletteScene *scene)
{
  return mallette_cards_locate (scene, -1.35, 0);
}

/* A kitchen cloth, and a round of baize edged with lace. */
static void
print_cloth (MalletteScene *scene, MalletteRect field)
{
  MallettePoint centre = mallette_cards_locate (scene, 0, 0);
  double across = scene->tall ? 186 : 206, down = scene->tall ? 96 : 106;
  cairo_t *cr = scene->cr;

  for (int i = 0; i * 2 * CHECK < MAX (field.width, field.height); i++) {
    cairo_rectangle (cr, field.x + i * 2 * CHECK, field.y, CHECK, field.height);
    mallette_fill (cr, MALLETTE_CREAM, 0.2);
    cairo_rectangle (cr, field.x, field.y + i * 2 * CHECK, field.width, CHECK);
    mallette_fill (cr, MALLETTE_CREAM, 0.2);
  }

  mallette_ellipse (cr, MALLETTE_POINT (centre.x, centre.y + 3), across + 7, down + 7);
  mallette_fill (cr, 0, 0.22);
  mallette_ellipse (cr, centre, across, down);
  mallette_cards_stitch (cr, MALLETTE_CREAM, 13, 0, 10.5);
  mallette_ellipse (cr, centre, across, down);
  mallette_cards_stitch (cr, CLOTH, 3.4, 0, 10.5);

  cairo_save (cr);
  mallette_ellipse (cr, centre, across - 5, down - 5);
  cairo_clip (cr);
  mallette_draw_felt (cr, mallette_rect_around (centre, 2 * across, 2 * down), 0,
                      MALLETTE_GREEN_FELT);
  cairo_restore (cr);
  mallette_ellipse (cr, centre, across - 5, down - 5);
  mallette_stroke (cr, MALLETTE_CREAM, 1, 3);
}

static void
draw_board (MalletteScene *scene)
{
  const MauMau *self = scene->state;
  double size = mallette_cards_get_size (scene);

  mallette_cards_draw_mat (scene, CLOTH, print_cloth);
  mallette_cards_draw_in_nook (scene, -1, "mau-mau/wool", 100);
  mallette_cards_draw_in_nook (scene, 1, "mau-mau/cup", 96);
  mallette_draw_art (scene->cr, "mau-mau/cat", mallette_cards_locate (scene, CAT_X, -0.06),
                     1.5 * size, 0);
  mallette_cards_print_pad (scene);
  mallette_cards_draw_memo (
    scene, _ ("Mau-Mau"),
    self->specials
      ? _ ("Même couleur ou valeur. Le valet choisit la couleur. Le 7 fait piocher, le 8 fait "
           "passer.")
      : _ ("Même couleur ou même valeur. Le valet choisit la couleur. Videz votre main !"));
  mallette_draw_card_place (scene->cr, stock_at (scene), size);
  mallette_draw_card_place (scene->cr, mallette_cards_locate (scene, 0, 0), size);
}

/* An ivory marker with a brass rim; its look is a suit. */
static void
paint_marker (cairo_t *cr, guint look)
{
  mallette_draw_round_shadow (cr, MALLETTE_POINT (0.02, 0.07), 0.58, 0.58);
  mallette_circle (cr, MALLETTE_POINT (0, 0), 0.5);
  mallette_fill_lit (cr, 0xd9a93f);
  mallette_stroke (cr, 0x6b4a12, 0.8, 0.015);
  mallette_circle (cr, MALLETTE_POINT (0, 0), 0.42);
  mallette_fill (cr, MALLETTE_CREAM, 1);
  mallette_draw_suit (cr, look, MALLETTE_POINT (0, 0), 0.52, mallette_suit_get_rgb (look));
}

static void
draw_marker (MalletteScene *scene, int suit, MallettePoint at, double size)
{
  mallette_scene_piece (
    scene, &(MallettePiece){ paint_marker, suit, 1, at, size, .motion = MALLETTE_MOTION_FLIP });
  /* Translators: a suit. */
  mallette_scene_target (scene, TARGET_SUIT (suit), mallette_rect_around (at, size + 6, size + 6),
                         MALLETTE_GLOW_RING, _ ("Couleur : %s"), mallette_suit_get_name (suit));
  mallette_scene_offer (scene, MAU_MAU_NAME_SUIT + suit, TARGET_SUIT (suit));
}

static void
draw_markers (MalletteScene *scene)
{
  const MauMau *self = scene->state;
  double size = mallette_cards_get_size (scene);

  if (self->phase == MAU_MAU_NAMING) {
    for (int suit = 0; suit < MALLETTE_N_SUITS; suit++)
      draw_marker (scene, suit, mallette_cards_locate (scene, 0.8 * (suit - 1.5), 0.95),
                   0.66 * size);
  } else if (self->n_pile > 0) {
    draw_marker (scene, self->wanted, mallette_cards_locate (scene, CAT_X, 0.29),
                 (self->named ? 0.8 : 0.66) * size);
    if (self->named)
      mallette_scene_caption (scene, mallette_cards_locate (scene, CAT_X, 0.84), 13, "%s",
                              mallette_suit_get_name (self->wanted));
  }
}

static void
offer_moves (MalletteScene *scene)
{
  const MauMau *self = scene->state;

  mallette_cards_offer_cards (scene, MALLETTE_CARDS_PILE);
  mallette_scene_offer (scene, MAU_MAU_DRAW, MALLETTE_CARDS_STOCK);
  mallette_scene_button (scene, MALLETTE_CARDS_PASS, "%s", _ ("Passer"));

  if (self->phase == MAU_MAU_NAMING)
    mallette_scene_prompt (scene, "%s", _ ("Choisissez la couleur à suivre."));
  else if (self->owed && mallette_cards_get_playable (scene))
    mallette_scene_prompt (scene, "%s",
                           _ ("Répondez par un sept, ou touchez le talon pour piocher."));
  else if (self->owed)
    mallette_scene_prompt (scene, "%s", _ ("Le sept vous fait piocher : touchez le talon."));
  else if (self->skipped && !mallette_cards_get_playable (scene))
    mallette_scene_prompt (scene, "%s", _ ("Le huit vous fait sauter votre tour."));
  else if (self->phase == MAU_MAU_DRAWN && !mallette_cards_get_playable (scene))
    mallette_scene_prompt (scene, "%s", _ ("La carte piochée ne convient pas : votre tour passe."));
  else if (!mallette_cards_get_playable (scene) &&
           mallette_scene_allows (scene, MALLETTE_CARDS_PASS))
    mallette_scene_prompt (scene, "%s", _ ("Aucune carte ne va sur le tas : votre tour passe."));
  else if (!mallette_cards_get_playable (scene))
    mallette_scene_prompt (scene, "%s",
                           _ ("Aucune carte ne convient : touchez le talon pour piocher."));
  else if (self->phase == MAU_MAU_DRAWN)
    mallette_scene_prompt (scene, "%s", _ ("La carte piochée peut être jouée."));
  else if (self->named)
    mallette_scene_prompt (scene, "%s", _ ("Jouez une carte de la couleur demandée."));
  else
    mallette_scene_prompt (scene, "%s", _ ("Jouez une carte de même couleur ou de même valeur."));
}

static void
draw (MalletteScene *scene)
{
  const MauMau *self = scene->state;
  const MalletteCardsTable *table = &self->table;

  mallette_cards_draw_stock (scene, stock_at (scene), mallette_cards_get_size (scene));
  mallette_cards_draw_pile (scene, self->pile, self->n_pile, mallette_cards_locate (scene, 0, 0));
  mallette_cards_draw_seats (scene, mallette_cards_get_playable (scene));
  draw_markers (scene);
  mallette_cards_draw_scores (scene);

  if (table->ended && table->counts[table->mover] == 0)
    mallette_cards_draw_call (scene, table->mover, _ ("Mau-Mau !"));
  else if (self->owed)
    mallette_scene_caption (scene, mallette_cards_locate (scene, -1.35, -0.1), 26, "+%d",
                            self->owed);
  else if (scene->step.actor >= 0 && scene->step.move == MALLETTE_CARDS_PASS)
    mallette_cards_draw_call (scene, scene->step.actor, _ ("Je passe"));

  offer_moves (scene);
  mallette_cards_set_pace (scene);
}

static const char *
refusal (MalletteScene *scene, int from, int to)
{
  return to == MALLETTE_CARDS_STOCK && !from ? scene->rules->refusal (scene->state, MAU_MAU_DRAW)
                                             : mallette_cards_refuse_card (scene, from, to);
}

MALLETTE_DEFINE_VIEW (MalletteMauMauView,
                      mau_mau_view,
                      .draw_board = draw_board,
                      .draw = draw,
                      .refusal = refusal,
                      .table = MALLETTE_TABLE_WOOD,
                      .draws_seats = TRUE);
