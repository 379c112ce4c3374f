/* What a view declares, apart from its pieces. */

#include "kit/stage/mallette-preferences.h"
#include "kit/stage/mallette-stage-hint.h"

#define LIVE 0xffe27a
#define KEYS_PER_PERSON 5
#define MOST_RACERS 6

/* Digits, and letters that stand in the same place on French, English and German keyboards. A
 * string holds each person's keys, as far from the others' as their number allows. */
static const char *const race_keys[][MOST_RACERS] = {
  [1] = { "SDFGX" },
  [2] = { "SDFXC", "KLJOP" },
  [3] = { "1234E", "VBNGH", "90PL8" },
  [4] = { "12345", "XCVSD", "KLJNH", "90P87" },
  [5] = { "12345", "SDFXC", "TGHVB", "KLJNU", "90P87" },
  [6] = { "12345", "SDFGX", "ERTCV", "JKLHN", "UIOPB", "67890" },
};

static MallettePicture *
get_collector (MalletteScene *scene)
{
  return ((MalletteStage *) scene)->collecting;
}

static void
trace_outline (cairo_t *cr, const MalletteTarget *target)
{
  MalletteRect rect = mallette_rect_around (MALLETTE_POINT (0, 0), target->rect.width,
                                            target->rect.height);
  double side = MIN (rect.width, rect.height);

  if (target->glow == MALLETTE_GLOW_RING || target->glow == MALLETTE_GLOW_DOT)
    mallette_rounded (cr, mallette_rect_inset (rect, 1), side / 2);
  else
    mallette_rounded (cr, mallette_rect_inset (rect, 1), MIN (side / 7, 8));
}

/* A dark edge keeps the glow visible on light boards. */
static void
paint_outline (cairo_t *cr, const MalletteTarget *target, guint32 colour, double width, double wash)
{
  gboolean stark = mallette_preferences_get ()->high_contrast;

  if (wash > 0) {
    trace_outline (cr, target);
    mallette_fill (cr, colour, wash);
  }
  trace_outline (cr, target);
  mallette_stroke (cr, stark ? 0 : colour, stark ? 1 : 0.28, width + 5);
  trace_outline (cr, target);
  mallette_stroke (cr, mallette_shade (colour, -0.6), 0.6, width + 1.4);
  trace_outline (cr, target);
  mallette_stroke (cr, colour, 1, width + stark);
}

static void
paint_dot (cairo_t *cr, const MalletteTarget *target)
{
  double radius = MAX (0.17 * MIN (target->rect.width, target->rect.height), 3.5);

  mallette_circle (cr, MALLETTE_POINT (0, 0), 1.7 * radius);
  mallette_fill (cr, LIVE, 0.3);
  mallette_circle (cr, MALLETTE_POINT (0, 0), radius);
  mallette_fill_lit (cr, LIVE);
  mallette_stroke (cr, mallette_shade (LIVE, -0.6), 0.7, 1);
}

static gboolean
is_hinted (MalletteStage *stage, const MalletteTarget *target)
{
  if ((stage->scene.marks & stage->hint.mask) != stage->hint.marks)
    return mallette_stage_wants_switch (stage, target);

  for (int i = 0; i < MALLETTE_MAX_GESTURE_TARGETS && stage->hint.targets[i]; i++) {
    if (stage->hint.targets[i] == target->id)
      return TRUE;
  }

  return FALSE;
}

static void
paint_glow (MalletteScene *scene, const MalletteTarget *target)
{
  MalletteStage *stage = (MalletteStage *) scene;
  gboolean live = mallette_scene_is_live (scene, target->id);
  gboolean picked = mallette_stage_is_picked (stage, target->id);
  gboolean hinted = is_hinted (stage, target);
  MallettePoint centre = mallette_rect_centre (target->rect);
  /* An unlit target must not give itself away under the pointer: noticing it is the game. */
  gboolean pointed = scene->hovered == target->id &&
                     (target->mask || (live && target->glow != MALLETTE_GLOW_NONE));
  cairo_t *cr = scene->cr;

  if (!live && !picked && !hinted && !pointed)
    return;

  cairo_save (cr);
  cairo_set_matrix (cr, &stage->canvas_matrix);
  cairo_translate (cr, centre.x, centre.y);
  cairo_rotate (cr, target->angle);
  cairo_new_path (cr);

  if (picked)
    paint_outline (cr, target, 0xffffff, 3, 0.12);
  else if (hinted)
    paint_outline (cr, target, MALLETTE_ADVICE_COLOUR, 3.5, 0.15);
  else if (pointed)
    paint_outline (cr, target, LIVE, 3, 0.18);
  else if (target->glow == MALLETTE_GLOW_DOT)
    paint_dot (cr, target);
  else if (target->glow != MALLETTE_GLOW_NONE)
    paint_outline (cr, target, LIVE, 2, 0);

  cairo_restore (cr);
}

static void add_spot (MalletteScene *scene,
                      const MalletteTarget *target,
                      gboolean is_button,
                      const char *format,
                      va_list args) G_GNUC_PRINTF (4, 0);

static void
add_spot (MalletteScene *scene,
          const MalletteTarget *target,
          gboolean is_button,
          const char *format,
          va_list args)
{
  MallettePicture *picture = get_collector (scene);

  if (picture) {
    MalletteSpot spot = { *target, g_strdup_vprintf (format, args), is_button };

    g_array_append_val (picture->spots, spot);
  } else if (!is_button) {
    paint_glow (scene, target);
  }
}

void
mallette_scene_add_target (MalletteScene *scene,
                           const MalletteTarget *target,
                           const char *name,
                           ...)
{
  va_list args;

  va_start (args, name);
  add_spot (scene, target, FALSE, name, args);
  va_end (args);
}

void
mallette_scene_target (MalletteScene *scene,
                       int id,
                       MalletteRect rect,
                       MalletteGlow glow,
                       const char *name,
                       ...)
{
  va_list args;

  va_start (args, name);
  add_spot (scene, &(MalletteTarget){ id, rect, glow }, FALSE, name, args);
  va_end (args);
}

void
mallette_scene_add_button (MalletteScene *scene, int id, const char *label, ...)
{
  va_list args;

  va_start (args, label);
  add_spot (scene, &(MalletteTarget){ id }, TRUE, label, args);
  va_end (args);
}

static int
find_move (MalletteScene *scene, MalletteMove move)
{
  for (int i = 0; i < scene->n_moves; i++) {
    if (scene->moves[i] == move)
      return i;
  }

  return -1;
}

gboolean
mallette_scene_allows (MalletteScene *scene, MalletteMove move)
{
  return move == MALLETTE_MOVE_THROW ? scene->awaits_throw : find_move (scene, move) >= 0;
}

void
mallette_scene_button (MalletteScene *scene, MalletteMove move, const char *label, ...)
{
  int id = MALLETTE_TARGET_FIRST_BUTTON + find_move (scene, move);
  va_list args;

  if (id < MALLETTE_TARGET_FIRST_BUTTON)
    return;

  va_start (args, label);
  add_spot (scene, &(MalletteTarget){ id }, TRUE, label, args);
  va_end (args);
  mallette_scene_offer (scene, move, id);
}

void
mallette_scene_offer_gesture (MalletteScene *scene, const MalletteGesture *gesture)
{
  MallettePicture *picture = get_collector (scene);
  MalletteGesture copy;

  if (!picture)
    return;

  /* A view may offer more than is legal; only what the rules allow is kept. */
  if (!mallette_scene_allows (scene, gesture->moves[0]))
    return;

  copy = *gesture;
  copy.n_moves = MAX (copy.n_moves, 1);
  g_array_append_val (picture->gestures, copy);
}

void
mallette_scene_offer (MalletteScene *scene, MalletteMove move, int target)
{
  mallette_scene_offer_pair (scene, move, target, 0);
}

void
mallette_scene_offer_pair (MalletteScene *scene, MalletteMove move, int from, int to)
{
  mallette_scene_offer_gesture (scene, &(MalletteGesture){ { from, to }, { move } });
}

const char *
mallette_scene_bind_key (MalletteScene *scene, int target, int seat, int index)
{
  MallettePicture *picture = get_collector (scene);
  int person = 0, n_people = 0;
  char label[2] = "";

  for (int i = 0; i < scene->n_seats; i++) {
    person += i < seat && scene->seats[i].is_person;
    n_people += i == seat || scene->seats[i].is_person;
  }
  if (((MalletteStage *) scene)->keyless || person >= MOST_RACERS || index >= KEYS_PER_PERSON)
    return "";

  label[0] = race_keys[MIN (n_people, MOST_RACERS)][person][index];
  if (picture) {
    MalletteKeyBinding binding = { label[0], target, seat };

    g_array_append_val (picture->keys, binding);
  }

  return g_intern_string (label);
}

void
mallette_scene_prompt (MalletteScene *scene, const char *format, ...)
{
  MallettePicture *picture = get_collector (scene);
  va_list args;

  if (!picture)
    return;

  va_start (args, format);
  g_free (picture->prompt);
  picture->prompt = g_strdup_vprintf (format, args);
  va_end (args);
}

void
mallette_scene_preset_marks (MalletteScene *scene, guint64 marks)
{
  if (get_collector (scene))
    get_collector (scene)->preset_marks = marks;
}

void
mallette_scene_pace (MalletteScene *scene, int ms)
{
  if (get_collector (scene))
    get_collector (scene)->pace_ms = ms;
}

void
mallette_scene_rest (MalletteScene *scene, int ms)
{
  if (get_collector (scene))
    get_collector (scene)->rest_ms = ms;
}

void
mallette_scene_linger (MalletteScene *scene, int ms)
{
  if (get_collector (scene) && !scene->settled)
    get_collector (scene)->linger_ms = ms;
}

void
mallette_scene_skip (MalletteScene *scene)
{
  if (get_collector (scene))
    get_collector (scene)->skipped = TRUE;
}

void
mallette_scene_mark_in_hand (MalletteScene *scene)
{
  GArray *spots = get_collector (scene) ? get_collector (scene)->spots : NULL;

  if (spots)
    g_array_index (spots, MalletteSpot, spots->len - 1).in_hand = TRUE;
}

void
mallette_scene_sound (MalletteScene *scene, MalletteSound sound)
{
  if (get_collector (scene))
    get_collector (scene)->sounds |= 1u << sound;
}

double
mallette_scene_phase (MalletteScene *scene, double start, double end)
{
  return scene->progress >= end     ? 1
         : scene->progress <= start ? 0
                                    : (scene->progress - start) / (end - start);
}

gboolean
mallette_scene_is_lit (MalletteScene *scene, int seat)
{
  return scene->over && !((MalletteStage *) scene)->shows_step ? scene->winners >> seat & 1
                                                               : scene->active == seat;
}
