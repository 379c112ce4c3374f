/* Which rule a move from one square to another breaks. */

#include "classic.h"

/* What the routes of a piece have to do with the square aimed at. */
typedef struct
{
  const DraughtsTable *table;
  int to;
  gboolean ends_there, passes_there;
  guint priority; /* the highest of the routes that land there, or of all if @to is their start */
} Aim;

static void
consider_route (const DraughtsRoute *route, gpointer data)
{
  Aim *aim = data;

  for (int i = 0; i <= route->n_legs; i++) {
    if (route->squares[i] == aim->to) {
      guint priority = mallette_draughts_priority (&aim->table->board, &aim->table->position,
                                                   route);

      aim->priority = MAX (aim->priority, priority);
      aim->ends_there |= i == route->n_legs;
      aim->passes_there = TRUE;
    }
  }
}

static const char *
name_priority (guint required, guint tried)
{
  if ((required ^ tried) >= DRAUGHTS_PRIORITY_PIECES)
    return _ ("Il faut choisir la prise qui enlève le plus de pièces.");
  if ((required ^ tried) >= DRAUGHTS_PRIORITY_BY_KING)
    return _ ("À nombre égal, il faut prendre avec une dame plutôt qu’avec un pion.");
  if ((required ^ tried) >= DRAUGHTS_PRIORITY_KINGS)
    return _ ("À nombre égal, il faut prendre le plus de dames.");

  return _ ("À prises égales, il faut choisir celle qui rencontre une dame le plus tôt.");
}

/* The squares strictly between two on a line that some piece of this game can follow. */
static gboolean
find_between (const DraughtsBoard *board, int from, int to, gboolean king, guint64 *between)
{
  int files = draughts_file (board, to) - draughts_file (board, from);
  int ranks = draughts_rank (to) - draughts_rank (from);
  int length = ABS (files) == ABS (ranks) ? ABS (files) : ABS (files + ranks) / 2;

  if (ABS (files) != ABS (ranks) && !(king && board->variant.straight_kings && files * ranks == 0))
    return FALSE;

  for (int i = 1; i < length; i++)
    *between |= DRAUGHTS_BIT (from + i * (to - from) / length);

  return TRUE;
}

static const char *
refuse_man (const DraughtsTable *table, gboolean backwards, guint64 between, guint64 victim)
{
  const DraughtsVariant *variant = &table->board.variant;

  if (between && victim == between && draughts_count (between) == 1) {
    if (backwards && !variant->men_jump_back)
      return _ ("Un pion ne prend pas en arrière.");
    if ((victim & table->position.kings) && variant->men_spare_kings)
      return _ ("Un pion ne peut pas prendre une dame.");
    return NULL;
  }

  if (backwards)
    return variant->men_jump_back ? _ ("Un pion ne recule que pour prendre.")
                                  : _ ("Un pion ne recule jamais.");

  return between ? _ ("Un pion n’avance que d’une case à la fois.") : NULL;
}

/* NULL if the piece could go there, were it not for the duty to capture. */
static const char *
refuse_line (const DraughtsTable *table, int from, int to, guint64 *victim)
{
  const DraughtsPosition *position = &table->position;
  const DraughtsVariant *variant = &table->board.variant;
  gboolean king = position->kings >> from & 1;
  guint64 between = 0;

  if (!find_between (&table->board, from, to, king, &between))
    return king && variant->straight_kings
             ? _ ("Une dame suit une diagonale, une rangée ou une colonne.")
             : _ ("Les pièces se déplacent en diagonale.");
  if (between & position->pieces[position->mover])
    return _ ("On ne saute pas par-dessus ses propres pièces.");

  *victim = between & position->pieces[!position->mover];
  if (draughts_count (*victim) > 1)
    return _ ("On ne saute qu’une pièce à la fois, et la case qui la suit doit être libre.");
  if (!king)
    return refuse_man (table, (to > from) == position->mover, between, *victim);
  if (variant->short_kings && draughts_count (between) > draughts_count (*victim))
    return _ ("Ici, la dame ne se déplace que d’une case, et ne prend que sa voisine.");

  return NULL;
}

const char *
mallette_draughts_refusal (gconstpointer state, MalletteMove move)
{
  const Draughts *self = state;
  const DraughtsTable *table = state;
  const DraughtsPosition *position = &table->position;
  int from = DRAUGHTS_FROM (move), to = DRAUGHTS_TO (move);
  const char *refusal = mallette_draughts_refuse_squares (table, move);
  MalletteMove captures[DRAUGHTS_MAX_MOVES];
  gboolean can_capture = mallette_draughts_list_captures (&table->board, position, captures) > 0;
  gboolean must_capture = can_capture &&
                          (!table->board.variant.huffing || self->phase == DRAUGHTS_REDOING);
  Aim aim = { table, to };
  guint64 victim = 0;

  if (self->phase == DRAUGHTS_JUDGING)
    return _ ("On ne souffle qu’une pièce qui pouvait prendre.");
  if (!(position->pieces[position->mover] >> from & 1))
    return refusal;

  mallette_draughts_walk (&table->board, position, from, G_MAXUINT64, consider_route, &aim);
  if (aim.passes_there) {
    DraughtsRoute legal = mallette_draughts_trace (table, captures[0]);
    guint required = mallette_draughts_priority (&table->board, position, &legal);

    if (aim.priority < required)
      return name_priority (required, aim.priority);
    return aim.ends_there
             ? _ ("Plusieurs rafles finissent sur cette case : indiquez le chemin case par case.")
             : _ ("Une rafle se joue saut après saut, et jusqu’au bout.");
  }

  if (!refusal)
    refusal = refuse_line (table, from, to, &victim);
  if (!refusal && victim)
    return _ ("La dame doit se poser sur une case d’où elle peut continuer à prendre.");
  if (must_capture && (!refusal || from == to))
    return _ ("La prise est obligatoire.");

  return refusal;
}
