#include "board.h"
#include "kit/mallette-view.h"

#define TRACE_COLOUR 0x2f8fe0
#define KEY_IN_HAND 100
#define KEY_TAKEN 200

/* The points from the top left, as a screen reader should meet them. */
static const guint8 reading_order[MORRIS_N_POINTS] = {
  6, 5, 4, 14, 13, 12, 22, 21, 20, 7, 15, 23, 19, 11, 3, 16, 17, 18, 8, 9, 10, 0, 1, 2,
};

static const MalletteShape cross[] = {
  { "O0 0 47", MALLETTE_CRIMSON, 0xffffff, 5, 1 },
  { "M-17 -17L17 17M-17 17L17 -17", 0, 0xffffff, 11 },
  { NULL },
};

/* A polished pebble of onyx or of white agate, with the faint bands of its stone. */
static void
paint_stone (cairo_t *cr, guint look)
{
  gboolean black = look == MALLETTE_BLACK;
  guint32 colour = black ? 0x2b2a30 : 0xf4ecdc;
  cairo_pattern_t *body = cairo_pattern_create_radial (-0.14, -0.18, 0.05, 0, 0, 0.5);
  cairo_pattern_t *gleam = cairo_pattern_create_linear (0, -0.4, 0, -0.04);

  mallette_draw_round_shadow (cr, MALLETTE_POINT (0.04, 0.09), 0.58, 0.56);
  mallette_circle (cr, MALLETTE_POINT (0, 0), 0.48);
  mallette_set_colour (cr, colour, 1);
  cairo_fill_preserve (cr);
  cairo_pattern_add_color_stop_rgba (body, 0, 1, 1, 1, black ? 0.2 : 0.7);
  cairo_pattern_add_color_stop_rgba (body, 0.7, 0.3, 0.2, 0.1, 0.04);
  cairo_pattern_add_color_stop_rgba (body, 1, black ? 0 : 0.35, black ? 0 : 0.22, 0, 0.42);
  cairo_set_source (cr, body);
  cairo_fill_preserve (cr);
  mallette_stroke (cr, mallette_shade (colour, -0.6), 0.8, 0.018);

  mallette_path (cr, "M-.44 .12Q-.1 .26 .38 -.24M-.38 .25Q0 .34 .44 -.1M-.24 .38Q.12 .38 .43 .1");
  mallette_stroke (cr, black ? 0xffffff : 0xb08a50, black ? 0.06 : 0.13, 0.04);
  cairo_arc (cr, 0, 0, 0.41, 0.1 * G_PI, 0.55 * G_PI);
  mallette_stroke (cr, 0xffffff, black ? 0.14 : 0.4, 0.035);

  cairo_save (cr);
  cairo_rotate (cr, -0.55);
  cairo_pattern_add_color_stop_rgba (gleam, 0, 1, 1, 1, black ? 0.62 : 0.95);
  cairo_pattern_add_color_stop_rgba (gleam, 1, 1, 1, 1, 0);
  cairo_set_source (cr, gleam);
  mallette_ellipse (cr, MALLETTE_POINT (0, -0.23), 0.25, 0.17);
  cairo_fill (cr);
  cairo_restore (cr);

  cairo_pattern_destroy (gleam);
  cairo_pattern_destroy (body);
}

static void
draw_rack (MalletteScene *scene, const MorrisLayout *layout, int seat)
{
  const MorrisPosition *self = scene->state;
  int in_hand = self->in_hand[seat];
  int taken = MORRIS_N_MEN - morris_count_men (self, !seat);
  MallettePiece man = { paint_stone, scene->seats[!seat].colour, .size = 0.8 * layout->man };

  for (int i = 0; i < taken; i++) {
    man.key = KEY_TAKEN + i;
    man.at = morris_locate_in_rack (layout, seat, MORRIS_N_MEN - 1 - 0.85 * i);
    mallette_scene_piece (scene, &man);
  }

  man.look = scene->seats[seat].colour;
  man.size = 0.92 * layout->man;
  for (int i = 0; i < in_hand; i++) {
    man.key = KEY_IN_HAND + i;
    man.at = morris_locate_in_rack (layout, seat, i);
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

static void
draw_mills (MalletteScene *scene, const MorrisLayout *layout, int seat)
{
  const MorrisPosition *self = scene->state, *before = scene->before;

  for (int i = 0; i < MORRIS_N_LINES; i++) {
    guint32 line = morris_lines[i];
    double light = (before->men[seat] & line) == line ? 1 : scene->progress;

    if ((self->men[seat] & line) != line)
      continue;

    for (int layer = 3; layer > 0; layer--) {
      morris_trace_line (scene->cr, layout, line);
      mallette_stroke (scene->cr, layer > 1 ? 0xff9a1f : 0xfff1a8, light / layer / layer,
                       0.11 * layer * layout->step);
    }
  }
}

static void
draw_last_move (MalletteScene *scene, const MorrisLayout *layout)
{
  int from = MORRIS_FROM (scene->step.move), to = MORRIS_TO (scene->step.move);
  cairo_t *cr = scene->cr;

  if (to == MORRIS_OFF) {
    mallette_draw_picture (cr, cross, morris_locate_point (layout, from), 0.55 * layout->man, 0);
    mallette_scene_sound (scene, MALLETTE_SOUND_CAPTURE);
    return;
  }

  if (from != MORRIS_HAND)
    mallette_circle (cr, morris_locate_point (layout, from), 0.33 * layout->man);
  mallette_circle (cr, morris_locate_point (layout, to), 0.58 * layout->man);
  mallette_stroke (cr, TRACE_COLOUR, 0.9, 0.06 * layout->man);
}

static void
draw_point (MalletteScene *scene, const MorrisLayout *layout, int point)
{
  const MorrisPosition *self = scene->state;
  const char *name = morris_point_names[point];
  int id = MORRIS_TARGET_POINT (point), seat = self->men[1] >> point & 1;
  MallettePoint at = morris_locate_point (layout, point);
  MalletteRect rect = mallette_rect_around (at, 0.92 * layout->step, 0.92 * layout->step);

  if (!(self->men[seat] >> point & 1)) {
    /* Translators: %s is a point such as "d2". */
    mallette_scene_target (scene, id, rect, MALLETTE_GLOW_DOT, _ ("%s, libre"), name);
    return;
  }

  mallette_scene_piece (scene, &(MallettePiece){ paint_stone, scene->seats[seat].colour, id, at,
                                                 layout->man, .target = id });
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
  MorrisLayout layout = morris_lay_out (scene);

  for (int seat = 0; seat < 2; seat++)
    draw_mills (scene, &layout, seat);
  if (scene->step.actor >= 0)
    draw_last_move (scene, &layout);
  for (int i = 0; i < MORRIS_N_POINTS; i++)
    draw_point (scene, &layout, reading_order[i]);
  for (int seat = 0; seat < 2; seat++)
    draw_rack (scene, &layout, seat);
  offer_moves (scene);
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
                      .draw_board = morris_draw_board,
                      .draw = draw,
                      .refusal = refusal,
                      .wide = { 660, 500 },
                      .buttonless = TRUE);
