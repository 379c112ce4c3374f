/* speak-alone GAME: loads that game and no other, and makes it say what it has to say: its log, its
 * hints, its prompts, its table and its page. Prints each message that gettext did not find, and
 * then what test_language.py checks of the locale. */

#include <libintl.h>
#include <locale.h>
#include <stdio.h>

#include "core/mallette-language.h"
#include "staging.h"
#include "testing.h"

#define N_PICTURES 8
#define HINT_NODES 20
#define EXPORT __attribute__ ((visibility ("default")))

static guint n_found;

/* gettext gives back the very string that it was given when no catalogue has it. */
static const char *
check (const char *domain, const char *source, const char *plural, const char *text)
{
  if (g_str_has_prefix (domain, "mallette")) {
    if (text == source || text == plural)
      printf ("missing from %s: %s\n", domain, source);
    else
      n_found++;
  }

  return text;
}

/* These three take the place of GLib's, in the plugin and in our libraries. */

EXPORT const char *
g_dgettext (const char *domain, const char *msgid)
{
  return check (domain, msgid, NULL, dgettext (domain, msgid));
}

EXPORT const char *
g_dngettext (const char *domain, const char *msgid, const char *msgid_plural, gulong n)
{
  return check (domain, msgid, msgid_plural, dngettext (domain, msgid, msgid_plural, n));
}

EXPORT const char *
g_dpgettext (const char *domain, const char *msgctxtid, gsize msgidoffset)
{
  return g_dgettext (domain, msgctxtid);
}

static void
tell_log (MalletteMatch *match)
{
  const MalletteRules *rules = mallette_match_get_game (match)->rules;
  const char *names[MALLETTE_MAX_SEATS];

  mallette_match_get_names (match, names);
  for (guint i = 0; i < mallette_match_get_length (match); i++) {
    mallette_match_seek (match, i);
    g_free (mallette_rules_describe (rules, mallette_match_get_state (match),
                                     mallette_match_get_step (match, i).move, 0, names));
  }

  mallette_match_seek (match, mallette_match_get_length (match));
  g_free (mallette_match_describe_result (match));
  g_free (mallette_match_explain_result (match));
}

static void
give_hint (MalletteMatch *match)
{
  MallettePlayer player = { MALLETTE_LEVEL_BEGINNER, 1, HINT_NODES };
  MalletteChoice choice = mallette_player_choose (&player, mallette_match_get_game (match),
                                                  mallette_match_get_setup (match)->n_seats,
                                                  mallette_match_get_state (match), NULL);

  g_free (mallette_choice_explain (&choice, match));
}

/* Taking a position in gives the prompt and the names of the targets; painting gives the rest. */
static void
show_table (MalletteMatch *match)
{
  g_autoptr (MalletteStage) stage = staging_new (match, MAX (mallette_match_get_actor (match), 0));

  staging_offer (stage, match, G_MAXUINT);
  cairo_surface_destroy (mallette_stage_render (stage, 14, 10));
}

static void
speak (const MalletteGame *game)
{
  MalletteSetup setup = mallette_game_default_setup (game);
  g_autoptr (MalletteMatch) match = mallette_match_new (game, &setup, NULL, NULL);
  MalletteRandom random = mallette_random_new (1, 0);
  guint length;

  while (mallette_match_get_actor (match) != MALLETTE_NOBODY)
    testing_step (match, MALLETTE_LEVEL_RANDOM, &random);
  length = mallette_match_get_length (match);
  tell_log (match);

  for (guint i = 0; i <= N_PICTURES; i++) {
    mallette_match_seek (match, length * i / N_PICTURES);
    show_table (match);

    while (mallette_match_get_actor (match) < 0 && mallette_match_get_n_steps (match) < length)
      mallette_match_seek (match, mallette_match_get_n_steps (match) + 1);
    if (mallette_match_get_actor (match) >= 0) {
      show_table (match);
      give_hint (match);
    }
  }

  for (const MalletteHelpBlock *block = game->help; block->kind; block++)
    mallette_game_translate (game, block->text);
}

int
main (int argc, char **argv)
{
  const MalletteGame *game;

  mallette_language_init ();
  game = testing_get_game (argv[1]);
  speak (game);

  printf ("found %u\n", n_found);
  printf ("name %s\n", mallette_game_translate (game, game->name));
  mallette_language_set ("it");
  printf ("switched %s\n", mallette_game_translate (game, game->name));
  printf ("time %s\n", setlocale (LC_TIME, NULL));
  printf ("numeric %s\n", setlocale (LC_NUMERIC, NULL));

  return 0;
}
