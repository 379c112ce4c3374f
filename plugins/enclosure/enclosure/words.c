/* Enclosure in sentences. */

#include "enclosure.h"

char *
enclosure_name_tile (int kind)
{
  const guint8 *numbers = enclosure_numbers[kind];

  /* Translators: the four numbers of a tile, clockwise. */
  return g_strdup_printf (_ ("tuile avec %d en haut, %d à droite, %d en bas et %d à gauche"),
                          numbers[ENCLOSURE_TOP], numbers[ENCLOSURE_RIGHT],
                          numbers[ENCLOSURE_BOTTOM], numbers[ENCLOSURE_LEFT]);
}

static char *
describe_lay (const MalletteTelling *telling)
{
  int square = ENCLOSURE_OBJECT (telling->move);
  int won = enclosure_count_spots (((const Enclosure *) telling->before)->laid, square, 0);
  const char place[] = { 'a' + square % ENCLOSURE_SIDE, '1' + square / ENCLOSURE_SIDE, '\0' };
  const char *name = telling->names[telling->actor];

  if (won == 0)
    /* Translators: a player, then a square such as "d3". */
    return g_strdup_printf (_ ("%s pose une tuile en %s."), name, place);

  /* Translators: a player, a square, a number. */
  return g_strdup_printf (g_dngettext (GETTEXT_PACKAGE, "%s pose une tuile en %s et gagne %d pion.",
                                       "%s pose une tuile en %s et gagne %d pions.", won),
                          name, place, won);
}

static char *
describe_knock (const MalletteTelling *telling)
{
  const Enclosure *before = telling->before, *after = telling->after;
  const char *knocker = telling->names[after->knocker], *passer = telling->names[before->mover];
  gboolean right = after->phase == ENCLOSURE_PUNISHING;
  GString *text = g_string_new (NULL);

  /* Translators: the player who knocks, then the one who passed. */
  mallette_add_sentence (text,
                         right ? _ ("%s frappe à juste titre : %s pouvait poser !")
                               : _ ("%s frappe à tort : %s ne pouvait rien poser."),
                         knocker, passer);
  if (memcmp (before->pawns, after->pawns, sizeof before->pawns) != 0)
    /* Translators: %s is a player. */
    mallette_add_sentence (text, _ ("%s paie un pion d’amende."), right ? passer : knocker);

  return g_string_free (text, FALSE);
}

char *
enclosure_describe (const MalletteTelling *telling)
{
  const Enclosure *after = telling->after;
  const char *mover = telling->names[((const Enclosure *) telling->before)->mover];

  switch (ENCLOSURE_VERB (telling->move)) {
  case ENCLOSURE_DRAW:
    /* Translators: %s is a player. */
    return after->pile ? NULL : g_strdup_printf (_ ("%s pioche la dernière tuile."), mover);
  case ENCLOSURE_LAY:
    return describe_lay (telling);
  case ENCLOSURE_BUY:
    /* Translators: %s is a player. */
    return g_strdup_printf (_ ("%s paie un pion pour ne rien poser."), mover);
  case ENCLOSURE_PASS:
    /* Translators: %s is a player. */
    return g_strdup_printf (_ ("%s passe."), mover);
  case ENCLOSURE_KNOCK:
    return describe_knock (telling);
  default:
    return NULL;
  }
}

char *
enclosure_explain_result (gconstpointer state, const char *const *names)
{
  return g_strdup (_ ("Le plateau est plein : chacun compte ses pions."));
}

char *
enclosure_standing (gconstpointer state, int seat)
{
  int count = ((const Enclosure *) state)->pawns[seat];

  return g_strdup_printf (g_dngettext (GETTEXT_PACKAGE, "%d pion", "%d pions", count), count);
}

const char *
enclosure_refusal (gconstpointer state, MalletteMove move)
{
  const Enclosure *self = state;
  int square = ENCLOSURE_OBJECT (move);

  if (ENCLOSURE_VERB (move) == ENCLOSURE_BUY)
    return _ (
      "On ne paie que pour garder une tuile que l’on pourrait poser, et s’il reste un pion.");
  if (ENCLOSURE_VERB (move) != ENCLOSURE_LAY)
    return NULL;
  if (self->laid >> square & 1)
    return _ ("Cette case est déjà prise.");
  if (!(enclosure_frontier (self) >> square & 1))
    return _ ("Une tuile doit en toucher une autre par un côté.");

  return _ ("Les côtés qui se touchent doivent porter le même nombre.");
}

/* Whether every tile that the seat can lay wins nothing, and leaves a spot one tile short. */
static gboolean
can_only_give (const Enclosure *self)
{
  MalletteMove moves[MALLETTE_MAX_MOVES];

  for (int i = enclosure_rules.list_moves (self, moves) - 1; i >= 0; i--) {
    int square = ENCLOSURE_OBJECT (moves[i]);

    if (ENCLOSURE_VERB (moves[i]) == ENCLOSURE_LAY &&
        (enclosure_count_spots (self->laid, square, 0) ||
         !enclosure_count_spots (self->laid, square, 1)))
      return FALSE;
  }

  return TRUE;
}

char *
enclosure_reason (gconstpointer state, MalletteMove move)
{
  const Enclosure *self = state;
  int square = ENCLOSURE_OBJECT (move), won = enclosure_count_spots (self->laid, square, 0);

  if (!enclosure_can_lay (self))
    return g_strdup (_ ("Aucune de vos tuiles ne peut être posée."));
  if (ENCLOSURE_VERB (move) != ENCLOSURE_LAY)
    return can_only_give (self)
             ? g_strdup (_ ("Mieux vaut garder vos tuiles que préparer un enclos pour un autre."))
             : NULL;
  if (won > 0)
    return g_strdup_printf (g_dngettext (GETTEXT_PACKAGE, "Cette tuile gagne %d pion.",
                                         "Cette tuile gagne %d pions.", won),
                            won);

  return enclosure_count_spots (self->laid, square, 1)
           ? NULL
           : g_strdup (_ ("Cette tuile n’offre aucun pion aux autres."));
}

char *
enclosure_sketch (gconstpointer state)
{
  const Enclosure *self = state;
  GString *text = g_string_new (NULL);

  for (int row = ENCLOSURE_SIDE - 1; row >= 0; row--) {
    g_string_append_printf (text, "%d", row + 1);
    for (int square = row * ENCLOSURE_SIDE; square < (row + 1) * ENCLOSURE_SIDE; square++)
      g_string_append_printf (text, " %c",
                              self->laid >> square & 1 ? 'A' + self->kinds[square] : '.');
    g_string_append_c (text, '\n');
  }

  g_string_append (text, "  a b c d e f\n");
  for (int kind = 0; kind < ENCLOSURE_N_KINDS; kind++) {
    for (int i = 0; i < self->stocks[self->mover][kind]; i++)
      g_string_append_printf (text, "[%c]", 'A' + kind);
  }

  return g_string_free (text, FALSE);
}
