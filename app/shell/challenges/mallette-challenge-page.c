#include "mallette-challenge-page-private.h"

#include <glib/gi18n-lib.h>

#include "core/mallette-error.h"
#include "kit/stage/mallette-css.h"
#include "mallette-merits.h"
#include "mallette-recap.h"
#include "mallette-solver.h"
#include "shell/mallette-dialogs.h"
#include "shell/mallette-resource.h"
#include "shell/mallette-settings.h"
#include "shell/mallette-speech.h"
#include "shell/setup/mallette-rulebook.h"
#include "shell/setup/mallette-rules-page.h"
#include "shell/table/mallette-voice.h"
#include "shell/widgets/mallette-avatar.h"
#include "shell/widgets/mallette-ornament.h"
#include "shell/widgets/mallette-rows.h"

#define EMBLEM_SIZE 46
#define PANEL_WIDTH 320
#define LEAST_WIDTH_FOR_PANEL 600
#define LEAST_HEIGHT_FOR_LOG 520
#define LEAST_WIDTH_FOR_SUBTITLE 440
#define LOG_WIDTH 380
#define LOG_HEIGHT 520

G_DEFINE_FINAL_TYPE (MalletteChallengePage, mallette_challenge_page, MALLETTE_TYPE_PAGE)

static const MalletteSight *
get_sight (MalletteChallengePage *self)
{
  return mallette_practice_get_sight (self->practice);
}

static MalletteView *
get_view (MalletteChallengePage *self)
{
  return mallette_practice_get_view (self->practice);
}

static gboolean
is_over (MalletteChallengePage *self)
{
  return self->solving == MALLETTE_SOLVING_SOLVED || self->solving == MALLETTE_SOLVING_GIVEN_UP;
}

static char *
describe_message (MalletteChallengePage *self)
{
  const char *heading = gtk_label_get_text (self->heading);
  gboolean has_stop = g_unichar_ispunct (
    g_utf8_get_char (g_utf8_prev_char (heading + strlen (heading))));

  return g_strconcat (heading, has_stop ? " " : ". ", gtk_label_get_text (self->text), NULL);
}

static void
tell (MalletteChallengePage *self, const char *text)
{
  if (!gtk_widget_get_mapped (GTK_WIDGET (self)))
    return;

  mallette_announce (GTK_WIDGET (self), text);
  mallette_speech_say_next (text);
}

/* How the view asks for what is awaited. */
static void
show_prompt (MalletteChallengePage *self)
{
  const char *prompt = mallette_view_get_stage (get_view (self))->picture->prompt;
  g_autofree char *confirm = NULL;

  if (self->has_notice || self->solving != MALLETTE_SOLVING_SEEKING ||
      !mallette_sight_asks (get_sight (self)))
    return;

  if (get_sight (self)->phase == MALLETTE_PHASE_CONFIRM)
    confirm = mallette_sight_describe (get_sight (self), NULL);
  gtk_label_set_text (self->text, confirm ? confirm : prompt ? prompt : "");
}

/* Above a table there is room for the goal or for the message, whichever matters now. While a
 * turn is sought, the goal then heads the message. */
static void
choose_words (MalletteChallengePage *self)
{
  gboolean is_beside = gtk_widget_has_css_class (GTK_WIDGET (self->grid), "beside");
  gboolean has_news = self->solving > MALLETTE_SOLVING_SEEKING || self->turns->len > 0 ||
                      (self->solving == MALLETTE_SOLVING_SEEKING &&
                       (self->has_notice || mallette_practice_is_mid_turn (self->practice)));
  gboolean reminds = !is_beside && self->solving == MALLETTE_SOLVING_SEEKING &&
                     (self->turns->len == 0 || self->has_notice);

  gtk_widget_set_visible (GTK_WIDGET (self->reminder), reminds);
  gtk_widget_set_visible (GTK_WIDGET (self->heading), !reminds);
  gtk_widget_set_visible (GTK_WIDGET (self->emblem), !reminds);
  gtk_widget_set_opacity (self->brief, is_beside || !has_news);
  gtk_widget_set_opacity (self->message, is_beside || has_news);
}

void
mallette_challenge_page_update (MalletteChallengePage *self)
{
  GtkWidget *page = GTK_WIDGET (self), *again = GTK_WIDGET (self->again_button);
  gboolean seeks = self->solving == MALLETTE_SOLVING_SEEKING;
  gboolean is_refuted = self->solving == MALLETTE_SOLVING_REFUTED;
  gboolean may_retry = is_refuted || is_over (self) ||
                       (seeks && mallette_practice_is_mid_turn (self->practice));

  gtk_widget_action_set_enabled (page, "challenge.hint", seeks && self->clue.n_targets > 0);
  gtk_widget_action_set_enabled (page, "challenge.solution", seeks || is_refuted);
  gtk_widget_action_set_enabled (page, "challenge.again", may_retry);

  gtk_button_set_label (self->again_button, seeks || self->solving == MALLETTE_SOLVING_SOLVED
                                              ? _ ("Recommencer")
                                              : _ ("Réessayer"));
  mallette_set_css_class (again, "suggested-action", is_refuted);
  gtk_widget_set_visible (again, may_retry);
  gtk_widget_set_visible (self->hint_button, !may_retry);
  gtk_widget_set_visible (self->solution_button, !is_over (self));
  gtk_widget_set_visible (self->next_button, is_over (self));
  /* It is only true of the start. */
  gtk_widget_set_opacity (GTK_WIDGET (self->recap), seeks && self->turns->len == 0);
  choose_words (self);
}

void
mallette_challenge_page_say (MalletteChallengePage *self,
                             const char *ornament,
                             const char *style,
                             const char *heading,
                             const char *text)
{
  const MalletteSight *sight = get_sight (self);
  g_autofree char *speech = NULL;

  adw_bin_set_child (self->emblem, ornament ? mallette_ornament_new (ornament, EMBLEM_SIZE)
                                            : mallette_avatar_new_for_seat (
                                                &sight->seats[sight->viewer], EMBLEM_SIZE));
  gtk_widget_set_css_classes (self->message, (const char *[]){ "message", style, NULL });
  gtk_label_set_text (self->heading, heading);
  gtk_label_set_text (self->text, text ? text : "");
  self->has_notice = text != NULL;
  show_prompt (self);
  mallette_challenge_page_update (self);

  if (gtk_widget_get_mapped (GTK_WIDGET (self)) &&
      (self->solving > MALLETTE_SOLVING_SEEKING || !gtk_widget_get_focus_child (self->table)))
    gtk_widget_grab_focus (GTK_WIDGET (self));
  speech = describe_message (self);
  tell (self, speech);
}

void
mallette_challenge_page_notify (MalletteChallengePage *self, const char *text)
{
  if (self->solving != MALLETTE_SOLVING_SEEKING)
    return;

  self->has_notice = TRUE;
  gtk_label_set_text (self->text, text);
  choose_words (self);
  tell (self, text);
}

static void
drop_notice (MalletteChallengePage *self)
{
  if (self->solving != MALLETTE_SOLVING_SEEKING)
    return;

  self->has_notice = FALSE;
  show_prompt (self);
  mallette_challenge_page_update (self);
}

static void
sight_cb (MalletteChallengePage *self, const MalletteSight *sight)
{
  mallette_seat_strip_update (self->seats, sight);
  mallette_log_update (self->log, sight);
  for (guint i = sight->n_news; i > 0 && gtk_widget_get_mapped (GTK_WIDGET (self)); i--) {
    g_autoptr (MalletteSentence) sentence = g_list_model_get_item (sight->log, i - 1);

    mallette_announce (GTK_WIDGET (self), sentence->text);
  }

  mallette_view_get_stage (get_view (self))->pointed = 0;
  drop_notice (self);
  if (mallette_practice_is_mid_turn (self->practice) && mallette_sight_asks (sight))
    tell (self, gtk_label_get_text (self->text));
}

static void
go_on (MalletteChallengePage *self)
{
  MalletteChallenge *next = self->challenges->pdata[mallette_solver_find_next (
    mallette_page_get_store (self), self->challenges, self->index + 1)];
  const char *game = mallette_challenge_get_game (next)->id;

  if (next == self->challenge)
    gtk_widget_activate_action (GTK_WIDGET (self), "win.challenges", "s", game);
  else
    gtk_widget_activate_action (GTK_WIDGET (self), "win.challenge", "(ssb)", game,
                                mallette_challenge_get_id (next), FALSE);
}

static void
show_list (MalletteChallengePage *self)
{
  gtk_widget_activate_action (GTK_WIDGET (self), "win.challenges", "s", get_sight (self)->game->id);
}

static void
show_rules (MalletteChallengePage *self)
{
  mallette_rules_page_present (GTK_WIDGET (self), get_sight (self)->game, &get_sight (self)->setup);
}

static void
show_log (MalletteChallengePage *self)
{
  GtkWidget *box = gtk_box_new (GTK_ORIENTATION_VERTICAL, 0);
  MalletteLog *log = g_object_new (MALLETTE_TYPE_LOG, "vexpand", TRUE, NULL);

  mallette_log_update (log, get_sight (self));
  gtk_box_append (GTK_BOX (box), adw_header_bar_new ());
  gtk_box_append (GTK_BOX (box), GTK_WIDGET (log));
  mallette_dialog_show (self, _ ("Journal"), box, LOG_WIDTH, LOG_HEIGHT);
}

static void
tell_goal (MalletteChallengePage *self)
{
  g_autofree char *message = describe_message (self);
  g_autofree char *recap = mallette_recap_describe (self->challenge);
  g_autofree char *text = g_strjoin (" ", gtk_label_get_text (self->goal),
                                     gtk_label_get_text (self->terms), message, recap, NULL);

  tell (self, text);
}

static void
read_position (MalletteChallengePage *self)
{
  g_autofree char *text = mallette_describe_position (mallette_view_get_stage (get_view (self)),
                                                      gtk_label_get_text (self->goal));

  mallette_announce (GTK_WIDGET (self), text);
}

static const struct
{
  const char *name;
  void (*run) (MalletteChallengePage *self);
  guint key;
  GdkModifierType modifiers;
} actions[] = {
  { "challenge.hint", mallette_challenge_page_give_hint, GDK_KEY_h, GDK_CONTROL_MASK },
  { "challenge.solution", mallette_challenge_page_give_up, GDK_KEY_h,
    GDK_CONTROL_MASK | GDK_SHIFT_MASK },
  { "challenge.again", mallette_challenge_page_try_again, GDK_KEY_z, GDK_CONTROL_MASK },
  { "challenge.next", go_on, GDK_KEY_n, GDK_CONTROL_MASK },
  { "challenge.list", show_list, GDK_KEY_F8 },
  { "challenge.rules", show_rules, GDK_KEY_F1 },
  { "challenge.read", read_position, GDK_KEY_F2 },
  { "challenge.speak", tell_goal, GDK_KEY_F3 },
  { "challenge.log", show_log, GDK_KEY_F9 },
};

static void
action_cb (GtkWidget *widget, const char *name, GVariant *parameter)
{
  for (guint i = 0; i < G_N_ELEMENTS (actions); i++) {
    if (g_str_equal (name, actions[i].name))
      actions[i].run (MALLETTE_CHALLENGE_PAGE (widget));
  }
}

static void
create_menu_cb (GtkMenuButton *button, gpointer data)
{
  g_autoptr (GMenu) menu = g_menu_new ();

  g_menu_append (menu, _ ("Défi suivant"), "challenge.next");
  g_menu_append (menu, _ ("Tous les défis de ce jeu"), "challenge.list");
  g_menu_append (menu, _ ("Journal"), "challenge.log");
  g_menu_append (menu, _ ("Règles du jeu"), "challenge.rules");
  g_menu_append (menu, _ ("Préférences"), "app.preferences");
  gtk_menu_button_set_menu_model (button, G_MENU_MODEL (menu));
}

static void
put (MalletteChallengePage *self, GtkWidget *child, int column, int row, int n_rows)
{
  g_object_set (gtk_layout_manager_get_layout_child (
                  gtk_widget_get_layout_manager (GTK_WIDGET (self->grid)), child),
                "column", column, "row", row, "row-span", n_rows, NULL);
}

static void
show_subtitle (MalletteChallengePage *self, gboolean is_short)
{
  guint number = self->index + 1, count = self->challenges->len;
  g_autofree char *text =
    is_short ? g_strdup_printf ("%u / %u", number, count)
             /* Translators: the number of a challenge, then how many its game has. */
             : g_strdup_printf (_ ("Défi %u sur %u"), number, count);

  adw_window_title_set_subtitle (self->title,
                                 self->is_daily && !is_short ? _ ("Le défi du jour") : text);
}

static void
mallette_challenge_page_adapt (MallettePage *page, int width, int height)
{
  MalletteChallengePage *self = MALLETTE_CHALLENGE_PAGE (page);
  gboolean is_beside = width >= MAX (LEAST_WIDTH_FOR_PANEL, height * 6 / 5);

  put (self, self->brief, is_beside, 0, 1);
  put (self, self->message, is_beside, is_beside, 1);
  put (self, self->table, 0, !is_beside, is_beside ? 3 : 1);
  put (self, self->talk, is_beside, 2, 1);
  gtk_box_reorder_child_after (GTK_BOX (self->talk), GTK_WIDGET (self->recap),
                               is_beside ? gtk_widget_get_parent (self->hint_button) : NULL);
  g_object_set (self->talk, "width-request", is_beside ? PANEL_WIDTH : -1, "vexpand", is_beside,
                NULL);
  gtk_widget_set_visible (GTK_WIDGET (self->log), is_beside && height >= LEAST_HEIGHT_FOR_LOG);
  gtk_widget_set_visible (GTK_WIDGET (self->seats),
                          is_beside &&
                            !mallette_view_get_stage (get_view (self))->info.draws_seats);
  mallette_set_css_class (GTK_WIDGET (self->grid), "beside", is_beside);
  show_subtitle (self, width < LEAST_WIDTH_FOR_SUBTITLE);
  choose_words (self);
}

static void
mallette_challenge_page_map (GtkWidget *widget)
{
  GTK_WIDGET_CLASS (mallette_challenge_page_parent_class)->map (widget);

  tell_goal (MALLETTE_CHALLENGE_PAGE (widget));
}

static gboolean
mallette_challenge_page_grab_focus (GtkWidget *widget)
{
  MalletteChallengePage *self = MALLETTE_CHALLENGE_PAGE (widget);

  if (self->solving == MALLETTE_SOLVING_REFUTED)
    return gtk_widget_grab_focus (GTK_WIDGET (self->again_button));

  return gtk_widget_grab_focus (is_over (self) ? self->next_button : GTK_WIDGET (get_view (self)));
}

static void
solver_changed_cb (MalletteChallengePage *self)
{
  gtk_widget_grab_focus (GTK_WIDGET (get_view (self)));
  adw_bin_set_child (self->solver_slot, mallette_solver_button_new ());
  mallette_challenge_page_begin (self, NULL);
}

static MallettePage *page_new (MalletteStore *store,
                               GPtrArray *challenges,
                               guint index,
                               gboolean is_daily,
                               GError **error);

static MallettePage *
mallette_challenge_page_rebuild (MallettePage *page)
{
  MalletteChallengePage *self = MALLETTE_CHALLENGE_PAGE (page);
  MallettePage *other = page_new (mallette_page_get_store (self), self->challenges, self->index,
                                  self->is_daily, NULL);

  mallette_challenge_page_follow (MALLETTE_CHALLENGE_PAGE (other), self);

  return other;
}

static void
mallette_challenge_page_dispose (GObject *object)
{
  MalletteChallengePage *self = MALLETTE_CHALLENGE_PAGE (object);

  gtk_widget_dispose_template (GTK_WIDGET (self), MALLETTE_TYPE_CHALLENGE_PAGE);
  g_clear_pointer (&self->attempt, mallette_attempt_free);
  g_clear_pointer (&self->match, mallette_match_unref);
  g_clear_pointer (&self->turns, g_array_unref);
  g_clear_pointer (&self->challenges, g_ptr_array_unref);

  G_OBJECT_CLASS (mallette_challenge_page_parent_class)->dispose (object);
}

static void
mallette_challenge_page_class_init (MalletteChallengePageClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = mallette_challenge_page_dispose;
  widget_class->map = mallette_challenge_page_map;
  widget_class->focus = mallette_bin_focus;
  widget_class->grab_focus = mallette_challenge_page_grab_focus;
  MALLETTE_PAGE_CLASS (klass)->adapt = mallette_challenge_page_adapt;
  MALLETTE_PAGE_CLASS (klass)->rebuild = mallette_challenge_page_rebuild;

  g_type_ensure (MALLETTE_TYPE_CONFETTI);
  g_type_ensure (MALLETTE_TYPE_LOG);
  g_type_ensure (MALLETTE_TYPE_PRACTICE);
  g_type_ensure (MALLETTE_TYPE_SEAT_STRIP);
  gtk_widget_class_set_template_from_resource (widget_class,
                                               MALLETTE_RESOURCE ("mallette-challenge-page.ui"));
  gtk_widget_class_bind_template_child (widget_class, MalletteChallengePage, title);
  gtk_widget_class_bind_template_child (widget_class, MalletteChallengePage, solver_slot);
  gtk_widget_class_bind_template_child (widget_class, MalletteChallengePage, menu_button);
  gtk_widget_class_bind_template_child (widget_class, MalletteChallengePage, grid);
  gtk_widget_class_bind_template_child (widget_class, MalletteChallengePage, brief);
  gtk_widget_class_bind_template_child (widget_class, MalletteChallengePage, facts);
  gtk_widget_class_bind_template_child (widget_class, MalletteChallengePage, goal);
  gtk_widget_class_bind_template_child (widget_class, MalletteChallengePage, terms);
  gtk_widget_class_bind_template_child (widget_class, MalletteChallengePage, table);
  gtk_widget_class_bind_template_child (widget_class, MalletteChallengePage, seats);
  gtk_widget_class_bind_template_child (widget_class, MalletteChallengePage, practice);
  gtk_widget_class_bind_template_child (widget_class, MalletteChallengePage, confetti);
  gtk_widget_class_bind_template_child (widget_class, MalletteChallengePage, talk);
  gtk_widget_class_bind_template_child (widget_class, MalletteChallengePage, message);
  gtk_widget_class_bind_template_child (widget_class, MalletteChallengePage, emblem);
  gtk_widget_class_bind_template_child (widget_class, MalletteChallengePage, heading);
  gtk_widget_class_bind_template_child (widget_class, MalletteChallengePage, reminder);
  gtk_widget_class_bind_template_child (widget_class, MalletteChallengePage, text);
  gtk_widget_class_bind_template_child (widget_class, MalletteChallengePage, hint_button);
  gtk_widget_class_bind_template_child (widget_class, MalletteChallengePage, solution_button);
  gtk_widget_class_bind_template_child (widget_class, MalletteChallengePage, again_button);
  gtk_widget_class_bind_template_child (widget_class, MalletteChallengePage, next_button);
  gtk_widget_class_bind_template_child (widget_class, MalletteChallengePage, recap);
  gtk_widget_class_bind_template_child (widget_class, MalletteChallengePage, log);
  gtk_widget_class_bind_template_callback (widget_class, sight_cb);
  gtk_widget_class_bind_template_callback (widget_class, mallette_challenge_page_judge);
  gtk_widget_class_bind_template_callback (widget_class, mallette_challenge_page_played);

  for (guint i = 0; i < G_N_ELEMENTS (actions); i++) {
    gtk_widget_class_install_action (widget_class, actions[i].name, NULL, action_cb);
    gtk_widget_class_add_binding_action (widget_class, actions[i].key, actions[i].modifiers,
                                         actions[i].name, NULL);
  }
}

static void
mallette_challenge_page_init (MalletteChallengePage *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  mallette_seat_strip_hide_strengths (self->seats);
  gtk_menu_button_set_create_popup_func (self->menu_button, create_menu_cb, NULL, NULL);
  self->turns = g_array_new (FALSE, FALSE, sizeof (MalletteCandidate));
}

/* The difficulty, the solver's side, and the rules if they are not those that people play here. */
static char *
describe_terms (const MalletteSight *sight, int difficulty)
{
  const MalletteGame *game = sight->game;
  const MalletteSide *sides = mallette_game_get_sides (game, &sight->setup);
  int option = mallette_rulebook_find_option (game);
  GString *text = g_string_new (NULL);

  mallette_add_sentence (text, "%s.", mallette_name_challenge_difficulty (difficulty));
  if (sides)
    /* Translators: %s is a side, such as "Blancs". */
    mallette_add_sentence (text, _ ("Votre camp : %s."),
                           mallette_game_translate (game, sides[sight->viewer].label));
  if (option >= 0 &&
      mallette_rulebook_get_setup (game).options[option] != sight->setup.options[option])
    mallette_add_sentence (
      text, "%s.", mallette_game_get_value_label (game, option, sight->setup.options[option]));

  return g_string_free (text, FALSE);
}

static void
fill_brief (MalletteChallengePage *self)
{
  const MalletteGame *game = mallette_challenge_get_game (self->challenge);
  int difficulty = mallette_challenge_get_difficulty (self->challenge);
  g_autofree char *terms = describe_terms (get_sight (self), difficulty);
  GtkWidget *recap = mallette_recap_new (self->challenge);

  adw_window_title_set_title (self->title, mallette_game_translate (game, game->name));
  show_subtitle (self, FALSE);
  adw_bin_set_child (self->solver_slot, mallette_solver_button_new ());
  gtk_box_prepend (self->facts, mallette_difficulty_pips_new (difficulty));
  gtk_label_set_text (self->goal, mallette_challenge_get_goal (self->challenge));
  gtk_label_set_text (self->reminder, gtk_label_get_text (self->goal));
  gtk_label_set_text (self->terms, terms);
  adw_bin_set_child (self->recap, recap);
  gtk_widget_set_visible (GTK_WIDGET (self->recap), recap != NULL);
}

static MallettePage *
page_new (MalletteStore *store,
          GPtrArray *challenges,
          guint index,
          gboolean is_daily,
          GError **error)
{
  MalletteChallengePage *self = g_object_new (MALLETTE_TYPE_CHALLENGE_PAGE, "store", store, NULL);

  self->challenges = g_ptr_array_ref (challenges);
  self->index = index;
  self->challenge = challenges->pdata[index];
  self->is_daily = is_daily;
  if (!mallette_challenge_page_begin (self, error)) {
    g_object_unref (g_object_ref_sink (self));
    return NULL;
  }

  fill_brief (self);
  g_signal_connect_object (get_view (self), "changed", G_CALLBACK (show_prompt), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (get_view (self), "handled", G_CALLBACK (drop_notice), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (get_view (self), "refused", G_CALLBACK (mallette_challenge_page_notify),
                           self, G_CONNECT_SWAPPED);
  g_signal_connect_object (mallette_settings_get (), "changed::solver",
                           G_CALLBACK (solver_changed_cb), self, G_CONNECT_SWAPPED);

  return MALLETTE_PAGE (self);
}

MallettePage *
mallette_challenge_page_new (MalletteStore *store,
                             const MalletteGame *game,
                             const char *id,
                             gboolean is_daily,
                             GError **error)
{
  g_autoptr (GPtrArray) challenges = mallette_challenges_load (game, error);

  if (!challenges)
    return NULL;

  for (guint i = 0; i < challenges->len; i++) {
    if (g_str_equal (mallette_challenge_get_id (challenges->pdata[i]), id))
      return page_new (store, challenges, i, is_daily, error);
  }

  mallette_fail (error, MALLETTE_ERROR_UNSUPPORTED, _ ("Ce défi n’existe plus."));

  return NULL;
}

void
mallette_challenge_page_restyle (MalletteChallengePage *self)
{
  mallette_view_restyle (get_view (self));
}
