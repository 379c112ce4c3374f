#pragma once

#include "core/mallette-thought.h"

/* The beginner's choice among thought->moves, of which there may be just one. */
MalletteMove mallette_chess_choose_as_novice (MalletteThought *thought);
