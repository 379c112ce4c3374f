/* Trente et un in sentences. */

#include "thirty-one.h"

char *
thirty_one_format_value (MalletteCards hand)
{
  int value = thirty_one_get_value (hand);

  return g_strdup_printf ("%d%s", value / 2, value % 2 ? "½" : "");
}

static void
tell_move (GString *text, const MalletteTelling *telling)
{
  const ThirtyOne *before = telling->before, *after = telling->after;
  const char *name = telling->names[telling->actor];
  MalletteCards hand = after->table.hands[telling->actor];
  g_autofree char *middle = mallette_cards_name_all (thirty_one_get_middle (after)),
                  *own = mallette_cards_name_all (hand);
  MalletteMove move = telling->move;

  if (move > THIRTY_ONE_KNOCK)
    /* Translators: a player, then a card, then a card. */
    mallette_add_sentence (
      text, _ ("%s pose %s et prend %s."), name,
      mallette_card_get_definite_name (THIRTY_ONE_CARD (move)),
      mallette_card_get_definite_name (before->middle[THIRTY_ONE_PLACE (move)]));
  else if (move == THIRTY_ONE_KNOCK)
    /* Translators: a player. */
    mallette_add_sentence (text, _ ("%s frappe : chacun joue une dernière fois."), name);
  else if (move == MALLETTE_CARDS_PASS)
    /* Translators: a player. */
    mallette_add_sentence (text, _ ("%s passe."), name);
  else if (move == THIRTY_ONE_KEEP)
    /* Translators: a player. */
    mallette_add_sentence (text, _ ("%s garde sa main."), name);
  else
    /* Translators: a player. */
    mallette_add_sentence (text, _ ("%s change ses trois cartes."), name);

  if (move >= THIRTY_ONE_KEEP && move <= THIRTY_ONE_ALL)
    /* Translators: a list of cards. */
    mallette_add_sentence (text, _ ("Sur la table : %s."), middle);
  if (move == THIRTY_ONE_SWAP && hand)
    /* Translators: a list of cards. */
    mallette_add_sentence (text, _ ("En main : %s."), own);
}

static void
tell_showdown (GString *text, const ThirtyOne *after, const char *const *names)
{
  MALLETTE_FOR_EACH_BIT (seat, after->playing) {
    g_autofree char *value = thirty_one_format_value (after->table.hands[seat]);

    if (thirty_one_get_value (after->table.hands[seat]) == THIRTY_ONE_FIRE)
      /* Translators: a player. */
      mallette_add_sentence (text, _ ("%s abat trois as : feu !"), names[seat]);
    else
      /* Translators: a player, then the value of a hand. */
      mallette_add_sentence (text, _ ("%s a %s."), names[seat], value);
  }

  MALLETTE_FOR_EACH_BIT (seat, after->payers) {
    if (!(after->table.seated >> seat & 1))
      /* Translators: a player. */
      mallette_add_sentence (text, _ ("%s coule et quitte la partie."), names[seat]);
    else if (after->tokens[seat] == 0)
      /* Translators: a player. */
      mallette_add_sentence (text, _ ("%s paie son dernier jeton, et nage."), names[seat]);
    else
      /* Translators: a player. */
      mallette_add_sentence (text, _ ("%s paie un jeton."), names[seat]);
  }
  if (!after->payers)
    mallette_add_sentence (text, "%s", _ ("Toutes les mains se valent : personne ne paie."));
}

char *
thirty_one_describe (const MalletteTelling *telling)
{
  const ThirtyOne *before = telling->before, *after = telling->after;
  GString *text = g_string_new (NULL);

  if (telling->actor >= 0)
    tell_move (text, telling);
  else if (after->table.n_dealt == 1)
    /* Translators: a player. */
    mallette_add_sentence (text, _ ("Nouvelle donne, ouverte par %s."),
                           telling->names[after->table.first]);
  else if (after->opened)
    /* Translators: a card. */
    mallette_add_sentence (text, _ ("Nouvelle carte sur la table : %s."),
                           mallette_card_get_name (telling->move));

  MALLETTE_FOR_EACH_BIT (seat, after->declared & ~before->declared)
    /* Translators: a player. */
    mallette_add_sentence (text, _ ("%s annonce trente et un !"), telling->names[seat]);
  if (after->table.ended)
    tell_showdown (text, after, telling->names);

  return g_string_free (text, text->len == 0);
}

char *
thirty_one_explain_result (gconstpointer state, const char *const *names)
{
  /* Translators: a player. */
  return g_strdup_printf (_ ("Tous les autres ont coulé : %s emporte le pot."),
                          names[g_bit_nth_lsf (((const MalletteCardsTable *) state)->seated, -1)]);
}

char *
thirty_one_standing (gconstpointer state, int seat)
{
  const ThirtyOne *self = state;
  int count = self->tokens[seat];

  if (!(self->table.seated >> seat & 1))
    return g_strdup (_ ("hors jeu"));
  if (count == 0)
    return g_strdup (_ ("nage"));

  return g_strdup_printf (g_dngettext (GETTEXT_PACKAGE, "%d jeton", "%d jetons", count), count);
}

/* The share of the hands of three other cards that are worth more than @hand. */
static double
measure_better_hands (MalletteCards hand)
{
  int value = thirty_one_get_value (hand), n_better = 0, n_hands = 0;

  MALLETTE_FOR_EACH_BIT (first, ~hand) {
    MALLETTE_FOR_EACH_BIT (second, ~hand & (MALLETTE_CARD_BIT (first) - 1)) {
      MALLETTE_FOR_EACH_BIT (third, ~hand & (MALLETTE_CARD_BIT (second) - 1)) {
        n_better += thirty_one_get_value (MALLETTE_CARD_BIT (first) | MALLETTE_CARD_BIT (second) |
                                          MALLETTE_CARD_BIT (third)) > value;
        n_hands++;
      }
    }
  }

  return (double) n_better / MAX (n_hands, 1);
}

char *
thirty_one_reason (gconstpointer state, MalletteMove move)
{
  MalletteCards hand = thirty_one_get_outcome (state, move);
  g_autofree char *value = thirty_one_format_value (hand);

  if (move == THIRTY_ONE_SWAP)
    /* Translators: %.0f is a percentage. */
    return g_strdup_printf (
      _ ("Trois cartes inconnues valent mieux que les vôtres dans %.0f %% des cas."),
      100 * measure_better_hands (hand));
  if (move == THIRTY_ONE_KNOCK)
    /* Translators: the value of a hand. */
    return g_strdup_printf (
      _ ("Votre main vaut %s, et les autres n’ont plus qu’un tour pour la battre."), value);

  /* Translators: the value of a hand. */
  return g_strdup_printf (_ ("Votre main vaudra %s."), value);
}

char *
thirty_one_sketch (gconstpointer state)
{
  const ThirtyOne *self = state;

  return mallette_cards_sketch_hands (state,
                                      mallette_cards_sketch_row (self->middle, self->n_middle));
}
