#include "wager-scene.h"

#define KEY_STAKE 10
#define READING_MS 900

void
mallette_stakes_draw_wager (MalletteDiceTable *table, MalletteRect spot)
{
  const MalletteStakesWager *self = table->scene->state;

  mallette_stakes_draw_plates (table);
  if (self->stage == MALLETTE_STAKES_ROLL) {
    table->scores[self->dice.seat] -= self->stake;
    mallette_stakes_draw_heap (table, KEY_STAKE, spot, self->stake, MALLETTE_YELLOW);
  }
  if (self->verdict)
    mallette_stakes_linger (table->scene, READING_MS);
  mallette_stakes_draw_piles (table, FALSE);
}

void
mallette_stakes_chalk_wager (MalletteDiceTable *table, MalletteRect slate, const char *pending)
{
  const MalletteStakesWager *self = table->scene->state;
  g_autoptr (GString) sum = g_string_new (NULL), verdict = g_string_new (NULL);

  if (self->verdict || self->dice.n_throws > 0)
    mallette_dice_write_total (sum, &self->dice);
  else
    /* Translators: the number of this round, then of all the rounds. */
    g_string_printf (sum, _ ("Manche %d sur %d"), self->dice.round + 1, self->n_rounds);

  if (self->verdict)
    /* Translators: the stake, the number of opponents, then the counters won or lost. */
    g_string_printf (verdict,
                     self->verdict > 0 ? _ ("Gagné : %d × %d = %d") : _ ("Perdu : %d × %d = %d"),
                     self->stake, self->dice.n_seats - 1, self->stake * (self->dice.n_seats - 1));
  else if (self->dice.n_throws > 0)
    g_string_append (verdict, pending);
  else if (self->stake)
    /* Translators: %d is a number of counters. */
    g_string_printf (verdict, _ ("Mise : %d"), self->stake);

  mallette_stakes_chalk (table, slate, sum->str, verdict->str);
}
