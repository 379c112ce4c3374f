/* The answers of a challenge are a tree. Each node has the turns that are `right`, each with its
 * `reply` and the next node, and the others grouped by refutation (`wrong`) or by loss (`costs`).
 * `risks` groups turns by a figure that the table bears out. */

#include "mallette-attempt.h"

#include <glib/gi18n-lib.h>

#include "core/mallette-error.h"
#include "mallette-challenge-private.h"
#include "players/mallette-turn-list.h"

#define RIGHT "right"
#define ALL_OTHERS "*"

struct _MalletteAttempt
{
  MalletteState state;
  MalletteChallenge *challenge;
  const MalletteRules *rules;
  int seat;
  JsonObject *node; /* of @state */
};

static const MalletteJsonMember node_members[] = {
  { "reply", MALLETTE_JSON_STRING }, { RIGHT, MALLETTE_JSON_OBJECT },
  { "wrong", MALLETTE_JSON_OBJECT }, { "costs", MALLETTE_JSON_OBJECT },
  { "risks", MALLETTE_JSON_OBJECT }, { NULL },
};

static JsonObject *
get_table (JsonObject *node, const char *name)
{
  return json_object_has_member (node, name) ? json_object_get_object_member (node, name) : NULL;
}

/* The keys of a table of @node, in the order of the file. */
static GList *
list_keys (JsonObject *node, const char *name)
{
  return get_table (node, name) ? json_object_get_members (get_table (node, name)) : NULL;
}

static const char *
get_reply (JsonObject *node)
{
  return json_object_get_string_member_with_default (node, "reply", "");
}

static gboolean
refuse_words (const char *words, GError **error)
{
  /* Translators: %s is a few move words. */
  return mallette_fail (error, MALLETTE_ERROR_ILLEGAL_MOVE,
                        _ ("La réponse « %s » ne peut pas être jouée ainsi."), words);
}

/* Reads the steps of seats into @line, and plays them in @state. With @is_turn they must make one
 * whole turn. */
static gboolean
play_words (const MalletteRules *rules,
            MalletteState *state,
            const char *text,
            gboolean is_turn,
            MalletteCandidate *line)
{
  g_auto (GStrv) words = g_strsplit (text, " ", -1);
  int seat = rules->actor (state);
  gboolean goes_on = TRUE;

  *line = (MalletteCandidate){ 0 };
  for (int i = 0; words[i]; i++) {
    if (!*words[i])
      continue;
    if (line->n_moves == MALLETTE_MAX_LINE || rules->actor (state) < 0 || (is_turn && !goes_on) ||
        !mallette_rules_read_move (rules, state, words[i], &line->moves[line->n_moves]))
      return FALSE;

    rules->apply (state, line->moves[line->n_moves++]);
    goes_on = mallette_turn_goes_on (rules, state, seat);
  }
  line->n_turn = line->n_moves;

  return !is_turn || !goes_on;
}

static gboolean
check_groups (MalletteAttempt *self,
              JsonObject *node,
              const char *name,
              const MalletteState *state,
              GError **error)
{
  g_autoptr (GList) keys = list_keys (node, name);

  for (GList *key = keys; key; key = key->next) {
    JsonNode *group = json_object_get_member (get_table (node, name), key->data);
    g_auto (GStrv) turns = NULL;

    if (!mallette_json_check (group, key->data, MALLETTE_JSON_STRING, error))
      return FALSE;

    turns = g_strsplit (json_node_get_string (group), ",", -1);
    for (int i = 0; turns[i] && !g_str_equal (turns[i], ALL_OTHERS); i++) {
      MalletteState next = *state;
      MalletteCandidate line;

      if (!play_words (self->rules, &next, turns[i], TRUE, &line))
        return refuse_words (turns[i], error);
      if (g_str_equal (name, "wrong") && !play_words (self->rules, &next, key->data, FALSE, &line))
        return refuse_words (key->data, error);
    }
  }

  return TRUE;
}

static gboolean
check_node (MalletteAttempt *self, JsonObject *node, const MalletteState *state, GError **error)
{
  g_autoptr (GList) turns = list_keys (node, RIGHT);

  if (!turns)
    return mallette_fail (error, MALLETTE_ERROR_MALFORMED, _ ("Il manque « %s »."), RIGHT);

  for (GList *turn = turns; turn; turn = turn->next) {
    JsonNode *member = json_object_get_member (get_table (node, RIGHT), turn->data);
    MalletteState next = *state;
    MalletteCandidate line;
    JsonObject *child;

    if (!mallette_json_check (member, turn->data, MALLETTE_JSON_OBJECT, error))
      return FALSE;

    child = json_node_get_object (member);
    if (!mallette_json_check_members (child, node_members, error))
      return FALSE;
    if (!play_words (self->rules, &next, turn->data, TRUE, &line))
      return refuse_words (turn->data, error);
    if (!play_words (self->rules, &next, get_reply (child), FALSE, &line) ||
        (get_table (child, RIGHT) && self->rules->actor (&next) != self->seat))
      return refuse_words (get_reply (child), error);
    if (get_table (child, RIGHT) && !check_node (self, child, &next, error))
      return FALSE;
  }

  return check_groups (self, node, "wrong", state, error) &&
         check_groups (self, node, "costs", state, error) &&
         check_groups (self, node, "risks", state, error);
}

MalletteAttempt *
mallette_attempt_new (MalletteChallenge *challenge, GError **error)
{
  g_autoptr (MalletteMatch) match = mallette_challenge_start (challenge, error);
  g_autoptr (MalletteAttempt) self = NULL;

  if (!match)
    return NULL;

  self = g_new0 (MalletteAttempt, 1);
  self->challenge = mallette_challenge_ref (challenge);
  self->rules = challenge->game->rules;
  self->seat = mallette_match_get_actor (match);
  self->node = challenge->object;
  memcpy (&self->state, mallette_match_get_state (match), self->rules->state_size);

  if (mallette_json_check_members (self->node, node_members, error) &&
      check_node (self, self->node, &self->state, error))
    return g_steal_pointer (&self);

  mallette_challenge_prefix_error (challenge, error);

  return NULL;
}

MalletteAttempt *
mallette_attempt_copy (MalletteAttempt *self)
{
  mallette_challenge_ref (self->challenge);

  return g_memdup2 (self, sizeof *self);
}

void
mallette_attempt_free (MalletteAttempt *self)
{
  mallette_challenge_unref (self->challenge);
  g_free (self);
}

int
mallette_attempt_get_seat (MalletteAttempt *self)
{
  return self->seat;
}

static gboolean
is_written (MalletteAttempt *self, const MalletteCandidate *turn, const char *words)
{
  MalletteState next = self->state;
  MalletteCandidate written;

  return play_words (self->rules, &next, words, TRUE, &written) &&
         mallette_turn_equal (self->rules, &self->state, turn, &written);
}

/* The key of the group of the table @name that holds @turn, or NULL. */
static const char *
find_group (MalletteAttempt *self, const char *name, const MalletteCandidate *turn)
{
  g_autoptr (GList) keys = list_keys (self->node, name);
  const char *otherwise = NULL;

  for (GList *key = keys; key; key = key->next) {
    const char *group = json_object_get_string_member (get_table (self->node, name), key->data);
    g_auto (GStrv) turns = g_strsplit (group, ",", -1);

    if (g_str_equal (group, ALL_OTHERS))
      otherwise = key->data;
    for (int i = 0; turns[i]; i++) {
      if (is_written (self, turn, turns[i]))
        return key->data;
    }
  }

  return otherwise;
}

static MalletteCandidate
get_first_solution (MalletteAttempt *self)
{
  g_autoptr (GList) rights = list_keys (self->node, RIGHT);
  MalletteState next = self->state;
  MalletteCandidate turn;

  play_words (self->rules, &next, rights->data, TRUE, &turn);

  return turn;
}

static int
count_gain (MalletteAttempt *self, const MalletteCandidate *turn)
{
  MalletteState next;

  mallette_turn_play (self->rules, &self->state, turn, &next);

  return self->rules->score (&next, self->seat) - self->rules->score (&self->state, self->seat);
}

/* Puts @figure in the place of the first "%d" of @sentence. */
static void
fill_in (GString *sentence, int figure)
{
  g_autofree char *text = g_strdup_printf ("%d", figure);

  g_string_replace (sentence, "%d", text, 1);
}

/* A risk explains a miss only if the solution runs a lesser one. */
static void
add_risk (MalletteAttempt *self,
          GString *sentence,
          const MalletteCandidate *turn,
          const MalletteCandidate *solution)
{
  const char *words = mallette_challenge_get_sentence (self->challenge, "risk");
  const char *risk = find_group (self, "risks", turn),
             *least = find_group (self, "risks", solution);
  gint64 figures[2];

  if (!words || !risk || !least ||
      !g_ascii_string_to_signed (least, 10, 0, G_MAXINT - 1, &figures[1], NULL) ||
      !g_ascii_string_to_signed (risk, 10, figures[1] + 1, G_MAXINT, &figures[0], NULL))
    return;

  mallette_add_sentence (sentence, "%s", words);
  fill_in (sentence, (int) figures[0]);
  fill_in (sentence, (int) figures[1]);
}

static char *
explain_miss (MalletteAttempt *self, const MalletteCandidate *turn)
{
  const char *miss = mallette_challenge_get_sentence (self->challenge, "miss");
  const char *cost = find_group (self, "costs", turn);
  g_autofree char *figure = g_strdup_printf ("%g", cost ? g_ascii_strtod (cost, NULL) : 0);
  MalletteCandidate solution = get_first_solution (self);
  GString *sentence;

  if (!miss || (!cost && strstr (miss, "%s")))
    return g_strdup (_ ("Ce n’est pas la solution."));

  sentence = g_string_new (miss);
  g_string_replace (sentence, "%s", figure, 1);
  fill_in (sentence, count_gain (self, turn));
  fill_in (sentence, count_gain (self, &solution));
  add_risk (self, sentence, turn, &solution);

  return g_string_free (sentence, FALSE);
}

/* Plays @words in @state. A refutation of all other turns may not fit this one, and is then none.
 */
static void
fill_reply (MalletteAttempt *self, MalletteState *state, const char *words, MalletteReply *reply)
{
  MalletteCandidate line;

  if (words && play_words (self->rules, state, words, FALSE, &line)) {
    memcpy (reply->moves, line.moves, sizeof reply->moves);
    reply->n_moves = line.n_moves;
  }
}

MalletteRuling
mallette_attempt_judge (MalletteAttempt *self,
                        const MalletteMove *moves,
                        int n_moves,
                        MalletteReply *reply)
{
  g_autoptr (GList) turns = list_keys (self->node, RIGHT);
  MalletteCandidate turn = { .n_turn = n_moves, .n_moves = n_moves };
  MalletteState next;

  *reply = (MalletteReply){ 0 };
  g_return_val_if_fail (turns && n_moves > 0 && n_moves <= MALLETTE_MAX_LINE,
                        MALLETTE_RULING_UNFINISHED);

  memcpy (turn.moves, moves, n_moves * sizeof *moves);
  mallette_turn_play (self->rules, &self->state, &turn, &next);
  if (n_moves < MALLETTE_MAX_LINE && mallette_turn_goes_on (self->rules, &next, self->seat))
    return MALLETTE_RULING_UNFINISHED;

  for (GList *right = turns; right; right = right->next) {
    if (!is_written (self, &turn, right->data))
      continue;

    self->node = get_table (get_table (self->node, RIGHT), right->data);
    self->state = next;
    fill_reply (self, &self->state, get_reply (self->node), reply);

    return get_table (self->node, RIGHT) ? MALLETTE_RULING_RIGHT : MALLETTE_RULING_SOLVED;
  }

  fill_reply (self, &next, find_group (self, "wrong", &turn), reply);
  reply->sentence = explain_miss (self, &turn);

  return MALLETTE_RULING_WRONG;
}

GArray *
mallette_attempt_list_solutions (MalletteAttempt *self)
{
  GArray *solutions = g_array_new (FALSE, FALSE, sizeof (MalletteCandidate));
  g_autoptr (GList) rights = list_keys (self->node, RIGHT);
  g_autoptr (GArray) turns = rights ? mallette_turn_list (self->rules, &self->state) : NULL;

  for (GList *right = rights; right; right = right->next) {
    MalletteState next = self->state;
    MalletteCandidate written;

    play_words (self->rules, &next, right->data, TRUE, &written);
    g_array_append_val (solutions, written);
    for (guint i = 0; i < turns->len; i++) {
      const MalletteCandidate *turn = &g_array_index (turns, MalletteCandidate, i);

      if (memcmp (turn->moves, written.moves, sizeof written.moves) != 0 &&
          mallette_turn_equal (self->rules, &self->state, turn, &written))
        g_array_append_val (solutions, *turn);
    }
  }

  return solutions;
}

void
mallette_reply_clear (MalletteReply *self)
{
  g_clear_pointer (&self->sentence, g_free);
}
