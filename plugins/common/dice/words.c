/* The sums and the sentences that dice games share. */

#include "dice.h"

void
mallette_dice_write_number (GString *text, int number)
{
  g_string_append_printf (text, "%s%d", number < 0 ? "−" : "", ABS (number));
}

void
mallette_dice_write_total (GString *text, const MalletteDice *self)
{
  for (int i = 0; i < self->n_faces; i++)
    g_string_append_printf (text, "%s%d", i ? " + " : "", self->faces[i]);
  if (self->n_faces > 1)
    g_string_append_printf (text, " = %d", mallette_dice_total (self));
}

void
mallette_dice_write_running (GString *text, const MalletteDice *self)
{
  int gain = mallette_dice_gain (self);

  mallette_dice_write_number (text, self->previous);
  g_string_append_printf (text, " %s %d = ", gain < 0 ? "−" : "+", ABS (gain));
  mallette_dice_write_number (text, self->previous + gain);
}

char *
mallette_dice_list_numbers (guint numbers)
{
  GString *text = g_string_new (NULL);

  MALLETTE_FOR_EACH_BIT (number, numbers)
    g_string_append_printf (text, "%s%d", text->len ? ", " : "", number);

  return g_string_free (text, FALSE);
}

void
mallette_dice_tell_total (const MalletteTelling *telling, const char *name, GString *text)
{
  mallette_add_sentence (text,
                         /* Translators: a player, then a throw. */
                         _ ("%s fait %d."), name, mallette_dice_total (telling->after));
}

void
mallette_dice_tell_running (const MalletteTelling *telling, const char *name, GString *text)
{
  g_autoptr (GString) sum = g_string_new (NULL);

  mallette_dice_write_running (sum, telling->after);
  mallette_add_sentence (text,
                         /* Translators: a player, a throw, then a sum such as “12 + 5 = 17”. */
                         _ ("%s fait %d : %s."), name, mallette_dice_total (telling->after),
                         sum->str);
}

char *
mallette_dice_describe (const MalletteDiceVariant *variant, const MalletteTelling *telling)
{
  const MalletteDice *after = telling->after;
  const MalletteDicePlayOff *play_off = &after->play_off;
  const char *name = telling->names[after->thrower];
  GString *text;

  if (after->n_fallen > 0)
    return NULL;

  text = g_string_new (NULL);
  if (telling->actor != MALLETTE_CHANCE)
    variant->tell_choice (telling, text);
  else if (play_off->thrown)
    mallette_add_sentence (text,
                           /* Translators: a player, then a throw. */
                           _ ("Au barrage, %s fait %d."), name, play_off->values[after->thrower]);
  else
    variant->tell (telling, name, text);

  if (after->picked >= 0 && variant->tell_pick)
    variant->tell_pick (telling, telling->names[after->picked], text);
  if (play_off->seats && play_off->waiting == play_off->seats)
    mallette_add_sentence (text, "%s", _ ("Égalité : place au barrage !"));

  return g_string_free (text, text->len == 0);
}

char *
mallette_dice_explain (gconstpointer state, const char *ending, const char *const *names)
{
  const MalletteDice *self = state;
  g_autoptr (GString) score = g_string_new (NULL);
  GString *text = g_string_new (ending);

  mallette_dice_write_number (score, self->scores[self->decider]);
  if (ending)
    g_string_replace (text, "%s", names[self->decider], 1);
  else
    mallette_add_sentence (text,
                           /* Translators: a player, then a number. */
                           _ ("%s a le meilleur score : %s."), names[self->decider], score->str);

  if (self->play_off.thrown)
    mallette_add_sentence (text, "%s", _ ("La décision s’est faite au barrage."));

  return g_string_free (text, FALSE);
}
