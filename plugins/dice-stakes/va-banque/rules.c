/* Va banque. Options: rounds, stake, forfeit. A move is a sign. */

#include "va-banque.h"

enum {
  OPTION_ROUNDS,
  OPTION_STAKE,
  OPTION_FORFEIT
};

const MalletteOption banque_options[] = {
  { "rounds", N_ ("Manches"), N_ ("Dans une manche, chacun tient la banque une fois."),
    MALLETTE_VALUES ({ "2" }, { "1" }, { "3" }) },
  { "stake", N_ ("Mise"), N_ ("Les jetons que chaque joueur met au pot."),
    MALLETTE_VALUES ({ "1" }, { "2" }, { "3" }) },
  { "forfeit", N_ ("Gage"),
    N_ ("Une dernière division qui ne tombe pas juste donne la mise à la banque."),
    MALLETTE_VALUES ({ "off", N_ ("Non") }, { "on", N_ ("Oui") }) },
  { NULL },
};

const char *const banque_symbols[BANQUE_N_SIGNS] = { "+", "−", "×", "÷" };

int
banque_work_out (int figure, BanqueSign sign, int face)
{
  const int results[BANQUE_N_SIGNS] = { figure + face, figure - face, figure * face,
                                        figure / face };

  return results[sign];
}

guint
banque_filter_signs (guint unused, int figure, int face)
{
  return figure % face == 0 || unused == 1 << BANQUE_DIVIDE ? unused
                                                            : unused & ~(1u << BANQUE_DIVIDE);
}

static void
open_deal (Banque *self)
{
  MalletteDice *dice = &self->dice;

  while (self->next_deal < self->n_deals) {
    int banker = self->next_deal++ % dice->n_seats;

    if (mallette_stakes_pot_open (&self->pot, dice,
                                  mallette_dice_all_seats (dice) & ~(1u << banker), banker))
      return;
  }
  mallette_stakes_end (dice);
}

static void
start (gpointer state, const MalletteSetup *setup)
{
  Banque *self = state;

  self->n_deals = setup->n_seats *
                  mallette_stakes_read_option (banque_options, setup, OPTION_ROUNDS);
  self->forfeits = setup->options[OPTION_FORFEIT];
  mallette_stakes_pot_start (&self->pot, &self->dice,
                             mallette_stakes_read_option (banque_options, setup, OPTION_STAKE));
  open_deal (self);
}

static void
count (gpointer state)
{
  Banque *self = state;
  MalletteDice *dice = state;

  self->n_faces = dice->n_throws;
  self->faces[self->n_faces - 1] = dice->faces[0];
  dice->phase = self->n_faces > 1 ? MALLETTE_DICE_CHOOSE : MALLETTE_DICE_THROW_ON;
  if (self->n_faces > 1)
    return;

  if (dice->round != self->pot.n_deals)
    self->played = self->forfeited = 0;
  dice->round = self->pot.n_deals;
  self->running[0] = dice->faces[0];
  self->n_signs = 0;
  self->unused = (1 << BANQUE_N_SIGNS) - 1;
}

static int
list_choices (gconstpointer state, MalletteMove *moves)
{
  const Banque *self = state;
  int n = 0;

  MALLETTE_FOR_EACH_BIT (
    sign, banque_filter_signs (self->unused, self->running[self->n_signs], self->dice.faces[0]))
    moves[n++] = sign;

  return n;
}

static void
choose (gpointer state, MalletteMove move)
{
  Banque *self = state;
  MalletteDice *dice = state;
  int figure = self->running[self->n_signs], face = dice->faces[0];

  self->signs[self->n_signs++] = move;
  self->running[self->n_signs] = banque_work_out (figure, move, face);
  self->unused &= ~(1u << move);
  dice->phase = MALLETTE_DICE_THROW_ON;
  if (self->unused)
    return;

  self->figures[dice->seat] = self->running[self->n_signs];
  self->played |= 1 << dice->seat;
  if (self->forfeits && move == BANQUE_DIVIDE && figure % face != 0) {
    self->forfeited |= 1 << dice->seat;
    self->pot.players &= ~self->forfeited;
    self->pot.counters -= self->pot.stake;
    dice->scores[self->pot.first] += self->pot.stake;
  }

  if (!mallette_stakes_pot_pass_cup (&self->pot, dice)) {
    mallette_stakes_pot_share (&self->pot, dice, self->figures);
    open_deal (self);
  }
}

static void
write_choice (gconstpointer state, MalletteMove move, char *text)
{
  static const char *const words[BANQUE_N_SIGNS] = { "add", "subtract", "multiply", "divide" };

  mallette_write_word (text, "%s", words[move]);
}

void
banque_write_step (GString *text, const Banque *self, int index)
{
  int face = self->faces[index + 1];
  gboolean rounded = self->signs[index] == BANQUE_DIVIDE && self->running[index] % face != 0;

  mallette_dice_write_number (text, self->running[index]);
  g_string_append_printf (text, " %s %d %s ", banque_symbols[self->signs[index]], face,
                          rounded ? "≈" : "=");
  mallette_dice_write_number (text, self->running[index + 1]);
}

static void
tell (const MalletteTelling *telling, const char *name, GString *text)
{
  const Banque *self = telling->after;

  if (self->n_faces > 1)
    return;

  if (!self->played)
    /* Translators: %s is a player. */
    mallette_add_sentence (text, _ ("%s tient la banque."), telling->names[self->pot.first]);
  /* Translators: a player, then the face of a die. */
  mallette_add_sentence (text, _ ("%s part d’un %d."), name, self->faces[0]);
}

static void
tell_choice (const MalletteTelling *telling, GString *text)
{
  const Banque *before = telling->before, *after = telling->after;
  g_autoptr (GString) step = g_string_new (NULL);

  banque_write_step (step, after, before->n_signs);
  /* Translators: a player, then a sum such as "8 × 6 = 48". */
  mallette_add_sentence (text, after->unused ? _ ("%s calcule %s.") : _ ("%s termine par %s."),
                         telling->names[telling->actor], step->str);
  if (after->forfeited != before->forfeited)
    mallette_add_sentence (text, "%s", _ ("Il y a un reste : sa mise va à la banque !"));
  mallette_stakes_pot_tell (&after->pot, &before->pot, telling->names, text);
}

static const char *
refusal (gconstpointer state, MalletteMove move)
{
  return ((const Banque *) state)->unused >> move & 1 ? _ ("La division doit tomber juste.")
                                                      : _ ("Chaque signe ne sert qu’une fois.");
}

/* The turn so far, such as "3 + 5 × 6 ? 1". */
static char *
sketch (gconstpointer state)
{
  const Banque *self = state;
  GString *text = g_string_new (NULL);

  for (int i = 0; i < self->n_faces; i++) {
    if (i > 0)
      g_string_append_printf (text, " %s ",
                              i <= self->n_signs ? banque_symbols[self->signs[i - 1]] : "?");
    g_string_append_printf (text, "%d", self->faces[i]);
  }

  return g_string_free (text, text->len == 0);
}

static gboolean
continues_turn (gconstpointer state)
{
  const Banque *self = state;

  return self->dice.phase == MALLETTE_DICE_CHOOSE && self->n_signs > 0;
}

static int
deal (gconstpointer state)
{
  return ((const Banque *) state)->pot.n_deals;
}

static const MalletteDiceVariant variant = {
  .n_dice = 1,
  .start = start,
  .count = count,
  .tell = tell,
  .list_choices = list_choices,
  .choose = choose,
  .write_choice = write_choice,
  .tell_choice = tell_choice,
  .ending = N_ ("Chacun avait 8 jetons au départ ; le plus gros tas l’emporte."),
};

MALLETTE_DICE_DEFINE_RULES (banque_rules,
                            Banque,
                            variant,
                            .standing = mallette_stakes_count_counters,
                            .refusal = refusal,
                            .reason = banque_reason,
                            .sketch = sketch,
                            .continues_turn = continues_turn,
                            .deal = deal);
