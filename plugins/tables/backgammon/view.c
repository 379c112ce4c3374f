/* Backgammon adds the cube and the match to the family's board. */

#include "backgammon.h"
#include "kit/mallette-view.h"
#include "tables/common/view/scene.h"

#define KEY_CUBE 2000
#define UNTURNED_FACE 64 /* what a cube shows while nobody has doubled */

static void
draw_board (MalletteScene *scene)
{
  static const TablesWoods woods = {
    .frame = 0x53311d,
    .field = 0xc58d4c,
    .points = { 0x92281f, 0xeed7a4 },
    .lining = 0x7c2320,
    .petal = "backgammon/petal",
    .wing = "backgammon/wing",
    .n_petals = 4,
  };

  mallette_tables_draw_board (scene, &woods);
}

static void
paint_cube (cairo_t *cr, guint look)
{
  mallette_paint_die (cr, MALLETTE_DIE_LOOK (0, MALLETTE_RED));
  cairo_scale (cr, 0.025, 0.025);
  mallette_draw_text (cr, MALLETTE_POINT (0, -1),
                      MALLETTE_STYLE (look < 10 ? 26 : 20, MALLETTE_CREAM, .bold = TRUE), "%u",
                      look);
}

static void
draw_cube (MalletteScene *scene, const TablesLayout *layout)
{
  const Tables *self = scene->state;
  gboolean is_offered = self->phase == TABLES_ANSWERING;
  int holder = is_offered ? !self->mover : self->cube_owner, value = self->cube << is_offered;
  double towards = holder < 0 ? 0 : holder ? -1 : 1;
  MallettePiece cube = {
    paint_cube,
    value > 1 ? value : UNTURNED_FACE,
    KEY_CUBE,
    mallette_tables_at (layout, TABLES_MIDDLE,
                        TABLES_WIDTH / 2 + towards * (is_offered ? 0 : TABLES_WIDTH / 2 - 1.1)),
    (is_offered ? 1.5 : 0.92) * layout->man,
    is_offered ? -0.14 : 0,
    .motion = MALLETTE_MOTION_FLIP,
  };
  MalletteRect rect = mallette_rect_around (cube.at, 1.16 * cube.size, 1.16 * cube.size);

  mallette_scene_piece (scene, &cube);
  if (self->cube_owner < 0 || is_offered)
    /* Translators: %d is the value of the doubling cube. */
    mallette_scene_target (scene, TABLES_TARGET_CUBE, rect, MALLETTE_GLOW_NONE,
                           _ ("Videau au centre, à %d"), value);
  else
    /* Translators: the value of the doubling cube, then the player who owns it. */
    mallette_scene_target (scene, TABLES_TARGET_CUBE, rect, MALLETTE_GLOW_NONE,
                           _ ("Videau à %d, chez %s"), value, scene->seats[holder].name);
}

static void
offer_cube (MalletteScene *scene)
{
  const Tables *self = scene->state;

  mallette_scene_button (scene, TABLES_ROLL, "%s", _ ("Lancer"));
  /* Translators: %d is the new value of the doubling cube. */
  mallette_scene_button (scene, TABLES_DOUBLE, _ ("Doubler à %d"), 2 * self->cube);
  mallette_scene_button (scene, TABLES_TAKE, "%s", _ ("Accepter"));
  mallette_scene_button (scene, TABLES_DROP, "%s", _ ("Refuser"));
  mallette_scene_offer (scene, TABLES_DOUBLE, TABLES_TARGET_CUBE);
  mallette_scene_offer (scene, TABLES_TAKE, TABLES_TARGET_CUBE);

  if (self->phase == TABLES_OFFERING)
    mallette_scene_prompt (scene, "%s", _ ("Lancez les dés, ou proposez de doubler l’enjeu."));
  else if (self->phase == TABLES_ANSWERING)
    /* Translators: the stake if the cube is taken, then the points lost if it is dropped. */
    mallette_scene_prompt (scene,
                           _ ("Acceptez de jouer pour %d points, ou refusez et perdez-en %d."),
                           2 * self->cube, self->cube);
}

static void
draw_match (MalletteScene *scene, const TablesLayout *layout)
{
  int length = ((const Tables *) scene->state)->laws.length;
  /* Translators: %d is the length of the match. */
  g_autofree char *title = g_strdup_printf (
    g_dngettext (GETTEXT_PACKAGE, "Match en %d point", "Match en %d points", length), length);

  mallette_tables_draw_scores (scene, layout, title);
}

/* Between two games of a match, the one just won stays on show with its result. */
static void
draw_interval (MalletteScene *scene, const TablesLayout *layout)
{
  const Tables *self = scene->state;
  const char *names[] = { scene->seats[0].name, scene->seats[1].name };
  g_autofree char *text = backgammon_describe_win (self, names);
  MalletteRect sheet = mallette_rect_around (
    mallette_rect_at (layout->board, 0.5, layout->tall ? 0.42 : 0.31), 320, 88);

  mallette_scene_linger (scene, 2200);
  if (scene->progress < 1)
    return;

  mallette_draw_paper (scene->cr, sheet, 10, MALLETTE_CREAM);
  mallette_draw_text (scene->cr, mallette_rect_centre (sheet),
                      MALLETTE_STYLE (15, .bold = TRUE, .width = sheet.width - 28, .lines = 4),
                      "%s", text);
}

static void
draw (MalletteScene *scene)
{
  TablesLayout layout = mallette_tables_lay_out (scene);
  const Tables *self = scene->state;

  mallette_tables_draw (scene, &layout);
  mallette_tables_draw_pips (scene, &layout);

  if (self->laws.has_cube && self->crawford == TABLES_IN_CRAWFORD && !self->won.value)
    /* Translators: the game of a match that is played without the cube. */
    mallette_scene_caption (scene, mallette_tables_at (&layout, TABLES_MIDDLE, TABLES_WIDTH / 2),
                            12, "%s", _ ("Crawford"));
  else if (self->laws.has_cube)
    draw_cube (scene, &layout);
  offer_cube (scene);

  draw_match (scene, &layout);
  if (self->won.value && !scene->over)
    draw_interval (scene, &layout);
}

MALLETTE_DEFINE_VIEW (MalletteBackgammonView,
                      backgammon_view,
                      TABLES_VIEW,
                      .draw_board = draw_board,
                      .draw = draw,
                      .tall = { 360, 534 });
