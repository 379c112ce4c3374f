#include "mallette-meter.h"

#define MESSAGE_US (G_USEC_PER_SEC / MALLETTE_MESSAGES_A_SECOND)

/* RFC 6455, section 5.2. */
#define FINAL_BIT 0x80
#define CONTROL_BIT 0x08
#define MASK_BIT 0x80
#define LENGTH_BITS 0x7f

static guint
count_length_bytes (const guint8 *head)
{
  guint length = head[1] & LENGTH_BITS;

  return length == 126 ? 2 : length == 127 ? 8 : 0;
}

static gboolean
has_whole_head (const MalletteMeter *self)
{
  return self->head_size >= 2 && self->head_size == 2 + count_length_bytes (self->head) +
                                                      (self->head[1] & MASK_BIT ? 4 : 0);
}

static guint64
read_length (const guint8 *head)
{
  guint n_bytes = count_length_bytes (head);
  guint64 length = n_bytes ? 0 : head[1] & LENGTH_BITS;

  for (guint i = 0; i < n_bytes; i++)
    length = length << 8 | head[2 + i];

  return length;
}

/* A ping counts as a message, or as part of the one that it interrupts. */
static gboolean
end_frame (MalletteMeter *self, gint64 now_us)
{
  self->head_size = 0;
  if (!(self->head[0] & CONTROL_BIT))
    self->is_fragmented = !(self->head[0] & FINAL_BIT);
  if (self->is_fragmented)
    return TRUE;

  self->size = 0;
  self->n_messages++;
  self->paid_until_us = MAX (self->paid_until_us, now_us) + MESSAGE_US;

  return self->paid_until_us - now_us <= MALLETTE_MESSAGE_BURST * MESSAGE_US;
}

gboolean
mallette_meter_feed (MalletteMeter *self, const guint8 *bytes, gsize size, gint64 now_us)
{
  for (gsize i = 0; i < size; i++) {
    if (++self->size > MALLETTE_MAX_MESSAGE_SIZE)
      return FALSE;

    if (self->payload_left > 0) {
      self->payload_left--;
    } else {
      self->head[self->head_size++] = bytes[i];
      if (!has_whole_head (self))
        continue;
      if (read_length (self->head) > MALLETTE_MAX_MESSAGE_SIZE - self->size)
        return FALSE;
      self->payload_left = read_length (self->head);
    }

    if (self->payload_left == 0 && !end_frame (self, now_us))
      return FALSE;
  }

  return TRUE;
}

struct _MalletteMeteredStream
{
  GFilterInputStream parent_instance;

  GSocket *socket;
  MalletteMeter meter;
  guint deadline; /* of the message being read */
  gboolean is_cut;
};

static void pollable_init (GPollableInputStreamInterface *iface);

G_DEFINE_FINAL_TYPE_WITH_CODE (MalletteMeteredStream,
                               mallette_metered_stream,
                               G_TYPE_FILTER_INPUT_STREAM,
                               G_IMPLEMENT_INTERFACE (G_TYPE_POLLABLE_INPUT_STREAM, pollable_init))

static void
cut (MalletteMeteredStream *self)
{
  self->is_cut = TRUE;
  g_socket_shutdown (self->socket, TRUE, TRUE, NULL);
}

static void
deadline_cb (gpointer data)
{
  MALLETTE_METERED_STREAM (data)->deadline = 0;
  cut (data);
}

static GPollableInputStream *
get_base (gpointer self)
{
  return G_POLLABLE_INPUT_STREAM (g_filter_input_stream_get_base_stream (self));
}

static gssize
read_nonblocking (GPollableInputStream *stream, void *buffer, gsize count, GError **error)
{
  MalletteMeteredStream *self = MALLETTE_METERED_STREAM (stream);
  guint n_messages = self->meter.n_messages;
  gssize size = self->is_cut ? 0
                             : g_pollable_input_stream_read_nonblocking (get_base (self), buffer,
                                                                         count, NULL, error);

  if (size <= 0)
    return size;

  if (!mallette_meter_feed (&self->meter, buffer, size, g_get_monotonic_time ())) {
    cut (self);
    return 0;
  }

  if (self->meter.n_messages != n_messages)
    g_clear_handle_id (&self->deadline, g_source_remove);
  if (self->meter.size > 0 && !self->deadline)
    self->deadline = g_timeout_add_once (MALLETTE_MESSAGE_PATIENCE_MS, deadline_cb, self);

  return size;
}

static gboolean
is_readable (GPollableInputStream *stream)
{
  return g_pollable_input_stream_is_readable (get_base (stream));
}

static GSource *
create_source (GPollableInputStream *stream, GCancellable *cancellable)
{
  g_autoptr (GSource) base = g_pollable_input_stream_create_source (get_base (stream), NULL);

  return g_pollable_source_new_full (stream, base, cancellable);
}

static void
pollable_init (GPollableInputStreamInterface *iface)
{
  iface->is_readable = is_readable;
  iface->create_source = create_source;
  iface->read_nonblocking = read_nonblocking;
}

static void
mallette_metered_stream_finalize (GObject *object)
{
  MalletteMeteredStream *self = MALLETTE_METERED_STREAM (object);

  g_clear_handle_id (&self->deadline, g_source_remove);
  g_object_unref (self->socket);

  G_OBJECT_CLASS (mallette_metered_stream_parent_class)->finalize (object);
}

static void
mallette_metered_stream_class_init (MalletteMeteredStreamClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = mallette_metered_stream_finalize;
}

static void
mallette_metered_stream_init (MalletteMeteredStream *self)
{
}

MalletteMeteredStream *
mallette_metered_stream_new (GInputStream *base, GSocket *socket)
{
  MalletteMeteredStream *self = g_object_new (MALLETTE_TYPE_METERED_STREAM, "base-stream", base,
                                              "close-base-stream", FALSE, NULL);

  self->socket = g_object_ref (socket);

  return self;
}

void
mallette_metered_stream_forgive (MalletteMeteredStream *self)
{
  self->meter.paid_until_us -= MESSAGE_US;
}
