/* Three men against three, solved when first needed: it takes a few hundredths of a second.
 *
 * The board has sixteen symmetries, since the outer and inner squares can change places too. The
 * table has a row for each way to put the waiting seat's men, up to symmetry, and in it an entry
 * for each way to put the mover's. */

#include "morris.h"

#define N_SYMMETRIES 16
#define N_TRIOS 2024
#define N_SHAPES 158 /* trios, up to symmetry */

typedef struct
{
  guint32 trios[N_TRIOS];
  guint32 shapes[N_SHAPES];
  guint8 shape_of[N_TRIOS];
  guint16 images[N_SYMMETRIES][N_TRIOS];
  guint8 symmetry_of[N_TRIOS]; /* the one that turns a trio into its shape */
  guint8 turns[N_SHAPES][N_TRIOS];
} Table;

/* The combinatorial number system. */
static inline int
index_trio (guint32 men)
{
  int low = __builtin_ctz (men), middle = __builtin_ctz (men & (men - 1));
  int high = 31 - __builtin_clz (men);

  return low + middle * (middle - 1) / 2 + high * (high - 1) * (high - 2) / 6;
}

/* Two bits of @symmetry count quarter turns, one mirrors, and one turns the board inside out. */
static guint32
transform (guint32 men, int symmetry)
{
  guint32 image = 0;

  MALLETTE_FOR_EACH_BIT (point, men) {
    int square = symmetry & 8 ? 2 - point / 8 : point / 8;
    int place = (symmetry & 4 ? 8 - point % 8 : point % 8) + 2 * (symmetry & 3);

    image |= 1u << (8 * square + place % 8);
  }

  return image;
}

static void
sort_trios (Table *self)
{
  int n_trios = 0, n_shapes = 0;

  for (int high = 0; high < MORRIS_N_POINTS; high++) {
    for (int middle = 0; middle < high; middle++) {
      for (int low = 0; low < middle; low++)
        self->trios[n_trios++] = 1u << high | 1u << middle | 1u << low;
    }
  }

  for (int trio = 0; trio < N_TRIOS; trio++) {
    int first = trio;

    for (int symmetry = 0; symmetry < N_SYMMETRIES; symmetry++) {
      self->images[symmetry][trio] = index_trio (transform (self->trios[trio], symmetry));
      if (self->images[symmetry][trio] < first) {
        first = self->images[symmetry][trio];
        self->symmetry_of[trio] = symmetry;
      }
    }

    if (first == trio) {
      self->shapes[n_shapes] = self->trios[trio];
      self->shape_of[trio] = n_shapes++;
    }
    self->shape_of[trio] = self->shape_of[first];
  }
}

static inline int
look_up (const Table *self, int moving, int waiting)
{
  return self->turns[self->shape_of[waiting]][self->images[self->symmetry_of[waiting]][moving]];
}

/* Whether the game lasts exactly @turns, given that all the shorter ones are known. */
static gboolean
lasts (const Table *self, guint32 men, guint32 enemies, gboolean standard, int turns)
{
  guint32 empty = MORRIS_ALL_POINTS & ~(men | enemies);
  gboolean wins = turns % 2;
  int enemy_trio = index_trio (enemies);

  if (turns == 1)
    return (morris_gaps (men) & empty) && morris_takeable (enemies, standard);

  MALLETTE_FOR_EACH_BIT (from, men) {
    MALLETTE_FOR_EACH_BIT (to, empty) {
      int rest = look_up (self, enemy_trio, index_trio (men ^ 1u << from ^ 1u << to));

      if (wins ? rest == turns - 1 : rest % 2 == 0)
        return wins;
    }
  }

  return !wins;
}

static Table *
solve (gboolean standard)
{
  Table *self = g_new0 (Table, 1);
  gboolean found = TRUE;

  sort_trios (self);

  for (int turns = 1; found; turns++) {
    found = FALSE;
    for (int shape = 0; shape < N_SHAPES; shape++) {
      for (int trio = 0; trio < N_TRIOS; trio++) {
        guint32 men = self->trios[trio], enemies = self->shapes[shape];

        if (!self->turns[shape][trio] && !(men & enemies) &&
            lasts (self, men, enemies, standard, turns)) {
          self->turns[shape][trio] = turns;
          found = TRUE;
        }
      }
    }
  }

  return self;
}

int
morris_look_up_ending (const MorrisPosition *position)
{
  static Table *tables[2];
  Table **table = &tables[position->standard];

  if (g_once_init_enter (table))
    g_once_init_leave (table, solve (position->standard));

  return look_up (*table, index_trio (position->men[position->mover]),
                  index_trio (position->men[!position->mover]));
}
