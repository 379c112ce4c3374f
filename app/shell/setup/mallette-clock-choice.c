#include "mallette-clock-choice.h"

#include <glib/gi18n-lib.h>

#include "referee/mallette-clocks.h"
#include "shell/widgets/mallette-choice.h"
#include "shell/widgets/mallette-rows.h"
#include "shell/widgets/mallette-wrap-box.h"

#define N_USUAL 7
#define OTHER N_USUAL
#define MARGIN 18

static const struct
{
  int minutes, seconds;
} increments
  [N_USUAL] = { { 0, 0 }, { 3, 2 }, { 5, 0 }, { 10, 0 }, { 15, 10 }, { 30, 0 }, { 90, 30 } },
  /* Clubs give two minutes for each point of a match. */
  delays[N_USUAL] = {
    { 0, 0 }, { 1, 8 }, { 2, 12 }, { 6, 12 }, { 10, 12 }, { 14, 12 }, { 22, 12 }
  };

struct _MalletteClockChoice
{
  GtkBox parent_instance;

  MalletteLineup *lineup;
  GtkWidget *other;
  GtkSpinButton *numbers[3]; /* minutes, seconds, and seconds for each move */
};

G_DEFINE_FINAL_TYPE (MalletteClockChoice, mallette_clock_choice, GTK_TYPE_BOX)

static void
read_numbers (MalletteClockChoice *self)
{
  int minutes = gtk_spin_button_get_value_as_int (self->numbers[0]);

  /* No time at all would be no clock. */
  gtk_spin_button_set_range (self->numbers[1], minutes == 0, 59);
  self->lineup->minutes = minutes;
  self->lineup->seconds = gtk_spin_button_get_value_as_int (self->numbers[1]);
  self->lineup->increment = gtk_spin_button_get_value_as_int (self->numbers[2]);
}

static void
take_usual (MalletteLineup *lineup, int index)
{
  gboolean has_delay = mallette_game_has_delay (lineup->game);

  lineup->minutes = (has_delay ? delays : increments)[index].minutes;
  lineup->seconds = 0;
  lineup->increment = (has_delay ? delays : increments)[index].seconds;
}

/* Scrolls to the numbers, as soon as they have a place. */
static gboolean
reveal_cb (GtkWidget *other, GdkFrameClock *clock, gpointer data)
{
  GtkWidget *viewport = gtk_widget_get_ancestor (other, GTK_TYPE_VIEWPORT);
  graphene_rect_t bounds;

  if (gtk_widget_get_visible (other) && gtk_widget_get_height (other) == 0)
    return G_SOURCE_CONTINUE;

  if (viewport && gtk_widget_get_visible (other) &&
      gtk_widget_compute_bounds (other, viewport, &bounds)) {
    GtkAdjustment *adjustment = gtk_scrollable_get_vadjustment (GTK_SCROLLABLE (viewport));
    double top = gtk_adjustment_get_value (adjustment) + bounds.origin.y;

    gtk_adjustment_clamp_page (adjustment, top, top + bounds.size.height + MARGIN);
  }

  return G_SOURCE_REMOVE;
}

static void
chosen_cb (MalletteClockChoice *self, int index)
{
  gtk_widget_set_visible (self->other, index == OTHER);
  if (index == OTHER) {
    read_numbers (self);
    gtk_widget_add_tick_callback (self->other, reveal_cb, NULL, NULL);
  } else {
    take_usual (self->lineup, index);
  }
}

static void
add_number (MalletteClockChoice *self, int index, const char *label, int value, int most)
{
  GtkWidget *box = gtk_box_new (GTK_ORIENTATION_VERTICAL, 2);
  GtkWidget *button = gtk_spin_button_new_with_range (0, most, 1);

  self->numbers[index] = GTK_SPIN_BUTTON (button);
  gtk_spin_button_set_value (self->numbers[index], value);
  gtk_accessible_update_property (GTK_ACCESSIBLE (button), GTK_ACCESSIBLE_PROPERTY_LABEL, label,
                                  -1);
  g_signal_connect_object (button, "value-changed", G_CALLBACK (read_numbers), self,
                           G_CONNECT_SWAPPED);
  gtk_box_append (GTK_BOX (box), mallette_text_new (label, "aside", 0));
  gtk_box_append (GTK_BOX (box), button);
  mallette_wrap_box_append (MALLETTE_WRAP_BOX (self->other), box);
}

/* Returns the answer that the line-up has. */
static int
add_answers (MalletteChoice *choice, const MalletteLineup *lineup)
{
  MalletteLineup usual = *lineup;
  int selected = lineup->minutes || lineup->seconds ? OTHER : 0;

  mallette_choice_add (choice, 0, _ ("Aucune"));
  for (int i = 1; i < N_USUAL; i++) {
    g_autofree char *label = NULL;

    take_usual (&usual, i);
    /* Translators: minutes for the game, then seconds for each move. */
    label = usual.increment ? g_strdup_printf (_ ("%d min + %d s"), usual.minutes, usual.increment)
                            : g_strdup_printf (_ ("%d min"), usual.minutes);
    mallette_choice_add (choice, i, label);
    if (usual.minutes == lineup->minutes && usual.increment == lineup->increment &&
        !lineup->seconds)
      selected = i;
  }
  mallette_choice_add (choice, OTHER, _ ("Autre cadence"));

  return selected;
}

static void
mallette_clock_choice_class_init (MalletteClockChoiceClass *klass)
{
}

static void
mallette_clock_choice_init (MalletteClockChoice *self)
{
}

GtkWidget *
mallette_clock_choice_new (MalletteLineup *lineup)
{
  MalletteClockChoice *self = g_object_new (MALLETTE_TYPE_CLOCK_CHOICE, "orientation",
                                            GTK_ORIENTATION_VERTICAL, "spacing", 10, NULL);
  MalletteChoice *choice = mallette_choice_new (
    _ ("Pendule"), mallette_game_has_delay (lineup->game)
                     ? _ ("À chaque tour, la pendule attend ces secondes avant de décompter.")
                     : NULL);
  int selected = add_answers (choice, lineup);

  self->lineup = lineup;
  self->other = mallette_wrap_box_new (10, 0);
  add_number (self, 0, _ ("Minutes"), selected ? lineup->minutes : 1, MALLETTE_MAX_MINUTES);
  add_number (self, 1, _ ("Secondes"), lineup->seconds, 59);
  add_number (self, 2, _ ("Secondes par coup"), lineup->increment, MALLETTE_MAX_INCREMENT);
  gtk_widget_set_visible (self->other, selected == OTHER);

  mallette_choice_select (choice, selected);
  g_signal_connect_object (choice, "chosen", G_CALLBACK (chosen_cb), self, G_CONNECT_SWAPPED);
  gtk_box_append (GTK_BOX (self), GTK_WIDGET (choice));
  gtk_box_append (GTK_BOX (self), self->other);

  return GTK_WIDGET (self);
}
