/* A small seeded generator (SplitMix64) that lives on the stack and gives the same numbers on
 * every machine. */

#pragma once

#include <glib.h>

#include "mallette-export.h"

MALLETTE_BEGIN_EXPORTS

typedef struct
{
  guint64 state;
} MalletteRandom;

/* Scrambles 64 bits; also a good hash of an integer. */
static inline guint64
mallette_mix (guint64 bits)
{
  bits = (bits ^ (bits >> 30)) * 0xbf58476d1ce4e5b9;
  bits = (bits ^ (bits >> 27)) * 0x94d049bb133111eb;

  return bits ^ (bits >> 31);
}

static inline guint64
mallette_random_next (MalletteRandom *self)
{
  self->state += 0x9e3779b97f4a7c15;

  return mallette_mix (self->state);
}

/* The generator number @stream of @seed. Different streams are independent. */
MalletteRandom mallette_random_new (guint64 seed, guint64 stream);

/* A fresh seed from the system, small enough to survive any JSON reader. */
guint64 mallette_random_seed (void);

/* A whole number from 0 to @limit - 1, without bias. */
int mallette_random_below (MalletteRandom *self, int limit);

/* A number in [0, 1). */
double mallette_random_unit (MalletteRandom *self);

/* A bell-shaped number of mean 0 and deviation 1, never beyond 3 either way. */
double mallette_random_bell (MalletteRandom *self);

/* The index of one of the set bits of @bits, which must not be 0. */
int mallette_random_bit (MalletteRandom *self, guint64 bits);

MALLETTE_END_EXPORTS
