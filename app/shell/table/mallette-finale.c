#include "mallette-finale.h"

#include <glib/gi18n-lib.h>

#include "kit/stage/mallette-css.h"
#include "kit/stage/mallette-preferences.h"
#include "mallette-laurels.h"
#include "referee/people/mallette-ranking.h"
#include "shell/mallette-resource.h"
#include "shell/widgets/mallette-avatar.h"

#define AVATAR_SIZE 34
#define SIDE_WIDTH 320
#define LEAST_TABLE_WIDTH 300
#define ROOMY_HEIGHT 560
#define LEAST_FOOT_HEIGHT 190

struct _MalletteFinale
{
  GtkBox parent_instance;

  GtkScrolledWindow *scroller;
  MalletteLaurels *laurels;
  GtkLabel *headline;
  GtkLabel *comfort;
  GtkBox *ranks;
  GtkLabel *explanation;
  GtkLabel *outlook;

  MalletteMood mood;
};

G_DEFINE_FINAL_TYPE (MalletteFinale, mallette_finale, GTK_TYPE_BOX)

static guint closed_signal;

static void
close_cb (MalletteFinale *self)
{
  g_signal_emit (self, closed_signal, 0);
}

static void
mallette_finale_dispose (GObject *object)
{
  gtk_widget_dispose_template (GTK_WIDGET (object), MALLETTE_TYPE_FINALE);

  G_OBJECT_CLASS (mallette_finale_parent_class)->dispose (object);
}

static void
mallette_finale_class_init (MalletteFinaleClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = mallette_finale_dispose;
  closed_signal = g_signal_new ("closed", G_TYPE_FROM_CLASS (klass), G_SIGNAL_RUN_LAST, 0, NULL,
                                NULL, NULL, G_TYPE_NONE, 0);

  g_type_ensure (MALLETTE_TYPE_LAURELS);
  gtk_widget_class_set_css_name (widget_class, "mallette-finale");
  gtk_widget_class_set_template_from_resource (widget_class,
                                               MALLETTE_RESOURCE ("mallette-finale.ui"));
  gtk_widget_class_bind_template_child (widget_class, MalletteFinale, scroller);
  gtk_widget_class_bind_template_child (widget_class, MalletteFinale, laurels);
  gtk_widget_class_bind_template_child (widget_class, MalletteFinale, headline);
  gtk_widget_class_bind_template_child (widget_class, MalletteFinale, comfort);
  gtk_widget_class_bind_template_child (widget_class, MalletteFinale, ranks);
  gtk_widget_class_bind_template_child (widget_class, MalletteFinale, explanation);
  gtk_widget_class_bind_template_child (widget_class, MalletteFinale, outlook);
  gtk_widget_class_bind_template_callback (widget_class, close_cb);
}

static void
mallette_finale_init (MalletteFinale *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

static GtkWidget *
add_label (GtkWidget *row, const char *text, const char *style)
{
  GtkWidget *label = g_object_new (GTK_TYPE_LABEL, "label", text, "valign", GTK_ALIGN_CENTER, NULL);

  gtk_widget_add_css_class (label, style);
  gtk_box_append (GTK_BOX (row), label);

  return label;
}

static GtkWidget *
make_row (const MalletteSight *sight, int index, int rank)
{
  static const char *const metals[] = { "level", "gold", "silver", "bronze", "tin" };
  const MalletteSightSeat *seat = &sight->seats[index];
  int score = sight->result.scores[index];
  GtkWidget *row = gtk_box_new (GTK_ORIENTATION_HORIZONTAL, 8);
  g_autofree char *number = rank ? g_strdup_printf ("%d", rank) : g_strdup ("=");
  g_autofree char *figure = g_strdup_printf ("%s%d", score < 0 ? "−" : "", ABS (score));
  g_autofree char *name = seat->has_left ? g_strdup_printf (_ ("Ordinateur (pour %s)"), seat->name)
                                         : g_strdup (seat->name);

  gtk_widget_add_css_class (row, metals[MIN (rank, (int) G_N_ELEMENTS (metals) - 1)]);
  add_label (row, number, "placing");
  gtk_box_append (GTK_BOX (row),
                  mallette_avatar_new (mallette_get_final_likeness (seat), AVATAR_SIZE));
  g_object_set (add_label (row, name, "heading"), "xalign", 0.0, "hexpand", TRUE, "ellipsize",
                PANGO_ELLIPSIZE_END, "max-width-chars", 10, NULL);
  /* Where the score only says who won, the rank has said it. */
  if (!(sight->game->flags & MALLETTE_GAME_CLOCKS))
    add_label (row, figure, "score");

  return row;
}

static void
set_words (GtkLabel *label, const char *text)
{
  gtk_label_set_text (label, text ? text : "");
  gtk_widget_set_visible (GTK_WIDGET (label), text != NULL);
}

void
mallette_finale_set (MalletteFinale *self, const MalletteSight *sight, const char *outlook)
{
  MalletteRanking ranking = mallette_sight_rank (sight);
  GtkWidget *ranks = GTK_WIDGET (self->ranks);

  self->mood = ranking.mood;
  mallette_laurels_set (self->laurels, sight);
  set_words (self->headline, sight->headline);
  set_words (self->comfort,
             self->mood == MALLETTE_MOOD_GENTLE ? _ ("Ce sera pour une prochaine fois !") : NULL);
  set_words (self->explanation, sight->explanation);
  set_words (self->outlook, outlook);

  while (gtk_widget_get_first_child (ranks))
    gtk_box_remove (self->ranks, gtk_widget_get_first_child (ranks));
  for (int row = 0; row < sight->setup.n_seats; row++)
    gtk_box_append (self->ranks,
                    make_row (sight, ranking.order[row], ranking.ranks[ranking.order[row]]));
  gtk_widget_set_visible (ranks, sight->setup.n_seats > 1);
}

void
mallette_finale_play (MalletteFinale *self)
{
  mallette_laurels_play (self->laurels);
  mallette_sound_play (self->mood == MALLETTE_MOOD_TRIUMPH ? MALLETTE_SOUND_WIN
                                                           : MALLETTE_SOUND_LULLABY);
}

char *
mallette_finale_get_words (MalletteFinale *self)
{
  g_autofree char *ending = g_strstrip (g_strjoin (" ", gtk_label_get_text (self->explanation),
                                                   gtk_label_get_text (self->comfort), NULL));

  return g_strstrip (g_strjoin (" ", ending, gtk_label_get_text (self->outlook), NULL));
}

gboolean
mallette_finale_adapt (MalletteFinale *self, int width, int height)
{
  gboolean is_beside = width > height && width >= SIDE_WIDTH + LEAST_TABLE_WIDTH;
  gboolean is_compact = !is_beside || height < ROOMY_HEIGHT;

  gtk_widget_set_size_request (GTK_WIDGET (self), is_beside ? SIDE_WIDTH : -1, -1);
  gtk_widget_set_valign (GTK_WIDGET (self), is_beside ? GTK_ALIGN_CENTER : GTK_ALIGN_FILL);
  gtk_scrolled_window_set_min_content_height (
    self->scroller, !is_beside && height >= ROOMY_HEIGHT ? LEAST_FOOT_HEIGHT : -1);
  mallette_set_css_class (GTK_WIDGET (self), "beside", is_beside);
  mallette_set_css_class (GTK_WIDGET (self), "compact", is_compact);
  mallette_laurels_set_compact (self->laurels, is_compact);

  return is_beside;
}
