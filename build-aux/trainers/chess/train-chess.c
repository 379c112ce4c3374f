/* train-chess chess|giveaway FOLDER [GAMES_FOLDER]
 *
 * Makes an evaluation from the engine's own games, and writes its files into FOLDER, which is
 * plugins/chess/common/player to replace ours. Each round plays games with the evaluation so far,
 * and then fits it to all the games so far. It starts from the guesses in weights.h and a fixed
 * seed, so it always writes the same files.
 *
 * The games are kept in GAMES_FOLDER, and a round that is found there is not played again. That
 * resumes a run, or tries another fit on the same games. */

#include <stdio.h>
#include <string.h>

#include "trainer.h"

#define LIST_RUN(name, ...) { #name, __VA_ARGS__ },

static const Run chess_runs[] = { CHESS_TERMS (LIST_RUN){ NULL } };
static const Run giveaway_runs[] = { CHESS_GIVEAWAY_TERMS (LIST_RUN){ NULL } };

typedef struct
{
  const Course *course;
  const char *folder, *games_folder;
  MalletteRandom randoms[MAX_LANES];
  GArray *positions;
  ChessWeight weights[CHESS_MAX_TERMS];
  ChessNet *net; /* NULL until a round fits one */
} Trainer;

static void
write_file (const char *folder, const char *name, gconstpointer data, gssize size)
{
  g_autofree char *path = g_build_filename (folder, name, NULL);
  g_autoptr (GError) error = NULL;

  if (!g_file_set_contents (path, data, size, &error)) {
    fprintf (stderr, "%s\n", error->message);
    exit (1);
  }
}

static void
write_evaluation (const Trainer *self)
{
  g_autofree char *name = g_strdup_printf ("weights-%s.c", self->course->name);
  g_autofree char *source = write_terms (self->course, self->weights);

  write_file (self->folder, name, source, -1);
  if (self->net) {
    g_autofree gint16 *numbers = g_memdup2 (self->net, sizeof *self->net);

    for (gsize i = 0; i < sizeof *self->net / sizeof *numbers; i++)
      numbers[i] = GINT16_TO_LE (numbers[i]);
    write_file (self->folder, "chess.net", numbers, sizeof *self->net);
  }
}

/* A round's file holds the generators as they stand after it, and then its positions. */
static gboolean
read_games (Trainer *self, const char *name)
{
  g_autofree char *path = g_build_filename (self->games_folder, name, NULL), *data = NULL;
  gsize size, head = sizeof self->randoms;

  if (!g_file_get_contents (path, &data, &size, NULL) || size < head)
    return FALSE;

  memcpy (self->randoms, data, head);
  g_array_append_vals (self->positions, data + head, (size - head) / sizeof (Position));

  return TRUE;
}

static void
write_games (const Trainer *self, const char *name, guint first)
{
  g_autoptr (GByteArray) bytes = g_byte_array_new ();

  g_byte_array_append (bytes, (gconstpointer) self->randoms, sizeof self->randoms);
  g_byte_array_append (bytes, (gconstpointer) &g_array_index (self->positions, Position, first),
                       (self->positions->len - first) * sizeof (Position));
  write_file (self->games_folder, name, bytes->data, bytes->len);
}

static void
run_round (Trainer *self, int round)
{
  const Course *course = self->course;
  g_autofree char *name = g_strdup_printf ("%s-%d.games", course->name, round + 1);
  guint first = self->positions->len;

  if (!self->games_folder || !read_games (self, name)) {
    play_round (course, round, &(ChessPlan){ .weights = self->weights, .net = self->net },
                self->randoms, self->positions);
    if (self->games_folder)
      write_games (self, name, first);
  }

  fprintf (stderr, "round %d: %u positions, squared error %.5f\n", round + 1, self->positions->len,
           fit_terms (course, self->positions, self->weights));
  if (course->rounds[round].net_epochs) {
    self->net = g_renew (ChessNet, self->net, 1);
    fit_net (course, self->positions, self->weights, course->rounds[round].net_epochs, self->net);
  }
  write_evaluation (self);
}

int
main (int argc, char **argv)
{
  const Course courses[] = {
    { "chess",
      "mallette_chess_weights",
      "CHESS_N_TERMS",
      chess_runs,
      { .dead = CHESS_DEAD_NO_MATE },
      .rounds = { { 1000, 1000, 0.92 },
                  { 2000, 1000, 0.92 },
                  { 22000, 1000, 0.92 },
                  { 54000, 500, 0.82, .net_epochs = 6 } },
      .n_lanes = 2,
      .opening_plies = 10,
      .opening_noise = 70 },
    { "giveaway", "mallette_chess_giveaway_weights", "CHESS_N_GIVEAWAY_TERMS", giveaway_runs,
      CHESS_ANTICHESS_LAWS,
      .rounds = { { 900, 1000, 0.85 },
                  { 900, 1000, 0.85 },
                  { 900, 1000, 0.85 },
                  { 900, 1000, 0.85 } },
      .n_lanes = 1, .opening_plies = 6, .opening_noise = 300 },
  };
  Trainer self = { &courses[argc > 1 && strcmp (argv[1], "giveaway") == 0] };

  if (argc < 3 || argc > 4 || strcmp (argv[1], self.course->name) != 0) {
    fprintf (stderr, "Usage: train-chess chess|giveaway FOLDER [GAMES_FOLDER]\n");
    return 2;
  }

  self.folder = argv[2];
  self.games_folder = argv[3];
  self.positions = g_array_new (FALSE, FALSE, sizeof (Position));
  for (int i = 0; i < MAX_LANES; i++)
    self.randoms[i] = mallette_random_new (SEED, i);

  guess_terms (self.course, self.weights);
  for (int round = 0; self.course->rounds[round].n_games; round++)
    run_round (&self, round);

  g_array_unref (self.positions);
  g_free (self.net);

  return 0;
}
