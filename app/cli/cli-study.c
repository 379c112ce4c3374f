/* analyse and review: the best choices in a position, and the mistakes of a match. */

#include <math.h>
#include <stdio.h>

#include "cli.h"
#include "core/files/mallette-import.h"
#include "core/files/mallette-json.h"
#include "core/mallette-format.h"
#include "players/mallette-review.h"

/* An analysis looks at one position, and can afford more than a review. */
#define ANALYSIS_EFFORT 4

typedef struct
{
  MalletteMatch *match;
  GError *error;
} Record;

static gboolean
keep_first_cb (MalletteMatch *match, const GError *error, gpointer data)
{
  Record *first = data;

  first->match = match ? mallette_match_ref (match) : NULL;
  first->error = error ? g_error_copy (error) : NULL;

  return FALSE;
}

/* A save, or the first game of a file of records. */
static MalletteMatch *
read_match (MalletteRegistry *registry, const char *path, GError **error)
{
  g_autofree char *name = g_filename_display_name (path);
  Record first = { 0 };

  if (!mallette_import_file (registry, path, &(MalletteReading){ keep_first_cb, &first }, error)) {
    g_clear_pointer (&first.match, mallette_match_unref);
    g_clear_error (&first.error);
  } else if (first.error) {
    g_propagate_error (error, first.error);
  }

  if (!first.match)
    g_prefix_error (error, "%s: ", name);

  return first.match;
}

static MallettePlayer
make_judge (Call *call, MalletteMatch *match, int effort)
{
  const MalletteGame *game = mallette_match_get_game (match);
  guint64 nodes = call->nodes || call->move_ms ? call->nodes
                                               : effort * mallette_analyst_get_nodes (game);

  return (
    MallettePlayer){ MALLETTE_LEVEL_EXPERT, 0, nodes, (int) call->move_ms,
                     .unit = mallette_game_get_unit (game, mallette_match_get_setup (match)) };
}

static void
add_number (JsonBuilder *builder, const char *name, double value)
{
  json_builder_set_member_name (builder, name);
  if (isnan (value))
    json_builder_add_null_value (builder);
  else
    json_builder_add_double_value (builder, value);
}

/* The words of the candidate's turn under @turn_name, and those of its line under @line_name. */
static void
add_words (JsonBuilder *builder,
           const char *turn_name,
           const char *line_name,
           const MalletteCandidate *candidate,
           MalletteMatch *match,
           guint n_steps)
{
  const MalletteRules *rules = mallette_match_get_game (match)->rules;
  char words[MALLETTE_MAX_LINE][MALLETTE_MOVE_TEXT_SIZE];
  MalletteState seen;

  mallette_match_copy_state_at (match, n_steps, &seen);
  mallette_rules_observe (rules, &seen, rules->actor (&seen), &seen);
  for (int i = 0; i < candidate->n_moves; i++) {
    rules->write_move (&seen, candidate->moves[i], words[i]);
    mallette_rules_foresee (rules, &seen, candidate->moves[i]);
  }

  mallette_json_begin_array (builder, turn_name);
  for (int i = 0; i < candidate->n_turn; i++)
    json_builder_add_string_value (builder, words[i]);
  json_builder_end_array (builder);
  if (!line_name)
    return;

  mallette_json_begin_array (builder, line_name);
  for (int i = candidate->n_turn; i < candidate->n_moves; i++)
    json_builder_add_string_value (builder, words[i]);
  json_builder_end_array (builder);
}

static void
print_json (JsonBuilder *builder)
{
  g_autofree char *text = mallette_json_to_text (builder, FALSE);

  fputs (text, stdout);
}

static void
print_analysis_json (const MalletteAnalysis *analysis, MalletteMatch *match)
{
  g_autoptr (JsonBuilder) builder = json_builder_new ();

  json_builder_begin_object (builder);
  mallette_json_add_string (builder, "unit", mallette_unit_to_word (analysis->unit));
  mallette_json_begin_array (builder, "choices");

  for (int i = 0; i < analysis->n_candidates; i++) {
    const MalletteCandidate *candidate = &analysis->candidates[i];

    json_builder_begin_object (builder);
    add_words (builder, "moves", "line", candidate, match, mallette_match_get_n_steps (match));
    add_number (builder, "value", candidate->value);
    if (candidate->decided_in)
      mallette_json_add_integer (builder, "decided_in", candidate->decided_in);
    else if (candidate->has_lead)
      add_number (builder, "lead", candidate->lead);
    json_builder_end_object (builder);
  }

  print_json (json_builder_end_object (json_builder_end_array (builder)));
}

static void
print_analysis (const MalletteAnalysis *analysis, MalletteMatch *match)
{
  const MalletteGame *game = mallette_match_get_game (match);
  gconstpointer state = mallette_match_get_state (match);
  g_autofree char *heading = mallette_analysis_describe (analysis);
  const char *names[MALLETTE_MAX_SEATS];

  mallette_match_get_names (match, names);
  printf ("%s · %s\n", names[mallette_match_get_actor (match)], heading);
  if (*analysis->remark)
    puts (analysis->remark);

  for (int i = 0; i < analysis->n_candidates; i++) {
    const MalletteCandidate *candidate = &analysis->candidates[i];
    g_autofree char *value = mallette_analysis_write_value (analysis, i,
                                                            mallette_match_get_actor (match));
    g_autofree char *turn = mallette_candidate_write_turn (candidate, game->rules, state, names);
    g_autofree char *line = mallette_candidate_write_line (candidate, game->rules, state, names);

    printf ("%*s%s  %s", (int) MAX (8 - g_utf8_strlen (value, -1), 0), "", value, turn);
    if (line)
      printf (" (%s)", line);
    printf ("%s%s\n", *candidate->remark ? "  " : "", candidate->remark);
  }

  for (const MallettePositionFormat *format = game->position_formats; format && format->name;
       format++) {
    g_autofree char *text = mallette_match_write_position (match, format);

    puts (text);
  }
}

gboolean
cli_analyse (Call *call, GError **error)
{
  MalletteAnalysis analysis = { call->lines ? (int) MIN (call->lines, MALLETTE_MAX_CANDIDATES)
                                            : MALLETTE_USUAL_CANDIDATES };
  g_autoptr (MalletteMatch) match = NULL;
  MallettePlayer judge;

  if (call->lines > MALLETTE_MAX_CANDIDATES) {
    /* Translators: a flag such as --lines, then a number. */
    g_set_error (error, CLI_USAGE, _ ("%s ne peut pas dépasser %d."), "--lines",
                 MALLETTE_MAX_CANDIDATES);
    return FALSE;
  }

  match = read_match (call->registry, call->arguments[0], error);
  if (!match || !cli_check_decision (match, error))
    return FALSE;

  judge = make_judge (call, match, ANALYSIS_EFFORT);
  cli_progress_begin ();
  mallette_analyst_run (&judge, mallette_match_get_game (match),
                        mallette_match_get_setup (match)->n_seats, mallette_match_get_state (match),
                        &analysis, NULL);
  cli_progress_end ();
  (call->json ? print_analysis_json : print_analysis) (&analysis, match);

  return TRUE;
}

static void
add_mistake (JsonBuilder *builder, const MalletteVerdict *mistake, MalletteMatch *match)
{
  char move[MALLETTE_MOVE_TEXT_SIZE], best[MALLETTE_MOVE_TEXT_SIZE];
  MalletteState state;

  mallette_match_copy_state_at (match, mistake->step, &state);
  mallette_match_get_game (match)->rules->write_move (&state, mistake->move, move);
  mallette_match_get_game (match)->rules->write_move (&state, mistake->best, best);

  json_builder_begin_object (builder);
  mallette_json_add_integer (builder, "step", mistake->step + 1);
  mallette_json_add_integer (builder, "seat", mistake->seat + 1);
  mallette_json_add_string (builder, "move", move);
  mallette_json_add_string (builder, "best", best);
  add_number (builder, "loss", mistake->loss);
  mallette_json_add_string (builder, "unit", mallette_unit_to_word (mistake->unit));
  mallette_json_add_string (builder, "grade", mallette_grade_to_word (mistake->grade));
  mallette_json_add_integer (builder, "deal", MAX (mistake->deal, 1));
  mallette_json_add_integer (builder, "number", mistake->number);
  add_words (builder, "moves", NULL, &mistake->played, match, mistake->start);
  add_words (builder, "best_moves", "line", &mistake->better, match, mistake->start);
  json_builder_end_object (builder);
}

static void
add_seats (JsonBuilder *builder, const MalletteReview *review)
{
  mallette_json_begin_array (builder, "seats");
  for (int seat = 0; seat < review->n_seats; seat++) {
    json_builder_begin_object (builder);
    mallette_json_add_integer (builder, "decisions",
                               mallette_review_count_decisions (review, seat));
    add_number (builder, "accuracy", mallette_review_measure_accuracy (review, seat));
    if (review->unit == MALLETTE_UNIT_EQUITY)
      add_number (builder, "error_rate", mallette_review_measure_error_rate (review, seat));
    json_builder_end_object (builder);
  }
  json_builder_end_array (builder);
}

static void
print_review_json (const MalletteReview *review,
                   GArray *mistakes,
                   MalletteMatch *match,
                   gboolean with_seats)
{
  g_autoptr (JsonBuilder) builder = json_builder_new ();

  if (with_seats) {
    json_builder_begin_object (builder);
    add_seats (builder, review);
    json_builder_set_member_name (builder, "mistakes");
  }

  json_builder_begin_array (builder);
  for (guint i = 0; i < mistakes->len; i++)
    add_mistake (builder, &g_array_index (mistakes, MalletteVerdict, i), match);
  json_builder_end_array (builder);

  print_json (with_seats ? json_builder_end_object (builder) : builder);
}

static void
print_review (const MalletteReview *review, GArray *mistakes, MalletteMatch *match)
{
  for (int seat = 0; seat < review->n_seats; seat++) {
    g_autofree char *mark = mallette_review_write_mark (review, seat);
    g_autofree char *tally = mallette_review_write_tally (review, seat);

    printf ("%s · %s · %s\n", mallette_match_get_seat (match, seat)->name, mark, tally);
  }

  if (mistakes->len == 0)
    puts (_ ("Aucune erreur notable."));

  for (guint i = 0; i < mistakes->len; i++) {
    const MalletteVerdict *mistake = &g_array_index (mistakes, MalletteVerdict, i);
    g_autofree char *move = mallette_verdict_write_move (mistake, match);
    g_autofree char *grade = mallette_verdict_write_grade (mistake);
    g_autofree char *better = mallette_verdict_write_better (mistake, match);

    printf ("\n%s\n  %s · %s\n  %s\n", move, mallette_match_get_seat (match, mistake->seat)->name,
            grade, better);
  }
}

gboolean
cli_review (Call *call, GError **error)
{
  g_autoptr (MalletteMatch) match = read_match (call->registry, call->arguments[0], error);
  g_autoptr (MalletteReview) review = NULL;
  g_autoptr (GArray) mistakes = NULL;
  MallettePlayer judge;

  if (!match)
    return FALSE;

  if (call->seat > (guint) mallette_match_get_setup (match)->n_seats) {
    g_set_error (error, CLI_USAGE, _ ("%s ne peut pas dépasser %d."), "--seat",
                 mallette_match_get_setup (match)->n_seats);
    return FALSE;
  }

  judge = make_judge (call, match, 1);
  cli_progress_begin ();
  cli_progress_set (0, NULL);
  review = mallette_review_new (match, &judge, NULL, cli_progress_set, NULL);
  cli_progress_end ();
  mistakes = mallette_review_list_mistakes (review);
  for (guint i = mistakes->len; call->seat && i-- > 0;) {
    if (g_array_index (mistakes, MalletteVerdict, i).seat + 1 != (int) call->seat)
      g_array_remove_index (mistakes, i);
  }

  if (call->json)
    print_review_json (review, mistakes, match, call->summary);
  else
    print_review (review, mistakes, match);

  return TRUE;
}
