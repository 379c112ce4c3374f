#include "mallette-table-private.h"

#include "kit/stage/mallette-css.h"
#include "kit/stage/mallette-preferences.h"
#include "mallette-dice-panel.h"
#include "mallette-lesson-bar.h"
#include "shell/mallette-badge.h"
#include "shell/mallette-resource.h"
#include "shell/mallette-settings.h"
#include "shell/setup/mallette-rules-page.h"

#define ROOMY_WIDTH 560
#define WIDE_WIDTH 900

G_DEFINE_FINAL_TYPE (MalletteTable, mallette_table, MALLETTE_TYPE_PAGE)

static const char *
get_name (MalletteTable *self, int seat)
{
  return mallette_match_get_seat (self->match, seat)->name;
}

static void
take_name (MalletteTable *self)
{
  g_free (self->name);
  self->name = mallette_store_make_name (self->game);
  mallette_store_claim (mallette_page_get_store (self), self->name);
  g_settings_set_string (mallette_settings_get (), "open-match", self->name);
}

static void
save (MalletteTable *self)
{
  gboolean was_finished = self->finished;

  /* A finished match keeps its file, and its place in the results: going back into it, or looking
   * at it, makes another match or none. */
  self->finished = mallette_match_is_finished (self->match);
  if (was_finished && self->finished)
    return;

  if (was_finished) {
    take_name (self);
    mallette_table_show_extra (self, NULL, NULL);
  }

  if (self->name)
    mallette_store_save (mallette_page_get_store (self), self->name, self->match);
}

static char *
describe_request (MalletteTable *self, int seat)
{
  const char *prompt = mallette_view_get_stage (self->view)->picture->prompt;

  if (!prompt)
    /* Translators: %s is a player. */
    return seat >= 0 ? g_strdup_printf (_ ("%s, à vous de jouer."), get_name (self, seat))
                     : g_strdup (_ ("Au plus rapide !"));

  if (seat < 0 || __builtin_popcount (mallette_match_get_people (self->match)) == 1)
    return g_strdup (prompt);

  /* Translators: a player, then a whole sentence that says what to do. */
  return g_strdup_printf (_ ("%s : %s"), get_name (self, seat), prompt);
}

/* What is expected now, or NULL to leave the last words standing. */
static char *
describe_phase (MalletteTable *self)
{
  int seat = mallette_referee_get_active (self->referee);

  switch (mallette_referee_get_phase (self->referee)) {
  case MALLETTE_PHASE_MOVE:
  case MALLETTE_PHASE_THROW:
  case MALLETTE_PHASE_RACE:
    return describe_request (self, seat);
  case MALLETTE_PHASE_THINKING:
    /* Translators: %s is a player. */
    return g_strdup_printf (_ ("%s réfléchit…"), get_name (self, seat));
  case MALLETTE_PHASE_WAITING:
    /* Translators: %s is a player. */
    return seat >= 0 ? g_strdup_printf (_ ("%s joue."), get_name (self, seat)) : NULL;
  case MALLETTE_PHASE_REAL_DIE:
    /* Translators: %s is a player. */
    return seat >= 0 ? g_strdup_printf (_ ("Lancez pour %s, et entrez le premier dé."),
                                        get_name (self, seat))
                     : g_strdup (_ ("Entrez le dé suivant."));
  case MALLETTE_PHASE_CONFIRM:
    return g_strdup (_ ("Validez votre tour, ou annulez pour le rejouer."));
  case MALLETTE_PHASE_BROWSING:
    return g_strdup (_ ("Vous revoyez la partie."));
  case MALLETTE_PHASE_OVER:
    return mallette_match_describe_result (self->match);
  case MALLETTE_PHASE_SCRIPT_DONE:
    return g_strdup ("");
  default:
    return NULL;
  }
}

static gboolean
waits_for_person (MalletteTable *self)
{
  MallettePhase phase = mallette_referee_get_phase (self->referee);

  return phase >= MALLETTE_PHASE_MOVE && phase != MALLETTE_PHASE_SCRIPT_DONE;
}

/* Shows what has happened since the last call and what is now expected, and has it read aloud. */
static void
update_status (MalletteTable *self, gboolean with_news)
{
  g_autofree char *prompt = describe_phase (self);
  g_autoptr (GString) speech = g_string_new (NULL);

  if (with_news) {
    mallette_log_catch_up (self->log, self->match, mallette_referee_get_viewer (self->referee),
                           speech);
    mallette_status_bar_set_news (self->status, mallette_log_get_latest (self->log));
  }

  if (prompt) {
    if (waits_for_person (self) &&
        (speech->len > 0 || !g_str_equal (prompt, mallette_status_bar_get_prompt (self->status))))
      mallette_add_sentence (speech, "%s", prompt);
    mallette_status_bar_set_prompt (self->status, prompt);
  }

  if (speech->len > 0)
    mallette_announce (GTK_WIDGET (self), speech->str);
}

static void
view_changed_cb (MalletteTable *self)
{
  /* A reckoning that waits for a click is still being shown, yet its words are due. */
  gboolean reckoning = mallette_referee_get_phase (self->referee) == MALLETTE_PHASE_SHOWING &&
                       mallette_view_get_stage (self->view)->continue_label;

  if (reckoning)
    mallette_status_bar_set_prompt (self->status, "");
  update_status (self, reckoning);
}

static void
add_score_row (MalletteTable *self, const MalletteResult *result, int seat, int row)
{
  int score = result->scores[seat];
  g_autofree char *text = g_strdup_printf ("%s%d", score < 0 ? "−" : "", ABS (score));
  GtkWidget *cells[] = {
    mallette_badge_new (mallette_match_get_seat (self->match, seat)->colour),
    g_object_new (GTK_TYPE_LABEL, "label", get_name (self, seat), "xalign", 0.0, "ellipsize",
                  PANGO_ELLIPSIZE_END, "max-width-chars", 20, NULL),
    g_object_new (GTK_TYPE_LABEL, "label", text, "xalign", 1.0, "margin-start", 14, NULL),
  };

  for (guint column = 0; column < G_N_ELEMENTS (cells); column++) {
    if (result->winners >> seat & 1)
      gtk_widget_add_css_class (cells[column], "heading");
    gtk_grid_attach (self->scores, cells[column], column, row, 1, 1);
  }
}

static void
fill_scores (MalletteTable *self, const MalletteResult *result)
{
  int n_seats = mallette_match_get_setup (self->match)->n_seats;
  int row = 0;

  while (gtk_widget_get_first_child (GTK_WIDGET (self->scores)))
    gtk_grid_remove_row (self->scores, 0);

  /* Where the score only says who won, the headline has said it. */
  gtk_widget_set_visible (GTK_WIDGET (self->scores),
                          n_seats > 1 && !(self->game->flags & MALLETTE_GAME_CLOCKS));
  for (int won = 1; won >= 0; won--) {
    for (int seat = 0; seat < n_seats; seat++) {
      if ((int) (result->winners >> seat & 1) == won)
        add_score_row (self, result, seat, row++);
    }
  }
}

static void
hide_result (MalletteTable *self)
{
  if (gtk_widget_get_focus_child (GTK_WIDGET (self->result)))
    gtk_widget_grab_focus (GTK_WIDGET (self->view));
  gtk_revealer_set_reveal_child (self->result, FALSE);
  gtk_widget_set_visible (GTK_WIDGET (self->result), FALSE);
}

static void
show_result (MalletteTable *self, const MalletteResult *result)
{
  g_autofree char *headline = mallette_match_describe_result (self->match);
  g_autofree char *explanation = mallette_match_explain_result (self->match);

  gtk_label_set_text (self->headline, headline);
  gtk_label_set_text (self->explanation, explanation ? explanation : "");
  gtk_widget_set_visible (GTK_WIDGET (self->explanation), explanation != NULL);
  gtk_widget_set_visible (self->review_button, mallette_table_can_review (self));
  fill_scores (self, result);

  gtk_widget_set_visible (GTK_WIDGET (self->result), TRUE);
  gtk_revealer_set_reveal_child (self->result, TRUE);
}

static void
update_curtain (MalletteTable *self)
{
  gboolean drawn = mallette_referee_get_phase (self->referee) == MALLETTE_PHASE_CURTAIN;
  g_autofree char *title = NULL;

  if (!drawn && gtk_stack_get_visible_child (self->cover) != GTK_WIDGET (self->curtain))
    return;

  gtk_stack_set_visible_child (self->cover,
                               drawn ? GTK_WIDGET (self->curtain) : GTK_WIDGET (self->flap));
  gtk_widget_grab_focus (GTK_WIDGET (self));
  if (!drawn)
    return;

  /* Translators: %s is a player. */
  title = g_strdup_printf (_ ("Passez l’ordinateur à %s"),
                           get_name (self, mallette_referee_get_active (self->referee)));
  adw_status_page_set_title (self->curtain, title);
  mallette_announce (GTK_WIDGET (self), title);
}

static void
changed_cb (MalletteTable *self)
{
  int active = mallette_referee_get_active (self->referee);
  MalletteStage *stage = mallette_view_get_stage (self->view);
  MalletteResult result;
  gboolean over = mallette_match_get_result (self->match, &result);

  update_curtain (self);
  update_status (self, TRUE);
  mallette_table_update_actions (self);
  mallette_seat_strip_update (self->seats, self->match, stage->scene.state,
                              over          ? result.winners
                              : active >= 0 ? 1u << active
                                            : 0);
  if (self->game->rules->notate)
    mallette_move_list_update (self->moves, self->match);

  if (!over) {
    hide_result (self);
  } else if (!self->result_told) {
    show_result (self, &result);
    if (result.winners & mallette_match_get_people (self->match))
      mallette_sound_play (MALLETTE_SOUND_WIN);
  }
  self->result_told = over;
}

static void
stepped_cb (MalletteTable *self)
{
  guint people = mallette_match_get_people (self->match);

  /* A table that was only looked at leaves no game in progress behind. */
  if (!self->name && !self->finished &&
      (!people || mallette_referee_is_touched (self->referee) ||
       mallette_match_can_undo (self->match) ||
       mallette_match_get_actor (self->match) == MALLETTE_NOBODY))
    take_name (self);

  save (self);
  mallette_table_update_actions (self);
}

static void
jumped_cb (MalletteTable *self)
{
  mallette_log_reset (self->log);
  save (self);
}

static void
ticked_cb (MalletteTable *self)
{
  mallette_seat_strip_update_clocks (self->seats, self->match);
}

static void
notice_cb (MalletteTable *self, const char *text)
{
  mallette_status_bar_set_notice (self->status, text);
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

static void
curtain_clicked_cb (MalletteTable *self)
{
  mallette_referee_lift_curtain (self->referee);
}

/* The page starts narrow, so that it never forces a phone's window wider. The menu has what the
 * header then lacks. */
static void
adapt (MalletteTable *self)
{
  GtkNative *native = gtk_widget_get_native (GTK_WIDGET (self));
  int width;

  if (!gtk_widget_get_realized (GTK_WIDGET (self)))
    return;

  width = gdk_surface_get_width (gtk_native_get_surface (native));
  gtk_widget_set_visible (self->redo_button, width >= ROOMY_WIDTH);
  gtk_widget_set_visible (self->panel_button, width >= ROOMY_WIDTH);
  mallette_set_css_class (GTK_WIDGET (self->status), "narrow", width < ROOMY_WIDTH);
  mallette_seat_strip_set_narrow (self->seats, width < WIDE_WIDTH);
}

static void
mallette_table_realize (GtkWidget *widget)
{
  GTK_WIDGET_CLASS (mallette_table_parent_class)->realize (widget);

  g_signal_connect_object (gtk_native_get_surface (gtk_widget_get_native (widget)), "notify::width",
                           G_CALLBACK (adapt), widget, G_CONNECT_SWAPPED);
  adapt (MALLETTE_TABLE (widget));
}

static void
panel_changed_cb (MalletteTable *self)
{
  if (self->match && gtk_stack_get_visible_child (self->panel) == GTK_WIDGET (self->rules_slot) &&
      !adw_bin_get_child (self->rules_slot))
    adw_bin_set_child (self->rules_slot, mallette_rules_page_new (
                                           self->game, mallette_match_get_setup (self->match)));
}

static gboolean
mallette_table_grab_focus (GtkWidget *widget)
{
  MalletteTable *self = MALLETTE_TABLE (widget);

  if (gtk_stack_get_visible_child (self->cover) == GTK_WIDGET (self->curtain))
    return gtk_widget_grab_focus (self->curtain_button);

  return gtk_widget_grab_focus (GTK_WIDGET (self->view));
}

static MallettePage *
mallette_table_rebuild (MallettePage *page)
{
  MalletteTable *self = MALLETTE_TABLE (page), *other;

  mallette_table_leave (self);
  other = MALLETTE_TABLE (
    mallette_table_new (mallette_page_get_store (self), self->match, self->name, NULL));
  mallette_view_get_stage (other->view)->scene.flipped =
    mallette_view_get_stage (self->view)->scene.flipped;
  gtk_stack_set_visible_child_name (other->panel, gtk_stack_get_visible_child_name (self->panel));
  if (mallette_table_is_teaching (self))
    adw_bin_set_child (
      other->lesson_slot,
      mallette_lesson_bar_carry_on (MALLETTE_LESSON_BAR (adw_bin_get_child (self->lesson_slot)),
                                    other->referee));

  return MALLETTE_PAGE (other);
}

static void
mallette_table_dispose (GObject *object)
{
  MalletteTable *self = MALLETTE_TABLE (object);

  if (self->referee)
    mallette_referee_stop (self->referee);
  g_clear_object (&self->referee);
  g_clear_pointer (&self->match, mallette_match_unref);
  g_clear_pointer (&self->name, g_free);
  gtk_widget_dispose_template (GTK_WIDGET (self), MALLETTE_TYPE_TABLE);

  G_OBJECT_CLASS (mallette_table_parent_class)->dispose (object);
}

static void
mallette_table_class_init (MalletteTableClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = mallette_table_dispose;
  widget_class->realize = mallette_table_realize;
  widget_class->grab_focus = mallette_table_grab_focus;
  MALLETTE_PAGE_CLASS (klass)->rebuild = mallette_table_rebuild;

  g_type_ensure (MALLETTE_TYPE_LOG);
  g_type_ensure (MALLETTE_TYPE_MOVE_LIST);
  g_type_ensure (MALLETTE_TYPE_SEAT_STRIP);
  g_type_ensure (MALLETTE_TYPE_STATUS_BAR);
  gtk_widget_class_set_template_from_resource (widget_class,
                                               MALLETTE_RESOURCE ("mallette-table.ui"));
  gtk_widget_class_bind_template_child (widget_class, MalletteTable, title);
  gtk_widget_class_bind_template_child (widget_class, MalletteTable, redo_button);
  gtk_widget_class_bind_template_child (widget_class, MalletteTable, panel_button);
  gtk_widget_class_bind_template_child (widget_class, MalletteTable, hint_button);
  gtk_widget_class_bind_template_child (widget_class, MalletteTable, menu_button);
  gtk_widget_class_bind_template_child (widget_class, MalletteTable, problem);
  gtk_widget_class_bind_template_child (widget_class, MalletteTable, cover);
  gtk_widget_class_bind_template_child (widget_class, MalletteTable, flap);
  gtk_widget_class_bind_template_child (widget_class, MalletteTable, lesson_slot);
  gtk_widget_class_bind_template_child (widget_class, MalletteTable, status);
  gtk_widget_class_bind_template_child (widget_class, MalletteTable, seats);
  gtk_widget_class_bind_template_child (widget_class, MalletteTable, felt);
  gtk_widget_class_bind_template_child (widget_class, MalletteTable, result);
  gtk_widget_class_bind_template_child (widget_class, MalletteTable, headline);
  gtk_widget_class_bind_template_child (widget_class, MalletteTable, explanation);
  gtk_widget_class_bind_template_child (widget_class, MalletteTable, scores);
  gtk_widget_class_bind_template_child (widget_class, MalletteTable, panel);
  gtk_widget_class_bind_template_child (widget_class, MalletteTable, moves_page);
  gtk_widget_class_bind_template_child (widget_class, MalletteTable, log);
  gtk_widget_class_bind_template_child (widget_class, MalletteTable, moves);
  gtk_widget_class_bind_template_child (widget_class, MalletteTable, rules_slot);
  gtk_widget_class_bind_template_child (widget_class, MalletteTable, extra_page);
  gtk_widget_class_bind_template_child (widget_class, MalletteTable, extra_slot);
  gtk_widget_class_bind_template_child (widget_class, MalletteTable, leave_button);
  gtk_widget_class_bind_template_child (widget_class, MalletteTable, review_button);
  gtk_widget_class_bind_template_child (widget_class, MalletteTable, curtain);
  gtk_widget_class_bind_template_child (widget_class, MalletteTable, curtain_button);
  gtk_widget_class_bind_template_callback (widget_class, curtain_clicked_cb);
  gtk_widget_class_bind_template_callback (widget_class, hide_result);
  gtk_widget_class_bind_template_callback (widget_class, panel_changed_cb);

  mallette_table_install_actions (widget_class);
}

static void
mallette_table_init (MalletteTable *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  gtk_menu_button_set_menu_model (self->menu_button, mallette_table_get_menu ());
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

  if (self->name && g_strv_contains ((const char *const *) evening.saves, self->name)) {
    gtk_button_set_label (GTK_BUTTON (self->leave_button), _ ("Soirée jeux"));
    gtk_actionable_set_action_name (GTK_ACTIONABLE (self->leave_button), "win.evening");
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
                    const MalletteLessonStop *lesson)
{
  MalletteTable *self = g_object_new (MALLETTE_TYPE_TABLE, "store", store, NULL);

  mallette_match_name_seats (match);
  self->match = mallette_match_ref (match);
  self->game = mallette_match_get_game (match);
  self->name = g_strdup (name);
  self->referee = mallette_referee_new (match);
  self->view = mallette_referee_get_view (self->referee);

  self->finished = mallette_match_is_finished (match);
  self->has_dice = mallette_game_has_dice (self->game);

  fill_title (self);
  fill_result_buttons (self);
  gtk_overlay_set_child (self->felt, GTK_WIDGET (self->view));
  gtk_widget_set_visible (self->hint_button,
                          !mallette_game_is_luck (self->game, mallette_match_get_setup (match)));
  gtk_widget_set_visible (GTK_WIDGET (self->seats),
                          !mallette_view_get_stage (self->view)->info.draws_seats ||
                            mallette_match_get_facts (match)->clock_ms);
  gtk_stack_page_set_visible (self->moves_page, self->game->rules->notate != NULL);
  if (self->game->rules->notate)
    gtk_stack_set_visible_child (self->panel, GTK_WIDGET (self->moves));

  listen (self, self->view, "changed", G_CALLBACK (view_changed_cb));
  listen (self, self->referee, "changed", G_CALLBACK (changed_cb));
  listen (self, self->referee, "stepped", G_CALLBACK (stepped_cb));
  listen (self, self->referee, "jumped", G_CALLBACK (jumped_cb));
  listen (self, self->referee, "ticked", G_CALLBACK (ticked_cb));
  listen (self, self->referee, "notice", G_CALLBACK (notice_cb));
  listen (self, mallette_page_get_store (self), "problem", G_CALLBACK (problem_cb));

  if (lesson)
    adw_bin_set_child (self->lesson_slot, mallette_lesson_bar_new (self->referee, lesson));

  return MALLETTE_PAGE (self);
}

void
mallette_table_enter (MalletteTable *self)
{
  if (self->name)
    g_settings_set_string (mallette_settings_get (), "open-match", self->name);
  mallette_referee_start (self->referee);
}

void
mallette_table_leave (MalletteTable *self)
{
  if (mallette_referee_get_phase (self->referee) == MALLETTE_PHASE_STOPPED)
    return;

  mallette_referee_stop (self->referee);
  save (self);
}

void
mallette_table_restyle (MalletteTable *self)
{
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
  hide_result (self);
}

gboolean
mallette_table_can_review (MalletteTable *self)
{
  if (!self->finished || self->game->kind == MALLETTE_KIND_LUCK)
    return FALSE;

  for (guint i = 0; i < mallette_match_get_length (self->match); i++) {
    if (mallette_match_get_step (self->match, i).actor >= 0)
      return TRUE;
  }

  return FALSE;
}

gboolean
mallette_table_is_teaching (MalletteTable *self)
{
  GtkWidget *bar = adw_bin_get_child (self->lesson_slot);

  return bar && gtk_widget_get_visible (bar);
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
