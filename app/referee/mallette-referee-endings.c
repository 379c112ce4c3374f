/* Resigning, leaving a seat to the computer, and draws. */

#include "mallette-referee-private.h"

/* The computer takes a draw when it is this far behind, or no longer ahead in a long game. */
#define DRAW_DEFICIT 120
#define DRAW_MARGIN 20
#define DRAW_STEPS 60

/* What people decide while they look back is decided where the game stands. */
static void
come_to_present (MalletteReferee *self)
{
  mallette_referee_cancel (self);
  if (self->looking)
    mallette_match_seek (self->match, mallette_match_get_length (self->match));
  self->looking = FALSE;
}

gboolean
mallette_referee_can_leave (MalletteReferee *self, int seat)
{
  return self->phase != MALLETTE_PHASE_STOPPED && mallette_referee_is_person (self, seat) &&
         mallette_match_is_on_main_line (self->match) && !mallette_match_is_finished (self->match);
}

void
mallette_referee_end (MalletteReferee *self, MalletteEnding ending, int seat)
{
  come_to_present (self);
  self->studying = FALSE;
  g_ptr_array_set_size (self->drafts, 0);
  mallette_match_end (self->match, ending, seat);
  mallette_referee_jump (self);
}

static void
leave (MalletteReferee *self, int seat, MalletteLevel level, gboolean resigned)
{
  MalletteSeat *entry = mallette_match_get_seat (self->match, seat);

  come_to_present (self);
  self->touched = TRUE;
  self->studying = FALSE;
  g_ptr_array_set_size (self->drafts, 0);
  entry->level = level;
  entry->left = TRUE;
  entry->resigned = resigned;
  entry->left_at = mallette_match_get_n_steps (self->match);
  mallette_referee_jump (self);
}

void
mallette_referee_hand_over (MalletteReferee *self, int seat, MalletteLevel level)
{
  g_return_if_fail (mallette_referee_can_leave (self, seat));

  leave (self, seat, level, FALSE);
}

void
mallette_referee_take_seat_back (MalletteReferee *self, int seat)
{
  if (seat < 0 || seat >= mallette_match_get_setup (self->match)->n_seats)
    return;

  while (self->phase != MALLETTE_PHASE_STOPPED &&
         (!mallette_match_is_finished (self->match) || mallette_match_find_leaver (self->match)) &&
         mallette_match_get_seat (self->match, seat)->left && mallette_referee_can_undo (self))
    mallette_referee_undo (self);
}

static void
copy_present (MalletteReferee *self, MalletteState *state, guint *n_steps)
{
  *n_steps = self->looking ? mallette_match_get_length (self->match)
                           : mallette_match_get_n_steps (self->match);
  mallette_match_copy_state_at (self->match, *n_steps, state);
}

static void
play_concession (MalletteReferee *self, MalletteMove move)
{
  come_to_present (self);
  mallette_referee_jump (self);
  self->touched = TRUE;
  mallette_referee_play (self, move);
}

int
mallette_referee_list_concessions (MalletteReferee *self, int seat, MalletteConcession *concessions)
{
  MalletteState state;
  guint n_steps;

  if (!self->rules->list_concessions || mallette_match_get_setup (self->match)->n_seats != 2 ||
      !mallette_referee_can_leave (self, seat))
    return 0;

  copy_present (self, &state, &n_steps);

  return self->rules->list_concessions (&state, seat, concessions);
}

void
mallette_referee_concede (MalletteReferee *self, int seat, int points)
{
  MalletteConcession concessions[MALLETTE_MAX_CONCESSIONS];

  for (int i = mallette_referee_list_concessions (self, seat, concessions) - 1; i >= 0; i--) {
    if (concessions[i].points == points)
      play_concession (self, concessions[i].move);
  }
}

/* Where offers can be refused, this makes the least that need not be. */
void
mallette_referee_resign (MalletteReferee *self, int seat)
{
  MalletteConcession concessions[MALLETTE_MAX_CONCESSIONS];
  int count = mallette_referee_list_concessions (self, seat, concessions), least = 0;
  MalletteState state;
  guint n_steps;

  g_return_if_fail (mallette_referee_can_leave (self, seat));

  while (least < count - 1 && !concessions[least].ample)
    least++;

  if (mallette_match_get_setup (self->match)->n_seats > 2) {
    leave (self, seat, MALLETTE_LEVEL_CASUAL, TRUE);
  } else if (count > 0) {
    play_concession (self, concessions[least].move);
  } else if (self->rules->concede) {
    copy_present (self, &state, &n_steps);
    play_concession (self, self->rules->concede (&state, seat));
  } else {
    mallette_referee_end (self, MALLETTE_ENDING_RESIGNED, seat);
  }
}

gboolean
mallette_referee_wants_draw (MalletteReferee *self, int seat)
{
  guint n_steps;
  MalletteState state;
  int value;

  copy_present (self, &state, &n_steps);
  value = self->rules->evaluate ? self->rules->evaluate (&state, seat) : 0;

  return value <= -DRAW_DEFICIT || (value <= DRAW_MARGIN && n_steps >= DRAW_STEPS);
}
