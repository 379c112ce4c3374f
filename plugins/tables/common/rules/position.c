/* Positions as text. Each seat's list gives its places in its own numbering, with ":COUNT" for
 * several men, and "+POINTS" in a game of points. The men that it leaves out are borne off. */

#include "core/mallette-error.h"
#include "tables.h"

#define MOST_POINTS 11

const char *
mallette_tables_name_place (int place)
{
  static const char names[TABLES_N_PLACES][4] = {
    "off", "1",  "2",  "3",  "4",  "5",  "6",  "7",  "8",  "9",  "10", "11",  "12",  "13",
    "14",  "15", "16", "17", "18", "19", "20", "21", "22", "23", "24", "bar", "new",
  };

  return names[place];
}

gboolean
mallette_tables_check_position (Tables *self, GError **error)
{
  for (int seat = 0; seat < 2; seat++) {
    int count = 0;

    for (int place = 0; place < TABLES_N_PLACES; place++)
      count += self->men[seat][place];

    if (count > TABLES_N_MEN)
      return mallette_fail (error, MALLETTE_ERROR_MALFORMED,
                            _ ("Position impossible : un camp a plus de quinze pions."));
    if (count == self->men[seat][TABLES_OFF])
      return mallette_fail (error, MALLETTE_ERROR_MALFORMED,
                            _ ("Position impossible : un camp n’a plus de pion en jeu."));
    mallette_tables_add_men (self, seat, TABLES_OFF, TABLES_N_MEN - count);
  }

  if (self->held[0] & (self->walls[0] | self->blots[0]))
    return mallette_fail (error, MALLETTE_ERROR_MALFORMED,
                          _ ("Position impossible : les deux camps occupent la même flèche."));

  self->phase = TABLES_THROWING;

  return TRUE;
}

/* @places are those that the game has. */
static gboolean
read_entry (Tables *self, int seat, const char *entry, guint32 places)
{
  g_auto (GStrv) parts = g_strsplit (entry, ":", 2);
  guint64 count = 1;

  if (*entry == '+' && self->laws.refuge != TABLES_BAR &&
      g_ascii_string_to_unsigned (entry + 1, 10, 0, MOST_POINTS, &count, NULL)) {
    self->points[seat] = count;
    return TRUE;
  }

  if (parts[1] && !g_ascii_string_to_unsigned (parts[1], 10, 1, TABLES_N_MEN, &count, NULL))
    return FALSE;

  MALLETTE_FOR_EACH_BIT (place, places) {
    if (g_str_equal (parts[0], mallette_tables_name_place (place)) && !self->men[seat][place]) {
      mallette_tables_add_men (self, seat, place, count);
      return TRUE;
    }
  }

  return FALSE;
}

gboolean
mallette_tables_read_position (gpointer state, const char *text, GError **error)
{
  Tables *self = state;
  guint32 places = 1 << TABLES_OFF | TABLES_POINTS_MASK | 1u << self->laws.refuge | self->held[0];
  g_auto (GStrv) parts = g_strsplit (text, "/", 3);
  guint64 mover = 1;

  if (g_strv_length (parts) < 2 ||
      (parts[2] && !g_ascii_string_to_unsigned (g_strstrip (parts[2]), 10, 1, 2, &mover, NULL)))
    return mallette_fail (error, MALLETTE_ERROR_MALFORMED,
                          _ ("Une position s’écrit ainsi : les pions blancs, « / », les pions "
                             "noirs, « / », puis 1 ou 2 pour le camp qui lance."));

  mallette_tables_clear (self);
  self->mover = mover - 1;

  for (int seat = 0; seat < 2; seat++) {
    g_auto (GStrv) entries = g_strsplit_set (parts[seat], " \t\n", -1);

    for (int i = 0; entries[i]; i++) {
      if (*entries[i] && !read_entry (self, seat, entries[i], places))
        /* Translators: %s is a word of a position written as text. */
        return mallette_fail (error, MALLETTE_ERROR_MALFORMED, _ ("Position illisible à « %s »."),
                              entries[i]);
    }
  }

  return mallette_tables_check_position (self, error);
}

static void
write_men (GString *text, const Tables *self, int seat)
{
  for (int place = TABLES_NEW; place >= TABLES_OFF; place--) {
    int count = self->men[seat][place];

    if (count > 0)
      g_string_append_printf (text, count > 1 ? "%s:%d " : "%s ",
                              mallette_tables_name_place (place), count);
  }

  if (self->points[seat])
    g_string_append_printf (text, "+%d ", self->points[seat]);
}

char *
mallette_tables_write_position (gconstpointer state)
{
  const Tables *self = state;
  GString *text = g_string_new (NULL);

  for (int seat = 0; seat < 2; seat++) {
    write_men (text, self, seat);
    g_string_append (text, "/ ");
  }
  g_string_append_printf (text, "%d", self->mover + 1);

  return g_string_free (text, FALSE);
}

char *
mallette_tables_sketch (gconstpointer state)
{
  const Tables *self = state;
  GString *text = g_string_new (NULL);

  for (int seat = 0; seat < 2; seat++) {
    /* Translators: a colour, then the list of its men. */
    g_string_append_printf (text, _ ("%s : "), _ (mallette_tables_sides[seat].label));
    write_men (text, self, seat);
    g_string_append_printf (text, "(%d)\n", mallette_tables_count_pips (self, seat));
  }

  if (self->cube > 1)
    /* Translators: the value of the doubling cube, then the colour that owns it. */
    g_string_append_printf (text, _ ("Videau : %d (%s)\n"), self->cube,
                            _ (mallette_tables_sides[self->cube_owner].label));

  if (self->phase == TABLES_PLAYING) {
    g_string_append (text, _ ("À jouer :"));
    MALLETTE_FOR_EACH_BIT (index, self->left)
      g_string_append_printf (text, " %d", self->numbers[index]);
  }

  return g_strchomp (g_string_free (text, FALSE));
}
