/* The game "brandeln" of ../README.md. Options: deals, and rules, which is the variant. */

#include "brandeln.h"

#define N_CARDS 7
#define TRUMP_RANKS "J7AKQT98"
#define USUAL_TRUMPS 3  /* that a soloist has, at least */
#define BETTEL_RISK 1.0 /* the most tricks that a hand may promise, and be played for none */
#define BEGGAR_RISK 0.1 /* the same where it is bid, and there are no trumps */

static gboolean
is_standard (const TricksDeal *deal)
{
  return deal->duty == TRICKS_FOLLOW_AND_BEAT;
}

/* The bid at which a word leaves the auction. */
static int
get_bid (const TricksDeal *deal, MalletteMove move)
{
  if (TRICKS_VERB (move) == TRICKS_BETTEL)
    return BRANDELN_BETTEL;

  return TRICKS_VERB (move) == TRICKS_MORD ? BRANDELN_MORD : MAX (deal->bid, TRICKS_VALUE (move));
}

static void
begin (Tricks *self)
{
  mallette_tricks_begin (self, ~MALLETTE_RANK_CARDS (MALLETTE_EIGHT), TRICKS_NATURAL);
  self->deal.duty = self->variant ? TRICKS_FOLLOW_AND_BEAT : TRICKS_FOLLOW;
  mallette_tricks_deal (self, 1, 2);
  mallette_tricks_deal (self, 1, 3);
  mallette_tricks_deal (self, 1, 2);
  self->deal.turn = mallette_tricks_after (self, self->deal.dealer, self->n_seats - 1);
}

static void
setup_earlier (gpointer state, const MalletteSetup *setup, int rules_version)
{
  static const int deals[] = { 8, 4, 16 };

  mallette_tricks_setup (state, setup->n_seats, deals[setup->options[0]], 0);
  ((Tricks *) state)->variant = setup->options[1];
  begin (state);
}

static void
setup (gpointer state, const MalletteSetup *setup)
{
  setup_earlier (state, setup, 1);
  mallette_tricks_give_purses (state, 50);
}

/* Where @seat comes in the speaking order. */
static int
get_place (const Tricks *self, int seat)
{
  return (seat + 1 + self->n_seats - self->deal.dealer) % self->n_seats;
}

static gboolean
may_hold (const Tricks *self)
{
  return self->deal.soloist != TRICKS_NONE &&
         get_place (self, self->deal.turn) < get_place (self, self->deal.soloist);
}

static int
list_moves (gconstpointer state, MalletteMove *moves)
{
  const TricksDeal *deal = state;
  int n_moves = 0;

  if (deal->phase != TRICKS_TALKING || mallette_tricks_is_dealing (deal))
    return mallette_tricks_list_moves (state, moves);

  moves[n_moves++] = TRICKS_WORD (TRICKS_PASS);
  if (may_hold (state) && deal->bid <= BRANDELN_HIGHEST_BID)
    moves[n_moves++] = TRICKS_WORD (TRICKS_HOLD);
  for (int bid = MAX (deal->bid + 1, BRANDELN_LOWEST_BID); bid <= BRANDELN_HIGHEST_BID; bid++)
    moves[n_moves++] = TRICKS_MOVE (TRICKS_BID, bid);
  if (is_standard (deal) && deal->bid < BRANDELN_BETTEL + may_hold (state))
    moves[n_moves++] = TRICKS_WORD (TRICKS_BETTEL);
  if (is_standard (deal) && deal->bid < BRANDELN_MORD + may_hold (state))
    moves[n_moves++] = TRICKS_WORD (TRICKS_MORD);

  return n_moves;
}

static void
finish (Tricks *self)
{
  if (mallette_tricks_finish (self, FALSE))
    begin (self);
}

static void
speak (Tricks *self, MalletteMove move)
{
  TricksDeal *deal = &self->deal;
  guint rivals;

  if (TRICKS_VERB (move) == TRICKS_PASS)
    deal->out |= 1u << deal->turn;
  else
    deal->soloist = deal->turn;
  deal->bid = get_bid (deal, move);

  rivals = mallette_tricks_get_everybody (self) & ~deal->out &
           ~(deal->bid ? 1u << deal->soloist : 0);
  if (rivals) {
    deal->turn = mallette_tricks_find_seat (self, rivals, deal->turn + 1);
  } else if (deal->bid == BRANDELN_BETTEL) {
    mallette_tricks_lead (self, deal->soloist);
  } else if (deal->bid) {
    deal->phase = TRICKS_NAMING_TRUMPS;
    deal->turn = deal->soloist;
  } else {
    finish (self);
  }
}

/* Whether a Bettel or a Mord has failed already. */
static gboolean
is_ruined (const TricksDeal *deal)
{
  return deal->bid > BRANDELN_HIGHEST_BID &&
         deal->n_tricks[deal->soloist] != (deal->bid == BRANDELN_MORD ? deal->n_gathered : 0);
}

static int
get_payment (const TricksDeal *deal)
{
  int n_tricks = deal->n_tricks[deal->soloist];
  gboolean is_made = deal->bid > BRANDELN_HIGHEST_BID ? !is_ruined (deal) : n_tricks >= deal->bid;

  if (n_tricks == N_CARDS && !is_standard (deal))
    return BRANDELN_PRICE (BRANDELN_MORD);
  if (n_tricks == 0 && !is_standard (deal))
    return BRANDELN_PRICE (BRANDELN_BETTEL);

  return is_made ? BRANDELN_PRICE (deal->bid) : -BRANDELN_PRICE (deal->bid);
}

static void
apply (gpointer state, MalletteMove move)
{
  Tricks *self = state;
  TricksDeal *deal = &self->deal;
  TricksEvent event = mallette_tricks_apply (self, move);

  if (event == TRICKS_PLAYED_OUT || (event == TRICKS_GATHERED && is_ruined (deal))) {
    mallette_tricks_collect (self, deal->soloist, get_payment (deal));
    finish (self);
  } else if (TRICKS_VERB (move) == TRICKS_TRUMP) {
    mallette_tricks_rank (deal, deal->trumps, TRUMP_RANKS);
    mallette_tricks_lead (self, deal->soloist);
  } else if (event == TRICKS_SPOKEN) {
    speak (self, move);
  }
}

/* The tricks that @seat may expect with @suit as trumps. */
static double
estimate (const TricksDeal *deal, int seat, int suit)
{
  TricksDeal trial = *deal;

  trial.trumps = MALLETTE_SUIT_CARDS (suit);
  mallette_tricks_rank (&trial, trial.trumps, TRUMP_RANKS);

  return mallette_tricks_estimate (&trial, deal->hands[seat], trial.trumps);
}

typedef struct
{
  int trumps;
  double bid; /* the highest that the hand is worth */
} Plan;

/* A Bettel pays the same whatever the bid, but is only worth a low one, since it often fails. */
static Plan
make_plan (const TricksDeal *deal, int seat)
{
  Plan most = { 0, 0 }, least = { 0, N_CARDS };

  for (int suit = 0; suit < MALLETTE_N_SUITS; suit++) {
    Plan plan = { suit, estimate (deal, seat, suit) };

    most = plan.bid > most.bid ? plan : most;
    least = plan.bid < least.bid ? plan : least;
  }

  if (!is_standard (deal) && least.bid <= BETTEL_RISK && most.bid < BRANDELN_LOWEST_BID + 1)
    return (Plan){ least.trumps, BRANDELN_LOWEST_BID + BETTEL_RISK - least.bid };

  return most;
}

static gboolean
wants_bettel (const TricksDeal *deal)
{
  MalletteCards hand = deal->hands[deal->soloist];

  return !is_standard (deal) && deal->n_tricks[deal->soloist] == 0 &&
         mallette_tricks_estimate (deal, hand, deal->trumps) <= BETTEL_RISK;
}

static gboolean
can_beg (const TricksDeal *deal, MalletteCards hand)
{
  return mallette_tricks_estimate (deal, hand, 0) <= BEGGAR_RISK;
}

static gboolean
explains_bid (const TricksDeal *deal, int seat)
{
  MalletteCards hand = deal->hands[seat] | deal->played[seat];

  if (seat != deal->soloist || deal->phase == TRICKS_OVER)
    return TRUE;
  if (deal->bid == BRANDELN_BETTEL)
    return !(hand & MALLETTE_RANK_CARDS (MALLETTE_ACE));
  if (deal->trumps)
    return mallette_cards_count (hand & deal->trumps) >= USUAL_TRUMPS || wants_bettel (deal);

  return make_plan (deal, seat).bid >= brandeln_count_tricks (deal->bid) - 1;
}

static void
imagine (gpointer state, int seat, MalletteRandom *random)
{
  mallette_tricks_imagine_likely (state, seat, random, explains_bid);
}

/* Both sides duck in a Bettel. By the booklet, the defenders take a soloist who has lost two tricks
 * and won none to be playing one. */
static TricksAim
get_aim (const TricksDeal *deal)
{
  gboolean is_soloist = deal->turn == deal->soloist;

  if (deal->phase != TRICKS_PLAYING)
    return (TricksAim){ 0 };

  return (TricksAim){ .ducks = is_standard (deal)
                                 ? deal->bid == BRANDELN_BETTEL
                                 : (deal->n_gathered >= 2 && deal->n_tricks[deal->soloist] == 0) ||
                                     (is_soloist && wants_bettel (deal)),
                      .friends = is_soloist ? 0 : ~(1u << deal->soloist) };
}

static MalletteMove
instinct (gconstpointer state, const MalletteMove *moves, int n_moves, MalletteRandom *random)
{
  const TricksDeal *deal = state;
  Plan plan;

  if (deal->phase == TRICKS_PLAYING)
    return mallette_tricks_pick (state, get_aim (deal), random);

  plan = make_plan (deal, deal->turn);
  if (deal->phase == TRICKS_NAMING_TRUMPS)
    return TRICKS_MOVE (TRICKS_TRUMP, plan.trumps);

  /* The cheapest way to stay in that the hand is worth. */
  for (int i = 1; i < n_moves; i++) {
    int n_tricks = brandeln_count_tricks (get_bid (deal, moves[i]));

    if (n_tricks ? plan.bid >= n_tricks : can_beg (deal, deal->hands[deal->turn]))
      return moves[i];
  }

  return moves[0];
}

/* Whether the seat to act would play for no trick with @suit as trumps. */
static gboolean
suits_bettel (const TricksDeal *deal, int suit)
{
  return !is_standard (deal) && estimate (deal, deal->turn, suit) <= BETTEL_RISK;
}

static char *
explain_bettel (void)
{
  return g_strdup (_ (
    "Cette main est faite pour le Bettel : ne faire aucun pli paie, quelle que soit l’annonce."));
}

static char *
explain_bid (const TricksDeal *deal, int bid)
{
  int strongest = 0, weakest = 0, count;

  for (int suit = 1; suit < MALLETTE_N_SUITS; suit++) {
    double tricks = estimate (deal, deal->turn, suit);

    strongest = tricks > estimate (deal, deal->turn, strongest) ? suit : strongest;
    weakest = tricks < estimate (deal, deal->turn, weakest) ? suit : weakest;
  }

  if (estimate (deal, deal->turn, strongest) < bid && suits_bettel (deal, weakest))
    return explain_bettel ();
  if (estimate (deal, deal->turn, strongest) < bid - 1)
    return NULL;

  count = mallette_cards_count (deal->hands[deal->turn] & MALLETTE_SUIT_CARDS (strongest));

  /* Translators: a suit, then a number. */
  return g_strdup_printf (
    g_dngettext (GETTEXT_PACKAGE, "En choisissant %s, vous auriez %d atout pour tenir l’annonce.",
                 "En choisissant %s, vous auriez %d atouts pour tenir l’annonce.", count),
    mallette_suit_get_name (strongest), count);
}

static char *
explain_pass (const Tricks *self)
{
  const TricksDeal *deal = &self->deal;
  int needed = may_hold (self) ? deal->bid : MAX (deal->bid + 1, BRANDELN_LOWEST_BID);

  for (int suit = 0; suit < MALLETTE_N_SUITS; suit++) {
    if (needed > BRANDELN_HIGHEST_BID || estimate (deal, deal->turn, suit) >= needed)
      return NULL;
  }

  /* Translators: %d is 3 or more. */
  return g_strdup_printf (_ ("Votre main ne vous assure pas les %d plis qu’il faudrait annoncer."),
                          needed);
}

static char *
reason (gconstpointer state, MalletteMove move)
{
  const TricksDeal *deal = state;
  int verb = TRICKS_VERB (move), value = TRICKS_VALUE (move);

  if (verb == TRICKS_PASS)
    return explain_pass (state);
  if (verb == TRICKS_BID || verb == TRICKS_HOLD)
    return explain_bid (deal, MAX (deal->bid, value));
  if (verb == TRICKS_TRUMP && suits_bettel (deal, value))
    return explain_bettel ();

  /* Cards have no points to give a partner here. */
  return mallette_tricks_explain (state, move, (TricksAim){ get_aim (deal).ducks });
}

static const char *
refusal (gconstpointer state, MalletteMove move)
{
  return TRICKS_VERB (move) == TRICKS_BID ? _ ("Il faut annoncer plus que l’enchère en cours.")
                                          : mallette_tricks_refusal (state, move);
}

char *
game_verdict (const Tricks *self, const char *const *names)
{
  const TricksDeal *deal = &self->previous;
  int n_tricks, payment;
  const char *name;
  GString *text;

  if (!deal->bid)
    return g_strdup (_ ("Tout le monde passe : la donne n’est pas jouée."));

  name = names[deal->soloist];
  n_tricks = deal->n_tricks[deal->soloist];
  payment = get_payment (deal);
  text = g_string_new (NULL);
  if (is_ruined (deal) && deal->bid == BRANDELN_BETTEL)
    /* Translators: %s is a player, here and in the next messages. */
    mallette_add_sentence (text, _ ("%s fait un pli : le bettel est perdu."), name);
  else if (is_ruined (deal))
    mallette_add_sentence (text, _ ("%s laisse échapper un pli : le mord est perdu."), name);
  else if (deal->bid == BRANDELN_MORD)
    mallette_add_sentence (text, _ ("Mord ! %s fait tous les plis."), name);
  else if (n_tricks == 0 && payment > 0)
    mallette_add_sentence (text, _ ("Bettel ! %s ne fait aucun pli."), name);
  else
    /* Translators: a player, the tricks taken, the tricks bid. */
    mallette_add_sentence (text,
                           g_dngettext (GETTEXT_PACKAGE, "%s fait %d pli pour une annonce de %d.",
                                        "%s fait %d plis pour une annonce de %d.", n_tricks),
                           name, n_tricks, deal->bid);

  if (payment > 0)
    mallette_add_sentence (text,
                           g_dngettext (GETTEXT_PACKAGE, "Chaque adversaire lui verse %d jeton.",
                                        "Chaque adversaire lui verse %d jetons.", payment),
                           payment);
  else
    mallette_add_sentence (text,
                           g_dngettext (GETTEXT_PACKAGE, "Chaque adversaire reçoit %d jeton.",
                                        "Chaque adversaire reçoit %d jetons.", -payment),
                           -payment);

  return g_string_free (text, FALSE);
}

const MalletteRules game_rules = {
  TRICKS_RULES,
  .setup = setup,
  .setup_earlier = setup_earlier,
  .list_moves = list_moves,
  .apply = apply,
  .score = mallette_tricks_score,
  .explain_result = mallette_tricks_explain_totals,
  .standing = mallette_tricks_standing_in_chips,
  .imagine = imagine,
  .refusal = refusal,
  .reason = reason,
  .instinct = instinct,
};
