/* The limits on what a browser sends. libsoup bounds one WebSocket frame; older versions bound no
 * message of many frames, and none bounds their rate or the wait for an end. So the frames are
 * measured here, before it sees them. */

#pragma once

#include <gio/gio.h>

G_BEGIN_DECLS

#define MALLETTE_MAX_MESSAGE_SIZE 1024 /* in bytes, with the heads of its frames */
#define MALLETTE_MESSAGES_A_SECOND 20
#define MALLETTE_MESSAGE_BURST 100
#define MALLETTE_MESSAGE_PATIENCE_MS 5000

/* Starts zeroed. */
typedef struct
{
  guint8 head[14]; /* of the frame being read */
  guint head_size;
  guint payload_left;
  gboolean is_fragmented;
  guint size; /* of the message so far; 0 between messages */
  guint n_messages;
  gint64 paid_until_us; /* when the messages so far would have ended, at the allowed rate */
} MalletteMeter;

/* Returns FALSE if @bytes pass a limit. */
gboolean mallette_meter_feed (MalletteMeter *self, const guint8 *bytes, gsize size, gint64 now_us);

#define MALLETTE_TYPE_METERED_STREAM (mallette_metered_stream_get_type ())

G_DECLARE_FINAL_TYPE (MalletteMeteredStream,
                      mallette_metered_stream,
                      MALLETTE,
                      METERED_STREAM,
                      GFilterInputStream)

/* Reads @base, and shuts @socket down at the first limit that is passed. */
MalletteMeteredStream *mallette_metered_stream_new (GInputStream *base, GSocket *socket);
/* Leaves one message out of the rate. */
void mallette_metered_stream_forgive (MalletteMeteredStream *self);

G_END_DECLS
