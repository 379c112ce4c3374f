#include "ludo.h"

#define PLACE_SIZE 8

static const char *
name_place (const MalletteLudo *self, int pawn, int place, char *text)
{
  if (LUDO_IN_MEADOW (place))
    g_snprintf (text, PLACE_SIZE, "b%d", place - LUDO_MEADOW (0));
  else if (LUDO_IN_HOUSE (place))
    g_snprintf (text, PLACE_SIZE, "h%d", place - LUDO_RING + 1);
  else
    g_snprintf (text, PLACE_SIZE, "%d", mallette_ludo_square (self, pawn, place));

  return text;
}

void
mallette_ludo_write_move (gconstpointer state, MalletteMove move, char *text)
{
  const MalletteLudo *self = state;
  char from[PLACE_SIZE], to[PLACE_SIZE];
  int pawn = LUDO_PAWN (move);

  if (!self->unused)
    mallette_write_word (text, "%d", (int) move);
  else if (move == LUDO_PASS)
    mallette_write_word (text, "pass");
  else if (LUDO_KIND (move) == LUDO_PULL)
    mallette_write_word (text, "chain:%d", LUDO_TO (move));
  else
    mallette_write_word (text, "%s-%s", name_place (self, pawn, self->place[pawn], from),
                         name_place (self, pawn, LUDO_TO (move), to));
}

static void
tell_throw (GString *text, const MalletteLudo *after, const char *name)
{
  if (after->n_dice == 1)
    /* Translators: a player, then the face of a die. */
    mallette_add_sentence (text, _ ("%s fait %d."), name, after->dice[0]);
  else if (after->dice[1])
    /* Translators: a player, then the faces of two dice. */
    mallette_add_sentence (text, _ ("%s fait %d et %d."), name, after->dice[0], after->dice[1]);
}

/* Whether all the mover's pawns that are not home wait in a meadow, for a 6 that has not come. */
static gboolean
lacks_entry_throw (const MalletteLudo *self)
{
  int n_waiting = 0;

  MALLETTE_FOR_EACH_BIT (pawn, LUDO_PAWNS_OF (self, self->mover))
    n_waiting += LUDO_IN_MEADOW (self->place[pawn]);
  MALLETTE_FOR_EACH_BIT (die, self->unused) {
    if (self->dice[die] == LUDO_ENTRY_THROW)
      return FALSE;
  }

  return n_waiting > 0 &&
         n_waiting + mallette_ludo_count_settled (self, self->mover) == self->n_horses;
}

const char *
mallette_ludo_explain_pass (const MalletteLudo *self)
{
  if (lacks_entry_throw (self))
    return _ ("Il faut un 6 pour sortir du pré.");

  return _ ("Ce lancer ne mène aucun cheval sur une case permise.");
}

static void
tell_move (GString *text, const MalletteTelling *telling, const char *name)
{
  const MalletteLudo *before = telling->before, *after = telling->after;
  MalletteMove move = telling->move;
  int from = before->place[LUDO_PAWN (move)], to = LUDO_TO (move);

  if (move == LUDO_PASS && lacks_entry_throw (before))
    /* Translators: %s is a player, here and in the next messages. */
    mallette_add_sentence (text, _ ("%s attend un 6 pour sortir du pré."), name);
  else if (move == LUDO_PASS)
    mallette_add_sentence (text, _ ("%s ne déplace aucun cheval."), name);
  else if (LUDO_KIND (move) == LUDO_PULL)
    mallette_add_sentence (text, _ ("%s fait avancer toute une chaîne."), name);
  else if (LUDO_KIND (move) == LUDO_BACKWARD)
    mallette_add_sentence (text,
                           g_dngettext (GETTEXT_PACKAGE, "%s recule un cheval d’une case.",
                                        "%s recule un cheval de %d cases.", from - to),
                           name, from - to);
  else if (LUDO_IN_MEADOW (from))
    mallette_add_sentence (text, _ ("%s sort un cheval du pré."), name);
  else if (mallette_ludo_count_settled (after, before->mover) >
           mallette_ludo_count_settled (before, before->mover))
    mallette_add_sentence (text, _ ("%s mène un cheval à sa place, au fond de la maison !"), name);
  else if (LUDO_IN_HOUSE (to) && !LUDO_IN_HOUSE (from))
    mallette_add_sentence (text, _ ("%s met un cheval à l’abri dans sa maison."), name);
  else
    mallette_add_sentence (text,
                           g_dngettext (GETTEXT_PACKAGE, "%s avance un cheval d’une case.",
                                        "%s avance un cheval de %d cases.", to - from),
                           name, to - from);

  if (LUDO_KIND (move) == LUDO_FORWARD &&
      mallette_ludo_is_pair (mallette_ludo_occupants (after, LUDO_PAWN (move), to)))
    mallette_add_sentence (text, "%s",
                           after->walls ? _ ("Un mur se dresse.") : _ ("C’est un barrage."));
}

char *
mallette_ludo_describe (const MalletteTelling *telling)
{
  const MalletteLudo *before = telling->before, *after = telling->after;
  GString *text = g_string_new (NULL);

  if (telling->actor == MALLETTE_CHANCE)
    tell_throw (text, after, telling->names[before->mover]);
  else
    tell_move (text, telling, telling->names[before->mover]);

  MALLETTE_FOR_EACH_BIT (pawn, after->captured)
    /* Translators: %s is a player. */
    mallette_add_sentence (text, _ ("%s perd un cheval, qui retourne au pré !"),
                           telling->names[LUDO_SEAT_OF (pawn)]);

  return g_string_free (text, text->len == 0);
}

char *
mallette_ludo_standing (gconstpointer state, int seat)
{
  /* Translators: how many of a player's horses are on their final squares. */
  return g_strdup_printf (_ ("%d sur %d en place"), mallette_ludo_count_settled (state, seat),
                          ((const MalletteLudo *) state)->n_horses);
}

char *
mallette_ludo_explain_result (gconstpointer state, const char *const *names)
{
  const MalletteLudo *self = state;
  int partner = (self->mover + self->n_teams) % self->n_seats;

  if (mallette_ludo_count_settled (self, self->mover) < self->n_horses)
    return g_strdup (_ ("Après cinq cents tours, on compte les chevaux en place."));
  if (partner != self->mover)
    /* Translators: two players. */
    return g_strdup_printf (_ ("%s et %s ont rentré tous leurs chevaux."), names[partner],
                            names[self->mover]);

  /* Translators: %s is a player. */
  return g_strdup_printf (self->n_horses == 1 ? _ ("%s a rentré son cheval.")
                                              : _ ("%s a rentré tous ses chevaux."),
                          names[self->mover]);
}

const char *
mallette_ludo_refusal (gconstpointer state, MalletteMove move)
{
  const MalletteLudo *self = state;
  int pawn = LUDO_PAWN (move), place = self->place[pawn];

  if (!self->unused)
    return _ ("Il faut d’abord lancer.");
  if (LUDO_KIND (move) != LUDO_FORWARD)
    return NULL;
  if (LUDO_SEAT_OF (pawn) != self->mover)
    return _ ("Ce cheval n’est pas à vous.");
  if (LUDO_IN_HOUSE (place) &&
      place > LUDO_DEEPEST - mallette_ludo_count_settled (self, self->mover))
    return _ ("Ce cheval est déjà à sa place.");

  switch (mallette_ludo_find_obstacle (self, pawn, LUDO_TO (move))) {
  case LUDO_OVERSHOOT:
    return _ ("Ce cheval dépasserait le fond de la maison.");
  case LUDO_BARRAGE:
    return _ ("Deux chevaux barrent la route.");
  case LUDO_TAKEN:
    return _ ("Une case de la maison ne reçoit qu’un cheval.");
  case LUDO_NOT_DEEPEST:
    return _ ("Dans la maison, il faut tomber juste sur la dernière case libre.");
  default:
    return LUDO_IN_MEADOW (place) ? _ ("Il faut un 6 pour sortir du pré.")
                                  : _ ("Ce lancer ne mène pas sur cette case.");
  }
}

/* Whether an opponent stands alone within one die of @pawn, ahead of it. A pawn with a neighbour
 * may be part of a chain, and so not free to move. */
static gboolean
has_prey (const MalletteLudo *self, int pawn)
{
  int place = self->place[pawn];

  if (mallette_ludo_occupants (self, pawn, (place + 1) % LUDO_RING) ||
      mallette_ludo_occupants (self, pawn, (place + LUDO_RING - 1) % LUDO_RING))
    return FALSE;

  for (int to = place + 1; to <= place + LUDO_N_FACES; to++) {
    if (mallette_ludo_victim (self, pawn, to) && !mallette_ludo_find_obstacle (self, pawn, to))
      return TRUE;
  }

  return FALSE;
}

/* The opponents up to one die behind @pawn on the ring, whose route leads to its square. */
static guint
find_pursuers (const MalletteLudo *self, int pawn)
{
  int square = mallette_ludo_square (self, pawn, self->place[pawn]);
  guint pursuers = 0;

  for (int gap = 1; gap <= LUDO_N_FACES; gap++) {
    MALLETTE_FOR_EACH_BIT (other, self->on_square[(square + LUDO_RING - gap) % LUDO_RING])
      pursuers |= (guint) (self->place[other] + gap < LUDO_RING) << other;
  }

  return pursuers & ~mallette_ludo_allies (self, LUDO_SEAT_OF (pawn));
}

/* In teams, a seat that could capture and does not has a pawn sent back, maybe the one that moved.
 */
static gboolean
risks_penalty (const MalletteLudo *self)
{
  MalletteMove moves[LUDO_PAWNS_EACH];

  for (int i = self->walls ? mallette_ludo_list_pawns (self, self->dice[0], moves) - 1 : -1; i >= 0;
       i--) {
    if (mallette_ludo_victim (self, LUDO_PAWN (moves[i]), LUDO_TO (moves[i])))
      return TRUE;
  }

  return FALSE;
}

static const char *
explain_advance (const MalletteLudo *self, MalletteMove move)
{
  int pawn = LUDO_PAWN (move), to = LUDO_TO (move);
  MalletteLudo next = *self;

  mallette_ludo_move (&next, move);
  if (next.captured)
    return _ ("Ce coup renvoie un adversaire au pré.");
  if (risks_penalty (self))
    return NULL;
  if (LUDO_IN_MEADOW (self->place[pawn]))
    return _ ("Un 6 est rare : profitez-en pour sortir un cheval.");
  if (mallette_ludo_count_settled (&next, self->mover) >
      mallette_ludo_count_settled (self, self->mover))
    return _ ("Ce cheval tombe juste sur sa place définitive.");
  if (LUDO_IN_HOUSE (to))
    return LUDO_IN_HOUSE (self->place[pawn]) ? NULL
                                             : _ ("Dans la maison, un cheval ne risque plus rien.");
  /* A wall on the start of the other team can be blown up. */
  if (mallette_ludo_is_pair (mallette_ludo_occupants (&next, pawn, to)))
    return self->walls && to % (2 * LUDO_QUARTER) == LUDO_QUARTER
             ? NULL
             : _ ("À deux sur une case, les chevaux sont imprenables et barrent la route.");
  if (!mallette_ludo_is_pair (mallette_ludo_occupants (self, pawn, self->place[pawn])) &&
      find_pursuers (self, pawn) & ~find_pursuers (&next, pawn))
    return _ ("Ce cheval échappe ainsi à un poursuivant.");
  if (has_prey (&next, pawn))
    return _ ("Ce cheval se place derrière un adversaire, qu’il menace de prendre.");

  return find_pursuers (&next, pawn)
           ? NULL
           : _ ("Là, ce cheval n’a aucun poursuivant à six cases ou moins.");
}

char *
mallette_ludo_reason (gconstpointer state, MalletteMove move)
{
  switch (LUDO_KIND (move)) {
  case LUDO_FORWARD:
    return g_strdup (explain_advance (state, move));
  case LUDO_PULL:
    return g_strdup (_ ("Tirer la chaîne fait avancer tous ses chevaux d’un seul lancer."));
  case LUDO_BACKWARD:
    return NULL;
  default:
    return g_strdup (_ ("Aucun de vos chevaux ne peut avancer."));
  }
}

char *
mallette_ludo_sketch (gconstpointer state)
{
  const MalletteLudo *self = state;
  GString *text = g_string_new (NULL);
  char place[PLACE_SIZE];

  for (int seat = 0; seat < self->n_seats; seat++) {
    /* Translators: the number of a seat and of a square; the places of its horses follow. */
    g_string_append_printf (text, _ ("Joueur %d, départ en %d :"), seat + 1,
                            LUDO_QUARTER * mallette_ludo_colour (self, seat));
    MALLETTE_FOR_EACH_BIT (pawn, LUDO_PAWNS_OF (self, seat)) {
      g_string_append_printf (text, " %s", name_place (self, pawn, self->place[pawn], place));
      if (self->coins[pawn])
        g_string_append_printf (text, ":%d", self->coins[pawn]);
    }
    if (seat + 1 < self->n_seats)
      g_string_append_c (text, '\n');
  }

  return g_string_free (text, FALSE);
}
