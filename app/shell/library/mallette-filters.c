#include "mallette-filters.h"

#include <glib/gi18n-lib.h>

#include "mallette-drawer.h"
#include "mallette-tile.h"
#include "shell/widgets/mallette-choice.h"
#include "shell/widgets/mallette-rows.h"

#define MANY_SEATS 7
#define LEAST_AGE 4
#define MOST_AGE 10
#define SHORT_MINUTES 10
#define MEDIUM_MINUTES 20
#define LONGER (-1)

typedef enum {
  SEATS,
  AGE,
  DIFFICULTY,
  LENGTH,
  KINDS,
  N_QUESTIONS,
} Question;

struct _MalletteFilters
{
  GtkPopover parent_instance;

  GtkBox *box;
  MalletteChoice *choices[N_QUESTIONS];
  int answers[N_QUESTIONS]; /* 0 lets every game through */
};

G_DEFINE_FINAL_TYPE (MalletteFilters, mallette_filters, GTK_TYPE_POPOVER)

static guint changed_signal;

static void
chosen_cb (MalletteChoice *choice, int answer, MalletteFilters *self)
{
  self->answers[mallette_get_index (choice)] = answer;
  g_signal_emit (self, changed_signal, 0);
}

static MalletteChoice *
add_question (MalletteFilters *self, Question question, const char *title)
{
  MalletteChoice *choice = self->choices[question] = mallette_choice_new (title, NULL);

  mallette_choice_add (choice, 0, _ ("Peu importe"));
  mallette_choice_select (choice, 0);
  mallette_connect_indexed (self, choice, question, "chosen", G_CALLBACK (chosen_cb));
  gtk_box_append (self->box, GTK_WIDGET (choice));

  return choice;
}

static void
add_numbers (MalletteChoice *choice, int first, int last)
{
  for (int number = first; number <= last; number++) {
    g_autofree char *label = g_strdup_printf ("%d", number);

    mallette_choice_add (choice, number, label);
  }
}

static void
add_questions (MalletteFilters *self)
{
  MalletteChoice *choice = add_question (self, SEATS, _ ("Nombre de joueurs"));

  add_numbers (choice, 1, MANY_SEATS - 1);
  mallette_choice_add (choice, MANY_SEATS, _ ("7 ou plus"));

  add_numbers (add_question (self, AGE, _ ("Âge du plus jeune")), LEAST_AGE, MOST_AGE);

  choice = add_question (self, DIFFICULTY, _ ("Difficulté"));
  for (int difficulty = 1; mallette_difficulty_get_name (difficulty); difficulty++)
    mallette_choice_add (choice, difficulty, mallette_difficulty_get_name (difficulty));

  choice = add_question (self, LENGTH, _ ("Durée"));
  mallette_choice_add (choice, SHORT_MINUTES, _ ("10 minutes au plus"));
  mallette_choice_add (choice, MEDIUM_MINUTES, _ ("20 minutes au plus"));
  mallette_choice_add (choice, LONGER, _ ("Plus de 20 minutes"));

  choice = add_question (self, KINDS, _ ("Genre de jeu"));
  mallette_choice_add (choice, 1 << MALLETTE_KIND_LUCK, _ ("Pur hasard"));
  mallette_choice_add (choice, 1 << MALLETTE_KIND_MIXED, _ ("Hasard et décisions"));
  mallette_choice_add (choice, 1 << MALLETTE_KIND_STRATEGY, _ ("Pure stratégie"));
}

static void
mallette_filters_class_init (MalletteFiltersClass *klass)
{
  changed_signal = g_signal_new ("changed", G_TYPE_FROM_CLASS (klass), G_SIGNAL_RUN_LAST, 0, NULL,
                                 NULL, NULL, G_TYPE_NONE, 0);
}

static void
mallette_filters_init (MalletteFilters *self)
{
  self->box = GTK_BOX (gtk_box_new (GTK_ORIENTATION_VERTICAL, 12));
  add_questions (self);
  mallette_drawer_fill (GTK_POPOVER (self), GTK_WIDGET (self->box));
}

MalletteWishes
mallette_filters_get_wishes (MalletteFilters *self)
{
  const int *answers = self->answers;

  return (MalletteWishes){
    .seats = answers[SEATS] < MANY_SEATS ? answers[SEATS] : 0,
    .least_seats = answers[SEATS],
    .age = answers[AGE],
    .difficulty = answers[DIFFICULTY],
    .least_minutes = answers[LENGTH] == LONGER ? MEDIUM_MINUTES + 1 : 0,
    .most_minutes = MAX (answers[LENGTH], 0),
    .kinds = answers[KINDS],
  };
}

void
mallette_filters_clear (MalletteFilters *self)
{
  for (Question question = 0; question < N_QUESTIONS; question++) {
    self->answers[question] = 0;
    mallette_choice_select (self->choices[question], 0);
  }

  g_signal_emit (self, changed_signal, 0);
}
