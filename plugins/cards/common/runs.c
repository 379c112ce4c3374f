/* The rules of schnipp-schnapp, from ../README.md. Option: deals. A move is a card. */

#include "runs.h"

void
mallette_cards_runs_set_up (gpointer state, const MalletteSetup *setup, int opener)
{
  MalletteCardsRuns *self = state;

  self->opener = opener;
  mallette_cards_set_up (&self->table, setup->n_seats,
                         mallette_cards_count_deals (setup->options[0]),
                         MALLETTE_N_CARDS - MALLETTE_N_CARDS % setup->n_seats);
}

/* The cards that may open a run, for a hand that has any. */
static MalletteCards
get_other_suits (const MalletteCardsRuns *self)
{
  return self->n_played
           ? ~MALLETTE_SUIT_CARDS (MALLETTE_CARD_SUIT (self->played[self->n_played - 1]))
           : MALLETTE_WHOLE_PACK;
}

int
mallette_cards_runs_list_moves (gconstpointer state, MalletteMove *moves)
{
  const MalletteCardsRuns *self = state;
  MalletteCards hand = self->table.hands[self->table.mover], fresh = hand & get_other_suits (self);

  if (self->table.actor == MALLETTE_CHANCE)
    return mallette_cards_list_stock (&self->table, moves);
  if (self->wanted != MALLETTE_CARD_BACK)
    return mallette_cards_list (MALLETTE_CARD_BIT (self->wanted), moves);

  return mallette_cards_list (fresh ? fresh : hand, moves);
}

/* Gives the turn to the holder of the wanted card, or else a card of the stock to the left of
 * @seat. */
static void
seek_wanted (MalletteCardsRuns *self, int seat)
{
  MalletteCardsTable *table = &self->table;
  MalletteCards wanted = MALLETTE_CARD_BIT (self->wanted);

  for (int holder = 0; holder < table->n_seats; holder++) {
    if (table->hands[holder] & wanted) {
      mallette_cards_show (table, holder, wanted);
      mallette_cards_await_seat (table, holder);
      return;
    }
    mallette_cards_deny (table, holder, wanted);
  }

  mallette_cards_await_card (table, mallette_cards_get_left (table, seat));
}

static void
play (MalletteCardsRuns *self, int card)
{
  MalletteCardsTable *table = &self->table;

  if (self->wanted == MALLETTE_CARD_BACK && !(get_other_suits (self) & MALLETTE_CARD_BIT (card)))
    mallette_cards_deny (table, table->mover, get_other_suits (self));

  mallette_cards_lay (table, table->mover, card);
  self->played[self->n_played++] = card;
  self->last_player = table->mover;
  self->wanted = MALLETTE_CARD_BACK;

  if (table->counts[table->mover] == 0) {
    mallette_cards_pay (table, table->mover, 1);
    mallette_cards_end_deal (table);
  } else if (MALLETTE_CARD_RANK (card) != MALLETTE_ACE &&
             !memchr (self->played, card + 1, self->n_played)) {
    self->wanted = card + 1;
    seek_wanted (self, table->mover);
  }
}

void
mallette_cards_runs_apply (gpointer state, MalletteMove move)
{
  MalletteCardsRuns *self = state;
  MalletteCardsTable *table = &self->table;

  if (mallette_cards_is_dealing (table)) {
    if (mallette_cards_deal (table, move, G_STRUCT_OFFSET (MalletteCardsRuns, opener)))
      mallette_cards_await_seat (table, (table->first + self->opener) % table->n_seats);
    self->wanted = MALLETTE_CARD_BACK;
  } else if (table->actor == MALLETTE_CHANCE) {
    mallette_cards_give (table, table->receiver, move);
    seek_wanted (self, table->receiver);
  } else {
    play (self, move);
  }
}

int
mallette_cards_runs_thrower (gconstpointer state)
{
  const MalletteCardsTable *table = state;

  return mallette_cards_is_dealing (table) ? MALLETTE_NOBODY : table->receiver;
}

char *
mallette_cards_runs_describe (const MalletteTelling *telling, const char *const *calls)
{
  const MalletteCardsRuns *before = telling->before, *after = telling->after;
  GString *text = g_string_new (NULL);

  if (mallette_cards_is_dealing (&before->table)) {
    mallette_cards_tell_deal (text, telling);
  } else if (telling->actor == MALLETTE_CHANCE) {
    mallette_cards_tell_draw (text, telling, before->table.receiver);
  } else {
    /* Translators: a player, then a card, then a call. */
    mallette_add_sentence (text, _ ("%s pose %s : « %s »"), telling->names[telling->actor],
                           mallette_card_get_definite_name (telling->move),
                           _ (calls[before->n_played % MALLETTE_CARDS_ROW]));
    if (after->table.ended)
      mallette_cards_tell_gains (text, &after->table, telling->names);
    else if (after->wanted == MALLETTE_CARD_BACK)
      mallette_add_sentence (text, "%s", _ ("La suite s’arrête là."));
    else if (after->table.actor == MALLETTE_CHANCE)
      mallette_add_sentence (text, "%s", _ ("La carte suivante est dans le talon."));
  }

  return g_string_free (text, text->len == 0);
}

char *
mallette_cards_runs_explain_result (gconstpointer state, const char *const *names)
{
  const MalletteCardsRuns *self = state;

  if (self->table.n_deals > 1)
    return g_strdup (_ ("Chaque main vidée a rapporté un point."));

  /* Translators: a player. */
  return g_strdup_printf (_ ("%s a posé toutes ses cartes."), names[self->last_player]);
}

const char *
mallette_cards_runs_refusal (gconstpointer state, MalletteMove move)
{
  const MalletteCardsRuns *self = state;

  return self->wanted == MALLETTE_CARD_BACK
           ? _ ("La nouvelle suite doit changer de couleur.")
           : _ ("Il faut la carte juste au-dessus, dans la même couleur.");
}

char *
mallette_cards_runs_reason (gconstpointer state, MalletteMove move)
{
  const MalletteCardsRuns *self = state;
  MalletteCards hand = self->table.hands[self->table.mover], run = MALLETTE_CARD_BIT (move);
  int top = move, count;

  if (hand == run)
    return g_strdup (_ ("C’est votre dernière carte : elle vous fait gagner la donne."));
  if (self->wanted != MALLETTE_CARD_BACK)
    return g_strdup (_ ("C’est la carte qui continue la suite."));

  while (MALLETTE_CARD_RANK (top) != MALLETTE_ACE &&
         !memchr (self->played, top + 1, self->n_played))
    run |= MALLETTE_CARD_BIT (++top);

  if (hand & MALLETTE_CARD_BIT (top) && hand & ~run)
    return g_strdup (_ ("Vous avez la dernière carte de cette suite : si elle va jusqu’au bout, "
                        "vous garderez la main."));

  count = mallette_cards_count (hand & run);
  if (count < 2)
    return NULL;

  return g_strdup_printf (g_dngettext (GETTEXT_PACKAGE,
                                       "Cette suite passe par %d carte de votre main.",
                                       "Cette suite passe par %d cartes de votre main.", count),
                          count);
}

char *
mallette_cards_runs_sketch (gconstpointer state)
{
  const MalletteCardsRuns *self = state;

  return mallette_cards_sketch_hands (
    state, self->n_played == 0 ? NULL :
                               /* Translators: a card. */
             g_strdup_printf (_ ("Dernière carte : %s."),
                              mallette_card_get_name (self->played[self->n_played - 1])));
}
