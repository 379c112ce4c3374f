/* The game "tierce" of ../README.md. The deal's bid is its stake. */

#include "tierce.h"

static void
begin (Tricks *self, int pot, TierceOpenFunc open)
{
  mallette_tricks_begin (self, MALLETTE_WHOLE_PACK, TRICKS_NATURAL);
  self->deal.pot = pot;
  self->deal.bid = TIERCE_STAKE;
  if (open)
    open (self);
}

void
mallette_tricks_tierce_setup (Tricks *self, const MalletteSetup *setup, TierceOpenFunc open)
{
  static const int rounds[] = { 3, 1, 6 };

  mallette_tricks_setup (self, setup->n_seats, setup->n_seats * rounds[setup->options[0]], 0);
  begin (self, 0, open);
}

void
mallette_tricks_tierce_deal (Tricks *self)
{
  self->deal.turn = mallette_tricks_get_eldest (self);
  mallette_tricks_deal (self, TIERCE_N_CARDS, 1);
  mallette_tricks_owe (self, TRICKS_TURNED, 1);
}

static void
pay (TricksDeal *deal, int seat, int amount)
{
  deal->gains[seat] -= amount;
  deal->pot += amount;
}

static void
finish (Tricks *self, TierceOpenFunc open)
{
  if (mallette_tricks_finish (self, FALSE)) {
    begin (self, self->previous.pot, open);
    return;
  }

  self->refund = self->start ? self->previous.pot / self->n_seats : 0;
  self->previous.pot -= self->refund * self->n_seats;
  for (int seat = 0; seat < self->n_seats; seat++) {
    self->totals[seat] += self->refund;
    self->history[self->previous.number][seat] = self->totals[seat];
  }
}

char *
mallette_tricks_tierce_explain_result (gconstpointer state, const char *const *names)
{
  int refund = ((const Tricks *) state)->refund;
  g_autofree char *totals = mallette_tricks_explain_totals (state, names);
  GString *text = g_string_new (NULL);

  if (refund > 0)
    /* Translators: %d is a number of chips. */
    mallette_add_sentence (text, _ ("On partage le dernier pot : %d pour chacun."), refund);
  mallette_add_sentence (text, "%s", totals);

  return g_string_free (text, FALSE);
}

static void
share_pot (Tricks *self)
{
  TricksDeal *deal = &self->deal;
  int third = deal->pot / TIERCE_N_CARDS;

  MALLETTE_FOR_EACH_BIT (seat, mallette_tricks_get_everybody (self) & ~deal->out)
    pay (deal, seat,
         deal->n_tricks[seat] ? -third * deal->n_tricks[seat] : TIERCE_PENALTY * deal->bid);
}

static void
decide (Tricks *self, gboolean folds, TierceOpenFunc open)
{
  TricksDeal *deal = &self->deal;
  int seat = deal->turn, first;
  guint playing;

  if (folds) {
    deal->out |= 1u << seat;
    deal->aside[seat] = deal->hands[seat];
    deal->n_aside[seat] = deal->n_held[seat];
    deal->hands[seat] = deal->n_held[seat] = 0;
  }

  deal->turn = mallette_tricks_after (self, seat, 1);
  if (seat != deal->dealer)
    return;

  playing = mallette_tricks_get_holders (self);
  first = mallette_tricks_find_seat (self, playing, deal->turn);
  if (mallette_cards_count (playing) > 1) {
    mallette_tricks_exchange (self, playing & ~deal->pushed, first);
    return;
  }

  deal->soloist = first;
  if (playing)
    pay (deal, first, -deal->pot);
  finish (self, open);
}

void
mallette_tricks_tierce_apply (Tricks *self, MalletteMove move, TierceOpenFunc open)
{
  TricksDeal *deal = &self->deal;
  TricksEvent event;

  /* The stakes go in with the first card, so that the last deal's result can be read till then. */
  for (int seat = 0; seat < self->n_seats && deal->n_served == 0; seat++)
    pay (deal, seat, deal->bid);

  event = mallette_tricks_apply (self, move);
  if (event == TRICKS_DEALT && deal->phase == TRICKS_TALKING) {
    /* What was said before the deal must not be taken for a decision on the cards. */
    memset (deal->said, 0, sizeof deal->said);
  } else if (event == TRICKS_SPOKEN) {
    decide (self, TRICKS_VERB (move) == TRICKS_FOLD, open);
  } else if (event == TRICKS_PLAYED_OUT) {
    share_pot (self);
    finish (self, open);
  }
}

int
mallette_tricks_tierce_list_moves (gconstpointer state, MalletteMove *moves)
{
  const TricksDeal *deal = state;

  if (deal->phase != TRICKS_TALKING || mallette_tricks_is_dealing (deal))
    return mallette_tricks_list_moves (state, moves);

  moves[0] = TRICKS_WORD (TRICKS_PLAY);
  moves[1] = TRICKS_WORD (TRICKS_FOLD);

  return 2;
}

static gboolean
is_worth_a_try (const TricksDeal *deal, int seat)
{
  return ((deal->hands[seat] | deal->played[seat]) &
          (deal->trumps | MALLETTE_RANK_CARDS (MALLETTE_ACE))) != 0;
}

static gboolean
explains_playing (const TricksDeal *deal, int seat)
{
  gboolean has_spoken = deal->phase != TRICKS_TALKING ||
                        TRICKS_VERB (deal->said[seat]) == TRICKS_PLAY;

  return deal->n_held[seat] == 0 || !has_spoken || is_worth_a_try (deal, seat);
}

void
mallette_tricks_tierce_imagine (gpointer state, int seat, MalletteRandom *random)
{
  mallette_tricks_imagine_likely (state, seat, random, explains_playing);
}

MalletteMove
mallette_tricks_tierce_instinct (gconstpointer state,
                                 const MalletteMove *moves,
                                 int n_moves,
                                 MalletteRandom *random)
{
  const Tricks *self = state;
  const TricksDeal *deal = &self->deal;
  gboolean is_alone = (deal->out | 1u << deal->turn) == mallette_tricks_get_everybody (self);

  if (deal->phase != TRICKS_TALKING)
    return mallette_tricks_instinct (state, moves, n_moves, random);
  if (deal->n_owed == 0)
    return TRICKS_WORD (TRICKS_PASS);

  return TRICKS_WORD (is_alone || is_worth_a_try (deal, deal->turn) ? TRICKS_PLAY : TRICKS_FOLD);
}

char *
mallette_tricks_tierce_reason (gconstpointer state, MalletteMove move)
{
  const Tricks *self = state;
  const TricksDeal *deal = &self->deal;
  gboolean is_alone = (deal->out | 1u << deal->turn) == mallette_tricks_get_everybody (self);
  gboolean has_hope = is_worth_a_try (deal, deal->turn);

  switch (TRICKS_VERB (move)) {
  case TRICKS_PUSH:
    return g_strdup (_ ("Pousser grossit le pot, mais vous prive de l’échange."));
  case TRICKS_PASS:
    return g_strdup (_ ("En passant, vous gardez le droit d’échanger."));
  case TRICKS_PLAY:
    if (is_alone)
      return g_strdup (_ ("Personne d’autre ne joue : le pot est à vous."));
    return has_hope ? g_strdup (_ ("Avec un atout ou un as en main, vous pouvez viser un pli."))
                    : NULL;
  case TRICKS_FOLD:
    return is_alone || has_hope
             ? NULL
             : g_strdup (
                 _ ("Vous n’avez ni atout ni as, et qui joue sans faire de pli paie l’amende."));
  default:
    return mallette_tricks_reason (state, move);
  }
}

char *
mallette_tricks_tierce_verdict (const Tricks *self, const char *const *names)
{
  const TricksDeal *deal = &self->previous;
  guint playing = mallette_tricks_get_everybody (self) & ~deal->out;
  GString *text;

  if (!playing)
    return g_strdup (_ ("Personne ne joue : le pot reste sur la table."));
  if (deal->soloist != TRICKS_NONE)
    /* Translators: %s is a player. */
    return g_strdup_printf (_ ("Personne d’autre ne joue : %s ramasse le pot."),
                            names[deal->soloist]);

  text = g_string_new (_ ("Chaque pli rapporte un tiers du pot."));
  MALLETTE_FOR_EACH_BIT (seat, playing) {
    if (deal->n_tricks[seat] == 0)
      /* Translators: a player, then a number of chips. */
      mallette_add_sentence (text, _ ("Sans pli, %s en remet %d."), names[seat],
                             TIERCE_PENALTY * deal->bid);
  }

  return g_string_free (text, FALSE);
}
