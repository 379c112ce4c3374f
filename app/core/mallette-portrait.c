#include "mallette-portrait.h"

#include <glib/gi18n-lib.h>

static const struct
{
  const char *word;
  const char *name;
  MalletteLevel level;
} portraits[MALLETTE_N_PORTRAITS] = {
  { "", "" },
  { "fox", NC_ ("portrait", "Renard") },
  { "owl", NC_ ("portrait", "Hibou") },
  { "cat", NC_ ("portrait", "Chat") },
  { "bear", NC_ ("portrait", "Ours") },
  { "rabbit", NC_ ("portrait", "Lapin") },
  { "penguin", NC_ ("portrait", "Manchot") },
  { "panda", NC_ ("portrait", "Panda") },
  { "frog", NC_ ("portrait", "Grenouille") },
  { "lion", NC_ ("portrait", "Lion") },
  { "dog", NC_ ("portrait", "Chien") },
  { "koala", NC_ ("portrait", "Koala") },
  { "mouse", NC_ ("portrait", "Souris") },
  { "pig", NC_ ("portrait", "Cochon") },
  { "plaits", NC_ ("portrait", "Fille à nattes") },
  { "cap", NC_ ("portrait", "Garçon à casquette") },
  { "puffs", NC_ ("portrait", "Fille à couettes") },
  { "curls", NC_ ("portrait", "Garçon bouclé") },
  { "bob", NC_ ("portrait", "Femme aux cheveux courts") },
  { "beard", NC_ ("portrait", "Homme barbu") },
  { "waves", NC_ ("portrait", "Femme aux cheveux longs") },
  { "glasses", NC_ ("portrait", "Homme à lunettes") },
  { "shawl", NC_ ("portrait", "Femme au foulard") },
  { "bun", NC_ ("portrait", "Grand-mère") },
  { "moustache", NC_ ("portrait", "Grand-père") },
  /* A character has the same name in every language. */
  { "pico", "Pico", MALLETTE_LEVEL_BEGINNER },
  { "bibi", "Bibi", MALLETTE_LEVEL_BEGINNER },
  { "zigo", "Zigo", MALLETTE_LEVEL_CASUAL },
  { "lumi", "Lumi", MALLETTE_LEVEL_CASUAL },
  { "tuba", "Tuba", MALLETTE_LEVEL_CASUAL },
  { "volta", "Volta", MALLETTE_LEVEL_STRONG },
  { "rivet", "Rivet", MALLETTE_LEVEL_STRONG },
  { "orion", "Orion", MALLETTE_LEVEL_EXPERT },
  { "sigma", "Sigma", MALLETTE_LEVEL_EXPERT },
  { "kamo", "Kamo", MALLETTE_LEVEL_ADAPTIVE },
  { "tempo", "Tempo", MALLETTE_LEVEL_ADAPTIVE },
  { "mimo", "Mimo", MALLETTE_LEVEL_ADAPTIVE },
};

static const char *const colour_words[MALLETTE_N_COLOURS] = {
  "red", "blue", "yellow", "green", "purple", "orange", "teal", "pink", "brown", "white", "black",
};

const char *
mallette_portrait_to_word (int portrait)
{
  return portraits[portrait].word;
}

int
mallette_portrait_from_word (const char *word)
{
  for (int portrait = 1; portrait < MALLETTE_N_PORTRAITS; portrait++) {
    if (g_str_equal (word, portraits[portrait].word))
      return portrait;
  }

  return 0;
}

const char *
mallette_portrait_get_name (int portrait)
{
  const char *name = portraits[portrait].name;

  return portrait > MALLETTE_N_FACES ? name : g_dpgettext2 (GETTEXT_PACKAGE, "portrait", name);
}

int
mallette_portrait_cast (MalletteLevel level, guint64 taken)
{
  MalletteLevel nearest = level == MALLETTE_LEVEL_ADAPTIVE ? MALLETTE_LEVEL_CASUAL : level;
  int best = 0, least_gap = G_MAXINT;

  for (int portrait = MALLETTE_N_FACES + 1; portrait < MALLETTE_N_PORTRAITS; portrait++) {
    MalletteLevel own = portraits[portrait].level;
    int gap = own == level ? 0 : 1 + ABS ((int) own - (int) nearest);

    if (gap < least_gap && !(taken >> portrait & 1) &&
        (own == level || own != MALLETTE_LEVEL_ADAPTIVE)) {
      best = portrait;
      least_gap = gap;
    }
  }

  return best;
}

const char *
mallette_colour_to_word (MalletteColour colour)
{
  return colour_words[colour];
}

MalletteColour
mallette_colour_from_word (const char *word, MalletteColour fallback)
{
  for (MalletteColour colour = 0; colour < MALLETTE_N_COLOURS; colour++) {
    if (g_str_equal (word, colour_words[colour]))
      return colour;
  }

  return fallback;
}
