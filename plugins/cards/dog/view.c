#include "cards/common/cloth.h"
#include "dog.h"
#include "kit/mallette-view.h"

#define SPREAD 5
#define MOWER 46
#define PICKET 20

static void
paint_dog (cairo_t *cr, guint look)
{
  mallette_draw_art (cr, "dog/dog", MALLETTE_POINT (0, 0), 1, 0);
}

static void
draw_medal (MalletteScene *scene, int place, MallettePoint at, double radius)
{
  static const guint32 metals[] = { MALLETTE_GOLD, 0xd5d9de, 0xd08f58, MALLETTE_CREAM };
  guint32 metal = metals[place - 1];

  mallette_draw_art (scene->cr, "dog/ribbon", at, 3 * radius, 0);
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
  mallette_scenery_draw_pattern (cr, "dog/grass", field, 58, 0.5);
  mallette_scenery_draw_pattern (cr, "dog/daisy", field, 127, G_PI);

  cairo_rectangle (cr, 0, 0, scene->width, 56);
  mallette_fill (cr, 0x16381a, 0.55);
  cairo_rectangle (cr, 0, 22, scene->width, 6);
  cairo_rectangle (cr, 0, 40, scene->width, 6);
  mallette_fill (cr, 0xb9b39c, 1);
  for (int i = 0; i * PICKET < scene->width; i++) {
    mallette_draw_art (cr, "dog/picket", MALLETTE_POINT ((i + 0.5) * PICKET, 0), 100, 0);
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
  mallette_cards_draw_in_nook (scene, -1, "dog/kennel", 112);
  mallette_cards_draw_in_nook (scene, 1, "dog/dinner", 100);
  draw_blanket (scene);
  mallette_cards_print_pad (scene);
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
    mallette_scene_prompt (scene, "%s",
                           _ ("Vous ne pouvez pas fournir, et il n’y a rien à ramasser."));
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
