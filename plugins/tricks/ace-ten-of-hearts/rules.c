/* The game "ace-ten-of-hearts" of ../README.md. Option: deals. */

#include "ace-ten.h"

#define N_CARDS 8
#define PAIR (MALLETTE_CARD_BIT (ACE_OF_HEARTS) | MALLETTE_CARD_BIT (TEN_OF_HEARTS))

static void
begin (Tricks *self)
{
  mallette_tricks_begin (self, MALLETTE_WHOLE_PACK, TRICKS_ACE_TEN);
  self->deal.trump_suit = MALLETTE_HEARTS;
  mallette_tricks_add_trumps (&self->deal, MALLETTE_SUIT_CARDS (MALLETTE_HEARTS));
  mallette_tricks_deal (self, N_CARDS, 1);
}

static void
setup (gpointer state, const MalletteSetup *setup)
{
  static const int deals[] = { 4, 1, 8 };

  mallette_tricks_setup (state, setup->n_seats, deals[setup->options[0]], 0);
  begin (state);
}

int
ace_ten_find_holder (const TricksDeal *deal, int card)
{
  for (int seat = 0; seat < TRICKS_SEATS; seat++) {
    if ((deal->hands[seat] | deal->played[seat]) >> card & 1)
      return seat;
  }

  return TRICKS_NONE;
}

/* The holders of the ace and the ten, as far as @visible and the cards played tell. */
static guint
get_heart_side (const TricksDeal *deal, MalletteCards visible)
{
  guint side = 0;

  for (int seat = 0; seat < TRICKS_SEATS; seat++)
    side |= (((deal->hands[seat] & visible) | deal->played[seat]) & PAIR ? 1u : 0) << seat;

  return side;
}

static int
count_points (const TricksDeal *deal, guint side)
{
  int points = 0;

  MALLETTE_FOR_EACH_BIT (seat, side)
    points += mallette_tricks_count_points (deal->won[seat]);

  return points;
}

static int
list_moves (gconstpointer state, MalletteMove *moves)
{
  const TricksDeal *deal = state;

  if (deal->phase != TRICKS_TALKING || mallette_tricks_is_dealing (deal))
    return mallette_tricks_list_moves (state, moves);

  moves[0] = TRICKS_WORD (TRICKS_SOLO);

  return 1;
}

static void
reckon (Tricks *self)
{
  TricksDeal *deal = &self->deal;
  guint side = get_heart_side (deal, 0);
  int stake = count_points (deal, side) >= TRICKS_MAJORITY ? 1 : -1;

  for (int seat = 0; seat < self->n_seats; seat++)
    deal->gains[seat] = seat == deal->soloist ? 3 * stake : side >> seat & 1 ? stake : -stake;
  if (mallette_tricks_finish (self, FALSE))
    begin (self);
}

static void
apply (gpointer state, MalletteMove move)
{
  Tricks *self = state;
  TricksDeal *deal = &self->deal;
  TricksEvent event = mallette_tricks_apply (self, move);

  if (event == TRICKS_DEALT && mallette_cards_count (get_heart_side (deal, PAIR)) == 1) {
    deal->turn = deal->soloist = ace_ten_find_holder (deal, ACE_OF_HEARTS);
    deal->shown = PAIR;
  } else if (event == TRICKS_DEALT || event == TRICKS_SPOKEN) {
    mallette_tricks_lead (self, mallette_tricks_get_eldest (self));
  } else if (event == TRICKS_PLAYED_OUT) {
    reckon (self);
  }
}

/* Where nobody said "solo", the ace and the ten were dealt apart. */
static void
imagine (gpointer state, int seat, MalletteRandom *random)
{
  TricksDeal *deal = state, seen = *deal;
  gboolean are_apart = deal->phase == TRICKS_PLAYING && deal->soloist == TRICKS_NONE;

  do {
    *deal = seen;
    mallette_tricks_imagine (state, seat, random);
  } while (are_apart && mallette_cards_count (get_heart_side (deal, PAIR)) == 1);
}

static TricksAim
get_aim (const Tricks *self)
{
  const TricksDeal *deal = &self->deal;
  guint side = get_heart_side (deal, deal->hands[deal->turn] | deal->shown);

  if (deal->soloist == TRICKS_NONE && mallette_cards_count (side) < 2)
    return (TricksAim){ 0 };

  return (TricksAim){ .friends = side >> deal->turn & 1 ? side : ~side };
}

static MalletteMove
instinct (gconstpointer state, const MalletteMove *moves, int n_moves, MalletteRandom *random)
{
  return mallette_tricks_pick (state, get_aim (state), random);
}

static char *
reason (gconstpointer state, MalletteMove move)
{
  return mallette_tricks_explain (state, move, get_aim (state));
}

char *
game_verdict (const Tricks *self, const char *const *names)
{
  const TricksDeal *deal = &self->previous;
  const char *ace = names[ace_ten_find_holder (deal, ACE_OF_HEARTS)],
             *ten = names[ace_ten_find_holder (deal, TEN_OF_HEARTS)];
  int points = count_points (deal, get_heart_side (deal, 0));

  if (deal->soloist != TRICKS_NONE)
    /* Translators: a player, then card points. */
    return g_strdup_printf (points >= TRICKS_MAJORITY ? _ ("%s gagne son solo par %d à %d.")
                                                      : _ ("%s perd son solo par %d à %d."),
                            ace, points, TRICKS_ALL_POINTS - points);

  /* Translators: two players, then card points. */
  return g_strdup_printf (points >= TRICKS_MAJORITY
                            ? _ ("%s et %s, l’as et le dix de cœur, gagnent par %d à %d.")
                            : _ ("%s et %s, l’as et le dix de cœur, perdent par %d à %d."),
                          ace, ten, points, TRICKS_ALL_POINTS - points);
}

const MalletteRules game_rules = {
  TRICKS_RULES,
  .setup = setup,
  .list_moves = list_moves,
  .apply = apply,
  .score = mallette_tricks_score,
  .explain_result = mallette_tricks_explain_totals,
  .standing = mallette_tricks_standing_in_points,
  .imagine = imagine,
  .refusal = mallette_tricks_refusal,
  .reason = reason,
  .instinct = instinct,
};
