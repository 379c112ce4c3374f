#include "hands.h"

static MalletteYamHands hands;

int
mallette_yam_hand_sum (MalletteYamHand hand)
{
  int sum = 0;

  for (int face = 1; face <= 6; face++)
    sum += face * MALLETTE_YAM_COUNT (hand, face);

  return sum;
}

int
mallette_yam_list_parts (MalletteYamHand hand, MalletteYamHand *parts)
{
  int n = 1;

  parts[0] = 0;
  for (int face = 1; face <= 6; face++) {
    int more = n * MALLETTE_YAM_COUNT (hand, face);

    for (int i = 0; i < more; i++)
      parts[n + i] = parts[i] + MALLETTE_YAM_DIE (face);
    n += more;
  }

  return n;
}

const char *
mallette_yam_spell_hand (MalletteYamHand hand, char gap, char *text)
{
  char *end = text;

  for (int face = 1; face <= 6; face++) {
    for (int i = 0; i < MALLETTE_YAM_COUNT (hand, face); i++) {
      if (gap && end > text)
        *end++ = gap;
      *end++ = '0' + face;
    }
  }
  *end = '\0';

  return text;
}

static int
search_hand (MalletteYamHand hand, int n_hands)
{
  int index = 0;

  while (index < n_hands && hands.hands[index] != hand)
    index++;

  return index;
}

static void
list_hands (void)
{
  int n_hands = 1, n_without[MALLETTE_YAM_N_HANDS] = { 0 };

  for (int i = 0; i < MALLETTE_YAM_N_HANDS; i++) {
    for (int k = 0; k < 5; k++)
      hands.without[i][k] = MALLETTE_YAM_N_HANDS;
  }

  for (int keep = 0; keep < MALLETTE_YAM_N_KEEPS; keep++) {
    for (int face = 1; face <= 6; face++) {
      MalletteYamHand hand = hands.hands[keep] + MALLETTE_YAM_DIE (face);
      int index = search_hand (hand, n_hands);

      n_hands += index == n_hands;
      hands.hands[index] = hand;
      hands.sizes[index] = hands.sizes[keep] + 1;
      hands.with[keep][face - 1] = index;
      hands.without[index][n_without[index]++] = keep;
    }
  }
}

const MalletteYamHands *
mallette_yam_get_hands (void)
{
  static gsize ready;

  if (g_once_init_enter (&ready)) {
    list_hands ();
    g_once_init_leave (&ready, 1);
  }

  return &hands;
}

int
mallette_yam_find_hand (MalletteYamHand hand)
{
  mallette_yam_get_hands ();

  return search_hand (hand, MALLETTE_YAM_N_HANDS);
}
