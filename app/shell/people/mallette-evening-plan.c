#include "mallette-evening-plan.h"

#include <glib/gi18n-lib.h>

#include "mallette-person-editor.h"
#include "mallette-poster.h"
#include "shell/mallette-resource.h"
#include "shell/mallette-settings.h"
#include "shell/setup/mallette-lineup.h"
#include "shell/setup/mallette-rules-page.h"
#include "shell/setup/mallette-seating.h"
#include "shell/widgets/mallette-choice.h"
#include "shell/widgets/mallette-rows.h"
#include "shell/widgets/mallette-wrap-box.h"

#define MINUTES_A_CHOICE 30
#define N_LENGTHS 6
#define USUAL_MINUTES 60

struct _MalletteEveningPlan
{
  MallettePage parent_instance;

  AdwBin *seating_slot;
  AdwBin *length_slot;
  GtkLabel *note;
  AdwBin *programme;
  GtkWidget *begin_button;

  MalletteCompany company;
  MalletteWish wish;
  MalletteRandom random;
  GPtrArray *series;
};

G_DEFINE_FINAL_TYPE (MalletteEveningPlan, mallette_evening_plan, MALLETTE_TYPE_PAGE)

static void
update_note (MalletteEveningPlan *self)
{
  const MallettePerson *child = mallette_company_find_youngest (&self->company,
                                                                mallette_settings_get_people ());
  g_autoptr (GString) text = g_string_new (NULL);
  int minutes = 0, age = 0;

  for (guint i = 0; i < self->series->len; i++) {
    const MalletteGame *game = self->series->pdata[i];

    minutes += game->minutes;
    age = MAX (age, game->age);
  }

  mallette_add_sentence (text,
                         /* Translators: a number of games, then their length in minutes. */
                         g_dngettext (GETTEXT_PACKAGE, "%u jeu, environ %d min.",
                                      "%u jeux, environ %d min.", self->series->len),
                         self->series->len, minutes);
  if (child && age <= mallette_person_get_age (child)) {
    g_autofree char *years = mallette_describe_years (mallette_person_get_age (child));

    /* Translators: a child, then their age, such as "6 years". */
    mallette_add_sentence (text, _ ("Tous conviennent à %s (%s)."),
                           mallette_person_get_name (child), years);
  }
  gtk_label_set_text (self->note, text->str);
}

static void
poster_activated_cb (GtkFlowBox *grid, MallettePoster *poster)
{
  MalletteLineup lineup = mallette_lineup_recall (mallette_poster_get_game (poster));

  mallette_rules_page_present (GTK_WIDGET (grid), lineup.game, &lineup.setup);
}

static void
add_poster (MalletteEveningPlan *self, GtkFlowBox *grid, guint index)
{
  const MalletteGame *game = self->series->pdata[index];
  g_autofree char *length = g_strdup_printf (_ ("%d min"), game->minutes);

  mallette_poster_offer_swap (mallette_poster_new (grid, game, length), "evening.swap", index);
}

static GtkFlowBox *
show_series (MalletteEveningPlan *self)
{
  GtkFlowBox *grid = mallette_poster_grid_new (_ ("Programme"));

  for (guint i = 0; i < self->series->len; i++)
    add_poster (self, grid, i);
  g_signal_connect (grid, "child-activated", G_CALLBACK (poster_activated_cb), NULL);
  adw_bin_set_child (self->programme, GTK_WIDGET (grid));
  update_note (self);

  return grid;
}

static void
propose (MalletteEveningPlan *self)
{
  g_clear_pointer (&self->series, g_ptr_array_unref);
  self->series = mallette_evening_propose (mallette_page_get_registry (self), &self->wish,
                                           &self->random);
  show_series (self);
}

static void
swap_cb (GtkWidget *widget, const char *name, GVariant *parameter)
{
  MalletteEveningPlan *self = MALLETTE_EVENING_PLAN (widget);
  guint index = g_variant_get_int32 (parameter);

  self->series->pdata[index] = (gpointer) mallette_evening_swap (
    mallette_page_get_registry (self), &self->wish, self->series, index, &self->random);
  gtk_widget_grab_focus (self->begin_button);
  gtk_widget_grab_focus (GTK_WIDGET (gtk_flow_box_get_child_at_index (show_series (self), index)));
}

static void
company_changed_cb (MalletteEveningPlan *self)
{
  MalletteWish wish = mallette_wish_for_company (&self->company, mallette_settings_get_people (),
                                                 self->wish.minutes);

  if (wish.n_players != self->wish.n_players || wish.age != self->wish.age) {
    self->wish = wish;
    propose (self);
  }

  update_note (self);
  gtk_widget_set_sensitive (self->begin_button,
                            mallette_company_count_people (&self->company) > 0 &&
                              self->series->len > 0);
}

static void
length_chosen_cb (MalletteEveningPlan *self, int minutes)
{
  self->wish.minutes = minutes;
  propose (self);
}

static void
begin_cb (MalletteEveningPlan *self)
{
  g_auto (MalletteEvening) evening = mallette_evening_new (&self->company, self->series);

  mallette_company_set_table (&self->company, mallette_settings_get_people ());
  mallette_settings_set_evening (&evening);
  gtk_widget_activate_action (GTK_WIDGET (self), "win.evening", NULL);
}

/* Those at the table, or else those of the last evening. */
static void
gather (MalletteEveningPlan *self)
{
  MallettePeople *people = mallette_settings_get_people ();
  g_auto (MalletteEvening) last = mallette_settings_get_evening ();
  g_autoptr (GPtrArray) everybody = mallette_people_list (people);

  self->company = mallette_evening_get_company (&last, people);
  if (mallette_people_get_youngest (people))
    self->company.usual_level = MALLETTE_LEVEL_BEGINNER;
  mallette_company_resize (&self->company, self->company.n_players);
  mallette_company_follow_table (&self->company, people);
  if (mallette_company_count_people (&self->company) == 0)
    mallette_company_seat (&self->company, everybody->pdata[0]);
}

static void
mallette_evening_plan_constructed (GObject *object)
{
  MalletteEveningPlan *self = MALLETTE_EVENING_PLAN (object);
  MalletteChoice *lengths = mallette_choice_new (_ ("Durée"), NULL);
  MalletteSeating *seating;

  G_OBJECT_CLASS (mallette_evening_plan_parent_class)->constructed (object);

  for (int i = 1; i <= N_LENGTHS; i++) {
    g_autofree char *label = g_strdup_printf (_ ("%d min"), i * MINUTES_A_CHOICE);

    mallette_choice_add (lengths, i * MINUTES_A_CHOICE, label);
  }
  mallette_choice_select (lengths, self->wish.minutes);
  g_signal_connect_object (lengths, "chosen", G_CALLBACK (length_chosen_cb), self,
                           G_CONNECT_SWAPPED);
  adw_bin_set_child (self->length_slot, GTK_WIDGET (lengths));

  gather (self);
  seating = mallette_seating_new (&self->company);
  g_signal_connect_object (seating, "changed", G_CALLBACK (company_changed_cb), self,
                           G_CONNECT_SWAPPED);
  adw_bin_set_child (self->seating_slot, GTK_WIDGET (seating));
  company_changed_cb (self);
}

static gboolean
mallette_evening_plan_grab_focus (GtkWidget *widget)
{
  return gtk_widget_grab_focus (MALLETTE_EVENING_PLAN (widget)->begin_button);
}

static void
mallette_evening_plan_dispose (GObject *object)
{
  gtk_widget_dispose_template (GTK_WIDGET (object), MALLETTE_TYPE_EVENING_PLAN);
  g_clear_pointer (&MALLETTE_EVENING_PLAN (object)->series, g_ptr_array_unref);

  G_OBJECT_CLASS (mallette_evening_plan_parent_class)->dispose (object);
}

static void
mallette_evening_plan_class_init (MalletteEveningPlanClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->constructed = mallette_evening_plan_constructed;
  G_OBJECT_CLASS (klass)->dispose = mallette_evening_plan_dispose;
  widget_class->focus = mallette_bin_focus;
  widget_class->grab_focus = mallette_evening_plan_grab_focus;

  g_type_ensure (MALLETTE_TYPE_WRAP_BOX);
  gtk_widget_class_set_template_from_resource (widget_class,
                                               MALLETTE_RESOURCE ("mallette-evening-plan.ui"));
  gtk_widget_class_bind_template_child (widget_class, MalletteEveningPlan, seating_slot);
  gtk_widget_class_bind_template_child (widget_class, MalletteEveningPlan, length_slot);
  gtk_widget_class_bind_template_child (widget_class, MalletteEveningPlan, note);
  gtk_widget_class_bind_template_child (widget_class, MalletteEveningPlan, programme);
  gtk_widget_class_bind_template_child (widget_class, MalletteEveningPlan, begin_button);
  gtk_widget_class_bind_template_callback (widget_class, propose);
  gtk_widget_class_bind_template_callback (widget_class, begin_cb);

  gtk_widget_class_install_action (widget_class, "evening.swap", "i", swap_cb);
  gtk_widget_class_add_binding_action (widget_class, GDK_KEY_Escape, 0, "win.library", NULL);
}

static void
mallette_evening_plan_init (MalletteEveningPlan *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  self->wish.minutes = USUAL_MINUTES;
  self->random = mallette_random_new (mallette_random_seed (), 0);
}
