/* What benchmarks share: a mean with its error, and the lines of the table of `./run bench`. */

#pragma once

#include "core/mallette-game.h"

/* Starts from { 0 }. */
typedef struct
{
  guint n;
  double sum;
  double squares;
} BenchMean;

void bench_mean_add (BenchMean *self, double sample);
double bench_mean_get (const BenchMean *self);
/* The standard error of the mean. */
double bench_mean_get_error (const BenchMean *self);

/* The processor time that this process has used, in seconds. */
double bench_get_seconds (void);
/* That of the calling thread alone, in milliseconds. */
double bench_get_thread_ms (void);

/* Prints a line of the table: what was measured, its @aim in words (or NULL), whether that is
 * @met, and the figure, with its standard error after "±" where it has one. */
void bench_report (const char *what, const char *aim, gboolean met, const char *format, ...)
  G_GNUC_PRINTF (4, 5);

/* Sets testing up, reads the flags of @entries (or NULL), and calls @measure on each game that the
 * command line names, or else on all. */
void bench_for_games (int argc,
                      char **argv,
                      const GOptionEntry *entries,
                      void (*measure) (const MalletteGame *game));

/* The longest of a time that every game must keep under a limit. */
typedef struct
{
  double ms;
  const char *game;
  int n_over;
} BenchWorst;

void bench_worst_note (BenchWorst *self, const MalletteGame *game, double ms, int limit);
void bench_worst_report (const BenchWorst *self, const char *what, int limit);
