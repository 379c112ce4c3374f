/* make-records GAME OPTIONS STEPS: prints a megabyte of games, played at random for STEPS steps at
 * most, for bench_files.py. They have the tags that sites give, and a third have clock times. */

#include <stdio.h>

#include "core/mallette-format.h"
#include "testing.h"

#define SIZE 1000000

static void
dress (MalletteMatch *match, MalletteRandom *random, gboolean has_clocks)
{
  g_autofree char *date = g_strdup_printf ("2024.07.%d", 10 + mallette_random_below (random, 20));

  mallette_match_set_tag (match, "Event", "Open d’été");
  mallette_match_set_tag (match, "Date", date);
  mallette_match_set_tag (match, "Round", "3");
  for (int seat = 0; seat < 2; seat++) {
    g_autofree char *name = g_strdup_printf ("Zoé %d", mallette_random_below (random, 100000));

    mallette_match_set_seat (match, seat, name, MALLETTE_LEVEL_HUMAN);
  }

  for (guint i = 1; has_clocks && i <= mallette_match_get_length (match); i++)
    mallette_node_edit_notes (mallette_match_get_node_at (match, i))->comment = g_strdup_printf (
      "[%%clk 0:%02u:%02d]", 59 - i / 2 % 60, mallette_random_below (random, 60));
}

int
main (int argc, char **argv)
{
  MalletteRandom random = mallette_random_new (1, 0);
  g_autoptr (MalletteRegistry) registry = mallette_registry_new (NULL);
  const MalletteGame *game = argc == 4 ? mallette_registry_find (registry, argv[1], NULL) : NULL;

  g_return_val_if_fail (game != NULL, 2);

  for (gsize size = 0, number = 0; size < SIZE; number++) {
    MalletteExample example = { .options = argv[2],
                                .random_steps = (int) g_ascii_strtoll (argv[3], NULL, 10),
                                .seed = number };
    g_autoptr (MalletteMatch) match = mallette_match_new_for_example (game, &example, NULL);
    g_autofree char *text = NULL;

    dress (match, &random, number % 3 == 0);
    text = mallette_match_export (match, NULL);
    fputs (text, stdout);
    size += strlen (text);
  }

  return 0;
}
