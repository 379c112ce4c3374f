/* Morris in sentences. */

#include "morris.h"

char *
morris_describe (const MalletteTelling *telling)
{
  const MorrisPosition *before = telling->before, *after = telling->after;
  const char *name = telling->names[telling->actor];
  int from = MORRIS_FROM (telling->move), to = MORRIS_TO (telling->move);
  GString *text = g_string_new (NULL);

  if (to == MORRIS_OFF)
    /* Translators: a player, then a point such as "d2". */
    mallette_add_sentence (text, _ ("%s prend le pion en %s."), name, morris_point_names[from]);
  else if (from == MORRIS_HAND)
    /* Translators: a player, then a point. */
    mallette_add_sentence (text, _ ("%s pose un pion en %s."), name, morris_point_names[to]);
  else
    /* Translators: a player, then two points. */
    mallette_add_sentence (text, _ ("%s va de %s en %s."), name, morris_point_names[from],
                           morris_point_names[to]);

  if (after->taking)
    mallette_add_sentence (text, "%s", _ ("Moulin !"));
  else if (to != MORRIS_OFF && morris_closes_mill (before->men[before->mover], telling->move))
    mallette_add_sentence (text, "%s", _ ("Moulin, mais aucun pion adverse ne peut être pris."));

  return g_string_free (text, FALSE);
}

char *
morris_explain_result (gconstpointer state, const char *const *names)
{
  const Morris *self = state;

  switch (self->end) {
  case MORRIS_TOO_FEW:
    /* Translators: %s is a player. */
    return g_strdup_printf (_ ("%s n’a plus que deux pions."), names[self->position.mover]);
  case MORRIS_BLOCKED:
    /* Translators: %s is a player. */
    return g_strdup_printf (_ ("%s ne peut plus bouger aucun pion."), names[self->position.mover]);
  case MORRIS_REPEATED:
    return g_strdup (_ ("La même position est revenue trois fois."));
  default:
    return g_strdup (_ ("Chacun a joué cinquante coups sans prise."));
  }
}

char *
morris_standing (gconstpointer state, int seat)
{
  int count = morris_count_men (state, seat);

  return g_strdup_printf (g_dngettext (GETTEXT_PACKAGE, "%d pion", "%d pions", count), count);
}

const char *
morris_refusal (gconstpointer state, MalletteMove move)
{
  const MorrisPosition *self = state;
  int from = MORRIS_FROM (move), to = MORRIS_TO (move);

  if (self->taking)
    return self->men[!self->mover] >> from & 1
             ? _ ("Un pion qui fait partie d’un moulin est protégé.")
             : _ ("Prenez d’abord un pion adverse.");
  if (from != MORRIS_HAND && !(self->men[self->mover] >> from & 1))
    return _ ("Choisissez d’abord un de vos pions.");
  if (from == to)
    return _ ("Ce pion est bloqué : tous les points voisins sont occupés.");
  if ((self->men[0] | self->men[1]) >> to & 1)
    return _ ("Ce point est déjà occupé.");

  return _ ("Un pion glisse le long d’une ligne, jusqu’au point voisin.");
}

/* The points on which @seat could close a mill if it were to move. */
static guint32
find_threats (MorrisPosition self, int seat)
{
  MalletteMove moves[MORRIS_MAX_MOVES];
  guint32 points = 0;

  self.mover = seat;
  self.taking = FALSE;
  for (int i = morris_list_moves (&self, MORRIS_ALL_POINTS, moves) - 1; i >= 0; i--)
    points |= morris_closes_mill (self.men[seat], moves[i]) << MORRIS_TO (moves[i]);

  return points;
}

/* Whether the seat to move can take @point, or close a mill. */
static gboolean
can_meddle (const MorrisPosition *self, int point)
{
  MalletteMove moves[MORRIS_MAX_MOVES];

  return morris_list_moves (self, 1u << point, moves) > 0 || find_threats (*self, self->mover);
}

static const char *
find_reason (const MorrisPosition *self, MalletteMove move)
{
  int from = MORRIS_FROM (move), to = MORRIS_TO (move), seat = self->mover;
  MorrisPosition next = *self;
  guint32 threats;

  morris_play (&next, move);
  threats = find_threats (next, seat);

  if (to == MORRIS_OFF)
    return find_threats (*self, !seat) & ~find_threats (next, !seat)
             ? _ ("Sans ce pion, l’adversaire ne peut plus fermer le moulin qu’il préparait.")
             : NULL;
  if (morris_closes_mill (self->men[seat], move))
    return _ ("Ce coup ferme un moulin.");
  if (find_threats (*self, !seat) >> to & 1)
    return _ ("Ce coup bloque un moulin adverse.");
  if (morris_mills (self->men[seat]) >> from & 1 && !can_meddle (&next, from))
    return _ ("Ce coup ouvre un moulin, que vous pourrez refermer.");
  if (threats & ~find_threats (*self, seat))
    return threats & (threats - 1) ? _ ("Ce coup menace de fermer un moulin de deux façons.")
                                   : _ ("Ce coup menace de fermer un moulin.");

  return NULL;
}

char *
morris_reason (gconstpointer state, MalletteMove move)
{
  return g_strdup (find_reason (state, move));
}

char *
morris_sketch (gconstpointer state)
{
  const MorrisPosition *self = state;
  char *text = g_strdup ("7 +--------+--------+\n"
                         "6 |  +-----+-----+  |\n"
                         "5 |  |  +--+--+  |  |\n"
                         "4 +--+--+     +--+--+\n"
                         "3 |  |  +--+--+  |  |\n"
                         "2 |  +-----+-----+  |\n"
                         "1 +--------+--------+\n"
                         "  a  b  c  d  e  f  g");
  gsize stride = strcspn (text, "\n") + 1;

  MALLETTE_FOR_EACH_BIT (point, self->men[0] | self->men[1]) {
    const char *name = morris_point_names[point];

    text[('7' - name[1]) * stride + 2 + 3 * (name[0] - 'a')] = self->men[0] >> point & 1 ? 'O'
                                                                                         : 'X';
  }

  return text;
}
