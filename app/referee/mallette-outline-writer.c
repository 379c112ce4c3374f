/* Side lines may be nested thousands deep, so those that wait are on a stack of our own. */

#include "mallette-outline-writer.h"

#include <glib/gi18n-lib.h>

#include "core/mallette-line.h"
#include "mallette-notes.h"
#include "players/mallette-turn.h"

#define MOST_SENTENCES 3  /* in one entry */
#define MOST_ENTRIES 24   /* in one passage of a side line */
#define CHAPTER_STEPS 64  /* or a few more */
#define DEALING_STEPS 256 /* within which a heading looks for the first decision of its deal */

/* A line, and how far it has been written. */
typedef struct
{
  MalletteNode *head; /* its first step of its own */
  MalletteNode *at;
  guint level;
  gboolean has_begun;
  int number, seat; /* of the last turn */
  int deal;
  int n_deals;         /* on the main line */
  MalletteState state; /* only the game's part of it is allocated */
} Line;

typedef struct
{
  MalletteOutlinePlan plan;
  const MalletteRules *rules;
  const char *names[MALLETTE_MAX_SEATS];
  GPtrArray *passages;
  GHashTable *ends;
  GPtrArray *lines;
  MallettePassage *open;    /* the passage that the next turn may join */
  MallettePassage *heading; /* the last, until it has found the first decision of its deal */
  guint heading_depth;
} Writer;

static gsize
get_line_size (Writer *self)
{
  return G_STRUCT_OFFSET (Line, state) + self->rules->state_size;
}

static MalletteNode *
peek (Writer *self, const Line *line)
{
  guint depth = mallette_node_get_depth (line->at) + 1;
  MalletteNode *node = line->head;

  if (!self->plan.has_side_lines)
    return depth <= self->plan.n_steps ? mallette_match_get_node_at (self->plan.match, depth)
                                       : NULL;
  if (depth > mallette_node_get_depth (node))
    return mallette_node_get_next (line->at);

  while (mallette_node_get_depth (node) > depth)
    node = mallette_node_get_parent (node);

  return node;
}

static int
get_deal (Writer *self, const Line *line)
{
  return self->rules->deal ? self->rules->deal (&line->state) : 0;
}

static void
advance (Writer *self, Line *line, MalletteNode *node)
{
  if (self->heading && line->level == 0 && mallette_node_get_step (node).actor >= 0)
    g_steal_pointer (&self->heading)->node = line->at;

  self->rules->apply (&line->state, mallette_node_get_step (node).move);
  line->at = node;
}

/* Goes through one decision of several steps, and returns its notation if it has an entry. */
static char *
notate_decision (Writer *self, Line *line)
{
  const MalletteRules *rules = self->rules;
  int seat = rules->actor (&line->state), n_moves = 0;
  MalletteMove moves[MALLETTE_MAX_LINE];
  gboolean is_seen = TRUE;
  MalletteState seen;

  mallette_rules_observe (rules, &line->state, self->plan.viewer, &seen);
  do {
    MalletteNode *node = peek (self, line);
    MalletteMove move = moves[n_moves++] = mallette_node_get_step (node).move;

    is_seen &= mallette_rules_observe_move (rules, &line->state, move, self->plan.viewer) == move;
    advance (self, line, node);
  } while (n_moves < MALLETTE_MAX_LINE && peek (self, line) &&
           rules->actor (&line->state) == seat && rules->continues_turn &&
           rules->continues_turn (&line->state));

  return is_seen ? mallette_turn_notate (rules, &seen, moves, n_moves, TRUE) : g_strdup ("?");
}

static void
notate_turn (Writer *self, Line *line, MalletteEntry *entry)
{
  while (!entry->text && peek (self, line)) {
    entry->seat = self->rules->actor (&line->state);
    if (entry->seat >= 0)
      entry->text = notate_decision (self, line);
    else
      advance (self, line, peek (self, line));
  }

  entry->number = line->number += entry->seat <= line->seat;
  line->seat = entry->seat;
}

/* A turn is what one seat sets off, with one decision at most, and the silent steps after it. */
static void
tell_turn (Writer *self, Line *line, MalletteEntry *entry)
{
  GString *text = g_string_new (NULL);
  gboolean has_decided = FALSE;
  int n_sentences = 0;

  for (MalletteNode *node; (node = peek (self, line));) {
    g_autofree char *sentence = mallette_rules_describe (self->rules, &line->state,
                                                         mallette_node_get_step (node).move,
                                                         self->plan.viewer, self->names);
    int owner = mallette_node_get_owner (node);
    gboolean decides = mallette_node_get_step (node).actor >= 0 &&
                       !(self->rules->continues_turn && self->rules->continues_turn (&line->state));

    if (n_sentences > 0 &&
        (get_deal (self, line) != line->deal || mallette_node_get_notes (line->at) ||
         (decides && has_decided) ||
         ((sentence || owner >= 0) && (owner != entry->seat || n_sentences == MOST_SENTENCES))))
      break;

    if (sentence) {
      mallette_add_sentence (text, "%s", sentence);
      entry->seat = owner;
      has_decided |= decides;
      n_sentences++;
    }
    advance (self, line, node);
  }

  entry->text = g_string_free (text, n_sentences == 0);
}

static MallettePassage *
add_passage (Writer *self, Line *line, MallettePassageKind kind)
{
  MallettePassage *passage = mallette_passage_new (kind, line->level);

  passage->opens_line = line->level > 0 && !line->has_begun;
  line->has_begun = TRUE;
  g_ptr_array_add (self->passages, passage);
  self->open = NULL;

  return passage;
}

static void
add_comment (Writer *self, Line *line, MalletteNode *node, const char *comment)
{
  g_autofree char *prose = mallette_comment_get_prose (comment);

  if (*prose) {
    MallettePassage *passage = add_passage (self, line, MALLETTE_PASSAGE_COMMENT);

    passage->text = g_steal_pointer (&prose);
    passage->node = node;
  }
}

static void
add_heading (Writer *self, Line *line)
{
  int number = ++line->n_deals;
  GString *text = g_string_new (NULL);
  MalletteState seen;

  if (self->rules->observe && !self->rules->die_face)
    /* Translators: %d is the number of a deal of cards. */
    g_string_printf (text, _ ("Donne %d"), number);
  else
    /* Translators: %d is the number of a game within a match. */
    g_string_printf (text, _ ("Manche %d"), number);

  mallette_rules_observe (self->rules, &line->state, self->plan.viewer, &seen);
  if (number > 1 && mallette_match_get_setup (self->plan.match)->n_seats == 2)
    g_string_append_printf (text, " · %d – %d", self->rules->score (&seen, 0),
                            self->rules->score (&seen, 1));

  self->heading = add_passage (self, line, MALLETTE_PASSAGE_HEADING);
  self->heading->text = g_string_free (text, FALSE);
  self->heading_depth = mallette_node_get_depth (line->at);
}

static void
add_glyphs (MalletteEntry *entry, const MalletteNotes *notes)
{
  GString *text = g_string_new (entry->text);

  for (guint i = 0; i < notes->glyphs->len; i++) {
    guint glyph = notes->glyphs->data[i];
    g_autofree char *sign = mallette_glyph_to_text (glyph);
    gboolean judges = glyph <= MALLETTE_LAST_MOVE_GLYPH && !entry->glyph;

    g_string_append_printf (text, "%s%s", judges && entry->number && i == 0 ? "" : " ", sign);
    if (judges)
      entry->glyph = glyph;
  }

  g_free (entry->text);
  entry->text = g_string_free (text, FALSE);
}

static void
add_entry (Writer *self, Line *line, const MalletteEntry *entry)
{
  GArray *entries = self->open ? self->open->entries : NULL;

  if (!entries || !entry->number || entries->len == MOST_ENTRIES ||
      (line->level == 0 && g_array_index (entries, MalletteEntry, 0).number != entry->number))
    self->open = add_passage (self, line, MALLETTE_PASSAGE_TURNS);
  g_array_append_vals (self->open->entries, entry, 1);
}

/* Takes @entry, whose own steps are @nodes, with what is written on those. */
static void
add_turn (Writer *self, Line *line, MalletteEntry *entry, GPtrArray *nodes)
{
  for (guint i = 0; i < nodes->len; i++) {
    const MalletteNotes *notes = mallette_node_get_notes (nodes->pdata[i]);

    if (notes)
      add_comment (self, line, line->at, notes->introduction);
    if (notes && entry->text)
      add_glyphs (entry, notes);
    if (entry->text)
      g_hash_table_insert (self->ends, nodes->pdata[i], line->at);
  }

  entry->first = nodes->pdata[0];
  entry->last = line->at;
  if (entry->text)
    add_entry (self, line, entry);

  for (guint i = 0; i < nodes->len; i++) {
    if (mallette_node_get_notes (nodes->pdata[i]))
      add_comment (self, line, nodes->pdata[i], mallette_node_get_notes (nodes->pdata[i])->comment);
  }
}

/* Has the line of @head and those of its later siblings written next, from where @from stands. */
static void
add_side_lines (Writer *self, const Line *from, MalletteNode *head, guint position)
{
  for (; head; head = mallette_node_get_next_sibling (head)) {
    Line *line = g_memdup2 (from, get_line_size (self));

    line->head = head;
    line->level++;
    line->has_begun = FALSE;
    g_ptr_array_insert (self->lines, position, line);
  }
}

static void
begin_deal (Writer *self, Line *line)
{
  line->deal = get_deal (self, line);
  line->number = 1;
  line->seat = MALLETTE_NOBODY;
  if (line->level == 0)
    add_heading (self, line);
}

static void
write_turn (Writer *self, Line *line)
{
  g_autoptr (GPtrArray) nodes = g_ptr_array_new ();
  guint position = self->lines->len;
  g_autofree Line *before = NULL;
  MalletteEntry entry = { 0 };

  if (get_deal (self, line) != line->deal)
    begin_deal (self, line);

  before = g_memdup2 (line, get_line_size (self));
  (mallette_rules_has_notation (self->rules) ? notate_turn : tell_turn) (self, line, &entry);
  if (self->heading && !self->heading->node)
    self->heading->node = line->at;

  for (MalletteNode *node = line->at;
       node != before->at && mallette_node_get_depth (node) >= mallette_node_get_depth (line->head);
       node = mallette_node_get_parent (node))
    g_ptr_array_insert (nodes, 0, node);

  if (nodes->len > 0)
    add_turn (self, line, &entry, nodes);
  else
    g_free (entry.text);

  for (guint i = 0; i < nodes->len && self->plan.has_side_lines; i++) {
    if (nodes->pdata[i] != line->head)
      add_side_lines (self, before, mallette_node_get_next_sibling (nodes->pdata[i]), position);
  }
  if (self->lines->len > position)
    self->open = NULL;
}

static void
begin_main_line (Writer *self, Line *line)
{
  const MalletteNotes *notes = mallette_node_get_notes (line->at);

  if (notes)
    add_comment (self, line, line->at, notes->comment);

  begin_deal (self, line);
  if (self->rules->first_turn)
    line->number = self->rules->first_turn (&line->state);
}

static guint64
digest_node (guint64 digest, const MalletteNode *node)
{
  const MalletteNotes *notes = mallette_node_get_notes (node);

  digest = mallette_mix (digest + GPOINTER_TO_SIZE (node)) + mallette_node_get_step (node).move;
  digest = mallette_mix (digest) + mallette_node_get_ending (node, NULL);
  if (!notes)
    return digest;

  digest = mallette_mix (digest) + g_str_hash (notes->comment ? notes->comment : "");
  digest = mallette_mix (digest) + g_str_hash (notes->introduction ? notes->introduction : "");
  for (guint i = 0; i < notes->glyphs->len; i++)
    digest = mallette_mix (digest) + notes->glyphs->data[i];

  return digest;
}

/* Of the lines that start with @head and with its later siblings. */
static guint64
digest_side_lines (guint64 digest, const MalletteNode *head)
{
  const MalletteNode *fork = head ? mallette_node_get_parent (head) : NULL;

  for (const MalletteNode *node = head; node;) {
    digest = digest_node (digest + mallette_node_get_depth (node), node);
    if (mallette_node_get_first_child (node)) {
      node = mallette_node_get_first_child (node);
      continue;
    }

    while (!mallette_node_get_next_sibling (node) && mallette_node_get_parent (node) != fork)
      node = mallette_node_get_parent (node);
    node = mallette_node_get_next_sibling (node);
  }

  return digest;
}

/* Of the main line from @start to one step past @depth, since that step tells where a turn ends. */
static guint64
digest_stretch (Writer *self, const Line *start, guint depth)
{
  g_autofree Line *line = g_memdup2 (start, get_line_size (self));
  guint64 digest = digest_node (mallette_mix (mallette_match_hash_names (self->plan.match)) +
                                  self->plan.has_side_lines,
                                line->at);

  while (mallette_node_get_depth (line->at) <= depth) {
    MalletteNode *node = peek (self, line);

    if (self->plan.has_side_lines)
      digest = digest_side_lines (digest, node ? mallette_node_get_next_sibling (node)
                                               : mallette_node_get_first_child (line->at));
    if (!node)
      break;

    digest = digest_node (digest, node);
    line->at = node;
  }

  return digest;
}

/* A chapter ends where nothing that follows could change its passages. */
static gboolean
ends_chapter (Writer *self, const Line *line, const Line *start)
{
  guint depth = mallette_node_get_depth (line->at);

  return line->level == 0 && depth >= mallette_node_get_depth (start->at) + CHAPTER_STEPS &&
         (!self->heading || depth >= self->heading_depth + DEALING_STEPS) &&
         (!mallette_rules_has_notation (self->rules) ||
          line->seat == mallette_match_get_setup (self->plan.match)->n_seats - 1);
}

static void
chapter_clear (gpointer data)
{
  MalletteChapter *chapter = data;

  g_ptr_array_unref (chapter->passages);
  g_hash_table_unref (chapter->ends);
  g_bytes_unref (chapter->start);
  g_clear_pointer (&chapter->end, g_bytes_unref);
}

static void
chapter_unref (gpointer chapter)
{
  g_rc_box_release_full (chapter, chapter_clear);
}

static MalletteChapter *
write_chapter (Writer *self, GBytes *start)
{
  MalletteChapter *chapter = g_rc_box_new0 (MalletteChapter);
  const Line *first = g_bytes_get_data (start, NULL);

  chapter->start = g_bytes_ref (start);
  chapter->passages = self->passages = g_ptr_array_new_with_free_func (g_object_unref);
  chapter->ends = self->ends = g_hash_table_new (NULL, NULL);
  self->open = self->heading = NULL;

  g_ptr_array_add (self->lines, g_memdup2 (first, get_line_size (self)));
  if (first->at == first->head)
    begin_main_line (self, self->lines->pdata[0]);

  while (self->lines->len > 0) {
    g_autofree Line *left = NULL;
    Line *line = self->lines->pdata[self->lines->len - 1];

    if (peek (self, line) && !ends_chapter (self, line, first)) {
      write_turn (self, line);
      continue;
    }

    left = g_ptr_array_steal_index (self->lines, self->lines->len - 1);
    self->open = NULL;
    if (left->level == 0)
      chapter->depth = mallette_node_get_depth (left->at);

    if (peek (self, left))
      chapter->end = g_bytes_new (left, get_line_size (self));
    /* A line that was resigned may have been played on. */
    else if (self->plan.has_side_lines)
      add_side_lines (self, left, mallette_node_get_first_child (left->at), self->lines->len);
  }

  chapter->digest = digest_stretch (self, first, chapter->depth);

  return chapter;
}

static GBytes *
make_start (Writer *self)
{
  Line *line = g_malloc0 (get_line_size (self));

  mallette_match_copy_state_at (self->plan.match, 0, &line->state);
  line->head = line->at = mallette_match_get_root (self->plan.match);

  return g_bytes_new_take (line, get_line_size (self));
}

GPtrArray *
mallette_outline_write (const MalletteOutlinePlan *plan, const GPtrArray *earlier)
{
  g_autoptr (GPtrArray) lines = g_ptr_array_new ();
  Writer self = { *plan, mallette_match_get_game (plan->match)->rules, .lines = lines };
  GPtrArray *chapters = g_ptr_array_new_with_free_func (chapter_unref);
  g_autoptr (GBytes) first = make_start (&self);

  mallette_match_get_names (plan->match, self.names);

  for (GBytes *start = first; start;) {
    MalletteChapter *chapter = earlier && chapters->len < earlier->len
                                 ? earlier->pdata[chapters->len]
                                 : NULL;

    if (chapter && g_bytes_equal (chapter->start, start) &&
        chapter->digest == digest_stretch (&self, g_bytes_get_data (start, NULL), chapter->depth))
      g_rc_box_acquire (chapter);
    else
      chapter = write_chapter (&self, start);

    g_ptr_array_add (chapters, chapter);
    start = chapter->end;
  }

  return chapters;
}
