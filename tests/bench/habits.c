#include "habits.h"

#include "players/mallette-mind.h"
#include "testing.h"

static MalletteMove
find_word (const MalletteThought *thought, const char *pattern)
{
  for (int i = thought->n_moves - 1; i >= 0; i--) {
    char word[MALLETTE_MOVE_TEXT_SIZE];

    thought->rules->write_move (thought->state, thought->moves[i], word);
    if (g_pattern_match_simple (pattern, word))
      return thought->moves[i];
  }

  return HABIT_NO_OPINION;
}

static MalletteMove
follow_habit (const Habit *habit, MalletteThought *thought)
{
  g_auto (GStrv) patterns = g_strsplit (habit->words ? habit->words : "", " ", -1);
  MalletteMove move = thought->n_moves == 1 ? thought->moves[0] : HABIT_NO_OPINION;

  for (int i = 0; patterns[i] && move == HABIT_NO_OPINION; i++)
    move = find_word (thought, patterns[i]);
  if (move == HABIT_NO_OPINION && habit->func)
    move = habit->func (thought, habit->number);

  for (int i = 0; i < thought->n_moves; i++) {
    if (thought->moves[i] == move)
      return move;
  }
  if (move != HABIT_NO_OPINION)
    g_error ("%s: a player who %s made an illegal move", thought->game->id, habit->name);

  return move;
}

static double
measure (const MalletteRules *rules, gconstpointer state, const HabitTable *table, int seat)
{
  guint winners;

  if (table->unit == HABIT_SCORE)
    return (double) rules->score (state, seat) / rules->deal (state);
  if (table->unit == HABIT_RATING)
    return rules->evaluate (state, seat) / 100.0 / rules->deal (state);

  winners = mallette_rules_winners (rules, state, table->n_seats);

  return winners >> seat & 1 ? 100.0 / __builtin_popcount (winners) : 0;
}

/* Luck starts afresh with each deal, so that one choice does not change all the later cards. */
static void
play_game (const Habit *habit, const HabitTable *table, guint seats, guint seed, gpointer state)
{
  const MalletteGame *game = testing_get_game (table->id);
  const MalletteRules *rules = game->rules;
  MalletteRandom luck = { 0 }, whim = { 0 };
  int actor, deal = -1;

  while ((actor = rules->actor (state)) != MALLETTE_NOBODY &&
         (!table->n_deals || rules->deal (state) < table->n_deals)) {
    MallettePlayer expert = { MALLETTE_LEVEL_EXPERT, .max_nodes = table->nodes };
    MalletteMove move = HABIT_NO_OPINION;
    MalletteMind mind;

    if (rules->deal (state) != deal) {
      deal = rules->deal (state);
      luck = mallette_random_new (seed, 2 * deal);
      whim = mallette_random_new (seed, 2 * deal + 1);
    }

    expert.seed = mallette_random_next (&whim);
    if (actor == MALLETTE_CHANCE)
      move = mallette_rules_random_move (rules, state, &luck);
    else if (seats >> actor & 1)
      move = follow_habit (habit,
                           mallette_mind_start (&mind, &expert, game, table->n_seats, state, NULL));
    if (move == HABIT_NO_OPINION)
      move = mallette_player_choose (&expert, game, table->n_seats, state, NULL).move;
    rules->apply (state, move);
  }
}

double
habit_play_round (const Habit *habit, const HabitTable *table, gboolean is_common, guint seed)
{
  g_autoptr (MalletteMatch) match = testing_match (table->id, table->n_seats, table->options);
  const MalletteRules *rules = mallette_match_get_game (match)->rules;
  double gain = 0;

  for (int odd = 0; odd < table->n_seats; odd++) {
    MalletteState state;

    memcpy (&state, mallette_match_get_state (match), rules->state_size);
    play_game (habit, table, is_common ? ~(1u << odd) : 1u << odd, seed, &state);

    gain += measure (rules, &state, table, odd);
    for (int seat = 0; seat < table->n_seats; seat++)
      gain -= measure (rules, &state, table, seat) / table->n_seats;
  }

  return (is_common ? -gain : gain) / table->n_seats;
}

MalletteMove
habit_follow_instinct (MalletteThought *thought, int number)
{
  return thought->rules->instinct (thought->state, thought->moves, thought->n_moves,
                                   &thought->random);
}
