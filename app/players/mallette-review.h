/* Reviewing a match: every decision is judged again, on what its seat could know then. */

#pragma once

#include "mallette-player.h"

G_BEGIN_DECLS

#define MALLETTE_REVIEW_MOVE_MS 300

typedef struct
{
  guint step; /* counted from 0 */
  int seat;
  MalletteMove move;
  MalletteMove best;
  double value; /* of the best move */
  double loss;  /* how much less the move played is worth */
  gboolean is_mistake;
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
} MalletteReview;

/* Takes the share of the work done, in the thread that reviews. */
typedef void (*MalletteProgressFunc) (double done, gpointer data);

/* Judges the steps played, within the budget of @judge for each. If it is cancelled, the review
 * holds those judged so far. @match must not be in use elsewhere. */
MalletteReview *mallette_review_new (MalletteMatch *match,
                                     const MallettePlayer *judge,
                                     GCancellable *cancellable,
                                     MalletteProgressFunc progress,
                                     gpointer data);
void mallette_review_free (MalletteReview *self);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (MalletteReview, mallette_review_free)

/* The verdicts that are mistakes, worst first. */
GArray *mallette_review_list_mistakes (const MalletteReview *self);

gboolean mallette_review_is_partial (const MalletteReview *self);

/* How many decisions of @seat were judged, and what they cost it in all. */
guint mallette_review_count_decisions (const MalletteReview *self, int seat);
double mallette_review_sum_losses (const MalletteReview *self, int seat);
/* The part of a win that @seat got over its even share, and that no move accounts for; with more
 * than two seats, none of its own. Only for a review that has luck. */
double mallette_review_measure_luck (const MalletteReview *self, int seat);

/* The word of @unit in JSON. */
const char *mallette_unit_to_word (MalletteUnit unit);
/* @loss with the translated name of its unit. */
char *mallette_unit_format_loss (MalletteUnit unit, double loss);

G_END_DECLS
