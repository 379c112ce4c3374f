#include "mallette-practice.h"

#include "core/mallette-line.h"
#include "kit/stage/mallette-preferences.h"
#include "referee/mallette-narrator.h"
#include "shell/table/mallette-voice.h"

/* At the usual speed. */
#define MOVE_PAUSE_MS 420
#define ARROWS_PAUSE_MS 1200

typedef struct
{
  MalletteMove move;
  int n_drawn; /* the steps from this one on that are first drawn in arrows */
} Cue;

struct _MallettePractice
{
  AdwBin parent_instance;

  MalletteView *view;
  MalletteMatch *match;
  int seat;
  MalletteSight *sight;
  MalletteNarrator narrator;

  GArray *cues;
  guint pause;
  gboolean is_playing; /* the cues, until the last is shown */

  gboolean is_asking;
  MalletteCandidate turn;
  MalletteGesture gesture; /* the steps of it that are left */
};

G_DEFINE_FINAL_TYPE (MallettePractice, mallette_practice, ADW_TYPE_BIN)

enum {
  SIGNAL_SIGHT,
  SIGNAL_MOVED,
  SIGNAL_PLAYED,
  N_SIGNALS,
};

static guint signals[N_SIGNALS];

static void
look (MallettePractice *self, MalletteChange change)
{
  MalletteSight *sight = self->sight;
  guint n_told = sight->n_steps - (sight->change == MALLETTE_CHANGE_STEP);

  mallette_sight_init (sight, self->match, self->seat, change == MALLETTE_CHANGE_STEP);
  sight->change = change;
  for (int seat = 0; seat < sight->setup.n_seats; seat++)
    sight->seats[seat].is_person = seat == self->seat;

  /* Words wait for the end of a step's animation. */
  mallette_narrator_tell (&self->narrator, self->match, sight,
                          sight->n_steps - (change == MALLETTE_CHANGE_STEP));
  sight->log = G_LIST_MODEL (self->narrator.log);
  if (change != MALLETTE_CHANGE_JUMP)
    sight->n_news = mallette_narrator_count_news (&self->narrator, n_told);
}

static void
show (MallettePractice *self)
{
  mallette_view_show (self->view, self->sight);
  g_signal_emit (self, signals[SIGNAL_SIGHT], 0, self->sight);
}

static void
make_step (MallettePractice *self, MalletteMove move)
{
  mallette_match_play (self->match, move);
  look (self, MALLETTE_CHANGE_STEP);
  show (self);
}

static void
cue_cb (gpointer data)
{
  MallettePractice *self = data;
  MalletteMove move = g_array_index (self->cues, Cue, 0).move;

  self->pause = 0;
  g_array_remove_index (self->cues, 0);
  make_step (self, move);
}

static void
draw_cues (MallettePractice *self, int n_cues)
{
  MalletteMove moves[MALLETTE_MAX_LINE];

  for (int i = 0; i < n_cues; i++)
    moves[i] = g_array_index (self->cues, Cue, i).move;
  mallette_stage_point_out (mallette_view_get_stage (self->view), MALLETTE_ARROWS_HINT, moves,
                            n_cues);
  gtk_widget_queue_draw (GTK_WIDGET (self->view));
}

static void
take_cue (MallettePractice *self)
{
  int n_drawn, ms;

  if (self->pause || self->sight->phase == MALLETTE_PHASE_SHOWING || !self->is_playing)
    return;

  if (self->cues->len == 0) {
    self->is_playing = FALSE;
    g_signal_emit (self, signals[SIGNAL_PLAYED], 0);
    return;
  }

  n_drawn = g_array_index (self->cues, Cue, 0).n_drawn;
  ms = n_drawn ? ARROWS_PAUSE_MS : mallette_match_get_active (self->match) >= 0 ? MOVE_PAUSE_MS : 0;
  if (n_drawn)
    draw_cues (self, n_drawn);
  self->pause = g_timeout_add_once (ms * mallette_preferences_get ()->tempo, cue_cb, self);
}

/* As at a table, a throw that has been played can still be played otherwise. */
static gboolean
awaits_confirmation (MallettePractice *self)
{
  guint start = mallette_match_get_n_steps (self->match) - self->turn.n_turn;

  return mallette_view_get_stage (self->view)->info.confirms_turns && start > 0 &&
         mallette_match_get_step (self->match, start - 1).actor == MALLETTE_CHANCE &&
         mallette_match_get_active (self->match) != self->seat;
}

static void
hand_in_turn (MallettePractice *self)
{
  gboolean goes_on = FALSE;

  self->is_asking = FALSE;
  g_signal_emit (self, signals[SIGNAL_MOVED], 0, &self->turn, &goes_on);
  if (goes_on)
    self->is_asking = TRUE;
}

static void
make_own_step (MallettePractice *self, MalletteMove move)
{
  self->turn.moves[self->turn.n_turn++] = move;
  self->turn.n_moves = self->turn.n_turn;
  make_step (self, move);
  if (!awaits_confirmation (self))
    hand_in_turn (self);
}

/* The next step of the gesture if it is legal, or a lone pass. */
static gboolean
find_sequel (MallettePractice *self, MalletteMove *move)
{
  const MalletteSight *sight = self->sight;
  const MalletteRules *rules = sight->game->rules;
  MalletteGesture *gesture = &self->gesture;

  if (gesture->n_moves > 1) {
    memmove (gesture->moves, gesture->moves + 1, --gesture->n_moves * sizeof *move);
    *move = gesture->moves[0];
    for (int i = 0; i < sight->n_moves; i++) {
      if (sight->moves[i] == *move)
        return TRUE;
    }
  }

  gesture->n_moves = 0;
  *move = sight->moves[0];

  return sight->n_moves == 1 && rules->is_pass && rules->is_pass (&sight->state, *move);
}

static void
go_on_with_turn (MallettePractice *self)
{
  MalletteMove move;

  if (awaits_confirmation (self)) {
    self->sight->phase = MALLETTE_PHASE_CONFIRM;
    self->sight->active = self->seat;
  } else if (self->turn.n_turn < MALLETTE_MAX_LINE) {
    mallette_sight_offer (self->sight, self->match, 1u << self->seat);
  }

  if (self->sight->phase == MALLETTE_PHASE_MOVE && find_sequel (self, &move)) {
    g_signal_emit (self, signals[SIGNAL_SIGHT], 0, self->sight);
    make_own_step (self, move);
  } else {
    show (self);
  }
}

static void
shown_cb (MallettePractice *self)
{
  if (self->sight->phase != MALLETTE_PHASE_SHOWING)
    return;

  look (self, MALLETTE_CHANGE_NONE);
  if (self->is_asking) {
    go_on_with_turn (self);
  } else {
    show (self);
    take_cue (self);
  }
}

static void
chosen_cb (MallettePractice *self, const MalletteGesture *gesture)
{
  if (self->sight->phase == MALLETTE_PHASE_MOVE) {
    self->gesture = *gesture;
    make_own_step (self, gesture->moves[0]);
  } else if (self->sight->phase == MALLETTE_PHASE_CONFIRM) {
    look (self, MALLETTE_CHANGE_NONE);
    show (self);
    hand_in_turn (self);
  }
}

static void
mallette_practice_dispose (GObject *object)
{
  MallettePractice *self = MALLETTE_PRACTICE (object);

  g_clear_handle_id (&self->pause, g_source_remove);

  G_OBJECT_CLASS (mallette_practice_parent_class)->dispose (object);
}

static void
mallette_practice_finalize (GObject *object)
{
  MallettePractice *self = MALLETTE_PRACTICE (object);

  g_clear_pointer (&self->match, mallette_match_unref);
  mallette_narrator_clear (&self->narrator);
  g_array_unref (self->cues);
  g_free (self->sight);

  G_OBJECT_CLASS (mallette_practice_parent_class)->finalize (object);
}

static void
mallette_practice_class_init (MallettePracticeClass *klass)
{
  GType type = G_TYPE_FROM_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = mallette_practice_dispose;
  G_OBJECT_CLASS (klass)->finalize = mallette_practice_finalize;

  signals[SIGNAL_SIGHT] = g_signal_new ("sight", type, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                                        G_TYPE_NONE, 1, G_TYPE_POINTER);
  signals[SIGNAL_MOVED] = g_signal_new ("moved", type, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                                        G_TYPE_BOOLEAN, 1, G_TYPE_POINTER);
  signals[SIGNAL_PLAYED] = g_signal_new ("played", type, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                                         G_TYPE_NONE, 0);
}

static void
mallette_practice_init (MallettePractice *self)
{
  self->sight = g_new0 (MalletteSight, 1);
  self->cues = g_array_new (FALSE, FALSE, sizeof (Cue));
  mallette_narrator_init (&self->narrator);
}

static void
add_view (MallettePractice *self)
{
  const MalletteGame *game = self->sight->game;

  self->view = mallette_view_new (self->sight);
  adw_bin_set_child (ADW_BIN (self), GTK_WIDGET (self->view));
  gtk_accessible_update_property (GTK_ACCESSIBLE (self->view), GTK_ACCESSIBLE_PROPERTY_LABEL,
                                  mallette_game_translate (game, game->name), -1);
  g_signal_connect_object (self->view, "chosen", G_CALLBACK (chosen_cb), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (self->view, "shown", G_CALLBACK (shown_cb), self, G_CONNECT_SWAPPED);
  g_signal_connect (self->view, "handled", G_CALLBACK (mallette_announce), NULL);
}

/* Views mark the last move from the step that they were shown, and a jump has none. */
static void
recall_last_step (MallettePractice *self)
{
  const MalletteRules *rules = self->sight->game->rules;
  MalletteStage *stage = mallette_view_get_stage (self->view);
  guint n_steps = self->sight->n_steps;
  MalletteState before;

  if (n_steps == 0 || rules->observe ||
      mallette_match_get_step (self->match, n_steps - 1).actor < 0)
    return;

  mallette_match_copy_state_at (self->match, n_steps - 1, &before);
  memcpy (stage->before, &before, rules->state_size);
  stage->scene.step = mallette_match_get_step (self->match, n_steps - 1);
}

void
mallette_practice_set (MallettePractice *self, MalletteMatch *match, int seat)
{
  g_autoptr (MalletteMatch) former = self->match;

  self->match = mallette_match_ref (match);
  self->seat = seat;
  self->is_asking = self->is_playing = FALSE;
  g_array_set_size (self->cues, 0);
  g_clear_handle_id (&self->pause, g_source_remove);

  look (self, MALLETTE_CHANGE_JUMP);
  if (!former)
    add_view (self);
  show (self);
  recall_last_step (self);
}

MalletteView *
mallette_practice_get_view (MallettePractice *self)
{
  return self->view;
}

const MalletteSight *
mallette_practice_get_sight (MallettePractice *self)
{
  return self->view ? self->sight : NULL;
}

void
mallette_practice_ask (MallettePractice *self, const MalletteCandidate *advice)
{
  MalletteSight *sight = self->sight;

  self->is_asking = TRUE;
  self->turn = (MalletteCandidate){ 0 };
  look (self, MALLETTE_CHANGE_NONE);
  mallette_sight_offer (sight, self->match, 1u << self->seat);
  if (advice) {
    sight->has_advice = TRUE;
    sight->advice = advice->moves[0];
    sight->n_advised = advice->n_turn;
    memcpy (sight->advised_turn, advice->moves, sizeof advice->moves);
  }
  show (self);
}

gboolean
mallette_practice_is_mid_turn (MallettePractice *self)
{
  return self->is_asking && self->turn.n_turn > 0;
}

static void
add_cues (MallettePractice *self, const MalletteMove *moves, int n_moves, gboolean drawn)
{
  for (int i = 0; i < n_moves; i++)
    g_array_append_val (self->cues, ((Cue){ moves[i], drawn && i == 0 ? n_moves : 0 }));

  self->is_playing = TRUE;
  take_cue (self);
}

void
mallette_practice_play (MallettePractice *self, const MalletteMove *moves, int n_moves)
{
  add_cues (self, moves, n_moves, FALSE);
}

void
mallette_practice_demonstrate (MallettePractice *self, const MalletteCandidate *turn)
{
  add_cues (self, turn->moves, turn->n_turn, TRUE);
}
