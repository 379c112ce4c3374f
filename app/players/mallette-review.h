/* Reviewing a match: every decision is judged again, on what its seat could know then. */

#pragma once

#include "mallette-analyst.h"

G_BEGIN_DECLS

typedef enum {
  MALLETTE_GRADE_GOOD,
  MALLETTE_GRADE_INACCURACY,
  MALLETTE_GRADE_MISTAKE,
  MALLETTE_GRADE_BLUNDER,
  MALLETTE_N_GRADES,
} MalletteGrade;

typedef struct
{
  guint step; /* counted from 0: the first at which the turn played and the better one part */
  int seat;
  MalletteMove move;
  MalletteMove best;
  double value; /* of the best move */
  double loss;  /* how much less the move played is worth */
  MalletteGrade grade;
  gboolean is_routine; /* it counts for no mark */

  MalletteUnit unit;
  guint start; /* the first step of the turn */
  int deal;    /* from 1, in a match that has had several; else 0 */
  int number;  /* of the turn in its deal */
  MalletteCandidate played;
  MalletteCandidate better;
} MalletteVerdict;

typedef struct
{
  MalletteUnit unit; /* of every value and loss */
  GArray *verdicts;  /* MalletteVerdict, in the order of play */
  guint n_steps;     /* of the match */
  guint n_reviewed;  /* fewer if the review was stopped */
  int n_seats;
  gboolean has_luck; /* the game had chance in it, and was reviewed in chances to its own end */
  guint winners;
  double threshold; /* the least loss that is an inaccuracy */
} MalletteReview;

/* Takes the share of the work done, in any of the threads that review. */
typedef void (*MalletteProgressFunc) (double done, gpointer data);

/* Judges the steps played, on several processors. Each decision gets a part of the budget of
 * @judge, and a doubtful one is judged again with all of it. If it is cancelled, the review holds
 * the first decisions. @match must not be in use elsewhere. */
MalletteReview *mallette_review_new (MalletteMatch *match,
                                     const MallettePlayer *judge,
                                     GCancellable *cancellable,
                                     MalletteProgressFunc progress,
                                     gpointer data);
void mallette_review_free (MalletteReview *self);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (MalletteReview, mallette_review_free)

/* Judges the turn @self->played in @state, as a review does, and fills in its value, its loss, its
 * grade and the better turn. Returns FALSE if it cannot be judged. */
gboolean mallette_verdict_judge (MalletteVerdict *self,
                                 const MallettePlayer *judge,
                                 const MalletteGame *game,
                                 int n_seats,
                                 gconstpointer state,
                                 GCancellable *cancellable);

/* The verdicts that are not good, worst first. */
GArray *mallette_review_list_mistakes (const MalletteReview *self);

gboolean mallette_review_is_partial (const MalletteReview *self);

/* How many decisions of @seat were judged, and what they cost it in all. */
guint mallette_review_count_decisions (const MalletteReview *self, int seat);
double mallette_review_sum_losses (const MalletteReview *self, int seat);
/* From 0 to 1: the mean worth of its decisions, which a loss of four thresholds divides by e. */
double mallette_review_measure_accuracy (const MalletteReview *self, int seat);
/* Its mean loss in thousandths. Both are NaN for a seat that decided nothing. */
double mallette_review_measure_error_rate (const MalletteReview *self, int seat);
/* The part of a win that @seat got over its even share, and that no move accounts for; with more
 * than two seats, none of its own. Only for a review that has luck. */
double mallette_review_measure_luck (const MalletteReview *self, int seat);

/* mallette-review-words.c */

/* The word of @unit in JSON. */
const char *mallette_unit_to_word (MalletteUnit unit);
/* @loss with the translated name of its unit. */
char *mallette_unit_format_loss (MalletteUnit unit, double loss);

const char *mallette_grade_to_word (MalletteGrade grade);
const char *mallette_grade_get_name (MalletteGrade grade);

/* The three parts of a row: "12… Nxe6?", "Better: Nf3 (d5 exd5)", and the grade with the loss. */
char *mallette_verdict_write_move (const MalletteVerdict *self, MalletteMatch *match);
char *mallette_verdict_write_better (const MalletteVerdict *self, MalletteMatch *match);
char *mallette_verdict_write_grade (const MalletteVerdict *self);

/* The accuracy or the error rate of @seat, and the count of its decisions by grade. */
char *mallette_review_write_mark (const MalletteReview *self, int seat);
char *mallette_review_write_tally (const MalletteReview *self, int seat);

G_END_DECLS
