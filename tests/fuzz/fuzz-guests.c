/* What a guest sends, under libFuzzer: as the bytes of a WebSocket, and as one message. */

#include <stdint.h>
#include <string.h>

#include "guests/mallette-request.h"
#include "guests/server/mallette-meter.h"

int LLVMFuzzerTestOneInput (const uint8_t *data, size_t size);

int
LLVMFuzzerTestOneInput (const uint8_t *data, size_t size)
{
  g_autofree char *text = g_utf8_make_valid ((const char *) data, size);
  MalletteMeter whole = { 0 }, halves = { 0 };
  gboolean passes = mallette_meter_feed (&whole, data, size, 0);
  MalletteRequest request;

  g_assert_cmpint (passes, ==,
                   mallette_meter_feed (&halves, data, size / 2, 0) &&
                     mallette_meter_feed (&halves, data + size / 2, size - size / 2, 0));
  g_assert_true (!passes || whole.size + whole.payload_left <= MALLETTE_MAX_MESSAGE_SIZE);

  if (mallette_request_read (&request, text)) {
    g_assert_cmpuint (strlen (request.secret) % MALLETTE_SECRET_LENGTH, ==, 0);
    g_assert_cmpint (request.viewport.room_width, <=, request.viewport.width);
  }

  return 0;
}
