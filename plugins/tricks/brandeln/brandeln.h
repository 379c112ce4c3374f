#pragma once

#include "tricks/common/game.h"

#define BRANDELN_LOWEST_BID 3
#define BRANDELN_HIGHEST_BID 6
/* The chips that a bid wins from each other seat, or loses to it. */
#define BRANDELN_PRICE(bid) ((bid) -2)
