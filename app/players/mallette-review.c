#include "mallette-review.h"

#include <math.h>
#include <string.h>

#define MISTAKE_EQUITY 0.04
#define MISTAKE_CHANCE 0.06
#define MISTAKE_POINTS 3

#define GLANCE_SHARE 6 /* the part of the budget that every decision gets */
#define DOUBT_SHARE 2  /* the part of the threshold from which a loss is looked into */
#define ACCURACY_THRESHOLDS 4
#define N_REPLIES 4
#define MAX_THREADS 4

typedef struct
{
  MalletteVerdict verdict;
  gpointer state;
  gboolean is_done, is_judged;
} Decision;

typedef struct
{
  const MalletteGame *game;
  int n_seats;
  MallettePlayer judge;
  GArray *decisions;
  GCancellable *cancellable;
  MalletteProgressFunc progress;
  gpointer data;
  int n_taken, n_done; /* atomic */
} Work;

static const MalletteVerdict *
verdict_at (const MalletteReview *self, guint index)
{
  return &g_array_index (self->verdicts, MalletteVerdict, index);
}

static double
get_threshold (const MalletteGame *game, MalletteUnit unit)
{
  if (game->mistake > 0)
    return game->mistake;
  if (mallette_unit_is_share (unit))
    return MISTAKE_CHANCE;

  return unit == MALLETTE_UNIT_EQUITY ? MISTAKE_EQUITY : MISTAKE_POINTS;
}

/* Equities are graded as GNU Backgammon grades them. */
static MalletteGrade
find_grade (double loss, double threshold, MalletteUnit unit)
{
  if (loss >= (unit == MALLETTE_UNIT_EQUITY ? 4 : 3) * threshold)
    return MALLETTE_GRADE_BLUNDER;

  return loss >= 2 * threshold ? MALLETTE_GRADE_MISTAKE
         : loss >= threshold   ? MALLETTE_GRADE_INACCURACY
                               : MALLETTE_GRADE_GOOD;
}

gboolean
mallette_verdict_judge (MalletteVerdict *self,
                        const MallettePlayer *judge,
                        const MalletteGame *game,
                        int n_seats,
                        gconstpointer state,
                        GCancellable *cancellable)
{
  MalletteAnalysis analysis = { 1, self->played };
  const MalletteCandidate *best = &analysis.candidates[0];
  MallettePlayer glance = *judge;
  int shared = 0;

  glance.seed++;
  glance.max_nodes = (judge->max_nodes + GLANCE_SHARE - 1) / GLANCE_SHARE;
  glance.move_ms = (judge->move_ms + GLANCE_SHARE - 1) / GLANCE_SHARE;
  mallette_analyst_weigh (&glance, game, n_seats, state, &analysis, cancellable);
  if (best->value - analysis.played.value >= get_threshold (game, analysis.unit) / DOUBT_SHARE) {
    analysis.played = self->played;
    mallette_analyst_weigh (judge, game, n_seats, state, &analysis, cancellable);
  }
  if (isnan (analysis.played.value) || g_cancellable_is_cancelled (cancellable))
    return FALSE;

  self->unit = analysis.unit;
  self->played = analysis.played;
  self->better = best->value > self->played.value ? *best : self->played;
  self->value = self->better.value;
  self->loss = self->value - self->played.value;
  self->grade = find_grade (self->loss, get_threshold (game, self->unit), self->unit);
  self->is_routine = analysis.is_routine;
  if (self->grade && !game->analyse)
    mallette_analyst_follow (judge, game, n_seats, state, &self->better, N_REPLIES, cancellable);

  while (shared < MIN (self->played.n_turn, self->better.n_turn) - 1 &&
         self->played.moves[shared] == self->better.moves[shared])
    shared++;
  self->step = self->start + shared;
  self->move = self->played.moves[shared];
  self->best = self->better.moves[shared];

  return !g_cancellable_is_cancelled (cancellable);
}

/* A step is no decision if it is forced, or is not among the listed moves. The first of a whole
 * turn may be forced. */
static gboolean
is_decision (const MalletteGame *game, gconstpointer state, const MalletteCandidate *turn)
{
  MalletteMove moves[MALLETTE_MAX_MOVES];
  int n_moves = game->rules->list_moves (state, moves);

  for (int i = 0; i < n_moves && (n_moves > 1 || turn->n_turn > 1); i++) {
    if (moves[i] == turn->moves[0])
      return TRUE;
  }

  return FALSE;
}

/* Numbers the turns of a deal: as the move list does where there is a notation, else one by one. */
typedef struct
{
  int deal, number, last_seat;
} Numbering;

static int
count_turn (Numbering *self,
            const MalletteRules *rules,
            gconstpointer state,
            const MalletteCandidate *turn)
{
  int seat = rules->actor (state), deal = rules->deal ? rules->deal (state) : 0, number;
  gboolean is_notated = mallette_rules_has_notation (rules);
  g_autofree char *entry = is_notated
                             ? mallette_turn_notate (rules, state, turn->moves, turn->n_turn, TRUE)
                             : NULL;

  if (deal != self->deal)
    *self = (Numbering){ deal, 1, MALLETTE_NOBODY };
  if (seat == self->last_seat && rules->continues_turn && rules->continues_turn (state))
    return self->number;

  number = self->number + (is_notated ? seat <= self->last_seat : self->last_seat >= 0);
  /* A turn without an entry, such as the choice to throw, has the number of the next. */
  if (entry || !is_notated)
    *self = (Numbering){ deal, number, seat };

  return number;
}

static void
decision_clear (gpointer data)
{
  g_free (((Decision *) data)->state);
}

static GArray *
list_decisions (MalletteMatch *match, gpointer state)
{
  const MalletteGame *game = mallette_match_get_game (match);
  const MalletteRules *rules = game->rules;
  GArray *decisions = g_array_new (FALSE, FALSE, sizeof (Decision));
  guint n_steps = mallette_match_get_n_steps (match);
  Numbering numbering = { .last_seat = MALLETTE_NOBODY };

  g_array_set_clear_func (decisions, decision_clear);
  mallette_match_copy_state_at (match, 0, state);
  numbering.deal = rules->deal ? rules->deal (state) : 0;
  numbering.number = rules->first_turn ? rules->first_turn (state) : 1;

  for (guint index = 0; index < n_steps;) {
    Decision decision = { { index, rules->actor (state), .start = index } };
    MalletteCandidate *turn = &decision.verdict.played;

    *turn = game->analyse
              ? mallette_match_get_turn (match, index, state)
              : (MalletteCandidate){ { mallette_match_get_step (match, index).move }, 1 };
    turn->n_moves = turn->n_turn = MIN (turn->n_turn, (int) (n_steps - index));

    if (decision.verdict.seat >= 0) {
      decision.verdict.number = count_turn (&numbering, rules, state, turn);
      decision.verdict.deal = numbering.deal + 1;
      if (is_decision (game, state, turn)) {
        decision.state = g_memdup2 (state, rules->state_size);
        g_array_append_val (decisions, decision);
      }
    }

    for (int i = 0; i < turn->n_turn; i++, index++)
      rules->apply (state, turn->moves[i]);
  }

  for (guint i = 0; i < decisions->len && numbering.deal == 0; i++)
    g_array_index (decisions, Decision, i).verdict.deal = 0;

  return decisions;
}

/* Each decision is judged on its own, so the verdicts do not depend on the threads. */
static gpointer
judge_decisions (gpointer data)
{
  Work *work = data;
  guint index;

  while (!g_cancellable_is_cancelled (work->cancellable) &&
         (index = g_atomic_int_add (&work->n_taken, 1)) < work->decisions->len) {
    Decision *decision = &g_array_index (work->decisions, Decision, index);

    decision->is_judged = mallette_verdict_judge (&decision->verdict, &work->judge, work->game,
                                                  work->n_seats, decision->state,
                                                  work->cancellable);
    decision->is_done = !g_cancellable_is_cancelled (work->cancellable);
    if (work->progress)
      work->progress ((g_atomic_int_add (&work->n_done, 1) + 1.0) / work->decisions->len,
                      work->data);
  }

  return NULL;
}

static void
gather_verdicts (MalletteReview *self, GArray *decisions)
{
  for (guint i = 0; i < decisions->len; i++) {
    const Decision *decision = &g_array_index (decisions, Decision, i);

    if (!decision->is_done) {
      self->n_reviewed = decision->verdict.start;
      return;
    }

    /* A game that declares no unit is held to the first that it uses. */
    if (decision->is_judged && self->unit == MALLETTE_UNIT_NONE && self->verdicts->len == 0)
      self->unit = decision->verdict.unit;
    if (decision->is_judged && decision->verdict.unit == self->unit)
      g_array_append_val (self->verdicts, decision->verdict);
  }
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
  g_autoptr (GArray) decisions = list_decisions (match, &state);
  Work work = { game, setup->n_seats, *judge, decisions, cancellable, progress, data };
  int n_helpers = (int) MIN (g_get_num_processors (), MAX_THREADS) - 1;
  GThread *helpers[MAX_THREADS];

  self->unit = work.judge.unit = mallette_game_get_unit (game, setup);
  self->verdicts = g_array_new (FALSE, FALSE, sizeof (MalletteVerdict));
  self->n_reviewed = self->n_steps = mallette_match_get_n_steps (match);
  self->n_seats = setup->n_seats;

  for (int i = 0; i < n_helpers; i++)
    helpers[i] = g_thread_new ("review", judge_decisions, &work);
  judge_decisions (&work);
  for (int i = 0; i < n_helpers; i++)
    g_thread_join (helpers[i]);

  gather_verdicts (self, decisions);
  self->threshold = get_threshold (game, self->unit);
  self->has_luck = !mallette_review_is_partial (self) && self->unit == MALLETTE_UNIT_CHANCE &&
                   game->kind != MALLETTE_KIND_STRATEGY && self->n_seats > 1 &&
                   game->rules->actor (&state) == MALLETTE_NOBODY;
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
    if (verdict_at (self, i)->grade != MALLETTE_GRADE_GOOD)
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
    count += verdict_at (self, i)->seat == seat && !verdict_at (self, i)->is_routine;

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

double
mallette_review_measure_accuracy (const MalletteReview *self, int seat)
{
  guint count = mallette_review_count_decisions (self, seat);
  double sum = 0;

  for (guint i = 0; i < self->verdicts->len; i++) {
    if (verdict_at (self, i)->seat == seat && !verdict_at (self, i)->is_routine)
      sum += exp (-verdict_at (self, i)->loss / (ACCURACY_THRESHOLDS * self->threshold));
  }

  return count ? sum / count : NAN;
}

double
mallette_review_measure_error_rate (const MalletteReview *self, int seat)
{
  guint count = mallette_review_count_decisions (self, seat);

  return count ? 1000 * mallette_review_sum_losses (self, seat) / count : NAN;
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
