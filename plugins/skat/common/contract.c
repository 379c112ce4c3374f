/* "Value of a deal" in ../README.md. */

#include "contract.h"

#define GRAND_OUVERT_BASE 36 /* in the booklet */

/* clang-format off */
#define COMMON_BIDS \
  18, 20, 22, 23, 24, 27, 30, 33, 35, 36, 40, 44, 45, 46, 48, 50, 54, 55, 59, 60, 63, 66, 70, 72, \
  77, 80, 81, 84, 88, 90, 96, 99, 100, 108, 110, 117, 120, 121, 126, 130, 132, 135, 140, 143, 144, \
  150, 153, 154, 156, 160, 162, 165, 168, 170, 176, 180, 187, 192, 198, 204, 216, 240
/* clang-format on */

const guint16 *
mallette_skat_get_bids (gboolean is_standard)
{
  static const guint16 booklet[] = { COMMON_BIDS, 288, 324, 360, 396, 0 };
  static const guint16 standard[] = { COMMON_BIDS, 264, 0 };

  return is_standard ? standard : booklet;
}

void
mallette_skat_rank (TricksDeal *deal, int game)
{
  deal->trumps = mallette_skat_get_trumps (game);
  deal->trump_suit = game < MALLETTE_N_SUITS ? game : TRICKS_NONE;
  mallette_tricks_rank (deal, MALLETTE_WHOLE_PACK, deal->trumps ? "JATKQ987" : TRICKS_NATURAL);

  /* The jacks rank as their suits do: clubs, spades, hearts, diamonds. */
  MALLETTE_FOR_EACH_BIT (jack, deal->trumps & SKAT_JACKS)
    deal->power[jack] += MALLETTE_DIAMONDS - MALLETTE_CARD_SUIT (jack);
}

int
mallette_skat_count_matadors (MalletteCards cards, int game)
{
  static const guint8 ranks[] = { MALLETTE_ACE,  MALLETTE_TEN,   MALLETTE_KING, MALLETTE_QUEEN,
                                  MALLETTE_NINE, MALLETTE_EIGHT, MALLETTE_SEVEN };
  int n_trumps = mallette_cards_count (mallette_skat_get_trumps (game)), count;
  guint with = cards >> MALLETTE_CARD (MALLETTE_JACK, MALLETTE_CLUBS) & 1;

  for (count = 0; count < n_trumps; count++) {
    int card = count < MALLETTE_N_SUITS ? MALLETTE_CARD (MALLETTE_JACK, count)
                                        : MALLETTE_CARD (ranks[count - MALLETTE_N_SUITS], game);

    if ((cards >> card & 1) != with)
      break;
  }

  return with ? count : -count;
}

int
mallette_skat_get_base (SkatContract contract)
{
  /* After taking the skat, and in a hand game. */
  static const guint8 bases[SKAT_N_GAMES][2] = {
    [MALLETTE_CLUBS] = { 12, 12 },   [MALLETTE_SPADES] = { 11, 11 }, [MALLETTE_HEARTS] = { 10, 10 },
    [MALLETTE_DIAMONDS] = { 9, 9 },  [SKAT_GRAND] = { 24, 24 },      [SKAT_NULL] = { 23, 35 },
    [SKAT_NULL_OUVERT] = { 46, 59 },
  };

  if (contract.game == SKAT_GRAND && contract.announcement == SKAT_OUVERT && !contract.is_standard)
    return GRAND_OUVERT_BASE;

  return bases[contract.game][contract.is_hand];
}

int
mallette_skat_get_level (SkatContract contract, gboolean is_schneider, gboolean is_schwarz)
{
  static const guint8 announced[SKAT_N_ANNOUNCEMENTS] = { 2, 4, 6, 7 };
  int reached = is_schneider ? 3 : 2;

  if (!contract.is_hand)
    return is_schwarz ? 3 : reached - 1;
  if (is_schwarz)
    reached = contract.is_standard && contract.announcement == SKAT_PLAIN ? 4 : 5;

  return MAX (reached, announced[contract.announcement]);
}

int
mallette_skat_get_value (SkatContract contract, MalletteCards cards)
{
  int base = mallette_skat_get_base (contract),
      matadors = mallette_skat_count_matadors (cards, contract.game);

  return mallette_skat_is_null (contract.game)
           ? base
           : base * (ABS (matadors) + mallette_skat_get_level (contract, FALSE, FALSE));
}

SkatResult
mallette_skat_reckon (SkatContract contract, MalletteCards cards, int points, int n_tricks)
{
  SkatResult result = { contract, .points = n_tricks > 0 ? points : 0, .n_tricks = n_tricks };
  int base = mallette_skat_get_base (contract);
  gboolean is_won = n_tricks == 0;

  result.value = base;
  if (!mallette_skat_is_null (contract.game)) {
    result.matadors = mallette_skat_count_matadors (cards, contract.game);
    result.level = mallette_skat_get_level (contract,
                                            result.points >= SKAT_SCHNEIDER ||
                                              result.points <= TRICKS_ALL_POINTS - SKAT_SCHNEIDER,
                                            n_tricks == 0 || n_tricks == SKAT_TRICKS);
    result.value = base * (ABS (result.matadors) + result.level);
    is_won = contract.announcement >= SKAT_SCHWARZ_ANNOUNCED
               ? n_tricks == SKAT_TRICKS
               : result.points >= (contract.announcement ? SKAT_SCHNEIDER : TRICKS_MAJORITY);
  }

  if (result.value < contract.bid) {
    result.is_overbid = TRUE;
    result.value = (contract.bid + base - 1) / base * base;
  }

  if (is_won && !result.is_overbid)
    result.entry = result.value;
  else
    result.entry = (contract.is_hand && !contract.is_standard ? -1 : -2) * result.value;
  result.entry *= 1 << contract.n_doublings;

  return result;
}

SkatResult
mallette_skat_reckon_ramsch (SkatContract contract, const TricksDeal *deal)
{
  SkatResult result = { contract };

  for (int seat = 0; seat < SKAT_SEATS; seat++) {
    int points = mallette_tricks_count_points (deal->won[seat]);

    result.has_virgin |= deal->played[seat] && deal->n_tricks[seat] == 0;
    if (points > result.points) {
      result.points = points;
      result.n_tricks = deal->n_tricks[seat];
      result.scorers = 0;
    }
    result.scorers |= (points == result.points) << seat;
  }

  result.value = result.points;
  result.entry = result.n_tricks == SKAT_TRICKS ? result.value
                                                : (result.has_virgin ? -2 : -1) * result.value;

  return result;
}

int
mallette_skat_get_gain (SkatResult result)
{
  if (!result.contract.reward || !result.contract.bid)
    return result.entry;

  return result.entry + (result.entry > 0 ? SKAT_SEEGER_BONUS : -SKAT_SEEGER_BONUS);
}

int
mallette_skat_get_margin (SkatResult result)
{
  return mallette_skat_get_gain (result) - (result.entry < 0 ? result.contract.reward : 0);
}
