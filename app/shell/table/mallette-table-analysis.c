/* The analysis beside a table, and the installed engines that may analyse or play there. */

#include "mallette-table-private.h"
#include "shell/mallette-settings.h"
#include "shell/study/review/mallette-analysis-panel.h"

void
mallette_table_tell_engine_failures (MalletteTable *self)
{
  MalletteEngine *const engines[] = { self->opponent, self->analyst };

  for (guint i = 0; i < G_N_ELEMENTS (engines); i++) {
    g_autofree char *failure = engines[i] ? mallette_engine_take_failure (engines[i]) : NULL;

    if (failure)
      mallette_page_toast (self, failure);
  }
}

/* Each use has a process of its own, so that neither waits for the other. */
static void
update_engine (MalletteTable *self, MalletteEngine **engine, const char *use)
{
  g_autofree char *program = g_settings_get_string (mallette_settings_get (), "engine");
  gboolean wanted = (self->game->flags & MALLETTE_GAME_UCI) && *program &&
                    g_settings_get_boolean (mallette_settings_get (), use);

  if (*engine && (!wanted || !g_str_equal (program, mallette_engine_get_program (*engine))))
    g_clear_pointer (engine, mallette_engine_unref);
  if (wanted && !*engine)
    *engine = mallette_engine_new (program);
}

void
mallette_table_update_engines (MalletteTable *self)
{
  update_engine (self, &self->opponent, "engine-plays");
  update_engine (self, &self->analyst, "engine-analyses");
  if (self->analysis)
    mallette_analysis_panel_set_engine (MALLETTE_ANALYSIS_PANEL (self->analysis), self->analyst);
}

/* Where the side panel would cover the table, the analysis goes under the table. */
void
mallette_table_place_analysis (MalletteTable *self)
{
  AdwBin *slot;

  if (!self->analysis)
    return;

  slot = adw_flap_get_folded (self->flap) ? self->low_analysis_slot : self->analysis_slot;
  adw_bin_set_child (self->low_analysis_slot, NULL);
  adw_bin_set_child (self->analysis_slot, NULL);
  adw_bin_set_child (slot, self->analysis);
}

void
mallette_table_stop_analysis (MalletteTable *self)
{
  if (!self->analysis)
    return;

  mallette_analysis_panel_stop (MALLETTE_ANALYSIS_PANEL (self->analysis));
  adw_bin_set_child (ADW_BIN (gtk_widget_get_parent (self->analysis)), NULL);
  g_clear_object (&self->analysis);
}

void
mallette_table_toggle_analysis (MalletteTable *self)
{
  if (self->analysis) {
    gtk_widget_grab_focus (GTK_WIDGET (self));
    mallette_table_stop_analysis (self);
    return;
  }

  self->analysis = g_object_ref_sink (mallette_analysis_panel_new (self->place, self->view));
  g_signal_connect_object (self->analysis, "updated",
                           G_CALLBACK (mallette_table_tell_engine_failures), self,
                           G_CONNECT_SWAPPED);
  mallette_table_update_engines (self);
  mallette_table_place_analysis (self);
  adw_flap_set_reveal_flap (self->flap, !adw_flap_get_folded (self->flap));
  mallette_table_hide_result (self);
}
