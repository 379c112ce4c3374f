/* The libraries hide their symbols. A header exports what it declares between these two, which take
 * the place of G_BEGIN_DECLS and G_END_DECLS. Only the installed headers are an interface for
 * plugins: the few others that export anything do so for our own programs. */

#pragma once

#include <glib.h>

/* clang-format off */
#define MALLETTE_BEGIN_EXPORTS G_BEGIN_DECLS _Pragma ("GCC visibility push(default)")
#define MALLETTE_END_EXPORTS _Pragma ("GCC visibility pop") G_END_DECLS
/* clang-format on */
