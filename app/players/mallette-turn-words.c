/* Turns and lines for people to read: in the game's notation, or else in its sentences. */

#include <glib/gi18n-lib.h>
#include <string.h>

#include "core/mallette-throws.h"
#include "mallette-turn.h"

#define N_TWINS 6
#define LINE_TURNS 8
#define LINE_SENTENCES 2
#define FIRST_STAND_IN '\x10'

gboolean
mallette_rules_foresee (const MalletteRules *rules, gpointer seen, MalletteMove move)
{
  MalletteRandom random = mallette_random_new (0, 0);
  int seat = rules->actor (seen);
  MalletteState start, twin;
  gboolean is_sure = TRUE;

  if (!rules->observe) {
    rules->apply (seen, move);
    return TRUE;
  }

  memcpy (&start, seen, rules->state_size);
  for (int i = 0; i < N_TWINS && is_sure; i++) {
    memcpy (&twin, &start, rules->state_size);
    rules->imagine (&twin, seat, &random);
    rules->apply (&twin, move);
    rules->observe (&twin, seat);
    is_sure = i == 0 || memcmp (&twin, seen, rules->state_size) == 0;
    memcpy (seen, &twin, rules->state_size);
  }

  return is_sure;
}

/* The log says nothing of a move that only calls on chance, and tells what comes of it. */
static char *
describe_call (const MalletteRules *rules, gconstpointer state, MalletteMove move, const char *name)
{
  MalletteState next;

  memcpy (&next, state, rules->state_size);
  rules->apply (&next, move);
  if (rules->actor (&next) != MALLETTE_CHANCE || !(rules->die_face || rules->observe))
    return NULL;

  /* Translators: in both, %s is a player. */
  return g_strdup_printf (mallette_rules_throws_die (rules, &next) ? _ ("%s lance les dés.")
                                                                   : _ ("%s tire une carte."),
                          name);
}

/* The first sentence of the log, with a single byte for each name, which may hold full stops. */
static char *
describe_briefly (const MalletteRules *rules, gconstpointer state, MalletteMove move, int viewer)
{
  char stand_ins[MALLETTE_MAX_SEATS][2] = { 0 };
  const char *names[MALLETTE_MAX_SEATS];
  char *text;

  for (int seat = 0; seat < MALLETTE_MAX_SEATS; seat++) {
    stand_ins[seat][0] = (char) (FIRST_STAND_IN + seat);
    names[seat] = stand_ins[seat];
  }

  text = mallette_rules_describe (rules, state, move, viewer, names);
  if (!text)
    text = describe_call (rules, state, move, names[rules->actor (state)]);
  for (char *c = text; c && *c; c++) {
    if (strchr (".!", *c) && g_ascii_isspace (c[1]))
      c[1] = '\0';
  }

  return text;
}

static gboolean
is_ambiguous (const MalletteRules *rules,
              gconstpointer state,
              MalletteMove move,
              int viewer,
              const char *sentence)
{
  MalletteMove moves[MALLETTE_MAX_MOVES];

  for (int i = rules->list_moves (state, moves) - 1; i >= 0; i--) {
    g_autofree char *other = moves[i] != move ? describe_briefly (rules, state, moves[i], viewer)
                                              : NULL;

    if (g_strcmp0 (other, sentence) == 0)
      return TRUE;
  }

  return FALSE;
}

/* What @viewer would be told, or NULL if that is nothing or depends on a secret of the actor's.
 * @twin is left as a guess at the whole state. */
static char *
describe_surely (const MalletteRules *rules,
                 gconstpointer seen,
                 MalletteMove move,
                 int viewer,
                 MalletteState *twin)
{
  MalletteRandom random = mallette_random_new (0, 0);
  g_autofree char *sentence = NULL;

  for (int i = 0; i < (rules->observe ? N_TWINS : 1); i++) {
    g_autofree char *before = g_steal_pointer (&sentence);

    memcpy (twin, seen, rules->state_size);
    if (rules->observe)
      rules->imagine (twin, rules->actor (seen), &random);
    sentence = describe_briefly (rules, twin, move, viewer);
    if (!sentence || (before && !g_str_equal (before, sentence)))
      return NULL;
  }

  return g_steal_pointer (&sentence);
}

/* Where the actor's sentence would only tell a guess, a spectator's stands for it, and else the
 * move's word. That word also follows a sentence that fits another move as well. */
static void
add_step (GString *text,
          const MalletteRules *rules,
          gconstpointer seen,
          MalletteMove move,
          const char *const *names,
          gboolean may_be_silent)
{
  int viewer = rules->actor (seen);
  char word[MALLETTE_MOVE_TEXT_SIZE];
  MalletteState twin;
  g_autofree char *sentence = describe_surely (rules, seen, move, viewer, &twin);

  if (!sentence && may_be_silent) {
    g_autofree char *guess = describe_briefly (rules, &twin, move, viewer);

    if (!guess)
      return;
  }
  if (!sentence && rules->observe) {
    viewer = MALLETTE_NOBODY;
    sentence = describe_surely (rules, seen, move, viewer, &twin);
  }

  rules->write_move (seen, move, word);
  mallette_add_sentence (text, "%s", sentence ? "" : word);
  for (const char *c = sentence ? sentence : ""; *c; c++) {
    if (*c >= FIRST_STAND_IN && *c < FIRST_STAND_IN + MALLETTE_MAX_SEATS)
      g_string_append (text, names[*c - FIRST_STAND_IN]);
    else
      g_string_append_c (text, *c);
  }
  if (sentence && is_ambiguous (rules, &twin, move, viewer, sentence))
    g_string_append_printf (text, " [%s]", word);
}

char *
mallette_candidate_write_turn (const MalletteCandidate *self,
                               const MalletteRules *rules,
                               gconstpointer state,
                               const char *const *names)
{
  MalletteState seen;
  GString *text;

  mallette_rules_observe (rules, state, rules->actor (state), &seen);
  if (mallette_rules_has_notation (rules))
    return mallette_turn_notate (rules, &seen, self->moves, rules->observe ? 1 : self->n_turn,
                                 FALSE);

  text = g_string_new (NULL);
  for (int i = 0; i < self->n_turn; i++) {
    /* The log is silent on a step that another of its turn tells. */
    add_step (text, rules, &seen, self->moves[i], names, text->len > 0 || i + 1 < self->n_turn);
    mallette_rules_foresee (rules, &seen, self->moves[i]);
  }

  return g_string_free (text, FALSE);
}

char *
mallette_candidate_write_line (const MalletteCandidate *self,
                               const MalletteRules *rules,
                               gconstpointer state,
                               const char *const *names)
{
  int most = mallette_rules_has_notation (rules) ? LINE_TURNS : LINE_SENTENCES;
  MalletteState next;
  GString *text;

  if (self->n_moves == self->n_turn)
    return NULL;

  text = g_string_new (NULL);
  memcpy (&next, state, rules->state_size);
  for (int i = 0; i < MIN (self->n_moves, self->n_turn + most); i++) {
    MalletteCandidate step = { { self->moves[i] }, 1, 1 };
    g_autofree char *words = i >= self->n_turn
                               ? mallette_candidate_write_turn (&step, rules, &next, names)
                               : NULL;

    if (words)
      mallette_add_sentence (text, "%s", words);
    rules->apply (&next, self->moves[i]);
  }

  return g_string_free (text, FALSE);
}
