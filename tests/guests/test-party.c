/* Who gets in, who sits where, and what a guest can and cannot do. */

#include "guests/mallette-network.h"
#include "guests/server/mallette-meter.h"
#include "handset.h"
#include "kit/stage/mallette-preferences.h"
#include "kit/stage/mallette-stage.h"

#define USUAL (MALLETTE_PARTY_ATTENDED | MALLETTE_PARTY_INSTANT)

/* Ana and Bo, at a game that has started. */
typedef struct
{
  Room *room;
  Handset *ana, *bo;
} Pair;

static void
settle (Pair *self)
{
  room_settle (self->room, self->ana, self->bo);
}

static Pair
pair_start (const char *game, MallettePartyFlags flags)
{
  Pair self = { room_new (testing_match (game, .n_seats = 2), 2, flags) };

  mallette_match_get_facts (self.room->match)->seed = 1;
  self.ana = handset_join (self.room->party, "Ana");
  g_assert_false (mallette_party_is_full (self.room->party));
  self.bo = handset_join (self.room->party, "Bo");
  g_assert_true (mallette_party_is_full (self.room->party));
  room_start (self.room);
  settle (&self);

  return self;
}

static void
pair_clear (Pair *self)
{
  handset_free (self->ana);
  handset_free (self->bo);
  room_free (self->room);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (Pair, pair_clear)

static guint
count_steps (Pair *self)
{
  settle (self);

  return mallette_match_get_n_steps (self->room->match);
}

static void
tap_any (Pair *self, Handset *handset)
{
  handset_tap (handset, handset_find (handset, "enabled"), 0);
  settle (self);
}

static MalletteGuest *
get_guest (Room *room, guint index)
{
  return mallette_party_get_guests (room->party)->pdata[index];
}

static void
test_only_own_turn (void)
{
  g_auto (Pair) pair = pair_start ("morris", USUAL);
  int point = handset_find (pair.ana, "enabled"), old_picture;

  g_assert_cmpint (handset_find (pair.bo, "enabled"), ==, 0);
  handset_tap (pair.bo, point, 0);
  g_assert_cmpuint (count_steps (&pair), ==, 0);
  g_assert_cmpint (mallette_place_get_sight (pair.room->host)->n_moves, ==, 0);

  old_picture = json_object_get_int_member (pair.ana->table, "picture");
  tap_any (&pair, pair.ana);
  tap_any (&pair, pair.bo);
  g_assert_cmpuint (count_steps (&pair), ==, 2);

  point = handset_find (pair.ana, "enabled");
  handset_send (pair.ana, "tap %d %d %d 0", ++pair.ana->serial, old_picture, point);
  handset_send (pair.ana, "tap %d 9999 %d 0", ++pair.ana->serial, point);
  pair.ana->serial--;
  handset_tap (pair.ana, point, 0);
  g_assert_cmpuint (count_steps (&pair), ==, 2);

  handset_tap (pair.ana, point, 0);
  g_assert_cmpuint (count_steps (&pair), ==, 3);
}

/* The second tap of a double tap would otherwise throw again. */
static void
test_double_tap (void)
{
  g_auto (Pair) pair = pair_start ("yam", USUAL);
  int picture = json_object_get_int_member (pair.ana->table, "picture");
  guint n_steps;

  handset_tap (pair.ana, MALLETTE_TARGET_THROW, 0);
  n_steps = count_steps (&pair);
  g_assert_true (handset_is_asked (pair.ana));
  handset_send (pair.ana, "tap %d %d %d 0", ++pair.ana->serial, picture,
                handset_find (pair.ana, "enabled"));
  g_assert_cmpuint (count_steps (&pair), ==, n_steps);
  g_assert_cmpint (handset_find (pair.ana, "pressed"), ==, 0);
}

static void
test_hints (void)
{
  g_auto (Pair) pair = pair_start ("morris", USUAL);

  handset_send (pair.ana, "hint");
  settle (&pair);
  g_assert_cmpint (handset_find (pair.ana, "advised"), ==, 0);

  mallette_party_allow_hints (pair.room->party, TRUE);
  handset_send (pair.ana, "hint");
  settle (&pair);
  g_assert_cmpint (handset_find (pair.ana, "advised"), !=, 0);
  g_assert_true (mallette_match_get_facts (pair.room->match)->assisted);
}

static void
test_resigning (void)
{
  g_auto (Pair) pair = pair_start ("morris", USUAL);
  Handset *watcher = handset_join (pair.room->party, "Cy");

  handset_send (watcher, "resign");
  settle (&pair);
  g_assert_false (mallette_match_is_finished (pair.room->match));
  handset_free (watcher);

  assert_contains (handset_get_text (pair.bo, "resigning"), "lost");
  handset_send (pair.bo, "resign");
  handset_send (pair.ana, "resign");
  settle (&pair);
  assert_contains (handset_get_text (pair.bo, "prompt"), "Ana wins");
  g_assert_false (json_object_has_member (pair.ana->table, "resigning"));
}

static void
test_undo_and_looking_back (void)
{
  g_auto (Pair) pair = pair_start ("morris", USUAL);

  tap_any (&pair, pair.ana);
  tap_any (&pair, pair.bo);
  mallette_referee_seek (pair.room->referee, 0);
  settle (&pair);
  g_assert_cmpint (handset_find (pair.ana, "enabled"), ==, 0);
  assert_contains (handset_get_text (pair.ana, "prompt"), "host");

  mallette_referee_seek (pair.room->referee, 2);
  mallette_referee_undo (pair.room->referee);
  settle (&pair);
  assert_contains (handset_get_text (pair.ana, "notice"), "undone");
  g_assert_true (handset_is_asked (pair.bo));
}

static void
test_away_and_lent (void)
{
  g_auto (Pair) pair = pair_start ("morris", USUAL);
  const MalletteSight *window = mallette_place_get_sight (pair.room->host);
  g_autofree char *secret = g_strdup (pair.ana->secret);

  handset_disconnect (pair.ana);
  settle (&pair);
  g_assert_cmpstr (handset_get_text (pair.bo, "prompt"), ==, "Waiting for Ana…");
  g_assert_true (window->is_awaited);

  mallette_party_lend (pair.room->party, 0, MALLETTE_LENT_TO_COMPUTER);
  g_assert_cmpuint (count_steps (&pair), ==, 1);
  g_assert_cmpint (mallette_match_get_seat (pair.room->match, 0)->level, ==, MALLETTE_LEVEL_HUMAN);

  mallette_party_lend (pair.room->party, 0, MALLETTE_LENT_TO_HOST);
  settle (&pair);
  tap_any (&pair, pair.bo);
  g_assert_cmpint (window->phase, ==, MALLETTE_PHASE_MOVE);

  handset_free (pair.ana);
  pair.ana = handset_new (pair.room->party, FALSE, secret);
  settle (&pair);
  g_assert_true (handset_is_asked (pair.ana));
  g_assert_cmpint (window->phase, ==, MALLETTE_PHASE_WAITING);
}

static void
test_reckoning_waits_for_all (void)
{
  g_auto (Pair) pair = pair_start ("twenty-one", MALLETTE_PARTY_ATTENDED);
  guint n_steps;

  while (mallette_referee_get_phase (pair.room->referee) != MALLETTE_PHASE_SHOWING) {
    Handset *active = handset_is_asked (pair.ana) ? pair.ana : pair.bo;

    mallette_party_allow_hints (pair.room->party, TRUE);
    handset_send (active, "hint");
    settle (&pair);
    for (int target; (target = handset_find (active, "advised")); settle (&pair)) {
      handset_tap (active, target, 0);
      /* Past a finished trick. */
      while (mallette_party_is_busy (pair.room->party))
        g_main_context_iteration (NULL, TRUE);
    }
  }

  n_steps = mallette_match_get_n_steps (pair.room->match);
  while (!handset_is_asked (pair.bo))
    g_main_context_iteration (NULL, TRUE);
  handset_tap (pair.ana, MALLETTE_TARGET_CONTINUE, 0);
  while (!g_str_equal (handset_get_text (pair.ana, "prompt"), "Waiting for Bo…"))
    g_main_context_iteration (NULL, TRUE);
  g_assert_cmpuint (mallette_match_get_n_steps (pair.room->match), ==, n_steps);

  handset_disconnect (pair.bo);
  settle (&pair);
  g_assert_cmpint (mallette_referee_get_phase (pair.room->referee), !=, MALLETTE_PHASE_SHOWING);
}

/* Returns the seat whose slap counts. The times are from the start of the race, at the host. */
static int
race (int ana_ms, int ana_arrives, int bo_ms, int bo_arrives)
{
  g_auto (Pair) pair = pair_start ("loulou", USUAL);
  MalletteMatch *match = pair.room->match;
  MalletteState state;
  guint n_steps;

  while (mallette_referee_get_phase (pair.room->referee) != MALLETTE_PHASE_RACE)
    tap_any (&pair, handset_is_asked (pair.ana) ? pair.ana : pair.bo);
  n_steps = mallette_match_get_n_steps (match);
  mallette_match_copy_state_at (match, n_steps, &state);

  for (int ms = 0; mallette_match_get_n_steps (match) == n_steps; ms += 10) {
    if (ms == ana_arrives)
      handset_tap (pair.ana, handset_find (pair.ana, "enabled"), ana_ms);
    if (ms == bo_arrives)
      handset_tap (pair.bo, handset_find (pair.bo, "enabled"), bo_ms);
    mallette_referee_turn_clock (pair.room->referee, 10);
  }

  return mallette_match_get_game (match)
    ->rules->claim (&state, mallette_match_get_step (match, n_steps).move)
    .seat;
}

static void
test_race (void)
{
  g_assert_cmpint (race (400, 600, 500, 500), ==, 0);
  g_assert_cmpint (race (500, 500, 400, 600), ==, 1);
  /* 200 ms each way. */
  g_assert_cmpint (race (400, 800, 520, 520), ==, 0);
  /* The referee waits no longer than it says. */
  g_assert_cmpint (race (400, 900, 500, 500), ==, 1);
}

static void
test_typed_code (void)
{
  g_autoptr (Room) room = room_new (testing_match ("morris"), 2, USUAL);
  g_autoptr (MallettePeople) people = mallette_people_new ();
  MallettePerson draft = mallette_people_draft (people);
  g_autoptr (Handset) ana = NULL;
  int code = mallette_party_get_code (room->party);

  draft.name = (char *) "Ana";
  mallette_people_put (people, &draft, 0);
  mallette_party_set_people (room->party, people);
  ana = handset_new (room->party, FALSE, NULL);
  for (int i = 1; i <= 5; i++) {
    g_assert_cmpint (mallette_party_get_code (room->party), ==, code);
    handset_send (ana, "code %d", (code + i) % 1000000);
  }
  handset_send (ana, "code %d", code);
  g_assert_cmpstr (handset_get_type (ana), ==, "code");

  handset_send (ana, "code %06d", mallette_party_get_code (room->party));
  g_assert_cmpuint (json_array_get_length (json_object_get_array_member (ana->last, "people")), ==,
                    0);
  handset_send (ana, "join ana");
  g_assert_cmpstr (handset_get_type (ana), ==, "knocking");
  g_assert_null (mallette_party_find_guest (room->party, 0));

  mallette_party_admit (room->party, get_guest (room, 0));
  g_assert_cmpstr (handset_get_type (ana), ==, "lobby");
  g_assert_cmpstr (mallette_match_get_seat (room->match, 0)->name, ==, "Ana");
  g_assert_cmpstr (mallette_match_get_seat (room->match, 0)->person, !=, "");
}

/* The invitation does not give the hand of someone whose phone sleeps. */
static void
test_taking_a_name (void)
{
  g_auto (Pair) pair = pair_start ("morris", USUAL);
  g_autoptr (Handset) other = handset_join (pair.room->party, " ANA ");
  g_autoptr (Handset) old = NULL;

  g_assert_cmpstr (handset_get_type (other), ==, "name");
  handset_disconnect (pair.ana);
  handset_send (other, "join Ana");
  settle (&pair);
  g_assert_cmpstr (handset_get_type (other), ==, "knocking");

  mallette_party_admit (pair.room->party, get_guest (pair.room, 2));
  room_settle (pair.room, other, pair.bo);
  g_assert_true (handset_is_asked (other));
  old = handset_new (pair.room->party, FALSE, pair.ana->secret);
  g_assert_cmpstr (handset_get_type (old), ==, "code");
}

static void
test_removing (void)
{
  g_auto (Pair) pair = pair_start ("morris", USUAL);
  g_autofree char *before = mallette_party_dup_invitation (pair.room->party), *after = NULL;
  g_autoptr (Handset) again = NULL;

  mallette_party_remove (pair.room->party, get_guest (pair.room, 0));
  after = mallette_party_dup_invitation (pair.room->party);
  g_assert_false (pair.ana->is_open);
  g_assert_cmpstr (before, !=, after);
  again = handset_new (pair.room->party, FALSE, pair.ana->secret);
  g_assert_cmpstr (handset_get_type (again), ==, "code");
  g_assert_cmpuint (count_steps (&pair), ==, 1);
}

static void
test_next_game (void)
{
  g_auto (Pair) pair = pair_start ("morris", USUAL);
  g_autoptr (MalletteMatch) next = testing_match ("goose", .n_seats = 3);
  MalletteParty *party = pair.room->party;

  mallette_match_set_seat (next, 0, "Bo", MALLETTE_LEVEL_HUMAN);
  mallette_match_set_seat (next, 2, "Ana", MALLETTE_LEVEL_HUMAN);
  mallette_party_set_match (party, next);
  g_assert_cmpstr (mallette_party_find_guest (party, 0)->name, ==, "Bo");
  g_assert_null (mallette_party_find_guest (party, 1));
  g_assert_cmpstr (handset_get_type (pair.ana), ==, "lobby");

  mallette_party_move (party, mallette_party_find_guest (party, 2), 0);
  g_assert_cmpstr (mallette_match_get_seat (next, 0)->name, ==, "Ana");
  g_assert_cmpstr (mallette_party_find_guest (party, 2)->name, ==, "Bo");
}

static int
rate (const char *name, const char *text)
{
  g_autoptr (GInetAddress) address = g_inet_address_new_from_string (text);

  return mallette_network_rate (name, address);
}

static void
test_home_network_first (void)
{
  g_assert_cmpint (rate ("wlp3s0", "10.0.0.7"), >, rate ("virbr0", "192.168.122.1"));
  g_assert_cmpint (rate ("eth0", "172.20.1.4"), >, rate ("docker0", "172.17.0.1"));
  g_assert_cmpint (rate ("enp2s0", "192.168.1.4"), >, rate ("tun0", "10.8.0.2"));
  g_assert_cmpint (rate ("wlan0", "192.168.1.4"), >, rate ("eth0", "203.0.113.9"));
  g_assert_cmpint (rate ("wg0", "10.8.0.2"), >, rate ("eth0", "169.254.3.3"));
}

static void
test_meter (void)
{
  static const guint8 part[] = { 0x00, 0x82, 0, 0, 0, 0, 'a', 'b' };
  static const guint8 whole[] = { 0x81, 0x82, 0, 0, 0, 0, 'a', 'b' };
  static const guint8 huge[] = { 0x81, 0xff, 0xff, 0xff, 0xff, 0xff, 0xff,
                                 0xff, 0xff, 0xff, 0,    0,    0,    0 };
  MalletteMeter meter = { 0 };
  int count = 0;

  while (mallette_meter_feed (&meter, part, sizeof part, 0))
    count++;
  g_assert_cmpint (count, ==, MALLETTE_MAX_MESSAGE_SIZE / sizeof part);

  for (meter = (MalletteMeter){ 0 }, count = 0;
       mallette_meter_feed (&meter, whole, sizeof whole, 0);)
    count++;
  g_assert_cmpint (count, ==, MALLETTE_MESSAGE_BURST);

  meter = (MalletteMeter){ 0 };
  for (gint64 i = 0; i < 1000; i++)
    g_assert_true (mallette_meter_feed (&meter, whole, sizeof whole,
                                        i * G_USEC_PER_SEC / MALLETTE_MESSAGES_A_SECOND));
  g_assert_false (mallette_meter_feed (&(MalletteMeter){ 0 }, huge, sizeof huge, 0));
}

static char *
make_damaged_request (Handset *handset, MalletteRandom *random)
{
  static const char *const verbs[] = { "tap",  "tap",  "grab", "drop",  "drop", "size",
                                       "seen", "join", "code", "hello", "hint", "back" };
  static const int lengths[] = { 4, 4, 3, 6, 6, 7, 1, 1, 1, 3, 0, 0 };
  static const char *const oddities[] = { "",    "-",    "-1", "2147483647", "4294967296",
                                          "1e3", "%s%n", "é",  "\"<b>" };
  int verb = mallette_random_below (random, G_N_ELEMENTS (verbs));
  GString *text = g_string_new (verbs[verb]);

  for (int i = 0; i < lengths[verb]; i++) {
    int number = mallette_random_below (random, 200);

    if (mallette_random_below (random, 25) == 0)
      g_string_append_printf (text, " %s", oddities[number % G_N_ELEMENTS (oddities)]);
    else if (verb < 5 && i < 3 && handset->table)
      g_string_append_printf (text, " %d",
                              i == 0       ? ++handset->serial
                              : i == 1     ? handset->receipt
                              : number % 2 ? handset_find (handset, "enabled")
                                           : number);
    else
      g_string_append_printf (text, " %d", verb == 5 && i < 2 ? 400 : number);
  }

  return g_string_free (text, FALSE);
}

/* Whatever Ana sends, no step of Bo's is played, and he stays. */
static void
test_fuzz (void)
{
  const char *rounds = g_getenv ("MALLETTE_FUZZ_ROUNDS");
  g_auto (Pair) pair = pair_start ("morris", USUAL);
  g_autofree char *secret = g_strdup (pair.ana->secret);
  MalletteRandom random = mallette_random_new (1, 0);
  int n_closed = 0, n_played = 0;

  for (gint64 i = 0; i < 400 * (rounds ? g_ascii_strtoll (rounds, NULL, 10) : 1); i++) {
    g_autofree char *text = make_damaged_request (pair.ana, &random);
    guint n_steps = count_steps (&pair);

    handset_send (pair.ana, "%s", text);
    if (!pair.ana->is_open) {
      handset_free (pair.ana);
      pair.ana = handset_new (pair.room->party, FALSE, secret);
      n_closed++;
    }

    for (guint step = count_steps (&pair); step-- > n_steps; n_played++)
      g_assert_cmpint (mallette_match_get_step (pair.room->match, step).actor, ==, 0);
    g_assert_true (pair.bo->is_open);
    if (handset_is_asked (pair.bo) && i % 2)
      mallette_referee_undo (pair.room->referee);
  }

  g_assert_cmpint (n_closed, >, 0);
  g_assert_cmpint (n_played, >, 0);
}

int
main (int argc, char **argv)
{
  testing_init (&argc, &argv);
  mallette_preferences_set (&(MallettePreferences){ .tempo = 0 });

  g_test_add_func ("/party/only-own-turn", test_only_own_turn);
  g_test_add_func ("/party/double-tap", test_double_tap);
  g_test_add_func ("/party/hints", test_hints);
  g_test_add_func ("/party/resigning", test_resigning);
  g_test_add_func ("/party/undo-and-looking-back", test_undo_and_looking_back);
  g_test_add_func ("/party/away-and-lent", test_away_and_lent);
  g_test_add_func ("/party/reckoning-waits-for-all", test_reckoning_waits_for_all);
  g_test_add_func ("/party/race", test_race);
  g_test_add_func ("/party/typed-code", test_typed_code);
  g_test_add_func ("/party/taking-a-name", test_taking_a_name);
  g_test_add_func ("/party/removing", test_removing);
  g_test_add_func ("/party/next-game", test_next_game);
  g_test_add_func ("/party/home-network-first", test_home_network_first);
  g_test_add_func ("/party/meter", test_meter);
  g_test_add_func ("/party/fuzz", test_fuzz);

  return g_test_run ();
}
