/* Poker dice. Options: rounds, stake, raises, rules. */

#include "poker-dice.h"

enum {
  OPTION_ROUNDS,
  OPTION_STAKE,
  OPTION_RAISES,
  OPTION_RULES
};

const MalletteOption poker_options[] = {
  { "rounds", N_ ("Manches"), N_ ("Chaque manche met un pot en jeu."),
    MALLETTE_VALUES ({ "8" }, { "4" }, { "12" }) },
  { "stake", N_ ("Mise"), N_ ("Les jetons que chaque joueur met au pot."),
    MALLETTE_VALUES ({ "1" }, { "2" }, { "3" }) },
  { "raises", N_ ("Enchères"),
    N_ ("Après son lancer, on peut miser davantage ; les autres suivent ou se couchent."),
    MALLETTE_VALUES ({ "off", N_ ("Non") }, { "on", N_ ("Oui") }) },
  /* Translators: two lines, for the booklet's rules and then for the usual ones. */
  MALLETTE_RULES_OPTION (N_ ("On ne lance les dés qu’une fois.\n"
                             "On a trois lancers, en gardant les dés de son choix.")),
  { NULL },
};

gboolean
poker_lacks_choices (const MalletteSetup *setup)
{
  return !setup->options[OPTION_RAISES] && !setup->options[OPTION_RULES];
}

const char *
poker_kind_name (PokerKind kind)
{
  static const char *const names[POKER_N_KINDS] = {
    N_ ("Rien"),  N_ ("Paire"), N_ ("Deux paires"), N_ ("Brelan"),
    N_ ("Suite"), N_ ("Full"),  N_ ("Poker"),       N_ ("Super poker"),
  };

  return _ (names[kind]);
}

int
poker_rank (MalletteYamHand hand)
{
  /* By the size of the largest group, then the number of different faces. */
  static const guint8 kinds[POKER_N_DICE + 1][POKER_N_DICE + 1] = {
    [2] = { [4] = POKER_PAIR, [3] = POKER_TWO_PAIRS },
    [3] = { [3] = POKER_THREE, [2] = POKER_FULL },
    [4] = { [2] = POKER_FOUR },
    [5] = { [1] = POKER_FIVE },
  };
  int faces = 0, largest = 0, n_groups = 0;
  gboolean straight;

  for (int size = POKER_N_DICE; size > 0; size--) {
    for (int face = 6; face > 0; face--) {
      if (MALLETTE_YAM_COUNT (hand, face) != size)
        continue;
      largest = MAX (largest, size);
      n_groups++;
      for (int i = 0; i < size; i++)
        faces = faces << 3 | face;
    }
  }
  straight = largest == 1 && POKER_FACE (faces, 0) - POKER_FACE (faces, 4) == 4;

  return (straight ? POKER_STRAIGHT : kinds[largest][n_groups]) << 3 * POKER_N_DICE | faces;
}

static void
open_deal (Poker *self)
{
  MalletteDice *dice = &self->dice;
  int round = self->pot.n_deals;

  self->stale = TRUE;
  if (round == self->n_rounds ||
      !mallette_stakes_pot_open (&self->pot, dice, mallette_dice_all_seats (dice),
                                 round % dice->n_seats))
    mallette_stakes_end (dice);
}

static void
start (gpointer state, const MalletteSetup *setup)
{
  Poker *self = state;

  self->n_rounds = mallette_stakes_read_option (poker_options, setup, OPTION_ROUNDS);
  self->raises = setup->options[OPTION_RAISES];
  self->standard = setup->options[OPTION_RULES];
  mallette_stakes_pot_start (&self->pot, &self->dice,
                             mallette_stakes_read_option (poker_options, setup, OPTION_STAKE));
  open_deal (self);
}

static void
end_turn (Poker *self)
{
  self->stage = POKER_THROWING;
  self->dice.n_dice = POKER_N_DICE;
  if (__builtin_popcount (self->pot.players) > 1 &&
      mallette_stakes_pot_pass_cup (&self->pot, &self->dice))
    return;

  mallette_stakes_pot_share (&self->pot, &self->dice, self->ranks);
  open_deal (self);
}

static void
finish_hand (Poker *self)
{
  self->ranks[self->dice.seat] = poker_rank (mallette_stakes_row_get_hand (&self->row, G_MAXUINT));
  self->stage = POKER_RAISING;
  if (!self->raises)
    end_turn (self);
}

static void
count (gpointer state)
{
  Poker *self = state;

  if (self->stale) {
    memset (self->ranks, 0, sizeof self->ranks);
    self->folded = self->stale = 0;
  }

  mallette_stakes_row_land (&self->row, &self->dice);
  self->dice.phase = MALLETTE_DICE_CHOOSE;
  if (!self->standard || self->dice.n_throws == POKER_MAX_THROWS)
    finish_hand (self);
}

static int
list_choices (gconstpointer state, MalletteMove *moves)
{
  const Poker *self = state;
  int limit = MALLETTE_STAKES_MAX_STAKE;

  if (self->stage == POKER_THROWING) {
    moves[0] = MALLETTE_STAKES_MOVE (POKER_STOP, 0);
    return 1 + mallette_stakes_list_pick_ups (
                 0, mallette_stakes_row_get_hand (&self->row, G_MAXUINT), moves + 1);
  }
  if (self->stage == POKER_ANSWERING) {
    moves[0] = MALLETTE_STAKES_MOVE (POKER_CALL, 0);
    moves[1] = MALLETTE_STAKES_MOVE (POKER_FOLD, 0);
    return 2;
  }

  MALLETTE_FOR_EACH_BIT (seat, self->pot.players)
    limit = MIN (limit, self->dice.scores[seat]);
  for (int raise = 0; raise <= limit; raise++)
    moves[raise] = MALLETTE_STAKES_MOVE (raise ? POKER_RAISE : POKER_CHECK, raise);

  return limit + 1;
}

/* The seat to act pays the raise or folds, and the next is asked. */
static void
answer (Poker *self, gboolean pays)
{
  MalletteDice *dice = &self->dice;

  if (pays) {
    dice->scores[dice->seat] -= self->raise;
    self->pot.counters += self->raise;
  } else {
    self->folded |= 1 << dice->seat;
    self->pot.players &= ~self->folded;
    self->pot.waiting &= ~self->folded;
  }

  self->asked &= ~(1u << dice->seat);
  if (self->asked)
    dice->seat = mallette_stakes_find_from (self->asked, dice->seat);
  else
    end_turn (self);
}

static void
choose (gpointer state, MalletteMove move)
{
  Poker *self = state;

  switch (MALLETTE_STAKES_VERB (move)) {
  case MALLETTE_STAKES_PICK_UP:
    mallette_stakes_row_pick_up (&self->row, &self->dice, MALLETTE_STAKES_OBJECT (move));
    break;
  case POKER_STOP:
    finish_hand (self);
    break;
  case POKER_CHECK:
    end_turn (self);
    break;
  case POKER_RAISE:
    self->stage = POKER_ANSWERING;
    self->raise = MALLETTE_STAKES_OBJECT (move);
    self->asked = self->pot.players;
    answer (self, TRUE);
    break;
  default:
    answer (self, MALLETTE_STAKES_VERB (move) == POKER_CALL);
  }
}

static void
write_choice (gconstpointer state, MalletteMove move, char *text)
{
  static const char *const words[] = {
    [POKER_STOP] = "stop", [POKER_CHECK] = "check", [POKER_CALL] = "call", [POKER_FOLD] = "fold"
  };
  int verb = MALLETTE_STAKES_VERB (move);

  if (verb == MALLETTE_STAKES_PICK_UP)
    mallette_stakes_write_pick_up (move, text);
  else if (verb == POKER_RAISE)
    mallette_write_word (text, "raise:%d", MALLETTE_STAKES_OBJECT (move));
  else
    mallette_write_word (text, "%s", words[verb]);
}

static void
tell (const MalletteTelling *telling, const char *name, GString *text)
{
  const Poker *before = telling->before, *after = telling->after;
  MalletteYamHand hand = mallette_stakes_row_get_hand (&after->row, G_MAXUINT);
  char faces[MALLETTE_YAM_HAND_TEXT_SIZE];

  /* Translators: a player, five dice, then the name of the hand. */
  mallette_add_sentence (text, _ ("%s obtient %s (%s)."), name,
                         mallette_yam_spell_hand (hand, '-', faces),
                         poker_kind_name (POKER_KIND (poker_rank (hand))));
  mallette_stakes_pot_tell (&after->pot, &before->pot, telling->names, text);
}

static void
tell_choice (const MalletteTelling *telling, GString *text)
{
  const Poker *before = telling->before, *after = telling->after;
  const char *name = telling->names[telling->actor];

  switch (MALLETTE_STAKES_VERB (telling->move)) {
  case MALLETTE_STAKES_PICK_UP:
    mallette_stakes_tell_pick_up (telling, text);
    break;
  case POKER_RAISE:
    /* Translators: a player, then a number. */
    mallette_add_sentence (text,
                           g_dngettext (GETTEXT_PACKAGE, "%s enchérit de %d jeton.",
                                        "%s enchérit de %d jetons.", after->raise),
                           name, after->raise);
    break;
  case POKER_STOP:
    /* Translators: %s is a player. */
    mallette_add_sentence (text, _ ("%s garde sa main."), name);
    break;
  case POKER_CHECK:
    /* Translators: %s is a player. */
    mallette_add_sentence (text, _ ("%s n’enchérit pas."), name);
    break;
  default:
    /* Translators: %s is a player, who calls a raise or folds. */
    mallette_add_sentence (text,
                           MALLETTE_STAKES_VERB (telling->move) == POKER_CALL ? _ ("%s suit.")
                                                                              : _ ("%s se couche."),
                           name);
  }
  mallette_stakes_pot_tell (&after->pot, &before->pot, telling->names, text);
}

static const char *
refusal (gconstpointer state, MalletteMove move)
{
  if (MALLETTE_STAKES_VERB (move) == POKER_RAISE)
    return _ ("Chaque joueur doit avoir de quoi suivre.");

  return ((const Poker *) state)->stage == POKER_THROWING
           ? _ ("Touchez d’abord les dés à relancer.")
           : NULL;
}

static gboolean
is_pass (gconstpointer state, MalletteMove move)
{
  return MALLETTE_STAKES_VERB (move) == POKER_CHECK;
}

static gboolean
continues_turn (gconstpointer state)
{
  const Poker *self = state;

  return self->stage == POKER_THROWING ? mallette_dice_continues_turn (state)
                                       : self->stage == POKER_RAISING && self->standard;
}

static int
deal (gconstpointer state)
{
  return ((const Poker *) state)->pot.n_deals;
}

static const MalletteDiceVariant variant = {
  .n_dice = POKER_N_DICE,
  .start = start,
  .count = count,
  .tell = tell,
  .list_choices = list_choices,
  .choose = choose,
  .write_choice = write_choice,
  .tell_choice = tell_choice,
  .ending = N_ ("Chacun avait 8 jetons au départ ; le plus gros tas l’emporte."),
};

MALLETTE_DICE_DEFINE_RULES (poker_rules,
                            Poker,
                            variant,
                            .standing = mallette_stakes_count_counters,
                            .refusal = refusal,
                            .reason = poker_reason,
                            .is_pass = is_pass,
                            .continues_turn = continues_turn,
                            .deal = deal);
