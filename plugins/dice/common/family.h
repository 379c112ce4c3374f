/* What the descriptors and the rules pages of the dice games share. */

#pragma once

#include "common/dice/dice.h"

/* clang-format off */
#define MALLETTE_DICE_GAME                                              \
  MALLETTE_GAME_HEADER,                                                 \
  .family = &(const MalletteFamily) { "dice", N_ ("Jeux de dés"), 81 }, \
  .seats = MALLETTE_SEATS (2, MALLETTE_DICE_MAX_SEATS),                 \
  .usual_seats = 3

#define MALLETTE_DICE_HELP_PLAY_OFF MALLETTE_PARAGRAPH (N_ ("En cas d’égalité en tête, un barrage départage les ex æquo : chacun lance une fois, et le plus fort total l’emporte. On recommence s’il le faut ; ces lancers ne changent pas les scores."))
/* clang-format on */
