/* Which game a record is, and records as a whole. */

#include "pdn.h"

#define SNIFFED_BYTES 16384
#define MAX_QUOTED 60

typedef struct
{
  const char *number; /* in the GameType tag */
  const char *word;   /* in the Variant tag of some sites */
  const char *name;
  const char *game; /* NULL for a variant that we lack */
  const char *options;
  const char *in_full; /* the GameType tag with its board and the notation that we write */
} GameType;

enum {
  INTERNATIONAL,
  ENGLISH,
  ITALIAN,
  BRAZILIAN,
  N_PLAYED
};

static const GameType types[] = {
  /* Translators: this name and the next ones are used inside a sentence. */
  [INTERNATIONAL] = { "20", "international", N_ ("dames internationales"), "draughts-international",
                      "rules=standard", "20,W,10,10,N2,0" },
  [ENGLISH] = { "21", "english", N_ ("dames anglaises"), "draughts-english", "rules=standard",
                "21,B,8,8,N1,0" },
  [ITALIAN] = { "22", "italian", N_ ("dames italiennes"), "draughts-italian", "rules=standard",
                "22,W,8,8,N2,1" },
  [BRAZILIAN] = { "26", "brazilian", N_ ("dames brésiliennes"), "draughts-international",
                  "rules=booklet", "26,W,8,8,A0,0" },
  { "23", "pool", N_ ("pool américain") },
  { "24", "spanish", N_ ("dames espagnoles") },
  { "25", "russian", N_ ("dames russes") },
  { "27", "canadian", N_ ("dames canadiennes") },
  { "28", "portuguese", N_ ("dames portugaises") },
  { "29", "czech", N_ ("dames tchèques") },
  { "30", "turkish", N_ ("dames turques") },
  { "31", "thai", N_ ("dames thaïlandaises") },
  { "40", "frisian", N_ ("dames frisonnes") },
};

/* Italian programs translate the names of the tags. */
static const char *const italian_tags[][2] = {
  { "Bianco", "White" },
  { "Nero", "Black" },
  { "Risultato", "Result" },
  { "Dati", "Event" },
};

/* A record, tried as one type of game. */
typedef struct
{
  const MalletteGame *game;
  MalletteSetup setup;
  Draughts start;
  DraughtsReplay replay; /* n_read is -1 if it cannot even start */
} Attempt;

static gboolean
refuse_variant (MalletteRecordText *record,
                const MalletteRecordTag *tag,
                const char *name,
                GError **error)
{
  g_autofree char *value = g_utf8_substring (tag->value, 0,
                                             MIN (g_utf8_strlen (tag->value, -1), MAX_QUOTED));
  g_autofree char *quoted = g_strdup_printf ("%s %s", tag->name, value);

  record->line = tag->line;

  /* Translators: %s is the name of a variant, or the tag that gives it. */
  return mallette_fail (error, MALLETTE_ERROR_UNSUPPORTED,
                        _ ("Mallette ne joue pas à cette variante : %s."),
                        name ? _ (name) : quoted);
}

/* "20", or "20,W,10,10,N2,0" with the first colour and the board's width and height. */
static gboolean
read_game_type (MalletteRecordText *record, const MalletteRecordTag *tag, int *type, GError **error)
{
  g_auto (GStrv) fields = g_strsplit (tag->value, ",", 5);
  guint n_fields = g_strv_length (fields);

  for (guint i = 0; i < G_N_ELEMENTS (types); i++) {
    if (strcmp (g_strstrip (fields[0]), types[i].number) != 0)
      continue;
    if (!types[i].game)
      return refuse_variant (record, tag, types[i].name, error);

    for (guint side = 2; side < MIN (n_fields, 4); side++) {
      if (strcmp (g_strstrip (fields[side]), i == INTERNATIONAL ? "10" : "8") != 0)
        return refuse_variant (record, tag, NULL, error);
    }
    *type = i;
    return TRUE;
  }

  return refuse_variant (record, tag, NULL, error);
}

static gboolean
read_variant (MalletteRecordText *record, const MalletteRecordTag *tag, int *type, GError **error)
{
  if (g_ascii_strcasecmp (tag->value, "standard") == 0 ||
      g_ascii_strcasecmp (tag->value, "from position") == 0)
    return TRUE;

  for (guint i = 0; i < G_N_ELEMENTS (types); i++) {
    if (g_ascii_strcasecmp (tag->value, types[i].word) == 0) {
      *type = i;
      return types[i].game || refuse_variant (record, tag, types[i].name, error);
    }
  }

  return refuse_variant (record, tag, NULL, error);
}

static const MalletteRecordTag *
find_filled_tag (const MalletteRecordText *record, const char *name)
{
  const MalletteRecordTag *tag = mallette_record_find_tag (record, name);

  return tag && *tag->value && strcmp (tag->value, "?") != 0 ? tag : NULL;
}

static gboolean
uses_letters (const MalletteRecordText *record)
{
  const MalletteRecordTag *fen = find_filled_tag (record, "FEN");

  if (record->main.n_moves > 0)
    return g_ascii_isalpha (*record->main.moves[0].text);

  return fen && g_regex_match_simple ("[WBK,][a-h][1-8]", fen->value, 0, 0);
}

/* The types that @record may be, a bit for each; 0 with @error if there is none. @is_told
 * says whether somebody has named the game. */
static guint
list_types (MalletteRecordText *record, MalletteImport *import, gboolean *is_told, GError **error)
{
  const MalletteRecordTag *game_type = find_filled_tag (record, "GameType");
  const MalletteRecordTag *variant = find_filled_tag (record, "Variant");
  guint named = 0, likely = uses_letters (record) ? 1 << BRAZILIAN : (1 << BRAZILIAN) - 1;
  int type = -1;

  if ((variant && !read_variant (record, variant, &type, error)) ||
      (game_type && !read_game_type (record, game_type, &type, error)))
    return 0;

  *is_told = TRUE;
  if (type >= 0)
    return 1 << type;

  for (int i = 0; i < N_PLAYED && import->game; i++)
    named |= g_str_equal (import->game->id, types[i].game) << i;

  if (named)
    return named & likely ? named & likely : named;

  *is_told = FALSE;

  return likely;
}

/* The type that the habits of the record's author point to, or -1. */
static int
guess_type (const MalletteRecordText *record)
{
  const MalletteRecordTag *white = mallette_record_find_tag (record, "White");
  const MalletteRecordTag *black = mallette_record_find_tag (record, "Black");

  if (mallette_record_find_tag (record, italian_tags[0][0]))
    return ITALIAN;
  /* Only in English draughts does Black start, and so get named first. */
  if (white && black && black < white)
    return ENGLISH;

  return record->main.n_moves == 0 && !find_filled_tag (record, "FEN") ? INTERNATIONAL : -1;
}

static Attempt
attempt (const MalletteRecordText *record, MalletteImport *import, const GameType *type)
{
  const MalletteRecordTag *fen = find_filled_tag (record, "FEN");
  Attempt self = { .replay = { .n_read = -1, .line = record->line } };

  self.game = import->find_game (import, type->game, &self.replay.error);
  if (!self.game)
    return self;

  self.setup = mallette_game_default_setup (self.game);
  mallette_game_set_options (self.game, &self.setup, type->options, NULL);
  mallette_rules_start (self.game->rules, &self.setup, &self.start);

  if (fen && !mallette_draughts_read_position (&self.start, fen->value, &self.replay.error))
    self.replay.line = fen->line;
  else
    self.replay = draughts_replay (&record->main, &self.start);

  return self;
}

static void
refuse_doubt (guint fitting, GError **error)
{
  g_autoptr (GString) names = g_string_new (NULL);

  MALLETTE_FOR_EACH_BIT (type, fitting)
    g_string_append_printf (names, "%s%s (%s)", names->len ? ", " : "", _ (types[type].name),
                            types[type].number);

  mallette_fail (
    error, MALLETTE_ERROR_AMBIGUOUS,
    /* Translators: %s is a list of variants, each with its number. */
    _ ("Rien ne dit de quel jeu il s’agit. Nommez-le, ou ajoutez une balise GameType : %s."),
    names->str);
}

/* Tries each of the types @possible, and keeps the one that reads furthest. */
static gboolean
settle_type (MalletteRecordText *record,
             MalletteImport *import,
             guint possible,
             Attempt *best,
             GError **error)
{
  int guess = guess_type (record);
  guint fitting = 0;

  /* A bare position proves little, so a guess is not given up for it. */
  if (guess >= 0 && (possible >> guess & 1) && record->main.n_moves == 0)
    possible = 1 << guess;

  MALLETTE_FOR_EACH_BIT (type, possible) {
    Attempt next = attempt (record, import, &types[type]);

    fitting |= (next.replay.n_read == record->main.n_moves) << type;
    if (next.replay.n_read + (type == guess) > best->replay.n_read) {
      draughts_replay_clear (&best->replay);
      *best = next;
    } else {
      draughts_replay_clear (&next.replay);
    }
  }

  if (draughts_count (fitting) > 1 && (guess < 0 || !(fitting >> guess & 1))) {
    refuse_doubt (fitting, error);
    return FALSE;
  }
  if (best->replay.error) {
    record->line = best->replay.line;
    g_propagate_error (error, g_steal_pointer (&best->replay.error));
    return FALSE;
  }

  return TRUE;
}

/* Brazilian draughts is the only game of ours whose squares have letters, but not the only one. */
static gboolean
check_brazilian (MalletteRecordText *record, const Attempt *read, GError **error)
{
  int doubt = draughts_find_russian_doubt (&read->start, read->replay.moves, read->replay.n_read);

  if (doubt < 0)
    return TRUE;

  record->line = record->main.moves[doubt].line;

  return mallette_fail (
    error, MALLETTE_ERROR_AMBIGUOUS,
    /* Translators: %s is a move. */
    _ ("Après « %s », ce pion est une dame aux dames russes, mais pas aux dames brésiliennes, et "
       "rien ne dit de quel jeu il s’agit. Pour les brésiliennes, nommez le jeu, ou ajoutez "
       "[GameType \"26\"]."),
    record->main.moves[doubt].text);
}

static void
explain_assumption (GError **error)
{
  g_autoptr (GError) cause = g_steal_pointer (error);

  mallette_fail (error, cause->code,
                 /* Translators: %s is a sentence that says why a move is illegal. */
                 _ ("Faute de balise GameType, les règles brésiliennes ont été supposées ; ce "
                    "fichier est peut-être de dames russes ou tchèques, auxquelles Mallette ne "
                    "joue pas. %s"),
                 cause->message);
}

static int
read_variation (gconstpointer state, const MalletteRecordLine *line, gpointer data)
{
  DraughtsReplay replay = draughts_replay (line, state);

  for (int i = 0; i < replay.n_sure; i++)
    line->moves[i].move = replay.moves[i];
  draughts_replay_clear (&replay);

  return replay.n_sure;
}

static char *
put_draws_off (gconstpointer start, int n_plies)
{
  g_autofree char *fen = mallette_draughts_write_fen (start);

  return g_strdup_printf ("%s:U%d", fen, n_plies);
}

static MalletteMatch *
make_match (MalletteRecordText record, const Attempt *read, GError **error)
{
  g_autofree MalletteRecordTag *tags = g_memdup2 (record.tags, record.n_tags * sizeof *tags);
  const MalletteRecordTag *fen = find_filled_tag (&record, "FEN");

  for (int i = 0; i < record.n_tags; i++) {
    for (guint j = 0; j < G_N_ELEMENTS (italian_tags); j++) {
      if (g_ascii_strcasecmp (tags[i].name, italian_tags[j][0]) == 0)
        tags[i].name = italian_tags[j][1];
    }
    if (*record.result == '*' && g_str_equal (tags[i].name, "Result"))
      record.result = tags[i].value;
  }
  record.tags = tags;

  for (int i = 0; i < record.main.n_moves; i++)
    record.main.moves[i].move = read->replay.moves[i];

  return mallette_record_make_match (&record,
                                     &(MalletteRecordReading){
                                       .game = read->game,
                                       .setup = read->setup,
                                       .position = fen ? fen->value : NULL,
                                       .white_seat = read->start.table.board.variant.black_starts,
                                       .read_line = read_variation,
                                       .put_draws_off = put_draws_off,
                                     },
                                     error);
}

static MalletteMatch *
play (MalletteRecordText *record, MalletteImport *import, GError **error)
{
  gboolean is_told = TRUE;
  guint possible = list_types (record, import, &is_told, error);
  gboolean is_assumed = !is_told && possible == 1 << BRAZILIAN;
  Attempt best = { .replay.n_read = -2 };
  MalletteMatch *match = NULL;

  if (possible && settle_type (record, import, possible, &best, error)) {
    if (!is_assumed || check_brazilian (record, &best, error))
      match = make_match (*record, &best, error);
  } else if (is_assumed && g_error_matches (*error, MALLETTE_ERROR, MALLETTE_ERROR_ILLEGAL_MOVE)) {
    explain_assumption (error);
  }
  draughts_replay_clear (&best.replay);

  return match;
}

static gboolean
read_records (const char *text, MalletteImport *import, GError **error)
{
  static const MalletteRecordDialect dialect = { TRUE, draughts_classify_word, play };

  mallette_record_read (text, &dialect, import);

  return TRUE;
}

static int
recognize (const char *text)
{
  static const struct
  {
    const char *pattern;
    int score;
  } signs[] = {
    { "[\\[/]\\s*(GameType\\W*[1-9]|FEN\\W*[WB]\\s*:)", 100 },
    /* A numbered move between numbers, or an opening that no game of chess has. */
    { "(^|[\\s\\]>`])0?1\\W*\\s*([1-9]\\d|9)\\s*([-x]|\\xe2\\x80[\\x90-\\x95])\\s*[1-3]\\d\\b(?![-/"
      ".])",
      90 },
    { "(^|[\\s\\]>`])1\\W*[aceg]3-?[bdfh]4\\b", 90 },
    { "(^|\\s)\\d\\d?[-x]\\d\\d?\\s+\\d\\d?[-x]\\d\\d?(\\s|$)", 60 },
  };
  g_autofree char *start = g_strndup (text, SNIFFED_BYTES);

  for (guint i = 0; i < G_N_ELEMENTS (signs); i++) {
    if (g_regex_match_simple (signs[i].pattern, start, G_REGEX_RAW, 0))
      return signs[i].score;
  }

  return 0;
}

static int
find_type (MalletteMatch *match)
{
  const MalletteGame *game = mallette_match_get_game (match);

  for (int i = 0; i < N_PLAYED; i++) {
    MalletteSetup setup = mallette_game_default_setup (game);

    if (g_str_equal (game->id, types[i].game) &&
        mallette_game_set_options (game, &setup, types[i].options, NULL) &&
        setup.options[0] == mallette_match_get_setup (match)->options[0])
      return i;
  }

  return -1;
}

static char *
write_record (MalletteMatch *match, GError **error)
{
  int type = find_type (match);
  const char *kept = mallette_match_get_tag (match, "GameType");
  g_autofree char *fen = NULL;
  Draughts start, usual;

  if (type < 0) {
    mallette_fail (error, MALLETTE_ERROR_UNSUPPORTED, "%s",
                   _ ("Le format PDN ne connaît ce jeu qu’avec les règles des clubs, pas avec "
                      "celles du livret."));
    return NULL;
  }

  mallette_match_copy_state_at (match, 0, &start);
  if (start.table.board.variant.huffing) {
    mallette_fail (error, MALLETTE_ERROR_UNSUPPORTED, "%s",
                   _ ("Le format PDN ne connaît pas le soufflage."));
    return NULL;
  }

  mallette_rules_start (mallette_match_get_game (match)->rules, mallette_match_get_setup (match),
                        &usual);
  if (memcmp (&start.table.position, &usual.table.position, sizeof usual.table.position) != 0)
    fen = mallette_draughts_write_fen (&start);

  return mallette_record_write (
    match,
    &(MalletteRecordStyle){
      .white_seat = start.table.board.variant.black_starts,
      .is_pdn = TRUE,
      .two_point_results = type == INTERNATIONAL,
      .tags =
        (const char *const[]){
          "GameType", g_strcmp0 (kept, types[type].in_full) == 0 ? kept : types[type].number,
          "SetUp", fen ? "1" : NULL, "FEN", fen, NULL },
      .write_move = draughts_write_pdn_move,
    },
    error);
}

const MalletteFormat mallette_draughts_pdn = { "PDN", "pdn", recognize, read_records,
                                               write_record };
