/* Nine men's morris. With rules=standard a man may be taken from a mill when all are in mills.
 * morris.h says how a move is encoded. */

#include "morris.h"

#define ALL_POINTS ((1u << MORRIS_N_POINTS) - 1)
#define FEWEST_MEN 3
#define REPETITIONS 3

/* clang-format off */
enum {
  A1 = 1 << 0, D1 = 1 << 1, G1 = 1 << 2, B2 = 1 << 3, D2 = 1 << 4, F2 = 1 << 5,
  C3 = 1 << 6, D3 = 1 << 7, E3 = 1 << 8, A4 = 1 << 9, B4 = 1 << 10, C4 = 1 << 11,
  E4 = 1 << 12, F4 = 1 << 13, G4 = 1 << 14, C5 = 1 << 15, D5 = 1 << 16, E5 = 1 << 17,
  B6 = 1 << 18, D6 = 1 << 19, F6 = 1 << 20, A7 = 1 << 21, D7 = 1 << 22, G7 = 1 << 23,
};

const char morris_point_names[MORRIS_N_POINTS][3] = {
  "a1", "d1", "g1", "b2", "d2", "f2", "c3", "d3", "e3", "a4", "b4", "c4",
  "e4", "f4", "g4", "c5", "d5", "e5", "b6", "d6", "f6", "a7", "d7", "g7",
};

const guint32 morris_lines[MORRIS_N_LINES] = {
  A1 | D1 | G1, B2 | D2 | F2, C3 | D3 | E3, A4 | B4 | C4,
  E4 | F4 | G4, C5 | D5 | E5, B6 | D6 | F6, A7 | D7 | G7,
  A1 | A4 | A7, B2 | B4 | B6, C3 | C4 | C5, D1 | D2 | D3,
  D5 | D6 | D7, E3 | E4 | E5, F2 | F4 | F6, G1 | G4 | G7,
};

const guint32 morris_neighbours[MORRIS_N_POINTS] = {
  D1 | A4, A1 | G1 | D2, D1 | G4,
  D2 | B4, B2 | F2 | D1 | D3, D2 | F4,
  D3 | C4, C3 | E3 | D2, D3 | E4,
  B4 | A1 | A7, A4 | C4 | B2 | B6, B4 | C3 | C5,
  F4 | E3 | E5, E4 | G4 | F2 | F6, F4 | G1 | G7,
  D5 | C4, C5 | E5 | D6, D5 | E4,
  D6 | B4, B6 | F6 | D5 | D7, D6 | F4,
  D7 | A4, A7 | G7 | D6, D7 | G4,
};
/* clang-format on */

guint32
morris_mills (guint32 men)
{
  guint32 mills = 0;

  for (int i = 0; i < MORRIS_N_LINES; i++)
    mills |= (men & morris_lines[i]) == morris_lines[i] ? morris_lines[i] : 0;

  return mills;
}

static guint32
empty_points (const Morris *self)
{
  return ALL_POINTS & ~(self->men[0] | self->men[1]);
}

static guint32
takeable_men (const Morris *self)
{
  guint32 enemies = self->men[!self->mover];
  guint32 loose = enemies & ~morris_mills (enemies);

  return !loose && self->standard ? enemies : loose;
}

static gboolean
flies (const Morris *self)
{
  return __builtin_popcount (self->men[self->mover]) == FEWEST_MEN;
}

static gboolean
can_move (const Morris *self)
{
  guint32 reach = self->in_hand[self->mover] || flies (self) ? ALL_POINTS : 0;

  MALLETTE_FOR_EACH_BIT (from, self->men[self->mover])
    reach |= morris_neighbours[from];

  return (reach & empty_points (self)) != 0;
}

static guint64
board_of (const Morris *self)
{
  return (guint64) self->men[1] << MORRIS_N_POINTS | self->men[0];
}

static MorrisEnd
find_end (const Morris *self)
{
  int times = 0;

  if (__builtin_popcount (self->men[self->mover]) + self->in_hand[self->mover] < FEWEST_MEN)
    return MORRIS_TOO_FEW;
  if (!can_move (self))
    return MORRIS_BLOCKED;

  for (int i = self->quiet; i >= 0; i -= 2)
    times += self->history[i] == self->history[self->quiet];
  if (times >= REPETITIONS)
    return MORRIS_REPEATED;

  return self->quiet >= MORRIS_QUIET_LIMIT ? MORRIS_TOO_QUIET : MORRIS_PLAYING;
}

static void
end_turn (Morris *self, gboolean quiet)
{
  self->mover = !self->mover;
  self->taking = FALSE;
  self->quiet = quiet ? self->quiet + 1 : 0;
  self->history[self->quiet] = board_of (self);
  self->end = find_end (self);
}

static void
setup (gpointer state, const MalletteSetup *options)
{
  Morris *self = state;

  self->in_hand[0] = self->in_hand[1] = MORRIS_N_MEN;
  self->standard = options->options[0];
}

static int
actor (gconstpointer state)
{
  const Morris *self = state;

  return self->end == MORRIS_PLAYING ? self->mover : MALLETTE_NOBODY;
}

static int
list_moves (gconstpointer state, MalletteMove *moves)
{
  const Morris *self = state;
  guint32 empty = empty_points (self);
  int count = 0;

  if (self->taking) {
    MALLETTE_FOR_EACH_BIT (point, takeable_men (self))
      moves[count++] = MORRIS_MOVE (point, MORRIS_OFF);
  } else if (self->in_hand[self->mover]) {
    MALLETTE_FOR_EACH_BIT (point, empty)
      moves[count++] = MORRIS_MOVE (MORRIS_HAND, point);
  } else {
    guint32 anywhere = flies (self) ? ALL_POINTS : 0;

    MALLETTE_FOR_EACH_BIT (from, self->men[self->mover]) {
      MALLETTE_FOR_EACH_BIT (to, (morris_neighbours[from] | anywhere) & empty)
        moves[count++] = MORRIS_MOVE (from, to);
    }
  }

  return count;
}

static void
apply (gpointer state, MalletteMove move)
{
  Morris *self = state;
  int from = MORRIS_FROM (move), to = MORRIS_TO (move);
  guint32 *men = &self->men[self->mover];

  if (to == MORRIS_OFF) {
    self->men[!self->mover] &= ~(1u << from);
    end_turn (self, FALSE);
    return;
  }

  self->in_hand[self->mover] -= from == MORRIS_HAND;
  *men = (*men & ~(1u << from)) | 1u << to;

  if ((morris_mills (*men) >> to & 1) && takeable_men (self))
    self->taking = TRUE;
  else
    end_turn (self, from != MORRIS_HAND);
}

static int
score (gconstpointer state, int seat)
{
  const Morris *self = state;

  if (self->end == MORRIS_PLAYING)
    return 0;
  if (self->end == MORRIS_REPEATED || self->end == MORRIS_TOO_QUIET)
    return 1;

  return seat == self->mover ? 0 : 2;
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

static guint64
hash (gconstpointer state)
{
  const Morris *self = state;
  guint64 rest = self->in_hand[0] | self->in_hand[1] << 4 | self->mover << 8 | self->taking << 9;

  return mallette_mix (board_of (self) | rest << 2 * MORRIS_N_POINTS);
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
  .sketch = morris_sketch,
  .evaluate = morris_evaluate,
  .hash = hash,
};
