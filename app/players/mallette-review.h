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
  MalletteUnit unit;
  GArray *verdicts; /* MalletteVerdict, in the order of play */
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

/* What the moves of @seat cost it in all. */
double mallette_review_sum_losses (const MalletteReview *self, int seat);
/* What its prospects gained that no seat's move accounts for. Only for chances of winning. */
double mallette_review_measure_luck (const MalletteReview *self, int seat, int n_seats);

G_END_DECLS
