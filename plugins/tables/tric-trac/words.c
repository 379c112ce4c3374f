/* Tric-trac in sentences. */

#include "tric-trac.h"

static void
tell_win (GString *text, const Tables *self, const char *const *names)
{
  int winner = self->won.winner;

  /* Translators: a player, the points of both players, then what the game is worth, from 1 to 4. */
  mallette_add_sentence (text, _ ("%s gagne la partie par %d à %d : elle vaut %d."), names[winner],
                         self->points[winner], self->points[!winner], self->won.value);
}

static void
tell_gains (GString *text, const MalletteTelling *telling)
{
  const Tables *before = telling->before, *after = telling->after;
  int seat = before->mover, gained = 0;

  for (int i = 0; i < TABLES_N_GAINS; i++)
    gained += after->gains[i] - before->gains[i];

  if (after->gains[TABLES_GAIN_PRIME] > before->gains[TABLES_GAIN_PRIME])
    mallette_add_sentence (text, "%s", _ ("Le mur de six flèches rapporte deux points."));
  if (gained > 0)
    /* Translators: a player, then the total of points that they have reached. */
    mallette_add_sentence (text,
                           g_dngettext (GETTEXT_PACKAGE, "%s en est à %d point.",
                                        "%s en est à %d points.", after->points[seat]),
                           telling->names[seat], after->points[seat]);
  if (after->men[seat][TRIC_TRAC_STACK] > before->men[seat][TRIC_TRAC_STACK] && gained > 0)
    mallette_add_sentence (text, "%s", _ ("Ses quinze pions retournent au talon."));
}

char *
tric_trac_describe (const MalletteTelling *telling)
{
  const Tables *before = telling->before, *after = telling->after;
  const char *name = telling->names[before->mover];
  GString *text = g_string_new (NULL);

  if (telling->move == TABLES_CORNER)
    /* Translators: %s is a player. */
    mallette_add_sentence (text, _ ("%s prend son coin avec deux pions."), name);
  else if (telling->move == TABLES_LEAVE)
    /* Translators: %s is a player. */
    mallette_add_sentence (text, _ ("%s quitte son coin avec ses deux pions."), name);
  else if (telling->move == TABLES_STAY)
    /* Translators: %s is a player. */
    mallette_add_sentence (text, _ ("%s choisit de tenir : les pions restent en place."), name);
  else if (telling->move == TABLES_RESTART)
    /* Translators: %s is a player. */
    mallette_add_sentence (
      text, _ ("%s choisit de s’en aller : tous les pions retournent au talon."), name);

  mallette_tables_tell (text, telling);
  if (telling->actor >= 0)
    tell_gains (text, telling);
  if (after->n_games != before->n_games)
    tell_win (text, after, telling->names);

  return g_string_free (text, text->len == 0);
}

char *
tric_trac_explain_result (gconstpointer state, const char *const *names)
{
  const Tables *self = state;
  GString *text;

  if (self->n_games < self->laws.length)
    return mallette_tables_explain_limit (self);

  text = g_string_new (NULL);
  tell_win (text, self, names);
  if (self->laws.length > 1)
    /* Translators: %d is 3, 6 or 12. */
    mallette_add_sentence (text, _ ("Le score additionne la valeur des %d parties."),
                           self->laws.length);

  return g_string_free (text, FALSE);
}

char *
tric_trac_standing (gconstpointer state, int seat)
{
  const Tables *self = state;
  int points = self->points[seat];

  if (self->laws.length == 1)
    return g_strdup_printf (g_dngettext (GETTEXT_PACKAGE, "%d point", "%d points", points), points);

  /* Translators: %d is the total of a series of games. */
  return g_strdup_printf (_ ("Score : %d"), self->scores[seat]);
}

const char *
tric_trac_refusal (gconstpointer state, MalletteMove move)
{
  const Tables *self = state;
  const guint8 *men = self->men[self->mover];
  int from = TABLES_FROM (move), to = TABLES_TO (move);

  if (self->phase != TABLES_PLAYING || TABLES_KIND (move) != TABLES_STEP)
    return NULL;
  if ((to == TRIC_TRAC_CORNER && !men[to]) || (from == TRIC_TRAC_CORNER && men[from] == 2))
    return _ ("Le coin se prend et se quitte avec deux pions à la fois, un par dé.");
  if (from == TABLES_OFF || !men[from])
    return _ ("Choisissez un de vos pions en jeu.");
  if (men[TRIC_TRAC_STACK] && from != TRIC_TRAC_STACK && from != self->landed)
    return _ ("Videz d’abord votre talon.");
  if (to == from)
    return _ ("Ce pion n’a pas de coup permis avec ces dés.");
  if (to > from)
    return _ ("Un pion ne recule jamais : il va vers la flèche 1.");
  if (to == TRIC_TRAC_FAR_CORNER)
    return _ ("On ne s’arrête jamais sur le coin de l’adversaire.");
  if (to > TRIC_TRAC_GOAL && self->walls[self->mover] >> to & 1)
    return _ ("La flèche d’arrivée est bloquée : l’adversaire y a au moins deux pions.");

  return _ ("Vos dés ne mènent pas ce pion jusque-là.");
}

char *
tric_trac_reason (gconstpointer state, MalletteMove move)
{
  const Tables *self = state;
  int lead = mallette_tables_count_pips (self, !self->mover) -
             mallette_tables_count_pips (self, self->mover);

  switch (move) {
  case TABLES_CORNER:
    return g_strdup (_ ("Le coin est la première pierre du mur, et nul ne peut vous l’enlever."));
  case TABLES_STAY:
    return lead > 0 ? g_strdup (_ ("Vos pions sont plus avancés que ceux d’en face.")) : NULL;
  case TABLES_RESTART:
    return lead < 0 ? g_strdup (_ ("Vos pions sont moins avancés que ceux d’en face.")) : NULL;
  default:
    return mallette_tables_reason (state, move);
  }
}
