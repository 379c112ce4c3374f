#include "mallette-records.h"

#include <math.h>

#define RUN_FOR_ADVICE 3

static void
tally_clear (gpointer data)
{
  g_free (((MalletteTally *) data)->person);
}

GArray *
mallette_records_new (void)
{
  GArray *records = g_array_new (FALSE, TRUE, sizeof (MalletteTally));

  g_array_set_clear_func (records, tally_clear);

  return records;
}

static MalletteTally *
find_tally (GArray *records, const char *person, const MalletteGame *game, MalletteLevel level)
{
  for (guint i = 0; i < records->len; i++) {
    MalletteTally *tally = &g_array_index (records, MalletteTally, i);

    if (tally->game == game && tally->level == level && g_str_equal (tally->person, person))
      return tally;
  }

  g_array_append_vals (
    records, &(MalletteTally){ g_strdup (person), game, level, .best_score = G_MININT }, 1);

  return &g_array_index (records, MalletteTally, records->len - 1);
}

void
mallette_records_add (GArray *records, MalletteMatch *match)
{
  MalletteLevel level = MALLETTE_LEVEL_HUMAN;
  MalletteResult result;

  if (!mallette_match_get_result (match, &result))
    return;

  for (int seat = 0; seat < mallette_match_get_setup (match)->n_seats; seat++)
    level = MAX (level, mallette_match_get_seat (match, seat)->level);

  MALLETTE_FOR_EACH_BIT (seat, mallette_match_get_people (match)) {
    MalletteTally *tally = find_tally (records, mallette_match_get_seat (match, seat)->name,
                                       mallette_match_get_game (match), level);
    gboolean won = result.winners >> seat & 1;

    if (mallette_match_get_facts (match)->assisted) {
      tally->n_assisted++;
      continue;
    }

    tally->n_played++;
    tally->n_won += won;
    tally->n_drawn += !result.winners;
    tally->best_score = MAX (tally->best_score, result.scores[seat]);
    tally->streak = won              ? MAX (tally->streak, 0) + 1
                    : result.winners ? MIN (tally->streak, 0) - 1
                                     : 0;
    tally->best_streak = MAX (tally->best_streak, tally->streak);
  }
}

MalletteLevel
mallette_tally_suggest_level (const MalletteTally *tally)
{
  int direction = tally->streak > 0 ? 1 : -1;

  if (ABS (tally->streak) < RUN_FOR_ADVICE || tally->level == MALLETTE_LEVEL_HUMAN)
    return tally->level;

  for (int level = tally->level + direction;
       level > MALLETTE_LEVEL_RANDOM && level < MALLETTE_N_LEVELS; level += direction) {
    if (mallette_game_offers_level (tally->game, level))
      return level;
  }

  return tally->level;
}

/* The face that a chance move shows, or 0 if it is no die. */
static int
read_face (const MalletteRules *rules, gconstpointer state, MalletteMove move)
{
  char word[MALLETTE_MOVE_TEXT_SIZE];

  rules->write_move (state, move, word);

  return word[0] >= '1' && word[0] <= '6' && !word[1] ? word[0] - '0' : 0;
}

gboolean
mallette_rules_throws_die (const MalletteRules *rules, gconstpointer state)
{
  MalletteMove moves[MALLETTE_MAX_MOVES];

  return rules->actor (state) == MALLETTE_CHANCE && rules->list_moves (state, moves) == 6 &&
         read_face (rules, state, moves[0]);
}

guint
mallette_match_count_throws (MalletteMatch *match, int viewer, MalletteThrows *throws)
{
  const MalletteRules *rules = mallette_match_get_game (match)->rules;
  int owner = MALLETTE_MAX_SEATS;
  MalletteState state;
  guint total = 0;

  *throws = (MalletteThrows){ 0 };
  mallette_match_copy_state_at (match, 0, &state);

  for (guint i = 0; i < mallette_match_get_n_steps (match); i++) {
    MalletteStep step = mallette_match_get_step (match, i);
    int author = step.actor >= 0 ? step.actor : mallette_rules_thrower (rules, &state);

    /* The later dice of a throw, and those that follow a decision, name no thrower. */
    owner = author >= 0 ? author : owner;
    if (mallette_rules_throws_die (rules, &state) &&
        mallette_rules_observe_move (rules, &state, step.move, viewer) == step.move) {
      throws->counts[owner][read_face (rules, &state, step.move) - 1]++;
      total++;
    }
    rules->apply (&state, step.move);
  }

  return total;
}

double
mallette_throws_get_likelihood (const guint counts[6])
{
  double expected = 0, x = 0;

  for (int face = 0; face < 6; face++)
    expected += counts[face] / 6.0;
  for (int face = 0; face < 6 && expected > 0; face++)
    x += pow (counts[face] - expected, 2) / expected;

  /* The upper tail of the chi-squared law, which has a closed form at five degrees of freedom. */
  return erfc (sqrt (x / 2)) + sqrt (2 * x / G_PI) * exp (-x / 2) * (1 + x / 3);
}
