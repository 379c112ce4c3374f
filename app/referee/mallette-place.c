#include "core/mallette-legs.h"
#include "mallette-referee-private.h"

G_DEFINE_FINAL_TYPE (MallettePlace, mallette_place, G_TYPE_OBJECT)

enum {
  SIGNAL_SIGHT,
  SIGNAL_TICKED,
  SIGNAL_NOTICE,
  N_SIGNALS,
};

static guint signals[N_SIGNALS];

static MalletteMatch *
get_match (MallettePlace *self)
{
  return self->referee->match;
}

guint
mallette_place_get_seats (MallettePlace *self)
{
  return (self->seats & ~self->referee->stand_ins & mallette_match_get_people (get_match (self))) |
         (self->borrowed >= 0 ? 1u << self->borrowed : 0);
}

/* Those who have left their seat are still in the room. */
static guint
get_company (MallettePlace *self)
{
  return self->seats & mallette_match_get_company (get_match (self));
}

gboolean
mallette_place_has_hands (MallettePlace *self)
{
  const MalletteGame *game = mallette_match_get_game (get_match (self));

  return game->rules->observe && !(game->flags & MALLETTE_GAME_OPEN_HANDS) &&
         __builtin_popcount (get_company (self)) + self->is_overlooked > 1;
}

gboolean
mallette_place_has_curtain (MallettePlace *self)
{
  return mallette_place_has_hands (self) && !self->has_open_hands;
}

gboolean
mallette_place_veils (MallettePlace *self, int seat)
{
  return mallette_place_has_curtain (self) && seat != self->holder && seat != self->borrowed;
}

static int
find_viewer (MallettePlace *self)
{
  if (self->borrowed >= 0 && self->referee->rules->observe)
    return self->borrowed;
  if (mallette_place_has_hands (self))
    return self->holder;

  return get_company (self) ? __builtin_ctz (get_company (self)) : MALLETTE_NOBODY;
}

/* Makes @seen the sum of what its people know: wherever one's observation departs from a
 * spectator's, so does this. Nothing else of the true state gets in. */
static void
pool_observations (MallettePlace *self, MalletteState *seen)
{
  const MalletteRules *rules = self->referee->rules;
  gconstpointer state = mallette_match_get_state (get_match (self));
  MalletteState common, own;

  mallette_rules_observe (rules, state, MALLETTE_NOBODY, &common);
  MALLETTE_FOR_EACH_BIT (seat, get_company (self)) {
    mallette_rules_observe (rules, state, seat, &own);
    for (gsize i = 0; i < rules->state_size; i++)
      seen->bytes[i] = common.bytes[i] ^
                       ((seen->bytes[i] ^ common.bytes[i]) | (own.bytes[i] ^ common.bytes[i]));
  }
}

static gboolean
plays_for (MallettePlace *self, int seat)
{
  return seat >= 0 && (mallette_place_get_seats (self) >> seat & 1);
}

static void
offer_faces (MalletteSight *sight, gconstpointer state)
{
  const MalletteRules *rules = sight->game->rules;
  MalletteMove moves[MALLETTE_MAX_MOVES];

  for (int i = rules->list_moves (state, moves) - 1; i >= 0; i--)
    sight->moves[CLAMP (rules->die_face (state, moves[i]), 1, 6) - 1] = moves[i];
  sight->n_moves = 6;
}

/* Every claim but the computer's and other places'. */
static void
spell_out_race (MallettePlace *self, MalletteSight *sight, gconstpointer state)
{
  const MalletteRules *rules = sight->game->rules;
  MalletteMove moves[MALLETTE_MAX_MOVES];
  int n_moves = rules->list_moves (state, moves);

  sight->phase = MALLETTE_PHASE_RACE;
  sight->n_moves = 0;
  for (int i = 0; i < n_moves; i++) {
    int seat = rules->claim (state, moves[i]).seat;

    if (seat < 0 || plays_for (self, seat))
      sight->moves[sight->n_moves++] = moves[i];
  }
}

/* Gives @sight the referee's phase if that concerns this place, with what it may do. */
static void
fill_phase (MallettePlace *self, MalletteSight *sight)
{
  MalletteMatch *match = get_match (self);
  MallettePhase phase = self->referee->phase;
  guint seats = mallette_place_get_seats (self);
  int awaited = mallette_referee_find_awaited (self->referee, self);

  if (phase == MALLETTE_PHASE_CONFIRM || phase == MALLETTE_PHASE_SHOWING)
    sight->active = mallette_node_get_owner (mallette_match_get_node (match));

  if (awaited >= 0) {
    sight->active = awaited;
    sight->is_awaited = TRUE;
    return;
  }
  if (self->has_raced ||
      (phase == MALLETTE_PHASE_BROWSING && (self->flags & MALLETTE_PLACE_REMOTE)))
    return;

  switch (phase) {
  case MALLETTE_PHASE_MOVE:
  case MALLETTE_PHASE_THROW:
  case MALLETTE_PHASE_RACE:
    mallette_sight_offer (sight, match, seats);
    if (phase == MALLETTE_PHASE_RACE && seats && (self->flags & MALLETTE_PLACE_SPELLS_OUT))
      spell_out_race (self, sight, mallette_match_get_state (match));
    /* A lesson's race is no race. */
    if (sight->n_moves > 0)
      sight->phase = phase;
    break;
  case MALLETTE_PHASE_REAL_DIE:
    if (plays_for (self, sight->active) ||
        !mallette_referee_is_person (self->referee, sight->active)) {
      sight->phase = phase;
      offer_faces (sight, mallette_match_get_state (match));
    }
    break;
  case MALLETTE_PHASE_CONFIRM:
  case MALLETTE_PHASE_CURTAIN:
    sight->phase = plays_for (self, sight->active) ? phase : MALLETTE_PHASE_WAITING;
    break;
  case MALLETTE_PHASE_WAITING:
    sight->phase = phase;
    sight->must_pass = self->referee->is_passing && plays_for (self, sight->active);
    sight->is_held = self->referee->is_held;
    sight->hides_race = sight->is_held && mallette_match_get_actor (match) == MALLETTE_OPEN;
    break;
  default:
    sight->phase = phase;
    break;
  }

  if (sight->phase == MALLETTE_PHASE_MOVE) {
    sight->n_advised = self->has_advice ? self->advice.n_turn : 0;
    memcpy (sight->advised_turn, self->advice.moves, sight->n_advised * sizeof (MalletteMove));
    sight->advice = sight->advised_turn[0];
    sight->has_advice = self->has_advice ||
                        mallette_referee_get_scripted_move (self->referee, &sight->advice);
  }
}

static char *
explain_result (MalletteMatch *match)
{
  g_autofree char *cause = mallette_match_explain_result (match);
  g_autofree char *legs = mallette_legs_describe (match);

  return cause && legs ? g_strjoin ("\n", cause, legs, NULL) : g_strdup (cause ? cause : legs);
}

/* Tells the first @n_steps steps. */
static void
fill_words (MallettePlace *self, MalletteSight *sight, guint n_steps)
{
  mallette_narrator_tell (&self->narrator, get_match (self), sight, n_steps);
  sight->log = G_LIST_MODEL (self->narrator.log);
  sight->n_news = mallette_narrator_count_news (&self->narrator, self->n_told);
  self->n_told = n_steps;

  g_clear_pointer (&self->headline, g_free);
  g_clear_pointer (&self->explanation, g_free);
  if (sight->phase == MALLETTE_PHASE_OVER) {
    self->headline = mallette_match_describe_result (get_match (self));
    self->explanation = explain_result (get_match (self));
  }
  sight->headline = self->headline;
  sight->explanation = self->explanation;
}

static gboolean
lays_hand_down (MallettePlace *self)
{
  MallettePhase phase = self->referee->phase;
  int active = mallette_match_get_active (get_match (self));

  if (phase == MALLETTE_PHASE_CURTAIN && plays_for (self, active))
    return TRUE;

  return self->is_overlooked && !self->has_open_hands && active >= 0 && active != self->holder &&
         phase != MALLETTE_PHASE_SHOWING && phase != MALLETTE_PHASE_CONFIRM;
}

void
mallette_place_tell (MallettePlace *self, MalletteChange change)
{
  MalletteMatch *match = get_match (self);
  MalletteSight *sight = self->sight;
  gboolean was_open = sight->is_open;
  int old_viewer = sight->viewer, old_side = sight->side;

  if (lays_hand_down (self))
    self->holder = MALLETTE_NOBODY;
  if (change == MALLETTE_CHANGE_JUMP)
    self->n_told = 0;

  mallette_sight_init (sight, match, find_viewer (self), change == MALLETTE_CHANGE_STEP);
  if (self->has_open_hands) {
    pool_observations (self, &sight->state);
    /* Without it, views keep the cards that one could know face down. */
    sight->aid = TRUE;
  }
  sight->is_open = mallette_place_sees_all (self);
  sight->aid |= sight->is_open;
  if (sight->is_open)
    memcpy (&sight->state, mallette_match_get_state (match), sight->game->rules->state_size);
  if (change == MALLETTE_CHANGE_NONE && sight->viewer == old_viewer && sight->is_open == was_open)
    sight->change = MALLETTE_CHANGE_NONE;
  /* The table does not turn round when a hand is laid face down. */
  if (sight->viewer < 0)
    sight->side = old_side;
  for (int seat = 0; seat < sight->setup.n_seats; seat++)
    sight->seats[seat].is_elsewhere = !(self->seats >> seat & 1);
  sight->on_side_line = !mallette_match_is_on_main_line (match);

  fill_phase (self, sight);
  fill_words (self, sight,
              sight->n_steps - ((sight->phase == MALLETTE_PHASE_SHOWING && self->is_showing) ||
                                (sight->hides_race && sight->n_steps > 0)));
  g_signal_emit (self, signals[SIGNAL_SIGHT], 0, sight);
}

void
mallette_place_tell_step (MallettePlace *self)
{
  fill_words (self, self->sight, self->sight->n_steps);
  if (self->is_showing && !self->awaits_click) {
    self->awaits_click = TRUE;
    mallette_referee_tell_waiting (self->referee);
  }
}

void
mallette_place_tick (MallettePlace *self)
{
  for (int seat = 0; seat < self->sight->setup.n_seats; seat++)
    self->sight->seats[seat].clock_ms = mallette_match_get_seat (get_match (self), seat)->clock_ms;
  g_signal_emit (self, signals[SIGNAL_TICKED], 0);
}

void
mallette_place_notify (MallettePlace *self, const char *text)
{
  g_signal_emit (self, signals[SIGNAL_NOTICE], 0, text);
}

static void
mallette_place_dispose (GObject *object)
{
  MALLETTE_PLACE (object)->referee = NULL;

  G_OBJECT_CLASS (mallette_place_parent_class)->dispose (object);
}

static void
mallette_place_finalize (GObject *object)
{
  MallettePlace *self = MALLETTE_PLACE (object);

  mallette_narrator_clear (&self->narrator);
  g_free (self->sight);
  g_free (self->headline);
  g_free (self->explanation);

  G_OBJECT_CLASS (mallette_place_parent_class)->finalize (object);
}

static guint
new_signal (MallettePlaceClass *klass, const char *name, GType argument)
{
  return g_signal_new (name, G_TYPE_FROM_CLASS (klass), G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                       G_TYPE_NONE, argument != G_TYPE_NONE, argument);
}

static void
mallette_place_class_init (MallettePlaceClass *klass)
{
  G_OBJECT_CLASS (klass)->dispose = mallette_place_dispose;
  G_OBJECT_CLASS (klass)->finalize = mallette_place_finalize;

  signals[SIGNAL_SIGHT] = new_signal (klass, "sight", G_TYPE_POINTER);
  signals[SIGNAL_TICKED] = new_signal (klass, "ticked", G_TYPE_NONE);
  signals[SIGNAL_NOTICE] = new_signal (klass, "notice", G_TYPE_STRING);
}

static void
mallette_place_init (MallettePlace *self)
{
  self->holder = self->borrowed = MALLETTE_NOBODY;
  self->sight = g_new0 (MalletteSight, 1);
  mallette_narrator_init (&self->narrator);
}

MallettePlace *
mallette_place_new (MalletteReferee *referee, guint seats)
{
  MallettePlace *self = g_object_new (MALLETTE_TYPE_PLACE, NULL);

  self->referee = referee;
  self->seats = seats;

  return self;
}

void
mallette_place_set_flags (MallettePlace *self, MallettePlaceFlags flags)
{
  self->flags = flags;
}

const MalletteSight *
mallette_place_get_sight (MallettePlace *self)
{
  return self->sight;
}

int
mallette_place_get_person (MallettePlace *self)
{
  guint people = self->seats & mallette_match_get_people (get_match (self));
  const int candidates[] = { self->sight->active, self->sight->viewer };

  for (guint i = 0; i < G_N_ELEMENTS (candidates); i++) {
    if (candidates[i] >= 0 && (people >> candidates[i] & 1))
      return candidates[i];
  }

  return __builtin_popcount (people) == 1 ? __builtin_ctz (people) : MALLETTE_NOBODY;
}
