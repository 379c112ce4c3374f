/* The tables games in sentences. Points go by the numbering of the seat that plays. */

#include "tables.h"

#define SHORTEST_PRIME 3

static void
tell_opening (GString *text, const MalletteTelling *telling)
{
  const Tables *before = telling->before, *after = telling->after;
  int each = after->laws.opening_dice, seat = before->n_falling / each;
  const guint8 *dice = after->falling + seat * each;

  if ((before->n_falling + 1) % each)
    return;

  if (each == 1)
    /* Translators: a player, then the face of a die. */
    mallette_add_sentence (text, _ ("%s lance un %d."), telling->names[seat], dice[0]);
  else
    /* Translators: a player, then the faces of two dice. */
    mallette_add_sentence (text, _ ("%s lance %d et %d."), telling->names[seat], dice[0], dice[1]);

  if (after->phase == TABLES_PLAYING)
    /* Translators: a player, then the faces of two dice. */
    mallette_add_sentence (text, _ ("%s commence, avec %d et %d."), telling->names[after->mover],
                           after->numbers[0], after->numbers[1]);
  else if (seat == 1)
    mallette_add_sentence (text, "%s", _ ("Égalité : on relance."));
}

static void
tell_throw (GString *text, const Tables *after, const char *name)
{
  if (!tables_is_double (after)) {
    mallette_add_sentence (text, _ ("%s lance %d et %d."), name, after->numbers[0],
                           after->numbers[1]);
    return;
  }

  /* Translators: a player, then the face of both dice. */
  mallette_add_sentence (text, _ ("%s lance un double %d."), name, after->numbers[0]);
  if (tables_is_row (after))
    /* Translators: %d is the face under both dice. */
    mallette_add_sentence (text, _ ("Viendront ensuite les %d du dessous."),
                           after->numbers[after->n_numbers - 1]);
}

static void
tell_step (GString *text, const Tables *before, MalletteMove step, const char *name)
{
  int from = TABLES_FROM (step), to = TABLES_TO (step);

  if (to == TABLES_OFF)
    /* Translators: a player, then the number of a point. */
    mallette_add_sentence (text, _ ("%s sort un pion de la flèche %d."), name, from);
  else if (from == TABLES_BAR)
    /* Translators: a player, then the number of a point. */
    mallette_add_sentence (text, _ ("%s rentre de la barre en %d."), name, to);
  else if (from == TABLES_NEW || from == before->laws.refuge)
    /* Translators: a player, then the number of a point. */
    mallette_add_sentence (text, _ ("%s fait entrer un pion en %d."), name, to);
  else
    /* Translators: a player, then the numbers of two points. */
    mallette_add_sentence (text, _ ("%s avance de %d en %d."), name, from, to);

  if (before->blots[before->mover] >> to & 1)
    mallette_add_sentence (text, "%s", _ ("Un pion adverse est frappé !"));
}

static void
tell_pass (GString *text, const Tables *before, const char *name)
{
  if (before->laws.free_at_home ? tables_is_all_home (before, before->mover)
                                : tables_is_on_lower_faces (before))
    /* Translators: %s is a player. */
    mallette_add_sentence (text, _ ("%s passe."), name);
  else if (before->men[before->mover][TABLES_BAR])
    /* Translators: %s is a player. */
    mallette_add_sentence (text, _ ("%s ne peut pas rentrer."), name);
  else if (before->left & 1 && before->left & 2)
    /* Translators: %s is a player. */
    mallette_add_sentence (text, _ ("%s ne peut pas jouer."), name);
  else
    /* Translators: %s is a player. */
    mallette_add_sentence (text, _ ("%s ne peut pas jouer le reste."), name);
}

void
mallette_tables_tell (GString *text, const MalletteTelling *telling)
{
  const Tables *before = telling->before, *after = telling->after;
  const char *name = telling->names[before->mover];
  int kind = TABLES_KIND (telling->move);

  if (kind == TABLES_STEP)
    tell_step (text, before, telling->move, name);
  else if (kind == TABLES_PASS)
    tell_pass (text, before, name);
  else if (kind < TABLES_STEP && before->phase == TABLES_OPENING)
    tell_opening (text, telling);
  else if (kind < TABLES_STEP && after->phase == TABLES_PLAYING)
    tell_throw (text, after, name);

  if (before->phase == TABLES_PLAYING && after->phase == TABLES_THROWING &&
      after->mover == before->mover)
    /* Translators: %s is a player. */
    mallette_add_sentence (text, _ ("Après son double, %s relance."), name);
}

char *
mallette_tables_describe (const MalletteTelling *telling)
{
  GString *text = g_string_new (NULL);

  mallette_tables_tell (text, telling);

  return g_string_free (text, text->len == 0);
}

char *
mallette_tables_explain_limit (const Tables *self)
{
  if (self->winners || self->n_throws < TABLES_MAX_THROWS)
    return NULL;

  return g_strdup (_ ("Cinq mille lancers n’ont pas suffi à départager les joueurs."));
}

char *
mallette_tables_explain_race (gconstpointer state, const char *const *names)
{
  const Tables *self = state;
  int loser = !self->won.winner, left = TABLES_N_MEN - self->men[loser][TABLES_OFF];

  if (!self->winners)
    return mallette_tables_explain_limit (self);

  /* Translators: the winner, the loser, then a number of men. */
  return g_strdup_printf (
    g_dngettext (GETTEXT_PACKAGE, "%s a sorti ses quinze pions, et %s en avait encore %d en jeu.",
                 "%s a sorti ses quinze pions, et %s en avait encore %d à sortir.", left),
    names[!loser], names[loser], left);
}

char *
mallette_tables_standing (gconstpointer state, int seat)
{
  int count = ((const Tables *) state)->men[seat][TABLES_OFF];

  return g_strdup_printf (g_dngettext (GETTEXT_PACKAGE, "%d pion sorti", "%d pions sortis", count),
                          count);
}

/* Why the man on @from cannot take @number, which is one of those left. */
static const char *
refuse_number (const Tables *self, int from, int number)
{
  int to = MIN (from, TABLES_BAR) - number, numbers[2];
  gboolean has_two = mallette_tables_list_numbers (self, numbers) == 2;

  if (to > 0 && self->walls[self->mover] >> to & 1)
    return _ ("La flèche d’arrivée est bloquée : l’adversaire y a au moins deux pions.");
  if (to <= 0 && !tables_is_all_home (self, self->mover))
    return _ ("Pour sortir un pion, il faut les avoir tous sur les flèches 1 à 6.");
  if (to < 0 && self->laws.exact_off)
    return _ ("Un pion ne sort qu’avec le nombre exact de sa flèche.");
  if (to < 0 && self->held[self->mover] >> from > 1)
    return _ ("Un nombre trop fort ne sort que le pion le plus éloigné.");
  if (!(mallette_tables_find_sources (self, number) >> from & 1))
    return _ ("À la sortie, un même pion ne peut pas prendre les deux dés.");
  if (has_two && self->laws.lower_first && number == numbers[1] &&
      mallette_tables_find_sources (self, numbers[0]))
    return _ ("Jouez d’abord le plus petit dé.");
  if (has_two && self->laws.higher_enters && from == TABLES_BAR && number == numbers[0])
    return _ ("On rentre d’abord avec le plus fort dé.");

  return _ ("Il faut jouer les deux dés si c’est possible, et sinon le plus fort.");
}

const char *
mallette_tables_refusal (gconstpointer state, MalletteMove move)
{
  const Tables *self = state;
  const guint8 *men = self->men[self->mover];
  int from = TABLES_FROM (move), to = TABLES_TO (move), numbers[2];
  int distance = MIN (from, TABLES_BAR) - to;

  if (self->phase != TABLES_PLAYING || TABLES_KIND (move) != TABLES_STEP)
    return NULL;
  if (from == TABLES_OFF || !men[from])
    return _ ("Choisissez un de vos pions en jeu.");
  if (men[TABLES_BAR] && from != TABLES_BAR)
    return _ ("Rentrez d’abord votre pion de la barre.");
  if (men[TABLES_NEW] > self->laws.may_wait && tables_is_point (from))
    return self->laws.may_wait ? _ ("Faites d’abord entrer deux pions.")
                               : _ ("Faites d’abord entrer tous vos pions.");

  mallette_tables_list_numbers (self, numbers);
  if (from == to)
    return refuse_number (self, from, numbers[0]);
  if (distance < 0)
    return _ ("Un pion ne recule jamais : il va vers la flèche 1.");

  for (int i = 0; i < 2; i++) {
    if (distance == numbers[i] || (to == TABLES_OFF && distance < numbers[i]))
      return refuse_number (self, from, numbers[i]);
  }

  if (to == TABLES_OFF ? !tables_is_all_home (self, self->mover)
                       : self->walls[self->mover] >> to & 1)
    return refuse_number (self, from, distance);

  return _ ("Vos dés ne mènent pas ce pion jusque-là.");
}

/* How many points in a row the mover would hold, once @point is made. */
static int
measure_prime (const Tables *self, int point)
{
  const guint8 *men = self->men[self->mover];
  int low = point, high = point;

  while (low > 1 && men[low - 1] > 1)
    low--;
  while (high < TABLES_N_POINTS && men[high + 1] > 1)
    high++;

  return high - low + 1;
}

/* Whether a step that is legal in @after brings a man to @point without leaving one alone. The
 * steps of tric-trac are not those of the family. */
static gboolean
can_be_covered (const Tables *after, int point)
{
  MalletteMove steps[TABLES_MAX_STEPS];

  if (!after->left || after->laws.refuge != TABLES_BAR)
    return FALSE;

  for (int i = mallette_tables_list_steps (after, steps) - 1; i >= 0; i--) {
    if (TABLES_KIND (steps[i]) == TABLES_STEP && TABLES_TO (steps[i]) == point &&
        (after->men[after->mover][TABLES_FROM (steps[i])] != 2 || tables_is_double (after)))
      return TRUE;
  }

  return FALSE;
}

/* Whether some opposing man has still to pass the mover's @point. */
static gboolean
is_in_the_way (const Tables *self, int point)
{
  return self->held[!self->mover] >> tables_facing (self, point) > 1;
}

static const char *
explain_step (const Tables *self, MalletteMove step)
{
  const guint8 *men = self->men[self->mover];
  int from = TABLES_FROM (step), to = TABLES_TO (step);
  Tables after = *self;

  if (to == TABLES_OFF)
    return _ ("Chaque pion sorti vous rapproche de la victoire.");
  if (mallette_tables_is_race (self))
    return _ ("Plus personne ne peut être frappé : préparez la sortie sans gaspiller de pas.");
  if (mallette_tables_step (&after, step))
    return _ ("Ce coup frappe un pion adverse, qui devra tout recommencer.");
  if (men[to] == 1 && is_in_the_way (self, to))
    return measure_prime (&after, to) >= SHORTEST_PRIME
             ? _ ("Cette flèche allonge votre mur, que l’adversaire aura du mal à franchir.")
             : _ ("À deux sur cette flèche, vos pions sont à l’abri et barrent la route.");
  if (!tables_is_point (from) || from == self->laws.refuge)
    return _ ("Ce coup fait entrer un pion en jeu.");
  if (men[to] > 0 && men[from] == 1)
    return _ ("Ce coup met un pion isolé à l’abri.");
  if (men[to] == 0 && can_be_covered (&after, to))
    return _ ("Le dé suivant peut amener un second pion sur cette flèche.");
  if (self->held[self->mover] >> from == 1 && from >= TABLES_FAR_QUARTER)
    return _ ("Ce coup fait avancer un de vos pions de l’arrière.");
  if (men[from] > 2)
    return _ ("Ce pion est en surnombre : la flèche qu’il quitte reste tenue.");

  return NULL;
}

char *
mallette_tables_reason (gconstpointer state, MalletteMove move)
{
  const Tables *self = state;
  MalletteMove steps[TABLES_MAX_STEPS];

  /* Tric-trac has steps of its own, and passes only when it must. */
  if (move == TABLES_PASS)
    return self->laws.refuge == TABLES_BAR && mallette_tables_list_steps (self, steps) > 1
             ? NULL
             : g_strdup (_ ("Il ne vous reste aucun coup permis avec ces dés."));

  return TABLES_KIND (move) == TABLES_STEP ? g_strdup (explain_step (self, move)) : NULL;
}
