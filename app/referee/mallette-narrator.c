#include "mallette-narrator.h"

#include "core/mallette-line.h"

/* What the log keeps where remembering is part of the game. */
#define SHORT_MEMORY 4

void
mallette_narrator_init (MalletteNarrator *self)
{
  self->log = g_list_store_new (MALLETTE_TYPE_SENTENCE);
  self->viewer = MALLETTE_NOBODY;
  self->logged = g_array_new (FALSE, FALSE, sizeof (MalletteMove));
}

void
mallette_narrator_clear (MalletteNarrator *self)
{
  g_clear_object (&self->log);
  g_clear_pointer (&self->logged, g_array_unref);
}

void
mallette_narrator_set_open (MalletteNarrator *self, gboolean open)
{
  if (self->is_open == open)
    return;

  self->is_open = open;
  g_array_set_size (self->logged, 0);
  g_list_store_remove_all (self->log);
}

static guint
count (GListStore *sentences)
{
  return g_list_model_get_n_items (G_LIST_MODEL (sentences));
}

static guint
get_end (GListStore *sentences, guint index)
{
  g_autoptr (MalletteSentence) sentence = g_list_model_get_item (G_LIST_MODEL (sentences), index);

  return sentence->n_steps;
}

/* How many of @moves are still the first steps of the current line, @most at most. */
static guint
count_same (GArray *moves, MalletteMatch *match, guint most)
{
  guint same = 0;

  while (same < MIN (moves->len, most) &&
         g_array_index (moves, MalletteMove, same) == mallette_match_get_step (match, same).move)
    same++;

  return same;
}

guint
mallette_narrator_count_news (MalletteNarrator *self, guint n_steps)
{
  guint n_news = 0;

  while (n_news < count (self->log) && get_end (self->log, n_news) > n_steps)
    n_news++;

  return n_news;
}

/* The sentences of the steps that are not logged yet, the latest first. */
static GPtrArray *
describe_steps (MalletteNarrator *self, MalletteMatch *match, guint n_steps)
{
  const MalletteRules *rules = mallette_match_get_game (match)->rules;
  GPtrArray *sentences = g_ptr_array_new_with_free_func (g_object_unref);
  const char *names[MALLETTE_MAX_SEATS];
  MalletteRules told = *rules;
  MalletteState state;

  if (self->is_open) {
    told.observe = NULL;
    told.observe_move = NULL;
  }

  mallette_match_get_names (match, names);
  mallette_match_copy_state_at (match, self->logged->len, &state);
  while (self->logged->len < n_steps) {
    const MalletteNode *node = mallette_match_get_node_at (match, self->logged->len + 1);
    MalletteMove move = mallette_node_get_step (node).move;
    char *text = mallette_rules_describe (&told, &state, move, self->viewer, names);

    g_array_append_val (self->logged, move);
    rules->apply (&state, move);
    if (text)
      g_ptr_array_add (
        sentences, mallette_sentence_new (text, mallette_node_get_owner (node), self->logged->len));
  }

  for (guint i = 0, last = sentences->len - 1; i < sentences->len / 2; i++) {
    gpointer early = sentences->pdata[i];

    sentences->pdata[i] = sentences->pdata[last - i];
    sentences->pdata[last - i] = early;
  }

  return sentences;
}

static void
write_log (MalletteNarrator *self, MalletteMatch *match, guint n_steps, gboolean afresh)
{
  gboolean forgets = !self->is_open &&
                     (mallette_match_get_game (match)->flags & MALLETTE_GAME_REMEMBERING) &&
                     !mallette_match_get_facts (match)->aid;
  guint same = count_same (self->logged, match, n_steps);
  g_autoptr (GPtrArray) fresh = NULL;

  if (afresh || (forgets && same < self->logged->len))
    same = 0;
  if (same == n_steps && same == self->logged->len)
    return;

  g_array_set_size (self->logged, same);
  fresh = describe_steps (self, match, n_steps);
  g_list_store_splice (self->log, 0, mallette_narrator_count_news (self, same), fresh->pdata,
                       fresh->len);
  if (forgets && count (self->log) > SHORT_MEMORY)
    g_list_store_splice (self->log, SHORT_MEMORY, count (self->log) - SHORT_MEMORY, NULL, 0);
}

void
mallette_narrator_tell (MalletteNarrator *self, MalletteMatch *match, int viewer, guint n_steps)
{
  const MalletteRules *rules = mallette_match_get_game (match)->rules;
  gboolean afresh = viewer != self->viewer && rules->observe;

  self->viewer = viewer;
  write_log (self, match, n_steps, afresh);
}
