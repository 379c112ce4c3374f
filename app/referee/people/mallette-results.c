#include "mallette-results.h"

#define RUN_FOR_ADVICE 3

GArray *
mallette_results_new (void)
{
  return g_array_new (FALSE, TRUE, sizeof (MalletteTally));
}

int
mallette_top_score_get_best (MalletteTopScore self)
{
  return self.scoring == MALLETTE_SCORING_HIGHEST_WINS ? self.score : MALLETTE_NO_SCORE;
}

static void
add_score (MalletteTopScore *top, MalletteTopScore other)
{
  if (other.score == MALLETTE_NO_SCORE)
    return;

  if (top->score != MALLETTE_NO_SCORE && top->options != other.options)
    other.scoring = MALLETTE_SCORING_UNRANKED;
  top->score = MAX (top->score, other.score);
  top->options = other.options;
  top->scoring = MAX (top->scoring, other.scoring);
}

static MalletteTally *
find_tally (GArray *results, const char *person, const MalletteGame *game, MalletteLevel level)
{
  MalletteTally first = { .game = game, .level = level, .top.score = MALLETTE_NO_SCORE };

  for (guint i = 0; i < results->len; i++) {
    MalletteTally *tally = &g_array_index (results, MalletteTally, i);

    if (tally->game == game && tally->level == level && g_str_equal (tally->person, person))
      return tally;
  }

  g_strlcpy (first.person, person, sizeof first.person);
  g_array_append_val (results, first);

  return &g_array_index (results, MalletteTally, results->len - 1);
}

void
mallette_results_add (GArray *results, MallettePeople *people, const MallettePastGame *past)
{
  /* At a game of luck, one level is like another. */
  MalletteLevel level = past->level != MALLETTE_LEVEL_HUMAN &&
                            past->game->kind == MALLETTE_KIND_LUCK
                          ? MALLETTE_LEVEL_EXPERT
                          : past->level;

  for (guint i = 0; i < past->outcomes->len; i++) {
    const MalletteOutcome *outcome = &g_array_index (past->outcomes, MalletteOutcome, i);
    const MallettePerson *person = mallette_people_adopt (people, outcome->key, outcome->name);
    MalletteTally *tally = find_tally (results, person->id, past->game, level);
    gboolean won = outcome->fate == MALLETTE_FATE_WON, drawn = outcome->fate == MALLETTE_FATE_DRAWN;

    if (outcome->assisted) {
      tally->n_assisted++;
      tally->n_assisted_wins += won;
      continue;
    }

    tally->medals |= outcome->medals;
    tally->n_played++;
    tally->n_won += won;
    tally->n_drawn += drawn;
    add_score (&tally->top, (MalletteTopScore){ outcome->score, past->options, past->scoring });
    tally->streak = won ? MAX (tally->streak, 0) + 1 : drawn ? 0 : MIN (tally->streak, 0) - 1;
    tally->best_streak = MAX (tally->best_streak, tally->streak);
  }
}

GArray *
mallette_results_new_for_history (MallettePeople *people, GPtrArray *history)
{
  GArray *results = mallette_results_new ();

  for (guint i = history->len; i-- > 0;)
    mallette_results_add (results, people, history->pdata[i]);

  return results;
}

MalletteSticker
mallette_results_get_sticker (GArray *results, const char *person, const MalletteGame *game)
{
  MalletteSticker sticker = { .top.score = MALLETTE_NO_SCORE };

  for (guint i = 0; i < results->len; i++) {
    const MalletteTally *tally = &g_array_index (results, MalletteTally, i);

    if (tally->game == game && g_str_equal (tally->person, person)) {
      sticker.n_played += tally->n_played + tally->n_assisted;
      sticker.n_won += tally->n_won + tally->n_assisted_wins;
      sticker.medals |= tally->medals;
      add_score (&sticker.top, tally->top);
    }
  }

  return sticker;
}

MalletteAlbum
mallette_results_get_album (GArray *results, const char *person)
{
  g_autoptr (GHashTable) games = g_hash_table_new (NULL, NULL);
  MalletteAlbum album = { 0 };

  for (guint i = 0; i < results->len; i++) {
    const MalletteTally *tally = &g_array_index (results, MalletteTally, i);

    if (g_str_equal (tally->person, person) && g_hash_table_add (games, (gpointer) tally->game)) {
      MalletteSticker sticker = mallette_results_get_sticker (results, person, tally->game);

      album.n_tried++;
      album.n_won += sticker.n_won > 0;
      album.n_medals += __builtin_popcount (sticker.medals);
    }
  }

  return album;
}

static MalletteRivalry *
find_rivalry (GArray *rivalries, const MallettePerson *rival)
{
  guint i = 0;

  while (i < rivalries->len && g_array_index (rivalries, MalletteRivalry, i).rival != rival)
    i++;
  if (i == rivalries->len)
    g_array_append_vals (rivalries, &(MalletteRivalry){ rival }, 1);

  return &g_array_index (rivalries, MalletteRivalry, i);
}

static void
add_meetings (GArray *rivalries,
              MallettePeople *people,
              GArray *outcomes,
              const MalletteOutcome *own)
{
  const MallettePerson *person = mallette_people_find (people, own->key);

  for (guint i = 0; i < outcomes->len; i++) {
    const MalletteOutcome *other = &g_array_index (outcomes, MalletteOutcome, i);
    const MallettePerson *rival = mallette_people_find (people, other->key);
    MalletteRivalry *rivalry;

    if (!rival || rival == person || rival->removed ||
        (own->fate == other->fate && own->fate != MALLETTE_FATE_DRAWN))
      continue;

    rivalry = find_rivalry (rivalries, rival);
    rivalry->n_won += own->fate > other->fate;
    rivalry->n_drawn += own->fate == other->fate;
    rivalry->n_lost += own->fate < other->fate;
  }
}

static int
count_meetings (const MalletteRivalry *rivalry)
{
  return rivalry->n_won + rivalry->n_drawn + rivalry->n_lost;
}

static int
compare_rivalries (gconstpointer a, gconstpointer b)
{
  return count_meetings (b) - count_meetings (a);
}

GArray *
mallette_list_rivalries (MallettePeople *people, GPtrArray *history, const MallettePerson *person)
{
  GArray *rivalries = g_array_new (FALSE, TRUE, sizeof (MalletteRivalry));

  for (guint game = 0; game < history->len; game++) {
    GArray *outcomes = ((const MallettePastGame *) history->pdata[game])->outcomes;

    for (guint i = 0; i < outcomes->len; i++) {
      const MalletteOutcome *own = &g_array_index (outcomes, MalletteOutcome, i);

      if (mallette_people_find (people, own->key) == person)
        add_meetings (rivalries, people, outcomes, own);
    }
  }
  g_array_sort (rivalries, compare_rivalries);

  return rivalries;
}

MalletteLevel
mallette_tally_suggest_level (const MalletteTally *tally)
{
  int direction = tally->streak > 0 ? 1 : -1;

  if (ABS (tally->streak) < RUN_FOR_ADVICE || tally->level == MALLETTE_LEVEL_HUMAN ||
      tally->level == MALLETTE_LEVEL_ADAPTIVE)
    return tally->level;

  for (int level = tally->level + direction;
       level > MALLETTE_LEVEL_RANDOM && level < MALLETTE_N_LEVELS; level += direction) {
    if (mallette_game_offers_level (tally->game, level))
      return level;
  }

  return tally->level;
}
