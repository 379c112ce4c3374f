/* The great horse race of the booklet. It has no options. A move is the face thrown. */

#include "horse-race.h"

const MalletteRaceEvent horse_race_events[HORSE_RACE_GOAL + 1] = {
  [HORSE_RACE_FENCE] = { N_ ("Refus !"), N_ ("Le cheval refuse la haie et recule."), .to = 7 },
  [HORSE_RACE_LEAP] = { N_ ("Quel saut !"), N_ ("Un saut magnifique !"), .to = 23 },
  [HORSE_RACE_DITCH] = { N_ ("Le fossé"), N_ ("Le fossé franchi donne un autre lancer !"),
                         .again = TRUE },
  [HORSE_RACE_FALL] = { N_ ("La chute"), N_ ("Une chute ! Il faut un tour pour remonter en selle."),
                        .misses = 1 },
  [HORSE_RACE_SPRINT] = { N_ ("Au sprint !"), N_ ("Le cheval part au grand galop !"), .to = 55 },
};

static void
setup (gpointer state, const MalletteSetup *setup)
{
  *(MalletteRace *) state = (MalletteRace){ .n_seats = setup->n_seats, .goal = HORSE_RACE_GOAL };
}

static void
apply (gpointer state, MalletteMove move)
{
  MalletteRace *self = state;

  mallette_race_begin (self, move);
  mallette_race_go (self, self->square[self->mover] + (int) move);
  mallette_race_finish (self, mallette_race_act (self, horse_race_events));
}

static char *
describe (const MalletteTelling *telling)
{
  return mallette_race_describe (telling, horse_race_events, GETTEXT_PACKAGE);
}

const MalletteRules horse_race_rules = {
  MALLETTE_RACE_RULES,
  .setup = setup,
  .apply = apply,
  .describe = describe,
};
