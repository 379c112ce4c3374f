#include "mallette-finder.h"

#include <glib/gi18n-lib.h>

#include "mallette-wishes.h"
#include "shell/widgets/mallette-search-filter.h"

#define A_CHILDS_AGE 6
#define LEAST_PREFIX 4 /* of a word that is understood before it is whole */
#define MOST_NUMBER 999

typedef enum {
  RANK_NAME,
  RANK_OTHER_NAME, /* its French name or its id */
  RANK_KEYWORD,
  RANK_START_OF_NAME,
  RANK_PART_OF_NAME,
  RANK_ELSEWHERE,
  RANK_WISHED,
} Rank;

typedef enum {
  TERM_YEARS,
  TERM_PLAYERS,
  TERM_MINUTES,
  TERM_EASY,
  TERM_MEDIUM,
  TERM_HARD,
  TERM_CHILDREN,
  TERM_LUCK,
  TERM_STRATEGY,
  TERM_FILLER,
  TERM_NONE,
} Term;

static const char *const terms[TERM_NONE] = {
  /* Translators: this and the next nine are single words that the search understands, separated by
   * semicolons. Give as many as people would type. The first three go with a number. */
  N_ ("ans;an;âge"),
  N_ ("joueurs;joueuses;personnes"),
  N_ ("minutes;min;mn"),
  N_ ("faciles;simples"),
  N_ ("moyens;moyenne"),
  N_ ("difficiles;dur;durs;compliqués"),
  N_ ("enfants;bambins"),
  N_ ("hasard;chance"),
  N_ ("stratégie;réflexion"),
  /* Translators: words that the search skips beside those, as in "games for 6 year olds". */
  N_ ("jeu;jeux;pour;dès;à;partir;de;en;et;plus;les;un"),
};

/* A game's words, folded. */
typedef struct
{
  char *name;
  GPtrArray *other_names;
  GPtrArray *keywords;
  char *all;
} Entry;

struct _MalletteFinder
{
  GHashTable *entries;
  GPtrArray *terms[TERM_NONE]; /* folded, at the first search */

  char *text;
  GStrv words;
  MalletteWishes wishes;
  GStrv other_words; /* those that are no wish */
};

/* Both are lists with semicolons. */
static GPtrArray *
fold_lists (const char *first, const char *second)
{
  g_autofree char *both = g_strjoin (";", first, second, NULL);
  g_auto (GStrv) items = g_strsplit (both, ";", -1);
  GPtrArray *folded = g_ptr_array_new_with_free_func (g_free);

  for (int i = 0; items[i]; i++)
    g_ptr_array_add (folded, mallette_search_fold (items[i]));

  return folded;
}

static Entry *
entry_new (const MalletteGame *game)
{
  const char *name = mallette_game_translate (game, game->name);
  const char *keywords = game->keywords ? game->keywords : "";
  const char *own_keywords = *keywords ? mallette_game_translate (game, keywords) : "";
  g_autofree char *all = g_strjoin (" ", game->id, game->name, name, keywords, own_keywords,
                                    mallette_game_translate (game, game->family->title), NULL);
  Entry *self = g_new (Entry, 1);

  *self = (Entry){ mallette_search_fold (name), fold_lists (game->name, game->id),
                   fold_lists (keywords, own_keywords), mallette_search_fold (all) };

  return self;
}

static void
entry_free (gpointer data)
{
  Entry *self = data;

  g_free (self->name);
  g_ptr_array_unref (self->other_names);
  g_ptr_array_unref (self->keywords);
  g_free (self->all);
  g_free (self);
}

MalletteFinder *
mallette_finder_new (void)
{
  MalletteFinder *self = g_new0 (MalletteFinder, 1);

  self->entries = g_hash_table_new_full (NULL, NULL, NULL, entry_free);

  return self;
}

static void
forget_text (MalletteFinder *self)
{
  g_clear_pointer (&self->text, g_free);
  g_clear_pointer (&self->words, g_strfreev);
  g_clear_pointer (&self->other_words, g_strfreev);
  self->wishes = (MalletteWishes){ 0 };
}

void
mallette_finder_free (MalletteFinder *self)
{
  forget_text (self);
  for (Term term = 0; term < TERM_NONE; term++)
    g_clear_pointer (&self->terms[term], g_ptr_array_unref);
  g_hash_table_unref (self->entries);
  g_free (self);
}

static Term
find_term (MalletteFinder *self, const char *word)
{
  for (Term term = 0; word && term < TERM_NONE; term++) {
    if (!self->terms[term])
      self->terms[term] = fold_lists (terms[term], _ (terms[term]));

    for (guint i = 0; i < self->terms[term]->len; i++) {
      const char *known = self->terms[term]->pdata[i];

      if (strlen (word) >= LEAST_PREFIX ? g_str_has_prefix (known, word)
                                        : g_str_equal (known, word))
        return term;
    }
  }

  return TERM_NONE;
}

/* "6 years", or "age 6". */
static gboolean
take_quantity (MalletteFinder *self, const char *digits, const char *unit)
{
  int *const figures[] = { &self->wishes.age, &self->wishes.seats, &self->wishes.most_minutes };
  Term term = find_term (self, unit);
  guint64 number;

  if (term > TERM_MINUTES || !digits ||
      !g_ascii_string_to_unsigned (digits, 10, 1, MOST_NUMBER, &number, NULL))
    return FALSE;

  *figures[term] = (int) number;

  return TRUE;
}

static gboolean
take_word (MalletteFinder *self, const char *word)
{
  Term term = find_term (self, word);

  if (term >= TERM_EASY && term <= TERM_HARD)
    self->wishes.difficulty = 1 + (int) term - TERM_EASY;
  else if (term == TERM_CHILDREN && !self->wishes.age)
    self->wishes.age = A_CHILDS_AGE;
  else if (term == TERM_LUCK)
    self->wishes.kinds = 1 << MALLETTE_KIND_LUCK;
  else if (term == TERM_STRATEGY)
    self->wishes.kinds = 1 << MALLETTE_KIND_STRATEGY;

  return term != TERM_NONE;
}

static void
read_wishes (MalletteFinder *self, const char *text)
{
  /* A number stands apart, and "6+" is an age, as on the covers. */
  g_autoptr (GRegex) plus = g_regex_new ("(?<=\\d)\\s*\\+", 0, 0, NULL);
  g_autoptr (GRegex) number = g_regex_new ("\\d+", 0, 0, NULL);
  g_autofree char *aged = g_regex_replace_literal (plus, text, -1, 0, " ans ", 0, NULL);
  g_autofree char *spaced = g_regex_replace (number, aged, -1, 0, " \\0 ", 0, NULL);
  g_autofree char *folded = mallette_search_fold (spaced);
  g_auto (GStrv) words = g_strsplit (folded, " ", -1);
  g_autoptr (GStrvBuilder) others = g_strv_builder_new ();

  for (char **word = words; *word; word++) {
    if (take_quantity (self, word[0], word[1]) || take_quantity (self, word[1], word[0]))
      word++;
    else if (!take_word (self, *word))
      g_strv_builder_add (others, *word);
  }

  self->other_words = g_strv_builder_end (others);
}

void
mallette_finder_set_text (MalletteFinder *self, const char *text)
{
  forget_text (self);
  self->text = mallette_search_fold (text);
  self->words = g_strsplit (self->text, " ", -1);
  read_wishes (self, text);
}

gboolean
mallette_finder_is_searching (MalletteFinder *self)
{
  return self->text && *self->text;
}

static gboolean
holds_all (const Entry *entry, GStrv words)
{
  for (int i = 0; words[i]; i++) {
    if (!strstr (entry->all, words[i]))
      return FALSE;
  }

  return TRUE;
}

int
mallette_finder_rank (MalletteFinder *self, const MalletteGame *game)
{
  Entry *entry = g_hash_table_lookup (self->entries, game);
  const char *text = self->text;

  if (!mallette_finder_is_searching (self))
    return RANK_ELSEWHERE;

  if (!entry) {
    entry = entry_new (game);
    g_hash_table_insert (self->entries, (gpointer) game, entry);
  }

  if (g_str_equal (entry->name, text))
    return RANK_NAME;
  if (g_ptr_array_find_with_equal_func (entry->other_names, text, g_str_equal, NULL))
    return RANK_OTHER_NAME;
  if (g_ptr_array_find_with_equal_func (entry->keywords, text, g_str_equal, NULL))
    return RANK_KEYWORD;
  if (g_str_has_prefix (entry->name, text))
    return RANK_START_OF_NAME;
  if (strstr (entry->name, text))
    return RANK_PART_OF_NAME;

  if (mallette_wishes_count (&self->wishes) == 0)
    return holds_all (entry, self->words) ? RANK_ELSEWHERE : MALLETTE_NOT_FOUND;

  return mallette_wishes_are_met (&self->wishes, game) && holds_all (entry, self->other_words)
           ? RANK_WISHED
           : MALLETTE_NOT_FOUND;
}
