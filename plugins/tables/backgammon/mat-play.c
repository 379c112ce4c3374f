/* From a play as sites write it ("bar/22* 13/7(2)", "24/13", "6/0") to the steps that make it. */

#include "backgammon.h"

#define MOST_LEGS 4

typedef struct
{
  int from[MOST_LEGS], to[MOST_LEGS];
  int n_legs;
  guint32 may_hit; /* the points on which a hit is believed */
} Legs;

static int
read_place (const char *word)
{
  g_autofree char *bare = g_strndup (word, strcspn (word, "*"));
  guint64 number;

  if (g_ascii_strcasecmp (bare, "bar") == 0 || g_ascii_strcasecmp (bare, "b") == 0)
    return TABLES_BAR;
  if (g_ascii_strcasecmp (bare, "off") == 0 || g_ascii_strcasecmp (bare, "o") == 0)
    return TABLES_OFF;

  return g_ascii_string_to_unsigned (bare, 10, 0, TABLES_BAR, &number, NULL) ? (int) number : -1;
}

static gboolean
read_legs (const char *word, Legs *legs)
{
  const char *times = strchr (word, '(');
  g_autofree char *route = g_strndup (word, strcspn (word, "("));
  g_auto (GStrv) places = g_strsplit_set (route, "/-", MOST_LEGS + 2);
  int count = times ? g_ascii_digit_value (times[1]) : 1;

  if (g_strv_length (places) < 2 || count < 1 || (times && times[2] != ')'))
    return FALSE;

  for (int i = 1; places[i]; i++) {
    int from = read_place (places[i - 1]), to = read_place (places[i]);

    if (to < 0 || from <= to || legs->n_legs + count > MOST_LEGS)
      return FALSE;
    for (int j = 0; j < count; j++) {
      legs->from[legs->n_legs] = from;
      legs->to[legs->n_legs++] = to;
    }
    legs->may_hit |= 1u << to;
  }

  return TRUE;
}

/* Returns the number of moves that use the legs up and end the throw, in the order written if
 * that is legal; or 0. */
static int
follow_legs (const Tables *state, const Legs *legs, MalletteMove *found)
{
  MalletteMove moves[TABLES_MAX_STEPS];
  int n_moves = mallette_tables_list_steps (state, moves);

  if (legs->n_legs == 0) {
    *found = TABLES_PASS;
    return moves[n_moves - 1] == TABLES_PASS;
  }

  for (int i = 0; i < n_moves * legs->n_legs; i++) {
    MalletteMove move = *found = moves[i % n_moves];
    int leg = i / n_moves, to = TABLES_TO (move), length;
    Tables next = *state;
    Legs rest = *legs;

    if (move == TABLES_PASS || TABLES_FROM (move) != legs->from[leg] || to < legs->to[leg] ||
        (mallette_tables_step (&next, move) && !(legs->may_hit >> to & 1)))
      continue;

    rest.from[leg] = to;
    if (to == legs->to[leg]) {
      rest.n_legs--;
      memmove (rest.from + leg, rest.from + leg + 1, (rest.n_legs - leg) * sizeof (int));
      memmove (rest.to + leg, rest.to + leg + 1, (rest.n_legs - leg) * sizeof (int));
    }

    if (next.left && next.men[next.mover][TABLES_OFF] < TABLES_N_MEN)
      length = follow_legs (&next, &rest, found + 1) + 1;
    else if (rest.n_legs == 0)
      return 1;
    else
      continue;
    if (length > 1)
      return length;
  }

  return 0;
}

gboolean
backgammon_replay (MalletteMatch *match, const char *const *words)
{
  const Tables *state = mallette_match_get_state (match);
  MalletteMove found[MOST_LEGS + 1] = { 0 };
  Legs legs = { 0 };
  int length;

  for (int i = 0; words[i]; i++) {
    /* "0/0" is a die left over once the last man is off. */
    if (!g_str_equal (words[i], "0/0") && !read_legs (words[i], &legs))
      return FALSE;
  }

  /* A man that takes two numbers hits on its way only if it has no other way. */
  length = follow_legs (state, &legs, found);
  legs.may_hit = TABLES_POINTS_MASK;
  if (length == 0)
    length = follow_legs (state, &legs, found);

  for (int i = 0; i < length; i++)
    mallette_match_play (match, found[i]);

  return length > 0;
}
