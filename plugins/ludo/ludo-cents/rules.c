/* Petits chevaux in which each pawn carries a pile of coins, and those in the house are the score.
 */

#include "ludo-cents.h"

/* In the unit of mallette_ludo_evaluate(), where a pip is 10. */
#define COIN_VALUE 450
#define LUCK 90

static void
setup (gpointer state, const MalletteSetup *setup)
{
  mallette_ludo_setup (state, setup);
  ((MalletteLudo *) state)->luck = LUCK;
}

static void
apply (gpointer state, MalletteMove move)
{
  MalletteLudo *self = state;
  int pawn = LUDO_PAWN (move);

  if (LUDO_KIND (move) == LUDO_FORWARD && LUDO_IN_MEADOW (self->place[pawn]))
    self->coins[pawn] = 1;

  mallette_ludo_apply (self, move);
  MALLETTE_FOR_EACH_BIT (victim, self->captured) {
    self->coins[pawn] += self->coins[victim];
    self->coins[victim] = 0;
  }
}

static int
score (gconstpointer state, int seat)
{
  const MalletteLudo *self = state;
  int coins = 0;

  MALLETTE_FOR_EACH_BIT (pawn, LUDO_PAWNS_OF (self, seat))
    coins += LUDO_IN_HOUSE (self->place[pawn]) ? self->coins[pawn] : 0;

  return coins;
}

static void
write_move (gconstpointer state, MalletteMove move, char *text)
{
  const MalletteLudo *self = state;
  char plain[MALLETTE_MOVE_TEXT_SIZE];

  mallette_ludo_write_move (self, move, plain);
  if (LUDO_KIND (move) == LUDO_FORWARD)
    mallette_write_word (text, "%s:%d", plain, self->coins[LUDO_PAWN (move)]);
  else
    mallette_write_word (text, "%s", plain);
}

static char *
describe (const MalletteTelling *telling)
{
  const MalletteLudo *after = telling->after;
  char *told = mallette_ludo_describe (telling);
  GString *text = g_string_new (told);
  int coins = after->coins[LUDO_PAWN (telling->move)];

  if (after->captured)
    mallette_add_sentence (text,
                           g_dngettext (GETTEXT_PACKAGE, "Le preneur porte maintenant %d centime.",
                                        "Le preneur porte maintenant %d centimes.", coins),
                           coins);
  g_free (told);

  return g_string_free (text, FALSE);
}

static char *
standing (gconstpointer state, int seat)
{
  int coins = score (state, seat);

  if (coins == 0)
    return g_strdup (_ ("aucun centime"));

  return g_strdup_printf (g_dngettext (GETTEXT_PACKAGE, "%d centime", "%d centimes", coins), coins);
}

static char *
explain_result (gconstpointer state, const char *const *names)
{
  const MalletteLudo *self = state;

  if (mallette_ludo_count_settled (self, self->mover) < self->n_horses)
    return g_strdup (_ ("Après cinq cents tours, on compte les centimes des maisons."));

  /* Translators: %s is a player. */
  return g_strdup_printf (_ ("%s a fini : on compte les centimes des maisons."),
                          names[self->mover]);
}

/* A pile is worth more as it nears the house, and less under threat. */
static int
evaluate (gconstpointer state, int seat)
{
  const MalletteLudo *self = state;
  double wealth = 0;

  MALLETTE_FOR_EACH_BIT (pawn, self->herd) {
    int place = self->place[pawn];
    double safety = place >= LUDO_RING
                      ? 1
                      : (0.4 + 0.5 * place / LUDO_RING) * (1 - mallette_ludo_risk (self, pawn));

    wealth += self->coins[pawn] * safety *
              (LUDO_SEAT_OF (pawn) == seat ? 1 : -1.0 / (self->n_seats - 1));
  }

  return mallette_ludo_evaluate (state, seat) + (int) (COIN_VALUE * wealth);
}

const MalletteRules ludo_cents_rules = {
  MALLETTE_LUDO_RULES,
  .setup = setup,
  .list_moves = mallette_ludo_list_moves,
  .apply = apply,
  .score = score,
  .write_move = write_move,
  .describe = describe,
  .standing = standing,
  .explain_result = explain_result,
  .refusal = mallette_ludo_refusal,
  .evaluate = evaluate,
};
