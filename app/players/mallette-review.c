#include "mallette-review.h"

#include <glib/gi18n-lib.h>

#define MISTAKE_EQUITY 0.04
#define MISTAKE_CHANCE 0.06
#define MISTAKE_POINTS 3

static const MalletteVerdict *
verdict_at (const MalletteReview *self, guint index)
{
  return &g_array_index (self->verdicts, MalletteVerdict, index);
}

static gboolean
is_share (MalletteUnit unit)
{
  return unit == MALLETTE_UNIT_CHANCE || unit == MALLETTE_UNIT_ROUND ||
         unit == MALLETTE_UNIT_RATING;
}

static double
get_threshold (const MalletteGame *game, MalletteUnit unit)
{
  if (game->mistake > 0)
    return game->mistake;
  if (is_share (unit))
    return MISTAKE_CHANCE;

  return unit == MALLETTE_UNIT_EQUITY ? MISTAKE_EQUITY : MISTAKE_POINTS;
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
  MallettePlayer player = *judge;
  int played = 0, best;
  MalletteUnit unit;

  while (played < n_moves && moves[played] != step.move)
    played++;
  if (n_moves < 2 || played == n_moves)
    return;

  player.unit = self->unit;
  unit = mallette_player_judge (&player, game, self->n_seats, state, values, cancellable);
  if (g_cancellable_is_cancelled (cancellable))
    return;

  /* A game that declares no unit is held to the first that it uses. */
  if (self->unit == MALLETTE_UNIT_NONE && self->verdicts->len == 0)
    self->unit = unit;
  if (unit != self->unit)
    return;

  /* Players add a hair to a value to part equal moves. */
  for (int i = 0; i < n_moves && is_share (unit); i++)
    values[i] = CLAMP (values[i], 0, 1);

  best = played;
  for (int i = 0; i < n_moves; i++)
    best = values[i] > values[best] ? i : best;

  verdict.best = moves[best];
  verdict.value = values[best];
  verdict.loss = values[best] - values[played];
  verdict.is_mistake = verdict.loss >= get_threshold (game, unit);
  g_array_append_val (self->verdicts, verdict);
}

MalletteReview *
mallette_review_new (MalletteMatch *match,
                     const MallettePlayer *judge,
                     GCancellable *cancellable,
                     MalletteProgressFunc progress,
                     gpointer data)
{
  const MalletteGame *game = mallette_match_get_game (match);
  const MalletteSetup *setup = mallette_match_get_setup (match);
  MalletteReview *self = g_new0 (MalletteReview, 1);
  MalletteState state;

  self->unit = mallette_game_get_unit (game, setup);
  self->verdicts = g_array_new (FALSE, FALSE, sizeof (MalletteVerdict));
  self->n_steps = mallette_match_get_n_steps (match);
  self->n_seats = setup->n_seats;
  mallette_match_copy_state_at (match, 0, &state);

  for (; self->n_reviewed < self->n_steps; self->n_reviewed++) {
    MalletteStep step = mallette_match_get_step (match, self->n_reviewed);

    if (step.actor >= 0) {
      judge_step (self, match, self->n_reviewed, &state, judge, cancellable);
      if (g_cancellable_is_cancelled (cancellable))
        return self;
      if (progress)
        progress ((self->n_reviewed + 1.0) / self->n_steps, data);
    }
    game->rules->apply (&state, step.move);
  }

  self->has_luck = self->unit == MALLETTE_UNIT_CHANCE && game->kind != MALLETTE_KIND_STRATEGY &&
                   self->n_seats > 1 && game->rules->actor (&state) == MALLETTE_NOBODY;
  if (self->has_luck)
    self->winners = mallette_rules_winners (game->rules, &state, self->n_seats);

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

gboolean
mallette_review_is_partial (const MalletteReview *self)
{
  return self->n_reviewed < self->n_steps;
}

guint
mallette_review_count_decisions (const MalletteReview *self, int seat)
{
  guint count = 0;

  for (guint i = 0; i < self->verdicts->len; i++)
    count += verdict_at (self, i)->seat == seat;

  return count;
}

double
mallette_review_sum_losses (const MalletteReview *self, int seat)
{
  double sum = 0;

  for (guint i = 0; i < self->verdicts->len; i++)
    sum += verdict_at (self, i)->seat == seat ? verdict_at (self, i)->loss : 0;

  return sum;
}

/* Partners win together, so an even share is that of as many seats as won. */
double
mallette_review_measure_luck (const MalletteReview *self, int seat)
{
  double luck = (self->winners >> seat & 1) -
                (double) __builtin_popcount (self->winners) / self->n_seats;

  luck += mallette_review_sum_losses (self, seat);
  if (self->n_seats == 2)
    luck -= mallette_review_sum_losses (self, !seat);

  return luck;
}

const char *
mallette_unit_to_word (MalletteUnit unit)
{
  static const char *const words[] = {
    [MALLETTE_UNIT_NONE] = "none",     [MALLETTE_UNIT_CHANCE] = "chance",
    [MALLETTE_UNIT_POINTS] = "points", [MALLETTE_UNIT_EQUITY] = "equity",
    [MALLETTE_UNIT_MARGIN] = "points", [MALLETTE_UNIT_ROUND] = "round-chance",
    [MALLETTE_UNIT_RATING] = "rating",
  };

  return words[unit < G_N_ELEMENTS (words) ? unit : MALLETTE_UNIT_NONE];
}

char *
mallette_unit_format_loss (MalletteUnit unit, double loss)
{
  switch (unit) {
  case MALLETTE_UNIT_CHANCE:
    /* Translators: these six follow "Loss:". %.1f is a percentage. */
    return g_strdup_printf (_ ("%.1f %% de chances de gagner"), 100 * loss);
  case MALLETTE_UNIT_ROUND:
    /* Translators: %.1f is a percentage. */
    return g_strdup_printf (_ ("%.1f %% de chances dans la manche"), 100 * loss);
  case MALLETTE_UNIT_POINTS:
  case MALLETTE_UNIT_MARGIN:
    /* Translators: %.2f is a number of points, with decimals. */
    return g_strdup_printf (_ ("%.2f pt"), loss);
  case MALLETTE_UNIT_EQUITY:
    /* Translators: equity is the gain to expect in backgammon, as a share of the stake. */
    return g_strdup_printf (_ ("%.3f d’équité"), loss);
  case MALLETTE_UNIT_RATING:
    return g_strdup_printf (_ ("%.1f sur 100 à la note de l’ordinateur"), 100 * loss);
  default:
    return g_strdup_printf (_ ("%.2f sur l’échelle de l’ordinateur"), loss);
  }
}
