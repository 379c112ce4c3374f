/* What the application knows of the web server. The server is a module, so that libsoup is loaded
 * only once somebody is invited, and it knows nothing of games. */

#pragma once

#include <gio/gio.h>

G_BEGIN_DECLS

#define MALLETTE_SERVER_MODULE "mallette-server.so"
#define MALLETTE_SERVER_SYMBOL "mallette_server_interface"

/* One browser's WebSocket. */
typedef struct _MalletteLink MalletteLink;

struct _MalletteLink
{
  void (*send_text) (MalletteLink *self, const char *text);
  /* The bytes that the next text speaks of. */
  void (*send_bytes) (MalletteLink *self, GBytes *bytes);
  /* Allows it one message beyond the usual rate, in answer to one of ours. */
  void (*expect_answer) (MalletteLink *self);
  /* Closes it once all is sent. No handler hears of it again. */
  void (*hang_up) (MalletteLink *self);
};

typedef struct
{
  /* The public file at @path and its media type, or NULL. */
  GBytes *(*fetch) (const char *path, const char **type);
  void (*opened) (gpointer data, MalletteLink *link);
  /* @text is valid UTF-8. */
  void (*received) (gpointer data, MalletteLink *link, const char *text);
  void (*closed) (gpointer data, MalletteLink *link);
} MalletteLinkHandlers;

typedef struct _MalletteServer MalletteServer;

typedef struct
{
  /* Serves on @socket, which listens. */
  MalletteServer *(*start) (GSocket *socket,
                            const MalletteLinkHandlers *handlers,
                            gpointer data,
                            GError **error);
  /* Stops listening. Every link must have been hung up; @done gets the handlers' data once they
   * have all closed. */
  void (*stop) (MalletteServer *self, GDestroyNotify done);
  /* The QR code of @text: a square of bytes, row by row, odd where it is dark. */
  GBytes *(*encode_qr) (const char *text);
} MalletteServerInterface;

G_END_DECLS
