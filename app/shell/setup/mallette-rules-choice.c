#include "mallette-rules-choice.h"

#include <glib/gi18n-lib.h>

#include "shell/mallette-dialogs.h"
#include "shell/widgets/mallette-cover.h"
#include "shell/widgets/mallette-rows.h"
#include "shell/widgets/mallette-wrap-box.h"

#define LEAST_ANSWER_WIDTH 270
#define DIALOG_WIDTH 680
#define DIALOG_HEIGHT 500

static const MalletteRulebook shown_order[] = { MALLETTE_RULEBOOK_USUAL,
                                                MALLETTE_RULEBOOK_BOOKLET };

struct _MalletteRulesChoice
{
  GtkBox parent_instance;

  const MalletteGame *game;
  gboolean settles;
  GtkCheckButton *answers[G_N_ELEMENTS (shown_order)];
};

G_DEFINE_FINAL_TYPE (MalletteRulesChoice, mallette_rules_choice, GTK_TYPE_BOX)

static guint chosen_signal;

typedef struct
{
  MalletteSettledFunc func;
  gpointer data;
} Sequel;

/* Fills the button @answer. */
static void
fill_answer (GtkWidget *answer,
             const MalletteGame *game,
             MalletteRulebook rulebook,
             GtkWidget *picture)
{
  const char *title = mallette_game_get_value_label (game, mallette_rulebook_find_option (game),
                                                     rulebook);
  g_autofree char *text = mallette_rulebook_describe (game, rulebook);
  GtkWidget *box = gtk_box_new (GTK_ORIENTATION_VERTICAL, 3);

  if (picture)
    gtk_box_append (GTK_BOX (box), picture);
  gtk_box_append (GTK_BOX (box), mallette_text_new (title, "heading", 0));
  if (text)
    gtk_box_append (GTK_BOX (box), mallette_text_new (text, "body", 0));

  g_object_set (answer, "child", box, "hexpand", TRUE, NULL);
  gtk_widget_add_css_class (answer, "rulebook");
  gtk_accessible_update_property (GTK_ACCESSIBLE (answer), GTK_ACCESSIBLE_PROPERTY_LABEL, title,
                                  GTK_ACCESSIBLE_PROPERTY_DESCRIPTION, text ? text : "", -1);
}

/* For a game that tells the difference in one sentence. */
static void
add_difference (GtkBox *box, const MalletteGame *game)
{
  const char *text = mallette_game_translate (
    game, game->options[mallette_rulebook_find_option (game)].description);

  if (text && !strchr (text, '\n'))
    gtk_box_append (box, mallette_text_new (text, "body", 0.5));
}

static void
add_promise (GtkBox *box)
{
  gtk_box_append (box, mallette_text_new (_ ("Votre réponse vaudra pour toute la boîte. La page de "
                                             "chaque jeu permet d’en changer."),
                                          "aside", 0.5));
}

static void
toggled_cb (GtkCheckButton *answer, MalletteRulesChoice *self)
{
  if (!gtk_check_button_get_active (answer))
    return;

  if (self->settles)
    mallette_rulebook_settle (mallette_get_index (answer));
  g_signal_emit (self, chosen_signal, 0, mallette_get_index (answer));
}

static void
mallette_rules_choice_class_init (MalletteRulesChoiceClass *klass)
{
  chosen_signal = g_signal_new ("chosen", G_TYPE_FROM_CLASS (klass), G_SIGNAL_RUN_LAST, 0, NULL,
                                NULL, NULL, G_TYPE_NONE, 1, G_TYPE_INT);
}

static void
mallette_rules_choice_init (MalletteRulesChoice *self)
{
}

MalletteRulesChoice *
mallette_rules_choice_new (const MalletteGame *game)
{
  MalletteRulesChoice *self = g_object_new (MALLETTE_TYPE_RULES_CHOICE, "orientation",
                                            GTK_ORIENTATION_VERTICAL, "spacing", 6,
                                            "accessible-role", GTK_ACCESSIBLE_ROLE_GROUP, NULL);
  int option = mallette_rulebook_find_option (game);
  GtkWidget *row = mallette_wrap_box_new (8, 0);

  self->game = game;
  self->settles = !mallette_rulebook_is_settled (game);
  for (guint i = 0; i < G_N_ELEMENTS (shown_order); i++) {
    MalletteRulebook rulebook = shown_order[i];
    GtkWidget *answer = g_object_new (
      GTK_TYPE_CHECK_BUTTON, "accessible-role", GTK_ACCESSIBLE_ROLE_RADIO, "width-request",
      LEAST_ANSWER_WIDTH, "group", gtk_widget_get_first_child (row), NULL);

    self->answers[rulebook] = GTK_CHECK_BUTTON (answer);
    fill_answer (answer, game, rulebook, NULL);
    mallette_connect_indexed (self, answer, rulebook, "toggled", G_CALLBACK (toggled_cb));
    mallette_wrap_box_append (MALLETTE_WRAP_BOX (row), answer);
  }

  gtk_accessible_update_property (GTK_ACCESSIBLE (self), GTK_ACCESSIBLE_PROPERTY_LABEL,
                                  mallette_game_get_option_label (game, option), -1);
  if (self->settles)
    gtk_box_append (GTK_BOX (self),
                    mallette_text_new (_ ("Avec quelles règles jouez-vous ?"), "heading", 0.5));
  gtk_box_append (GTK_BOX (self), row);
  add_difference (GTK_BOX (self), game);
  if (self->settles)
    add_promise (GTK_BOX (self));
  mallette_rules_choice_refresh (self);

  return self;
}

void
mallette_rules_choice_refresh (MalletteRulesChoice *self)
{
  MalletteSetup setup = mallette_rulebook_get_setup (self->game);

  if (mallette_rulebook_is_settled (self->game) &&
      !gtk_check_button_get_active (self->answers[MALLETTE_RULEBOOK_BOOKLET]) &&
      !gtk_check_button_get_active (self->answers[MALLETTE_RULEBOOK_USUAL]))
    gtk_check_button_set_active (self->answers[mallette_rulebook_of_setup (self->game, &setup)],
                                 TRUE);
}

static void
answered_cb (GtkWidget *answer, GtkWidget *parent)
{
  Sequel sequel = *(Sequel *) g_object_get_data (G_OBJECT (answer), "sequel");

  /* A second click may come while the dialog fades. */
  if (!gtk_widget_get_root (parent) || !gtk_widget_is_sensitive (answer))
    return;

  gtk_widget_set_sensitive (gtk_widget_get_parent (answer), FALSE);
  mallette_rulebook_settle (mallette_get_index (answer));
  mallette_dialog_close (answer);
  sequel.func (parent, sequel.data);
}

static GtkWidget *
answers_new (GtkWidget *parent, const MalletteGame *game, const Sequel *sequel)
{
  GtkWidget *row = g_object_new (GTK_TYPE_BOX, "spacing", 8, "homogeneous", TRUE, NULL);
  MalletteSetup setup = mallette_rulebook_get_setup (game);

  for (guint i = 0; i < G_N_ELEMENTS (shown_order); i++) {
    MalletteRulebook rulebook = shown_order[i];
    GtkWidget *answer = gtk_button_new ();

    setup.options[mallette_rulebook_find_option (game)] = rulebook;
    fill_answer (answer, game, rulebook, mallette_cover_new_for_difference (game, &setup));
    g_object_set_data_full (G_OBJECT (answer), "sequel", g_memdup2 (sequel, sizeof *sequel),
                            g_free);
    mallette_connect_indexed (parent, answer, rulebook, "clicked", G_CALLBACK (answered_cb));
    gtk_box_append (GTK_BOX (row), answer);
  }

  return row;
}

void
mallette_rules_ask (gpointer parent,
                    const MalletteGame *game,
                    MalletteSettledFunc func,
                    gpointer data)
{
  const char *question = _ ("Avec quelles règles jouez-vous ?");
  GtkWidget *content, *body, *answers;

  if (mallette_rulebook_is_settled (game)) {
    func (parent, data);
    return;
  }

  answers = answers_new (parent, game, &(Sequel){ func, data });
  body = gtk_box_new (GTK_ORIENTATION_VERTICAL, 12);
  gtk_widget_add_css_class (body, "question");
  gtk_box_append (GTK_BOX (body), mallette_text_new (question, "title-2", 0.5));
  gtk_box_append (GTK_BOX (body),
                  mallette_text_new (_ ("Cette boîte a son livret, qui s’écarte de "
                                        "l’usage pour quelques jeux, comme celui-ci."),
                                     "body", 0.5));
  add_difference (GTK_BOX (body), game);
  gtk_box_append (GTK_BOX (body), answers);
  add_promise (GTK_BOX (body));

  content = gtk_box_new (GTK_ORIENTATION_VERTICAL, 0);
  gtk_widget_add_css_class (content, "parlour");
  gtk_box_append (
    GTK_BOX (content),
    g_object_new (ADW_TYPE_HEADER_BAR, "title-widget",
                  adw_window_title_new (mallette_game_translate (game, game->name), ""), NULL));
  gtk_box_append (GTK_BOX (content),
                  g_object_new (GTK_TYPE_SCROLLED_WINDOW, "hscrollbar-policy", GTK_POLICY_NEVER,
                                "vexpand", TRUE, "child", body, NULL));

  mallette_dialog_show (parent, question, content, DIALOG_WIDTH, DIALOG_HEIGHT);
  mallette_dialog_set_focus (gtk_widget_get_first_child (answers));
}
