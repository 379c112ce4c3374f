/* Moves as words, and the game in sentences. */

#include "tricks.h"

const char *
mallette_tricks_write_number (char *text, int number, gboolean is_gain)
{
  g_snprintf (text, TRICKS_NUMBER_SIZE, "%s%d",
              number < 0              ? "−"
              : number > 0 && is_gain ? "+"
                                      : "",
              ABS (number));

  return text;
}

void
mallette_tricks_write_move (gconstpointer state, MalletteMove move, char *text)
{
  static const char *const words[TRICKS_N_VERBS] = {
    [TRICKS_DONE] = "done", [TRICKS_PASS] = "pass",     [TRICKS_HOLD] = "hold",
    [TRICKS_SOLO] = "solo", [TRICKS_PLAY] = "play",     [TRICKS_FOLD] = "fold",
    [TRICKS_PUSH] = "push", [TRICKS_BETTEL] = "bettel", [TRICKS_MORD] = "mord",
  };
  int verb = TRICKS_VERB (move), value = TRICKS_VALUE (move);

  if (verb == TRICKS_CARD || verb == TRICKS_DISCARD)
    mallette_write_word (text, "%s%s", verb == TRICKS_DISCARD ? "discard:" : "",
                         mallette_card_get_word (value));
  else if (verb == TRICKS_TRUMP)
    mallette_write_word (text, "trump:%c", mallette_suit_get_letter (value));
  else if (verb == TRICKS_BID)
    mallette_write_word (text, "bid:%d", value);
  else
    mallette_write_word (text, "%s", words[verb]);
}

static void
describe_chance (GString *text, const MalletteTelling *telling)
{
  const TricksDeal *before = telling->before, *after = telling->after;
  int receiver = before->owed[before->n_served];

  if (receiver == TRICKS_TURNED)
    /* Translators: a card ("the jack of hearts"), then its suit. */
    mallette_add_sentence (text, _ ("On retourne %s : l’atout est %s."),
                           mallette_card_get_definite_name (after->turned),
                           mallette_suit_get_name (after->trump_suit));
  else if (before->n_served == 1)
    /* Translators: the number of the deal, then a player. */
    mallette_add_sentence (text, _ ("Donne %d : %s distribue."), before->number + 1,
                           telling->names[before->dealer]);
  else if (telling->move != MALLETTE_MOVE_HIDDEN &&
           (before->n_gathered > 0 || before->n_aside[receiver] > 0))
    /* Translators: a player, then a card ("the jack of hearts"). */
    mallette_add_sentence (text, _ ("%s pioche %s."), telling->names[receiver],
                           mallette_card_get_definite_name (telling->move));
}

static void
describe_card (GString *text, const MalletteTelling *telling)
{
  const Tricks *before = telling->before, *after = telling->after;
  const TricksDeal *deal = after->deal.number == before->deal.number ? &after->deal
                                                                     : &after->previous;
  const Trick *trick = &before->deal.trick;
  const char *card = mallette_card_get_definite_name (telling->move),
             *name = telling->names[telling->actor];
  gboolean ruffs = trick->n_cards > 0 && (deal->trumps >> telling->move & 1) &&
                   !(deal->trumps >> trick->cards[0] & 1);

  if (before->deal.phase != TRICKS_PLAYING)
    /* Translators: a player, then a card ("the jack of hearts"). */
    mallette_add_sentence (text, _ ("%s pose %s."), name, card);
  else if (trick->n_cards == 0)
    /* Translators: a player, then a card ("the jack of hearts"). */
    mallette_add_sentence (text, _ ("%s entame avec %s."), name, card);
  else
    /* Translators: a player, then a card ("the jack of hearts"). */
    mallette_add_sentence (text, ruffs ? _ ("%s coupe avec %s.") : _ ("%s joue %s."), name, card);

  if (deal->n_gathered > before->deal.n_gathered)
    /* Translators: %s is a player. */
    mallette_add_sentence (text, _ ("%s remporte le pli."),
                           telling->names[mallette_tricks_get_winner (&deal->last)]);
}

static void
describe_word (GString *text, const MalletteTelling *telling)
{
  /* Translators: in these sentences %s is a player. */
  static const char *const sentences[TRICKS_N_VERBS] = {
    [TRICKS_PASS] = N_ ("%s passe."),
    [TRICKS_SOLO] = N_ ("%s a l’as et le dix de cœur, et joue en solo."),
    [TRICKS_PLAY] = N_ ("%s reste dans le coup."),
    [TRICKS_FOLD] = N_ ("%s se couche."),
    [TRICKS_PUSH] = N_ ("%s pousse la mise, et renonce à échanger."),
    [TRICKS_BETTEL] = N_ ("%s annonce un bettel : aucun pli."),
    [TRICKS_MORD] = N_ ("%s annonce un mord : tous les plis."),
  };
  const TricksDeal *deal = telling->before;
  const char *name = telling->names[telling->actor];
  int verb = TRICKS_VERB (telling->move), value = TRICKS_VALUE (telling->move),
      count = deal->n_aside[telling->actor];

  if (verb == TRICKS_DISCARD && value != MALLETTE_CARD_BACK)
    /* Translators: a player, then a card ("the jack of hearts"). */
    mallette_add_sentence (text, _ ("%s écarte %s."), name,
                           mallette_card_get_definite_name (value));
  else if (verb == TRICKS_DONE && count == 0)
    mallette_add_sentence (text, _ ("%s garde ses cartes."), name);
  else if (verb == TRICKS_DONE)
    mallette_add_sentence (
      text, g_dngettext (GETTEXT_PACKAGE, "%s échange %d carte.", "%s échange %d cartes.", count),
      name, count);
  else if (verb == TRICKS_TRUMP)
    /* Translators: a player, then a suit. */
    mallette_add_sentence (text, _ ("%s choisit l’atout : %s."), name,
                           mallette_suit_get_name (value));
  else if (verb == TRICKS_BID)
    /* Translators: a player, then a bid. */
    mallette_add_sentence (text, _ ("%s annonce %d."), name, value);
  else if (verb == TRICKS_HOLD)
    /* Translators: a player, then a bid. */
    mallette_add_sentence (text, _ ("%s tient %d."), name, deal->bid);
  else if (verb < TRICKS_N_VERBS && sentences[verb])
    mallette_add_sentence (text, _ (sentences[verb]), name);
}

char *
mallette_tricks_describe (const MalletteTelling *telling, TricksVerdictFunc verdict)
{
  GString *text = g_string_new (NULL);

  if (telling->actor == MALLETTE_CHANCE)
    describe_chance (text, telling);
  else if (TRICKS_VERB (telling->move) == TRICKS_CARD)
    describe_card (text, telling);
  else
    describe_word (text, telling);

  if (mallette_tricks_round (telling->after) != mallette_tricks_round (telling->before)) {
    g_autofree char *outcome = verdict (telling->after, telling->names);

    mallette_add_sentence (text, "%s", outcome);
  }

  return g_string_free (text, text->len == 0);
}

char *
mallette_tricks_describe_trumps (const TricksDeal *deal)
{
  if (deal->trump_suit == TRICKS_NONE)
    return g_strdup (_ ("Sans atout"));

  /* Translators: %s is a suit. */
  return g_strdup_printf (_ ("Atout %s"), mallette_suit_get_name (deal->trump_suit));
}

char *
mallette_tricks_quote (const TricksDeal *deal, int seat)
{
  static const char *const words[TRICKS_N_VERBS] = {
    [TRICKS_PASS] = N_ ("Je passe"), [TRICKS_HOLD] = N_ ("Je tiens"),
    [TRICKS_SOLO] = N_ ("Solo !"),   [TRICKS_PLAY] = N_ ("Je joue"),
    [TRICKS_FOLD] = N_ ("Sans moi"), [TRICKS_PUSH] = N_ ("Je pousse !"),
    [TRICKS_DONE] = N_ ("Je garde"), [TRICKS_BETTEL] = N_ ("Bettel"),
    [TRICKS_MORD] = N_ ("Mord"),
  };
  int verb = TRICKS_VERB (deal->said[seat]), value = TRICKS_VALUE (deal->said[seat]),
      count = deal->n_aside[seat];

  if (verb == TRICKS_TRUMP)
    return mallette_tricks_describe_trumps (deal);
  if (verb == TRICKS_BID)
    return g_strdup_printf (g_dngettext (GETTEXT_PACKAGE, "%d pli", "%d plis", value), value);
  if (verb == TRICKS_DONE && count > 0)
    return g_strdup_printf (g_dngettext (GETTEXT_PACKAGE, "%d carte", "%d cartes", count), count);

  return verb < TRICKS_N_VERBS && words[verb] ? g_strdup (_ (words[verb])) : NULL;
}

const char *
mallette_tricks_refusal (gconstpointer state, MalletteMove move)
{
  static const char *const follow[MALLETTE_N_SUITS] = {
    N_ ("On a demandé du trèfle : vous devez en fournir."),
    N_ ("On a demandé du pique : vous devez en fournir."),
    N_ ("On a demandé du cœur : vous devez en fournir."),
    N_ ("On a demandé du carreau : vous devez en fournir."),
  };
  const TricksDeal *deal = state;
  int led = deal->trick.cards[0];

  if (deal->phase == TRICKS_EXCHANGING)
    return deal->n_stock < TRICKS_MAX_EXCHANGE ? _ ("Le talon n’a plus assez de cartes.")
                                               : _ ("On n’échange pas plus de trois cartes.");
  if (deal->phase != TRICKS_PLAYING)
    return _ ("Ce n’est pas encore le moment de jouer une carte.");
  if (deal->trick.n_cards == 0 || move >= MALLETTE_N_CARDS ||
      !(deal->hands[deal->turn] >> move & 1))
    return NULL;
  if (deal->duty == TRICKS_BEAT ||
      (deal->duty == TRICKS_FOLLOW_AND_BEAT && mallette_tricks_get_suit (deal, led) >> move & 1))
    return _ ("Vous pouvez monter dans la couleur demandée : vous devez le faire.");
  if (!(deal->hands[deal->turn] & mallette_tricks_get_suit (deal, led)))
    return _ ("Vous n’avez pas la couleur demandée : vous devez couper.");

  return deal->trumps >> led & 1 ? _ ("On a demandé de l’atout : vous devez en fournir.")
                                 : _ (follow[MALLETTE_CARD_SUIT (led)]);
}

static void
sketch_cards (GString *text,
              const char *label,
              const guint8 *order,
              int length,
              MalletteCards cards)
{
  g_string_append_printf (text, "\n%s", label);
  for (int i = 0; i < length; i++) {
    if (cards >> order[i] & 1)
      g_string_append_printf (text, " %s", mallette_card_get_word (order[i]));
  }
}

char *
mallette_tricks_sketch (gconstpointer state)
{
  const Tricks *self = state;
  const TricksDeal *deal = &self->deal;
  guint8 order[MALLETTE_N_CARDS];
  GString *text;

  if (deal->phase == TRICKS_OVER)
    return NULL;

  text = g_string_new (NULL);
  g_string_printf (text, _ ("Donne %d"), deal->number + 1);
  if (deal->trump_suit != TRICKS_NONE) {
    g_autofree char *trumps = mallette_tricks_describe_trumps (deal);

    g_string_append_printf (text, " · %s", trumps);
  }

  mallette_tricks_sort (deal, order);
  if (deal->trick.n_cards > 0)
    sketch_cards (text, _ ("Pli en cours :"), deal->trick.cards, deal->trick.n_cards,
                  MALLETTE_WHOLE_PACK);
  if (deal->phase == TRICKS_TALKING && mallette_tricks_get_played (deal))
    sketch_cards (text, _ ("Sur la table :"), order, MALLETTE_N_CARDS,
                  mallette_tricks_get_played (deal));

  for (int seat = 0; seat < self->n_seats; seat++) {
    int count = deal->n_tricks[seat];
    g_autofree char *label = g_strdup_printf (
      g_dngettext (GETTEXT_PACKAGE, "Joueur %d (%d pli)", "Joueur %d (%d plis)", count), seat + 1,
      count);

    sketch_cards (text, label, order, MALLETTE_N_CARDS, deal->hands[seat]);
  }

  return g_string_free (text, FALSE);
}

char *
mallette_tricks_standing_in_points (gconstpointer state, int seat)
{
  const Tricks *self = state;
  int total = self->totals[seat] + self->deal.gains[seat];
  char number[TRICKS_NUMBER_SIZE];

  /* Translators: %s is a number, which may be negative. */
  return g_strdup_printf (g_dngettext (GETTEXT_PACKAGE, "%s point", "%s points", ABS (total)),
                          mallette_tricks_write_number (number, total, FALSE));
}

char *
mallette_tricks_standing_in_chips (gconstpointer state, int seat)
{
  const Tricks *self = state;
  int total = self->totals[seat] + self->deal.gains[seat];
  char number[TRICKS_NUMBER_SIZE];

  /* Translators: %s is a number, which may have a sign. */
  return g_strdup_printf (g_dngettext (GETTEXT_PACKAGE, "%s jeton", "%s jetons", ABS (total)),
                          mallette_tricks_write_number (number, total, !self->start));
}

char *
mallette_tricks_standing_in_count (gconstpointer state, int seat)
{
  char number[TRICKS_NUMBER_SIZE];

  /* Translators: %s is what a player has left to count down. */
  return g_strdup_printf (_ ("reste %s"), mallette_tricks_write_number (
                                            number, mallette_tricks_score (state, seat), FALSE));
}

char *
mallette_tricks_explain_totals (gconstpointer state, const char *const *names)
{
  int n_deals = mallette_tricks_round (state);

  return g_strdup_printf (g_dngettext (GETTEXT_PACKAGE,
                                       "Après %d donne, le meilleur total l’emporte.",
                                       "Après %d donnes, le meilleur total l’emporte.", n_deals),
                          n_deals);
}

char *
mallette_tricks_explain_counts (gconstpointer state, const char *const *names)
{
  const Tricks *self = state;
  GString *text = g_string_new (NULL);
  int n_deals = self->deal.number;

  g_string_printf (text,
                   g_dngettext (GETTEXT_PACKAGE, "Après %d donne, le compte le plus bas l’emporte.",
                                "Après %d donnes, le compte le plus bas l’emporte.", n_deals),
                   n_deals);
  for (int seat = 0; seat < self->n_seats; seat++) {
    char number[TRICKS_NUMBER_SIZE];

    /* Translators: a player, then a number. */
    mallette_add_sentence (text, _ ("%s finit à %s."), names[seat],
                           mallette_tricks_write_number (number, self->totals[seat], FALSE));
  }

  return g_string_free (text, FALSE);
}

char *
mallette_tricks_judge_counts (const Tricks *self, const char *const *names)
{
  GString *text = g_string_new (NULL);

  for (int seat = 0; seat < self->n_seats; seat++) {
    if (self->previous.gains[seat] > 0)
      /* Translators: a player, then a number of points. */
      mallette_add_sentence (text, _ ("Sans pli, %s remonte de %d."), names[seat],
                             self->previous.gains[seat]);
  }
  if (text->len == 0)
    g_string_append (text, _ ("Tout le monde a fait un pli : tous les comptes descendent."));

  return g_string_free (text, FALSE);
}
