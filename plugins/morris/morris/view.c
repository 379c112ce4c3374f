#include "kit/mallette-view.h"
#include "morris.h"

#define INLAY 0x4a2a17
#define KEY_IN_HAND 100
#define KEY_TAKEN 200

/* The sides of the three squares, then the four lines that join them. */
static const guint32 lines[] = {
  0x07,     0x1c,     0x70,     0xc1,     0x0700,   0x1c00,   0x7000,   0xc100,
  0x070000, 0x1c0000, 0x700000, 0xc10000, 0x020202, 0x080808, 0x202020, 0x808080,
};

typedef struct
{
  MalletteRect board;
  MalletteRect racks[2]; /* each seat's men in hand, and the men that it has taken */
  double step;           /* between two lines of the grid */
  double man;
} Layout;

static Layout
lay_out (MalletteScene *scene)
{
  int near = scene->viewer, far = !scene->viewer;
  Layout layout = { .board = scene->tall ? MALLETTE_RECT (5, 63, 350, 350)
                                         : MALLETTE_RECT (92, 10, 476, 476) };

  layout.racks[near] = scene->tall ? MALLETTE_RECT (5, 424, 350, 48)
                                   : MALLETTE_RECT (14, 10, 64, 476);
  layout.racks[far] = scene->tall ? MALLETTE_RECT (5, 4, 350, 48)
                                  : MALLETTE_RECT (582, 10, 64, 476);
  layout.step = layout.board.width / 7.5;
  layout.man = 0.8 * layout.step;

  return layout;
}

static MallettePoint
grid_at (const Layout *layout, double file, double rank)
{
  MallettePoint centre = mallette_rect_centre (layout->board);

  return MALLETTE_POINT (centre.x + (file - 3) * layout->step,
                         centre.y - (rank - 3) * layout->step);
}

static MallettePoint
point_at (const Layout *layout, int point)
{
  return grid_at (layout, morris_point_names[point][0] - 'a', morris_point_names[point][1] - '1');
}

static void
trace_line (cairo_t *cr, const Layout *layout, guint32 line)
{
  cairo_new_sub_path (cr);
  MALLETTE_FOR_EACH_BIT (point, line) {
    MallettePoint at = point_at (layout, point);

    cairo_line_to (cr, at.x, at.y);
  }
}

/* A windmill's sails, inlaid in the middle of the board. */
static void
draw_emblem (cairo_t *cr, const Layout *layout)
{
  static const MalletteShape sail[] = {
    { "M0 0V-50", 0, INLAY, 3, 0.7 },
    { "M2 -14L15 -16L19 -50H2Z", 0xf6e3b8, INLAY, 1.6, 0.7 },
    { "M2 -23H16M2 -32H17M2 -41H18M9 -15L10.5 -50", 0, INLAY, 1, 0.6 },
    { "O0 0 5", MALLETTE_CHERRY, INLAY, 1.5 },
    { NULL },
  };
  MallettePoint centre = mallette_rect_centre (layout->board);

  for (int i = 0; i < 4; i++) {
    cairo_save (cr);
    cairo_translate (cr, centre.x, centre.y);
    cairo_rotate (cr, 0.6 + i * G_PI_2);
    mallette_draw_picture (cr, sail, MALLETTE_POINT (0, 0), 1.15 * layout->step, 0);
    cairo_restore (cr);
  }
}

static void
draw_board (MalletteScene *scene)
{
  Layout layout = lay_out (scene);
  MalletteRect field = mallette_rect_inset (layout.board, 0.3 * layout.step);
  const MalletteTextStyle *style = MALLETTE_STYLE (0.21 * layout.step, MALLETTE_MAPLE,
                                                   .bold = TRUE);
  cairo_t *cr = scene->cr;

  mallette_draw_plank (cr, layout.board, 12, MALLETTE_WALNUT);
  mallette_draw_wood (cr, field, 4, 0xe0b77c);
  mallette_draw_wood (
    cr, mallette_rect_around (mallette_rect_centre (field), 4 * layout.step, 4 * layout.step), 0,
    0xcf9f62);
  mallette_draw_wood (
    cr, mallette_rect_around (mallette_rect_centre (field), 2 * layout.step, 2 * layout.step), 0,
    0xe0b77c);
  mallette_draw_recess (cr, field, 4, 3);
  draw_emblem (cr, &layout);

  for (guint i = 0; i < G_N_ELEMENTS (lines); i++)
    trace_line (cr, &layout, lines[i]);
  mallette_stroke (cr, INLAY, 0.9, 0.055 * layout.step);

  for (int point = 0; point < MORRIS_N_POINTS; point++)
    mallette_draw_hole (cr, point_at (&layout, point), 0.15 * layout.step, MALLETTE_CHERRY);

  for (int i = 0; i < 7; i++) {
    mallette_draw_text (cr, grid_at (&layout, i, -0.59), style, "%c", 'a' + i);
    mallette_draw_text (cr, grid_at (&layout, -0.6, i), style, "%d", i + 1);
  }

  for (int seat = 0; seat < 2; seat++) {
    MalletteRect groove = mallette_rect_inset (layout.racks[seat], 4);

    mallette_draw_plank (cr, layout.racks[seat], 32, MALLETTE_WALNUT);
    mallette_draw_wood (cr, groove, 28, MALLETTE_CHERRY);
    mallette_draw_recess (cr, groove, 28, 6);
  }
}

/* Men in hand fill a rack from one end, and prisoners from the other. */
static MallettePoint
rack_at (MalletteScene *scene, const Layout *layout, int seat, double place)
{
  double along = 0.068 + 0.864 * place / (MORRIS_N_MEN - 1);

  return scene->tall ? mallette_rect_at (layout->racks[seat], along, 0.5)
                     : mallette_rect_at (layout->racks[seat], 0.5, 1 - along);
}

static void
draw_rack (MalletteScene *scene, const Layout *layout, int seat)
{
  const MorrisPosition *self = scene->state;
  int in_hand = self->in_hand[seat];
  int taken = MORRIS_N_MEN - morris_count_men (self, !seat);
  MallettePiece man = { mallette_paint_disc, scene->seats[!seat].colour,
                        .size = 0.8 * layout->man };

  for (int i = 0; i < taken; i++) {
    man.key = KEY_TAKEN + i;
    man.at = rack_at (scene, layout, seat, MORRIS_N_MEN - 1 - 0.85 * i);
    mallette_scene_piece (scene, &man);
  }

  man.look = scene->seats[seat].colour;
  man.size = layout->man;
  for (int i = 0; i < in_hand; i++) {
    man.key = KEY_IN_HAND + i;
    man.at = rack_at (scene, layout, seat, i);
    man.target = i == in_hand - 1 ? MORRIS_TARGET_HAND (seat) : 0;
    mallette_scene_piece (scene, &man);
  }

  if (in_hand > 0)
    mallette_scene_target (
      scene, MORRIS_TARGET_HAND (seat),
      mallette_rect_around (man.at, 1.1 * man.size, 1.1 * man.size), MALLETTE_GLOW_RING,
      /* Translators: a player, then a number. */
      g_dngettext (GETTEXT_PACKAGE, "%s : %d pion à poser", "%s : %d pions à poser", in_hand),
      scene->seats[seat].name, in_hand);
}

/* Mills glow, and so does the last move. */
static void
draw_traces (MalletteScene *scene, const Layout *layout)
{
  const MorrisPosition *self = scene->state, *before = scene->before;
  int from = MORRIS_FROM (scene->step.move), to = MORRIS_TO (scene->step.move);
  cairo_t *cr = scene->cr;

  for (guint i = 0; i < 2 * G_N_ELEMENTS (lines); i++) {
    guint32 line = lines[i / 2];

    if ((self->men[i % 2] & line) == line) {
      trace_line (cr, layout, line);
      mallette_stroke (cr, 0xffc933, (before->men[i % 2] & line) == line ? 1 : scene->progress,
                       0.13 * layout->step);
    }
  }

  if (scene->step.actor < 0)
    return;

  if (from < MORRIS_N_POINTS)
    mallette_circle (cr, point_at (layout, from), 0.36 * layout->man);
  if (to < MORRIS_N_POINTS)
    mallette_circle (cr, point_at (layout, to), 0.62 * layout->man);
  mallette_fill (cr, to == MORRIS_OFF ? MALLETTE_CRIMSON : 0x2f78d6, 0.45);
}

static void
draw_point (MalletteScene *scene, const Layout *layout, int point)
{
  const MorrisPosition *self = scene->state;
  const char *name = morris_point_names[point];
  int id = MORRIS_TARGET_POINT (point), seat = self->men[1] >> point & 1;
  MallettePoint at = point_at (layout, point);
  MalletteRect rect = mallette_rect_around (at, 0.92 * layout->step, 0.92 * layout->step);

  if (!(self->men[seat] >> point & 1)) {
    /* Translators: %s is a point such as "d2". */
    mallette_scene_target (scene, id, rect, MALLETTE_GLOW_DOT, _ ("%s, libre"), name);
    return;
  }

  mallette_scene_piece (scene, &(MallettePiece){ mallette_paint_disc, scene->seats[seat].colour, id,
                                                 at, layout->man, .target = id });
  /* Translators: %s is a point such as "d2". */
  mallette_scene_target (scene, id, rect, MALLETTE_GLOW_RING,
                         seat ? _ ("%s, pion noir") : _ ("%s, pion blanc"), name);
}

static void
offer_moves (MalletteScene *scene)
{
  const MorrisPosition *self = scene->state;

  for (int i = 0; i < scene->n_moves; i++) {
    MalletteMove move = scene->moves[i];
    int from = MORRIS_TARGET_POINT (MORRIS_FROM (move)),
        to = MORRIS_TARGET_POINT (MORRIS_TO (move));

    if (self->taking) {
      mallette_scene_offer (scene, move, from);
    } else if (self->in_hand[self->mover]) {
      mallette_scene_offer (scene, move, to);
      mallette_scene_offer_pair (scene, move, MORRIS_TARGET_HAND (self->mover), to);
    } else {
      mallette_scene_offer_pair (scene, move, from, to);
    }
  }

  if (self->taking)
    mallette_scene_prompt (scene, "%s", _ ("Prenez un pion adverse."));
  else if (self->in_hand[self->mover])
    mallette_scene_prompt (scene, "%s", _ ("Posez un pion sur un point libre."));
  else if (morris_flies (self, self->mover))
    mallette_scene_prompt (scene, "%s",
                           _ ("Plus que trois pions : sautez sur n’importe quel point libre."));
  else
    mallette_scene_prompt (scene, "%s", _ ("Glissez un pion vers un point voisin."));
}

static void
draw (MalletteScene *scene)
{
  Layout layout = lay_out (scene);

  draw_traces (scene, &layout);
  for (int point = 0; point < MORRIS_N_POINTS; point++)
    draw_point (scene, &layout, point);
  for (int seat = 0; seat < 2; seat++)
    draw_rack (scene, &layout, seat);
  offer_moves (scene);

  if (scene->step.actor >= 0 && MORRIS_TO (scene->step.move) == MORRIS_OFF)
    mallette_scene_sound (scene, MALLETTE_SOUND_CAPTURE);
}

static const char *
refusal (MalletteScene *scene, int from, int to)
{
  const MorrisPosition *self = scene->state;
  int point = to - MORRIS_TARGET_POINT (0);
  int start = from ? from - MORRIS_TARGET_POINT (0) : point;

  if (point >= MORRIS_N_POINTS)
    return NULL;
  if (self->taking)
    return scene->rules->refusal (self, MORRIS_MOVE (point, MORRIS_OFF));

  return scene->rules->refusal (
    self, MORRIS_MOVE (self->in_hand[self->mover] ? MORRIS_HAND : start, point));
}

MALLETTE_DEFINE_VIEW (MalletteMorrisView,
                      morris_view,
                      .draw_board = draw_board,
                      .draw = draw,
                      .refusal = refusal,
                      .wide = { 660, 500 },
                      .buttonless = TRUE);
