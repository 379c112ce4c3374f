/* The twelve court figures, each cut out of coloured parts as on a stencilled pack.
 *
 * Clothes and what is held are in the units of the card. A head has its own, with the origin
 * between the eyes and the chin at 15, and looks to the right unless its figure turns it.
 */

#include "mallette-card-art.h"

#define LINE MALLETTE_CARD_LINE
#define GOLD MALLETTE_CARD_GOLD
#define SKIN 0xfcdfc0
#define BLUSH 0xe0685c
#define STEEL 0xd3dce6
#define WHITE 0xfffdf7
#define RED 0xcc2c33
#define WINE 0x8c1c2c
#define BLUE 0x2b5cb0
#define NAVY 0x22346e
#define GREEN 0x27874f
#define PINE 0x175637
#define ORANGE 0xe4762a
#define WOOD 0x9a6234
#define HAIR MALLETTE_TINT
#define STRAND MALLETTE_TINT_DARK

#define OUTLINE_WIDTH 0.6
#define HEAD_SCALE 0.88
#define EYE_LEVEL (-41.5)

typedef enum {
  PLAIN, /* filled and outlined */
  LINES, /* fine strokes */
  WASH,  /* a transparent shade */
  BAND,  /* an outlined ribbon along the path, with beads if it has a thread */
  ERMINE,
  TREFOILS,
  LATTICE,
  SCALES,
  STRIPES,
  CHECKS,
  STARS,
  N_FINISHES
} Finish;

typedef struct
{
  const char *path;
  guint32 colour;
  Finish finish;
  guint32 thread; /* the colour of a weave or of beads */
  float width;    /* of a band */
  gboolean pair;  /* it is drawn on both sides */
} Part;

static const struct
{
  const char *motif;
  double pitch;
  gboolean stroked;
} weaves[N_FINISHES] = {
  [ERMINE] = { "M0 -1.6L0.9 1.4L0 0.8L-0.9 1.4Z", 7.5 },
  [TREFOILS] = { "O0 -0.9 0.75O-0.85 0.5 0.75O0.85 0.5 0.75", 8 },
  [LATTICE] = { "M-2.5 0L0 -2.5L2.5 0", 5, TRUE },
  [SCALES] = { "M-2.5 0C-2.5 3.2 2.5 3.2 2.5 0", 5, TRUE },
  [STRIPES] = { "M-0.9 -6H0.9V6H-0.9Z", 10 },
  [CHECKS] = { "M-2 -2H2V2H-2Z", 8 },
  [STARS] = { "M0 -2L0.6 -0.6L2 0L0.6 0.6L0 2L-0.6 0.6L-2 0L-0.6 -0.6Z", 8 },
};

/* Faces */

static const Part three_quarters[] = {
  { "M-9 -10C-10 -4 -10 2 -9 6C-7.5 11 -2 15 2.5 15C6 15 8.6 10 9.4 5C9.8 2 9.2 0 9.4 -2C9.8 -5 "
    "9.4 -8 8.6 -10Z",
    SKIN },
  { "M-9 -10C-10 -4 -10 2 -9 6C-7.5 11 -2 15 2.5 15C-3 12 -7 7 -6.8 -10Z E-3 5.2 2.8 2 E7.6 5 1.3 "
    "1.7",
    BLUSH, WASH },
  { "M-5 0.2Q-2.4 -2.2 0.2 0.3Q-2.4 1.9 -5 0.2Z M4.4 0.3Q6.4 -2 8.4 0Q6.6 1.8 4.4 0.3Z", WHITE },
  { "O-1.9 -0.1 0.85 O6.7 -0.1 0.75", NAVY },
  { "M-5.8 -2.5Q-2.8 -4.6 0.4 -3M8.6 -2.9Q5.6 -4.6 3.6 -2.4C3 0.5 4.4 3.4 5.3 5.4Q4 6.7 2 6.1",
    LINE, LINES },
  { "M0 9.1Q2 8.3 3.1 8.8Q4.2 8.2 5.7 8.9Q3.2 12 0 9.1Z", RED, .width = 0.25 },
  { NULL },
};

static const Part profile[] = {
  { "M-8 -10V6C-5 12 0 15 5 14.6C7.6 14.4 8 12.6 7.7 11.2C8.8 10.6 8.8 9.8 8.3 9.3C9.4 8.8 9 7.8 "
    "8.7 6.6C10.4 6.4 12 5.8 11.6 4.6C10.6 2.4 9 0.4 8.6 -1.6C9.2 -4 8.8 -8 7.6 -10Z",
    SKIN },
  { "E2 5.4 3 2.2", BLUSH, WASH },
  { "M2 0.1Q4.6 -2.1 6.6 -0.7L6.3 1.1Q4.4 1.4 2 0.1Z", WHITE },
  { "E5.4 0 0.6 0.85", NAVY },
  { "M1 -2.6Q4.6 -4.6 7.8 -3M8.9 5.3Q7.4 4.2 7.4 5.9", LINE, LINES },
  { "M5.2 9L8.8 8.2L8.3 9.3L8.5 10.4Z", RED, .width = 0.25 },
  { NULL },
};

/* Hair that hangs behind the face */

static const Part curled_locks[] = {
  { "M-9 -12C-15 -7 -12 1 -15 6C-19 12 -14 18 -9 16C-6 15 -5 12 -5 10H8C9 15 15 15 15 10C15 6 12 "
    "5 12.4 0C13 -5 12 -10 8 -12Z",
    HAIR },
  { "M-11 -5C-11 1 -11 4 -13.4 8C-15 12 -11 15 -9.6 12.4Q-9.4 10 -11.4 10.8M10.6 2Q10.6 6 12.8 "
    "9Q13 12 11 11.4",
    STRAND, LINES },
  { NULL },
};

static const Part bob[] = {
  { "M-9 -12C-14 -8 -14 2 -14.6 7C-14 13 -8 13 -5 10H8C11 12 13.6 9 13 5C12 0 13 -9 8 -12Z", HAIR },
  { "M-11.4 -4Q-12.6 4 -12 9.6M11 -2Q11.6 4 11 8", STRAND, LINES },
  { NULL },
};

static const Part long_waves[] = {
  { "M0 -14C-14 -15 -14 -4 -14 1C-14 6 -19 8 -18 14C-17 18 -21 21 -18 26C-14 31 -8 27 -9 22C-9 18 "
    "-5 16 -5 10H7C7 16 11 18 10 22C10 28 17 29 18.6 24C20 20 16 18 16.6 13C17 8 13 6 13.4 0C14 -6 "
    "12 -14 0 -14Z",
    HAIR },
  { "M-11.6 2C-12 8 -16 9 -15 15S-17 22 -15 26M-9.4 9C-13 13 -10 17 -12.4 21Q-13 24 -12 26M11 "
    "4C11 9 14 10 13.6 15S17 21 15.4 25M9.4 12Q12 17 12.6 23",
    STRAND, LINES },
  { NULL },
};

static const Part veil_and_braids[] = {
  { "M-9 -14C-18 -8 -18 8 -25 19Q-14 23 0 16Q12 23 22 19C16 8 17 -8 9 -14Z", WHITE },
  { "M-14 -2Q-16 10 -20 19M14 0Q15 10 18 19", 0x8fa3c4, LINES },
  { "E-11 29 1.6 2.6", HAIR, .pair = TRUE },
  { "E-11 25 2.2 2.6", HAIR, .pair = TRUE },
  { "E-10.6 21 2.5 2.8", HAIR, .pair = TRUE },
  { "E-10.2 16.6 2.7 3", HAIR, .pair = TRUE },
  { "E-10 12 2.9 3.2", HAIR, .pair = TRUE },
  { "E-9.6 3 3.4 8", HAIR, .pair = TRUE },
  { NULL },
};

static const Part chignon[] = {
  { "O-13 1 6.4", HAIR },
  { "M-16 -3Q-19 2 -14 5.6M-13 -3Q-16 1 -12.6 4", MALLETTE_TINT_LIGHT, LINES },
  { NULL },
};

static const Part netted_coils[] = {
  { "E-11 1 5.4 8", RED, LATTICE, GOLD, .pair = TRUE },
  { "E-11 11.4 1.1 1.6", WHITE, .pair = TRUE },
  { NULL },
};

/* Hair and beards that lie over it */

static const Part parting[] = {
  { "M2 -8C-1 -4 -6 -5 -8.6 3C-13 -4 -11 -14 1 -14C11 -14 12.4 -6 9.8 0C9 -5 5 -4 2 -8Z", HAIR },
  { "M0 -10Q-7 -9 -9.4 -2M4 -9.6Q8.6 -8 10 -4", STRAND, LINES },
  { NULL },
};

static const Part swept_back[] = {
  { "M8.6 -7C4 -8 0 -6 -1.6 -1C-3 3 -6 7 -9 7C-14 0 -12 -14 0 -14Q9 -14 8.6 -7Z", HAIR },
  { "M3 -9.6Q-4 -7 -7 3M-2 -11Q-8 -7 -9.6 0", MALLETTE_TINT_LIGHT, LINES },
  { "O-3.4 6.4 0.9 E-3.4 9.4 1.2 1.8", WHITE },
  { NULL },
};

static const Part fringe[] = {
  { "M-10 -11L-10.4 3Q-7.4 -1 -7 -5.6Q-4 -4.6 -2 -6.4Q1 -4.8 3.6 -6.4Q7 -4.6 9.8 -5.6L9 -11Z",
    HAIR },
  { NULL },
};

static const Part page_curls[] = {
  { "M8.8 -10V-6Q4 -4.6 0 -6C-1 -1 -3 2 -2.4 7C-2 14 -10 16 -13.6 12C-17 8 -13 3 -13 -2Q-13 -8 -9 "
    "-11Z",
    HAIR },
  { "M-4 -5Q-6.4 2 -5.4 8Q-6 12 -9 11M-8.4 -5Q-9 1 -11 6Q-12 9 -9.4 8.4", STRAND, LINES },
  { NULL },
};

static const Part moustache[] = {
  { "M-10 -11L-10.4 3Q-7.4 -1 -7 -6H9.6L9 -11Z M1 12.4H5L3.4 18Z", HAIR },
  { "M3.2 6.8C0 6 -1 9 -4.6 6.2C-3.6 10.4 1 9.6 3.2 8.2C5 9.6 9 9.6 10 5.8C7 8.4 6 6 3.2 6.8Z",
    HAIR, .width = 0.4 },
  { NULL },
};

#define KING_WHISKERS                                                                              \
  "M3.2 6.6C0 5.6 -2 8 -4.6 11.6C-1 11.4 1.6 9.6 3.2 8.2C4.6 9.6 6.6 11 9.4 11C8 8 6 5.8 3.2 6.6Z"

static const Part long_beard[] = {
  { "M-9.6 0C-12 12 -6 22 2.6 30C9 22 12 12 9.6 3C8.6 9 6 11.6 3 11.6C-2 11.6 -7 9 -7.6 0Z", HAIR },
  { "M-6.6 11Q-5 19 0 24M-2 14Q-1 20 2.4 26M3 14V21M7.4 13Q7 19 5 23", STRAND, LINES },
  { KING_WHISKERS, HAIR, .width = 0.45 },
  { NULL },
};

static const Part forked_beard[] = {
  { "M-9.6 0C-13 9 -9 14 -9 18C-9 24 -4 27 -1 27Q-1.6 23 2.6 20Q6 23 5.4 27C10 25 11.6 20 10.6 "
    "16C12 11 11 7 9.6 3C8.6 9 6 11.6 3 11.6C-2 11.6 -7 9 -7.6 0Z",
    HAIR },
  { "M-7 10Q-5 14 -6 18Q-6 22 -3.6 24M-2 14Q-1 18 -3 21M3 14V17M7.6 13Q7 17 8.2 22", STRAND,
    LINES },
  { KING_WHISKERS, HAIR, .width = 0.45 },
  { NULL },
};

static const Part pointed_beard[] = {
  { "M-9.8 -8C-11 8 -6 15 4 22C8 16 10.6 10 9.6 4C8.6 10 6 12 3 12C-2 12 -7.4 8 -7.6 -8Z", HAIR },
  { "M-5 12Q-2 16 1.6 18M3 14L4 18.6", MALLETTE_TINT_LIGHT, LINES },
  { KING_WHISKERS, HAIR, .width = 0.45 },
  { NULL },
};

static const Part curly_beard[] = {
  { "M8 -10V-6.6Q3 -5 0 -6C-2 -1 -1 7 4 9.6Q6 12 8.6 11.4Q11.6 14 9.6 16.6Q10 20.4 6 20Q3 22.6 0 "
    "19.6Q-4 20 -4.6 16Q-8 15 -8 11Q-13 12 -13 7Q-16 3 -13.4 -1Q-15 -6 -11 -10Z",
    HAIR },
  { "M-9 -3q-3 1 -1 3.4M-9 4q-3 1 -1 3.4M-4 8q-2 2 0.6 3.4M0 13q-2 2 0.6 3.4M5 14q-2 2 0.6 3.4",
    STRAND, LINES },
  { "E-4.4 2 1.7 2.7", SKIN },
  { "M8.8 6.6C5 6 3 8.6 2.4 11.6C5 10.6 6 8.6 9.2 8.2Z", HAIR, .width = 0.45 },
  { NULL },
};

/* Crowns and hats */

#define CIRCLET "M-10.4 -8.6Q0 -10.6 10.2 -8.6"

static const Part imperial_crown[] = {
  { "M-10 -10C-18 -22 -4 -23 0 -20C4 -23 18 -22 10 -10Z", RED },
  { "M-10.4 -11C-16 -21 -4 -22.6 0 -19.6", GOLD, BAND, WHITE, 1.9, TRUE },
  { "M0 -11V-20", GOLD, BAND, WHITE, 2.6 },
  { "M0 -27.4L2.2 -24.2L0 -21L-2.2 -24.2Z", GOLD },
  { CIRCLET, GOLD, BAND, GREEN, 3.8 },
  { NULL },
};

static const Part spiked_crown[] = {
  { "M-10 -10C-10 -22 10 -22 10 -10Z", NAVY },
  { "M-10.6 -9L-14.4 -22L-8 -15L-6 -23.4L-2.8 -15L0 -25L2.8 -15L6 -23.4L8 -15L14.4 -22L10.4 -9Z",
    GOLD },
  { "O-14.4 -22.4 1.2O-6 -23.8 1.2O0 -25.2 1.3O6 -23.8 1.2O14.4 -22.4 1.2", WHITE },
  { CIRCLET, GOLD, BAND, BLUE, 3.8 },
  { NULL },
};

static const Part leafy_crown[] = {
  { "M-11 -10C-13 -23 13 -23 11 -10Z", RED },
  { "M-10.6 -9L-12 -16Q-17 -17 -15 -23Q-9 -22 -9.4 -17Q-6 -11 -2 -16Q-6.6 -19 -2.6 -21Q-2.6 -24 0 "
    "-26.6Q2.6 -24 2.6 -21Q6.6 -19 2 -16Q6 -11 9.4 -17Q9 -22 15 -23Q17 -17 12 -16L10.4 -9Z",
    GOLD },
  { "E0 -19.6 1 1.6", RED, .width = 0.35 },
  { "M-10.4 -8.6Q0 -10.6 10.2 -8.6", WHITE, BAND, LINE, 3.8 },
  { NULL },
};

static const Part mural_crown[] = {
  { "M-11.4 -9L-14 -23H-9.4L-8.8 -19H-6L-6 -24H-1.6V-19.4H1.2L1.6 -24H6L5.6 -19H8L9 -23H12.4L9 -9Z",
    GOLD },
  { "M-7.4 -17l1.5 2.2l-1.3 2.2l-1.5 -2.2ZM-1 -17.6l1.6 2.4l-1.6 2.4l-1.6 -2.4ZM5.4 -17l1.3 "
    "2.2l-1.5 2.2l-1.3 -2.2Z",
    RED, .width = 0.35 },
  { "M-11.4 -8.6Q-1 -10.6 8.8 -8.8", BLUE, BAND, GOLD, 3.6 },
  { NULL },
};

#define DIADEM "M-9 -11Q0 -14 9 -11"

static const Part trefoil_coronet[] = {
  { "M-9 -11L-11 -19Q-4 -12 0 -21Q4 -12 11 -19L9 -11Z", GOLD },
  { "O-11.4 -20.4 1.7O11.4 -20.4 1.7O-1.7 -21.6 1.6O1.7 -21.6 1.6O0 -24.2 1.6", GREEN },
  { DIADEM, GOLD, BAND, RED, 2.8 },
  { NULL },
};

static const Part tiara[] = {
  { "M-10 -9L-14 -19L-8 -16L-7 -23L-2.6 -17L1 -25L3.4 -17L8.6 -22L7.6 -11Z", GOLD },
  { "O-14.2 -19.6 1.2O-7.2 -23.6 1.2O1 -25.4 1.3O8.8 -22.6 1.2", WHITE },
  { "M-10 -9Q-2 -14 7.4 -11.6", GOLD, BAND, BLUE, 2.8 },
  { NULL },
};

static const Part heart_coronet[] = {
  { "M-9 -11L-12.6 -20Q-8 -16 -6 -21Q-3 -15 0 -20Q3 -15 6 -21Q8 -16 12.6 -20L9 -11Z", GOLD },
  { "O-12.8 -20.8 1.2O-6 -22 1.2", WHITE, .pair = TRUE },
  { "M0 -19C-6 -23 -2.4 -28 0 -24.6C2.4 -28 6 -23 0 -19Z", RED },
  { DIADEM, GOLD, BAND, WHITE, 2.8 },
  { NULL },
};

static const Part arched_coronet[] = {
  { "M-12 -6C-20 -20 -6 -21 0 -25.6C6 -21 20 -20 12 -6Q8 -13 0 -12.6Q-8 -13 -12 -6Z", BLUE, STARS,
    GOLD },
  { "M-12.6 -7C-19 -20 -6 -20.6 0 -25", GOLD, BAND, WHITE, 2, TRUE },
  { "M-11 -7Q-7 -12.6 0 -12.4Q7 -12.6 11 -7", GOLD, BAND, RED, 2.4 },
  { NULL },
};

static const Part hunting_cap[] = {
  { "M-4 -12C-8 -21 -14 -25 -24 -25C-21 -19 -14 -13 -6 -10Z", RED },
  { "M-11 -8C-12 -16 -6 -23 -2 -23C4 -21 9 -15 12 -9Z", GREEN },
  { "M-6 -12Q-12 -20 -21 -23.6", WHITE, LINES },
  { "M-13.6 -4L-12 -15Q0 -11 18 -8Q2 -5.6 -13.6 -4Z", PINE },
  { "M-11.6 -14.2Q0 -10.6 16 -8.2", GOLD, BAND, 0, 1 },
  { NULL },
};

static const Part helmet[] = {
  { "M1 -19C2 -29 -14 -29 -20 -20C-24 -14 -22 -8 -25 -4C-17 -5 -16 -12 -11 -16Z", RED },
  { "M-2 -22C-10 -27 -18 -20 -20 -10M-7 -20Q-14 -19 -17 -12", GOLD, LINES },
  { "M10.6 -6C11 -25 -13 -25 -13 -5Q-13 5 -17 11Q-10 12 -7.6 6V-5Z", STEEL },
  { "M-13 -5C-13 -14 -8 -19 -3 -20C-9 -14 -9 -4 -10 9L-16 10.6Z", NAVY, WASH },
  { "M-9 -6L-6 -12Q6 -16 15 -11L11 -5.4Q2 -7.6 -9 -6Z", GOLD },
  { "M1 -12V-9M4 -12.4V-9M7 -12.4V-9M10 -11.8V-8.6", LINE, LINES },
  { "O-8.6 -6.6 2.2", GOLD },
  { NULL },
};

static const Part beret[] = {
  { "M-12 -7C-23 -12 -10 -22 2 -21C16 -20 17 -12 9 -8Z", RED },
  { "M-11 -10Q-12 -15 -7 -19M-3 -11Q-3 -16 0 -20M5 -11Q7 -15 7 -19", WINE, LINES },
  { "M3 -11C2 -27 -16 -30 -24 -18Q-20 -20 -19 -16Q-16 -21 -13 -17Q-10 -21 -7 -16Q-2 -17 0 -10Z",
    WHITE },
  { "M1.4 -11C-2 -24 -14 -26 -21 -20", 0x8fa3c4, LINES },
  { "M-11.6 -7Q-1 -10 8.8 -8", GOLD, BAND, RED, 2.8 },
  { "O1.6 -9.6 2.2", BLUE },
  { NULL },
};

static const Part broad_hat[] = {
  { "M-9 -10L-8 -21Q0 -25 8 -21L9.6 -10Z", NAVY },
  { "M-8.4 -14Q0 -16 9 -14", ORANGE, BAND, 0, 2.4 },
  { "M-6 -13C-8 -26 -19 -27 -24 -19C-26 -14 -24 -10 -25 -7Q-20 -9 -19.6 -15Q-14 -18 -10 -11Z",
    GOLD },
  { "M-19 -4Q-16 -13 0 -12.4Q13 -12 20 -16Q19 -5 3 -6.4Q-10 -8 -19 -4Z", NAVY },
  { "M-18.4 -4.2Q-10 -8 3 -6.4Q18.4 -5.4 19.8 -15", GOLD, BAND, 0, 1 },
  { NULL },
};

/* Clothes */

#define CLOAK "M-41 1C-41 -14 -32 -23 -9 -27H9C32 -23 41 -14 41 1Z"
#define PUFFED_SLEEVE "M-35 -7C-41 -16 -33 -27 -18 -24L-15 -6Z"
#define SLEEVE "M-37 1L-34 -10L-15 -8L-14 1Z"
#define DOUBLET "M-21 -24L-7 -28H7L21 -24Q16 -12 17 1H-17Q-16 -12 -21 -24Z"
#define BODICE "M-20 -24L-12 -25H12L20 -24Q17 -10 13 1H-13Q-17 -10 -20 -24Z"
#define NECK "M-4.4 -33V-26H4.4V-33Z"

static const Part emperor_robes[] = {
  { CLOAK, GREEN, TREFOILS, GOLD },
  { "M-12 -14H12L15 1H-15Z", RED, LATTICE, GOLD },
  { "M-13 -14L-16 1", GOLD, BAND, PINE, 4, TRUE },
  { "M-33 -18Q-23 -26 -8 -29H8Q23 -26 33 -18Q20 -8 0 -9Q-20 -8 -33 -18Z", WHITE, ERMINE, LINE },
  { "M-20 -24Q-15 -13 0 -12Q15 -13 20 -24", GOLD, BAND, RED, 2.6 },
  { "O0 -9.6 3.4", GOLD },
  { "O0 -9.6 1.6", GREEN },
  { NULL },
};

static const Part armour[] = {
  { CLOAK, BLUE, STARS, WHITE },
  { DOUBLET, STEEL, SCALES, NAVY },
  { "M-19 -20Q-15 -10 -16 1", GOLD, BAND, NAVY, 3.4, TRUE },
  { "M-37 -9C-37 -20 -28 -24 -20 -22L-19 -13Q-29 -15 -37 -9Z", STEEL, .pair = TRUE },
  { "M-34 -16C-31 -26 -20 -28 -13 -26L-16 -18Q-26 -21 -34 -16Z", STEEL, .pair = TRUE },
  { "M-36.6 -9Q-29 -14.6 -19.4 -13M-33.6 -16Q-26 -20.6 -16.4 -18", GOLD, BAND, 0, 1.3, TRUE },
  { "M-9 -28H9L13 -24Q0 -12 -13 -24Z", NAVY },
  { "M-12.4 -24Q0 -12 12.4 -24", GOLD, BAND, RED, 2.6 },
  { NULL },
};

static const Part state_robes[] = {
  { CLOAK, RED, STARS, GOLD },
  { "M-10 -27H10L11 1H-11Z", GOLD, LATTICE, WINE },
  { "M-25 -20Q-21 -10 -22 1", BLUE, BAND, GOLD, 3.6, TRUE },
  { "M-7 -30Q-18 -30 -27 -22Q-18 -16 -18 1H-8Q-11 -14 -7 -30Z", WHITE, ERMINE, LINE, .pair = TRUE },
  { "M-10 -15Q0 -7 10 -15", BLUE, BAND, WHITE, 2.4 },
  { "M0 -4C-7 -9 -3 -14.6 0 -10.6C3 -14.6 7 -9 0 -4Z", RED },
  { NULL },
};

static const Part draped_mantle[] = {
  { CLOAK, BLUE, STRIPES, NAVY },
  { NECK, SKIN },
  { "M-9 -27Q0 -18 9 -27", GOLD, BAND, RED, 3.4 },
  { "M-41 1C-41 -14 -32 -24 -13 -27Q0 -8 28 1Z", ORANGE, STARS, 0xffe29a },
  { "M-22 -22Q-18 -8 -4 1M-29 -17Q-27 -7 -19 1", WINE, LINES },
  { "M-13 -26Q0 -8 27 1", GOLD, BAND, BLUE, 4.4 },
  { "O-14 -23 4.4", GOLD },
  { "M-14 -26l2.2 3l-2.2 3l-2.2 -3Z", RED, .width = 0.35 },
  { NULL },
};

static const Part laced_gown[] = {
  { "M-38 1C-38 -13 -30 -22 -12 -25H12C30 -22 38 -13 38 1Z", GREEN, TREFOILS, 0xbfe6b0 },
  { "M-13 -22H13L9 1H-9Z", GOLD, LATTICE, PINE },
  { "M-17 -23Q-17 -10 -11 1", WHITE, BAND, LINE, 5, TRUE },
  { "M-4 -33V-27L-11 -24Q0 -9 11 -24L4 -27V-33Z", SKIN },
  { "M-11.6 -24Q0 -9 11.6 -24", RED, BAND, GOLD, 2 },
  { "O0 -22.6 1.5", GREEN },
  { NULL },
};

static const Part collared_gown[] = {
  { "M-8 -22C-22 -26 -25 -36 -22 -45Q-12 -40 0 -38Q12 -40 22 -45C25 -36 22 -26 8 -22Z", WHITE,
    LATTICE, 0xa9b9d6 },
  { "M-11 -23C-22 -27 -24.6 -36 -22 -44.6", GOLD, BAND, WHITE, 1.8, TRUE },
  { SLEEVE, NAVY, STARS, GOLD, .pair = TRUE },
  { PUFFED_SLEEVE, BLUE, STRIPES, STEEL, .pair = TRUE },
  { BODICE, NAVY, STARS, GOLD },
  { "M-12 -22L0 3L12 -22Z", STEEL, SCALES, BLUE },
  { "M-4 -33V-27L-12 -24Q0 -10 12 -24L4 -27V-33Z", SKIN },
  { "M-13 -24L-1 1", GOLD, BAND, 0, 1.8, TRUE },
  { "M-5 -26Q0 -18 5 -26", NAVY, BAND, WHITE, 1.6 },
  { NULL },
};

static const Part court_gown[] = {
  { SLEEVE, WHITE, LATTICE, GOLD, .pair = TRUE },
  { PUFFED_SLEEVE, RED, STRIPES, GOLD, .pair = TRUE },
  { "M-35 -8Q-26 -5 -16 -7", BLUE, BAND, WHITE, 2.6, TRUE },
  { BODICE, RED, TREFOILS, 0xf7a7a0 },
  { "M-8 -16H8L4 1H-4Z", GOLD, LATTICE, WINE },
  { "M-4 -33V-27L-13 -24.6L-10.6 -16H10.6L13 -24.6L4 -27V-33Z", SKIN },
  { "M-13.4 -24.6L-10.6 -15.6H10.6L13.4 -24.6", GOLD, BAND, WHITE, 2.4 },
  { "M-5 -26Q0 -18 5 -26", GOLD, BAND, WHITE, 1.3 },
  { "M0 -17.6C-4 -20.6 -1.6 -23.6 0 -21.4C1.6 -23.6 4 -20.6 0 -17.6Z", RED, .width = 0.35 },
  { NULL },
};

#define RUFF "M-13 -30Q-15 -21 0 -20.6Q15 -21 13 -30Z"
#define RUFF_FOLDS "M-8 -27L-12.6 -25.6M-6 -26L-9 -22.6M-3 -25L-4.6 -21.2M0 -25V-21"

static const Part ruffed_gown[] = {
  { SLEEVE, BLUE, STARS, GOLD, .pair = TRUE },
  { PUFFED_SLEEVE, ORANGE, LATTICE, 0xffe29a, .pair = TRUE },
  { BODICE, ORANGE },
  { "M-12 -24H12L6 1H-6Z", WHITE, STARS, RED },
  { "M-15 -24L-7.6 1", BLUE, BAND, GOLD, 3.6, TRUE },
  { "M-13 -22Q0 -2 13 -22", GOLD, BAND, WHITE, 1.8 },
  { "M0 -14l3.2 4.6l-3.2 4.6l-3.2 -4.6Z", RED },
  { RUFF, WHITE },
  { RUFF_FOLDS, 0x7186ad, LINES, .pair = TRUE },
  { NULL },
};

static const Part hunting_dress[] = {
  { "M-38 1C-38 -14 -30 -23 -9 -27H9C30 -23 38 -14 38 1Z", GOLD, STRIPES, RED },
  { DOUBLET, GREEN, LATTICE, PINE },
  { "M-16 -17L14 1", WOOD, BAND, GOLD, 4 },
  { NECK, SKIN },
  { "M-6 -29Q0 -23 6 -29L27 -21L24 -15L19 -18L16 -12L11 -16L6 -10.6L0 -15L-6 -10.6L-11 -16L-16 "
    "-12L-19 -18L-24 -15L-27 -21Z",
    PINE, TREFOILS, GOLD },
  { "M-6.6 -28.6Q0 -22 6.6 -28.6", GOLD, BAND, 0, 2 },
  { NULL },
};

static const Part tabard[] = {
  { "M-38 1C-38 -14 -30 -23 -9 -27H9C30 -23 38 -14 38 1Z", STEEL, SCALES, NAVY },
  { "M-24 -24L-7 -28H0V1H-19Z", BLUE, STARS, GOLD },
  { "M24 -24L7 -28H0V1H19Z", WHITE, CHECKS, NAVY },
  { "M-23.6 -23.4L-19 1", GOLD, BAND, RED, 2.8, TRUE },
  { "M0 -20V1", GOLD, BAND, 0, 1.6 },
  { "M-6 -33H6L7 -28L12 -25Q0 -14 -12 -25L-7 -28Z", STEEL },
  { "M-11.6 -25Q0 -14 11.6 -25", GOLD, BAND, NAVY, 2 },
  { NULL },
};

static const Part slashed_doublet[] = {
  { SLEEVE, RED, .pair = TRUE },
  { PUFFED_SLEEVE, WHITE, STRIPES, BLUE, .pair = TRUE },
  { "M-35 -8Q-26 -5 -16 -7", GOLD, BAND, RED, 2.6, TRUE },
  { DOUBLET, RED },
  { "E-11 -15 1.2 4.4 E-6.4 -13 1.2 4.4 E-10.6 -4.6 1.1 3", GOLD, .width = 0.35, .pair = TRUE },
  { "M-20 -23.6Q-15.6 -12 -16.6 1", GOLD, BAND, 0, 1.8, TRUE },
  { "M0 -22V1", GOLD, BAND, WINE, 3.2 },
  { NECK, SKIN },
  { "M-4.6 -29L-13 -25.6L-8 -19.6L0 -24Z", WHITE, .pair = TRUE },
  { NULL },
};

static const Part herald_coat[] = {
  { "M-39 1C-39 -14 -30 -23 -9 -27H9C30 -23 39 -14 39 1Z", NAVY, STRIPES, GOLD },
  { DOUBLET, ORANGE, LATTICE, 0xffe29a },
  { "M-20 -23.6Q-15.6 -12 -16.6 1", GOLD, BAND, RED, 2.8, TRUE },
  { "M17 -22L-12 1", BLUE, BAND, WHITE, 5 },
  { NECK, SKIN },
  { "M-5 -29L-17 -25Q-16 -17 -4 -16L0 -25Z", WHITE, TREFOILS, 0xa9b9d6, .pair = TRUE },
  { NULL },
};

/* What they hold, upright on x = 0 */

static const Part sword[] = {
  { "M-2.6 -21V-57L0 -64L2.6 -57V-21Z", STEEL },
  { "M0 -63L2.6 -57V-21H0Z", NAVY, WASH },
  { "M-8 -22.6Q0 -19 8 -22.6", GOLD, BAND, RED, 2.4 },
  { NULL },
};

static const Part sceptre[] = {
  { "M0 -14V-48", GOLD, BAND, RED, 2.4 },
  { "M-1 -51C-9 -50 -9 -59 -4.6 -58Q-2 -57 -1 -53Z", GOLD, .pair = TRUE },
  { "M0 -64Q5 -57 1.4 -51H-1.4Q-5 -57 0 -64Z R-4 -51.6 8 2.6 1.3", GOLD },
  { "O0 -45.6 2.8", BLUE },
  { NULL },
};

static const Part orb_staff[] = {
  { "M0 -14V-42", GOLD, BAND, GREEN, 2.4 },
  { "O0 -47 6.6", BLUE },
  { "M-6.4 -47Q0 -44 6.4 -47M0 -46V-53", GOLD, BAND, 0, 1.5 },
  { "O0 -61 2O-2.4 -57.6 2O2.4 -57.6 2 M0 -58L1.6 -53.4H-1.6Z", GOLD },
  { NULL },
};

static const Part axe[] = {
  { "M0 -14V-58", RED, BAND, GOLD, 2.4 },
  { "M1 -53Q6 -53 8 -59Q14 -49 8 -39Q6 -45 1 -45Z M-1 -52L-8 -49L-1 -46Z", STEEL },
  { "M6.6 -55Q10 -49 6.6 -43", NAVY, LINES },
  { "R-2 -54 4 10 1 M0 -64L2.2 -58H-2.2Z", GOLD },
  { NULL },
};

#define STEM "M0 -14Q2 -26 0 -40"
#define LEAVES "M1 -27Q-7 -28 -7.6 -35Q0 -34 1 -27Z M1 -22Q9 -24 9 -32Q2 -30 1 -22Z"

static const Part rose[] = {
  { STEM, GREEN, BAND, 0, 1 },
  { LEAVES, GREEN },
  { "O0 -50 3.6O4.6 -46.6 3.6O2.8 -41.2 3.6O-2.8 -41.2 3.6O-4.6 -46.6 3.6", RED },
  { "O0 -45 4.2", 0xe8555a },
  { "M-2 -43.4C-4 -48 3 -49 2.4 -44.6C2 -42 -1.4 -43.4 0 -45.4", WINE, LINES },
  { NULL },
};

static const Part lily[] = {
  { STEM, GREEN, BAND, 0, 1 },
  { LEAVES, PINE },
  { "M0 -50L-3 -58M0 -50L3 -58", GOLD, BAND, 0, 0.8 },
  { "M0 -39C-5 -41 -3 -49 -9 -52C-3 -55 0 -48 0 -39Z", WHITE, .pair = TRUE },
  { "M0 -39C-5 -44 -3 -51 0 -55C3 -51 5 -44 0 -39Z", WHITE },
  { NULL },
};

static const Part fan[] = {
  { "M0 -17L-12 -34Q0 -47 12 -34Z", WHITE },
  { "M0 -17L-8 -36M0 -17L-3 -38", GREEN, LINES, .pair = TRUE },
  { "M-11 -34Q0 -45.6 11 -34", RED, BAND, GOLD, 3.4 },
  { "M0 -17L-4 -23Q0 -26 4 -23Z", GOLD },
  { NULL },
};

static const Part looking_glass[] = {
  { "M0 -14V-31", GOLD, BAND, 0, 2 },
  { "E0 -40 6.4 8.6", 0xbfe0f2 },
  { "M-3 -39L1.6 -45M-1.6 -36L3.4 -42.4", WHITE, LINES },
  { "E0 -40 7 9.2", GOLD, BAND, RED, 2 },
  { "M0 -55l2.2 3l-2.2 3l-2.2 -3Z", RED },
  { NULL },
};

static const Part bow[] = {
  { "M-6 -62L-7 1", LINE, LINES },
  { "M-7 -63C-5 -56 7 -52 5 -34Q4 -22 0 -14", WOOD, BAND, 0, 2.2 },
  { "M4.6 -41L5.2 -35", RED, BAND, GOLD, 2.8 },
  { NULL },
};

static const Part halberd[] = {
  { "M0 -14V-52", WOOD, BAND, 0, 2 },
  { "M0 -65L2.4 -56L1.4 -52Q6 -52 10 -57Q7 -49 10 -41Q6 -46 1.4 -46H-1.4Q-4 -47 -8 -44Q-7 -51 -1.4 "
    "-52L-2.4 -56Z",
    STEEL },
  { "M-1.4 -44H1.4L3.4 -36H-3.4Z", RED },
  { NULL },
};

static const Part lute[] = {
  { "M0 -38C4 -36 9.6 -28 9 -22C8 -13 -8 -13 -9 -22C-9.6 -28 -4 -36 0 -38Z", 0xe9b564 },
  { "R-5 -60 10 1.4 0.7R-5 -57 10 1.4 0.7", WHITE },
  { "R-1.8 -55 3.6 23 0.5 R-2.5 -62 5 8 1.4", WOOD },
  { "O0 -27 2.8", WINE },
  { "M-0.7 -54V-20M0.7 -54V-20", WHITE, LINES },
  { "R-3.4 -21 6.8 1.6 0.6", WOOD },
  { NULL },
};

static const Part trumpet[] = {
  { "M1 -49H12V-28L6.6 -32L1 -28Z", RED },
  { "M6.6 -45.6l3 4.6l-3 4.6l-3 -4.6Z", GOLD, .width = 0.35 },
  { "M-1 -14V-48Q-1.4 -57 -6.6 -61H6.6Q1.4 -57 1 -48V-14Z", GOLD },
  { "E0 -61 6.6 1.7 O0 -49 1.8 O0 -28 1.8", GOLD },
  { NULL },
};

static const Part hand[] = {
  { "M-4.6 -9L-7 1H8L5.4 -9Z", WHITE },
  { "M-4.6 -8H5.4", GOLD, BAND, RED, 2.2 },
  { "M-3.6 -9.4Q-5.6 -14 -3.6 -17.6Q0 -19.4 3.6 -17.6Q5.6 -14 4 -9.4Z", SKIN },
  { "M-4 -15.4H1.4M-4.2 -13.3H1.4M-4 -11.3H1", 0x9c6a50, LINES },
  { NULL },
};

typedef struct
{
  const Part *clothes, *hair, *face, *locks, *hat, *held;
  guint32 hair_colour;
  gboolean looks_left;
} Figure;

/* Jack, queen and king. */
static const Figure figures[MALLETTE_N_SUITS][3] = {
  [MALLETTE_CLUBS] = {
    { hunting_dress, bob, three_quarters, fringe, hunting_cap, bow, 0x8a5028 },
    { laced_gown, veil_and_braids, three_quarters, parting, trefoil_coronet, fan, 0xc0622c, TRUE },
    { emperor_robes, curled_locks, three_quarters, long_beard, imperial_crown, orb_staff, 0xb9b4ae },
  },
  [MALLETTE_SPADES] = {
    { tabard, NULL, three_quarters, NULL, helmet, halberd, 0x4a3a3c, TRUE },
    { collared_gown, chignon, profile, swept_back, tiara, lily, 0x3f3440 },
    { armour, bob, three_quarters, pointed_beard, spiked_crown, sword, 0x45393f, TRUE },
  },
  [MALLETTE_HEARTS] = {
    { slashed_doublet, NULL, profile, page_curls, beret, lute, 0xe6b04c },
    { court_gown, long_waves, three_quarters, parting, heart_coronet, rose, 0xf0c25e },
    { state_robes, curled_locks, three_quarters, forked_beard, leafy_crown, sceptre, 0xf3eee2, TRUE },
  },
  [MALLETTE_DIAMONDS] = {
    { herald_coat, curled_locks, three_quarters, moustache, broad_hat, trumpet, 0x8a5028 },
    { ruffed_gown, netted_coils, three_quarters, parting, arched_coronet, looking_glass, 0x7a4526 },
    { draped_mantle, NULL, profile, curly_beard, mural_crown, axe, 0xb8702f, TRUE },
  },
};

void
mallette_repeat_motif (cairo_t *cr, const char *motif, double pitch, MalletteRect area)
{
  cairo_path_t *path;

  cairo_new_path (cr);
  mallette_path (cr, motif);
  path = cairo_copy_path (cr);
  cairo_new_path (cr);

  for (int row = floor (2 * area.y / pitch); row * pitch / 2 < area.y + area.height + pitch / 2;
       row++) {
    for (int column = floor (area.x / pitch); column * pitch < area.x + area.width + pitch / 2;
         column++) {
      cairo_save (cr);
      cairo_translate (cr, (column + (row & 1) / 2.0) * pitch, row * pitch / 2);
      cairo_append_path (cr, path);
      cairo_restore (cr);
    }
  }
  cairo_path_destroy (path);
}

/* Uses the current path up, as the edge of the cloth. */
static void
draw_weave (cairo_t *cr, const Part *part)
{
  double left, top, right, bottom;

  cairo_path_extents (cr, &left, &top, &right, &bottom);
  cairo_save (cr);
  cairo_clip (cr);
  mallette_repeat_motif (cr, weaves[part->finish].motif, weaves[part->finish].pitch,
                         MALLETTE_RECT (left, top, right - left, bottom - top));
  if (weaves[part->finish].stroked)
    mallette_stroke (cr, part->thread, 0.85, 0.45);
  else
    mallette_fill (cr, part->thread, 1);
  cairo_restore (cr);
}

static void
draw_band (cairo_t *cr, const Part *part, guint32 colour)
{
  const double beads[] = { 0, 0.7 * part->width + 1.1 };

  mallette_stroke (cr, LINE, 1, part->width + 1.7 * OUTLINE_WIDTH);
  mallette_path (cr, part->path);
  mallette_stroke (cr, colour, 1, part->width);
  if (!part->thread)
    return;

  cairo_save (cr);
  cairo_set_dash (cr, beads, G_N_ELEMENTS (beads), 0);
  mallette_path (cr, part->path);
  mallette_stroke (cr, part->thread, 1, MIN (0.55 * part->width, 1.8));
  cairo_restore (cr);
}

static void
draw_part (cairo_t *cr, const Part *part, guint32 hair)
{
  guint32 colour = part->colour == HAIR                  ? hair
                   : part->colour == STRAND              ? mallette_shade (hair, -0.45)
                   : part->colour == MALLETTE_TINT_LIGHT ? mallette_shade (hair, 0.4)
                                                         : part->colour;

  mallette_path (cr, part->path);
  if (part->finish == LINES) {
    mallette_stroke (cr, colour, 1, 0.55);
  } else if (part->finish == WASH) {
    mallette_fill (cr, colour, 0.24);
  } else if (part->finish == BAND) {
    draw_band (cr, part, colour);
  } else {
    mallette_set_colour (cr, colour, 1);
    cairo_fill_preserve (cr);
    if (part->finish != PLAIN) {
      draw_weave (cr, part);
      mallette_path (cr, part->path);
    }
    mallette_stroke (cr, LINE, 1, part->width > 0 ? part->width : OUTLINE_WIDTH);
  }
}

static void
draw_parts (cairo_t *cr, const Part *parts, guint32 hair)
{
  for (const Part *part = parts; part && part->path; part++) {
    draw_part (cr, part, hair);
    if (part->pair) {
      cairo_save (cr);
      cairo_scale (cr, -1, 1);
      draw_part (cr, part, hair);
      cairo_restore (cr);
    }
  }
}

void
mallette_draw_court (cairo_t *cr, MalletteRank rank, MalletteSuit suit)
{
  const Figure *figure = &figures[suit][rank - MALLETTE_JACK];

  draw_parts (cr, figure->clothes, 0);

  cairo_save (cr);
  cairo_translate (cr, 0, EYE_LEVEL);
  cairo_scale (cr, figure->looks_left ? -HEAD_SCALE : HEAD_SCALE, HEAD_SCALE);
  draw_parts (cr, figure->hair, figure->hair_colour);
  draw_parts (cr, figure->face, 0);
  draw_parts (cr, figure->locks, figure->hair_colour);
  draw_parts (cr, figure->hat, 0);
  cairo_restore (cr);

  cairo_save (cr);
  cairo_translate (cr, 29, 0);
  draw_parts (cr, figure->held, 0);
  draw_parts (cr, hand, 0);
  cairo_restore (cr);
}
