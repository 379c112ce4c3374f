/* The game "no-tricks" of ../README.md. No options. The layout is played in the phase
 * TRICKS_TALKING. */

#include "no-tricks.h"

#define N_CARDS 8
#define JACK_PLACE 3 /* in a row */
#define GOING_OUT 10 /* for each seat that still has cards */
#define LOW_CARDS (MALLETTE_RANK_CARDS (MALLETTE_SEVEN) | MALLETTE_RANK_CARDS (MALLETTE_EIGHT))

const NoTricksAim no_tricks_aims[NO_TRICKS_N_DEALS] = {
  { N_ ("Pas de cœur"), N_ ("Chaque cœur coûte de 1 à 11"), 0,
    MALLETTE_SUIT_CARDS (MALLETTE_HEARTS) },
  { N_ ("Des plis !"), N_ ("Chaque pli rapporte 10"), 10 },
  { N_ ("Pas de pli"), N_ ("Chaque pli coûte 10"), -10 },
  { N_ ("Pas de dame"), N_ ("Un pli avec dame coûte 20"), -20,
    MALLETTE_RANK_CARDS (MALLETTE_QUEEN) },
  { N_ ("Pas le roi"), N_ ("Le roi de cœur coûte 40"), -40,
    MALLETTE_CARD_BIT (MALLETTE_CARD (MALLETTE_KING, MALLETTE_HEARTS)) },
  { N_ ("Le dernier !"), N_ ("Le dernier pli rapporte 40"), 40, .last_only = TRUE },
  { N_ ("Pas le dernier"), N_ ("Le dernier pli coûte 40"), -40, .last_only = TRUE },
  { N_ ("La réussite"), N_ ("Videz votre main au plus vite") },
};

const guint8 no_tricks_row[MALLETTE_N_RANKS] = {
  MALLETTE_SEVEN, MALLETTE_EIGHT, MALLETTE_NINE, MALLETTE_JACK,
  MALLETTE_QUEEN, MALLETTE_KING,  MALLETTE_TEN,  MALLETTE_ACE,
};

static void
begin (Tricks *self)
{
  mallette_tricks_begin (self, self->n_seats == 3 ? ~LOW_CARDS : MALLETTE_WHOLE_PACK,
                         TRICKS_ACE_TEN);
  mallette_tricks_deal (self, N_CARDS, 1);
  if (self->deal.number != NO_TRICKS_LAYOUT)
    mallette_tricks_lead (self, mallette_tricks_get_eldest (self));
}

static void
setup (gpointer state, const MalletteSetup *setup)
{
  mallette_tricks_setup (state, setup->n_seats, NO_TRICKS_N_DEALS, 0);
  begin (state);
}

MalletteCards
no_tricks_get_fitting (const TricksDeal *deal)
{
  MalletteCards laid = mallette_tricks_get_played (deal),
                fitting = MALLETTE_RANK_CARDS (MALLETTE_JACK);

  for (int place = 0; place < MALLETTE_N_RANKS; place++) {
    int neighbour = no_tricks_row[place < JACK_PLACE ? place + 1 : place - 1];

    fitting |= (laid & MALLETTE_RANK_CARDS (neighbour)) >> neighbour << no_tricks_row[place];
  }

  return fitting & deal->pack & ~laid;
}

static int
list_moves (gconstpointer state, MalletteMove *moves)
{
  const TricksDeal *deal = state;

  if (deal->phase != TRICKS_TALKING || mallette_tricks_is_dealing (deal))
    return mallette_tricks_list_moves (state, moves);

  moves[0] = TRICKS_WORD (TRICKS_PASS);

  return MAX (mallette_cards_list (deal->hands[deal->turn] & no_tricks_get_fitting (deal), moves),
              1);
}

/* Returns whether the deal is over. */
static gboolean
lay (Tricks *self, MalletteMove move)
{
  TricksDeal *deal = &self->deal;
  guint holders;

  if (TRICKS_VERB (move) == TRICKS_PASS)
    deal->barred[deal->turn] |= no_tricks_get_fitting (deal);
  else
    mallette_tricks_lay (deal, move);

  holders = mallette_tricks_get_holders (self);
  if (deal->n_held[deal->turn] == 0)
    deal->gains[deal->turn] = GOING_OUT * mallette_cards_count (holders);
  deal->turn = mallette_tricks_find_seat (self, holders, deal->turn + 1);

  return mallette_cards_count (holders) == 1;
}

/* Returns whether the deal is over. */
static gboolean
score_trick (TricksDeal *deal)
{
  const NoTricksAim *aim = &no_tricks_aims[deal->number];
  gint16 *gain = &deal->gains[mallette_tricks_get_winner (&deal->last)];
  gboolean is_last = deal->n_gathered == N_CARDS,
           counts = !aim->burden && (is_last || !aim->last_only);

  for (int i = 0; i < deal->last.n_cards; i++) {
    MalletteCards card = MALLETTE_CARD_BIT (deal->last.cards[i]) & aim->burden;

    counts |= card != 0;
    if (card && aim->score == 0)
      *gain -= MAX (mallette_tricks_count_points (card), 1);
  }
  if (counts)
    *gain += aim->score;

  return is_last ||
         (aim->burden && !(aim->burden & deal->pack & ~mallette_tricks_get_played (deal)));
}

static void
apply (gpointer state, MalletteMove move)
{
  Tricks *self = state;
  TricksEvent event = mallette_tricks_apply (self, move);
  gboolean is_over = FALSE;

  if (event == TRICKS_SPOKEN)
    is_over = lay (self, move);
  else if (event == TRICKS_GATHERED || event == TRICKS_PLAYED_OUT)
    is_over = score_trick (&self->deal);

  if (is_over && mallette_tricks_finish (self, FALSE))
    begin (self);
}

static TricksAim
get_aim (const TricksDeal *deal)
{
  const NoTricksAim *aim = &no_tricks_aims[deal->number];

  return (TricksAim){ .ducks = aim->score <= 0, .burden = aim->burden };
}

static MalletteMove
instinct (gconstpointer state, const MalletteMove *moves, int n_moves, MalletteRandom *random)
{
  const TricksDeal *deal = state;
  const NoTricksAim *aim = &no_tricks_aims[deal->number];

  if (deal->number == NO_TRICKS_LAYOUT)
    return moves[mallette_random_below (random, n_moves)];
  if (!aim->last_only || deal->n_gathered >= N_CARDS - 2)
    return mallette_tricks_pick (state, get_aim (deal), random);

  /* Early tricks are free: they serve to shed the cards that would spoil the last. */
  return (aim->score > 0 ? mallette_tricks_get_lowest
                         : mallette_tricks_get_highest) (deal, mallette_tricks_get_playable (deal));
}

static const char *
explain_layout (const TricksDeal *deal, MalletteMove move)
{
  TricksDeal after = *deal;

  if (move >= MALLETTE_N_CARDS)
    return _ ("Aucune de vos cartes ne peut être posée.");

  mallette_tricks_lay (&after, move);

  return no_tricks_get_fitting (&after) & ~no_tricks_get_fitting (deal) & after.hands[deal->turn]
           ? _ ("Cette carte ouvre la voie à une autre des vôtres.")
           : NULL;
}

static char *
reason (gconstpointer state, MalletteMove move)
{
  const TricksDeal *deal = state;

  if (deal->number == NO_TRICKS_LAYOUT)
    return g_strdup (explain_layout (deal, move));
  if (no_tricks_aims[deal->number].last_only)
    return mallette_tricks_explain_run_in (state, move, no_tricks_aims[deal->number].score < 0);

  return mallette_tricks_explain (state, move, get_aim (deal));
}

static const char *
refusal (gconstpointer state, MalletteMove move)
{
  if (mallette_tricks_round (state) != NO_TRICKS_LAYOUT)
    return mallette_tricks_refusal (state, move);

  return TRICKS_VERB (move) == TRICKS_PASS
           ? _ ("Vous pouvez poser une carte : vous devez le faire.")
           : _ ("Il faut poser un valet, ou la voisine d’une carte déjà posée dans sa couleur.");
}

char *
game_verdict (const Tricks *self, const char *const *names)
{
  GString *text = g_string_new (NULL);

  for (int seat = 0; seat < self->n_seats; seat++) {
    int gain = self->previous.gains[seat];

    if (gain > 0)
      mallette_add_sentence (
        text, g_dngettext (GETTEXT_PACKAGE, "%s gagne %d point.", "%s gagne %d points.", gain),
        names[seat], gain);
    else if (gain < 0)
      mallette_add_sentence (
        text, g_dngettext (GETTEXT_PACKAGE, "%s perd %d point.", "%s perd %d points.", -gain),
        names[seat], -gain);
  }

  return g_string_free (text, FALSE);
}

const MalletteRules game_rules = {
  TRICKS_RULES,
  .setup = setup,
  .list_moves = list_moves,
  .apply = apply,
  .score = mallette_tricks_score,
  .explain_result = mallette_tricks_explain_totals,
  .standing = mallette_tricks_standing_in_points,
  .imagine = mallette_tricks_imagine,
  .refusal = refusal,
  .reason = reason,
  .instinct = instinct,
};
