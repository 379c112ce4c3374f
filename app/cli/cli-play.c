/* play: a game in the terminal. People type move words. */

#include <stdio.h>

#include "cli.h"

typedef struct
{
  Call *call;
  MalletteMatch *match;
  const MalletteGame *game;
  MalletteLevel levels[MALLETTE_MAX_SEATS];
  const char *names[MALLETTE_MAX_SEATS];
  MalletteRandom random;
  int viewer; /* the lone person, who is told their own secrets; else a spectator */
} Table;

static void
print_position (Table *table, int seat)
{
  const MalletteRules *rules = table->game->rules;
  char *(*write) (gconstpointer) = rules->sketch ? rules->sketch : rules->write_position;
  g_autofree char *text = NULL;
  MalletteState seen;

  if (!write)
    return;

  mallette_rules_observe (rules, mallette_match_get_state (table->match), seat, &seen);
  text = write (&seen);
  puts (text);
}

static void
print_prompt (Table *table, int actor)
{
  const MalletteRules *rules = table->game->rules;
  gconstpointer state = mallette_match_get_state (table->match);
  MalletteMove moves[MALLETTE_MAX_MOVES];
  int n_moves = rules->list_moves (state, moves);

  for (int i = 0; i < n_moves; i++) {
    char word[MALLETTE_MOVE_TEXT_SIZE];

    rules->write_move (state, moves[i], word);
    printf ("%s%c", word, i + 1 < n_moves ? ' ' : '\n');
  }

  printf ("%s> ", actor >= 0 ? table->names[actor] : "");
  fflush (stdout);
}

/* Returns FALSE when the person leaves. */
static gboolean
ask_person (Table *table, int actor, MalletteMove *move)
{
  g_autofree char *line = NULL;
  size_t size = 0;

  print_position (table, actor >= 0 ? actor : table->viewer);

  for (;;) {
    g_autofree char *typed = NULL;

    print_prompt (table, actor);
    if (getline (&line, &size, stdin) < 0 || g_str_equal (g_strstrip (line), "quit"))
      return FALSE;
    if (mallette_rules_read_move (table->game->rules, mallette_match_get_state (table->match), line,
                                  move))
      return TRUE;

    typed = g_utf8_make_valid (line, -1);
    /* Translators: %s is what was typed. Do not translate "quit". */
    printf (_ ("« %s » n’est pas un coup permis. Tapez l’un de ces coups, ou « quit » :"), typed);
    putchar ('\n');
  }
}

static gboolean
next_move (Table *table, MalletteMove *move)
{
  gconstpointer state = mallette_match_get_state (table->match);
  int actor = mallette_match_get_actor (table->match);
  MallettePlayer player = { .max_nodes = table->call->nodes, .move_ms = table->call->move_ms };

  if (actor == MALLETTE_CHANCE) {
    *move = mallette_match_draw_chance (table->match);
    return TRUE;
  }

  /* A terminal has no reflexes: people speak first, and the computer only if they do not. */
  if (actor == MALLETTE_OPEN) {
    MalletteReflex reflex = mallette_reflex_run (table->game, state, table->levels, &table->random);

    *move = reflex.none;
    if (mallette_match_get_people (table->match) && !ask_person (table, actor, move))
      return FALSE;
    if (*move == reflex.none)
      *move = reflex.move;
    return TRUE;
  }

  if (table->levels[actor] == MALLETTE_LEVEL_HUMAN)
    return ask_person (table, actor, move);

  player.level = table->levels[actor];
  player.seed = mallette_random_next (&table->random);
  *move = mallette_player_choose (&player, table->game,
                                  mallette_match_get_setup (table->match)->n_seats, state, NULL)
            .move;

  return TRUE;
}

static void
print_result (Table *table)
{
  g_autofree char *headline = mallette_match_describe_result (table->match);
  g_autofree char *explanation = mallette_match_explain_result (table->match);
  MalletteResult result;

  printf ("\n%s\n", headline);
  if (explanation)
    puts (explanation);

  mallette_match_get_result (table->match, &result);
  for (int seat = 0; seat < mallette_match_get_setup (table->match)->n_seats; seat++)
    printf ("%6d  %s\n", result.scores[seat], table->names[seat]);
}

static gboolean
play_to_the_end (Table *table, GError **error)
{
  for (;;) {
    g_autofree char *sentence = NULL;
    MalletteMove move;

    if (table->call->save && !mallette_save_write (table->match, table->call->save, error))
      return FALSE;

    if (mallette_match_get_actor (table->match) == MALLETTE_NOBODY) {
      print_result (table);
      return TRUE;
    }

    if (!next_move (table, &move)) {
      printf ("\n%s\n", _ ("Partie interrompue."));
      return TRUE;
    }

    sentence = mallette_rules_describe (table->game->rules, mallette_match_get_state (table->match),
                                        move, table->viewer, table->names);
    if (sentence)
      puts (sentence);
    mallette_match_play (table->match, move);
  }
}

gboolean
cli_play (Call *call, GError **error)
{
  Table table = { call, .random = mallette_random_new (~call->seed, 0) };
  g_autoptr (MalletteMatch) match = NULL;
  MalletteSetup setup;
  guint people;

  table.game = cli_find_game (call, &setup, error);
  if (!table.game || !cli_read_players (call, table.game, &setup, table.levels, error))
    return FALSE;

  table.match = match = mallette_match_new (table.game, &setup, call->position, error);
  if (!match)
    return FALSE;

  mallette_match_get_facts (match)->seed = call->seed;
  for (int seat = 0; seat < setup.n_seats; seat++)
    mallette_match_set_seat (match, seat, NULL, table.levels[seat]);
  mallette_match_get_names (match, table.names);

  people = mallette_match_get_people (match);
  table.viewer = __builtin_popcount (people) == 1 ? __builtin_ctz (people) : MALLETTE_NOBODY;

  return play_to_the_end (&table, error);
}
