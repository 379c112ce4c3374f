#include "mallette-engine.h"

#include <glib/gi18n-lib.h>
#include <math.h>
#include <string.h>
#include <sys/socket.h>
#include <unistd.h>

#define PATIENCE_MS 8000
#define LONGEST_LINE 65536
#define REMEMBERED_STEPS 150
#define CHANCE_SCALE 2.5 /* the lead in pawns that multiplies the odds of winning by e */

typedef enum {
  FAILURE_NONE,
  FAILURE_MISSING,
  FAILURE_DIED,
  FAILURE_SILENT,
  FAILURE_ILLEGAL,
} Failure;

struct _MalletteEngine
{
  char *program;
  int patience_ms;
  int failure; /* atomic, like the next */
  int is_told;

  GMutex lock; /* for the rest */
  GSubprocess *process;
  GSocket *socket; /* its input and its output: unlike a pipe, it raises no signal once closed */
  GString *heard;
  char name[128];
  const char *awaited; /* the answer to a cancelled question, which is still to come */
};

MalletteEngine *
mallette_engine_new (const char *program)
{
  MalletteEngine *self = g_atomic_rc_box_new0 (MalletteEngine);

  self->program = g_strdup (program);
  self->patience_ms = PATIENCE_MS;
  self->heard = g_string_new (NULL);
  g_mutex_init (&self->lock);

  return self;
}

MalletteEngine *
mallette_engine_ref (MalletteEngine *self)
{
  return g_atomic_rc_box_acquire (self);
}

static void
end_process (MalletteEngine *self)
{
  if (self->process)
    g_subprocess_force_exit (self->process);
  g_clear_object (&self->process);
  g_clear_object (&self->socket);
}

static void
clear (gpointer data)
{
  MalletteEngine *self = data;

  end_process (self);
  g_mutex_clear (&self->lock);
  g_string_free (self->heard, TRUE);
  g_free (self->program);
}

void
mallette_engine_unref (MalletteEngine *self)
{
  g_atomic_rc_box_release_full (self, clear);
}

const char *
mallette_engine_get_program (MalletteEngine *self)
{
  return self->program;
}

void
mallette_engine_set_patience (MalletteEngine *self, int ms)
{
  self->patience_ms = ms;
}

static gboolean
give_up (MalletteEngine *self, Failure failure)
{
  g_atomic_int_compare_and_exchange (&self->failure, FAILURE_NONE, failure);
  end_process (self);

  return FALSE;
}

char *
mallette_engine_take_failure (MalletteEngine *self)
{
  Failure failure = g_atomic_int_get (&self->failure);
  g_autofree char *name = g_filename_display_basename (self->program);

  if (!failure || !g_atomic_int_compare_and_exchange (&self->is_told, FALSE, TRUE))
    return NULL;

  switch (failure) {
  case FAILURE_MISSING:
    /* Translators: in these four, %s is the name of a chess program. */
    return g_strdup_printf (_ ("« %s » n’a pas pu être lancé : Mallette prend le relais."), name);
  case FAILURE_DIED:
    return g_strdup_printf (_ ("« %s » s’est arrêté : Mallette prend le relais."), name);
  case FAILURE_SILENT:
    return g_strdup_printf (_ ("« %s » ne répond pas : Mallette prend le relais."), name);
  default:
    return g_strdup_printf (_ ("« %s » a joué un coup interdit : Mallette prend le relais."), name);
  }
}

/* What is said is far shorter than the socket's buffer, so one that takes less is not being read.
 */
static gboolean
say (MalletteEngine *self, const char *text)
{
  return g_socket_send (self->socket, text, strlen (text), NULL, NULL) == (gssize) strlen (text) ||
         give_up (self, FAILURE_DIED);
}

/* The words of the next line, or NULL. */
static GStrv
hear (MalletteEngine *self, gint64 deadline, GCancellable *cancellable)
{
  for (;;) {
    const char *end = memchr (self->heard->str, '\n', self->heard->len);
    gint64 left = deadline - g_get_monotonic_time ();
    char bytes[4096];
    gssize size;

    if (g_cancellable_is_cancelled (cancellable))
      return NULL;

    if (end) {
      g_autofree char *line = g_utf8_make_valid (self->heard->str, end - self->heard->str);

      g_string_erase (self->heard, 0, end + 1 - self->heard->str);
      return g_regex_split_simple ("\\s+", g_strstrip (line), 0, 0);
    }

    if (left <= 0 || self->heard->len > LONGEST_LINE) {
      give_up (self, FAILURE_SILENT);
      return NULL;
    }
    if (!g_socket_condition_timed_wait (self->socket, G_IO_IN, left, cancellable, NULL))
      continue;

    size = g_socket_receive (self->socket, bytes, sizeof bytes, NULL, NULL);
    if (size <= 0) {
      give_up (self, FAILURE_DIED);
      return NULL;
    }
    g_string_append_len (self->heard, bytes, size);
  }
}

static gint64
find_deadline (MalletteEngine *self, int ms)
{
  return g_get_monotonic_time () + (ms + self->patience_ms) * G_TIME_SPAN_MILLISECOND;
}

/* Reads up to the awaited answer, if there is one. */
static gboolean
catch_up (MalletteEngine *self, GCancellable *cancellable)
{
  gint64 deadline = find_deadline (self, 0);

  while (self->awaited) {
    g_auto (GStrv) words = hear (self, deadline, cancellable);

    if (!words)
      return FALSE;

    if (g_strcmp0 (words[0], self->awaited) == 0) {
      self->awaited = NULL;
    } else if (g_strcmp0 (words[0], "id") == 0 && g_strcmp0 (words[1], "name") == 0) {
      g_autofree char *name = g_strjoinv (" ", words + 2);

      g_utf8_strncpy (self->name, name, sizeof self->name / 4 - 1);
    }
  }

  return TRUE;
}

static gboolean
start (MalletteEngine *self)
{
  g_autoptr (GSubprocessLauncher)
    launcher = g_subprocess_launcher_new (G_SUBPROCESS_FLAGS_STDERR_SILENCE);
  int ends[2];

  if (socketpair (AF_UNIX, SOCK_STREAM | SOCK_CLOEXEC, 0, ends) != 0)
    return give_up (self, FAILURE_MISSING);

  self->socket = g_socket_new_from_fd (ends[0], NULL);
  g_socket_set_blocking (self->socket, FALSE);
  g_subprocess_launcher_take_stdout_fd (launcher, dup (ends[1]));
  g_subprocess_launcher_take_stdin_fd (launcher, ends[1]);
  self->process = g_subprocess_launcher_spawn (launcher, NULL, self->program, NULL);
  self->awaited = "uciok";

  return self->process ? say (self, "uci\n") : give_up (self, FAILURE_MISSING);
}

char *
mallette_engine_tell_position (MalletteMatch *match)
{
  const MalletteRules *rules = mallette_match_get_game (match)->rules;
  guint n_steps = mallette_match_get_n_steps (match),
        first = n_steps - MIN (n_steps, REMEMBERED_STEPS);
  g_autoptr (GString) words = g_string_new (NULL);
  g_autofree char *fen = NULL;
  MalletteState state;

  mallette_match_copy_state_at (match, first, &state);
  fen = rules->write_position (&state);
  for (guint i = first; i < n_steps; i++) {
    MalletteMove move = mallette_match_get_step (match, i).move;
    char word[MALLETTE_MOVE_TEXT_SIZE];

    rules->write_move (&state, move, word);
    rules->apply (&state, move);
    g_string_append_printf (words, " %s", word);
    /* Engines know no null move, which a study may hold. */
    if (g_str_equal (word, "pass"))
      return NULL;
  }

  return g_strconcat (fen, words->len ? " moves" : "", words->str, NULL);
}

/* The moves are listed, since the rules of the table may forbid a castling that the engine knows.
 */
static gboolean
ask (MalletteEngine *self, const MalletteEngineQuestion *question, int n_lines)
{
  const MalletteRules *rules = question->game->rules;
  g_autofree char *fen = rules->write_position (question->state);
  g_autoptr (GString) text = g_string_new (NULL);
  MalletteMove moves[MALLETTE_MAX_MOVES];
  int n_moves = rules->list_moves (question->state, moves);

  g_string_printf (text,
                   "setoption name MultiPV value %d\nposition fen %s\ngo movetime %d searchmoves",
                   n_lines, question->position ? question->position : fen, question->move_ms);
  for (int i = 0; i < n_moves; i++) {
    char word[MALLETTE_MOVE_TEXT_SIZE];

    rules->write_move (question->state, moves[i], word);
    g_string_append_printf (text, " %s", word);
  }

  return say (self, g_string_append_c (text, '\n')->str);
}

/* Takes as many of @words as are legal moves. */
static void
read_line (const MalletteEngineQuestion *question, char **words, MalletteCandidate *candidate)
{
  const MalletteRules *rules = question->game->rules;
  MalletteState state;

  memcpy (&state, question->state, rules->state_size);
  while (*words && candidate->n_moves < MALLETTE_MAX_LINE && g_ascii_isalpha (**words) &&
         !g_str_equal (*words, "pass") &&
         mallette_rules_read_move (rules, &state, *words++, &candidate->moves[candidate->n_moves]))
    rules->apply (&state, candidate->moves[candidate->n_moves++]);
  candidate->n_turn = MIN (candidate->n_moves, 1);
}

static void
read_info (const MalletteEngineQuestion *question, char **words, MalletteAnalysis *analysis)
{
  MalletteCandidate candidate = { .value = NAN, .has_lead = TRUE };
  int rank = 1, depth = analysis->depth;

  for (; words[0] && words[1] && !g_str_equal (*words, "string"); words++) {
    int number = (int) CLAMP (g_ascii_strtoll (words[1], NULL, 10), -100000, 100000);

    if (g_str_equal (*words, "multipv")) {
      rank = number;
    } else if (g_str_equal (*words, "depth")) {
      depth = number;
    } else if (g_str_equal (*words, "cp")) {
      candidate.lead = number / 100.0;
      candidate.value = 1 / (1 + exp (-candidate.lead / CHANCE_SCALE));
    } else if (g_str_equal (*words, "mate")) {
      candidate.decided_in = number;
      candidate.value = number > 0;
    } else if (g_str_equal (*words, "pv")) {
      read_line (question, words + 1, &candidate);
      break;
    } else if (g_str_has_suffix (*words, "bound")) {
      return;
    }
  }

  if (candidate.n_turn && rank >= 1 &&
      rank <= MIN (analysis->n_wanted, analysis->n_candidates + 1)) {
    analysis->candidates[rank - 1] = candidate;
    analysis->n_candidates = MAX (analysis->n_candidates, rank);
    analysis->depth = depth;
  }
}

/* Puts the move that it plays first, and drops the lines that a change of mind has left twice. */
static void
settle (MalletteAnalysis *analysis, MalletteCandidate best)
{
  MalletteCandidate lines[MALLETTE_MAX_CANDIDATES];
  int n_lines = analysis->n_candidates;

  memcpy (lines, analysis->candidates, sizeof lines);
  analysis->candidates[0] = best;
  analysis->n_candidates = 1;

  for (int i = 0; i < n_lines; i++) {
    int place = 0;

    while (place < analysis->n_candidates &&
           analysis->candidates[place].moves[0] != lines[i].moves[0])
      place++;

    if (place == analysis->n_candidates && place < analysis->n_wanted)
      analysis->candidates[analysis->n_candidates++] = lines[i];
    else if (place == 0 && isnan (analysis->candidates[0].value))
      analysis->candidates[0] = lines[i];
  }
}

gboolean
mallette_engine_search (MalletteEngine *self,
                        const MalletteEngineQuestion *question,
                        MalletteAnalysis *analysis,
                        GCancellable *cancellable)
{
  g_autoptr (GMutexLocker) locker = g_mutex_locker_new (&self->lock);
  gint64 deadline;

  *analysis = (MalletteAnalysis){ CLAMP (analysis->n_wanted, 1, MALLETTE_MAX_CANDIDATES),
                                  .unit = MALLETTE_UNIT_CHANCE };
  if (g_atomic_int_get (&self->failure) || (!self->process && !start (self)) ||
      !catch_up (self, cancellable) || !ask (self, question, analysis->n_wanted))
    return FALSE;

  deadline = find_deadline (self, question->move_ms);
  for (;;) {
    g_auto (GStrv) words = hear (self, deadline, cancellable);
    MalletteCandidate best = { .value = NAN, .has_lead = TRUE };

    if (!words) {
      self->awaited = "bestmove";
      if (self->socket)
        say (self, "stop\n");
      return FALSE;
    }

    if (g_strcmp0 (words[0], "info") == 0)
      read_info (question, words, analysis);
    if (g_strcmp0 (words[0], "bestmove") != 0)
      continue;

    read_line (question, words + 1, &best);
    if (!best.n_turn)
      return give_up (self, FAILURE_ILLEGAL);

    settle (analysis, best);
    g_strlcpy (analysis->remark, self->name, sizeof analysis->remark);
    return TRUE;
  }
}
