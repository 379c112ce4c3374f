/* play: a game in the terminal, which is a place like any other. People type move words, or
 * the notation of the move list. */

#include <glib/gstdio.h>
#include <stdio.h>
#include <unistd.h>

#include "cli.h"
#include "referee/mallette-referee.h"

/* Wipes a terminal, with what has scrolled off it. */
#define CLEAR_SCREEN "\033[H\033[2J\033[3J"

typedef struct
{
  Call *call;
  MalletteMatch *match;
  MalletteReferee *referee;
  MallettePlace *place;
  GError *error;
} Terminal;

static void
sight_cb (MallettePlace *place, const MalletteSight *sight)
{
  for (guint i = sight->n_news; i > 0; i--) {
    g_autoptr (MalletteSentence) sentence = g_list_model_get_item (sight->log, i - 1);

    puts (sentence->text);
  }
}

static void
changed_cb (MalletteReferee *referee, Terminal *self)
{
  if (self->call->save && !mallette_save_write (self->match, self->call->save, &self->error))
    mallette_referee_stop (referee);
}

/* The next line typed, or NULL when the person leaves. */
static char *
read_line (void)
{
  g_autofree char *line = NULL;
  size_t size = 0;

  fflush (stdout);
  if (getline (&line, &size, stdin) < 0 || g_str_equal (g_strstrip (line), "quit"))
    return NULL;

  return g_utf8_make_valid (line, -1);
}

static void
print_position (const MalletteSight *sight)
{
  const MalletteRules *rules = sight->game->rules;
  char *(*write) (gconstpointer) = rules->sketch ? rules->sketch : rules->write_position;
  g_autofree char *text = write ? write (&sight->state) : NULL;

  if (text)
    puts (text);
}

static void
print_prompt (const MalletteSight *sight)
{
  for (int i = 0; i < sight->n_moves; i++) {
    char word[MALLETTE_MOVE_TEXT_SIZE];

    sight->game->rules->write_move (&sight->state, sight->moves[i], word);
    printf ("%s%c", word, i + 1 < sight->n_moves ? ' ' : '\n');
  }

  printf ("%s> ", sight->active >= 0 ? sight->seats[sight->active].name : "");
}

/* Signs of check and judgements may be left out, or added. Castling may be typed with zeroes. */
static char *
strip_notation (const char *text)
{
  char *bare = g_strndup (text, strcspn (text, "+#!?"));

  return bare[strspn (bare, "0-")] ? bare : g_strdelimit (bare, "0", 'O');
}

/* Small letters will do where they fit only one move. */
static gboolean
find_notated_move (const MalletteSight *sight, const char *typed, MalletteMove *move)
{
  g_autofree char *wanted = strip_notation (typed);
  int n_exact = 0, n_alike = 0;

  for (int i = 0; i < sight->n_moves; i++) {
    g_autofree char *notation = sight->game->rules->notate (&sight->state, sight->moves[i]);
    g_autofree char *bare = strip_notation (notation ? notation : "");
    gboolean is_exact = g_str_equal (bare, wanted);

    if (*bare && g_ascii_strcasecmp (bare, wanted) == 0) {
      if (is_exact || n_exact == 0)
        *move = sight->moves[i];
      n_exact += is_exact;
      n_alike++;
    }
  }

  return n_exact == 1 || n_alike == 1;
}

static gboolean
find_move (const MalletteSight *sight, const char *typed, MalletteMove *move)
{
  for (int i = 0; i < sight->n_moves; i++) {
    char word[MALLETTE_MOVE_TEXT_SIZE];

    *move = sight->moves[i];
    sight->game->rules->write_move (&sight->state, *move, word);
    if (g_str_equal (word, typed))
      return TRUE;
  }

  return sight->phase == MALLETTE_PHASE_MOVE && sight->game->rules->notate &&
         find_notated_move (sight, typed, move);
}

/* These return FALSE when the person leaves. */

static gboolean
ask_move (Terminal *self, const MalletteSight *sight)
{
  print_position (sight);

  for (;;) {
    g_autofree char *typed = NULL;
    MalletteMove move;

    print_prompt (sight);
    typed = read_line ();
    if (!typed)
      return FALSE;
    if (find_move (sight, typed, &move) ? mallette_place_play (self->place, &move, 1)
                                        : mallette_place_play_unlisted (self->place, typed))
      return TRUE;

    /* Translators: %s is what was typed. Do not translate "quit". */
    printf (_ ("« %s » n’est pas un coup permis. Tapez l’un de ces coups, ou « quit » :"), typed);
    putchar ('\n');
  }
}

/* A script that plays several seats has nobody to hide a hand from. */
static gboolean
pass_the_terminal (Terminal *self, const MalletteSight *sight)
{
  if (isatty (STDIN_FILENO) && isatty (STDOUT_FILENO)) {
    g_autofree char *request = mallette_sight_describe (sight, NULL);
    g_autoptr (MalletteSentence) latest = g_list_model_get_item (sight->log, 0);
    g_autofree char *typed = NULL;

    printf (CLEAR_SCREEN "%s\n\n%s\n%s ", latest ? latest->text : "", request,
            _ ("Entrée montre son jeu."));
    typed = read_line ();
    if (!typed)
      return FALSE;
  }

  return mallette_place_lift_curtain (self->place);
}

static gboolean
answer (Terminal *self, const MalletteSight *sight)
{
  switch (sight->phase) {
  case MALLETTE_PHASE_MOVE:
  case MALLETTE_PHASE_RACE:
  case MALLETTE_PHASE_REAL_DIE:
    return ask_move (self, sight);
  case MALLETTE_PHASE_CURTAIN:
    return pass_the_terminal (self, sight);
  default:
    return mallette_place_go_on (self->place);
  }
}

void
cli_print_result (const MalletteSight *sight)
{
  printf ("\n%s\n", sight->headline);
  if (sight->explanation)
    puts (sight->explanation);

  for (int seat = 0; seat < sight->setup.n_seats; seat++)
    printf ("%6d  %s\n", sight->result.scores[seat], sight->seats[seat].name);
}

static gboolean
play_to_the_end (Call *call, MalletteMatch *match, GError **error)
{
  g_autoptr (MalletteReferee)
    referee = mallette_referee_new_by_hand (match, mallette_random_new (~call->seed, 0));
  Terminal self = { call, match, referee };
  const MalletteSight *sight;

  mallette_referee_set_manners (referee, &(MalletteManners){ .throws_for_people = TRUE,
                                                             .max_nodes = call->nodes,
                                                             .move_ms = call->move_ms });
  self.place = mallette_referee_add_place (referee, MALLETTE_ALL_SEATS);
  sight = mallette_place_get_sight (self.place);
  mallette_place_set_flags (self.place, MALLETTE_PLACE_SPELLS_OUT);
  g_signal_connect (self.place, "sight", G_CALLBACK (sight_cb), NULL);
  g_signal_connect (referee, "changed", G_CALLBACK (changed_cb), &self);

  mallette_referee_start (referee);
  do
    mallette_referee_run (referee);
  while (!self.error && sight->phase != MALLETTE_PHASE_OVER && answer (&self, sight));

  if (self.error) {
    g_propagate_error (error, self.error);
    return FALSE;
  }

  if (sight->phase == MALLETTE_PHASE_OVER) {
    cli_print_result (sight);
    cli_follow_result (call, match);
  } else {
    printf ("\n%s\n", _ ("Partie interrompue."));
  }

  return TRUE;
}

static MalletteMatch *
start_match (Call *call, const MalletteGame *game, MalletteSetup *setup, GError **error)
{
  CliPlayer players[MALLETTE_MAX_SEATS];
  MalletteMatch *match = cli_read_players (call, game, setup, players, error)
                           ? mallette_match_new (game, setup, call->position, error)
                           : NULL;

  if (!match)
    return NULL;

  mallette_match_get_facts (match)->seed = call->seed;
  for (int seat = 0; seat < setup->n_seats; seat++)
    cli_seat_player (match, seat, players[seat]);

  return match;
}

/* Whether the flags that were given describe @match. */
static gboolean
fits_call (Call *call, MalletteMatch *match)
{
  const MalletteSetup *saved = mallette_match_get_setup (match);
  MalletteSetup setup = *saved;

  for (int i = 0; call->options && call->options[i]; i++)
    mallette_game_set_options (mallette_match_get_game (match), &setup, call->options[i], NULL);

  return memcmp (setup.options, saved->options, sizeof setup.options) == 0 &&
         (!call->position ||
          g_strcmp0 (call->position, mallette_match_get_start_position (match)) == 0);
}

static MalletteMatch *
refuse_file (Call *call, const char *cause, GError **error)
{
  g_autofree char *name = g_filename_display_name (call->save);

  mallette_fail (error, MALLETTE_ERROR_UNSUPPORTED,
                 /* Translators: a file, then one or more sentences that say why not. */
                 _ ("%s existe déjà, et reste tel quel. %s Avec --force, une nouvelle partie le "
                    "remplace."),
                 name, cause);

  return NULL;
}

/* A person who leaves a seat keeps their name on it, as in the window. */
static void
change_player (MalletteMatch *match, int seat, CliPlayer player)
{
  MalletteSeat *entry = mallette_match_get_seat (match, seat);
  gboolean is_person = player.level == MALLETTE_LEVEL_HUMAN;

  if (is_person != (entry->level == MALLETTE_LEVEL_HUMAN)) {
    entry->left = !is_person;
    entry->resigned = FALSE;
    entry->left_at = mallette_match_get_n_steps (match);
    mallette_match_get_facts (match)->assisted = TRUE;
  }
  cli_seat_player (match, seat, player);
}

/* The unfinished match of the file, with the players of the call if it names any. */
static MalletteMatch *
resume_match (Call *call, const MalletteGame *game, MalletteSetup *setup, GError **error)
{
  g_autoptr (GError) cause = NULL;
  g_autoptr (MalletteMatch) match = mallette_save_read (call->registry, call->save, &cause);
  CliPlayer players[MALLETTE_MAX_SEATS] = { 0 };

  if (call->players && !cli_read_players (call, game, setup, players, error))
    return NULL;

  if (!match)
    return refuse_file (call, cause->message, error);
  if (mallette_match_get_game (match) != game)
    return refuse_file (call, _ ("C’est une partie d’un autre jeu."), error);
  if (mallette_match_is_finished (match))
    return refuse_file (call, _ ("Sa partie est terminée."), error);
  if (!fits_call (call, match) ||
      (call->players && setup->n_seats != mallette_match_get_setup (match)->n_seats))
    return refuse_file (
      call, _ ("Sa partie a d’autres options, un autre départ ou un autre nombre de joueurs."),
      error);

  for (int seat = 0; call->players && seat < setup->n_seats; seat++)
    change_player (match, seat, players[seat]);

  return g_steal_pointer (&match);
}

/* An empty file, as mktemp leaves, holds nothing to lose. */
static gboolean
holds_something (const char *path)
{
  GStatBuf status;

  return g_stat (path, &status) == 0 && (status.st_size > 0 || !S_ISREG (status.st_mode));
}

MalletteMatch *
cli_open_match (Call *call, GError **error)
{
  MalletteSetup setup;
  const MalletteGame *game = cli_find_game (call, &setup, error);
  MalletteMatch *match;

  if (!game)
    return NULL;

  match = call->save && !call->force && holds_something (call->save)
            ? resume_match (call, game, &setup, error)
            : start_match (call, game, &setup, error);
  if (match)
    cli_follow_into_match (call, match);

  return match;
}

gboolean
cli_play (Call *call, GError **error)
{
  g_autoptr (MalletteMatch) match = cli_open_match (call, error);

  return match && play_to_the_end (call, match, error);
}
