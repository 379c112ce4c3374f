/* train-chess chess|giveaway FOLDER [GAMES_FOLDER]
 *
 * Fits the terms of an evaluation to the engine's own games, and writes their source into FOLDER,
 * which is plugins/chess/common/player to replace ours. For chess it also writes tutor.net there,
 * which belongs beside this file. Each round plays games with the terms so far, and then fits them
 * to all the games so far. It starts from the guesses in weights.h and a fixed seed.
 *
 * The games are kept in GAMES_FOLDER, and a round that is found there is not played again. That
 * resumes a run, or tries another fit on the same games. */

#include <stdio.h>
#include <string.h>

#include "files.h"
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
  Tutor *tutor; /* NULL until a round fits one */
} Trainer;

static void
write_evaluation (const Trainer *self)
{
  g_autofree char *name = g_strdup_printf ("weights-%s.c", self->course->name);
  g_autofree char *source = write_terms (self->course, self->weights);

  write_file (self->folder, name, source, -1);
  if (self->tutor)
    write_net (self->folder, "tutor.net", self->tutor, sizeof *self->tutor);
}

/* A round's file holds the generators as they stand after it, and then its positions. */
static gboolean
read_games (Trainer *self, const char *name)
{
  g_autoptr (GBytes) bytes = read_file (self->games_folder, name);
  gsize size = 0, head = sizeof self->randoms;
  const char *data = bytes ? g_bytes_get_data (bytes, &size) : NULL;

  if (size < head)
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
    play_round (course, round, &(ChessPlan){ .weights = self->weights }, self->randoms,
                self->positions);
    if (self->games_folder)
      write_games (self, name, first);
  }

  fprintf (stderr, "round %d: %u positions, squared error %.5f\n", round + 1, self->positions->len,
           fit_terms (course, self->positions, self->weights));
  if (course->rounds[round].tutor_epochs) {
    self->tutor = g_renew (Tutor, self->tutor, 1);
    fit_tutor (course, self->positions, self->weights, course->rounds[round].tutor_epochs,
               self->tutor);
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
                  { 54000, 500, 0.82, .tutor_epochs = 6 } },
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
  g_free (self.tutor);

  return 0;
}
