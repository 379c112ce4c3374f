#include "result.h"

#include <string.h>

static const char *const results[2][3] = { { "1/2-1/2", "1-0", "0-1" }, { "1-1", "2-0", "0-2" } };

int
mallette_record_read_winners (const char *result)
{
  char *end;
  guint64 first = g_ascii_strtoull (result, &end, 10), second = first;
  const char *dash = end + strspn (end, " ");

  if (g_str_has_prefix (result, "½") || g_str_has_prefix (result, "0.5"))
    return 0;

  if (*dash == '-' || *dash == ':' || g_str_has_prefix (dash, "–"))
    second = g_ascii_strtoull (dash + strcspn (dash, "0123456789"), NULL, 10);
  if (first != second)
    return first > second ? 1 : 2;

  return first > 0 ? 0 : MALLETTE_RECORD_NO_RESULT;
}

int
mallette_record_get_winners (MalletteMatch *match)
{
  MalletteResult result;

  return mallette_match_get_result (match, &result) ? (int) result.winners % 3
                                                    : MALLETTE_RECORD_NO_RESULT;
}

/* Sites start with a player's name ("Ana won on time"), so only the last words count. */
static MalletteEnding
read_cause (const char *text)
{
  static const struct
  {
    const char *words;
    MalletteEnding ending;
  } causes[] = {
    { "time forfeit", MALLETTE_ENDING_TIME },
    { " on time", MALLETTE_ENDING_TIME },
    { "timeout", MALLETTE_ENDING_TIME },
    { "out of time", MALLETTE_ENDING_TIME },
    { "timeout vs insufficient material", MALLETTE_ENDING_TIME },
    { "abandoned", MALLETTE_ENDING_ABANDONED },
    { "abandonment", MALLETTE_ENDING_ABANDONED },
    { "resignation", MALLETTE_ENDING_RESIGNED },
    { "resigned", MALLETTE_ENDING_RESIGNED },
    { "resigns", MALLETTE_ENDING_RESIGNED },
    { "agreement", MALLETTE_ENDING_AGREED },
    { "agreed", MALLETTE_ENDING_AGREED },
    { "repetition", MALLETTE_ENDING_CLAIMED },
    { "move rule", MALLETTE_ENDING_CLAIMED },
  };
  g_autofree char *plain = g_strchomp (
    g_strdelimit (g_ascii_strdown (text ? text : "", -1), ".", ' '));

  for (guint i = 0; i < G_N_ELEMENTS (causes); i++) {
    if (g_str_has_suffix (plain, causes[i].words))
      return causes[i].ending;
  }

  return strcmp (plain, "time") == 0 ? MALLETTE_ENDING_TIME : MALLETTE_ENDING_NONE;
}

MalletteEnding
mallette_record_find_ending (MalletteMatch *match)
{
  MalletteEnding own = read_cause (mallette_match_get_tag (match, MALLETTE_RECORD_ENDING_TAG));

  return own ? own : read_cause (mallette_match_get_tag (match, "Termination"));
}

static void
end_match (MalletteMatch *match, const MalletteRecordReading *reading, int winners)
{
  MalletteEnding ending = mallette_record_find_ending (match);
  int loser = winners ? winners == 1 : mallette_match_get_actor (match);

  if (!ending && !winners && reading->can_claim_draw &&
      reading->can_claim_draw (mallette_match_get_state (match)))
    ending = MALLETTE_ENDING_CLAIMED;

  /* The cause counts only if it gives the result. */
  if (ending)
    mallette_match_end (match, ending, loser);
  if (mallette_record_get_winners (match) != winners)
    mallette_match_end (match, winners ? MALLETTE_ENDING_LOST : MALLETTE_ENDING_DRAWN, loser);
}

static gboolean
is_usual (const char *result)
{
  for (int i = 0; i < 6; i++) {
    if (strcmp (result, results[i / 3][i % 3]) == 0)
      return TRUE;
  }

  return FALSE;
}

void
mallette_record_adopt_result (const MalletteRecordText *record,
                              const MalletteRecordReading *reading,
                              MalletteMatch *match)
{
  const MalletteRecordTag *tag = mallette_record_find_tag (record, "Result");
  int winners = mallette_record_read_winners (record->result);

  if (winners != MALLETTE_RECORD_NO_RESULT && mallette_match_get_actor (match) != MALLETTE_NOBODY)
    end_match (match, reading, winners);

  if (!tag || mallette_record_read_winners (tag->value) != winners)
    return;

  /* The tag is kept where the match cannot say the same: a double forfeit, the points of a
   * tournament ("4-6"), a mate that was scored otherwise or not at all. */
  if (mallette_record_get_winners (match) != winners ||
      (!is_usual (tag->value) && strpbrk (tag->value, "+-") && !strstr (tag->value, "½")))
    mallette_match_set_tag (match, "Result", tag->value);
}

static const char *
name_result (int winners, gboolean two_points)
{
  return winners < 0 ? "*" : results[two_points ? 1 : 0][winners];
}

const char *
mallette_record_write_result (MalletteMatch *match, gboolean two_points)
{
  return name_result (mallette_record_get_winners (match), two_points);
}

const char *
mallette_record_write_result_tag (MalletteMatch *match, gboolean two_points)
{
  const char *kept = mallette_match_get_tag (match, "Result");
  gboolean was_over = kept && (*kept == '*' ||
                               mallette_record_read_winners (kept) != MALLETTE_RECORD_NO_RESULT);

  /* A kept tag no longer holds once the game has been played on to an end, or taken back. */
  if (!kept || was_over != (mallette_match_get_actor (match) == MALLETTE_NOBODY))
    return mallette_record_write_result (match, two_points);

  return is_usual (kept) ? name_result (mallette_record_read_winners (kept), two_points) : kept;
}
