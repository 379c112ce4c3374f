/* Portable Game Notation, and lists of FEN positions. docs/chess-files.md says what is read. */

#include <string.h>

#include "common/records/records.h"
#include "san.h"

#define OPTIONS_TAG "MalletteOptions"
#define MAX_VARIANT_NAMES 8
#define R_IS_ROOK (1u << CHESS_ENGLISH)
#define R_IS_KING (1u << CHESS_FRENCH | 1u << CHESS_SPANISH)

typedef struct
{
  const char *game;
  const char *options; /* what a file means when it does not say */
  const char *tag;     /* the Variant tag that we write */
  const char *names[MAX_VARIANT_NAMES];
} Variant;

static const Variant variants[] = {
  { "chess",
    "rules=standard draws=fivefold",
    NULL,
    { "standard", "chess", "normal", "classical", "from position", "?", "" } },
  { "chess-giveaway",
    "rules=standard capture=compulsory",
    "Antichess",
    { "antichess", "anti", "losing chess" } },
};

typedef struct
{
  MalletteImport import;
  MalletteImport *outer;
  const char *text;
  GArray *moves; /* ChessSan, for the record being read */
  gboolean surveyed;
  guint languages; /* of the games of the file that leave no doubt about "R" */
} Reader;

/* A game as played in one language: its moves up to the first that fails. */
typedef struct
{
  MalletteMatch *match;
  GError *error;
  int n_read;
} Attempt;

static const Variant *
find_variant_of_game (const MalletteGame *game)
{
  return &variants[game && strcmp (game->id, variants[1].game) == 0];
}

static const Variant *
find_variant (MalletteRecordText *record, const MalletteGame *named, GError **error)
{
  const MalletteRecordTag *tag = mallette_record_find_tag (record, "Variant");
  g_autofree char *name = tag ? g_strstrip (g_ascii_strdown (tag->value, -1)) : NULL;

  if (!tag)
    return find_variant_of_game (named);

  for (guint i = 0; i < G_N_ELEMENTS (variants); i++) {
    if (g_strv_contains (variants[i].names, name))
      return &variants[i];
  }

  record->line = tag->line;
  /* Translators: %s is the name of a variant of chess. */
  mallette_fail (error, MALLETTE_ERROR_UNSUPPORTED, _ ("La variante « %s » n’est pas proposée."),
                 tag->value);

  return NULL;
}

static MalletteMatch *
start_match (Reader *self, MalletteRecordText *record, GError **error)
{
  const MalletteRecordTag *options = mallette_record_find_tag (record, OPTIONS_TAG);
  const MalletteRecordTag *fen = mallette_record_find_tag (record, "FEN");
  const Variant *variant = find_variant (record, self->outer->game, error);
  const MalletteGame *game = variant ? self->outer->find_game (self->outer, variant->game, error)
                                     : NULL;
  MalletteSetup setup;

  if (!game)
    return NULL;

  setup = mallette_game_default_setup (game);
  mallette_game_set_options (game, &setup, variant->options, NULL);
  if (options && !mallette_game_set_options (game, &setup, options->value, error)) {
    record->line = options->line;
    return NULL;
  }

  if (!fen || !*fen->value)
    return mallette_match_new (game, &setup, NULL, error);

  record->line = fen->line;

  return mallette_match_new (game, &setup, fen->value, error);
}

/* Fills self->moves, and returns the languages that fit them all. */
static guint
parse_moves (Reader *self, MalletteRecordText *record, GError **error)
{
  guint languages = CHESS_ANY_LANGUAGE;

  g_array_set_size (self->moves, record->n_moves);
  for (int i = 0; i < record->n_moves && languages; i++) {
    ChessSan *san = &g_array_index (self->moves, ChessSan, i);
    const char *word = record->moves[i].text;
    gboolean parsed = mallette_chess_parse_san (word, san);
    guint own = parsed ? mallette_chess_find_languages (san) : 0;

    languages &= own;
    record->line = record->moves[i].line;
    if (!parsed)
      /* Translators: %s is a piece of text. */
      mallette_fail (error, MALLETTE_ERROR_MALFORMED, _ ("« %s » n’est pas un coup d’échecs."),
                     word);
    else if (!own)
      /* Translators: %s is a move. */
      mallette_fail (error, MALLETTE_ERROR_MALFORMED,
                     _ ("La lettre de « %s » ne désigne aucune pièce en anglais, en français, "
                        "en allemand, en espagnol ou en italien."),
                     word);
    else if (!languages)
      /* Translators: %s is a move. */
      mallette_fail (error, MALLETTE_ERROR_MALFORMED,
                     _ ("« %s » n’est pas écrit dans la langue des coups précédents."), word);
  }

  return languages;
}

static gboolean
play_word (MalletteMatch *match,
           const ChessSan *san,
           int language,
           const char *word,
           GError **error)
{
  const Chess *state = mallette_match_get_state (match);
  ChessMove move;

  if (state->outcome) {
    g_autofree char *why = mallette_match_explain_result (match);

    /* Translators: a move, then a sentence that says how the game ended. */
    return mallette_fail (error, MALLETTE_ERROR_ILLEGAL_MOVE,
                          _ ("« %s » vient après la fin de la partie. %s"), word, why);
  }

  if (!mallette_chess_resolve_san (&state->board, san, language, word, &move, error))
    return FALSE;
  mallette_match_play (match, move);

  return TRUE;
}

static void
clear_attempt (Attempt *self)
{
  g_clear_pointer (&self->match, mallette_match_unref);
  g_clear_error (&self->error);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (Attempt, clear_attempt)

/* People play on in a dead position, and online past a repetition. Their moves are kept: @drawn is
 * started again, with its draws put off until the record's last move. */
static MalletteMatch *
put_draws_off (Reader *self, MalletteMatch *drawn, int n_read)
{
  const Chess *state = mallette_match_get_state (drawn);
  guint until = state->ply;
  g_autofree char *fen = NULL, *position = NULL;
  MalletteMatch *match;
  Chess start;

  for (guint i = n_read; i < self->moves->len; i++)
    until += g_array_index (self->moves, ChessSan, i).form != CHESS_SAN_REMARK;

  mallette_match_copy_state_at (drawn, 0, &start);
  fen = mallette_chess_write_fen (&start);
  position = g_strdup_printf ("%s >%u", fen, until);
  match = mallette_match_new (mallette_match_get_game (drawn), mallette_match_get_setup (drawn),
                              position, NULL);
  for (guint i = 0; i < mallette_match_get_n_steps (drawn); i++)
    mallette_match_play (match, mallette_match_get_step (drawn, i).move);
  mallette_match_unref (drawn);

  return match;
}

static Attempt
attempt (Reader *self, MalletteRecordText *record, MalletteMatch *match, int language)
{
  Attempt result = { match };

  for (; result.n_read < record->n_moves; result.n_read++) {
    const ChessSan *san = &g_array_index (self->moves, ChessSan, result.n_read);
    const Chess *state = mallette_match_get_state (result.match);

    if (san->form == CHESS_SAN_REMARK)
      continue;
    if (state->outcome >= CHESS_DEAD_POSITION)
      result.match = put_draws_off (self, result.match, result.n_read);
    if (!play_word (result.match, san, language, record->moves[result.n_read].text, &result.error))
      break;
  }

  return result;
}

static MalletteMatch *
survey_record (MalletteRecordText *record, MalletteImport *import, GError **error)
{
  Reader *self = (Reader *) import;
  guint languages = parse_moves (self, record, NULL);

  if (languages == R_IS_ROOK || !(languages & ~R_IS_KING))
    self->languages |= languages;

  return NULL;
}

static gboolean
ignore_record (MalletteImport *import, MalletteMatch *match, const GError *error)
{
  return TRUE;
}

static guint
find_languages_of_file (Reader *self)
{
  if (!self->surveyed) {
    g_autoptr (GArray) moves = g_array_new (FALSE, FALSE, sizeof (ChessSan));
    Reader survey = { { .add = ignore_record }, .moves = moves };

    mallette_record_read (self->text, &(MalletteRecordDialect){ .play = survey_record },
                          &survey.import);
    self->languages = survey.languages;
    self->surveyed = TRUE;
  }

  return self->languages;
}

/* "R" is a rook in English and a king in French and Spanish. Where it is a game's only letter, the
 * legal reading wins. If both are, the rest of the file decides, and else the standard's English.
 */
static void
consider_french (Reader *self, MalletteRecordText *record, Attempt *english)
{
  g_auto (Attempt) french = attempt (self, record, start_match (self, record, NULL), CHESS_FRENCH);
  gboolean prefer_french = french.n_read > english->n_read;

  if (!french.error && !english->error && (find_languages_of_file (self) & R_IS_KING)) {
    prefer_french = TRUE;
    if (self->languages & R_IS_ROOK) {
      french.n_read = 0;
      mallette_fail (&french.error, MALLETTE_ERROR_AMBIGUOUS, "%s",
                     _ ("Ce fichier mêle plusieurs langues, et « R » peut être ici la tour "
                        "comme le roi."));
    }
  }

  if (prefer_french) {
    clear_attempt (english);
    *english = (Attempt){ g_steal_pointer (&french.match), g_steal_pointer (&french.error),
                          french.n_read };
  }
}

static MalletteMatch *
play_record (MalletteRecordText *record, MalletteImport *import, GError **error)
{
  Reader *self = (Reader *) import;
  g_autoptr (MalletteMatch) match = start_match (self, record, error);
  guint languages = match ? parse_moves (self, record, error) : 0;
  g_auto (Attempt) best = { NULL };

  if (!languages)
    return NULL;

  best = attempt (self, record, g_steal_pointer (&match), __builtin_ctz (languages));
  if (languages == (R_IS_ROOK | R_IS_KING))
    consider_french (self, record, &best);

  if (best.error) {
    record->line = record->moves[best.n_read].line;
    g_propagate_error (error, g_steal_pointer (&best.error));
    return NULL;
  }

  mallette_record_adopt (record, best.match, CHESS_WHITE);

  return g_steal_pointer (&best.match);
}

static gboolean
forward_record (MalletteImport *import, MalletteMatch *match, const GError *error)
{
  MalletteImport *outer = ((Reader *) import)->outer;

  return outer->add (outer, match, error);
}

static gboolean
starts_with_fen (const char *text)
{
  int n_ranks = 1;

  for (text += strspn (text, " \t\n"); g_ascii_isalnum (*text) || *text == '/'; text++)
    n_ranks += *text == '/';

  return n_ranks >= 7;
}

/* Each line is a game without moves. */
static void
read_positions (Reader *self)
{
  const char *at = self->text;
  gboolean going = TRUE;

  for (int line = 1, number = 0; *at && going; line++, at += *at == '\n') {
    g_autofree char *fen = g_strstrip (g_strndup (at, strcspn (at, "\n")));
    MalletteRecordText record = { .tags = &(MalletteRecordTag){ "FEN", fen }, .n_tags = 1 };
    g_autoptr (MalletteMatch) match = NULL;
    g_autoptr (GError) error = NULL;

    at += strcspn (at, "\n");
    if (strchr ("%#", *fen))
      continue;

    match = start_match (self, &record, &error);
    /* Translators: the number of a position in its file and a line; an error's cause follows. */
    g_prefix_error (&error, _ ("Position %d, ligne %d : "), ++number, line);
    going = forward_record (&self->import, match, error);
  }
}

static gboolean
holds_positions (const char *text)
{
  while (*text == '%' || *text == '#') {
    text += strcspn (text, "\n");
    text += strspn (text, "\n");
  }

  return starts_with_fen (text);
}

static gboolean
read_pgn (const char *text, MalletteImport *import, GError **error)
{
  g_autoptr (GArray) moves = g_array_new (FALSE, FALSE, sizeof (ChessSan));
  Reader self = { { .add = forward_record }, import, text, moves };

  if (holds_positions (text))
    read_positions (&self);
  else
    mallette_record_read (text, &(MalletteRecordDialect){ .play = play_record }, &self.import);

  return TRUE;
}

typedef struct
{
  MalletteImport import;
  int score;
} Guess;

/* Draughts also writes "c3-d4", so only the other forms are proof of chess. */
static MalletteMatch *
guess_record (MalletteRecordText *record, MalletteImport *import, GError **error)
{
  const MalletteRecordTag *fen = mallette_record_find_tag (record, "FEN");
  Guess *self = (Guess *) import;

  if (mallette_record_find_tag (record, "GameType"))
    return NULL;

  self->score = fen && starts_with_fen (fen->value)
                  ? 90
                  : MAX (self->score, record->n_tags > 0 ? 20 : 0);
  for (int i = 0; i < record->n_moves; i++) {
    ChessSan san;

    if (mallette_chess_parse_san (record->moves[i].text, &san) && san.form == CHESS_SAN_MOVE)
      self->score = MAX (
        self->score,
        san.piece || san.from_rank < 0 || strlen (record->moves[i].text) == 4 ? 90 : 40);
  }

  return NULL;
}

static gboolean
guess_further (MalletteImport *import, MalletteMatch *match, const GError *error)
{
  return error != NULL;
}

static int
recognize_pgn (const char *text)
{
  Guess guess = { { .add = guess_further } };

  if (holds_positions (text))
    return 90;

  mallette_record_read (text, &(MalletteRecordDialect){ .play = guess_record }, &guess.import);

  return guess.score;
}

static char *
list_options (MalletteMatch *match)
{
  const MalletteOption *options = mallette_match_get_game (match)->options;
  GString *text = g_string_new (NULL);

  for (int i = 0; options[i].name; i++)
    mallette_add_sentence (text, "%s=%s", options[i].name,
                           options[i].values[mallette_match_get_setup (match)->options[i]].word);

  return g_string_free (text, FALSE);
}

static char *
write_pgn (MalletteMatch *match, GError **error)
{
  const Variant *variant = find_variant_of_game (mallette_match_get_game (match));
  g_autofree char *options = list_options (match);
  g_autofree char *fen = NULL;
  Chess start, usual;

  mallette_match_copy_state_at (match, 0, &start);
  mallette_chess_start (&usual, start.laws);
  if (start.board.key != usual.board.key || start.board.clock > 0 || start.ply > 0)
    fen = mallette_chess_write_fen (&start);

  return mallette_record_write (
    match,
    &(MalletteRecordStyle){
      .first_number = mallette_chess_first_turn (&start),
      .tags = (const char *[]){ "Variant", variant->tag, "SetUp", fen ? "1" : NULL, "FEN", fen,
                                OPTIONS_TAG,
                                strcmp (options, variant->options) != 0 ? options : NULL, NULL },
      .write_move = mallette_chess_write_san,
    });
}

const MalletteFormat mallette_chess_pgn = {
  .name = "PGN",
  .extension = "pgn",
  .recognize = recognize_pgn,
  .read = read_pgn,
  .write = write_pgn,
};
