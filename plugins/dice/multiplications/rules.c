/* Multiplications, of ../README.md. A move is the number of a row, 3 to 8. */

#include "multiplications.h"

#define MEAN_TOTAL 10.5

guint
multiplications_list_empty (const Multiplications *self, int seat)
{
  guint empty = 0;

  for (int i = 0; i < MULTIPLICATIONS_N_ROWS; i++)
    empty |= !self->totals[seat][i] << i;

  return empty;
}

static int
list_choices (gconstpointer state, MalletteMove *moves)
{
  const Multiplications *self = state;
  int n_moves = 0;

  MALLETTE_FOR_EACH_BIT (i, multiplications_list_empty (self, self->dice.seat))
    moves[n_moves++] = MULTIPLICATIONS_FIRST_ROW + i;

  return n_moves;
}

static void
choose (gpointer state, MalletteMove move)
{
  Multiplications *self = state;
  MalletteDice *dice = &self->dice;

  self->totals[dice->seat][move - MULTIPLICATIONS_FIRST_ROW] = mallette_dice_total (dice);
  dice->scores[dice->seat] += (int) move * mallette_dice_total (dice);
  mallette_dice_next_turn_of (dice, MULTIPLICATIONS_N_ROWS);
}

static void
write_choice (gconstpointer state, MalletteMove move, char *text)
{
  mallette_write_word (text, "row:%d", (int) move);
}

static void
tell_choice (const MalletteTelling *telling, GString *text)
{
  mallette_add_sentence (text,
                         /* Translators: a player, then a multiplication. */
                         _ ("%s inscrit %d × %d = %d."), telling->names[telling->actor],
                         (int) telling->move, mallette_dice_total (telling->after),
                         mallette_dice_gain (telling->after));
}

static const char *
refusal (gconstpointer state, MalletteMove move)
{
  return _ ("Cette ligne est déjà remplie.");
}

static const char *
find_reason (const Multiplications *self, int index)
{
  guint empty = multiplications_list_empty (self, self->dice.seat);
  int total = mallette_dice_total (&self->dice);

  if (empty == 1u << index)
    return _ ("Il ne vous reste que cette ligne.");
  if (index == g_bit_nth_msf (empty, -1))
    return total > MEAN_TOTAL ? _ ("Ce total mérite votre plus forte ligne.") : NULL;
  if (index == g_bit_nth_lsf (empty, -1))
    return total < MEAN_TOTAL
             ? _ ("Sacrifiez votre plus faible ligne : les autres attendront mieux.")
             : NULL;

  return total > 3 * 1 && total < 3 * 6
           ? _ (
               "Gardez une ligne plus forte pour un gros lancer, et une plus faible pour un petit.")
           : NULL;
}

static char *
reason (gconstpointer state, MalletteMove move)
{
  return g_strdup (find_reason (state, move - MULTIPLICATIONS_FIRST_ROW));
}

static char *
sketch (gconstpointer state)
{
  const Multiplications *self = state;
  GString *text = g_string_new (NULL);

  for (int i = 0; i < MULTIPLICATIONS_N_ROWS; i++) {
    int row = MULTIPLICATIONS_FIRST_ROW + i, total = self->totals[self->dice.seat][i];

    g_string_append_printf (text, "%s%d ×", i ? "\n" : "", row);
    if (total)
      g_string_append_printf (text, " %d = %d", total, row * total);
  }

  return g_string_free (text, FALSE);
}

static const MalletteDiceVariant variant = {
  .n_dice = 3,
  .count = mallette_dice_ask,
  .tell = mallette_dice_tell_total,
  .list_choices = list_choices,
  .choose = choose,
  .write_choice = write_choice,
  .tell_choice = tell_choice,
};

MALLETTE_DICE_DEFINE_RULES (multiplications_rules,
                            Multiplications,
                            variant,
                            .refusal = refusal,
                            .reason = reason,
                            .sketch = sketch);
