/* The game of the goose, as the booklet plays it: one die, no exact finish, no swapping of places.
 * It has no options. A move is the face thrown. */

#include "goose.h"

#define WELL_THROW 6

static const guint8 geese[] = { 5, 9, 14, 18, 23, 27, 32, 36, 41, 45, 50, 54, 59 };

/* clang-format off */
#define GOOSE { N_ ("L’oie"), N_ ("D’un coup d’aile, l’oie fait avancer d’autant.") }
/* clang-format on */

const MalletteRaceEvent goose_events[GOOSE_GOAL + 1] = {
  [5] = GOOSE,
  [9] = GOOSE,
  [14] = GOOSE,
  [18] = GOOSE,
  [23] = GOOSE,
  [27] = GOOSE,
  [32] = GOOSE,
  [36] = GOOSE,
  [41] = GOOSE,
  [45] = GOOSE,
  [50] = GOOSE,
  [54] = GOOSE,
  [59] = GOOSE,
  [GOOSE_LEAPFROG] = { N_ ("Saute-mouton"), N_ ("Saute-mouton : hop, jusqu’au pion de devant !") },
  [GOOSE_BRIDGE] = { N_ ("Le pont"), N_ ("Le pont est un raccourci !"), .to = 12 },
  [GOOSE_CAGE] = { N_ ("La cage"), N_ ("La cage oblige à reculer."), .to = 9 },
  [GOOSE_HOTEL] = { N_ ("L’hôtel"), N_ ("Une nuit à l’hôtel fait passer un tour."), .misses = 1 },
  [GOOSE_DICE] = { N_ ("Les dés"), N_ ("Les dés offrent un autre lancer !"), .again = TRUE },
  [GOOSE_WELL] = { N_ ("Le puits"), N_ ("Il faut un 6 pour sortir du puits.") },
  [GOOSE_STAIRS] = { N_ ("L’escalier"), N_ ("Patatras dans l’escalier !"), .to = 33 },
  [GOOSE_MAZE] = { N_ ("Le labyrinthe"), N_ ("On se perd dans le labyrinthe."), .to = 30 },
  [GOOSE_WATERING_CAN] = { N_ ("L’arrosoir") },
  [GOOSE_PRISON] = { N_ ("La prison"), N_ ("La prison fait passer deux tours."), .misses = 2 },
  [GOOSE_CEMETERY] = { N_ ("Le cimetière"), N_ ("Le cimetière : tout est à refaire !"), .to = 1 },
  [GOOSE_GOAL] = { N_ ("Le jour se lève"), N_ ("Le coq chante : la nuit est finie !") },
};

gboolean
goose_is_on (int square)
{
  return memchr (geese, square, sizeof geese) != NULL;
}

static void
setup (gpointer state, const MalletteSetup *setup)
{
  *(MalletteRace *) state = (MalletteRace){ .n_seats = setup->n_seats, .goal = GOOSE_GOAL };
}

/* The square of the nearest pawn beyond the leapfrog, or 0. */
static int
find_pawn_ahead (const MalletteRace *self)
{
  int nearest = 0;

  for (int seat = 0; seat < self->n_seats; seat++) {
    if (self->square[seat] > GOOSE_LEAPFROG && (!nearest || self->square[seat] < nearest))
      nearest = self->square[seat];
  }

  return nearest;
}

static void
apply (gpointer state, MalletteMove move)
{
  MalletteRace *self = state;
  int face = move, square = self->square[self->mover];
  gboolean idle;

  mallette_race_begin (self, face);
  square = mallette_race_go (self,
                             square == GOOSE_WELL && face != WELL_THROW ? square : square + face);

  if (square == GOOSE_LEAPFROG && find_pawn_ahead (self)) {
    mallette_race_act (self, goose_events);
    square = mallette_race_go (self, find_pawn_ahead (self));
  }

  while (goose_is_on (square)) {
    mallette_race_act (self, goose_events);
    square = mallette_race_go (self, square + face);
  }

  idle = square == GOOSE_LEAPFROG || (square == GOOSE_DICE && face != 3 && face != 6);
  mallette_race_finish (self, !idle && mallette_race_act (self, goose_events));
}

static char *
describe (const MalletteTelling *telling)
{
  return mallette_race_describe (telling, goose_events, GETTEXT_PACKAGE);
}

const MalletteRules goose_rules = {
  MALLETTE_RACE_RULES,
  .setup = setup,
  .apply = apply,
  .describe = describe,
};
