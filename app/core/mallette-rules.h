/* The rules of a game: pure functions over a flat state.
 *
 * A state is a struct without pointers, which memcpy() copies and memcmp() compares. Hooks do no
 * I/O, keep no globals, draw no random numbers and, except for those that return text, allocate
 * nothing. They are called from several threads at once.
 *
 * Seats count from 0 here; files, move words and sentences count from 1.
 */

#pragma once

#include "mallette-random.h"

MALLETTE_BEGIN_EXPORTS

#define MALLETTE_MAX_SEATS 9
#define MALLETTE_MAX_OPTIONS 8
#define MALLETTE_MAX_MOVES 1024
#define MALLETTE_MAX_STATE_SIZE 8192
#define MALLETTE_MOVE_TEXT_SIZE 128

/* Runs a statement with @index set to each set bit of @bits, lowest first. */
#define MALLETTE_FOR_EACH_BIT(index, bits)                                                         \
  for (guint64 index##_left = (bits), index##_go = 1; index##_go; index##_go = 0)                  \
    for (int index; index##_left && ((index = __builtin_ctzll (index##_left)), TRUE);              \
         index##_left &= index##_left - 1)

/* A game encodes its moves as it likes, short of the two highest values. */
typedef guint64 MalletteMove;

/* What a seat is shown in place of a move that it may not see. */
#define MALLETTE_MOVE_HIDDEN G_MAXUINT64

/* Who acts, when it is not a seat. */
enum {
  MALLETTE_CHANCE = -1, /* a die or a card: the listed moves are equally likely */
  MALLETTE_OPEN = -2,   /* a race in real time */
  MALLETTE_NOBODY = -3, /* the game is over; as an observer, a spectator */
};

/* Room for the state of any game. */
typedef struct
{
  _Alignas(16) guint8 bytes[MALLETTE_MAX_STATE_SIZE];
} MalletteState;

typedef struct
{
  int n_seats;
  /* For each option of the descriptor, in order, the index of its value. */
  guint8 options[MALLETTE_MAX_OPTIONS];
} MalletteSetup;

typedef struct
{
  int actor;
  MalletteMove move;
} MalletteStep;

/* A step as one observer saw it. */
typedef struct
{
  gconstpointer before;
  gconstpointer after;
  int actor;
  MalletteMove move; /* may be MALLETTE_MOVE_HIDDEN */
  const char *const *names;
} MalletteTelling;

/* What a move of an open race means. */
typedef struct
{
  /* The seat that makes it, MALLETTE_NOBODY for the move that says that nobody acted, or
   * MALLETTE_OPEN for one that no single seat makes: a tie, or a report by the people present. */
  int seat;
  /* Whether a seat that has looked well would make it. */
  gboolean sound;
} MalletteClaim;

#define MALLETTE_MAX_CONCESSIONS 4

/* A way to give up one game, which the opponent may refuse. */
typedef struct
{
  MalletteMove move; /* an unlisted one */
  int points;        /* that the opponent scores */
  gboolean ample;    /* the opponent cannot expect more from playing on */
} MalletteConcession;

typedef struct
{
  gsize state_size;

  /* Required hooks. All but setup() and apply() must also work on an observation. */

  /* Fills @state, which is zeroed, with the start of a game. */
  void (*setup) (gpointer state, const MalletteSetup *setup);
  /* A seat, MALLETTE_CHANCE, MALLETTE_OPEN or MALLETTE_NOBODY. */
  int (*actor) (gconstpointer state);
  /* Lists the legal moves, at least one, and returns their number. Never called once the game is
   * over. An observation need only give the right list for its own seat and for a race. */
  int (*list_moves) (gconstpointer state, MalletteMove *moves);
  /* Plays a legal move, and all that follows from it without a step. */
  void (*apply) (gpointer state, MalletteMove move);
  /* The score of @seat so far; the final score once the game is over. */
  int (*score) (gconstpointer state, int seat);
  /* Writes the ASCII word of a legal move into @text, of MALLETTE_MOVE_TEXT_SIZE bytes. */
  void (*write_move) (gconstpointer state, MalletteMove move, char *text);
  /* The step as one or more translated sentences for the log, or NULL if it is not worth a line
   * (a card of a deal, the first die of two). Plain text, newly allocated. */
  char *(*describe) (const MalletteTelling *telling);

  /* The end. */

  /* The winners of a finished game, a bit for each seat, 0 for a draw. Without it the highest
   * scores win, and it is a draw if several seats play and all are level. */
  guint (*winners) (gconstpointer state);
  /* How the result of a finished game came about, in a sentence or a few lines. */
  char *(*explain_result) (gconstpointer state, const char *const *names);
  /* A few words shown by a seat's name in place of its score ("square 12"). */
  char *(*standing) (gconstpointer state, int seat);

  /* Chance. */

  /* When chance acts: the seat that sets this step off by throwing or turning a card, so that a
   * person gets to click; MALLETTE_NOBODY if it follows by itself (a deal, a second die). */
  int (*thrower) (gconstpointer state);

  /* Secrets. A game gives all three or none. */

  /* Blanks in @state, a copy, all that @seat may not know. @seat may be MALLETTE_NOBODY. Two states
   * that the seat cannot tell apart must come out byte for byte the same. */
  void (*observe) (gpointer state, int seat);
  /* The move about to be played in the true @state as @seat sees it: itself, MALLETTE_MOVE_HIDDEN,
   * or a move of the game's own making with the secret part removed. */
  MalletteMove (*observe_move) (gconstpointer state, MalletteMove move, int seat);
  /* Turns an observation by @seat into a whole state, filling the blanks at random in agreement
   * with all that the seat has seen. */
  void (*imagine) (gpointer state, int seat, MalletteRandom *random);

  /* Open races. */

  /* Required of a game with open steps. Called on the true state. */
  MalletteClaim (*claim) (gconstpointer state, MalletteMove move);
  /* Whether two claims made at the same moment are a tie, and if so its move. */
  gboolean (*tie) (gconstpointer state, MalletteMove first, MalletteMove second, MalletteMove *tie);

  /* Help for people. Texts are translated. */

  /* Why a move that is not legal is refused ("You must capture"), or NULL. A static string. */
  const char *(*refusal) (gconstpointer state, MalletteMove move);
  /* Why a legal move is good, in one sentence, from an observation; or NULL. */
  char *(*reason) (gconstpointer state, MalletteMove move);
  /* A legal move in the game's own notation and the current language ("Cf3"). With this hook the
   * table shows a move list. */
  char *(*notate) (gconstpointer state, MalletteMove move);
  /* An observation in a few lines of plain text, for the terminal and for reading aloud. */
  char *(*sketch) (gconstpointer state);

  /* Positions as text (FEN). read_position() gets a state fresh from setup(). */

  gboolean (*read_position) (gpointer state, const char *text, GError **error);
  char *(*write_position) (gconstpointer state);

  /* Moves that are never listed yet may stand in a save, such as conceding one game of a match. */

  gboolean (*read_unlisted_move) (gconstpointer state, const char *text, MalletteMove *move);
  /* The unlisted move by which @seat gives up. Without it, resigning ends the whole match. */
  MalletteMove (*concede) (gconstpointer state, int seat);

  /* Help for the generic players. */

  /* How good an unfinished state is for @seat; 100 is a man, or a clear advantage. */
  int (*evaluate) (gconstpointer state, int seat);
  /* Identifies the position for the search's table. Without it, all of the state's bytes do. */
  guint64 (*hash) (gconstpointer state);
  /* The number of the current deal or round. Playouts stop when it changes, and are then judged by
   * evaluate(), or else by the scores. */
  int (*round) (gconstpointer state);
  /* A quick, sensible choice among @moves, which the playouts make in place of a random one. It
   * looks only at what the acting seat knows. */
  MalletteMove (*instinct) (gconstpointer state,
                            const MalletteMove *moves,
                            int n_moves,
                            MalletteRandom *random);

  /* Counts the move paths of @depth steps with the draw rules ignored. Without it they are counted
   * through list_moves() and apply(). */
  guint64 (*perft) (gconstpointer state, int depth);

  /* The number that the move list gives the first turn from a starting position; 1 without it. */
  int (*first_turn) (gconstpointer state);

  /* What the steps mean. All but die_face() must also work on an observation. */

  /* Whether a legal move does nothing but let play go on. As the only move, it needs no click. */
  gboolean (*is_pass) (gconstpointer state, MalletteMove move);
  /* The face, from 1 to 6, that a move of chance shows; 0 if it is not the throw of a die. Dice are
   * counted, and people may throw their own. */
  int (*die_face) (gconstpointer state, MalletteMove move);
  /* Whether the seat to act is in the middle of a turn of several steps, such as the second checker
   * of a throw. Without it each step is a turn. */
  gboolean (*continues_turn) (gconstpointer state);
  /* The number of the deal, or of the game of a match. Without it the whole match is one. */
  int (*deal) (gconstpointer state);
  /* Whether any legal moves at all could let @seat win. If not, its opponent draws by resigning or
   * by running out of time. Without it every seat can. */
  gboolean (*can_win) (gconstpointer state, int seat);

  /* Takes the place of setup() for a match begun under an earlier @rules_version. Without it such a
   * match is played by the present rules. */
  void (*setup_earlier) (gpointer state, const MalletteSetup *setup, int rules_version);

  /* What @seat may offer in order to give up, cheapest first. The last is the most that the game
   * could cost, and cannot be refused. Returns their number. */
  int (*list_concessions) (gconstpointer state, int seat, MalletteConcession *concessions);

  /* In place of notate(), for a game without secrets that is written by whole turns: the legal
   * @moves of a turn, or of a part of one. With @listed it is for the move list: it then starts
   * with the dice, if any, and may be NULL for a turn that has no entry. */
  char *(*notate_turn) (gconstpointer state,
                        const MalletteMove *moves,
                        int n_moves,
                        gboolean listed);
} MalletteRules;

/* Zeroes @state and sets it up. */
void mallette_rules_start (const MalletteRules *rules, const MalletteSetup *setup, gpointer state);

/* Copies what @seat may know of @state into @seen. */
void
mallette_rules_observe (const MalletteRules *rules, gconstpointer state, int seat, gpointer seen);

/* The move about to be played in @state, as @seat sees it. */
MalletteMove mallette_rules_observe_move (const MalletteRules *rules,
                                          gconstpointer state,
                                          MalletteMove move,
                                          int seat);

/* Finds the move that is written @text. */
gboolean mallette_rules_read_move (const MalletteRules *rules,
                                   gconstpointer state,
                                   const char *text,
                                   MalletteMove *move);

/* One of the legal moves, all equally likely. */
MalletteMove mallette_rules_random_move (const MalletteRules *rules,
                                         gconstpointer state,
                                         MalletteRandom *random);

/* The winners of a finished game. */
guint mallette_rules_winners (const MalletteRules *rules, gconstpointer state, int n_seats);

/* The seat that sets off the chance step of @state, or MALLETTE_NOBODY. */
int mallette_rules_thrower (const MalletteRules *rules, gconstpointer state);

/* The sentence for playing @move in the true @state, as @seat sees it; or NULL. */
char *mallette_rules_describe (const MalletteRules *rules,
                               gconstpointer state,
                               MalletteMove move,
                               int seat,
                               const char *const *names);

guint64 mallette_rules_perft (const MalletteRules *rules, gconstpointer state, int depth);

/* Lists the faces of a die as the moves 1 to 6. */
int mallette_list_die_faces (MalletteMove *moves);

/* A die_face() for a game whose every chance step is listed by mallette_list_die_faces(). */
int mallette_get_die_face (gconstpointer state, MalletteMove move);

/* Formats a move's word; for write_move(). */
void mallette_write_word (char *text, const char *format, ...) G_GNUC_PRINTF (2, 3);

/* Adds a sentence to @text, after a space if there is one already; for describe(). */
void mallette_add_sentence (GString *text, const char *format, ...) G_GNUC_PRINTF (2, 3);

MALLETTE_END_EXPORTS
