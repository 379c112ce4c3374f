/* Solves the play of a deal with all cards open: can the declarer still take so much?
 *
 * It is an alpha-beta search with a null window, and a table of bounds for the positions between
 * two tricks. Players are numbered clockwise from the declarer, who is 0.
 */

#pragma once

#include "contract.h"

typedef struct
{
  MalletteCards hands[SKAT_PLAYERS];
  MalletteCards table; /* the trick so far */
  guint8 n_cards;
  guint8 turn;
  guint8 led;
  guint8 best;
  guint8 holder; /* of the best card */
  guint8 pot;    /* the worth of the trick so far */
  guint8 left;   /* of the trick and the hands */
} SkatPosition;

/* What the search needs to know of the cards in one game. */
typedef struct
{
  MalletteCards trumps;
  MalletteCards blanks; /* worth nothing */
  int least_worth;      /* of the others */
  MalletteCards suit[MALLETTE_N_CARDS];
  MalletteCards beaters[MALLETTE_N_CARDS];
  guint8 power[MALLETTE_N_CARDS];
  guint8 worth[MALLETTE_N_CARDS];
  guint8 twin[MALLETTE_N_CARDS];       /* the next card up its suit if it is worth the same */
  guint8 trump_list[MALLETTE_N_CARDS]; /* from the highest; ends with TRICKS_NONE */
  gboolean is_null;
} SkatOrder;

typedef struct _SkatSolver SkatSolver;

/* With @counts_cards, and in a null game, every card is worth 1 in place of its points. */
void mallette_skat_order_init (SkatOrder *order, int game, gboolean counts_cards);

/* It spends the nodes of @thought, and its answers mean nothing once that is exhausted. */
SkatSolver *mallette_skat_solver_new (MalletteThought *thought);
void mallette_skat_solver_free (SkatSolver *self);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (SkatSolver, mallette_skat_solver_free)

/* Starts on another deal, before its first lead. @order must outlast the deal. */
SkatPosition mallette_skat_solver_begin (SkatSolver *self,
                                         const SkatOrder *order,
                                         const MalletteCards *hands,
                                         int leader);
/* The same for a whole state in play. */
SkatPosition
mallette_skat_solver_resume (SkatSolver *self, const SkatOrder *order, const Skat *skat);

/* Returns the worth of the trick if this card gives it to the declarer, else 0. */
int mallette_skat_solver_play (const SkatSolver *self, SkatPosition *position, int card);
/* How good @card looks at a glance, from about -50 to 100. */
int mallette_skat_solver_glance (const SkatSolver *self, const SkatPosition *position, int card);

/* Whether the declarer takes cards worth @need or more from here on; in a null game, against their
 * will. Only the last @horizon tricks are searched: before those, all play at a glance. */
gboolean
mallette_skat_solver_reaches (SkatSolver *self, SkatPosition position, int need, int horizon);
