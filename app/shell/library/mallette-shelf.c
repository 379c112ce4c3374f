#include "mallette-shelf.h"

#include <glib/gi18n-lib.h>

#include "shell/widgets/mallette-illustration.h"

#define LEAST_COLUMNS 2
#define LEAST_TILE_WIDTH 140
#define TILE_WIDTH 172 /* from which there is another column */
#define FOLDED_TILES 4
#define USUAL_WORDS_HEIGHT 66
#define GAP 14

#define PLANK_OVERHANG 8
#define PLANK_TOP 6 /* the part that shows behind the covers */
#define PLANK_HEIGHT 25

struct _MalletteShelf
{
  GtkWidget parent_instance;

  MalletteShelfFlags flags;
  char *title;
  GtkWidget *heading; /* NULL if it is flat */
  GtkWidget *unfold;  /* NULL unless it has been folded with a count */
  guint count;
  GListModel *list;
  GPtrArray *tiles; /* those of the list, as its children */
  GArray *planks;   /* the y at which each row's covers end */
};

G_DEFINE_FINAL_TYPE (MalletteShelf, mallette_shelf, GTK_TYPE_WIDGET)

static guint unfolded_signal;

static int
get_height (GtkWidget *child, int width)
{
  int height;

  gtk_widget_measure (child, GTK_ORIENTATION_VERTICAL, width, &height, NULL, NULL, NULL);

  return height;
}

/* Returns where the next line starts. */
static int
lay_out_line (GtkWidget *child, int width, int y, gboolean allocate)
{
  GtkAllocation place = { 0, y, width, get_height (child, width) };

  if (allocate)
    gtk_widget_size_allocate (child, &place, -1);

  return y + place.height + GAP;
}

/* The same for the tiles from @first to before @end. */
static int
lay_out_row (MalletteShelf *self, guint first, guint end, GtkAllocation place, gboolean allocate)
{
  int plank = place.y + (int) (place.width * MALLETTE_ILLUSTRATION_ASPECT);

  if (first == end)
    return plank + USUAL_WORDS_HEIGHT + GAP;

  for (guint i = first; i < end; i++)
    place.height = MAX (place.height, get_height (self->tiles->pdata[i], place.width));

  for (guint i = first; allocate && i < end; i++, place.x += place.width + GAP)
    gtk_widget_size_allocate (self->tiles->pdata[i], &place, -1);
  if (allocate && !(self->flags & MALLETTE_SHELF_FLAT))
    g_array_append_val (self->planks, plank);

  return place.y + place.height + GAP;
}

/* Returns the height that @width asks for. */
static int
lay_out (MalletteShelf *self, int width, gboolean allocate)
{
  int n_columns = CLAMP ((width + GAP) / (TILE_WIDTH + GAP), LEAST_COLUMNS, MALLETTE_MOST_COLUMNS);
  guint room = self->flags & MALLETTE_SHELF_FOLDED
                 ? (guint) (MAX (FOLDED_TILES / n_columns, 1) * n_columns)
                 : G_MAXUINT;
  guint n_shown = MIN (self->tiles->len, room);
  guint n_places = n_shown > 0 || room == G_MAXUINT ? n_shown : room;
  GtkAllocation place = { .width = (width + GAP) / n_columns - GAP };

  if (allocate) {
    g_array_set_size (self->planks, 0);
    for (guint i = 0; i < self->tiles->len; i++)
      gtk_widget_set_child_visible (self->tiles->pdata[i], i < n_shown);
    if (self->unfold)
      gtk_widget_set_child_visible (self->unfold, self->count > room);
  }

  if (self->heading)
    place.y = lay_out_line (self->heading, width, 0, allocate);
  for (guint i = 0; i < n_places; i += n_columns)
    place.y = lay_out_row (self, MIN (i, n_shown), MIN (i + n_columns, n_shown), place, allocate);
  if (self->unfold && self->count > room)
    place.y = lay_out_line (self->unfold, width, place.y, allocate);

  return MAX (place.y - GAP, 0);
}

static GtkSizeRequestMode
mallette_shelf_get_request_mode (GtkWidget *widget)
{
  return GTK_SIZE_REQUEST_HEIGHT_FOR_WIDTH;
}

static void
mallette_shelf_measure (GtkWidget *widget,
                        GtkOrientation orientation,
                        int for_size,
                        int *minimum,
                        int *natural,
                        int *minimum_baseline,
                        int *natural_baseline)
{
  int least = LEAST_COLUMNS * (LEAST_TILE_WIDTH + GAP) - GAP;
  int most = MALLETTE_MOST_COLUMNS * (TILE_WIDTH + GAP) - GAP;

  if (orientation == GTK_ORIENTATION_HORIZONTAL) {
    *minimum = least;
    *natural = most;
  } else if (for_size < 0) {
    /* No width makes it this low, and finding the one that comes nearest would measure every text
     * many times. */
    *minimum = *natural = 0;
  } else {
    *minimum = *natural = lay_out (MALLETTE_SHELF (widget), MAX (for_size, least), FALSE);
  }
}

static void
mallette_shelf_size_allocate (GtkWidget *widget, int width, int height, int baseline)
{
  lay_out (MALLETTE_SHELF (widget), width, TRUE);
}

/* From the top down: its upper face, a lit edge, its front, and its shadow on the wall. */
static void
snapshot_plank (GtkSnapshot *snapshot, int width, int y)
{
  static const GskColorStop stops[] = {
    { 0.00f, { 0.55f, 0.35f, 0.18f, 1 } }, { 0.32f, { 0.80f, 0.58f, 0.35f, 1 } },
    { 0.33f, { 0.90f, 0.72f, 0.48f, 1 } }, { 0.40f, { 0.68f, 0.44f, 0.23f, 1 } },
    { 0.68f, { 0.54f, 0.33f, 0.16f, 1 } }, { 0.72f, { 0.20f, 0.10f, 0.02f, 0.35f } },
    { 1.00f, { 0.20f, 0.10f, 0.02f, 0 } },
  };
  float top = (float) y - PLANK_TOP;

  gtk_snapshot_append_linear_gradient (
    snapshot, &GRAPHENE_RECT_INIT (-PLANK_OVERHANG, top, width + 2 * PLANK_OVERHANG, PLANK_HEIGHT),
    &GRAPHENE_POINT_INIT (0, top), &GRAPHENE_POINT_INIT (0, top + PLANK_HEIGHT), stops,
    G_N_ELEMENTS (stops));
}

static void
mallette_shelf_snapshot (GtkWidget *widget, GtkSnapshot *snapshot)
{
  MalletteShelf *self = MALLETTE_SHELF (widget);

  for (guint i = 0; i < self->planks->len; i++)
    snapshot_plank (snapshot, gtk_widget_get_width (widget), g_array_index (self->planks, int, i));

  GTK_WIDGET_CLASS (mallette_shelf_parent_class)->snapshot (widget, snapshot);
}

static void
items_changed_cb (MalletteShelf *self, guint position, guint removed, guint added, GListModel *list)
{
  GtkWidget *next;

  g_ptr_array_remove_range (self->tiles, position, removed);
  next = position < self->tiles->len ? self->tiles->pdata[position] : self->unfold;
  for (guint i = position; i < position + added; i++) {
    g_autoptr (GtkWidget) tile = g_list_model_get_item (list, i);

    gtk_widget_insert_before (tile, GTK_WIDGET (self), next);
    g_ptr_array_insert (self->tiles, (int) i, tile);
  }

  gtk_widget_set_visible (GTK_WIDGET (self), self->tiles->len > 0);
}

static void
unfold_cb (MalletteShelf *self)
{
  guint last = 0;

  /* The button is about to go, and the new tiles follow this one. */
  while (last + 1 < self->tiles->len && gtk_widget_get_child_visible (self->tiles->pdata[last + 1]))
    last++;
  if (last < self->tiles->len)
    gtk_widget_grab_focus (self->tiles->pdata[last]);

  self->flags &= ~MALLETTE_SHELF_FOLDED;
  gtk_widget_queue_resize (GTK_WIDGET (self));
  g_signal_emit (self, unfolded_signal, 0);
}

static void
mallette_shelf_dispose (GObject *object)
{
  MalletteShelf *self = MALLETTE_SHELF (object);

  if (self->list)
    g_signal_handlers_disconnect_by_data (self->list, self);
  g_clear_object (&self->list);
  g_ptr_array_set_size (self->tiles, 0);
  g_clear_pointer (&self->heading, gtk_widget_unparent);
  g_clear_pointer (&self->unfold, gtk_widget_unparent);

  G_OBJECT_CLASS (mallette_shelf_parent_class)->dispose (object);
}

static void
mallette_shelf_finalize (GObject *object)
{
  MalletteShelf *self = MALLETTE_SHELF (object);

  g_free (self->title);
  g_ptr_array_unref (self->tiles);
  g_array_unref (self->planks);

  G_OBJECT_CLASS (mallette_shelf_parent_class)->finalize (object);
}

static void
mallette_shelf_class_init (MalletteShelfClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = mallette_shelf_dispose;
  G_OBJECT_CLASS (klass)->finalize = mallette_shelf_finalize;
  widget_class->get_request_mode = mallette_shelf_get_request_mode;
  widget_class->measure = mallette_shelf_measure;
  widget_class->size_allocate = mallette_shelf_size_allocate;
  widget_class->snapshot = mallette_shelf_snapshot;

  unfolded_signal = g_signal_new ("unfolded", G_TYPE_FROM_CLASS (klass), G_SIGNAL_RUN_LAST, 0, NULL,
                                  NULL, NULL, G_TYPE_NONE, 0);
  gtk_widget_class_set_css_name (widget_class, "mallette-shelf");
  gtk_widget_class_set_accessible_role (widget_class, GTK_ACCESSIBLE_ROLE_GROUP);
}

static void
mallette_shelf_init (MalletteShelf *self)
{
  self->tiles = g_ptr_array_new_with_free_func ((GDestroyNotify) gtk_widget_unparent);
  self->planks = g_array_new (FALSE, FALSE, sizeof (int));
}

MalletteShelf *
mallette_shelf_new (const char *title, GListModel *tiles, MalletteShelfFlags flags)
{
  MalletteShelf *self = g_object_new (MALLETTE_TYPE_SHELF, "visible", FALSE, NULL);

  self->title = g_strdup (title);
  self->flags = flags;
  if (flags & MALLETTE_SHELF_FLAT) {
    gtk_widget_add_css_class (GTK_WIDGET (self), "flat");
  } else {
    self->heading = g_object_new (GTK_TYPE_LABEL, "label", title, "xalign", 0.0, "wrap", TRUE,
                                  "wrap-mode", PANGO_WRAP_WORD_CHAR, "accessible-role",
                                  GTK_ACCESSIBLE_ROLE_HEADING, NULL);
    gtk_widget_add_css_class (self->heading, "title-3");
    gtk_widget_set_parent (self->heading, GTK_WIDGET (self));
  }

  gtk_accessible_update_property (GTK_ACCESSIBLE (self), GTK_ACCESSIBLE_PROPERTY_LABEL, title, -1);
  self->list = g_object_ref (tiles);
  g_signal_connect_swapped (tiles, "items-changed", G_CALLBACK (items_changed_cb), self);

  return self;
}

const char *
mallette_shelf_get_title (MalletteShelf *self)
{
  return self->title;
}

guint
mallette_shelf_count (MalletteShelf *self)
{
  return MAX (self->tiles->len, self->count);
}

MalletteTile *
mallette_shelf_get_first (MalletteShelf *self)
{
  return self->tiles->len > 0 ? self->tiles->pdata[0] : NULL;
}

void
mallette_shelf_fold (MalletteShelf *self, guint count)
{
  /* Translators: a button under the latest games in progress; %u is the number of them all. */
  g_autofree char *label = g_strdup_printf (_ ("Tout afficher (%u)"), count);

  if (!self->unfold) {
    self->unfold = g_object_new (GTK_TYPE_BUTTON, "halign", GTK_ALIGN_CENTER, NULL);
    gtk_widget_set_parent (self->unfold, GTK_WIDGET (self));
    g_signal_connect_swapped (self->unfold, "clicked", G_CALLBACK (unfold_cb), self);
  }

  gtk_button_set_label (GTK_BUTTON (self->unfold), label);
  self->count = count;
  self->flags |= MALLETTE_SHELF_FOLDED;
  gtk_widget_queue_resize (GTK_WIDGET (self));
}
