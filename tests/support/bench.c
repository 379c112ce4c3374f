#include "bench.h"

#include <math.h>
#include <stdio.h>
#include <time.h>

#include "core/mallette-language.h"
#include "testing.h"

void
bench_mean_add (BenchMean *self, double sample)
{
  self->n++;
  self->sum += sample;
  self->squares += sample * sample;
}

double
bench_mean_get (const BenchMean *self)
{
  return self->sum / self->n;
}

double
bench_mean_get_error (const BenchMean *self)
{
  double deviations = MAX (self->squares - self->sum * self->sum / self->n, 0);

  return sqrt (deviations / (self->n - 1) / self->n);
}

double
bench_get_seconds (void)
{
  return (double) clock () / CLOCKS_PER_SEC;
}

double
bench_get_thread_ms (void)
{
  struct timespec now;

  clock_gettime (CLOCK_THREAD_CPUTIME_ID, &now);

  return now.tv_sec * 1e3 + now.tv_nsec / 1e6;
}

void
bench_report (const char *what, const char *aim, gboolean met, const char *format, ...)
{
  g_autofree char *figure = NULL;
  va_list arguments;

  va_start (arguments, format);
  figure = g_strdup_vprintf (format, arguments);
  va_end (arguments);

  printf ("| %s | %s | %s | %s |\n", what, figure, aim ? aim : "",
          !aim  ? ""
          : met ? "met"
                : "short");
  fflush (stdout);
}

void
bench_for_games (int argc,
                 char **argv,
                 const GOptionEntry *entries,
                 void (*measure) (const MalletteGame *game))
{
  g_autoptr (GOptionContext) context = g_option_context_new ("[GAME...]");
  g_autoptr (GError) error = NULL;
  GPtrArray *games;

  mallette_language_init ();
  mallette_language_set ("en");
  if (entries)
    g_option_context_add_main_entries (context, entries, NULL);
  g_option_context_parse (context, &argc, &argv, &error);
  g_assert_no_error (error);

  for (int i = 1; i < argc; i++)
    measure (testing_get_game (argv[i]));

  games = mallette_registry_get_games (testing_get_registry ());
  for (guint i = 0; argc == 1 && i < games->len; i++)
    measure (games->pdata[i]);
}

void
bench_worst_note (BenchWorst *self, const MalletteGame *game, double ms, int limit)
{
  self->n_over += ms > limit;
  if (ms >= self->ms) {
    self->ms = ms;
    self->game = game->id;
  }
}

void
bench_worst_report (const BenchWorst *self, const char *what, int limit)
{
  g_autofree char *aim = g_strdup_printf ("%d ms", limit);

  if (self->game)
    bench_report (what, aim, self->n_over == 0, "%.1f ms (%s); %d games over the aim", self->ms,
                  self->game, self->n_over);
}
