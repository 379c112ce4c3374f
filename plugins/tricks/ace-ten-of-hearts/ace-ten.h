#pragma once

#include "tricks/common/game.h"

#define ACE_OF_HEARTS MALLETTE_CARD (MALLETTE_ACE, MALLETTE_HEARTS)
#define TEN_OF_HEARTS MALLETTE_CARD (MALLETTE_TEN, MALLETTE_HEARTS)

/* The seat that was dealt @card, or TRICKS_NONE if that cannot be seen in @deal. */
int ace_ten_find_holder (const TricksDeal *deal, int card);
