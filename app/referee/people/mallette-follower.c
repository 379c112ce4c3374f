#include "mallette-follower.h"

#include <glib/gi18n-lib.h>
#include <math.h>

#include "mallette-history.h"

#define FIRST_STRIDE 20.0
#define LEAST_STRIDE 2.0
#define SHORTENING 0.6
#define LENGTHENING 1.4
/* More wins or losses in a row than this are taken for no accident. */
#define LUCKY_RUN 3

MalletteFollower
mallette_follower_new (gboolean for_child)
{
  return (MalletteFollower){ for_child ? MALLETTE_STRENGTH_PER_LEVEL : MALLETTE_FIRST_STRENGTH,
                             FIRST_STRIDE };
}

void
mallette_follower_add (MalletteFollower *self, int faced, double lead)
{
  /* Beating somebody much weaker says nothing, nor does losing to somebody much stronger. */
  double ease = MAX (copysign (1, lead) * (mallette_follower_get_strength (self) - faced), 0);

  if (lead == 0 || ease >= self->stride)
    return;

  if (lead * self->run < 0) {
    self->stride = MAX (self->stride * SHORTENING, LEAST_STRIDE);
    self->run = 0;
  }
  self->run += lead;
  if (fabs (self->run) > LUCKY_RUN)
    self->stride = MIN (self->stride * LENGTHENING, FIRST_STRIDE);

  self->strength += lead * MAX (self->stride - ease, 0);
  self->strength = CLAMP (self->strength, 1, MALLETTE_MAX_STRENGTH);
}

int
mallette_follower_get_strength (const MalletteFollower *self)
{
  return lround (self->strength);
}

static const MalletteOutcome *
find_outcome (const MallettePastGame *past, MallettePeople *people, const char *key)
{
  const MallettePerson *person = people ? mallette_people_find (people, key) : NULL;

  for (guint i = 0; i < past->outcomes->len; i++) {
    const MalletteOutcome *outcome = &g_array_index (past->outcomes, MalletteOutcome, i);

    if (!people || g_str_equal (outcome->key, key) ||
        (person && mallette_people_find (people, outcome->key) == person))
      return outcome;
  }

  return NULL;
}

static int
follow_person (const char *key,
               const MalletteGame *game,
               MallettePeople *people,
               GPtrArray *history)
{
  const MallettePerson *person = people ? mallette_people_find (people, key) : NULL;
  MalletteFollower follower = mallette_follower_new (person && mallette_person_get_age (person));

  for (guint i = history->len; i-- > 0;) {
    const MallettePastGame *past = history->pdata[i];
    const MalletteOutcome *outcome = past->game == game ? find_outcome (past, people, key) : NULL;

    if (outcome && !(outcome->assisted && outcome->lead > 0))
      mallette_follower_add (&follower, past->strength, outcome->lead);
  }

  return mallette_follower_get_strength (&follower);
}

/* @keys ends with NULL. */
static int
follow_all (const char *const *keys,
            const MalletteGame *game,
            MallettePeople *people,
            GPtrArray *history)
{
  int lowest = *keys ? MALLETTE_MAX_STRENGTH : MALLETTE_FIRST_STRENGTH;

  for (; *keys; keys++) {
    int strength = follow_person (*keys, game, people, history);

    lowest = MIN (lowest, strength);
  }

  return lowest;
}

int
mallette_follow_company (const MalletteCompany *company,
                         const MalletteGame *game,
                         MallettePeople *people,
                         GPtrArray *history)
{
  const char *keys[MALLETTE_MAX_SEATS + 1] = { NULL };

  for (int i = 0, n_keys = 0; i < company->n_players; i++) {
    if (company->players[i].level == MALLETTE_LEVEL_HUMAN)
      keys[n_keys++] = company->players[i].person;
  }

  return follow_all (keys, game, people, history);
}

static int
follow_match (MalletteMatch *match, MallettePeople *people, MalletteStore *store)
{
  const MalletteGame *game = mallette_match_get_game (match);
  g_autoptr (GPtrArray) history = mallette_history_read_game (store, game);
  g_auto (GStrv) keys = g_new0 (char *, MALLETTE_MAX_SEATS + 1);
  int n_keys = 0;

  MALLETTE_FOR_EACH_BIT (seat, mallette_match_get_company (match))
    keys[n_keys++] = mallette_seat_dup_key (match, seat);

  return follow_all ((const char *const *) keys, game, people, history);
}

void
mallette_follow_into_match (MalletteMatch *match, MallettePeople *people, MalletteStore *store)
{
  int strength = 0;

  for (int i = 0; i < mallette_match_get_setup (match)->n_seats; i++) {
    MalletteSeat *seat = mallette_match_get_seat (match, i);

    if (seat->level == MALLETTE_LEVEL_ADAPTIVE && !seat->strength) {
      strength = strength ? strength : follow_match (match, people, store);
      seat->strength = strength;
    }
  }
}

static char *
describe_change (const char *name, int now, int next)
{
  if (next > now)
    /* Translators: a character of the computer, then two strengths from 1 to 100. */
    return g_strdup_printf (_ ("%s jouera mieux la prochaine fois : force %d au lieu de %d."), name,
                            next, now);
  if (next < now)
    /* Translators: a character of the computer, then two strengths from 1 to 100. */
    return g_strdup_printf (_ ("%s jouera moins fort la prochaine fois : force %d au lieu de %d."),
                            name, next, now);

  /* Translators: a character of the computer, then a strength from 1 to 100. */
  return g_strdup_printf (_ ("%s reste à la force %d pour la prochaine fois."), name, now);
}

/* Why a game has not counted, or NULL. */
static const char *
find_excuse (MalletteMatch *match)
{
  if (mallette_match_get_start_position (match))
    return _ ("Une partie jouée depuis une position composée ne compte pas.");

  MALLETTE_FOR_EACH_BIT (seat, mallette_match_get_company (match)) {
    if (mallette_is_assisted (match, seat) &&
        mallette_match_get_fate (match, seat) == MALLETTE_FATE_WON)
      return _ ("Une victoire avec de l’aide ne compte pas.");
  }

  return NULL;
}

char *
mallette_follow_describe_next (MalletteMatch *match, MallettePeople *people, MalletteStore *store)
{
  const MalletteSetup *setup = mallette_match_get_setup (match);
  guint company = mallette_match_get_company (match);
  g_autofree char *change = NULL;
  const char *name = NULL;
  int now = 0, next;

  for (int i = 0; i < setup->n_seats; i++) {
    const MalletteSeat *seat = mallette_match_get_seat (match, i);

    if (seat->level == MALLETTE_LEVEL_ADAPTIVE && !(company >> i & 1)) {
      /* Translators: it starts a sentence, in place of the names of several characters. */
      name = name ? _ ("L’ordinateur") : seat->name;
      now = mallette_level_get_strength (seat->level, seat->strength);
    }
  }
  if (!name || !company || mallette_game_is_luck (mallette_match_get_game (match), setup))
    return NULL;

  next = follow_match (match, people, store);
  change = describe_change (name, now, next);

  return g_strjoin (" ", change, next == now ? find_excuse (match) : NULL, NULL);
}
