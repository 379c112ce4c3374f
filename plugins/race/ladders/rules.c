/* The ladder game of the booklet, whose ladders lead down as well as up. It has no options. A move
 * is the face thrown. */

#include "ladders.h"

/* clang-format off */
#define LADDER(foot, top) \
  [foot] = { N_ ("Ça monte !"), N_ ("L’échelle fait grimper !"), .to = (top) }, \
  [top] = { N_ ("Ça descend !"), N_ ("Il faut redescendre l’échelle."), .to = (foot) }
/* clang-format on */

const MalletteRaceEvent ladders_events[LADDERS_GOAL + 1] = {
  LADDER (6, 27),
  LADDER (17, 38),
  LADDER (24, 45),
  LADDER (31, 50),
  LADDER (42, 61),
  LADDER (53, 72),
  LADDER (64, 85),
  LADDER (70, 91),
  LADDER (77, 96),
  [LADDERS_ICE_CREAM] = { N_ ("Une glace !"), N_ ("Le temps de manger une glace, un tour passe."),
                          .misses = 1 },
  /* It acts only on a pawn that overshoots. */
  [LADDERS_GOAL] = { N_ ("Le soleil"), N_ ("C’est trop : le reste se compte à reculons.") },
};

static void
setup (gpointer state, const MalletteSetup *setup)
{
  *(MalletteRace *) state = (MalletteRace){ .n_seats = setup->n_seats, .goal = LADDERS_GOAL };
}

static void
apply (gpointer state, MalletteMove move)
{
  MalletteRace *self = state;
  int reach = self->square[self->mover] + (int) move;

  mallette_race_begin (self, move);
  mallette_race_go (self, reach);
  if (reach > LADDERS_GOAL) {
    mallette_race_act (self, ladders_events);
    mallette_race_go (self, 2 * LADDERS_GOAL - reach);
  }
  if (reach != LADDERS_GOAL)
    mallette_race_act (self, ladders_events);
  mallette_race_finish (self, FALSE);
}

static char *
describe (const MalletteTelling *telling)
{
  return mallette_race_describe (telling, ladders_events, GETTEXT_PACKAGE);
}

const MalletteRules ladders_rules = {
  MALLETTE_RACE_RULES,
  .setup = setup,
  .apply = apply,
  .describe = describe,
};
