#include "config.h"

#include "mallette-history.h"

#include "core/mallette-language.h"

/* The index is a GVariant: a checksum, then for each save its name, time and size, and the
 * members of its MallettePastGame. Raise the number when their meaning changes. */
#define WRITER "Mallette " MALLETTE_VERSION ", index 4"
#define ROW_TYPE "(ayxxsxssyyyua(ssyibud))"
#define INDEX_TYPE "(sa" ROW_TYPE ")"

/* It also tells an index of another version. */
static char *
sum_rows (GVariant *rows)
{
  return g_compute_hmac_for_data (G_CHECKSUM_MD5, (const guchar *) WRITER, strlen (WRITER),
                                  g_variant_get_data (rows), g_variant_get_size (rows));
}

/* The rows by the names of their saves. */
static GHashTable *
read_index (const char *path)
{
  GHashTable *rows = g_hash_table_new_full (g_str_hash, g_str_equal, NULL,
                                            (GDestroyNotify) g_variant_unref);
  g_autoptr (GVariant) index = NULL, array = NULL;
  g_autofree char *sum = NULL;
  const char *written_sum, *name;
  GVariantIter iter;
  GVariant *row;
  gsize size;
  char *data;

  if (!g_file_get_contents (path, &data, &size, NULL))
    return rows;

  index = g_variant_ref_sink (
    g_variant_new_from_data (G_VARIANT_TYPE (INDEX_TYPE), data, size, FALSE, g_free, data));
  g_variant_get (index, "(&s@*)", &written_sum, &array);
  sum = sum_rows (array);
  if (!g_str_equal (sum, written_sum) || !g_variant_is_normal_form (array))
    return rows;

  g_variant_iter_init (&iter, array);
  while ((row = g_variant_iter_next_value (&iter))) {
    g_variant_get_child (row, 0, "^&ay", &name);
    g_hash_table_replace (rows, (gpointer) name, row);
  }

  return rows;
}

/* Nothing is lost if this fails. */
static void
write_index (const char *path, GPtrArray *rows)
{
  GVariant *array = g_variant_new_array (G_VARIANT_TYPE (ROW_TYPE), (GVariant **) rows->pdata,
                                         rows->len);
  g_autofree char *sum = sum_rows (array);
  g_autoptr (GVariant) index = g_variant_ref_sink (g_variant_new ("(s@*)", sum, array));

  g_file_set_contents (path, g_variant_get_data (index), g_variant_get_size (index), NULL);
}

static GVariant *
make_row (const MallettePastGame *past, const MalletteStoreEntry *entry)
{
  GVariantBuilder outcomes = G_VARIANT_BUILDER_INIT (G_VARIANT_TYPE ("a(ssyibud)"));

  for (guint i = 0; i < past->outcomes->len; i++) {
    const MalletteOutcome *outcome = &g_array_index (past->outcomes, MalletteOutcome, i);

    g_variant_builder_add (&outcomes, "(ssyibud)", outcome->key, outcome->name, outcome->fate,
                           outcome->score, outcome->assisted, outcome->medals, outcome->lead);
  }

  return g_variant_ref_sink (g_variant_new ("(^ayxxsxssyyyua(ssyibud))", entry->name, entry->time,
                                            entry->size, past->game->id, past->time, past->players,
                                            past->ending, past->level, past->strength,
                                            past->scoring, past->options, &outcomes));
}

/* NULL if @row no longer holds for @entry. */
static MallettePastGame *
read_row (GVariant *row, const MalletteStoreEntry *entry, MalletteRegistry *registry)
{
  g_autoptr (MallettePastGame) past = g_object_new (MALLETTE_TYPE_PAST_GAME, NULL);
  g_autoptr (GVariantIter) outcomes = NULL;
  MalletteOutcome outcome;
  guint8 level, strength, scoring, fate;
  gint64 time, size;
  const char *id;

  g_variant_get (row, "(@ayxx&sxssyyyua(ssyibud))", NULL, &time, &size, &id, &past->time,
                 &past->players, &past->ending, &level, &strength, &scoring, &past->options,
                 &outcomes);
  if (time != entry->time || size != entry->size || level > MALLETTE_LEVEL_ADAPTIVE)
    return NULL;

  past->game = mallette_registry_find (registry, id, NULL);
  past->level = level;
  past->strength = strength;
  past->scoring = scoring;
  while (g_variant_iter_next (outcomes, "(ssyibud)", &outcome.key, &outcome.name, &fate,
                              &outcome.score, &outcome.assisted, &outcome.medals, &outcome.lead)) {
    outcome.fate = fate;
    g_array_append_val (past->outcomes, outcome);
  }

  return past->game ? g_steal_pointer (&past) : NULL;
}

static MallettePastGame *
replay (MalletteStore *store, const MalletteStoreEntry *entry)
{
  g_autoptr (GError) error = NULL;
  g_autoptr (MalletteMatch) match = mallette_store_load (store, entry->name, &error);
  MallettePastGame *past = match ? mallette_past_game_new (match)
                                 : mallette_past_game_new_for_error (error);

  if (!past->time)
    past->time = entry->time / G_USEC_PER_SEC / 1000;

  return past;
}

static int
compare_times (gconstpointer a, gconstpointer b)
{
  const MallettePastGame *one = *(gconstpointer *) a, *other = *(gconstpointer *) b;

  return (one->time < other->time) - (one->time > other->time);
}

/* The index is only written when all games are read, which is when @id is NULL. */
static GPtrArray *
read_history (MalletteStore *store, const char *id, GCancellable *cancellable)
{
  /* It holds sentences, so each language has its own. */
  const char *language = mallette_language_get ();
  g_autofree char *path = g_strdup_printf ("%s/index-%s", mallette_store_get_dir (store), language);
  g_autoptr (GArray) entries = mallette_store_list_history (store, id);
  g_autoptr (GHashTable) old_rows = read_index (path);
  g_autoptr (GPtrArray) rows = g_ptr_array_new_with_free_func ((GDestroyNotify) g_variant_unref);
  g_autoptr (GPtrArray) games = g_ptr_array_new_with_free_func (g_object_unref);
  gboolean changed = FALSE;

  for (guint i = 0; i < entries->len; i++) {
    const MalletteStoreEntry *entry = &g_array_index (entries, MalletteStoreEntry, i);
    GVariant *row = g_hash_table_lookup (old_rows, entry->name);
    MallettePastGame *past = row ? read_row (row, entry, mallette_store_get_registry (store))
                                 : NULL;

    if (past) {
      g_ptr_array_add (rows, g_variant_ref (row));
    } else if (g_cancellable_is_cancelled (cancellable)) {
      continue;
    } else {
      /* One that cannot be read is tried each time: its plugin may have come back. */
      past = replay (store, entry);
      if (past->game)
        g_ptr_array_add (rows, make_row (past, entry));
      changed |= past->game != NULL;
    }

    past->name = g_strdup (entry->name);
    g_ptr_array_add (games, past);
  }

  if (!id && (changed || rows->len != g_hash_table_size (old_rows)) &&
      g_str_equal (language, mallette_language_get ()))
    write_index (path, rows);

  /* By when they began, which looking at one again does not change. */
  g_ptr_array_sort (games, compare_times);

  return g_cancellable_is_cancelled (cancellable) ? NULL : g_steal_pointer (&games);
}

GPtrArray *
mallette_history_read (MalletteStore *store, GCancellable *cancellable)
{
  return read_history (store, NULL, cancellable);
}

GPtrArray *
mallette_history_read_game (MalletteStore *store, const MalletteGame *game)
{
  return read_history (store, game->id, NULL);
}

static void
read_in_thread (GTask *task, gpointer store, gpointer data, GCancellable *cancellable)
{
  GPtrArray *history = mallette_history_read (store, cancellable);

  g_task_return_pointer (task, history, history ? (GDestroyNotify) g_ptr_array_unref : NULL);
}

typedef struct
{
  MalletteHistoryFunc func;
  gpointer data;
} Reader;

static void
read_cb (GObject *store, GAsyncResult *result, gpointer data)
{
  g_autoptr (GPtrArray) history = g_task_propagate_pointer (G_TASK (result), NULL);
  g_autofree Reader *reader = data;

  if (history)
    reader->func (reader->data, history);
}

void
mallette_history_read_async (MalletteStore *store,
                             GCancellable *cancellable,
                             MalletteHistoryFunc func,
                             gpointer data)
{
  Reader reader = { func, data };
  g_autoptr (GTask)
    task = g_task_new (store, cancellable, read_cb, g_memdup2 (&reader, sizeof reader));

  g_task_run_in_thread (task, read_in_thread);
}
