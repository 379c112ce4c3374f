/* The scene: what a view is given, and what it declares.
 *
 * A view is one function, draw(), of what a seat sees. It paints with cairo on a canvas of fixed
 * size, and declares as it goes
 *
 *  - pieces, which the kit caches, drags, and animates from where they last stood;
 *  - targets, the places that can be pointed at, each with a spoken name;
 *  - offers, which say what clicks on which targets make each legal move.
 *
 * The kit calls it once with painting switched off whenever something changes, to collect these,
 * and then at every frame. It must keep nothing between calls.
 */

#pragma once

#include "core/mallette-game.h"
#include "mallette-paint.h"

MALLETTE_BEGIN_EXPORTS

/* Offered in place of a move to throw the dice or turn the card that chance is waiting for. */
#define MALLETTE_MOVE_THROW (G_MAXUINT64 - 1)

/* A view numbers its targets from 1, below this. The kit's own come after. */
#define MALLETTE_TARGET_KIT 0x100000

#define MALLETTE_MAX_GESTURE_TARGETS 24
#define MALLETTE_MAX_GESTURE_MOVES 4

typedef struct
{
  const char *name;
  MalletteColour colour;
  gboolean is_person;
} MalletteSceneSeat;

typedef struct
{
  cairo_t *cr;
  double width, height; /* of the canvas */
  gboolean tall;        /* whether it is the view's tall canvas, not its wide one */
  gboolean dark;        /* the desktop's style; the kit darkens the table by itself */
  gboolean still;       /* a thumbnail or a diagram */
  gboolean flipped;     /* the person has turned the board round */
  gboolean aid;         /* the game's aid is on */

  const MalletteRules *rules;
  const MalletteSetup *setup;
  int n_seats;
  const MalletteSceneSeat *seats;
  int viewer; /* the seat that sits at the bottom, whose observation this is */

  /* draw_board() may use nothing below. */

  gconstpointer state;
  gconstpointer before; /* the position shown before; @state itself after a jump */
  MalletteStep step;    /* the last step, as seen; its actor is MALLETTE_NOBODY after a jump */
  int active;           /* the seat whose step is being shown, else that to act or throw; or < 0 */
  gboolean over;
  guint winners;

  double progress;  /* of the step's animation, from 0 to 1 */
  gboolean settled; /* after mallette_scene_linger(), or a jump */

  /* What people may do now: a seat's legal moves, their own claims in a race, or a throw. Empty
   * while something is animated and while the computer plays. */
  const MalletteMove *moves;
  int n_moves;
  gboolean awaits_throw;

  guint64 marks;     /* what the person has toggled since the last step */
  const int *picked; /* the targets of the gesture under way */
  int n_picked;
  int hovered; /* the target under the pointer or with the focus, or 0 */
} MalletteScene;

typedef struct
{
  double width, height;
} MalletteCanvas;

typedef enum {
  MALLETTE_TABLE_FELT,
  MALLETTE_TABLE_WOOD,
} MalletteTableKind;

typedef struct
{
  /* Paints what never changes during a game. It is cached, so it may be slow. Optional. */
  void (*draw_board) (MalletteScene *scene);
  void (*draw) (MalletteScene *scene);
  /* Why nothing comes of pointing at the target @to, after picking @from (or 0). It builds the move
   * that was meant, and asks the rules. Optional; may return NULL. */
  const char *(*refusal) (MalletteScene *scene, int from, int to);

  /* The kit takes the canvas that comes out larger, and centres it on the table. On a phone one
   * unit of the tall canvas is about a pixel: keep text above 11 and targets above 30. */
  MalletteCanvas wide; /* 720 × 500 if left out */
  MalletteCanvas tall; /* 360 × 480 if left out */
  MalletteTableKind table;
  guint32 table_colour; /* green felt, or walnut, if left out */

  gboolean draws_seats;    /* it shows names and scores itself, so the window does not */
  gboolean buttonless;     /* it never has buttons, so no room is kept for them */
  gboolean turns_round;    /* it obeys scene->flipped */
  gboolean confirms_turns; /* a person's turn can be taken back until they confirm it */
  const char *throw_label; /* on the button that sets chance off, marked with N_(); "Lancer" */
} MalletteViewInfo;

/* Pieces */

/* Paints a piece about one unit wide, centred on the origin, within 1.25 units of it. The result is
 * cached, so it may depend on @look alone. */
typedef void (*MallettePaintFunc) (cairo_t *cr, guint look);

typedef enum {
  MALLETTE_MOTION_SLIDE,
  MALLETTE_MOTION_HOP,  /* in an arc, from each point of the route to the next */
  MALLETTE_MOTION_FLIP, /* slides, and turns over if its look changes: a card */
} MalletteMotion;

/* A piece starts from the one of the picture before that has its paint function, key and look.
 * Failing that, from the nearest like it that has gone; or, if it flips, from any that has gone;
 * or from @origin; or it grows in place. Pieces that nothing takes over fade out. So keying pieces
 * by their square, or cards by their place in a heap, is enough to make them travel. */
typedef struct
{
  MallettePaintFunc paint;
  guint look; /* only the low 16 bits tell pieces apart; the rest is style */
  guint key;  /* 0 for a piece that is never animated */
  MallettePoint at;
  double size;
  double angle;
  double dim;  /* darkens it, from 0 to 1 */
  double fade; /* makes it transparent, from 0 to 1 */
  int target;  /* it follows the pointer when this target is dragged */

  MalletteMotion motion;
  const MallettePoint *route; /* the points passed on the way, without the two ends */
  int n_route;
  const MallettePoint *origin;
  double start, end; /* the part of the animation in which it moves; all of it if both are 0 */
} MallettePiece;

/* Pieces ignore cairo's current transformation. Those that move are painted above all the rest. */
void mallette_scene_piece (MalletteScene *scene, const MallettePiece *piece);

/* Targets */

/* How a target lights up, where it is declared: above what was painted before it. */
typedef enum {
  MALLETTE_GLOW_FRAME,
  MALLETTE_GLOW_RING,
  MALLETTE_GLOW_DOT,  /* a place to go to */
  MALLETTE_GLOW_NONE, /* only when pointed at, picked or hinted */
} MalletteGlow;

typedef struct
{
  int id;
  MalletteRect rect;
  MalletteGlow glow;
  double angle; /* about its centre */
  /* With a mask the target is a switch: a click sets those bits of scene->marks to @value (to
   * @mask if 0), or clears them if they have that value already. */
  guint64 mask, value;
  /* It can be picked up even if it has no move, where finding that out is the game. */
  gboolean always_movable;
} MalletteTarget;

/* Where targets overlap, the one declared last gets the click. Declare every square and card, not
 * only those that can be played: they are also what a screen reader reads. */
void mallette_scene_target (MalletteScene *scene,
                            int id,
                            MalletteRect rect,
                            MalletteGlow glow,
                            const char *name,
                            ...) G_GNUC_PRINTF (5, 6);
void mallette_scene_add_target (MalletteScene *scene,
                                const MalletteTarget *target,
                                const char *name,
                                ...) G_GNUC_PRINTF (3, 4);

/* Whether a click on @target would go towards a move. For painting only: it is FALSE while the
 * offers are being collected, so a piece's place must not depend on it. */
gboolean mallette_scene_is_live (MalletteScene *scene, int target);

/* The marks that a new position starts with, such as the dice that were already kept. */
void mallette_scene_preset_marks (MalletteScene *scene, guint64 marks);

/* Offers. Every move of scene->moves needs at least one. */

typedef struct
{
  int targets[MALLETTE_MAX_GESTURE_TARGETS]; /* clicked in turn; ends with 0 */
  MalletteMove moves[MALLETTE_MAX_GESTURE_MOVES];
  int n_moves;         /* played one after the other; 1 if 0 */
  guint64 mask, marks; /* it holds only while (scene->marks & mask) == marks */
} MalletteGesture;

/* A click completes a gesture at once, so a longer one that starts alike is only made by dragging:
 * offer both { card } and { card, pile }. */
void mallette_scene_offer (MalletteScene *scene, MalletteMove move, int target);
void mallette_scene_offer_pair (MalletteScene *scene, MalletteMove move, int from, int to);
void mallette_scene_offer_gesture (MalletteScene *scene, const MalletteGesture *gesture);

gboolean mallette_scene_allows (MalletteScene *scene, MalletteMove move);

/* A real button under the table, for a decision that is a word. It shows only if @move is allowed.
 * The first button is the suggested one. When chance awaits a throw the kit adds its own. */
void mallette_scene_button (MalletteScene *scene, MalletteMove move, const char *label, ...)
  G_GNUC_PRINTF (3, 4);
/* A button that is a target like any other, for use in gestures. */
void mallette_scene_add_button (MalletteScene *scene, int id, const char *label, ...)
  G_GNUC_PRINTF (3, 4);

/* Gives @target the key number @index (0 to 4) of the person at @seat, and returns its label. */
const char *mallette_scene_bind_key (MalletteScene *scene, int target, int seat, int index);

/* Says in the status line what the person should do, as a whole sentence. */
void mallette_scene_prompt (MalletteScene *scene, const char *format, ...) G_GNUC_PRINTF (2, 3);

/* Time. Lengths are in milliseconds at the usual speed. */

/* The length of the step's animation, in place of the one that suits the pieces that move. */
void mallette_scene_pace (MalletteScene *scene, int ms);
/* A rest after it, to take the result in. */
void mallette_scene_rest (MalletteScene *scene, int ms);
/* Keeps this picture for @ms whatever the speed (a finished trick), then draws the position again
 * with scene->settled. MALLETTE_UNTIL_CLICK waits for a person to go on (a deal's reckoning). */
void mallette_scene_linger (MalletteScene *scene, int ms);
#define MALLETTE_UNTIL_CLICK (-1)
/* This position is not worth showing (two dice of three have fallen): the picture stays as it was.
 * Go on drawing all the same, since a saved game can open on it. */
void mallette_scene_skip (MalletteScene *scene);

/* Whether @seat is in the limelight: it made the step being animated, is to act, or has won. */
gboolean mallette_scene_is_lit (MalletteScene *scene, int seat);

/* The progress, from 0 to 1, through a part of the animation. */
double mallette_scene_phase (MalletteScene *scene, double start, double end);

/* Dice, cards and pieces make their own sounds; this is for the others. */
typedef enum {
  MALLETTE_SOUND_NONE,
  MALLETTE_SOUND_PIECE,
  MALLETTE_SOUND_CAPTURE,
  MALLETTE_SOUND_DICE,
  MALLETTE_SOUND_CARD,
  MALLETTE_SOUND_COUNTERS,
  MALLETTE_SOUND_PENCIL,
  MALLETTE_SOUND_KNOCK,
  MALLETTE_SOUND_REFUSAL,
  MALLETTE_SOUND_WIN,
  MALLETTE_N_SOUNDS,
} MalletteSound;

void mallette_scene_sound (MalletteScene *scene, MalletteSound sound);

MALLETTE_END_EXPORTS
