#include "mallette-premove.h"

#include <glib/gi18n-lib.h>

#include "kit/mallette-editor.h"
#include "shell/table/mallette-voice.h"

#define COLOUR 0x9141ac

struct _MallettePremove
{
  GObject parent_instance;

  MalletteView *view;
  int seat;     /* of the one person at this screen, or negative */
  int from, to; /* targets, or 0 */
  guint idle;
};

G_DEFINE_FINAL_TYPE (MallettePremove, mallette_premove, G_TYPE_OBJECT)

static void
show (MallettePremove *self)
{
  const MalletteArrow arrows[] = { { self->from, self->from, COLOUR },
                                   { self->from, self->to, COLOUR } };

  mallette_stage_set_arrows (mallette_view_get_stage (self->view), MALLETTE_ARROWS_HINT, arrows,
                             (self->from != 0) + (self->to != 0));
  gtk_widget_queue_draw (GTK_WIDGET (self->view));
}

static gboolean
is_own (MallettePremove *self, int target)
{
  const MalletteStage *stage = mallette_view_get_stage (self->view);
  MalletteEditorPiece pieces[MALLETTE_MAX_EDITOR_PIECES];
  MalletteStack stack;

  stage->game->editor->list_pieces (stage->state, pieces);

  return stage->game->editor->get (stage->state, target, &stack) && stack.count > 0 &&
         pieces[stack.piece].seat == self->seat;
}

/* The end may be one's own piece, which is about to be taken. */
static void
touched_cb (MallettePremove *self, int from, int to)
{
  MalletteStage *stage = mallette_view_get_stage (self->view);

  if (from == to && self->from && !self->to)
    from = self->from == to ? 0 : self->from;

  self->from = to && is_own (self, from) ? from : 0;
  self->to = self->from && to != from ? to : 0;
  mallette_stage_update (stage);
  mallette_view_refresh (self->view);
  show (self);

  if (self->to) {
    /* Translators: two squares, each with what stands on it. */
    g_autofree char *text = g_strdup_printf (_ ("Coup préparé : %s, vers %s."),
                                             mallette_stage_find_spot (stage, self->from)->name,
                                             mallette_stage_find_spot (stage, self->to)->name);

    mallette_announce (GTK_WIDGET (self->view), text);
  }
}

/* It is made as clicks would make it, so a promotion still asks for its piece. */
static void
play_cb (gpointer data)
{
  MallettePremove *self = data;
  int from = self->from, to = self->to;
  GArray *gestures = mallette_view_get_stage (self->view)->picture->gestures;

  self->idle = self->from = self->to = 0;
  for (guint i = 0; i < gestures->len; i++) {
    const int *targets = g_array_index (gestures, MalletteGesture, i).targets;

    if (targets[0] == from && (!to || targets[1] == to)) {
      mallette_view_activate_target (self->view, from);
      if (to)
        mallette_view_activate_target (self->view, to);
      return;
    }
  }
}

static int
find_seat (const MalletteSight *sight)
{
  guint people = 0;

  for (int seat = 0; seat < sight->setup.n_seats; seat++)
    people |= (guint) (sight->seats[seat].is_person && !sight->seats[seat].is_elsewhere) << seat;

  return __builtin_popcount (people) == 1 ? __builtin_ctz (people) : MALLETTE_NOBODY;
}

static void
sight_cb (MallettePremove *self, const MalletteSight *sight)
{
  gboolean waits = sight->phase == MALLETTE_PHASE_SHOWING ||
                   sight->phase == MALLETTE_PHASE_WAITING ||
                   sight->phase == MALLETTE_PHASE_THINKING;

  g_clear_handle_id (&self->idle, g_source_remove);
  self->seat = find_seat (sight);
  waits &= self->seat >= 0 && !sight->over;
  mallette_view_get_stage (self->view)->handling = waits ? MALLETTE_HANDLING_AHEAD
                                                         : MALLETTE_HANDLING_MOVES;

  if (sight->change == MALLETTE_CHANGE_JUMP || (!waits && sight->phase != MALLETTE_PHASE_MOVE) ||
      !is_own (self, self->from))
    self->from = self->to = 0;

  if (waits)
    show (self);
  else if (self->from)
    self->idle = g_idle_add_once (play_cb, self);
}

static void
view_destroy_cb (MallettePremove *self)
{
  g_clear_handle_id (&self->idle, g_source_remove);
  g_object_unref (self);
}

static void
mallette_premove_class_init (MallettePremoveClass *klass)
{
}

static void
mallette_premove_init (MallettePremove *self)
{
}

void
mallette_premove_attach (MalletteView *view, MallettePlace *place)
{
  MallettePremove *self = g_object_new (MALLETTE_TYPE_PREMOVE, NULL);

  self->view = view;
  g_signal_connect_object (view, "touched", G_CALLBACK (touched_cb), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (view, "destroy", G_CALLBACK (view_destroy_cb), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (place, "sight", G_CALLBACK (sight_cb), self, G_CONNECT_SWAPPED);
}
