/* A conjuror's cup over a red die and a blue one, a slate, and a row of faces for each answer. */

#include "dice-stakes/common/table.h"
#include "guess-the-dice.h"
#include "kit/mallette-view.h"

#define TARGET_CUP 1
#define TARGET_FACE(die, face) (10 * ((die) + 1) + (face))
#define READING_MS 1800

static const MalletteRect stages[] = { { 12, 150, 300, 338 }, { 6, 178, 150, 190 } };
static const MalletteRect slates[] = { { 324, 150, 384, 180 }, { 162, 178, 192, 190 } };
static const MalletteRect racks[] = { { 324, 342, 384, 146 }, { 6, 376, 348, 138 } };
static const MalletteColour colours[] = { MALLETTE_RED, MALLETTE_BLUE };

static const MalletteShape cup[] = {
  { "M-27 -36L-42 38C-30 52 30 52 42 38L27 -36Z", 0xc9962f, 0x5d3f0e, 1.2 },
  { "M12 -33L20 47C32 45 39 42 42 38L27 -36Z", 0x5d3f0e, .opacity = 0.35 },
  { "M-18 -31L-28 43L-19 46L-12 -30Z", 0xfff3c4, .opacity = 0.65 },
  { "M-31.5 -14C-20 -5 20 -5 31.5 -14L38 18C25 30 -25 30 -38 18Z", 0x34195e, 0xf6dc8f, 1.5 },
  { "M0 -2L3 6L11.5 6.300L5 11.500L7 20L0 15L-7 20L-5 11.500L-11.5 6.300L-3 6ZO-22 6 2O22 6 2",
    0xf6dc8f },
  { "M-40.5 31C-28 44 28 44 40.5 31", 0, 0x5d3f0e, 1.2, 0.7 },
  { "E0 -36 27 8", 0xf0cf78, 0x5d3f0e, 1.2 },
  { "E0 -36 19 5", 0xc9962f },
  { NULL },
};

static const MalletteShape wand[] = {
  { "M-46 8L46 -4", 0, 0x15121a, 5 },
  { "M-46 8L-34 6.400M34 -2.400L46 -4", 0, MALLETTE_CREAM, 5 },
  { "M-32 5L32 -3.3", 0, 0xffffff, 0.8, 0.35 },
  { NULL },
};

static MallettePoint
get_platter (MalletteScene *scene)
{
  return mallette_rect_at (stages[scene->tall], 0.5, 0.72);
}

static MalletteRect
get_face (MalletteScene *scene, int die, int face)
{
  return mallette_rect_cell (mallette_rect_inset (racks[scene->tall], 8), 6, 2, face - 1, die);
}

static void
draw_board (MalletteScene *scene)
{
  MalletteRect stage = stages[scene->tall];
  MallettePoint platter = get_platter (scene);
  cairo_t *cr = scene->cr;

  mallette_stakes_print_seats (scene);
  mallette_draw_tray (cr, stage, scene->tall ? 4 : 7, 0x1e1545);
  mallette_stakes_print_stars (cr, mallette_rect_inset (stage, 16), scene->tall ? 14 : 36);
  mallette_draw_round_shadow (cr, MALLETTE_POINT (platter.x, platter.y + 8), 0.45 * stage.width,
                              0.17 * stage.width);
  mallette_ellipse (cr, platter, 0.43 * stage.width, 0.16 * stage.width);
  mallette_fill_lit (cr, 0xb8bcc8);
  mallette_stroke (cr, 0xffffff, 0.7, 2);
  mallette_ellipse (cr, platter, 0.37 * stage.width, 0.125 * stage.width);
  mallette_fill (cr, 0x868b9c, 1);
  mallette_draw_picture (cr, wand, mallette_rect_at (stage, 0.55, 0.91), 0.6 * stage.width, 0);
  mallette_stakes_print_slate (scene, slates[scene->tall]);
  mallette_draw_plank (cr, racks[scene->tall], 12, MALLETTE_MAPLE);
}

/* The cup comes down and is shaken for a throw, and rises on the answer. */
static void
draw_cup (MalletteStakesTable *table)
{
  MalletteScene *scene = table->scene;
  const MalletteStakesTrick *self = scene->state, *before = scene->before;
  double size = 0.66 * stages[scene->tall].width;
  double lift = self->shown
                  ? before->shown ? 1 : mallette_ease (mallette_scene_phase (scene, 0.1, 0.6))
                  : 0;
  MallettePoint platter = get_platter (scene),
                at = { platter.x, platter.y - (0.36 + 0.34 * lift) * size };

  for (int die = 0; self->shown && die < 2; die++) {
    cairo_save (table->cr);
    cairo_translate (table->cr, platter.x + (die - 0.5) * 0.34 * size, platter.y - 0.05 * size);
    cairo_scale (table->cr, 0.28 * size, 0.28 * size);
    mallette_paint_die (table->cr, MALLETTE_DIE_LOOK (self->secret[die], colours[die]));
    cairo_restore (table->cr);
  }

  if (table->thrown) {
    at.x += 0.1 * size * sin (8 * G_PI * mallette_scene_phase (scene, 0, table->landing));
    mallette_scene_sound (scene, MALLETTE_SOUND_DICE);
  }
  mallette_draw_picture (table->cr, cup, at, size, 0);
  mallette_scene_target (scene, TARGET_CUP, mallette_rect_around (at, 0.95 * size, 1.02 * size),
                         MALLETTE_GLOW_FRAME, "%s", _ ("Cornet du magicien"));
  mallette_scene_offer (scene, MALLETTE_MOVE_THROW, TARGET_CUP);
}

/* The recipe, with the dice in it once they are known. */
static void
draw_slate (MalletteStakesTable *table)
{
  const MalletteStakesTrick *self = table->scene->state;
  MalletteRect slate = slates[table->scene->tall];
  double size = table->scene->tall ? 17 : 29;
  MallettePoint at = mallette_rect_at (slate, 0.5, 0.24);
  const MalletteTextStyle *style = MALLETTE_STYLE (size, MALLETTE_CHALK, .bold = TRUE);
  const char *words[] = { "(2 ×", "+ 5) × 5 +" };

  at.x -= (mallette_measure_text (style, words[0]) + mallette_measure_text (style, words[1]) +
           3.4 * size) /
          2;
  for (int die = 0; die < 2; die++) {
    at.x += mallette_draw_text (
              table->cr, at,
              MALLETTE_STYLE (size, MALLETTE_CHALK, .align = MALLETTE_ALIGN_START, .bold = TRUE),
              "%s", words[die]) +
            0.9 * size;
    mallette_stakes_draw_face (table->cr, self->shown ? self->secret[die] : 0, at, 1.3 * size,
                               mallette_colour_get_rgb (colours[die]));
    if (!self->shown)
      mallette_draw_text (table->cr, at, style, "?");
    at.x += 0.9 * size;
  }

  if (!self->told || table->shown != self)
    return;

  mallette_draw_text (table->cr, mallette_rect_at (slate, 0.5, self->shown ? 0.53 : 0.64),
                      MALLETTE_STYLE (self->shown ? 40 : 56, MALLETTE_CHALK, .bold = TRUE), "= %d",
                      self->told);
  if (self->shown)
    mallette_draw_text (table->cr, mallette_rect_at (slate, 0.5, 0.8),
                        MALLETTE_STYLE (22, 0xffdf70, .bold = TRUE), "%d − %d = %d", self->told,
                        GUESS_OFFSET, self->told - GUESS_OFFSET);
  /* Translators: %d is the number that the magician is told. */
  mallette_scene_target (table->scene, MALLETTE_STAKES_TARGET_SLATE, slate, MALLETTE_GLOW_NONE,
                         _ ("Ardoise : %d"), self->told);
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
                     !self->shown                ? MALLETTE_WALNUT
                     : face == self->secret[die] ? 0x2c9a55
                                                 : MALLETTE_INK,
                     1);
    }
    mallette_scene_piece (
      scene, &(MallettePiece){ mallette_paint_die, MALLETTE_DIE_LOOK (face, colours[die]),
                               .at = mallette_rect_centre (cell), .size = 0.76 * cell.width,
                               .fade = self->answers[die] && !named ? 0.65 : 0 });
    /* Translators: %d is the face that a die shows. */
    mallette_scene_target (scene, TARGET_FACE (die, face), mallette_rect_inset (cell, 2),
                           MALLETTE_GLOW_FRAME, die ? _ ("Dé bleu : %d") : _ ("Dé rouge : %d"),
                           face);
    if (die == (self->answers[0] != 0))
      mallette_scene_offer (scene, face, TARGET_FACE (die, face));
  }
}

static void
draw (MalletteScene *scene)
{
  const MalletteStakesTrick *self = scene->state;
  MalletteStakesTable table = mallette_stakes_table_begin (scene, self->shown ? 1000 : 250);

  mallette_stakes_draw_plates (&table);
  mallette_stakes_draw_points (&table, self->n_rounds);
  draw_cup (&table);
  draw_slate (&table);
  draw_answers (scene, 0);
  draw_answers (scene, 1);

  if (self->shown)
    mallette_scene_rest (scene, READING_MS);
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
                      .table_colour = 0x4d2f78,
                      .throw_label = N_ ("Secouer"));
