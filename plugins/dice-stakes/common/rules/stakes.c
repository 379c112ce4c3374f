#include "stakes.h"

const MalletteFamily mallette_stakes_family = { "dice-stakes", N_ ("Dés et jetons"), 90 };

int
mallette_stakes_read_option (const MalletteOption *options, const MalletteSetup *setup, int option)
{
  return g_ascii_strtoll (options[option].values[setup->options[option]].word, NULL, 10);
}

int
mallette_stakes_find_from (guint seats, int seat)
{
  return g_bit_nth_lsf (seats, seats >> seat ? seat - 1 : -1);
}

void
mallette_stakes_end (MalletteDice *dice)
{
  dice->phase = MALLETTE_DICE_OVER;
  dice->winners = mallette_dice_find_best (dice->scores, mallette_dice_all_seats (dice), FALSE);
}

char *
mallette_stakes_count_counters (gconstpointer state, int seat)
{
  int count = mallette_dice_score (state, seat);

  return g_strdup_printf (g_dngettext (GETTEXT_PACKAGE, "%d jeton", "%d jetons", ABS (count)),
                          count);
}

MalletteYamHand
mallette_stakes_row_get_hand (const MalletteStakesRow *self, guint which)
{
  MalletteYamHand hand = 0;

  MALLETTE_FOR_EACH_BIT (i, which % (1u << self->n_faces))
    hand += MALLETTE_YAM_DIE (self->faces[i]);

  return hand;
}

void
mallette_stakes_row_land (MalletteStakesRow *self, const MalletteDice *dice)
{
  if (dice->n_throws == 1)
    self->n_kept = 0;
  memcpy (self->faces + self->n_kept, dice->faces, dice->n_faces);
  self->n_faces = self->n_kept + dice->n_faces;
}

void
mallette_stakes_row_pick_up (MalletteStakesRow *self, MalletteDice *dice, MalletteYamHand hand)
{
  MalletteStakesRow left = { 0 };

  for (int i = self->n_faces - 1; i >= 0; i--) {
    if (MALLETTE_YAM_COUNT (hand, self->faces[i]) > 0) {
      hand -= MALLETTE_YAM_DIE (self->faces[i]);
      self->faces[i] = 0;
    }
  }
  for (int i = 0; i < self->n_faces; i++) {
    if (self->faces[i])
      left.faces[left.n_faces++] = self->faces[i];
  }

  left.n_kept = left.n_faces;
  dice->n_dice = self->n_faces - left.n_faces;
  dice->phase = MALLETTE_DICE_THROW_ON;
  *self = left;
}

int
mallette_stakes_list_pick_ups (MalletteYamHand needed, MalletteYamHand others, MalletteMove *moves)
{
  MalletteYamHand parts[MALLETTE_YAM_MAX_PARTS];
  int n_parts = mallette_yam_list_parts (others, parts), n = 0;

  for (int i = needed ? 0 : 1; i < n_parts; i++)
    moves[n++] = MALLETTE_STAKES_MOVE (MALLETTE_STAKES_PICK_UP, needed + parts[i]);

  return n;
}

void
mallette_stakes_write_pick_up (MalletteMove move, char *text)
{
  char faces[MALLETTE_YAM_HAND_TEXT_SIZE];

  mallette_write_word (text, "throw:%s",
                       mallette_yam_spell_hand (MALLETTE_STAKES_OBJECT (move), 0, faces));
}

void
mallette_stakes_tell_pick_up (const MalletteTelling *telling, GString *text)
{
  char faces[MALLETTE_YAM_HAND_TEXT_SIZE];

  /* Translators: a player, then dice such as "2-4". */
  mallette_add_sentence (
    text, _ ("%s relance %s."), telling->names[telling->actor],
    mallette_yam_spell_hand (MALLETTE_STAKES_OBJECT (telling->move), '-', faces));
}

void
mallette_stakes_pot_start (MalletteStakesPot *self, MalletteDice *dice, int stake)
{
  self->stake = stake;
  for (int seat = 0; seat < dice->n_seats; seat++)
    dice->scores[seat] = MALLETTE_STAKES_PURSE;
}

gboolean
mallette_stakes_pot_open (MalletteStakesPot *self, MalletteDice *dice, guint seats, int first)
{
  guint players = 0;

  MALLETTE_FOR_EACH_BIT (seat, seats)
    players |= (guint) (dice->scores[seat] >= self->stake) << seat;
  if (__builtin_popcount (players) < 2)
    return FALSE;

  MALLETTE_FOR_EACH_BIT (seat, players) {
    dice->scores[seat] -= self->stake;
    self->counters += self->stake;
  }
  self->first = first;
  self->players = self->waiting = players;

  return mallette_stakes_pot_pass_cup (self, dice);
}

gboolean
mallette_stakes_pot_pass_cup (MalletteStakesPot *self, MalletteDice *dice)
{
  int seat = mallette_stakes_find_from (self->waiting, self->first);

  if (seat < 0)
    return FALSE;

  self->waiting &= ~(1u << seat);
  dice->seat = seat;
  dice->n_throws = 0;
  dice->phase = MALLETTE_DICE_THROW;

  return TRUE;
}

void
mallette_stakes_pot_share (MalletteStakesPot *self, MalletteDice *dice, const int *ranks)
{
  guint best = mallette_dice_find_best (ranks, self->players, FALSE);

  memset (self->won, 0, sizeof self->won);
  for (int seat = self->first; self->counters > 0; self->counters--, seat++) {
    seat = mallette_stakes_find_from (best, seat);
    self->won[seat]++;
    dice->scores[seat]++;
  }
  self->players = self->waiting = 0;
  self->n_deals++;
}

void
mallette_stakes_pot_tell (const MalletteStakesPot *self,
                          const MalletteStakesPot *before,
                          const char *const *names,
                          GString *text)
{
  for (int seat = 0; self->n_deals != before->n_deals && seat < MALLETTE_DICE_MAX_SEATS; seat++) {
    if (self->won[seat])
      /* Translators: a player, then a number. */
      mallette_add_sentence (text,
                             g_dngettext (GETTEXT_PACKAGE, "%s ramasse %d jeton.",
                                          "%s ramasse %d jetons.", self->won[seat]),
                             names[seat], self->won[seat]);
  }
}
