/* Nasty three, of ../README.md. The moves are NASTY_THREE_THROW and NASTY_THREE_STOP. */

#include "nasty-three.h"

int
nasty_three_sum_kept (const NastyThree *state, int seat)
{
  int sum = 0;

  for (int round = 0; round < state->dice.n_seats; round++)
    sum += state->kept[round][seat];

  return sum;
}

int
nasty_three_find_best (const NastyThree *state)
{
  int best = 0;

  for (int seat = 0; seat < state->dice.n_seats && state->dice.round < state->dice.n_seats; seat++)
    best = MAX (best, state->kept[state->dice.round][seat]);

  return best;
}

static void
end_round (NastyThree *self)
{
  MalletteDice *dice = &self->dice;
  int totals[MALLETTE_DICE_MAX_SEATS] = { 0 };
  guint leaders = mallette_dice_find_best (dice->scores, mallette_dice_all_seats (dice), FALSE);

  if (++dice->round < dice->n_seats) {
    dice->seat = dice->round;
    return;
  }

  for (int seat = 0; seat < dice->n_seats; seat++)
    totals[seat] = nasty_three_sum_kept (self, seat);
  mallette_dice_pick (dice, mallette_dice_find_best (totals, leaders, FALSE), FALSE);
}

static void
pick (gpointer state, int seat)
{
  NastyThree *self = state;

  if (self->dice.round == self->dice.n_seats) {
    mallette_dice_win (&self->dice, seat);
    return;
  }

  self->won[self->dice.round] = 1u << seat;
  self->dice.scores[seat]++;
  end_round (self);
}

static void
end_turn (NastyThree *self, int points)
{
  MalletteDice *dice = &self->dice;
  int *kept = self->kept[dice->round];

  kept[dice->seat] = points;
  self->played[dice->round] |= 1u << dice->seat;
  dice->phase = MALLETTE_DICE_THROW;
  dice->n_throws = 0;
  dice->seat = (dice->seat + 1) % dice->n_seats;
  if (dice->seat != dice->round)
    return;

  if (nasty_three_find_best (self) > 0)
    mallette_dice_pick (dice, mallette_dice_find_best (kept, mallette_dice_all_seats (dice), FALSE),
                        FALSE);
  else
    end_round (self);
}

static void
count (gpointer state)
{
  NastyThree *self = state;
  int face = self->dice.faces[0];

  if (self->dice.n_throws == 1) {
    self->points = 0;
    memset (self->chain, 0, sizeof self->chain);
  }
  memmove (self->chain + 1, self->chain, sizeof self->chain - 1);
  self->chain[0] = face;

  if (face == NASTY_THREE_FACE) {
    end_turn (self, 0);
  } else {
    self->points += face;
    self->dice.phase = MALLETTE_DICE_CHOOSE;
  }
}

static int
list_choices (gconstpointer state, MalletteMove *moves)
{
  moves[0] = NASTY_THREE_THROW;
  moves[1] = NASTY_THREE_STOP;

  return 2;
}

static void
choose (gpointer state, MalletteMove move)
{
  NastyThree *self = state;

  if (move == NASTY_THREE_STOP)
    end_turn (self, self->points);
  else
    mallette_dice_throw_on (&self->dice);
}

static void
write_choice (gconstpointer state, MalletteMove move, char *text)
{
  mallette_write_word (text, "%s", move == NASTY_THREE_STOP ? "stop" : "throw");
}

static void
tell (const MalletteTelling *telling, const char *name, GString *text)
{
  const NastyThree *self = telling->after;
  int round = ((const MalletteDice *) telling->before)->round;

  if (self->chain[0] != NASTY_THREE_FACE)
    mallette_add_sentence (text,
                           /* Translators: a player, a throw, then the points of the turn. */
                           _ ("%s fait %d et monte à %d."), name, self->chain[0], self->points);
  else
    mallette_add_sentence (text,
                           /* Translators: %s is a player. */
                           _ ("Le méchant trois ! %s ne marque rien."), name);

  if (self->dice.round > round && !self->won[round])
    mallette_add_sentence (text, "%s", _ ("Personne ne gagne cette manche."));
}

static void
tell_choice (const MalletteTelling *telling, GString *text)
{
  int points = ((const NastyThree *) telling->after)->points;

  if (telling->move == NASTY_THREE_STOP)
    mallette_add_sentence (text,
                           /* Translators: a player, then a number. */
                           g_dngettext (GETTEXT_PACKAGE, "%s s’arrête avec %d point.",
                                        "%s s’arrête avec %d points.", points),
                           telling->names[telling->actor], points);
}

static void
tell_pick (const MalletteTelling *telling, const char *name, GString *text)
{
  const NastyThree *self = telling->after;
  int round = ((const MalletteDice *) telling->before)->round;

  if (round < self->dice.n_seats && self->won[round])
    mallette_add_sentence (text,
                           /* Translators: %s is a player. */
                           _ ("%s gagne la manche."), name);
}

static char *
standing (gconstpointer state, int seat)
{
  int won = mallette_dice_score (state, seat);

  return g_strdup_printf (
    g_dngettext (GETTEXT_PACKAGE, "%d manche gagnée", "%d manches gagnées", won), won);
}

static char *
reason (gconstpointer state, MalletteMove move)
{
  double odds[2];

  if (nasty_three_find_game_odds (state, odds))
    return g_strdup_printf (
      /* Translators: two percentages. */
      _ ("Chances de gagner la partie : %.0f %% en relançant, %.0f %% en vous arrêtant."),
      100 * odds[NASTY_THREE_THROW], 100 * odds[NASTY_THREE_STOP]);

  nasty_three_find_round_odds (state, odds);

  return g_strdup_printf (
    /* Translators: two percentages. */
    _ ("Chances de gagner la manche : %.0f %% en relançant, %.0f %% en vous arrêtant."),
    100 * odds[NASTY_THREE_THROW], 100 * odds[NASTY_THREE_STOP]);
}

static const MalletteDiceVariant variant = {
  .n_dice = 1,
  .count = count,
  .tell = tell,
  .list_choices = list_choices,
  .choose = choose,
  .write_choice = write_choice,
  .tell_choice = tell_choice,
  .pick = pick,
  .tell_pick = tell_pick,
  .ending =
    /* Translators: %s is a player. */
  N_ ("%s l’emporte : on compte les manches gagnées, puis les points gardés."),
};

MALLETTE_DICE_DEFINE_RULES (nasty_three_rules,
                            NastyThree,
                            variant,
                            .reason = reason,
                            .standing = standing,
                            .continues_turn = mallette_dice_continues_turn);
