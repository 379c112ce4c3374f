#include "dice/common/table.h"
#include "kit/mallette-view.h"
#include "tower.h"

#define KEY_TOWER 1
#define KEY_HELD(seat) (100 * ((seat) + 1))
#define PULP 0xeadfc2

static const MalletteShape keep[] = {
  { "E0 42 34 6", 0x6aa84f },
  { "M0 -30V-50", 0, MALLETTE_INK, 1.5 },
  { "M0 -50L19 -44L0 -38Z", MALLETTE_CRIMSON },
  { "M-22 42L-17 -10L-25 -16V-32H-15V-25H-5V-32H5V-25H15V-32H25V-16L17 -10L22 42Z", 0xc9bda2,
    0x6b5f48, 2 },
  { "M-8 42V28C-8 17 8 17 8 28V42ZR-3.5 -6 7 14 3.5", MALLETTE_WALNUT },
  { "M-17 -12H17M-18 4H-9M10 12H19M-20 22H-13", 0, 0x6b5f48, 1.3 },
  { NULL },
};

static const MalletteShape key[] = {
  { "M-4 -6H48V6H44V20H36V12H30V20H22V6H-4Z", MALLETTE_GOLD, 0x8a5a10, 2 },
  { "O-22 0 27", MALLETTE_GOLD, 0x8a5a10, 2 },
  { NULL },
};

static void
paint_mat (cairo_t *cr, guint look)
{
  mallette_path (cr, "E0 .085 .5 .2");
  mallette_fill (cr, 0, 0.3);
  mallette_path (cr, "M-.5 0V.055C-.5 .32 .5 .32 .5 .055V0Z");
  mallette_set_gradient (cr, MALLETTE_POINT (-0.4, 0), mallette_shade (PULP, -0.05),
                         MALLETTE_POINT (0.5, 0), mallette_shade (PULP, -0.35));
  cairo_fill (cr);
  mallette_path (cr, "E0 0 .5 .2");
  mallette_fill (cr, MALLETTE_CREAM, 1);
  mallette_path (cr, "E0 0 .45 .175");
  mallette_stroke (cr, MALLETTE_CRIMSON, 1, 0.035);
  mallette_path (cr, "E0 0 .28 .11");
  mallette_fill (cr, 0x1f6b45, 1);
  mallette_path (
    cr, "M0 -.085L.05 -.025L.2 -.02L.08 .02L.12 .07L0 .04L-.12 .07L-.08 .02L-.2 -.02L-.05 -.025Z");
  mallette_fill (cr, MALLETTE_GOLD, 1);
}

static MallettePiece
get_tower_mat (const MalletteDiceTable *table, int level)
{
  MalletteRect middle = table->middle;

  return (MallettePiece){ paint_mat, 0, KEY_TOWER + level,
                          mallette_rect_at (middle, 0.5 + 0.035 * mallette_jitter (level, 4),
                                            0.8 - 0.029 * level),
                          0.92 * middle.width };
}

static MallettePiece
get_held_mat (const MalletteDiceTable *table, int seat, int level)
{
  MalletteRect body = table->bodies[seat];
  double size = MIN (0.52 * body.width, 0.62 * body.height),
         step = MIN (0.085 * size, (body.height - 0.5 * size) / 16);

  /* Only a few piles grow this high, so the upper mats lie closer. */
  return (MallettePiece){ paint_mat,
                          0,
                          KEY_HELD (seat) + level,
                          { body.x + 0.71 * body.width + 2 * mallette_jitter (level, seat),
                            body.y + body.height - 0.32 * size -
                              step * (MIN (level, 12) + MAX (level - 12, 0) / 4.0) },
                          size };
}

static void
print (MalletteDiceTable *table)
{
  MallettePiece foot = get_tower_mat (table, -1);

  mallette_draw_round_shadow (table->cr, MALLETTE_POINT (foot.at.x, foot.at.y + 8),
                              0.62 * foot.size, 0.3 * foot.size);
  mallette_ellipse (table->cr, foot.at, 0.55 * foot.size, 0.23 * foot.size);
  mallette_fill_lit (table->cr, 0x9aa0a6);
  mallette_stroke (table->cr, 0xd5d9dc, 1, 2.5);
}

static void
print_seat (MalletteDiceTable *table, int seat, MalletteRect body)
{
  mallette_rounded (table->cr, body, 12);
  mallette_fill (table->cr, 0, 0.2);
}

static void
draw_key (MalletteDiceTable *table, int face, MalletteRect body)
{
  double size = MIN (0.64 * body.width, 0.86 * body.height);
  MallettePoint at = mallette_rect_at (body, 0.23, 0.5);

  cairo_save (table->cr);
  cairo_translate (table->cr, at.x, at.y);
  cairo_rotate (table->cr, G_PI_2);
  mallette_draw_picture (table->cr, key, MALLETTE_POINT (0, 0), size, 0);
  cairo_restore (table->cr);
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

  for (int level = 0; level < MIN (self->height, before->height); level++) {
    MallettePiece mat = get_tower_mat (table, level);

    mallette_scene_piece (table->scene, &mat);
  }

  /* Lowest first: mats arrive from the bottom up, and leave from the top down. */
  for (int call = 0; call < n_gone; call++)
    draw_call (table, call);
  for (int call = n_calls - 1; call >= n_gone; call--)
    draw_call (table, call);

  mallette_scene_caption (
    table->scene, mallette_rect_at (table->middle, 0.5, 0.96), table->scene->tall ? 12 : 15,
    told->part == TOWER_REBUILDING ?
                                   /* Translators: %d is the number of mats in the tower. */
      _ ("Remontage : %d")
                                   :
                                   /* Translators: %d is the number of mats in the tower. */
      _ ("Démontage : %d"),
    told->height);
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
  .colour = 0x7d4a26,
  .wood = TRUE,
  .longest = 190,
  .emblem = keep,
  .legend = N_ ("Votre clé sort : un sous-bock bouge"),
  .print = print,
  .print_seat = print_seat,
  .draw_seat = draw_seat,
  .draw = draw,
  .write_sum = write_sum,
  .time_step = time_step,
};

MALLETTE_DICE_DEFINE_VIEW (MalletteTowerView, tower_view, view);
