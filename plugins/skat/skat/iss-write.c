/* Writes a match as records of the International Skat Server, a line for each deal. */

#include "common/records/sgf.h"
#include "core/mallette-error.h"
#include "skat.h"

/* The deal being written. Hands go by place, from forehand, and the skat is the last. */
typedef struct
{
  GString *hands[SKAT_PLAYERS + 1];
  GString *moves;
  GString *discards;
  int seats[SKAT_PLAYERS];
  gboolean is_conceded;
  const char *remark; /* what the server has no move for, or NULL */
} Deal;

static void
add_card (GString *cards, const char *separator, int card)
{
  g_string_append_printf (cards, "%s%c%c", separator, SKAT_ISS_SUITS[MALLETTE_CARD_SUIT (card)],
                          SKAT_ISS_RANKS[MALLETTE_CARD_RANK (card)]);
}

static int
find_place (const Deal *self, int seat)
{
  int place = 0;

  while (place < SKAT_PLAYERS && self->seats[place] != seat)
    place++;

  return place;
}

static void
start_deal (Deal *self, const Skat *state)
{
  for (int place = 0; place <= SKAT_PLAYERS; place++)
    g_string_truncate (self->hands[place], 0);
  for (int place = 0; place < SKAT_PLAYERS; place++)
    self->seats[place] = mallette_skat_get_player (&state->table, &state->table.deal, place);
  g_string_truncate (self->moves, 0);
  g_string_truncate (self->discards, 0);
  self->is_conceded = FALSE;
  self->remark = NULL;
}

static void
write_contract (Deal *self, int place, const Skat *state)
{
  static const char *const announcements[SKAT_N_ANNOUNCEMENTS] = { "", "S", "SZ", "OSZ" };
  SkatContract contract = state->contract;

  g_string_append_printf (self->moves, " %d %c%s%s%s%s", place,
                          (SKAT_ISS_SUITS "GNN")[contract.game], contract.is_hand ? "H" : "",
                          contract.game == SKAT_NULL_OUVERT ? "O" : "",
                          announcements[contract.announcement], self->discards->str);
  MALLETTE_FOR_EACH_BIT (card, state->table.deal.shown)
    add_card (self->moves, ".", card);
}

static void
write_concession (Deal *self, int declarer, gboolean by_declarer)
{
  self->is_conceded = TRUE;
  for (int place = 0; place < SKAT_PLAYERS; place++) {
    if ((self->seats[place] == declarer) == by_declarer)
      g_string_append_printf (self->moves, " %d RE", place);
  }
}

static void
write_step (Deal *self, MalletteStep step, const Skat *before, const Skat *after)
{
  const TricksDeal *deal = &before->table.deal;
  int verb = TRICKS_VERB (step.move), value = TRICKS_VALUE (step.move);
  int place = find_place (self, step.actor >= 0 ? step.actor : deal->owed[deal->n_served]);

  if (step.actor < 0) {
    add_card (self->hands[place], self->hands[place]->len ? "." : "", value);
  } else if (before->contract.is_ramsch) {
    self->remark = "Ramsch";
  } else if (verb == SKAT_KONTRA || verb == SKAT_RE) {
    self->remark = verb == SKAT_RE ? "Kontra, Re" : "Kontra";
  } else if (verb == SKAT_CLAIM) {
    g_string_append_printf (self->moves, " %d SC", place);
  } else if (verb > SKAT_CLAIM) {
    if (after->table.deal.number != deal->number)
      write_concession (self, deal->soloist, step.actor == deal->soloist);
  } else if (verb == TRICKS_CARD) {
    g_string_append_printf (self->moves, " %d", place);
    add_card (self->moves, " ", value);
  } else if (verb == TRICKS_BID) {
    g_string_append_printf (self->moves, " %d %d", place, value);
  } else if (verb == TRICKS_PASS || verb == TRICKS_HOLD) {
    g_string_append_printf (self->moves, " %d %c", place, verb == TRICKS_PASS ? 'p' : 'y');
  } else if (verb == SKAT_TAKE) {
    g_string_append_printf (self->moves, " %d s w %s", place, self->hands[SKAT_PLAYERS]->str);
  } else if (verb == TRICKS_DISCARD) {
    add_card (self->discards, ".", value);
  } else if (verb == SKAT_CONCEDE) {
    write_concession (self, deal->soloist, value & SKAT_BY_DECLARER);
  } else if (after->stage == SKAT_PLAYING) {
    write_contract (self, place, after);
  }
}

static char *
format_result (const Deal *self, const Skat *after)
{
  const SkatResult *result = &after->results[after->table.previous.number];
  gboolean has_trumps = !mallette_skat_is_null (result->contract.game);
  /* The server counts the skat of a null game that is won. */
  int points = has_trumps || result->n_tricks ? result->points
                                              : mallette_tricks_count_points (after->open_skat);

  if (!result->contract.bid)
    return g_strdup ("passed");

  return g_strdup_printf ("d:%d %s v:%d m:%d %s p:%d t:%d s:%d z:%d p0:0 p1:0 p2:0 l:-1 to:-1 r:%d",
                          find_place (self, result->declarer), result->entry > 0 ? "win" : "loss",
                          result->entry / (1 << result->contract.n_doublings), result->matadors,
                          result->is_overbid ? "overbid" : "bidok", points, result->n_tricks,
                          has_trumps && ABS (2 * result->points - TRICKS_ALL_POINTS) >=
                                          2 * SKAT_SCHNEIDER - TRICKS_ALL_POINTS,
                          has_trumps && result->n_tricks % SKAT_TRICKS == 0, self->is_conceded);
}

static gboolean
is_property (const char *name)
{
  return g_regex_match_simple ("^(?!(GM|MV|R|P[012])$)[A-Z][A-Z0-9]*$", name, 0, 0);
}

/* The match's tags are those of its first deal. Ratings come after the names. */
static void
write_tags (GString *text, MalletteMatch *match, gboolean ratings)
{
  const char *name, *value;

  for (guint i = 0; mallette_match_get_nth_tag (match, i, &name, &value); i++) {
    if (is_property (name) && ratings == (name[0] == 'R' && g_ascii_isdigit (name[1])))
      mallette_sgf_write (text, name, value);
  }
}

static void
write_deal (GString *text, const Deal *self, MalletteMatch *match, const char *result)
{
  g_autofree char *moves = g_strdup_printf ("w %s.%s.%s.%s%s ", self->hands[0]->str,
                                            self->hands[1]->str, self->hands[2]->str,
                                            self->hands[SKAT_PLAYERS]->str, self->moves->str);
  gboolean is_first = text->len == 0;

  g_string_append (text, "(;GM[Skat]");
  if (!is_first || !mallette_match_get_tag (match, "PC"))
    mallette_sgf_write (text, "PC", "Mallette");
  if (is_first)
    write_tags (text, match, FALSE);
  if (self->remark)
    mallette_sgf_write (text, "CO", self->remark);
  for (int place = 0; place < SKAT_PLAYERS; place++)
    mallette_sgf_write (text, (const char[]){ 'P', (char) ('0' + place), '\0' },
                        mallette_match_get_seat (match, self->seats[place])->name);
  if (is_first)
    write_tags (text, match, TRUE);
  mallette_sgf_write (text, "MV", moves);
  mallette_sgf_write (text, "R", result);
  g_string_append (text, " ;)\n");
}

static void
write_deals (GString *text, Deal *deal, MalletteMatch *match, Skat *state)
{
  g_autofree Skat *before = g_new (Skat, 1);
  const char *ruling = mallette_match_get_tag (match, "R");

  start_deal (deal, state);
  for (guint i = 0; i < mallette_match_get_n_steps (match); i++) {
    MalletteStep step = mallette_match_get_step (match, i);

    *before = *state;
    game_rules.apply (state, step.move);
    write_step (deal, step, before, state);

    if (state->table.deal.number != before->table.deal.number) {
      g_autofree char *result = format_result (deal, state);

      write_deal (text, deal, match, result);
      start_deal (deal, state);
    }
  }

  /* A deal under way would give the hands away, unless it came from a file that has them. */
  if (text->len == 0 && mallette_match_get_facts (match)->imported &&
      !mallette_tricks_is_dealing (&state->table.deal))
    write_deal (text, deal, match, ruling ? ruling : "");
}

char *
skat_write_iss (MalletteMatch *match, GError **error)
{
  g_autofree Skat *state = g_new (Skat, 1);
  g_autoptr (GString) moves = g_string_new (NULL), discards = g_string_new (NULL);
  Deal deal = { .moves = moves, .discards = discards };
  GString *text;

  mallette_match_copy_state_at (match, 0, state);
  if (!state->contract.is_standard) {
    mallette_fail (error, MALLETTE_ERROR_UNSUPPORTED, "%s",
                   _ ("Le format ISS ne connaît le skat qu’avec les règles des clubs, pas avec "
                      "celles du livret."));
    return NULL;
  }

  text = g_string_new (NULL);
  for (int place = 0; place <= SKAT_PLAYERS; place++)
    deal.hands[place] = g_string_new (NULL);
  write_deals (text, &deal, match, state);
  for (int place = 0; place <= SKAT_PLAYERS; place++)
    g_string_free (deal.hands[place], TRUE);

  if (text->len == 0)
    mallette_fail (
      error, MALLETTE_ERROR_UNSUPPORTED, "%s",
      _ ("Le format ISS montre toutes les cartes : il faut attendre la fin d’une donne."));

  return g_string_free (text, text->len == 0);
}
