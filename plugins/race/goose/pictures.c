#include "pictures.h"

#define LINE MALLETTE_RACE_OUTLINE
#define STONE 0xc4bcb0

/* clang-format off */
#define GOOSE_BODY \
  { "M27 -47C35 -46 42 -41 47 -37C41 -33 33 -33 27 -35Z", 0xf7941d, LINE, 1.6 }, \
  { "M-47 0C-36 9 -22 -3 -4 -1C8 0 12 -4 10 -14C8 -24 4 -30 6 -39C8 -53 28 -54 30 -42C31 -34 22 -32 22 -25" \
    "C22 -14 36 -4 34 12C32 29 12 35 -6 34C-28 33 -43 20 -47 0Z", 0xffffff, LINE, 2, 1 }, \
  { "M-42 13C-34 27 -22 32 -6 33C10 34 28 29 33 15C22 27 -18 31 -42 13Z", 0x9db2cc, .opacity = 0.5 }, \
  { "M15 10C14 23 -4 28 -17 22L-13 20C-20 20 -25 18 -28 14L-23 13C-28 12 -31 9 -33 6C-18 10 10 -3 15 10Z", \
    0xf4f7fb, 0x7d8da3, 1.5 }, \
  { "M-13 20Q-3 21 3 17M-23 13Q-10 16 -1 11", 0, 0x7d8da3, 1.3 }, \
  { "M9 -21Q15 -16 23 -20", 0, 0xd9363a, 4.5 }, \
  { "M22 -19L33 -25L32 -14Z", 0xd9363a, 0x8e241e, 1 }, \
  { "O17 -35 3.6", 0xff9aa8, .opacity = 0.6 }, \
  { "O22 -42 2.5", MALLETTE_INK }, \
  { "O22.8 -42.8 0.8", 0xffffff, .opacity = 1 }

static const MalletteShape walking[] = {
  { "E0 47 30 4", MALLETTE_RACE_SHADOW },
  { "M-9 30L-12 44M7 30L9 43", 0, 0xee8420, 3.6 },
  { "M-14 43L0 44L-3 49L-14 48ZM7 42L22 41L20 47L8 47Z", 0xf7941d, LINE, 1.2 },
  GOOSE_BODY,
  { NULL },
};

static const MalletteShape swimming[] = {
  GOOSE_BODY,
  { "M-50 27Q-40 21 -30 27Q-20 32 -10 27Q0 22 10 27Q20 32 30 27Q40 21 48 27Q30 44 0 43Q-34 43 -50 27Z",
    GOOSE_WATER, .opacity = 1 },
  { "M-50 27Q-40 21 -30 27Q-20 32 -10 27Q0 22 10 27Q20 32 30 27Q40 21 48 27M-26 39H-10M8 40H26", 0, 0xffffff, 2, 0.9 },
  { NULL },
};

static const MalletteShape flying[] = {
  { "M-6 0C-6 -20 2 -38 15 -47C19 -30 17 -12 10 4Z", 0xd5deea, LINE, 2 },
  { "M-24 20L-38 29L-46 26L-43 35ZM-16 23L-28 35L-36 34L-31 42Z", 0xf7941d, 0xc96a10, 2 },
  { "M41 -17C47 -15 52 -11 55 -8C50 -5 45 -5 40 -6Z", 0xf7941d, LINE, 1.6 },
  { "M-50 8C-38 7 -24 -2 -4 -2C8 -2 18 1 23 -9C28 -22 44 -21 43 -10C42 -3 35 -3 32 2C26 15 14 26 -6 26"
    "C-24 26 -38 18 -50 8Z", 0xffffff, LINE, 2, 1 },
  { "M-40 14C-28 22 -18 25 -6 25C8 25 18 19 25 11C10 20 -18 21 -40 14Z", 0x9db2cc, .opacity = 0.5 },
  { "M5 9C7 -14 -8 -38 -35 -46C-35 -40 -33 -36 -30 -32L-37 -32C-35 -25 -31 -21 -27 -18L-33 -16"
    "C-30 -9 -26 -6 -21 -4L-25 0C-18 9 -5 15 5 9Z", 0xffffff, LINE, 2 },
  { "M-30 -32Q-18 -27 -11 -18M-27 -18Q-17 -14 -9 -7M-21 -4Q-14 0 -7 2", 0, 0x7d8da3, 1.3 },
  { "M21 -5Q24 2 31 3", 0, 0xd9363a, 4.5 },
  { "O36 -12 2.4", MALLETTE_INK },
  { NULL },
};

const MalletteShape *const goose_poses[GOOSE_N_POSES] = { walking, swimming, flying };

const MalletteShape goose_gosling[] = {
  { "M-8 28V44H2M10 28V44H20", 0, 0xee8420, 5 },
  { "M32 -28L52 -20L32 -12Z", 0xf7941d, LINE, 3 },
  { "M-44 -6C-30 2 -14 0 -6 -4C-18 -44 36 -52 36 -20C36 -12 32 -6 27 -3C44 16 24 34 -2 34C-28 34 -42 18 -44 -6Z",
    0xffe066, LINE, 4 },
  { "M8 12Q-4 26 -22 10", 0, 0xc9971a, 4 },
  { "O20 -24 4.2", MALLETTE_INK },
  { NULL },
};

const MalletteShape goose_rooster[] = {
  { "M-2 26V46H8M10 26V44H20", 0, 0xe09a1c, 3.5 },
  { "M-14 8C-16 -44 -52 -36 -48 -8C-42 -22 -34 -20 -32 -12C-46 -12 -52 2 -44 16C-40 4 -30 4 -22 16Z",
    0x1f8a7a, LINE },
  { "O14 -42 5.5 O22 -45 6 O29 -40 5 E31 -18 4 7", 0xe5322d, LINE, 1.5 },
  { "M30 -34L44 -35L34 -28L42 -23L30 -24Z", 0xffc933, LINE, 1.5 },
  { "M-24 -2C-10 2 6 0 9 -26C10 -44 34 -42 32 -26C30 -14 36 -4 32 10C26 38 -26 38 -24 -2Z", 0xe08a3c, LINE },
  { "M16 6C14 26 -12 24 -16 6Z", 0xa8481f, LINE, 1.5 },
  { "O24 -31 2.3", MALLETTE_INK },
  { NULL },
};

static const MalletteShape sheep[] = {
  { "M-22 14L-38 32M-12 18L-24 38M14 16L28 34M22 10L40 24", 0, 0x45403c, 6 },
  { "M-32 10C-50 6 -48 -14 -34 -16C-36 -32 -18 -36 -10 -28C-2 -40 16 -36 18 -26C36 -28 40 -8 30 0"
    "C34 16 18 24 8 18C0 28 -14 26 -16 18C-24 24 -34 20 -32 10Z", 0xffffff, LINE, 2.5 },
  { "E34 -16 13 15 E19 -22 8 4.5", 0x57504b, LINE },
  { "O33 -31 8", 0xffffff, LINE },
  { "O30 -17 2.6 O40 -17 2.6", 0xffffff },
  { "M-26 -6q4 6 9 0M-6 -16q4 6 9 0M-4 4q4 6 9 0", 0, 0xb8b2aa },
  { NULL },
};

static const MalletteShape bridge[] = {
  { "R-46 14 92 26 12", 0x58b4e8, 0x2f78b0 },
  { "M-48 26V-4Q0 -46 48 -4V26H26C26 -12 -26 -12 -26 26Z", 0xd98f5c, LINE, 2.5 },
  { "M-48 -4Q0 -46 48 -4V-14Q0 -56 -48 -14Z", 0xf2d3a6, LINE, 2.5 },
  { "M0 -3V-14M-14 1L-21 -9M14 1L21 -9M-23 12L-36 6M23 12L36 6", 0, LINE },
  { "M-16 30q4 -4 8 0q4 4 8 0q4 -4 8 0q4 4 8 0", 0, 0xffffff },
  { NULL },
};

static const MalletteShape cage[] = {
  { "O0 -43 6", 0, 0x8a5d08, 3 },
  { "M-32 36V-4C-32 -48 32 -48 32 -4V36Z", 0xfffbe8 },
  { "M-22 6L-8 10C-4 -14 20 -10 16 8C14 28 -14 28 -22 6Z", 0x3f8fe0, LINE },
  { "M16 -1L24 2L16 6Z", 0xf07f23 },
  { "O9 1 2", MALLETTE_INK },
  { "M-32 36V-4C-32 -48 32 -48 32 -4V36M-16 36V-4Q-16 -30 0 -37Q16 -30 16 -4V36M0 -37V36M-31 -10H31",
    0, 0x8a5d08, 2.6 },
  { "R-38 32 76 11 4", 0xd99c22, LINE },
  { NULL },
};

static const MalletteShape hotel[] = {
  { "R20 -44 10 22 1", 0xa8481f, LINE },
  { "R-36 -14 72 56 1", 0xfff3da, LINE, 2.5 },
  { "M-46 -12L-28 -38H28L46 -12Z", 0xd2453a, LINE, 2.5 },
  { "R-29 -5 14 14 1 R-7 -5 14 14 1 R15 -5 14 14 1 R-29 18 14 14 1 R15 18 14 14 1", 0x6cc0ea, LINE },
  { "M-8 42V24C-8 14 8 14 8 24V42Z", 0x8b5a33, LINE },
  { "M-6 -32V-18M6 -32V-18M-6 -25H6", 0, 0xffffff, 3.5 },
  { NULL },
};

static const MalletteShape dice[] = {
  { "M-46 -28L-4 -42L10 0L-32 14Z", 0xffffff, LINE, 3 },
  { "O-33 -22 4.5 O-18 -14 4.5 O-3 -6 4.5", MALLETTE_INK },
  { "R-4 -6 48 48 8", 0xd9363a, LINE, 3 },
  { "O9 5 4.3 O9 18 4.3 O9 31 4.3 O31 5 4.3 O31 18 4.3 O31 31 4.3", 0xffffff },
  { NULL },
};

static const MalletteShape well[] = {
  { "R-29 -24 7 40 1 R22 -24 7 40 1", 0x8b5a33, LINE },
  { "M-42 -20L-24 -46H24L42 -20Z", 0xd2453a, LINE, 2.5 },
  { "M-34 12V36C-30 50 30 50 34 36V12Z", STONE, LINE, 2.5 },
  { "E0 12 34 9", 0x25384a, LINE, 2.5 },
  { "M-34 25Q0 40 34 25M-16 20V30M14 20V30M0 33V46M-24 29V42M24 29V42M0 -20V-8", 0, LINE, 1.8 },
  { "M-9 -8H9L6 8H-6Z", 0x58b4e8, LINE },
  { NULL },
};

static const MalletteShape stairs[] = {
  { "M-44 42V26H-24V10H-4V-6H16V-22H42V42Z", 0xd98f5c, LINE, 2.5 },
  { "M-46 26H-24M-26 10H-4M-6 -6H16M14 -22H44", 0, 0xc4262e, 5 },
  { "M-36 24V0M-14 8V-17M6 -8V-32M26 -24V-46M-42 4L28 -48", 0, LINE, 3 },
  { "M12 42V22C12 8 32 8 32 22V42Z", 0x6a4026 },
  { NULL },
};

static const MalletteShape maze[] = {
  { "R-40 -40 80 80 4", 0xfff3da },
  { "M-8 38H-38V-38H38V38H10V22H22V-8M-22 38V4M-22 -10V-22H22M-6 -22V-8H6V6H-6V22H10", 0, 0x1f5c28, 9 },
  { "M-8 37H-38V-39H38V37H10V21H22V-9M-22 37V3M-22 -11V-23H22M-6 -23V-9H6V5H-6V21H10", 0, 0x56b04a, 5 },
  { NULL },
};

static const MalletteShape watering_can[] = {
  { "M-22 -8C-56 -18 -52 28 -22 24", 0, 0x14706e, 6 },
  { "M10 14L30 -18L36 -13L14 30Z", 0x2bb3ae, LINE },
  { "M-24 -18H12L16 36H-28Z", 0x2bb3ae, LINE, 2.5 },
  { "E-6 -18 18 5", 0x14504e, LINE },
  { "M26 -20L34 -32L46 -18L36 -10Z", 0xffd23f, LINE },
  { "M46 -8V-2M42 4V10M49 10V16M44 20V26", 0, 0x2f78d6, 3.5 },
  { "O-6 12 7", 0xffffff },
  { NULL },
};

static const MalletteShape prison[] = {
  { "M-34 44V-18H-40V-44H-24V-34H-8V-44H8V-34H24V-44H40V-18H34V44Z", 0xa39d98, LINE, 2.5 },
  { "M-19 28V2C-19 -22 19 -22 19 2V28Z", 0x2a2a38, LINE, 2.5 },
  { "E-5 6 3 4 E5 6 3 4", 0xffffff },
  { "M-11 -12V28M0 -16V28M11 -12V28M-19 16H19", 0, 0xd8dde2, 2.6 },
  { "M-34 -18H-14M16 -18H34M-34 8H-25M25 20H34M-34 35H34M-8 35V44M14 35V44", 0, LINE, 1.6 },
  { NULL },
};

static const MalletteShape cemetery[] = {
  { "M-42 38V-4C-42 -32 2 -32 2 -4V38Z", 0xa39d98, LINE, 2.5 },
  { "M-30 0H-10M-30 10H-10M-26 -10H-14", 0, LINE, 2.5 },
  { "M-48 44Q0 22 48 44Z", 0x56b04a, 0x1f5c28 },
  { "M6 22V-22C6 -52 44 -52 44 -22V22L37 14L31 22L25 14L19 22L12 14Z", 0xffffff, LINE, 2.5 },
  { "E18 -24 3 4.5 E32 -24 3 4.5 E25 -10 4 5", MALLETTE_INK },
  { NULL },
};
/* clang-format on */

static const MalletteShape *const pictures[GOOSE_GOAL + 1] = {
  [GOOSE_LEAPFROG] = sheep, [GOOSE_BRIDGE] = bridge,     [GOOSE_CAGE] = cage,
  [GOOSE_HOTEL] = hotel,    [GOOSE_DICE] = dice,         [GOOSE_WELL] = well,
  [GOOSE_STAIRS] = stairs,  [GOOSE_MAZE] = maze,         [GOOSE_WATERING_CAN] = watering_can,
  [GOOSE_PRISON] = prison,  [GOOSE_CEMETERY] = cemetery, [GOOSE_GOAL] = mallette_race_sun,
};

GoosePose
goose_get_pose (int square)
{
  int rank = 0;

  for (int earlier = 1; earlier < square; earlier++)
    rank += goose_is_on (earlier);

  return rank % GOOSE_N_POSES;
}

const MalletteShape *
goose_illustrate (int square)
{
  return square == 0 || goose_is_on (square) ? goose_poses[goose_get_pose (square)]
                                             : pictures[square];
}
