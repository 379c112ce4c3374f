/* The stage runs a view's scene without any widget: it keeps the position, collects what the view
 * declares, moves the pieces, and turns clicks on targets into moves. The widget, thumbnails and
 * tests all go through it. Not for plugins. */

#pragma once

#include "kit/mallette-scene.h"
#include "mallette-likeness.h"
#include "referee/mallette-sight.h"

MALLETTE_BEGIN_EXPORTS

#define MALLETTE_TARGET_CONTINUE (MALLETTE_TARGET_KIT + 1)
#define MALLETTE_TARGET_THROW (MALLETTE_TARGET_KIT + 2)
#define MALLETTE_TARGET_FACE(face) (MALLETTE_TARGET_KIT + 0x800 + (face))
#define MALLETTE_TARGET_FIRST_BUTTON (MALLETTE_TARGET_KIT + 0x1000)

typedef struct
{
  MalletteTarget target;
  char *name;
  gboolean is_button;
  gboolean in_hand; /* a card of the viewer's */
} MalletteSpot;

typedef struct
{
  gunichar key;
  int target;
  int seat; /* whose key it is, in a race */
} MalletteKeyBinding;

typedef struct
{
  MallettePoint at;
  double size, angle;
} MallettePose;

typedef struct
{
  MallettePiece piece; /* without its pointers */
  MallettePoint origin;
  gboolean has_origin;
  guint first_waypoint;
  MallettePose from;
  guint from_look;
  gboolean linked; /* to a piece of the picture before, or of the one after */
  gboolean moves;
  gboolean appears;
  gboolean dropped; /* it lies where a drag left it */
} MallettePlaced;

/* What one call of draw() declared. */
typedef struct
{
  GArray *pieces;    /* MallettePlaced */
  GArray *waypoints; /* MallettePoint */
  GArray *leaving;   /* MallettePlaced */
  GArray *spots;     /* MalletteSpot */
  GArray *gestures;  /* MalletteGesture */
  GArray *keys;      /* MalletteKeyBinding */
  char *prompt;
  int pace_ms; /* -1 if the view gave none */
  int natural_ms;
  int rest_ms;
  int linger_ms;
  gboolean skipped;
  guint64 preset_marks;
  guint sounds;
} MallettePicture;

#define MALLETTE_MAX_ARROWS 32
#define MALLETTE_ADVICE_COLOUR 0x5fe3ff

/* From one target to another. From a target to itself, it is a frame round it. */
typedef struct
{
  int from, to;
  guint32 colour;
} MalletteArrow;

typedef enum {
  MALLETTE_ARROWS_ANALYSIS,
  MALLETTE_ARROWS_HINT,
  MALLETTE_ARROWS_DRAWN, /* by a person */
  MALLETTE_N_ARROW_LAYERS,
} MalletteArrowLayer;

/* What clicks and drags on targets are for. Unless they make moves, the view only reports them. */
typedef enum {
  MALLETTE_HANDLING_MOVES,
  MALLETTE_HANDLING_AHEAD, /* a move is set ready during another seat's turn */
  MALLETTE_HANDLING_FREE,  /* a position is set up */
} MalletteHandling;

typedef struct _MalletteSprite MalletteSprite;

typedef struct
{
  MalletteScene scene;

  const MalletteGame *game;
  MalletteViewInfo info;
  MalletteSetup setup;
  MalletteSceneSeat seats[MALLETTE_MAX_SEATS];
  guint likenesses[MALLETTE_MAX_SEATS];
  gpointer state;
  gpointer before;
  MalletteMove *moves;
  char *continue_label; /* of an extra button */
  gboolean asks_die;    /* six buttons, for the first six moves */
  gboolean shows_step;  /* so the winners are not lit yet */

  MallettePicture *picture;
  MallettePicture *collecting; /* during the call that collects, else NULL */
  guint n_pictures;
  double motion; /* how far the pieces have gone, from 0 to 1 */

  double scale; /* from the canvas to the widget */
  MallettePoint offset;
  cairo_matrix_t canvas_matrix;
  GArray *airborne;
  guint next_piece;
  gint64 sprite_us;  /* what is left of the frame's time for painting new sprites */
  gboolean is_rough; /* the frame made do with other sprites, and wants painting again */
  gboolean is_calm;  /* nothing moves in this frame, nor did in the one before */

  MalletteHandling handling;
  int picked[MALLETTE_MAX_GESTURE_TARGETS];
  GHashTable *live;
  int dragged;
  MallettePoint pointer;
  MalletteGesture hint;
  int pointed; /* the target that a lesson speaks of */

  /* They are wiped when a position is shown. */
  MalletteArrow arrows[MALLETTE_N_ARROW_LAYERS][MALLETTE_MAX_ARROWS];
  int n_arrows[MALLETTE_N_ARROW_LAYERS];

  gboolean keyless; /* its screen has no keyboard */
  /* If set, it is given the sprites, which are then not painted. */
  void (*take_sprite) (const MalletteSprite *sprite, gpointer data);
  gpointer sprite_data;
} MalletteStage;

/* What came of a click. */
typedef struct
{
  const MalletteGesture *gesture; /* completed; valid until the stage next changes */
  const char *refusal;
  gboolean changed;
} MalletteOutcome;

MalletteStage *mallette_stage_new (const MalletteSight *sight);
/* A still stage for a thumbnail or a diagram. */
MalletteStage *mallette_stage_new_for_example (const MalletteGame *game,
                                               const MalletteExample *example,
                                               GError **error);
/* A stage that paints as @self does now, for another thread. */
MalletteStage *mallette_stage_copy (MalletteStage *self);
/* It changes with whatever a frame shows, but for where a piece in hand is. */
GBytes *mallette_stage_get_signature (MalletteStage *self);
void mallette_stage_free (MalletteStage *self);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (MalletteStage, mallette_stage_free)

/* Takes the position of @sight, and offers nothing. Returns FALSE if the view skips it. */
gboolean mallette_stage_show (MalletteStage *self, const MalletteSight *sight);
/* Takes the rest of a @sight of the same position: who is lit, and what may be done. Returns FALSE
 * if that leaves the picture as it is. */
gboolean mallette_stage_offer (MalletteStage *self, const MalletteSight *sight);
/* Adds a button that makes MALLETTE_MOVE_THROW. */
void mallette_stage_offer_continue (MalletteStage *self, const char *label);
void mallette_stage_withdraw (MalletteStage *self);
/* Collects the picture again; pieces whose place has changed start to move. */
void mallette_stage_update (MalletteStage *self);
void mallette_stage_settle (MalletteStage *self);
/* Ends every movement. */
void mallette_stage_finish (MalletteStage *self);

/* What the view would declare if a person were to move in @state. The stage does not change. */
MallettePicture *mallette_stage_rehearse (MalletteStage *self, gconstpointer state);
void mallette_picture_free (MallettePicture *picture);

/* Fits the canvas in @width × @height. */
void mallette_stage_resize (MalletteStage *self, double width, double height);
MalletteCanvas mallette_stage_get_wide_canvas (MalletteStage *self);
guint32 mallette_stage_get_table_colour (MalletteStage *self);
void mallette_stage_paint_board (MalletteStage *self, cairo_t *cr, double width, double height);
void mallette_stage_paint (MalletteStage *self, cairo_t *cr);
/* Paints within a frame's time. It reads is_calm, and sets is_rough. */
void mallette_stage_paint_frame (MalletteStage *self, cairo_t *cr);
/* Resizes, and paints both layers on a new image of @width × @height pixels. */
cairo_surface_t *mallette_stage_render (MalletteStage *self, int width, int height);

/* mallette-stage-input.c. Points are on the canvas. */
const MalletteSpot *mallette_stage_find_spot (MalletteStage *self, int id);
int mallette_stage_hit (MalletteStage *self, MallettePoint point);
MalletteOutcome mallette_stage_click (MalletteStage *self, int id);
gboolean mallette_stage_begin_drag (MalletteStage *self, int id);
MalletteOutcome mallette_stage_drop (MalletteStage *self, MallettePoint point);
void mallette_stage_unpick (MalletteStage *self);
void mallette_stage_find_live_targets (MalletteStage *self);
gboolean mallette_stage_is_picked (MalletteStage *self, int id);
/* The shortest gesture that plays @move alone, or NULL. */
const MalletteGesture *mallette_stage_find_gesture (MalletteStage *self, MalletteMove move);
void mallette_stage_show_hint (MalletteStage *self, MalletteMove move);

/* mallette-stage-arrows.c. The caller has the view drawn again. */
void mallette_stage_set_arrows (MalletteStage *self,
                                MalletteArrowLayer layer,
                                const MalletteArrow *arrows,
                                int n_arrows);
/* Draws the turn @moves as its gestures go, whether or not a person may play it now. */
void mallette_stage_point_out (MalletteStage *self,
                               MalletteArrowLayer layer,
                               const MalletteMove *moves,
                               int n_moves);
void mallette_stage_paint_arrows (MalletteStage *self);

/* mallette-stage-hint.c */
void mallette_stage_paint_hint (MalletteStage *self);

/* mallette-stage-focus.c. The searches return 0 if they find no target. */

/* Whether @spot is worth trying, as far as the person is meant to know. */
gboolean mallette_stage_is_enabled (MalletteStage *self, const MalletteSpot *spot);
/* The enabled target after @id (@step is 1) or before it (-1); from either end if @id is 0. */
int mallette_stage_find_next (MalletteStage *self, int id, int step);
/* The target beside @id, towards the unit vector @heading. */
int mallette_stage_find_neighbour (MalletteStage *self, int id, MallettePoint heading);

/* mallette-stage-words.c. The texts are sentences, to be read aloud. */
gboolean mallette_stage_is_switched_on (MalletteStage *self, const MalletteTarget *target);
/* The viewer's hand, and then all else that has a name. */
char *mallette_stage_describe_table (MalletteStage *self);
/* What is left to click on to follow the hint, or NULL if the person has none to follow. */
char *mallette_stage_describe_hint (MalletteStage *self);
/* What a click on @id, made with the target @held picked up, has done short of a move. It may be
 * empty. */
char *mallette_stage_describe_click (MalletteStage *self, int id, int held);

/* mallette-scene.c */
/* Says that the target declared last is a card of the viewer's hand. */
void mallette_scene_mark_in_hand (MalletteScene *scene);

/* mallette-stage-pieces.c */
void mallette_stage_link_pieces (MalletteStage *self, MallettePicture *next);
void mallette_stage_paint_airborne (MalletteStage *self);

/* mallette-sprites.c */
struct _MalletteSprite
{
  MallettePaintFunc paint;
  guint look;
  MallettePose pose;
  double rest_size; /* the size to cache it at */
  double squeeze;   /* its width while it turns over, from 1 to 0 */
  double dim;
  double opacity;
  gboolean resting;
  guint key; /* tells it from the others of its paint function, from one frame to the next */
  int target;
};

typedef enum {
  MALLETTE_CEL_INK,     /* on whole pixels, as it was painted */
  MALLETTE_CEL_RESTING, /* a sprite, likewise */
  MALLETTE_CEL_MOVING,
  MALLETTE_CEL_DRAGGED,
} MalletteCelKind;

/* An image, and where it lies, in pixels. */
typedef struct
{
  MalletteCelKind kind;
  cairo_surface_t *image;
  int x, y; /* of its corner, from @at */
  MallettePoint at;
  double opacity;
  /* A cel that moves is first turned back from the angle at which it was painted. */
  double own_angle, zoom, squeeze, angle;
} MalletteCel;

#define MALLETTE_CELS_A_SPRITE 2

void mallette_sprite_paint (const MalletteSprite *self, MalletteStage *stage);
/* Gives the piece and what dims it, from the corner of the canvas, and returns how many there are.
 * Their images are the cache's. */
int mallette_sprite_get_cels (const MalletteSprite *self, MalletteStage *stage, MalletteCel *cels);
void mallette_cel_paint (const MalletteCel *self, MalletteStage *stage);
/* A new image of a piece of @size pixels, cut to its ink. @x and @y are set to the image's corner,
 * from the piece's centre. */
cairo_surface_t *mallette_sprite_render (MallettePaintFunc paint,
                                         guint look,
                                         double size,
                                         double angle,
                                         int *x,
                                         int *y);
/* Drops the sprites least lately used, if the cache of the calling thread is full. */
void mallette_sprites_end_frame (void);
/* Empties the cache of the calling thread. */
void mallette_sprites_forget (void);

/* mallette-view.c */
const MalletteViewInfo *mallette_view_type_get_info (GType type);

MALLETTE_END_EXPORTS
