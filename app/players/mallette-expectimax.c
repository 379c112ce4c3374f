#include "mallette-expectimax.h"

#include <math.h>
#include <string.h>

static void
follow (const MalletteRules *rules, gconstpointer state, MalletteMove move, gpointer next)
{
  memcpy (next, state, rules->state_size);
  rules->apply (next, move);
}

/* Plays the move that looks best to @seat. */
static void
answer (const MalletteExpectimax *self, gpointer state, int seat)
{
  const MalletteRules *rules = self->thought->rules;
  MalletteMove moves[MALLETTE_MAX_MOVES];
  int n_moves = rules->list_moves (state, moves), spare = 0;
  MalletteState next[2]; /* the best so far, and a spare */
  double best = -INFINITY;

  mallette_thought_spend (self->thought, n_moves);
  if (n_moves == 1) {
    rules->apply (state, moves[0]);
    return;
  }

  for (int i = 0; i < n_moves; i++) {
    double value;

    follow (rules, state, moves[i], &next[spare]);
    value = self->appraise (&next[spare], seat, self->data);
    if (value > best) {
      best = value;
      spare = !spare;
    }
  }
  memcpy (state, &next[!spare], rules->state_size);
}

/* The value of @move, with @n_dice more to come. */
static double
expect (const MalletteExpectimax *self, gconstpointer state, MalletteMove move, int n_dice)
{
  const MalletteRules *rules = self->thought->rules;
  MalletteMove faces[MALLETTE_MAX_MOVES];
  MalletteState next;
  int actor, n_faces;
  double sum = 0;

  follow (rules, state, move, &next);
  while ((actor = rules->actor (&next)) >= 0)
    answer (self, &next, actor);
  if (actor == MALLETTE_NOBODY || n_dice == 0 || self->thought->exhausted)
    return self->appraise (&next, self->thought->seat, self->data);

  n_faces = rules->list_moves (&next, faces);
  for (int i = 0; i < n_faces; i++)
    sum += expect (self, &next, faces[i], n_dice - 1);

  return sum / n_faces;
}

/* The moves that are not looked into stay as far behind as they were. */
static void
deepen (const MalletteExpectimax *self, int n_dice, double *values)
{
  const MalletteThought *thought = self->thought;
  int breadth = self->breadth ? MIN (self->breadth, thought->n_moves) : thought->n_moves;
  double deeper[MALLETTE_MAX_MOVES], shift = INFINITY;
  guint8 looked[MALLETTE_MAX_MOVES] = { 0 };

  for (int rank = 0; rank < breadth; rank++) {
    int best = -1;

    for (int i = 0; i < thought->n_moves; i++) {
      if (!looked[i] && (best < 0 || values[i] > values[best]))
        best = i;
    }

    looked[best] = TRUE;
    deeper[best] = expect (self, thought->state, thought->moves[best], n_dice);
    shift = MIN (shift, deeper[best] - values[best]);
    if (thought->exhausted)
      return;
  }

  for (int i = 0; i < thought->n_moves; i++)
    values[i] = looked[i] ? deeper[i] : values[i] + shift;
}

void
mallette_expectimax_judge (const MalletteExpectimax *self, double *values)
{
  const MalletteThought *thought = self->thought;
  int horizon = thought->level == MALLETTE_LEVEL_EXPERT ? self->horizon : 0;

  for (int i = 0; i < thought->n_moves; i++)
    values[i] = expect (self, thought->state, thought->moves[i], 0);
  for (int n_dice = self->n_dice; n_dice <= horizon && !thought->exhausted; n_dice += self->n_dice)
    deepen (self, n_dice, values);
}
