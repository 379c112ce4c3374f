/* Every reason that a hint gives, held against the position. */

#include "reasons.h"
#include "yam/yam/yam.h"

/* What the rules write in @cell when the dice of @state are scored there. */
static int
score_in (const Hint *hint, gconstpointer state, int cell)
{
  Yam next;

  hint_play (hint, state, YAM_MOVE (YAM_SCORE, cell), &next);

  return next.sheets[hint->seat].cells[cell];
}

static int
find_most_points (const Hint *hint)
{
  int most = 0;

  for (int i = 0; i < hint->n_moves; i++) {
    if (YAM_VERB (hint->moves[i]) == YAM_SCORE)
      most = MAX (most, score_in (hint, hint->before, YAM_OBJECT (hint->moves[i])));
  }

  return most;
}

/* The mean that @cell would get once the dice of @state are made up to five, or its chance of
 * getting anything. The dice added are in rising order, and weighted for their other orders. */
static double
foresee (const Hint *hint, Yam *state, int n_kept, int cell, gboolean as_chance)
{
  int n_dice = state->n_dice;
  double sum = 0;

  if (n_dice == YAM_N_DICE)
    return as_chance ? score_in (hint, state, cell) > 0 : score_in (hint, state, cell);

  for (int face = n_dice > n_kept ? state->dice[n_dice - 1] : 1; face <= 6; face++) {
    int n_alike = 1;

    for (int i = n_kept; i < n_dice; i++)
      n_alike += state->dice[i] == face;
    state->dice[n_dice] = face;
    state->n_dice = n_dice + 1;
    sum += foresee (hint, state, n_kept, cell, as_chance) * (n_dice - n_kept + 1) / n_alike / 6;
  }
  state->n_dice = n_dice;

  return sum;
}

static int
find_cell (const Hint *hint, const char *name)
{
  static const char *const boxes[YAM_N_BOXES] = {
    "As",      "Deux",    "Trois",       "Quatre",         "Cinq",         "Six",
    "Brelan",  "Carré",   "Full",        "Petite suite",   "Grande suite", "Yam",
    "Minimum", "Maximum", "Deux paires", "Huit bordelais", "Chance"
  };
  static const char *const columns[YAM_N_COLUMNS] = { "Libre", "Descendante", "Montante",
                                                      "Sèche", "En 2",        "En 36" };
  g_auto (GStrv) parts = g_strsplit_set (name, "()", 3);
  int box = 0, column = __builtin_ctz (((const Yam *) hint->before)->columns);

  g_strchomp (parts[0]);
  for (int i = 0; i < YAM_N_BOXES; i++)
    box = g_str_equal (parts[0], boxes[i]) ? i : box;
  for (int i = 0; i < YAM_N_COLUMNS && parts[1]; i++)
    column = g_str_equal (parts[1], columns[i]) ? i : column;

  return YAM_CELL (column, box);
}

static gboolean
serves_the_box (const Hint *hint)
{
  Yam kept = *(const Yam *) hint->after, none = kept;
  g_autoptr (GString) faces = g_string_new (NULL);
  int cell = find_cell (hint, hint->blanks[1]);

  for (int i = 0; i < kept.n_dice; i++)
    g_string_append_printf (faces, "%s%d", i ? "-" : "", kept.dice[i]);
  none.n_dice = 0;

  return g_str_equal (hint->blanks[0], faces->str) &&
         kept.sheets[hint->seat].cells[cell] == YAM_EMPTY &&
         foresee (hint, &kept, kept.n_dice, cell, FALSE) > foresee (hint, &none, 0, cell, FALSE);
}

static gboolean
scores_nowhere (const Hint *hint)
{
  return find_most_points (hint) == 0;
}

static gboolean
earns_the_bonus (const Hint *hint)
{
  const Yam *before = hint->before;
  const gint8 *cells =
    &before->sheets[hint->seat].cells[YAM_CELL (YAM_COLUMN (YAM_OBJECT (hint->move)), 0)];
  int sum = 0, threshold = before->standard ? 63 : 64;

  for (int box = 0; box < YAM_N_UPPER; box++)
    sum += MAX (cells[box], 0);

  return YAM_BOX (YAM_OBJECT (hint->move)) < YAM_N_UPPER && sum < threshold &&
         sum + score_in (hint, before, YAM_OBJECT (hint->move)) >= threshold;
}

static gboolean
counts_the_points (const Hint *hint)
{
  return hint_number (hint, 0) ==
         ((const Yam *) hint->after)->sheets[hint->seat].cells[YAM_OBJECT (hint->move)];
}

static gboolean
scores_the_most (const Hint *hint)
{
  return counts_the_points (hint) && hint_number (hint, 0) == find_most_points (hint);
}

static gboolean
gives_the_odds_of_a_call (const Hint *hint)
{
  Yam kept = *(const Yam *) hint->after;

  return hint_says_share (hint, 0,
                          foresee (hint, &kept, kept.n_dice, YAM_OBJECT (hint->move), TRUE));
}

/* clang-format off */
static const ReasonCheck checks[] = {
  { "Gardez # : ces dés servent surtout à la case #.", serves_the_box },
  { "Ces dés ne marquent dans aucune case permise.", scores_nowhere },
  { "Cette case vous donne la prime de 35 points.", earns_the_bonus },
  { "Ces dés marquent # point(s) dans cette case.", counts_the_points },
  { "Ces dés valent # ici, et pas davantage dans une autre case permise.", scores_the_most },
  { "Le dernier lancer marque dans cette case dans # % des cas.", gives_the_odds_of_a_call },
  { NULL },
};

static const ReasonExample examples[] = {
  { "yam", { 1, .moves = "6 6 6 6 6 score:sixes 5 5 5 5 5 score:fives 4 4 4 1 2" } },
  { NULL },
};
/* clang-format on */

int
main (int argc, char **argv)
{
  static const ReasonSuite suite = { "yam", 3, checks, .examples = examples };

  testing_init (&argc, &argv);
  reasons_add (&suite);

  return g_test_run ();
}
