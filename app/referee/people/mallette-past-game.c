#include "mallette-past-game.h"

#include <glib/gi18n-lib.h>

#include "core/mallette-strength.h"
#include "mallette-people.h"

G_DEFINE_FINAL_TYPE (MallettePastGame, mallette_past_game, G_TYPE_OBJECT)

static void
outcome_clear (gpointer data)
{
  g_free (((MalletteOutcome *) data)->key);
  g_free (((MalletteOutcome *) data)->name);
}

static void
mallette_past_game_finalize (GObject *object)
{
  MallettePastGame *self = MALLETTE_PAST_GAME (object);

  g_free (self->name);
  g_free (self->players);
  g_free (self->ending);
  g_array_unref (self->outcomes);

  G_OBJECT_CLASS (mallette_past_game_parent_class)->finalize (object);
}

static void
mallette_past_game_class_init (MallettePastGameClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = mallette_past_game_finalize;
}

static void
mallette_past_game_init (MallettePastGame *self)
{
  self->outcomes = g_array_new (FALSE, FALSE, sizeof (MalletteOutcome));
  g_array_set_clear_func (self->outcomes, outcome_clear);
}

/* Whoever has the computer finish for them has had its help. */
gboolean
mallette_is_assisted (MalletteMatch *match, int seat)
{
  const MalletteSeat *entry = mallette_match_get_seat (match, seat);

  return mallette_match_get_facts (match)->assisted || (entry->left && !entry->resigned);
}

double
mallette_measure_lead (MalletteMatch *match, int seat, guint rivals)
{
  MalletteFate fate = mallette_match_get_fate (match, seat);
  int sum = 0;

  MALLETTE_FOR_EACH_BIT (rival, rivals) {
    MalletteFate other = mallette_match_get_fate (match, rival);

    sum += (fate > other) - (fate < other);
  }

  return sum ? (double) sum / __builtin_popcount (rivals) : 0;
}

/* The computer's own seats. Luck has no levels, so there are none then. */
static guint
list_opponents (MalletteMatch *match)
{
  const MalletteSetup *setup = mallette_match_get_setup (match);

  return mallette_game_is_luck (mallette_match_get_game (match), setup)
           ? 0
           : ((1u << setup->n_seats) - 1) & ~mallette_match_get_company (match);
}

static int
get_strength (MalletteMatch *match, int seat)
{
  const MalletteSeat *entry = mallette_match_get_seat (match, seat);

  return mallette_level_get_strength (entry->level, entry->strength);
}

/* A partner is not beaten. An adaptive seat counts for the highest level that it had reached. */
static guint
list_beaten_levels (MalletteMatch *match)
{
  guint levels = 0;

  MALLETTE_FOR_EACH_BIT (seat, list_opponents (match)) {
    MalletteLevel level = mallette_strength_get_level (get_strength (match, seat));

    while (mallette_match_get_seat (match, seat)->level == MALLETTE_LEVEL_ADAPTIVE &&
           level > MALLETTE_LEVEL_RANDOM &&
           !mallette_game_offers_level (mallette_match_get_game (match), level))
      level--;
    if (level > MALLETTE_LEVEL_RANDOM &&
        mallette_match_get_fate (match, seat) == MALLETTE_FATE_LOST)
      levels |= 1u << level;
  }

  return levels;
}

static int
measure_opposition (MalletteMatch *match)
{
  guint opponents = list_opponents (match);
  int sum = 0;

  MALLETTE_FOR_EACH_BIT (seat, opponents)
    sum += get_strength (match, seat);

  return opponents ? sum / __builtin_popcount (opponents) : 0;
}

static void
add_outcome (MallettePastGame *self, MalletteMatch *match, int seat, int score)
{
  const MalletteSeat *entry = mallette_match_get_seat (match, seat);
  gboolean played_out = !entry->left &&
                        mallette_match_get_ending (match, NULL) == MALLETTE_ENDING_NONE;
  MalletteOutcome outcome = {
    .key = mallette_seat_dup_key (match, seat),
    .name = g_strdup (entry->name),
    .fate = mallette_match_get_fate (match, seat),
    .score = played_out ? score : MALLETTE_NO_SCORE,
    .assisted = mallette_is_assisted (match, seat),
  };

  /* A position that was set up may be won or lost from the start. */
  if (!mallette_match_get_start_position (match))
    outcome.lead = mallette_measure_lead (match, seat, list_opponents (match));
  if (outcome.fate == MALLETTE_FATE_WON && !outcome.assisted)
    outcome.medals = list_beaten_levels (match);
  g_array_append_val (self->outcomes, outcome);
}

/* A game that shows a standing in place of its score, as races do, keeps that score to itself. */
static MalletteScoring
find_scoring (MalletteMatch *match, const MalletteResult *result)
{
  const MalletteRules *rules = mallette_match_get_game (match)->rules;
  int n_seats = mallette_match_get_setup (match)->n_seats;
  int highest = G_MININT, lowest = G_MAXINT;

  if (rules->standing)
    return MALLETTE_SCORING_UNRANKED;
  if (!rules->winners || n_seats == 1)
    return MALLETTE_SCORING_HIGHEST_WINS;

  for (int seat = 0; seat < n_seats; seat++) {
    highest = MAX (highest, result->scores[seat]);
    lowest = MIN (lowest, result->scores[seat]);
  }
  if (highest == lowest || !result->winners ||
      mallette_match_get_ending (match, NULL) != MALLETTE_ENDING_NONE)
    return MALLETTE_SCORING_UNKNOWN;

  MALLETTE_FOR_EACH_BIT (seat, rules->winners (mallette_match_get_state (match))) {
    if (result->scores[seat] < highest)
      return MALLETTE_SCORING_UNRANKED;
  }

  return MALLETTE_SCORING_HIGHEST_WINS;
}

static guint32
digest_options (MalletteMatch *match)
{
  const MalletteSetup *setup = mallette_match_get_setup (match);
  guint32 digest = mallette_match_get_rules_version (match);

  for (guint i = 0; i < G_N_ELEMENTS (setup->options); i++)
    digest = digest * 33 + setup->options[i];

  return digest;
}

MallettePastGame *
mallette_past_game_new (MalletteMatch *match)
{
  MallettePastGame *self = g_object_new (MALLETTE_TYPE_PAST_GAME, NULL);
  const char *names[MALLETTE_MAX_SEATS + 1] = { NULL };
  guint company = mallette_match_get_company (match);
  MalletteResult result;

  mallette_match_go_to_end (match);
  mallette_match_get_names (match, names);
  self->game = mallette_match_get_game (match);
  self->time = mallette_match_get_facts (match)->started;
  self->players = g_strjoinv (", ", (GStrv) names);

  for (int seat = 0; seat < mallette_match_get_setup (match)->n_seats; seat++) {
    if (!(company >> seat & 1))
      self->level = MAX (self->level, mallette_match_get_seat (match, seat)->level);
  }

  if (!mallette_match_get_result (match, &result)) {
    self->ending = g_strdup (_ ("Partie inachevée"));
    return self;
  }

  self->ending = mallette_match_describe_result (match);
  self->strength = measure_opposition (match);
  self->scoring = find_scoring (match, &result);
  self->options = digest_options (match);
  if (!mallette_match_get_facts (match)->imported) {
    MALLETTE_FOR_EACH_BIT (seat, company)
      add_outcome (self, match, seat, result.scores[seat]);
  }

  return self;
}

MallettePastGame *
mallette_past_game_new_for_error (const GError *error)
{
  MallettePastGame *self = g_object_new (MALLETTE_TYPE_PAST_GAME, NULL);

  self->players = g_strdup ("");
  self->ending = g_strdup (error->message);

  return self;
}
