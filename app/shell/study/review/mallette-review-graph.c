#include "mallette-review-graph.h"

#include <glib/gi18n-lib.h>
#include <math.h>

#include "kit/mallette-kit.h"
#include "shell/widgets/mallette-rows.h"

#define HEIGHT 150
#define MARGIN 14
#define SCALE_WIDTH 32
#define CURSOR_COLOUR 0x3584e4
#define N_MARKED 5
#define ROUND_FIGURE 20.0

/* Round one turn, in the review's unit. */
typedef struct
{
  double before, after;
} Heights;

typedef struct
{
  const MalletteReview *review;
  MalletteMatch *match;
  gboolean is_duel; /* one line tells it all: the first seat's */
  Heights *heights; /* for each verdict */
  double low, high;
  int cursor;
  MalletteGraphFunc seek;
  gpointer data;
} Graph;

static void
graph_free (gpointer data)
{
  g_free (((Graph *) data)->heights);
  g_free (data);
}

static const MalletteVerdict *
verdict_at (const Graph *self, guint index)
{
  return &g_array_index (self->review->verdicts, MalletteVerdict, index);
}

static gboolean
is_share (MalletteUnit unit)
{
  return unit == MALLETTE_UNIT_CHANCE || unit == MALLETTE_UNIT_RATING;
}

/* Values in the other units cannot be compared from one decision to the next, but losses add up. */
static gboolean
shows_values (MalletteUnit unit)
{
  return is_share (unit) || unit == MALLETTE_UNIT_POINTS || unit == MALLETTE_UNIT_EQUITY;
}

static void
measure (Graph *self)
{
  MalletteUnit unit = self->review->unit;
  double sums[MALLETTE_MAX_SEATS] = { 0 };

  self->heights = g_new (Heights, self->review->verdicts->len);
  self->high = 1;
  for (guint i = 0; i < self->review->verdicts->len; i++) {
    const MalletteVerdict *verdict = verdict_at (self, i);
    Heights turn = { verdict->value, verdict->value - verdict->loss };

    if (!shows_values (unit))
      turn = (Heights){ sums[verdict->seat], sums[verdict->seat] + verdict->loss };
    else if (self->is_duel && verdict->seat == 1)
      turn = (Heights){ is_share (unit) - turn.before, is_share (unit) - turn.after };

    sums[verdict->seat] += verdict->loss;
    self->heights[i] = turn;
    self->low = MIN (self->low, floor (MIN (turn.before, turn.after)));
    self->high = MAX (self->high, ceil (MAX (turn.before, turn.after)));
  }

  if (self->high > ROUND_FIGURE / 2)
    self->high = ROUND_FIGURE * ceil (self->high / ROUND_FIGURE);
  if (unit == MALLETTE_UNIT_EQUITY) {
    self->high = MAX (self->high, -self->low);
    self->low = -self->high;
  }
}

static double
find_share (const Graph *self, guint n_steps)
{
  return (double) n_steps / self->review->n_steps;
}

static MalletteRect
get_area (GtkWidget *widget)
{
  return MALLETTE_RECT (MARGIN + SCALE_WIDTH, MARGIN,
                        gtk_widget_get_width (widget) - 2 * MARGIN - SCALE_WIDTH,
                        gtk_widget_get_height (widget) - 2 * MARGIN);
}

/* The first verdict on a turn that starts after @n_steps steps or later, else the last. */
static guint
find_verdict (const Graph *self, double n_steps)
{
  guint index = 0;

  while (index + 1 < self->review->verdicts->len && verdict_at (self, index)->start < n_steps)
    index++;

  return index;
}

static MallettePoint
locate (const Graph *self, MalletteRect area, guint n_steps, double height)
{
  return mallette_rect_at (area, find_share (self, n_steps),
                           (self->high - height) / (self->high - self->low));
}

/* The position in which a turn was chosen. */
static MallettePoint
plot (const Graph *self, MalletteRect area, guint index)
{
  return locate (self, area, verdict_at (self, index)->start, self->heights[index].before);
}

static char *
format_height (MalletteUnit unit, double height)
{
  if (unit == MALLETTE_UNIT_CHANCE)
    /* Translators: a percentage. */
    return g_strdup_printf (_ ("%.0f %%"), 100 * height);

  return g_strdup_printf ("%s%g", height < 0 ? "−" : "",
                          fabs (is_share (unit) ? 100 * height : height));
}

static guint32
get_ink (void)
{
  return adw_style_manager_get_dark (adw_style_manager_get_default ()) ? 0xffffff : MALLETTE_INK;
}

static void
draw_scale (const Graph *self, cairo_t *cr, MalletteRect area)
{
  for (int i = 0; i <= 2; i++) {
    MallettePoint left = mallette_rect_at (area, 0, i / 2.0);
    g_autofree char *text = format_height (self->review->unit,
                                           mallette_lerp (self->high, self->low, i / 2.0));

    mallette_line (cr, left, mallette_rect_at (area, 1, i / 2.0));
    mallette_stroke (cr, get_ink (), 0.15, 1);
    mallette_draw_text (cr, MALLETTE_POINT (left.x - 6, left.y),
                        &(MalletteTextStyle){ 11, get_ink (), 0.7, .align = MALLETTE_ALIGN_END },
                        "%s", text);
  }
}

static MalletteColour
get_colour (const Graph *self, int seat)
{
  return mallette_match_get_seat (self->match, seat)->colour;
}

static void
draw_line (const Graph *self, cairo_t *cr, MalletteRect area, int seat)
{
  if (!shows_values (self->review->unit))
    cairo_move_to (cr, area.x, area.y + area.height);

  for (guint i = 0; i < self->review->verdicts->len; i++) {
    const MalletteVerdict *verdict = verdict_at (self, i);
    guint end = verdict->start + verdict->played.n_turn;
    MallettePoint before = plot (self, area, i),
                  after = locate (self, area, end, self->heights[i].after);
    gboolean is_followed = self->is_duel && i + 1 < self->review->verdicts->len &&
                           verdict_at (self, i + 1)->start == end;

    if (!self->is_duel && verdict->seat != seat)
      continue;

    cairo_line_to (cr, before.x, before.y);
    if (!is_followed || verdict->grade != MALLETTE_GRADE_GOOD)
      cairo_line_to (cr, after.x, after.y);
  }

  cairo_set_line_join (cr, CAIRO_LINE_JOIN_ROUND);
  if (self->is_duel) {
    mallette_stroke (cr, get_ink (), 0.9, 2.5);
    return;
  }

  /* An edge, for White on a light card and Black on a dark one. */
  mallette_set_colour (cr, get_ink (), 0.75);
  cairo_set_line_width (cr, 4.5);
  cairo_stroke_preserve (cr);
  mallette_stroke (cr, mallette_colour_get_rgb (get_colour (self, seat)), 1, 2.5);
}

/* The worst mistakes, under the mark of whoever made them. */
static void
draw_turning_points (const Graph *self, cairo_t *cr, MalletteRect area)
{
  g_autoptr (GArray) mistakes = mallette_review_list_mistakes (self->review);

  for (guint i = MIN (mistakes->len, N_MARKED); i-- > 0;) {
    guint index = 0;
    MallettePoint at;

    while (verdict_at (self, index)->step != g_array_index (mistakes, MalletteVerdict, i).step)
      index++;
    at = plot (self, area, index);

    cairo_save (cr);
    cairo_translate (cr, at.x, at.y);
    cairo_scale (cr, 14, 14);
    mallette_paint_badge (cr, get_colour (self, verdict_at (self, index)->seat));
    cairo_restore (cr);
  }
}

static void
draw_cursor (const Graph *self, cairo_t *cr, MalletteRect area)
{
  double x = mallette_rect_at (area, find_share (self, self->cursor), 0).x;
  guint index = find_verdict (self, self->cursor);

  mallette_line (cr, MALLETTE_POINT (x, area.y - 5), MALLETTE_POINT (x, area.y + area.height + 5));
  mallette_stroke (cr, CURSOR_COLOUR, 1, 2);
  if ((int) verdict_at (self, index)->start == self->cursor) {
    mallette_circle (cr, plot (self, area, index), 4);
    mallette_fill (cr, CURSOR_COLOUR, 1);
  }
}

static void
draw (GtkDrawingArea *widget, cairo_t *cr, int width, int height, gpointer data)
{
  const Graph *self = data;
  MalletteRect area = get_area (GTK_WIDGET (widget));

  draw_scale (self, cr, area);
  for (int seat = 0; seat < (self->is_duel ? 1 : self->review->n_seats); seat++)
    draw_line (self, cr, area, seat);
  draw_turning_points (self, cr, area);
  if (self->cursor >= 0 && self->cursor <= (int) self->review->n_steps)
    draw_cursor (self, cr, area);
}

static void
go_to (const Graph *self, guint index)
{
  if ((int) verdict_at (self, index)->start != self->cursor)
    self->seek (self->data, verdict_at (self, index)->start);
}

static void
drag_cb (GtkGestureDrag *gesture, double unused_x, double unused_y, const Graph *self)
{
  MalletteRect area = get_area (gtk_event_controller_get_widget (GTK_EVENT_CONTROLLER (gesture)));
  double x = area.x, n_steps;
  guint index;

  gtk_gesture_get_bounding_box_center (GTK_GESTURE (gesture), &x, &unused_y);
  n_steps = (x - area.x) / area.width * self->review->n_steps;
  index = find_verdict (self, n_steps);
  if (index > 0 &&
      n_steps - verdict_at (self, index - 1)->start < verdict_at (self, index)->start - n_steps)
    index--;
  go_to (self, index);
}

static gboolean
key_pressed_cb (const Graph *self, guint key)
{
  guint next = find_verdict (self, self->cursor);
  gboolean is_past_last = (int) verdict_at (self, next)->start < self->cursor;

  if (key == GDK_KEY_Right && !is_past_last)
    go_to (self, find_verdict (self, self->cursor + 1));
  else if (key == GDK_KEY_Left)
    go_to (self, next - (next > 0 && !is_past_last));

  return key == GDK_KEY_Right || key == GDK_KEY_Left;
}

static void
add_controllers (Graph *self, GtkWidget *area)
{
  GtkEventController *drag = GTK_EVENT_CONTROLLER (gtk_gesture_drag_new ());
  GtkEventController *keys = gtk_event_controller_key_new ();

  g_signal_connect (drag, "drag-begin", G_CALLBACK (drag_cb), self);
  g_signal_connect (drag, "drag-update", G_CALLBACK (drag_cb), self);
  g_signal_connect_swapped (keys, "key-pressed", G_CALLBACK (key_pressed_cb), self);
  gtk_widget_add_controller (area, drag);
  gtk_widget_add_controller (area, keys);
  gtk_widget_set_focusable (area, TRUE);
}

/* Returns the heading, and adds to @caption what it leaves unsaid. */
static const char *
name_lines (const Graph *self, GString *caption)
{
  switch (self->review->unit) {
  case MALLETTE_UNIT_CHANCE:
    if (mallette_match_get_game (self->match)->kind == MALLETTE_KIND_STRATEGY)
      mallette_add_sentence (caption, "%s", _ ("Une nulle compte pour moitié."));
    return _ ("Chances de gagner");
  case MALLETTE_UNIT_POINTS:
    return _ ("Score espéré");
  case MALLETTE_UNIT_EQUITY:
    mallette_add_sentence (caption, "%s", _ ("Le gain espéré, où une victoire simple vaut 1."));
    return _ ("Équité");
  case MALLETTE_UNIT_RATING:
    mallette_add_sentence (caption, "%s",
                           _ ("De 0, perdu, à 100, gagné. C’est un avis, pas une probabilité."));
    return _ ("Note de l’ordinateur");
  case MALLETTE_UNIT_MARGIN:
    mallette_add_sentence (caption, "%s",
                           _ ("Ce que ses décisions ont coûté à chacun, en points."));
    break;
  case MALLETTE_UNIT_ROUND:
    mallette_add_sentence (caption, "%s",
                           _ ("Ce que ses décisions ont coûté à chacun, en manches."));
    break;
  default:
    break;
  }

  return _ ("Pertes cumulées");
}

GtkWidget *
mallette_review_graph_add (GtkWidget *page,
                           const MalletteReview *review,
                           MalletteMatch *match,
                           MalletteGraphFunc seek,
                           gpointer data)
{
  g_autoptr (GString) caption = g_string_new (NULL);
  Graph *self = g_new0 (Graph, 1);
  const char *title;
  GtkWidget *area;

  self->review = review;
  self->match = match;
  self->seek = seek;
  self->data = data;
  self->is_duel = review->n_seats == 2 && !mallette_match_get_game (match)->rules->observe &&
                  (is_share (review->unit) || review->unit == MALLETTE_UNIT_EQUITY);
  measure (self);

  if (self->is_duel)
    /* Translators: %s is a player. */
    mallette_add_sentence (caption, _ ("Vu par %s."), mallette_match_get_seat (match, 0)->name);
  title = name_lines (self, caption);

  area = g_object_new (GTK_TYPE_DRAWING_AREA, "content-height", HEIGHT, "accessible-role",
                       GTK_ACCESSIBLE_ROLE_IMG, NULL);
  gtk_widget_add_css_class (area, "card");
  gtk_accessible_update_property (GTK_ACCESSIBLE (area), GTK_ACCESSIBLE_PROPERTY_LABEL, title, -1);
  g_object_set_data (G_OBJECT (area), "graph", self);
  add_controllers (self, area);
  gtk_drawing_area_set_draw_func (GTK_DRAWING_AREA (area), draw, self, graph_free);
  adw_preferences_group_add (
    mallette_rows_add_group (page, title, caption->len ? caption->str : NULL), area);

  return area;
}

void
mallette_review_graph_set_cursor (GtkWidget *graph, int n_steps)
{
  ((Graph *) g_object_get_data (G_OBJECT (graph), "graph"))->cursor = n_steps;
  gtk_widget_queue_draw (graph);
}
