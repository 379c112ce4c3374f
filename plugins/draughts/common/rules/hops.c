#include "hops.h"

#define FOR_EACH_DIRECTION(i, self) for (int i = 0; i < 3 && (self)->course.directions[i]; i++)

static int
direction_of (const DraughtsRace *self, int seat, int index)
{
  return seat ? -self->course.directions[index] : self->course.directions[index];
}

/* Where one step, and one hop, lead from @squares. */
static guint64
step_from (const DraughtsRace *self, int seat, guint64 squares)
{
  guint64 ends = 0;

  FOR_EACH_DIRECTION (i, self)
  ends |= draughts_shift (squares, direction_of (self, seat, i));

  return ends & draughts_empty (&self->table.board, &self->table.position);
}

static guint64
hop_from (const DraughtsRace *self, int seat, guint64 squares)
{
  const DraughtsPosition *position = &self->table.position;
  guint64 hurdles = position->pieces[!seat] |
                    (self->course.hops_over_friends ? position->pieces[seat] : 0);
  guint64 ends = 0;

  FOR_EACH_DIRECTION (i, self)
  {
    int direction = direction_of (self, seat, i);

    ends |= draughts_shift (draughts_shift (squares, direction) & hurdles, direction);
  }

  return ends & draughts_empty (&self->table.board, position);
}

void
mallette_draughts_race_setup (DraughtsRace *self,
                              const DraughtsVariant *variant,
                              const DraughtsCourse *course,
                              const char *start)
{
  mallette_draughts_lay_out (&self->table, variant);
  mallette_draughts_read_fen (&self->table, start, NULL);
  self->table.board.n_men = draughts_count (self->table.position.pieces[0]);
  self->course = *course;
  for (int seat = 0; seat < 2; seat++)
    self->course.goals[seat] = self->table.position.pieces[!seat];
}

gboolean
mallette_draughts_race_is_jammed (DraughtsRace *self)
{
  const guint64 *men = self->table.position.pieces;

  for (int seat = 0; seat < 2; seat++) {
    if (men[seat] == self->course.goals[seat]) {
      mallette_draughts_finish (&self->table, DRAUGHTS_ARRIVED, seat);
      return FALSE;
    }
  }

  return !step_from (self, 0, men[0]) && !step_from (self, 1, men[1]) &&
         !hop_from (self, 0, men[0]) && !hop_from (self, 1, men[1]);
}

int
mallette_draughts_race_count_arrived (const DraughtsRace *self, int seat)
{
  return draughts_count (self->table.position.pieces[seat] & self->course.goals[seat]);
}

/* Hops come first, since the search does best to try them first. */
int
mallette_draughts_race_list_moves (gconstpointer state, MalletteMove *moves)
{
  const DraughtsRace *self = state;
  const DraughtsPosition *position = &self->table.position;
  guint64 men = position->pieces[position->mover];
  int count = 0;

  MALLETTE_FOR_EACH_BIT (from, hop_from (self, position->mover, men) ? men : 0) {
    guint64 reached = 0;

    for (guint64 front = DRAUGHTS_BIT (from); front; reached |= front)
      front = hop_from (self, position->mover, front) & ~reached;
    MALLETTE_FOR_EACH_BIT (to, reached)
      moves[count++] = DRAUGHTS_MOVE (from, to);
  }

  FOR_EACH_DIRECTION (i, self)
  {
    int direction = direction_of (self, position->mover, i);

    count = draughts_add_steps (
      moves, count, draughts_shift (men, direction) & draughts_empty (&self->table.board, position),
      direction);
  }

  if (count == 0)
    moves[count++] = DRAUGHTS_WORD (DRAUGHTS_PASS, 0);

  return count;
}

/* Keeps in @best the shortest way on from @route to @to, and of those the first in byte order. */
static void
find_route (const DraughtsRace *self,
            DraughtsRoute route,
            guint64 visited,
            int to,
            DraughtsRoute *best)
{
  int at = route.squares[route.n_legs];

  if (at == to) {
    if (route.n_legs < best->n_legs ||
        (route.n_legs == best->n_legs && mallette_draughts_compare_routes (&route, best) < 0))
      *best = route;
    return;
  }

  route.n_legs++;
  MALLETTE_FOR_EACH_BIT (next, hop_from (self, self->table.position.mover, DRAUGHTS_BIT (at)) &
                                 ~visited) {
    route.squares[route.n_legs] = next;
    find_route (self, route, visited | DRAUGHTS_BIT (next), to, best);
  }
}

DraughtsRoute
mallette_draughts_race_trace (const DraughtsTable *table, MalletteMove move)
{
  DraughtsRoute start = { 0, { DRAUGHTS_FROM (move) } }, best = { DRAUGHTS_MAX_JUMPS };

  find_route ((const DraughtsRace *) table, start, 0, DRAUGHTS_TO (move), &best);

  return best.n_legs < DRAUGHTS_MAX_JUMPS
           ? best
           : (DraughtsRoute){ 1, { DRAUGHTS_FROM (move), DRAUGHTS_TO (move) } };
}

gboolean
mallette_draughts_race_is_pass (gconstpointer state, MalletteMove move)
{
  return DRAUGHTS_KIND (move) == DRAUGHTS_PASS;
}

void
mallette_draughts_race_write_move (gconstpointer state, MalletteMove move, char *text)
{
  const DraughtsTable *table = state;

  if (DRAUGHTS_KIND (move) == DRAUGHTS_TRAVEL) {
    DraughtsRoute route = mallette_draughts_race_trace (table, move);

    mallette_draughts_write_route (&table->board, &route, text);
  } else {
    mallette_draughts_write_step (state, move, text);
  }
}

static int
count_hops (const DraughtsRace *self, MalletteMove move)
{
  if (draughts_around (DRAUGHTS_BIT (DRAUGHTS_FROM (move))) >> DRAUGHTS_TO (move) & 1)
    return 0;

  return mallette_draughts_race_trace (&self->table, move).n_legs;
}

static gboolean
arrives (const DraughtsRace *self, MalletteMove move)
{
  guint64 goal = self->course.goals[self->table.position.mover];

  return !(goal >> DRAUGHTS_FROM (move) & 1) && (goal >> DRAUGHTS_TO (move) & 1);
}

char *
mallette_draughts_race_describe (const MalletteTelling *telling)
{
  const DraughtsRace *before = telling->before;
  const char *name = telling->names[telling->actor];
  DraughtsName from = mallette_draughts_name (&before->table.board, DRAUGHTS_FROM (telling->move));
  DraughtsName to = mallette_draughts_name (&before->table.board, DRAUGHTS_TO (telling->move));
  int n_hops = count_hops (before, telling->move);
  GString *text = g_string_new (NULL);

  if (DRAUGHTS_KIND (telling->move) == DRAUGHTS_PASS)
    /* Translators: %s is a player. */
    mallette_add_sentence (text, _ ("%s ne peut pas jouer et passe son tour."), name);
  else if (n_hops > 1)
    /* Translators: a player, a number from 2 up, then two squares. */
    mallette_add_sentence (text,
                           g_dngettext (GETTEXT_PACKAGE, "%s enchaîne %d saut, de %s en %s !",
                                        "%s enchaîne %d sauts, de %s en %s !", n_hops),
                           name, n_hops, from.text, to.text);
  else if (n_hops == 1)
    /* Translators: a player, then two squares. */
    mallette_add_sentence (text, _ ("%s saute de %s en %s."), name, from.text, to.text);
  else
    /* Translators: a player, then two squares. */
    mallette_add_sentence (text, _ ("%s va de %s en %s."), name, from.text, to.text);

  if (arrives (before, telling->move))
    mallette_add_sentence (text, "%s", _ ("Un pion de plus à l’arrivée."));

  return g_string_free (text, FALSE);
}

char *
mallette_draughts_race_standing (gconstpointer state, int seat)
{
  const DraughtsRace *self = state;
  int count = mallette_draughts_race_count_arrived (self, seat);

  /* Translators: how many men have reached their goal, and how many there are. */
  return g_strdup_printf (_ ("%d sur %d"), count, self->table.board.n_men);
}

char *
mallette_draughts_race_reason (gconstpointer state, MalletteMove move)
{
  int n_hops;

  if (DRAUGHTS_KIND (move) == DRAUGHTS_PASS)
    return NULL;
  if (arrives (state, move))
    return g_strdup (_ ("Ce pion atteint l’arrivée."));

  n_hops = count_hops (state, move);
  if (n_hops == 0)
    return NULL;

  return g_strdup_printf (g_dngettext (GETTEXT_PACKAGE, "Ce pion saute par-dessus %d pion.",
                                       "Ce pion saute par-dessus %d pions.", n_hops),
                          n_hops);
}
