#pragma once

#include "core/files/mallette-json.h"
#include "mallette-challenge.h"

struct _MalletteChallenge
{
  const MalletteGame *game;
  JsonObject *object; /* its line of the file */
};

/* The translation of its sentence @member, or NULL. */
const char *mallette_challenge_get_sentence (MalletteChallenge *self, const char *member);
/* Makes @error start with the id of the challenge. */
void mallette_challenge_prefix_error (MalletteChallenge *self, GError **error);
