#include "mallette-review.h"

#define MISTAKE_CHANCE 0.06
#define MISTAKE_POINTS 3

static const MalletteVerdict *
verdict_at (const MalletteReview *self, guint index)
{
  return &g_array_index (self->verdicts, MalletteVerdict, index);
}

static double
get_threshold (const MalletteGame *game, MalletteUnit unit, double value)
{
  if (game->mistake > 0)
    return game->mistake;

  /* Values without a unit are either shares of a win or margins of score. */
  return unit == MALLETTE_UNIT_CHANCE ||
             (unit == MALLETTE_UNIT_NONE && !game->rules->round && value >= 0 && value <= 1)
           ? MISTAKE_CHANCE
           : MISTAKE_POINTS;
}

static void
judge_step (MalletteReview *self,
            MalletteMatch *match,
            guint index,
            gconstpointer state,
            const MallettePlayer *judge,
            GCancellable *cancellable)
{
  const MalletteGame *game = mallette_match_get_game (match);
  MalletteStep step = mallette_match_get_step (match, index);
  MalletteMove moves[MALLETTE_MAX_MOVES];
  double values[MALLETTE_MAX_MOVES] = { 0 };
  int n_moves = game->rules->list_moves (state, moves);
  MalletteVerdict verdict = { index, step.actor, step.move };
  int played = 0, best;

  while (played < n_moves && moves[played] != step.move)
    played++;
  if (n_moves < 2 || played == n_moves)
    return;

  self->unit = mallette_player_judge (judge, game, mallette_match_get_setup (match)->n_seats, state,
                                      values, cancellable);
  if (g_cancellable_is_cancelled (cancellable))
    return;

  best = played;
  for (int i = 0; i < n_moves; i++)
    best = values[i] > values[best] ? i : best;

  verdict.best = moves[best];
  verdict.value = values[best];
  verdict.loss = values[best] - values[played];
  verdict.is_mistake = verdict.loss >= get_threshold (game, self->unit, verdict.value);
  g_array_append_val (self->verdicts, verdict);
}

MalletteReview *
mallette_review_new (MalletteMatch *match,
                     const MallettePlayer *judge,
                     GCancellable *cancellable,
                     MalletteProgressFunc progress,
                     gpointer data)
{
  const MalletteRules *rules = mallette_match_get_game (match)->rules;
  guint n_steps = mallette_match_get_n_steps (match);
  MalletteReview *self = g_new0 (MalletteReview, 1);
  MalletteState state;

  self->verdicts = g_array_new (FALSE, FALSE, sizeof (MalletteVerdict));
  mallette_match_copy_state_at (match, 0, &state);

  for (guint i = 0; i < n_steps && !g_cancellable_is_cancelled (cancellable); i++) {
    MalletteStep step = mallette_match_get_step (match, i);

    if (step.actor >= 0)
      judge_step (self, match, i, &state, judge, cancellable);
    if (step.actor >= 0 && progress)
      progress ((i + 1.0) / n_steps, data);
    rules->apply (&state, step.move);
  }

  return self;
}

void
mallette_review_free (MalletteReview *self)
{
  g_array_unref (self->verdicts);
  g_free (self);
}

static int
compare_losses (gconstpointer a, gconstpointer b)
{
  const MalletteVerdict *one = a, *other = b;

  return (one->loss < other->loss) - (one->loss > other->loss);
}

GArray *
mallette_review_list_mistakes (const MalletteReview *self)
{
  GArray *mistakes = g_array_new (FALSE, FALSE, sizeof (MalletteVerdict));

  for (guint i = 0; i < self->verdicts->len; i++) {
    if (verdict_at (self, i)->is_mistake)
      g_array_append_vals (mistakes, verdict_at (self, i), 1);
  }
  g_array_sort (mistakes, compare_losses);

  return mistakes;
}

double
mallette_review_sum_losses (const MalletteReview *self, int seat)
{
  double sum = 0;

  for (guint i = 0; i < self->verdicts->len; i++)
    sum += verdict_at (self, i)->seat == seat ? verdict_at (self, i)->loss : 0;

  return sum;
}

double
mallette_review_measure_luck (const MalletteReview *self, int seat, int n_seats)
{
  double expected = 1.0 / n_seats, luck = 0;

  for (guint i = 0; i < self->verdicts->len; i++) {
    const MalletteVerdict *verdict = verdict_at (self, i);

    if (verdict->seat == seat) {
      luck += verdict->value - expected;
      expected = verdict->value - verdict->loss;
    } else {
      /* What another seat throws away is shared among the rest. */
      expected += verdict->loss / (n_seats - 1);
    }
  }

  return luck;
}
