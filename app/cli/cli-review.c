/* review: the mistakes of a match. */

#include <stdio.h>

#include "cli.h"
#include "core/mallette-format.h"
#include "core/mallette-import.h"
#include "core/mallette-json.h"
#include "players/mallette-review.h"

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

  if (mallette_import_file (registry, path, NULL, keep_first_cb, &first, NULL, error) &&
      first.error)
    g_propagate_error (error, first.error);

  if (!first.match)
    g_prefix_error (error, "%s: ", name);

  return first.match;
}

gboolean
cli_review (Call *call, GError **error)
{
  MallettePlayer judge = { MALLETTE_LEVEL_EXPERT, 0, call->nodes,
                           call->move_ms ? call->move_ms : MALLETTE_REVIEW_MOVE_MS };
  g_autoptr (MalletteMatch) match = read_match (call->registry, call->arguments[0], error);
  g_autoptr (JsonBuilder) builder = json_builder_new ();
  g_autoptr (MalletteReview) review = NULL;
  g_autoptr (GArray) mistakes = NULL;
  g_autofree char *text = NULL;

  if (!match)
    return FALSE;

  review = mallette_review_new (match, &judge, NULL, NULL, NULL);
  mistakes = mallette_review_list_mistakes (review);
  json_builder_begin_array (builder);

  for (guint i = 0; i < mistakes->len; i++) {
    const MalletteVerdict *mistake = &g_array_index (mistakes, MalletteVerdict, i);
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
    json_builder_add_double_value (json_builder_set_member_name (builder, "loss"), mistake->loss);
    mallette_json_add_string (builder, "unit", mallette_unit_to_word (review->unit));
    json_builder_end_object (builder);

    if (!call->json) {
      g_autofree char *loss = mallette_unit_format_loss (review->unit, mistake->loss);

      /* Translators: a step's number, a player, the move played, a better one, what was lost. */
      printf (_ ("Coup %u, %s : %s au lieu de %s (perte : %s)"), mistake->step + 1,
              mallette_match_get_seat (match, mistake->seat)->name, move, best, loss);
      putchar ('\n');
    }
  }

  text = mallette_json_to_text (json_builder_end_array (builder), FALSE);
  if (call->json)
    fputs (text, stdout);
  else if (mistakes->len == 0)
    puts (_ ("Aucune erreur notable."));

  return TRUE;
}
