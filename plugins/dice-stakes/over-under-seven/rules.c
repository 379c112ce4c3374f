/* Over or under seven. Option: rounds. */

#include "over-under-seven.h"

const MalletteOption over_under_options[] = {
  { "rounds", N_ ("Manches"), N_ ("Dans une manche, chacun mène le jeu une fois."),
    MALLETTE_VALUES ({ "1" }, { "2" }, { "3" }) },
  { NULL },
};

static void
start (gpointer state, const MalletteSetup *setup)
{
  mallette_stakes_wager_start (state, mallette_stakes_read_option (over_under_options, setup, 0),
                               OVER_UNDER_UNDER, OVER_UNDER_OVER);
}

static void
count (gpointer state)
{
  MalletteStakesWager *self = state;
  int total = mallette_dice_total (state);

  if (total == OVER_UNDER_PIVOT)
    self->stake = MIN (2 * self->stake, OVER_UNDER_CEILING);
  else
    mallette_stakes_wager_settle (self,
                                  (total > OVER_UNDER_PIVOT) == (self->bet == OVER_UNDER_OVER));
}

static void
write_choice (gconstpointer state, MalletteMove move, char *text)
{
  int object = MALLETTE_STAKES_OBJECT (move);

  if (MALLETTE_STAKES_VERB (move) == MALLETTE_STAKES_STAKE)
    mallette_write_word (text, "stake:%d", object);
  else
    mallette_write_word (text, "%s", object == OVER_UNDER_OVER ? "over" : "under");
}

static void
tell (const MalletteTelling *telling, const char *name, GString *text)
{
  const MalletteStakesWager *self = telling->after;

  /* Translators: a player, then the total of the dice. */
  mallette_add_sentence (text, _ ("%s fait %d."), name, mallette_dice_total (&self->dice));
  mallette_stakes_wager_tell_verdict (self, name, text);
  if (!self->verdict)
    /* Translators: %d is a number of counters. */
    mallette_add_sentence (text, _ ("On relance, pour une mise de %d."), self->stake);
}

static void
tell_choice (const MalletteTelling *telling, GString *text)
{
  if (MALLETTE_STAKES_VERB (telling->move) == MALLETTE_STAKES_STAKE)
    mallette_stakes_wager_tell_stake (telling, text);
  else
    /* Translators: %s is a player. */
    mallette_add_sentence (text,
                           MALLETTE_STAKES_OBJECT (telling->move) == OVER_UNDER_OVER
                             ? _ ("%s parie sur plus de sept.")
                             : _ ("%s parie sur moins de sept."),
                           telling->names[telling->actor]);
}

static char *
reason (gconstpointer state, MalletteMove move)
{
  const MalletteDice *dice = state;
  guint leaders = mallette_dice_find_best (dice->scores, mallette_dice_all_seats (dice), FALSE);
  int lag = dice->scores[__builtin_ctz (leaders)] - dice->scores[dice->seat];
  int stake = MALLETTE_STAKES_OBJECT (move);

  if (MALLETTE_STAKES_VERB (move) == MALLETTE_STAKES_BET)
    return g_strdup (_ ("Les deux paris se valent : 15 chances sur 36 chacun."));
  if (leaders == 1u << dice->seat && stake == 1)
    return g_strdup (_ ("Vous êtes en tête : une petite mise protège votre avance."));
  if (lag > 0 && stake > 1 && stake * dice->n_seats >= lag)
    return g_strdup (_ ("Vous avez du retard : il faut miser assez pour le combler."));

  return g_strdup (_ ("Le pari est équitable : la mise ne règle que le risque."));
}

static const MalletteDiceVariant variant = {
  .n_dice = 2,
  .start = start,
  .count = count,
  .tell = tell,
  .list_choices = mallette_stakes_wager_list_choices,
  .choose = mallette_stakes_wager_choose,
  .write_choice = write_choice,
  .tell_choice = tell_choice,
  .ending = N_ ("Chacun avait 20 jetons au départ ; le plus gros tas l’emporte."),
};

MALLETTE_DICE_DEFINE_RULES (over_under_rules,
                            MalletteStakesWager,
                            variant,
                            .standing = mallette_stakes_count_counters,
                            .reason = reason,
                            .continues_turn = mallette_stakes_wager_continues_turn);
