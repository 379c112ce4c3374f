/* The court figures. Each suit dresses the three in its own colours, and arms them differently. */

#include "mallette-card-art.h"

#define LINE 0x26243a
#define THIN 0.7
#define SKIN 0xfbdcbc
#define GOLD 0xf0bd3c
#define STEEL 0xd5dde6
#define WHITE 0xfffdf7
#define RED 0xcb2f35
#define BLUE 0x2c5cab
#define GREEN 0x2b8752
#define ROBE MALLETTE_TINT

static const MalletteShape face[] = {
  { "M-3.5 -30V-23H3.5V-30Z", SKIN, LINE, THIN },
  { "M-7.6 -44C-8.6 -34 -5.6 -27.5 0 -27.5S8.6 -34 7.6 -44Z", SKIN, LINE, THIN },
  { "E-4.6 -34 1.9 1.3 E4.6 -34 1.9 1.3", 0xe8706a, .opacity = 0.4 },
  { "M-5.6 -40.2Q-3.6 -41.4 -1.6 -40.2M1.8 -40.2Q3.8 -41.4 5.8 -40.2M0.4 -38.4L1.4 -34.4H-0.4", 0,
    LINE, 0.55 },
  { "E-3.4 -38 0.9 1.05 E3.8 -38 0.9 1.05", LINE },
  { "M-2.1 -31.9Q0.2 -32.7 2.4 -31.9Q0.2 -29.8 -2.1 -31.9Z", RED },
  { NULL },
};

static const MalletteShape king_robe[] = {
  { "M-33 1C-32 -16 -22 -24 -8 -26H8C22 -24 32 -16 33 1Z", ROBE, LINE, THIN },
  { "M-26 -14L-22 1M-20 -19L-17 1M26 -14L22 1M20 -19L17 1", 0, GOLD, 1.1 },
  { "M-7 -25H7L9 1H-9Z", GOLD, LINE, THIN },
  { "M0 -15L3.5 -10.5L0 -6L-3.5 -10.5ZM0 -4.5L3.5 0H-3.5Z", MALLETTE_TINT_DARK },
  { "M-7 -27L-19 -23C-15 -16 -14 -8 -14 1H-7ZM7 -27L19 -23C15 -16 14 -8 14 1H7Z", WHITE, LINE,
    THIN },
  { "M-12 -21v2.4M-10 -13v2.4M-11 -5v2.4M12 -21v2.4M10 -13v2.4M11 -5v2.4", 0, LINE, 1.2 },
  { NULL },
};

static const MalletteShape king_hair[] = {
  { "M-8 -46C-13 -42 -11 -35 -13.5 -30C-14 -25 -7 -24 -6 -28H6C7 -24 14 -25 13.5 -30C11 -35 13 -42 "
    "8 -46Z",
    MALLETTE_TINT, LINE, THIN },
  { NULL },
};

static const MalletteShape king_beard[] = {
  { "M-7.6 -36C-9 -27 -5 -21 0 -17.5C5 -21 9 -27 7.6 -36C6 -31 4 -29.6 0 -29.6S-6 -31 -7.6 -36Z",
    MALLETTE_TINT, LINE, THIN },
  { "M0.2 -33.6C-2 -34.6 -4 -32.6 -6 -30.4C-3 -30.4 -1 -31.4 0.2 -32.4C1.4 -31.4 3.4 -30.4 6.4 "
    "-30.4C4.4 -32.6 2.4 -34.6 0.2 -33.6Z",
    MALLETTE_TINT, LINE, 0.5 },
  { "M-3.5 -27.5Q-3.5 -24 -2 -22.5M0 -27.5V-21M3.5 -27.5Q3.5 -24 2 -22.5", 0, MALLETTE_TINT_DARK,
    0.5 },
  { NULL },
};

static const MalletteShape king_crown[] = {
  { "M-9 -47C-10 -58 10 -58 9 -47Z", ROBE, LINE, THIN },
  { "M-9.5 -44L-13 -55L-6.5 -49.5L0 -57L6.5 -49.5L13 -55L9.5 -44Z", GOLD, LINE, THIN },
  { "R-10 -46.5 20 4 1.4 O-13 -55.5 1.5 O0 -57.6 1.6 O13 -55.5 1.5", GOLD, LINE, THIN },
  { "O-5.6 -44.5 1 O0 -44.5 1.2 O5.6 -44.5 1", ROBE },
  { NULL },
};

static const MalletteShape queen_robe[] = {
  { "M-8 -27C-16 -32 -20 -37 -21 -41C-25 -32 -21 -23 -14 -20H14C21 -23 25 -32 21 -41C20 -37 16 -32 "
    "8 -27Z",
    WHITE, LINE, THIN },
  { "M-31 1C-33 -14 -23 -22 -12 -22H12C23 -22 33 -14 31 1Z", ROBE, LINE, THIN },
  { "M-27 -12Q-24 -6 -25 1M-22 -17Q-18 -9 -19 1M27 -12Q24 -6 25 1M22 -17Q18 -9 19 1", 0,
    MALLETTE_TINT_LIGHT, 1.3 },
  { "M-13 -21L-7 1H7L13 -21Z", GOLD, LINE, THIN },
  { "M-6 -11L5 -6L-4 -1M6 -11L-5 -6L4 -1", 0, MALLETTE_TINT_DARK, 0.8 },
  { "M-3.5 -25L-12 -22C-10 -10 10 -10 12 -22L3.5 -25Z", SKIN, LINE, THIN },
  { "O-5.6 -22 1 O-4 -19.8 1 O4 -19.8 1 O5.6 -22 1 O-1.8 -18.6 1 O1.8 -18.6 1", WHITE, LINE, 0.35 },
  { "O0 -16.6 1.5", ROBE, LINE, 0.4 },
  { NULL },
};

static const MalletteShape queen_hair[] = {
  { "M0 -49C-14 -49 -11 -37 -13 -31C-16 -24 -11 -19 -8 -22C-5 -24 -6 -28 -4 -30H4C6 -28 5 -24 8 "
    "-22C11 -19 16 -24 13 -31C11 -37 14 -49 0 -49Z",
    MALLETTE_TINT, LINE, THIN },
  { NULL },
};

static const MalletteShape queen_fringe[] = {
  { "M0 -44.5C-2 -42 -6 -42 -8.2 -37C-11 -45 -5 -48 0 -48S11 -45 8.2 -37C6 -42 2 -42 0 -44.5Z",
    MALLETTE_TINT, LINE, 0.5 },
  { NULL },
};

static const MalletteShape queen_crown[] = {
  { "M-8 -46L-10.5 -53L-5.6 -50L-4 -55L-1.8 -51L0 -57L1.8 -51L4 -55L5.6 -50L10.5 -53L8 -46Q0 -48.4 "
    "-8 -46Z",
    GOLD, LINE, THIN },
  { "O-10.7 -53.8 1.2 O0 -57.8 1.3 O10.7 -53.8 1.2 O-8.4 -32 1.1 O8.4 -32 1.1", WHITE, LINE, 0.45 },
  { NULL },
};

static const MalletteShape jack_robe[] = {
  { "M-31 1C-31 -15 -21 -23 -7 -25H7C21 -23 31 -15 31 1Z", GOLD, LINE, THIN },
  { "M-27 -11L-24 1M-23 -16L-19.5 1M27 -11L24 1M23 -16L19.5 1", 0, RED, 1.8 },
  { "M-17 -22L-7 -25H7L17 -22L14 1H-14Z", ROBE, LINE, THIN },
  { "M-16.6 -19L-13 -23L14.4 -3L14 1H10Z", WHITE, LINE, THIN },
  { "O3 -18.5 1.1 O-6 -6 1.1 O-6 -1.5 1.1 O8 -15 1.1 O-1 -11 1.7", GOLD, LINE, 0.4 },
  { "M-5 -27L-11 -24L-6 -19L0 -23L6 -19L11 -24L5 -27Z", WHITE, LINE, THIN },
  { NULL },
};

static const MalletteShape jack_hair[] = {
  { "M-8 -46C-12 -42 -10 -37 -12.5 -33C-13 -28 -7 -27.5 -5 -30H5C7 -27.5 13 -28 12.5 -33C10 -37 12 "
    "-42 8 -46Z",
    MALLETTE_TINT, LINE, THIN },
  { NULL },
};

static const MalletteShape jack_fringe[] = {
  { "M-8.2 -45V-39.5Q-5 -43 -3 -42.5Q3 -41.5 8.2 -42V-45Z", MALLETTE_TINT, LINE, 0.5 },
  { NULL },
};

static const MalletteShape jack_cap[] = {
  { "M-4 -49C-8 -59 -17 -61 -22 -53C-19 -54 -17 -53 -18 -49C-14 -52 -10 -51 -7 -46Z", WHITE, LINE,
    THIN },
  { "M-10 -45C-15 -52 -4 -57 5 -56C15 -55 17 -48 10 -44Z", ROBE, LINE, THIN },
  { "M-10.4 -47.4Q0 -48.6 10.8 -46L10 -42.8Q0 -45.2 -9.8 -44Z O-6 -47 2", GOLD, LINE, THIN },
  { NULL },
};

static const MalletteShape sword[] = {
  { "M21.4 -17V-52L23.5 -58L25.6 -52V-17Z", STEEL, LINE, THIN },
  { "M23.5 -52V-18", 0, LINE, 0.35 },
  { "R22 -16 3 12 1 R17 -18.5 13 3 1.5 O23.5 -3.5 2.1", GOLD, LINE, THIN },
  { NULL },
};

static const MalletteShape sceptre[] = {
  { "R22.4 -45 2.2 44 1", GOLD, LINE, THIN },
  { "M23.5 -58Q27 -53 24.6 -49Q30 -53 29 -46H18Q17 -53 22.4 -49Q20 -53 23.5 -58Z O23.5 -44 2.6",
    GOLD, LINE, THIN },
  { NULL },
};

static const MalletteShape rose[] = {
  { "M23 -5Q25 -20 24 -31", 0, GREEN, 1.3 },
  { "M24 -20Q18 -21 18 -26Q23 -25 24 -20ZM24.4 -16Q30 -18 29.6 -23Q25 -21 24.4 -16Z", GREEN, LINE,
    0.45 },
  { "O24.5 -37.4 2.7 O27.6 -35 2.7 O26.4 -31.4 2.7 O22.6 -31.4 2.7 O21.4 -35 2.7", RED, LINE,
    0.45 },
  { "O24.5 -34 2", GOLD, LINE, 0.45 },
  { NULL },
};

static const MalletteShape fan[] = {
  { "M23.5 -11L13.5 -25Q23 -35 30.5 -26Z", WHITE, LINE, THIN },
  { "M23.5 -11L17.5 -28M23.5 -11L22 -30M23.5 -11L26.5 -29", 0, BLUE, 0.6 },
  { "M14.6 -24.6Q23 -33 29.8 -25.4", 0, GOLD, 1.4 },
  { NULL },
};

static const MalletteShape halberd[] = {
  { "R22.5 -50 2 51 0.5", 0x9a6234, LINE, 0.55 },
  { "M23.5 -60L25.6 -52L24.6 -48Q27 -48 29.4 -52Q31.4 -45 29.4 -38Q27 -42 24.6 -42H22.4L17.5 "
    "-45L22.4 -48L21.4 -52Z",
    STEEL, LINE, THIN },
  { NULL },
};

static const MalletteShape pennant[] = {
  { "M22.5 -56L13 -57L17 -52.5L14 -47L22.5 -47Z", RED, LINE, 0.55 },
  { "R22.5 -57 2 58 0.5 O23.5 -58 1.7", GOLD, LINE, 0.55 },
  { NULL },
};

static const MalletteShape hand[] = {
  { "R20 -14 7.4 7.6 3", SKIN, LINE, THIN },
  { "M23 -11.6H27M23 -9.2H27", 0, LINE, 0.4 },
  { NULL },
};

/* Jack, queen and king. */
static const struct
{
  const MalletteShape *robe, *hair, *locks, *hat;
  const MalletteShape *held[2];
} figures[] = {
  { jack_robe, jack_hair, jack_fringe, jack_cap, { halberd, pennant } },
  { queen_robe, queen_hair, queen_fringe, queen_crown, { rose, fan } },
  { king_robe, king_hair, king_beard, king_crown, { sword, sceptre } },
};

static const struct
{
  guint32 robe;
  guint32 hair[G_N_ELEMENTS (figures)];
  int held;
} houses[MALLETTE_N_SUITS] = {
  [MALLETTE_CLUBS] = { GREEN, { 0x7a4a28, 0xa8542a, 0x8d6a48 }, 1 },
  [MALLETTE_SPADES] = { BLUE, { 0x433a40, 0x4a3a3c, 0xc9ccd4 }, 0 },
  [MALLETTE_HEARTS] = { RED, { 0xe3b050, 0xeec060, 0xf1ece0 }, 0 },
  [MALLETTE_DIAMONDS] = { 0xd9662a, { 0xb4602c, 0x7a4a28, 0xd39a4a }, 1 },
};

void
mallette_draw_court (cairo_t *cr, MalletteRank rank, MalletteSuit suit)
{
  const MallettePoint origin = { 0, 0 };
  int figure = rank - MALLETTE_JACK;
  guint32 robe = houses[suit].robe, hair = houses[suit].hair[figure];
  /* Half of the suits look the other way. */
  double size = suit % 2 ? 100 : -100;

  mallette_draw_picture (cr, figures[figure].robe, origin, 100, robe);
  mallette_draw_picture (cr, figures[figure].hair, origin, size, hair);
  mallette_draw_picture (cr, face, origin, size, 0);
  mallette_draw_picture (cr, figures[figure].locks, origin, size, hair);
  mallette_draw_picture (cr, figures[figure].hat, origin, 100, robe);
  mallette_draw_picture (cr, figures[figure].held[houses[suit].held], origin, 100, robe);
  mallette_draw_picture (cr, hand, origin, 100, 0);

  mallette_path (cr, "R-33 -2 66 4 0");
  mallette_fill (cr, GOLD, 1);
  mallette_path (cr, "M-33 -2H33");
  mallette_stroke (cr, LINE, 1, THIN);
}
