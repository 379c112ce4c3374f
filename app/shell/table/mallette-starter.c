#include "mallette-starter.h"

#include "kit/stage/mallette-css.h"
#include "kit/stage/mallette-preferences.h"
#include "mallette-voice.h"
#include "shell/mallette-resource.h"
#include "shell/widgets/mallette-avatar.h"
#include "shell/widgets/mallette-wrap-box.h"

/* Time for whoever pressed the button to get back to their keys. */
#define N_COUNTS 3
#define COUNT_MS 650
#define AVATAR_SIZE 44

struct _MalletteStarter
{
  AdwBin parent_instance;

  GtkWidget *question;
  MalletteWrapBox *racers;
  GtkLabel *task;
  GtkWidget *button;
  GtkLabel *figure;

  int count;
  guint timeout;
};

G_DEFINE_FINAL_TYPE (MalletteStarter, mallette_starter, ADW_TYPE_BIN)

enum {
  SIGNAL_READY,
  SIGNAL_GO,
  N_SIGNALS,
};

static guint signals[N_SIGNALS];

static void
count_cb (gpointer data)
{
  MalletteStarter *self = data;
  const char figure[] = { '0' + self->count, '\0' };

  self->timeout = 0;
  if (self->count-- == 0) {
    g_signal_emit (self, signals[SIGNAL_GO], 0);
    return;
  }

  gtk_label_set_text (self->figure, figure);
  mallette_announce (GTK_WIDGET (self), figure);
  mallette_sound_play (MALLETTE_SOUND_COUNTDOWN);
  self->timeout = g_timeout_add_once (COUNT_MS, count_cb, self);
}

static void
show_countdown (MalletteStarter *self, gboolean counting)
{
  gtk_widget_set_visible (self->question, !counting);
  gtk_widget_set_visible (GTK_WIDGET (self->figure), counting);
}

static void
ready_cb (MalletteStarter *self)
{
  g_clear_handle_id (&self->timeout, g_source_remove);
  gtk_widget_grab_focus (GTK_WIDGET (self));
  show_countdown (self, TRUE);
  g_signal_emit (self, signals[SIGNAL_READY], 0);
  self->count = N_COUNTS;
  count_cb (self);
}

static gboolean
mallette_starter_grab_focus (GtkWidget *widget)
{
  MalletteStarter *self = MALLETTE_STARTER (widget);

  return gtk_widget_get_visible (self->question)
           ? gtk_widget_grab_focus (self->button)
           : GTK_WIDGET_CLASS (mallette_starter_parent_class)->grab_focus (widget);
}

static void
mallette_starter_dispose (GObject *object)
{
  g_clear_handle_id (&MALLETTE_STARTER (object)->timeout, g_source_remove);
  gtk_widget_dispose_template (GTK_WIDGET (object), MALLETTE_TYPE_STARTER);

  G_OBJECT_CLASS (mallette_starter_parent_class)->dispose (object);
}

static void
mallette_starter_class_init (MalletteStarterClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = mallette_starter_dispose;
  widget_class->grab_focus = mallette_starter_grab_focus;
  signals[SIGNAL_READY] = g_signal_new ("ready", G_TYPE_FROM_CLASS (klass), G_SIGNAL_RUN_LAST, 0,
                                        NULL, NULL, NULL, G_TYPE_NONE, 0);
  signals[SIGNAL_GO] = g_signal_new ("go", G_TYPE_FROM_CLASS (klass), G_SIGNAL_RUN_LAST, 0, NULL,
                                     NULL, NULL, G_TYPE_NONE, 0);

  g_type_ensure (MALLETTE_TYPE_WRAP_BOX);
  gtk_widget_class_set_css_name (widget_class, "mallette-starter");
  gtk_widget_class_set_accessible_role (widget_class, GTK_ACCESSIBLE_ROLE_GROUP);
  gtk_widget_class_set_template_from_resource (widget_class,
                                               MALLETTE_RESOURCE ("mallette-starter.ui"));
  gtk_widget_class_bind_template_child (widget_class, MalletteStarter, question);
  gtk_widget_class_bind_template_child (widget_class, MalletteStarter, racers);
  gtk_widget_class_bind_template_child (widget_class, MalletteStarter, task);
  gtk_widget_class_bind_template_child (widget_class, MalletteStarter, button);
  gtk_widget_class_bind_template_child (widget_class, MalletteStarter, figure);
  gtk_widget_class_bind_template_callback (widget_class, ready_cb);
}

static void
mallette_starter_init (MalletteStarter *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

/* A person's picture, over their keys. These are also added to @speech. */
static GtkWidget *
make_racer (const MalletteSight *sight, int seat, GArray *bindings, GString *speech)
{
  GtkWidget *racer = gtk_box_new (GTK_ORIENTATION_VERTICAL, 3);
  GtkWidget *keys = g_object_new (GTK_TYPE_BOX, "spacing", 2, "halign", GTK_ALIGN_CENTER, NULL);

  gtk_box_append (GTK_BOX (racer), mallette_avatar_new_for_seat (&sight->seats[seat], AVATAR_SIZE));
  gtk_box_append (GTK_BOX (racer), keys);

  for (guint i = 0; i < bindings->len; i++) {
    const MalletteKeyBinding *binding = &g_array_index (bindings, MalletteKeyBinding, i);
    const char label[] = { binding->key, '\0' };

    if (binding->seat != seat)
      continue;

    if (!gtk_widget_get_first_child (keys))
      mallette_add_sentence (speech, "%s,", sight->seats[seat].name);
    mallette_add_sentence (speech, "%s.", label);
    gtk_box_append (GTK_BOX (keys), g_object_new (GTK_TYPE_LABEL, "label", label, "css-classes",
                                                  (const char *[]){ "key", NULL }, NULL));
  }

  return racer;
}

void
mallette_starter_update (MalletteStarter *self,
                         const MalletteSight *sight,
                         const MallettePicture *picture)
{
  g_autoptr (GString) speech = g_string_new (picture->prompt);

  gtk_widget_set_visible (GTK_WIDGET (self), sight->is_held);
  if (!sight->is_held) {
    mallette_starter_reset (self);
    return;
  }

  mallette_set_css_class (GTK_WIDGET (self), "covering", sight->hides_race);
  gtk_label_set_text (self->task, speech->str);
  mallette_wrap_box_remove_all (self->racers);
  for (int seat = 0; seat < sight->setup.n_seats; seat++) {
    if (sight->seats[seat].is_person && !sight->seats[seat].is_elsewhere)
      mallette_wrap_box_append (self->racers, make_racer (sight, seat, picture->keys, speech));
  }
  mallette_announce (GTK_WIDGET (self), speech->str);
}

void
mallette_starter_reset (MalletteStarter *self)
{
  g_clear_handle_id (&self->timeout, g_source_remove);
  show_countdown (self, FALSE);
}
