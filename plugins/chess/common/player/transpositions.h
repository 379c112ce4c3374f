/* The transposition table. Threads share it without a lock: a slot holds its key XORed with its
 * data, so one that two threads wrote at once matches no position. */

#pragma once

#include "engine.h"

#define BUCKET_SIZE 4
#define N_AGES 32

typedef enum {
  BOUND_NONE,
  BOUND_LOWER,
  BOUND_UPPER,
  BOUND_EXACT = BOUND_LOWER | BOUND_UPPER,
} Bound;

typedef union
{
  struct
  {
    ChessMove move;
    gint16 value;
    gint16 evaluation;
    gint8 depth;
    guint8 bound : 2;
    guint8 principal : 1; /* it has been on the best line */
    guint8 age : 5;
  };
  guint64 bits;
} Entry;

typedef struct
{
  guint64 check, bits;
} Slot;

typedef struct
{
  Slot *slots;
  guint64 mask; /* of the first slot of a bucket */
  guint8 age;
} Table;

static inline Slot *
table_find_bucket (const Table *self, guint64 key)
{
  return &self->slots[key & self->mask];
}

static inline gboolean
slot_read (const Slot *slot, guint64 key, Entry *entry)
{
  entry->bits = __atomic_load_n (&slot->bits, __ATOMIC_RELAXED);

  return (__atomic_load_n (&slot->check, __ATOMIC_RELAXED) ^ entry->bits) == key;
}

/* Wins are stored by their distance from the position, and used by that from the root. */
static inline int
shift_win (int value, int plies)
{
  return !CHESS_IS_DECIDED (value) ? value : value > 0 ? value + plies : value - plies;
}

/* Gives an entry of all zeroes for an unknown position. */
static inline Entry
table_probe (const Table *self, guint64 key, int ply)
{
  const Slot *bucket = table_find_bucket (self, key);
  Entry entry;

  for (int i = 0; i < BUCKET_SIZE; i++) {
    if (slot_read (&bucket[i], key, &entry)) {
      entry.value = shift_win (entry.value, -ply);
      return entry;
    }
  }

  return (Entry){ .bits = 0 };
}

/* Replaces the position's own entry, unless that is much deeper; or else the shallowest or oldest.
 */
static inline void
table_store (Table *self, guint64 key, int ply, Entry entry)
{
  Slot *bucket = table_find_bucket (self, key), *slot = bucket;
  int lowest = G_MAXINT;

  for (int i = 0; i < BUCKET_SIZE; i++) {
    Entry old;
    gboolean same = slot_read (&bucket[i], key, &old);
    int worth = old.depth - 8 * ((self->age - old.age) & (N_AGES - 1));

    if (same && entry.bound != BOUND_EXACT && worth > entry.depth + 3)
      return;
    if (same || worth < lowest) {
      slot = &bucket[i];
      lowest = worth;
    }
    if (same) {
      entry.move = entry.move ? entry.move : old.move;
      break;
    }
  }

  entry.value = shift_win (entry.value, ply);
  entry.age = self->age;
  __atomic_store_n (&slot->bits, entry.bits, __ATOMIC_RELAXED);
  __atomic_store_n (&slot->check, entry.bits ^ key, __ATOMIC_RELAXED);
}

static inline gboolean
entry_settles (Entry entry, int beta)
{
  return (entry.bound & (entry.value >= beta ? BOUND_LOWER : BOUND_UPPER)) != 0;
}
