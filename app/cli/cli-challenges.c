/* challenges: the challenges of a game. */

#include <stdio.h>

#include "cli.h"
#include "core/files/mallette-json.h"
#include "players/mallette-turn-list.h"
#include "referee/challenges/mallette-attempt.h"

/* With no stand-in names, since JSON is the same in every language. */
static JsonNode *
make_save (MalletteChallenge *challenge, MalletteMatch *match)
{
  const MalletteSetup *setup = mallette_match_get_setup (match);
  g_autofree char *text = NULL;

  for (int seat = 0; seat < setup->n_seats; seat++) {
    MalletteSeat *entry = mallette_match_get_seat (match, seat);

    mallette_match_set_seat (match, seat, (const char[]){ (char) ('A' + seat), 0 }, entry->level);
  }
  mallette_match_set_tag (match, "Goal", mallette_challenge_get_source_goal (challenge));
  text = mallette_save_to_text (match);

  return json_from_string (text, NULL);
}

static gboolean
add_challenge (JsonBuilder *builder, MalletteChallenge *challenge, GError **error)
{
  const MalletteRules *rules = mallette_challenge_get_game (challenge)->rules;
  g_autoptr (MalletteAttempt) attempt = mallette_attempt_new (challenge, error);
  g_autoptr (MalletteMatch) match = attempt ? mallette_challenge_start (challenge, error) : NULL;
  g_autoptr (GArray) solutions = NULL;

  if (!match)
    return FALSE;

  json_builder_begin_object (builder);
  mallette_json_add_string (builder, "id", mallette_challenge_get_id (challenge));
  mallette_json_add_integer (builder, "difficulty", mallette_challenge_get_difficulty (challenge));
  json_builder_add_value (json_builder_set_member_name (builder, "save"),
                          make_save (challenge, match));

  solutions = mallette_attempt_list_solutions (attempt);
  mallette_json_begin_array (builder, "solutions");
  for (guint i = 0; i < solutions->len; i++) {
    g_autofree char *text = mallette_turn_write_words (
      rules, mallette_match_get_state (match), &g_array_index (solutions, MalletteCandidate, i));
    g_auto (GStrv) words = g_strsplit (text, " ", -1);

    json_builder_begin_array (builder);
    for (int j = 0; words[j]; j++)
      json_builder_add_string_value (builder, words[j]);
    json_builder_end_array (builder);
  }
  json_builder_end_array (builder);
  json_builder_end_object (builder);

  return TRUE;
}

gboolean
cli_challenges (Call *call, GError **error)
{
  const MalletteGame *game = mallette_registry_find (call->registry, call->arguments[0], error);
  g_autoptr (GPtrArray) challenges = game ? mallette_challenges_load (game, error) : NULL;
  g_autoptr (JsonBuilder) builder = json_builder_new ();
  g_autofree char *text = NULL;

  if (!challenges)
    return FALSE;

  /* Also without --json, so that an author hears of a challenge that breaks the rules. */
  json_builder_begin_array (builder);
  for (guint i = 0; i < challenges->len; i++) {
    if (!add_challenge (builder, challenges->pdata[i], error))
      return FALSE;
  }
  text = mallette_json_to_text (json_builder_end_array (builder), FALSE);

  if (call->json) {
    fputs (text, stdout);
    return TRUE;
  }

  for (guint i = 0; i < challenges->len; i++)
    printf ("%s  %d/%d  %s\n", mallette_challenge_get_id (challenges->pdata[i]),
            mallette_challenge_get_difficulty (challenges->pdata[i]), MALLETTE_MAX_DIFFICULTY,
            mallette_challenge_get_goal (challenges->pdata[i]));

  return TRUE;
}
