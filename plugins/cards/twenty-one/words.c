/* Vingt-et-un in sentences. */

#include "twenty-one.h"

static char *
name_cards (const TwentyOne *self, TwentyOneSide side)
{
  return mallette_cards_name_row (self->duel.cards[side], self->duel.n_cards[side]);
}

static void
tell_bet (GString *text, const MalletteTelling *telling)
{
  const TwentyOneDuel *duel = &((const TwentyOne *) telling->after)->duel;
  const char *name = telling->names[telling->actor];
  int stake = duel->stakes[telling->actor];

  if (telling->actor == duel->seats[TWENTY_ONE_PLAYER])
    /* Translators: a player, then a number, then a player. */
    mallette_add_sentence (text,
                           g_dngettext (GETTEXT_PACKAGE,
                                        "%s mise %d jeton contre %s, qui tient la banque.",
                                        "%s mise %d jetons contre %s, qui tient la banque.", stake),
                           name, stake, telling->names[duel->seats[TWENTY_ONE_BANKER]]);
  else if (stake > 0)
    /* Translators: a player, then a number. */
    mallette_add_sentence (
      text,
      g_dngettext (GETTEXT_PACKAGE, "%s suit avec %d jeton.", "%s suit avec %d jetons.", stake),
      name, stake);
  else
    /* Translators: a player. */
    mallette_add_sentence (text, _ ("%s ne suit pas."), name);
}

static void
tell_outcome (GString *text, const TwentyOne *after, const char *player)
{
  int total = twenty_one_get_total (after, TWENTY_ONE_PLAYER),
      bank = twenty_one_get_total (after, TWENTY_ONE_BANKER);

  if (total > TWENTY_ONE_LIMIT)
    /* Translators: a player, then a number. */
    mallette_add_sentence (text, _ ("%s dépasse avec %d : la banque ramasse les mises."), player,
                           total);
  else if (bank > TWENTY_ONE_LIMIT)
    /* Translators: a number. */
    mallette_add_sentence (text, _ ("La banque dépasse avec %d, et paie."), bank);
  else if (after->duel.won)
    /* Translators: a player, then a number, then a number. */
    mallette_add_sentence (text, _ ("%s gagne par %d à %d : la banque paie."), player, total, bank);
  else
    /* Translators: a number, then a number. */
    mallette_add_sentence (text, _ ("Avec %d contre %d, la banque ramasse les mises."), bank,
                           total);
}

char *
twenty_one_describe (const MalletteTelling *telling)
{
  const TwentyOne *before = telling->before, *after = telling->after;
  const TwentyOneDuel *duel = &after->duel;
  const char *name = telling->names[before->table.mover],
             *player = telling->names[duel->seats[TWENTY_ONE_PLAYER]];
  GString *text = g_string_new (NULL);

  if (telling->actor >= 0 && telling->move >= TWENTY_ONE_BET) {
    tell_bet (text, telling);
    return g_string_free (text, text->len == 0);
  }

  if (telling->move == TWENTY_ONE_STAND)
    /* Translators: a player. */
    mallette_add_sentence (text, _ ("%s s’arrête."), name);
  else if (telling->move < MALLETTE_N_CARDS)
    /* Translators: a player, then a card. */
    mallette_add_sentence (text, _ ("%s reçoit %s."), name,
                           mallette_card_get_definite_name (telling->move));

  if (twenty_one_get_total (before, TWENTY_ONE_PLAYER) < 0 &&
      twenty_one_get_total (after, TWENTY_ONE_PLAYER) >= 0) {
    g_autofree char *cards = name_cards (after, TWENTY_ONE_PLAYER);

    /* Translators: a player, then a list of cards. */
    mallette_add_sentence (text, _ ("%s montre : %s."), player, cards);
  }
  if (duel->side != before->duel.side)
    /* Translators: a card. */
    mallette_add_sentence (text, _ ("La banque découvre %s."),
                           mallette_card_get_definite_name (duel->cards[TWENTY_ONE_BANKER][0]));
  if (after->table.ended)
    tell_outcome (text, after, player);

  return g_string_free (text, text->len == 0);
}

static const char *
explain_bet (const TwentyOne *self, int stake)
{
  int seat = self->table.mover;

  if (stake == (seat == self->next_seats[TWENTY_ONE_PLAYER]))
    return _ ("La banque gagne en cas d’égalité : cette mise est la plus prudente.");

  return twenty_one_get_lead (self, seat) < 0
           ? _ ("Vous avez du retard : miser plus que le minimum peut le réduire plus vite.")
           : NULL;
}

char *
twenty_one_reason (gconstpointer state, MalletteMove move)
{
  const TwentyOne *self = state;
  TwentyOne trial = *self;
  int side = self->duel.side, place = trial.duel.n_cards[side]++, n_fatal = 0;

  if (move >= TWENTY_ONE_BET)
    return g_strdup (explain_bet (self, move - TWENTY_ONE_BET));

  MALLETTE_FOR_EACH_BIT (card, self->table.stock) {
    trial.duel.cards[side][place] = card;
    n_fatal += twenty_one_get_total (&trial, side) > TWENTY_ONE_LIMIT;
  }

  /* Translators: two numbers of cards. */
  return g_strdup_printf (
    _ ("Cartes qui vous feraient dépasser 21 : %d sur les %d que vous ne voyez pas."), n_fatal,
    mallette_cards_count (self->table.stock));
}

char *
twenty_one_sketch (gconstpointer state)
{
  g_autofree char *player = name_cards (state, TWENTY_ONE_PLAYER),
                  *bank = name_cards (state, TWENTY_ONE_BANKER);

  if (!*bank)
    return NULL;

  /* Translators: two lists of cards. */
  return g_strdup_printf (_ ("Banque : %s.\nJoueur : %s."), bank, player);
}
