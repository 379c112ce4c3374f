/* Why a move is good, for hints: the tactic in it if there is one, and else a plain fact about what
 * it does. Where neither speaks for it, there is no reason. */

#include "chess/common/rules/game.h"

#define FILE_A 0x0101010101010101u
#define MIDDLE_OF_BLACK_HALF 0x00003c3c00000000u
#define MORE_ACTIVE 2 /* squares */

/* A move, and the boards on either side of it. */
typedef struct
{
  const ChessBoard *before, *after;
  ChessMove move;
  ChessKind kind;
  int side, from, to;
} Play;

static gboolean
is_mated (const ChessBoard *board)
{
  return mallette_chess_board_in_check (board, board->side) &&
         mallette_chess_board_perft (board, 1) == 0;
}

/* Whether the side to move has a mate in one. */
static gboolean
can_mate (const ChessBoard *board)
{
  ChessMove moves[CHESS_MAX_MOVES];

  for (int i = mallette_chess_board_list_moves (board, moves) - 1; i >= 0; i--) {
    ChessBoard next = *board;

    mallette_chess_board_play (&next, moves[i]);
    if (is_mated (&next))
      return TRUE;
  }

  return FALSE;
}

/* Whether the side to move would be mated if it passed. */
static gboolean
is_threatened_with_mate (const ChessBoard *board)
{
  ChessBoard passed = *board;

  mallette_chess_board_play (&passed, CHESS_PASS);

  return !mallette_chess_board_in_check (board, board->side) && can_mate (&passed);
}

/* Whether every move of the side to move allows a mate in one. */
static gboolean
is_doomed (const ChessBoard *board)
{
  ChessMove moves[CHESS_MAX_MOVES];

  for (int i = mallette_chess_board_list_moves (board, moves) - 1; i >= 0; i--) {
    ChessBoard next = *board;

    mallette_chess_board_play (&next, moves[i]);
    if (!can_mate (&next))
      return FALSE;
  }

  return TRUE;
}

/* What the side to move in @before gains by @move, in pawns, if both then take on its square for as
 * long as it pays. */
static int
weigh_exchange (const ChessBoard *before, ChessMove move)
{
  ChessMove replies[CHESS_MAX_MOVES];
  ChessBoard after = *before;
  int gain, answer = 0;

  mallette_chess_board_play (&after, move);
  gain = ABS (mallette_chess_count_material (&after) - mallette_chess_count_material (before));

  for (int i = mallette_chess_board_list_moves (&after, replies) - 1; i >= 0; i--) {
    if (chess_victim (&after, replies[i]) &&
        chess_victim_square (&after, replies[i]) == CHESS_TO (move)) {
      int value = weigh_exchange (&after, replies[i]);

      answer = MAX (answer, value);
    }
  }

  return gain - answer;
}

/* The pieces that @side would gain by taking, if it were to move. Neither king is in check. */
static guint64
find_prey (const ChessBoard *board, int side)
{
  ChessMove moves[CHESS_MAX_MOVES];
  ChessBoard turned = *board;
  guint64 prey = 0;

  if (turned.side != side)
    mallette_chess_board_play (&turned, CHESS_PASS);

  for (int i = mallette_chess_board_list_moves (&turned, moves) - 1; i >= 0; i--) {
    if (chess_victim (&turned, moves[i]) && weigh_exchange (&turned, moves[i]) > 0)
      prey |= CHESS_BIT (chess_victim_square (&turned, moves[i]));
  }

  return prey;
}

/* Whether the piece that has moved attacks two that are dearer than it, or unguarded. */
static gboolean
forks (const Play *play)
{
  const ChessBoard *board = play->after;
  int piece = board->squares[play->to], n_targets = 0;
  guint64 guarded = mallette_chess_board_attacked_by (board, !play->side);

  MALLETTE_FOR_EACH_BIT (other, mallette_chess_attacks (piece, play->to, chess_occupied (board)) &
                                  board->sets[!play->side]) {
    int kind = CHESS_KIND (board->squares[other]);

    /* Kinds rise with their worth, but a bishop is worth a knight. */
    n_targets += !(guarded >> other & 1) ||
                 kind >
                   MAX (CHESS_KIND (piece), (CHESS_KIND (piece) == CHESS_KNIGHT) * CHESS_BISHOP);
  }

  return n_targets > 1;
}

static int
find_dearest (const ChessBoard *board, guint64 squares)
{
  int dearest = __builtin_ctzll (squares);

  MALLETTE_FOR_EACH_BIT (square, squares)
    dearest = board->squares[square] > board->squares[dearest] ? square : dearest;

  return dearest;
}

static const char *
name_object (const ChessBoard *board, int square)
{
  return mallette_chess_name_object (CHESS_KIND (board->squares[square]));
}

static char *
explain_material (const Play *play)
{
  ChessKind victim = chess_victim (play->before, play->move);
  int gain = weigh_exchange (play->before, play->move);

  if (CHESS_PROMOTION (play->move))
    return g_strdup (_ ("Le pion atteint la dernière rangée : il est promu."));
  if (gain > 0)
    /* Translators: %s is a piece, such as "le pion". */
    return g_strdup_printf (_ ("Prendre %s gagne du matériel."),
                            mallette_chess_name_object (victim));
  if (gain < 0)
    return g_strdup (
      _ ("C’est un sacrifice : l’adversaire peut gagner du matériel sur cette case."));

  return victim ? g_strdup (_ ("Cette prise engage un échange.")) : NULL;
}

static char *
explain_threat (const Play *play)
{
  guint64 menaced, still_menaced, saved, prey;
  int square;

  if (forks (play))
    return g_strdup (_ ("C’est une fourchette : ce coup attaque deux pièces à la fois."));
  if (mallette_chess_board_in_check (play->after, !play->side))
    return g_strdup (_ ("Cet échec oblige l’adversaire à parer."));

  menaced = find_prey (play->before, !play->side);
  still_menaced = find_prey (play->after, !play->side);
  if (menaced >> play->from & 1 && !(still_menaced >> play->to & 1))
    /* Translators: %s is a piece, such as "le pion". */
    return g_strdup_printf (_ ("Ce coup met %s hors de danger."),
                            name_object (play->before, play->from));

  saved = menaced & ~still_menaced & play->after->sets[play->side];
  prey = find_prey (play->after, play->side) & ~find_prey (play->before, play->side);
  if (!saved && !prey)
    return NULL;

  square = find_dearest (play->after, saved ? saved : prey);

  /* Translators: a piece ("le pion") and its square. */
  return g_strdup_printf (saved ? _ ("Ce coup protège %s en %s.")
                                /* Translators: a piece ("le pion") and its square. */
                                : _ ("Ce coup menace %s en %s."),
                          name_object (play->after, square), CHESS_SQUARE_NAME (square));
}

/* The opposing pawns ahead of the square reached, on its file and on those beside it. */
static guint64
find_pawns_ahead (const Play *play)
{
  guint64 pawns = 0;

  MALLETTE_FOR_EACH_BIT (square, play->after->sets[CHESS_PAWNS] & play->after->sets[!play->side]) {
    if (ABS (CHESS_FILE (square) - CHESS_FILE (play->to)) <= 1 &&
        CHESS_RANK (CHESS_RELATIVE (play->side, square)) >
          CHESS_RANK (CHESS_RELATIVE (play->side, play->to)))
      pawns |= CHESS_BIT (square);
  }

  return pawns;
}

static gboolean
takes_outpost (const Play *play)
{
  const ChessBoard *board = play->after;
  guint64 guards = mallette_chess_attacks (CHESS_PIECE (!play->side, CHESS_PAWN), play->to, 0);

  return CHESS_RANK (CHESS_RELATIVE (play->side, play->to)) >= 4 &&
         guards & board->sets[CHESS_PAWNS] & board->sets[play->side] &&
         !(find_pawns_ahead (play) & ~(FILE_A << CHESS_FILE (play->to)));
}

/* The squares that the pieces of @side can go to, pawns and king apart. */
static int
measure_activity (const ChessBoard *board, int side)
{
  int count = 0;

  MALLETTE_FOR_EACH_BIT (square,
                         board->sets[side] & ~board->sets[CHESS_PAWNS] & ~board->sets[CHESS_KINGS])
    count += __builtin_popcountll (
      mallette_chess_attacks (board->squares[square], square, chess_occupied (board)) &
      ~board->sets[side]);

  return count;
}

static const char *
find_plan (const Play *play)
{
  gboolean is_minor = play->kind == CHESS_KNIGHT || play->kind == CHESS_BISHOP;
  guint64 pawns = play->after->sets[CHESS_PAWNS];

  if (chess_is_castling (play->before, play->move))
    return _ ("Le roque abrite le roi et sort une tour.");
  if (is_minor && CHESS_RANK (CHESS_RELATIVE (play->side, play->from)) == 0)
    return _ ("Ce coup fait entrer une pièce en jeu.");
  if (play->kind == CHESS_PAWN && !find_pawns_ahead (play))
    return _ ("Ce coup vous aide dans la course à la promotion.");
  if (play->kind == CHESS_PAWN && (CHESS_BIT (play->to) & CHESS_CENTRE))
    return _ ("Ce pion dispute le centre.");
  if (is_minor && takes_outpost (play))
    return _ ("Sur ce poste avancé, aucun pion des colonnes voisines ne peut chasser votre pièce.");
  if (play->kind == CHESS_ROOK && pawns & FILE_A << CHESS_FILE (play->from) &&
      !(pawns & FILE_A << CHESS_FILE (play->to)))
    return _ ("Ce coup donne une colonne libre à votre tour.");
  if (measure_activity (play->after, play->side) >=
      measure_activity (play->before, play->side) + MORE_ACTIVE)
    return _ ("Ce coup rend vos pièces plus actives.");

  return NULL;
}

static int
count_escapes (const ChessBoard *board)
{
  int square = chess_king_square (board, CHESS_BLACK);

  return __builtin_popcountll (
    mallette_chess_attacks (board->squares[square], square, chess_occupied (board)) &
    ~mallette_chess_board_attacked_by (board, CHESS_WHITE));
}

static const char *
find_hunting_plan (const Play *play)
{
  return play->side == CHESS_WHITE && count_escapes (play->after) < count_escapes (play->before)
           ? _ ("Ce coup ôte des cases au maharadjah.")
           : NULL;
}

static const char *
find_giving_plan (const Play *play)
{
  gboolean is_forced = (play->before->laws & CHESS_LAW_MUST_CAPTURE) != 0;
  ChessMove replies[CHESS_MAX_MOVES];

  for (int i = mallette_chess_board_list_moves (play->after, replies) - 1; i >= 0; i--) {
    if (chess_victim (play->after, replies[i]))
      return is_forced ? _ ("Ce coup oblige l’adversaire à prendre.")
                       : _ ("Ce coup offre une pièce à l’adversaire.");
  }

  return is_forced && chess_victim (play->before, play->move) ? _ ("La prise est obligatoire.")
                                                              : NULL;
}

static const char *
find_placing_plan (const Chess *self, int square)
{
  const ChessBoard *board = &self->board;
  int kind = CHESS_KIND (self->held), owner = CHESS_SIDE (self->held);
  guint64 around = mallette_chess_attacks (CHESS_PIECE (owner, CHESS_KING), square, 0);

  if (self->laws.maharajah)
    return MIDDLE_OF_BLACK_HALF >> square & 1 && !(board->sets[CHESS_WHITE] >> 16)
             ? _ ("Loin de l’armée et loin des bords, le maharadjah a de la place.")
             : NULL;
  if (kind == CHESS_PAWN && CHESS_RANK (CHESS_RELATIVE (owner, square)) == 7)
    return _ ("Posé là, ce pion ne pourra plus bouger.");
  if (around & board->sets[CHESS_KINGS] & board->sets[owner] &&
      !(mallette_chess_board_attacked_by (board, !owner) >> square & 1))
    return _ ("Posée là, la pièce ôte une case de fuite à son propre roi.");

  return NULL;
}

static const char *
find_mating_plan (const Play *play)
{
  if (is_doomed (play->after))
    return _ ("Quoi que réponde l’adversaire, vous ferez mat au coup suivant.");
  if (is_threatened_with_mate (play->before) && !can_mate (play->after))
    return _ ("Ce coup pare une menace de mat.");
  if (is_threatened_with_mate (play->after) && !chess_victim (play->before, play->move))
    return _ ("Ce coup menace de faire mat.");

  return NULL;
}

/* A beehive's pieces come back, so there a capture wins nothing, and can undo a mate. */
static char *
explain_play (const Chess *self, const Play *play)
{
  gboolean keeps_prey = !(self->board.laws & CHESS_LAW_PUT_BACK);
  char *reason = keeps_prey ? g_strdup (find_mating_plan (play)) : NULL;

  if (!reason && mallette_chess_board_in_check (play->before, play->side))
    reason = g_strdup (_ ("Ce coup pare l’échec."));
  if (!reason && !keeps_prey && chess_victim (play->before, play->move))
    reason = g_strdup (_ ("Cette prise vous permet de reposer la pièce où bon vous semble."));
  if (!reason && keeps_prey)
    reason = explain_material (play);
  if (!reason)
    reason = explain_threat (play);

  return reason ? reason
                : g_strdup (self->laws.maharajah ? find_hunting_plan (play) : find_plan (play));
}

char *
mallette_chess_reason (gconstpointer state, MalletteMove move)
{
  const Chess *self = state;
  Chess after = *self;
  Play play = {
    &self->board,     &after.board,      move,           chess_mover (&self->board, move),
    self->board.side, CHESS_FROM (move), CHESS_TO (move)
  };

  mallette_chess_apply (&after, move);
  if (after.outcome == CHESS_CHECKMATE)
    return g_strdup (_ ("Ce coup fait échec et mat."));
  if (after.outcome > CHESS_GIVEN_AWAY)
    return g_strdup (_ ("Ce coup assure la partie nulle."));
  if (after.outcome == CHESS_GIVEN_AWAY)
    return NULL;
  if (move == CHESS_PASS)
    return g_strdup (_ ("Aucune de vos pièces ne peut bouger."));
  if (self->held)
    return g_strdup (find_placing_plan (self, play.to));
  if (self->board.laws & CHESS_LAW_NO_CHECK)
    return g_strdup (find_giving_plan (&play));

  return explain_play (self, &play);
}
