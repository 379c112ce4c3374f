/* A little theatre, whose screen hides all but the top of the tower; a slate, and six tiles. */

#include "dice-stack.h"
#include "dice-stakes/common/table.h"
#include "kit/mallette-view.h"

#define TARGET_TOWER 100
#define READING_MS 1800
#define VELVET 0xa3202c
#define DEPTH 0.62 /* how tall a die's top looks */

static const MalletteRect theatres[] = { { 12, 150, 330, 338 }, { 6, 178, 176, 266 } };
static const MalletteRect slates[] = { { 354, 150, 354, 254 }, { 188, 178, 166, 266 } };
static const MalletteRect racks[] = { { 354, 414, 354, 74 }, { 6, 450, 348, 64 } };

static void
print_curtain (cairo_t *cr, MalletteRect theatre, double side)
{
  cairo_save (cr);
  cairo_translate (cr, theatre.x + (side < 0 ? theatre.width : 0), theatre.y);
  cairo_scale (cr, side * theatre.width / 100, theatre.height / 100);
  mallette_path (cr, "M0 0H27C25 28 16 48 8 60C12 72 13 86 14 100H0Z");
  mallette_fill (cr, VELVET, 1);
  mallette_path (
    cr, "M20 0C19 28 12 48 6 60C8 72 9 86 10 100M13 0C12 28 8 48 4 60L5 100M6 0C6 28 4 48 2 60");
  mallette_stroke (cr, 0x5a0d16, 0.6, 1.6);
  mallette_path (cr, "M0 62L8.5 59");
  mallette_stroke (cr, MALLETTE_GOLD, 1, 2);
  for (int i = 0; i < 3; i++) {
    mallette_ellipse (cr, MALLETTE_POINT (10 + 20 * i, 0), 11, 6);
    mallette_set_colour (cr, 0xbd2a36, 1);
    cairo_fill_preserve (cr);
    mallette_stroke (cr, MALLETTE_GOLD, 1, 0.8);
  }
  cairo_restore (cr);
}

static void
draw_board (MalletteScene *scene)
{
  MalletteRect theatre = theatres[scene->tall], inside = mallette_rect_inset (theatre, 6);
  cairo_t *cr = scene->cr;

  mallette_stakes_print_seats (scene);
  mallette_draw_tray (cr, theatre, 6, 0x182a4d);
  cairo_save (cr);
  mallette_rounded (cr, inside, 4);
  cairo_clip (cr);
  mallette_stakes_print_stars (cr, inside, scene->tall ? 16 : 34);
  mallette_draw_wood (
    cr,
    MALLETTE_RECT (inside.x, inside.y + 0.84 * inside.height, inside.width, 0.16 * inside.height),
    0, MALLETTE_OAK);
  print_curtain (cr, inside, 1);
  print_curtain (cr, inside, -1);
  cairo_restore (cr);
  mallette_stakes_print_slate (scene, slates[scene->tall]);
  mallette_draw_plank (cr, racks[scene->tall], 10, MALLETTE_CHERRY);
}

/* A die seen from the front and above; @at is the middle of the edge between these two faces. */
static void
draw_cube (cairo_t *cr, int top, MallettePoint at, double size)
{
  static const guint8 fronts[] = { 0, 2, 3, 5, 1, 4, 3 };

  mallette_rounded (
    cr, MALLETTE_RECT (at.x - size / 2, at.y - DEPTH * size, size, (DEPTH + 0.8) * size),
    0.16 * size);
  mallette_fill_lit (cr, 0xd9d0b8);
  mallette_stroke (cr, MALLETTE_INK, 0.6, 1);
  for (int side = 0; side < 2; side++) {
    cairo_save (cr);
    cairo_translate (cr, at.x, at.y + (side ? -DEPTH / 2 : 0.4) * size);
    cairo_scale (cr, 1, side ? DEPTH : 0.8);
    if (side)
      mallette_stakes_draw_face (cr, top, MALLETTE_POINT (0, 0), size, 0xfffdf4);
    else
      mallette_draw_pips (cr, fronts[top], MALLETTE_POINT (0, 0), 0.86 * size, 0x6b645a);
    cairo_restore (cr);
  }
}

/* On the answer the screen sinks, and the dice rise apart. */
static void
draw_tower (MalletteStakesTable *table, double opened)
{
  MalletteScene *scene = table->scene;
  const MalletteStakesTrick *self = scene->state;
  MalletteRect theatre = theatres[scene->tall], screen;
  int n_dice = self->dice.n_dice;
  double size = MIN (0.83 * theatre.height / (1.22 * n_dice + 0.2), 0.3 * theatre.width),
         apart = 0.8 + 0.42 * mallette_ease (CLAMP (2 * opened - 1, 0, 1));
  MallettePoint foot = mallette_rect_at (theatre, 0.5, 0.93);
  double drop = table->thrown ? pow (1 - mallette_scene_phase (scene, 0, table->landing), 2) : 0;

  mallette_draw_round_shadow (table->cr, MALLETTE_POINT (foot.x, foot.y - 0.1 * size), 0.9 * size,
                              0.25 * size);
  for (int i = self->shown ? 0 : n_dice - 1; self->told && i < n_dice; i++)
    draw_cube (table->cr,
               self->shown ? self->secret[i]
               : drop > 0  ? 0
                           : self->told,
               MALLETTE_POINT (foot.x + (i % 2 ? 1.3 : -1.3) * (apart - 0.8) * size,
                               foot.y - (0.8 + apart * i + 0.5 * drop) * size),
               size);

  screen = MALLETTE_RECT (foot.x - 0.95 * size, 0, 1.9 * size,
                          (0.8 * n_dice * size + 2) * (1 - mallette_ease (MIN (2 * opened, 1))));
  screen.y = foot.y + 4 - screen.height;
  if (screen.height > 8) {
    mallette_rounded (table->cr, screen, 3);
    mallette_fill_lit (table->cr, 0x1d7a70);
    mallette_stroke (table->cr, MALLETTE_GOLD, 1, 3);
    mallette_rounded (table->cr, mallette_rect_inset (screen, MIN (8, screen.height / 3)), 2);
    mallette_stroke (table->cr, MALLETTE_GOLD, 0.6, 1);
    mallette_draw_text (table->cr, mallette_rect_centre (screen),
                        MALLETTE_STYLE (MIN (1.2 * size, 0.7 * screen.height), MALLETTE_GOLD,
                                        .bold = TRUE, .shadow = TRUE),
                        "?");
  }

  if (table->thrown)
    mallette_scene_sound (scene, MALLETTE_SOUND_DICE);
  /* Translators: %d is the face that a die shows. */
  mallette_scene_target (scene, TARGET_TOWER, mallette_rect_inset (theatre, 8), MALLETTE_GLOW_FRAME,
                         self->told ? _ ("Pile de dés, avec un %d au sommet") : _ ("Pile de dés"),
                         self->told);
  mallette_scene_offer (scene, MALLETTE_MOVE_THROW, TARGET_TOWER);
}

/* A line for each die, from the top: its covered faces, and their sum. */
static void
draw_slate (MalletteStakesTable *table, double opened)
{
  const MalletteStakesTrick *self = table->scene->state;
  MalletteRect bed = mallette_rect_inset (slates[table->scene->tall], 14);
  int n_dice = self->dice.n_dice;
  double size = MIN (table->scene->tall ? 25 : 36, 0.8 * bed.height / (n_dice + 1));
  const MalletteTextStyle *style = MALLETTE_STYLE (0.8 * size, MALLETTE_CHALK, .bold = TRUE);
  MallettePoint at;

  for (int line = 0; line < n_dice; line++) {
    gboolean known = self->shown && opened * (n_dice + 1) > line + 0.5;
    int top = known ? self->secret[n_dice - 1 - line] : 0;

    at = mallette_rect_at (bed, 0.5, (line + 0.5) / (n_dice + 1));
    for (int side = line == 0; side < 2; side++) {
      MallettePoint place = { at.x + (2 * side - 2.1) * size, at.y };

      mallette_stakes_draw_face (table->cr,
                                 !known ? 0
                                 : side ? STACK_OPPOSITES - top
                                        : top,
                                 place, size, known ? MALLETTE_CHALK : 0x56625e);
      if (!known)
        mallette_draw_text (table->cr, place, style, "?");
    }
    if (line > 0)
      mallette_draw_text (table->cr, MALLETTE_POINT (at.x - 1.1 * size, at.y), style, "+");
    if (known)
      mallette_draw_text (table->cr, MALLETTE_POINT (at.x + 1.6 * size, at.y), style, "= %d",
                          line ? STACK_OPPOSITES : STACK_OPPOSITES - top);
  }

  at = mallette_rect_at (bed, 0.5, (n_dice + 0.55) / (n_dice + 1));
  mallette_line (table->cr, mallette_rect_at (bed, 0.08, n_dice / (n_dice + 1.0)),
                 mallette_rect_at (bed, 0.92, n_dice / (n_dice + 1.0)));
  mallette_stroke (table->cr, MALLETTE_CHALK, 0.7, 1.5);
  style = MALLETTE_STYLE (0.85 * size, 0xffdf70, .bold = TRUE, .width = bed.width);
  if (opened >= 1)
    mallette_draw_text (table->cr, at, style, "%d × 7 − %d = %d", n_dice, self->told,
                        n_dice * STACK_OPPOSITES - self->told);
  else
    mallette_draw_text (table->cr, at, style, "%s", _ ("Total : ?"));
}

static void
draw (MalletteScene *scene)
{
  const MalletteStakesTrick *self = scene->state, *before = scene->before;
  MalletteStakesTable table = mallette_stakes_table_begin (scene, self->shown ? 1600 : 150);
  double opened = !self->shown ? 0 : before->shown ? 1 : table.t;
  int all = STACK_OPPOSITES * self->dice.n_dice;

  mallette_stakes_draw_plates (&table);
  mallette_stakes_draw_points (&table, self->n_rounds);
  draw_tower (&table, opened);
  draw_slate (&table, opened);

  for (int sum = all - 6; sum < all; sum++) {
    MalletteRect tile = mallette_rect_inset (
      mallette_rect_cell (mallette_rect_inset (racks[scene->tall], 4), 6, 1, sum - all + 6, 0), 4);
    guint32 colour = opened >= 1 && sum == all - self->told ? 0x2c9a55
                     : sum != self->answers[0]              ? MALLETTE_CREAM
                     : opened >= 1                          ? MALLETTE_INK
                                                            : MALLETTE_GOLD;

    mallette_scene_token (scene, sum, tile, colour, "%d", sum);
    mallette_scene_offer (scene, sum, sum);
  }

  if (self->shown)
    mallette_scene_rest (scene, READING_MS);
  if (scene->awaits_throw)
    mallette_scene_prompt (scene, "%s", _ ("Faites empiler les dés derrière le paravent."));
  else if (scene->n_moves > 0)
    mallette_scene_prompt (scene, "%s",
                           _ ("Combien font toutes les faces cachées, dessus et dessous ?"));
}

MALLETTE_DEFINE_VIEW (MalletteStackView,
                      stack_view,
                      .draw_board = draw_board,
                      .draw = draw,
                      MALLETTE_STAKES_CANVASES,
                      .table_colour = 0x1f5457,
                      .throw_label = N_ ("Empiler"));
