/* Several people at one screen: the curtain, open hands, and the start of a race. */

#include <glib/gi18n-lib.h>

#include "mallette-table-private.h"
#include "shell/mallette-dialogs.h"
#include "shell/mallette-settings.h"

void
mallette_table_update_covers (MalletteTable *self, const MalletteSight *sight)
{
  GtkWidget *view = GTK_WIDGET (self->view);
  gboolean was_covered = !gtk_widget_get_can_focus (view);
  gboolean is_covered = sight->phase == MALLETTE_PHASE_CURTAIN || sight->is_held;

  mallette_curtain_update (self->curtain, sight);
  mallette_starter_update (self->starter, sight, mallette_view_get_stage (self->view)->picture);
  gtk_widget_set_can_focus (view, !is_covered);
  gtk_widget_set_can_target (view, !is_covered);
  gtk_widget_set_child_visible (view, !sight->hides_race);

  /* Someone who is reading the rules keeps their place. */
  if ((is_covered || was_covered) && !(sight->is_held && mallette_table_is_track_blocked (self)))
    gtk_widget_grab_focus (GTK_WIDGET (self));
}

void
mallette_table_lift_curtain (MalletteTable *self)
{
  mallette_place_lift_curtain (self->place);
}

gboolean
mallette_table_can_open_hands (MalletteTable *self)
{
  const MalletteSight *sight = mallette_place_get_sight (self->place);

  for (int seat = 0; seat < sight->setup.n_seats; seat++) {
    if (sight->seats[seat].is_child && !sight->seats[seat].is_elsewhere)
      return mallette_place_has_hands (self->place);
  }

  return FALSE;
}

void
mallette_table_update_hands (MalletteTable *self)
{
  mallette_place_set_open_hands (self->place,
                                 g_settings_get_boolean (mallette_settings_get (), "open-hands") &&
                                   mallette_table_can_open_hands (self));
}

static void
open_hands_cb (gpointer table, gpointer data)
{
  g_settings_set_boolean (mallette_settings_get (), "open-hands", TRUE);
}

void
mallette_table_ask_open_hands (MalletteTable *self)
{
  mallette_dialog_confirm (
    self,
    &(MalletteQuestion){
      _ ("Jouer cartes sur table ?"),
      _ ("Chacun verra le jeu des autres personnes, chaque fois qu’un enfant est à "
         "table. Le menu permet de cacher de nouveau les mains."),
      _ ("Garder le rideau"), _ ("Tout montrer") },
    open_hands_cb, NULL);
}

void
mallette_table_hide_hands (MalletteTable *self)
{
  g_settings_set_boolean (mallette_settings_get (), "open-hands", FALSE);
}

static void
set_racing (MalletteTable *self, gboolean racing)
{
  self->is_racing = racing;
  mallette_starter_reset (self->starter);
  mallette_referee_hold_races (self->referee, !racing);
  mallette_table_update_actions (self);
}

void
mallette_table_pause (MalletteTable *self)
{
  set_racing (self, FALSE);
}

void
mallette_table_start_race (MalletteTable *self)
{
  set_racing (self, TRUE);
}

gboolean
mallette_table_is_track_blocked (MalletteTable *self)
{
  return adw_flap_get_reveal_flap (self->flap) &&
         (adw_flap_get_folded (self->flap) ||
          gtk_stack_get_visible_child (self->panel) == GTK_WIDGET (self->rules_slot));
}

void
mallette_table_clear_track (MalletteTable *self)
{
  if (mallette_table_is_track_blocked (self))
    adw_flap_set_reveal_flap (self->flap, FALSE);
}
