#include "mallette-network.h"

#include <glib/gi18n-lib.h>
#include <ifaddrs.h>
#include <net/if.h>
#include <netinet/in.h>
#include <netinet/tcp.h>

#define N_USUAL_PORTS 10
#define BACKLOG 64

/* The kernel finds out that a phone has gone, so the program has nothing to do at rest. */
static const struct
{
  int level, name, value;
} socket_options[] = {
  { IPPROTO_TCP, TCP_NODELAY, 1 },          { SOL_SOCKET, SO_KEEPALIVE, 1 },
  { IPPROTO_TCP, TCP_KEEPIDLE, 4 },         { IPPROTO_TCP, TCP_KEEPINTVL, 2 },
  { IPPROTO_TCP, TCP_USER_TIMEOUT, 10000 },
};

typedef struct
{
  char *text;
  int rating;
} Candidate;

int
mallette_network_rate (const char *name, GInetAddress *address)
{
  /* Containers, virtual machines and tunnels have private addresses too. */
  gboolean is_hardware = g_regex_match_simple ("^(wl|en|eth|bond|br\\d)", name, 0, 0);
  gboolean is_private = g_inet_address_get_is_site_local (address);

  if (g_inet_address_get_is_link_local (address))
    return 0;

  return 1 + 8 * (is_hardware && is_private) + 4 * is_private +
         2 * (g_inet_address_to_bytes (address)[0] == 192) + g_str_has_prefix (name, "wl");
}

static int
compare_candidates (gconstpointer a, gconstpointer b)
{
  return ((const Candidate *) b)->rating - ((const Candidate *) a)->rating;
}

GStrv
mallette_network_list_addresses (void)
{
  g_autoptr (GArray) candidates = g_array_new (FALSE, FALSE, sizeof (Candidate));
  struct ifaddrs *all = NULL;
  GStrv addresses;

  getifaddrs (&all);
  for (struct ifaddrs *each = all; each; each = each->ifa_next) {
    g_autoptr (GSocketAddress) both = NULL;
    GInetAddress *address;

    if (!each->ifa_addr || each->ifa_addr->sa_family != AF_INET ||
        (each->ifa_flags & (IFF_RUNNING | IFF_LOOPBACK)) != IFF_RUNNING)
      continue;

    both = g_socket_address_new_from_native (each->ifa_addr, sizeof (struct sockaddr_in));
    address = g_inet_socket_address_get_address (G_INET_SOCKET_ADDRESS (both));
    g_array_append_vals (candidates,
                         &(Candidate){ g_inet_address_to_string (address),
                                       mallette_network_rate (each->ifa_name, address) },
                         1);
  }
  g_clear_pointer (&all, freeifaddrs);

  g_array_sort (candidates, compare_candidates);
  addresses = g_new0 (char *, candidates->len + 1);
  for (guint i = 0; i < candidates->len; i++)
    addresses[i] = g_array_index (candidates, Candidate, i).text;

  return addresses;
}

GInetSocketAddress *
mallette_network_parse (const char *text)
{
  const char *colon = strrchr (text, ':');
  g_autofree char *host = g_strndup (text, colon ? colon - text : 0);
  guint64 port;

  if (!colon || !g_ascii_string_to_unsigned (colon + 1, 10, 0, G_MAXUINT16, &port, NULL))
    return NULL;

  return G_INET_SOCKET_ADDRESS (g_inet_socket_address_new_from_string (
    g_str_equal (host, "localhost") ? "127.0.0.1" : g_strstrip (g_strdelimit (host, "[]", ' ')),
    port));
}

static GSocket *
listen_at (GInetSocketAddress *address, GError **error)
{
  g_autofree char *name = g_socket_connectable_to_string (G_SOCKET_CONNECTABLE (address));
  g_autoptr (GError) cause = NULL;
  g_autoptr (GSocket)
    socket = g_socket_new (g_socket_address_get_family (G_SOCKET_ADDRESS (address)),
                           G_SOCKET_TYPE_STREAM, G_SOCKET_PROTOCOL_TCP, &cause);

  if (socket) {
    /* Connections inherit them. */
    for (guint i = 0; i < G_N_ELEMENTS (socket_options); i++)
      g_socket_set_option (socket, socket_options[i].level, socket_options[i].name,
                           socket_options[i].value, NULL);
    g_socket_set_listen_backlog (socket, BACKLOG);
    if (g_socket_bind (socket, G_SOCKET_ADDRESS (address), TRUE, &cause) &&
        g_socket_listen (socket, &cause))
      return g_steal_pointer (&socket);
  }

  if (cause->code == G_IO_ERROR_ADDRESS_IN_USE)
    /* Translators: %s is an address and a port. */
    g_set_error (error, G_IO_ERROR, cause->code,
                 _ ("Le port de l’adresse %s est déjà pris par un autre programme."), name);
  else
    /* Translators: an address and a port, then the system's reason. */
    g_set_error (error, G_IO_ERROR, cause->code,
                 _ ("Impossible de recevoir des invités sur %s : %s"), name, cause->message);

  return NULL;
}

static char *
find_home_address (void)
{
  g_auto (GStrv) addresses = mallette_network_list_addresses ();

  return g_strdup (addresses[0]);
}

GSocket *
mallette_network_listen (const char *where, GError **error)
{
  g_autoptr (GInetSocketAddress) exact = where ? mallette_network_parse (where) : NULL;
  g_autofree char *host = where ? g_strdup (where) : find_home_address ();
  g_autoptr (GInetAddress) address = host ? g_inet_address_new_from_string (host) : NULL;
  GSocket *socket = NULL;

  if (exact)
    return listen_at (exact, error);

  if (!address) {
    g_set_error_literal (error, G_IO_ERROR, G_IO_ERROR_NETWORK_UNREACHABLE,
                         _ ("Cet ordinateur n’est relié à aucun réseau. Connectez-le au même Wi-Fi "
                            "que les téléphones."));
    return NULL;
  }

  for (int i = 0; i < N_USUAL_PORTS && !socket; i++) {
    g_autoptr (GSocketAddress) both = g_inet_socket_address_new (address, MALLETTE_USUAL_PORT + i);

    socket = listen_at (G_INET_SOCKET_ADDRESS (both), i + 1 == N_USUAL_PORTS ? error : NULL);
  }

  return socket;
}

char *
mallette_network_describe (GSocket *socket)
{
  g_autoptr (GSocketAddress) local = g_socket_get_local_address (socket, NULL);
  GInetSocketAddress *both = G_INET_SOCKET_ADDRESS (local);
  g_autofree char *home = NULL;

  if (!g_inet_address_get_is_any (g_inet_socket_address_get_address (both)))
    return g_socket_connectable_to_string (G_SOCKET_CONNECTABLE (local));

  home = find_home_address ();

  return g_strdup_printf ("%s:%d", home ? home : "127.0.0.1",
                          g_inet_socket_address_get_port (both));
}
