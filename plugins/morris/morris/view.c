#include "board.h"
#include "kit/mallette-view.h"

#define TRACE_COLOUR 0x2f8fe0
#define KEY_IN_HAND 100
#define KEY_TAKEN 200

/* The points from the top left, as a screen reader should meet them. */
static const guint8 reading_order[MORRIS_N_POINTS] = {
  6, 5, 4, 14, 13, 12, 22, 21, 20, 7, 15, 23, 19, 11, 3, 16, 17, 18, 8, 9, 10, 0, 1, 2,
};

/* A polished pebble of onyx or of white agate, with the faint bands of its stone. */
void
morris_paint_stone (cairo_t *cr, guint look)
{
  mallette_draw_art (cr, look == MALLETTE_BLACK ? "morris/black-stone" : "morris/white-stone",
                     MALLETTE_POINT (0, 0), 1, 0);
}

static void
draw_rack (MalletteScene *scene, const MorrisLayout *layout, int seat)
{
  const MorrisPosition *self = scene->state;
  int in_hand = self->in_hand[seat];
  int taken = MORRIS_N_MEN - morris_count_men (self, !seat);
  MallettePiece man = { morris_paint_stone, scene->seats[!seat].colour, .size = 0.8 * layout->man };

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
    mallette_draw_art (cr, "morris/cross", morris_locate_point (layout, from), 0.55 * layout->man,
                       0);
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

  mallette_scene_piece (scene, &(MallettePiece){ morris_paint_stone, scene->seats[seat].colour, id,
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
