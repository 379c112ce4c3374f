/* The texts that several lessons share. */

#pragma once

#define CHESS_LESSON_MOVES                                                                         \
  N_ ("Les pièces se déplacent et prennent comme aux échecs. Si vous ne les "                   \
      "connaissez pas encore, suivez d’abord la leçon des échecs.")
