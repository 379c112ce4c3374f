/* Choosing the language. The source text is French, so gettext left to itself would show French
 * to anyone whose language is missing; here they get English. */

#pragma once

#include <glib.h>

#include "mallette-export.h"

MALLETTE_BEGIN_EXPORTS

typedef struct
{
  const char *code;
  const char *name; /* in that language */
} MalletteLanguage;

/* The languages that we have; ends with an empty one. */
extern const MalletteLanguage mallette_languages[];

/* Sets the locale up and follows the environment. Call it first, before any thread starts. */
void mallette_language_init (void);

/* Switches to the language @code at once; NULL or "" goes back to the environment's. */
void mallette_language_set (const char *code);

/* The code of the language in use. */
const char *mallette_language_get (void);

/* Looks for the catalogues of @domain in @dir, or with the application's own if it is NULL. */
void mallette_language_bind (const char *domain, const char *dir);

MALLETTE_END_EXPORTS
