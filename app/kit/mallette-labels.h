/* Words on the table: text, name plates, speech bubbles and tokens to click. Text is never markup.
 */

#pragma once

#include "mallette-scene.h"

MALLETTE_BEGIN_EXPORTS

typedef enum {
  MALLETTE_ALIGN_CENTRE,
  MALLETTE_ALIGN_START,
  MALLETTE_ALIGN_END,
} MalletteAlign;

typedef struct
{
  double size;    /* 14 if 0 */
  guint32 colour; /* MALLETTE_INK if 0 */
  double opacity; /* 1 if 0 */
  MalletteAlign align;
  gboolean bold;
  gboolean italic;
  gboolean shadow; /* for light text on felt or wood */
  double width;    /* if not 0, longer text shrinks by up to a quarter, and is then cut... */
  int lines;       /* ...or wraps, if this is 2 or more */
} MalletteTextStyle;

#define MALLETTE_STYLE(...) (&(const MalletteTextStyle){ __VA_ARGS__ })

/* Draws text centred vertically on @at, and returns its width. */
double mallette_draw_text (cairo_t *cr,
                           MallettePoint at,
                           const MalletteTextStyle *style,
                           const char *format,
                           ...) G_GNUC_PRINTF (4, 5);
double mallette_measure_text (const MalletteTextStyle *style, const char *text);

/* A seat's picture, where a mark of @size would stand; it is a third larger. A seat that has no
 * picture shows its mark. */
void mallette_scene_portrait (MalletteScene *scene, int seat, MallettePoint at, double size);

/* A seat's picture, name and @detail (its standing or score if NULL), lit when the seat is to act
 * or has won. It takes two lines from a height of 36; one line drops the name under a width of 80.
 */
void mallette_scene_plate (MalletteScene *scene, int seat, MalletteRect rect, const char *detail);

/* The same in the seat's own colour, for a bright picture: the blank plate, for draw_board(), and
 * what it says. It takes two lines above a height of 32; one line drops the @score under a width of
 * 100. The light goes round @place, if that is given. */
void mallette_draw_colour_plate (cairo_t *cr, MalletteRect rect, guint32 colour);
void mallette_scene_colour_plate (MalletteScene *scene,
                                  int seat,
                                  MalletteRect rect,
                                  const char *score,
                                  const MalletteRect *place);

/* The standing of @seat, or else its score. */
char *mallette_describe_standing (const MalletteRules *rules, gconstpointer state, int seat);

/* A speech bubble centred on @at, kept on the canvas, whose tail points towards @speaker. */
void mallette_scene_bubble (MalletteScene *scene,
                            MallettePoint at,
                            MallettePoint speaker,
                            const char *format,
                            ...) G_GNUC_PRINTF (4, 5);

/* Light text on a dark pill: a count by a heap, a sum, the trumps. */
void mallette_scene_caption (MalletteScene *scene,
                             MallettePoint at,
                             double size,
                             const char *format,
                             ...) G_GNUC_PRINTF (4, 5);

/* A card of @colour with a word on it, which is the target @id: a bid, a stake, a knock. */
void mallette_scene_token (MalletteScene *scene,
                           int id,
                           MalletteRect rect,
                           guint32 colour,
                           const char *format,
                           ...) G_GNUC_PRINTF (5, 6);

MALLETTE_END_EXPORTS
