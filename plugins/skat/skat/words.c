/* Skat in words: moves, contracts and the standings. */

#include "player.h"

const char *
skat_get_game_name (int game)
{
  static const char *const names[SKAT_N_GAMES] = {
    N_ ("Trèfle"), N_ ("Pique"), N_ ("Cœur"),       N_ ("Carreau"),
    N_ ("Grand"),  N_ ("Nul"),   N_ ("Nul ouvert"),
  };

  return _ (names[game]);
}

const char *
skat_get_announcement_name (int announcement)
{
  static const char *const names[SKAT_N_ANNOUNCEMENTS] = {
    N_ ("Sans annonce"),
    N_ ("Schneider"),
    N_ ("Schwarz"),
    N_ ("Ouvert"),
  };

  return _ (names[announcement]);
}

const char *
skat_get_doubling_name (SkatContract contract)
{
  if (!contract.n_doublings)
    return NULL;

  return contract.n_doublings > 1 ? _ ("Kontra et re") : _ ("Kontra");
}

char *
skat_describe_contract (SkatContract contract)
{
  /* Translators: %s is a game: "Spades", "Grand". */
  static const char *const formats[SKAT_N_ANNOUNCEMENTS] = {
    N_ ("%s à la main"),
    N_ ("%s, schneider annoncé"),
    N_ ("%s, schwarz annoncé"),
    N_ ("%s ouvert"),
  };

  if (contract.is_ramsch)
    return g_strdup (_ ("Ramsch"));

  return g_strdup_printf (contract.is_hand ? _ (formats[contract.announcement]) : "%s",
                          skat_get_game_name (contract.game));
}

char *
skat_describe_matadors (int matadors)
{
  /* Translators: %d is a number of matadors. */
  return g_strdup_printf (matadors > 0 ? _ ("avec %d") : _ ("sans %d"), ABS (matadors));
}

void
skat_write_move (gconstpointer state, MalletteMove move, char *text)
{
  static const char *const games[SKAT_N_GAMES] = { "C",     "S",    "H",          "D",
                                                   "grand", "null", "null-ouvert" };
  static const char *const announcements[SKAT_N_ANNOUNCEMENTS] = { "none", "schneider", "schwarz",
                                                                   "ouvert" };
  static const char *const talk[] = { "kontra", "re", "claim", "concede", "accept", "play-on" };
  int verb = TRICKS_VERB (move);

  if (verb >= SKAT_KONTRA)
    mallette_write_word (text, "%s", talk[verb - SKAT_KONTRA]);
  else if (verb == SKAT_NAME)
    mallette_write_word (text, "game:%s", games[TRICKS_VALUE (move)]);
  else if (verb == SKAT_ANNOUNCE)
    mallette_write_word (text, "announce:%s", announcements[TRICKS_VALUE (move)]);
  else if (verb == SKAT_CONCEDE)
    mallette_write_word (text, "concede:%s%s", move & SKAT_BY_DECLARER ? "declarer" : "defenders",
                         move & SKAT_SIMPLY ? ":simply" : "");
  else if (verb == SKAT_TAKE || verb == SKAT_LEAVE)
    mallette_write_word (text, verb == SKAT_TAKE ? "take" : "hand");
  else
    mallette_tricks_write_move (state, move, text);
}

static void
add_shown (GString *text, const TricksDeal *deal)
{
  g_autoptr (GString) cards = g_string_new (NULL);
  guint8 order[MALLETTE_N_CARDS];

  mallette_tricks_sort (deal, order);
  for (int i = 0; i < MALLETTE_N_CARDS; i++) {
    if (deal->shown >> order[i] & 1)
      g_string_append_printf (cards, "%s%s", cards->len ? ", " : "",
                              mallette_card_get_name (order[i]));
  }
  if (cards->len)
    /* Translators: %s is a list of cards. */
    mallette_add_sentence (text, _ ("Cartes sur table : %s."), cards->str);
}

static char *
describe_declaration (const Skat *self, const char *name)
{
  g_autofree char *contract = skat_describe_contract (self->contract);
  GString *text = g_string_new (NULL);

  /* Translators: the declarer, then a contract: "Spades hand". */
  mallette_add_sentence (text, _ ("%s déclare son jeu : %s."), name, contract);
  add_shown (text, &self->table.deal);

  return g_string_free (text, FALSE);
}

/* A bid is put to one player, who answers it. */
static char *
describe_call (const MalletteTelling *telling)
{
  const Skat *before = telling->before, *after = telling->after;
  const char *name = telling->names[telling->actor];
  int bid = after->table.deal.bid;

  if (TRICKS_VERB (telling->move) == TRICKS_HOLD)
    /* Translators: a player, then the bid. */
    return g_strdup_printf (_ ("%s tient %d."), name, bid);
  if (before->stage == SKAT_CALLING)
    /* Translators: a player, the bid, the player who must answer it. */
    return g_strdup_printf (_ ("%s annonce %d à %s."), name, bid, telling->names[before->senior]);

  /* Translators: a player, then the first bid of the auction. */
  return g_strdup_printf (_ ("%s ouvre à %d."), name, bid);
}

static char *
describe_concession (const MalletteTelling *telling)
{
  const Skat *before = telling->before;
  g_autofree char *verdict = skat_verdict (telling->after, telling->names);

  if (telling->move & SKAT_BY_DECLARER)
    /* Translators: the declarer, then how the deal came out. */
    return g_strdup_printf (_ ("%s abandonne la donne. %s"),
                            telling->names[before->table.deal.soloist], verdict);

  /* Translators: %s is how the deal came out. */
  return g_strdup_printf (_ ("La défense abandonne la donne. %s"), verdict);
}

static const char *
get_talk_sentence (const Skat *before, int verb)
{
  const TricksDeal *deal = &before->table.deal;

  switch (verb) {
  case SKAT_KONTRA:
    /* Translators: %s is a player, here and in the next sentences. */
    return _ ("%s dit « kontra » : la donne compte double.");
  case SKAT_RE:
    return _ ("%s répond « re » : la donne compte quadruple.");
  case SKAT_CLAIM:
    return deal->trumps ? _ ("%s réclame le reste des plis.")
                        : _ ("%s affirme ne plus pouvoir prendre de pli.");
  case SKAT_GIVE_UP:
    return deal->turn == deal->soloist ? _ ("%s cède le reste de la donne.")
                                       : _ ("%s propose de céder le reste de la donne.");
  case SKAT_ACCEPT:
    return _ ("%s accepte.");
  default:
    return before->question == SKAT_KONTRA ? _ ("%s ne redouble pas.")
                                           : _ ("%s veut jouer la suite.");
  }
}

static char *
describe_talk (const MalletteTelling *telling)
{
  GString *text = g_string_new (NULL);

  mallette_add_sentence (text, get_talk_sentence (telling->before, TRICKS_VERB (telling->move)),
                         telling->names[telling->actor]);
  if (TRICKS_VERB (telling->move) == SKAT_CLAIM)
    add_shown (text, telling->after);
  if (mallette_tricks_round (telling->after) != mallette_tricks_round (telling->before)) {
    g_autofree char *verdict = skat_verdict (telling->after, telling->names);

    mallette_add_sentence (text, "%s", verdict);
  }

  return g_string_free (text, FALSE);
}

char *
skat_describe (const MalletteTelling *telling)
{
  const Skat *before = telling->before, *after = telling->after;
  const char *name = telling->names[before->table.deal.turn];
  int verb = telling->actor >= 0 ? TRICKS_VERB (telling->move) : TRICKS_CARD;
  g_autofree char *text = NULL;

  if (verb >= SKAT_KONTRA)
    return describe_talk (telling);
  if (after->contract.is_ramsch && !before->contract.is_ramsch)
    /* Translators: %s is the last player to pass. */
    return g_strdup_printf (_ ("%s passe aussi : on joue un ramsch, chacun pour soi."), name);
  if (verb == SKAT_CONCEDE)
    return describe_concession (telling);
  if (verb == SKAT_TAKE && after->found)
    /* Translators: the declarer, then two cards ("the jack of hearts"). */
    return g_strdup_printf (_ ("%s prend le skat, et y trouve %s et %s."), name,
                            mallette_card_get_definite_name (g_bit_nth_lsf (after->found, -1)),
                            mallette_card_get_definite_name (g_bit_nth_msf (after->found, -1)));
  if (verb == SKAT_TAKE || verb == SKAT_LEAVE)
    /* Translators: %s is the declarer. */
    return g_strdup_printf (verb == SKAT_TAKE ? _ ("%s prend le skat.")
                                              : _ ("%s laisse le skat et joue à la main."),
                            name);
  if (verb == TRICKS_DISCARD && TRICKS_VALUE (telling->move) == MALLETTE_CARD_BACK)
    return after->stage == SKAT_NAMING ? g_strdup_printf (_ ("%s écarte deux cartes."), name)
                                       : NULL;
  if (verb == TRICKS_DISCARD)
    /* Translators: the declarer, then a card put into the skat ("the jack of hearts"). */
    return g_strdup_printf (_ ("%s écarte %s."), name,
                            mallette_card_get_definite_name (TRICKS_VALUE (telling->move)));

  if (verb == SKAT_NAME || verb == SKAT_ANNOUNCE)
    return after->stage == SKAT_PLAYING ? describe_declaration (after, name) : NULL;

  text = verb == TRICKS_BID || verb == TRICKS_HOLD
           ? describe_call (telling)
           : mallette_tricks_describe (telling, skat_verdict);
  if (after->stage == SKAT_CHOOSING) {
    GString *both = g_string_new (text);

    /* Translators: a player, then the bid. */
    mallette_add_sentence (both, _ ("%s emporte les enchères à %d."), telling->names[after->senior],
                           after->contract.bid);
    return g_string_free (both, FALSE);
  }

  return g_steal_pointer (&text);
}

char *
skat_explain_result (gconstpointer state, const char *const *names)
{
  const Skat *self = state;
  GString *text = g_string_new (NULL);

  for (int seat = 0; seat < self->table.n_seats; seat++) {
    char total[TRICKS_NUMBER_SIZE];
    int n_played = 0, n_won = 0;

    for (int i = 0; i < self->table.length; i++) {
      gboolean declared = self->results[i].contract.bid && self->results[i].declarer == seat;

      n_played += declared;
      n_won += declared && self->results[i].entry > 0;
    }

    /* Translators: a player, their total, the games that they won, the games that they declared. */
    g_string_append_printf (text,
                            g_dngettext (GETTEXT_PACKAGE, "%s : %s, avec %d jeu gagné sur %d.",
                                         "%s : %s, avec %d jeux gagnés sur %d.", n_won),
                            names[seat],
                            mallette_tricks_write_number (total, self->table.totals[seat], FALSE),
                            n_won, n_played);
    g_string_append_c (text, '\n');
  }
  g_string_append (text, _ ("Chacun règle l’écart des totaux avec chaque adversaire."));

  return g_string_free (text, FALSE);
}

const char *
skat_refusal (gconstpointer state, MalletteMove move)
{
  const TricksDeal *deal = state;
  int led = deal->trick.cards[0];

  if (((const Skat *) state)->question)
    return _ ("Répondez d’abord : le jeu reprendra ensuite.");
  if (TRICKS_VERB (move) == SKAT_NAME)
    return _ ("Ce nul vaut moins que votre enchère.");
  if (TRICKS_VERB (move) == TRICKS_BID)
    return _ ("Il faut annoncer plus que l’enchère en cours.");

  if (move < MALLETTE_N_CARDS && deal->trick.n_cards > 0 &&
      MALLETTE_CARD_SUIT (move) == MALLETTE_CARD_SUIT (led)) {
    if (deal->trumps & SKAT_JACKS & MALLETTE_CARD_BIT (move))
      return _ ("Un valet est un atout, pas une carte de sa couleur : vous devez fournir.");
    if (deal->trumps & SKAT_JACKS & MALLETTE_CARD_BIT (led))
      return _ ("Ce valet demande de l’atout, pas sa couleur : vous devez en fournir.");
  }

  return mallette_tricks_refusal (state, move);
}

char *
skat_sketch (gconstpointer state)
{
  const Skat *self = state;
  g_autofree char *table = mallette_tricks_sketch (state);
  g_autofree char *contract = skat_describe_contract (self->contract), *line = NULL;

  if (!table)
    return NULL;

  if (self->contract.is_ramsch)
    line = g_steal_pointer (&contract);
  else if (self->stage == SKAT_PLAYING)
    /* Translators: a seat's number, a contract, the bid. */
    line = g_strdup_printf (_ ("Joueur %d : %s, enchère %d"), self->table.deal.soloist + 1,
                            contract, self->contract.bid);
  else if (self->table.deal.bid)
    line = g_strdup_printf (_ ("Enchère : %d"), self->table.deal.bid);

  return g_strjoin ("\n", table, line, skat_get_doubling_name (self->contract), NULL);
}

/* Not "points": at Skat those are what the cards are worth. */
char *
skat_standing (gconstpointer state, int seat)
{
  const Tricks *table = state;
  char number[TRICKS_NUMBER_SIZE];

  /* Translators: %s is the total of a player's deals, which may be negative. */
  return g_strdup_printf (
    _ ("score : %s"),
    mallette_tricks_write_number (number, table->totals[seat] + table->deal.gains[seat], FALSE));
}
