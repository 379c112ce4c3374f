/* A beginner's lapses. In some card and dice games even a blurred judgement is too much for a
 * child, and more blur would make it bid on nothing. So it decides as usual, and then at times
 * plays another card, puts its dice elsewhere, or passes where it meant to bid. */

#pragma once

#include "core/mallette-thought.h"

/* The move that the thought's level plays, having meant to play @meant. */
MalletteMove mallette_lapse_apply (MalletteThought *thought, MalletteMove meant);
