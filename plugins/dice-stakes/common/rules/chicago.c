/* The rules of Chicago. Options: tokens, sixes. */

#include "chicago.h"

#define BEST_VALUE 300

enum {
  OPTION_TOKENS,
  OPTION_SIXES
};

const MalletteOption mallette_stakes_chicago_options[] = {
  { "tokens", N_ ("Jetons"), N_ ("Le nombre de jetons qui élimine un joueur."),
    MALLETTE_VALUES ({ "3" }, { "1" }, { "2" }) },
  { "sixes", N_ ("Six retourné"), N_ ("Avec deux 6 d’un coup, on peut en retourner un sur son as."),
    MALLETTE_VALUES ({ "on", N_ ("Oui") }, { "off", N_ ("Non") }) },
  { NULL },
};

int
mallette_stakes_chicago_value (MalletteYamHand hand, gboolean low)
{
  int extra = (100 - 1) * MALLETTE_YAM_COUNT (hand, 1) + (60 - 6) * MALLETTE_YAM_COUNT (hand, 6);

  return mallette_yam_hand_sum (hand) + (low ? 0 : extra);
}

int
mallette_stakes_chicago_rank (MalletteYamHand hand, int throws, gboolean low)
{
  int value = mallette_stakes_chicago_value (hand, low);

  return (low ? value : -value) * MALLETTE_CHICAGO_MAX_THROWS + throws;
}

static int
rate_faces (const guint8 *faces, gboolean low)
{
  return mallette_stakes_chicago_value (
    MALLETTE_YAM_DIE (faces[0]) + MALLETTE_YAM_DIE (faces[1]) + MALLETTE_YAM_DIE (faces[2]), low);
}

void
mallette_stakes_chicago_write_sum (GString *text, const guint8 *faces, gboolean low)
{
  for (int i = 0; i < MALLETTE_CHICAGO_N_DICE; i++)
    g_string_append_printf (text, "%s%d", i ? " + " : "",
                            mallette_stakes_chicago_value (MALLETTE_YAM_DIE (faces[i]), low));
  g_string_append_printf (text, " = %d", rate_faces (faces, low));
}

int
mallette_stakes_chicago_find_six (const MalletteChicago *self)
{
  int six = self->row.n_kept;

  while (self->row.faces[six] != 6)
    six++;

  return six;
}

static int
rate (gconstpointer state)
{
  const MalletteChicago *self = state;

  return rate_faces (self->dice.faces, self->low);
}

static void
open_round (MalletteChicago *self, int opener)
{
  self->stage = MALLETTE_CHICAGO_PLAYING;
  self->dice.seat = self->opener = opener;
  self->waiting = self->alive;
}

static void
start (gpointer state, const MalletteSetup *setup)
{
  MalletteChicago *self = state;

  self->max_tokens = mallette_stakes_read_option (mallette_stakes_chicago_options, setup,
                                                  OPTION_TOKENS);
  self->sixes = setup->options[OPTION_SIXES] == 0;
  self->alive = mallette_dice_all_seats (&self->dice);
  self->winner = self->loser = MALLETTE_NOBODY;
  open_round (self, 0);
}

static void
start_high_low (gpointer state, const MalletteSetup *setup)
{
  start (state, setup);
  ((MalletteChicago *) state)->high_low = TRUE;
}

static void
find_seat (MalletteChicago *self, MalletteChicagoStage stage, guint seats)
{
  gboolean best = stage == MALLETTE_CHICAGO_FINDING_WINNER;
  int ranks[MALLETTE_DICE_MAX_SEATS] = { 0 };

  MALLETTE_FOR_EACH_BIT (seat, seats)
    ranks[seat] = mallette_stakes_chicago_rank (self->hands[seat], self->throws[seat], self->low);
  self->stage = stage;
  mallette_dice_pick (&self->dice, mallette_dice_find_best (ranks, seats, best), best == self->low);
}

static void
pick (gpointer state, int seat)
{
  MalletteChicago *self = state;

  if (self->stage == MALLETTE_CHICAGO_FINDING_WINNER) {
    self->winner = seat;
    find_seat (self, MALLETTE_CHICAGO_FINDING_LOSER, self->alive & ~(1u << seat));
    return;
  }

  self->loser = seat;
  self->dice.round++;
  if (++self->dice.scores[seat] == self->max_tokens)
    self->alive &= ~(1u << seat);
  open_round (self, self->winner);
  if (self->alive == 1 << self->winner)
    mallette_dice_win (&self->dice, self->winner);
}

static void
end_turn (MalletteChicago *self)
{
  MalletteDice *dice = &self->dice;

  self->hands[dice->seat] = mallette_stakes_row_get_hand (&self->row, G_MAXUINT);
  self->throws[dice->seat] = dice->n_throws;
  self->limit = self->throws[self->opener];
  self->waiting &= ~(1u << dice->seat);
  dice->n_throws = 0;
  dice->n_dice = MALLETTE_CHICAGO_N_DICE;
  dice->phase = MALLETTE_DICE_THROW;

  if (self->waiting)
    dice->seat = mallette_stakes_find_from (self->waiting, dice->seat);
  else
    find_seat (self, MALLETTE_CHICAGO_FINDING_WINNER, self->alive);
}

static void
count (gpointer state)
{
  MalletteChicago *self = state;

  if (self->dice.seat == self->opener && self->dice.n_throws == 1) {
    memset (self->throws, 0, sizeof self->throws);
    memset (self->hands, 0, sizeof self->hands);
    self->winner = self->loser = MALLETTE_NOBODY;
    self->limit = MALLETTE_CHICAGO_MAX_THROWS;
    self->low = FALSE;
    self->stage = self->high_low ? MALLETTE_CHICAGO_CALLING : MALLETTE_CHICAGO_PLAYING;
  }

  mallette_stakes_row_land (&self->row, &self->dice);
  self->dice.phase = MALLETTE_DICE_CHOOSE;
  if (self->dice.n_throws == self->limit)
    end_turn (self);
}

static int
list_choices (gconstpointer state, MalletteMove *moves)
{
  const MalletteChicago *self = state;
  MalletteYamHand hand = mallette_stakes_row_get_hand (&self->row, G_MAXUINT);
  int n = 0;

  if (self->stage == MALLETTE_CHICAGO_CALLING) {
    moves[0] = MALLETTE_STAKES_MOVE (MALLETTE_CHICAGO_HIGH, 0);
    moves[1] = MALLETTE_STAKES_MOVE (MALLETTE_CHICAGO_LOW, 0);
    return 2;
  }
  if (self->stage == MALLETTE_CHICAGO_FLIPPED)
    return mallette_stakes_list_pick_ups (
      MALLETTE_YAM_DIE (6), hand - MALLETTE_YAM_DIE (1) - MALLETTE_YAM_DIE (6), moves);

  moves[n++] = MALLETTE_STAKES_MOVE (MALLETTE_CHICAGO_STOP, 0);
  if (self->sixes && !self->low && mallette_dice_count_face (&self->dice, 6) >= 2)
    moves[n++] = MALLETTE_STAKES_MOVE (MALLETTE_CHICAGO_FLIP, 0);

  return n + mallette_stakes_list_pick_ups (0, hand, moves + n);
}

static void
choose (gpointer state, MalletteMove move)
{
  MalletteChicago *self = state;
  int verb = MALLETTE_STAKES_VERB (move);

  self->stage = verb == MALLETTE_CHICAGO_FLIP ? MALLETTE_CHICAGO_FLIPPED : MALLETTE_CHICAGO_PLAYING;
  switch (verb) {
  case MALLETTE_STAKES_PICK_UP:
    mallette_stakes_row_pick_up (&self->row, &self->dice, MALLETTE_STAKES_OBJECT (move));
    break;
  case MALLETTE_CHICAGO_STOP:
    end_turn (self);
    break;
  case MALLETTE_CHICAGO_FLIP:
    self->row.faces[mallette_stakes_chicago_find_six (self)] = 1;
    break;
  default:
    self->low = verb == MALLETTE_CHICAGO_LOW;
  }
}

static void
write_choice (gconstpointer state, MalletteMove move, char *text)
{
  static const char *const words[] = { [MALLETTE_CHICAGO_STOP] = "stop", "flip", "high", "low" };

  if (MALLETTE_STAKES_VERB (move) == MALLETTE_STAKES_PICK_UP)
    mallette_stakes_write_pick_up (move, text);
  else
    mallette_write_word (text, "%s", words[MALLETTE_STAKES_VERB (move)]);
}

static void
tell (const MalletteTelling *telling, const char *name, GString *text)
{
  const MalletteChicago *self = telling->after;
  g_autoptr (GString) sum = g_string_new (NULL);
  char faces[MALLETTE_YAM_HAND_TEXT_SIZE];

  if (self->stage == MALLETTE_CHICAGO_CALLING)
    g_string_append (sum, mallette_yam_spell_hand (
                            mallette_stakes_row_get_hand (&self->row, G_MAXUINT), '-', faces));
  else
    mallette_stakes_chicago_write_sum (sum, self->row.faces, self->low);

  /* Translators: a player, then dice or their sum. */
  mallette_add_sentence (text, _ ("%s fait %s."), name, sum->str);
  if (rate_faces (self->row.faces, self->low) == BEST_VALUE)
    mallette_add_sentence (text, "%s", _ ("Chicago !"));
}

static void
tell_choice (const MalletteTelling *telling, GString *text)
{
  const MalletteChicago *before = telling->before;
  const char *name = telling->names[telling->actor];
  int throws = before->dice.n_throws;

  switch (MALLETTE_STAKES_VERB (telling->move)) {
  case MALLETTE_STAKES_PICK_UP:
    mallette_stakes_tell_pick_up (telling, text);
    break;
  case MALLETTE_CHICAGO_STOP:
    /* Translators: a player, their points, then a number of throws. */
    mallette_add_sentence (text,
                           g_dngettext (GETTEXT_PACKAGE, "%s s’arrête à %d, en %d lancer.",
                                        "%s s’arrête à %d, en %d lancers.", throws),
                           name, rate_faces (before->row.faces, before->low), throws);
    break;
  case MALLETTE_CHICAGO_FLIP:
    /* Translators: %s is a player. */
    mallette_add_sentence (text, _ ("%s retourne un 6, qui devient un as."), name);
    break;
  default:
    /* Translators: %s is a player. */
    mallette_add_sentence (text,
                           MALLETTE_STAKES_VERB (telling->move) == MALLETTE_CHICAGO_LOW
                             ? _ ("%s annonce une manche basse.")
                             : _ ("%s annonce une manche haute."),
                           name);
  }
}

static void
tell_pick (const MalletteTelling *telling, const char *name, GString *text)
{
  const MalletteChicago *before = telling->before, *after = telling->after;

  if (before->stage != MALLETTE_CHICAGO_FINDING_LOSER)
    /* Translators: %s is a player. */
    mallette_add_sentence (text, _ ("%s gagne la manche."), name);
  if (after->loser >= 0)
    /* Translators: %s is a player. */
    mallette_add_sentence (text,
                           after->alive >> after->loser & 1
                             ? _ ("%s prend un jeton.")
                             : _ ("%s prend le jeton de trop et quitte la table."),
                           telling->names[after->loser]);
}

static const char *
refusal (gconstpointer state, MalletteMove move)
{
  const MalletteChicago *self = state;

  if (self->stage == MALLETTE_CHICAGO_CALLING)
    return _ ("Annoncez d’abord : haut ou bas ?");
  if (self->stage == MALLETTE_CHICAGO_FLIPPED)
    return _ ("Gardez l’as retourné, et relancez au moins un 6.");

  return MALLETTE_STAKES_VERB (move) == MALLETTE_STAKES_PICK_UP
           ? _ ("Touchez d’abord les dés à relancer.")
           : NULL;
}

static gboolean
continues_turn (gconstpointer state)
{
  const MalletteChicago *self = state;
  gboolean has_called = self->high_low && self->dice.seat == self->opener &&
                        self->stage != MALLETTE_CHICAGO_CALLING;

  return mallette_dice_continues_turn (state) ||
         (self->dice.phase == MALLETTE_DICE_CHOOSE &&
          (has_called || self->stage == MALLETTE_CHICAGO_FLIPPED));
}

static char *
standing (gconstpointer state, int seat)
{
  int count = mallette_dice_score (state, seat);

  return g_strdup_printf (g_dngettext (GETTEXT_PACKAGE, "%d pénalité", "%d pénalités", count),
                          count);
}

/* Translators: %s is a player. */
#define ENDING N_ ("%s n’a plus d’adversaire en jeu.")
#define VARIANT(start)                                                                             \
  {                                                                                                \
    MALLETTE_CHICAGO_N_DICE, start, count, tell, list_choices, choose, write_choice, tell_choice,  \
      pick, tell_pick, rate, ENDING                                                                \
  }
#define HOOKS                                                                                      \
  .standing = standing, .refusal = refusal, .reason = mallette_stakes_chicago_reason,              \
  .continues_turn = continues_turn

static const MalletteDiceVariant plain = VARIANT (start), high_low = VARIANT (start_high_low);

MALLETTE_DICE_DEFINE_RULES (mallette_stakes_chicago_rules, MalletteChicago, plain, HOOKS);
MALLETTE_DICE_DEFINE_RULES (mallette_stakes_chicago_high_low_rules,
                            MalletteChicago,
                            high_low,
                            HOOKS);
