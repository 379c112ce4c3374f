/* The seats of the table: for each a wooden rack with a plate, and what lies in it. */

#include "scene.h"

#define WIDEST_PLACE 250
#define STACK 5 /* counters are stacked in fives, to be counted at a glance */
#define MAX_STACKS 12

static const MalletteRect benches[] = { { 5, 392, 710, 102 }, { 1, 365, 358, 154 } };

MalletteRect
mallette_stakes_get_bench_place (MalletteScene *scene, int seat)
{
  MalletteRect bench = benches[scene->tall];
  int n = scene->n_seats, across = scene->tall && n > 3 ? (n + 1) / 2 : n;
  int in_row = seat < across ? across : n - across;
  double width = MIN (bench.width / across, WIDEST_PLACE),
         height = bench.height / (n > across ? 2 : 1);

  return MALLETTE_RECT (scene->width / 2 + (seat % across - in_row / 2.0) * width + 3,
                        bench.y + (seat >= across) * height, width - 6, height - 5);
}

static MalletteRect
get_plate (MalletteRect place)
{
  return MALLETTE_RECT (place.x + 3, place.y + 3, place.width - 6, place.height > 120 ? 38 : 22);
}

static MalletteRect
get_bed (MalletteRect place)
{
  double above = get_plate (place).height + 5;

  return MALLETTE_RECT (place.x + 4, place.y + above, place.width - 8, place.height - above - 4);
}

void
mallette_stakes_place_seats (MalletteDiceTable *self, MalletteStakesPlaceFunc get_place)
{
  for (int seat = 0; seat < self->scene->n_seats; seat++) {
    self->places[seat] = get_place (self->scene, seat);
    self->plates[seat] = get_plate (self->places[seat]);
    self->bodies[seat] = mallette_rect_inset (get_bed (self->places[seat]), 2);
  }
}

/* The pile lies beside the slip on a low mat, and above it on the others. */
static MalletteRect
split_mat (MalletteDiceTable *self, int seat, gboolean slip)
{
  MalletteRect mat = self->bodies[seat];
  double width = mat.width > 150 ? MAX (0.33 * mat.width, mat.width - 124) : 0.25 * mat.width;
  double height = MIN (0.52 * mat.height, 54);
  gboolean low = mat.height < 85;

  if (low && slip)
    return MALLETTE_RECT (mat.x + width, mat.y + (mat.height - MIN (mat.height, 56)) / 2,
                          mat.width - width, MIN (mat.height, 56));
  if (low)
    return MALLETTE_RECT (mat.x, mat.y, width, mat.height);

  return slip ? MALLETTE_RECT (mat.x, mat.y + mat.height - height, mat.width, height)
              : MALLETTE_RECT (mat.x, mat.y, mat.width, mat.height - height);
}

MalletteRect
mallette_stakes_get_pile (MalletteDiceTable *self, int seat)
{
  return split_mat (self, seat, FALSE);
}

MalletteRect
mallette_stakes_get_slip (MalletteDiceTable *self, int seat)
{
  return split_mat (self, seat, TRUE);
}

void
mallette_stakes_print_seats (MalletteScene *scene, MalletteStakesPlaceFunc get_place, guint32 wood)
{
  for (int seat = 0; seat < scene->n_seats; seat++) {
    MalletteRect place = get_place (scene, seat), bed = get_bed (place);
    guint32 colour = mallette_colour_get_rgb (scene->seats[seat].colour);

    mallette_draw_plank (scene->cr, place, 13, wood);
    mallette_draw_felt (scene->cr, bed, 9, mallette_blend (colour, 0x15161c, 0.66));
    mallette_draw_recess (scene->cr, bed, 9, 5);
    mallette_rounded (scene->cr, bed, 9);
    mallette_stroke (scene->cr, MALLETTE_STAKES_BRASS, 0.7, 1);
  }
}

void
mallette_stakes_draw_plates (MalletteDiceTable *self)
{
  MalletteScene *scene = self->scene;

  for (int seat = 0; seat < scene->n_seats; seat++) {
    MalletteRect plate = self->plates[seat];
    MalletteDice shown = *(const MalletteDice *) scene->before;
    g_autoptr (GString) number = g_string_new (NULL);
    g_autofree char *standing = NULL;

    if (self->t > 0.5)
      shown.scores[seat] = self->scores[seat];
    mallette_dice_write_number (number, shown.scores[seat]);
    standing = scene->rules->standing (&shown, seat);
    mallette_scene_plate (scene, seat, plate,
                          plate.height > 30 || plate.width > 200 ? standing : number->str);
    mallette_scene_target (scene, MALLETTE_DICE_TARGET_SEAT (seat), plate, MALLETTE_GLOW_NONE,
                           "%s, %s", scene->seats[seat].name, standing);
  }
}

/* The size of a counter if @n_stacks stand in @n_rows. */
static double
fit_stacks (MalletteRect rect, int n_stacks, int n_rows)
{
  int n_columns = (n_stacks + n_rows - 1) / n_rows;

  return MIN (MIN (rect.width / (1.06 * n_columns + 0.1), rect.height / (0.7 + 0.62 * n_rows)), 38);
}

void
mallette_stakes_draw_heap (MalletteDiceTable *self,
                           int key,
                           MalletteRect rect,
                           int count,
                           MalletteColour colour)
{
  int n_stacks = CLAMP ((count + STACK - 1) / STACK, 1, MAX_STACKS), n_rows = 1, n_columns;
  MallettePoint centre = mallette_rect_centre (rect);
  double size;

  while (n_rows < n_stacks &&
         fit_stacks (rect, n_stacks, n_rows + 1) > fit_stacks (rect, n_stacks, n_rows))
    n_rows++;
  n_columns = (n_stacks + n_rows - 1) / n_rows;
  size = floor (fit_stacks (rect, n_stacks, n_rows));

  for (int i = 0; i < MIN (count, STACK * MAX_STACKS); i++) {
    int row = i / STACK / n_columns, in_row = MIN (n_columns, n_stacks - row * n_columns);
    double x = 1.06 * (i / STACK % n_columns - (in_row - 1) / 2.0) +
               0.025 * mallette_jitter (key, i);
    double y = 0.62 * (row - (n_rows - 1) / 2.0) + 0.045 * MIN (count - 1, STACK) - 0.04 -
               0.125 * (i % STACK);

    mallette_scene_piece (self->scene,
                          &(MallettePiece){ mallette_paint_counter,
                                            colour,
                                            (key + 1) << 8 | i,
                                            { centre.x + x * size, centre.y + y * size },
                                            size,
                                            .start = self->landing });
  }
}

void
mallette_stakes_draw_piles (MalletteDiceTable *self, gboolean for_slips)
{
  for (int seat = 0; seat < self->scene->n_seats; seat++) {
    int count = self->scores[seat];

    mallette_stakes_draw_heap (
      self, seat, for_slips ? mallette_stakes_get_pile (self, seat) : self->bodies[seat],
      ABS (count), count < 0 ? MALLETTE_RED : MALLETTE_YELLOW);
  }
}

/* A star of gold, each ray with a lit side and a shaded one. */
static void
paint_star (cairo_t *cr, guint look)
{
  mallette_draw_art (cr, "dice-stakes/gold-star", MALLETTE_POINT (0, 0), 1, 0);
}

void
mallette_stakes_draw_points (MalletteDiceTable *self, int n_rounds)
{
  for (int seat = 0; seat < self->scene->n_seats; seat++) {
    MalletteRect mat = self->bodies[seat];
    double size = MIN (MIN (mat.width / n_rounds, 0.85 * mat.height), 56);
    MallettePoint at = mallette_rect_centre (mat);

    at.x -= size * (n_rounds - 1) / 2;
    for (int i = 0; i < n_rounds; i++, at.x += size) {
      mallette_scenery_draw_star (self->cr, at, 0.9 * size, 0, 0.35);
      if (i < self->scores[seat])
        mallette_scene_piece (self->scene, &(MallettePiece){ paint_star, 0, (seat + 1) << 8 | i, at,
                                                             0.96 * size, .start = 0.7 });
    }
  }
}

void
mallette_stakes_draw_slip (MalletteDiceTable *self,
                           int seat,
                           const guint8 *faces,
                           int n_faces,
                           gboolean best,
                           const char *text)
{
  MalletteRect slip = mallette_stakes_get_slip (self, seat);
  double size = MIN ((slip.width - 4) / MAX (n_faces, 1) - 1, 0.46 * slip.height);
  MallettePoint at = mallette_rect_at (slip, 0.5, 0.32);

  mallette_draw_shadow (self->cr, slip, 6, 2);
  mallette_rounded (self->cr, slip, 6);
  mallette_fill (self->cr, best ? 0xffdb70 : MALLETTE_CREAM, 1);
  for (int i = 0; i < n_faces; i++)
    mallette_stakes_draw_face (self->cr, faces[i],
                               MALLETTE_POINT (at.x + (i - (n_faces - 1) / 2.0) * (size + 1), at.y),
                               size, 0xffffff);
  mallette_draw_text (self->cr, mallette_rect_at (slip, 0.5, n_faces ? 0.78 : 0.5),
                      MALLETTE_STYLE (n_faces                        ? 13.5
                                      : g_utf8_strlen (text, -1) > 3 ? 15
                                                                     : 26,
                                      MALLETTE_PENCIL, .bold = TRUE, .width = slip.width - 4),
                      "%s", text);
}
