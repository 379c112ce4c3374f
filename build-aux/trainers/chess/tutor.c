#include "tutor.h"

/* It has no say where no pawn is left: the terms know those endings. */
void
tutor_find_factors (const ChessBoard *board, const ChessTrace *trace, int value, float *factors)
{
  int lead = board->sets[CHESS_PAWNS] ? CLAMP (ABS (value), TUTOR_FADE_FROM, TUTOR_FADE_TO)
                                      : TUTOR_FADE_TO;
  double say = (double) (TUTOR_FADE_TO - lead) / (TUTOR_FADE_TO - TUTOR_FADE_FROM);

  factors[TUTOR_OPENING] = say * TUTOR_OFFSET * trace->phase;
  factors[TUTOR_ENDING] = say * TUTOR_OFFSET * (1 - trace->phase);
  factors[TUTOR_SHARE] = say * value;
}

static void
sum_units (const Tutor *self, const ChessTrace *trace, gint16 sums[restrict 2][2 * TUTOR_UNITS])
{
  for (int half = 0; half < 2; half++) {
    const gint16 *counts = trace->shown[half];
    guint16 terms[CHESS_N_TERMS];
    int n_terms = 0;

    for (int term = 0; term < CHESS_N_TERMS; term++) {
      terms[n_terms] = term;
      n_terms += counts[term] != 0;
    }
    for (int n = 0; n < n_terms; n++) {
      const gint16 *row = (const gint16 *) self->inputs[terms[n]];

      for (int i = 0; i < 2 * TUTOR_UNITS; i++)
        sums[half][i] = (gint16) (sums[half][i] + counts[terms[n]] * row[i]);
    }
  }
}

float
tutor_evaluate (const Tutor *self, const ChessBoard *board, const ChessWeight *weights)
{
  gint16 sums[2][2 * TUTOR_UNITS] = { 0 };
  gint64 outputs[TUTOR_OUTPUTS] = { 0 };
  float factors[TUTOR_OUTPUTS], change = 0;
  ChessTrace trace;
  int value = mallette_chess_trace (board, weights, &trace);

  sum_units (self, &trace, sums);
  for (int half = 0; half < 2; half++) {
    for (int i = 0; i < TUTOR_UNITS; i++) {
      int unit = (gint16) (self->biases[i] + sums[half][i] + sums[!half][TUTOR_UNITS + i]);

      unit = CLAMP (unit, 0, TUTOR_UNIT_ONE);
      for (int output = 0; output < TUTOR_OUTPUTS; output++)
        outputs[output] += (gint64) unit * unit * self->outputs[output][half][i];
    }
  }

  tutor_find_factors (board, &trace, value, factors);
  for (int output = 0; output < TUTOR_OUTPUTS; output++)
    change += factors[output] * (float) outputs[output];

  return (float) value + change / ((float) TUTOR_UNIT_ONE * TUTOR_UNIT_ONE * TUTOR_WEIGHT_ONE);
}
