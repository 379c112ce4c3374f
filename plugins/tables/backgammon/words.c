/* The cube and the match in sentences. */

#include "backgammon.h"

char *
backgammon_describe_win (const Tables *self, const char *const *names)
{
  const char *winner = names[self->won.winner], *loser = names[!self->won.winner];
  GString *text = g_string_new (NULL);

  if (self->won.by == TABLES_DROP)
    /* Translators: %s is a player. */
    mallette_add_sentence (text, _ ("%s refuse le videau."), loser);
  else if (self->won.by == TABLES_CONCEDE)
    /* Translators: %s is a player. */
    mallette_add_sentence (text, _ ("%s abandonne la partie."), loser);
  else if (self->won.degree == BACKGAMMON_GAMMON)
    /* Translators: %s is a player. */
    mallette_add_sentence (text, _ ("Gammon ! %s n’a sorti aucun pion : la partie compte double."),
                           loser);
  else if (self->won.degree == BACKGAMMON_TRIPLE)
    /* Translators: %s is a player. */
    mallette_add_sentence (text,
                           _ ("Backgammon ! %s a encore un pion sur la barre ou dans le jan "
                              "adverse : la partie compte triple."),
                           loser);
  else
    /* Translators: %s is a player. */
    mallette_add_sentence (text, _ ("%s a sorti tous ses pions."), winner);

  if (self->won.by == TABLES_STEP && self->cube > 1)
    /* Translators: %d is the value of the doubling cube. */
    mallette_add_sentence (text, _ ("Le videau est à %d."), self->cube);

  /* Translators: a player, then a number of points. */
  mallette_add_sentence (
    text,
    g_dngettext (GETTEXT_PACKAGE, "%s marque %d point.", "%s marque %d points.", self->won.value),
    winner, self->won.value);

  return g_string_free (text, FALSE);
}

char *
backgammon_describe (const MalletteTelling *telling)
{
  const Tables *before = telling->before, *after = telling->after;
  GString *text = g_string_new (NULL);

  mallette_tables_tell (text, telling);

  if (after->n_games != before->n_games) {
    g_autofree char *win = backgammon_describe_win (after, telling->names);

    mallette_add_sentence (text, "%s", win);
    if (after->phase != TABLES_OVER && after->crawford == TABLES_IN_CRAWFORD)
      mallette_add_sentence (text, "%s",
                             _ ("La prochaine partie, dite Crawford, se joue sans videau."));
  } else if (telling->move == TABLES_DOUBLE) {
    /* Translators: a player, then the new value of the doubling cube. */
    mallette_add_sentence (text, _ ("%s propose de doubler l’enjeu, à %d."),
                           telling->names[before->mover], 2 * before->cube);
  } else if (telling->move == TABLES_TAKE) {
    /* Translators: a player, then the value of the doubling cube. */
    mallette_add_sentence (text, _ ("%s accepte et prend le videau, à %d."),
                           telling->names[!before->mover], after->cube);
  } else if (before->phase == TABLES_PLAYING && after->phase == TABLES_PLAYING &&
             after->mover != before->mover) {
    /* Translators: a player, then the faces of two dice. */
    mallette_add_sentence (text, _ ("%s joue à son tour %d et %d."), telling->names[after->mover],
                           after->numbers[0], after->numbers[1]);
  }

  return g_string_free (text, text->len == 0);
}

char *
backgammon_explain_result (gconstpointer state, const char *const *names)
{
  const Tables *self = state;

  return self->winners ? backgammon_describe_win (self, names)
                       : mallette_tables_explain_limit (self);
}

char *
backgammon_standing (gconstpointer state, int seat)
{
  const Tables *self = state;
  int score = self->scores[seat];

  if (score < self->laws.length)
    /* Translators: a score, then the length of the match. */
    return g_strdup_printf (
      g_dngettext (GETTEXT_PACKAGE, "%d point sur %d", "%d points sur %d", score), score,
      self->laws.length);
  if (score)
    return g_strdup_printf (g_dngettext (GETTEXT_PACKAGE, "%d point", "%d points", score), score);

  return mallette_tables_standing (self, seat);
}

char *
backgammon_reason (gconstpointer state, MalletteMove move)
{
  const Tables *self = state;

  switch (move) {
  case TABLES_ROLL:
    return self->cube_owner == (gint8) self->mover
             ? g_strdup (_ ("Vous gardez le videau : l’adversaire ne peut pas doubler."))
             : NULL;
  case TABLES_DOUBLE:
    /* Translators: %d is the new value of the doubling cube. */
    return g_strdup_printf (_ ("L’adversaire devra accepter le videau à %d, ou céder la partie."),
                            2 * self->cube);
  case TABLES_TAKE:
    /* Translators: %d is the new value of the doubling cube. */
    return g_strdup_printf (_ ("Le videau passe à %d, et il sera à vous."), 2 * self->cube);
  case TABLES_DROP:
    /* Translators: two values of the doubling cube. */
    return g_strdup_printf (
      _ ("En refusant, vous perdez la partie à %d, au lieu de la jouer à %d."), self->cube,
      2 * self->cube);
  default:
    return mallette_tables_reason (state, move);
  }
}
