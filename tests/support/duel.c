#include "duel.h"

#include "chess/common/rules/game.h"
#include "draughts/common/rules/board.h"
#include "ludo/common/ludo.h"
#include "morris/morris/morris.h"
#include "tables/common/rules/tables.h"
#include "testing.h"

#define WIN 1000000

typedef struct
{
  const MalletteGame *game;
  gconstpointer before;
  gconstpointer after;
  MalletteMove move;
  int seat;
  int n_seats;
} Trial;

/* How much a move takes, in a child's eyes. */
typedef int (*CountFunc) (const Trial *trial);

static int
count_pieces (const Trial *trial)
{
  static const int worth[CHESS_N_KINDS] = { 0, 1, 3, 3, 5, 9, 2 };
  const Chess *chess = trial->before;

  return chess->held ? 0 : worth[chess_victim (&chess->board, trial->move)];
}

/* Where nothing is ever taken, it goes as far forward as it can. */
static int
count_men (const Trial *trial)
{
  const DraughtsTable *before = trial->before, *after = trial->after;
  int from = DRAUGHTS_FROM (trial->move), to = DRAUGHTS_TO (trial->move);
  int ranks = draughts_rank (to) - draughts_rank (from);
  int files = draughts_file (&before->board, to) - draughts_file (&before->board, from);

  if (before->board.variant.keeps_men)
    return ABS (g_str_equal (trial->game->id, "corner-draughts") ? ranks + files : ranks);

  return draughts_count (before->position.pieces[!trial->seat]) -
         draughts_count (after->position.pieces[!trial->seat]);
}

static int
count_mills (const Trial *trial)
{
  return ((const Morris *) trial->after)->position.taking;
}

/* It hits, else bears off. It never doubles, and always takes. */
static int
count_hits (const Trial *trial)
{
  const guint8 *theirs = ((const Tables *) trial->before)->men[!trial->seat];
  int kind = TABLES_KIND (trial->move);

  if (kind != TABLES_STEP)
    return -(kind == TABLES_DOUBLE || kind == TABLES_DROP);

  return memcmp (theirs, ((const Tables *) trial->after)->men[!trial->seat], TABLES_N_PLACES) != 0
           ? 2
           : TABLES_TO (trial->move) == TABLES_OFF;
}

static int
count_horses (const Trial *trial)
{
  const MalletteLudo *before = trial->before, *after = trial->after;
  int sent_back = 0;

  for (int pawn = 0; pawn < LUDO_N_PAWNS; pawn++)
    sent_back += LUDO_SEAT_OF (pawn) != trial->seat && LUDO_IN_MEADOW (after->place[pawn]) &&
                 !LUDO_IN_MEADOW (before->place[pawn]);

  return sent_back;
}

/* At Chinese checkers, the score is the ground that has been made. */
static int
count_points (const Trial *trial)
{
  int gain = 0;

  for (int seat = 0; seat < trial->n_seats; seat++)
    gain += (seat == trial->seat ? 1 : -1) * (trial->game->rules->score (trial->after, seat) -
                                              trial->game->rules->score (trial->before, seat));

  return gain;
}

static CountFunc
find_count (const MalletteGame *game)
{
  static const struct
  {
    const char *family;
    CountFunc count;
  } counts[] = {
    { "chess", count_pieces }, { "draughts", count_men }, { "morris", count_mills },
    { "tables", count_hits },  { "ludo", count_horses },
  };

  for (guint i = 0; i < G_N_ELEMENTS (counts); i++) {
    if (g_str_equal (game->family->id, counts[i].family))
      return counts[i].count;
  }

  return count_points;
}

static MalletteMove
choose_as_child (const Duel *self, gconstpointer state, MalletteRandom *random)
{
  const MalletteRules *rules = self->game->rules;
  MalletteMove moves[MALLETTE_MAX_MOVES], choice = 0;
  CountFunc count = find_count (self->game);
  gboolean gives_away = g_str_has_suffix (self->game->id, "-giveaway");
  double best = -G_MAXDOUBLE;
  MalletteState next;

  for (int i = rules->list_moves (state, moves) - 1; i >= 0; i--) {
    Trial trial = { self->game, state, &next, moves[i], rules->actor (state), self->setup.n_seats };
    double value;

    memcpy (&next, state, rules->state_size);
    rules->apply (&next, moves[i]);
    value = (gives_away ? -1 : 1) * count (&trial) + mallette_random_unit (random);
    if (rules->actor (&next) == MALLETTE_NOBODY &&
        mallette_rules_winners (rules, &next, self->setup.n_seats) >> trial.seat & 1)
      value = WIN;

    choice = value > best ? moves[i] : choice;
    best = MAX (best, value);
  }

  return choice;
}

/* In a race, a child is as quick as the beginner. */
static MalletteLevel
draw_level (int strength, MalletteRandom *random)
{
  return strength == DUEL_CHILD ? MALLETTE_LEVEL_BEGINNER
                                : mallette_strength_draw_level (strength, random);
}

static MalletteMove
choose (const Duel *self, gconstpointer state, const int *strengths, MalletteRandom *random)
{
  int actor = self->game->rules->actor (state);
  MalletteLevel levels[MALLETTE_MAX_SEATS];

  if (actor >= 0 && strengths[actor] == DUEL_CHILD)
    return choose_as_child (self, state, random);

  for (int seat = 0; seat < self->setup.n_seats; seat++)
    levels[seat] = draw_level (strengths[seat], random);
  if (actor == MALLETTE_OPEN)
    return mallette_reflex_run (self->game, state, levels, random).move;

  return mallette_player_choose (
           &(MallettePlayer){ levels[actor], mallette_random_next (random), self->nodes },
           self->game, self->setup.n_seats, state, NULL)
    .move;
}

Duel
duel_new (const MalletteGame *game, const char *options, guint64 nodes)
{
  Duel self = { game, mallette_game_default_setup (game), nodes };

  self.setup.n_seats = g_bit_nth_lsf (game->seats, 1);
  if (options && !mallette_game_set_options (game, &self.setup, options, NULL))
    g_error ("%s does not take the options %s", game->id, options);

  return self;
}

double
duel_play (const Duel *self, int player, int rival, int seat, guint64 seed)
{
  const MalletteRules *rules = self->game->rules;
  MalletteRandom luck = mallette_random_new (seed, 0), whim = mallette_random_new (seed, 1 + seat);
  int strengths[MALLETTE_MAX_SEATS] = { 0 }, n_seats = self->setup.n_seats;
  MalletteState state;
  guint winners;

  for (int i = 0; i < n_seats; i++)
    strengths[i] = i == seat ? player : rival;

  mallette_rules_start (rules, &self->setup, &state);
  for (int actor; (actor = rules->actor (&state)) != MALLETTE_NOBODY;) {
    MalletteMove move = actor == MALLETTE_CHANCE ? mallette_rules_random_move (rules, &state, &luck)
                                                 : choose (self, &state, strengths, &whim);
    char word[MALLETTE_MOVE_TEXT_SIZE];

    if (self->record) {
      g_autofree char *notation = rules->notate && actor >= 0 ? rules->notate (&state, move) : NULL;

      rules->write_move (&state, move, word);
      g_string_append_printf (self->record, " %s", notation ? notation : word);
    }
    rules->apply (&state, move);
  }

  winners = mallette_rules_winners (rules, &state, n_seats);

  return winners ? (double) (winners >> seat & 1) / __builtin_popcount (winners) : 1.0 / n_seats;
}
