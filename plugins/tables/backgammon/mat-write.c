/* Writes a match as a .mat file: two columns of turns, White's on the left. */

#include "backgammon.h"

#define RIGHT_COLUMN 38
#define NAME_LENGTH 24

typedef struct
{
  GString *text;
  char *names[2];
  gsize line_start;
  int n_lines;   /* of this game; -1 until it has a heading */
  int next_seat; /* the first column that is free on this line */
  GString *turn; /* the throw being played */
  gboolean breaks_club_rules;
} Writer;

/* The line has no escapes, so a name loses what would be read as its syntax. */
char *
backgammon_clean_name (const char *name)
{
  g_autoptr (GString) clean = g_string_new (NULL);

  for (int i = 0; *name && i < NAME_LENGTH; i++, name = g_utf8_next_char (name)) {
    gunichar c = g_utf8_get_char (name);
    gboolean is_syntax = c == ':' || c == ';' || c == '#' || (c == '>' && i == 0) ||
                         g_unichar_isspace (c) || g_unichar_iscntrl (c);

    g_string_append_unichar (clean, is_syntax ? ' ' : c);
  }

  return g_strdup (*g_strstrip (clean->str) ? clean->str : "?");
}

static void
write_tag (GString *text, const char *name, const char *value)
{
  g_autofree char *line = g_strdup_printf ("; [%s \"%s\"]", name, value);

  g_string_append_printf (text, "%s\n", g_strdelimit (line, "\n\r", ' '));
}

static void
write_player (GString *text, const char *tag, const char *name)
{
  write_tag (text, tag, name);

  if (strpbrk (name, "\n\r")) {
    g_autofree char *escaped_tag = g_strconcat (tag, " Escaped", NULL);
    g_autofree char *escaped = g_uri_escape_string (name, NULL, TRUE);

    write_tag (text, escaped_tag, escaped);
  }
}

static void
write_header (Writer *self, MalletteMatch *match, const Tables *start)
{
  const TablesLaws *laws = &start->laws;
  const char *name, *value;

  for (guint i = 0; mallette_match_get_nth_tag (match, i, &name, &value); i++)
    write_tag (self->text, name, value);
  write_player (self->text, "Player 1", mallette_match_get_seat (match, 0)->name);
  write_player (self->text, "Player 2", mallette_match_get_seat (match, 1)->name);
  write_tag (self->text, "Crawford",
             laws->has_crawford && start->crawford != TABLES_AFTER_CRAWFORD ? "On" : "Off");
  if (laws->jacoby)
    write_tag (self->text, "Jacoby", "On");
  write_tag (self->text, "CubeLimit", laws->has_cube ? "64" : "1");
  if (laws->exact_off)
    write_tag (self->text, "Rules", "booklet");

  g_string_append_printf (self->text, "\n %d point match\n", laws->length);
}

static void
start_line (Writer *self)
{
  g_string_append_c (self->text, '\n');
  self->line_start = self->text->len;
}

static void
pad_to_right (Writer *self)
{
  g_string_append_c (self->text, ' ');
  do
    g_string_append_c (self->text, ' ');
  while (g_utf8_strlen (self->text->str + self->line_start, -1) < RIGHT_COLUMN);
}

static void
start_game (Writer *self, const Tables *before)
{
  g_string_append_printf (self->text, "\n Game %d", before->n_games + 1);
  start_line (self);
  g_string_append_printf (self->text, " %s : %d", self->names[0], before->scores[0]);
  pad_to_right (self);
  g_string_append_printf (self->text, "%s : %d", self->names[1], before->scores[1]);
  self->n_lines = 0;
  self->next_seat = 2;
}

static void
write_entry (Writer *self, int seat, const char *entry)
{
  if (seat < self->next_seat) {
    start_line (self);
    g_string_append_printf (self->text, "%3d) ", ++self->n_lines);
  }
  if (seat == 1)
    pad_to_right (self);
  g_string_append (self->text, entry);
  self->next_seat = seat + 1;
}

static void
write_double (Writer *self, const Tables *before)
{
  g_autofree char *entry = g_strdup_printf (" Doubles => %d", 2 * before->cube);

  write_entry (self, before->mover, entry);
}

static void
start_turn (Writer *self, const Tables *thrown)
{
  g_string_printf (self->turn, "%d%d:", MAX (thrown->numbers[0], thrown->numbers[1]),
                   MIN (thrown->numbers[0], thrown->numbers[1]));
}

/* Of a throw that was not played to its end, only the dice can be written. */
static void
write_turn (Writer *self, int seat, gboolean is_whole)
{
  if (!self->turn->len)
    return;

  if (!is_whole)
    g_string_truncate (self->turn, strlen ("65:"));
  write_entry (self, seat, self->turn->str);
  g_string_truncate (self->turn, 0);
  self->breaks_club_rules = FALSE;
}

static void
end_game (Writer *self, const Tables *after)
{
  /* After a line with only a left column, GNU Backgammon reads the right one of the line before
   * again. So the result goes there if it can, and the line is filled out if it cannot. */
  if (self->next_seat == 1 && after->won.winner == 0)
    pad_to_right (self);
  if (self->next_seat != 1 || after->won.winner == 0) {
    start_line (self);
    g_string_append (self->text, "      ");
  }
  if (after->won.winner == 1)
    pad_to_right (self);
  g_string_append_printf (self->text, "Wins %d point%s%s\n", after->won.value,
                          after->won.value > 1 ? "s" : "",
                          after->winners && after->laws.length ? " and the match" : "");
  self->n_lines = -1;
}

static gboolean
is_legal_in_clubs (Tables state, MalletteMove move)
{
  MalletteMove moves[TABLES_MAX_STEPS];

  state.laws.higher_enters = state.laws.exact_off = state.laws.free_at_home = FALSE;
  for (int i = mallette_tables_list_steps (&state, moves); i-- > 0;) {
    if (TABLES_FROM (moves[i]) == TABLES_FROM (move) && TABLES_TO (moves[i]) == TABLES_TO (move))
      return TRUE;
  }

  return FALSE;
}

/* Other programs drop a play that only the booklet allows, and lose the thread of the game. So it
 * is declared as Snowie declares an illegal play: with the seat that made it, and the position
 * that it leaves as the other seat sees it. */
static void
declare_position (Writer *self, const Tables *before, const Tables *after)
{
  g_autoptr (GString) text = g_string_new (NULL);
  int seat = before->mover, owner = before->cube_owner < 0       ? 0
                                    : before->cube_owner == seat ? -1
                                                                 : 1;

  g_string_printf (text, " Illegal play (%d;0;0;0;%d;A;B;0;%d;%d;%d;%d;%d;", before->laws.length,
                   seat, before->scores[!seat], before->scores[seat], before->cube, owner,
                   -after->men[seat][TABLES_BAR]);
  for (int point = 1; point <= TABLES_N_POINTS; point++)
    g_string_append_printf (
      text, "%d;", after->men[!seat][point] - after->men[seat][tables_facing (after, point)]);
  g_string_append_printf (text, "%d;0;0;)", after->men[!seat][TABLES_BAR]);
  g_string_insert (self->turn, strlen ("65:"), text->str);
}

static void
write_step (Writer *self, const Tables *before, MalletteMove move, const Tables *after)
{
  gboolean has_ended = after->n_games != before->n_games;
  int to = TABLES_TO (move);

  if (self->n_lines < 0 && (has_ended || after->phase != TABLES_OPENING))
    start_game (self, before);

  if (TABLES_KIND (move) == TABLES_STEP) {
    g_string_append_printf (self->turn, " %d/%d%s", TABLES_FROM (move), to,
                            before->blots[before->mover] >> to & 1 ? "*" : "");
  } else if (move == TABLES_DOUBLE) {
    write_double (self, before);
  } else if (move == TABLES_TAKE || move == TABLES_DROP) {
    write_entry (self, !before->mover, move == TABLES_TAKE ? " Takes" : " Drops");
  }

  if (TABLES_KIND (move) == TABLES_STEP || move == TABLES_PASS)
    self->breaks_club_rules |= !is_legal_in_clubs (*before, move);
  if (self->breaks_club_rules && after->n_throws != before->n_throws)
    declare_position (self, before, after);

  if (has_ended || after->n_throws != before->n_throws)
    write_turn (self, before->mover, TABLES_KIND (move) != TABLES_CONCEDE);
  if (has_ended)
    end_game (self, after);
  else if (after->phase == TABLES_PLAYING && !self->turn->len)
    start_turn (self, after);
}

/* eXtreme Gammon's way, which GNU Backgammon reads too. */
static void
write_position (Writer *self, const Tables *start)
{
  g_autofree char *xgid = backgammon_write_xgid (start);
  int exponent = g_bit_nth_msf (start->cube, -1);

  start_line (self);
  g_string_append_printf (self->text, "; Set Pos=%.*s/%d", BACKGAMMON_XG_BOARD_SIZE,
                          xgid + strlen (BACKGAMMON_XGID_LABEL),
                          start->cube_owner == 0 ? -exponent : exponent);
  if (start->phase == TABLES_PLAYING)
    start_turn (self, start);
  else if (start->phase == TABLES_ANSWERING)
    write_double (self, start);
}

/* The format ends a match only with a game, so the one under way is worth the points left. */
static void
write_forfeit (Writer *self, const Tables *state, int loser)
{
  MalletteMove move = TABLES_MOVE (TABLES_CONCEDE, loser, 0,
                                   MAX (state->laws.length - state->scores[!loser], state->cube));
  Tables after = *state;

  if (self->n_lines < 0 && state->n_games > 0 && state->won.winner != loser) {
    g_string_insert (self->text, (gssize) self->text->len - 1, " and the match");
    return;
  }

  backgammon_rules.apply (&after, move);
  write_step (self, state, move, &after);
}

char *
backgammon_write_mat (MalletteMatch *match, GError **error)
{
  Writer self = { .n_lines = -1 };
  Tables state;
  int loser;

  self.text = g_string_new (NULL);
  self.turn = g_string_new (NULL);
  for (int seat = 0; seat < 2; seat++)
    self.names[seat] = backgammon_clean_name (mallette_match_get_seat (match, seat)->name);

  mallette_match_copy_state_at (match, 0, &state);
  write_header (&self, match, &state);
  start_game (&self, &state);
  if (state.phase != TABLES_OPENING)
    write_position (&self, &state);

  for (guint i = 0; i < mallette_match_get_n_steps (match); i++) {
    MalletteMove move = mallette_match_get_step (match, i).move;
    Tables before = state;

    backgammon_rules.apply (&state, move);
    write_step (&self, &before, move, &state);
  }

  if (mallette_match_get_actor (match) == MALLETTE_NOBODY &&
      mallette_ending_has_loser (mallette_match_get_ending (match, &loser)))
    write_forfeit (&self, &state, loser);

  write_turn (&self, state.mover, FALSE);
  /* Only the column of an entry says whose turn it is. */
  if (self.n_lines == 0 && state.phase != TABLES_OPENING && state.mover == 1)
    write_entry (&self, 1, "00:");
  if (self.n_lines >= 0 && self.next_seat == 1)
    pad_to_right (&self);
  if (self.n_lines >= 0)
    start_line (&self);

  g_string_free (self.turn, TRUE);
  g_free (self.names[0]);
  g_free (self.names[1]);

  return g_string_free (self.text, FALSE);
}
