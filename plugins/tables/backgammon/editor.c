/* Setting the men up, with the dice, the cube and the score. Men come from their tray and go back
 * to it, so a side always has fifteen. */

#include "backgammon.h"
#include "kit/mallette-editor.h"
#include "tables/common/view/scene.h"

enum {
  FIELD_MOVER,
  FIELD_DICE,
  FIELD_BARS,
  FIELD_CUBE = FIELD_BARS + 2,
  FIELD_OWNER,
  FIELD_SCORES,
  FIELD_CRAWFORD = FIELD_SCORES + 2,
  N_FIELDS,
};

/* The first answer of the dice's field is that they are yet to be thrown. */
static const char *const throws[] = {
  NULL,  "1-1", "2-1", "2-2", "3-1", "3-2", "3-3", "4-1", "4-2", "4-3", "4-4",
  "5-1", "5-2", "5-3", "5-4", "5-5", "6-1", "6-2", "6-3", "6-4", "6-5", "6-6",
};

static int
get_throw (const Tables *self)
{
  int high = MAX (self->numbers[0], self->numbers[1]);

  return self->phase == TABLES_PLAYING
           ? high * (high - 1) / 2 + MIN (self->numbers[0], self->numbers[1])
           : 0;
}

static void
set_throw (Tables *self, int throw)
{
  self->phase = TABLES_THROWING;
  self->n_numbers = self->left = self->n_falling = 0;
  if (throw)
    mallette_tables_give_numbers (self, throws[throw][0] - '0', throws[throw][2] - '0');
}

static void
begin (gpointer state)
{
  Tables *self = state;

  set_throw (self, get_throw (self));
  memset (self->falling, 0, sizeof self->falling);
  self->trail.length = self->won.value = self->winners = self->committed = 0;
  for (int seat = 0; seat < 2; seat++)
    self->scores[seat] = MIN (self->scores[seat], MAX (self->laws.length - 1, 0));
}

static int
list_pieces (gconstpointer state, MalletteEditorPiece *pieces)
{
  pieces[0] = (MalletteEditorPiece){ _ ("pion blanc"), 0, mallette_tables_paint_man, 0 };
  pieces[1] = (MalletteEditorPiece){ _ ("pion noir"), 1, mallette_tables_paint_man, 1 };

  return 2;
}

/* The place of @seat that @target stands for, or its tray. */
static int
find_place (const Tables *self, int seat, int target)
{
  int place = TABLES_BAR;

  while (place > TABLES_OFF && mallette_tables_get_target (self, seat, place) != target)
    place--;

  return place;
}

static gboolean
get (gconstpointer state, int target, MalletteStack *stack)
{
  const Tables *self = state;

  *stack = (MalletteStack){ 0 };
  for (int seat = 0; seat < 2; seat++) {
    int place = find_place (self, seat, target);

    if (place != TABLES_OFF && self->men[seat][place])
      *stack = (MalletteStack){ seat, self->men[seat][place] };
  }

  return target >= 1 && target < TABLES_TARGET_TRAY;
}

static void
set_men (Tables *self, int seat, int place, int count)
{
  int more = MIN (count - self->men[seat][place], self->men[seat][TABLES_OFF]);

  mallette_tables_add_men (self, seat, place, more);
  mallette_tables_add_men (self, seat, TABLES_OFF, -more);
}

static void
put (gpointer state, int target, MalletteStack stack)
{
  Tables *self = state;
  int own = find_place (self, stack.piece, target), other = find_place (self, !stack.piece, target);

  if (own != TABLES_OFF)
    set_men (self, stack.piece, own, stack.count);
  if (other != TABLES_OFF && (!stack.count || (own != TABLES_OFF && self->men[stack.piece][own])))
    set_men (self, !stack.piece, other, 0);
}

static gboolean
may_be_crawford (const Tables *self)
{
  return self->laws.has_crawford && self->laws.length > 1 &&
         MAX (self->scores[0], self->scores[1]) == self->laws.length - 1;
}

static int
list_fields (gconstpointer state, MalletteField *fields)
{
  const Tables *self = state;
  const char *white = _ (mallette_tables_sides[0].label),
             *black = _ (mallette_tables_sides[1].label);

  fields[FIELD_MOVER] = (MalletteField){ MALLETTE_FIELD_CHOICE, _ ("Camp qui joue"), self->mover,
                                         .answers = { white, black } };
  fields[FIELD_DICE] = (MalletteField){ MALLETTE_FIELD_CHOICE, _ ("Dés"), get_throw (self) };
  memcpy (fields[FIELD_DICE].answers, throws, sizeof throws);
  fields[FIELD_DICE].answers[0] = _ ("À lancer");
  fields[FIELD_CUBE] = (MalletteField){ MALLETTE_FIELD_CHOICE, _ ("Videau"),
                                        g_bit_nth_msf (self->cube, -1), !self->laws.has_cube,
                                        .answers = { "1", "2", "4", "8", "16", "32", "64" } };
  fields[FIELD_OWNER] = (MalletteField){ MALLETTE_FIELD_CHOICE, _ ("Camp qui a le videau"),
                                         self->cube_owner > 0, self->cube == 1,
                                         .answers = { white, black } };
  fields[FIELD_CRAWFORD] = (MalletteField){ MALLETTE_FIELD_SWITCH, _ ("Partie Crawford"),
                                            self->crawford == TABLES_IN_CRAWFORD,
                                            !may_be_crawford (self) };

  for (int seat = 0; seat < 2; seat++) {
    fields[FIELD_BARS + seat] = (MalletteField){
      MALLETTE_FIELD_NUMBER, seat ? _ ("Noirs sur la barre") : _ ("Blancs sur la barre"),
      self->men[seat][TABLES_BAR], .most = TABLES_N_MEN
    };
    fields[FIELD_SCORES + seat] = (MalletteField){
      MALLETTE_FIELD_NUMBER, seat ? _ ("Points des noirs") : _ ("Points des blancs"),
      self->scores[seat], self->laws.length < 2, MAX (self->laws.length - 1, 1)
    };
  }

  return N_FIELDS;
}

static void
set_field (gpointer state, int index, int value)
{
  Tables *self = state;

  if (index == FIELD_MOVER)
    self->mover = self->thrower = value;
  else if (index == FIELD_DICE)
    set_throw (self, value);
  else if (index < FIELD_CUBE)
    set_men (self, index - FIELD_BARS, TABLES_BAR, value);
  else if (index == FIELD_CUBE)
    self->cube = 1 << value;
  else if (index == FIELD_OWNER)
    self->cube_owner = (gint8) value;
  else if (index < FIELD_CRAWFORD)
    self->scores[index - FIELD_SCORES] = value;
  else
    self->crawford = value ? TABLES_IN_CRAWFORD : TABLES_AFTER_CRAWFORD;

  self->cube_owner = (gint8) (self->cube == 1 ? -1 : self->cube_owner > 0);
  if (!may_be_crawford (self))
    self->crawford = TABLES_BEFORE_CRAWFORD;
}

static const char *
doubt (gconstpointer state)
{
  const Tables *self = state;

  return self->crawford == TABLES_IN_CRAWFORD && self->cube > 1
           ? _ ("Le videau ne sert pas dans la partie Crawford.")
           : NULL;
}

const MalletteEditor backgammon_editor = {
  .begin = begin,
  .list_pieces = list_pieces,
  .get = get,
  .put = put,
  .stacks = TRUE,
  .list_fields = list_fields,
  .set_field = set_field,
  .write = backgammon_write_whole_xgid,
  .doubt = doubt,
};
