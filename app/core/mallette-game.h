/* The descriptor of a game: the one thing that a plugin exports.
 *
 * Texts are French, marked with N_() and translated through the game's domain. Structures only
 * ever grow at their end, and the descriptor carries its sizes, so older plugins keep loading.
 */

#pragma once

#include <glib-object.h>

#include "mallette-help.h"
#include "mallette-thought.h"

MALLETTE_BEGIN_EXPORTS

#define MALLETTE_INTERFACE_VERSION 1

typedef struct _MalletteAnalysis MalletteAnalysis;
typedef struct _MalletteEditor MalletteEditor;
typedef struct _MalletteFormat MalletteFormat;

/* The colours of the seats. Each has a mark of its own too. */
typedef enum {
  MALLETTE_RED,
  MALLETTE_BLUE,
  MALLETTE_YELLOW,
  MALLETTE_GREEN,
  MALLETTE_PURPLE,
  MALLETTE_ORANGE,
  MALLETTE_TEAL,
  MALLETTE_PINK,
  MALLETTE_BROWN,
  MALLETTE_WHITE,
  MALLETTE_BLACK,
  MALLETTE_N_COLOURS,
} MalletteColour;

typedef struct
{
  const char *id;
  const char *title; /* families with the same title share a shelf of the library */
  int order;         /* the shelves' order, lowest first */
} MalletteFamily;

typedef struct
{
  const char *word;
  const char *label; /* NULL to show the word, for a number */
} MalletteOptionValue;

typedef struct
{
  const char *name;
  const char *label;
  const char *description;           /* one line; for "rules", the booklet's, then the usual */
  const MalletteOptionValue *values; /* the default first; ends with an empty one */
} MalletteOption;

/* clang-format off */
#define MALLETTE_VALUES(...) ((const MalletteOptionValue[]) { __VA_ARGS__, { NULL } })

/* The option rules=booklet|standard, whose labels are the application's. */
#define MALLETTE_RULES_OPTION(difference) \
  { "rules", NULL, difference, MALLETTE_VALUES ({ "booklet" }, { "standard" }) }

#define MALLETTE_SEATS(first, last) ((2u << (last)) - (1u << (first)))
/* clang-format on */

/* A seat whose pieces the rules name: White, the wolf. */
typedef struct
{
  const char *label;
  MalletteColour colour;
} MalletteSide;

typedef enum {
  MALLETTE_KIND_LUCK,     /* no choice matters: the computer has no levels */
  MALLETTE_KIND_MIXED,    /* chance, and choices or reflexes */
  MALLETTE_KIND_STRATEGY, /* no chance and no secrets */
} MalletteKind;

typedef enum {
  MALLETTE_GAME_CLOCKS = 1 << 0,      /* two seats may play against the clock and agree a draw */
  MALLETTE_GAME_NOTICING = 1 << 1,    /* without the aid, forced moves never play themselves */
  MALLETTE_GAME_REMEMBERING = 1 << 2, /* without the aid, the log keeps only its last lines */
  MALLETTE_GAME_OPEN_HANDS = 1 << 3,  /* its secrets are kept from all alike: no curtain */
  MALLETTE_GAME_LOPSIDED = 1 << 8,    /* one of two sides is favoured: a return game is offered */
  MALLETTE_GAME_OWN_START = 1 << 9,   /* a throw within the game decides who starts */
  MALLETTE_GAME_UCI = 1 << 10,        /* its positions and move words are those of UCI engines */
  MALLETTE_GAME_PREMOVES = 1 << 11,   /* a move can be set ready while the computer thinks */
} MalletteGameFlags;

/* A command that a game adds to mallette-cli. */
typedef struct
{
  const char *name;
  const char *summary;
  int (*run) (const MalletteGame *game); /* returns the exit status */
} MalletteCommand;

/* A way to write a position for other programs, which read_position() reads back. */
typedef struct
{
  const char *name;
  char *(*write) (gconstpointer state);
} MallettePositionFormat;

/* A measured rating. Strengths go from 1 to 100, and the four levels are at 25, 50, 75 and 100. */
typedef struct
{
  int strength;
  int elo;
} MalletteElo;

struct _MalletteGame
{
  /* Filled by MALLETTE_GAME_HEADER. */
  guint32 interface_version;
  guint32 size;
  guint32 rules_size;
  const char *domain;

  const char *id; /* lower-case ASCII letters, digits and hyphens */
  const char *name;
  const char *summary;  /* one sentence */
  const char *keywords; /* other names to search by, separated by semicolons; or NULL */
  const MalletteFamily *family;
  int order; /* within the family, lowest first; variants follow their parent */
  MalletteKind kind;
  MalletteGameFlags flags;
  int minutes; /* the usual length */

  guint seats;                   /* bit n is set if n seats can play */
  int usual_seats;               /* proposed first; the fewest if 0 */
  const MalletteSide *sides;     /* one for each seat, or NULL to let people choose colours */
  const MalletteOption *options; /* ends with an empty one; or NULL */
  const char *aid;               /* the label of a switch that helps to notice or remember */

  int rules_version; /* 1 if left out */
  const MalletteRules *rules;
  GType (*get_view_type) (void);
  MalletteExample thumbnail;
  const MalletteHelpBlock *help; /* ends with an empty one */
  const MalletteLesson *lesson;

  /* A player of its own, in place of the generic ones; a game gives either hook, or both.
   *
   * judge() gives every move a value, higher being better, as well as it can at any level: the
   * application then adds the errors of the weaker levels, and shows the odds in hints. choose()
   * returns the move, and plays down to the level by itself. With both, choose() plays. */
  MalletteUnit (*judge) (MalletteThought *thought, double *values);
  MalletteMove (*choose) (MalletteThought *thought);
  int n_levels; /* 2 or 3 for a game with no room for four; 0 otherwise */

  int race_ms; /* how long an open race lasts; 2500 if 0 */
  const MalletteFormat *format;
  const MalletteCommand *command;
  /* For a game whose sides depend on an option; @sides is then those of the default. */
  const MalletteSide *(*get_sides) (const MalletteSetup *setup);
  /* The least loss, in @unit, that a review calls a mistake. If 0, it is 3 points, an equity of
   * 0.04, or 0.06 of a chance or a rating. */
  double mistake;
  /* For a game that has choices only with some of its options. */
  gboolean (*lacks_choices) (const MalletteSetup *setup);
  /* The one unit in which a review of this game counts. If none, the first that its player uses. */
  MalletteUnit unit;
  /* Formats that are never written, ending with an empty one; or NULL. One without hooks is not
   * read either: it is only named, to somebody who opens such a file. */
  const MalletteFormat *other_formats;
  /* For a game whose unit depends on the seats or the options; it takes the place of @unit. */
  MalletteUnit (*get_unit) (const MalletteSetup *setup);
  /* The options that people are first proposed, where the defaults make a poorer game: "horses=2".
   * @minutes is the length with these. */
  const char *usual_options;
  int age;        /* in years, from which a child can play it; 0 if not given */
  int difficulty; /* of learning it, from 1 (easy) to 3; 0 if not given */

  /* For a game without secrets whose player knows lines or whole turns: see mallette-analysis.h.
   * The thought may have a single move. Without it an analysis is made from judge(). */
  void (*analyse) (MalletteThought *thought, MalletteAnalysis *analysis);
  /* The budget of a review for a doubtful decision, if its nodes are unusually cheap or dear. */
  guint64 review_nodes;
  /* Those that say more than write_position(), ending with an empty one; or NULL. */
  const MallettePositionFormat *position_formats;
  /* How people set a position up by hand: see kit/mallette-editor.h. Or NULL. */
  const MalletteEditor *editor;
  /* In place of @lesson under rules=standard, if those need another start. Or NULL. */
  const MalletteLesson *standard_lesson;
  /* The ratings of its player, from strength 1 up to strength 100; or NULL. */
  const MalletteElo *elo;
  /* How often in a hundred its beginner plays any move in place of the one that it meant. Past 80
   * it no longer seems to try. With secrets, a card (a move below MALLETTE_N_CARDS) gives way only
   * to a card, and any other move only to the move "pass". */
  int lapses;
};

#define MALLETTE_GAME_HEADER                                                                       \
  .interface_version = MALLETTE_INTERFACE_VERSION, .size = sizeof (MalletteGame),                  \
  .rules_size = sizeof (MalletteRules), .domain = GETTEXT_PACKAGE

/* The symbol that a plugin exports. It must do no work. */
__attribute__ ((visibility ("default"))) const MalletteGame *mallette_plugin_describe (void);

/* Defines it, for the descriptor @game. */
#define MALLETTE_EXPORT_GAME(game)                                                                 \
  const MalletteGame *mallette_plugin_describe (void) { return &(game); }                          \
  extern int mallette_wants_a_semicolon

/* Translates a text of the descriptor, of its rules page or of its lesson. NULL stays NULL. */
const char *mallette_game_translate (const MalletteGame *self, const char *text);

gboolean mallette_game_allows_seats (const MalletteGame *self, int n_seats);
gboolean mallette_game_check_seats (const MalletteGame *self, int n_seats, GError **error);
/* The seat counts in words: "2 to 4 players". */
char *mallette_game_describe_seats (const MalletteGame *self);

/* The usual number of seats, and every option at its default. */
MalletteSetup mallette_game_default_setup (const MalletteGame *self);
/* The same, with the usual options. */
MalletteSetup mallette_game_usual_setup (const MalletteGame *self);

/* The side of each seat, or NULL. */
const MalletteSide *mallette_game_get_sides (const MalletteGame *self, const MalletteSetup *setup);

/* The unit of a review. */
MalletteUnit mallette_game_get_unit (const MalletteGame *self, const MalletteSetup *setup);

int mallette_game_count_options (const MalletteGame *self);
/* The index of the option @name, or -1. */
int mallette_game_find_option (const MalletteGame *self, const char *name);
const char *mallette_game_get_option_label (const MalletteGame *self, int option);
const char *mallette_game_get_value_label (const MalletteGame *self, int option, int value);

gboolean mallette_game_set_option (const MalletteGame *self,
                                   MalletteSetup *setup,
                                   const char *name,
                                   const char *word,
                                   GError **error);
/* Sets options written "name=value", separated by spaces. */
gboolean mallette_game_set_options (const MalletteGame *self,
                                    MalletteSetup *setup,
                                    const char *assignments,
                                    GError **error);

/* Whether @block of the rules page applies to @setup. */
gboolean mallette_game_shows_block (const MalletteGame *self,
                                    const MalletteSetup *setup,
                                    const MalletteHelpBlock *block);
/* The same, under the rules as they were at @rules_version. */
gboolean mallette_game_shows_block_for_version (const MalletteGame *self,
                                                int rules_version,
                                                const MalletteSetup *setup,
                                                const MalletteHelpBlock *block);
/* The translated text of @block. */
const char *mallette_game_get_block_text (const MalletteGame *self, const MalletteHelpBlock *block);

/* Whether no choice matters with @setup. */
gboolean mallette_game_is_luck (const MalletteGame *self, const MalletteSetup *setup);
/* Whether the set-up page offers the computer @level. */
gboolean mallette_game_offers_level (const MalletteGame *self, MalletteLevel level);

MALLETTE_END_EXPORTS
