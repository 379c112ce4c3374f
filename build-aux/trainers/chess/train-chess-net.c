/* train-chess-net TUTOR_FOLDER FOLDER WORK_FOLDER
 *
 * Makes the net of chess from the engine's own games, and writes chess.net into FOLDER after each
 * round. A round plays games with the net so far, or at first with the terms, and then fits the net
 * further to all the games so far and to the values of TUTOR_FOLDER's tutor.net.
 *
 * Each part of the games and each round's weights have a seed of their own and are kept in
 * WORK_FOLDER. What is found there is not made again, so a run can be stopped and resumed. */

#include <stdio.h>
#include <string.h>

#include "files.h"
#include "net-trainer.h"

#define GAMES_IN_PART 2000
#define GAMES_SEED 1
#define FIT_SEED 2
#define STRAY_SEED 3

typedef struct
{
  int n_parts, nodes;
  Schedule schedule;
} Round;

static const Round rounds[] = {
  { 50, 60, { 14000, 0.003f, .tutored = 1 } },
  { 0, 0, { 2500, 0.001f } },
  { 40, 60, { 8000, 0.002f, .tutored = 0.35f } },
  { 70, 60, { 12000, 0.002f, .tutored = 0.3f } },
  { 80, 100, { 14000, 0.002f, .tutored = 0.2f, .outdated = 0.15f } },
  { 70, 100, { 45000, 0.002f, .tutored = 0.2f, .outdated = 0.13f } },
};

typedef struct
{
  const char *folder, *work_folder;
  Tutor tutor;
  Model model;
  _Alignas(64) ChessNet net;
  Samples samples;
  int n_parts; /* those in the samples */
} Trainer;

static gboolean
read_whole (const char *folder, const char *name, gpointer data, gsize size)
{
  g_autoptr (GBytes) bytes = read_file (folder, name);

  if (!bytes || g_bytes_get_size (bytes) != size)
    return FALSE;

  memcpy (data, g_bytes_get_data (bytes, NULL), size);

  return TRUE;
}

static gboolean
read_tutor (Tutor *tutor, const char *folder)
{
  gint16 *numbers = (gint16 *) tutor;

  if (!read_whole (folder, "tutor.net", tutor, sizeof *tutor))
    return FALSE;

  for (gsize i = 0; i < sizeof *tutor / sizeof *numbers; i++)
    numbers[i] = GINT16_FROM_LE (numbers[i]);

  return TRUE;
}

static void
add_part (Trainer *self, const ChessPlan *plan)
{
  g_autofree char *name = g_strdup_printf ("%03d.games", self->n_parts);
  g_autoptr (GBytes) plies = read_file (self->work_folder, name);
  MalletteRandom random = mallette_random_new (GAMES_SEED, self->n_parts);

  if (!plies) {
    plies = play_games (plan, GAMES_IN_PART, &random);
    write_file (self->work_folder, name, g_bytes_get_data (plies, NULL), g_bytes_get_size (plies));
  }

  random = mallette_random_new (STRAY_SEED, self->n_parts++);
  samples_add_games (&self->samples, plies, &self->tutor, &random);
}

static void
run_round (Trainer *self, int index)
{
  const Round *round = &rounds[index];
  g_autofree char *name = g_strdup_printf ("round-%d.weights", index + 1);
  const ChessPlan plan = { .last_node = round->nodes,
                           .weights = mallette_chess_weights,
                           .net = index > 0 ? &self->net : NULL };
  MalletteRandom random = mallette_random_new (FIT_SEED, index);
  const GArray *played = self->samples.played;
  guint first = played->len;

  for (int i = 0; i < round->n_parts; i++)
    add_part (self, &plan);

  if (index == 0)
    model_start (&self->model, &random);
  if (!read_whole (self->work_folder, name, &self->model, sizeof self->model)) {
    double before = model_measure (&self->model, played, first);

    model_fit (&self->model, &self->samples, &round->schedule, &random);
    write_file (self->work_folder, name, &self->model, sizeof self->model);
    fprintf (stderr, "round %d: %u positions; squared error on the new ones %.5f, then %.5f\n",
             index + 1, played->len, before, model_measure (&self->model, played, first));
  }

  model_round (&self->model, &self->net);
  write_net (self->folder, "chess.net", &self->net, sizeof self->net);
}

int
main (int argc, char **argv)
{
  static Trainer self;

  if (argc != 4) {
    fprintf (stderr, "Usage: train-chess-net TUTOR_FOLDER FOLDER WORK_FOLDER\n");
    return 2;
  }
  if (!read_tutor (&self.tutor, argv[1])) {
    fprintf (stderr, "%s has no tutor.net that fits the terms\n", argv[1]);
    return 1;
  }

  self.folder = argv[2];
  self.work_folder = argv[3];
  self.samples = (Samples){ g_array_new (FALSE, FALSE, sizeof (Sample)),
                            g_array_new (FALSE, FALSE, sizeof (Sample)) };
  for (int index = 0; index < (int) G_N_ELEMENTS (rounds); index++)
    run_round (&self, index);

  g_array_unref (self.samples.played);
  g_array_unref (self.samples.tutored);

  return 0;
}
