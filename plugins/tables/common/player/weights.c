/* Where a net's weights come from. Nets are freed with g_aligned_free(). */

#include <gio/gio.h>
#include <math.h>

#include "net.h"

#define FIXED_ONE 2048.0f
#define FIRST_SPREAD 0.15
#define CACHE_LINE 64

static TablesNet *
allocate (void)
{
  return g_aligned_alloc0 (1, sizeof (TablesNet), CACHE_LINE);
}

TablesNet *
mallette_tables_new_net (MalletteRandom *random)
{
  TablesNet *net = allocate ();
  float *weights = (float *) net;

  for (gsize i = 0; random && i < TABLES_N_WEIGHTS; i++)
    weights[i] = FIRST_SPREAD * (mallette_random_unit (random) - 0.5);

  return net;
}

TablesNet *
mallette_tables_unpack_net (GBytes *bytes)
{
  const guint8 *data = g_bytes_get_data (bytes, NULL);
  TablesNet *net = allocate ();
  float *weights = (float *) net;

  g_assert (g_bytes_get_size (bytes) == 2 * TABLES_N_WEIGHTS);
  for (gsize i = 0; i < TABLES_N_WEIGHTS; i++)
    weights[i] = (gint16) (data[2 * i] | data[2 * i + 1] << 8) / FIXED_ONE;

  return net;
}

GBytes *
mallette_tables_pack_net (const TablesNet *net)
{
  const float *weights = (const float *) net;
  gint16 *data = g_new (gint16, TABLES_N_WEIGHTS);

  for (gsize i = 0; i < TABLES_N_WEIGHTS; i++) {
    long fixed = lrintf (weights[i] * FIXED_ONE);

    data[i] = GINT16_TO_LE (CLAMP (fixed, G_MININT16, G_MAXINT16));
  }

  return g_bytes_new_take (data, 2 * TABLES_N_WEIGHTS);
}

char *
mallette_tables_name_net (const char *id, const TablesLaws *laws)
{
  return g_strconcat (id, laws->exact_off ? "-booklet" : "",
                      laws->may_wait && laws->same_course ? "-same" : "",
                      laws->counted_entry ? "-count" : "", ".net", NULL);
}

const TablesNet *
mallette_tables_get_net (const char *id, const TablesLaws *laws)
{
  static GMutex mutex;
  static GData *nets;
  g_autoptr (GMutexLocker) locker G_GNUC_UNUSED = g_mutex_locker_new (&mutex);
  g_autofree char *name = mallette_tables_name_net (id, laws);
  TablesNet *net = g_datalist_get_data (&nets, name);

  if (!net) {
    g_autofree char *path = g_strconcat ("/io/github/mallette/Mallette/tables/", name, NULL);
    g_autoptr (GBytes) bytes = g_resources_lookup_data (path, G_RESOURCE_LOOKUP_FLAGS_NONE, NULL);

    net = mallette_tables_unpack_net (bytes);
    g_datalist_set_data (&nets, name, net);
  }

  return net;
}
