/* The chances of winning a match with the cube and the Crawford rule, in hundredths of a per cent.
 *
 * They are the figures of the Kazaross XG2 table, which comes from rollouts and by which clubs
 * reckon. Copyright (C) 2011 Neil Kazaross, who lets it be copied, changed or not, in any medium
 * and without royalty, provided that this notice is kept. It comes with no warranty.
 */

#include "backgammon.h"
#include "player.h"

#define WHOLE 10000.0f

/* clang-format off */
/* A row for each number of points that the trailer needs, from 2; a column for the leader's, from 1.
 * The first column is the Crawford game. */
static const guint16 before[BACKGAMMON_LONGEST_MATCH - 1][BACKGAMMON_LONGEST_MATCH - 1] = {
  { 3226 },
  { 2492, 4005 },
  { 1856, 3313, 4285 },
  { 1582, 2564, 3520, 4227 },
  { 1127, 2006, 2888, 3572, 4336 },
  { 928, 1578, 2379, 3008, 3736, 4374 },
  { 675, 1246, 1953, 2542, 3221, 3836, 4452 },
  { 560, 980, 1598, 2120, 2746, 3321, 3915, 4456 },
  { 407, 770, 1294, 1759, 2329, 2869, 3437, 3963, 4498 },
  { 336, 607, 1056, 1460, 1973, 2466, 2998, 3501, 4021, 4515 },
  { 245, 475, 852, 1209, 1663, 2114, 2609, 3086, 3585, 4065, 4544 },
  { 202, 375, 693, 998, 1401, 1804, 2259, 2706, 3179, 3641, 4108, 4559 },
  { 147, 293, 556, 820, 1171, 1534, 1948, 2364, 2811, 3252, 3703, 4143, 4581 },
  { 121, 231, 451, 673, 980, 1300, 1674, 2056, 2472, 2889, 3321, 3747, 4175, 4592 },
  { 89, 180, 360, 550, 815, 1098, 1434, 1784, 2170, 2563, 2970, 3382, 3796, 4206, 4608 },
  { 73, 142, 291, 450, 678, 924, 1224, 1542, 1896, 2262, 2647, 3039, 3438, 3837, 4232, 4620 },
  { 53, 111, 231, 366, 560, 775, 1041, 1329, 1652, 1991, 2351, 2722, 3103, 3488, 3874, 4256, 4632 },
  { 44, 87, 186, 298, 463, 649, 883, 1141, 1434, 1746, 2080, 2430, 2792, 3161, 3534, 3907, 4278,
    4643 },
  { 32, 68, 148, 241, 381, 542, 746, 977, 1241, 1526, 1835, 2162, 2504, 2855, 3214, 3576, 3938,
    4298, 4652 },
  { 26, 53, 119, 196, 314, 451, 630, 834, 1071, 1330, 1614, 1917, 2238, 2571, 2914, 3262, 3614,
    3966, 4316, 4661 },
  { 19, 42, 94, 158, 257, 375, 530, 710, 921, 1155, 1415, 1696, 1995, 2308, 2634, 2968, 3308, 3650,
    3993, 4333, 4670 },
  { 16, 32, 75, 127, 210, 311, 445, 603, 790, 1001, 1237, 1495, 1772, 2066, 2374, 2692, 3018, 3349,
    3683, 4017, 4349, 4677 },
  { 12, 25, 59, 102, 172, 257, 372, 511, 676, 865, 1079, 1314, 1570, 1844, 2133, 2434, 2746, 3064,
    3388, 3714, 4040, 4364, 4685 },
  { 10, 20, 47, 83, 140, 212, 311, 432, 577, 745, 938, 1152, 1388, 1641, 1912, 2195, 2491, 2796,
    3108, 3424, 3742, 4061, 4378, 4691 },
};

/* After that game, by the points that the trailer needs, from 2. */
static const guint16 after[BACKGAMMON_LONGEST_MATCH - 1] = {
  4880, 3226, 3100, 1901, 1807, 1156, 1091, 695, 652, 421, 391, 254, 234, 153, 140, 92, 84, 56,
  50, 34, 30, 20, 18, 12
};
/* clang-format on */

float
backgammon_get_published_chance (int own, int other, gboolean is_after_crawford)
{
  int trailer = MAX (own, other), leader = MIN (own, other);
  float chance;

  if (own == other)
    return 0.5f;

  chance = (is_after_crawford && leader == 1 ? after[trailer - 2]
                                             : before[trailer - 2][leader - 1]) /
           WHOLE;

  return own == trailer ? chance : 1 - chance;
}
