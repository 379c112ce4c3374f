#include "duel.h"

#include "child.h"
#include "testing.h"

/* In a race, a child is as quick as the beginner. */
static MalletteLevel
draw_level (int strength, MalletteRandom *random)
{
  return strength == DUEL_CHILD ? MALLETTE_LEVEL_BEGINNER
                                : mallette_strength_draw_level (strength, random);
}

static MalletteMove
choose (const Duel *self, gconstpointer state, const int *strengths, MalletteRandom *random)
{
  int actor = self->game->rules->actor (state);
  MalletteLevel levels[MALLETTE_MAX_SEATS];

  if (actor >= 0 && strengths[actor] == DUEL_CHILD)
    return child_choose (self->game, self->setup.n_seats, state, random);

  for (int seat = 0; seat < self->setup.n_seats; seat++)
    levels[seat] = draw_level (strengths[seat], random);
  if (actor == MALLETTE_OPEN)
    return mallette_reflex_run (self->game, state, levels, random).move;

  return mallette_player_choose (
           &(MallettePlayer){ levels[actor], mallette_random_next (random), self->nodes },
           self->game, self->setup.n_seats, state, NULL)
    .move;
}

Duel
duel_new (const MalletteGame *game, const char *options, guint64 nodes)
{
  Duel self = { game, mallette_game_default_setup (game), nodes };

  self.setup.n_seats = g_bit_nth_lsf (game->seats, 1);
  if (options && !mallette_game_set_options (game, &self.setup, options, NULL))
    g_error ("%s does not take the options %s", game->id, options);

  return self;
}

double
duel_play (const Duel *self, int player, int rival, int seat, guint64 seed)
{
  const MalletteRules *rules = self->game->rules;
  MalletteRandom luck = mallette_random_new (seed, 0), whim = mallette_random_new (seed, 1 + seat);
  int strengths[MALLETTE_MAX_SEATS] = { 0 }, n_seats = self->setup.n_seats;
  MalletteState state;
  guint winners;

  for (int i = 0; i < n_seats; i++)
    strengths[i] = i == seat ? player : rival;

  mallette_rules_start (rules, &self->setup, &state);
  for (int actor; (actor = rules->actor (&state)) != MALLETTE_NOBODY;) {
    MalletteMove move = actor == MALLETTE_CHANCE ? mallette_rules_random_move (rules, &state, &luck)
                                                 : choose (self, &state, strengths, &whim);
    char word[MALLETTE_MOVE_TEXT_SIZE];

    if (self->record) {
      g_autofree char *notation = rules->notate && actor >= 0 ? rules->notate (&state, move) : NULL;

      rules->write_move (&state, move, word);
      g_string_append_printf (self->record, " %s", notation ? notation : word);
    }
    rules->apply (&state, move);
  }

  winners = mallette_rules_winners (rules, &state, n_seats);

  return winners ? (double) (winners >> seat & 1) / __builtin_popcount (winners) : 1.0 / n_seats;
}
