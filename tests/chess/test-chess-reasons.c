/* Every reason that a hint gives, held against the position. */

#include "chess/common/rules/game.h"
#include "reasons.h"

static const ChessBoard *
get_board (gconstpointer state)
{
  return &((const Chess *) state)->board;
}

static ChessBoard
play (const ChessBoard *board, ChessMove move)
{
  ChessBoard next = *board;

  mallette_chess_board_play (&next, move);

  return next;
}

static ChessBoard
give_turn (const ChessBoard *board, int side)
{
  return board->side == side ? *board : play (board, CHESS_PASS);
}

static int
get_kind (const ChessBoard *board, int square)
{
  return CHESS_KIND (board->squares[square]);
}

static gboolean
has_mate_in_one (const ChessBoard *board, int side)
{
  ChessBoard turned = give_turn (board, side);
  ChessMove moves[CHESS_MAX_MOVES], replies[CHESS_MAX_MOVES];

  for (int i = mallette_chess_board_list_moves (&turned, moves) - 1; i >= 0; i--) {
    ChessBoard next = play (&turned, moves[i]);

    if (mallette_chess_board_in_check (&next, !side) &&
        mallette_chess_board_list_moves (&next, replies) == 0)
      return TRUE;
  }

  return FALSE;
}

static int
count_lead (const ChessBoard *board, int side)
{
  static const int pawns[CHESS_N_KINDS] = { 0, 1, 3, 3, 5, 9 };
  int lead = 0;

  MALLETTE_FOR_EACH_BIT (square, chess_occupied (board))
    lead += pawns[get_kind (board, square)] *
            (CHESS_SIDE (board->squares[square]) == side ? 1 : -1);

  return lead;
}

/* The lead of the side to move once neither side wants to take on @square again. */
static int
fight_for (const ChessBoard *board, int square)
{
  ChessMove moves[CHESS_MAX_MOVES];
  int best = count_lead (board, board->side);

  for (int i = mallette_chess_board_list_moves (board, moves) - 1; i >= 0; i--) {
    if (chess_victim (board, moves[i]) && chess_victim_square (board, moves[i]) == square) {
      ChessBoard next = play (board, moves[i]);
      int lead = -fight_for (&next, CHESS_TO (moves[i]));

      best = MAX (best, lead);
    }
  }

  return best;
}

static int
measure_gain (const Hint *hint)
{
  return -fight_for (get_board (hint->after), CHESS_TO (hint->move)) -
         count_lead (get_board (hint->before), hint->seat);
}

static gboolean
hangs (gconstpointer state, int square)
{
  ChessBoard turned = give_turn (get_board (state),
                                 !CHESS_SIDE (get_board (state)->squares[square]));

  return fight_for (&turned, square) > count_lead (&turned, turned.side);
}

static gboolean
names (const Hint *hint, const ChessBoard *board, int square)
{
  static const char *const objects[] = { "",       "le pion", "le cavalier",
                                         "le fou", "la tour", "la dame" };

  return get_kind (board, square) < CHESS_KING &&
         g_str_equal (hint->blanks[0], objects[get_kind (board, square)]);
}

static int
read_square (const Hint *hint)
{
  return hint->blanks[1][0] - 'a' + 8 * (hint->blanks[1][1] - '1');
}

static int
count_captures (const ChessBoard *board, int *n_moves)
{
  ChessMove moves[CHESS_MAX_MOVES];
  int count = 0;

  *n_moves = mallette_chess_board_list_moves (board, moves);
  for (int i = 0; i < *n_moves; i++) {
    ChessBoard next = play (board, moves[i]);

    count += next.sets[!board->side] != board->sets[!board->side];
  }

  return count;
}

/* The opposing pawns ahead of the square reached, from @nearest to @furthest files away. */
static int
count_pawns_ahead (const Hint *hint, int nearest, int furthest)
{
  int to = CHESS_TO (hint->move), count = 0;

  for (int square = 0; square < 64; square++) {
    int files = ABS (CHESS_FILE (square) - CHESS_FILE (to));

    count += get_board (hint->after)->squares[square] == CHESS_PIECE (!hint->seat, CHESS_PAWN) &&
             files >= nearest && files <= furthest &&
             (hint->seat ? -1 : 1) * (CHESS_RANK (square) - CHESS_RANK (to)) > 0;
  }

  return count;
}

static int
count_moves_of (const ChessBoard *board, int side, guint64 pieces)
{
  ChessBoard turned = give_turn (board, side);
  ChessMove moves[CHESS_MAX_MOVES];
  int count = 0;

  for (int i = mallette_chess_board_list_moves (&turned, moves) - 1; i >= 0; i--)
    count += pieces >> CHESS_FROM (moves[i]) & 1;

  return count;
}

/* The moves of the pieces, pawns and king apart, with no regard for pins. */
static int
count_piece_moves (const Hint *hint, gconstpointer state)
{
  ChessBoard board = *get_board (state);

  board.laws = CHESS_LAW_NO_CHECK | CHESS_LAW_NO_CASTLING;

  return count_moves_of (&board, hint->seat, ~(board.sets[CHESS_PAWNS] | board.sets[CHESS_KINGS]));
}

static int
get_kind_moved (const Hint *hint)
{
  return get_kind (get_board (hint->before), CHESS_FROM (hint->move));
}

static gboolean
mates (const Hint *hint)
{
  return hint->rules->score (hint->after, hint->seat) == 2 &&
         mallette_chess_board_in_check (get_board (hint->after), !hint->seat);
}

static gboolean
draws (const Hint *hint)
{
  return hint->rules->actor (hint->after) == MALLETTE_NOBODY &&
         !mallette_rules_winners (hint->rules, hint->after, 2);
}

static gboolean
cannot_move (const Hint *hint)
{
  return hint->n_moves == 1 && hint_move_is (hint, "pass");
}

static gboolean
mates_in_two (const Hint *hint)
{
  ChessMove replies[CHESS_MAX_MOVES];

  for (int i = mallette_chess_board_list_moves (get_board (hint->after), replies) - 1; i >= 0;
       i--) {
    ChessBoard next = play (get_board (hint->after), replies[i]);

    if (!has_mate_in_one (&next, hint->seat))
      return FALSE;
  }

  return hint->rules->actor (hint->after) != MALLETTE_NOBODY;
}

static gboolean
parries_a_mate (const Hint *hint)
{
  return has_mate_in_one (get_board (hint->before), !hint->seat) &&
         !has_mate_in_one (get_board (hint->after), !hint->seat);
}

static gboolean
threatens_mate (const Hint *hint)
{
  return has_mate_in_one (get_board (hint->after), hint->seat);
}

static gboolean
parries_a_check (const Hint *hint)
{
  return mallette_chess_board_in_check (get_board (hint->before), hint->seat);
}

static gboolean
puts_back (const Hint *hint)
{
  return hint->rules->actor (hint->after) == hint->seat;
}

static gboolean
promotes (const Hint *hint)
{
  return get_kind_moved (hint) == CHESS_PAWN &&
         get_kind (get_board (hint->after), CHESS_TO (hint->move)) != CHESS_PAWN;
}

static gboolean
wins_material (const Hint *hint)
{
  return measure_gain (hint) > 0 &&
         names (hint, get_board (hint->before),
                chess_victim_square (get_board (hint->before), hint->move));
}

static gboolean
sacrifices (const Hint *hint)
{
  return measure_gain (hint) < 0;
}

static gboolean
exchanges (const Hint *hint)
{
  return measure_gain (hint) == 0 && hangs (hint->after, CHESS_TO (hint->move));
}

static gboolean
forks (const Hint *hint)
{
  const ChessBoard *board = get_board (hint->after);
  int to = CHESS_TO (hint->move);

  return __builtin_popcountll (
           mallette_chess_attacks (board->squares[to], to, chess_occupied (board)) &
           board->sets[!hint->seat]) >= 2;
}

static gboolean
checks_the_king (const Hint *hint)
{
  return mallette_chess_board_in_check (get_board (hint->after), !hint->seat);
}

static gboolean
flees (const Hint *hint)
{
  return names (hint, get_board (hint->before), CHESS_FROM (hint->move)) &&
         hangs (hint->before, CHESS_FROM (hint->move)) &&
         !hangs (hint->after, CHESS_TO (hint->move));
}

static gboolean
protects (const Hint *hint)
{
  int square = read_square (hint);

  return names (hint, get_board (hint->after), square) &&
         get_board (hint->after)->sets[hint->seat] >> square & 1 && hangs (hint->before, square) &&
         !hangs (hint->after, square);
}

static gboolean
threatens (const Hint *hint)
{
  int square = read_square (hint);

  return names (hint, get_board (hint->after), square) &&
         get_board (hint->after)->sets[!hint->seat] >> square & 1 &&
         !hangs (hint->before, square) && hangs (hint->after, square);
}

static gboolean
castles (const Hint *hint)
{
  return __builtin_popcountll (get_board (hint->before)->sets[hint->seat] ^
                               get_board (hint->after)->sets[hint->seat]) == 4;
}

static gboolean
develops (const Hint *hint)
{
  return get_kind_moved (hint) != CHESS_PAWN &&
         CHESS_RANK (CHESS_FROM (hint->move)) == 7 * hint->seat &&
         CHESS_RANK (CHESS_TO (hint->move)) != 7 * hint->seat;
}

static gboolean
pushes_a_passed_pawn (const Hint *hint)
{
  return get_kind_moved (hint) == CHESS_PAWN && count_pawns_ahead (hint, 0, 1) == 0;
}

static gboolean
takes_the_centre (const Hint *hint)
{
  return get_kind_moved (hint) == CHESS_PAWN &&
         strstr ("d4 e4 d5 e5", CHESS_SQUARE_NAME (CHESS_TO (hint->move)));
}

static gboolean
takes_an_outpost (const Hint *hint)
{
  return count_pawns_ahead (hint, 1, 1) == 0 &&
         (CHESS_TO (hint->move) >= 32) == (hint->seat == CHESS_WHITE);
}

static gboolean
takes_an_open_file (const Hint *hint)
{
  for (int square = CHESS_FILE (CHESS_TO (hint->move)); square < 64; square += 8) {
    if (get_kind (get_board (hint->after), square) == CHESS_PAWN)
      return FALSE;
  }

  return get_kind_moved (hint) == CHESS_ROOK &&
         CHESS_FILE (CHESS_FROM (hint->move)) != CHESS_FILE (CHESS_TO (hint->move));
}

static gboolean
frees_the_pieces (const Hint *hint)
{
  return count_piece_moves (hint, hint->after) > count_piece_moves (hint, hint->before);
}

static gboolean
hems_the_maharajah_in (const Hint *hint)
{
  return count_moves_of (get_board (hint->after), CHESS_BLACK, G_MAXUINT64) <
         count_moves_of (get_board (hint->before), CHESS_BLACK, G_MAXUINT64);
}

static gboolean
offers_a_piece (const Hint *hint)
{
  int n_moves;

  return count_captures (get_board (hint->after), &n_moves) > 0;
}

static gboolean
forces_a_capture (const Hint *hint)
{
  int n_moves, count = count_captures (get_board (hint->after), &n_moves);

  return count > 0 && count == n_moves;
}

static gboolean
must_capture (const Hint *hint)
{
  int n_moves, count = count_captures (get_board (hint->before), &n_moves);

  return count == n_moves;
}

static gboolean
stands_clear (const Hint *hint)
{
  int to = CHESS_TO (hint->move);

  MALLETTE_FOR_EACH_BIT (square, get_board (hint->after)->sets[CHESS_WHITE]) {
    if (ABS (CHESS_RANK (square) - CHESS_RANK (to)) < 3)
      return FALSE;
  }

  return CHESS_FILE (to) >= 2 && CHESS_FILE (to) <= 5 && CHESS_RANK (to) <= 5;
}

static gboolean
strands_a_pawn (const Hint *hint)
{
  int to = CHESS_TO (hint->move);

  return get_board (hint->after)->squares[to] == CHESS_PIECE (!hint->seat, CHESS_PAWN) &&
         CHESS_RANK (to) == 7 * hint->seat;
}

static gboolean
blocks_its_king (const Hint *hint)
{
  guint64 king = get_board (hint->after)->sets[CHESS_KINGS];

  return count_moves_of (get_board (hint->after), !hint->seat, king) <
         count_moves_of (get_board (hint->before), !hint->seat, king);
}

/* clang-format off */
static const ReasonCheck checks[] = {
  { "Ce coup fait échec et mat.", mates },
  { "Ce coup assure la partie nulle.", draws },
  { "Aucune de vos pièces ne peut bouger.", cannot_move },
  { "Quoi que réponde l’adversaire, vous ferez mat au coup suivant.", mates_in_two },
  { "Ce coup pare une menace de mat.", parries_a_mate },
  { "Ce coup menace de faire mat.", threatens_mate },
  { "Ce coup pare l’échec.", parries_a_check },
  { "Cette prise vous permet de reposer la pièce où bon vous semble.", puts_back },
  { "Le pion atteint la dernière rangée : il est promu.", promotes },
  { "Prendre # gagne du matériel.", wins_material },
  { "C’est un sacrifice : l’adversaire peut gagner du matériel sur cette case.", sacrifices },
  { "Cette prise engage un échange.", exchanges },
  { "C’est une fourchette : ce coup attaque deux pièces à la fois.", forks },
  { "Cet échec oblige l’adversaire à parer.", checks_the_king },
  { "Ce coup met # hors de danger.", flees },
  { "Ce coup protège # en #.", protects },
  { "Ce coup menace # en #.", threatens },
  { "Le roque abrite le roi et sort une tour.", castles },
  { "Ce coup fait entrer une pièce en jeu.", develops },
  { "Ce coup vous aide dans la course à la promotion.", pushes_a_passed_pawn },
  { "Ce pion dispute le centre.", takes_the_centre },
  { "Sur ce poste avancé, aucun pion des colonnes voisines ne peut chasser votre pièce.", takes_an_outpost },
  { "Ce coup donne une colonne libre à votre tour.", takes_an_open_file },
  { "Ce coup rend vos pièces plus actives.", frees_the_pieces },
  { "Ce coup ôte des cases au maharadjah.", hems_the_maharajah_in },
  { "Ce coup offre une pièce à l’adversaire.", offers_a_piece },
  { "Ce coup oblige l’adversaire à prendre.", forces_a_capture },
  { "La prise est obligatoire.", must_capture },
  { "Loin de l’armée et loin des bords, le maharadjah a de la place.", stands_clear },
  { "Posé là, ce pion ne pourra plus bouger.", strands_a_pawn },
  { "Posée là, la pièce ôte une case de fuite à son propre roi.", blocks_its_king },
  { NULL },
};

static const ReasonExample examples[] = {
  { "chess", { .position = "7k/8/8/8/8/8/R7/1R4K1 w" } },
  { "chess", { .position = "r3k3/8/8/8/8/8/8/4K2R w K" } },
  { "chess-giveaway", { .position = "7k/8/8/p7/P7/8/8/8 w" } },
  { NULL },
};
/* clang-format on */

int
main (int argc, char **argv)
{
  static const ReasonSuite suite = { "chess", 4, checks, .examples = examples };

  testing_init (&argc, &argv);
  reasons_add (&suite);

  return g_test_run ();
}
