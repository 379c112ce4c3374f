/* open-file PATH [--stop]: opens a file of games in the real window, for bench_files.py. It prints
 * the processor time of all threads until rows are painted and the main thread's longest stall
 * after that, in ms, then the number of games. With --stop, it stops after the first hundredth. */

#include <stdio.h>

#include "shell/mallette-window-files.h"
#include "shell/study/mallette-record-list.h"
#include "timing.h"

#define WIDTH 1120
#define HEIGHT 760

int
main (int argc, char **argv)
{
  g_autoptr (GFile) path = g_file_new_for_commandline_arg (argv[1]);
  double start, first_rows, longest = 0, enough = argc > 2 ? 0.01 : 2;
  MalletteRecordFile *file;
  GtkSelectionModel *rows;
  GtkWidget *list;

  driver_start (&argc, &argv, WIDTH, HEIGHT);
  await_frames ();

  start = bench_get_seconds ();
  mallette_window_open_file (window, path);
  while (!MALLETTE_IS_TABLE (mallette_window_get_page (window)))
    g_main_context_iteration (NULL, TRUE);
  timing_await_frame ();
  first_rows = 1000 * (bench_get_seconds () - start);

  list = find_widget (GTK_WIDGET (window), MALLETTE_TYPE_RECORD_LIST);
  rows = gtk_list_view_get_model (GTK_LIST_VIEW (find_widget (list, GTK_TYPE_LIST_VIEW)));
  file = MALLETTE_RECORD_FILE (gtk_filter_list_model_get_model (
    GTK_FILTER_LIST_MODEL (gtk_no_selection_get_model (GTK_NO_SELECTION (rows)))));

  while (mallette_record_file_get_state (file) == MALLETTE_FILE_READING) {
    double before = bench_get_thread_ms (), took;

    g_main_context_iteration (NULL, TRUE);
    took = bench_get_thread_ms () - before;
    longest = MAX (longest, took);
    if (mallette_record_file_get_progress (file) >= enough)
      mallette_record_file_stop (file);
  }

  printf ("opened %.0f %.0f %u\n", first_rows, longest,
          g_list_model_get_n_items (G_LIST_MODEL (file)));
  driver_stop ();

  return 0;
}
