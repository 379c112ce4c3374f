/* A gingham cloth, with a dish of matches for each seat round the open box. */

#include "common/dice/table.h"
#include "kit/mallette-view.h"
#include "matches.h"

#define KEY_POOL 1
#define KEY_HELD(seat) (100 * ((seat) + 1))
#define CHECK 24
#define GINGHAM 0xd8423c

static void
paint_match (cairo_t *cr, guint look)
{
  mallette_draw_art (cr, "matches/match", MALLETTE_POINT (0, 0), 1, 0);
}

/* The open drawer of the matchbox; its sleeve lies below. */
static MalletteRect
get_drawer (const MalletteDiceTable *table)
{
  return mallette_rect_crop (table->plan.stage, 0.07, 0, 0.93, 0.5);
}

static void
print_cloth (cairo_t *cr, MalletteRect cloth)
{
  mallette_draw_paper (cr, cloth, 0, 0xfffaf0);
  mallette_scenery_draw_stripes (cr, cloth, CHECK, GINGHAM, 0.42);
  for (int i = 0; i * CHECK < cloth.height; i += 2)
    cairo_rectangle (cr, cloth.x, cloth.y + i * CHECK, cloth.width, CHECK);
  mallette_fill (cr, GINGHAM, 0.42);
  mallette_scenery_draw_stripes (cr, cloth, 1.5, 0xffffff, 0.12);
  mallette_draw_recess (cr, cloth, 0, 30);
}

static void
print (MalletteDiceTable *table)
{
  MalletteRect drawer = get_drawer (table), bed = mallette_rect_inset (drawer, 4);
  MalletteRect sleeve = mallette_rect_crop (table->plan.stage, 0.03, 0.48, 0.97, 1);
  MalletteRect label = mallette_rect_crop (sleeve, 0.15, 0.07, 0.85, 0.93);
  cairo_t *cr = table->cr;

  print_cloth (cr, table->canvas);
  mallette_draw_shadow (cr, mallette_rect_crop (table->plan.stage, 0.07, 0, 0.97, 1), 3, 10);
  mallette_draw_paper (cr, drawer, 3, 0xe6d3a8);
  mallette_rounded (cr, bed, 2);
  mallette_fill (cr, 0x6f5a3a, 1);
  mallette_draw_recess (cr, bed, 2, 10);
  mallette_draw_felt (cr, sleeve, 3, 0x6a3a2a);
  mallette_draw_paper (cr, mallette_rect_crop (sleeve, 0.08, 0, 0.92, 1), 1, 0xf5c93c);
  mallette_rounded (cr, label, 10);
  mallette_fill_lit (cr, MALLETTE_PENCIL);
  mallette_stroke (cr, MALLETTE_CRIMSON, 1, 3);
  mallette_scenery_draw_glow (cr, mallette_rect_at (label, 0.55, 0.33), 0.48 * label.width,
                              0xffd257, 0.7);
  mallette_draw_art (cr, "matches/lit-match", mallette_rect_at (label, 0.5, 0.44),
                     0.95 * label.width, 0);
}

static void
print_seat (MalletteDiceTable *table, int seat, MalletteRect body)
{
  guint32 glaze = mallette_blend (mallette_dice_table_get_colour (table, seat), 0x1c2030, 0.45);
  double radius = 0.36 * MIN (body.width, body.height);
  MalletteRect well = mallette_rect_inset (body, 0.22 * radius);
  cairo_t *cr = table->cr;

  mallette_draw_shadow (cr, body, radius, 6);
  mallette_rounded (cr, body, radius);
  mallette_fill_lit (cr, 0xffffff);
  mallette_stroke (cr, glaze, 1, 1.5);
  mallette_rounded (cr, well, 0.8 * radius);
  mallette_fill_lit (cr, glaze);
  cairo_new_path (cr);
  mallette_draw_recess (cr, well, 0.8 * radius, 7);
}

/* Matches lie side by side in tens, each ten across the one before. */
static void
draw_seat (MalletteDiceTable *table, int seat, MalletteRect body)
{
  const Matches *self = table->state;
  int was = mallette_dice_score (table->before, seat);
  MalletteRect heap = mallette_dice_square (body, 0.8);

  for (int i = 0; i < self->dice.scores[seat]; i++) {
    double along = 0.5 + (i % 10 - 4.5) * 0.1 * body.width / heap.width * (i < 10 ? 0.72 : 0.55),
           off = 0.5 + 0.05 * mallette_jitter (i, seat);
    gboolean across = i / 10 % 2;
    MallettePiece match = { paint_match,
                            0,
                            KEY_HELD (seat) + i,
                            across ? mallette_rect_at (heap, off, 0.22 + 0.07 * (i % 10))
                                   : mallette_rect_at (heap, along, off),
                            0.9 * heap.width,
                            across * G_PI_2 + 0.08 * mallette_jitter (seat, i) };

    if (i >= was && self->handed)
      mallette_dice_table_schedule (table, &match,
                                    MIN (self->boxed + i - was, self->boxed + self->handed - 1),
                                    self->boxed + self->handed);
    mallette_scene_piece (table->scene, &match);
  }
}

static void
draw (MalletteDiceTable *table)
{
  const Matches *self = table->state, *before = table->before;
  MalletteRect drawer = get_drawer (table);

  for (int i = 0; i < self->pool; i++) {
    MallettePiece match = { paint_match,
                            0,
                            KEY_POOL + i,
                            mallette_rect_at (drawer, 0.13 + 0.74 * (i * 5 % 13) / 12,
                                              0.48 + 0.05 * mallette_jitter (i, 9)),
                            0.82 * drawer.height,
                            0.07 * mallette_jitter (i, 8) };

    if (i >= before->pool && self->boxed)
      mallette_dice_table_schedule (table, &match, MIN (i - before->pool, self->boxed - 1),
                                    self->boxed + self->handed);
    mallette_scene_piece (table->scene, &match);
  }

  mallette_scene_caption (table->scene, mallette_rect_at (drawer, 0.5, 1.8), 15, "%d",
                          (table->t < 1 ? before : self)->pool);
}

static void
write_sum (MalletteDiceTable *table, GString *text)
{
  const Matches *self = table->state;

  if (!self->boxed && !self->handed) {
    g_string_append (text, _ ("Ni 6 ni 1"));
    return;
  }

  g_string_append_printf (text, "%d", self->dice.previous);
  if (self->boxed)
    g_string_append_printf (text, " − %d", self->boxed);
  if (self->handed)
    g_string_append_printf (text, " − %d", self->handed);
  g_string_append_printf (text, " = %d", self->dice.scores[self->dice.thrower]);
}

static void
dress_die (MalletteDiceTable *table, int index, MallettePiece *die)
{
  if (die->look != MATCHES_HANDING_FACE && die->look != MATCHES_BOXING_FACE)
    die->dim = 0.22 * MIN (4 * table->t, 1);
}

static int
time_step (MalletteDiceTable *table)
{
  const Matches *self = table->state;

  return 150 + 400 * (self->boxed + self->handed);
}

static const MalletteDiceView view = {
  .seating = MALLETTE_DICE_AROUND,
  .wide = { .stage = { 276, 24, 168, 356 },
            .seats = { 16, 14, 688, 376 },
            .largest = { 236, 220 } },
  .tall = { .stage = { 130, 70, 100, 240 }, .seats = { 8, 10, 344, 370 }, .largest = { 120, 170 } },
  .colour = 0x1f5c45,
  .felt = MALLETTE_GREEN_FELT,
  .legend = N_ ("Un 6 : dans la boîte. Un 1 : au voisin."),
  .print = print,
  .print_seat = print_seat,
  .draw_seat = draw_seat,
  .draw = draw,
  .write_sum = write_sum,
  .dress_die = dress_die,
  .time_step = time_step,
};

MALLETTE_DICE_DEFINE_VIEW (MalletteMatchesView, matches_view, view);
