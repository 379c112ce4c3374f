/* Moves and positions as text. A position is White's points, Black's, and the seat to move:
 * "a1 d1 +7 / b2 +8 / 2", where "+7" counts the men in hand. An "x" after the seat means that it
 * has closed a mill, and has a man to take. */

#include "morris.h"

#define refuse(error, ...) mallette_fail (error, MALLETTE_ERROR_MALFORMED, __VA_ARGS__)

char *
morris_notate (gconstpointer state, MalletteMove move)
{
  int from = MORRIS_FROM (move), to = MORRIS_TO (move);

  if (to == MORRIS_OFF)
    return g_strconcat ("x", morris_point_names[from], NULL);

  return from == MORRIS_HAND
           ? g_strdup (morris_point_names[to])
           : g_strconcat (morris_point_names[from], "-", morris_point_names[to], NULL);
}

char *
morris_write_position (gconstpointer state)
{
  const MorrisPosition *self = state;
  GString *text = g_string_new (NULL);

  for (int seat = 0; seat < 2; seat++) {
    MALLETTE_FOR_EACH_BIT (point, self->men[seat])
      g_string_append_printf (text, "%s ", morris_point_names[point]);
    if (self->in_hand[seat])
      g_string_append_printf (text, "+%d ", self->in_hand[seat]);
    g_string_append (text, "/ ");
  }
  g_string_append_printf (text, "%d%s", self->mover + 1, self->taking ? "x" : "");

  return g_string_free (text, FALSE);
}

static gboolean
read_word (MorrisPosition *self, int seat, const char *word)
{
  if (word[0] == '+' && g_ascii_isdigit (word[1]) && !word[2] && !self->in_hand[seat]) {
    self->in_hand[seat] = word[1] - '0';
    return TRUE;
  }

  MALLETTE_FOR_EACH_BIT (point, morris_empty (self)) {
    if (g_ascii_strcasecmp (word, morris_point_names[point]) == 0) {
      self->men[seat] |= 1u << point;
      return TRUE;
    }
  }

  return FALSE;
}

static gboolean
check (const MorrisPosition *self, GError **error)
{
  if (MAX (morris_count_men (self, 0), morris_count_men (self, 1)) > MORRIS_N_MEN)
    return refuse (error, "%s", _ ("Un camp a plus de neuf pions, avec ceux qui restent à poser."));
  if (morris_count_men (self, !self->mover) < MORRIS_FEWEST_MEN ||
      morris_count_men (self, self->mover) < MORRIS_FEWEST_MEN - !self->taking)
    return refuse (error, "%s", _ ("Chaque camp doit avoir au moins trois pions."));
  if ((self->in_hand[0] || self->in_hand[1]) &&
      self->in_hand[1] - self->in_hand[0] != (self->mover ^ self->taking))
    return refuse (error, "%s",
                   _ ("Il reste autant de pions à poser aux deux camps, ou un de plus aux noirs "
                      "quand c’est à eux de jouer."));
  if (self->taking && !(morris_mills (self->men[self->mover]) &&
                        morris_takeable (self->men[!self->mover], self->standard)))
    return refuse (error, "%s", _ ("Le camp qui joue n’a aucun pion à prendre."));

  return TRUE;
}

gboolean
morris_read_men (MorrisPosition *self, const char *text, GError **error)
{
  g_auto (GStrv) parts = g_strsplit (text, "/", 3);

  if (g_strv_length (parts) < 3 ||
      !g_strv_contains ((const char *[]){ "1", "2", "1x", "2x", NULL }, g_strstrip (parts[2])))
    /* Translators: %s is an example. */
    return refuse (error, _ ("Une position du moulin s’écrit comme « %s »."),
                   "a1 d1 +7 / b2 +8 / 2");

  *self = (MorrisPosition){ .mover = parts[2][0] - '1',
                            .taking = parts[2][1] == 'x',
                            .standard = self->standard };

  for (int seat = 0; seat < 2; seat++) {
    g_auto (GStrv) words = g_strsplit_set (parts[seat], " \t,", -1);

    for (int i = 0; words[i]; i++) {
      if (*words[i] && !read_word (self, seat, words[i]))
        /* Translators: %s is a word of a position written as text. */
        return refuse (error, _ ("« %s » n’est pas un point libre du plateau."), words[i]);
    }
  }

  return check (self, error);
}
