/* GNU Backgammon's position id: 80 bits in base 64, without the padding. For the seat that waits
 * and then the seat on throw, each of its points 1 to 24 and its bar gives a 1 for each man, then
 * a 0. Bytes fill from their low end. */

#include "backgammon.h"
#include "core/mallette-error.h"

#define KEY_BYTES 10
#define ID_LENGTH 14

char *
backgammon_write_position_id (gconstpointer state)
{
  const Tables *self = state;
  guint8 key[KEY_BYTES] = { 0 };
  int bit = 0;
  char *id;

  for (int side = 1; side >= 0; side--) {
    for (int place = 1; place <= TABLES_BAR; place++, bit++) {
      for (int i = 0; i < self->men[side ^ self->mover][place]; i++, bit++)
        key[bit / 8] |= 1 << bit % 8;
    }
  }

  id = g_base64_encode (key, KEY_BYTES);
  id[ID_LENGTH] = '\0';

  return id;
}

/* The id may come with its label, and with a match id after it. White is put on throw. */
gboolean
backgammon_read_position_id (gpointer state, const char *text, GError **error)
{
  g_autoptr (GRegex) regex = g_regex_new (
    "(?:^\\s*|(?i:id)\\s*:\\s*)([A-Za-z0-9+/]{14})(?:==)?(?=$|[\\s:])", 0, 0, NULL);
  g_autoptr (GMatchInfo) found = NULL;
  g_autofree char *id = NULL;
  g_autofree char *padded = NULL;
  g_autofree guint8 *key = NULL;
  int n_zeros = 0;
  gsize size;

  if (!g_utf8_validate (text, -1, NULL) || !g_regex_match (regex, text, 0, &found))
    return mallette_fail (
      error, MALLETTE_ERROR_MALFORMED,
      _ ("Un identifiant de position a quatorze caractères, comme « 4HPwATDgc/ABMA »."));

  id = g_match_info_fetch (found, 1);
  padded = g_strconcat (id, "==", NULL);
  key = g_base64_decode (padded, &size);
  mallette_tables_clear (state);

  for (gsize bit = 0; bit < 8 * size; bit++) {
    if (!(key[bit / 8] >> bit % 8 & 1))
      n_zeros++;
    else if (n_zeros < 2 * TABLES_BAR)
      mallette_tables_add_men (state, n_zeros < TABLES_BAR, n_zeros % TABLES_BAR + 1, 1);
    else
      return mallette_fail (error, MALLETTE_ERROR_MALFORMED,
                            _ ("Position impossible : un pion est hors du tablier."));
  }

  return mallette_tables_check_position (state, error);
}
