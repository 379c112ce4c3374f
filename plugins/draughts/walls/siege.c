#include "siege.h"

#define TABLE_BITS 17
/* To a defender, a lonely man is as bad as this many free squares are good. */
#define LONELINESS 8

typedef struct
{
  guint64 key;
  guint8 fails_within, succeeds_within;
} Known;

struct _WallsSiege
{
  DraughtsBoard board;
  MalletteThought *thought;
  Known table[1 << TABLE_BITS];
};

WallsSiege *
walls_siege_new (const DraughtsBoard *board, MalletteThought *thought)
{
  WallsSiege *self = g_new0 (WallsSiege, 1);

  self->board = *board;
  self->thought = thought;

  return self;
}

void
walls_siege_free (WallsSiege *self)
{
  g_free (self);
}

int
walls_list_steps (const DraughtsBoard *board, guint64 men, guint64 enemies, guint64 *steps)
{
  static const int directions[] = { DRAUGHTS_UP_LEFT, DRAUGHTS_UP_RIGHT, -DRAUGHTS_UP_LEFT,
                                    -DRAUGHTS_UP_RIGHT };
  guint64 empty = board->squares & ~(men | enemies);
  int count = 0;

#pragma GCC unroll 4
  for (guint i = 0; i < G_N_ELEMENTS (directions); i++) {
    for (guint64 ends = draughts_shift (men, directions[i]) & empty; ends; ends &= ends - 1)
      steps[count++] = (ends & -ends) | draughts_shift (ends & -ends, -directions[i]);
  }

  return count;
}

static guint64
find_room (const WallsSiege *self, guint64 men, guint64 enemies)
{
  return draughts_around (men) & self->board.squares & ~(men | enemies);
}

static gboolean
succeeds_at_once (const WallsSiege *self, guint64 men, guint64 prey)
{
  guint64 steps[WALLS_MAX_STEPS], room = find_room (self, prey, men);

  if (!walls_find_lonely (prey) && (room & (room - 1)))
    return FALSE;

  for (int i = walls_list_steps (&self->board, men, prey, steps) - 1; i >= 0; i--) {
    if (walls_find_enclosed (&self->board, prey, men ^ steps[i]) ||
        !find_room (self, prey, men ^ steps[i]))
      return TRUE;
  }

  return FALSE;
}

/* The likeliest escapes are tried first. */
gboolean
walls_siege_holds (WallsSiege *self, guint64 men, guint64 prey, int turns)
{
  guint64 steps[WALLS_MAX_STEPS];
  int count = walls_list_steps (&self->board, prey, men, steps), hopes[WALLS_MAX_STEPS];

  for (int i = 0; i < count; i++) {
    guint64 fled = prey ^ steps[i];

    if (walls_find_enclosed (&self->board, men, fled))
      return FALSE;
    hopes[i] = draughts_count (find_room (self, fled, men)) -
               LONELINESS * draughts_count (walls_find_lonely (fled));
  }

  for (; count > 0; count--) {
    int best = 0;

    for (int i = 1; i < count; i++)
      best = hopes[i] > hopes[best] ? i : best;
    if (!walls_siege_succeeds (self, men, prey ^ steps[best], turns))
      return FALSE;
    steps[best] = steps[count - 1];
    hopes[best] = hopes[count - 1];
  }

  return TRUE;
}

gboolean
walls_siege_succeeds (WallsSiege *self, guint64 men, guint64 prey, int turns)
{
  guint64 steps[WALLS_MAX_STEPS], key;
  gboolean succeeds = FALSE;
  Known *known;

  if (turns < 1)
    return FALSE;
  if (succeeds_at_once (self, men, prey))
    return TRUE;
  if (turns == 1)
    return FALSE;

  key = mallette_mix (mallette_mix (men) + prey);
  known = &self->table[key >> (64 - TABLE_BITS)];
  if (known->key == key && (turns <= known->fails_within || turns >= known->succeeds_within))
    return turns >= known->succeeds_within;
  if (self->thought && !mallette_thought_spend (self->thought, 1))
    return FALSE;

  for (int i = walls_list_steps (&self->board, men, prey, steps) - 1; i >= 0 && !succeeds; i--)
    succeeds = walls_siege_holds (self, men ^ steps[i], prey, turns - 1);

  if (known->key != key)
    *known = (Known){ key, 0, G_MAXUINT8 };
  *(succeeds ? &known->succeeds_within : &known->fails_within) = turns;

  return succeeds;
}
