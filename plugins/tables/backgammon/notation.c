/* Whole plays as players write them: "bar/22 13/7*", "24/13", "8/5(2) 6/3(2)". */

#include <stdlib.h>

#include "backgammon.h"

/* The way of one man. The points where it only touched down are left out, unless it hit there. */
typedef struct
{
  int from, to;
  guint32 hits;
} Path;

static int
compare_paths (const void *a, const void *b)
{
  const Path *one = a, *other = b;

  return one->from != other->from ? other->from - one->from : other->to - one->to;
}

/* Joins each path to one that starts where it ends, and returns the number left. */
static int
join_paths (Path *paths, int n_paths)
{
  qsort (paths, n_paths, sizeof *paths, compare_paths);

  for (int i = 0; i < n_paths; i++) {
    for (int j = i + 1; j < n_paths; j++) {
      if (paths[j].from != paths[i].to)
        continue;

      paths[i].to = paths[j].to;
      paths[i].hits |= paths[j].hits;
      memmove (paths + j, paths + j + 1, (--n_paths - j) * sizeof *paths);
      j = i;
    }
  }

  qsort (paths, n_paths, sizeof *paths, compare_paths);

  return n_paths;
}

static void
write_path (GString *text, Path path, int count)
{
  mallette_add_sentence (text, "%s", mallette_tables_name_place (path.from));
  for (int place = path.from - 1; place >= path.to; place--) {
    gboolean hits = path.hits >> place & 1;

    if (hits || place == path.to)
      g_string_append_printf (text, "/%s%s", mallette_tables_name_place (place), hits ? "*" : "");
  }
  if (count > 1)
    g_string_append_printf (text, "(%d)", count);
}

static void
write_play (GString *text, const Tables *self, const MalletteMove *moves, int n_moves)
{
  guint32 blots = self->blots[self->mover];
  Path paths[TABLES_MAX_NUMBERS];
  int n_paths = 0;

  for (int i = 0; i < MIN (n_moves, TABLES_MAX_NUMBERS); i++) {
    int to = TABLES_TO (moves[i]);

    if (TABLES_KIND (moves[i]) == TABLES_STEP) {
      paths[n_paths++] = (Path){ TABLES_FROM (moves[i]), to, blots & 1u << to };
      blots &= ~(1u << to);
    }
  }

  n_paths = join_paths (paths, n_paths);
  for (int i = 0, count; i < n_paths; i += count) {
    for (count = 1; i + count < n_paths && compare_paths (&paths[i], &paths[i + count]) == 0;)
      paths[i].hits |= paths[i + count++].hits;
    write_path (text, paths[i], count);
  }

  if (n_paths == 0)
    /* Translators: in a list of moves, a throw that is not played. */
    mallette_add_sentence (text, "%s", _ ("Aucun coup"));
}

char *
backgammon_notate_turn (gconstpointer state,
                        const MalletteMove *moves,
                        int n_moves,
                        gboolean listed)
{
  const Tables *self = state;
  GString *text;

  switch (TABLES_KIND (moves[0])) {
  case TABLES_ROLL:
    /* Translators: these five are decisions about the cube, in a list of moves. */
    return listed ? NULL : g_strdup (_ ("Pas de double"));
  case TABLES_DOUBLE:
    /* Translators: %d is the new value of the doubling cube. */
    return g_strdup_printf (_ ("Double à %d"), 2 * self->cube);
  case TABLES_TAKE:
    return g_strdup (_ ("Accepte"));
  case TABLES_DROP:
    return g_strdup (_ ("Refuse"));
  case TABLES_CONCEDE:
    return g_strdup (_ ("Abandon"));
  default:
    break;
  }

  text = g_string_new (NULL);
  if (listed)
    g_string_printf (text, "%d%d:", MAX (self->numbers[0], self->numbers[1]),
                     MIN (self->numbers[0], self->numbers[1]));
  write_play (text, self, moves, n_moves);

  return g_string_free (text, FALSE);
}
