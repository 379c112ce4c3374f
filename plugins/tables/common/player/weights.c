/* Where weights come from. They are freed with g_aligned_free(). */

#include <gio/gio.h>
#include <math.h>

#include "critic.h"

#define FIXED_ONE 2048.0f
#define FIRST_SPREAD 0.15
#define CACHE_LINE 64

TablesNet *
mallette_tables_new_net (MalletteRandom *random)
{
  float *weights = g_aligned_alloc0 (TABLES_N_WEIGHTS, sizeof (float), CACHE_LINE);

  for (gsize i = 0; random && i < TABLES_N_WEIGHTS; i++)
    weights[i] = FIRST_SPREAD * (mallette_random_unit (random) - 0.5);

  return (TablesNet *) weights;
}

gpointer
mallette_tables_unpack_weights (GBytes *bytes, gsize count)
{
  const guint8 *data = g_bytes_get_data (bytes, NULL);
  float *weights = g_aligned_alloc (count, sizeof (float), CACHE_LINE);

  g_assert (g_bytes_get_size (bytes) == 2 * count);
  for (gsize i = 0; i < count; i++)
    weights[i] = (gint16) (data[2 * i] | data[2 * i + 1] << 8) / FIXED_ONE;

  return weights;
}

GBytes *
mallette_tables_pack_weights (gconstpointer weights, gsize count)
{
  gint16 *data = g_new (gint16, count);

  for (gsize i = 0; i < count; i++) {
    long fixed = lrintf (((const float *) weights)[i] * FIXED_ONE);

    data[i] = GINT16_TO_LE (CLAMP (fixed, G_MININT16, G_MAXINT16));
  }

  return g_bytes_new_take (data, 2 * count);
}

char *
mallette_tables_name_weights (const char *id, const TablesLaws *laws, const char *suffix)
{
  return g_strconcat (id, laws->exact_off ? "-booklet" : "",
                      laws->may_wait && laws->same_course ? "-same" : "",
                      laws->counted_entry ? "-count" : "", suffix, NULL);
}

static gconstpointer
get_weights (const char *id, const TablesLaws *laws, const char *suffix, gsize count)
{
  static GMutex mutex;
  static GData *known;
  g_autoptr (GMutexLocker) locker G_GNUC_UNUSED = g_mutex_locker_new (&mutex);
  g_autofree char *name = mallette_tables_name_weights (id, laws, suffix);
  gpointer weights = g_datalist_get_data (&known, name);

  if (!weights) {
    g_autofree char *path = g_strconcat ("/io/github/mallette/Mallette/tables/", name, NULL);
    g_autoptr (GBytes) bytes = g_resources_lookup_data (path, G_RESOURCE_LOOKUP_FLAGS_NONE, NULL);

    weights = mallette_tables_unpack_weights (bytes, count);
    g_datalist_set_data (&known, name, weights);
  }

  return weights;
}

const TablesNet *
mallette_tables_get_net (const char *id, const TablesLaws *laws)
{
  return get_weights (id, laws, ".net", TABLES_N_WEIGHTS);
}

const TablesCritic *
mallette_tables_get_critic (const char *id, const TablesLaws *laws)
{
  return get_weights (id, laws, ".critic", TABLES_N_CRITIC_WEIGHTS);
}
