#include "wolf.h"

static const MalletteSide sides[] = {
  { N_ ("Loup"), MALLETTE_BLACK },
  { N_ ("Moutons"), MALLETTE_WHITE },
};

static const MalletteGame game = {
  DRAUGHTS_GAME_WITH (MALLETTE_GAME_LOPSIDED),
  .id = "wolf-and-sheep",
  .name = N_ ("Loup et moutons"),
  .summary = N_ ("Quatre moutons serrent les rangs pour enfermer un loup qui veut passer."),
  /* Translators: other names of the game, for the search, separated by semicolons. */
  .keywords = N_ ("le loup et les agneaux;loup et brebis;renard et chiens"),
  .order = 6,
  .minutes = 4,
  .age = 5,
  .difficulty = 1,
  .sides = sides,
  .thumbnail = { .position = "B:Wb4,d4,e3,g3:Bd6", .moves = "d6-e5" },
  .lesson = &draughts_lesson,
  .judge = wolf_judge,
  .choose = wolf_choose,
  .unit = MALLETTE_UNIT_CHANCE,
};

MALLETTE_EXPORT_GAME (game);
