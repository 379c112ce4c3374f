#pragma once

#include "tricks/common/game.h"

#define BRANDELN_LOWEST_BID 3
#define BRANDELN_HIGHEST_BID 6
#define BRANDELN_BETTEL 7
#define BRANDELN_MORD 8
/* The chips that a bid wins from each other seat, or loses to it. */
#define BRANDELN_PRICE(bid) ((bid) -2)

/* The tricks that a bid promises. */
static inline int
brandeln_count_tricks (int bid)
{
  return bid == BRANDELN_BETTEL ? 0 : bid == BRANDELN_MORD ? BRANDELN_HIGHEST_BID + 1 : bid;
}
