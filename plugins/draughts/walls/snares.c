#include "snares.h"

#define SIDE 4
#define LAST 7

/* The rank and the file of each window's first corner. */
static const guint8 corners[WALLS_N_WINDOWS][2] = {
  { 0, 0 }, { 0, 1 }, { 0, 2 }, { 0, 3 }, { 0, 4 }, { 1, 1 }, { 1, 2 }, { 1, 3 }, { 2, 2 },
};

static int
find_square (int mirror, int rank, int file)
{
  int up = mirror & 1 ? file : rank, across = mirror & 1 ? rank : file;

  return mirror & 2 ? (DRAUGHTS_UP * (LAST - up) + LAST - across) / 2
                    : (DRAUGHTS_UP * up + across) / 2;
}

void
walls_list_patterns (guint64 men, guint64 enemies, int *patterns)
{
  for (int i = 0; i < WALLS_N_SHOWN; i++) {
    int pattern = i / WALLS_N_MIRRORS, bottom = corners[pattern][0], left = corners[pattern][1];

    for (int rank = bottom; rank < bottom + SIDE; rank++) {
      for (int file = left + (rank + left) % 2; file < left + SIDE; file += 2) {
        int square = find_square (i % WALLS_N_MIRRORS, rank, file);

        pattern = 3 * pattern + (int) (men >> square & 1) + 2 * (int) (enemies >> square & 1);
      }
    }
    patterns[i] = pattern;
  }
}
