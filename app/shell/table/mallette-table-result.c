/* The end of a match, at the table. */

#include <glib/gi18n-lib.h>

#include "core/mallette-legs.h"
#include "kit/mallette-pieces.h"
#include "mallette-table-private.h"
#include "mallette-voice.h"
#include "referee/people/mallette-follower.h"
#include "referee/people/mallette-ranking.h"
#include "shell/mallette-settings.h"
#include "shell/mallette-speech.h"

/* A window this wide holds the table, the ending and the side panel in a row. */
#define WIDTH_FOR_ALL 1000

void
mallette_table_make_room_for_result (MalletteTable *self)
{
  GtkNative *native = gtk_widget_get_native (GTK_WIDGET (self));
  GdkSurface *surface = native ? gtk_native_get_surface (native) : NULL;
  gboolean is_shown = gtk_widget_get_visible (GTK_WIDGET (self->finale));
  gboolean holds_all = surface && gdk_surface_get_width (surface) >= WIDTH_FOR_ALL;

  adw_flap_set_fold_threshold_policy (self->flap, is_shown && holds_all
                                                    ? ADW_FOLD_THRESHOLD_POLICY_MINIMUM
                                                    : ADW_FOLD_THRESHOLD_POLICY_NATURAL);
  if (is_shown && adw_flap_get_folded (self->flap))
    adw_flap_set_reveal_flap (self->flap, FALSE);
}

static void
set_finale_visible (MalletteTable *self, gboolean visible)
{
  gtk_widget_set_visible (GTK_WIDGET (self->finale), visible);
  mallette_status_bar_set_brief (self->status, visible);
  mallette_table_make_room_for_result (self);
}

void
mallette_table_hide_result (MalletteTable *self)
{
  if (gtk_widget_get_focus_child (GTK_WIDGET (self->hall)) == GTK_WIDGET (self->finale))
    gtk_widget_grab_focus (GTK_WIDGET (self));
  set_finale_visible (self, FALSE);
  mallette_confetti_sweep (self->confetti);
}

static void
celebrate (MalletteTable *self, const MalletteSight *sight)
{
  MalletteRanking ranking = mallette_sight_rank (sight);
  g_autofree char *words = mallette_finale_get_words (self->finale);
  g_autofree char *speech = g_strjoin (" ", sight->headline, words, NULL);

  mallette_finale_play (self->finale);
  if (ranking.mood == MALLETTE_MOOD_TRIUMPH)
    mallette_confetti_throw (self->confetti,
                             mallette_colour_get_rgb (sight->seats[ranking.order[0]].colour));
  mallette_announce (GTK_WIDGET (self), words);
  mallette_speech_say (speech);
}

void
mallette_table_update_result (MalletteTable *self, const MalletteSight *sight)
{
  /* The end of a record or of a side line is one more position to study, beside its moves. */
  gboolean over = sight->phase == MALLETTE_PHASE_OVER && !sight->on_side_line &&
                  !mallette_match_get_facts (self->match)->imported;

  if (!over) {
    mallette_table_hide_result (self);
  } else if (!self->result_told) {
    g_autofree char *outlook = mallette_follow_describe_next (
      self->match, mallette_settings_get_people (), mallette_page_get_store (self));

    mallette_finale_set (self->finale, sight, outlook);
    gtk_widget_set_visible (self->review_button, mallette_table_can_review (self));
    gtk_button_set_label (self->rematch_button, mallette_legs_awaits_return (self->match)
                                                  ? _ ("Partie retour")
                                                  : _ ("Rejouer"));
    set_finale_visible (self, TRUE);

    /* A game that is only looked at again was celebrated in its time. */
    if (self->has_just_ended)
      celebrate (self, sight);
    self->has_just_ended = FALSE;
  }
  self->result_told = over;
}
