#include "mallette-thought.h"

#include <gio/gio.h>
#include <glib/gi18n-lib.h>

#include "mallette-error.h"

#define NODES_BETWEEN_CHECKS 256

static const struct
{
  const char *word;
  const char *name;
} levels[] = {
  [MALLETTE_LEVEL_HUMAN] = { "human", N_ ("Humain") },
  [MALLETTE_LEVEL_RANDOM] = { "random", N_ ("Au hasard") },
  [MALLETTE_LEVEL_BEGINNER] = { "beginner", N_ ("Débutant") },
  [MALLETTE_LEVEL_CASUAL] = { "casual", N_ ("Amateur") },
  [MALLETTE_LEVEL_STRONG] = { "strong", N_ ("Confirmé") },
  [MALLETTE_LEVEL_EXPERT] = { "expert", N_ ("Expert") },
  /* Translators: a level of the computer that follows the person's results; keep it short. */
  [MALLETTE_LEVEL_ADAPTIVE] = { "adaptive", N_ ("À mon niveau") },
};

gboolean
mallette_thought_spend (MalletteThought *self, guint nodes)
{
  self->nodes += nodes;

  if (self->max_nodes && self->nodes >= self->max_nodes)
    self->exhausted = TRUE;

  if (self->nodes >= self->next_check) {
    self->next_check = self->nodes + NODES_BETWEEN_CHECKS;
    if (g_cancellable_is_cancelled (self->cancellable) ||
        (self->deadline && g_get_monotonic_time () >= self->deadline))
      self->exhausted = TRUE;
  }

  return !self->exhausted;
}

const char *
mallette_level_to_word (MalletteLevel level)
{
  return levels[level].word;
}

gboolean
mallette_level_from_word (const char *word, MalletteLevel *level, GError **error)
{
  g_autoptr (GString) known = g_string_new (NULL);

  for (guint i = 0; i < G_N_ELEMENTS (levels); i++) {
    if (g_str_equal (word, levels[i].word)) {
      *level = i;
      return TRUE;
    }
    g_string_append_printf (known, "%s%s", i ? ", " : "", levels[i].word);
  }

  return mallette_fail (error, MALLETTE_ERROR_BAD_SETUP,
                        /* Translators: the word that was given, then the list of valid words. */
                        _ ("Joueur inconnu : « %s ». Joueurs possibles : %s."), word, known->str);
}

const char *
mallette_level_get_name (MalletteLevel level)
{
  return _ (levels[level].name);
}
