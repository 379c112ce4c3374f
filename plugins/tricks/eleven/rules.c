/* The game "eleven" of ../README.md. Options: deals, majority. */

#include "tricks/common/game.h"

#define STRICT_TRICKS 10 /* the last ones, in which seats follow suit */

/* The honours that win one chip, two and three. */
static const int steps[] = { 11, 15, 20 };

static void
begin (Tricks *self)
{
  mallette_tricks_begin (self, MALLETTE_WHOLE_PACK, TRICKS_NATURAL);
  mallette_tricks_deal (self, 3, 3);
  mallette_tricks_lead (self, mallette_tricks_get_eldest (self));
  self->deal.duty = TRICKS_FREE;
}

static void
setup_earlier (gpointer state, const MalletteSetup *setup, int rules_version)
{
  static const int deals[] = { 6, 1, 12 };

  mallette_tricks_setup (state, setup->n_seats, deals[setup->options[0]], 0);
  ((Tricks *) state)->variant = setup->options[1];
  begin (state);
}

static void
setup (gpointer state, const MalletteSetup *setup)
{
  setup_earlier (state, setup, 1);
  mallette_tricks_give_purses (state, 20);
}

static int
count_honours (const TricksDeal *deal, int seat)
{
  return mallette_cards_count (deal->won[seat] & TRICKS_HONOURS);
}

/* The chips that each other seat owes @seat. */
static int
count_chips (const Tricks *self, int seat)
{
  int n_honours = count_honours (&self->deal, seat);
  guint chips = 0;
  gboolean leads = TRUE;

  while (chips < G_N_ELEMENTS (steps) && n_honours >= steps[chips])
    chips++;
  for (int other = 0; other < self->n_seats; other++)
    leads &= other == seat || count_honours (&self->deal, other) < n_honours;

  return MAX ((int) chips, self->variant && leads);
}

static void
apply (gpointer state, MalletteMove move)
{
  Tricks *self = state;
  TricksDeal *deal = &self->deal;
  TricksEvent event = mallette_tricks_apply (self, move);
  int n_tricks = (MALLETTE_N_CARDS + self->n_seats - 1) / self->n_seats;

  if (event == TRICKS_GATHERED) {
    for (int i = 0; i < MIN (self->n_seats, deal->n_stock); i++)
      mallette_tricks_owe (self, mallette_tricks_after (self, deal->turn, i), 1);
    if (n_tricks - deal->n_gathered == STRICT_TRICKS)
      deal->duty = TRICKS_FOLLOW;
  } else if (event == TRICKS_PLAYED_OUT) {
    for (int seat = 0; seat < self->n_seats; seat++)
      mallette_tricks_collect (self, seat, count_chips (self, seat));
    if (mallette_tricks_finish (self, FALSE))
      begin (self);
  }
}

char *
game_verdict (const Tricks *self, const char *const *names)
{
  for (int seat = 0; seat < self->n_seats; seat++) {
    int chips = self->previous.gains[seat] / (self->n_seats - 1);

    if (chips > 0)
      /* Translators: a player, 8 to 20 honours, then chips. */
      return g_strdup_printf (
        g_dngettext (GETTEXT_PACKAGE, "%s réunit %d honneurs et reçoit %d jeton par adversaire.",
                     "%s réunit %d honneurs et reçoit %d jetons par adversaire.", chips),
        names[seat], count_honours (&self->previous, seat), chips);
  }

  return g_strdup (self->variant ? _ ("Égalité en tête : personne ne paie.")
                                 : _ ("Personne n’a onze honneurs : personne ne paie."));
}

const MalletteRules game_rules = {
  TRICKS_RULES,
  .setup = setup,
  .setup_earlier = setup_earlier,
  .list_moves = mallette_tricks_list_moves,
  .apply = apply,
  .score = mallette_tricks_score,
  .explain_result = mallette_tricks_explain_totals,
  .standing = mallette_tricks_standing_in_chips,
  .imagine = mallette_tricks_imagine,
  .refusal = mallette_tricks_refusal,
  .reason = mallette_tricks_reason,
  .instinct = mallette_tricks_instinct,
};
