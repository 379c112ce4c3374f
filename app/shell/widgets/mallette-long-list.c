#include "mallette-long-list.h"

/* Of a row that has not been seen yet, and of the list before it is laid out. */
#define GUESSED_ROW_HEIGHT 30
#define GUESSED_WIDTH 280
#define GUESSED_HEIGHT 600
/* Measuring rows moves those after them, which may bring others into view. */
#define MOST_PASSES 8

struct _MalletteLongList
{
  GtkWidget parent_instance;

  GtkAdjustment *adjustments[2]; /* by orientation */
  GListModel *model;
  GtkListBoxCreateWidgetFunc create;
  gpointer data;

  GArray *heights;                /* int, for each item */
  GHashTable *rows;               /* the children, by item */
  guint first;                    /* the position of the first child */
  int top;                        /* and where it begins */
  int width, height, rows_height; /* as the children were chosen */

  gboolean reveals;
  guint first_revealed, last_revealed;
  gboolean is_filling;
  guint tick;
};

G_DEFINE_FINAL_TYPE_WITH_CODE (MalletteLongList,
                               mallette_long_list,
                               GTK_TYPE_WIDGET,
                               G_IMPLEMENT_INTERFACE (GTK_TYPE_SCROLLABLE, NULL))

enum {
  PROP_HADJUSTMENT = 1,
  PROP_VADJUSTMENT,
  PROP_HSCROLL_POLICY,
  PROP_VSCROLL_POLICY,
};

static int *
get_height (MalletteLongList *self, guint position)
{
  return &g_array_index (self->heights, int, position);
}

static int
find_top (MalletteLongList *self, guint position)
{
  int top = 0;

  for (guint i = 0; i < MIN (position, self->heights->len); i++)
    top += *get_height (self, i);

  return top;
}

static GtkWidget *
ensure_row (MalletteLongList *self, guint position)
{
  g_autoptr (GObject) item = g_list_model_get_item (self->model, position);
  GtkWidget *row = g_hash_table_lookup (self->rows, item);

  if (!row) {
    row = g_object_new (ADW_TYPE_BIN, "css-name", "row", "accessible-role",
                        GTK_ACCESSIBLE_ROLE_LIST_ITEM, "focusable", TRUE, "child",
                        self->create (item, self->data), NULL);
    gtk_widget_set_parent (row, GTK_WIDGET (self));
    g_hash_table_insert (self->rows, g_steal_pointer (&item), row);
  }

  return row;
}

static GtkAllocation
measure_row (GtkWidget *row, int width)
{
  GtkAllocation size = { 0 };

  gtk_widget_measure (row, GTK_ORIENTATION_HORIZONTAL, -1, &size.width, NULL, NULL, NULL);
  size.width = MAX (size.width, width);
  gtk_widget_measure (row, GTK_ORIENTATION_VERTICAL, size.width, &size.height, NULL, NULL, NULL);

  return size;
}

/* The nearest scroll to @value that the heights known so far allow. */
static int
constrain (MalletteLongList *self, int value)
{
  if (self->reveals) {
    value = MAX (value, find_top (self, self->last_revealed + 1) - self->height);
    value = MIN (value, find_top (self, self->first_revealed));
  }

  return MAX (MIN (value, find_top (self, self->heights->len) - self->height), 0);
}

/* Puts the rows that are seen at the scroll @value in @shown. */
static void
choose_rows (MalletteLongList *self, int value, GPtrArray *shown)
{
  g_ptr_array_set_size (shown, 0);
  self->top = -value;
  self->rows_height = 0;

  for (self->first = 0;
       self->first < self->heights->len && self->top + *get_height (self, self->first) <= 0;)
    self->top += *get_height (self, self->first++);

  for (guint i = self->first;
       i < self->heights->len && self->top + self->rows_height < self->height; i++) {
    GtkWidget *row = ensure_row (self, i);

    self->rows_height += *get_height (self, i) = measure_row (row, self->width).height;
    g_ptr_array_add (shown, row);
  }
}

static gboolean
is_unshown (gpointer item, gpointer row, gpointer shown)
{
  return !g_ptr_array_find (shown, row, NULL);
}

static void
keep_rows (MalletteLongList *self, GPtrArray *shown)
{
  GtkWidget *widget = GTK_WIDGET (self), *focus = gtk_widget_get_focus_child (widget);
  GtkWidget *previous = NULL;

  if (focus && shown->len > 0 && !g_ptr_array_find (shown, focus, NULL))
    gtk_widget_grab_focus (shown->pdata[0]);
  g_hash_table_foreach_remove (self->rows, is_unshown, shown);

  for (guint i = 0; i < shown->len; previous = shown->pdata[i++]) {
    if (gtk_widget_get_prev_sibling (shown->pdata[i]) != previous)
      gtk_widget_insert_after (shown->pdata[i], widget, previous);
  }
}

static void
fill (MalletteLongList *self)
{
  GtkAdjustment *scroll = self->adjustments[GTK_ORIENTATION_VERTICAL];
  g_autoptr (GPtrArray) shown = g_ptr_array_new ();
  int value, passes = 0;

  if (self->is_filling || !scroll || !gtk_widget_get_mapped (GTK_WIDGET (self)))
    return;

  self->is_filling = TRUE;
  value = (int) gtk_adjustment_get_value (scroll);
  do {
    value = constrain (self, value);
    choose_rows (self, value, shown);
  } while (value != constrain (self, value) && ++passes < MOST_PASSES);

  keep_rows (self, shown);
  /* A touchpad scrolls by fractions, which must add up. */
  gtk_adjustment_configure (
    scroll,
    value == (int) gtk_adjustment_get_value (scroll) ? gtk_adjustment_get_value (scroll) : value, 0,
    MAX (find_top (self, self->heights->len), self->height), self->height * 0.1, self->height * 0.9,
    self->height);
  gtk_widget_queue_allocate (GTK_WIDGET (self));
  self->is_filling = FALSE;
}

static gboolean
fill_cb (GtkWidget *widget, GdkFrameClock *clock, gpointer data)
{
  MALLETTE_LONG_LIST (widget)->tick = 0;
  fill (MALLETTE_LONG_LIST (widget));

  return G_SOURCE_REMOVE;
}

static void
scrolled_cb (MalletteLongList *self, GtkAdjustment *scroll)
{
  if (self->is_filling)
    return;

  /* The end stays the end, whatever the last rows turn out to measure. */
  self->reveals = self->heights->len > 0 &&
                  gtk_adjustment_get_value (scroll) + gtk_adjustment_get_page_size (scroll) >=
                    gtk_adjustment_get_upper (scroll);
  self->first_revealed = self->last_revealed = self->heights->len - 1;
  fill (self);
}

static void
items_changed_cb (MalletteLongList *self, guint position, guint n_removed, guint n_added)
{
  g_autofree int *guesses = g_new (int, n_added);

  for (guint i = 0; i < n_added; i++)
    guesses[i] = GUESSED_ROW_HEIGHT;
  g_array_remove_range (self->heights, position, n_removed);
  g_array_insert_vals (self->heights, position, guesses, n_added);
  fill (self);
}

static gboolean
move_focus_cb (GtkWidget *widget, GVariant *way, gpointer data)
{
  MalletteLongList *self = MALLETTE_LONG_LIST (widget);
  guint position = self->first + g_variant_get_int32 (way);

  for (GtkWidget *row = gtk_widget_get_focus_child (widget);
       row && (row = gtk_widget_get_prev_sibling (row));)
    position++;
  if (position >= self->heights->len)
    return FALSE;

  mallette_long_list_reveal (self, position, position);

  return gtk_widget_grab_focus (ensure_row (self, position));
}

static void
clicked_cb (GtkWidget *widget, int n_presses, double x, double y)
{
  GtkWidget *row = gtk_widget_pick (widget, x, y, GTK_PICK_DEFAULT);

  while (row && gtk_widget_get_parent (row) != widget)
    row = gtk_widget_get_parent (row);
  if (row)
    gtk_widget_grab_focus (row);
}

/* It is one stop for Tab. */
static gboolean
mallette_long_list_focus (GtkWidget *widget, GtkDirectionType direction)
{
  GtkWidget *row = gtk_widget_get_first_child (widget);

  return row && !gtk_widget_get_focus_child (widget) && gtk_widget_grab_focus (row);
}

static GtkSizeRequestMode
mallette_long_list_get_request_mode (GtkWidget *widget)
{
  return GTK_SIZE_REQUEST_CONSTANT_SIZE;
}

static void
mallette_long_list_measure (GtkWidget *widget,
                            GtkOrientation orientation,
                            int for_size,
                            int *minimum,
                            int *natural,
                            int *minimum_baseline,
                            int *natural_baseline)
{
  *minimum = *natural = 0;

  for (GtkWidget *row = gtk_widget_get_first_child (widget);
       row && orientation == GTK_ORIENTATION_HORIZONTAL; row = gtk_widget_get_next_sibling (row)) {
    int width;

    gtk_widget_measure (row, orientation, -1, &width, NULL, NULL, NULL);
    *minimum = *natural = MAX (*minimum, width);
  }
}

/* Children must not come and go during a layout, so a new size is filled at the next frame. */
static void
mallette_long_list_size_allocate (GtkWidget *widget, int width, int height, int baseline)
{
  MalletteLongList *self = MALLETTE_LONG_LIST (widget);
  int rows_height = 0;

  for (GtkWidget *row = gtk_widget_get_first_child (widget); row;
       row = gtk_widget_get_next_sibling (row)) {
    GtkAllocation place = measure_row (row, width);

    place.y = self->top + rows_height;
    gtk_widget_size_allocate (row, &place, -1);
    rows_height += place.height;
  }

  if (!self->tick &&
      (width != self->width || height != self->height || rows_height != self->rows_height))
    self->tick = gtk_widget_add_tick_callback (widget, fill_cb, NULL, NULL);
  self->width = width;
  self->height = height;
}

static void
mallette_long_list_map (GtkWidget *widget)
{
  GTK_WIDGET_CLASS (mallette_long_list_parent_class)->map (widget);

  fill (MALLETTE_LONG_LIST (widget));
}

/* Hidden rows must not keep one person's words. */
static void
mallette_long_list_unmap (GtkWidget *widget)
{
  GTK_WIDGET_CLASS (mallette_long_list_parent_class)->unmap (widget);

  g_hash_table_remove_all (MALLETTE_LONG_LIST (widget)->rows);
  MALLETTE_LONG_LIST (widget)->rows_height = 0;
}

static void
mallette_long_list_get_property (GObject *object, guint id, GValue *value, GParamSpec *pspec)
{
  if (id <= PROP_VADJUSTMENT)
    g_value_set_object (value, MALLETTE_LONG_LIST (object)->adjustments[id - PROP_HADJUSTMENT]);
  else
    g_value_set_enum (value, GTK_SCROLL_MINIMUM);
}

static void
mallette_long_list_set_property (GObject *object, guint id, const GValue *value, GParamSpec *pspec)
{
  MalletteLongList *self = MALLETTE_LONG_LIST (object);
  GtkAdjustment **adjustment;

  if (id > PROP_VADJUSTMENT)
    return;

  adjustment = &self->adjustments[id - PROP_HADJUSTMENT];
  if (*adjustment)
    g_signal_handlers_disconnect_by_data (*adjustment, self);
  g_set_object (adjustment, g_value_get_object (value));
  if (*adjustment && id == PROP_VADJUSTMENT)
    g_signal_connect_object (*adjustment, "value-changed", G_CALLBACK (scrolled_cb), self,
                             G_CONNECT_SWAPPED);
}

static void
mallette_long_list_dispose (GObject *object)
{
  g_hash_table_remove_all (MALLETTE_LONG_LIST (object)->rows);

  G_OBJECT_CLASS (mallette_long_list_parent_class)->dispose (object);
}

static void
mallette_long_list_finalize (GObject *object)
{
  MalletteLongList *self = MALLETTE_LONG_LIST (object);

  g_clear_object (&self->adjustments[GTK_ORIENTATION_HORIZONTAL]);
  g_clear_object (&self->adjustments[GTK_ORIENTATION_VERTICAL]);
  g_clear_object (&self->model);
  g_array_unref (self->heights);
  g_hash_table_unref (self->rows);

  G_OBJECT_CLASS (mallette_long_list_parent_class)->finalize (object);
}

static void
mallette_long_list_class_init (MalletteLongListClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);
  GObjectClass *object_class = G_OBJECT_CLASS (klass);

  object_class->get_property = mallette_long_list_get_property;
  object_class->set_property = mallette_long_list_set_property;
  object_class->dispose = mallette_long_list_dispose;
  object_class->finalize = mallette_long_list_finalize;
  widget_class->focus = mallette_long_list_focus;
  widget_class->get_request_mode = mallette_long_list_get_request_mode;
  widget_class->measure = mallette_long_list_measure;
  widget_class->size_allocate = mallette_long_list_size_allocate;
  widget_class->map = mallette_long_list_map;
  widget_class->unmap = mallette_long_list_unmap;

  g_object_class_override_property (object_class, PROP_HADJUSTMENT, "hadjustment");
  g_object_class_override_property (object_class, PROP_VADJUSTMENT, "vadjustment");
  g_object_class_override_property (object_class, PROP_HSCROLL_POLICY, "hscroll-policy");
  g_object_class_override_property (object_class, PROP_VSCROLL_POLICY, "vscroll-policy");

  gtk_widget_class_add_binding (widget_class, GDK_KEY_Up, 0, move_focus_cb, "i", -1);
  gtk_widget_class_add_binding (widget_class, GDK_KEY_Down, 0, move_focus_cb, "i", 1);
  gtk_widget_class_set_css_name (widget_class, "listview");
  gtk_widget_class_set_accessible_role (widget_class, GTK_ACCESSIBLE_ROLE_LIST);
}

static void
mallette_long_list_init (MalletteLongList *self)
{
  GtkGesture *click = gtk_gesture_click_new ();

  g_signal_connect_swapped (click, "released", G_CALLBACK (clicked_cb), self);
  gtk_widget_add_controller (GTK_WIDGET (self), GTK_EVENT_CONTROLLER (click));

  self->heights = g_array_new (FALSE, FALSE, sizeof (int));
  self->rows = g_hash_table_new_full (NULL, NULL, g_object_unref,
                                      (GDestroyNotify) gtk_widget_unparent);
  self->width = GUESSED_WIDTH;
  self->height = GUESSED_HEIGHT;
  gtk_widget_set_overflow (GTK_WIDGET (self), GTK_OVERFLOW_HIDDEN);
}

void
mallette_long_list_bind (MalletteLongList *self,
                         GListModel *model,
                         GtkListBoxCreateWidgetFunc create,
                         gpointer data)
{
  g_return_if_fail (self->model == NULL);

  self->model = g_object_ref (model);
  self->create = create;
  self->data = data;
  g_signal_connect_object (model, "items-changed", G_CALLBACK (items_changed_cb), self,
                           G_CONNECT_SWAPPED);
  items_changed_cb (self, 0, 0, g_list_model_get_n_items (model));
}

void
mallette_long_list_reveal (MalletteLongList *self, guint first, guint last)
{
  self->reveals = TRUE;
  self->first_revealed = first;
  self->last_revealed = last;
  fill (self);
}
