#include "mallette-seat-strip.h"

#include "kit/mallette-labels.h"
#include "kit/stage/mallette-css.h"
#include "shell/mallette-strength-words.h"
#include "shell/widgets/mallette-avatar.h"

#define AVATAR_SIZE 34
#define SHORT_OF_TIME_MS 20000

typedef struct
{
  GtkWidget *box;
  GtkWidget *avatar;
  GtkWidget *name;
  GtkWidget *figure; /* of the computer's strength */
  GtkWidget *standing;
  GtkWidget *clock;
} Chip;

struct _MalletteSeatStrip
{
  AdwBin parent_instance;

  Chip chips[MALLETTE_MAX_SEATS];
  int n_chips;
  gboolean narrow;
  gboolean hides_strengths;
  gboolean has_clocks;
};

G_DEFINE_FINAL_TYPE (MalletteSeatStrip, mallette_seat_strip, ADW_TYPE_BIN)

static void
mallette_seat_strip_class_init (MalletteSeatStripClass *klass)
{
}

static void
mallette_seat_strip_init (MalletteSeatStrip *self)
{
  gtk_widget_add_css_class (GTK_WIDGET (self), "seats");
}

static GtkWidget *
add_label (GtkWidget *box, const char *style, PangoEllipsizeMode ellipsize)
{
  GtkWidget *label = g_object_new (GTK_TYPE_LABEL, "ellipsize", ellipsize, "single-line-mode", TRUE,
                                   "max-width-chars", 22, NULL);

  gtk_widget_add_css_class (label, style);
  gtk_box_append (GTK_BOX (box), label);

  return label;
}

static void
build (MalletteSeatStrip *self, const MalletteSight *sight)
{
  GtkWidget *row = g_object_new (GTK_TYPE_BOX, "spacing", 4, "halign", GTK_ALIGN_CENTER, NULL);
  GtkWidget *viewport = gtk_viewport_new (NULL, NULL);

  self->n_chips = sight->setup.n_seats;
  self->has_clocks = sight->has_clocks;
  for (int seat = 0; seat < self->n_chips; seat++) {
    Chip *chip = &self->chips[seat];

    chip->box = gtk_box_new (GTK_ORIENTATION_HORIZONTAL, 5);
    gtk_widget_add_css_class (chip->box, "seat");
    chip->avatar = mallette_avatar_new (0, AVATAR_SIZE);
    gtk_box_append (GTK_BOX (chip->box), chip->avatar);
    chip->name = add_label (chip->box, "heading", PANGO_ELLIPSIZE_END);
    chip->figure = add_label (chip->box, "dim-label", PANGO_ELLIPSIZE_END);
    chip->standing = add_label (chip->box, "numeric", PANGO_ELLIPSIZE_START);
    chip->clock = add_label (chip->box, "numeric", PANGO_ELLIPSIZE_NONE);
    gtk_widget_add_css_class (chip->clock, "heading");
    gtk_box_append (GTK_BOX (row), chip->box);
  }

  /* Whatever the seats say, they must not widen the window. */
  gtk_viewport_set_child (GTK_VIEWPORT (viewport), row);
  adw_bin_set_child (ADW_BIN (self), g_object_new (GTK_TYPE_SCROLLED_WINDOW, "hscrollbar-policy",
                                                   GTK_POLICY_EXTERNAL, "vscrollbar-policy",
                                                   GTK_POLICY_NEVER, "child", viewport, NULL));
}

static char *
label_strength (MalletteSeatStrip *self, const MalletteSight *sight, int seat)
{
  const MalletteSightSeat *entry = &sight->seats[seat];

  if (self->hides_strengths)
    return NULL;

  return mallette_label_strength (sight->game, entry->level, entry->has_left ? 0 : entry->strength);
}

void
mallette_seat_strip_hide_strengths (MalletteSeatStrip *self)
{
  self->hides_strengths = TRUE;
}

void
mallette_seat_strip_update (MalletteSeatStrip *self, const MalletteSight *sight)
{
  gboolean is_over = sight->phase == MALLETTE_PHASE_OVER;

  if (self->n_chips == 0)
    build (self, sight);

  for (int seat = 0; seat < self->n_chips; seat++) {
    const Chip *chip = &self->chips[seat];
    g_autofree char *figure = label_strength (self, sight, seat);
    g_autofree char *aside = figure ? g_strdup_printf ("(%s)", figure) : g_strdup ("");
    g_autofree char *tip = g_strjoin (" · ", sight->seats[seat].name, figure, NULL);
    g_autofree char *standing = NULL;

    mallette_avatar_set_seat (MALLETTE_AVATAR (chip->avatar), &sight->seats[seat]);
    gtk_label_set_text (GTK_LABEL (chip->name), sight->seats[seat].name);
    gtk_label_set_text (GTK_LABEL (chip->figure), aside);
    gtk_widget_set_tooltip_text (chip->box, tip);
    mallette_set_css_class (chip->box, "active",
                            is_over ? sight->result.winners >> seat & 1 : sight->active == seat);

    /* The standings would tell a throw before it has fallen. */
    if (sight->phase == MALLETTE_PHASE_SHOWING)
      continue;
    standing = mallette_describe_standing (sight->game->rules, &sight->state, seat);
    gtk_label_set_text (GTK_LABEL (chip->standing), standing ? standing : "");
  }

  mallette_seat_strip_set_narrow (self, self->narrow);
  mallette_seat_strip_update_clocks (self, sight);
}

void
mallette_seat_strip_update_clocks (MalletteSeatStrip *self, const MalletteSight *sight)
{
  for (int seat = 0; seat < self->n_chips; seat++) {
    gint64 left = sight->seats[seat].clock_ms;
    int seconds = (left + 999) / 1000;
    g_autofree char *text = g_strdup_printf ("%d:%02d", seconds / 60, seconds % 60);
    GtkWidget *clock = self->chips[seat].clock;

    gtk_widget_set_visible (clock, sight->has_clocks);
    if (!g_str_equal (text, gtk_label_get_text (GTK_LABEL (clock))))
      gtk_label_set_text (GTK_LABEL (clock), text);
    mallette_set_css_class (clock, "error", left < SHORT_OF_TIME_MS);
  }
}

void
mallette_seat_strip_set_narrow (MalletteSeatStrip *self, gboolean narrow)
{
  self->narrow = narrow;
  for (int seat = 0; seat < self->n_chips; seat++) {
    GtkWidget *figure = self->chips[seat].figure;

    gtk_widget_set_visible (figure, !narrow && self->n_chips <= 2 &&
                                      *gtk_label_get_text (GTK_LABEL (figure)));
    gtk_widget_set_visible (self->chips[seat].name, !narrow || self->n_chips <= 2);
    gtk_widget_set_visible (self->chips[seat].standing, !narrow || !self->has_clocks);
  }
}
