#include "mallette-status-bar.h"

#include "kit/mallette-pieces.h"
#include "kit/stage/mallette-css.h"
#include "mallette-voice.h"
#include "shell/mallette-resource.h"
#include "shell/widgets/mallette-avatar.h"

#define NEWS_LINES 2
#define NOTICE_LINES 4
/* A window lower than this, a phone on its side, has room for one of the two lines. */
#define LOW_HEIGHT 480
#define WASH 0.2

struct _MalletteStatusBar
{
  GtkWidget parent_instance;

  GtkWidget *box;
  MalletteAvatar *avatar;
  GtkLabel *prompt;
  GtkLabel *news;

  gboolean has_seat;
  gboolean is_brief;
  gboolean is_narrow;
  GdkRGBA wash; /* the colour of the person who is asked, or clear */

  /* At one width the bar only grows, or the table under it would change size at every step. */
  int last_width;
  int last_height;
};

G_DEFINE_FINAL_TYPE (MalletteStatusBar, mallette_status_bar, GTK_TYPE_WIDGET)

static void
choose_lines (MalletteStatusBar *self)
{
  GtkNative *native = gtk_widget_get_native (GTK_WIDGET (self));
  GdkSurface *surface = native ? gtk_native_get_surface (native) : NULL;
  gboolean low = surface && gdk_surface_get_height (surface) < LOW_HEIGHT;
  gboolean is_notice = gtk_widget_has_css_class (GTK_WIDGET (self->news), "notice");

  if (low != gtk_widget_has_css_class (GTK_WIDGET (self), "low"))
    self->last_height = 0;

  mallette_set_css_class (GTK_WIDGET (self), "low", low);
  gtk_widget_set_visible (GTK_WIDGET (self->avatar), !self->is_brief);
  gtk_widget_set_opacity (GTK_WIDGET (self->avatar), self->has_seat);
  mallette_avatar_set_size (self->avatar, low ? 28 : self->is_narrow ? 46 : 58);
  gtk_widget_set_visible (GTK_WIDGET (self->prompt), !self->is_brief && (!low || !is_notice));
  gtk_widget_set_visible (GTK_WIDGET (self->news), self->is_brief || !low || is_notice);
  gtk_label_set_lines (self->news, is_notice && !low ? NOTICE_LINES : NEWS_LINES);
}

static void
mallette_status_bar_realize (GtkWidget *widget)
{
  GTK_WIDGET_CLASS (mallette_status_bar_parent_class)->realize (widget);

  g_signal_connect_object (gtk_native_get_surface (gtk_widget_get_native (widget)),
                           "notify::height", G_CALLBACK (choose_lines), widget, G_CONNECT_SWAPPED);
  choose_lines (MALLETTE_STATUS_BAR (widget));
}

static GtkSizeRequestMode
mallette_status_bar_get_request_mode (GtkWidget *widget)
{
  return GTK_SIZE_REQUEST_HEIGHT_FOR_WIDTH;
}

/* The height is only asked for, so that no text can make the window grow. */
static void
mallette_status_bar_measure (GtkWidget *widget,
                             GtkOrientation orientation,
                             int for_size,
                             int *minimum,
                             int *natural,
                             int *minimum_baseline,
                             int *natural_baseline)
{
  MalletteStatusBar *self = MALLETTE_STATUS_BAR (widget);

  if (orientation == GTK_ORIENTATION_HORIZONTAL) {
    gtk_widget_measure (self->box, orientation, -1, minimum, NULL, NULL, NULL);
    *natural = *minimum;
    return;
  }

  gtk_widget_measure (self->box, orientation, for_size, NULL, natural, NULL, NULL);
  *minimum = 0;
  if (for_size == self->last_width)
    *natural = MAX (*natural, self->last_height);
}

static void
mallette_status_bar_size_allocate (GtkWidget *widget, int width, int height, int baseline)
{
  MalletteStatusBar *self = MALLETTE_STATUS_BAR (widget);
  int needed;

  gtk_widget_measure (self->box, GTK_ORIENTATION_VERTICAL, width, &needed, NULL, NULL, NULL);
  gtk_widget_allocate (self->box, width, MAX (height, needed), -1, NULL);

  if (!gtk_widget_has_css_class (GTK_WIDGET (self->news), "notice")) {
    self->last_width = width;
    self->last_height = height;
  }
}

static void
mallette_status_bar_snapshot (GtkWidget *widget, GtkSnapshot *snapshot)
{
  gtk_snapshot_append_color (
    snapshot, &MALLETTE_STATUS_BAR (widget)->wash,
    &GRAPHENE_RECT_INIT (0, 0, gtk_widget_get_width (widget), gtk_widget_get_height (widget)));

  GTK_WIDGET_CLASS (mallette_status_bar_parent_class)->snapshot (widget, snapshot);
}

static void
mallette_status_bar_dispose (GObject *object)
{
  gtk_widget_dispose_template (GTK_WIDGET (object), MALLETTE_TYPE_STATUS_BAR);

  G_OBJECT_CLASS (mallette_status_bar_parent_class)->dispose (object);
}

static void
mallette_status_bar_class_init (MalletteStatusBarClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = mallette_status_bar_dispose;
  widget_class->realize = mallette_status_bar_realize;
  widget_class->get_request_mode = mallette_status_bar_get_request_mode;
  widget_class->measure = mallette_status_bar_measure;
  widget_class->size_allocate = mallette_status_bar_size_allocate;
  widget_class->snapshot = mallette_status_bar_snapshot;

  g_type_ensure (MALLETTE_TYPE_AVATAR);
  gtk_widget_class_set_css_name (widget_class, "mallette-status-bar");
  gtk_widget_class_set_template_from_resource (widget_class,
                                               MALLETTE_RESOURCE ("mallette-status-bar.ui"));
  gtk_widget_class_bind_template_child (widget_class, MalletteStatusBar, box);
  gtk_widget_class_bind_template_child (widget_class, MalletteStatusBar, avatar);
  gtk_widget_class_bind_template_child (widget_class, MalletteStatusBar, prompt);
  gtk_widget_class_bind_template_child (widget_class, MalletteStatusBar, news);
}

static void
mallette_status_bar_init (MalletteStatusBar *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  mallette_status_bar_set_narrow (self, TRUE);
}

void
mallette_status_bar_update (MalletteStatusBar *self, const MalletteSight *sight)
{
  int seat = sight->phase == MALLETTE_PHASE_OVER ? g_bit_nth_lsf (sight->result.winners, -1)
                                                 : sight->active;
  guint32 rgb = seat >= 0 ? mallette_colour_get_rgb (sight->seats[seat].colour) : 0;
  gboolean is_asked = seat >= 0 && sight->seats[seat].is_person &&
                      !sight->seats[seat].is_elsewhere && !sight->over;

  self->has_seat = seat >= 0;
  if (self->has_seat)
    mallette_avatar_set_seat (self->avatar, &sight->seats[seat]);
  self->wash = (GdkRGBA){ (rgb >> 16) / 255.0, (rgb >> 8 & 0xff) / 255.0, (rgb & 0xff) / 255.0,
                          is_asked ? WASH : 0 };
  choose_lines (self);
  gtk_widget_queue_draw (GTK_WIDGET (self));
}

void
mallette_status_bar_set_brief (MalletteStatusBar *self, gboolean brief)
{
  if (brief == self->is_brief)
    return;

  self->is_brief = brief;
  self->last_height = 0;
  mallette_set_css_class (GTK_WIDGET (self), "brief", brief);
  choose_lines (self);
}

void
mallette_status_bar_set_narrow (MalletteStatusBar *self, gboolean narrow)
{
  self->is_narrow = narrow;
  mallette_set_css_class (GTK_WIDGET (self), "narrow", narrow);
  choose_lines (self);
}

const char *
mallette_status_bar_get_prompt (MalletteStatusBar *self)
{
  return gtk_label_get_text (self->prompt);
}

void
mallette_status_bar_set_prompt (MalletteStatusBar *self, const char *text)
{
  gtk_label_set_text (self->prompt, text);
}

static void
set_second_line (MalletteStatusBar *self, const char *text, gboolean is_notice)
{
  GtkWidget *news = GTK_WIDGET (self->news);

  gtk_label_set_text (self->news, text);
  gtk_widget_set_tooltip_text (news, text);
  mallette_set_css_class (news, "notice", is_notice);
  choose_lines (self);
}

void
mallette_status_bar_set_news (MalletteStatusBar *self, const char *text)
{
  set_second_line (self, text, FALSE);
}

void
mallette_status_bar_set_notice (MalletteStatusBar *self, const char *text)
{
  set_second_line (self, text, TRUE);
  mallette_announce (GTK_WIDGET (self), text);
}
