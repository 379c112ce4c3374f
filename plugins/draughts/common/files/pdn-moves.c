/* From the words of a record to moves, and back. */

#include "pdn.h"

/* How many ambiguous captures are tried out in one record before it is given up as ambiguous. */
#define MAX_FORKS 256

typedef struct
{
  int squares[DRAUGHTS_MAX_JUMPS + 1];
  int count;
  gboolean captures;
} Word;

typedef struct
{
  const MalletteRecordLine *record;
  DraughtsReplay result;
  MalletteMove *line; /* the moves being tried */
  int n_readings, n_forks;
  int first_fork;  /* the index of the first word that has two readings */
  int first_doubt; /* and of the first that had, before the rest of the line was tried */
} Reader;

MalletteRecordWordKind
draughts_classify_word (const char *word)
{
  int n_squares = 0;

  for (; *word; n_squares++) {
    gboolean is_named = g_ascii_tolower (*word) >= 'a' && g_ascii_tolower (*word) <= 'j';
    gsize n_digits = strspn (word + is_named, "0123456789");

    if (n_digits < 1 || n_digits > 2 || g_ascii_strtoull (word + is_named, NULL, 10) == 0)
      return MALLETTE_RECORD_OTHER;

    word += is_named + n_digits;
    word += *word && word[1] && strchr ("-xX:", *word);
  }

  return n_squares >= 2 ? MALLETTE_RECORD_MOVE : MALLETTE_RECORD_OTHER;
}

static gboolean
joins_neighbours (MalletteMove move)
{
  return draughts_around (DRAUGHTS_BIT (DRAUGHTS_FROM (move))) >> DRAUGHTS_TO (move) & 1;
}

/* "32-28", "28x19x10", "c3:e5" or "c3d4". */
static gboolean
parse_word (const DraughtsBoard *board, const char *text, Word *word)
{
  *word = (Word){ 0 };

  while (word->count < (int) G_N_ELEMENTS (word->squares)) {
    int square = mallette_draughts_read_square (board, text, &text);

    if (square < 0)
      return FALSE;
    word->squares[word->count++] = square;
    if (!*text)
      return word->count >= 2;

    word->captures |= strchr ("xX:", *text) != NULL;
    text += strchr ("-xX:", *text) != NULL;
  }

  return FALSE;
}

/* 2 if @word gives every square of a route of @move, 1 if it leaves some out, else 0. */
static int
measure_fit (const DraughtsTable *table, MalletteMove move, const Word *word)
{
  g_autoptr (GArray) routes = NULL;
  int fit = 0;

  if (DRAUGHTS_FROM (move) != word->squares[0] ||
      DRAUGHTS_TO (move) != word->squares[word->count - 1])
    return 0;
  /* Between neighbours there is nothing to take, so an "x" there is only a slip of the pen. */
  if (!DRAUGHTS_TAKEN (move))
    return word->count == 2 && (!word->captures || joins_neighbours (move)) ? 2 : 0;
  if (word->count == 2)
    return draughts_count (DRAUGHTS_TAKEN (move)) == 1 ? 2 : 1;

  routes = g_array_new (FALSE, FALSE, sizeof (DraughtsRoute));
  mallette_draughts_trace_all (table, move, routes);
  for (guint i = 0; i < routes->len; i++) {
    const DraughtsRoute *route = &g_array_index (routes, DraughtsRoute, i);
    int matched = 1;

    for (int leg = 1; leg < route->n_legs && matched < word->count - 1; leg++)
      matched += route->squares[leg] == word->squares[matched];
    if (matched == word->count - 1)
      fit = MAX (fit, matched == route->n_legs ? 2 : 1);
  }

  return fit;
}

/* Lists the legal moves that @text may stand for. */
static int
find_readings (const Draughts *state, const char *text, MalletteMove *moves)
{
  int count = 0, best = 1, n_moves;
  Word word;

  if (state->table.end != DRAUGHTS_PLAYING || !parse_word (&state->table.board, text, &word))
    return 0;

  n_moves = mallette_draughts_list_moves (state, moves);
  for (int i = 0; i < n_moves; i++) {
    int fit = measure_fit (&state->table, moves[i], &word);

    if (fit > best) {
      best = fit;
      count = 0;
    }
    if (fit == best)
      moves[count++] = moves[i];
  }

  return count;
}

static void
explain_failure (const Draughts *state, const char *text, GError **error)
{
  const char *rule = NULL;
  Word word;

  if (!parse_word (&state->table.board, text, &word)) {
    /* Translators: %s is a word of a file. */
    mallette_fail (error, MALLETTE_ERROR_MALFORMED, _ ("« %s » n’est pas un coup sur ce damier."),
                   text);
  } else if (state->table.end != DRAUGHTS_PLAYING) {
    /* Translators: %s is a move. */
    mallette_fail (
      error, MALLETTE_ERROR_ILLEGAL_MOVE,
      _ ("Le coup « %s » vient après la fin de la partie : ce camp ne peut plus jouer."), text);
  } else {
    MalletteMove meant = DRAUGHTS_MOVE (word.squares[0], word.squares[word.count - 1]);

    if (!(state->table.position.pieces[state->table.position.mover] >> word.squares[0] & 1))
      rule = _ ("Le camp qui doit jouer n’a pas de pièce sur la case de départ.");
    else if (word.count == 2)
      rule = mallette_draughts_refusal (state, meant);
    /* Translators: a move, then a sentence that gives the rule. */
    mallette_fail (error, MALLETTE_ERROR_ILLEGAL_MOVE, _ ("Le coup « %s » est illégal. %s"), text,
                   rule ? rule : _ ("Aucune prise permise ne suit ce chemin."));
  }
}

static void
note_failure (Reader *self, const Draughts *state, int index)
{
  if (self->result.error && index <= self->result.n_read)
    return;

  g_clear_error (&self->result.error);
  explain_failure (state, self->record->moves[index].text, &self->result.error);
  self->result.n_read = index;
  self->result.line = self->record->moves[index].line;
}

static void
note_reading (Reader *self)
{
  if (self->n_readings++ == 0) {
    self->result.moves = g_memdup2 (self->line, self->record->n_moves * sizeof *self->line);
    return;
  }

  for (self->first_fork = 0; self->line[self->first_fork] == self->result.moves[self->first_fork];)
    self->first_fork++;
}

static gboolean
is_ambiguous (const Reader *self)
{
  return self->n_readings > 1 || self->n_forks > MAX_FORKS;
}

static void
follow (Reader *self, Draughts state, int index)
{
  for (; index < self->record->n_moves; index++) {
    MalletteMove moves[DRAUGHTS_MAX_MOVES];
    int count = find_readings (&state, self->record->moves[index].text, moves);

    if (count == 0) {
      note_failure (self, &state, index);
      return;
    }
    if (count > 1 && self->n_forks == 0)
      self->first_doubt = self->first_fork = index;

    for (int i = 1; i < count; i++) {
      Draughts next = state;

      self->n_forks++;
      if (is_ambiguous (self))
        return;
      self->line[index] = moves[i];
      mallette_draughts_apply (&next, moves[i]);
      follow (self, next, index + 1);
    }

    if (is_ambiguous (self))
      return;
    self->line[index] = moves[0];
    mallette_draughts_apply (&state, moves[0]);
  }

  note_reading (self);
}

static void
report_ambiguity (Reader *self, Draughts state)
{
  const MalletteRecordWord *word = &self->record->moves[self->first_fork];
  g_autoptr (GString) paths = g_string_new (NULL);
  MalletteMove moves[DRAUGHTS_MAX_MOVES];

  for (int i = 0; i < self->first_fork; i++)
    mallette_draughts_apply (&state, self->line[i]);
  for (int i = 0, count = find_readings (&state, word->text, moves); i < count; i++) {
    g_autofree char *path = mallette_draughts_notate (&state, moves[i]);

    g_string_append_printf (paths, "%s%s", i ? ", " : "", path);
  }

  self->result.line = word->line;
  mallette_fail (&self->result.error, MALLETTE_ERROR_AMBIGUOUS,
                 /* Translators: a move, then a list of moves. */
                 _ ("La prise « %s » est ambiguë, et la suite de la partie ne tranche pas. Écrivez "
                    "son chemin : %s."),
                 word->text, paths->str);
}

DraughtsReplay
draughts_replay (const MalletteRecordLine *record, const Draughts *start)
{
  g_autofree MalletteMove *line = g_new0 (MalletteMove, record->n_moves + 1);
  Reader self = { record, .line = line };
  Draughts patient = *start;

  patient.unclaimed = MALLETTE_MAX_STEPS;
  follow (&self, patient, 0);
  if (self.n_readings > 0 || is_ambiguous (&self)) {
    g_clear_error (&self.result.error);
    self.result.n_read = record->n_moves;
  }
  if (is_ambiguous (&self))
    report_ambiguity (&self, patient);

  self.result.n_sure = self.result.error && self.n_forks > 0
                         ? MIN (self.first_doubt, self.result.n_read)
                         : self.result.n_read;
  if (!self.result.moves)
    self.result.moves = g_steal_pointer (&line);

  return self.result;
}

void
draughts_replay_clear (DraughtsReplay *self)
{
  g_clear_pointer (&self->moves, g_free);
  g_clear_error (&self->error);
}

static gboolean
passes_far_rank (const DraughtsTable *table, MalletteMove move)
{
  guint64 far_rank = table->board.far_rank[table->position.mover];
  DraughtsRoute route = mallette_draughts_trace (table, move);

  for (int leg = 1; leg < route.n_legs; leg++) {
    if (far_rank >> route.squares[leg] & 1)
      return !(far_rank >> DRAUGHTS_TO (move) & 1);
  }

  return FALSE;
}

/* Russian rules leave the choice of capture free, and crown a man that touches the far rank on its
 * way. */
int
draughts_find_russian_doubt (const Draughts *start, const MalletteMove *moves, int n_moves)
{
  DraughtsTable table = start->table;
  int doubt = -1;

  table.board.variant.priority = DRAUGHTS_FREE_CHOICE;
  for (int i = 0; i < n_moves; i++) {
    MalletteMove legal[DRAUGHTS_MAX_MOVES];
    int count = mallette_draughts_generate (&table.board, &table.position, legal);
    gboolean crowns = !(table.position.kings >> DRAUGHTS_FROM (moves[i]) & 1) &&
                      passes_far_rank (&table, moves[i]);

    while (count > 0 && legal[count - 1] != moves[i])
      count--;
    if (count == 0)
      return -1;

    draughts_play (&table.board, &table.position, moves[i]);
    if (crowns) {
      table.position.kings |= DRAUGHTS_BIT (DRAUGHTS_TO (moves[i]));
      doubt = doubt < 0 ? i : doubt;
    }
  }

  return doubt;
}

/* Of the routes of a capture, the shortest stops just behind each piece wherever it does not turn.
 */
static int
measure_overshoot (const DraughtsRoute *route)
{
  int total = 0;

  for (int leg = 0; leg < route->n_legs; leg++)
    total += ABS (route->squares[leg + 1] - route->victims[leg]);

  return total;
}

void
draughts_write_pdn_move (gconstpointer state, MalletteMove move, char *text)
{
  const DraughtsTable *table = state;
  g_autofree char *notation = mallette_draughts_notate (state, move);
  g_autoptr (GArray) routes = NULL;
  const DraughtsRoute *best;

  g_strlcpy (text, notation, MALLETTE_MOVE_TEXT_SIZE);
  if (strchr (notation, 'x') == strrchr (notation, 'x'))
    return;

  routes = g_array_new (FALSE, FALSE, sizeof (DraughtsRoute));
  mallette_draughts_trace_all (table, move, routes);
  best = &g_array_index (routes, DraughtsRoute, 0);
  for (guint i = 1; i < routes->len; i++) {
    if (measure_overshoot (&g_array_index (routes, DraughtsRoute, i)) < measure_overshoot (best))
      best = &g_array_index (routes, DraughtsRoute, i);
  }

  *text = '\0';
  for (int i = 0; i <= best->n_legs; i++) {
    g_strlcat (text, i ? "x" : "", MALLETTE_MOVE_TEXT_SIZE);
    g_strlcat (text, mallette_draughts_name (&table->board, best->squares[i]).text,
               MALLETTE_MOVE_TEXT_SIZE);
  }
}
