/* Turns, huffing and the ends of a game. board.h says how a move is encoded. */

#include "classic.h"
#include "core/mallette-match.h"

#define REPETITIONS 3
#define LONG_DIAGONAL G_GUINT64_CONSTANT (0x41041041041041)

/* Whether a lone king faces at @most so many pieces, and has @line to itself if there is one. */
static gboolean
is_small (const DraughtsPosition *position, int most, guint64 line)
{
  for (int seat = 0; seat < 2; seat++) {
    guint64 lone = position->pieces[seat], others = position->pieces[!seat];

    if (!(lone & (lone - 1)) && (lone & position->kings) && (others & position->kings) &&
        draughts_count (others) <= most && (!line || ((lone | others) & line) == lone))
      return TRUE;
  }

  return FALSE;
}

gboolean
mallette_draughts_count_small_turn (const DraughtsBoard *board,
                                    const DraughtsPosition *position,
                                    guint16 *small_turns)
{
  static const struct
  {
    int pieces, plies;
    guint64 line;
  } limits[] = { { 2, 10 }, { 3, 32 }, { 3, 10, LONG_DIAGONAL } };
  gboolean held_out = FALSE;

  for (int i = 0; i < 2 + board->variant.diagonal_draws; i++) {
    small_turns[i] = is_small (position, limits[i].pieces, limits[i].line) ? small_turns[i] + 1 : 0;
    held_out |= small_turns[i] > limits[i].plies;
  }

  return held_out;
}

static DraughtsEnd
find_draw (Draughts *self)
{
  const DraughtsBoard *board = &self->table.board;
  DraughtsPosition *position = &self->table.position;
  gboolean held_out = board->variant.ending_draws &&
                      mallette_draughts_count_small_turn (board, position, self->small_turns);
  int times = 0;

  position->quiet = MIN (position->quiet, draughts_quiet_limit (board));
  self->history[position->quiet] = draughts_hash (position);
  for (int i = position->quiet; i >= 0; i -= 2)
    times += self->history[i] == self->history[position->quiet];

  if (times >= REPETITIONS)
    return DRAUGHTS_REPEATED;
  if (position->quiet == draughts_quiet_limit (board))
    return DRAUGHTS_TOO_QUIET;

  return held_out ? DRAUGHTS_HELD_OUT : DRAUGHTS_PLAYING;
}

static void
begin_turn (Draughts *self)
{
  DraughtsTable *table = &self->table;
  const DraughtsPosition *position = &table->position;
  MalletteMove moves[DRAUGHTS_MAX_MOVES];
  DraughtsEnd draw = find_draw (self);

  self->phase = DRAUGHTS_TURN;

  if (!mallette_draughts_find_jumpers (&table->board, position, position->mover) &&
      !mallette_draughts_list_plain (&table->board, position, moves))
    mallette_draughts_finish (
      table, position->pieces[position->mover] ? DRAUGHTS_BLOCKED : DRAUGHTS_NO_PIECES,
      table->board.variant.giveaway ? position->mover : !position->mover);
  else if (self->unclaimed > 0)
    self->unclaimed--;
  else if (draw != DRAUGHTS_PLAYING)
    mallette_draughts_finish (table, draw, MALLETTE_NOBODY);
}

void
mallette_draughts_setup (Draughts *self, const DraughtsVariant *variant)
{
  mallette_draughts_lay_out (&self->table, variant);
  begin_turn (self);
}

gboolean
mallette_draughts_read_position (gpointer state, const char *text, GError **error)
{
  Draughts *self = state;
  const char *unclaimed = strstr (text, ":U");

  if (!mallette_draughts_read_fen (&self->table, text, error))
    return FALSE;

  if (unclaimed)
    self->unclaimed = MIN (g_ascii_strtoull (unclaimed + 2, NULL, 10), MALLETTE_MAX_STEPS);

  begin_turn (self);

  return TRUE;
}

int
mallette_draughts_list_moves (gconstpointer state, MalletteMove *moves)
{
  const Draughts *self = state;
  const DraughtsTable *table = &self->table;
  int count = 0;

  if (self->phase == DRAUGHTS_JUDGING) {
    MALLETTE_FOR_EACH_BIT (square, self->culprits)
      moves[count++] = DRAUGHTS_WORD (DRAUGHTS_HUFF, square);
    moves[count++] = DRAUGHTS_WORD (DRAUGHTS_REDO, 0);
    moves[count++] = DRAUGHTS_WORD (DRAUGHTS_ACCEPT, 0);
    return count;
  }

  count = mallette_draughts_list_captures (&table->board, &table->position, moves);
  if (count == 0 || (table->board.variant.huffing && self->phase == DRAUGHTS_TURN))
    count += mallette_draughts_list_plain (&table->board, &table->position, moves + count);

  return count;
}

/* The pieces that have a legal capture. */
static guint64
find_culprits (const DraughtsBoard *board, const DraughtsPosition *position)
{
  guint64 jumpers = mallette_draughts_find_jumpers (board, position, position->mover), culprits = 0;
  MalletteMove captures[DRAUGHTS_MAX_MOVES];

  if (!jumpers || board->variant.priority == DRAUGHTS_FREE_CHOICE)
    return jumpers;

  for (int i = mallette_draughts_list_captures (board, position, captures) - 1; i >= 0; i--)
    culprits |= DRAUGHTS_BIT (DRAUGHTS_FROM (captures[i]));

  return culprits;
}

static void
travel (Draughts *self, MalletteMove move)
{
  const DraughtsBoard *board = &self->table.board;
  DraughtsPosition *position = &self->table.position, before = *position;
  guint64 from = DRAUGHTS_BIT (DRAUGHTS_FROM (move));
  guint64 culprits = DRAUGHTS_TAKEN (move) ? 0 : find_culprits (board, position);

  draughts_play (board, position, move);
  if (!culprits) {
    self->culprits = 0;
    begin_turn (self);
    return;
  }

  self->phase = DRAUGHTS_JUDGING;
  self->offence = before;
  self->culprits = culprits & from ? culprits ^ from ^ DRAUGHTS_BIT (DRAUGHTS_TO (move)) : culprits;
}

static void
huff (Draughts *self, int square)
{
  DraughtsPosition *position = &self->table.position;

  position->pieces[!position->mover] &= ~DRAUGHTS_BIT (square);
  position->kings &= ~DRAUGHTS_BIT (square);
  position->quiet = 0;
  begin_turn (self);

  if (!position->pieces[!position->mover])
    mallette_draughts_finish (&self->table, DRAUGHTS_NO_PIECES,
                              position->mover ^ self->table.board.variant.giveaway);
}

void
mallette_draughts_apply (gpointer state, MalletteMove move)
{
  Draughts *self = state;

  switch (DRAUGHTS_KIND (move)) {
  case DRAUGHTS_HUFF:
    huff (self, DRAUGHTS_TO (move));
    break;
  case DRAUGHTS_REDO:
    self->table.position = self->offence;
    self->phase = DRAUGHTS_REDOING;
    break;
  case DRAUGHTS_ACCEPT:
    begin_turn (self);
    break;
  default:
    travel (self, move);
  }
}

/* A seat that has huffed, or let an oversight go, still has its move to play. */
gboolean
mallette_draughts_continues_turn (gconstpointer state)
{
  const Draughts *self = state;

  return self->table.end == DRAUGHTS_PLAYING && self->phase == DRAUGHTS_TURN && self->culprits;
}

void
mallette_draughts_write_move (gconstpointer state, MalletteMove move, char *text)
{
  const DraughtsTable *table = state;

  if (DRAUGHTS_TAKEN (move)) {
    DraughtsRoute route = mallette_draughts_trace (table, move);

    mallette_draughts_write_route (&table->board, &route, text);
  } else {
    mallette_draughts_write_step (state, move, text);
  }
}

static guint64
count_paths (const DraughtsBoard *board, const DraughtsPosition *position, int depth)
{
  MalletteMove moves[DRAUGHTS_MAX_MOVES];
  int n_moves = mallette_draughts_generate (board, position, moves);
  guint64 paths = 0;

  if (depth == 1)
    return n_moves;

  for (int i = 0; i < n_moves; i++) {
    DraughtsPosition next = *position;

    draughts_play (board, &next, moves[i]);
    paths += count_paths (board, &next, depth - 1);
  }

  return paths;
}

guint64
mallette_draughts_perft (gconstpointer state, int depth)
{
  const Draughts *self = state;
  MalletteMove moves[MALLETTE_MAX_MOVES];
  guint64 paths = 0;

  if (depth == 0)
    return 1;
  if (self->table.end == DRAUGHTS_NO_PIECES)
    return 0;
  if (!self->table.board.variant.huffing)
    return count_paths (&self->table.board, &self->table.position, depth);

  for (int i = mallette_draughts_list_moves (self, moves) - 1; i >= 0; i--) {
    Draughts next = *self;

    next.table.position.quiet = 0;
    mallette_draughts_apply (&next, moves[i]);
    paths += mallette_draughts_perft (&next, depth - 1);
  }

  return paths;
}
