#include "mallette-sight.h"

#include <glib/gi18n-lib.h>

#include "core/mallette-line.h"
#include "core/mallette-strength.h"
#include "core/mallette-throws.h"

static void
read_seats (MalletteSight *self, MalletteMatch *match)
{
  for (int i = 0; i < self->setup.n_seats; i++) {
    const MalletteSeat *seat = mallette_match_get_seat (match, i);

    g_strlcpy (self->seats[i].name, seat->name, sizeof self->seats[i].name);
    g_strlcpy (self->seats[i].person, seat->person, sizeof self->seats[i].person);
    self->seats[i].colour = seat->colour;
    self->seats[i].portrait = seat->portrait;
    self->seats[i].level = seat->level;
    self->seats[i].strength = mallette_game_is_luck (self->game, &self->setup)
                                ? 0
                                : mallette_level_get_strength (seat->level, seat->strength);
    self->seats[i].n_stars = self->seats[i].strength / MALLETTE_STRENGTH_PER_LEVEL;
    self->seats[i].is_child = seat->is_child;
    self->seats[i].has_left = seat->left;
    self->seats[i].is_person = seat->level == MALLETTE_LEVEL_HUMAN;
    self->seats[i].clock_ms = seat->clock_ms;
  }
}

static void
read_step (MalletteSight *self, MalletteMatch *match)
{
  const MalletteRules *rules = self->game->rules;
  MalletteStep step = mallette_match_get_step (match, self->n_steps - 1);
  MalletteState previous;

  self->change = MALLETTE_CHANGE_STEP;
  self->phase = MALLETTE_PHASE_SHOWING;
  self->active = mallette_node_get_owner (mallette_match_get_node (match));
  self->step.actor = step.actor;
  self->step.move = step.move;

  if (rules->observe_move) {
    mallette_match_copy_state_at (match, self->n_steps - 1, &previous);
    self->step.move = rules->observe_move (&previous, step.move, self->viewer);
  }
}

void
mallette_sight_init (MalletteSight *self, MalletteMatch *match, int viewer, gboolean stepped)
{
  /* Padding too, so that equal sights are equal bytes. */
  memset (self, 0, sizeof *self);

  self->game = mallette_match_get_game (match);
  self->setup = *mallette_match_get_setup (match);
  self->has_clocks = mallette_match_get_facts (match)->clock_ms > 0;
  self->aid = mallette_match_get_facts (match)->aid;
  read_seats (self, match);

  self->change = MALLETTE_CHANGE_JUMP;
  self->phase = MALLETTE_PHASE_WAITING;
  self->viewer = viewer;
  self->side = MAX (viewer, 0);
  self->n_steps = mallette_match_get_n_steps (match);
  self->step.actor = MALLETTE_NOBODY;
  mallette_rules_observe (self->game->rules, mallette_match_get_state (match), viewer,
                          &self->state);

  self->active = mallette_match_get_active (match);
  self->over = mallette_match_get_actor (match) == MALLETTE_NOBODY;
  if (self->over)
    mallette_match_get_result (match, &self->result);
  else if (self->active < 0)
    self->mid_throw = mallette_rules_throws_die (self->game->rules,
                                                 mallette_match_get_state (match));
  if (self->mid_throw)
    self->active = mallette_node_get_owner (mallette_match_get_node (match));

  if (stepped)
    read_step (self, match);
}

/* In a race people get their own claims, and those that anyone present may make. */
static void
list_claims (MalletteSight *self, gconstpointer state, guint seats)
{
  const MalletteRules *rules = self->game->rules;
  MalletteMove moves[MALLETTE_MAX_MOVES];
  int n_moves = rules->list_moves (state, moves);

  for (int i = 0; i < n_moves && seats; i++) {
    int seat = rules->claim (state, moves[i]).seat;

    if (seat >= 0 ? seats >> seat & 1 : seat == MALLETTE_OPEN && !rules->tie)
      self->moves[self->n_moves++] = moves[i];
  }
}

void
mallette_sight_offer (MalletteSight *self, MalletteMatch *match, guint seats)
{
  gconstpointer state = mallette_match_get_state (match);
  int actor = mallette_match_get_actor (match), active = mallette_match_get_active (match);

  if (actor == MALLETTE_OPEN) {
    list_claims (self, state, seats);
    self->phase = self->n_moves > 0 ? MALLETTE_PHASE_RACE : MALLETTE_PHASE_WAITING;
  } else if (active < 0 || !(seats >> active & 1)) {
    self->phase = self->over ? MALLETTE_PHASE_OVER : MALLETTE_PHASE_WAITING;
  } else if (actor == MALLETTE_CHANCE) {
    self->phase = MALLETTE_PHASE_THROW;
  } else {
    self->n_moves = self->game->rules->list_moves (state, self->moves);
    self->phase = MALLETTE_PHASE_MOVE;
  }
}

gboolean
mallette_sight_asks (const MalletteSight *self)
{
  return self->phase >= MALLETTE_PHASE_MOVE && self->phase <= MALLETTE_PHASE_BROWSING;
}

static char *
describe_request (const MalletteSight *self, const char *name, const char *request)
{
  int n_people = 0;

  if (!request)
    /* Translators: %s is a player. */
    return name ? g_strdup_printf (_ ("%s, à vous de jouer."), name)
                : g_strdup (_ ("Au plus rapide !"));

  for (int seat = 0; seat < self->setup.n_seats; seat++)
    n_people += self->seats[seat].is_person;

  /* Translators: a player, then a whole sentence that says what to do. */
  return name && n_people > 1 ? g_strdup_printf (_ ("%s : %s"), name, request) : g_strdup (request);
}

char *
mallette_sight_describe (const MalletteSight *self, const char *request)
{
  const char *name = self->active >= 0 ? self->seats[self->active].name : NULL;

  if (self->is_awaited)
    /* Translators: %s is a player. */
    return g_strdup_printf (_ ("On attend %s…"), name);
  if (self->is_held)
    return g_strdup (_ ("La course attend le signal du départ."));
  if (self->must_pass)
    return describe_request (self, name, request ? request : _ ("Il n’y a rien à jouer."));

  switch (self->phase) {
  case MALLETTE_PHASE_MOVE:
  case MALLETTE_PHASE_THROW:
  case MALLETTE_PHASE_RACE:
    return describe_request (self, name, request);
  case MALLETTE_PHASE_THINKING:
    /* Translators: %s is a player. */
    return g_strdup_printf (_ ("%s réfléchit…"), name);
  case MALLETTE_PHASE_SHOWING:
  case MALLETTE_PHASE_WAITING:
    /* Translators: %s is a player. */
    return name ? g_strdup_printf (_ ("%s joue."), name) : g_strdup ("");
  case MALLETTE_PHASE_REAL_DIE:
    return name && !self->mid_throw
             /* Translators: %s is a player. */
             ? g_strdup_printf (_ ("Lancez pour %s, et entrez le premier dé."), name)
             : g_strdup (_ ("Entrez le dé suivant."));
  case MALLETTE_PHASE_CONFIRM:
    return g_strdup (_ ("Validez votre tour, ou annulez pour le rejouer."));
  case MALLETTE_PHASE_CURTAIN:
    /* Translators: %s is a player. */
    return g_strdup_printf (_ ("Passez l’ordinateur à %s"), name);
  case MALLETTE_PHASE_BROWSING:
    return g_strdup (_ ("Vous revoyez la partie."));
  case MALLETTE_PHASE_OVER:
    return g_strdup (self->headline);
  default:
    return g_strdup ("");
  }
}
