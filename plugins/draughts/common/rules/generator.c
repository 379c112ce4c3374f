#include "generator.h"

/* Ordered so that each kind of piece has a run of them. */
static const int directions[] = {
  DRAUGHTS_UP_LEFT, DRAUGHTS_UP_RIGHT, -DRAUGHTS_UP_LEFT, -DRAUGHTS_UP_RIGHT,
  DRAUGHTS_RIGHT,   -DRAUGHTS_RIGHT,   DRAUGHTS_UP,       -DRAUGHTS_UP,
};

/* How one kind of piece jumps. */
typedef struct
{
  const int *directions;
  int n_directions;
  gboolean flies;
  guint64 prey;
} Gait;

typedef struct
{
  Gait gait;
  guint64 empty, among;
  DraughtsRoute route;
  DraughtsRouteFunc func;
  gpointer data;
} Walk;

typedef struct
{
  const DraughtsBoard *board;
  const DraughtsPosition *position;
  MalletteMove *moves;
  int count;
  guint priority;
  gboolean overflows;
} Captures;

/* The captures that are kept when there are too many, in order. */
typedef struct
{
  const Captures *captures;
  DraughtsRoute routes[DRAUGHTS_MAX_MOVES + 1];
  int count;
} Shortlist;

typedef struct
{
  const DraughtsTable *table;
  MalletteMove move;
  DraughtsRoute best;
  guint priority;
  GArray *all;
} Tracing;

static inline Gait
gait_of (const DraughtsBoard *board, const DraughtsPosition *position, int seat, gboolean king)
{
  const DraughtsVariant *variant = &board->variant;
  guint64 prey = position->pieces[!seat];

  if (king)
    return (Gait){ directions, variant->straight_kings ? 8 : 4, !variant->short_kings, prey };

  prey &= variant->men_spare_kings ? ~position->kings : prey;

  return variant->men_jump_back ? (Gait){ directions, 4, FALSE, prey }
                                : (Gait){ seat ? directions + 2 : directions, 2, FALSE, prey };
}

/* Works back from the empty squares, for all of @pieces at once. */
static inline guint64
select_jumpers (Gait gait, guint64 pieces, guint64 empty)
{
  guint64 starts = 0;

  for (int i = 0; i < gait.n_directions; i++) {
    int back = -gait.directions[i];
    guint64 front = draughts_shift (draughts_shift (empty, back) & gait.prey, back);

    for (starts |= front; gait.flies && (front &= empty); starts |= front)
      front = draughts_shift (front, back);
  }

  return starts & pieces;
}

guint64
mallette_draughts_find_jumpers (const DraughtsBoard *board,
                                const DraughtsPosition *position,
                                int seat)
{
  guint64 empty = draughts_empty (board, position),
          kings = position->pieces[seat] & position->kings;
  guint64 men = select_jumpers (gait_of (board, position, seat, FALSE),
                                position->pieces[seat] ^ kings, empty);

  return kings ? men | select_jumpers (gait_of (board, position, seat, TRUE), kings, empty) : men;
}

static gboolean go_on (Walk *walk, guint64 at);

static void
jump (Walk *walk, guint64 victim, int direction)
{
  DraughtsRoute *route = &walk->route;
  guint64 landings = 0;
  gboolean went_on = FALSE;

  route->victims[route->n_legs++] = __builtin_ctzll (victim);
  route->taken ^= victim;

  for (guint64 at = draughts_shift (victim, direction); at & walk->empty;
       at = walk->gait.flies ? draughts_shift (at, direction) : 0) {
    landings |= at;
    route->squares[route->n_legs] = __builtin_ctzll (at);
    went_on |= go_on (walk, at);
  }

  for (; landings && !went_on; landings &= landings - 1) {
    route->squares[route->n_legs] = __builtin_ctzll (landings);
    walk->func (route, walk->data);
  }

  route->taken ^= victim;
  route->n_legs--;
}

/* Follows every jump from @at, and returns whether there is one. Jumped pieces stay on the board,
 * so they block. */
static gboolean
go_on (Walk *walk, guint64 at)
{
  gboolean can_jump = FALSE;

  for (int i = 0; i < walk->gait.n_directions; i++) {
    int direction = walk->gait.directions[i];
    guint64 victim = draughts_shift (at, direction);

    while (walk->gait.flies && (victim & walk->empty))
      victim = draughts_shift (victim, direction);

    if ((victim & walk->gait.prey & ~walk->route.taken) &&
        (draughts_shift (victim, direction) & walk->empty)) {
      can_jump = TRUE;
      if (victim & walk->among)
        jump (walk, victim, direction);
    }
  }

  return can_jump;
}

void
mallette_draughts_walk (const DraughtsBoard *board,
                        const DraughtsPosition *position,
                        int from,
                        guint64 among,
                        DraughtsRouteFunc func,
                        gpointer data)
{
  Walk walk = {
    .gait = gait_of (board, position, position->mover, position->kings >> from & 1),
    .empty = draughts_empty (board, position) | DRAUGHTS_BIT (from),
    .among = among,
    .route.squares = { from },
    .func = func,
    .data = data,
  };

  go_on (&walk, DRAUGHTS_BIT (from));
}

guint
mallette_draughts_priority (const DraughtsBoard *board,
                            const DraughtsPosition *position,
                            const DraughtsRoute *route)
{
  guint priority = route->n_legs * DRAUGHTS_PRIORITY_PIECES;

  if (board->variant.priority != DRAUGHTS_MOST_THEN_KINGS)
    return board->variant.priority == DRAUGHTS_MOST_PIECES ? priority : 0;

  if (position->kings >> route->squares[0] & 1)
    priority += DRAUGHTS_PRIORITY_BY_KING;
  for (int i = 0; i < route->n_legs; i++) {
    if (position->kings >> route->victims[i] & 1)
      priority += DRAUGHTS_PRIORITY_KINGS + (DRAUGHTS_PRIORITY_KINGS >> (i + 1));
  }

  return priority;
}

static void
add_capture (const DraughtsRoute *route, gpointer data)
{
  Captures *self = data;
  guint priority = mallette_draughts_priority (self->board, self->position, route);
  MalletteMove move = draughts_route_move (route);

  if (priority < self->priority)
    return;
  if (priority > self->priority) {
    self->priority = priority;
    self->count = 0;
    self->overflows = FALSE;
  }

  for (int i = 0; i < self->count && !self->overflows; i++) {
    if (self->moves[i] == move)
      return;
  }

  if (self->count == DRAUGHTS_MAX_MOVES)
    self->overflows = TRUE;
  else
    self->moves[self->count++] = move;
}

static gboolean
precedes (const DraughtsRoute *one, const DraughtsRoute *other)
{
  return one->n_legs != other->n_legs ? one->n_legs > other->n_legs
                                      : mallette_draughts_compare_routes (one, other) < 0;
}

static void
add_to_shortlist (const DraughtsRoute *route, gpointer data)
{
  Shortlist *self = data;
  const Captures *captures = self->captures;
  int place = 0;

  if (mallette_draughts_priority (captures->board, captures->position, route) <
        captures->priority ||
      (self->count == DRAUGHTS_MAX_MOVES && !precedes (route, &self->routes[self->count - 1])))
    return;

  while (place < self->count &&
         draughts_route_move (&self->routes[place]) != draughts_route_move (route))
    place++;
  if (place < self->count && !precedes (route, &self->routes[place]))
    return;
  if (place == self->count && self->count < DRAUGHTS_MAX_MOVES)
    self->count++;

  for (; place > 0 && precedes (route, &self->routes[place - 1]); place--)
    self->routes[place] = self->routes[place - 1];
  self->routes[place] = *route;
}

G_GNUC_NO_INLINE static void
keep_longest (const Captures *captures, guint64 jumpers)
{
  Shortlist list = { captures };

  MALLETTE_FOR_EACH_BIT (from, jumpers)
    mallette_draughts_walk (captures->board, captures->position, from, G_MAXUINT64,
                            add_to_shortlist, &list);
  for (int i = 0; i < list.count; i++)
    captures->moves[i] = draughts_route_move (&list.routes[i]);
}

int
mallette_draughts_list_captures (const DraughtsBoard *board,
                                 const DraughtsPosition *position,
                                 MalletteMove *moves)
{
  guint64 jumpers = mallette_draughts_find_jumpers (board, position, position->mover);
  Captures captures = { board, position, moves };

  MALLETTE_FOR_EACH_BIT (from, jumpers)
    mallette_draughts_walk (board, position, from, G_MAXUINT64, add_capture, &captures);
  if (captures.overflows)
    keep_longest (&captures, jumpers);

  return captures.count;
}

int
mallette_draughts_list_plain (const DraughtsBoard *board,
                              const DraughtsPosition *position,
                              MalletteMove *moves)
{
  guint64 empty = draughts_empty (board, position), own = position->pieces[position->mover];
  Gait king = gait_of (board, position, position->mover, TRUE);
  int count = 0;

  for (int i = 0; i < 2; i++) {
    int forward = directions[2 * position->mover + i];

    count = draughts_add_steps (moves, count,
                                draughts_shift (own & ~position->kings, forward) & empty, forward);
  }

  for (int i = 0; i < king.n_directions && (own & position->kings); i++) {
    guint64 ends = own & position->kings;

    for (int length = 1; ends && (length == 1 || king.flies); length++) {
      ends = draughts_shift (ends, directions[i]) & empty;
      count = draughts_add_steps (moves, count, ends, length * directions[i]);
    }
  }

  return count;
}

int
mallette_draughts_generate (const DraughtsBoard *board,
                            const DraughtsPosition *position,
                            MalletteMove *moves)
{
  int count = mallette_draughts_list_captures (board, position, moves);

  return count > 0 ? count : mallette_draughts_list_plain (board, position, moves);
}

static void
add_tracing (const DraughtsRoute *route, gpointer data)
{
  Tracing *self = data;
  guint priority = mallette_draughts_priority (&self->table->board, &self->table->position, route);

  if (draughts_route_move (route) != self->move || priority < self->priority)
    return;

  if (self->all)
    g_array_append_vals (self->all, route, 1);
  if (!self->best.taken || priority > self->priority || precedes (route, &self->best))
    self->best = *route;
  self->priority = priority;
}

static void
trace (Tracing *self)
{
  int from = DRAUGHTS_FROM (self->move);

  self->best = (DraughtsRoute){ 1, { from, DRAUGHTS_TO (self->move) } };
  if (DRAUGHTS_TAKEN (self->move))
    mallette_draughts_walk (&self->table->board, &self->table->position, from,
                            DRAUGHTS_TAKEN (self->move), add_tracing, self);
  else if (self->all)
    g_array_append_val (self->all, self->best);
}

DraughtsRoute
mallette_draughts_trace (const DraughtsTable *table, MalletteMove move)
{
  Tracing tracing = { table, move };

  trace (&tracing);

  return tracing.best;
}

void
mallette_draughts_trace_all (const DraughtsTable *table, MalletteMove move, GArray *routes)
{
  Tracing tracing = { table, move };

  /* The first pass finds the priority that the routes must have. */
  trace (&tracing);
  tracing.all = routes;
  trace (&tracing);
}
