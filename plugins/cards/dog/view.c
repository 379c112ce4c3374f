#include "cards/common/cloth.h"
#include "dog.h"
#include "kit/mallette-view.h"

#define SPREAD 5
#define COAT 0xd9a05b
#define PATCH 0x7a4623
#define OUTLINE MALLETTE_CARDS_OUTLINE
#define MOWER 46
#define PICKET 20

static void
paint_dog (cairo_t *cr, guint look)
{
  static const MalletteShape dog[] = {
    { "E0 47 42 6", MALLETTE_INK, .opacity = 0.3 },
    { "M20 36Q44 34 41 8Q50 22 45 36Q38 47 20 45Z", PATCH, OUTLINE, 1.4 },
    { "E-21 35 13 12 E21 35 13 12", 0xc48a48, OUTLINE, 1.4 },
    { "M-16 -2Q-25 24 -19 44H19Q25 24 16 -2Z", COAT, OUTLINE, 1.4 },
    { "M-9 4Q-11 22 0 31Q11 22 9 4Z", MALLETTE_CREAM },
    { "M-4 30V42M4 30V42", 0, OUTLINE, 1.2 },
    { "E-11 44 8.5 5 E11 44 8.5 5", MALLETTE_CREAM, OUTLINE, 1.4 },
    { "M-17 0Q0 10 17 0L18 6Q0 16 -18 6Z", MALLETTE_CRIMSON, OUTLINE, 1.2 },
    { "O0 14 4", MALLETTE_GOLD, OUTLINE, 1 },
    { "M0 -46C16 -46 23 -34 23 -21C23 -5 12 3 0 3S-23 -5 -23 -21C-23 -34 -16 -46 0 -46Z", COAT,
      OUTLINE, 1.4 },
    { "M-3 -45H3L5 -22Q15 -17 13 -7Q9 2 0 2Q-9 2 -13 -7Q-15 -17 -5 -22Z", MALLETTE_CREAM },
    { "M-14 -43C-32 -46 -40 -20 -34 -8C-26 -2 -19 -20 -14 -43ZM14 -43C32 -46 40 -20 34 -8C26 -2 19 "
      "-20 14 -43Z",
      PATCH, OUTLINE, 1.4 },
    { "M-4 -6Q-4 5 0 5Q4 5 4 -6Z", 0xe8707a, OUTLINE, 0.9 },
    { "M0 -14V-9Q-4 -3 -9 -8M0 -9Q4 -3 9 -8", 0, OUTLINE, 1.3 },
    { "O-10 -27 3.3O10 -27 3.3 E0 -16 5.5 4", MALLETTE_INK },
    { "O-11 -28 1.1O9 -28 1.1 E-1.5 -17.4 1.8 0.9", 0xffffff },
    { NULL },
  };

  mallette_draw_picture (cr, dog, MALLETTE_POINT (0, 0), 1, 0);
}

static void
draw_medal (MalletteScene *scene, int place, MallettePoint at, double radius)
{
  static const guint32 metals[] = { MALLETTE_GOLD, 0xd5d9de, 0xd08f58, MALLETTE_CREAM };
  static const MalletteShape ribbon[] = {
    { "M-34 -62H-10L12 -10H-12Z", 0x2f62b8, OUTLINE },
    { "M34 -62H10L-12 -10H12Z", MALLETTE_CRIMSON, OUTLINE },
    { NULL },
  };
  guint32 metal = metals[place - 1];

  mallette_draw_picture (scene->cr, ribbon, at, 3 * radius, 0);
  mallette_circle (scene->cr, at, radius);
  mallette_fill_lit (scene->cr, metal);
  mallette_stroke (scene->cr, mallette_shade (metal, -0.5), 1, 1.5);
  mallette_draw_text (scene->cr, at, MALLETTE_STYLE (1.2 * radius, .bold = TRUE), "%d", place);
}

static MallettePoint
top_at (MalletteScene *scene)
{
  return mallette_cards_locate (scene, 0.1, 0);
}

static const MalletteShape kennel[] = {
  { "E0 46 52 8", MALLETTE_INK, .opacity = 0.3 },
  { "M-36 46V-10L0 -40L36 -10V46Z", 0xdba863, OUTLINE, 1.3 },
  { "M-22 -21H22M-36 -7H36M-36 7H36M-36 20H36M-36 33H36", 0, PATCH, 1, 0.6 },
  { "M-17 46V18C-17 -4 17 -4 17 18V46Z", 0x2a1a0e, MALLETTE_CREAM, 2.4 },
  { "M-50 -6L0 -50L50 -6L43 2L0 -36L-43 2Z", MALLETTE_CRIMSON, OUTLINE, 1.3 },
  { "M0 -25C3 -20 8 -17 8 -13C8 -9 3 -8 1 -11L3 -6H-3L-1 -11C-3 -8 -8 -9 -8 -13C-8 -17 -3 -20 0 "
    "-25Z",
    MALLETTE_INK },
  { NULL },
};

static const MalletteShape dinner[] = {
  { "E-6 36 44 9 E36 46 15 4", MALLETTE_INK, .opacity = 0.3 },
  { "E-6 2 32 10", 0x1d3f7c, OUTLINE, 1.3 },
  { "M-20 4L10 -22C4 -32 18 -38 21 -28C32 -29 30 -12 18 -15L-8 9Z", MALLETTE_CREAM, OUTLINE, 1.3 },
  { "M-38 2C-34 15 22 15 26 2L35 30C28 44 -40 44 -47 30Z", 0x3570cf, OUTLINE, 1.3 },
  { "E-6 29 5 4 O-13 23 2.2 O-8.6 20 2.2 O-3.4 20 2.2 O1 23 2.2", MALLETTE_CREAM },
  { "O36 34 13", 0xd8e24a, OUTLINE, 1.2 },
  { "M26 26Q35 33 30 45M44 24Q38 34 47 41", 0, 0xffffff, 1.4 },
  { NULL },
};

/* A mown lawn with daisies, and its fence. */
static void
print_garden (MalletteScene *scene, MalletteRect field)
{
  cairo_t *cr = scene->cr;

  for (int i = 0; i * 2 * MOWER < field.width + field.height; i++) {
    cairo_move_to (cr, i * 2 * MOWER, 0);
    cairo_rel_line_to (cr, MOWER, 0);
    cairo_rel_line_to (cr, -scene->height / 2, scene->height);
    cairo_rel_line_to (cr, -MOWER, 0);
  }
  mallette_fill (cr, 0xe4ffa8, 0.08);
  mallette_cards_trace_pattern (cr, field, "M0 0L-4 -7M1 0L1 -9M2 0L6 -6", 58, 0.5);
  mallette_stroke (cr, 0x1f4a1a, 0.35, 1.3);
  mallette_cards_trace_pattern (
    cr, field, "O0 -3.6 2.2 O3.4 -1.1 2.2 O2.1 2.9 2.2 O-2.1 2.9 2.2 O-3.4 -1.1 2.2", 127, G_PI);
  mallette_fill (cr, 0xffffff, 0.8);
  mallette_cards_trace_pattern (cr, field, "O0 0 1.9", 127, G_PI);
  mallette_fill (cr, MALLETTE_GOLD, 1);

  cairo_rectangle (cr, 0, 0, scene->width, 56);
  mallette_fill (cr, 0x16381a, 0.55);
  mallette_path (cr, "R0 22 720 6 0 R0 40 720 6 0");
  mallette_fill (cr, 0xb9b39c, 1);
  for (int i = 0; i * PICKET < scene->width; i++) {
    static const MalletteShape picket[] = { { "M-7 54V17L0 9L7 17V54Z", 0xe6e0cb, 0x5d5a48, 0.7 },
                                            { NULL } };

    mallette_draw_picture (cr, picket, MALLETTE_POINT ((i + 0.5) * PICKET, 0), 100, 0);
  }
}

/* The cards are played on the dog's tartan blanket. */
static void
draw_blanket (MalletteScene *scene)
{
  double size = mallette_cards_get_size (scene);
  MalletteRect blanket = mallette_rect_around (mallette_cards_locate (scene, 0, 0), 4.3 * size,
                                               2.05 * size);
  cairo_t *cr = scene->cr;

  mallette_draw_shadow (cr, blanket, 10, 3);
  mallette_draw_felt (cr, blanket, 10, 0x2f4f86);
  for (int i = 0; i < 9; i++) {
    MalletteRect column = mallette_rect_cell (blanket, 9, 1, i, 0),
                 row = mallette_rect_cell (blanket, 1, 4, 0, i % 4);

    cairo_rectangle (cr, column.x + 0.3 * column.width, column.y, 0.4 * column.width,
                     column.height);
    mallette_fill (cr, 0xc4404a, 0.38);
    if (i < 4) {
      cairo_rectangle (cr, row.x, row.y + 0.3 * row.height, row.width, 0.4 * row.height);
      mallette_fill (cr, 0xc4404a, 0.38);
    }
  }
  mallette_rounded (cr, mallette_rect_inset (blanket, 4), 7);
  mallette_cards_stitch (cr, MALLETTE_CREAM, 1.2, 4, 4);
}

static void
draw_board (MalletteScene *scene)
{
  mallette_cards_draw_mat (scene, 0x4c8a38, print_garden);
  mallette_cards_draw_in_nook (scene, -1, kennel, 112);
  mallette_cards_draw_in_nook (scene, 1, dinner, 100);
  draw_blanket (scene);
  mallette_cards_draw_memo (
    scene, _ ("Le chien"),
    _ ("Une carte de la couleur du tas, puis une au choix. Sinon, ramassez."));
  mallette_draw_card_place (scene->cr, top_at (scene), mallette_cards_get_size (scene));
}

/* The last few cards are spread out to the left of the top one. */
static void
draw_pile (MalletteScene *scene)
{
  const Dog *self = scene->state;
  double size = mallette_cards_get_size (scene);

  for (int i = 0; i < self->n_pile; i++) {
    int depth = MIN (self->n_pile - 1 - i, SPREAD);
    MallettePoint at = mallette_cards_locate (scene, 0.1 - 0.28 * depth, 0.008 * depth * depth);

    mallette_scene_piece (
      scene, &(MallettePiece){
               mallette_paint_card,
               mallette_cards_get_buried_look (self->pile[i], self->n_pile - i - SPREAD),
               MALLETTE_CARDS_PILE << 8 | self->pile[i], at, size, -0.05 * depth,
               .target = depth ? 0 : MALLETTE_CARDS_PILE, .motion = MALLETTE_MOTION_FLIP });
  }

  /* Translators: a card. */
  mallette_scene_target (
    scene, MALLETTE_CARDS_PILE, mallette_rect_inset (mallette_card_rect (top_at (scene), size), -3),
    MALLETTE_GLOW_FRAME, _ ("Sur le tas : %s"),
    self->n_pile ? mallette_card_get_name (self->pile[self->n_pile - 1]) : "—");
}

/* Those who are out get a medal, and the dog goes to sit by the last. */
static void
draw_places (MalletteScene *scene)
{
  const Dog *self = scene->state;
  MallettePiece dog = { paint_dog,
                        0,
                        1,
                        mallette_cards_locate (scene, 1.38, 0),
                        1.25 * mallette_cards_get_size (scene),
                        .motion = MALLETTE_MOTION_HOP };

  for (int seat = 0; seat < scene->n_seats; seat++) {
    MalletteRect area = mallette_scene_get_seat_area (scene, seat);
    gboolean own = seat == scene->viewer;

    if (self->places[seat] == scene->n_seats) {
      dog.at = own ? mallette_rect_at (area, scene->tall ? 0.15 : 0.26, 0.45)
                   : mallette_rect_at (area, 0.5, 1.3);
      dog.size = own ? 100 : 62;
    } else if (self->places[seat]) {
      draw_medal (scene, self->places[seat], mallette_rect_at (area, 0.5, own ? 0.5 : 0.4),
                  own ? 28 : 17);
    }
  }
  mallette_scene_piece (scene, &dog);
}

static void
draw (MalletteScene *scene)
{
  const Dog *self = scene->state;

  draw_pile (scene);
  if (self->table.n_stock > 0)
    mallette_cards_draw_stock (scene, top_at (scene), mallette_cards_get_size (scene));
  mallette_cards_draw_seats (scene, mallette_cards_get_playable (scene));
  draw_places (scene);
  mallette_cards_draw_scores (scene);

  mallette_cards_offer_cards (scene, MALLETTE_CARDS_PILE);
  mallette_scene_offer (scene, DOG_TAKE, MALLETTE_CARDS_PILE);
  mallette_scene_button (scene, MALLETTE_CARDS_PASS, "%s", _ ("Passer"));
  if (mallette_scene_allows (scene, DOG_TAKE))
    mallette_scene_prompt (scene, "%s",
                           _ ("Vous ne pouvez pas fournir : ramassez la carte du dessus."));
  else if (mallette_scene_allows (scene, MALLETTE_CARDS_PASS))
    mallette_scene_prompt (scene, "%s", _ ("Vous ne pouvez pas jouer : passez."));
  else if (self->followed)
    mallette_scene_prompt (scene, "%s", _ ("Posez par-dessus la carte de votre choix."));
  else if (self->n_pile == 0)
    mallette_scene_prompt (scene, "%s", _ ("Ouvrez avec le huit de pique."));
  else
    /* Translators: a suit. */
    mallette_scene_prompt (
      scene, _ ("Fournissez du %s."),
      mallette_suit_get_name (MALLETTE_CARD_SUIT (self->pile[self->n_pile - 1])));
  mallette_cards_set_pace (scene);
}

static const char *
refusal (MalletteScene *scene, int from, int to)
{
  return to == MALLETTE_CARDS_PILE && !from ? scene->rules->refusal (scene->state, DOG_TAKE)
                                            : mallette_cards_refuse_card (scene, from, to);
}

MALLETTE_DEFINE_VIEW (MalletteDogView,
                      dog_view,
                      .draw_board = draw_board,
                      .draw = draw,
                      .refusal = refusal,
                      .table = MALLETTE_TABLE_WOOD,
                      .draws_seats = TRUE);
