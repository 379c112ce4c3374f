#include "race.h"

void
mallette_race_begin (MalletteRace *self, int face)
{
  self->trip =
    (MalletteRaceTrip){ .seat = self->mover, .face = face, .from = self->square[self->mover] };
}

int
mallette_race_go (MalletteRace *self, int square)
{
  square = MIN (square, self->goal);
  g_assert (self->trip.n_stops < MALLETTE_RACE_MAX_STOPS);
  self->trip.stops[self->trip.n_stops++].square = square;
  self->square[self->mover] = square;

  return square;
}

gboolean
mallette_race_act (MalletteRace *self, const MalletteRaceEvent *events)
{
  const MalletteRaceEvent *event = &events[self->square[self->mover]];

  self->trip.stops[self->trip.n_stops - 1].acts = event->sentence != NULL;
  self->misses[self->mover] += event->misses;
  if (event->to)
    mallette_race_go (self, event->to);

  return event->again;
}

void
mallette_race_finish (MalletteRace *self, gboolean again)
{
  if (again || self->square[self->mover] == self->goal)
    return;

  self->mover = (self->mover + 1) % self->n_seats;
  while (self->misses[self->mover] > 0) {
    self->misses[self->mover]--;
    self->mover = (self->mover + 1) % self->n_seats;
  }
}

int
mallette_race_actor (gconstpointer state)
{
  const MalletteRace *self = state;

  return self->square[self->mover] == self->goal ? MALLETTE_NOBODY : MALLETTE_CHANCE;
}

int
mallette_race_list_moves (gconstpointer state, MalletteMove *moves)
{
  return mallette_list_die_faces (moves);
}

int
mallette_race_score (gconstpointer state, int seat)
{
  return ((const MalletteRace *) state)->square[seat];
}

int
mallette_race_thrower (gconstpointer state)
{
  return ((const MalletteRace *) state)->mover;
}

void
mallette_race_write_move (gconstpointer state, MalletteMove move, char *text)
{
  mallette_write_word (text, "%d", (int) move);
}

char *
mallette_race_describe (const MalletteTelling *telling,
                        const MalletteRaceEvent *events,
                        const char *domain)
{
  const MalletteRace *self = telling->after;
  const MalletteRaceTrip *trip = &self->trip;
  const char *name = telling->names[trip->seat];
  const char *told = NULL;
  int first = trip->stops[0].square;
  GString *text = g_string_new (NULL);

  if (first == trip->from)
    /* Translators: a player, then the face of a die. */
    mallette_add_sentence (text, _ ("%s fait %d et ne bouge pas."), name, trip->face);
  else
    /* Translators: a player, the face of a die, then the number of a square. */
    mallette_add_sentence (text, _ ("%s fait %d et avance jusqu’à la case %d."), name, trip->face,
                           first);

  for (int i = 0; i < trip->n_stops; i++) {
    const char *sentence = trip->stops[i].acts ? events[trip->stops[i].square].sentence : NULL;

    if (sentence)
      mallette_add_sentence (text, "%s",
                             g_strcmp0 (sentence, told) ? g_dgettext (domain, sentence)
                                                        : _ ("Et encore une fois !"));
    told = sentence;
  }

  if (self->square[trip->seat] == self->goal)
    mallette_add_sentence (text, "%s", _ ("C’est l’arrivée !"));
  else if (trip->n_stops > 1)
    /* Translators: a player, then the number of a square. */
    mallette_add_sentence (text, _ ("%s se retrouve en case %d."), name, self->square[trip->seat]);

  return g_string_free (text, FALSE);
}

char *
mallette_race_standing (gconstpointer state, int seat)
{
  const MalletteRace *self = state;
  int square = self->square[seat];

  if (square == 0)
    return g_strdup (_ ("au départ"));
  if (square == self->goal)
    return g_strdup (_ ("à l’arrivée"));
  if (self->misses[seat])
    /* Translators: the standing of a player who must miss a turn on this square. */
    return g_strdup_printf (_ ("attend en %d"), square);

  /* Translators: the standing of a player; %d is the number of a square. */
  return g_strdup_printf (_ ("case %d"), square);
}

char *
mallette_race_explain_result (gconstpointer state, const char *const *names)
{
  const MalletteRace *self = state;
  int lead = self->goal;

  for (int seat = 0; seat < self->n_seats; seat++) {
    if (seat != self->mover)
      lead = MIN (lead, self->goal - self->square[seat]);
  }

  /* Translators: the winner, then a number of squares. */
  return g_strdup_printf (g_dngettext (GETTEXT_PACKAGE,
                                       "%s franchit l’arrivée avec %d case d’avance.",
                                       "%s franchit l’arrivée avec %d cases d’avance.", lead),
                          names[self->mover], lead);
}
