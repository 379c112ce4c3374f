/* How the shell drives a view.
 *
 * Signals:
 *   "chosen" (const MalletteGesture *): a person has completed a gesture.
 *   "shown": the last position given has been animated, and has rested.
 *   "refused" (const char *): a click came to nothing, for this reason.
 *   "handled" (const char *): something was picked up, put back or switched, as these words say.
 *   "touched" (int, int): unless the stage's handling is for moves, a drag from one target to
 *     another, or a click if both are the same. 0 is no target.
 *   "changed": the prompt may have changed.
 */

#pragma once

#include "kit/mallette-view.h"
#include "mallette-stage.h"

MALLETTE_BEGIN_EXPORTS

/* The view of the game that @sight is of. */
MalletteView *mallette_view_new (const MalletteSight *sight);

MalletteStage *mallette_view_get_stage (MalletteView *self);
/* Whether the picture last shown was sharp, and had caught up with the stage. */
gboolean mallette_view_is_current (MalletteView *self);

/* Shows a new sight. After a step "shown" follows, never before this returns. */
void mallette_view_show (MalletteView *self, const MalletteSight *sight);

/* Takes in a change made to the stage: an offer, a hint. */
void mallette_view_refresh (MalletteView *self);
/* Paints everything again, after a change of preferences, language or side. */
void mallette_view_restyle (MalletteView *self);

/* Does what a click on the target @id does. */
void mallette_view_activate_target (MalletteView *self, int id);
/* Puts down what is picked up, or set ready. */
void mallette_view_put_down (MalletteView *self);
/* The target at a point of the widget, or 0. */
int mallette_view_hit (MalletteView *self, double x, double y);

/* mallette-view-controls.c: the widgets that stand for targets and buttons. */

typedef struct
{
  MalletteView *view;
  GPtrArray *targets;
  GPtrArray *buttons;
  gboolean answering; /* what changes now is the person's own doing */
} MalletteControls;

void mallette_controls_init (MalletteControls *self, MalletteView *view);
void mallette_controls_clear (MalletteControls *self);
void mallette_controls_sync (MalletteControls *self, MalletteStage *stage);
/* Brings the name of a @widget that has lost the focus up to date. */
void mallette_control_rename (GtkWidget *widget, MalletteStage *stage);
void
mallette_controls_allocate (MalletteControls *self, MalletteStage *stage, int width, int height);
/* What is left of a view of @width × @height for the table, once the buttons have their place. */
MalletteCanvas mallette_controls_leave_room (MalletteStage *stage, int width, int height);
/* The widget that stands for the target @id, or NULL. */
GtkWidget *mallette_controls_find (MalletteControls *self, int id);
/* The target that @widget stands for, or 0. */
int mallette_control_get_target (GtkWidget *widget);

MALLETTE_END_EXPORTS
