#include "mallette-table-private.h"

#include "core/mallette-line.h"
#include "kit/stage/mallette-preferences.h"
#include "mallette-lesson-bar.h"
#include "mallette-voice.h"
#include "referee/mallette-revisions.h"
#include "referee/people/mallette-follower.h"
#include "shell/mallette-resource.h"
#include "shell/mallette-settings.h"
#include "shell/mallette-speech.h"
#include "shell/setup/mallette-rules-page.h"
#include "shell/widgets/mallette-flap.h"
#include "shell/widgets/mallette-wrap-box.h"

#define ROOMY_WIDTH 560
#define WIDE_WIDTH 900
#define MOST_SPOKEN 4
#define SLOW_RACE_PACE 2.5

G_DEFINE_FINAL_TYPE (MalletteTable, mallette_table, MALLETTE_TYPE_PAGE)

static void
update_copy_bar (MalletteTable *self)
{
  /* Translators: %s is the page or the shelf on which it is found. */
  g_autofree char *text = g_strdup_printf (_ ("Votre copie annotée, gardée dans « %s »."),
                                           self->finished ? _ ("Joueurs et résultats")
                                                          : _ ("Parties en cours"));

  gtk_label_set_text (self->copy_label, text);
  gtk_widget_set_visible (self->copy_bar, self->origin && self->name);
}

static void
take_name (MalletteTable *self)
{
  g_free (self->name);
  self->name = self->origin ? mallette_store_make_copy_name (self->origin)
                            : mallette_store_make_name (self->game);
  mallette_store_claim (mallette_page_get_store (self), self->name);
  g_settings_set_string (mallette_settings_get (), "open-match", self->name);
}

static void
save (MalletteTable *self)
{
  gboolean was_finished = self->finished;
  gboolean has_grown = self->n_nodes != mallette_match_count_nodes (self->match);
  gboolean is_revised = self->n_revisions != mallette_referee_count_revisions (self->referee);

  /* A review is of the main line as it was. */
  if (is_revised && self->end != mallette_match_find_end (self->match))
    mallette_table_show_extra (self, NULL, NULL);

  self->end = mallette_match_find_end (self->match);
  self->finished = mallette_match_is_finished (self->match);
  self->n_nodes = mallette_match_count_nodes (self->match);
  self->n_revisions = mallette_referee_count_revisions (self->referee);
  if (was_finished && self->finished && !has_grown && !is_revised)
    return;
  /* Going through a record, or trying moves in a problem, adds nothing to it. */
  if (!self->name && mallette_match_get_facts (self->match)->imported &&
      ((!has_grown && !is_revised) || mallette_table_hides_solution (self)))
    return;

  self->has_just_ended = !was_finished && self->finished;
  if (was_finished && !self->finished)
    mallette_table_show_extra (self, NULL, NULL);

  /* A lesson is no game in progress: it is kept once the learner plays on alone. */
  if (adw_bin_get_child (self->lesson_slot) && !self->name &&
      (mallette_table_is_teaching (self) ||
       !(self->finished ||
         (has_grown && mallette_node_get_owner (mallette_match_get_node (self->match)) == 0))))
    return;

  /* A table that was only looked at leaves no game in progress behind. */
  if (!self->name &&
      (mallette_referee_is_touched (self->referee) || was_finished || self->finished ||
       (has_grown &&
        (!mallette_match_get_people (self->match) || mallette_match_can_undo (self->match))))) {
    /* A game that ended elsewhere is kept for its side lines, and is nobody's result. */
    mallette_match_get_facts (self->match)->imported |= was_finished && self->finished;
    take_name (self);
  }

  if (self->name)
    mallette_store_save (mallette_page_get_store (self), self->name, self->match);
  update_copy_bar (self);
}

static const MalletteSight *
get_sight (MalletteTable *self)
{
  return mallette_place_get_sight (self->place);
}

/* Shows the latest sentence of the log, and adds those that are new to @speech. */
static void
update_news (MalletteTable *self, const MalletteSight *sight, GString *speech)
{
  g_autoptr (MalletteSentence) latest = g_list_model_get_item (sight->log, 0);

  mallette_log_update (self->log, sight);
  mallette_status_bar_set_news (self->status, latest ? latest->text : "");

  for (guint i = MIN (sight->n_news, MOST_SPOKEN); i > 0; i--) {
    g_autoptr (MalletteSentence) sentence = g_list_model_get_item (sight->log, i - 1);

    mallette_add_sentence (speech, "%s", sentence->text);
  }
}

/* Whether the prompt is meant for the people here. */
static gboolean
is_addressed (const MalletteSight *sight)
{
  return mallette_sight_asks (sight) || sight->must_pass || sight->is_held ||
         sight->phase == MALLETTE_PHASE_OVER;
}

/* The whole room hears it. So where hands are hidden it only says whose turn it is, and the rest is
 * read on request. */
static void
read_prompt_aloud (MalletteTable *self, const MalletteSight *sight, const char *prompt)
{
  g_autofree char *discreet = mallette_sight_describe (sight, NULL);

  if (mallette_table_is_teaching (self) || sight->phase == MALLETTE_PHASE_OVER)
    return;

  if (mallette_place_has_curtain (self->place))
    prompt = discreet;
  if (sight->must_pass)
    mallette_speech_say (prompt);
  else
    mallette_speech_say_next (prompt);
}

/* Shows what has happened and what is now expected, and has it read aloud. */
static void
update_status (MalletteTable *self, gboolean with_news)
{
  const MalletteSight *sight = get_sight (self);
  g_autofree char *prompt = mallette_sight_describe (
    sight, mallette_view_get_stage (self->view)->picture->prompt);
  gboolean is_new = !g_str_equal (prompt, mallette_status_bar_get_prompt (self->status));
  g_autoptr (GString) speech = g_string_new (NULL);

  if (with_news)
    update_news (self, sight, speech);

  if (is_addressed (sight) && (speech->len > 0 || is_new))
    mallette_add_sentence (speech, "%s", prompt);
  if (is_addressed (sight) && is_new)
    read_prompt_aloud (self, sight, prompt);
  mallette_status_bar_update (self->status, sight);
  mallette_status_bar_set_prompt (self->status, prompt);

  if (speech->len > 0)
    mallette_announce (GTK_WIDGET (self), speech->str);
}

static void
view_changed_cb (MalletteTable *self)
{
  /* A reckoning that waits for a click is still being shown, yet its words are due. */
  gboolean reckoning = get_sight (self)->phase == MALLETTE_PHASE_SHOWING &&
                       mallette_view_get_stage (self->view)->continue_label;

  if (reckoning)
    mallette_place_tell_step (self->place);
  update_status (self, reckoning);
  if (reckoning)
    mallette_status_bar_set_prompt (self->status, "");
}

static void
chosen_cb (MalletteTable *self, const MalletteGesture *gesture)
{
  if (gesture->moves[0] == MALLETTE_MOVE_THROW)
    mallette_place_go_on (self->place);
  else
    mallette_place_play (self->place, gesture->moves, gesture->n_moves);
}

static void
shown_cb (MalletteTable *self)
{
  mallette_place_shown (self->place);
}

static void
say_hint (MalletteTable *self)
{
  g_autofree char *hint = mallette_stage_describe_hint (mallette_view_get_stage (self->view));

  if (hint)
    mallette_announce (GTK_WIDGET (self), hint);
}

static void
sight_cb (MalletteTable *self, const MalletteSight *sight)
{
  g_signal_handlers_block_by_func (self->view, view_changed_cb, self);
  mallette_view_show (self->view, sight);
  g_signal_handlers_unblock_by_func (self->view, view_changed_cb, self);
  mallette_table_update_covers (self, sight);
  if (sight->change == MALLETTE_CHANGE_STEP)
    g_debug ("Showing step %u", sight->n_steps);

  update_status (self, TRUE);
  if (sight->has_advice)
    say_hint (self);
  mallette_seat_strip_update (self->seats, sight);
  mallette_table_update_study (self);
  mallette_table_update_result (self, sight);
  mallette_table_update_actions (self);
  mallette_table_tell_engine_failures (self);
}

static void
update_manners (MalletteTable *self)
{
  static const double paces[] = {
    [MALLETTE_RACE_NORMAL] = 1,
    [MALLETTE_RACE_SLOW] = SLOW_RACE_PACE,
    [MALLETTE_RACE_OFF] = 0,
  };
  GSettings *settings = mallette_settings_get ();

  mallette_table_update_engines (self);
  mallette_referee_set_manners (
    self->referee, &(MalletteManners){
                     .tempo = mallette_preferences_get ()->tempo,
                     .race_pace = paces[g_settings_get_enum (settings, "race")],
                     .throws_for_people = g_settings_get_boolean (settings, "auto-throw"),
                     .plays_forced_moves = g_settings_get_boolean (settings, "auto-forced"),
                     .engine = self->opponent,
                   });
  mallette_table_update_hands (self);
  mallette_table_update_actions (self);
}

static void
ticked_cb (MalletteTable *self)
{
  mallette_seat_strip_update_clocks (self->seats, get_sight (self));
}

static void
notice_cb (MalletteTable *self, const char *text)
{
  mallette_status_bar_set_notice (self->status, text);
  if (!mallette_place_has_curtain (self->place))
    mallette_speech_say (text);
}

static void
problem_cb (MalletteTable *self, const char *cause)
{
  /* Translators: %s is the system's reason. */
  g_autofree char *text = g_strdup_printf (
    _ ("La partie continue, mais n’a pas pu être enregistrée : %s"), cause ? cause : "");

  gtk_label_set_text (self->problem, text);
  gtk_widget_set_visible (GTK_WIDGET (self->problem), cause != NULL);
}

/* The menu has what a narrow header lacks. */
static void
mallette_table_adapt (MallettePage *page, int width, int height)
{
  MalletteTable *self = MALLETTE_TABLE (page);

  gtk_widget_set_visible (self->redo_button, width >= ROOMY_WIDTH);
  gtk_widget_set_visible (self->panel_button, width >= ROOMY_WIDTH);
  mallette_status_bar_set_narrow (self->status, width < ROOMY_WIDTH);
  mallette_curtain_set_narrow (self->curtain, width < ROOMY_WIDTH);
  gtk_orientable_set_orientation (self->hall, mallette_finale_adapt (self->finale, width, height)
                                                ? GTK_ORIENTATION_HORIZONTAL
                                                : GTK_ORIENTATION_VERTICAL);
  mallette_seat_strip_set_narrow (self->seats, width < WIDE_WIDTH);
  mallette_table_make_room_for_result (self);
}

static void
panel_changed_cb (MalletteTable *self)
{
  if (!self->referee)
    return;

  if (mallette_table_is_track_blocked (self))
    mallette_table_pause (self);
  else if (!adw_flap_get_reveal_flap (self->flap) &&
           !gtk_widget_get_can_focus (GTK_WIDGET (self->view)))
    gtk_widget_grab_focus (GTK_WIDGET (self));

  if (gtk_stack_get_visible_child (self->panel) == GTK_WIDGET (self->rules_slot) &&
      !adw_bin_get_child (self->rules_slot))
    adw_bin_set_child (self->rules_slot,
                       mallette_rules_page_new (self->game,
                                                mallette_match_get_rules_version (self->match),
                                                mallette_match_get_setup (self->match)));
}

static gboolean
mallette_table_grab_focus (GtkWidget *widget)
{
  MalletteTable *self = MALLETTE_TABLE (widget);

  /* Not its button, or one Enter too many would show the next hand. */
  if (gtk_widget_get_visible (GTK_WIDGET (self->curtain)))
    return gtk_widget_grab_focus (GTK_WIDGET (self->curtain));
  if (gtk_widget_get_visible (GTK_WIDGET (self->starter)))
    return gtk_widget_grab_focus (GTK_WIDGET (self->starter));

  if (mallette_table_is_teaching (self) &&
      gtk_widget_grab_focus (adw_bin_get_child (self->lesson_slot)))
    return TRUE;

  return gtk_widget_grab_focus (GTK_WIDGET (self->view));
}

static MallettePage *
mallette_table_rebuild (MallettePage *page)
{
  MalletteTable *self = MALLETTE_TABLE (page), *other;

  mallette_table_leave (self);
  other = MALLETTE_TABLE (
    mallette_table_new (mallette_page_get_store (self), self->match, self->name, FALSE));
  mallette_table_set_origin (other, self->origin);
  if (mallette_table_hides_solution (self))
    mallette_table_pose_problem (other);
  mallette_view_get_stage (other->view)->scene.flipped =
    mallette_view_get_stage (self->view)->scene.flipped;
  if (gtk_stack_get_visible_child (self->panel) != GTK_WIDGET (self->extra_slot))
    gtk_stack_set_visible_child_name (other->panel, gtk_stack_get_visible_child_name (self->panel));
  adw_flap_set_reveal_flap (other->flap, adw_flap_get_reveal_flap (self->flap));
  if (mallette_table_is_teaching (self))
    adw_bin_set_child (
      other->lesson_slot,
      mallette_lesson_bar_new (other->match, other->referee, other->place, other->view,
                               MALLETTE_LESSON_BAR (adw_bin_get_child (self->lesson_slot))));

  return MALLETTE_PAGE (other);
}

static void
mallette_table_dispose (GObject *object)
{
  MalletteTable *self = MALLETTE_TABLE (object);

  if (self->referee)
    mallette_referee_stop (self->referee);
  mallette_table_stop_analysis (self);
  g_clear_object (&self->referee);
  g_clear_pointer (&self->opponent, mallette_engine_unref);
  g_clear_pointer (&self->analyst, mallette_engine_unref);
  g_clear_pointer (&self->match, mallette_match_unref);
  g_clear_pointer (&self->name, g_free);
  g_clear_pointer (&self->origin, g_free);
  gtk_widget_dispose_template (GTK_WIDGET (self), MALLETTE_TYPE_TABLE);

  G_OBJECT_CLASS (mallette_table_parent_class)->dispose (object);
}

static void
mallette_table_class_init (MalletteTableClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = mallette_table_dispose;
  widget_class->grab_focus = mallette_table_grab_focus;
  MALLETTE_PAGE_CLASS (klass)->rebuild = mallette_table_rebuild;
  MALLETTE_PAGE_CLASS (klass)->adapt = mallette_table_adapt;

  g_type_ensure (MALLETTE_TYPE_CONFETTI);
  g_type_ensure (MALLETTE_TYPE_CURTAIN);
  g_type_ensure (MALLETTE_TYPE_FINALE);
  g_type_ensure (MALLETTE_TYPE_LOG);
  g_type_ensure (MALLETTE_TYPE_MOVE_LIST);
  g_type_ensure (MALLETTE_TYPE_SEAT_STRIP);
  g_type_ensure (MALLETTE_TYPE_STARTER);
  g_type_ensure (MALLETTE_TYPE_STATUS_BAR);
  g_type_ensure (MALLETTE_TYPE_WRAP_BOX);
  gtk_widget_class_set_template_from_resource (widget_class,
                                               MALLETTE_RESOURCE ("mallette-table.ui"));
  gtk_widget_class_bind_template_child (widget_class, MalletteTable, title);
  gtk_widget_class_bind_template_child (widget_class, MalletteTable, back_button);
  gtk_widget_class_bind_template_child (widget_class, MalletteTable, redo_button);
  gtk_widget_class_bind_template_child (widget_class, MalletteTable, panel_button);
  gtk_widget_class_bind_template_child (widget_class, MalletteTable, hint_button);
  gtk_widget_class_bind_template_child (widget_class, MalletteTable, menu_button);
  gtk_widget_class_bind_template_child (widget_class, MalletteTable, problem);
  gtk_widget_class_bind_template_child (widget_class, MalletteTable, flap);
  gtk_widget_class_bind_template_child (widget_class, MalletteTable, lesson_slot);
  gtk_widget_class_bind_template_child (widget_class, MalletteTable, solving_slot);
  gtk_widget_class_bind_template_child (widget_class, MalletteTable, side_line_bar);
  gtk_widget_class_bind_template_child (widget_class, MalletteTable, copy_bar);
  gtk_widget_class_bind_template_child (widget_class, MalletteTable, copy_label);
  gtk_widget_class_bind_template_child (widget_class, MalletteTable, step_bar);
  gtk_widget_class_bind_template_child (widget_class, MalletteTable, status);
  gtk_widget_class_bind_template_child (widget_class, MalletteTable, seats);
  gtk_widget_class_bind_template_child (widget_class, MalletteTable, hall);
  gtk_widget_class_bind_template_child (widget_class, MalletteTable, felt);
  gtk_widget_class_bind_template_child (widget_class, MalletteTable, curtain);
  gtk_widget_class_bind_template_child (widget_class, MalletteTable, starter);
  gtk_widget_class_bind_template_child (widget_class, MalletteTable, finale);
  gtk_widget_class_bind_template_child (widget_class, MalletteTable, confetti);
  gtk_widget_class_bind_template_child (widget_class, MalletteTable, panel);
  gtk_widget_class_bind_template_child (widget_class, MalletteTable, log);
  gtk_widget_class_bind_template_child (widget_class, MalletteTable, moves);
  gtk_widget_class_bind_template_child (widget_class, MalletteTable, rules_slot);
  gtk_widget_class_bind_template_child (widget_class, MalletteTable, extra_page);
  gtk_widget_class_bind_template_child (widget_class, MalletteTable, extra_slot);
  gtk_widget_class_bind_template_child (widget_class, MalletteTable, analysis_slot);
  gtk_widget_class_bind_template_child (widget_class, MalletteTable, low_analysis_slot);
  gtk_widget_class_bind_template_child (widget_class, MalletteTable, leave_button);
  gtk_widget_class_bind_template_child (widget_class, MalletteTable, review_button);
  gtk_widget_class_bind_template_child (widget_class, MalletteTable, rematch_button);
  gtk_widget_class_bind_template_callback (widget_class, mallette_table_lift_curtain);
  gtk_widget_class_bind_template_callback (widget_class, mallette_table_clear_track);
  gtk_widget_class_bind_template_callback (widget_class, mallette_table_start_race);
  gtk_widget_class_bind_template_callback (widget_class, mallette_table_hide_result);
  gtk_widget_class_bind_template_callback (widget_class, mallette_table_make_room_for_result);
  gtk_widget_class_bind_template_callback (widget_class, mallette_table_place_analysis);
  gtk_widget_class_bind_template_callback (widget_class, panel_changed_cb);

  mallette_table_install_actions (widget_class);
}

/* Its many rows are slow to make, and most tables never show them. */
static void
create_menu_cb (GtkMenuButton *button, gpointer data)
{
  if (!gtk_menu_button_get_menu_model (button))
    gtk_menu_button_set_menu_model (button, mallette_table_get_menu ());
}

static void
mallette_table_init (MalletteTable *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  mallette_flap_steady (self->flap);
  gtk_menu_button_set_create_popup_func (self->menu_button, create_menu_cb, NULL, NULL);
}

static void
fill_title (MalletteTable *self)
{
  int option = mallette_game_find_option (self->game, "rules");
  const char *name = mallette_game_translate (self->game, self->game->name);

  adw_window_title_set_title (self->title, name);
  if (option >= 0)
    adw_window_title_set_subtitle (
      self->title, mallette_game_get_value_label (
                     self->game, option, mallette_match_get_setup (self->match)->options[option]));
  gtk_accessible_update_property (GTK_ACCESSIBLE (self->view), GTK_ACCESSIBLE_PROPERTY_LABEL, name,
                                  -1);
}

static void
fill_result_buttons (MalletteTable *self)
{
  g_auto (MalletteEvening) evening = mallette_settings_get_evening ();

  self->is_of_evening = self->name &&
                        g_strv_contains ((const char *const *) evening.saves, self->name);
  if (self->is_of_evening) {
    gtk_button_set_label (GTK_BUTTON (self->leave_button), _ ("Soirée jeux"));
    gtk_actionable_set_action_name (GTK_ACTIONABLE (self->leave_button), "win.evening");
    gtk_widget_add_css_class (self->leave_button, "suggested-action");
    gtk_widget_set_visible (GTK_WIDGET (self->rematch_button), FALSE);
  }
}

static void
listen (MalletteTable *self, gpointer source, const char *signal, GCallback callback)
{
  g_signal_connect_object (source, signal, callback, self, G_CONNECT_SWAPPED);
}

MallettePage *
mallette_table_new (MalletteStore *store,
                    MalletteMatch *match,
                    const char *name,
                    gboolean is_lesson)
{
  MalletteTable *self = g_object_new (MALLETTE_TYPE_TABLE, "store", store, NULL);

  mallette_match_name_seats (match);
  mallette_people_dress (mallette_settings_get_people (), match);
  mallette_follow_into_match (match, mallette_settings_get_people (), store);
  mallette_match_go_to_bookmark (match);
  self->match = mallette_match_ref (match);
  self->game = mallette_match_get_game (match);
  self->name = g_strdup (name);
  self->referee = mallette_referee_new (match);
  self->place = mallette_referee_add_place (self->referee, MALLETTE_ALL_SEATS);
  self->view = mallette_view_new (get_sight (self));
  mallette_place_set_flags (
    self->place,
    MALLETTE_PLACE_ANIMATES |
      (mallette_view_get_stage (self->view)->info.confirms_turns ? MALLETTE_PLACE_CONFIRMS : 0));
  update_manners (self);
  mallette_table_pause (self);

  self->finished = mallette_match_is_finished (match);
  self->n_nodes = mallette_match_count_nodes (match);

  fill_title (self);
  fill_result_buttons (self);
  gtk_overlay_set_child (self->felt, GTK_WIDGET (self->view));
  gtk_widget_set_visible (self->hint_button,
                          !mallette_game_is_luck (self->game, mallette_match_get_setup (match)));
  gtk_widget_set_visible (GTK_WIDGET (self->seats),
                          !mallette_view_get_stage (self->view)->info.draws_seats ||
                            mallette_match_get_facts (match)->clock_ms);
  if (mallette_rules_has_notation (self->game->rules) || self->finished ||
      mallette_match_get_facts (match)->imported) {
    gtk_stack_set_visible_child (self->panel, GTK_WIDGET (self->moves));
  } else {
    adw_flap_set_locked (self->flap, TRUE);
    adw_flap_set_reveal_flap (self->flap, FALSE);
  }

  listen (self, self->view, "changed", G_CALLBACK (view_changed_cb));
  listen (self, self->view, "chosen", G_CALLBACK (chosen_cb));
  listen (self, self->view, "shown", G_CALLBACK (shown_cb));
  listen (self, self->view, "handled", G_CALLBACK (mallette_announce));
  listen (self, self->view, "refused", G_CALLBACK (notice_cb));
  listen (self, self->referee, "changed", G_CALLBACK (save));
  listen (self, self->place, "sight", G_CALLBACK (sight_cb));
  listen (self, self->place, "ticked", G_CALLBACK (ticked_cb));
  listen (self, self->place, "notice", G_CALLBACK (notice_cb));
  listen (self, mallette_settings_get (), "changed", G_CALLBACK (update_manners));
  listen (self, mallette_page_get_store (self), "problem", G_CALLBACK (problem_cb));

  if (is_lesson)
    adw_bin_set_child (self->lesson_slot, mallette_lesson_bar_new (match, self->referee,
                                                                   self->place, self->view, NULL));
  mallette_table_start_study (self);

  return MALLETTE_PAGE (self);
}

void
mallette_table_enter (MalletteTable *self)
{
  if (self->name)
    g_settings_set_string (mallette_settings_get (), "open-match", self->name);
  /* Guests have taken their seats by now. */
  mallette_table_update_hands (self);
  mallette_referee_start (self->referee);
}

void
mallette_table_leave (MalletteTable *self)
{
  if (mallette_referee_get_phase (self->referee) == MALLETTE_PHASE_STOPPED)
    return;

  mallette_table_stop_analysis (self);
  mallette_referee_stop (self->referee);
  mallette_speech_stop ();
  save (self);
}

void
mallette_table_restyle (MalletteTable *self)
{
  update_manners (self);
  mallette_view_restyle (self->view);
}

void
mallette_table_show_extra (MalletteTable *self, const char *title, GtkWidget *panel)
{
  adw_bin_set_child (self->extra_slot, panel);
  gtk_stack_page_set_visible (self->extra_page, panel != NULL);
  if (!panel)
    return;

  gtk_stack_page_set_title (self->extra_page, title);
  gtk_stack_set_visible_child (self->panel, GTK_WIDGET (self->extra_slot));
  adw_flap_set_reveal_flap (self->flap, TRUE);
  mallette_table_hide_result (self);
}

gboolean
mallette_table_can_review (MalletteTable *self)
{
  const MalletteNode *node = mallette_match_get_root (self->match);

  if (self->game->kind == MALLETTE_KIND_LUCK || mallette_table_is_teaching (self))
    return FALSE;

  while (node && mallette_node_get_step (node).actor < 0)
    node = mallette_node_get_next (node);

  return node && mallette_node_get_depth (node) <= mallette_place_count_reviewable (self->place);
}

gboolean
mallette_table_is_teaching (MalletteTable *self)
{
  GtkWidget *bar = adw_bin_get_child (self->lesson_slot);

  return bar && gtk_widget_get_visible (bar);
}

void
mallette_table_set_origin (MalletteTable *self, const char *origin)
{
  g_free (self->origin);
  self->origin = g_strdup (origin);
  update_copy_bar (self);
}

void
mallette_table_offer_way_back (MalletteTable *self)
{
  g_object_set (self->back_button, "action-name", "win.back", "tooltip-text", _ ("Retour"), NULL);
  gtk_accessible_update_property (GTK_ACCESSIBLE (self->back_button), GTK_ACCESSIBLE_PROPERTY_LABEL,
                                  _ ("Retour"), -1);
}

const char *
mallette_table_get_name (MalletteTable *self)
{
  return self->name;
}

MalletteMatch *
mallette_table_get_match (MalletteTable *self)
{
  return self->match;
}

MalletteReferee *
mallette_table_get_referee (MalletteTable *self)
{
  return self->referee;
}

MallettePlace *
mallette_table_get_place (MalletteTable *self)
{
  return self->place;
}

MalletteView *
mallette_table_get_view (MalletteTable *self)
{
  return self->view;
}
