/* The dice and the cup. Each seat throws into its own half, between the two rows of points. */

#include "scene.h"

#define KEY_DIE 1000
#define DIE 1.08
#define CUP 1.2
#define ROOM (TABLES_HALF - 1.5) /* beside the cup */

/* @offset is from the middle of the room of a half, rightwards or downwards. */
static MallettePoint
locate (const TablesLayout *layout, int half, double offset)
{
  double centre = TABLES_MIDDLE + (half ? -1 : 1) * (TABLES_BAR_WIDTH + ROOM + 0.3) / 2;

  return mallette_tables_at (layout, centre + (layout->mirrored != layout->tall ? -offset : offset),
                             TABLES_WIDTH / 2);
}

static MallettePoint
locate_cup (const TablesLayout *layout, int seat)
{
  return mallette_tables_at (
    layout, TABLES_MIDDLE + (seat ? -1 : 1) * (TABLES_BAR_WIDTH / 2 + TABLES_HALF - 0.8),
    TABLES_WIDTH / 2);
}

static MallettePiece
make_die (const TablesLayout *layout, int seat, int face, int key, MallettePoint at)
{
  return (MallettePiece){ .look = seat ? MALLETTE_DIE_LOOK (face, MALLETTE_BLACK) : face,
                          .key = KEY_DIE + key,
                          .at = at,
                          .size = DIE * layout->man,
                          .angle = 0.13 * mallette_jitter (key, face) };
}

static gboolean
has_just_thrown (MalletteScene *scene)
{
  return scene->step.actor == MALLETTE_CHANCE && TABLES_KIND (scene->step.move) < TABLES_STEP;
}

int
mallette_tables_get_first_number (const Tables *state, gboolean swapped)
{
  int numbers[2];

  mallette_tables_list_numbers (state, numbers);

  return numbers[!swapped && !state->laws.lower_first];
}

/* The dice with which @seat threw for the start. */
static void
draw_opening (MalletteScene *scene, const TablesLayout *layout, int seat, gboolean is_thrown)
{
  const Tables *self = scene->state;
  MallettePoint cup = locate_cup (layout, seat);
  int each = self->laws.opening_dice;

  for (int i = 0; i < each && self->falling[each * seat + i]; i++) {
    MallettePiece die = make_die (layout, seat, self->falling[each * seat + i], each * seat + i,
                                  locate (layout, seat, 1.4 * (i - (each - 1) / 2.0)));

    die.dim = self->phase == TABLES_OPENING || scene->progress < 1 ? 0 : 0.4;
    mallette_scene_die (scene, &die, is_thrown ? &cup : NULL);
  }
}

/* Which of two different numbers lies first: the one that was played, or that a click would play.
 */
static int
find_first_index (MalletteScene *scene)
{
  const Tables *self = scene->state;

  if (tables_is_double (self))
    return 0;
  if (self->left == 1 || self->left == 2)
    return self->left == 1;

  return self->numbers[1] ==
         (self->left ? mallette_tables_get_first_number (self, scene->marks & TABLES_MARK_SWAPPED)
                     : self->first_played);
}

static void
draw_number (MalletteScene *scene, const TablesLayout *layout, int index)
{
  const Tables *self = scene->state;
  int each = self->laws.opening_dice, face = self->numbers[index];
  int in_half = tables_is_row (self) ? self->n_numbers / 2 : self->n_numbers;
  int slot = (index ^ find_first_index (scene)) % in_half,
      half = self->thrower ^ (index >= in_half);
  /* At the opening the dice keep their colour, and only Black's, which came last, are rolling. */
  int owner = self->from_opening && each == 1 ? index : self->thrower;
  int key = index + (self->from_opening && each == 2 ? 2 * owner : 0);
  gboolean is_rolling = has_just_thrown (scene) && (!self->from_opening || owner == 1);
  MallettePoint cup = locate_cup (layout, owner);
  MallettePiece die = make_die (
    layout, owner, face, key,
    locate (layout, half, (in_half > 2 ? 1.22 : 1.4) * (slot - (in_half - 1) / 2.0)));

  if (!(self->left >> index & 1) ||
      (self->phase != TABLES_PLAYING && self->phase != TABLES_CHOOSING)) {
    die.size *= 0.78;
    die.dim = 0.3;
  }

  /* The further numbers of a double come once the two real dice have landed. */
  if (index >= 2 && has_just_thrown (scene)) {
    die.paint = mallette_paint_die;
    die.fade = 1 - mallette_scene_phase (scene, 0.85, 1);
    die.key = scene->progress < 1 ? 0 : die.key;
  }
  mallette_scene_die (scene, &die, is_rolling && index < 2 ? &cup : NULL);
}

static void
declare_dice (MalletteScene *scene, const TablesLayout *layout)
{
  const Tables *self = scene->state;
  g_autoptr (GString) numbers = g_string_new (NULL);
  gboolean may_swap = scene->n_moves > 0 && self->left == 3 && !tables_is_double (self) &&
                      !self->laws.lower_first;
  double length = (self->n_numbers > 2 ? ROOM : 3) * layout->man, breadth = 1.4 * layout->man;
  MallettePoint centre = locate (layout, self->thrower, 0);
  MalletteTarget target = { TABLES_TARGET_DICE,
                            mallette_rect_around (centre, layout->tall ? breadth : length,
                                                  layout->tall ? length : breadth),
                            MALLETTE_GLOW_NONE, .mask = may_swap ? TABLES_MARK_SWAPPED : 0 };

  for (int i = 0; i < self->n_numbers; i++) {
    int index = i ^ find_first_index (scene);

    if (self->left >> index & 1)
      g_string_append_printf (numbers, "%s%d", numbers->len ? ", " : "", self->numbers[index]);
  }

  /* Translators: %s is a list of numbers. */
  mallette_scene_add_target (scene, &target,
                             may_swap ? _ ("Dés à jouer : %s. Activez pour les échanger.")
                                      : _ ("Dés à jouer : %s"),
                             numbers->str);
}

static void
draw_cup (MalletteScene *scene, const TablesLayout *layout)
{
  const Tables *self = scene->state;
  int each = self->laws.opening_dice;
  gboolean is_opening = self->phase == TABLES_OPENING;

  if (has_just_thrown (scene) && scene->progress < 1) {
    int seat = is_opening ? self->n_falling == 0 : self->from_opening || self->thrower;

    mallette_scene_cup (scene, locate_cup (layout, seat), CUP * layout->man,
                        seat != layout->mirrored && !layout->tall);
  } else if (!scene->still &&
             (is_opening || self->phase == TABLES_THROWING || self->phase == TABLES_OFFERING)) {
    mallette_scene_cup (scene,
                        locate_cup (layout, is_opening ? self->n_falling / each : self->mover),
                        CUP * layout->man, FALSE);
    mallette_scene_offer (scene, TABLES_ROLL, MALLETTE_TARGET_CUP);
  }
}

void
mallette_tables_draw_dice (MalletteScene *scene, const TablesLayout *layout)
{
  const Tables *self = scene->state;
  gboolean is_opening = self->phase == TABLES_OPENING && !self->n_numbers;

  for (int seat = 0; seat < 2; seat++) {
    gboolean has_lost = self->from_opening && self->laws.opening_dice == 2 && self->n_numbers &&
                        seat != self->thrower && self->n_falling == 0;

    if ((is_opening && (!self->won.value || !self->cube)) || has_lost)
      draw_opening (scene, layout, seat, has_just_thrown (scene) && seat == (self->n_falling == 0));
  }

  for (int i = 0; i < self->n_numbers; i++)
    draw_number (scene, layout, i);
  if (self->phase == TABLES_PLAYING)
    declare_dice (scene, layout);
  draw_cup (scene, layout);

  if (mallette_tables_actor (self) == MALLETTE_CHANCE &&
      mallette_tables_thrower (self) == MALLETTE_NOBODY)
    mallette_scene_skip (scene);
  else if (scene->step.actor >= 0 && scene->step.move == TABLES_PASS)
    mallette_scene_rest (scene, 500);
  else if (has_just_thrown (scene))
    mallette_scene_rest (scene, 250);
}
