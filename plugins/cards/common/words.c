/* The sentences that several games share. */

#include "deal.h"

char *
mallette_cards_name_row (const guint8 *cards, int count)
{
  GString *text = g_string_new (NULL);

  for (int i = 0; i < count; i++)
    g_string_append_printf (text, "%s%s", i ? ", " : "", mallette_card_get_name (cards[i]));

  return g_string_free (text, FALSE);
}

char *
mallette_cards_name_all (MalletteCards cards)
{
  guint8 row[MALLETTE_N_CARDS] = { 0 };
  int count = 0;

  MALLETTE_FOR_EACH_BIT (card, cards)
    row[count++] = card;

  return mallette_cards_name_row (row, count);
}

char *
mallette_cards_sketch_row (const guint8 *cards, int count)
{
  g_autofree char *names = mallette_cards_name_row (cards, count);

  /* Translators: a list of cards. */
  return count > 0 ? g_strdup_printf (_ ("Sur la table : %s."), names) : NULL;
}

char *
mallette_cards_format_score (int score, gboolean plus)
{
  return g_strdup_printf ("%s%d", score < 0 ? "−" : plus && score > 0 ? "+" : "", ABS (score));
}

char *
mallette_cards_name_deal (const MalletteCardsTable *self)
{
  int number = self->n_finished + !self->ended;

  if (self->n_deals > 1)
    /* Translators: the number of this deal, then of all the deals. */
    return g_strdup_printf (_ ("Donne %d sur %d"), number, self->n_deals);

  /* Translators: a number. */
  return g_strdup_printf (_ ("Donne %d"), number);
}

void
mallette_cards_tell_deal (GString *text, const MalletteTelling *telling)
{
  const MalletteCardsTable *after = telling->after;

  if (after->n_dealt == 1)
    /* Translators: a player. */
    mallette_add_sentence (text, _ ("%s distribue les cartes."),
                           telling->names[mallette_cards_get_dealer (after)]);
}

void
mallette_cards_tell_draw (GString *text, const MalletteTelling *telling, int seat)
{
  /* Translators: a player, then a card. */
  mallette_add_sentence (text, _ ("%s pioche %s."), telling->names[seat],
                         mallette_card_get_definite_name (telling->move == MALLETTE_MOVE_HIDDEN
                                                            ? MALLETTE_CARD_BACK
                                                            : (int) telling->move));
}

void
mallette_cards_tell_play (GString *text, const MalletteTelling *telling, int card)
{
  /* Translators: a player, then a card. */
  mallette_add_sentence (text, _ ("%s joue %s."), telling->names[telling->actor],
                         mallette_card_get_definite_name (card));
}

char *
mallette_cards_sketch_hands (const MalletteCardsTable *self, char *last_line)
{
  g_autofree char *last = last_line;
  GString *text = g_string_new (NULL);

  MALLETTE_FOR_EACH_BIT (seat, self->seated) {
    /* Translators: the number of a seat; its cards follow. */
    g_string_append_printf (text, _ ("Main %d :"), seat + 1);
    MALLETTE_FOR_EACH_BIT (card, self->hands[seat])
      g_string_append_printf (text, " %s", mallette_card_get_word (card));
    for (int i = mallette_cards_count (self->hands[seat]); i < self->counts[seat]; i++)
      g_string_append (text, " ··");
    g_string_append_c (text, '\n');
  }
  g_string_append (text, last ? last : "");

  return g_strchomp (g_string_free (text, FALSE));
}

char *
mallette_cards_count_tokens (gconstpointer state, int seat)
{
  int count = mallette_cards_score (state, seat);
  g_autofree char *number = mallette_cards_format_score (count, FALSE);

  /* Translators: a number. */
  return g_strdup_printf (g_dngettext (GETTEXT_PACKAGE, "%s jeton", "%s jetons", ABS (count)),
                          number);
}

void
mallette_cards_tell_gains (GString *text, const MalletteCardsTable *table, const char *const *names)
{
  for (int seat = 0; seat < table->n_seats; seat++) {
    int gain = table->gains[seat];

    if (gain > 0)
      /* Translators: a player, then a number. */
      mallette_add_sentence (
        text, g_dngettext (GETTEXT_PACKAGE, "%s marque %d point.", "%s marque %d points.", gain),
        names[seat], gain);
    else if (gain < 0)
      /* Translators: a player, then a number. */
      mallette_add_sentence (
        text, g_dngettext (GETTEXT_PACKAGE, "%s perd %d point.", "%s perd %d points.", -gain),
        names[seat], -gain);
  }
}

char *
mallette_cards_explain_tokens (gconstpointer state, const char *const *names)
{
  const MalletteCardsTable *self = state;
  g_autofree char *tokens = NULL;
  int best = 0;

  for (int seat = 0; seat < self->n_seats; seat++) {
    if (self->scores[seat] > self->scores[best])
      best = seat;
  }
  tokens = mallette_cards_count_tokens (state, best);

  /* Translators: a player, then a count such as “12 tokens”. */
  return g_strdup_printf (_ ("Les comptes sont faits : personne ne dépasse %s, avec %s."),
                          names[best], tokens);
}
