/* Craps. Options: rounds, rules. By the club rules the leader makes no call. */

#include "craps.h"

enum {
  OPTION_ROUNDS,
  OPTION_RULES
};

const MalletteOption craps_options[] = {
  { "rounds", N_ ("Manches"), N_ ("Dans une manche, chacun mène le jeu une fois."),
    MALLETTE_VALUES ({ "2" }, { "1" }, { "3" }) },
  /* Translators: two lines, for the booklet's rules and then for the usual ones. */
  MALLETTE_RULES_OPTION (
    N_ ("On annonce un total avant de lancer : il gagne d’entrée, puis il fait perdre.\n"
        "Au premier lancer, 7 et 11 gagnent, tandis que 2, 3 et 12 perdent.")),
  { NULL },
};

int
craps_read_total (int call, int point, int total)
{
  static const gint8 opening[13] = { [2] = -1, [3] = -1, [7] = 1, [11] = 1, [12] = -1 };

  if (!point)
    return call ? total == call : opening[total];

  return (total == point) - (total == (call ? call : 7));
}

static void
start (gpointer state, const MalletteSetup *setup)
{
  gboolean calls = setup->options[OPTION_RULES] == 0;

  mallette_stakes_wager_start (state,
                               mallette_stakes_read_option (craps_options, setup, OPTION_ROUNDS),
                               calls ? 2 : 0, calls ? 12 : 0);
}

static void
count (gpointer state)
{
  MalletteStakesWager *self = state;
  int total = mallette_dice_total (state),
      verdict = craps_read_total (self->bet, self->point, total);

  if (verdict)
    mallette_stakes_wager_settle (self, verdict > 0);
  else if (!self->point)
    self->point = total;
}

static void
write_choice (gconstpointer state, MalletteMove move, char *text)
{
  mallette_write_word (text, "%s:%d",
                       MALLETTE_STAKES_VERB (move) == MALLETTE_STAKES_BET ? "call" : "stake",
                       MALLETTE_STAKES_OBJECT (move));
}

static void
tell (const MalletteTelling *telling, const char *name, GString *text)
{
  const MalletteStakesWager *before = telling->before, *after = telling->after;

  /* Translators: a player, then the total of the dice. */
  mallette_add_sentence (text, _ ("%s fait %d."), name, mallette_dice_total (&after->dice));
  mallette_stakes_wager_tell_verdict (after, name, text);
  if (after->point != before->point)
    /* Translators: %d is the total that would now lose. */
    mallette_add_sentence (text, _ ("C’est le point : il faut le refaire avant un %d."),
                           after->bet ? after->bet : 7);
}

static void
tell_choice (const MalletteTelling *telling, GString *text)
{
  if (MALLETTE_STAKES_VERB (telling->move) == MALLETTE_STAKES_STAKE)
    mallette_stakes_wager_tell_stake (telling, text);
  else
    /* Translators: a player, then a total of two dice. */
    mallette_add_sentence (text, _ ("%s annonce %d."), telling->names[telling->actor],
                           MALLETTE_STAKES_OBJECT (telling->move));
}

static char *
reason (gconstpointer state, MalletteMove move)
{
  const MalletteStakesWager *self = state;
  int call = self->stage == MALLETTE_STAKES_BET ? MALLETTE_STAKES_OBJECT (move) : self->bet;

  /* Translators: %.1f is a percentage. */
  return g_strdup_printf (_ ("Ce pari réussit dans %.1f %% des cas."), 100 * craps_chance (call));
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

MALLETTE_DICE_DEFINE_RULES (craps_rules,
                            MalletteStakesWager,
                            variant,
                            .standing = mallette_stakes_count_counters,
                            .reason = reason,
                            .continues_turn = mallette_stakes_wager_continues_turn);
