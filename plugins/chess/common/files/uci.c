/* mallette-cli uci: the player as an engine for other programs. The protocol is in English.
 *
 * One thread carries the commands out, in their order. The one that reads them never waits for it,
 * and so can answer `isready`, `stop` and `quit` at any time. */

#include <gio/gio.h>
#include <stdio.h>
#include <string.h>

#include "chess/common/player/engine.h"
#include "chess/common/player/novice.h"

#define DEFAULT_HASH_MB 16
#define MAX_HASH_MB 128
#define MAX_LINES 256
#define LONGEST_MS (1000 * 3600 * 24)
/* Kept in hand for the time that a move takes to reach the other program. */
#define LAG_MS 20
#define USUAL_MOVES_TO_GO 25
/* A count looks for `stop` between trees of this depth. It does not at first, since scripts send
 * `quit` straight after `go perft`. */
#define PERFT_SLICE 4
#define PERFT_GRACE_US 250000

typedef struct _Session Session;
typedef void (*CommandFunc) (Session *self, char **words);

typedef struct
{
  CommandFunc run; /* NULL to end the session */
  GStrv words;
  GCancellable *stopped;    /* by `stop` or `quit` */
  GCancellable *superseded; /* by those, or by any later command: it ends an endless search */
} Command;

struct _Session
{
  GAsyncQueue *commands;
  gint n_answered; /* how many `go` have been */

  /* The rest is the working thread's. */
  const Command *command;
  ChessEngine *engine;
  int hash_mb, n_threads, n_lines;
  MalletteLevel level;
  Chess state;
  gboolean valid; /* the last position was accepted */
  MalletteMove moves[CHESS_MAX_MOVES];
  MalletteThought thought;
  ChessPlan plan;
};

/* The reading thread's. */
typedef struct
{
  Session *session;
  GCancellable *stopped, *superseded;
  int n_asked;   /* how many `go` have been sent */
  int n_stopped; /* and how many before the last `stop` */
} Listener;

static _Thread_local gint64 search_start;

G_GNUC_PRINTF (1, 2)
static void
say (const char *format, ...)
{
  g_autofree char *line = NULL;
  va_list arguments;

  va_start (arguments, format);
  line = g_strdup_vprintf (format, arguments);
  va_end (arguments);
  puts (line);
  fflush (stdout);
}

static void
report (const ChessFinding *finding)
{
  gint64 elapsed = MAX (g_get_monotonic_time () - search_start, 1);
  gboolean decided = CHESS_IS_DECIDED (finding->value);
  int moves_left = (CHESS_WIN - ABS (finding->value) + 1) / 2;
  g_autoptr (GString) line = g_string_new (NULL);

  for (const ChessMove *move = finding->line; *move; move++) {
    char word[MALLETTE_MOVE_TEXT_SIZE];

    mallette_chess_write_move (NULL, *move, word);
    mallette_add_sentence (line, "%s", word);
  }

  say ("info depth %d multipv %d score %s %d nodes %" G_GUINT64_FORMAT
       " nps %.0f time %" G_GINT64_FORMAT " pv %s",
       finding->depth, finding->rank + 1, decided ? "mate" : "cp",
       !decided             ? finding->value
       : finding->value > 0 ? moves_left
                            : -moves_left,
       finding->nodes, 1e6 * finding->nodes / elapsed, elapsed / 1000, line->str);
}

static int
find_word (char **words, const char *word)
{
  int index = 0;

  while (words[index] && strcmp (words[index], word) != 0)
    index++;

  return index;
}

/* The number after @name, brought between 1 and @most; or 0 if there is none. */
static gint64
read_number (char **words, const char *name, gint64 most)
{
  char **found = words + find_word (words, name);
  gint64 number = found[0] && found[1] ? g_ascii_strtoll (found[1], NULL, 10) : 0;

  return found[0] ? CLAMP (number, 1, most) : 0;
}

static void
introduce (Session *self, char **words)
{
  say ("id name Mallette\nid author the Mallette developers");
  say ("option name Hash type spin default %d min 1 max %d", DEFAULT_HASH_MB, MAX_HASH_MB);
  say ("option name Threads type spin default 1 min 1 max %d", CHESS_MAX_THREADS);
  say ("option name MultiPV type spin default 1 min 1 max %d", MAX_LINES);
  say ("option name Level type combo default expert var beginner var casual var strong var expert");
  say ("option name UCI_Variant type combo default chess var chess var antichess");
  say ("uciok");
}

static void
forget (Session *self, char **words)
{
  g_clear_pointer (&self->engine, mallette_chess_engine_free);
}

static void
set_option (Session *self, char **words)
{
  const char *name = words[1] && words[2] ? words[2] : "";
  g_autofree char *value = g_ascii_strdown (*name && words[3] && words[4] ? words[4] : "", -1);
  MalletteLevel level;

  if (g_ascii_strcasecmp (name, "Hash") == 0 && *value) {
    self->hash_mb = read_number (words, "value", MAX_HASH_MB);
    forget (self, NULL);
  } else if (g_ascii_strcasecmp (name, "Threads") == 0) {
    self->n_threads = read_number (words, "value", CHESS_MAX_THREADS);
  } else if (g_ascii_strcasecmp (name, "MultiPV") == 0) {
    self->n_lines = read_number (words, "value", MAX_LINES);
  } else if (g_ascii_strcasecmp (name, "Level") == 0 &&
             mallette_level_from_word (value, &level, NULL) && level >= MALLETTE_LEVEL_BEGINNER &&
             level <= MALLETTE_LEVEL_EXPERT) {
    self->level = level;
  } else if (g_ascii_strcasecmp (name, "UCI_Variant") == 0 &&
             (strcmp (value, "chess") == 0 || strcmp (value, "antichess") == 0)) {
    mallette_chess_start (&self->state,
                          strcmp (value, "chess") == 0 ? CHESS_FIDE_LAWS : CHESS_ANTICHESS_LAWS);
    forget (self, NULL);
  } else {
    say ("info string unknown option or value: %s %s", name, value);
  }
}

static gboolean
read_move (const Chess *state, const char *word, MalletteMove *move)
{
  MalletteMove moves[CHESS_MAX_MOVES];

  for (int i = mallette_chess_list_moves (state, moves) - 1; i >= 0; i--) {
    char text[MALLETTE_MOVE_TEXT_SIZE];

    *move = moves[i];
    mallette_chess_write_move (state, *move, text);
    if (strcmp (text, word) == 0)
      return TRUE;
  }

  return FALSE;
}

/* The other program decides when a game is drawn, so moves may go on past our own draws. */
static void
set_position (Session *self, char **words)
{
  char **moves = words + find_word (words, "moves");
  g_autoptr (GString)
    fen = g_string_new (g_strcmp0 (words[1], "startpos") == 0 ? CHESS_START : NULL);
  g_autoptr (GError) error = NULL;

  for (char **word = words + 2; g_strcmp0 (words[1], "fen") == 0 && word < moves; word++)
    mallette_add_sentence (fen, "%s", *word);

  self->valid = mallette_chess_read_fen (&self->state, fen->str, &error);
  if (error)
    say ("info string %s", error->message);

  for (moves += *moves != NULL; self->valid && *moves; moves++) {
    MalletteMove move;

    self->valid = read_move (&self->state, *moves, &move);
    if (self->valid)
      mallette_chess_apply (&self->state, move);
    else
      say ("info string illegal move: %s", *moves);
  }
}

static void
set_time (Session *self, char **words)
{
  gboolean black = self->state.board.side == CHESS_BLACK;
  gint64 now = g_get_monotonic_time (), fixed = read_number (words, "movetime", LONGEST_MS);
  gint64 left = read_number (words, black ? "btime" : "wtime", LONGEST_MS);
  gint64 n_moves = read_number (words, "movestogo", USUAL_MOVES_TO_GO);
  gint64 usable = 1000 * MAX (left - LAG_MS, 1);
  gint64 share = usable / (n_moves ? n_moves : USUAL_MOVES_TO_GO) +
                 750 * read_number (words, black ? "binc" : "winc", LONGEST_MS);

  if (fixed) {
    self->thought.deadline = now + 1000 * fixed;
  } else if (left) {
    self->thought.deadline = now + MIN (3 * share, usable * 3 / 4);
    self->plan.last_start = self->thought.n_moves > 1 ? now + share * 2 / 3 : now;
  }
}

static int
list_root_moves (Session *self, char **words)
{
  char **chosen = words + find_word (words, "searchmoves");
  int n_moves = 0;

  while (*chosen && *++chosen && n_moves < CHESS_MAX_MOVES &&
         read_move (&self->state, *chosen, &self->moves[n_moves]))
    n_moves++;

  return n_moves ? n_moves : mallette_chess_list_moves (&self->state, self->moves);
}

static gboolean
count_paths (Session *self, const ChessBoard *board, int depth, guint64 *count)
{
  ChessMove moves[CHESS_MAX_MOVES];

  if (depth <= PERFT_SLICE) {
    *count += mallette_chess_board_perft (board, depth);
    return TRUE;
  }

  for (int i = mallette_chess_board_list_moves (board, moves) - 1; i >= 0; i--) {
    ChessBoard next = *board;

    if (g_cancellable_is_cancelled (self->command->stopped) &&
        g_get_monotonic_time () > search_start + PERFT_GRACE_US)
      return FALSE;

    mallette_chess_board_play (&next, moves[i]);
    if (!count_paths (self, &next, depth - 1, count))
      return FALSE;
  }

  return TRUE;
}

static void
run_perft (Session *self, int depth)
{
  guint64 count = 0;

  if (count_paths (self, &self->state.board, depth, &count))
    say ("Nodes searched: %" G_GUINT64_FORMAT, count);
  else
    say ("info string perft stopped");
}

static void
wait_for (GCancellable *cancellable)
{
  GPollFD event;

  if (!g_cancellable_make_pollfd (cancellable, &event))
    return;

  while (!g_cancellable_is_cancelled (cancellable))
    g_poll (&event, 1, -1);
  g_cancellable_release_fd (cancellable);
}

static void
answer (Session *self, gboolean endless)
{
  char word[MALLETTE_MOVE_TEXT_SIZE] = "0000";

  if (self->thought.n_moves > 0) {
    ChessFinding finding = mallette_chess_engine_search (self->engine, &self->thought, &self->plan);

    report (&finding);
    mallette_chess_write_move (NULL, finding.line[0], word);
  } else if (self->valid && self->state.outcome == CHESS_CHECKMATE) {
    say ("info depth 0 score mate 0");
  } else if (self->valid) {
    /* The protocol has no word for a game that the side to move has already won. */
    say ("info depth 0 score cp %d", self->state.outcome == CHESS_GIVEN_AWAY ? CHESS_WIN : 0);
  }

  if (endless)
    wait_for (self->command->superseded);
  say ("bestmove %s", word);
}

/* Leaves the search only the beginner's move to report on. */
static void
choose_as_novice (Session *self)
{
  static const MalletteRules rules = { .state_size = sizeof (Chess),
                                       .actor = mallette_chess_actor,
                                       .apply = mallette_chess_apply,
                                       .score = mallette_chess_score };

  self->thought.rules = &rules;
  self->thought.n_seats = 2;
  self->thought.seat = self->state.board.side;
  self->moves[0] = mallette_chess_choose_as_novice (&self->thought);
  self->thought.n_moves = 1;
}

static void
search (Session *self, char **words)
{
  int depth = read_number (words, "depth", CHESS_MAX_PLY) +
              4 * read_number (words, "mate", CHESS_MAX_PLY);
  guint64 max_nodes = read_number (words, "nodes", G_MAXINT64);
  gboolean endless;

  self->thought = (MalletteThought){
    .state = &self->state,
    .moves = self->moves,
    .n_moves = self->valid ? list_root_moves (self, words) : 0,
    .random = mallette_random_new (max_nodes || depth ? 0 : mallette_random_seed (),
                                   self->state.board.key),
    .max_nodes = max_nodes,
  };
  if (self->level == MALLETTE_LEVEL_BEGINNER && self->n_lines == 1 && self->thought.n_moves > 1)
    choose_as_novice (self);
  self->plan = mallette_chess_plan_level (&self->state, self->level);
  if (depth && (!self->plan.max_depth || depth < self->plan.max_depth))
    self->plan.max_depth = depth;
  self->plan.n_threads = self->n_threads;
  self->plan.n_lines = self->n_lines;
  self->plan.report = report;
  /* Analysis wants the best move, and a match brings its own openings. */
  if (self->level == MALLETTE_LEVEL_EXPERT || self->n_lines > 1)
    self->plan.noise = 0;

  set_time (self, words);
  endless = words[find_word (words, "infinite")] || !(depth || max_nodes || self->thought.deadline);
  self->thought.cancellable = endless ? self->command->superseded : self->command->stopped;
  if (!self->engine)
    self->engine = mallette_chess_engine_new ((gsize) self->hash_mb << 20);
  answer (self, endless);
}

static void
go (Session *self, char **words)
{
  int perft_depth = read_number (words, "perft", CHESS_MAX_PLY);

  search_start = g_get_monotonic_time ();
  if (perft_depth && self->valid)
    run_perft (self, perft_depth);
  else
    search (self, words);
  g_atomic_int_inc (&self->n_answered);
}

static void
say_ready (Session *self, char **words)
{
  say ("readyok");
}

static gpointer
work (gpointer data)
{
  Session *self = data;

  for (gboolean going = TRUE; going;) {
    g_autofree Command *command = g_async_queue_pop (self->commands);

    self->command = command;
    going = command->run != NULL;
    if (going)
      command->run (self, command->words);
    g_strfreev (command->words);
    g_object_unref (command->stopped);
    g_object_unref (command->superseded);
  }
  forget (self, NULL);

  return NULL;
}

static void
cancel_and_renew (GCancellable **cancellable)
{
  g_cancellable_cancel (*cancellable);
  g_object_unref (*cancellable);
  *cancellable = g_cancellable_new ();
}

static void
post (Listener *self, CommandFunc func, char **words)
{
  Command *command = g_new (Command, 1);

  cancel_and_renew (&self->superseded);
  *command = (Command){ func, g_strdupv (words), g_object_ref (self->stopped),
                        g_object_ref (self->superseded) };
  self->n_asked += func == go;
  g_async_queue_push (self->session->commands, command);
}

/* Returns FALSE to quit. */
static gboolean
hear (Listener *self, char **words)
{
  static const struct
  {
    const char *name;
    CommandFunc func;
  } commands[] = {
    { "uci", introduce },        { "isready", say_ready },     { "ucinewgame", forget },
    { "setoption", set_option }, { "position", set_position }, { "go", go },
  };

  /* The protocol has an unknown word skipped, and the rest of its line tried. */
  for (; *words; words++) {
    if (strcmp (*words, "isready") == 0 &&
        self->n_asked > MAX (self->n_stopped, g_atomic_int_get (&self->session->n_answered))) {
      say_ready (NULL, NULL);
      return TRUE;
    }
    if (strcmp (*words, "stop") == 0 || strcmp (*words, "quit") == 0) {
      cancel_and_renew (&self->stopped);
      cancel_and_renew (&self->superseded);
      self->n_stopped = self->n_asked;
      return strcmp (*words, "stop") == 0;
    }

    for (guint i = 0; i < G_N_ELEMENTS (commands); i++) {
      if (strcmp (*words, commands[i].name) == 0) {
        post (self, commands[i].func, words);
        return TRUE;
      }
    }
  }

  return TRUE;
}

static int
run (const MalletteGame *game)
{
  g_autoptr (GAsyncQueue) commands = g_async_queue_new ();
  Session session = { commands, .hash_mb = DEFAULT_HASH_MB, .level = MALLETTE_LEVEL_EXPERT,
                      .valid = TRUE };
  Listener self = { &session, g_cancellable_new (), g_cancellable_new () };
  g_autofree char *line = NULL;
  gboolean going = TRUE;
  GThread *worker;
  size_t size = 0;

  mallette_chess_start (&session.state, CHESS_FIDE_LAWS);
  worker = g_thread_new ("uci", work, &session);
  while (going && getline (&line, &size, stdin) >= 0) {
    g_autoptr (GPtrArray) words = g_ptr_array_new ();
    char *rest = line;

    for (char *word; (word = strtok_r (rest, " \t\r\n", &rest));)
      g_ptr_array_add (words, word);
    g_ptr_array_add (words, NULL);
    going = hear (&self, (char **) words->pdata);
  }

  post (&self, NULL, NULL);
  g_thread_join (worker);
  g_object_unref (self.stopped);
  g_object_unref (self.superseded);

  return 0;
}

const MalletteCommand mallette_chess_uci = { "uci", N_ ("Le joueur d’échecs comme moteur UCI"),
                                             run };
