#include "cards/common/cloth.h"
#include "kit/mallette-view.h"
#include "mau-mau.h"

#define TARGET_SUIT(suit) (MALLETTE_CARDS_OWN + (suit))
#define CLOTH 0xa82a30
#define CHECK 22
#define CAT_X 1.32
#define FUR 0xeb9b45
#define TABBY 0xb5601f
#define OUTLINE MALLETTE_CARDS_OUTLINE

static MallettePoint
stock_at (MalletteScene *scene)
{
  return mallette_cards_locate (scene, -1.35, 0);
}

/* The marker of the wanted suit lies between its paws. */
static const MalletteShape cat[] = {
  { "E0 50 38 6", MALLETTE_INK, .opacity = 0.3 },
  { "M22 46C46 46 36 20 38 8C40 0 49 3 47 10C45 24 54 52 22 51Z", FUR, OUTLINE, 1.3 },
  { "M-17 -12C-32 6 -35 34 -26 49H26C35 34 32 6 17 -12Z", FUR, OUTLINE, 1.3 },
  { "M-26 3L-17 7M-30 14L-22 16M26 3L17 7M30 14L22 16M39 16H45M39 26L46 28", 0, TABBY, 2.6 },
  { "M-24 -33L-25 -56L-8 -46H8L25 -56L24 -33C34 -14 16 -3 0 -3S-34 -14 -24 -33Z", FUR, OUTLINE,
    1.3 },
  { "M-21 -39L-22 -51L-13 -45ZM21 -39L22 -51L13 -45Z", 0xf2a7a0 },
  { "M0 -45V-36M-6 -45L-5 -38M6 -45L5 -38", 0, TABBY, 2.2 },
  { "M0 -24C-8 -20 -15 -17 -13 -10Q0 0 13 -10C15 -17 8 -20 0 -24Z", MALLETTE_CREAM },
  { "E-11.5 -27 5.4 5 E11.5 -27 5.4 5", 0xb8dc6a, OUTLINE, 1.1 },
  { "E-11.5 -27 2.2 4.2 E11.5 -27 2.2 4.2", MALLETTE_INK },
  { "O-12.8 -28.8 1.1 O10.2 -28.8 1.1", 0xffffff },
  { "M-3.4 -20H3.4L0 -16Z", 0xe8707a, OUTLINE, 0.8 },
  { "M0 -16Q-2 -10 -7 -13M0 -16Q2 -10 7 -13", 0, OUTLINE, 1.1 },
  { "M-14 -17L-36 -21M-14 -14L-35 -11M14 -17L36 -21M14 -14L35 -11", 0, MALLETTE_CREAM, 0.8 },
  { "O0 23 19", MALLETTE_CREAM },
  { "E-20 46 10 6 E20 46 10 6", MALLETTE_CREAM, OUTLINE, 1.3 },
  { "M-23 47V51M-17 47V51M23 47V51M17 47V51", 0, OUTLINE, 0.9 },
  { NULL },
};

static const MalletteShape wool[] = {
  { "M8 24C30 44 52 20 38 44S-10 50 -30 50", 0, 0xf6d365, 2 },
  { "E-4 26 30 8", MALLETTE_INK, .opacity = 0.3 },
  { "M-34 -42L14 16M24 -46L-14 14", 0, 0xd5dde6, 2.6 },
  { "O-35 -43 3.4 O25 -47 3.4", 0x2f62b8, OUTLINE, 1 },
  { "O-6 0 29", 0xf2c14e, OUTLINE, 1.3 },
  { "M-30 -15Q0 -14 18 15M-22 -23Q6 -20 22 5M-11 -28Q12 -22 22 -7M-34 -5Q-8 -6 11 23M-22 -3Q-28 6 "
    "-29 16M-14 1Q-21 10 -22 23M-7 5Q-13 15 -13 27M0 11Q-5 19 -4 28",
    0, 0xa8741c, 1.3 },
  { NULL },
};

static const MalletteShape cup[] = {
  { "O2 5 44", MALLETTE_INK, .opacity = 0.25 },
  { "O0 0 43", 0xfdfaf2, 0x8b8474, 1 },
  { "O0 0 38", 0, 0x2f62b8, 2 },
  { "O2 4 29", MALLETTE_INK, .opacity = 0.16 },
  { "R22 -5 22 10 5 O0 0 27", 0xfdfaf2, 0x8b8474, 1 },
  { "O0 0 22", 0x8a4f26, 0x5a3016, 1.4 },
  { "M0 13C-22 -2 -8 -18 0 -6C8 -18 22 -2 0 13Z", 0xf3dfbd },
  { NULL },
};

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
  double size = mallette_cards_get_size (scene);

  mallette_cards_draw_mat (scene, CLOTH, print_cloth);
  mallette_cards_draw_in_nook (scene, -1, wool, 100);
  mallette_cards_draw_in_nook (scene, 1, cup, 96);
  mallette_draw_picture (scene->cr, cat, mallette_cards_locate (scene, CAT_X, -0.06), 1.5 * size,
                         0);
  mallette_cards_draw_memo (
    scene, _ ("Mau-Mau"),
    _ ("Même couleur ou même valeur. Le valet choisit la couleur. Videz votre main !"));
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
  else if (!mallette_cards_get_playable (scene) &&
           mallette_scene_allows (scene, MALLETTE_CARDS_PASS))
    mallette_scene_prompt (scene, "%s", _ ("Vous ne pouvez pas jouer : passez."));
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
