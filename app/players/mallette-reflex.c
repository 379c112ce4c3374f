#include "mallette-player.h"

#define DEFAULT_RACE_MS 2500

/* Reaction times are shares of the race's length, so that a slow game has slow opponents. */
static const struct
{
  double reaction;
  double notices; /* the chance of seeing a sound claim */
  double slips;   /* the chance of making a wrong one */
} habits[MALLETTE_N_LEVELS] = {
  [MALLETTE_LEVEL_RANDOM] = { 0.70, 0.25, 0.25 },  [MALLETTE_LEVEL_BEGINNER] = { 0.78, 0.55, 0.06 },
  [MALLETTE_LEVEL_CASUAL] = { 0.58, 0.78, 0.03 },  [MALLETTE_LEVEL_STRONG] = { 0.42, 0.92, 0.01 },
  [MALLETTE_LEVEL_EXPERT] = { 0.30, 0.99, 0.002 },
};

/* Whether @seat makes a claim, and which. */
static gboolean
pick_claim (const MalletteRules *rules,
            gconstpointer state,
            int seat,
            MalletteLevel level,
            MalletteRandom *random,
            MalletteMove *picked)
{
  MalletteMove moves[MALLETTE_MAX_MOVES];
  int n_moves = rules->list_moves (state, moves);
  gboolean slips = mallette_random_unit (random) < habits[level].slips;
  int n_candidates = 0;

  if (!slips && mallette_random_unit (random) >= habits[level].notices)
    return FALSE;

  for (int i = 0; i < n_moves; i++) {
    MalletteClaim claim = rules->claim (state, moves[i]);

    if (claim.seat == seat && (slips ? !claim.sound : claim.sound) &&
        mallette_random_below (random, ++n_candidates) == 0)
      *picked = moves[i];
  }

  return n_candidates > 0;
}

MalletteReflex
mallette_reflex_run (const MalletteGame *game,
                     gconstpointer state,
                     const MalletteLevel *levels,
                     MalletteRandom *random)
{
  const MalletteRules *rules = game->rules;
  int length = game->race_ms ? game->race_ms : DEFAULT_RACE_MS;
  MalletteReflex reflex = { .delay_ms = length };
  MalletteMove moves[MALLETTE_MAX_MOVES];
  int n_moves = rules->list_moves (state, moves);
  guint claimants = 0;

  for (int i = 0; i < n_moves; i++) {
    int seat = rules->claim (state, moves[i]).seat;

    if (seat == MALLETTE_NOBODY)
      reflex.move = reflex.none = moves[i];
    else if (seat >= 0 && levels[seat] != MALLETTE_LEVEL_HUMAN)
      claimants |= 1u << seat;
  }

  MALLETTE_FOR_EACH_BIT (seat, claimants) {
    int delay = length * habits[levels[seat]].reaction * (1 + 0.12 * mallette_random_bell (random));

    if (delay < reflex.delay_ms &&
        pick_claim (rules, state, seat, levels[seat], random, &reflex.move))
      reflex.delay_ms = delay;
  }

  return reflex;
}
