/* Portable Game Notation, and lists of FEN positions. docs/chess-files.md says what is read. */

#include <string.h>

#include "common/records/records.h"
#include "script.h"

#define OPTIONS_TAG "MalletteOptions"
#define MAX_VARIANT_NAMES 8
#define CLAIMED_REPETITIONS 3
#define CLAIMED_CLOCK 100
#define MOST_TITLE_LINES 5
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
  gboolean surveyed;
  guint languages; /* of the games of the file that leave no doubt about "R" */
} Reader;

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

static MalletteRecordWordKind
classify (const char *word)
{
  ChessSan san;

  if (!mallette_chess_parse_san (word, &san) || san.form == CHESS_SAN_NULL)
    return MALLETTE_RECORD_OTHER;

  return san.form == CHESS_SAN_REMARK ? MALLETTE_RECORD_REMARK : MALLETTE_RECORD_MOVE;
}

static void
read_with (const char *text,
           MalletteMatch *(*play) (MalletteRecordText *, MalletteImport *, GError **),
           MalletteImport *import)
{
  mallette_record_read (text, &(MalletteRecordDialect){ .classify = classify, .play = play },
                        import);
}

static MalletteMatch *
survey_record (MalletteRecordText *record, MalletteImport *import, GError **error)
{
  Reader *self = (Reader *) import;
  g_auto (ChessScript) script = mallette_chess_script_parse (&record->main);

  if (!script.error && (script.languages == R_IS_ROOK || !(script.languages & ~R_IS_KING)))
    self->languages |= script.languages;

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
    Reader survey = { { .add = ignore_record } };

    read_with (self->text, survey_record, &survey.import);
    self->languages = survey.languages;
    self->surveyed = TRUE;
  }

  return self->languages;
}

/* "R" is a rook in English and a king in French and Spanish. Where it is a game's only letter and
 * both readings are legal, the rest of the file decides, and else the standard's English. */
static gboolean
settle_language (Reader *self,
                 ChessScript *script,
                 const Chess *start,
                 int *language,
                 GError **error)
{
  *language = mallette_chess_script_choose (script, start, CHESS_ENGLISH);

  if (*language != CHESS_ENGLISH || script->languages != (R_IS_ROOK | R_IS_KING) ||
      mallette_chess_script_play (script, start, CHESS_FRENCH, NULL) < script->n_moves ||
      !(find_languages_of_file (self) & R_IS_KING))
    return TRUE;

  *language = CHESS_FRENCH;

  return !(self->languages & R_IS_ROOK) ||
         mallette_fail (error, MALLETTE_ERROR_AMBIGUOUS, "%s",
                        _ ("Ce fichier mêle plusieurs langues, et « R » peut être ici la tour "
                           "comme le roi."));
}

static int
read_variation (gconstpointer state, const MalletteRecordLine *line, gpointer language)
{
  g_auto (ChessScript) script = mallette_chess_script_parse (line);

  return mallette_chess_script_play (
    &script, state, mallette_chess_script_choose (&script, state, *(int *) language), NULL);
}

static char *
put_draws_off (gconstpointer start, int n_plies)
{
  g_autofree char *fen = mallette_chess_write_fen (start);

  return g_strdup_printf ("%s >%u", fen, ((const Chess *) start)->ply + n_plies);
}

static gboolean
can_claim_draw (gconstpointer state)
{
  const Chess *self = state;
  int repetitions = 0;

  for (int i = 0; i < self->n_seen; i++)
    repetitions += self->seen[i] == self->board.key;

  return repetitions >= CLAIMED_REPETITIONS || self->board.clock >= CLAIMED_CLOCK;
}

static MalletteMatch *
play_record (MalletteRecordText *record, MalletteImport *import, GError **error)
{
  Reader *self = (Reader *) import;
  g_autoptr (MalletteMatch) start = start_match (self, record, error);
  g_auto (ChessScript) script = mallette_chess_script_parse (&record->main);
  const Chess *state = start ? mallette_match_get_state (start) : NULL;
  int language, n_read;

  if (!start)
    return NULL;
  if (script.error) {
    record->line = record->main.moves[script.n_moves].line;
    g_propagate_error (error, g_steal_pointer (&script.error));
    return NULL;
  }
  if (!settle_language (self, &script, state, &language, error))
    return NULL;

  n_read = mallette_chess_script_play (&script, state, language, error);
  if (n_read < script.n_moves) {
    record->line = record->main.moves[n_read].line;
    return NULL;
  }

  return mallette_record_make_match (record,
                                     &(MalletteRecordReading){
                                       .game = mallette_match_get_game (start),
                                       .setup = *mallette_match_get_setup (start),
                                       .position = mallette_match_get_start_position (start),
                                       .white_seat = CHESS_WHITE,
                                       .read_line = read_variation,
                                       .data = &language,
                                       .put_draws_off = put_draws_off,
                                       .can_claim_draw = can_claim_draw,
                                     },
                                     error);
}

static gboolean
forward_record (MalletteImport *import, MalletteMatch *match, const GError *error)
{
  MalletteImport *outer = ((Reader *) import)->outer;

  outer->reached = import->reached;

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
read_positions (Reader *self, const char *first)
{
  const char *at = self->text;
  gboolean going = TRUE;

  for (int line = 1, number = 0; *at && going; line++, at += *at == '\n') {
    g_autofree char *fen = g_strstrip (g_strndup (at, strcspn (at, "\n")));
    MalletteRecordText record = { .tags = &(MalletteRecordTag){ "FEN", fen }, .n_tags = 1 };
    g_autoptr (MalletteMatch) match = NULL;
    g_autoptr (GError) error = NULL;

    at += strcspn (at, "\n");
    if (at <= first || strchr ("%#;", *fen))
      continue;

    match = start_match (self, &record, &error);
    /* Translators: the number of a position in its file and a line; an error's cause follows. */
    g_prefix_error (&error, _ ("Position %d, ligne %d : "), ++number, line);
    self->import.reached = at;
    going = forward_record (&self->import, match, error);
  }
}

/* Where a list of positions starts, below its comments and its title; or NULL. */
static const char *
find_positions (const char *text)
{
  for (int n_lines = 0; *text && n_lines <= MOST_TITLE_LINES; text += strcspn (text, "\n")) {
    text += strspn (text, " \t\n");
    if (starts_with_fen (text))
      return text;
    if (*text == '[' || *text == '{' || strncmp (text, "1.", 2) == 0)
      break;
    n_lines += !strchr ("%#;", *text);
  }

  return NULL;
}

static gboolean
read_pgn (const char *text, MalletteImport *import, GError **error)
{
  Reader self = { { .add = forward_record }, import, text };
  const char *positions = find_positions (text);

  if (positions)
    read_positions (&self, positions);
  else
    read_with (text, play_record, &self.import);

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
  for (int i = 0; i < record->main.n_moves; i++) {
    const char *word = record->main.moves[i].text;
    ChessSan san;

    if (mallette_chess_parse_san (word, &san) && san.form == CHESS_SAN_MOVE)
      self->score = MAX (self->score,
                         san.piece || san.from_rank < 0 || strlen (word) == 4 ? 90 : 40);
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

  if (find_positions (text))
    return 90;

  read_with (text, guess_record, &guess.import);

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
  const char *tag = mallette_match_get_tag (match, "Variant");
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
      .tags = (const char *[]){ "Variant", tag ? tag : variant->tag, "SetUp", fen ? "1" : NULL,
                                "FEN", fen, OPTIONS_TAG,
                                strcmp (options, variant->options) != 0 ? options : NULL, NULL },
      .write_move = mallette_chess_write_san,
    },
    error);
}

const MalletteFormat mallette_chess_pgn = {
  .name = "PGN",
  .extension = "pgn",
  .recognize = recognize_pgn,
  .read = read_pgn,
  .write = write_pgn,
};

const MalletteFormat mallette_chess_other_formats[] = {
  { "ChessBase", "cbh" },   { "ChessBase", "cbg" },
  { "ChessBase", "cbv" },   { "ChessBase", "cbz" },
  { "ChessBase", "cbf" },   { "ChessBase", "2cbh" },
  { "ChessBase", "2cbg" },  { "ChessBase", "2cbz" },
  { "ChessBase", "cbone" }, { "Scid", "si4" },
  { "Scid", "sg4" },        { "Scid", "si5" },
  { "Scid", "sg5" },        { NULL },
};
