#include "board.h"

#define WIN 2
#define DRAW 1

void
mallette_draughts_lay_out (DraughtsTable *self, const DraughtsVariant *variant)
{
  DraughtsBoard *board = &self->board;
  int size = variant->large ? 10 : 8, depth = size / 2 - 1;

  board->variant = *variant;
  board->size = size;
  board->n_men = depth * size / 2;

  for (int number = 1; number <= size * size / 2; number++) {
    int square = mallette_draughts_square_numbered (board, number), rank = draughts_rank (square);
    guint64 bit = DRAUGHTS_BIT (square & 63);

    board->squares |= bit;
    board->far_rank[0] |= rank == size - 1 ? bit : 0;
    board->far_rank[1] |= rank == 0 ? bit : 0;
    self->position.pieces[0] |= rank < depth ? bit : 0;
    self->position.pieces[1] |= rank >= size - depth ? bit : 0;
  }
}

int
mallette_draughts_square_at (const DraughtsBoard *board, int file, int rank)
{
  int twice = 11 * rank + file + board->variant.a1_is_light;

  if (file < 0 || file >= board->size || rank < 0 || rank >= board->size || twice % 2)
    return -1;

  return twice / 2;
}

/* Numbers run in reading order with White at the bottom, wherever White sits. */
static int
count_from_white (const DraughtsBoard *board, int number)
{
  gboolean white_on_top = board->variant.black_starts != board->variant.first_seat_on_top;

  return white_on_top ? board->size * board->size / 2 + 1 - number : number;
}

int
mallette_draughts_square_numbered (const DraughtsBoard *board, int number)
{
  int half = board->size / 2, index = count_from_white (board, number) - 1;
  int rank = board->size - 1 - index / half;

  if (index < 0 || rank < 0)
    return -1;

  return mallette_draughts_square_at (
    board, 2 * (index % half) + (rank + board->variant.a1_is_light) % 2, rank);
}

int
mallette_draughts_number (const DraughtsBoard *board, int square)
{
  int row = board->size - 1 - draughts_rank (square);

  return count_from_white (board, row * board->size / 2 + draughts_file (board, square) / 2 + 1);
}

int
mallette_draughts_read_square (const DraughtsBoard *board, const char *text, const char **end)
{
  int file = g_ascii_isalpha (*text) ? g_ascii_tolower (*text++) - 'a' : -1;
  int number = 0;

  for (; g_ascii_isdigit (*text); text++)
    number = MIN (10 * number + *text - '0', 1000);
  *end = text;

  return file < 0 ? mallette_draughts_square_numbered (board, number)
                  : mallette_draughts_square_at (board, file, number - 1);
}

DraughtsName
mallette_draughts_word (const DraughtsBoard *board, int square)
{
  DraughtsName name;

  g_snprintf (name.text, sizeof name.text, "%c%d", 'a' + draughts_file (board, square),
              draughts_rank (square) + 1);

  return name;
}

DraughtsName
mallette_draughts_name (const DraughtsBoard *board, int square)
{
  DraughtsName name;

  if (!board->variant.numbered)
    return mallette_draughts_word (board, square);

  g_snprintf (name.text, sizeof name.text, "%d", mallette_draughts_number (board, square));

  return name;
}

/* By file, then by rank, where "10" comes first. */
static int
order_of (int square)
{
  return 2 * square % 11 * 10 + (draughts_rank (square) + 1) % 10;
}

int
mallette_draughts_compare_routes (const DraughtsRoute *one, const DraughtsRoute *other)
{
  for (int i = 0; i <= one->n_legs; i++) {
    if (one->squares[i] != other->squares[i])
      return order_of (one->squares[i]) - order_of (other->squares[i]);
  }

  return 0;
}

void
mallette_draughts_write_route (const DraughtsBoard *board, const DraughtsRoute *route, char *text)
{
  for (int i = 0; i <= route->n_legs; i++) {
    if (i > 0)
      *text++ = route->taken ? 'x' : '-';
    text = g_stpcpy (text, mallette_draughts_word (board, route->squares[i]).text);
  }
}

void
mallette_draughts_finish (DraughtsTable *self, DraughtsEnd end, int winner)
{
  self->end = end;
  self->winner = winner;
}

void
mallette_draughts_finish_on_count (DraughtsTable *self, DraughtsEnd end, int first, int second)
{
  mallette_draughts_finish (self, end, first == second ? MALLETTE_NOBODY : second > first);
}

int
mallette_draughts_actor (gconstpointer state)
{
  const DraughtsTable *self = state;

  return self->end == DRAUGHTS_PLAYING ? self->position.mover : MALLETTE_NOBODY;
}

int
mallette_draughts_score (gconstpointer state, int seat)
{
  const DraughtsTable *self = state;

  if (self->end == DRAUGHTS_PLAYING)
    return 0;
  if (self->winner == MALLETTE_NOBODY)
    return DRAW;

  return seat == self->winner ? WIN : 0;
}

void
mallette_draughts_write_step (gconstpointer state, MalletteMove move, char *text)
{
  static const char *const formats[] = {
    [DRAUGHTS_TRAVEL] = "%s-%s", [DRAUGHTS_PASS] = "pass", [DRAUGHTS_PLACE] = "place:%s",
    [DRAUGHTS_HUFF] = "huff:%s", [DRAUGHTS_REDO] = "redo", [DRAUGHTS_ACCEPT] = "accept",
  };
  const DraughtsTable *self = state;

  mallette_write_word (text, formats[DRAUGHTS_KIND (move)],
                       mallette_draughts_word (&self->board, DRAUGHTS_FROM (move)).text,
                       mallette_draughts_word (&self->board, DRAUGHTS_TO (move)).text);
}

guint64
mallette_draughts_hash (gconstpointer state)
{
  const DraughtsTable *self = state;

  return draughts_hash (&self->position) + self->position.quiet;
}
