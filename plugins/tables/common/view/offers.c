/* From clicks and drags to steps. A click plays the first die, or else the other; a drag takes one
 * man as far as it is dropped, with as many numbers as that needs. */

#include "scene.h"

MalletteMove
mallette_tables_find_click (MalletteScene *scene, int from, gboolean swapped)
{
  MalletteMove found = 0;

  for (int i = 0; i < scene->n_moves; i++) {
    MalletteMove move = scene->moves[i];

    if (TABLES_KIND (move) == TABLES_STEP && TABLES_FROM (move) == from &&
        (!found ||
         TABLES_NUMBER (move) == mallette_tables_get_first_number (scene->state, swapped)))
      found = move;
  }

  return found;
}

/* Offers every way to carry the man on @from on, until @gesture has @length steps. */
static void
offer_drags (MalletteScene *scene,
             const Tables *state,
             int from,
             MalletteGesture gesture,
             int length)
{
  MalletteMove moves[TABLES_MAX_STEPS];
  int n_moves = scene->rules->list_moves (state, moves);
  int first = mallette_tables_get_first_number (state, scene->marks & TABLES_MARK_SWAPPED);

  gesture.n_moves++;
  for (int i = 0; i < 2 * n_moves; i++) {
    MalletteMove move = gesture.moves[gesture.n_moves - 1] = moves[i % n_moves];
    Tables next = *state;

    if (TABLES_KIND (move) != TABLES_STEP || TABLES_FROM (move) != from ||
        (TABLES_NUMBER (move) == first) != (i < n_moves))
      continue;

    scene->rules->apply (&next, move);
    gesture.targets[1] = mallette_tables_get_target (state, state->mover, TABLES_TO (move));
    if (gesture.n_moves == length)
      mallette_scene_offer_gesture (scene, &gesture);
    else if (next.phase == TABLES_PLAYING && next.n_throws == state->n_throws)
      offer_drags (scene, &next, TABLES_TO (move), gesture, length);
  }
}

static const char *
choose_prompt (const Tables *self, const MalletteMove *moves)
{
  const guint8 *men = self->men[self->mover];

  if (moves[0] == TABLES_PASS)
    return men[TABLES_BAR] ? _ ("Ces dés ne font pas rentrer votre pion de la barre.")
                           : _ ("Ces dés ne mènent aucun pion sur une flèche permise.");
  if (men[TABLES_BAR])
    return _ ("Rentrez votre pion de la barre.");
  if (tables_is_on_lower_faces (self))
    return _ ("Jouez les faces du dessous, ou passez.");
  if (men[TABLES_NEW] > self->laws.may_wait)
    return _ ("Faites entrer un pion de votre réserve.");
  if (tables_is_all_home (self, self->mover))
    return _ ("Sortez un pion, ou avancez-en un.");
  if (self->left == 3 && !tables_is_double (self) && !self->laws.lower_first)
    return _ ("Touchez un pion, ou les dés pour les échanger.");

  return _ ("Touchez un pion, ou faites-le glisser.");
}

void
mallette_tables_offer_steps (MalletteScene *scene)
{
  const Tables *self = scene->state;

  if (self->phase != TABLES_PLAYING || scene->n_moves == 0)
    return;

  MALLETTE_FOR_EACH_BIT (from, self->held[self->mover]) {
    MalletteGesture gesture = { { mallette_tables_get_target (self, self->mover, from) } };
    MalletteMove plain = mallette_tables_find_click (scene, from, FALSE),
                 swapped = mallette_tables_find_click (scene, from, TRUE);
    MalletteGesture click = gesture;

    if (!plain)
      continue;

    click.mask = plain != swapped ? TABLES_MARK_SWAPPED : 0;
    for (click.marks = 0; click.marks <= click.mask; click.marks++) {
      click.moves[0] = click.marks ? swapped : plain;
      mallette_scene_offer_gesture (scene, &click);
    }

    for (int length = 1; length <= MALLETTE_MAX_GESTURE_MOVES; length++)
      offer_drags (scene, self, from, gesture, length);
  }

  mallette_scene_button (scene, TABLES_PASS, "%s", _ ("Passer"));
  mallette_scene_prompt (scene, "%s", choose_prompt (self, scene->moves));
}

/* The mover's place that is the target @id, or -1. */
static int
find_place (const Tables *self, int id)
{
  for (int place = self->men[self->mover][TABLES_NEW] ? TABLES_NEW : TABLES_BAR;
       place >= TABLES_OFF; place--) {
    if (mallette_tables_get_target (self, self->mover, place) == id)
      return place;
  }

  return -1;
}

const char *
mallette_tables_refuse_gesture (MalletteScene *scene, int from, int to)
{
  const Tables *self = scene->state;
  int end = find_place (self, to), start = from ? find_place (self, from) : end;

  if (start < 0 || end < 0)
    return NULL;
  if (self->phase == TABLES_OFFERING)
    return _ ("Lancez d’abord les dés.");

  return scene->rules->refusal (self, TABLES_MOVE (TABLES_STEP, start, end, 0));
}
