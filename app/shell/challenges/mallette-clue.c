#include "mallette-clue.h"

#include <glib/gi18n-lib.h>

#include "players/mallette-turn-list.h"

#define LONGEST_LIST 64 /* in characters */

static gboolean
is_on_table (MalletteStage *stage, int id)
{
  const MalletteSpot *spot = mallette_stage_find_spot (stage, id);

  return spot && !spot->is_button;
}

static gboolean
can_start_at (MalletteStage *stage, MalletteMove move, int id)
{
  for (guint i = 0; i < stage->picture->gestures->len; i++) {
    const MalletteGesture *gesture = &g_array_index (stage->picture->gestures, MalletteGesture, i);

    if (gesture->moves[0] == move && gesture->targets[0] == id)
      return TRUE;
  }

  return FALSE;
}

/* Whether every legal move starts at @id, as from a reserve or from the bar. */
static gboolean
is_sole_origin (MalletteStage *stage, int id)
{
  for (int i = 0; i < stage->scene.n_moves; i++) {
    if (!can_start_at (stage, stage->scene.moves[i], id))
      return FALSE;
  }

  return TRUE;
}

/* Whether @move is a step of every legal turn. */
static gboolean
is_forced (MalletteStage *stage, MalletteMove move)
{
  g_autoptr (GArray) turns = mallette_turn_list (stage->game->rules, stage->state);

  for (guint i = 0; i < turns->len; i++) {
    const MalletteCandidate *turn = &g_array_index (turns, MalletteCandidate, i);
    gboolean has_it = FALSE;

    for (int j = 0; j < turn->n_turn; j++)
      has_it |= turn->moves[j] == move;
    if (!has_it)
      return FALSE;
  }

  return TRUE;
}

/* Leaves in the stage's arrows those of the first @n_steps of @turn, unseen, and counts them. */
static int
trace (MalletteStage *stage, const MalletteCandidate *turn, int n_steps)
{
  int n_arrows;

  mallette_stage_point_out (stage, MALLETTE_ARROWS_HINT, turn->moves, n_steps);
  n_arrows = stage->n_arrows[MALLETTE_ARROWS_HINT];
  stage->n_arrows[MALLETTE_ARROWS_HINT] = 0;

  return n_arrows;
}

/* For a turn whose start is no choice: the next piece that is one, or else where the first goes. */
static MalletteClue
find_in_later_steps (MalletteStage *stage, const MalletteCandidate *turn)
{
  const MalletteArrow *arrows = stage->arrows[MALLETTE_ARROWS_HINT];
  MalletteClue clue = { MALLETTE_CLUE_NONE };

  for (int step = 1; step < turn->n_turn; step++) {
    int last = trace (stage, turn, step + 1) - 1;
    gboolean is_new = TRUE;

    if (arrows[last].from == arrows[last].to || is_forced (stage, turn->moves[step]))
      continue;

    for (int i = 0; i < last; i++)
      is_new &= arrows[i].to != arrows[last].from;
    if (is_new && arrows[last].from != arrows[0].from)
      return (MalletteClue){ MALLETTE_CLUE_PIECE, { arrows[last].from }, 1 };
    clue = (MalletteClue){ MALLETTE_CLUE_ARRIVAL, { arrows[last].to }, 1 };
  }

  return clue;
}

/* @right and some others that end a gesture as its click number @last, in the view's own order,
 * which tells nothing. One at least is left out. */
static MalletteClue
hide_among_others (MalletteStage *stage, int right, int last)
{
  g_autoptr (GArray) clicks = g_array_new (FALSE, FALSE, sizeof (int));
  MalletteClue clue = { MALLETTE_CLUE_AMONG };
  guint first = 0, n_shown;

  for (guint i = 0; i < stage->picture->spots->len; i++) {
    int id = g_array_index (stage->picture->spots, MalletteSpot, i).target.id;
    gboolean is_click = FALSE;

    for (guint j = 0; j < stage->picture->gestures->len; j++) {
      const MalletteGesture *gesture = &g_array_index (stage->picture->gestures, MalletteGesture,
                                                       j);

      is_click |= gesture->targets[last] == id && !gesture->targets[last + 1] && !gesture->marks &&
                  (last || mallette_scene_is_live (&stage->scene, id));
    }

    if (id == right)
      first = clicks->len;
    if (id == right || (is_click && is_on_table (stage, id)))
      g_array_append_val (clicks, id);
  }

  if (clicks->len < 3)
    return (MalletteClue){ MALLETTE_CLUE_NONE };

  n_shown = MIN (clicks->len - 1, MALLETTE_MOST_CLUE_TARGETS);
  for (guint i = 0; i < clicks->len; i++) {
    guint past = (i + clicks->len - first) % clicks->len, stride = clicks->len / n_shown;

    if (past % stride == 0 && past / stride < n_shown)
      clue.targets[clue.n_targets++] = g_array_index (clicks, int, i);
  }

  return clue;
}

MalletteClue
mallette_clue_find (MalletteStage *stage, const MalletteCandidate *turn)
{
  const MalletteArrow *arrows = stage->arrows[MALLETTE_ARROWS_HINT];
  int n_arrows = trace (stage, turn, 1);
  MalletteArrow first = arrows[0];
  MalletteClue later;

  /* After the frame round what is clicked come those round its switches. One that is on already
   * tells least. */
  for (int i = 1; i < n_arrows && arrows[i].from == arrows[i].to; i++) {
    if (i + 1 == n_arrows || !mallette_stage_is_switched_on (
                               stage, &mallette_stage_find_spot (stage, arrows[i].from)->target))
      return (MalletteClue){ MALLETTE_CLUE_SWITCH, { arrows[i].from }, 1 };
  }
  if (n_arrows == 0 || !is_on_table (stage, first.from))
    return (MalletteClue){ MALLETTE_CLUE_NONE };
  if (first.from == first.to)
    return hide_among_others (stage, first.from, 0);
  if (!is_sole_origin (stage, first.from) &&
      (turn->n_turn == 1 || !is_forced (stage, turn->moves[0])))
    return (MalletteClue){ MALLETTE_CLUE_PIECE, { first.from }, 1 };

  later = find_in_later_steps (stage, turn);

  return later.n_targets > 0 ? later : hide_among_others (stage, first.to, 1);
}

/* The name of a place goes on, after a comma or a colon, with what stands there. */
static char *
name_briefly (const MalletteSpot *spot)
{
  g_auto (GStrv) parts = g_regex_split_simple ("\\s*[,:]", spot->name, 0, 0);

  return g_strdup (parts[0] ? parts[0] : "");
}

char *
mallette_clue_name_targets (const MalletteClue *self, MalletteStage *stage)
{
  GString *text = g_string_new (NULL);

  for (int i = 0; i < self->n_targets; i++) {
    const MalletteSpot *spot = mallette_stage_find_spot (stage, self->targets[i]);
    g_autofree char *name = self->kind == MALLETTE_CLUE_SWITCH ? g_strdup (spot->name)
                                                               : name_briefly (spot);

    g_string_append_printf (text, "%s%s", i > 0 ? ", " : "", name);
  }

  return g_string_free (text, FALSE);
}

char *
mallette_clue_give (const MalletteClue *self, MalletteStage *stage)
{
  g_autofree char *name = mallette_clue_name_targets (self, stage);
  MalletteArrow frames[MALLETTE_MOST_CLUE_TARGETS];

  if (self->kind == MALLETTE_CLUE_AMONG) {
    for (int i = 0; i < self->n_targets; i++)
      frames[i] = (MalletteArrow){ self->targets[i], self->targets[i], MALLETTE_ADVICE_COLOUR };
    mallette_stage_set_arrows (stage, MALLETTE_ARROWS_HINT, frames, self->n_targets);

    /* Frames say little on a fan of cards, whose names are short. */
    if (g_utf8_strlen (name, -1) > LONGEST_LIST)
      return g_strdup (_ ("L’un des choix encadrés est bon."));

    /* Translators: %s is a list of cards or of places. */
    return g_strdup_printf (_ ("L’un de ces choix est bon : %s."), name);
  }

  stage->pointed = self->targets[0];
  if (self->kind == MALLETTE_CLUE_PIECE)
    /* Translators: %s is a square or a point. */
    return g_strdup_printf (_ ("Jouez depuis cet endroit : %s."), name);
  if (self->kind == MALLETTE_CLUE_ARRIVAL)
    /* Translators: %s is a square or a point. */
    return g_strdup_printf (_ ("Jouez vers cet endroit : %s."), name);

  /* Translators: %s is a die or a card. */
  return g_strdup_printf (_ ("Ceci fait partie du bon choix : %s."), name);
}
