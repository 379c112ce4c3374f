#include "net.h"

#include <gio/gio.h>

#include "chess/common/rules/kernel.h"

#define NET_PATH "/io/github/mallette/Mallette/chess/chess.net"

/* It is copied at the first search, since a resource is not aligned for vectors. */
const ChessNet *
mallette_chess_get_net (void)
{
  static _Alignas(64) ChessNet net;
  static gsize is_read;

  if (g_once_init_enter (&is_read)) {
    g_autoptr (GBytes)
      bytes = g_resources_lookup_data (NET_PATH, G_RESOURCE_LOOKUP_FLAGS_NONE, NULL);
    const gint16 *stored = g_bytes_get_data (bytes, NULL);
    gint16 *weights = (gint16 *) &net;

    g_assert (g_bytes_get_size (bytes) == sizeof net);
    for (gsize i = 0; i < sizeof net / sizeof *weights; i++)
      weights[i] = GINT16_FROM_LE (stored[i]);
    g_once_init_leave (&is_read, 1);
  }

  return &net;
}

int
mallette_chess_evaluate_with_net (const ChessBoard *board, const ChessNet *net)
{
  ChessSums sums;

  mallette_chess_kernel->sum_units (net, NULL, board, &sums);

  return mallette_chess_kernel->evaluate_with_net (net, &sums);
}
