/* Men, their steps, and the duty to play as much of a throw as can be played. */

#include "tables.h"

static inline guint32
with_bit (guint32 bits, int index, gboolean set)
{
  return (bits & ~(1u << index)) | (guint32) set << index;
}

static inline void
add_men (Tables *self, int seat, int place, int count)
{
  int men = self->men[seat][place] += count;

  self->held[seat] = with_bit (self->held[seat], place, men > 0);
  if (tables_is_point (place)) {
    int facing = tables_facing (self, place);

    self->walls[!seat] = with_bit (self->walls[!seat], facing, men > 1);
    self->blots[!seat] = with_bit (self->blots[!seat], facing, men == 1);
  }
}

void
mallette_tables_add_men (Tables *self, int seat, int place, int count)
{
  add_men (self, seat, place, count);
}

void
mallette_tables_clear (Tables *self)
{
  memset (self->men, 0, sizeof self->men);
  memset (&self->trail, 0, sizeof self->trail);
  for (int seat = 0; seat < 2; seat++)
    self->held[seat] = self->walls[seat] = self->blots[seat] = self->points[seat] = 0;
  self->n_numbers = self->left = 0;
}

int
mallette_tables_count_pips (const Tables *self, int seat)
{
  int pips = 0;

  MALLETTE_FOR_EACH_BIT (place, self->held[seat])
    pips += MIN (place, TABLES_BAR) * self->men[seat][place];

  return pips;
}

gboolean
mallette_tables_is_race (const Tables *self)
{
  int rears = 62 - __builtin_clz (self->held[0] | 1) - __builtin_clz (self->held[1] | 1);

  return !self->laws.same_course && self->laws.refuge == TABLES_BAR && rears < TABLES_BAR;
}

static inline gboolean
shift (Tables *self, int from, int to, int number)
{
  int seat = self->mover, index = __builtin_ctz (self->left);
  gboolean hits = self->blots[seat] >> to & 1;

  if (hits) {
    add_men (self, !seat, tables_facing (self, to), -1);
    add_men (self, !seat, self->laws.refuge, 1);
  }
  add_men (self, seat, from, -1);
  add_men (self, seat, to, 1);

  self->left &= ~(1u << (index + (self->numbers[index] != number)));
  self->landed = to;

  return hits;
}

gboolean
mallette_tables_step (Tables *self, MalletteMove step)
{
  if (self->left == (1u << self->n_numbers) - 1) {
    self->trail.seat = self->mover;
    self->trail.length = 0;
    self->first_played = TABLES_NUMBER (step);
  }
  self->trail.from[self->trail.length] = TABLES_FROM (step);
  self->trail.to[self->trail.length++] = TABLES_TO (step);

  return shift (self, TABLES_FROM (step), TABLES_TO (step), TABLES_NUMBER (step));
}

static inline int
list_numbers (const Tables *self, int numbers[2])
{
  if (self->left != 3 || tables_is_double (self)) {
    numbers[0] = numbers[1] = self->numbers[__builtin_ctz (self->left)];
    return 1;
  }

  numbers[0] = MIN (self->numbers[0], self->numbers[1]);
  numbers[1] = MAX (self->numbers[0], self->numbers[1]);

  return 2;
}

int
mallette_tables_list_numbers (const Tables *self, int numbers[2])
{
  return list_numbers (self, numbers);
}

static inline guint32
find_sources (const Tables *self, int number)
{
  const guint8 *men = self->men[self->mover];
  guint32 held = self->held[self->mover] & TABLES_POINTS_MASK, walls = self->walls[self->mover];
  guint32 enters = !(walls >> (TABLES_BAR - number) & 1);
  guint32 sources = (enters && men[TABLES_NEW]) << TABLES_NEW;

  if (men[TABLES_BAR])
    return enters << TABLES_BAR;
  if (men[TABLES_NEW] > self->laws.may_wait)
    return sources;

  sources |= held & ~(walls << number) & ~((2u << number) - 1);
  if (!held || !tables_is_all_home (self, self->mover))
    return sources;

  sources |= held & 1u << number;
  if (!self->laws.exact_off && !(held >> number))
    sources |= 1u << (31 - __builtin_clz (held));
  if (self->laws.no_adding && men[self->landed] == 1)
    sources &= ~(1u << self->landed);

  return sources;
}

guint32
mallette_tables_find_sources (const Tables *self, int number)
{
  return find_sources (self, number);
}

/* The possible steps: for the lower and the higher number left, where they may start. */
typedef struct
{
  int numbers[2];
  guint32 sources[2];
} Options;

static inline Options
find_options (const Tables *self)
{
  Options options;
  gboolean has_two = list_numbers (self, options.numbers) == 2;

  options.sources[0] = find_sources (self, options.numbers[0]);
  options.sources[1] = has_two ? find_sources (self, options.numbers[1]) : 0;

  if (has_two && self->laws.higher_enters && self->men[self->mover][TABLES_BAR])
    options.sources[0] = 0;
  if (self->laws.lower_first && options.sources[0])
    options.sources[1] = 0;

  return options;
}

static inline int
find_end (int from, int number)
{
  return MAX (MIN (from, TABLES_BAR) - number, TABLES_OFF);
}

/* Whether the other of two numbers can follow this step, or need not. */
static gboolean
can_go_on (const Tables *self, int from, int number)
{
  Tables next = *self;

  shift (&next, from, find_end (from, number), number);

  return next.men[next.mover][TABLES_OFF] == TABLES_N_MEN || find_options (&next).sources[0];
}

/* Whether every step surely leaves the other number a step: that number can move two different
 * men along the board, and no step takes both or makes a man wait. */
static inline gboolean
is_roomy (const Tables *self, const Options *options)
{
  return self->held[self->mover] >> TABLES_BAR == 0 && !self->laws.no_adding &&
         (options->sources[0] & (options->sources[0] - 1)) &&
         (options->sources[1] & (options->sources[1] - 1)) &&
         !tables_is_all_home (self, self->mover);
}

/* Keeps the first steps of the longest sequences. The steps of a double never hinder one another,
 * since the men that they leave are the same in any order, so all of them are kept. */
static void
require_full_play (const Tables *self, Options *options)
{
  guint32 complete[2] = { 0 };

  if (options->numbers[0] == options->numbers[1] || is_roomy (self, options))
    return;

  for (int i = 0; i < 2; i++) {
    MALLETTE_FOR_EACH_BIT (from, options->sources[i])
      complete[i] |= (guint32) can_go_on (self, from, options->numbers[i]) << from;
  }

  if (complete[0] | complete[1])
    memcpy (options->sources, complete, sizeof complete);
  else if (options->sources[1])
    options->sources[0] = 0;
}

int
mallette_tables_list_steps (const Tables *self, MalletteMove *moves)
{
  gboolean is_free = self->laws.free_at_home && tables_is_all_home (self, self->mover);
  Options options = find_options (self);
  guint32 leaving[2];
  int n_moves = 0;

  if (!is_free)
    require_full_play (self, &options);

  for (int i = 0; i < 2; i++)
    leaving[i] = options.sources[i] & ((2u << options.numbers[i]) - 1);
  /* A man that either number bears off takes the lower. */
  options.sources[1] &= ~(leaving[0] & leaving[1]);

  for (int i = 0; i < 2; i++) {
    MALLETTE_FOR_EACH_BIT (from, options.sources[i])
      moves[n_moves++] = TABLES_MOVE (TABLES_STEP, from, find_end (from, options.numbers[i]),
                                      options.numbers[i]);
  }

  if (n_moves == 0 || (is_free && !(leaving[0] | leaving[1])) || tables_is_on_lower_faces (self))
    moves[n_moves++] = TABLES_PASS;

  return n_moves;
}
