#include "mallette-random.h"

MalletteRandom
mallette_random_new (guint64 seed, guint64 stream)
{
  return (MalletteRandom){ mallette_mix (mallette_mix (seed + 1) + stream) };
}

guint64
mallette_random_seed (void)
{
  return ((guint64) g_random_int () << 21) ^ g_random_int ();
}

int
mallette_random_below (MalletteRandom *self, int limit)
{
  guint32 range = limit;
  guint64 product;

  g_assert (limit > 0);

  /* The few products that would favour some results are drawn again. */
  do
    product = (mallette_random_next (self) >> 32) * range;
  while ((guint32) product < range && (guint32) product < -range % range);

  return product >> 32;
}

double
mallette_random_unit (MalletteRandom *self)
{
  return (mallette_random_next (self) >> 11) * 0x1p-53;
}

double
mallette_random_bell (MalletteRandom *self)
{
  double sum = 0;

  for (int i = 0; i < 3; i++)
    sum += mallette_random_unit (self);

  return 2 * sum - 3;
}

int
mallette_random_bit (MalletteRandom *self, guint64 bits)
{
  for (int skip = mallette_random_below (self, __builtin_popcountll (bits)); skip > 0; skip--)
    bits &= bits - 1;

  return __builtin_ctzll (bits);
}
