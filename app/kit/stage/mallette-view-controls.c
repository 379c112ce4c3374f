/* GTK 4.8 knows only widgets, for the focus and for screen readers, so each target gets an
 * invisible button. The pointer never reaches those: the view finds targets itself.
 *
 * A screen reader breaks off whatever it is saying when the focus moves, or when what has the focus
 * is renamed. So neither happens, as far as possible, but in answer to the person. */

#include "mallette-css.h"
#include "mallette-view-private.h"

#define GAP 8
#define BUTTON_HEIGHT 40
#define STRIP_HEIGHT 56
/* On a phone on its side, the buttons stand beside the table and not under it. */
#define LOW_HEIGHT 400
#define SIDE_WIDTH 170

static const char style[] =
  "mallette-view > button.target { all: unset; border-radius: 8px; }"
  "mallette-view > button.target:focus-visible {"
  "  outline: 3px solid white; box-shadow: 0 0 0 5px alpha(black, 0.7); }"
  "mallette-view > button.choice {"
  "  border-radius: 20px; padding: 0 16px; min-width: 24px; color: #2b2623; background: #fbf5e4;"
  "  box-shadow: 0 2px 4px alpha(black, 0.4); }"
  "mallette-view > button.choice.first { background: #f6c94f; }"
  "mallette-view > button.choice.hinted { background: #5fe3ff; }"
  "mallette-view > button.choice:hover { filter: brightness(1.06); }"
  "mallette-view > button.choice:active { filter: brightness(0.9); }"
  "mallette-view > button.choice:disabled { filter: opacity(0.45); }"
  "mallette-view > button.choice:focus-visible { outline: 3px solid white; outline-offset: 2px; }";

static GQuark
target_quark (void)
{
  return g_quark_from_static_string ("mallette-target");
}

int
mallette_control_get_target (GtkWidget *widget)
{
  return widget ? GPOINTER_TO_INT (g_object_get_qdata (G_OBJECT (widget), target_quark ())) : 0;
}

static void
install_style (void)
{
  static GtkCssProvider *provider;

  if (provider)
    return;

  provider = gtk_css_provider_new ();
  gtk_css_provider_load_from_data (provider, style, -1);
  gtk_style_context_add_provider_for_display (gdk_display_get_default (),
                                              GTK_STYLE_PROVIDER (provider),
                                              GTK_STYLE_PROVIDER_PRIORITY_APPLICATION);
}

void
mallette_controls_init (MalletteControls *self, MalletteView *view)
{
  install_style ();
  self->view = view;
  self->targets = g_ptr_array_new_with_free_func ((GDestroyNotify) gtk_widget_unparent);
  self->buttons = g_ptr_array_new_with_free_func ((GDestroyNotify) gtk_widget_unparent);
}

void
mallette_controls_clear (MalletteControls *self)
{
  g_clear_pointer (&self->targets, g_ptr_array_unref);
  g_clear_pointer (&self->buttons, g_ptr_array_unref);
}

static void
clicked_cb (GtkWidget *button, MalletteView *view)
{
  mallette_view_activate_target (view, mallette_control_get_target (button));
}

/* Controls are kept and used again, since targets come and go at every step. */
static GtkWidget *
get_control (MalletteControls *self, GPtrArray *pool, guint index)
{
  GtkWidget *button;

  if (index < pool->len)
    return pool->pdata[index];

  button = gtk_button_new ();
  gtk_widget_add_css_class (button, pool == self->buttons ? "choice" : "target");
  gtk_widget_set_can_target (button, pool == self->buttons);
  gtk_widget_set_parent (button, GTK_WIDGET (self->view));
  g_signal_connect (button, "clicked", G_CALLBACK (clicked_cb), self->view);
  g_ptr_array_add (pool, button);

  return button;
}

void
mallette_control_rename (GtkWidget *widget, MalletteStage *stage)
{
  int id = mallette_control_get_target (widget);
  const MalletteSpot *spot = id && stage ? mallette_stage_find_spot (stage, id) : NULL;

  if (!spot || spot->is_button)
    return;

  gtk_accessible_update_property (GTK_ACCESSIBLE (widget), GTK_ACCESSIBLE_PROPERTY_LABEL,
                                  spot->name, -1);
  if (spot->target.mask)
    gtk_accessible_update_state (GTK_ACCESSIBLE (widget), GTK_ACCESSIBLE_STATE_PRESSED,
                                 mallette_stage_is_switched_on (stage, &spot->target)
                                   ? GTK_ACCESSIBLE_TRISTATE_TRUE
                                   : GTK_ACCESSIBLE_TRISTATE_FALSE,
                                 -1);
  else
    gtk_accessible_reset_state (GTK_ACCESSIBLE (widget), GTK_ACCESSIBLE_STATE_PRESSED);
}

static void
sync_control (MalletteControls *self,
              GtkWidget *widget,
              MalletteStage *stage,
              const MalletteSpot *spot)
{
  gboolean enabled = mallette_stage_is_enabled (stage, spot);

  g_object_set_qdata (G_OBJECT (widget), target_quark (), GINT_TO_POINTER (spot->target.id));
  gtk_widget_set_visible (widget, TRUE);

  if (spot->is_button) {
    gtk_button_set_label (GTK_BUTTON (widget), spot->name);
    gtk_widget_set_sensitive (widget, enabled);
    mallette_set_css_class (widget, "hinted",
                            stage->hint.targets[0] == spot->target.id &&
                              (stage->scene.marks & stage->hint.mask) == stage->hint.marks);
    return;
  }

  if (self->answering || !gtk_widget_is_focus (widget))
    mallette_control_rename (widget, stage);
  gtk_accessible_update_state (GTK_ACCESSIBLE (widget), GTK_ACCESSIBLE_STATE_DISABLED, !enabled,
                               -1);
}

/* Moves @focus to the rank that its target now has, so that it goes on standing for it. */
static void
follow_target (MalletteControls *self, MalletteStage *stage, GtkWidget *focus)
{
  const MalletteSpot *spot = mallette_stage_find_spot (stage, mallette_control_get_target (focus));
  guint rank = 0, old_rank = 0;
  GtkWidget *neighbour;

  for (const MalletteSpot *each = (MalletteSpot *) stage->picture->spots->data; each < spot; each++)
    rank += !each->is_button;

  while (self->targets->len <= rank)
    get_control (self, self->targets, self->targets->len);
  neighbour = self->targets->pdata[rank];
  if (neighbour == focus)
    return;

  g_ptr_array_find (self->targets, focus, &old_rank);
  g_ptr_array_insert (self->targets, rank, g_ptr_array_steal_index (self->targets, old_rank));
  if (rank < old_rank)
    gtk_widget_insert_before (focus, GTK_WIDGET (self->view), neighbour);
  else
    gtk_widget_insert_after (focus, GTK_WIDGET (self->view), neighbour);
}

static void
hide_from (GPtrArray *pool, guint first)
{
  for (guint i = first; i < pool->len; i++) {
    if (!mallette_control_get_target (pool->pdata[i]))
      break;

    /* It may have named a card that the next person must not know of. */
    gtk_accessible_reset_property (pool->pdata[i], GTK_ACCESSIBLE_PROPERTY_LABEL);
    if (gtk_button_get_label (pool->pdata[i]))
      gtk_button_set_label (pool->pdata[i], "");
    g_object_set_qdata (pool->pdata[i], target_quark (), NULL);
    gtk_widget_set_visible (pool->pdata[i], FALSE);
  }
}

GtkWidget *
mallette_controls_find (MalletteControls *self, int id)
{
  GtkWidget *child = gtk_widget_get_first_child (GTK_WIDGET (self->view));

  while (child && mallette_control_get_target (child) != id)
    child = gtk_widget_get_next_sibling (child);

  return child;
}

/* A choice that opens over the target @id, as the pieces of a promotion do, takes its focus. */
static void
focus_cover (MalletteControls *self, MalletteStage *stage, int id)
{
  const MalletteSpot *spot = mallette_stage_find_spot (stage, id), *cover;

  if (!spot || spot->is_button || !mallette_stage_is_picked (stage, id))
    return;

  cover = mallette_stage_find_spot (
    stage, mallette_stage_hit (stage, mallette_rect_centre (spot->target.rect)));
  if (cover && cover != spot && mallette_scene_is_live (&stage->scene, cover->target.id) &&
      hypot (cover->target.rect.x - spot->target.rect.x,
             cover->target.rect.y - spot->target.rect.y) < 1)
    gtk_widget_grab_focus (mallette_controls_find (self, cover->target.id));
}

void
mallette_controls_sync (MalletteControls *self, MalletteStage *stage)
{
  GtkWidget *view = GTK_WIDGET (self->view);
  GtkWidget *focus = gtk_widget_get_focus_child (view);
  int focused = mallette_control_get_target (focus);
  guint n_targets = 0, n_buttons = 0;

  /* The focus stays with its target, or else falls back on the view and never leaves it. */
  if (focused &&
      (!mallette_stage_find_spot (stage, focused) || gtk_widget_has_css_class (focus, "choice")))
    gtk_root_set_focus (gtk_widget_get_root (view), view);
  else if (focused)
    follow_target (self, stage, focus);

  for (guint i = 0; i < stage->picture->spots->len; i++) {
    const MalletteSpot *spot = &g_array_index (stage->picture->spots, MalletteSpot, i);

    sync_control (self,
                  spot->is_button ? get_control (self, self->buttons, n_buttons++)
                                  : get_control (self, self->targets, n_targets++),
                  stage, spot);
  }

  if (n_buttons > 0)
    gtk_widget_add_css_class (self->buttons->pdata[0], "first");
  hide_from (self->targets, n_targets);
  hide_from (self->buttons, n_buttons);
  focus_cover (self, stage, focused);
  gtk_widget_queue_allocate (view);
}

static int
measure_width (GtkWidget *widget)
{
  int width;

  gtk_widget_measure (widget, GTK_ORIENTATION_HORIZONTAL, -1, NULL, &width, NULL, NULL);

  return width;
}

static void
place (GtkWidget *widget, GtkAllocation allocation)
{
  int least;

  allocation.width = MAX (allocation.width, measure_width (widget));
  gtk_widget_measure (widget, GTK_ORIENTATION_VERTICAL, allocation.width, &least, NULL, NULL, NULL);
  allocation.height = MAX (allocation.height, least);
  gtk_widget_size_allocate (widget, &allocation, -1);
}

static gboolean
is_low (int width, int height)
{
  return height < LOW_HEIGHT && width - SIDE_WIDTH > height;
}

MalletteCanvas
mallette_controls_leave_room (MalletteStage *stage, int width, int height)
{
  if (stage->info.buttonless || (stage->scene.over && !stage->shows_step))
    return (MalletteCanvas){ width, height };

  return is_low (width, height) ? (MalletteCanvas){ width - SIDE_WIDTH, height }
                                : (MalletteCanvas){ width, height - STRIP_HEIGHT };
}

/* Centred rows along the bottom, from @left on. The first row is the lowest; more rows cover the
 * table. */
static void
allocate_buttons (GPtrArray *buttons, int left, int width, int height)
{
  int y = height - (STRIP_HEIGHT + BUTTON_HEIGHT) / 2;
  guint first = 0;

  while (first < buttons->len && gtk_widget_get_visible (buttons->pdata[first])) {
    int row_width = measure_width (buttons->pdata[first]);
    guint end = first + 1;
    int x;

    while (end < buttons->len && gtk_widget_get_visible (buttons->pdata[end]) &&
           row_width + GAP + measure_width (buttons->pdata[end]) <= width - left - GAP)
      row_width += GAP + measure_width (buttons->pdata[end++]);

    for (x = MIN ((left + width - row_width) / 2, width - row_width - GAP / 2); first < end;
         first++) {
      place (buttons->pdata[first], (GtkAllocation){ x, y, 0, BUTTON_HEIGHT });
      x += measure_width (buttons->pdata[first]) + GAP;
    }
    y -= BUTTON_HEIGHT + GAP;
  }
}

void
mallette_controls_allocate (MalletteControls *self, MalletteStage *stage, int width, int height)
{
  guint n_targets = 0;

  for (guint i = 0; i < stage->picture->spots->len && n_targets < self->targets->len; i++) {
    const MalletteSpot *spot = &g_array_index (stage->picture->spots, MalletteSpot, i);
    MalletteRect rect = spot->target.rect;

    if (!spot->is_button && gtk_widget_get_visible (self->targets->pdata[n_targets]))
      place (self->targets->pdata[n_targets++],
             (GtkAllocation){ stage->offset.x + rect.x * stage->scale,
                              stage->offset.y + rect.y * stage->scale, rect.width * stage->scale,
                              rect.height * stage->scale });
  }

  allocate_buttons (self->buttons, is_low (width, height) ? width - SIDE_WIDTH : 0, width, height);
}
