/* The web server: a few public files, and a WebSocket for all the rest. */

#include <libsoup/soup.h>
#include <qrencode.h>

#include "guests/mallette-link.h"
#include "mallette-meter.h"

/* Connections that are not links yet. Past the limit the oldest goes, so that those who hold theirs
 * open lock nobody out. */
#define MAX_REQUESTS 64
#define REQUEST_PATIENCE_MS 10000
#define CLOSE_PATIENCE_MS 2000
/* Pictures go in parts, so that on a slow network the page still hears that the host is there. */
#define PART_SIZE 32768

struct _MalletteServer
{
  SoupServer *soup;
  const MalletteLinkHandlers *handlers;
  gpointer data;
  GDestroyNotify done;
  GQueue requests;
};

typedef struct
{
  MalletteServer *server;
  GSocket *socket;
  guint deadline;
} Request;

typedef struct
{
  MalletteLink parent;

  MalletteServer *server;
  GIOStream *stream;
  GSocket *socket;
  MalletteMeteredStream *input;
  SoupWebsocketConnection *connection;
  gboolean is_hung_up;
  guint source;
} Link;

static void
server_clear (gpointer data)
{
  MalletteServer *self = data;

  if (self->done)
    self->done (self->data);
}

static gboolean
is_open (Link *self)
{
  return soup_websocket_connection_get_state (self->connection) == SOUP_WEBSOCKET_STATE_OPEN;
}

static void
send_text (MalletteLink *link, const char *text)
{
  if (is_open ((Link *) link))
    soup_websocket_connection_send_text (((Link *) link)->connection, text);
}

static void
send_bytes (MalletteLink *link, GBytes *bytes)
{
  Link *self = (Link *) link;
  gsize size;
  const guint8 *data = g_bytes_get_data (bytes, &size);

  for (gsize at = 0; at < size && is_open (self); at += PART_SIZE)
    soup_websocket_connection_send_binary (self->connection, data + at, MIN (size - at, PART_SIZE));
}

static void
expect_answer (MalletteLink *link)
{
  mallette_metered_stream_forgive (((Link *) link)->input);
}

static void
free_link_cb (gpointer data)
{
  Link *self = data;

  if (!self->is_hung_up)
    self->server->handlers->closed (self->server->data, &self->parent);

  g_signal_handlers_disconnect_by_data (self->connection, self);
  g_object_unref (self->connection);
  g_object_unref (self->input);
  g_io_stream_close (self->stream, NULL, NULL);
  g_object_unref (self->stream);
  g_object_unref (self->socket);
  g_rc_box_release_full (self->server, server_clear);
  g_free (self);
}

/* libsoup may find the link closed in the middle of a send, whose caller still holds it. */
static void
closed_cb (Link *self)
{
  g_clear_handle_id (&self->source, g_source_remove);
  self->source = g_timeout_add_once (0, free_link_cb, self);
}

static void
give_up_cb (gpointer data)
{
  Link *self = data;

  self->source = 0;
  g_socket_shutdown (self->socket, TRUE, TRUE, NULL);
}

static void
hang_up (MalletteLink *link)
{
  Link *self = (Link *) link;

  self->is_hung_up = TRUE;
  if (!self->source)
    self->source = g_timeout_add_once (CLOSE_PATIENCE_MS, give_up_cb, self);
  if (is_open (self))
    soup_websocket_connection_close (self->connection, SOUP_WEBSOCKET_CLOSE_NORMAL, NULL);
}

static void
message_cb (Link *self, SoupWebsocketDataType type, GBytes *message)
{
  gsize size;
  const char *data = g_bytes_get_data (message, &size);
  g_autofree char *text = NULL;

  if (self->is_hung_up || !is_open (self))
    return;

  if (type != SOUP_WEBSOCKET_DATA_TEXT || size == 0 || !g_utf8_validate_len (data, size, NULL)) {
    soup_websocket_connection_close (self->connection, SOUP_WEBSOCKET_CLOSE_UNSUPPORTED_DATA, NULL);
    return;
  }

  text = g_strndup (data, size);
  self->server->handlers->received (self->server->data, &self->parent, text);
}

static void
request_free (Request *request)
{
  g_queue_remove (&request->server->requests, request);
  g_clear_handle_id (&request->deadline, g_source_remove);
  g_object_unref (request->socket);
  g_free (request);
}

static void
forget_request (MalletteServer *self, SoupServerMessage *message)
{
  for (GList *item = self->requests.head; item; item = item->next) {
    if (((Request *) item->data)->socket == g_object_get_data (G_OBJECT (message), "socket")) {
      request_free (item->data);
      return;
    }
  }
}

static void
cut_request (Request *request)
{
  g_socket_shutdown (request->socket, TRUE, TRUE, NULL);
  request_free (request);
}

static void
request_deadline_cb (gpointer data)
{
  ((Request *) data)->deadline = 0;
  cut_request (data);
}

/* Every answer closes its connection, so each starts one request, as it is accepted. */
static void
request_started_cb (MalletteServer *self, SoupServerMessage *message)
{
  Request *request = g_new0 (Request, 1);

  request->server = self;
  request->socket = g_object_ref (soup_server_message_get_socket (message));
  request->deadline = g_timeout_add_once (REQUEST_PATIENCE_MS, request_deadline_cb, request);
  g_object_set_data_full (G_OBJECT (message), "socket", g_object_ref (request->socket),
                          g_object_unref);
  soup_message_body_set_accumulate (soup_server_message_get_request_body (message), FALSE);
  soup_message_headers_replace (soup_server_message_get_response_headers (message), "Connection",
                                "close");

  g_queue_push_tail (&self->requests, request);
  if (self->requests.length > MAX_REQUESTS)
    cut_request (self->requests.head->data);
}

/* libsoup's own handler would read the socket directly, with no meter in between. */
static void
open_link (MalletteServer *server, SoupServerMessage *message)
{
  g_autoptr (SoupServerMessage) kept = g_object_ref (message);
  g_autoptr (GIOStream) metered = NULL;
  Link *self = g_new0 (Link, 1);

  self->parent = (MalletteLink){ send_text, send_bytes, expect_answer, hang_up };
  self->server = g_rc_box_acquire (server);
  self->socket = g_object_ref (g_object_get_data (G_OBJECT (kept), "socket"));
  forget_request (server, kept);

  self->stream = soup_server_message_steal_connection (kept);
  self->input = mallette_metered_stream_new (g_io_stream_get_input_stream (self->stream),
                                             self->socket);
  metered = g_simple_io_stream_new (G_INPUT_STREAM (self->input),
                                    g_io_stream_get_output_stream (self->stream));
  self->connection = soup_websocket_connection_new (metered, soup_server_message_get_uri (kept),
                                                    SOUP_WEBSOCKET_CONNECTION_SERVER, NULL, NULL,
                                                    NULL);
  g_signal_connect_swapped (self->connection, "message", G_CALLBACK (message_cb), self);
  g_signal_connect_swapped (self->connection, "closed", G_CALLBACK (closed_cb), self);

  server->handlers->opened (server->data, &self->parent);
}

static void
shake_hands (MalletteServer *self, SoupServerMessage *message)
{
  if (!soup_websocket_server_process_handshake (message, NULL, NULL, NULL, NULL))
    return;

  soup_message_headers_replace (soup_server_message_get_response_headers (message), "Connection",
                                "Upgrade");
  g_signal_connect_swapped (message, "wrote-informational", G_CALLBACK (open_link), self);
}

/* Whether @host names the address that was reached. Another site's name could be made to point at
 * it, and that site's pages would then count as ours. */
static gboolean
is_our_host (SoupServerMessage *message, const char *host)
{
  GInetAddress *ours = g_inet_socket_address_get_address (
    G_INET_SOCKET_ADDRESS (soup_server_message_get_local_address (message)));
  g_autoptr (GSocketConnectable) parsed = NULL;
  g_autoptr (GInetAddress) named = NULL;
  const char *name;

  if (!host || host[strspn (host, "abcdefghijklmnopqrstuvwxyz0123456789.:[]")] ||
      !(parsed = g_network_address_parse (host, 80, NULL)))
    return FALSE;

  name = g_network_address_get_hostname (G_NETWORK_ADDRESS (parsed));
  named = g_inet_address_new_from_string (name);

  return named ? g_inet_address_equal (named, ours)
               : g_str_equal (name, "localhost") && g_inet_address_get_is_loopback (ours);
}

static guint
send_file (MalletteServer *self, SoupServerMessage *message, const char *path, const char *host)
{
  SoupMessageHeaders *headers = soup_server_message_get_response_headers (message);
  g_autofree char *policy = g_strdup_printf (
    "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self' blob:; "
    "connect-src 'self' ws://%s; base-uri 'none'; form-action 'none'; frame-ancestors 'none'",
    host);
  const char *type = NULL;
  g_autoptr (GBytes) file = self->handlers->fetch (path, &type);

  if (!file)
    return SOUP_STATUS_NOT_FOUND;

  soup_message_headers_replace (headers, "Content-Type", type);
  soup_message_headers_replace (headers, "Content-Security-Policy", policy);
  soup_message_headers_replace (headers, "X-Content-Type-Options", "nosniff");
  soup_message_headers_replace (headers, "Referrer-Policy", "no-referrer");
  soup_message_headers_replace (headers, "Cache-Control",
                                g_str_has_prefix (type, "image/") ? "max-age=3600" : "no-store");
  if (g_bytes_get_size (file) > 0)
    soup_message_body_append_bytes (soup_server_message_get_response_body (message), file);

  return SOUP_STATUS_OK;
}

static void
request_cb (SoupServer *soup,
            SoupServerMessage *message,
            const char *path,
            GHashTable *query,
            gpointer data)
{
  SoupMessageHeaders *headers = soup_server_message_get_request_headers (message);
  const char *host = soup_message_headers_get_one (headers, "Host");
  const char *origin = soup_message_headers_get_one (headers, "Origin");
  g_autofree char *our_origin = g_strconcat ("http://", host, NULL);
  gboolean wants_link = g_str_equal (path, "/link");

  if (!is_our_host (message, host) ||
      ((origin || wants_link) && g_strcmp0 (origin, our_origin) != 0))
    soup_server_message_set_status (message, SOUP_STATUS_FORBIDDEN, NULL);
  else if (soup_server_message_get_method (message) != SOUP_METHOD_GET)
    soup_server_message_set_status (message, SOUP_STATUS_METHOD_NOT_ALLOWED, NULL);
  else if (!wants_link)
    soup_server_message_set_status (message, send_file (data, message, path, host), NULL);
  else
    shake_hands (data, message);
}

static void
stop (MalletteServer *self, GDestroyNotify done)
{
  g_signal_handlers_disconnect_by_data (self->soup, self);
  while (self->requests.head)
    cut_request (self->requests.head->data);
  soup_server_disconnect (self->soup);
  g_clear_object (&self->soup);

  self->done = done;
  g_rc_box_release_full (self, server_clear);
}

static MalletteServer *
start (GSocket *socket, const MalletteLinkHandlers *handlers, gpointer data, GError **error)
{
  MalletteServer *self = g_rc_box_new0 (MalletteServer);

  self->soup = soup_server_new (NULL, NULL);
  self->handlers = handlers;
  self->data = data;
  soup_server_add_handler (self->soup, NULL, request_cb, self, NULL);
  g_signal_connect_swapped (self->soup, "request-started", G_CALLBACK (request_started_cb), self);
  g_signal_connect_swapped (self->soup, "request-finished", G_CALLBACK (forget_request), self);
  g_signal_connect_swapped (self->soup, "request-aborted", G_CALLBACK (forget_request), self);

  if (soup_server_listen_socket (self->soup, socket, 0, error))
    return self;

  stop (self, NULL);

  return NULL;
}

static GBytes *
encode_qr (const char *text)
{
  QRcode *code = QRcode_encodeString8bit (text, 0, QR_ECLEVEL_M);

  return g_bytes_new_with_free_func (code->data, (gsize) code->width * code->width,
                                     (GDestroyNotify) QRcode_free, code);
}

__attribute__ ((visibility ("default")))
const MalletteServerInterface mallette_server_interface = { start, stop, encode_qr };
