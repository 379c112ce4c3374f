/* Why a move is good, for hints: the tactic in it if there is one, and else what the evaluation
 * likes best about it. */

#include "chess/common/rules/game.h"
#include "chess/common/rules/kernel.h"

/* The least gain of an exchange that is more than a bishop for a knight. */
#define CLEAR_GAIN 90

/* A move, and the boards on either side of it. */
typedef struct
{
  const ChessBoard *before, *after;
  ChessMove move;
  ChessKind kind;
  int side, from, to;
} Play;

/* What the evaluation's terms from @first to @last stand for. */
static const struct
{
  int first, last;
  const char *reason;
} themes[] = {
  { TERM_SQUARE, TERM_CRAMPED_LAST, N_ ("Ce coup rend vos pièces plus actives.") },
  { TERM_OUTPOST, TERM_OUTPOST_LAST,
    N_ ("Sur ce poste avancé, aucun pion ne chassera votre pièce.") },
  { TERM_ROOK_FILE, TERM_ROOK_FILE_LAST, N_ ("Ce coup donne une colonne libre à votre tour.") },
  { TERM_DOUBLED, TERM_CANDIDATE, N_ ("Ce coup améliore votre structure de pions.") },
  { TERM_PASSED, TERM_UNSTOPPABLE, N_ ("Ce coup vous aide dans la course à la promotion.") },
  { TERM_SHELTER_HOME, TERM_STORM_BLOCKED_LAST, N_ ("Ce coup consolide l’abri de votre roi.") },
  { TERM_DANGER_BESIEGER, TERM_DANGER_OPEN,
    N_ ("Ce coup rend votre roi plus sûr que celui d’en face.") },
};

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

/* The enemies that the piece on @square attacks, and that are dearer than it or unguarded. */
static guint64
find_prey (const ChessBoard *board, int square)
{
  int piece = board->squares[square], enemy = !CHESS_SIDE (piece);
  guint64 prey = mallette_chess_attacks (piece, square, chess_occupied (board)) &
                 board->sets[enemy];

  MALLETTE_FOR_EACH_BIT (other, prey & mallette_chess_board_attacked_by (board, enemy)) {
    if (chess_worth (CHESS_KIND (board->squares[other])) <= chess_worth (CHESS_KIND (piece)))
      prey ^= CHESS_BIT (other);
  }

  return prey;
}

/* The pieces of @side, its king apart, that the other would gain by taking. */
static guint64
find_endangered (const ChessBoard *board, int side)
{
  guint64 prey = 0;

  MALLETTE_FOR_EACH_BIT (square, board->sets[!side])
    prey |= find_prey (board, square);

  return prey & ~board->sets[CHESS_KINGS];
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
  const ChessKernel *kernel = mallette_chess_kernel;
  ChessKind victim = chess_victim (play->before, play->move);

  if (CHESS_PROMOTION (play->move))
    return g_strdup (_ ("Le pion atteint la dernière rangée : il est promu."));
  if (victim && kernel->exchange_gains (play->before, play->move, CLEAR_GAIN))
    /* Translators: %s is a piece, such as "le pion". */
    return g_strdup_printf (_ ("Prendre %s gagne du matériel."),
                            mallette_chess_name_object (victim));
  if (!kernel->exchange_gains (play->before, play->move, -CLEAR_GAIN) &&
      !(find_endangered (play->before, play->side) & CHESS_BIT (play->from)))
    return g_strdup (_ ("La pièce se met en prise, mais la suite vaut ce sacrifice."));

  return victim ? g_strdup (_ ("Cette prise engage un échange.")) : NULL;
}

static char *
explain_threat (const Play *play)
{
  guint64 prey = find_prey (play->after, play->to);
  guint64 saved = find_endangered (play->before, play->side) &
                  ~find_endangered (play->after, play->side);
  int square;

  if (prey & (prey - 1))
    return g_strdup (_ ("C’est une fourchette : ce coup attaque deux pièces à la fois."));
  if (mallette_chess_board_in_check (play->after, !play->side))
    return g_strdup (_ ("Cet échec oblige l’adversaire à parer."));
  if (saved & CHESS_BIT (play->from))
    /* Translators: %s is a piece, such as "le pion". */
    return g_strdup_printf (_ ("Ce coup met %s hors de danger."),
                            name_object (play->before, play->from));
  if (!saved && !prey)
    return NULL;

  square = find_dearest (play->after, saved ? saved : prey);

  /* Translators: a piece ("le pion") and its square. */
  return g_strdup_printf (saved ? _ ("Ce coup protège %s en %s.")
                                /* Translators: a piece ("le pion") and its square. */
                                : _ ("Ce coup menace %s en %s."),
                          name_object (play->after, square), CHESS_SQUARE_NAME (square));
}

/* The sum of some terms of the evaluation, for the side to move. */
static double
weigh_terms (const ChessTrace *trace, int first, int last)
{
  double sum = 0;

  for (int term = first; term <= last; term++)
    sum += trace->counts[term] * (chess_opening (mallette_chess_weights[term]) * trace->opening +
                                  chess_ending (mallette_chess_weights[term]) * trace->ending);

  return sum;
}

static const char *
find_theme (const Play *play)
{
  const char *reason = _ (
    "Ce coup d’attente n’affaiblit rien, et laisse l’adversaire se découvrir.");
  ChessTrace before, after;
  double best = 0;

  mallette_chess_trace (play->before, mallette_chess_weights, &before);
  mallette_chess_trace (play->after, mallette_chess_weights, &after);
  for (guint i = 0; i < G_N_ELEMENTS (themes); i++) {
    double gain = -weigh_terms (&after, themes[i].first, themes[i].last) -
                  weigh_terms (&before, themes[i].first, themes[i].last);

    if (gain > best) {
      best = gain;
      reason = _ (themes[i].reason);
    }
  }

  return reason;
}

static const char *
find_plan (const Play *play)
{
  gboolean leaves_home = CHESS_RANK (CHESS_RELATIVE (play->side, play->from)) == 0;

  if (chess_is_castling (play->before, play->move))
    return _ ("Le roque abrite le roi et sort une tour.");
  if ((play->kind == CHESS_KNIGHT || play->kind == CHESS_BISHOP) && leaves_home)
    return _ ("Ce coup fait entrer une pièce en jeu.");
  if (play->kind == CHESS_PAWN && (CHESS_BIT (play->to) & CHESS_CENTRE))
    return _ ("Ce pion dispute le centre.");

  return find_theme (play);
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
  if (play->side == CHESS_BLACK)
    return _ ("Le maharadjah attend là qu’une pièce s’écarte des autres.");

  return count_escapes (play->after) < count_escapes (play->before)
           ? _ ("Ce coup ôte des cases au maharadjah.")
           : _ ("L’armée manœuvre pour resserrer son filet.");
}

static const char *
find_giving_plan (const Play *play)
{
  gboolean offers = (mallette_chess_board_attacked_by (play->after, !play->side) &
                     play->after->sets[play->side]) != 0;

  if (!(play->before->laws & CHESS_LAW_MUST_CAPTURE))
    return offers ? _ ("Ce coup offre une pièce à l’adversaire.")
                  : _ ("Ce coup d’attente garde vos offres pour plus tard.");
  if (offers)
    return _ ("Ce coup oblige l’adversaire à prendre.");

  return chess_victim (play->before, play->move)
           ? _ ("Il faut prendre, et cette prise est la moins gênante.")
           : _ ("Ce coup d’attente garde vos offres pour plus tard.");
}

static const char *
find_placing_plan (const Chess *self, int square)
{
  int kind = CHESS_KIND (self->held), owner = CHESS_SIDE (self->held);

  if (self->laws.maharajah)
    return _ ("Loin de l’armée et loin des bords, le maharadjah a de la place.");
  if (kind == CHESS_PAWN && CHESS_RANK (CHESS_RELATIVE (owner, square)) == 7)
    return _ ("Posé là, ce pion ne pourra plus bouger.");
  if (mallette_chess_attacks (CHESS_PIECE (owner, CHESS_KING), square, 0) &
      self->board.sets[CHESS_KINGS] & self->board.sets[owner])
    return _ ("Posée là, la pièce ôte une case de fuite à son propre roi.");

  return _ ("C’est là que la pièce servira le moins à son camp.");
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
  if (move == CHESS_PASS)
    return g_strdup (_ ("Aucune de vos pièces ne peut bouger."));
  if (self->held)
    return g_strdup (find_placing_plan (self, play.to));
  if (self->board.laws & CHESS_LAW_NO_CHECK)
    return g_strdup (find_giving_plan (&play));

  return explain_play (self, &play);
}
