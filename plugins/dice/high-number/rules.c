/* High number, of ../README.md. A move is the place that takes the die. */

#include "high-number.h"

#define HIGH_FACE 4 /* the least that is above the mean */

const int high_number_weights[HIGH_NUMBER_N_PLACES] = { 100, 10, 1 };

static int
list_choices (gconstpointer state, MalletteMove *moves)
{
  const HighNumber *self = state;
  int n_moves = 0;

  for (int place = 0; place < HIGH_NUMBER_N_PLACES; place++) {
    if (!self->digits[self->dice.seat][place])
      moves[n_moves++] = place;
  }

  return n_moves;
}

static void
choose (gpointer state, MalletteMove move)
{
  HighNumber *self = state;
  MalletteDice *dice = &self->dice;

  self->digits[dice->seat][move] = dice->faces[0];
  dice->scores[dice->seat] += high_number_weights[move] * dice->faces[0];
  dice->phase = MALLETTE_DICE_THROW;
  if (dice->n_throws == HIGH_NUMBER_N_PLACES)
    mallette_dice_next_turn_of (dice, 1);
}

static void
write_choice (gconstpointer state, MalletteMove move, char *text)
{
  static const char *const words[] = { "hundreds", "tens", "units" };

  mallette_write_word (text, "%s", words[move]);
}

static void
tell_choice (const MalletteTelling *telling, GString *text)
{
  const MalletteDice *before = telling->before;
  const char *name = telling->names[telling->actor];
  int face = before->faces[0];

  if (before->n_throws == HIGH_NUMBER_N_PLACES)
    mallette_add_sentence (text,
                           /* Translators: a player, then a number of three digits. */
                           _ ("%s complète son numéro : %d !"), name,
                           mallette_dice_score (telling->after, telling->actor));
  else if (telling->move == 0)
    mallette_add_sentence (text,
                           /* Translators: a player, then a digit. */
                           _ ("%s place son %d dans les centaines."), name, face);
  else if (telling->move == 1)
    mallette_add_sentence (text,
                           /* Translators: a player, then a digit. */
                           _ ("%s place son %d dans les dizaines."), name, face);
  else
    mallette_add_sentence (text,
                           /* Translators: a player, then a digit. */
                           _ ("%s place son %d dans les unités."), name, face);
}

static char *
standing (gconstpointer state, int seat)
{
  const guint8 *digits = ((const HighNumber *) state)->digits[seat];
  char *text = g_strdup ("? ? ?");

  for (int place = 0; place < HIGH_NUMBER_N_PLACES; place++) {
    if (digits[place])
      text[2 * place] = '0' + digits[place];
  }

  return text;
}

static const char *
refusal (gconstpointer state, MalletteMove move)
{
  return _ ("Cette case est déjà remplie.");
}

static char *
reason (gconstpointer state, MalletteMove move)
{
  const MalletteDice *dice = state;
  MalletteMove places[HIGH_NUMBER_N_PLACES] = { 0 };
  GString *text;
  int best = 0;

  if (list_choices (state, places) == 1)
    return g_strdup (_ ("Il ne vous reste que cette case."));

  text = g_string_new (NULL);
  for (int seat = 0; seat < dice->seat; seat++)
    best = MAX (best, dice->scores[seat]);
  if (best > 0)
    /* Translators: %d is a number of three digits. */
    mallette_add_sentence (text, _ ("Il faut battre %d."), best);
  if (move == places[0] && dice->faces[0] >= HIGH_FACE)
    mallette_add_sentence (text, "%s", _ ("Ce chiffre mérite votre plus forte case."));
  else if (move != places[0] && dice->faces[0] < 6)
    mallette_add_sentence (text, "%s", _ ("Gardez votre plus forte case pour un meilleur lancer."));

  return g_string_free (text, text->len == 0);
}

static const MalletteDiceVariant variant = {
  .n_dice = 1,
  .count = mallette_dice_ask,
  .tell = mallette_dice_tell_total,
  .list_choices = list_choices,
  .choose = choose,
  .write_choice = write_choice,
  .tell_choice = tell_choice,
};

MALLETTE_DICE_DEFINE_RULES (high_number_rules,
                            HighNumber,
                            variant,
                            .refusal = refusal,
                            .reason = reason,
                            .standing = standing,
                            .continues_turn = mallette_dice_continues_turn);
