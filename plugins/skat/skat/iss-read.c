/* Reads the records of the International Skat Server, each as the first deal of a match by the club
 * rules. The moves are pairs of an actor and a word: "w" deals, and 0 to 2 are forehand to
 * rearhand. A card is its suit, then its rank. */

#include "common/records/sgf.h"
#include "core/mallette-error.h"
#include "skat.h"

#define MOST_TAGS 100
#define MOST_QUOTED 60

typedef struct
{
  MalletteMatch *match;
  const Skat *state;
  char *contract;  /* it waits for the discards */
  guint resigners; /* a bit for each */
} Replay;

static int
read_card (const char *word)
{
  const char *suit = *word ? strchr (SKAT_ISS_SUITS, word[0]) : NULL;
  const char *rank = suit && word[1] ? strchr (SKAT_ISS_RANKS, word[1]) : NULL;

  return rank && !word[2] ? (int) MALLETTE_CARD (rank - SKAT_ISS_RANKS, suit - SKAT_ISS_SUITS) : -1;
}

static gboolean
is_finished (Replay *self)
{
  return self->state->table.deal.number > 0;
}

static gboolean
play (Replay *self, MalletteMove move)
{
  MalletteMove moves[MALLETTE_MAX_MOVES];

  for (int i = is_finished (self) ? 0 : game_rules.list_moves (self->state, moves); i-- > 0;) {
    if (moves[i] == move) {
      mallette_match_play (self->match, move);
      return TRUE;
    }
  }

  return FALSE;
}

/* The file gives hand after hand, then the skat. */
static gboolean
deal_cards (Replay *self, const char *word)
{
  g_auto (GStrv) cards = g_strsplit_set (word, ".|", MALLETTE_N_CARDS + 1);
  const TricksDeal *deal = &self->state->table.deal;
  int n_given[TRICKS_SEATS] = { 0 };

  if (g_strv_length (cards) != MALLETTE_N_CARDS || deal->n_served > 0)
    return FALSE;

  for (int i = 0; i < MALLETTE_N_CARDS; i++) {
    int hand = deal->owed[i];
    int card = read_card (cards[MIN (hand, SKAT_PLAYERS) * SKAT_TRICKS + n_given[hand]++]);

    if (card < 0 || !play (self, card))
      return FALSE;
  }

  return TRUE;
}

/* The game, then H for hand, S for schneider, Z for schwarz and O for ouvert. */
static gboolean
name_game (Replay *self, const char *contract)
{
  static const char games[] = SKAT_ISS_SUITS "GN";
  const char *letter = *contract ? strchr (games, *contract) : NULL, *extras = contract + 1;
  int game = letter ? (int) (letter - games) : 0, announcement = SKAT_PLAIN;

  if (!letter || extras[strspn (extras, "HSZO")] ||
      (strchr (extras, 'H') && !self->state->contract.is_hand))
    return FALSE;

  if (strchr (extras, 'O'))
    announcement = SKAT_OUVERT;
  else if (strpbrk (extras, "SZ"))
    announcement = strchr (extras, 'Z') ? SKAT_SCHWARZ_ANNOUNCED : SKAT_SCHNEIDER_ANNOUNCED;
  if (game == SKAT_NULL && announcement == SKAT_OUVERT) {
    game = SKAT_NULL_OUVERT;
    announcement = SKAT_PLAIN;
  }

  if (!play (self, TRICKS_MOVE (SKAT_NAME, game)))
    return FALSE;

  return self->state->stage == SKAT_ANNOUNCING
           ? play (self, TRICKS_MOVE (SKAT_ANNOUNCE, announcement))
           : announcement == SKAT_PLAIN;
}

/* "G.H7.HQ", or "G" and later "H7.HQ". The cards of an open hand may follow. */
static gboolean
declare (Replay *self, const char *word)
{
  g_auto (GStrv) parts = g_strsplit (word, ".", 2 + SKAT_SIZE);
  char **part = parts;

  if (!self->contract)
    self->contract = g_strdup (*part++);
  if (self->state->stage == SKAT_CHOOSING)
    play (self, TRICKS_WORD (SKAT_LEAVE));

  for (; *part && self->state->stage == SKAT_DISCARDING; part++) {
    if (read_card (*part) < 0 || !play (self, TRICKS_MOVE (TRICKS_DISCARD, read_card (*part))))
      return FALSE;
  }

  return self->state->stage == SKAT_DISCARDING || name_game (self, self->contract);
}

static gboolean
speak (Replay *self, const char *word)
{
  guint64 bid;

  if (g_str_equal (word, "p"))
    return play (self, TRICKS_WORD (TRICKS_PASS));
  if (g_str_equal (word, "y"))
    return play (self, self->state->stage == SKAT_LAST_CALL
                         ? TRICKS_MOVE (TRICKS_BID, *mallette_skat_get_bids (TRUE))
                         : TRICKS_WORD (TRICKS_HOLD));

  return g_ascii_string_to_unsigned (word, 10, 0, G_MAXUINT16, &bid, NULL) &&
         play (self, TRICKS_MOVE (TRICKS_BID, bid));
}

static gboolean
read_move (Replay *self, const char *actor, const char *word)
{
  int seat = actor[1] ? -1 : g_ascii_digit_value (*actor);

  /* After the deal the server only shows the skat, and says who has left or run out of time. */
  if (g_str_equal (actor, "w"))
    return mallette_match_get_n_steps (self->match) > 0 || deal_cards (self, word);
  if (seat < 0 || seat >= SKAT_PLAYERS)
    return FALSE;

  self->resigners |= (guint) g_str_equal (word, "RE") << seat;
  if (g_str_equal (word, "RE") || g_str_equal (word, "SC") || g_str_has_prefix (word, "SC."))
    return TRUE;
  if (seat != mallette_match_get_actor (self->match))
    return FALSE;

  if (self->state->stage < SKAT_CHOOSING)
    return speak (self, word);
  if (self->state->stage == SKAT_PLAYING)
    return read_card (word) >= 0 && play (self, read_card (word));

  return g_str_equal (word, "s") ? play (self, TRICKS_WORD (SKAT_TAKE)) : declare (self, word);
}

static gboolean
read_moves (Replay *self, char *moves, GError **error)
{
  char *rest;

  for (const char *actor = strtok_r (moves, " \t\n", &rest); actor;
       actor = strtok_r (NULL, " \t\n", &rest)) {
    const char *word = strtok_r (NULL, " \t\n", &rest);

    if (!word || !read_move (self, actor, word)) {
      g_autofree char *pair = g_strjoin (" ", actor, word, NULL);
      g_autofree char *cut = g_utf8_substring (pair, 0,
                                               MIN (g_utf8_strlen (pair, -1), MOST_QUOTED));

      return mallette_fail (error, MALLETTE_ERROR_ILLEGAL_MOVE,
                            /* Translators: %s is a move of a file, after its player. */
                            _ ("« %s » est illisible, ou contraire aux règles."), cut);
    }
  }

  return TRUE;
}

/* Ends the deal by the concession that gives the declarer @entry, if there is one. */
static void
concede (Replay *self, gboolean by_declarer, const gint64 *entry)
{
  for (int simply = 0; simply <= SKAT_SIMPLY; simply += SKAT_SIMPLY) {
    MalletteMove move = TRICKS_MOVE (SKAT_CONCEDE, (by_declarer ? SKAT_BY_DECLARER : 0) | simply);
    g_autofree Skat *after = g_memdup2 (self->state, sizeof *after);

    game_rules.apply (after, move);
    if (!entry || simply || after->results[0].entry == *entry) {
      mallette_match_play (self->match, move);
      return;
    }
  }
}

/* @result is "d:2 loss v:-54 m:-2 ...", with the declarer and the entry; or "passed". */
static gboolean
finish (Replay *self, const char *result, GError **error)
{
  const char *value = result && (strstr (result, "win") || strstr (result, "loss"))
                        ? strstr (result, "v:")
                        : NULL;
  gint64 entry = value ? g_ascii_strtoll (value + strlen ("v:"), NULL, 10) : 0;

  if (!is_finished (self) && self->state->stage == SKAT_PLAYING) {
    guint declarer = 1u << self->state->table.deal.soloist;

    if (self->resigners & declarer || (self->resigners | declarer) == (1u << SKAT_PLAYERS) - 1)
      concede (self, (self->resigners & declarer) != 0, value ? &entry : NULL);
    else if (value)
      concede (self, entry < 0, &entry);
  }

  /* A deal that was left before its play keeps the server's ruling as a tag. */
  if (!is_finished (self) && result && *result)
    mallette_match_set_tag (self->match, "R", result);
  if (!is_finished (self) || !value || self->state->results[0].entry == entry)
    return TRUE;

  return mallette_fail (error, MALLETTE_ERROR_MALFORMED,
                        /* Translators: two scores, which may be negative. */
                        _ ("Le fichier compte %d pour cette donne, et les règles des clubs %d."),
                        (int) CLAMP (entry, G_MININT, G_MAXINT), self->state->results[0].entry);
}

static gboolean
read_deal (MalletteSgf *sgf, MalletteMatch *match, GError **error)
{
  Replay self = { match, mallette_match_get_state (match) };
  g_autofree char *moves = NULL, *result = NULL;
  MalletteSgfToken token;
  gboolean read;

  for (int n_tags = 0; (token = mallette_sgf_read (sgf)) < MALLETTE_SGF_END;) {
    const char *name = sgf->name->str, *value = sgf->value->str;
    char **slot = g_str_equal (name, "MV") ? &moves : g_str_equal (name, "R") ? &result : NULL;

    if (token != MALLETTE_SGF_VALUE || g_str_equal (name, "GM"))
      continue;

    if (slot) {
      g_free (*slot);
      /* This makes the no-break spaces of a web page plain. */
      *slot = g_utf8_normalize (value, -1, G_NORMALIZE_NFKC);
    } else if (name[0] == 'P' && name[1] >= '0' && name[1] < '0' + SKAT_PLAYERS && !name[2]) {
      mallette_match_set_seat (match, name[1] - '0', *value ? value : NULL, MALLETTE_LEVEL_HUMAN);
    } else if (*name && n_tags++ < MOST_TAGS) {
      mallette_match_set_tag (match, name, value);
    }
  }

  if (token == MALLETTE_SGF_DAMAGED || !moves)
    return mallette_fail (error, MALLETTE_ERROR_MALFORMED, "%s",
                          _ ("Cette donne est tronquée, ou n’a pas de coups."));

  read = read_moves (&self, moves, error) && finish (&self, result, error);
  g_free (self.contract);

  return read;
}

int
skat_recognize_iss (const char *text)
{
  return strstr (text, "(;GM[Skat]") ? 100 : 0;
}

gboolean
skat_read_iss (const char *text, MalletteImport *import, GError **error)
{
  const MalletteGame *game = import->find_game (import, "skat", error);
  g_auto (MalletteSgf) sgf = mallette_sgf_open (text);
  gboolean going = TRUE;
  MalletteSetup setup;

  if (!game)
    return FALSE;

  setup = mallette_game_default_setup (game);
  setup.n_seats = SKAT_PLAYERS;
  mallette_game_set_options (game, &setup, "rules=standard rounds=1", NULL);

  for (int number = 1; going && mallette_sgf_find_game (&sgf); number++) {
    g_autoptr (MalletteMatch) match = mallette_match_new (game, &setup, NULL, NULL);
    g_autoptr (GError) refusal = NULL;
    int line = sgf.line;

    if (!read_deal (&sgf, match, &refusal))
      /* Translators: the number of a deal in its file and a line; the cause of an error follows. */
      g_prefix_error (&refusal, _ ("Donne %d, ligne %d : "), number, line);
    import->reached = sgf.at;
    going = import->add (import, refusal ? NULL : match, refusal);
  }

  return TRUE;
}
