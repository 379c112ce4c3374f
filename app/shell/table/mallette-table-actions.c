#include <glib/gi18n-lib.h>

#include "core/mallette-language.h"
#include "core/mallette-legs.h"
#include "mallette-dice-panel.h"
#include "mallette-lesson-bar.h"
#include "mallette-table-private.h"
#include "mallette-voice.h"
#include "players/mallette-duplicate.h"
#include "shell/mallette-dialogs.h"
#include "shell/mallette-resource.h"
#include "shell/mallette-speech.h"
#include "shell/setup/mallette-lineup.h"
#include "shell/study/editor/mallette-position-ids.h"
#include "shell/study/mallette-duplicate-panel.h"
#include "shell/study/mallette-export.h"
#include "shell/study/review/mallette-review-panel.h"

static void
undo (MalletteTable *self)
{
  mallette_referee_undo (self->referee);
}

static void
redo (MalletteTable *self)
{
  mallette_referee_redo (self->referee);
}

static void
return_to_game (MalletteTable *self)
{
  mallette_referee_return_to_game (self->referee);
}

static void
hint (MalletteTable *self)
{
  mallette_place_ask_hint (self->place);
}

static void
show_rules (MalletteTable *self)
{
  gtk_stack_set_visible_child (self->panel, GTK_WIDGET (self->rules_slot));
  adw_flap_set_reveal_flap (self->flap, TRUE);
}

static void
show_log (MalletteTable *self)
{
  gtk_stack_set_visible_child (self->panel, GTK_WIDGET (self->log));
  adw_flap_set_reveal_flap (self->flap, TRUE);
}

static void
show_moves (MalletteTable *self)
{
  gtk_stack_set_visible_child (self->panel, GTK_WIDGET (self->moves));
  adw_flap_set_reveal_flap (self->flap, TRUE);
}

static void
review (MalletteTable *self)
{
  mallette_table_show_extra (self, _ ("Bilan"),
                             mallette_review_panel_new (self->match, self->place));
}

static void
compare (MalletteTable *self)
{
  mallette_table_show_extra (self, _ ("Comparaison"),
                             mallette_duplicate_panel_new (self->match, self->place));
}

/* Whether a deal is over, of a kind that the computer can play again. */
static gboolean
can_compare (MalletteTable *self)
{
  guint first, end;

  return mallette_duplicate_suits (self->game, mallette_match_get_setup (self->match)) &&
         mallette_table_can_review (self) &&
         mallette_duplicate_find_deal (self->match, 0, G_MAXUINT, &first, &end);
}

static void
show_dice (MalletteTable *self)
{
  mallette_table_show_extra (
    self, _ ("Dés"),
    mallette_dice_panel_new (self->match, mallette_place_get_sight (self->place)->viewer));
}

static void
read_position (MalletteTable *self)
{
  g_autofree char *text = mallette_describe_position (
    mallette_view_get_stage (self->view), mallette_status_bar_get_prompt (self->status));

  mallette_status_bar_set_notice (self->status, text);
}

static void
speak (MalletteTable *self)
{
  mallette_speech_say (
    mallette_table_is_teaching (self)
      ? mallette_lesson_bar_get_text (MALLETTE_LESSON_BAR (adw_bin_get_child (self->lesson_slot)))
      : mallette_status_bar_get_prompt (self->status));
}

static void
toggle_panel (MalletteTable *self)
{
  adw_flap_set_reveal_flap (self->flap, !adw_flap_get_reveal_flap (self->flap));
}

static void
flip (MalletteTable *self)
{
  MalletteScene *scene = &mallette_view_get_stage (self->view)->scene;

  scene->flipped = !scene->flipped;
  mallette_view_restyle (self->view);
}

static void
rematch (MalletteTable *self)
{
  MalletteLineup lineup = mallette_lineup_for_rematch (self->match);
  g_autoptr (MalletteMatch) match = mallette_lineup_start (&lineup);

  if (mallette_legs_awaits_return (self->match))
    mallette_legs_join (self->match, match);
  mallette_page_play (self, match, NULL);
  if (self->name && !self->finished)
    mallette_page_offer_undo (self, _ ("Nouvelle partie. La précédente est gardée."), "win.resume",
                              g_variant_new_bytestring (self->name));
}

static void
show_setup (MalletteTable *self)
{
  gtk_widget_activate_action (GTK_WIDGET (self), "win.setup", "s", self->game->id);
}

static void
edit (MalletteTable *self)
{
  gtk_widget_activate_action (GTK_WIDGET (self), "win.edit", "s", self->game->id);
}

static void
offer_seat_back (MalletteTable *self, int seat)
{
  /* Translators: %s is a player. */
  g_autofree char *text = g_strdup_printf (_ ("L’ordinateur joue pour %s"),
                                           mallette_match_get_seat (self->match, seat)->name);

  mallette_page_offer_undo (self, text, "win.take-seat-back", g_variant_new_int32 (seat));
}

static void
hand_over (MalletteTable *self)
{
  int seat = mallette_place_get_person (self->place);

  mallette_referee_hand_over (self->referee, seat, MALLETTE_LEVEL_EXPERT);
  offer_seat_back (self, seat);
}

/* Asks a question about @seat, and calls @callback if the answer is @verb. */
static void
confirm (MalletteTable *self,
         int seat,
         const char *heading,
         const char *body,
         const char *verb,
         MalletteConfirmFunc callback)
{
  mallette_dialog_confirm (self,
                           &(MalletteQuestion){ heading, body, _ ("Continuer la partie"), verb },
                           callback, GINT_TO_POINTER (seat));
}

static void
resign_confirmed_cb (gpointer table, gpointer seat)
{
  MalletteTable *self = table;

  if (mallette_referee_can_leave (self->referee, GPOINTER_TO_INT (seat)))
    mallette_referee_resign (self->referee, GPOINTER_TO_INT (seat));
}

static void
resign (MalletteTable *self)
{
  int seat = mallette_place_get_person (self->place);
  /* Translators: %s is a player. */
  g_autofree char *heading = g_strdup_printf (_ ("%s abandonne ?"),
                                              mallette_match_get_seat (self->match, seat)->name);
  gboolean replaced = mallette_match_get_setup (self->match)->n_seats > 2;

  if (mallette_table_offer_concession (self, seat, heading))
    return;

  confirm (self, seat, heading,
           replaced ? _ ("L’ordinateur finira la partie à sa place.")
                    : _ ("La partie sera perdue."),
           _ ("Abandonner"), resign_confirmed_cb);
}

static void
draw_confirmed_cb (gpointer table, gpointer seat)
{
  MalletteTable *self = table;

  if (mallette_referee_can_leave (self->referee, GPOINTER_TO_INT (seat)))
    mallette_referee_end (self->referee, MALLETTE_ENDING_AGREED, 0);
}

static void
offer_draw (MalletteTable *self)
{
  int other = !mallette_place_get_person (self->place);
  const MalletteSeat *seat = mallette_match_get_seat (self->match, other);
  g_autofree char *text = NULL;

  if (seat->level == MALLETTE_LEVEL_HUMAN) {
    /* Translators: %s is a player. */
    text = g_strdup_printf (_ ("%s, acceptez-vous la nulle ?"), seat->name);
    confirm (self, other, text, NULL, _ ("Accepter la nulle"), draw_confirmed_cb);
  } else if (mallette_referee_wants_draw (self->referee, other)) {
    mallette_referee_end (self->referee, MALLETTE_ENDING_AGREED, 0);
  } else {
    /* Translators: %s is a player. */
    text = g_strdup_printf (_ ("%s refuse la nulle."), seat->name);
    mallette_page_toast (self, text);
  }
}

static void
save_as (MalletteTable *self)
{
  mallette_export_to_file (MALLETTE_PAGE (self), self->match, FALSE);
}

static void
export_record (MalletteTable *self)
{
  mallette_export_to_file (MALLETTE_PAGE (self), self->match, TRUE);
}

static void
copy_game (MalletteTable *self)
{
  mallette_export_to_clipboard (MALLETTE_PAGE (self), self->match);
}

static void
copy_position (MalletteTable *self)
{
  g_autofree char *text = NULL;

  if (self->game->position_formats) {
    mallette_position_ids_show (MALLETTE_PAGE (self), self->match);
    return;
  }

  text = self->game->rules->write_position (mallette_view_get_stage (self->view)->scene.state);
  gdk_clipboard_set_text (gtk_widget_get_clipboard (GTK_WIDGET (self)), text);
  mallette_page_toast (self, _ ("Position copiée"));
}

static const struct
{
  const char *name;
  void (*run) (MalletteTable *self);
  guint key;
  GdkModifierType modifiers;
} actions[] = {
  { "table.undo", undo, GDK_KEY_z, GDK_CONTROL_MASK },
  { "table.redo", redo, GDK_KEY_z, GDK_CONTROL_MASK | GDK_SHIFT_MASK },
  { "table.return", return_to_game },
  { "table.hint", hint, GDK_KEY_h, GDK_CONTROL_MASK },
  { "table.rules", show_rules, GDK_KEY_F1 },
  { "table.log", show_log },
  { "table.moves", show_moves },
  { "table.analyse", mallette_table_toggle_analysis, GDK_KEY_e, GDK_CONTROL_MASK },
  { "table.stop-analysis", mallette_table_stop_analysis },
  { "table.review", review, GDK_KEY_r, GDK_CONTROL_MASK },
  { "table.compare", compare },
  { "table.dice", show_dice },
  { "table.read", read_position, GDK_KEY_F2 },
  { "table.speak", speak, GDK_KEY_F3 },
  { "table.pause", mallette_table_pause, GDK_KEY_Escape },
  { "table.open-hands", mallette_table_ask_open_hands },
  { "table.hide-hands", mallette_table_hide_hands },
  { "table.panel", toggle_panel, GDK_KEY_F9 },
  { "table.flip", flip, GDK_KEY_t, GDK_CONTROL_MASK },
  { "table.rematch", rematch, GDK_KEY_n, GDK_CONTROL_MASK },
  { "table.setup", show_setup },
  { "table.edit", edit, GDK_KEY_e, GDK_CONTROL_MASK | GDK_SHIFT_MASK },
  { "table.hand-over", hand_over },
  { "table.resign", resign },
  { "table.offer-draw", offer_draw },
  { "table.save-as", save_as, GDK_KEY_s, GDK_CONTROL_MASK },
  { "table.export", export_record },
  { "table.copy-game", copy_game, GDK_KEY_c, GDK_CONTROL_MASK },
  { "table.copy-position", copy_position },
};

static void
action_cb (GtkWidget *widget, const char *name, GVariant *parameter)
{
  for (guint i = 0; i < G_N_ELEMENTS (actions); i++) {
    if (g_str_equal (name, actions[i].name))
      actions[i].run (MALLETTE_TABLE (widget));
  }
}

/* It is built once for a language, since GTK 4.8 leaks every menu item that it reads. */
GMenuModel *
mallette_table_get_menu (void)
{
  static const char *language;
  static GtkBuilder *builder;

  if (g_strcmp0 (language, mallette_language_get ()) != 0) {
    language = mallette_language_get ();
    g_clear_object (&builder);
    builder = gtk_builder_new_from_resource (MALLETTE_RESOURCE ("mallette-table-menu.ui"));
  }

  return G_MENU_MODEL (gtk_builder_get_object (builder, "menu"));
}

void
mallette_table_install_actions (GtkWidgetClass *widget_class)
{
  for (guint i = 0; i < G_N_ELEMENTS (actions); i++) {
    gtk_widget_class_install_action (widget_class, actions[i].name, NULL, action_cb);
    if (actions[i].key)
      gtk_widget_class_add_binding_action (widget_class, actions[i].key, actions[i].modifiers,
                                           actions[i].name, NULL);
  }
}

void
mallette_table_update_actions (MalletteTable *self)
{
  const MalletteRules *rules = self->game->rules;
  gboolean free_play = !mallette_table_is_teaching (self);
  gboolean can_leave = free_play && mallette_referee_can_leave (
                                      self->referee, mallette_place_get_person (self->place));
  gboolean has_child = mallette_table_can_open_hands (self);
  const struct
  {
    const char *name;
    gboolean enabled;
  } states[] = {
    { "table.undo", free_play && mallette_referee_can_undo (self->referee) },
    { "table.redo", free_play && mallette_match_get_n_steps (self->match) <
                                   mallette_match_get_length (self->match) },
    { "table.hint",
      free_play && mallette_place_get_sight (self->place)->phase == MALLETTE_PHASE_MOVE },
    { "table.read", !mallette_place_get_sight (self->place)->hides_race },
    { "table.speak", mallette_speech_is_on () },
    { "table.pause", self->is_racing && !self->finished },
    { "table.open-hands", has_child && mallette_place_has_curtain (self->place) },
    { "table.hide-hands", has_child && !mallette_place_has_curtain (self->place) },
    { "table.analyse",
      free_play && !mallette_game_is_luck (self->game, mallette_match_get_setup (self->match)) },
    { "table.review", mallette_table_can_review (self) },
    { "table.compare", can_compare (self) },
    { "table.dice", rules->die_face != NULL },
    { "table.flip", mallette_view_get_stage (self->view)->info.turns_round },
    { "table.rematch", !self->is_of_evening },
    { "table.edit", self->game->editor != NULL },
    { "table.resign", can_leave },
    { "table.hand-over", can_leave && self->game->format },
    { "table.offer-draw", can_leave && (self->game->flags & MALLETTE_GAME_CLOCKS) },
    { "table.export", self->game->format != NULL },
    { "table.copy-game", self->game->format != NULL },
    { "table.copy-position", rules->write_position != NULL },
  };

  for (guint i = 0; i < G_N_ELEMENTS (states); i++)
    gtk_widget_action_set_enabled (GTK_WIDGET (self), states[i].name, states[i].enabled);
}
