#include "mallette-challenge-list.h"

#include <glib/gi18n-lib.h>

#include "mallette-challenge-shelf.h"
#include "mallette-daily-card.h"
#include "mallette-merits.h"
#include "mallette-solver.h"
#include "shell/mallette-resource.h"
#include "shell/mallette-settings.h"
#include "shell/people/mallette-poster.h"
#include "shell/widgets/mallette-avatar.h"
#include "shell/widgets/mallette-ornament.h"
#include "shell/widgets/mallette-rows.h"
#include "shell/widgets/mallette-wrap-box.h"

#define PORTRAIT_SIZE 72
#define MERIT_SIZE 38

struct _MalletteChallengeList
{
  MallettePage parent_instance;

  AdwWindowTitle *title;
  AdwBin *solver_slot;
  GtkScrolledWindow *scroller;
  MalletteWrapBox *front;
  AdwBin *portrait;
  GtkLabel *total;
  AdwBin *bar;
  GtkLabel *remark;
  AdwBin *body;
  GtkWidget *foot;
  GtkButton *go_button;

  GPtrArray *challenges;
  MalletteDailyCard *daily; /* above the games */
};

G_DEFINE_FINAL_TYPE (MalletteChallengeList, mallette_challenge_list, MALLETTE_TYPE_PAGE)

static void
open_challenge (MalletteChallengeList *self, guint index)
{
  MalletteChallenge *challenge = self->challenges->pdata[index];

  gtk_widget_activate_action (GTK_WIDGET (self), "win.challenge", "(ssb)",
                              mallette_challenge_get_game (challenge)->id,
                              mallette_challenge_get_id (challenge), FALSE);
}

static void
activated_cb (MalletteChallengeList *self, GtkWidget *poster)
{
  open_challenge (self, GPOINTER_TO_UINT (g_object_get_data (G_OBJECT (poster), "index")));
}

static void
go_cb (MalletteChallengeList *self)
{
  open_challenge (self,
                  mallette_solver_find_next (mallette_page_get_store (self), self->challenges, 0));
}

static void
add_poster (GtkFlowBox *grid, MalletteChallenge *challenge, guint index, MalletteMerit merit)
{
  /* Translators: %u is the number of a challenge. */
  g_autofree char *title = g_strdup_printf (_ ("Défi %u"), index + 1);
  const char *outcome = mallette_merit_get_name (merit);
  MallettePoster *poster = mallette_poster_new_for_picture (
    grid, mallette_solver_picture_new (challenge), title, mallette_challenge_get_goal (challenge));
  g_autofree char *label = NULL;
  GtkWidget *mark;

  g_object_set_data (G_OBJECT (poster), "index", GUINT_TO_POINTER (index));
  if (!outcome)
    return;

  label = g_strdup_printf ("%s, %s", title, outcome);
  gtk_accessible_update_property (GTK_ACCESSIBLE (poster), GTK_ACCESSIBLE_PROPERTY_LABEL, label,
                                  -1);
  gtk_widget_set_tooltip_text (GTK_WIDGET (poster), outcome);
  mark = mallette_ornament_new (mallette_merit_get_ornament (merit), MERIT_SIZE);
  gtk_widget_add_css_class (mark, "merit");
  mallette_poster_pin (poster, mark, GTK_ALIGN_END);
}

/* Returns how many of its challenges are solved. */
static guint
add_stage (MalletteChallengeList *self, GtkBox *box, int difficulty)
{
  MalletteProgress *progress = mallette_solver_get_progress (mallette_page_get_store (self));
  const char *name = mallette_name_challenge_difficulty (difficulty);
  const char *solver = mallette_solver_get ()->id;
  GtkWidget *head = mallette_box_new (GTK_ORIENTATION_HORIZONTAL, 10, "stage");
  GtkFlowBox *grid = mallette_poster_grid_new (name);
  g_autofree char *tally = NULL;
  guint count = 0, n_solved = 0;

  for (guint i = 0; i < self->challenges->len; i++) {
    MalletteChallenge *challenge = self->challenges->pdata[i];
    MalletteMerit merit;

    if (mallette_challenge_get_difficulty (challenge) != difficulty)
      continue;

    merit = mallette_progress_get_merit (progress, mallette_solver_make_key (solver, challenge));
    add_poster (grid, challenge, i, merit);
    n_solved += merit >= MALLETTE_MERIT_SOLVED;
    count++;
  }

  tally = g_strdup_printf (_ ("%u sur %u"), n_solved, count);
  gtk_box_append (GTK_BOX (head), mallette_text_new (name, "shelf-title", 0));
  gtk_box_append (GTK_BOX (head), mallette_difficulty_pips_new (difficulty));
  gtk_box_append (GTK_BOX (head), g_object_new (GTK_TYPE_LABEL, "label", tally, "hexpand", TRUE,
                                                "xalign", 1.0, NULL));
  gtk_box_append (box, head);
  gtk_box_append (box, GTK_WIDGET (grid));
  gtk_widget_set_visible (head, count > 0);
  gtk_widget_set_visible (GTK_WIDGET (grid), count > 0);
  g_signal_connect_swapped (grid, "child-activated", G_CALLBACK (activated_cb), self);

  return n_solved;
}

static GtkWidget *
stages_new (MalletteChallengeList *self, guint *n_solved)
{
  GtkWidget *box = gtk_box_new (GTK_ORIENTATION_VERTICAL, 10);

  for (int difficulty = 1; difficulty <= MALLETTE_MAX_DIFFICULTY; difficulty++)
    *n_solved += add_stage (self, GTK_BOX (box), difficulty);

  return box;
}

static char *
make_remark (MalletteChallengeList *self, guint n_solved, guint count)
{
  guint streak = mallette_progress_count_streak (
    mallette_solver_get_progress (mallette_page_get_store (self)), mallette_solver_get ()->id,
    mallette_solver_get_today ());

  if (n_solved == count && count > 0)
    return g_strdup (_ ("Il n’en reste aucun. Bravo !"));
  if (streak > 1 && !self->challenges)
    /* Translators: the days on which a challenge was solved. */
    return g_strdup_printf (
      g_dngettext (GETTEXT_PACKAGE, "%u jour de suite !", "%u jours de suite !", streak), streak);

  return g_strdup (_ ("Une position, un but : à vous de trouver."));
}

static void
fill (MalletteChallengeList *self)
{
  const MallettePerson *solver = mallette_solver_get ();
  guint n_solved = 0, count = self->challenges ? self->challenges->len : 0;
  g_autofree char *total = NULL, *remark = NULL;

  adw_bin_set_child (self->body, self->challenges ? stages_new (self, &n_solved)
                                                  : mallette_challenge_shelf_new (
                                                      mallette_page_get_store (self), solver->id,
                                                      FALSE, &n_solved, &count));
  total = mallette_describe_solved (n_solved, count);
  remark = make_remark (self, n_solved, count);

  adw_bin_set_child (self->solver_slot, mallette_solver_button_new ());
  adw_bin_set_child (self->portrait, mallette_avatar_new_for_person (solver, PORTRAIT_SIZE));
  adw_bin_set_child (self->bar, mallette_solved_bar_new (n_solved, count));
  gtk_label_set_text (self->total, total);
  gtk_label_set_text (self->remark, remark);
  gtk_button_set_label (self->go_button,
                        n_solved == 0 || n_solved == count ? _ ("Commencer") : _ ("Continuer"));
  if (self->daily)
    mallette_daily_card_refresh (self->daily);
}

static void
solver_changed_cb (MalletteChallengeList *self)
{
  if (!gtk_widget_get_mapped (GTK_WIDGET (self)))
    return;

  gtk_widget_grab_focus (GTK_WIDGET (self));
  fill (self);
}

static MallettePage *list_new (MalletteStore *store, GPtrArray *challenges);

/* It comes back scrolled as it was left. */
static MallettePage *
mallette_challenge_list_rebuild (MallettePage *page)
{
  MalletteChallengeList *self = MALLETTE_CHALLENGE_LIST (page);
  MallettePage *other = list_new (mallette_page_get_store (page), self->challenges);
  double scrolled = gtk_adjustment_get_value (gtk_scrolled_window_get_vadjustment (self->scroller));

  g_object_set (gtk_scrolled_window_get_vadjustment (MALLETTE_CHALLENGE_LIST (other)->scroller),
                "upper", scrolled, "value", scrolled, NULL);

  return other;
}

static gboolean
mallette_challenge_list_grab_focus (GtkWidget *widget)
{
  MalletteChallengeList *self = MALLETTE_CHALLENGE_LIST (widget);

  return gtk_widget_grab_focus (self->challenges ? GTK_WIDGET (self->go_button)
                                                 : GTK_WIDGET (self->scroller));
}

static void
mallette_challenge_list_dispose (GObject *object)
{
  g_clear_pointer (&MALLETTE_CHALLENGE_LIST (object)->challenges, g_ptr_array_unref);
  gtk_widget_dispose_template (GTK_WIDGET (object), MALLETTE_TYPE_CHALLENGE_LIST);

  G_OBJECT_CLASS (mallette_challenge_list_parent_class)->dispose (object);
}

static void
mallette_challenge_list_class_init (MalletteChallengeListClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = mallette_challenge_list_dispose;
  widget_class->focus = mallette_bin_focus;
  widget_class->grab_focus = mallette_challenge_list_grab_focus;
  MALLETTE_PAGE_CLASS (klass)->rebuild = mallette_challenge_list_rebuild;

  g_type_ensure (MALLETTE_TYPE_WRAP_BOX);
  gtk_widget_class_set_template_from_resource (widget_class,
                                               MALLETTE_RESOURCE ("mallette-challenge-list.ui"));
  gtk_widget_class_bind_template_child (widget_class, MalletteChallengeList, title);
  gtk_widget_class_bind_template_child (widget_class, MalletteChallengeList, solver_slot);
  gtk_widget_class_bind_template_child (widget_class, MalletteChallengeList, scroller);
  gtk_widget_class_bind_template_child (widget_class, MalletteChallengeList, front);
  gtk_widget_class_bind_template_child (widget_class, MalletteChallengeList, portrait);
  gtk_widget_class_bind_template_child (widget_class, MalletteChallengeList, total);
  gtk_widget_class_bind_template_child (widget_class, MalletteChallengeList, bar);
  gtk_widget_class_bind_template_child (widget_class, MalletteChallengeList, remark);
  gtk_widget_class_bind_template_child (widget_class, MalletteChallengeList, body);
  gtk_widget_class_bind_template_child (widget_class, MalletteChallengeList, foot);
  gtk_widget_class_bind_template_child (widget_class, MalletteChallengeList, go_button);
  gtk_widget_class_bind_template_callback (widget_class, go_cb);

  gtk_widget_class_add_binding_action (widget_class, GDK_KEY_Escape, 0, "win.back", NULL);
}

static void
mallette_challenge_list_init (MalletteChallengeList *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  g_signal_connect_object (mallette_settings_get (), "changed::solver",
                           G_CALLBACK (solver_changed_cb), self, G_CONNECT_SWAPPED);
}

static MallettePage *
list_new (MalletteStore *store, GPtrArray *challenges)
{
  MalletteChallengeList *self = g_object_new (MALLETTE_TYPE_CHALLENGE_LIST, "store", store, NULL);
  const MalletteGame *game;

  self->challenges = challenges ? g_ptr_array_ref (challenges) : NULL;
  game = mallette_challenge_list_get_game (self);
  if (game) {
    adw_window_title_set_subtitle (self->title, mallette_game_translate (game, game->name));
  } else {
    self->daily = mallette_daily_card_new (store, FALSE);
    mallette_wrap_box_append (self->front, GTK_WIDGET (self->daily));
  }
  gtk_widget_set_visible (self->foot, game != NULL);
  fill (self);

  return MALLETTE_PAGE (self);
}

MallettePage *
mallette_challenge_list_new (MalletteStore *store, const MalletteGame *game, GError **error)
{
  g_autoptr (GPtrArray) challenges = game ? mallette_challenges_load (game, error) : NULL;

  return game && !challenges ? NULL : list_new (store, challenges);
}

const MalletteGame *
mallette_challenge_list_get_game (MalletteChallengeList *self)
{
  return self->challenges ? mallette_challenge_get_game (self->challenges->pdata[0]) : NULL;
}
