/* A conjuror behind his cup, which hides a red die and a blue one; two spare dice for the answer, a
 * slate with the working, and a row of faces for each die. */

#include "dice-stakes/common/view/scene.h"
#include "guess-the-dice.h"
#include "kit/mallette-view.h"

#define READING_MS 1800
#define VELVET 0x6b35a8
#define N_STEPS 4

typedef struct
{
  MallettePoint platter;
  double size; /* of the conjuror */
  MalletteRect slate, rack;
} Layout;

static const Layout layouts[] = {
  { { 182, 300 }, 290, { 372, 50, 322, 192 }, { 352, 256, 346, 110 } },
  { { 100, 192 }, 172, { 192, 34, 152, 188 }, { 14, 236, 332, 108 } },
};
static const MalletteColour colours[] = { MALLETTE_RED, MALLETTE_BLUE };

static void
paint_cup (cairo_t *cr, guint look)
{
  mallette_draw_art (cr, "guess-the-dice/cup", MALLETTE_POINT (0, 0), 1, 0);
}

static MalletteRect
get_face (MalletteScene *scene, int die, int face)
{
  return mallette_rect_cell (mallette_rect_inset (layouts[scene->tall].rack, 5), 6, 2, face - 1,
                             die);
}

/* A round table under a cloth, with a silver platter. */
static void
print_table (cairo_t *cr, MallettePoint at, double size)
{
  MalletteRect skirt = { at.x - 0.5 * size, at.y, size, size };

  mallette_stakes_print_drape (cr, skirt, 0x17807f);
  mallette_ellipse (cr, MALLETTE_POINT (at.x, at.y + 0.012 * size), 0.5 * size, 0.15 * size);
  mallette_stroke (cr, MALLETTE_GOLD, 1, 0.016 * size);
  mallette_ellipse (cr, at, 0.5 * size, 0.15 * size);
  mallette_fill_lit (cr, 0x1f9a96);
  cairo_new_path (cr);
  mallette_draw_round_shadow (cr, MALLETTE_POINT (at.x, at.y + 3), 0.29 * size, 0.105 * size);
  mallette_ellipse (cr, at, 0.26 * size, 0.09 * size);
  mallette_stakes_set_metal (cr, mallette_rect_around (at, 0.5 * size, 0), 0xc3c8d4);
  cairo_fill_preserve (cr);
  mallette_stroke (cr, 0xffffff, 0.8, 1.5);
}

static void
draw_board (MalletteScene *scene)
{
  const Layout *layout = &layouts[scene->tall];
  cairo_t *cr = scene->cr;
  MalletteRect sky = mallette_stakes_open_frame (cr, MALLETTE_STAKES_SETTING (scene),
                                                 MALLETTE_STAKES_EBONY, 0x120d33, 0x35206b);
  MallettePoint chest = { layout->platter.x, layout->platter.y - 0.53 * layout->size };

  mallette_scenery_draw_stars (cr, sky, scene->tall ? 50 : 110);
  mallette_stakes_print_curtain (cr, MALLETTE_RECT (sky.x, sky.y, 0.11 * sky.width, sky.height),
                                 FALSE, VELVET);
  mallette_stakes_print_curtain (
    cr, MALLETTE_RECT (sky.x + 0.89 * sky.width, sky.y, 0.11 * sky.width, sky.height), TRUE,
    VELVET);
  mallette_stakes_print_swags (cr, MALLETTE_RECT (sky.x, sky.y, sky.width, scene->tall ? 14 : 22),
                               7, VELVET);
  mallette_scenery_draw_glow (cr, chest, 0.66 * layout->size, 0xe6c8ff, 0.85);
  mallette_draw_art (cr, "guess-the-dice/conjuror", chest, layout->size, 0);
  for (int i = 0; i < 5; i++)
    mallette_scenery_draw_star (
      cr,
      MALLETTE_POINT (chest.x + (0.43 + 0.07 * cos (1.3 * i)) * layout->size,
                      chest.y - (0.24 + 0.035 * i) * layout->size),
      (0.07 - 0.01 * i) * layout->size, MALLETTE_STAKES_LAMPLIGHT, 1);
  print_table (cr, layout->platter, layout->size);
  mallette_stakes_close_frame (cr, sky);

  mallette_stakes_print_slate (scene, layout->slate);
  mallette_stakes_print_ring (cr, layout->rack, 16, 4, MALLETTE_STAKES_BRASS, 0x241a3d);
  mallette_stakes_print_seats (scene, mallette_stakes_get_bench_place, MALLETTE_STAKES_EBONY);
}

/* The cup comes down and is shaken for a throw, and rises on the answer. */
static void
draw_cup (MalletteDiceTable *table, const Layout *layout)
{
  MalletteScene *scene = table->scene;
  const MalletteStakesTrick *self = scene->state, *before = scene->before;
  double size = 0.43 * layout->size;
  double lift = !self->shown    ? 0
                : before->shown ? 1
                                : mallette_ease (mallette_scene_phase (scene, 0.2, 0.7));
  MallettePoint platter = layout->platter,
                at = { platter.x, platter.y - (0.35 + 0.39 * lift) * size };

  for (int die = 0; self->shown && die < 2; die++)
    mallette_scene_piece (
      scene,
      &(MallettePiece){ mallette_paint_die, MALLETTE_DIE_LOOK (self->secret[die], colours[die]),
                        .at = { platter.x + (die - 0.5) * 0.37 * size, platter.y - 0.05 * size },
                        .size = 0.32 * size });

  if (table->thrown) {
    at.x += 0.1 * size * sin (8 * G_PI * mallette_scene_phase (scene, 0, table->landing));
    mallette_scene_sound (scene, MALLETTE_SOUND_DICE);
  }
  mallette_scene_piece (scene, &(MallettePiece){ paint_cup, .at = at, .size = size });
  mallette_scene_target (scene, GUESS_TARGET_CUP,
                         mallette_rect_around (at, 0.95 * size, 1.02 * size), MALLETTE_GLOW_FRAME,
                         "%s", _ ("Cornet du magicien"));
  mallette_scene_offer (scene, MALLETTE_MOVE_THROW, GUESS_TARGET_CUP);
}

/* The magician turns one to each answer. */
static void
draw_spare (MalletteScene *scene, const Layout *layout, int die)
{
  int face = ((const MalletteStakesTrick *) scene->state)->answers[die];
  MallettePiece spare = { mallette_paint_die,
                          MALLETTE_DIE_LOOK (face, colours[die]),
                          1 + die,
                          { layout->platter.x + (die - 0.5) * 0.72 * layout->size,
                            layout->platter.y },
                          0.14 * layout->size,
                          .motion = MALLETTE_MOTION_FLIP,
                          .end = 0.3 };

  mallette_scene_piece (scene, &spare);
  if (!face)
    mallette_draw_text (scene->cr, spare.at,
                        MALLETTE_STYLE (0.7 * spare.size, 0xffffff, .bold = TRUE), "?");
}

/* The recipe, a step to a line. The dice and the working are written in once they are known. */
static void
draw_slate (MalletteDiceTable *table, const Layout *layout)
{
  static const char *const steps[N_STEPS] = { "× 2", "+ 5", "× 5", "+" };
  const MalletteStakesTrick *self = table->scene->state;
  MalletteRect bed = mallette_rect_inset (layout->slate, 12);
  int results[N_STEPS] = { 2 * self->secret[0], 2 * self->secret[0] + 5,
                           self->told - self->secret[1], self->told };
  gboolean told = self->told && table->shown == self;
  double size = table->scene->tall ? 19 : 24, middle = bed.x + 0.5 * bed.width + 0.2 * size;

  for (int step = 0; step < N_STEPS; step++) {
    gboolean last = step == N_STEPS - 1, known = last ? told : self->shown;
    double y = mallette_rect_at (bed, 0, 0.1 + 0.19 * step + 0.02 * last).y;
    MallettePoint die = { middle - (last ? 0.9 : 2.9) * size, y };
    g_autofree char *result = known ? g_strdup_printf ("= %d", results[step]) : g_strdup ("= ?");

    mallette_draw_text (
      table->cr, MALLETTE_POINT (middle - (last ? 2.3 : 1.9) * size, y),
      MALLETTE_STYLE (size, MALLETTE_CHALK, .align = MALLETTE_ALIGN_START, .bold = TRUE), "%s",
      steps[step]);
    mallette_draw_text (table->cr, MALLETTE_POINT (middle, y),
                        MALLETTE_STYLE (last && known ? 1.45 * size : size,
                                        last ? MALLETTE_STAKES_LAMPLIGHT : MALLETTE_CHALK,
                                        known ? 1 : 0.45, .align = MALLETTE_ALIGN_START,
                                        .bold = TRUE),
                        "%s", result);
    if (step > 0 && !last)
      continue;
    mallette_stakes_draw_face (table->cr, self->shown ? self->secret[last] : 0, die, 1.2 * size,
                               mallette_colour_get_rgb (colours[last]));
    if (!self->shown)
      mallette_draw_text (table->cr, die, MALLETTE_STYLE (size, 0xffffff, .bold = TRUE), "?");
  }

  if (self->shown)
    mallette_draw_text (table->cr, mallette_rect_at (bed, 0.5, 0.92),
                        MALLETTE_STYLE (0.9 * size, 0x9fe6b0, .bold = TRUE), "%d − %d = %d",
                        self->told, GUESS_OFFSET, self->told - GUESS_OFFSET);
  if (told)
    /* Translators: %d is the number that the magician is told. */
    mallette_scene_target (table->scene, MALLETTE_DICE_TARGET_SLATE, layout->slate,
                           MALLETTE_GLOW_NONE, _ ("Ardoise : %d"), self->told);
}

static void
draw_answers (MalletteScene *scene, int die)
{
  const MalletteStakesTrick *self = scene->state;

  for (int face = 1; face <= 6; face++) {
    MalletteRect cell = get_face (scene, die, face);
    gboolean named = self->answers[die] == face;

    if (named) {
      mallette_rounded (scene->cr, cell, 12);
      mallette_fill (scene->cr,
                     !self->shown || face == self->secret[die] ? MALLETTE_GOLD : 0x6d6878, 1);
    }
    mallette_scene_piece (
      scene, &(MallettePiece){ mallette_paint_die, MALLETTE_DIE_LOOK (face, colours[die]),
                               .at = mallette_rect_centre (cell), .size = 0.78 * cell.height,
                               .fade = self->answers[die] && !named ? 0.55 : 0 });
    /* Translators: %d is the face that a die shows. */
    mallette_scene_target (scene, GUESS_TARGET_FACE (die, face), mallette_rect_inset (cell, 2),
                           MALLETTE_GLOW_FRAME, die ? _ ("Dé bleu : %d") : _ ("Dé rouge : %d"),
                           face);
    if (die == (self->answers[0] != 0))
      mallette_scene_offer (scene, face, GUESS_TARGET_FACE (die, face));
  }
}

static void
draw (MalletteScene *scene)
{
  const MalletteStakesTrick *self = scene->state;
  const Layout *layout = &layouts[scene->tall];
  MalletteDiceTable table = mallette_stakes_table_begin (scene, self->shown ? 1000 : 250);

  mallette_stakes_draw_plates (&table);
  mallette_stakes_draw_points (&table, self->n_rounds);
  draw_cup (&table, layout);
  draw_slate (&table, layout);
  for (int die = 0; die < 2; die++) {
    draw_spare (scene, layout, die);
    draw_answers (scene, die);
  }

  if (self->shown)
    mallette_stakes_linger (scene, READING_MS);
  if (scene->awaits_throw)
    mallette_scene_prompt (scene, "%s", _ ("Secouez le cornet, sans regarder dessous."));
  else if (scene->n_moves > 0)
    mallette_scene_prompt (scene, "%s",
                           self->answers[0] ? _ ("Et que montre le dé bleu ?")
                                            : _ ("Que montre le dé rouge ?"));
}

MALLETTE_DEFINE_VIEW (MalletteGuessView,
                      guess_view,
                      .draw_board = draw_board,
                      .draw = draw,
                      MALLETTE_STAKES_CANVASES,
                      .table_colour = 0x33204f,
                      .throw_label = N_ ("Secouer"));
