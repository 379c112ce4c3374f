/* An inn: the tower of beer mats on the bar, and a shelf for each seat with its key and its pile.
 */

#include "common/dice/table.h"
#include "kit/mallette-view.h"
#include "tower.h"

#define KEY_TOWER 1
#define KEY_HELD(seat) (100 * ((seat) + 1))

static void
paint_mat (cairo_t *cr, guint look)
{
  mallette_draw_art (cr, "tower/beer-mat", MALLETTE_POINT (0, 0), 1, 0);
}

static MallettePiece
get_tower_mat (const MalletteDiceTable *table, int level)
{
  MalletteRect stage = table->plan.stage;

  return (MallettePiece){ paint_mat, 0, KEY_TOWER + level,
                          mallette_rect_at (stage, 0.5 + 0.045 * mallette_jitter (level, 4),
                                            0.83 - 0.031 * level),
                          0.88 * stage.width };
}

static MallettePiece
get_held_mat (const MalletteDiceTable *table, int seat, int level)
{
  MalletteRect body = table->bodies[seat];
  double size = MIN (0.52 * body.width, 0.8 * body.height),
         step = MIN (0.085 * size, (body.height - 0.5 * size) / 16);

  /* Only a few piles grow this high, so the upper mats lie closer. */
  return (MallettePiece){ paint_mat,
                          0,
                          KEY_HELD (seat) + level,
                          { body.x + 0.71 * body.width + 2 * mallette_jitter (level, seat),
                            body.y + body.height - 0.26 * size -
                              step * (MIN (level, 12) + MAX (level - 12, 0) / 4.0) },
                          size };
}

static void
print_wall (cairo_t *cr, MalletteRect wall)
{
  mallette_scenery_draw_wash (cr, wall, 0x2c1c18, 0x4a3028);
  for (int row = 0; row * 26 < wall.height; row++) {
    for (int i = 0; i * 58 < wall.width + 29; i++) {
      mallette_rounded (cr, MALLETTE_RECT (i * 58 - row % 2 * 29, row * 26, 55, 23), 5);
      mallette_fill (cr, mallette_shade (0x6a4638, 0.12 * mallette_jitter (row, i) - 0.1), 1);
    }
  }
}

/* A shelf of bottles runs along the top of the wall, on either side of the tower. */
static void
print_bottles (cairo_t *cr, MalletteRect shelf)
{
  static const guint32 glass[] = { 0x3f9a58, 0xd98a24, 0x4a8fd0, 0xb8384a };
  int count = 2 * shelf.width / shelf.height;

  for (int i = 0; i < count; i++)
    mallette_draw_art (cr, i % 3 == 1 ? "tower/tankard" : "tower/bottle",
                       mallette_rect_at (shelf, (i + 0.5) / count, i % 3 == 1 ? 0.7 : 0.55),
                       (i % 3 == 1 ? 0.6 : 0.9) * shelf.height, glass[i % G_N_ELEMENTS (glass)]);
  mallette_draw_plank (cr, MALLETTE_RECT (shelf.x, shelf.y + shelf.height, shelf.width, 5), 1,
                       MALLETTE_OAK);
}

static void
print (MalletteDiceTable *table)
{
  MalletteRect canvas = table->canvas, stage = table->plan.stage, seats = table->plan.seats;
  MallettePiece foot = get_tower_mat (table, -1);
  MalletteRect bar = { 0, MIN (seats.y + seats.height + 2, foot.at.y - 0.2 * foot.size),
                       canvas.width, canvas.height };
  cairo_t *cr = table->cr;

  print_wall (cr, canvas);
  mallette_scenery_draw_glow (cr, mallette_rect_at (stage, 0.5, 0.35), 0.7 * stage.height, 0xffc060,
                              0.5);
  for (int side = 0; side < 2; side++)
    print_bottles (cr, MALLETTE_RECT (side ? stage.x + stage.width : 0, 6, stage.x, seats.y - 20));
  mallette_draw_shadow (cr, bar, 0, 8);
  mallette_scenery_draw_boards (cr, bar, 56, 0xa8642c);

  mallette_draw_round_shadow (cr, MALLETTE_POINT (foot.at.x, foot.at.y + 8), 0.62 * foot.size,
                              0.3 * foot.size);
  mallette_ellipse (cr, foot.at, 0.56 * foot.size, 0.24 * foot.size);
  mallette_fill_lit (cr, 0x9aa0a6);
  mallette_stroke (cr, 0xd5d9dc, 1, 2.5);
}

static void
print_seat (MalletteDiceTable *table, int seat, MalletteRect body)
{
  MalletteRect niche = mallette_rect_inset (body, -1);

  mallette_rounded (table->cr, niche, 16);
  mallette_fill (table->cr, 0x1c100c, 0.72);
  mallette_draw_recess (table->cr, niche, 16, 8);
  mallette_scenery_draw_glow (table->cr, mallette_rect_centre (niche),
                              0.5 * MIN (niche.width, niche.height), 0xffc060, 0.25);
  mallette_draw_plank (table->cr,
                       MALLETTE_RECT (niche.x - 1, niche.y + niche.height - 6, niche.width + 2, 8),
                       2, MALLETTE_OAK);
}

static void
draw_key (MalletteDiceTable *table, int face, MalletteRect body)
{
  double size = MIN (0.64 * body.width, 0.86 * body.height);
  MallettePoint at = mallette_rect_at (body, 0.23, 0.47);

  mallette_draw_art_turned (table->cr, "tower/key", at, size, G_PI_2, 0);
  if (face)
    mallette_dice_table_small_die (
      table,
      mallette_rect_around (MALLETTE_POINT (at.x, at.y - 0.22 * size), 0.37 * size, 0.37 * size),
      face);
}

static void
draw_seat (MalletteDiceTable *table, int seat, MalletteRect body)
{
  int staying = MIN (mallette_dice_score (table->state, seat),
                     mallette_dice_score (table->before, seat));

  draw_key (table, ((const Tower *) table->shown)->keys[seat], body);
  for (int level = 0; level < staying; level++) {
    MallettePiece mat = get_held_mat (table, seat, level);

    mallette_scene_piece (table->scene, &mat);
  }
}

/* The mat that call number @call of the last throw moves, between the tower and a pile. */
static void
draw_call (MalletteDiceTable *table, int call)
{
  const Tower *self = table->state, *before = table->before;
  gboolean taken = self->height < before->height;
  int seat = self->calls[call], held = before->dice.scores[seat], earlier = 0;
  MallettePiece on_tower = get_tower_mat (table, taken ? before->height - 1 - call
                                                       : before->height + call),
                on_pile, mat;

  for (int i = 0; i < call; i++)
    earlier += self->calls[i] == seat;
  on_pile = get_held_mat (table, seat, taken ? held + earlier : held - 1 - earlier);

  mat = taken ? on_pile : on_tower;
  mat.origin = taken ? &on_tower.at : &on_pile.at;
  mat.motion = MALLETTE_MOTION_HOP;
  mallette_dice_table_schedule (table, &mat, call, self->n_calls);
  mallette_scene_piece (table->scene, &mat);
}

static void
draw (MalletteDiceTable *table)
{
  const Tower *self = table->state, *before = table->before;
  const Tower *told = table->t < 1 ? before : self;
  int n_calls = self->height == before->height ? 0 : self->n_calls, n_gone = table->t * n_calls;
  MallettePoint foot = mallette_rect_at (table->plan.stage, 0.5, 0.97);
  double size = table->scene->tall ? 12 : 15;

  for (int level = 0; level < MIN (self->height, before->height); level++) {
    MallettePiece mat = get_tower_mat (table, level);

    mallette_scene_piece (table->scene, &mat);
  }

  /* Lowest first: mats arrive from the bottom up, and leave from the top down. */
  for (int call = 0; call < n_gone; call++)
    draw_call (table, call);
  for (int call = n_calls - 1; call >= n_gone; call--)
    draw_call (table, call);

  if (told->part == TOWER_REBUILDING)
    /* Translators: %d is the number of mats in the tower. */
    mallette_scene_caption (table->scene, foot, size, _ ("Remontage : %d"), told->height);
  else
    /* Translators: %d is the number of mats in the tower. */
    mallette_scene_caption (table->scene, foot, size, _ ("Démontage : %d"), told->height);
  if (table->scene->awaits_throw && self->part == TOWER_KEYS)
    mallette_scene_prompt (table->scene, "%s", _ ("Lancez un dé pour connaître votre clé."));
}

static void
write_sum (MalletteDiceTable *table, GString *text)
{
  const Tower *self = table->state;
  int change = self->part == TOWER_REBUILDING && self->height > 0 ? self->n_calls : -self->n_calls;

  if (self->dice.n_faces == 1)
    g_string_append_printf (text,
                            /* Translators: %d is a face of a die. */
                            _ ("Clé : %d"), self->dice.faces[0]);
  else if (change == 0)
    g_string_append (text, _ ("Rien ne bouge"));
  else
    g_string_append_printf (text, "%d %s %d = %d", self->height - change, change > 0 ? "+" : "−",
                            self->n_calls, self->height);
}

static int
time_step (MalletteDiceTable *table)
{
  return MIN (200 + 330 * ((const Tower *) table->state)->n_calls, 2400);
}

static const MalletteDiceView view = {
  .seating = MALLETTE_DICE_AROUND,
  .wide = { .stage = { 270, 10, 180, 476 },
            .seats = { 14, 70, 692, 318 },
            .tray = { 14, 402, 252, 82 },
            .slate = { 456, 402, 250, 82 },
            .largest = { 236, 190 } },
  .tall = { .stage = { 126, 8, 108, 372 }, .seats = { 8, 50, 344, 328 }, .largest = { 120, 160 } },
  .colour = 0x2c3a2c,
  .felt = MALLETTE_GREEN_FELT,
  .plate_below = TRUE,
  .legend = N_ ("Votre clé sort : un sous-bock bouge"),
  .print = print,
  .print_seat = print_seat,
  .draw_seat = draw_seat,
  .draw = draw,
  .write_sum = write_sum,
  .time_step = time_step,
};

MALLETTE_DICE_DEFINE_VIEW (MalletteTowerView, tower_view, view);
