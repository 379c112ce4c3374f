/* The men on the board, and the marks that guide the eye. */

#include "scene.h"

#define TALLEST_LOOSE_STACK 5
#define LIGHT 0xffbe1f
#define TRAIL 0x8fd6ff
#define SLAB_PITCH 0.355 /* of the men that stand in a tray */

int
mallette_tables_get_target (const Tables *state, int seat, int place)
{
  if (place == TABLES_BAR)
    return TABLES_TARGET_BAR + seat;
  if (!tables_is_point (place))
    return TABLES_TARGET_TRAY + seat;

  return seat == 1 || state->laws.same_course ? TABLES_N_POINTS + 1 - place : place;
}

/* Where man number @index of @count stands. Tall stacks close up. */
static MallettePoint
locate (const TablesLayout *layout, const Tables *state, int seat, int place, int index, int count)
{
  double side = seat ? -1 : 1;

  if (place == TABLES_BAR)
    return mallette_tables_at (layout, TABLES_MIDDLE,
                               TABLES_WIDTH / 2 -
                                 side * (1.2 + index * MIN (1, 2.6 / MAX (count - 1, 1))));
  if (!tables_is_point (place)) {
    double depth = place == TABLES_OFF ? 0.26 + SLAB_PITCH * index : 0.59 + 0.309 * index;

    return mallette_tables_at (layout, TABLES_RIM + TABLES_TRAY / 2,
                               TABLES_WIDTH / 2 + side * (TABLES_WIDTH / 2 - TABLES_EDGE - depth));
  }

  return mallette_tables_on_point (layout, mallette_tables_get_target (state, seat, place),
                                   0.52 + index *
                                            MIN (0.99, (TABLES_STACK - 1.04) / MAX (count - 1, 1)));
}

/* The top man of a place, or with @more the one that would come on it. */
static MallettePoint
locate_top (const TablesLayout *layout, const Tables *state, int seat, int place, int more)
{
  int count = MAX (state->men[seat][place] + more, 1);

  return locate (layout, state, seat, place, count - 1, count);
}

static gboolean
has_just_hit (MalletteScene *scene, int seat)
{
  const Tables *self = scene->state, *before = scene->before;

  return scene->step.actor == !seat &&
         self->men[seat][self->laws.refuge] > before->men[seat][self->laws.refuge];
}

/* Writes how many men a place has, where they are too close to be counted at a glance. */
static void
draw_count (MalletteScene *scene, const TablesLayout *layout, int seat, int place, int shown)
{
  const Tables *self = scene->state;
  int count = self->men[seat][place];

  if (place == TABLES_OFF && shown > 0)
    mallette_scene_caption (
      scene, locate (layout, self, seat, place, MIN (shown + 1, TABLES_N_MEN - 1), count),
      MAX (0.34 * layout->man, 11), "%d", shown);
  else if (shown > (tables_is_point (place) ? TALLEST_LOOSE_STACK : place == TABLES_BAR ? 3 : 1))
    mallette_draw_text (
      scene->cr, locate (layout, self, seat, place, shown - 1, count),
      MALLETTE_STYLE (0.42 * layout->man, seat ? MALLETTE_CREAM : MALLETTE_INK, .bold = TRUE), "%d",
      shown);
}

static void
draw_stack (MalletteScene *scene, const TablesLayout *layout, int seat, int place)
{
  const Tables *self = scene->state, *before = scene->before;
  int count = self->men[seat][place];
  MallettePiece man = { mallette_tables_paint_man, seat, .size = 1.04 * layout->man };

  if (place == TABLES_OFF) {
    man.look |= layout->tall ? TABLES_MAN_UPRIGHT : TABLES_MAN_ON_EDGE;
    man.motion = MALLETTE_MOTION_FLIP;
  }

  for (int i = 0; i < count; i++) {
    man.key = 1 + place * TABLES_N_MEN + i;
    man.at = locate (layout, self, seat, place, i, count);
    man.target = i == count - 1 && seat == self->mover
                   ? mallette_tables_get_target (self, seat, place)
                   : 0;
    man.start = place == self->laws.refuge && has_just_hit (scene, seat) ? 0.5 : 0;
    man.end = has_just_hit (scene, !seat) ? 0.55 : 1;
    mallette_scene_piece (scene, &man);
  }

  draw_count (scene, layout, seat, place,
              scene->progress < 1 ? MIN (count, before->men[seat][place]) : count);
}

static void
paint_halo (cairo_t *cr, guint look)
{
  for (int i = 0; i < 6; i++) {
    mallette_circle (cr, MALLETTE_POINT (0, 0), 0.55 + 0.03 * i);
    mallette_fill (cr, TRAIL, i ? 0.16 : 0.9);
  }
}

static void
paint_footprint (cairo_t *cr, guint look)
{
  mallette_circle (cr, MALLETTE_POINT (0, 0), 0.4);
  mallette_set_colour (cr, TABLES_EBONY, 0.22);
  cairo_fill_preserve (cr);
  cairo_set_dash (cr, (const double[]){ 0.09, 0.12 }, 2, 0);
  mallette_stroke (cr, TRAIL, 0.95, 0.055);
}

/* The last turn: a dotted ring where each man stood, and a glow under the men that came. */
static void
draw_trail (MalletteScene *scene, const TablesLayout *layout)
{
  const Tables *self = scene->state;
  int seat = self->trail.seat, gained[TABLES_N_PLACES] = { 0 };

  for (int i = 0; i < self->trail.length; i++) {
    gained[self->trail.from[i]]--;
    gained[self->trail.to[i]]++;
  }

  for (int place = 1; place <= TABLES_BAR; place++) {
    int count = self->men[seat][place];
    int room = TALLEST_LOOSE_STACK - (place == TABLES_BAR) * 2;

    for (int i = MAX (count - gained[place], 0); i < count; i++)
      mallette_scene_piece (
        scene, &(MallettePiece){ paint_halo, .at = locate (layout, self, seat, place, i, count),
                                 .size = layout->man, .fade = 1 - scene->progress });

    for (int i = count; i < MIN (count - gained[place], room); i++)
      mallette_scene_piece (
        scene, &(MallettePiece){ paint_footprint, .at = locate (layout, self, seat, place, i, room),
                                 .size = layout->man });
  }
}

static void
draw_ring (cairo_t *cr, MallettePoint at, double man, double fill)
{
  mallette_circle (cr, at, 0.5 * man);
  mallette_set_colour (cr, MALLETTE_INK, 0.55);
  cairo_set_line_width (cr, 0.17 * man);
  cairo_stroke_preserve (cr);
  mallette_set_colour (cr, LIGHT, fill);
  cairo_fill_preserve (cr);
  mallette_stroke (cr, LIGHT, 1, 0.115 * man);
}

/* Rings the men that can move; or where the one in hand, or under the pointer, would go. */
static void
draw_lights (MalletteScene *scene, const TablesLayout *layout)
{
  const Tables *self = scene->state;
  int seat = self->mover;

  for (int place = 0; place < TABLES_N_PLACES; place++) {
    int id = mallette_tables_get_target (self, seat, place);
    MalletteMove click;

    if (!mallette_scene_is_live (scene, id) || place == (scene->n_picked ? TABLES_NEW : TABLES_OFF))
      continue;

    draw_ring (scene->cr, locate_top (layout, self, seat, place, scene->n_picked), layout->man,
               scene->n_picked ? 0.45 : 0);

    click = mallette_tables_find_click (scene, place, scene->marks & TABLES_MARK_SWAPPED);
    if (click && !scene->n_picked && scene->hovered == id)
      mallette_scene_piece (
        scene, &(MallettePiece){ mallette_tables_paint_man, seat,
                                 .at = locate_top (layout, self, seat, TABLES_TO (click), 1),
                                 .size = layout->man, .fade = 0.4 });
  }
}

/* The seat in whose numbering the points are named: a person who is asked to throw, or else the
 * seat whose dice lie on the board. */
static int
find_reader (MalletteScene *scene)
{
  const Tables *self = scene->state;
  gboolean is_asked = scene->awaits_throw || mallette_scene_allows (scene, TABLES_ROLL);

  return is_asked || !self->n_numbers ? self->mover : self->thrower;
}

static void
declare_point (MalletteScene *scene, const TablesLayout *layout, int point)
{
  const Tables *self = scene->state;
  int reader = find_reader (scene), number = mallette_tables_get_target (self, reader, point);
  int white = self->men[0][mallette_tables_get_target (self, 0, point)],
      black = self->men[1][TABLES_N_POINTS + 1 - point];
  MallettePoint centre = mallette_tables_on_point (layout, point, TABLES_STACK / 2);
  double breadth = TABLES_PITCH * layout->man, length = (TABLES_STACK + 0.1) * layout->man;
  MalletteRect rect = layout->tall ? mallette_rect_around (centre, length, breadth)
                                   : mallette_rect_around (centre, breadth, length);

  mallette_draw_text (
    scene->cr, mallette_tables_on_point (layout, point, layout->tall ? -0.29 : -0.225),
    MALLETTE_STYLE (MAX (0.29 * layout->man, 10.5),
                    number <= TABLES_HOME ? MALLETTE_GOLD : MALLETTE_CREAM, 0.9, .bold = TRUE),
    "%d", number);

  if (white)
    /* Translators: the number of a point, then a number of men. */
    mallette_scene_target (scene, point, rect, MALLETTE_GLOW_NONE,
                           g_dngettext (GETTEXT_PACKAGE, "Flèche %d : %d pion blanc",
                                        "Flèche %d : %d pions blancs", white),
                           number, white);
  else if (black)
    /* Translators: the number of a point, then a number of men. */
    mallette_scene_target (scene, point, rect, MALLETTE_GLOW_NONE,
                           g_dngettext (GETTEXT_PACKAGE, "Flèche %d : %d pion noir",
                                        "Flèche %d : %d pions noirs", black),
                           number, black);
  else
    mallette_scene_target (scene, point, rect, MALLETTE_GLOW_NONE, _ ("Flèche %d : vide"), number);
}

static void
declare_sidelines (MalletteScene *scene, const TablesLayout *layout, int seat)
{
  const Tables *self = scene->state;
  const guint8 *men = self->men[seat];
  const char *name = scene->seats[seat].name;
  int count = men[TABLES_NEW] + men[TABLES_OFF];
  MalletteRect bar = { TABLES_MIDDLE - TABLES_BAR_WIDTH / 2, TABLES_WIDTH / 2 + (seat ? 0.6 : -4.4),
                       TABLES_BAR_WIDTH, 3.8 };

  mallette_scene_target (
    scene, TABLES_TARGET_TRAY + seat, mallette_tables_get_tray (layout, seat), MALLETTE_GLOW_NONE,
    /* Translators: a player, then a number of men. */
    men[TABLES_NEW]
      ? g_dngettext (GETTEXT_PACKAGE, "%s : %d pion à faire entrer", "%s : %d pions à faire entrer",
                     count)
      /* Translators: a player, then a number of men. */
      : g_dngettext (GETTEXT_PACKAGE, "%s : %d pion sorti", "%s : %d pions sortis", count),
    name, count);

  if (men[TABLES_BAR])
    mallette_scene_target (scene, TABLES_TARGET_BAR + seat, mallette_tables_rect (layout, bar),
                           MALLETTE_GLOW_NONE,
                           /* Translators: a player, then a number of men. */
                           g_dngettext (GETTEXT_PACKAGE, "%s : %d pion sur la barre",
                                        "%s : %d pions sur la barre", men[TABLES_BAR]),
                           name, men[TABLES_BAR]);
}

void
mallette_tables_draw (MalletteScene *scene, const TablesLayout *layout)
{
  draw_trail (scene, layout);

  for (int seat = 0; seat < 2; seat++) {
    for (int place = 0; place < TABLES_N_PLACES; place++)
      draw_stack (scene, layout, seat, place);
    mallette_tables_draw_plate (scene, layout, seat);
    if (has_just_hit (scene, seat))
      mallette_scene_sound (scene, MALLETTE_SOUND_CAPTURE);
  }

  draw_lights (scene, layout);
  for (int point = 1; point <= TABLES_N_POINTS; point++)
    declare_point (scene, layout, point);
  for (int seat = 0; seat < 2; seat++)
    declare_sidelines (scene, layout, seat);

  mallette_tables_draw_dice (scene, layout);
  mallette_tables_offer_steps (scene);
}

void
mallette_tables_draw_race (MalletteScene *scene)
{
  TablesLayout layout = mallette_tables_lay_out (scene);

  mallette_tables_draw (scene, &layout);
  mallette_tables_draw_pips (scene, &layout);
}
