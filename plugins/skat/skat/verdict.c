/* How a deal came out, and its value spelt out. */

#include "skat.h"

static void
spell_levels (GString *text, const SkatResult *result)
{
  SkatContract contract = result->contract;
  int matadors = ABS (result->matadors), schneider = 2 + contract.is_hand;
  gboolean is_schwarz = result->level > (contract.announcement ? 4 : schneider);
  const struct
  {
    gboolean counts;
    const char *format;
    int level;
  } steps[] = {
    /* Translators: the steps of a reckoning: "with 2, game 3, hand 4, schneider 5". */
    { TRUE, _ (", jeu %d"), 1 },
    { contract.is_hand, _ (", main %d"), 2 },
    { result->level >= schneider, _ (", schneider %d"), schneider },
    { contract.announcement >= SKAT_SCHNEIDER_ANNOUNCED, _ (", annoncé %d"), 4 },
    { is_schwarz, _ (", schwarz %d"), MIN (result->level, 5) },
    { contract.announcement >= SKAT_SCHWARZ_ANNOUNCED, _ (", annoncé %d"), 6 },
    { contract.announcement == SKAT_OUVERT, _ (", ouvert %d"), 7 },
  };

  g_string_append_printf (text, result->matadors > 0 ? _ ("Avec %d") : _ ("Sans %d"), matadors);
  for (guint i = 0; i < G_N_ELEMENTS (steps); i++) {
    if (steps[i].counts)
      g_string_append_printf (text, steps[i].format, matadors + steps[i].level);
  }

  /* Translators: the end of a reckoning: the base value, then the product. */
  g_string_append_printf (text, _ (", fois %d : %d."), mallette_skat_get_base (contract),
                          mallette_skat_get_base (contract) * (matadors + result->level));
}

static void
spell_extras (GString *text, const SkatResult *result)
{
  char entry[TRICKS_NUMBER_SIZE];

  if (result->contract.n_doublings)
    /* Translators: %s is a score, with its sign. */
    mallette_add_sentence (text,
                           result->contract.n_doublings > 1 ? _ ("Quadruplé par kontra et re : %s.")
                                                            : _ ("Doublé par le kontra : %s."),
                           mallette_tricks_write_number (entry, result->entry, TRUE));
  if (result->contract.reward && result->entry > 0)
    mallette_add_sentence (text, _ ("Prime : +%d."), SKAT_SEEGER_BONUS);
  else if (result->contract.reward)
    mallette_add_sentence (text, _ ("Pénalité : −%d, et +%d aux autres."), SKAT_SEEGER_BONUS,
                           result->contract.reward);
}

static char *
spell_ramsch (const SkatResult *result)
{
  if (result->entry > 0)
    return g_strdup_printf (_ ("Valeur fixe : %d."), result->entry);

  return g_strdup_printf (result->has_virgin
                            ? _ ("Quelqu’un n’a fait aucun pli, donc doublé : −%d.")
                            : _ ("Les points pris sont retirés : −%d."),
                          -result->entry);
}

char *
skat_spell_out (const SkatResult *result)
{
  int entry = result->entry / (1 << result->contract.n_doublings);
  GString *text;

  if (result->contract.is_ramsch)
    return spell_ramsch (result);

  text = g_string_new (NULL);
  if (mallette_skat_is_null (result->contract.game))
    g_string_printf (text, _ ("Valeur fixe : %d."), result->value);
  else
    spell_levels (text, result);

  if (result->is_overbid)
    /* Translators: the bid, then the value that is charged. */
    mallette_add_sentence (text, _ ("L’enchère de %d porte la valeur à %d."), result->contract.bid,
                           result->value);
  if (entry < -result->value)
    mallette_add_sentence (text, _ ("Perdu, donc doublé : −%d."), -entry);
  else if (entry < 0)
    mallette_add_sentence (text, _ ("Perdu à la main, donc non doublé : −%d."), -entry);
  spell_extras (text, result);

  return g_string_free (text, FALSE);
}

static char *
describe_ramsch (const SkatResult *result, const char *const *names)
{
  const char *first = names[g_bit_nth_lsf (result->scorers, -1)];

  if (result->entry > 0)
    /* Translators: %s is a player. */
    return g_strdup_printf (_ ("%s fait tous les plis, et gagne le ramsch."), first);

  switch (mallette_cards_count (result->scorers)) {
  case 1:
    /* Translators: a player, then card points. */
    return g_strdup_printf (_ ("%s perd le ramsch avec %d points."), first, result->points);
  case 2:
    /* Translators: two players, then the card points of each. */
    return g_strdup_printf (_ ("%s et %s perdent le ramsch avec %d points."), first,
                            names[g_bit_nth_msf (result->scorers, -1)], result->points);
  default:
    return g_strdup_printf (_ ("Les trois perdent le ramsch avec %d points."), result->points);
  }
}

char *
skat_describe_outcome (const SkatResult *result, const char *const *names)
{
  const char *declarer = names[result->declarer];
  int points = result->points, rest = TRICKS_ALL_POINTS - points;

  if (result->contract.is_ramsch)
    return describe_ramsch (result, names);
  if (!result->contract.bid)
    return g_strdup (_ ("Tout le monde passe : la donne n’est pas jouée."));
  if (mallette_skat_is_null (result->contract.game))
    /* Translators: %s is the declarer. */
    return g_strdup_printf (result->entry > 0 ? _ ("%s gagne, sans faire un seul pli.")
                                              : _ ("%s a dû prendre un pli, et perd."),
                            declarer);

  if (result->is_overbid && points >= TRICKS_MAJORITY)
    /* Translators: the declarer, then card points. */
    return g_strdup_printf (_ ("%s a trop enchéri, et perd malgré ses %d points."), declarer,
                            points);
  if (result->entry < 0 && points >= TRICKS_MAJORITY)
    /* Translators: the declarer, then card points. */
    return g_strdup_printf (_ ("%s manque son annonce, et perd malgré ses %d points."), declarer,
                            points);

  /* Translators: the declarer, then the card points of each side. */
  return g_strdup_printf (result->entry > 0 ? _ ("%s gagne par %d à %d.")
                                            : _ ("%s perd par %d à %d."),
                          declarer, points, rest);
}

char *
skat_verdict (const Tricks *table, const char *const *names)
{
  const SkatResult *result = &((const Skat *) table)->results[table->previous.number];
  g_autofree char *outcome = skat_describe_outcome (result, names);
  g_autofree char *sum = result->entry ? skat_spell_out (result) : NULL;

  return g_strjoin (" ", outcome, sum, NULL);
}
