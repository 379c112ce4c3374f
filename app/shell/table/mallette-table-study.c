/* What a table has for study: the move list, problems, drawn arrows and moves set ready. */

#include "mallette-table-private.h"
#include "shell/study/mallette-markers.h"
#include "shell/study/mallette-premove.h"
#include "shell/study/mallette-problem-bar.h"

void
mallette_table_start_study (MalletteTable *self)
{
  mallette_move_list_attach (self->moves, GTK_WIDGET (self), self->referee, self->place);
  g_signal_connect_object (self->flap, "notify::folded", G_CALLBACK (mallette_table_update_study),
                           self, G_CONNECT_SWAPPED);
  if (self->game->kind == MALLETTE_KIND_STRATEGY)
    mallette_markers_attach (self->view);
  if ((self->game->flags & MALLETTE_GAME_PREMOVES) && self->game->editor &&
      !mallette_table_is_teaching (self))
    mallette_premove_attach (self->view, self->place);
}

gboolean
mallette_table_hides_solution (MalletteTable *self)
{
  GtkWidget *bar = adw_bin_get_child (self->solving_slot);

  return bar && mallette_problem_bar_is_hiding (MALLETTE_PROBLEM_BAR (bar));
}

void
mallette_table_update_study (MalletteTable *self)
{
  MalletteListing listing = MALLETTE_LISTING_WHOLE;

  if (mallette_table_is_teaching (self))
    listing = MALLETTE_LISTING_LOCKED;
  else if (mallette_table_hides_solution (self))
    listing = MALLETTE_LISTING_PAST;

  mallette_move_list_update (self->moves, listing);
  /* An ending has the room at first. */
  self->is_studied |= mallette_match_get_facts (self->match)->imported ||
                      (self->finished && !mallette_place_get_sight (self->place)->over);
  gtk_widget_set_visible (self->step_bar, self->is_studied && listing == MALLETTE_LISTING_WHOLE &&
                                            adw_flap_get_folded (self->flap));
  gtk_widget_set_visible (self->side_line_bar,
                          listing != MALLETTE_LISTING_PAST &&
                            mallette_place_get_sight (self->place)->on_side_line);
}

void
mallette_table_pose_problem (MalletteTable *self)
{
  MalletteProblemBar *bar = mallette_problem_bar_new (self->referee, self->place);

  adw_bin_set_child (self->solving_slot, GTK_WIDGET (bar));
  g_signal_connect_object (bar, "revealed", G_CALLBACK (mallette_table_update_study), self,
                           G_CONNECT_SWAPPED);
  mallette_view_get_stage (self->view)->scene.flipped = mallette_problem_bar_get_solver (bar) != 0;
  mallette_view_restyle (self->view);
  mallette_table_update_study (self);
}
