/* The trainers' files. A file that cannot be written ends the program. */

#pragma once

#include <glib.h>

/* Returns NULL if there is none. */
GBytes *read_file (const char *folder, const char *name);
void write_file (const char *folder, const char *name, gconstpointer data, gssize size);
/* Writes the 16-bit numbers of a net, low byte first. */
void write_net (const char *folder, const char *name, gconstpointer net, gsize size);
