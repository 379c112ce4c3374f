/* A review in words, for the window and the command line alike. */

#include <glib/gi18n-lib.h>

#include "mallette-review.h"

const char *
mallette_unit_to_word (MalletteUnit unit)
{
  static const char *const words[] = {
    [MALLETTE_UNIT_NONE] = "none",     [MALLETTE_UNIT_CHANCE] = "chance",
    [MALLETTE_UNIT_POINTS] = "points", [MALLETTE_UNIT_EQUITY] = "equity",
    [MALLETTE_UNIT_MARGIN] = "points", [MALLETTE_UNIT_ROUND] = "round-chance",
    [MALLETTE_UNIT_RATING] = "rating",
  };

  return words[unit < G_N_ELEMENTS (words) ? unit : MALLETTE_UNIT_NONE];
}

char *
mallette_unit_format_loss (MalletteUnit unit, double loss)
{
  switch (unit) {
  case MALLETTE_UNIT_CHANCE:
    /* Translators: these six follow "Loss:". %.1f is a percentage. */
    return g_strdup_printf (_ ("%.1f %% de chances de gagner"), 100 * loss);
  case MALLETTE_UNIT_ROUND:
    /* Translators: %.1f is a percentage. */
    return g_strdup_printf (_ ("%.1f %% de chances dans la manche"), 100 * loss);
  case MALLETTE_UNIT_POINTS:
  case MALLETTE_UNIT_MARGIN:
    /* Translators: %.2f is a number of points, with decimals. */
    return g_strdup_printf (_ ("%.2f pt"), loss);
  case MALLETTE_UNIT_EQUITY:
    /* Translators: equity is the gain to expect in backgammon, as a share of the stake. */
    return g_strdup_printf (_ ("%.3f d’équité"), loss);
  case MALLETTE_UNIT_RATING:
    return g_strdup_printf (_ ("%.1f sur 100 à la note de l’ordinateur"), 100 * loss);
  default:
    return g_strdup_printf (_ ("%.2f sur l’échelle de l’ordinateur"), loss);
  }
}

const char *
mallette_grade_to_word (MalletteGrade grade)
{
  static const char *const words[] = { "good", "inaccuracy", "mistake", "blunder" };

  return words[grade];
}

const char *
mallette_grade_get_name (MalletteGrade grade)
{
  /* Translators: the four grades of a move, from the best to the worst. */
  const char *const names[] = { _ ("Bon coup"), _ ("Imprécision"), _ ("Erreur"), _ ("Gaffe") };

  return names[grade];
}

static char *
write_turn (const MalletteVerdict *verdict,
            const MalletteCandidate *turn,
            MalletteMatch *match,
            gboolean with_line)
{
  const MalletteRules *rules = mallette_match_get_game (match)->rules;
  g_autofree char *line = NULL;
  g_autofree char *name = NULL;
  const char *names[MALLETTE_MAX_SEATS];
  MalletteState state;

  mallette_match_get_names (match, names);
  mallette_match_copy_state_at (match, verdict->start, &state);
  if (!with_line)
    name = mallette_turn_notate (rules, &state, turn->moves, turn->n_turn, TRUE);
  if (!name)
    name = mallette_candidate_write_turn (turn, rules, &state, names);
  if (with_line)
    line = mallette_candidate_write_line (turn, rules, &state, names);

  return line ? g_strdup_printf ("%s (%s)", name, line) : g_steal_pointer (&name);
}

/* The log may be silent on a step, and tell it with the seat's next: that is then part of it. */
static MalletteCandidate
complete_turn (const MalletteVerdict *verdict, MalletteMatch *match)
{
  const MalletteRules *rules = mallette_match_get_game (match)->rules;
  MalletteCandidate turn = verdict->played;
  const char *names[MALLETTE_MAX_SEATS];
  MalletteState state;

  if (mallette_rules_has_notation (rules) || turn.n_turn > 1)
    return turn;

  mallette_match_get_names (match, names);
  mallette_match_copy_state_at (match, verdict->start, &state);
  for (guint next = verdict->start + 1;
       turn.n_turn < MALLETTE_MAX_LINE && next < mallette_match_get_length (match) &&
       mallette_match_get_step (match, next).actor == verdict->seat;
       next++) {
    MalletteMove last = turn.moves[turn.n_turn - 1];
    g_autofree char *sentence = mallette_rules_describe (rules, &state, last, verdict->seat, names);

    if (sentence)
      break;

    rules->apply (&state, last);
    turn.moves[turn.n_turn++] = mallette_match_get_step (match, next).move;
    turn.n_moves = turn.n_turn;
  }

  return turn;
}

static char *
name_deal (const MalletteRules *rules, int deal)
{
  if (mallette_rules_has_notation (rules))
    /* Translators: %d is the number of a game in a match. */
    return g_strdup_printf (_ ("Partie %d"), deal);
  if (rules->observe)
    /* Translators: %d is the number of a deal of cards. */
    return g_strdup_printf (_ ("Donne %d"), deal);

  /* Translators: %d is the number of a round. */
  return g_strdup_printf (_ ("Manche %d"), deal);
}

char *
mallette_verdict_write_move (const MalletteVerdict *self, MalletteMatch *match)
{
  static const char *const glyphs[] = { "", "?!", "?", "??" };
  const MalletteRules *rules = mallette_match_get_game (match)->rules;
  MalletteCandidate played = complete_turn (self, match);
  g_autofree char *turn = write_turn (self, &played, match, FALSE);
  g_autofree char *deal = self->deal ? name_deal (rules, self->deal) : NULL;

  return g_strdup_printf ("%s%s%d%s %s%s", deal ? deal : "", deal ? " · " : "", self->number,
                          rules->notate && self->seat == 1 ? "…" : ".", turn,
                          rules->notate ? glyphs[self->grade] : "");
}

char *
mallette_verdict_write_better (const MalletteVerdict *self, MalletteMatch *match)
{
  g_autofree char *turn = write_turn (self, &self->better, match, TRUE);

  /* Translators: %s is a move, then in brackets those that follow. */
  return g_strdup_printf (_ ("Mieux : %s"), turn);
}

char *
mallette_verdict_write_grade (const MalletteVerdict *self)
{
  g_autofree char *loss = mallette_unit_format_loss (self->unit, self->loss);
  g_autofree char *grade = g_strconcat (mallette_grade_get_name (self->grade),
                                        *self->played.remark ? " · " : "", self->played.remark,
                                        NULL);

  /* Translators: a grade such as "Blunder", then a loss with its unit. */
  return g_strdup_printf (_ ("%s (perte : %s)"), grade, loss);
}

char *
mallette_review_write_mark (const MalletteReview *self, int seat)
{
  if (mallette_review_count_decisions (self, seat) == 0)
    return g_strdup (_ ("Aucune décision jugée"));

  if (self->unit == MALLETTE_UNIT_EQUITY)
    /* Translators: thousandths of equity lost for each decision. */
    return g_strdup_printf (_ ("Taux d’erreur : %.1f"),
                            mallette_review_measure_error_rate (self, seat));

  /* Translators: %.0f is a percentage. */
  return g_strdup_printf (_ ("Précision : %.0f %%"),
                          100 * mallette_review_measure_accuracy (self, seat));
}

char *
mallette_review_write_tally (const MalletteReview *self, int seat)
{
  guint n_decisions = mallette_review_count_decisions (self, seat),
        counts[MALLETTE_N_GRADES] = { 0 };
  GString *text = g_string_new (NULL);

  for (guint i = 0; i < self->verdicts->len; i++) {
    const MalletteVerdict *verdict = &g_array_index (self->verdicts, MalletteVerdict, i);

    counts[verdict->grade] += verdict->seat == seat;
  }

  g_string_printf (text, g_dngettext (GETTEXT_PACKAGE, "%u décision", "%u décisions", n_decisions),
                   n_decisions);
  for (MalletteGrade grade = MALLETTE_GRADE_INACCURACY; grade < MALLETTE_N_GRADES; grade++) {
    guint count = counts[grade];

    if (count == 0)
      continue;

    g_string_append (text, ", ");
    if (grade == MALLETTE_GRADE_INACCURACY)
      g_string_append_printf (
        text, g_dngettext (GETTEXT_PACKAGE, "%u imprécision", "%u imprécisions", count), count);
    else if (grade == MALLETTE_GRADE_MISTAKE)
      g_string_append_printf (text, g_dngettext (GETTEXT_PACKAGE, "%u erreur", "%u erreurs", count),
                              count);
    else
      g_string_append_printf (text, g_dngettext (GETTEXT_PACKAGE, "%u gaffe", "%u gaffes", count),
                              count);
  }

  return g_string_free (text, FALSE);
}
