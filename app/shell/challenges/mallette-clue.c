#include "mallette-clue.h"

#include <glib/gi18n-lib.h>

#define LONGEST_LIST 64 /* in characters */

static gboolean
is_on_table (MalletteStage *stage, int id)
{
  const MalletteSpot *spot = mallette_stage_find_spot (stage, id);

  return spot && !spot->is_button;
}

/* Whether every move of two clicks starts at @id, as from a reserve. */
static gboolean
is_sole_origin (MalletteStage *stage, int id)
{
  for (guint i = 0; i < stage->picture->gestures->len; i++) {
    const MalletteGesture *gesture = &g_array_index (stage->picture->gestures, MalletteGesture, i);

    if (gesture->targets[1] && gesture->targets[0] != id)
      return FALSE;
  }

  return TRUE;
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
mallette_clue_find (MalletteStage *stage, MalletteMove move)
{
  const MalletteArrow *arrows = stage->arrows[MALLETTE_ARROWS_HINT];
  int n_arrows;

  mallette_stage_point_out (stage, MALLETTE_ARROWS_HINT, &move, 1);
  n_arrows = stage->n_arrows[MALLETTE_ARROWS_HINT];
  stage->n_arrows[MALLETTE_ARROWS_HINT] = 0;

  /* After the frame round what is clicked come those round its switches. One that is on already
   * tells least. */
  for (int i = 1; i < n_arrows && arrows[i].from == arrows[i].to; i++) {
    if (i + 1 == n_arrows || !mallette_stage_is_switched_on (
                               stage, &mallette_stage_find_spot (stage, arrows[i].from)->target))
      return (MalletteClue){ MALLETTE_CLUE_SWITCH, { arrows[i].from }, 1 };
  }
  if (n_arrows == 0 || !is_on_table (stage, arrows[0].from))
    return (MalletteClue){ MALLETTE_CLUE_NONE };
  if (arrows[0].from == arrows[0].to)
    return hide_among_others (stage, arrows[0].from, 0);
  if (is_sole_origin (stage, arrows[0].from))
    return hide_among_others (stage, arrows[0].to, 1);

  return (MalletteClue){ MALLETTE_CLUE_PIECE, { arrows[0].from }, 1 };
}

char *
mallette_clue_name_targets (const MalletteClue *self, MalletteStage *stage)
{
  const char *names[MALLETTE_MOST_CLUE_TARGETS + 1] = { NULL };

  for (int i = 0; i < self->n_targets; i++)
    names[i] = mallette_stage_find_spot (stage, self->targets[i])->name;

  return g_strjoinv ("; ", (GStrv) names);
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
    /* Translators: %s is a piece and where it stands. */
    return g_strdup_printf (_ ("Tout part d’ici : %s."), name);

  /* Translators: %s is a die or a card. */
  return g_strdup_printf (_ ("Ceci fait partie du bon choix : %s."), name);
}
