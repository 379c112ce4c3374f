/* What is mined in each game. The sentences go into the files, from which the catalogues take them.
 */

#include "chess/common/rules/game.h"
#include "common/tricks/tricks.h"
#include "draughts/common/rules/board.h"
#include "miner.h"
#include "morris/morris/position.h"
#include "star/chinese-checkers/chinese-checkers.h"
#include "tables/common/rules/tables.h"
#include "yam/yam/yam.h"

/* The fewer the answers to a turn, the more it tempts. */
static double
appeal_forcing (const Site *site,
                gconstpointer before,
                const MalletteCandidate *turn,
                gconstpointer after)
{
  MalletteMove moves[MALLETTE_MAX_MOVES];

  return site->rules->actor (after) < 0 ? 0 : -site->rules->list_moves (after, moves);
}

/* Chess. */

static int
chess_material (gconstpointer state, int seat)
{
  return (seat ? -1 : 1) * mallette_chess_count_material (state);
}

static gboolean
chess_admits (gconstpointer state, int seat)
{
  return chess_material (state, seat) >= -6 && chess_material (state, seat) <= 4 &&
         __builtin_popcountll (chess_occupied (state)) >= 10;
}

/* What it takes, less the most that can be taken in return. */
static double
chess_appeal (const Site *site,
              gconstpointer before,
              const MalletteCandidate *turn,
              gconstpointer after)
{
  MalletteMove moves[MALLETTE_MAX_MOVES];
  int worst = chess_material (after, site->seat);

  for (int i = mallette_chess_list_moves (after, moves) - 1; i >= 0; i--) {
    Chess next = *(const Chess *) after;

    mallette_chess_apply (&next, moves[i]);
    worst = MIN (worst, chess_material (&next, site->seat));
  }

  return worst;
}

/* A start is harder to find if it takes nothing, and more so if it is no check. */
static double
chess_rate (const Site *site, const MalletteCandidate *turn)
{
  MalletteState after;

  mallette_turn_play (site->rules, &site->start, turn, &after);

  return (site_get_gain (site, &after) == 0) + 3 * (appeal_forcing (site, NULL, turn, &after) < -8);
}

/* Draughts. */

static int
draughts_material (gconstpointer state, int seat)
{
  const guint64 *pieces = ((const DraughtsTable *) state)->position.pieces;

  return draughts_count (pieces[seat]) - draughts_count (pieces[!seat]);
}

static gboolean
draughts_admits (gconstpointer state, int seat)
{
  const DraughtsPosition *position = &((const DraughtsTable *) state)->position;

  return !position->kings && draughts_count (position->pieces[seat]) >= 4;
}

/* A shot starts by giving something. */
static double
draughts_rate (const Site *site, const MalletteCandidate *turn)
{
  MalletteMove moves[MALLETTE_MAX_MOVES];
  MalletteState after;

  mallette_turn_play (site->rules, &site->start, turn, &after);
  if (site_get_gain (site, &after) != 0 || site->rules->actor (&after) < 0)
    return -1;

  site->rules->list_moves (&after, moves);

  return DRAUGHTS_TAKEN (moves[0]) ? 0 : -1;
}

static gboolean
giveaway_admits (gconstpointer state, int seat)
{
  return draughts_count (((const DraughtsTable *) state)->position.pieces[seat]) <= 8;
}

/* Morris. */

static int
morris_material (gconstpointer state, int seat)
{
  return morris_count_men (state, seat) - morris_count_men (state, !seat);
}

static gboolean
morris_admits (gconstpointer state, int seat)
{
  return ABS (morris_material (state, seat)) <= 1 && morris_count_men (state, seat) >= 5;
}

/* Backgammon. */

/* To hit, to make points and to leave no blot. */
static double
backgammon_appeal (const Site *site,
                   gconstpointer before,
                   const MalletteCandidate *turn,
                   gconstpointer after)
{
  const Tables *self = after;
  double appeal = 3 * self->men[!site->seat][TABLES_BAR] + self->men[site->seat][TABLES_OFF];

  for (int place = 1; place < TABLES_BAR; place++)
    appeal += (self->men[site->seat][place] > 1) - (self->men[site->seat][place] == 1);

  return appeal;
}

/* Yam. */

/* The dice of the most frequent face; with no throw left, the most points. */
static double
yam_appeal (const Site *site,
            gconstpointer before,
            const MalletteCandidate *turn,
            gconstpointer after)
{
  const Yam *self = after;

  if (YAM_VERB (turn->moves[0]) == YAM_SCORE)
    return site->rules->score (after, 0) - site->rules->score (before, 0);

  return self->n_kept && self->dice[0] == self->dice[self->n_kept - 1]
           ? 10 * self->n_kept + self->dice[0] + 8
           : 0;
}

static double
yam_rate_box (const Site *site, const MalletteCandidate *turn)
{
  return ((const Yam *) &site->start)->throws == YAM_N_THROWS ? 0 : -1;
}

/* Tricks. */

static int
count_held (gconstpointer state, int seat)
{
  const TricksDeal *deal = state;

  return deal->phase == TRICKS_PLAYING ? deal->n_held[seat] : 0;
}

static gboolean
skat_admits (gconstpointer state, int seat)
{
  return seat == ((const TricksDeal *) state)->soloist && count_held (state, seat) >= 3 &&
         count_held (state, seat) <= 5;
}

static gboolean
brandeln_admits (gconstpointer state, int seat)
{
  return skat_admits (state, seat) && count_held (state, seat) <= 4;
}

static gboolean
last_trick_admits (gconstpointer state, int seat)
{
  return count_held (state, seat) >= 3 && count_held (state, seat) <= 6;
}

static double
tricks_appeal (const Site *site,
               gconstpointer before,
               const MalletteCandidate *turn,
               gconstpointer after)
{
  MalletteRandom random = mallette_random_new (0, 0);
  MalletteMove moves[MALLETTE_MAX_MOVES];
  int n_moves = site->rules->list_moves (before, moves);

  return turn->moves[0] == (site->rules->instinct
                              ? site->rules->instinct
                              : mallette_tricks_instinct) (before, moves, n_moves, &random);
}

static double
tricks_rate (const Site *site, const MalletteCandidate *turn)
{
  return 1.5 * count_held (&site->start, site->seat);
}

/* Chinese checkers. */

static int
star_material (gconstpointer state, int seat)
{
  return chinese_checkers_rules.score (state, seat);
}

/* The move that gains most must also have the most jumps and land the furthest from its start, so
 * that it is the longest in every sense. Jumps that gain nothing make it hard to see. */
static double
star_rate (const Site *site, const MalletteCandidate *turn)
{
  MalletteMove moves[MALLETTE_MAX_MOVES], key = turn->moves[0];
  int holes[STAR_N_HOLES],
    n_jumps = chinese_checkers_trace ((gconstpointer) &site->start, key, holes) + 1;
  MalletteState after;

  for (int i = site->rules->list_moves (&site->start, moves) - 1; i >= 0; i--) {
    if (moves[i] != key &&
        (chinese_checkers_trace ((gconstpointer) &site->start, moves[i], holes) + 1 > n_jumps ||
         mallette_star_distance (STAR_FROM (moves[i]), STAR_TO (moves[i])) >=
           mallette_star_distance (STAR_FROM (key), STAR_TO (key))))
      return -1;
  }

  mallette_turn_play (site->rules, &site->start, turn, &after);

  return n_jumps < 2 + site->vein->easiest ? -1 : 6 * n_jumps - site_get_gain (site, &after);
}

/* clang-format off */
#define FORCED(turns, ...) { &method_forced, .fewest_turns = turns, .most_turns = turns, __VA_ARGS__ }
#define RANGE(count, first, last) .quota = count, .easiest = first, .hardest = last

#define LATE_MATE "Ce coup ne force pas le mat dans le nombre de coups demandé."
#define LATE_WIN "Ce coup ne force pas le gain dans le nombre de coups demandé."
#define LATE_MILL "Ce coup ne force pas le prochain moulin dans le nombre de coups demandé."
#define NO_GAIN "Ce coup ne force aucun gain."
#define WIN_IN(turns, ...) \
  FORCED (turns, .goals = { "Gagnez la partie en " #turns " coups." }, .miss = LATE_WIN, __VA_ARGS__)
#define MATE_IN(turns, coups, ...) \
  FORCED (turns, .goals = { "Les Blancs font mat en " coups ".", "Les Noirs font mat en " coups "." }, \
          .miss = LATE_MATE, .rate = chess_rate, __VA_ARGS__)
#define MILL_IN(turns, ...) \
  FORCED (turns, .goals = { "Fermez un moulin en " #turns " coups, avant votre adversaire." }, \
          .miss = LATE_MILL, __VA_ARGS__)

#define COMBINATION(fewest, most, ...) \
  { &method_shot, { "Les Blancs jouent et gagnent du matériel.", "Les Noirs jouent et gagnent du matériel." }, \
    NO_GAIN, .fewest_turns = fewest, .most_turns = most, .rate = chess_rate, __VA_ARGS__ }
#define SHOT(fewest, most, ...) \
  { &method_shot, { "Donnez un pion ou plus, pour en reprendre davantage." }, NO_GAIN, \
    .fewest_turns = fewest, .most_turns = most, .rate = draughts_rate, __VA_ARGS__ }
#define EQUITY(goal, ...) \
  { &method_best, { goal }, "En moyenne, ce choix coûte %s point par partie.", \
    .most_turns = 1, .decimals = 2, __VA_ARGS__ }
#define CUBE(goal, ...) EQUITY (goal, RANGE (6, 1, 5), .least_gap = 0.09, .most_gap = 0.3, __VA_ARGS__)
#define DOUBLE_OR_NOT "Doubler, ou non ?"
#define TAKE_OR_NOT "Accepter le double, ou non ?"
#define POINTS(goal, ...) \
  { &method_best, { goal }, "Points perdus en moyenne par rapport au meilleur choix : %s.", \
    .most_turns = 1, .decimals = 1, .least_gap = 0.6, .most_gap = 8, __VA_ARGS__ }
#define CARDS(goal, miss, ...) \
  { &method_cards, { goal }, miss, .most_turns = 8, .rate = tricks_rate, __VA_ARGS__ }
#define JUMP(...) \
  { &method_best, { "Trouvez la suite de sauts qui rapproche le plus une bille du fond du but." }, \
    "Pas gagnés vers le but : %d. Le meilleur coup en gagne %d.", .most_turns = 1, .least_gap = 1, .most_gap = 4, \
    .rate = star_rate, __VA_ARGS__ }
#define VEINS(...) ((const Vein[]) { __VA_ARGS__, { NULL } })

static const Vein shots[] = { SHOT (3, 6, RANGE (24, 4, 5)), SHOT (2, 2, RANGE (34, 1, 3)), { NULL } };
static const Vein contracts[] = {
  CARDS ("Gagnez votre contrat, quelles que soient les mains adverses.",
         "Après cette carte, la défense peut vous faire chuter.", RANGE (52, 1, 5), .obvious = 20),
  { NULL },
};

#define DRAUGHTS(id, rules) \
  { id, shots, 2, rules, .play_nodes = 300, .slips = 6, .most_steps = 80, .detours = 8, .few_answers = 2, \
    .scout_nodes = 4000, .deep_nodes = 150000, \
    .admits = draughts_admits, .material = draughts_material, .gain = 1, .won = 0.85, .missed = 0.35 }

const Recipe recipes[] = {
  { "chess",
    VEINS (MATE_IN (3, "3 coups", RANGE (12, 4, 5)), MATE_IN (2, "2 coups", RANGE (20, 2, 3)),
           MATE_IN (1, "un coup", RANGE (8, 1, 1), .obvious = 8),
           COMBINATION (2, 4, RANGE (22, 1, 5), .obvious = 4)),
    2, "rules=standard", .play_nodes = 400, .slips = 2, .most_steps = 100, .more_per_game = 1,
    .detours = 6, .few_answers = 4, .scout_nodes = 3000, .deep_nodes = 60000, .admits = chess_admits, .material = chess_material,
    .appeal = chess_appeal, .ceiling = 0.8, .gain = 2, .won = 1.8, .missed = 0.8 },
  { "chess-giveaway",
    VEINS (WIN_IN (4, RANGE (22, 4, 5)), WIN_IN (3, RANGE (22, 2, 3)), WIN_IN (2, RANGE (11, 1, 1))),
    2, "rules=standard", .play_nodes = 100, .slips = 10, .most_steps = 80, .scout_nodes = 1000,
    .deep_nodes = 60000, .appeal = appeal_forcing, .ceiling = 0.85 },
  DRAUGHTS ("draughts", NULL),
  DRAUGHTS ("draughts-international", "rules=standard"),
  DRAUGHTS ("draughts-english", "rules=standard"),
  DRAUGHTS ("draughts-italian", "rules=standard"),
  { "draughts-giveaway",
    VEINS (WIN_IN (5, RANGE (11, 5, 5)), WIN_IN (4, RANGE (11, 4, 4)), WIN_IN (3, RANGE (22, 2, 3)),
           WIN_IN (2, RANGE (11, 1, 1), .obvious = 11)),
    2, .play_nodes = 100, .slips = 10, .most_steps = 90, .scout_nodes = 1500, .deep_nodes = 150000,
    .admits = giveaway_admits, .appeal = appeal_forcing, .ceiling = 0.85 },
  { "morris",
    VEINS (MILL_IN (4, RANGE (22, 4, 5)), MILL_IN (3, RANGE (22, 2, 3)), MILL_IN (2, RANGE (11, 1, 1))),
    2, "rules=standard", .play_nodes = 200, .slips = 10, .most_steps = 60, .scout_nodes = 3000,
    .deep_nodes = 100000, .admits = morris_admits, .material = morris_material, .first_blood = TRUE },
  { "backgammon",
    VEINS (EQUITY ("Trouvez la meilleure façon de jouer ces dés.", RANGE (48, 1, 5),
                   .least_gap = 0.08, .most_gap = 0.25),
           CUBE (DOUBLE_OR_NOT, .answer = "double"), CUBE (DOUBLE_OR_NOT, .answer = "roll"),
           CUBE (TAKE_OR_NOT, .prelude = "double", .answer = "take"),
           CUBE (TAKE_OR_NOT, .prelude = "double", .answer = "drop")),
    2, "rules=standard", .play_nodes = 8, .habit = "roll", .more_per_game = 1, .scout_nodes = 1,
    .deep_nodes = 700000, .appeal = backgammon_appeal },
  { "yam",
    VEINS (POINTS ("Quels dés garder, pour le meilleur total moyen en fin de partie ?",
                   RANGE (45, 1, 5), .answer = "keep:"),
           POINTS ("Quelle case remplir, pour le meilleur total moyen en fin de partie ?",
                   RANGE (10, 1, 5), .answer = "score:", .rate = yam_rate_box)),
    1, "rules=standard", .play_nodes = G_MAXINT64, .more_per_game = 5, .scout_nodes = G_MAXINT64,
    .deep_nodes = G_MAXINT64, .appeal = yam_appeal },
  { "skat", contracts, 3, "rules=standard", .play_nodes = 200, .detours = 3, .admits = skat_admits,
    .appeal = tricks_appeal },
  { "brandeln", contracts, 4, "rules=standard", .play_nodes = 200, .detours = 3, .admits = brandeln_admits,
    .appeal = tricks_appeal },
  { "last-trick",
    VEINS (CARDS ("Remportez le dernier pli, quoi que joue votre adversaire.",
                  "Après cette carte, votre adversaire peut prendre le dernier pli.", RANGE (55, 1, 5))),
    2, .play_nodes = 200, .slips = 10, .admits = last_trick_admits, .appeal = tricks_appeal },
  { "chinese-checkers", VEINS (JUMP (RANGE (20, 4, 5)), JUMP (RANGE (24, 2, 3)), JUMP (RANGE (11, 1, 1))),
    3, .play_nodes = 100, .slips = 5, .most_steps = 66, .material = star_material },
  { NULL },
};
/* clang-format on */
