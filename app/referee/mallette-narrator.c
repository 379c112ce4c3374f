#include "mallette-narrator.h"

#include "core/mallette-line.h"

/* What the log keeps where remembering is part of the game. */
#define SHORT_MEMORY 4

typedef struct
{
  MalletteMove move;
  guint n_sentences; /* so far */
} Told;

/* A line of the match, as one viewer saw it. */
typedef struct
{
  GArray *steps; /* Told */
  GPtrArray *sentences;
} Account;

static void
account_free (gpointer data)
{
  Account *account = data;

  g_array_unref (account->steps);
  g_ptr_array_unref (account->sentences);
  g_free (account);
}

static gboolean
is_same (gconstpointer a, gconstpointer b)
{
  const MalletteSentence *one = a, *other = b;

  return one->n_steps == other->n_steps && one->seat == other->seat &&
         g_str_equal (one->text, other->text);
}

void
mallette_narrator_init (MalletteNarrator *self)
{
  self->log = mallette_roll_new (MALLETTE_TYPE_SENTENCE, is_same);
  self->accounts = g_hash_table_new_full (NULL, NULL, NULL, account_free);
}

void
mallette_narrator_clear (MalletteNarrator *self)
{
  g_clear_object (&self->log);
  g_clear_pointer (&self->accounts, g_hash_table_unref);
}

guint
mallette_narrator_count_news (MalletteNarrator *self, guint n_steps)
{
  const GPtrArray *log = mallette_roll_peek (self->log);
  guint n_news = 0;

  while (n_news < log->len && ((MalletteSentence *) log->pdata[n_news])->n_steps > n_steps)
    n_news++;

  return n_news;
}

static Account *
get_account (MalletteNarrator *self, MalletteMatch *match, const MalletteSight *sight)
{
  gpointer key = GINT_TO_POINTER (sight->game->rules->observe ? 2 * sight->viewer + !!sight->is_open
                                                              : 0);
  guint names = mallette_match_hash_names (match);
  Account *account;

  if (names != self->names)
    g_hash_table_remove_all (self->accounts);
  self->names = names;

  account = g_hash_table_lookup (self->accounts, key);
  if (!account) {
    account = g_new (Account, 1);
    account->steps = g_array_new (FALSE, FALSE, sizeof (Told));
    account->sentences = g_ptr_array_new_with_free_func (g_object_unref);
    g_hash_table_insert (self->accounts, key, account);
  }

  return account;
}

static guint
count_sentences (const Account *account, guint n_steps)
{
  return n_steps > 0 ? g_array_index (account->steps, Told, n_steps - 1).n_sentences : 0;
}

/* How many of the steps of @account are still the first of the current line, @most at most. */
static guint
count_same (const Account *account, MalletteMatch *match, guint most)
{
  guint same = 0;

  while (same < MIN (account->steps->len, most) &&
         g_array_index (account->steps, Told, same).move ==
           mallette_match_get_step (match, same).move)
    same++;

  return same;
}

static void
write_account (Account *account, MalletteMatch *match, const MalletteSight *sight, guint n_steps)
{
  guint same = count_same (account, match, n_steps);
  MalletteRules rules = *sight->game->rules;
  const char *names[MALLETTE_MAX_SEATS];
  MalletteState state;

  if (same == n_steps)
    return;

  if (sight->is_open) {
    rules.observe = NULL;
    rules.observe_move = NULL;
  }

  g_ptr_array_set_size (account->sentences, (int) count_sentences (account, same));
  g_array_set_size (account->steps, same);
  mallette_match_get_names (match, names);
  mallette_match_copy_state_at (match, same, &state);

  for (guint depth = same + 1; depth <= n_steps; depth++) {
    const MalletteNode *node = mallette_match_get_node_at (match, depth);
    MalletteMove move = mallette_node_get_step (node).move;
    char *text = mallette_rules_describe (&rules, &state, move, sight->viewer, names);

    if (text)
      g_ptr_array_add (account->sentences,
                       mallette_sentence_new (text, mallette_node_get_owner (node), depth));
    g_array_append_vals (account->steps, &(Told){ move, account->sentences->len }, 1);
    rules.apply (&state, move);
  }
}

void
mallette_narrator_tell (MalletteNarrator *self,
                        MalletteMatch *match,
                        const MalletteSight *sight,
                        guint n_steps)
{
  gboolean forgets = !sight->is_open && (sight->game->flags & MALLETTE_GAME_REMEMBERING) &&
                     !mallette_match_get_facts (match)->aid;
  Account *account = get_account (self, match, sight);
  g_autoptr (GPtrArray) log = g_ptr_array_new ();
  guint end;

  write_account (account, match, sight, n_steps);
  end = count_sentences (account, n_steps);

  g_ptr_array_set_size (log, (int) (forgets ? MIN (end, SHORT_MEMORY) : end));
  for (guint i = 0; i < log->len; i++)
    log->pdata[i] = account->sentences->pdata[end - 1 - i];
  mallette_roll_set (self->log, log);
}
