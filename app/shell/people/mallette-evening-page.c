#include "mallette-evening-page.h"

#include <glib/gi18n-lib.h>

#include "kit/stage/mallette-preferences.h"
#include "mallette-briefing.h"
#include "mallette-evening-plan.h"
#include "mallette-podium.h"
#include "mallette-poster.h"
#include "referee/people/mallette-history.h"
#include "referee/people/mallette-results.h"
#include "shell/mallette-resource.h"
#include "shell/mallette-settings.h"
#include "shell/setup/mallette-lineup.h"
#include "shell/setup/mallette-rules-choice.h"
#include "shell/widgets/mallette-cover.h"
#include "shell/widgets/mallette-rows.h"
#include "shell/widgets/mallette-wrap-box.h"

struct _MalletteEveningPage
{
  MallettePage parent_instance;

  AdwBin *podium;
  GtkWidget *under_way;
  AdwBin *board;
  GtkLabel *progress;
  AdwClamp *cover;
  GtkLabel *next_name;
  GtkLabel *summary;
  AdwBin *programme;
  GtkWidget *stop_button;
  GtkWidget *next_button;
  GtkWidget *end_button;

  MalletteEvening evening;
  MalletteStandings standings;
  int chosen; /* the round that is about to start */
  GCancellable *reading;
};

G_DEFINE_FINAL_TYPE (MalletteEveningPage, mallette_evening_page, MALLETTE_TYPE_PAGE)

static MalletteLineup
get_lineup (MalletteEveningPage *self)
{
  return mallette_lineup_for_evening (&self->evening, self->standings.rounds[self->chosen].game,
                                      self->chosen);
}

static void
start_chosen (MalletteEveningPage *self)
{
  MalletteLineup lineup = get_lineup (self);
  g_autoptr (MalletteMatch) match = mallette_lineup_start (&lineup);

  mallette_page_play (self, match, self->evening.saves[self->chosen]);
}

static void
history_read_cb (gpointer data, GPtrArray *history)
{
  MalletteEveningPage *self = data;
  g_autoptr (GArray)
    results = mallette_results_new_for_history (mallette_settings_get_people (), history);
  MalletteLineup lineup = get_lineup (self);

  if (gtk_widget_get_root (GTK_WIDGET (self)) &&
      !mallette_briefing_present (self, &lineup, results, G_CALLBACK (start_chosen)))
    start_chosen (self);
}

/* The history tells who is new to the chosen game. */
static void
prepare_cb (gpointer page, gpointer data)
{
  MalletteEveningPage *self = page;

  g_cancellable_cancel (self->reading);
  g_clear_object (&self->reading);
  self->reading = g_cancellable_new ();
  mallette_history_read_async (mallette_page_get_store (self), self->reading, history_read_cb,
                               self);
}

static void
play (MalletteEveningPage *self, int index)
{
  if (self->standings.rounds[index].stage != MALLETTE_ROUND_TO_PLAY) {
    gtk_widget_activate_action (GTK_WIDGET (self), "win.resume", "^ay", self->evening.saves[index]);
    return;
  }

  self->chosen = index;
  mallette_rules_ask (self, self->standings.rounds[index].game, prepare_cb, NULL);
}

static void
next_cb (MalletteEveningPage *self)
{
  play (self, self->standings.next);
}

static void
poster_activated_cb (MalletteEveningPage *self, GtkWidget *poster)
{
  play (self, GPOINTER_TO_INT (g_object_get_data (G_OBJECT (poster), "round")));
}

/* Stores the evening with @saves in place of its own, and goes on by @action. */
static void
change (MalletteEveningPage *self, GStrv saves, const char *action, const char *news)
{
  mallette_settings_set_evening (&(MalletteEvening){ self->evening.people, saves });
  gtk_widget_activate_action (GTK_WIDGET (self), action, NULL);
  mallette_page_offer_undo (self, news, "win.restore-evening",
                            g_variant_new ("(^as^as)", self->evening.people, self->evening.saves));
}

static void
end_cb (MalletteEveningPage *self)
{
  change (self, (char *[]){ NULL }, "win.library", _ ("Soirée terminée"));
}

/* The games that are played still get their podium. */
static void
stop_cb (MalletteEveningPage *self)
{
  g_auto (GStrv) saves = g_strdupv (self->evening.saves);

  for (int i = 0; i < self->standings.n_rounds; i++) {
    if (self->standings.rounds[i].stage != MALLETTE_ROUND_PLAYED)
      *saves[i] = '\0';
  }

  if (self->standings.n_played > 0)
    change (self, saves, "win.evening", _ ("Les jeux restants ne seront pas joués"));
  else
    end_cb (self);
}

static void
swap_cb (GtkWidget *widget, const char *name, GVariant *parameter)
{
  MalletteEveningPage *self = MALLETTE_EVENING_PAGE (widget);
  MalletteRandom random = mallette_random_new (mallette_random_seed (), 0);
  MalletteWish wish = mallette_wish_for_company (&self->standings.company,
                                                 mallette_settings_get_people (), 0);
  g_autoptr (GPtrArray) series = g_ptr_array_new ();
  g_auto (GStrv) saves = g_strdupv (self->evening.saves);
  int round = g_variant_get_int32 (parameter);
  guint index = 0;

  for (int i = 0; i < self->standings.n_rounds; i++) {
    const MalletteGame *game = self->standings.rounds[i].game;

    if (i == round)
      index = series->len;
    if (game) {
      g_ptr_array_add (series, (gpointer) game);
      wish.minutes += game->minutes;
    }
  }

  g_free (saves[round]);
  saves[round] = mallette_store_make_name (
    mallette_evening_swap (mallette_page_get_registry (self), &wish, series, index, &random));
  change (self, saves, "win.evening", _ ("Jeu remplacé"));
}

/* A screen reader gets the standings with the button that has the focus. */
static void
describe_button (MalletteEveningPage *self, GtkWidget *button, const char *news)
{
  g_autofree char *points = mallette_standings_describe (&self->standings);
  g_autofree char *text = g_strjoin ("\n", news, points, NULL);

  gtk_accessible_update_property (GTK_ACCESSIBLE (button), GTK_ACCESSIBLE_PROPERTY_DESCRIPTION,
                                  text, -1);
}

static void
show_next (MalletteEveningPage *self)
{
  const MalletteStandings *standings = &self->standings;
  const MalletteRound *round = &standings->rounds[standings->next];
  const MalletteGame *game = round->game;
  GtkWidget *cover = mallette_cover_new (game);
  g_autofree char *summary = mallette_rulebook_summarize (game, NULL);
  /* Translators: the number of the next game, then that of all the games. */
  g_autofree char *progress = g_strdup_printf (_ ("Jeu %d sur %d"), standings->n_played + 1,
                                               standings->n_games);

  adw_bin_set_child (self->board, mallette_standings_list_new (standings));
  gtk_widget_add_css_class (cover, "lid");
  adw_clamp_set_child (self->cover, cover);
  gtk_label_set_text (self->progress, progress);
  gtk_label_set_text (self->next_name, mallette_game_translate (game, game->name));
  gtk_label_set_text (self->summary, summary);
  gtk_button_set_label (GTK_BUTTON (self->next_button),
                        round->stage == MALLETTE_ROUND_BEGUN ? _ ("Reprendre la partie")
                        : standings->n_played > 0            ? _ ("Jeu suivant")
                                                             : _ ("Premier jeu"));
  describe_button (self, self->next_button, gtk_label_get_text (self->next_name));
}

static void
add_poster (MalletteEveningPage *self, GtkFlowBox *grid, int index)
{
  const MalletteRound *round = &self->standings.rounds[index];
  const char *caption = round->words                           ? round->words
                        : round->stage == MALLETTE_ROUND_BEGUN ? _ ("Partie inachevée")
                                                               : _ ("À jouer");
  MallettePoster *poster = mallette_poster_new (grid, round->game, caption);

  g_object_set_data (G_OBJECT (poster), "round", GINT_TO_POINTER (index));
  if (round->stage == MALLETTE_ROUND_TO_PLAY) {
    mallette_poster_offer_swap (poster, "evening.swap", index);
  } else if (round->winners) {
    GtkWidget *faces = mallette_wrap_box_new (2, 0);

    MALLETTE_FOR_EACH_BIT (player, round->winners)
      mallette_wrap_box_append (
        MALLETTE_WRAP_BOX (faces),
        mallette_contender_avatar_new (&self->standings.company.players[player], 36));
    mallette_poster_append (poster, faces);
  }
}

static void
fill (MalletteEveningPage *self)
{
  const MalletteStandings *standings = &self->standings;
  GtkFlowBox *grid = mallette_poster_grid_new (_ ("Programme"));
  gboolean is_over = standings->next < 0;

  for (int i = 0; i < standings->n_rounds; i++) {
    if (standings->rounds[i].game)
      add_poster (self, grid, i);
  }
  g_signal_connect_object (grid, "child-activated", G_CALLBACK (poster_activated_cb), self,
                           G_CONNECT_SWAPPED);
  adw_bin_set_child (self->programme, GTK_WIDGET (grid));

  gtk_widget_set_visible (self->under_way, !is_over);
  gtk_widget_set_visible (self->stop_button, !is_over);
  gtk_widget_set_visible (self->next_button, !is_over);
  gtk_widget_set_visible (self->end_button, is_over);

  if (!is_over) {
    show_next (self);
  } else if (standings->n_played > 0) {
    g_autofree char *headline = mallette_standings_describe_winners (standings);

    describe_button (self, self->end_button, headline);
    adw_bin_set_child (self->podium, mallette_podium_new (standings));
    gtk_widget_set_visible (GTK_WIDGET (self->podium), TRUE);
    if (standings->company.players[standings->order[0]].level == MALLETTE_LEVEL_HUMAN)
      mallette_sound_play (MALLETTE_SOUND_WIN);
  }
}

static MallettePage *
mallette_evening_page_rebuild (MallettePage *page)
{
  return mallette_evening_page_new (mallette_page_get_store (page));
}

static gboolean
mallette_evening_page_grab_focus (GtkWidget *widget)
{
  MalletteEveningPage *self = MALLETTE_EVENING_PAGE (widget);

  return gtk_widget_grab_focus (self->standings.next < 0 ? self->end_button : self->next_button);
}

static void
mallette_evening_page_dispose (GObject *object)
{
  MalletteEveningPage *self = MALLETTE_EVENING_PAGE (object);

  g_cancellable_cancel (self->reading);
  g_clear_object (&self->reading);
  mallette_evening_clear (&self->evening);
  mallette_standings_clear (&self->standings);
  gtk_widget_dispose_template (GTK_WIDGET (self), MALLETTE_TYPE_EVENING_PAGE);

  G_OBJECT_CLASS (mallette_evening_page_parent_class)->dispose (object);
}

static void
mallette_evening_page_class_init (MalletteEveningPageClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = mallette_evening_page_dispose;
  widget_class->focus = mallette_bin_focus;
  widget_class->grab_focus = mallette_evening_page_grab_focus;
  MALLETTE_PAGE_CLASS (klass)->rebuild = mallette_evening_page_rebuild;

  g_type_ensure (MALLETTE_TYPE_WRAP_BOX);
  gtk_widget_class_set_template_from_resource (widget_class,
                                               MALLETTE_RESOURCE ("mallette-evening-page.ui"));
  gtk_widget_class_bind_template_child (widget_class, MalletteEveningPage, podium);
  gtk_widget_class_bind_template_child (widget_class, MalletteEveningPage, under_way);
  gtk_widget_class_bind_template_child (widget_class, MalletteEveningPage, board);
  gtk_widget_class_bind_template_child (widget_class, MalletteEveningPage, progress);
  gtk_widget_class_bind_template_child (widget_class, MalletteEveningPage, cover);
  gtk_widget_class_bind_template_child (widget_class, MalletteEveningPage, next_name);
  gtk_widget_class_bind_template_child (widget_class, MalletteEveningPage, summary);
  gtk_widget_class_bind_template_child (widget_class, MalletteEveningPage, programme);
  gtk_widget_class_bind_template_child (widget_class, MalletteEveningPage, stop_button);
  gtk_widget_class_bind_template_child (widget_class, MalletteEveningPage, next_button);
  gtk_widget_class_bind_template_child (widget_class, MalletteEveningPage, end_button);
  gtk_widget_class_bind_template_callback (widget_class, next_cb);
  gtk_widget_class_bind_template_callback (widget_class, stop_cb);
  gtk_widget_class_bind_template_callback (widget_class, end_cb);

  gtk_widget_class_install_action (widget_class, "evening.swap", "i", swap_cb);
  gtk_widget_class_add_binding_action (widget_class, GDK_KEY_Escape, 0, "win.library", NULL);
}

static void
mallette_evening_page_init (MalletteEveningPage *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

MallettePage *
mallette_evening_page_new (MalletteStore *store)
{
  g_auto (MalletteEvening) evening = mallette_settings_get_evening ();
  MalletteEveningPage *self;

  if (!evening.saves[0])
    return mallette_page_new (MALLETTE_TYPE_EVENING_PLAN, store);

  self = g_object_new (MALLETTE_TYPE_EVENING_PAGE, "store", store, NULL);
  self->evening = (MalletteEvening){ g_steal_pointer (&evening.people),
                                     g_steal_pointer (&evening.saves) };
  self->standings = mallette_evening_get_standings (&self->evening, store,
                                                    mallette_settings_get_people ());
  fill (self);

  return MALLETTE_PAGE (self);
}
