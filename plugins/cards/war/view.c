#include "cards/common/cloth.h"
#include "kit/mallette-view.h"
#include "war.h"

#define HEAP(seat) (MALLETTE_CARDS_OWN + (seat))
#define WINNINGS(seat) (MALLETTE_CARDS_OWN + 2 + (seat))
#define TRICK (MALLETTE_CARDS_OWN + 4)
#define THREAD 0xf0d9a0
#define SEPIA 0x6b4a26

/* The two sides mirror each other through the centre. */
static MallettePoint
side_at (MalletteScene *scene, int seat, MallettePoint wide, MallettePoint tall)
{
  MallettePoint offset = scene->tall ? tall : wide;
  int sign = seat == scene->viewer ? 1 : -1;

  return MALLETTE_POINT (scene->width / 2 + sign * offset.x, scene->height / 2 + sign * offset.y);
}

static MallettePoint
heap_at (MalletteScene *scene, int seat)
{
  return side_at (scene, seat, MALLETTE_POINT (-262, 82), MALLETTE_POINT (-126, 176));
}

static MallettePoint
winnings_at (MalletteScene *scene, int seat)
{
  return side_at (scene, seat, MALLETTE_POINT (-262, -98), MALLETTE_POINT (126, 172));
}

static double
get_size (MalletteScene *scene)
{
  return scene->tall ? 70 : 104;
}

static void
draw_swords (cairo_t *cr, MallettePoint at, double size)
{
  for (int side = -1; side <= 1; side += 2)
    mallette_draw_art_turned (cr, "war/sword", at, size, 0.7 * side, 0);
}

/* The ranks, from the strongest. */
static void
draw_order (MalletteScene *scene)
{
  MalletteRect strip = mallette_rect_around (
    MALLETTE_POINT (scene->width / 2, scene->tall ? scene->height / 2 + 104 : scene->height - 42),
    300, scene->tall ? 22 : 30);

  mallette_draw_plank (scene->cr, strip, 6, MALLETTE_MAPLE);
  for (int i = 0; i < MALLETTE_N_RANKS; i++) {
    MalletteRect cell = mallette_rect_cell (strip, MALLETTE_N_RANKS, 1, i, 0);

    mallette_draw_text (scene->cr, mallette_rect_centre (cell),
                        MALLETTE_STYLE (14, i ? MALLETTE_INK : MALLETTE_CRIMSON, .bold = TRUE),
                        "%s",
                        mallette_rank_get_index (scene->setup->options[1] ? MALLETTE_ACE - i : i));
    if (i > 0)
      mallette_draw_text (scene->cr, mallette_rect_at (cell, 0, 0.5),
                          MALLETTE_STYLE (12, MALLETTE_WALNUT), ">");
  }
}

/* An old map of the campaign, with a camp at each end. */
static void
draw_map (MalletteScene *scene, MalletteRect map)
{
  MallettePoint centre = mallette_rect_centre (map);
  cairo_t *cr = scene->cr;

  mallette_draw_paper (cr, map, 5, 0xe9d5a4);
  mallette_draw_recess (cr, map, 5, 14);
  cairo_save (cr);
  mallette_rounded (cr, mallette_rect_inset (map, 8), 0);
  cairo_clip (cr);
  mallette_draw_art (cr, "war/land", centre, 0.9 * map.width, 0);
  cairo_restore (cr);
  mallette_rounded (cr, mallette_rect_inset (map, 8), 0);
  mallette_stroke (cr, SEPIA, 0.8, 1.2);

  for (int seat = 0; seat < 2; seat++) {
    for (int i = 0; i < 2; i++)
      mallette_draw_art (cr, "war/tent",
                         side_at (scene, seat, MALLETTE_POINT (-146 + 50 * i, 118 + 10 * i),
                                  MALLETTE_POINT (-134 + 36 * i, 66 + 6 * i)),
                         (scene->tall ? 38 : 56) - 10 * i,
                         mallette_colour_get_rgb (scene->seats[seat].colour));
  }
}

/* Each side has its half of the cloth, in its own colour. */
static void
print_camps (MalletteScene *scene, MalletteRect field)
{
  cairo_t *cr = scene->cr;

  for (int seat = 0; seat < 2; seat++) {
    int sign = seat == scene->viewer ? 1 : -1;

    cairo_save (cr);
    cairo_translate (cr, scene->width / 2, scene->height / 2);
    cairo_scale (cr, sign, sign);
    mallette_rounded (
      cr, scene->tall ? MALLETTE_RECT (-180, 0, 360, 240) : MALLETTE_RECT (-360, -250, 360, 500),
      0);
    mallette_fill (cr, mallette_colour_get_rgb (scene->seats[seat].colour), 0.42);
    cairo_restore (cr);
  }
  mallette_scenery_draw_pattern (cr, "war/lily", field, 52, 0);
}

static void
draw_board (MalletteScene *scene)
{
  MallettePoint centre = { scene->width / 2, scene->height / 2 };
  cairo_t *cr = scene->cr;

  mallette_cards_draw_mat (scene, 0x2b2630, print_camps);
  draw_map (scene, mallette_rect_around (centre, scene->tall ? 336 : 380, scene->tall ? 216 : 340));
  draw_swords (cr, centre, scene->tall ? 160 : 240);
  draw_order (scene);
  for (int seat = 0; seat < 2; seat++) {
    mallette_draw_card_place (cr, heap_at (scene, seat), get_size (scene));
    mallette_draw_card_place (cr, winnings_at (scene, seat), 0.8 * get_size (scene));
  }
}

/* The front line: how the pack is shared between the two sides. */
static void
draw_front (MalletteScene *scene)
{
  MalletteRect bar = mallette_rect_around (MALLETTE_POINT (scene->width / 2, scene->tall ? 17 : 34),
                                           scene->tall ? 150 : 300, scene->tall ? 8 : 14);
  double own = mallette_lerp (mallette_cards_score (scene->before, scene->viewer),
                              mallette_cards_score (scene->state, scene->viewer), scene->progress);
  MallettePoint front = mallette_rect_at (bar, own / MALLETTE_N_CARDS, 0.5);
  cairo_t *cr = scene->cr;

  if (mallette_cards_is_dealing (scene->state))
    return;

  mallette_rounded (cr, bar, bar.height);
  mallette_fill (cr, mallette_colour_get_rgb (scene->seats[!scene->viewer].colour), 1);
  mallette_rounded (cr, MALLETTE_RECT (bar.x, bar.y, front.x - bar.x, bar.height), bar.height);
  mallette_fill (cr, mallette_colour_get_rgb (scene->seats[scene->viewer].colour), 1);
  mallette_rounded (cr, bar, bar.height);
  mallette_stroke (cr, THREAD, 1, 1.6);
  mallette_circle (cr, front, 0.8 * bar.height);
  mallette_set_sphere (cr, front, 0.8 * bar.height, MALLETTE_GOLD);
  cairo_fill (cr);
}

static void
draw_side (MalletteScene *scene, int seat, int on_table)
{
  const War *self = scene->state;
  int heap = war_count_heap (self, seat),
      won = mallette_cards_count (self->winnings[seat]) - (self->taker == seat + 1 ? on_table : 0);
  MallettePoint at = heap_at (scene, seat), aside = winnings_at (scene, seat);
  double size = get_size (scene);
  const char *name = scene->seats[seat].name;

  mallette_scene_heap (scene, HEAP (seat), heap, at, size, 0);
  for (int i = 0; i < won; i++)
    mallette_scene_card (scene, WINNINGS (seat), i,
                         mallette_cards_get_buried_look (MALLETTE_CARD_BACK, i), aside, 0.8 * size,
                         0.16 * mallette_jitter (seat, i));
  mallette_scene_target (
    scene, HEAP (seat),
    mallette_rect_inset (mallette_card_rect (MALLETTE_POINT (at.x, at.y - 2), size), -5),
    MALLETTE_GLOW_FRAME,
    /* Translators: a player, then a number. */
    _ ("%s, tas : %d"), name, heap);
  mallette_scene_caption (scene, MALLETTE_POINT (at.x, at.y + 0.68 * size), 13, "%d", heap);
  /* Translators: a number. */
  mallette_scene_caption (scene, MALLETTE_POINT (aside.x, aside.y + 0.7 * size), 12,
                          _ ("Gagnées : %d"), won);
  mallette_scene_plate (
    scene, seat,
    mallette_rect_around (
      side_at (scene, seat, MALLETTE_POINT (-262, 204), MALLETTE_POINT (0, 186)), 150, 42),
    NULL);
  if (seat == scene->active)
    mallette_scene_offer (scene, MALLETTE_MOVE_THROW, HEAP (seat));
}

/* Each side's cards overlap in a column, the last on top. */
static void
draw_trick (MalletteScene *scene)
{
  const War *self = scene->state;
  int n_lays = (self->n_laid + 1) / 2;
  double size = scene->tall ? 92 : 138,
         stride = MIN (0.3 * size, (scene->tall ? 58.0 : 104.0) / MAX (n_lays - 1, 1));

  for (int i = 0; i < self->n_laid; i++) {
    MallettePoint at = side_at (scene, i % 2, MALLETTE_POINT (-88, 0), MALLETTE_POINT (-72, 0));
    int lay = i / 2;

    at.y += (lay - (n_lays - 1) / 2.0) * stride - (scene->tall ? 11 : 0);
    mallette_scene_piece (
      scene, &(MallettePiece){ mallette_paint_card, self->laid[i], (TRICK + 1) << 8 | i, at, size,
                               0.05 * mallette_jitter (i, self->n_tricks - !!self->taker),
                               .dim = self->taker && self->taker != i % 2 + 1 ? 0.25 : 0,
                               .motion = MALLETTE_MOTION_FLIP });
  }

  if (!self->taker && self->n_laid >= 2)
    mallette_scene_caption (
      scene, MALLETTE_POINT (scene->width / 2, scene->height / 2 - (scene->tall ? 112 : 164)),
      scene->tall ? 17 : 24, "%s", _ ("Bataille !"));
}

static void
draw (MalletteScene *scene)
{
  const War *self = scene->state;
  gboolean shown = !self->taker || !scene->settled || scene->over;

  for (int seat = 0; seat < 2; seat++)
    draw_side (scene, seat, shown ? self->n_laid : 0);
  if (self->table.n_stock > 0)
    mallette_cards_draw_stock (scene, MALLETTE_POINT (scene->width / 2, scene->height / 2),
                               get_size (scene));
  if (shown)
    draw_trick (scene);
  draw_front (scene);
  if (self->limit)
    /* Translators: a number, then a number. */
    mallette_scene_caption (scene, MALLETTE_POINT (scene->width / 2, scene->tall ? 94 : 60), 13,
                            _ ("Plis joués : %d sur %d"), (int) self->n_tricks, self->limit);

  mallette_scene_prompt (scene, "%s", _ ("Touchez votre tas pour poser une carte."));
  if (mallette_cards_is_dealing (scene->before))
    mallette_scene_pace (scene, 45);
  if (self->taker && !scene->over)
    mallette_scene_linger (scene, self->n_laid > 2 ? 1600 : 750);
}

MALLETTE_DEFINE_VIEW (MalletteWarView,
                      war_view,
                      .draw_board = draw_board,
                      .draw = draw,
                      .table = MALLETTE_TABLE_WOOD,
                      .draws_seats = TRUE,
                      .throw_label = N_ ("Poser une carte"));
