/* The records of the International Skat Server. */

#include "core/mallette-format.h"
#include "skat/common/contract.h"
#include "testing.h"

/* Forehand has the clubs and two jacks, and the skat is worth 11. */
#define DEAL                                                                                       \
  "(;GM[Skat]ID[7]P0[Ana]P1[Bo]P2[Cy]R0[1.5]MV[w CJ.SJ.CA.CT.CK.CQ.C9.C8.C7.S7."                   \
  "HJ.SA.ST.SK.SQ.S9.S8.H7.H8.H9.DJ.HA.HT.HK.HQ.DT.DK.DQ.D9.D8.DA.D7 "
#define WON DEAL "1 18 0 y 1 p 2 p "

typedef struct
{
  const char *name, *text;
  const char *expected; /* a pattern for the entry of each deal, or its error */
} Case;

/* clang-format off */
static const Case cases[] = {
  { "passed", DEAL "1 p 2 p 0 p ]R[passed] ;)", "0|" },
  { "no-break-spaces", DEAL "1\u00a0p 2 p 0 p ] ;)", "0|" },
  { "defenders-resign", WON "0 s w DA.D7 0 C.S7.D7 0 CJ 0 SC 1 RE 1 HJ 2 RE ]R[d:0 win v:60] ;)", "60|" },
  { "discards-apart", WON "0 s w DA.D7 0 G 0 S7.D7 1 RE 2 RE ] ;)", "120|" },
  { "ouvert", DEAL "1 p 2 p 0 18 0 CO.CJ.SJ 1 RE 2 RE ]R[d:0 win v:108] ;)", "108|" },
  { "declarer-resigns", WON "0 CH 0 RE ]R[d:0 loss v:-144] ;)", "-144|" },
  { "declarer-resigns-simply", WON "0 CH 0 RE ]R[d:0 loss v:-96] ;)", "-96|" },
  { "null-is-resigned", WON "0 NH 0 RE ] ;)" WON "0 NHO 1 RE 2 RE ] ;)", "-70|59|" },
  { "declarer-leaves", WON "0 GH w LE.0 ]R[d:0 loss v:-192] ;)", "-192|" },
  { "left-in-the-auction", DEAL "1 18 w LE.2 ]R[d:-1 penalty v:0] ;)", "unfinished|" },
  { "wrong-score", WON "0 CH 1 RE 2 RE ]R[d:0 win v:49] ;)", "Deal 1, line 1: *49*48.|" },
  { "revoke", WON "0 CH 0 CJ 1 SA ] ;)", "Deal 1, line 1: “1 SA”*|" },
  { "out-of-turn", DEAL "2 18 ] ;)", "*“2 18”*|" },
  { "card-twice", "(;GM[Skat]MV[w CJ.CJ] ;)", "*“w CJ.CJ”*|" },
  { "cut-short", DEAL "1 p\n" DEAL "1 p 2 p 0 p ] ;)", "Deal 1, line 1: *cut short*|0|" },
};
/* clang-format on */

static gboolean
keep_cb (MalletteMatch *match, const GError *error, gpointer matches)
{
  g_assert_no_error (error);
  g_ptr_array_add (matches, mallette_match_ref (match));

  return TRUE;
}

static GPtrArray *
import (const char *text)
{
  GPtrArray *matches = g_ptr_array_new_with_free_func ((GDestroyNotify) mallette_match_unref);

  g_assert_true (
    mallette_registry_import (testing_get_registry (), text, NULL, NULL, keep_cb, matches, NULL));

  return matches;
}

static void
assert_survives (MalletteMatch *match)
{
  g_autofree char *save = mallette_save_to_text (match);
  g_autoptr (MalletteMatch) loaded = mallette_save_from_text (testing_get_registry (), save, NULL);
  g_autofree char *text = mallette_match_export (loaded, NULL);
  g_autoptr (GPtrArray) copies = import (text);

  g_assert_true (
    g_str_has_prefix (text, "(;GM[Skat]PC[Mallette]ID[7]P0[Ana]P1[Bo]P2[Cy]R0[1.5]MV[w CJ.SJ"));
  g_assert_cmpmem (mallette_match_get_state (copies->pdata[0]), sizeof (Skat),
                   mallette_match_get_state (match), sizeof (Skat));
}

static gboolean
note_cb (MalletteMatch *match, const GError *error, gpointer seen)
{
  const Skat *state = match ? mallette_match_get_state (match) : NULL;

  if (state && state->table.deal.number > 0)
    g_string_append_printf (seen, "%d|", state->results[0].entry);
  else
    g_string_append_printf (seen, "%s|", state ? "unfinished" : error->message);
  if (match)
    assert_survives (match);

  return TRUE;
}

static void
test_case (gconstpointer data)
{
  const Case *self = data;
  g_autoptr (GString) seen = g_string_new (NULL);

  g_assert_true (mallette_registry_import (testing_get_registry (), self->text, "games.sgf", NULL,
                                           note_cb, seen, NULL));
  if (!g_pattern_match_simple (self->expected, seen->str))
    g_assert_cmpstr (seen->str, ==, self->expected);
}

/* Each deal comes back with its declarer and its entry. */
static void
test_round_trip (void)
{
  for (guint seed = 0; seed < 20; seed++) {
    g_autoptr (MalletteMatch) match = testing_match ("skat", 3 + seed % 2, "rules=standard");
    const Skat *state = mallette_match_get_state (match);
    MalletteRandom random = mallette_random_new (seed, 0);
    g_autoptr (GPtrArray) deals = NULL;
    g_autofree char *text = NULL;

    mallette_match_set_seat (match, 0, "Zoé [\\]", MALLETTE_LEVEL_HUMAN);
    while (mallette_match_get_actor (match) != MALLETTE_NOBODY)
      testing_step (match, MALLETTE_LEVEL_RANDOM, &random);
    text = mallette_match_export (match, NULL);
    deals = import (text);

    g_assert_cmpuint (deals->len, ==, state->table.length);
    for (guint i = 0; i < deals->len; i++) {
      const SkatResult *result =
        ((const Skat *) mallette_match_get_state (deals->pdata[i]))->results;

      g_assert_cmpint (result->entry, ==, state->results[i].entry);
      if (result->entry)
        g_assert_cmpstr (mallette_match_get_seat (deals->pdata[i], result->declarer)->name, ==,
                         mallette_match_get_seat (match, state->results[i].declarer)->name);
    }
  }
}

static void
test_export_is_refused (void)
{
  g_autoptr (MalletteMatch)
    playing = testing_match ("skat", 3, "rules=standard", .random_steps = 34);
  g_autoptr (MalletteMatch) booklet = testing_match ("skat", 3, .random_steps = 200);
  g_autoptr (GError) hidden = NULL, other_rules = NULL;

  g_assert_null (mallette_match_export (playing, &hidden));
  assert_contains (hidden->message, "every card");
  g_assert_null (mallette_match_export (booklet, &other_rules));
  assert_contains (other_rules->message, "club rules");
}

int
main (int argc, char **argv)
{
  testing_init (&argc, &argv);
  for (guint i = 0; i < G_N_ELEMENTS (cases); i++) {
    g_autofree char *path = g_strconcat ("/skat/iss/", cases[i].name, NULL);

    g_test_add_data_func (path, &cases[i], test_case);
  }
  g_test_add_func ("/skat/iss/round-trip", test_round_trip);
  g_test_add_func ("/skat/iss/export-is-refused", test_export_is_refused);

  return g_test_run ();
}
