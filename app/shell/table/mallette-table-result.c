/* The card that says how a match ended. */

#include "kit/stage/mallette-preferences.h"
#include "mallette-table-private.h"
#include "shell/mallette-badge.h"

static void
add_score_row (MalletteTable *self, const MalletteSight *sight, int seat, int row)
{
  int score = sight->result.scores[seat];
  g_autofree char *text = g_strdup_printf ("%s%d", score < 0 ? "−" : "", ABS (score));
  GtkWidget *cells[] = {
    mallette_badge_new (sight->seats[seat].colour),
    g_object_new (GTK_TYPE_LABEL, "label", sight->seats[seat].name, "xalign", 0.0, "ellipsize",
                  PANGO_ELLIPSIZE_END, "max-width-chars", 20, NULL),
    g_object_new (GTK_TYPE_LABEL, "label", text, "xalign", 1.0, "margin-start", 14, NULL),
  };

  for (guint column = 0; column < G_N_ELEMENTS (cells); column++) {
    if (sight->result.winners >> seat & 1)
      gtk_widget_add_css_class (cells[column], "heading");
    gtk_grid_attach (self->scores, cells[column], column, row, 1, 1);
  }
}

static void
fill_scores (MalletteTable *self, const MalletteSight *sight)
{
  int n_seats = sight->setup.n_seats;
  int row = 0;

  while (gtk_widget_get_first_child (GTK_WIDGET (self->scores)))
    gtk_grid_remove_row (self->scores, 0);

  /* Where the score only says who won, the headline has said it. */
  gtk_widget_set_visible (GTK_WIDGET (self->scores),
                          n_seats > 1 && !(self->game->flags & MALLETTE_GAME_CLOCKS));
  for (int won = 1; won >= 0; won--) {
    for (int seat = 0; seat < n_seats; seat++) {
      if ((int) (sight->result.winners >> seat & 1) == won)
        add_score_row (self, sight, seat, row++);
    }
  }
}

void
mallette_table_hide_result (MalletteTable *self)
{
  if (gtk_widget_get_focus_child (GTK_WIDGET (self->result)))
    gtk_widget_grab_focus (GTK_WIDGET (self->view));
  gtk_revealer_set_reveal_child (self->result, FALSE);
  gtk_widget_set_visible (GTK_WIDGET (self->result), FALSE);
}

static void
show_result (MalletteTable *self, const MalletteSight *sight)
{
  gtk_label_set_text (self->headline, sight->headline);
  gtk_label_set_text (self->explanation, sight->explanation ? sight->explanation : "");
  gtk_widget_set_visible (GTK_WIDGET (self->explanation), sight->explanation != NULL);
  gtk_widget_set_visible (self->review_button, mallette_table_can_review (self));
  fill_scores (self, sight);

  gtk_widget_set_visible (GTK_WIDGET (self->result), TRUE);
  gtk_revealer_set_reveal_child (self->result, TRUE);
}

void
mallette_table_update_result (MalletteTable *self, const MalletteSight *sight)
{
  gboolean over = sight->phase == MALLETTE_PHASE_OVER;

  if (!over) {
    mallette_table_hide_result (self);
  } else if (!self->result_told) {
    show_result (self, sight);
    if (sight->result.winners & mallette_match_get_people (self->match))
      mallette_sound_play (MALLETTE_SOUND_WIN);
  }
  self->result_told = over;
}
