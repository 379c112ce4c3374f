#pragma once

#include "draughts/common/rules/board.h"

/* A move of the classic games, chosen without looking ahead. */
MalletteMove mallette_draughts_choose_as_novice (MalletteThought *thought);
