/* A race round the outline of the star, each pawn from its own tip. With finish=exact a throw that
 * is too high is lost; with finish=any it wins. A move is the face thrown. */

#include "star-chase.h"

#define REPLAY_THROW 1

static void
setup (gpointer state, const MalletteSetup *setup)
{
  *(MalletteRace *) state = (MalletteRace){ .n_seats = setup->n_seats,
                                            .goal = STAR_CHASE_LAP,
                                            .exact = !setup->options[0] };
}

int
star_chase_index (int n_seats, int seat, int progress)
{
  return (2 * STAR_CHASE_SIDE * mallette_star_point (n_seats, seat) + progress) % STAR_CHASE_LAP;
}

static void
apply (gpointer state, MalletteMove move)
{
  MalletteRace *self = state;
  int from = self->square[self->mover], to = from + (int) move;

  mallette_race_begin (self, move);
  to = mallette_race_go (self, self->exact && to > STAR_CHASE_LAP ? from : to);

  for (int seat = 0; seat < self->n_seats && to != from; seat++) {
    if (seat != self->mover && star_chase_index (self->n_seats, seat, self->square[seat]) ==
                                 star_chase_index (self->n_seats, self->mover, to))
      self->square[seat] = 0;
  }
  mallette_race_finish (self, move == REPLAY_THROW);
}

static char *
describe (const MalletteTelling *telling)
{
  const MalletteRace *before = telling->before, *after = telling->after;
  g_autofree char *told = mallette_race_describe (telling, NULL, NULL);
  GString *text = g_string_new (told);

  if (after->square[before->mover] == after->trip.from)
    mallette_add_sentence (text, "%s", _ ("Il faut tomber juste."));

  for (int seat = 0; seat < after->n_seats; seat++) {
    if (after->square[seat] < before->square[seat])
      /* Translators: %s is a player. */
      mallette_add_sentence (text, _ ("%s se fait rattraper et repart de sa pointe !"),
                             telling->names[seat]);
  }

  if (telling->move == REPLAY_THROW && mallette_race_actor (after) != MALLETTE_NOBODY)
    mallette_add_sentence (text, "%s", _ ("Un 1 fait rejouer."));

  return g_string_free (text, FALSE);
}

const MalletteRules star_chase_rules = {
  MALLETTE_RACE_RULES,
  .setup = setup,
  .apply = apply,
  .describe = describe,
};
