#include <glib/gi18n-lib.h>
#include <math.h>

#include "mallette-analyst.h"

/* With a true minus, and no sign on what rounds to nothing. */
static char *
write_signed (double value, int decimals)
{
  gboolean is_nothing = fabs (value) < 0.5 * pow (10, -decimals);

  return g_strdup_printf ("%s%.*f",
                          is_nothing  ? ""
                          : value < 0 ? "−"
                                      : "+",
                          decimals, fabs (value));
}

char *
mallette_analysis_write_value (const MalletteAnalysis *self, int index, int seat)
{
  const MalletteCandidate *candidate = &self->candidates[index];
  int sign = seat == 0 ? 1 : -1;

  if (isnan (candidate->value))
    return g_strdup ("—");
  if (candidate->decided_in)
    return g_strdup_printf ("#%s%d", sign * candidate->decided_in < 0 ? "−" : "",
                            ABS (candidate->decided_in));
  if (candidate->has_lead)
    return write_signed (sign * candidate->lead, 2);

  switch (self->unit) {
  case MALLETTE_UNIT_CHANCE:
  case MALLETTE_UNIT_ROUND:
    /* Translators: a percentage. */
    return g_strdup_printf (_ ("%.1f %%"), 100 * candidate->value);
  case MALLETTE_UNIT_RATING:
    return g_strdup_printf ("%.1f", 100 * candidate->value);
  case MALLETTE_UNIT_POINTS:
    return g_strdup_printf ("%.1f", candidate->value);
  case MALLETTE_UNIT_EQUITY:
    return write_signed (candidate->value, 3);
  default:
    return write_signed (candidate->value - self->candidates[0].value, 2);
  }
}

static const char *
name_values (const MalletteAnalysis *self)
{
  if (isnan (self->candidates[0].value))
    return _ ("Coup forcé");
  if (self->candidates[0].has_lead)
    return _ ("Avantage des Blancs");

  switch (self->unit) {
  case MALLETTE_UNIT_CHANCE:
    return _ ("Chances de gagner");
  case MALLETTE_UNIT_ROUND:
    return _ ("Chances dans la manche");
  case MALLETTE_UNIT_RATING:
    return _ ("Note de l’ordinateur, sur 100");
  case MALLETTE_UNIT_POINTS:
    return _ ("Score espéré");
  case MALLETTE_UNIT_EQUITY:
    return _ ("Équité");
  case MALLETTE_UNIT_MARGIN:
    return _ ("Écart au meilleur, en points");
  default:
    return _ ("Écart au meilleur");
  }
}

char *
mallette_analysis_describe (const MalletteAnalysis *self)
{
  if (!self->depth)
    return g_strdup (name_values (self));

  /* Translators: what the values of an analysis are ("Equity"), then how far it has looked. */
  return g_strdup_printf (_ ("%s · profondeur %d"), name_values (self), self->depth);
}
