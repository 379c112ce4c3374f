/* The kernel for processors that count and find bits in one instruction, and change four sets at
 * once. */

#include "kernel.h"

#ifdef CHESS_HAS_AVX2_KERNEL

#ifdef __clang__
#pragma clang attribute push(__attribute__((target("avx2,bmi,bmi2,popcnt"))), apply_to = function)
#else
#pragma GCC target("avx2,bmi,bmi2,popcnt")
#endif

#include "chess/common/player/kernel-giveaway.h"
#include "chess/common/player/kernel-net.h"
#include "kernel-moves.h"

#ifdef __clang__
#pragma clang attribute pop
#endif

const ChessKernel mallette_chess_avx2_kernel = CHESS_KERNEL_FUNCTIONS;

#endif
