/* From a record, whose main line its format has read, to a match. */

#include <string.h>

#include "result.h"
#include "tokens.h"

/* Reads the variations of the first @n_read moves of @line, which starts from @before. Returns the
 * length of the longest way through it. */
static int
read_variations (const MalletteRecordReading *reading,
                 const MalletteRecordLine *line,
                 gconstpointer before)
{
  const MalletteRules *rules = reading->game->rules;
  g_autofree gpointer state = g_memdup2 (before, rules->state_size);
  int longest = line->n_read;

  for (int i = 0; i < line->n_read; i++) {
    const GPtrArray *variations = line->moves[i].variations;

    for (guint j = 0; variations && j < variations->len; j++) {
      MalletteRecordLine *variation = variations->pdata[j];
      int length;

      variation->n_read = reading->read_line (state, variation, reading->data);
      length = i + read_variations (reading, variation, state);
      longest = MAX (longest, length);
    }
    rules->apply (state, line->moves[i].move);
  }

  return longest;
}

static void
add_text (char **comment, const char *text)
{
  char *joined = *comment ? g_strjoin (" ", *comment, text, NULL) : g_strdup (text);

  g_free (*comment);
  *comment = joined;
}

static void
add_notes (MalletteNode *node, const MalletteRecordWord *word)
{
  g_autoptr (GString) unplayed = NULL;

  if (word->comment)
    add_text (&mallette_node_edit_notes (node)->comment, word->comment->str);
  if (word->glyphs)
    g_byte_array_append (mallette_node_edit_notes (node)->glyphs, word->glyphs->data,
                         word->glyphs->len);

  for (guint i = 0; word->variations && i < word->variations->len; i++) {
    const MalletteRecordLine *variation = word->variations->pdata[i];

    if (variation->n_read == 0) {
      g_autofree char *text = mallette_record_quote (variation->source, variation->source_end);

      unplayed = unplayed ? unplayed : g_string_new (NULL);
      mallette_add_sentence (unplayed, "%s", text);
    }
  }

  if (unplayed)
    add_text (&mallette_node_edit_notes (node)->comment, unplayed->str);
}

/* Adds @line where @match stands. Returns FALSE if the rules end the game on the way. */
static gboolean
add_line (MalletteMatch *match, const MalletteRecordLine *line)
{
  g_autofree MalletteNode **nodes = g_new (MalletteNode *, line->n_read + 1);

  nodes[0] = mallette_match_get_node (match);
  for (int i = 0; i < line->n_read; i++) {
    if (mallette_match_get_actor (match) == MALLETTE_NOBODY)
      return FALSE;

    mallette_match_branch (match, line->moves[i].move);
    nodes[i + 1] = mallette_match_get_node (match);
    add_notes (nodes[i + 1], &line->moves[i]);
  }

  if (line->introduction && line->source_end)
    add_text (&mallette_node_edit_notes (nodes[MIN (line->n_read, 1)])->introduction,
              line->introduction->str);
  if (line->n_read < line->n_moves) {
    g_autofree char *rest = mallette_record_quote (line->moves[line->n_read].source,
                                                   line->source_end);

    add_text (&mallette_node_edit_notes (nodes[line->n_read])->comment, rest);
  }

  for (int i = 0; i < line->n_read; i++) {
    const GPtrArray *variations = line->moves[i].variations;

    for (guint j = 0; variations && j < variations->len; j++) {
      const MalletteRecordLine *variation = variations->pdata[j];

      if (variation->n_read == 0)
        continue;
      mallette_match_go_to (match, nodes[i]);
      if (!add_line (match, variation))
        return FALSE;
    }
  }

  return TRUE;
}

/* Returns FALSE if an automatic draw gets in the way of the moves, or of the result. */
static gboolean
add_tree (MalletteMatch *match, const MalletteRecordText *record)
{
  if (!add_line (match, &record->main))
    return FALSE;

  if (!mallette_match_is_on_main_line (match))
    mallette_match_go_to_end (match);
  if (record->main.introduction)
    add_text (&mallette_node_edit_notes (mallette_match_get_root (match))->comment,
              record->main.introduction->str);

  return mallette_record_get_winners (match) != 0 ||
         mallette_record_read_winners (record->result) <= 0;
}

static MalletteMatch *
start_patient (const MalletteRecordReading *reading, gconstpointer start, int n_plies)
{
  g_autofree char *position = reading->put_draws_off (start, n_plies);

  return mallette_match_new (reading->game, &reading->setup, position, NULL);
}

static gboolean
has_variations (const MalletteRecordLine *line)
{
  for (int i = 0; i < line->n_moves; i++) {
    if (line->moves[i].variations)
      return TRUE;
  }

  return FALSE;
}

/* A match knows these tags by their usual spelling. */
static const char *
respell (const char *name)
{
  static const char *const names[] = { "Event", "Site",   "Date", "Round", "White",
                                       "Black", "Result", "FEN",  "SetUp", "Termination" };

  for (guint i = 0; i < G_N_ELEMENTS (names); i++) {
    if (g_ascii_strcasecmp (name, names[i]) == 0)
      return names[i];
  }

  return name;
}

static void
adopt_tags (const MalletteRecordText *record, MalletteMatch *match, int white_seat)
{
  for (int i = 0; i < record->n_tags; i++) {
    const char *name = respell (record->tags[i].name), *value = record->tags[i].value;
    int seat = g_str_equal (name, "White") ? white_seat : 1 - white_seat;

    if (g_str_equal (name, "White") || g_str_equal (name, "Black")) {
      if (*value && !g_str_equal (value, "?"))
        mallette_match_set_seat (match, seat, value, MALLETTE_LEVEL_HUMAN);
      /* The tag is kept only if the seat does not hold it whole. */
      if (g_str_equal (value, mallette_match_get_seat (match, seat)->name))
        continue;
    }

    if (!g_strv_contains ((const char *[]){ "Result", "FEN", "SetUp", NULL }, name))
      mallette_match_set_tag (match, name, value);
  }
}

MalletteMatch *
mallette_record_make_match (MalletteRecordText *record,
                            const MalletteRecordReading *reading,
                            GError **error)
{
  MalletteMatch *match = mallette_match_new (reading->game, &reading->setup, reading->position,
                                             error);
  int longest = record->main.n_read = record->main.n_moves;
  g_autofree gpointer start = NULL;

  if (!match)
    return NULL;

  start = g_memdup2 (mallette_match_get_state (match), reading->game->rules->state_size);
  if (has_variations (&record->main)) {
    g_autoptr (MalletteMatch)
      patient = start_patient (reading, start, MALLETTE_RECORD_MAX_ALL_MOVES);

    longest = read_variations (reading, &record->main, mallette_match_get_state (patient));
  }

  /* Our draws are automatic, but people play on in a dead position, and past a repetition that
   * nobody claims. The match then starts from a position that says for how long. */
  if (!add_tree (match, record)) {
    mallette_match_unref (match);
    match = start_patient (reading, start,
                           longest + (mallette_record_read_winners (record->result) > 0));
    add_tree (match, record);
  }

  adopt_tags (record, match, reading->white_seat);
  mallette_record_adopt_result (record, reading, match);

  return match;
}
