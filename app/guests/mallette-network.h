/* Where guests can reach this computer. */

#pragma once

#include <gio/gio.h>

G_BEGIN_DECLS

/* The same from one evening to the next, so that phones find their way back. */
#define MALLETTE_USUAL_PORT 8787

/* The computer's IPv4 addresses other than loopback, the likeliest to be the home network's first.
 */
GStrv mallette_network_list_addresses (void);
/* How likely @address, on the interface @name, is to be the home network's: higher is likelier. */
int mallette_network_rate (const char *name, GInetAddress *address);

/* Reads "ADDRESS:PORT". Returns NULL if @text is not that. */
GInetSocketAddress *mallette_network_parse (const char *text);

/* A socket that listens at @where: "ADDRESS:PORT"; or an address, or NULL for the home network's,
 * with the first free port from the usual one on. Errors name the cause. */
GSocket *mallette_network_listen (const char *where, GError **error);
/* Where a guest finds @socket, as "ADDRESS:PORT". */
char *mallette_network_describe (GSocket *socket);

G_END_DECLS
