/* Nine men's morris. With rules=standard a man may be taken from a mill when all are in mills.
 * position.h says how a move is encoded and played; this file adds the ends of the game. */

#include "morris.h"

#define REPETITIONS 3

/* clang-format off */
const char morris_point_names[MORRIS_N_POINTS][3] = {
  "a1", "d1", "g1", "g4", "g7", "d7", "a7", "a4",
  "b2", "d2", "f2", "f4", "f6", "d6", "b6", "b4",
  "c3", "d3", "e3", "e4", "e5", "d5", "c5", "c4",
};
/* clang-format on */

static MorrisEnd
find_end (const Morris *self)
{
  const MorrisPosition *position = &self->position;
  int times = 0;

  if (morris_count_men (position, position->mover) < MORRIS_FEWEST_MEN)
    return MORRIS_TOO_FEW;
  if (morris_is_blocked (position))
    return MORRIS_BLOCKED;

  for (int i = position->quiet; i >= 0; i -= 2)
    times += self->history[i] == self->history[position->quiet];
  if (times >= REPETITIONS)
    return MORRIS_REPEATED;

  return position->quiet >= MORRIS_QUIET_LIMIT ? MORRIS_TOO_QUIET : MORRIS_PLAYING;
}

static void
setup (gpointer state, const MalletteSetup *options)
{
  MorrisPosition *position = state;

  position->in_hand[0] = position->in_hand[1] = MORRIS_N_MEN;
  position->standard = options->options[0];
}

static int
actor (gconstpointer state)
{
  const Morris *self = state;

  return self->end == MORRIS_PLAYING ? self->position.mover : MALLETTE_NOBODY;
}

static int
list_moves (gconstpointer state, MalletteMove *moves)
{
  return morris_list_moves (state, MORRIS_ALL_POINTS, moves);
}

static void
apply (gpointer state, MalletteMove move)
{
  Morris *self = state;

  morris_play (&self->position, move);
  if (self->position.taking)
    return;

  self->history[self->position.quiet] = morris_board (&self->position);
  self->end = find_end (self);
}

static int
score (gconstpointer state, int seat)
{
  const Morris *self = state;

  if (self->end == MORRIS_PLAYING)
    return 0;
  if (self->end == MORRIS_REPEATED || self->end == MORRIS_TOO_QUIET)
    return 1;

  return seat == self->position.mover ? 0 : 2;
}

static void
write_move (gconstpointer state, MalletteMove move, char *text)
{
  int from = MORRIS_FROM (move), to = MORRIS_TO (move);

  if (from == MORRIS_HAND)
    mallette_write_word (text, "place:%s", morris_point_names[to]);
  else if (to == MORRIS_OFF)
    mallette_write_word (text, "take:%s", morris_point_names[from]);
  else
    mallette_write_word (text, "%s-%s", morris_point_names[from], morris_point_names[to]);
}

static gboolean
continues_turn (gconstpointer state)
{
  return ((const MorrisPosition *) state)->taking != 0;
}

static gboolean
read_position (gpointer state, const char *text, GError **error)
{
  Morris *self = state;

  if (!morris_read_men (&self->position, text, error))
    return FALSE;

  self->history[0] = morris_board (&self->position);
  self->end = self->position.taking ? MORRIS_PLAYING : find_end (self);

  return TRUE;
}

const MalletteRules morris_rules = {
  .state_size = sizeof (Morris),
  .setup = setup,
  .actor = actor,
  .list_moves = list_moves,
  .apply = apply,
  .score = score,
  .write_move = write_move,
  .describe = morris_describe,
  .explain_result = morris_explain_result,
  .standing = morris_standing,
  .refusal = morris_refusal,
  .reason = morris_reason,
  .notate = morris_notate,
  .sketch = morris_sketch,
  .read_position = read_position,
  .write_position = morris_write_position,
  .continues_turn = continues_turn,
};
