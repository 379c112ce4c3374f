/* How a text is cut into records, whatever its moves mean. */

#include "common/records/records.h"
#include "testing.h"

typedef struct
{
  MalletteImport import;
  GString *seen;
} Listener;

typedef struct
{
  const char *name;
  const char *text;
  const char *records; /* for each: its tags' values, moves and result, or its error */
} Case;

/* clang-format off */
static const Case cases[] = {
  { "move-numbers", "1.e4 1...e5 2 Nf3 2. … Nc6 3Bb5 *", "e4 e5 Nf3 Nc6 Bb5 *|" },
  { "asides", "%x\n1. e4!? {a ( b} $1 (1. d4 {)} (1. c4) 1-0) ; c\ne5 +- ± 0-1 {end}",
    "e4 $5 $1 {a ( b c} ( d4 {) 1-0} ( c4 ) ) e5 $18 $16 {end} 0-1|" },
  { "introductions", "{a}\n[A \"a\"] {b} 1. e4 ({c} $142 1. d4) ({d}) *", "<a> {a b} e4 {(d)} ( {c} d4 $142 ) *|" },
  { "glued-glyphs", "1. e4+! e5+- 2. d4#?? 32-28(?!) $999 N", "e4+ $1 e5 $18 d4# $4 32-28 $6 $146 {$999} *|" },
  { "comment-of-the-next", "1. e4 1-0\n{a}\n\n{b} 1. d4 *\n\n{c}", "e4 {a} 1-0|{b} d4 {c} *|" },
  { "percent", "% file\n1. 32-28 % a (\n19-23%b", "32-28 {a (} 19-23 {b} *|" },
  { "set-up", "[FEN \"a\"] /FEN \"b\"/ 1. 32-28 *", "< \"b\"> 32-28 *|" },
  { "later-set-up", "1. 32-28 {a} /FEN \"b\"/ 1... 19-23 *", "< \"b\"> {(1. 32-28 a)} 19-23 *|" },
  { "result-in-tag", "[Result \"0-2\"] 1. 32-28 *", "<0-2> 32-28 0-2|" },
  { "glued-results", "1. e4#0-1 1. e41/2-1/2 1. 14x232-0 1. e4 1:0.", "e4# 0-1|e4 1/2-1/2|14x23 2-0|e4 1:0.|" },
  { "wrappers", "Look: [pgn height=5]1. e4 e5[/pgn] Nice, no?\n```pgn\n1. d4\n```\n<pre>1. c4</pre>",
    "e4 e5 *|d4 *|c4 *|" },
  { "mail", "From: Ana <a@b.c>\nSubject: Re: 1-0 (at last)\n\nBo wrote:\n> [A \"a\"]\n>\n> 1. e4 {a\n> b} e5\n\n-- \nAna",
    "<a> e4 {a\nb} e5 *|" },
  { "headings", "12.03.2024\n1. Runde\n===\n1. e4 e5\n\n## Game 2\n1. d4 1-0 (White won)\n[2] Ana - Bo 0-1\n1. c4",
    "e4 e5 *|d4 1-0|c4 *|" },
  { "reply", "[quote=\"Ana\"]1. e4 e5[/quote]\nWhat about 2. f4?", "e4 e5 *|" },
  { "numbered-pairing", "1. Ana - Bo 1-0\n\n1. e4 e5 1-0", "e4 e5 1-0|" },
  { "game-in-a-sentence", "Ana - Bo: 1. e4 e5 *", "e4 e5 *|" },
  { "prose-among-moves", "1. e4 e5\n\nNow a pawn.\n\n2. d4 *", "e4 e5 {Now a pawn.} d4 *|" },
  { "damage-is-no-prose", "e44 e5\nQxx 1-0\n1. e4\nee 2. d4", "e44 e5 Qxx 1-0|e4 ee d4 *|" },
  { "bare-tags", "[A Club night]\n[B 'b'][C: c ]\n1. e4 *", "<Club night> <b> <c> e4 *|" },
  { "typography", "[A “b”]\n1.\u00a032–28 19×28 ½–½", "<b> 32-28 19x28 1/2-1/2|" },
  { "padded-moves", "01. 1- 7 32 x 21 2.4x27x38* 1-1", "1-7 32x21 4x27x38 1-1|" },
  { "capital-cross", "1. 14 X 23 *", "14X23 *|" },
  { "numbers-out-of-place", "1. 3228 1923 2 33-29 2329 * 1 3228 *", "3228 1923 33-29 2329 *|3228 *|" },
  { "result-like-a-move", "[Result \"4-6\"]\n1. 4-6 1-7 4-6\n\n[A \"\"]", "<4-6> 4-6 1-7 4-6|<> *|" },
  { "quotes-in-tags", "[A \"a \"b\" \\\"]c\\n\"][B \"d\\\"]", "<a \"b\" \"]c\\n> <d\\> *|" },
  { "no-result", "1. e4 e5\n\n1. d4\n[A \"a\"]\n\n[A \"b\"]", "e4 e5 *|d4 *|<a> *|<b> *|" },
  { "numbers-start-again", "1. e4 e5\n1. d4 d5", "e4 e5 *|d4 d5 *|" },
  { "prose-keeps-its-tags", "[A \"a\"]\nSome words\n\n1. e4 *", "<a> {Some words} e4 *|" },
  { "title", "Club games 2024\n\n[A \"a\"] 1. e4 *", "<a> e4 *|" },
  { "open-comment", "1. e4 {a\n\n[A \"a\"] 1. d4 {b} *", "Game 1, line 1: A comment is not closed.|<a> d4 {b} *|" },
  { "open-variation", "1. c4 *\n1. e4\n(1. d4 *\n[A \"a\"] *", "c4 *|Game 2, line 3: A variation is not closed.|<a> *|" },
  { "stray-bracket", "1. e4 ) e5 * 1. d4", "Game 1, line 1: This “)” closes nothing.|d4 *|" },
  { "bad-tag", "[A \"a]\n[B \"b\"]\n1. e4\n[A \"a\"]", "Game 1, line 1: A tag is malformed: write [Name \"value\"].|<a> *|" },
};
/* clang-format on */

static MalletteRecordWordKind
classify (const char *word)
{
  return g_regex_match_simple ("^(N?[a-h][1-8][+#]?|\\d\\d?([-x]\\d\\d?)+)$", word, 0, 0)
           ? MALLETTE_RECORD_MOVE
           : MALLETTE_RECORD_OTHER;
}

static void
note_line (GString *seen, const MalletteRecordLine *line)
{
  if (line->introduction)
    g_string_append_printf (seen, "{%s} ", line->introduction->str);

  for (int i = 0; i < line->n_moves; i++) {
    const MalletteRecordWord *word = &line->moves[i];

    g_string_append_printf (seen, "%s ", word->text);
    for (guint j = 0; word->glyphs && j < word->glyphs->len; j++)
      g_string_append_printf (seen, "$%d ", word->glyphs->data[j]);
    if (word->comment)
      g_string_append_printf (seen, "{%s} ", word->comment->str);
    for (guint j = 0; word->variations && j < word->variations->len; j++) {
      note_line (g_string_append (seen, "( "), word->variations->pdata[j]);
      g_string_append (seen, ") ");
    }
  }
}

static MalletteMatch *
note_record (MalletteRecordText *record, MalletteImport *import, GError **error)
{
  GString *seen = ((Listener *) import)->seen;

  for (int i = 0; i < record->n_tags; i++)
    g_string_append_printf (seen, "<%s> ", record->tags[i].value);
  note_line (seen, &record->main);
  g_string_append (seen, record->result);

  return NULL;
}

static gboolean
note_error (MalletteImport *import, MalletteMatch *match, const GError *error)
{
  g_string_append_printf (((Listener *) import)->seen, "%s|", error ? error->message : "");

  return TRUE;
}

static void
test_case (gconstpointer data)
{
  static const MalletteRecordDialect dialect = { TRUE, classify, note_record };
  g_autoptr (GString) seen = g_string_new (NULL);
  Listener listener = { { .add = note_error }, seen };
  const Case *self = data;

  mallette_record_read (self->text, &dialect, &listener.import);
  g_assert_cmpstr (seen->str, ==, self->records);
}

static void
assert_too_many (const char *piece, int count, const char *records)
{
  g_autoptr (GString) text = g_string_new ("1. ");

  for (int i = 0; i <= count; i++)
    g_string_append (text, piece);
  g_string_append (text, "\n[A \"a\"] *");
  test_case (&(Case){ NULL, text->str, records });
}

static void
test_limits (void)
{
  assert_too_many ("(", MALLETTE_RECORD_MAX_NESTING,
                   "Game 1, line 1: The variations exceed the limit of 1000 levels.|<a> *|");
  assert_too_many ("()", MALLETTE_RECORD_MAX_VARIATIONS,
                   "Game 1, line 1: The game exceeds the limit of 20000 variations.|<a> *|");
  assert_too_many ("{a comment of over thirty-two bytes}", MALLETTE_RECORD_MAX_COMMENTS_SIZE / 32,
                   "Game 1, line 1: The comments exceed the limit of 2 MiB.|<a> *|");
  assert_too_many ("e4 ", MALLETTE_RECORD_MAX_MOVES,
                   "Game 1, line 1: The game exceeds the limit of 20000 plies.|<a> *|");
  assert_too_many ("e4", MALLETTE_MOVE_TEXT_SIZE,
                   "Game 1, line 1: A word exceeds the limit of 127 bytes.|<a> *|");
}

int
main (int argc, char **argv)
{
  testing_init (&argc, &argv);
  for (guint i = 0; i < G_N_ELEMENTS (cases); i++) {
    g_autofree char *path = g_strconcat ("/records/", cases[i].name, NULL);

    g_test_add_data_func (path, &cases[i], test_case);
  }
  g_test_add_func ("/records/limits", test_limits);

  return g_test_run ();
}
