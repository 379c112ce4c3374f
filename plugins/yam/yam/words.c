/* Yam in words: moves, the log, refusals and hints. */

#include "solver.h"

#define LEAST_GAIN 0.01 /* points, above the errors of rounding */

typedef struct
{
  const char *word;
  const char *name;
} Name;

static const Name boxes[YAM_N_BOXES] = {
  { "ones", N_ ("As") },
  { "twos", N_ ("Deux") },
  { "threes", N_ ("Trois") },
  { "fours", N_ ("Quatre") },
  { "fives", N_ ("Cinq") },
  { "sixes", N_ ("Six") },
  { "three-kind", N_ ("Brelan") },
  { "four-kind", N_ ("Carré") },
  { "full", N_ ("Full") },
  { "small", N_ ("Petite suite") },
  { "large", N_ ("Grande suite") },
  { "yam", N_ ("Yam") },
  { "minimum", N_ ("Minimum") },
  { "maximum", N_ ("Maximum") },
  { "two-pairs", N_ ("Deux paires") },
  { "eight", N_ ("Huit bordelais") },
  { "chance", N_ ("Chance") },
};

static const Name columns[YAM_N_COLUMNS] = {
  { "free", N_ ("Libre") }, { "down", N_ ("Descendante") }, { "up", N_ ("Montante") },
  { "dry", N_ ("Sèche") },  { "two", N_ ("En 2") },         { "36", N_ ("En 36") },
};

const char *
yam_box_name (YamBox box)
{
  return _ (boxes[box].name);
}

const char *
yam_column_name (YamColumn column)
{
  return _ (columns[column].name);
}

char *
yam_cell_name (const Yam *self, int cell)
{
  if (self->columns != YAM_ALL_COLUMNS)
    return g_strdup (yam_box_name (YAM_BOX (cell)));

  return g_strdup_printf ("%s (%s)", yam_box_name (YAM_BOX (cell)),
                          yam_column_name (YAM_COLUMN (cell)));
}

void
yam_write_move (gconstpointer state, MalletteMove move, char *text)
{
  const Yam *self = state;
  const char *verb = YAM_VERB (move) == YAM_CALL ? "call" : "score";
  int object = YAM_OBJECT (move);
  char faces[MALLETTE_YAM_HAND_TEXT_SIZE];

  if (!YAM_VERB (move))
    mallette_write_word (text, "%d", object);
  else if (YAM_VERB (move) == YAM_THROW)
    mallette_write_word (text, "throw");
  else if (YAM_VERB (move) == YAM_KEEP)
    mallette_write_word (text, "keep:%s",
                         object ? mallette_yam_spell_hand (object, 0, faces) : "none");
  else if (self->columns == YAM_ALL_COLUMNS)
    mallette_write_word (text, "%s:%s.%s", verb, columns[YAM_COLUMN (object)].word,
                         boxes[YAM_BOX (object)].word);
  else
    mallette_write_word (text, "%s:%s", verb, boxes[YAM_BOX (object)].word);
}

static gboolean
has_bonus (const Yam *self, int seat, YamColumn column)
{
  return yam_upper_total (&self->sheets[seat], column) >= yam_bonus_threshold (self->standard);
}

static void
tell_throw (GString *text, const Yam *before, const Yam *after, const char *name)
{
  MalletteYamHand hand = yam_get_hand (after, G_MAXUINT);
  char faces[MALLETTE_YAM_HAND_TEXT_SIZE];

  if (before->phase == YAM_PLAYING_OFF)
    /* Translators: a player, then the sum of five dice in the tie-break. */
    mallette_add_sentence (text, _ ("Au rampeau, %s fait %d."), name, mallette_yam_hand_sum (hand));
  else
    /* Translators: a player, then five dice such as "1-3-4-6-6". */
    mallette_add_sentence (text, _ ("%s obtient %s."), name,
                           mallette_yam_spell_hand (hand, '-', faces));

  if (yam_box_points (YAM_YAM, hand, FALSE))
    mallette_add_sentence (text, "%s", _ ("Yam !"));
}

static void
tell_writing (GString *text, const Yam *before, const Yam *after, int cell, const char *name)
{
  g_autofree char *box = yam_cell_name (after, cell);
  int seat = before->mover, points = (guint8) after->sheets[seat].cells[cell];

  if (points == 0)
    /* Translators: a player, then the name of a box. */
    mallette_add_sentence (text, _ ("%s barre la case %s."), name, box);
  else
    /* Translators: a player, a number, then the name of a box. */
    mallette_add_sentence (text,
                           g_dngettext (GETTEXT_PACKAGE, "%s marque %d point dans la case %s.",
                                        "%s marque %d points dans la case %s.", points),
                           name, points, box);

  if (has_bonus (after, seat, YAM_COLUMN (cell)) && !has_bonus (before, seat, YAM_COLUMN (cell)))
    mallette_add_sentence (text, "%s", _ ("La prime de 35 points est acquise !"));
  if (after->phase == YAM_PLAYING_OFF)
    mallette_add_sentence (text, "%s", _ ("Égalité en tête : un rampeau va décider."));
}

char *
yam_describe (const MalletteTelling *telling)
{
  const Yam *before = telling->before, *after = telling->after;
  const char *name = telling->names[before->mover];
  int verb = YAM_VERB (telling->move), object = YAM_OBJECT (telling->move);
  GString *text = g_string_new (NULL);
  char faces[MALLETTE_YAM_HAND_TEXT_SIZE];

  if (verb == YAM_KEEP && object) {
    /* Translators: a player, then dice such as "6-6". */
    mallette_add_sentence (text, _ ("%s garde %s."), name,
                           mallette_yam_spell_hand (object, '-', faces));
  } else if (verb == YAM_KEEP) {
    /* Translators: %s is a player. */
    mallette_add_sentence (text, _ ("%s relance les cinq dés."), name);
  } else if (verb == YAM_CALL && after->called != YAM_EMPTY) {
    g_autofree char *box = yam_cell_name (after, object);

    /* Translators: a player, then the name of a box. */
    mallette_add_sentence (text, _ ("%s annonce la case %s."), name, box);
  } else if (verb == YAM_CALL || verb == YAM_SCORE) {
    tell_writing (text, before, after, object, name);
  } else if (!verb && after->n_dice == YAM_N_DICE) {
    tell_throw (text, before, after, name);
  }

  return g_string_free (text, text->len == 0);
}

char *
yam_explain_result (gconstpointer state, const char *const *names)
{
  const Yam *self = state;
  GString *text = g_string_new (NULL);

  for (int seat = 0; seat < self->n_seats; seat++) {
    int upper = 0, bonus = 0, total = 0, score = yam_rules.score (self, seat);

    MALLETTE_FOR_EACH_BIT (column, self->columns) {
      upper += yam_upper_total (&self->sheets[seat], column);
      bonus += has_bonus (self, seat, column) ? YAM_BONUS : 0;
      total += yam_column_total (self, &self->sheets[seat], column);
    }

    g_string_append (text, seat ? "\n" : "");
    /* Translators: a player, then the points of the upper boxes, the bonus and the lower boxes. */
    g_string_append_printf (text, _ ("%s : %d en haut, %d de prime, %d en bas."), names[seat],
                            upper, bonus, total - upper - bonus);
    if (score > total)
      /* Translators: %d is the number of points won by doubling. */
      mallette_add_sentence (text, _ ("Le rubicon en ajoute %d."), score - total);
    if (self->play_off[seat])
      /* Translators: %d is the sum of five dice in the tie-break. */
      mallette_add_sentence (text, _ ("Rampeau : %d."), self->play_off[seat]);
  }

  return g_string_free (text, FALSE);
}

const char *
yam_refusal (gconstpointer state, MalletteMove move)
{
  static const char *const by_column[YAM_N_COLUMNS] = {
    [YAM_DOWN] = N_ ("Cette colonne se remplit de haut en bas."),
    [YAM_UP] = N_ ("Cette colonne se remplit de bas en haut."),
    [YAM_DRY] = N_ ("Cette colonne n’accepte que le premier lancer."),
    [YAM_TWO] = N_ ("Cette colonne n’accepte pas le troisième lancer."),
    [YAM_36] = N_ ("Dans cette colonne, la case s’annonce avant le premier lancer."),
  };
  const Yam *self = state;
  int cell = YAM_OBJECT (move);

  if (self->phase == YAM_CALLING && YAM_VERB (move) == YAM_KEEP)
    return _ ("Annoncez d’abord la case que vous visez.");
  if (YAM_VERB (move) == YAM_KEEP || YAM_VERB (move) == YAM_THROW) {
    if (self->phase == YAM_OPENING)
      return _ ("Annoncez d’abord la case que vous visez.");
    return yam_may_keep (self, self->throws)
             ? _ ("Vous gardez les cinq dés : choisissez une case.")
             : _ ("Vous ne pouvez plus relancer : choisissez une case.");
  }

  if (self->sheets[self->mover].cells[cell] != YAM_EMPTY)
    return _ ("Cette case est déjà remplie.");
  if (self->phase == YAM_OPENING)
    return _ ("Lancez d’abord les dés.");
  if (self->called != YAM_EMPTY)
    return _ ("Vous devez remplir la case annoncée.");

  return by_column[YAM_COLUMN (cell)] ? _ (by_column[YAM_COLUMN (cell)]) : NULL;
}

/* The open cell whose mean gains most from keeping @hand; YAM_EMPTY if none gains. */
static int
find_aim (const Yam *self, MalletteYamHand hand)
{
  int cells[YAM_N_CELLS], n_cells = yam_list_open_cells (self, self->throws + 1, cells);
  int aim = YAM_EMPTY;
  double best = LEAST_GAIN;

  for (int i = 0; i < n_cells; i++) {
    double gain = yam_foresee_throw (self, cells[i], hand).points -
                  yam_foresee_throw (self, cells[i], 0).points;

    if (gain > best) {
      best = gain;
      aim = cells[i];
    }
  }

  return aim;
}

static char *
explain_keep (const Yam *self, MalletteYamHand hand)
{
  char faces[MALLETTE_YAM_HAND_TEXT_SIZE];
  g_autofree char *box = NULL;
  int aim = find_aim (self, hand);

  if (aim == YAM_EMPTY)
    return NULL;

  box = yam_cell_name (self, aim);

  /* Translators: dice such as "6-6", then the name of a box. */
  return g_strdup_printf (_ ("Gardez %s : ces dés servent surtout à la case %s."),
                          mallette_yam_spell_hand (hand, '-', faces), box);
}

static char *
explain_score (const Yam *self, int cell)
{
  MalletteYamHand hand = yam_get_hand (self, G_MAXUINT);
  int cells[YAM_N_CELLS], points = yam_cell_points (self, cell, hand), most = 0;
  int need = yam_bonus_threshold (self->standard) -
             yam_upper_total (&self->sheets[self->mover], YAM_COLUMN (cell));

  for (int i = yam_list_open_cells (self, self->throws, cells) - 1; i >= 0; i--)
    most = MAX (most, yam_cell_points (self, cells[i], hand));

  if (points == 0)
    return most ? NULL : g_strdup (_ ("Ces dés ne marquent dans aucune case permise."));
  if (YAM_BOX (cell) < YAM_N_UPPER && need > 0 && points >= need)
    return g_strdup (_ ("Cette case vous donne la prime de 35 points."));
  if (points == most)
    /* Translators: %d is a number of points. */
    return g_strdup_printf (
      _ ("Ces dés valent %d ici, et pas davantage dans une autre case permise."), points);

  return g_strdup_printf (g_dngettext (GETTEXT_PACKAGE,
                                       "Ces dés marquent %d point dans cette case.",
                                       "Ces dés marquent %d points dans cette case.", points),
                          points);
}

char *
yam_reason (gconstpointer state, MalletteMove move)
{
  const Yam *self = state;
  int object = YAM_OBJECT (move);

  switch (YAM_VERB (move)) {
  case YAM_KEEP:
    return explain_keep (self, object);
  case YAM_SCORE:
    return explain_score (self, object);
  default:
    if (self->phase != YAM_CALLING)
      return NULL;
    /* Translators: %.0f is a percentage. */
    return g_strdup_printf (
      _ ("Le dernier lancer marque dans cette case dans %.0f %% des cas."),
      100 * yam_foresee_throw (self, object, yam_get_hand (self, G_MAXUINT)).chance);
  }
}

char *
yam_sketch (gconstpointer state)
{
  const Yam *self = state;
  GString *text = g_string_new (NULL);
  char faces[MALLETTE_YAM_HAND_TEXT_SIZE];

  MALLETTE_FOR_EACH_BIT (column, self->columns) {
    g_string_append_printf (text, "%s", yam_column_name (column));
    MALLETTE_FOR_EACH_BIT (box, self->boxes) {
      int cell = YAM_CELL (column, box);

      g_string_append_printf (text, " · %s ", yam_box_name (box));
      if (self->sheets[self->mover].cells[cell] == YAM_EMPTY)
        g_string_append_c (text, '_');
      else
        g_string_append_printf (text, "%d", self->sheets[self->mover].cells[cell]);
    }
    g_string_append_c (text, '\n');
  }
  /* Translators: %s is dice such as "1-3-4-6-6". */
  g_string_append_printf (text, _ ("Dés : %s"),
                          mallette_yam_spell_hand (yam_get_hand (self, G_MAXUINT), '-', faces));

  return g_string_free (text, FALSE);
}
